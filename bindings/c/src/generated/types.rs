// Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.

use std::ffi::c_char;
use sparring_surface::names::*;
use sparring_surface::{Fault, Word};
use crate::input::{self, Input, Layout};
use crate::output;
use crate::values::*;
/// Names a car for as long as it is in its race, and never another one after it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCarId {
    pub bits: u64,
}

unsafe impl Layout for SparringCarId {}
/// Names an obstacle for as long as it is in its race.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringObstacleId {
    pub bits: u64,
}

unsafe impl Layout for SparringObstacleId {}
/// Names a bot or a player for as long as they are in the sky, and never another after that.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringPilotId {
    pub bits: u64,
}

unsafe impl Layout for SparringPilotId {}
/// A driver who finds out what a car can do, from its size and its controls alone.
///
/// It takes a few minutes of the game's time, alone on a track, and can be run headless.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCalibration {
    pub bits: u64,
}

unsafe impl Layout for SparringCalibration {}
/// A car as its driver knows it.
///
/// Its figures, such as `cornering`, `power` and `steer_lock`, are those of a GT car until they are
/// measured or set by name.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCarDef {
    pub bits: u64,
}

unsafe impl Layout for SparringCarDef {}
/// A track with its racing line. It never changes, and any number of races can share one.
///
/// The line is the fastest for one car. Others may race on it: each finds its own speeds.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCourse {
    pub bits: u64,
}

unsafe impl Layout for SparringCourse {}
/// A bot and its car.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringDriverDef {
    pub bits: u64,
}

unsafe impl Layout for SparringDriverDef {}
/// Heights on a regular grid, and a smooth surface between them. Clones share them.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringHeightMap {
    pub bits: u64,
}

unsafe impl Layout for SparringHeightMap {}
/// What a bot has learned of one track in one car: how fast each corner and bump can be taken.
///
/// Any bot in that car can use them. One of less skill keeps as far from this limit as from any.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringNotes {
    pub bits: u64,
}

unsafe impl Layout for SparringNotes {}
/// What ground a car may be sent over, by the keys that `sparring config` lists, all of which begin
/// with `offroad.`. The defaults suit a buggy.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringOffroadSettings {
    pub bits: u64,
}

unsafe impl Layout for SparringOffroadSettings {}
/// Bots, people and race control on one course. It moves no car and reads no clock.
///
/// Each frame, `observe` every car, `step`, and give each bot's car its `controls`. A clone carries
/// on exactly as the original would, and shares the course: keep clones for rollback, and `save`
/// for save games.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringRace {
    pub bits: u64,
}

unsafe impl Layout for SparringRace {}
/// The rules of a race and how its bots behave, by the keys that `sparring config` lists with their
/// units and ranges.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringRaceSettings {
    pub bits: u64,
}

unsafe impl Layout for SparringRaceSettings {}
/// A baked flying site. Clones share it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringSite {
    pub bits: u64,
}

unsafe impl Layout for SparringSite {}
/// The bots and players of one site, and their queue. It moves no glider and reads no clock.
///
/// Each frame, `observe` the gliders, `step`, and give each bot's glider its `controls`. A clone
/// carries on exactly as the original would.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringSky {
    pub bits: u64,
}

unsafe impl Layout for SparringSky {}
/// Every setting of the pilots, by the keys that `sparring config` lists, such as `pilot.centring`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringSkySettings {
    pub bits: u64,
}

unsafe impl Layout for SparringSkySettings {}
/// A checked and baked track. It never changes, and a clone shares its data.
///
/// All that is made from it speaks in its `Axes`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringTrack {
    pub bits: u64,
}

unsafe impl Layout for SparringTrack {}
/// One member's view of a sky that up to 12 people share. It touches no socket and no clock.
///
/// One member leads: it flies the bots, and keeps the clock and the queue. When it goes, another
/// takes over. In each frame, `receive` what has come, step the sky, `step` the zone, and send its
/// `message` to all the others. Messages may be late, lost, repeated or out of order. `now` is in
/// seconds, by any clock of the member's own that does not go back.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringZone {
    pub bits: u64,
}

