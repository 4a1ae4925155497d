//! Measuring a strange car, from its size and its controls alone.
//!
//! The driver weaves at a `crawl`, tries the pedals in a `trial`, and then laps, each corner a
//! little faster than the car has yet proved. All of it goes into a `log`, to which the profile is
//! `fit` again every few seconds. It ends when the corners stop getting faster.

mod advance;
mod crawl;
mod error;
mod fit;
mod log;
mod route;
mod trial;

pub use error::{CalibrationError, Fault};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, lerp, square};
use sparring_core::settings::Settings;

use crate::car::{Body, CarProfile, CarState, Controls};
use crate::driver::hands::{Ceiling, Hands};
use crate::driver::motion::Motion;
use crate::driver::recovery::{Recovery, Surroundings};
use crate::field::Field;
use crate::line::LineError;
use crate::race::Pose;
use crate::track::{Place, Track};
use advance::Advance;
use crawl::Crawl;
use fit::Estimate;
use log::{Input, Log};
use route::{PACE, Route};
use trial::{Record, Trial};

/// No calibration takes more seconds than this.
const LONGEST_TIME: f64 = 480.0;
/// A longer step is a pause, over which nothing can be measured.
const LONGEST_STEP: f64 = 0.25;
/// How many times the pedals are tried.
const MOST_TRIALS: usize = 4;
/// A stop with less than this, in m/s², was none.
const LEAST_BRAKING: f64 = 0.3;
/// Seconds between two fits. One that falls due in a corner waits, but no longer than as much again.
const FIT_INTERVAL: f64 = 4.0;
/// Seconds that it stands at the end of a stage, in the hope of a reset.
const RESET_PATIENCE: f64 = 5.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Stage {
    Crawling(Crawl),
    Trying(Trial),
    Lapping,
    Done,
    Failed(Fault),
}

/// A driver who is finding out what a car can do, alone on a track and in the host's own loop.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Calibration {
    track: u64,
    stage: Stage,
    route: Route,
    hands: Hands,
    recovery: Recovery,
    motion: Option<Motion>,
    controls: Controls,
    reset: Option<Pose>,
    log: Log,
    trials: ArrayVec<Record, MOST_TRIALS>,
    failed_stops: u32,
    estimate: Estimate,
    advance: Advance,
    last_fit: f64,
    last_trial: f64,
    last_moved: f64,
    progress: f64,
}

impl Calibration {
    /// Begins with a car of this size, which should stand on the road and face along it.
    pub fn new(track: &Track, body: Body) -> Result<Self, CalibrationError> {
        body.validate().map_err(LineError::from)?;
        let estimate = Estimate::new(body);
        Ok(Self {
            track: track.fingerprint(),
            stage: Stage::Crawling(Crawl::default()),
            route: Route::new(track, &estimate.car)?,
            hands: Hands::default(),
            recovery: Recovery::default(),
            motion: None,
            controls: Controls::BRAKING,
            reset: None,
            log: Log::new(LONGEST_TIME + LONGEST_STEP),
            trials: ArrayVec::new(),
            failed_stops: 0,
            estimate,
            advance: Advance::default(),
            last_fit: 0.0,
            last_trial: 0.0,
            last_moved: 0.0,
            progress: 0.0,
        })
    }

    /// Takes in where the car is, `dt` seconds after the last call, and returns the controls to
    /// hold until the next. Once it is done, they stop the car.
    pub fn step(
        &mut self,
        track: &Track,
        state: CarState,
        dt: f64,
    ) -> Result<Controls, CalibrationError> {
        if track.fingerprint() != self.track {
            return Err(CalibrationError::OtherTrack);
        }
        if !(0.0..=f64::from(f32::MAX)).contains(&dt) {
            return Err(CalibrationError::BadTimeStep(dt));
        }
        state.check().map_err(CalibrationError::BadState)?;
        if dt > f64::from(f32::EPSILON) && !matches!(self.stage, Stage::Done | Stage::Failed(_)) {
            let motion = self.take_in(track, &state, dt);
            self.controls = self.drive(track, &motion, dt.min(LONGEST_STEP));
            if let Err(fault) = self.move_on(track, &motion) {
                (self.stage, self.reset) = (Stage::Failed(fault), None);
            }
        }
        match self.stage {
            Stage::Failed(fault) => Err(fault.into()),
            Stage::Done => Ok(Controls::BRAKING),
            _ => Ok(self.controls),
        }
    }