unsafe impl Layout for SparringZone {}
/// What a bot is doing.
pub type SparringActivity = u32;
/// Waiting for its start.
pub const SPARRING_ACTIVITY_ON_GRID: SparringActivity = 0;
/// Driving the formation lap.
pub const SPARRING_ACTIVITY_FORMATION: SparringActivity = 1;
/// Driving its own line, with a free road.
pub const SPARRING_ACTIVITY_RACING: SparringActivity = 2;
/// Keeping its gap to the car ahead.
pub const SPARRING_ACTIVITY_FOLLOWING: SparringActivity = 3;
/// Closing up and flashing its lights before a pass.
pub const SPARRING_ACTIVITY_ANNOUNCING: SparringActivity = 4;
/// Moving out from behind its rival.
pub const SPARRING_ACTIVITY_PULLING_OUT: SparringActivity = 5;
/// Driving past its rival.
pub const SPARRING_ACTIVITY_PASSING: SparringActivity = 6;
/// Returning to the line after a pass.
pub const SPARRING_ACTIVITY_TUCKING_IN: SparringActivity = 7;
/// Dropping behind a car that it cannot or may not pass.
pub const SPARRING_ACTIVITY_BACKING_OUT: SparringActivity = 8;
/// Covering the inside of the next corner.
pub const SPARRING_ACTIVITY_DEFENDING: SparringActivity = 9;
/// Leaving room for a car alongside.
pub const SPARRING_ACTIVITY_LEAVING_ROOM: SparringActivity = 10;
/// Letting a faster car by, or waiting for a gap to rejoin.
pub const SPARRING_ACTIVITY_GIVING_WAY: SparringActivity = 11;
/// Going round a car that is stopped, spun, off the pace or coming the wrong way.
pub const SPARRING_ACTIVITY_AVOIDING: SparringActivity = 12;
/// Running wide after misjudging a corner.
pub const SPARRING_ACTIVITY_MISTAKE: SparringActivity = 13;
/// Holding its place under a yellow flag.
pub const SPARRING_ACTIVITY_UNDER_YELLOW: SparringActivity = 14;
/// Leading the field as the safety car.
pub const SPARRING_ACTIVITY_SAFETY_CAR: SparringActivity = 15;
/// On its way to its pit box.
pub const SPARRING_ACTIVITY_PIT_ENTRY: SparringActivity = 16;
/// Standing in its pit box.
pub const SPARRING_ACTIVITY_PIT_STOP: SparringActivity = 17;
/// On its way back to the track.
pub const SPARRING_ACTIVITY_PIT_EXIT: SparringActivity = 18;
/// Past the flag, on its way to park.
pub const SPARRING_ACTIVITY_COOL_DOWN: SparringActivity = 19;
/// Parked.
pub const SPARRING_ACTIVITY_PARKED: SparringActivity = 20;
/// Stopping after a spin, or driving forwards out of trouble.
pub const SPARRING_ACTIVITY_RECOVERING: SparringActivity = 21;
/// Driving backwards out of trouble.
pub const SPARRING_ACTIVITY_REVERSING: SparringActivity = 22;
/// Standing with no way out in sight.
pub const SPARRING_ACTIVITY_TRAPPED: SparringActivity = 23;
/// Whether a car's race is over.
pub type SparringCarStatus = u32;
/// It is not.
pub const SPARRING_CAR_STATUS_RUNNING: SparringCarStatus = 0;
/// It has taken the flag.
pub const SPARRING_CAR_STATUS_FINISHED: SparringCarStatus = 1;
/// It ran out of time, or reached the end of a stage with a checkpoint missed.
pub const SPARRING_CAR_STATUS_RETIRED: SparringCarStatus = 2;
/// The flag that is shown to the whole field.
pub type SparringFlag = u32;
/// The track is clear.
pub const SPARRING_FLAG_GREEN: SparringFlag = 0;
/// Slow down, and do not pass.
pub const SPARRING_FLAG_YELLOW: SparringFlag = 1;
/// As yellow, while the lights count down to green.
pub const SPARRING_FLAG_RESTART: SparringFlag = 2;
/// The track is clear, and the winner has finished.
pub const SPARRING_FLAG_CHEQUERED: SparringFlag = 3;
/// What a line means.
pub type SparringMark = u32;
/// The edge on the driver's left.
pub const SPARRING_MARK_LEFT_EDGE: SparringMark = 0;
/// The edge on the driver's right.
pub const SPARRING_MARK_RIGHT_EDGE: SparringMark = 1;
/// Where the bots believe a barrier to be.
pub const SPARRING_MARK_WALL: SparringMark = 2;
/// A checkpoint, or the finish line.
pub const SPARRING_MARK_CHECKPOINT: SparringMark = 3;
/// The outline of an obstacle.
pub const SPARRING_MARK_OBSTACLE: SparringMark = 4;
/// The racing line, where it does not brake.
pub const SPARRING_MARK_RACING_LINE: SparringMark = 5;
/// The racing line, where it brakes.
pub const SPARRING_MARK_BRAKING_ZONE: SparringMark = 6;
/// The path that a bot means to take.
pub const SPARRING_MARK_PLAN: SparringMark = 7;
/// From a bot to the rival that it is dealing with.
pub const SPARRING_MARK_RIVAL: SparringMark = 8;
/// Off-road, a short upright at a vertex of the lattice.
pub const SPARRING_MARK_VERTEX: SparringMark = 9;
/// The same, at one that no route may go through.
pub const SPARRING_MARK_DROPPED_VERTEX: SparringMark = 10;
/// Off-road, a bot's way to the second checkpoint ahead.
pub const SPARRING_MARK_ROUTE: SparringMark = 11;
/// The outline of the thermal that a pilot believes itself in.
pub const SPARRING_MARK_THERMAL: SparringMark = 12;
/// What a player is doing, as far as the queue cares.
pub type SparringPlayerPhase = u32;
/// Standing or walking near the launch: in the queue.
pub const SPARRING_PLAYER_PHASE_WAITING: SparringPlayerPhase = 0;
/// Running to take off.
pub const SPARRING_PLAYER_PHASE_RUNNING: SparringPlayerPhase = 1;
/// Flying, or on tow.
pub const SPARRING_PLAYER_PHASE_FLYING: SparringPlayerPhase = 2;
/// Landed or crashed.
pub const SPARRING_PLAYER_PHASE_AWAY: SparringPlayerPhase = 3;
/// How far a race has come. It only moves forwards.
pub type SparringRacePhase = u32;
/// The cars stand on the grid.
pub const SPARRING_RACE_PHASE_GRID: SparringRacePhase = 0;
/// They are on the formation lap.
pub const SPARRING_RACE_PHASE_FORMATION: SparringRacePhase = 1;
/// They are racing, or driving freely.
pub const SPARRING_RACE_PHASE_RACING: SparringRacePhase = 2;
/// The winner has finished, and others have not.
pub const SPARRING_RACE_PHASE_FINISHING: SparringRacePhase = 3;
/// The result is final, and the bots are on their way to park.
pub const SPARRING_RACE_PHASE_FINISHED: SparringRacePhase = 4;
/// Every bot has parked.
pub const SPARRING_RACE_PHASE_PARKED: SparringRacePhase = 5;
/// The rule that limits a bot's speed.
pub type SparringSpeedRule = u32;
/// Nothing but the engine and the driver's use of it.
pub const SPARRING_SPEED_RULE_POWER: SparringSpeedRule = 0;
/// The grip in this corner.
pub const SPARRING_SPEED_RULE_CORNER: SparringSpeedRule = 1;
/// Braking for a corner ahead.
pub const SPARRING_SPEED_RULE_BRAKING: SparringSpeedRule = 2;
/// The gap to the car ahead.
pub const SPARRING_SPEED_RULE_GAP: SparringSpeedRule = 3;
/// There is no room to stay alongside.
pub const SPARRING_SPEED_RULE_NO_ROOM: SparringSpeedRule = 4;
/// A car in the way that is stopped, spun or coming the wrong way.
pub const SPARRING_SPEED_RULE_HAZARD: SparringSpeedRule = 5;
/// A limit from race control.
pub const SPARRING_SPEED_RULE_FLAG: SparringSpeedRule = 6;
/// The pit lane's limit.
pub const SPARRING_SPEED_RULE_PIT_LANE: SparringSpeedRule = 7;
/// A place to stop at.
pub const SPARRING_SPEED_RULE_STOP: SparringSpeedRule = 8;
/// The walking pace of a recovery.
pub const SPARRING_SPEED_RULE_RECOVERY: SparringSpeedRule = 9;
/// How a road runs between its points.
pub type SparringSpline = u32;
/// The points are samples of the road. They may be noisy, or unevenly spaced.
pub const SPARRING_SPLINE_SAMPLES: SparringSpline = 0;
/// A uniform Catmull-Rom spline.
pub const SPARRING_SPLINE_CATMULL_ROM: SparringSpline = 1;
/// A centripetal Catmull-Rom spline.
pub const SPARRING_SPLINE_CENTRIPETAL: SparringSpline = 2;
/// A chordal Catmull-Rom spline.
pub const SPARRING_SPLINE_CHORDAL: SparringSpline = 3;
/// A cubic Bézier spline, with each point's handles.
pub const SPARRING_SPLINE_BEZIER: SparringSpline = 4;
/// How a call ended. One that is refused has changed nothing.
pub type SparringStatus = u32;
/// It did its work.
pub const SPARRING_STATUS_OK: SparringStatus = 0;
/// A value is missing, out of range or not a number.
pub const SPARRING_STATUS_INPUT: SparringStatus = 1;
/// A setting is unknown, or does not take this value.
pub const SPARRING_STATUS_SETTING: SparringStatus = 2;
/// An id or a handle is stale, or names the wrong kind of thing.
pub const SPARRING_STATUS_ID: SparringStatus = 3;
/// A course cannot be built, or the vehicle does not fit it.
pub const SPARRING_STATUS_COURSE: SparringStatus = 4;
/// Saved data is damaged, or is from a later release.
pub const SPARRING_STATUS_SAVE: SparringStatus = 5;
/// Saved data or a message belongs to another course, vehicle or world.
pub const SPARRING_STATUS_MISMATCH: SparringStatus = 6;
/// A vehicle does not answer its controls in a way that can be measured.
pub const SPARRING_STATUS_CALIBRATION: SparringStatus = 7;
/// In C, the result has more items than the buffer has room for. The count says how many.
pub const SPARRING_STATUS_SHORT_BUFFER: SparringStatus = 8;
/// In JSON, the line is not a request that this release understands.
pub const SPARRING_STATUS_REQUEST: SparringStatus = 9;
/// An object is in use by another thread, or by the call that this one was made from.
pub const SPARRING_STATUS_BUSY: SparringStatus = 10;
/// Sparring has a bug. Please report it, and destroy the objects of the call.
pub const SPARRING_STATUS_BUG: SparringStatus = 11;
/// A kind of tyre.
pub type SparringTyres = u32;
/// For a dry track.
pub const SPARRING_TYRES_SLICK: SparringTyres = 0;
/// For a wet one.
pub const SPARRING_TYRES_WET: SparringTyres = 1;
/// The kinds of `RaceEvent`.
pub type SparringRaceEventKind = u32;
/// The race moved on. `Phase.Racing` is the green light.
pub const SPARRING_RACE_EVENT_KIND_PHASE_CHANGED: SparringRaceEventKind = 0;
/// Another flag is shown to the whole field.
pub const SPARRING_RACE_EVENT_KIND_FLAG_CHANGED: SparringRaceEventKind = 1;
/// `lit` lights are on, for a start or a restart. At 0 they have gone out.
pub const SPARRING_RACE_EVENT_KIND_LIGHTS: SparringRaceEventKind = 2;
/// A car left its grid slot before the lights went out.
pub const SPARRING_RACE_EVENT_KIND_JUMP_START: SparringRaceEventKind = 3;
/// A car drove sector number `sector` (from 1) in `duration`.
pub const SPARRING_RACE_EVENT_KIND_SECTOR_COMPLETED: SparringRaceEventKind = 4;
/// A car drove lap number `lap` (from 1) in `duration`.
pub const SPARRING_RACE_EVENT_KIND_LAP_COMPLETED: SparringRaceEventKind = 5;
/// The lap that a car has just completed is the fastest of the race so far.
pub const SPARRING_RACE_EVENT_KIND_FASTEST_LAP: SparringRaceEventKind = 6;
/// A car missed a checkpoint or jumped ahead. It gains nothing until it is back at `distance`.
pub const SPARRING_RACE_EVENT_KIND_CHECKPOINT_MISSED: SparringRaceEventKind = 7;
/// A car is driving against the traffic.
pub const SPARRING_RACE_EVENT_KIND_WRONG_WAY: SparringRaceEventKind = 8;
/// It has turned round.
pub const SPARRING_RACE_EVENT_KIND_RIGHT_WAY: SparringRaceEventKind = 9;
/// A car is making no headway.
pub const SPARRING_RACE_EVENT_KIND_STRANDED: SparringRaceEventKind = 10;
/// It is under way again.
pub const SPARRING_RACE_EVENT_KIND_RECOVERED: SparringRaceEventKind = 11;
/// A bot set out to pass `rival`.
pub const SPARRING_RACE_EVENT_KIND_PASS_ATTEMPT: SparringRaceEventKind = 12;
/// It gave up.
pub const SPARRING_RACE_EVENT_KIND_PASS_ABANDONED: SparringRaceEventKind = 13;
/// A car got ahead of `rival`, and has stayed there.
pub const SPARRING_RACE_EVENT_KIND_PASS: SparringRaceEventKind = 14;
/// A bot moved to cover `rival`.
pub const SPARRING_RACE_EVENT_KIND_DEFENCE: SparringRaceEventKind = 15;
/// A bot made a mistake.
pub const SPARRING_RACE_EVENT_KIND_MISTAKE: SparringRaceEventKind = 16;
/// A car is about to be lapped by `rival`.
pub const SPARRING_RACE_EVENT_KIND_BLUE_FLAG: SparringRaceEventKind = 17;
/// The safety car is coming out.
pub const SPARRING_RACE_EVENT_KIND_SAFETY_CAR_OUT: SparringRaceEventKind = 18;
/// The safety car is on its way in.
pub const SPARRING_RACE_EVENT_KIND_SAFETY_CAR_RETURNING: SparringRaceEventKind = 19;
/// The safety car is off the road.
pub const SPARRING_RACE_EVENT_KIND_SAFETY_CAR_IN: SparringRaceEventKind = 20;
/// A car is coming in to stop.
pub const SPARRING_RACE_EVENT_KIND_PIT_ENTERED: SparringRaceEventKind = 21;
/// It has stopped in its box.
pub const SPARRING_RACE_EVENT_KIND_PIT_STOPPED: SparringRaceEventKind = 22;
/// It now has other tyres.
pub const SPARRING_RACE_EVENT_KIND_TYRES_CHANGED: SparringRaceEventKind = 23;
/// It is racing again, `duration` after it began to come in.
pub const SPARRING_RACE_EVENT_KIND_PIT_EXITED: SparringRaceEventKind = 24;
/// A car took the flag in `position` (from 1), `duration` after the green light.
pub const SPARRING_RACE_EVENT_KIND_FINISHED: SparringRaceEventKind = 25;
/// A car can no longer finish.
pub const SPARRING_RACE_EVENT_KIND_RETIRED: SparringRaceEventKind = 26;
/// A car has parked after the race.
pub const SPARRING_RACE_EVENT_KIND_PARKED: SparringRaceEventKind = 27;
/// A bot has begun to ask for a reset.
pub const SPARRING_RACE_EVENT_KIND_RESET_REQUESTED: SparringRaceEventKind = 28;
/// The kinds of `ZoneEvent`.
pub type SparringZoneEventKind = u32;
/// The glider of `member` has appeared. The zone has added it to the sky as `pilot`.
pub const SPARRING_ZONE_EVENT_KIND_JOINED: SparringZoneEventKind = 0;
/// It has gone, and the zone has taken it out of the sky.
pub const SPARRING_ZONE_EVENT_KIND_LEFT: SparringZoneEventKind = 1;
/// This member now leads. Put the bots where `Zone.gliders` has them, and fly them on.
pub const SPARRING_ZONE_EVENT_KIND_TOOK_OVER: SparringZoneEventKind = 2;
/// This member now follows `member`. Stop flying the bots, and draw `Zone.gliders`.
pub const SPARRING_ZONE_EVENT_KIND_FOLLOWING: SparringZoneEventKind = 3;
/// Another way between two places on the main road.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringBranch {
    /// `sizeof` this struct.
    pub size: u32,
    /// Its centre line, which begins and ends on the main road.
    pub points: *const SparringTrackPoint,
    pub points_count: usize,
}