    /// Where the driver would like the car put, at rest. If the host does not, it drives back.
    pub fn reset_request(&self) -> Option<Pose> {
        self.reset
    }

    /// What was measured, once it is done.
    pub fn profile(&self) -> Option<CarProfile> {
        matches!(self.stage, Stage::Done).then(|| self.estimate.conclusion())
    }

    /// What is believed so far. Its grip errs on the low side.
    pub fn estimate(&self) -> CarProfile {
        self.estimate.car
    }

    /// Roughly how far it has come, from 0 to 1. It never goes back.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// Finds the car on the track, and logs how it got there.
    fn take_in(&mut self, track: &Track, state: &CarState, dt: f64) -> Motion {
        let (point, body) = (Vec3::from(state.position), self.estimate.car.body);
        let mut motion = Motion::new(state, Place::default());
        let tracked = self.motion.filter(|last| !last.has_jumped_to(&motion, dt, body));
        let place = match tracked {
            Some(last) => track.follow(last.place, point),
            None => track.locate(point, motion.forward),
        };
        let distance = track.main_distance(place);
        (motion.place.distance, motion.place.offset) =
            track.main().project(motion.position, distance);

        let road = track.main().at(motion.place.distance);
        let tracked = tracked.filter(|_| self.reset.is_none_or(|pose| !is_at(&motion, pose, body)));
        match tracked {
            Some(last) => self.advance.distance += last.position.distance(motion.position),
            None => self.start_afresh(),
        }
        let input = Input::new(self.controls, self.hands.wanted_turn());
        self.log.record(input, dt.min(LONGEST_STEP), &motion, road.ground);
        let limits = self.estimate.car.envelope;
        let limit = limits.cornering * limits.hold(square(motion.speed()), 0.0, &road.ground);
        if input.turn.abs() > limit {
            self.advance.strain += dt.min(LONGEST_STEP);
        }
        let room = road.edges.intersect(road.walls.inset(0.6 * body.width));
        if !room.contains(motion.place.offset) || dt > LONGEST_STEP {
            self.log.note_mishap();
        }
        if motion.speed() > 0.2 * body.length {
            self.last_moved = self.log.time();
        }
        self.motion = Some(motion);
        motion
    }

    /// The car has been put somewhere.
    fn start_afresh(&mut self) {
        self.log.note_jump();
        (self.hands, self.recovery) = (Hands::default(), Recovery::default());
        self.last_moved = self.log.time();
        if matches!(self.stage, Stage::Trying(_)) {
            self.stage = Stage::Lapping;
        }
    }

    fn drive(&mut self, track: &Track, motion: &Motion, dt: f64) -> Controls {
        let (ribbon, plan, car) = (track.main(), self.route.plan(), self.estimate.hope());
        let is_at_end = self.route.is_at_end(ribbon, motion, car.body);
        self.reset = self.route.way_back(ribbon, motion, car.body);
        if let Stage::Crawling(crawl) = &mut self.stage {
            return crawl.drive(motion, plan, ribbon, &self.estimate.car, dt);
        }
        let wants_to_move = !is_at_end && matches!(self.stage, Stage::Lapping);
        let alone = Surroundings { field: &Field::default(), index: 0, wants_to_move };
        if let Some(controls) = self.recovery.update(motion, track, &car, &alone, dt) {
            self.log.note_mishap();
            self.stage = Stage::Lapping;
            self.reset = self.reset.or(Some(self.route.pose(ribbon, motion.place.distance)));
            return controls;
        }
        let grip = motion.grip_share(track);
        let usual = self.hands.drive(motion, plan, ribbon, Ceiling::NONE, &car, &PACE, grip, dt);
        let Stage::Trying(trial) = &mut self.stage else { return usual };
        // The pedals are not the hands' own, so what they would learn from them is wrong.
        self.hands.forget_car();
        let pedals = trial.pedals(motion, &self.log, &car, self.hands.target_speed(), dt);
        Controls { steer: usual.steer, ..pedals }
    }