unsafe impl Layout for SparringBranch {
    const GROWS: bool = true;
}

impl Input for SparringBranch {
    type Rust = Branch;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Branch, Fault> {
        let mut it = Branch::default();
        unsafe {
            it.points = input::records(self.points, self.points_count, "points")?;
        }
        Ok(it)
    }
}

/// The controls that a player has.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCarControls {
    /// `sizeof` this struct.
    pub size: u32,
    /// From -1 (full lock to the right) to 1 (full lock to the left), whatever the `Axes`.
    pub steer: f64,
    /// From 0 to 1.
    pub throttle: f64,
    /// From 0 to 1.
    pub brake: f64,
    /// From 0 (home) to 1 (open). It stays 0 for a car without `gear_speeds`.
    pub clutch: f64,
    /// The forward gear, counted from 1, for a car with `gear_speeds`.
    pub gear: u32,
    pub has_gear: bool,
    /// Whether reverse is selected, so that the throttle drives the car backwards.
    pub reverse: bool,
    /// Whether the handbrake is on.
    pub handbrake: bool,
    /// Flashed to announce a pass. Flashing is already timed: show each light as it is.
    pub headlights: bool,
    /// Flashed under a yellow flag, in the pits and when in trouble.
    pub hazard_lights: bool,
}

unsafe impl Layout for SparringCarControls {
    const GROWS: bool = true;
}

impl From<CarControls> for SparringCarControls {
    #[inline]
    fn from(value: CarControls) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.steer = value.steer;
        it.throttle = value.throttle;
        it.brake = value.brake;
        it.clutch = value.clutch;
        if let Some(gear) = value.gear {
            it.gear = gear as u32;
            it.has_gear = true;
        }
        it.reverse = value.reverse;
        it.handbrake = value.handbrake;
        it.headlights = value.headlights;
        it.hazard_lights = value.hazard_lights;
        it
    }
}

/// What a person in the seat could sense of a car. Vectors are in the world's frame.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCarState {
    /// `sizeof` this struct.
    pub size: u32,
    /// Of the centre of the car.
    pub position: SparringVec3,
    /// The way that the nose points, of any length.
    pub forward: SparringVec3,
    /// Of the centre.
    pub velocity: SparringVec3,
    /// In rad/s, as the game's physics gives it: by the hand of its `Axes`.
    pub angular_velocity: SparringVec3,
    /// Spin times radius, of the two front and then the two rear wheels. Give them if wheels can lock
    /// or spin, and the bot eases its pedals when they do.
    pub wheel_speeds: SparringVec4,
    pub has_wheel_speeds: bool,
    /// The way that the roof points. Give it off-road if the car can roll over: the bot then learns to
    /// keep it upright, and asks for a reset when it is not.
    pub up: SparringVec3,
    pub has_up: bool,
}

unsafe impl Layout for SparringCarState {
    const GROWS: bool = true;
}

impl Input for SparringCarState {
    type Rust = CarState;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<CarState, Fault> {
        let mut it = CarState::default();
        unsafe {
            it.position = self.position.into();
            it.forward = self.forward.into();
            it.velocity = self.velocity.into();
            it.angular_velocity = self.angular_velocity.into();
            it.wheel_speeds = if self.has_wheel_speeds {
                Some(self.wheel_speeds.into())
            } else {
                None
            };
            it.up = if self.has_up { Some(self.up.into()) } else { None };
        }
        Ok(it)
    }
}

/// A cumulus, as a pilot who keeps an eye on the sky sees it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringCloud {
    /// `sizeof` this struct.
    pub size: u32,
    /// The same for as long as the cloud lasts. Bots watch clouds to learn how thermals drift.
    pub id: u64,
    /// The middle of its base.
    pub position: SparringVec3,
    /// Seconds since its first wisps. Bots prefer clouds of a few minutes.
    pub age: f64,
    /// Whether it has turned ragged.
    pub is_fading: bool,
}

unsafe impl Layout for SparringCloud {
    const GROWS: bool = true;
}

impl Input for SparringCloud {
    type Rust = Cloud;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Cloud, Fault> {
        let mut it = Cloud::default();
        unsafe {
            it.id = self.id;
            it.position = self.position.into();
            it.age = self.age;
            it.is_fading = self.is_fading;
        }
        Ok(it)
    }
}

/// What a bot is doing, and why.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringDriverReport {
    /// `sizeof` this struct.
    pub size: u32,
    /// What it is doing.
    pub activity: SparringActivity,
    /// The car that it is doing that with, if any.
    pub rival: SparringCarId,
    pub has_rival: bool,
    /// The rule that limits its speed right now.
    pub limit: SparringSpeedRule,
    /// The speed that it aims for.
    pub target_speed: f64,
    /// How hard it is trying, as a share of its usual pace.
    pub effort: f64,
}

unsafe impl Layout for SparringDriverReport {
    const GROWS: bool = true;
}

impl From<DriverReport> for SparringDriverReport {
    #[inline]
    fn from(value: DriverReport) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.activity = value.activity.number();
        if let Some(rival) = value.rival {
            it.rival = SparringCarId {
                bits: rival.to_bits(),
            };
            it.has_rival = true;
        }
        it.limit = value.limit.number();
        it.target_speed = value.target_speed;
        it.effort = value.effort;
        it
    }
}