    /// Goes on to the next stage, if it is time.
    fn move_on(&mut self, track: &Track, motion: &Motion) -> Result<(), Fault> {
        let (time, ribbon, car) = (self.log.time(), track.main(), self.estimate.car);
        let is_stranded = self.route.is_at_end(ribbon, motion, car.body)
            && time > self.last_moved + RESET_PATIENCE;
        if time > LONGEST_TIME || is_stranded {
            return self.finish(track);
        }
        match &self.stage {
            Stage::Crawling(crawl) if crawl.is_over() => {
                self.refit(track);
                self.stage = Stage::Trying(Trial::new(&self.log));
            }
            Stage::Crawling(crawl) if time > self.last_fit + 1.0 => {
                crawl.check(&self.log, car.body)?;
                self.last_fit = time;
            }
            Stage::Trying(trial) if trial.is_over() => {
                self.trials.push(trial.record.clone());
                (self.stage, self.last_trial) = (Stage::Lapping, time);
                self.refit(track);
                if self.estimate.car.envelope.braking < LEAST_BRAKING {
                    return self.discard_trial(track);
                }
            }
            Stage::Lapping => return self.lap(track, motion),
            _ => {}
        }
        Ok(())
    }

    fn lap(&mut self, track: &Track, motion: &Motion) -> Result<(), Fault> {
        let (time, ribbon, car) = (self.log.time(), track.main(), self.estimate.car);
        let is_turning = self.hands.wanted_turn().abs() > 0.5 * car.envelope.cornering;
        let waited = time - self.last_trial;
        if !self.trials.is_full()
            && self.reset.is_none()
            && trial::suits(motion, self.route.plan(), ribbon, &car, waited, self.log.fastest())
        {
            self.stage = Stage::Trying(Trial::new(&self.log));
        } else if time > self.last_fit + FIT_INTERVAL * if is_turning { 2.0 } else { 1.0 } {
            self.refit(track);
            let settled = self.advance.settled(time, ribbon.length());
            let done = if self.estimate.has_limit { lerp(0.5, 1.0, settled) } else { 0.0 };
            self.progress = self.progress.max(done.max(time / LONGEST_TIME).min(0.99));
            if settled >= 1.0 && self.trials.len() > 1 {
                return self.finish(track);
            }
        }
        Ok(())
    }

    /// A bump can spoil one stop, but not several.
    fn discard_trial(&mut self, track: &Track) -> Result<(), Fault> {
        self.trials.pop();
        self.failed_stops += 1;
        self.estimate.car.envelope.braking =
            Estimate::new(self.estimate.car.body).car.envelope.braking;
        self.refit(track);
        if self.trials.is_empty() && self.failed_stops > 1 {
            Err(Fault::DoesNotBrake)
        } else {
            Ok(())
        }
    }

    fn refit(&mut self, track: &Track) {
        self.estimate.refine(&self.log, &self.trials);
        self.route.plan_for(track.main(), &self.estimate.hope());
        self.hands.forget_car();
        self.last_fit = self.log.time();
        self.advance.note(self.estimate.grips(), self.last_fit);
    }

    fn finish(&mut self, track: &Track) -> Result<(), Fault> {
        if self.trials.is_empty() {
            return Err(Fault::NoRoom);
        }
        self.refit(track);
        (self.stage, self.reset, self.progress) = (Stage::Done, None, 1.0);
        Ok(())
    }
}

/// Whether a car stands where it asked to be put, which may be too near to look like a jump.
fn is_at(motion: &Motion, pose: Pose, body: Body) -> bool {
    let (position, forward) = (Vec3::from(pose.position), Vec3::from(pose.forward));
    motion.position.distance(position.truncate()) < 0.1 * body.length
        && motion.forward.dot(forward.truncate()) > 0.9
        && motion.speed() < 0.1 * body.length
}