/// One bot of a field, as the seed and the site have drawn it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringEntrant {
    /// `sizeof` this struct.
    pub size: u32,
    /// Which of your wings it flies.
    pub wing: u32,
    /// The pilot's mass with harness, in kg.
    pub mass: f64,
    /// Of its sail, as `0xRRGGBB`.
    pub colour: u32,
    /// Where it is flying at the start. Without a pose, send it to queue.
    pub flying: SparringPose,
    pub has_flying: bool,
}

unsafe impl Layout for SparringEntrant {
    const GROWS: bool = true;
}

impl From<Entrant> for SparringEntrant {
    #[inline]
    fn from(value: Entrant) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.wing = value.wing as u32;
        it.mass = value.mass;
        it.colour = value.colour;
        if let Some(flying) = value.flying {
            it.flying = flying.into();
            it.has_flying = true;
        }
        it
    }
}

/// A hang glider's controls.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringGliderControls {
    /// `sizeof` this struct.
    pub size: u32,
    /// From -1 (to the pilot's right) to 1 (left). On the ground it turns the glider that way.
    pub roll: f64,
    /// From -1 (bar out, slow) through 0 (trim) to 1 (bar in, fast).
    pub pitch: f64,
    /// Walk forwards.
    pub walk: bool,
    /// Run to take off.
    pub run: bool,
    /// Push right out, to land.
    pub flare: bool,
}

unsafe impl Layout for SparringGliderControls {
    const GROWS: bool = true;
}

impl From<GliderControls> for SparringGliderControls {
    #[inline]
    fn from(value: GliderControls) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.roll = value.roll;
        it.pitch = value.pitch;
        it.walk = value.walk;
        it.run = value.run;
        it.flare = value.flare;
        it
    }
}

/// The ground at one point.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringGround {
    /// `sizeof` this struct.
    pub size: u32,
    /// Along the axis that points up.
    pub height: f64,
    /// As a share of the grip that the vehicle is described with.
    pub grip: f64,
}

unsafe impl Layout for SparringGround {
    const GROWS: bool = true;
}

impl Input for SparringGround {
    type Rust = Ground;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.grip = 1.0;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Ground, Fault> {
        let mut it = Ground::default();
        unsafe {
            it.height = self.height;
            it.grip = self.grip;
        }
        Ok(it)
    }
}

impl From<Ground> for SparringGround {
    #[inline]
    fn from(value: Ground) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.height = value.height;
        it.grip = value.grip;
        it
    }
}

/// One straight line to draw, in whatever colour suits its meaning.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringLine {
    /// `sizeof` this struct.
    pub size: u32,
    /// What it means.
    pub mark: SparringMark,
    /// One end.
    pub from: SparringVec3,
    /// The other end.
    pub to: SparringVec3,
}

unsafe impl Layout for SparringLine {
    const GROWS: bool = true;
}

impl From<Line> for SparringLine {
    #[inline]
    fn from(value: Line) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.mark = value.mark.number();
        it.from = value.from.into();
        it.to = value.to.into();
        it
    }
}

/// A point of a racing line.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringLinePoint {
    /// `sizeof` this struct.
    pub size: u32,
    /// On the surface of the road.
    pub position: SparringVec3,
    /// The most that the car can have here.
    pub speed: f64,
}

unsafe impl Layout for SparringLinePoint {
    const GROWS: bool = true;
}

impl From<LinePoint> for SparringLinePoint {
    #[inline]
    fn from(value: LinePoint) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.position = value.position.into();
        it.speed = value.speed;
        it
    }
}

/// A round thing that cars keep clear of, and that no pilot waits or lands on.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringObstacle {
    /// `sizeof` this struct.
    pub size: u32,
    /// Of its centre.
    pub position: SparringVec3,
    /// Seen from above.
    pub radius: f64,
}

unsafe impl Layout for SparringObstacle {
    const GROWS: bool = true;
}

impl Input for SparringObstacle {
    type Rust = Obstacle;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Obstacle, Fault> {
        let mut it = Obstacle::default();
        unsafe {
            it.position = self.position.into();
            it.radius = self.radius;
        }
        Ok(it)
    }
}

/// A bot.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringPilotDef {
    /// `sizeof` this struct.
    pub size: u32,
    /// Speed and sink in straight flight, both in m/s, from the stall to the top speed. It takes three
    /// points or more, at sea level and at the mass that the glider flies with.
    pub polar: *const SparringVec2,
    pub polar_count: usize,
    /// From 0, a beginner who centres roughly and reads no clouds, to 1. All fly safely.
    pub skill: f64,
    /// The time constant of `Senses.variometer`, in seconds. Make it 0 if that has no lag; a wrong
    /// figure has the bot circle beside the core.
    pub variometer_lag: f64,
}

unsafe impl Layout for SparringPilotDef {
    const GROWS: bool = true;
}

impl Input for SparringPilotDef {
    type Rust = PilotDef;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.skill = 1.0;
        it.variometer_lag = 0.7;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<PilotDef, Fault> {
        let mut it = PilotDef::default();
        unsafe {
            it.polar = input::list(self.polar, self.polar_count, "polar")?;
            it.skill = self.skill;
            it.variometer_lag = self.variometer_lag;
        }
        Ok(it)
    }
}

/// What a bot is doing, and why.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringPilotReport {
    /// `sizeof` this struct.
    pub size: u32,
    /// Such as `circle` or `ridge`. The manual lists them; later releases may add to them.
    pub mode: *const c_char,
    /// Why it changed to that mode, such as `found_lift` or `thermal_died`.
    pub reason: *const c_char,
    /// Whether it has left its path for another glider or for the ground.
    pub is_giving_way: bool,
    /// Where it is making for, at its own height.
    pub target: SparringVec3,
    pub has_target: bool,
    /// How many turnpoints it has reached on this flight.
    pub turnpoints: u32,
}

unsafe impl Layout for SparringPilotReport {
    const GROWS: bool = true;
}

impl From<PilotReport> for SparringPilotReport {
    #[inline]
    fn from(value: PilotReport) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.mode = output::word(&value.mode);
        it.reason = output::word(&value.reason);
        it.is_giving_way = value.is_giving_way;
        if let Some(target) = value.target {
            it.target = target.into();
            it.has_target = true;
        }
        it.turnpoints = value.turnpoints as u32;
        it
    }
}

/// A lane beside the road.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringPitLane {
    /// `sizeof` this struct.
    pub size: u32,
    /// The distance at which it leaves the road.
    pub from: f64,
    /// The distance at which it has joined it again.
    pub to: f64,
    /// Whether it is on the left of the road, not the right.
    pub on_left: bool,
    /// How many cars can stop at once. Without it, as many as suit its length.
    pub boxes: u32,
    pub has_boxes: bool,
    /// Without it, one that suits the track.
    pub speed_limit: f64,
    pub has_speed_limit: bool,
}

unsafe impl Layout for SparringPitLane {
    const GROWS: bool = true;
}

impl Input for SparringPitLane {
    type Rust = PitLane;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<PitLane, Fault> {
        let mut it = PitLane::default();
        unsafe {
            it.from = self.from;
            it.to = self.to;
            it.on_left = self.on_left;
            it.boxes = if self.has_boxes { Some(self.boxes) } else { None };
            it.speed_limit = if self.has_speed_limit {
                Some(self.speed_limit)
            } else {
                None
            };
        }
        Ok(it)
    }
}

/// Where a vehicle is, or is to be put, and which way it points.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringPose {
    /// The point of the road under a car's centre, or a pilot's feet.
    pub position: SparringVec3,
    /// The unit direction of its nose.
    pub forward: SparringVec3,
}

unsafe impl Layout for SparringPose {
    const GROWS: bool = false;
}

impl Input for SparringPose {
    type Rust = Pose;
    fn defaults() -> Self {
        #[allow(unused_mut)]
        let mut it: Self = unsafe { std::mem::zeroed() };
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Pose, Fault> {
        let mut it = Pose::default();
        unsafe {
            it.position = self.position.into();
            it.forward = self.forward.into();
        }
        Ok(it)
    }
}

impl From<Pose> for SparringPose {
    #[inline]
    fn from(value: Pose) -> Self {
        #[allow(unused_mut)]
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.position = value.position.into();
        it.forward = value.forward.into();
        it
    }
}

/// Something that happened. `car` is the car that it happened to, or that did it. Durations are in
/// seconds. A variant may gain fields, so end each pattern with `..`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringRaceEvent {
    /// `sizeof` this struct.
    pub size: u32,
    /// Which it is. The fields that it lacks are zero.
    pub kind: SparringRaceEventKind,
    pub phase: SparringRacePhase,
    pub flag: SparringFlag,
    pub lit: u32,
    pub car: SparringCarId,
    pub sector: u32,
    pub duration: f64,
    pub lap: u32,
    pub distance: f64,
    pub rival: SparringCarId,
    pub tyres: SparringTyres,
    pub position: u32,
}

unsafe impl Layout for SparringRaceEvent {
    const GROWS: bool = true;
}

impl From<RaceEvent> for SparringRaceEvent {
    #[inline]
    fn from(value: RaceEvent) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        match value {
            RaceEvent::PhaseChanged { phase, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PHASE_CHANGED;
                it.phase = phase.number();
            }
            RaceEvent::FlagChanged { flag, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_FLAG_CHANGED;
                it.flag = flag.number();
            }
            RaceEvent::Lights { lit, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_LIGHTS;
                it.lit = lit;
            }
            RaceEvent::JumpStart { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_JUMP_START;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::SectorCompleted { car, sector, duration, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_SECTOR_COMPLETED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.sector = sector;
                it.duration = duration;
            }
            RaceEvent::LapCompleted { car, lap, duration, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_LAP_COMPLETED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.duration = duration;
                it.lap = lap;
            }
            RaceEvent::FastestLap { car, duration, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_FASTEST_LAP;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.duration = duration;
            }
            RaceEvent::CheckpointMissed { car, distance, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_CHECKPOINT_MISSED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.distance = distance;
            }
            RaceEvent::WrongWay { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_WRONG_WAY;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::RightWay { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_RIGHT_WAY;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::Stranded { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_STRANDED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::Recovered { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_RECOVERED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::PassAttempt { car, rival, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PASS_ATTEMPT;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.rival = SparringCarId {
                    bits: rival.to_bits(),
                };
            }
            RaceEvent::PassAbandoned { car, rival, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PASS_ABANDONED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.rival = SparringCarId {
                    bits: rival.to_bits(),
                };
            }
            RaceEvent::Pass { car, rival, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PASS;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.rival = SparringCarId {
                    bits: rival.to_bits(),
                };
            }
            RaceEvent::Defence { car, rival, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_DEFENCE;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.rival = SparringCarId {
                    bits: rival.to_bits(),
                };
            }
            RaceEvent::Mistake { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_MISTAKE;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::BlueFlag { car, rival, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_BLUE_FLAG;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.rival = SparringCarId {
                    bits: rival.to_bits(),
                };
            }
            RaceEvent::SafetyCarOut { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_SAFETY_CAR_OUT;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::SafetyCarReturning { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_SAFETY_CAR_RETURNING;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::SafetyCarIn { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_SAFETY_CAR_IN;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::PitEntered { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PIT_ENTERED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::PitStopped { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PIT_STOPPED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::TyresChanged { car, tyres, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_TYRES_CHANGED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.tyres = tyres.number();
            }
            RaceEvent::PitExited { car, duration, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PIT_EXITED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.duration = duration;
            }
            RaceEvent::Finished { car, position, duration, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_FINISHED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
                it.duration = duration;
                it.position = position;
            }
            RaceEvent::Retired { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_RETIRED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::Parked { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_PARKED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            RaceEvent::ResetRequested { car, .. } => {
                it.kind = SPARRING_RACE_EVENT_KIND_RESET_REQUESTED;
                it.car = SparringCarId {
                    bits: car.to_bits(),
                };
            }
            _ => it.kind = u32::MAX,
        }
        it
    }
}

/// Where to draw a glider that another member flies.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringRemoteGlider {
    /// `sizeof` this struct.
    pub size: u32,
    /// What this member's sky calls it.
    pub pilot: SparringPilotId,
    /// Whose it is, unless it is a bot's.
    pub member: u32,
    pub has_member: bool,
    /// Where the pilot is.
    pub position: SparringVec3,
    /// Over the ground.
    pub velocity: SparringVec3,
    /// Where the nose points.
    pub forward: SparringVec3,
    /// In radians, positive with the pilot's left wing down.
    pub bank: f64,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

unsafe impl Layout for SparringRemoteGlider {
    const GROWS: bool = true;
}

impl From<RemoteGlider> for SparringRemoteGlider {
    #[inline]
    fn from(value: RemoteGlider) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.pilot = SparringPilotId {
            bits: value.pilot.to_bits(),
        };
        if let Some(member) = value.member {
            it.member = member;
            it.has_member = true;
        }
        it.position = value.position.into();
        it.velocity = value.velocity.into();
        it.forward = value.forward.into();
        it.bank = value.bank;
        it.on_ground = value.on_ground;
        it
    }
}

/// What the instruments and the body tell a pilot at one moment.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringSenses {
    /// `sizeof` this struct.
    pub size: u32,
    /// Where the pilot is.
    pub position: SparringVec3,
    /// Over the ground.
    pub velocity: SparringVec3,
    /// Where the nose points. It may have any length, but not be upright.
    pub forward: SparringVec3,
    /// In radians, positive with the pilot's left wing down.
    pub bank: f64,
    /// True airspeed.
    pub airspeed: f64,
    /// The rate of climb as the variometer shows it, not compensated for changes of speed.
    pub variometer: f64,
    /// Of the pilot's feet above the ground.
    pub height: f64,
    /// In kg/m³. Leave it at sea level's if your wings fly alike at every altitude.
    pub air_density: f64,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

unsafe impl Layout for SparringSenses {
    const GROWS: bool = true;
}

impl Input for SparringSenses {
    type Rust = Senses;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.forward = [1.0, 0.0, 0.0].into();
        it.air_density = 1.225;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Senses, Fault> {
        let mut it = Senses::default();
        unsafe {
            it.position = self.position.into();
            it.velocity = self.velocity.into();
            it.forward = self.forward.into();
            it.bank = self.bank;
            it.airspeed = self.airspeed;
            it.variometer = self.variometer;
            it.height = self.height;
            it.air_density = self.air_density;
            it.on_ground = self.on_ground;
        }
        Ok(it)
    }
}

/// What a `Site` has beside its terrain, in that terrain's axes. The default is a bare one in a
/// calm.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringSiteDef {
    /// `sizeof` this struct.
    pub size: u32,
    /// Where they run from, and which way. If unset, a slope that faces the wind is found.
    pub launch: SparringPose,
    pub has_launch: bool,
    /// What the windsock shows: the wind's velocity 10 m above the ground.
    pub wind: SparringVec3,
    /// Rocks, bushes, trees, woods and lakes.
    pub obstacles: *const SparringObstacle,
    pub obstacles_count: usize,
}

unsafe impl Layout for SparringSiteDef {
    const GROWS: bool = true;
}

impl Input for SparringSiteDef {
    type Rust = SiteDef;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<SiteDef, Fault> {
        let mut it = SiteDef::default();
        unsafe {
            it.launch = if self.has_launch {
                Some(self.launch.to_rust()?)
            } else {
                None
            };
            it.wind = self.wind.into();
            it.obstacles = input::records(
                self.obstacles,
                self.obstacles_count,
                "obstacles",
            )?;
        }
        Ok(it)
    }
}

/// One car's line on the timing screen. Times are in seconds.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringStanding {
    /// `sizeof` this struct.
    pub size: u32,
    /// Whose it is.
    pub car: SparringCarId,
    /// Its place in the race, from 1.
    pub position: u32,
    /// Its place on the grid, from 1.
    pub grid: u32,
    /// Whether its race is over.
    pub status: SparringCarStatus,
    /// How many laps it has completed.
    pub laps: u32,
    /// The distance that it is credited with, laps included: negative before the start line.
    pub progress: f64,
    /// How long after the leader it passed the last timing point.
    pub gap_to_leader: f64,
    pub has_gap_to_leader: bool,
    /// How long after the car before it.
    pub gap_ahead: f64,
    pub has_gap_ahead: bool,
    /// How many whole laps it is behind the leader.
    pub laps_behind: u32,
    /// How long its present lap has taken so far.
    pub this_lap: f64,
    pub has_this_lap: bool,
    /// Its latest lap.
    pub last_lap: f64,
    pub has_last_lap: bool,
    /// Its fastest lap.
    pub best_lap: f64,
    pub has_best_lap: bool,
    /// From the green light to its finish.
    pub finish_time: f64,
    pub has_finish_time: bool,
    /// How many passes it has made.
    pub passes: u32,
    /// How many pit stops it has made.
    pub pit_stops: u32,
    /// The tyres that it is on.
    pub tyres: SparringTyres,
    /// Whether it is on its way into the pits, in its box, or on its way out.
    pub in_pits: bool,
    /// Whether it is driving against the traffic.
    pub wrong_way: bool,
}

unsafe impl Layout for SparringStanding {
    const GROWS: bool = true;
}

impl From<Standing> for SparringStanding {
    #[inline]
    fn from(value: Standing) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.car = SparringCarId {
            bits: value.car.to_bits(),
        };
        it.position = value.position;
        it.grid = value.grid;
        it.status = value.status.number();
        it.laps = value.laps;
        it.progress = value.progress;
        if let Some(gap_to_leader) = value.gap_to_leader {
            it.gap_to_leader = gap_to_leader;
            it.has_gap_to_leader = true;
        }
        if let Some(gap_ahead) = value.gap_ahead {
            it.gap_ahead = gap_ahead;
            it.has_gap_ahead = true;
        }
        it.laps_behind = value.laps_behind;
        if let Some(this_lap) = value.this_lap {
            it.this_lap = this_lap;
            it.has_this_lap = true;
        }
        if let Some(last_lap) = value.last_lap {
            it.last_lap = last_lap;
            it.has_last_lap = true;
        }
        if let Some(best_lap) = value.best_lap {
            it.best_lap = best_lap;
            it.has_best_lap = true;
        }
        if let Some(finish_time) = value.finish_time {
            it.finish_time = finish_time;
            it.has_finish_time = true;
        }
        it.passes = value.passes;
        it.pit_stops = value.pit_stops;
        it.tyres = value.tyres.number();
        it.in_pits = value.in_pits;
        it.wrong_way = value.wrong_way;
        it
    }
}

/// A stretch with a surface of its own.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringSurface {
    /// `sizeof` this struct.
    pub size: u32,
    /// The distance at which it begins.
    pub from: f64,
    /// The distance at which it ends. On a circuit it may be less than `from`, past the start.
    pub to: f64,
    /// Its two sides, to the left of the middle of the road. Without them, the road's edges.
    pub across: SparringVec2,
    pub has_across: bool,
    /// As a share of dry asphalt's (0.02 to 3).
    pub grip: f64,
    /// Rolling resistance as a share of a car's weight (0 to 1). Asphalt has 0.
    pub rolling_drag: f64,
}

unsafe impl Layout for SparringSurface {
    const GROWS: bool = true;
}

impl Input for SparringSurface {
    type Rust = Surface;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.grip = 1.0;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<Surface, Fault> {
        let mut it = Surface::default();
        unsafe {
            it.from = self.from;
            it.to = self.to;
            it.across = if self.has_across { Some(self.across.into()) } else { None };
            it.grip = self.grip;
            it.rolling_drag = self.rolling_drag;
        }
        Ok(it)
    }
}

/// A thermal, as a bot believes it to be.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringThermal {
    /// `sizeof` this struct.
    pub size: u32,
    /// Its core, at the bot's height.
    pub centre: SparringVec3,
    /// How fast the core rises.
    pub strength: f64,
    /// The distance at which the lift is down to about a third of that.
    pub radius: f64,
}

unsafe impl Layout for SparringThermal {
    const GROWS: bool = true;
}

impl From<Thermal> for SparringThermal {
    #[inline]
    fn from(value: Thermal) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.centre = value.centre.into();
        it.strength = value.strength;
        it.radius = value.radius;
        it
    }
}

/// All that describes a track. Only the points are needed.
///
/// A distance is measured along the points from the first, and left and right are as seen by
/// someone who drives them in order.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringTrackDef {
    /// `sizeof` this struct.
    pub size: u32,
    /// What errors and saved files call it.
    pub name: *const c_char,
    /// The centre line. The first point is on the start line.
    pub points: *const SparringTrackPoint,
    pub points_count: usize,
    /// How the road runs between the points.
    pub spline: SparringSpline,
    /// True for a circuit and false for a stage. Without it, a track is a circuit if its ends are about
    /// one point spacing apart, and a spline always is.
    pub closed: bool,
    pub has_closed: bool,
    /// Race against the order of the points.
    pub reverse: bool,
    /// The gap that the racing line leaves between a car's side and the edges. Raise it if cars clip
    /// walls.
    pub margin: f64,
    /// From the edges to the walls. Without it, two thirds of the road's width.
    pub run_off: f64,
    pub has_run_off: bool,
    /// The distances of the checkpoints. Without any, they are spread evenly.
    pub checkpoints: *const f64,
    pub checkpoints_count: usize,
    /// Where the road is not dry asphalt, or the run-off not grass. The later of two counts.
    pub surfaces: *const SparringSurface,
    pub surfaces_count: usize,
    /// Things to hit.
    pub obstacles: *const SparringObstacle,
    pub obstacles_count: usize,
    /// Without one, cars stop at the edge of the road.
    pub pit_lane: *const SparringPitLane,
    /// Other ways round.
    pub branches: *const SparringBranch,
    pub branches_count: usize,
    /// From each car on the grid to the next, in car lengths (1.2 to 20).
    pub grid_spacing: f64,
    /// Whether the grid has one column instead of two.
    pub single_file: bool,
}

unsafe impl Layout for SparringTrackDef {
    const GROWS: bool = true;
}

impl Input for SparringTrackDef {
    type Rust = TrackDef;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it.grid_spacing = 1.7;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<TrackDef, Fault> {
        let mut it = TrackDef::default();
        unsafe {
            it.name = input::text(self.name, "name")?;
            it.points = input::records(self.points, self.points_count, "points")?;
            it.spline = input::variant(self.spline, "spline")?;
            it.closed = if self.has_closed { Some(self.closed) } else { None };
            it.reverse = self.reverse;
            it.margin = self.margin;
            it.run_off = if self.has_run_off { Some(self.run_off) } else { None };
            it.checkpoints = input::list(
                self.checkpoints,
                self.checkpoints_count,
                "checkpoints",
            )?;
            it.surfaces = input::records(
                self.surfaces,
                self.surfaces_count,
                "surfaces",
            )?;
            it.obstacles = input::records(
                self.obstacles,
                self.obstacles_count,
                "obstacles",
            )?;
            it.pit_lane = if self.pit_lane.is_null() {
                None
            } else {
                Some(input::record(self.pit_lane, "pit_lane")?)
            };
            it.branches = input::records(
                self.branches,
                self.branches_count,
                "branches",
            )?;
            it.grid_spacing = self.grid_spacing;
            it.single_file = self.single_file;
        }
        Ok(it)
    }
}

/// A point on a centre line.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringTrackPoint {
    /// `sizeof` this struct.
    pub size: u32,
    /// On the surface of the road.
    pub position: SparringVec3,
    /// From here to the left edge.
    pub width_left: f64,
    /// From here to the right edge.
    pub width_right: f64,
    /// In radians, positive when the left edge is the lower, which helps a left turn.
    pub bank: f64,
    /// For `Spline.Bezier`: the control point before it, relative to its position.
    pub handle_in: SparringVec3,
    /// For `Spline.Bezier`: the control point after it, relative to its position.
    pub handle_out: SparringVec3,
}

unsafe impl Layout for SparringTrackPoint {
    const GROWS: bool = true;
}

impl Input for SparringTrackPoint {
    type Rust = TrackPoint;
    fn defaults() -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        it
    }
    #[inline]
    unsafe fn to_rust(self) -> Result<TrackPoint, Fault> {
        let mut it = TrackPoint::default();
        unsafe {
            it.position = self.position.into();
            it.width_left = self.width_left;
            it.width_right = self.width_right;
            it.bank = self.bank;
            it.handle_in = self.handle_in.into();
            it.handle_out = self.handle_out.into();
        }
        Ok(it)
    }
}

/// Something that the game must act on. A variant may gain fields, so end each pattern with `..`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringZoneEvent {
    /// `sizeof` this struct.
    pub size: u32,
    /// Which it is. The fields that it lacks are zero.
    pub kind: SparringZoneEventKind,
    pub member: u32,
    pub pilot: SparringPilotId,
}

unsafe impl Layout for SparringZoneEvent {
    const GROWS: bool = true;
}

impl From<ZoneEvent> for SparringZoneEvent {
    #[inline]
    fn from(value: ZoneEvent) -> Self {
        let mut it: Self = unsafe { std::mem::zeroed() };
        it.size = size_of::<Self>() as u32;
        match value {
            ZoneEvent::Joined { member, pilot, .. } => {
                it.kind = SPARRING_ZONE_EVENT_KIND_JOINED;
                it.member = member;
                it.pilot = SparringPilotId {
                    bits: pilot.to_bits(),
                };
            }
            ZoneEvent::Left { member, pilot, .. } => {
                it.kind = SPARRING_ZONE_EVENT_KIND_LEFT;
                it.member = member;
                it.pilot = SparringPilotId {
                    bits: pilot.to_bits(),
                };
            }
            ZoneEvent::TookOver { .. } => {
                it.kind = SPARRING_ZONE_EVENT_KIND_TOOK_OVER;
            }
            ZoneEvent::Following { member, .. } => {
                it.kind = SPARRING_ZONE_EVENT_KIND_FOLLOWING;
                it.member = member;
            }
            _ => it.kind = u32::MAX,
        }
        it
    }
}
