//! Getting going again after a spin, a crash or a trip across the grass.
//!
//! The driver stops, thinks of a manoeuvre, waits for a gap if that would cross the road, drives
//! one leg of it, and stops to think again. It hands back once the car points along the track and
//! can roll.

mod manoeuvre;
mod space;
mod state;
mod traffic;

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, approach, ramp};

use super::motion::Motion;
use crate::car::{CarProfile, Controls};
use crate::track::{Place, Ribbon, Span, Track};
use manoeuvre::{ALIGNED, Leg, Manoeuvre, Search};
use space::{Block, Pose, Space};
pub use state::{Cause, RecoveryState};
pub use traffic::Surroundings;

/// A car that wants to move is stuck if it gains less than half its length in this many seconds.
const STUCK_TIME: f64 = 2.5;
/// The cosine of the slip angle beyond which a slide cannot be caught.
const SPUN: f64 = 0.4;
/// The cosine of the angle to the track beyond which a moving car points the wrong way.
const ACROSS: f64 = 0.25;
/// The same for a standing car. It is wide, as a line may cross a hairpin steeply.
const ASKEW: f64 = 0.65;
/// A leg is blocked if the car has not moved for this many seconds.
const STALL_TIME: f64 = 1.2;
/// Seconds for the wheels to reach their lock before a leg.
const PAUSE: f64 = 0.3;
/// Seconds until a driver who cannot go looks again.
const SECOND_LOOK: f64 = 0.7;
/// Over this many seconds of waiting, a driver comes to accept the least gap that is safe.
const PATIENCE: f64 = 20.0;
/// Seconds of fruitless manoeuvring before a driver asks for a reset. Waiting counts a quarter.
const GIVE_UP_TIME: f64 = 40.0;
/// A trouble is over once the car has gained this many of its lengths.
const CLEAR_LENGTHS: f64 = 10.0;

/// Watches for trouble, and drives the car out of it. After a reset, start from the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Recovery {
    state: RecoveryState,
    /// Seconds in this state.
    elapsed: f64,
    /// What is left of the leg that is being driven.
    leg: Option<Leg>,
    /// The distance gained along the track since the last sign of progress.
    gained: f64,
    /// Seconds since the last sign of progress, or on a leg since the car last moved.
    stalled: f64,
    trouble: Trouble,
}

/// What is remembered from one attempt to the next, until the car is well on its way.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Trouble {
    manoeuvring: f64,
    waiting: f64,
    /// The distance gained along the track since it began.
    gained: f64,
    /// The last things that stopped the car where there was nothing to see.
    felt: [Option<Block>; 2],
}

/// All that one update is given.
struct Situation<'a> {
    motion: &'a Motion,
    track: &'a Track,
    car: &'a CarProfile,
    surroundings: &'a Surroundings<'a>,
    dt: f64,
}

impl Situation<'_> {
    /// The speed for manoeuvres: on full lock it takes a quarter of the grip.
    fn walking_pace(&self) -> f64 {
        (0.25 * self.car.envelope.cornering * self.car.envelope.turning_radius).sqrt()
    }

    fn is_standing(&self) -> bool {
        self.motion.speed() < 0.1 * self.walking_pace()
    }
}

impl Recovery {
    /// The controls for the next `dt` seconds, or `None` if the car can be driven as usual.
    pub fn update(
        &mut self,
        motion: &Motion,
        track: &Track,
        car: &CarProfile,
        surroundings: &Surroundings,
        dt: f64,
    ) -> Option<Controls> {
        let now = Situation { motion, track, car, surroundings, dt };
        self.elapsed += dt;
        match self.state {
            RecoveryState::Idle => self.watch(&now),
            RecoveryState::Stopping(cause) => self.stop(cause, &now),
            RecoveryState::Waiting(Cause::OffRoad) if !self.must_give_way(&now) => {
                self.enter(RecoveryState::Idle);
            }
            RecoveryState::Waiting(Cause::OffRoad) => {}
            RecoveryState::Waiting(cause) | RecoveryState::Trapped(cause) => {
                if self.elapsed > SECOND_LOOK {
                    self.think(cause, &now);
                }
            }
            RecoveryState::Reversing(cause) | RecoveryState::Turning(cause) => {
                self.follow_leg(cause, &now);
            }
        }
        match self.state {
            RecoveryState::Idle => return None,
            RecoveryState::Waiting(_) => self.trouble.waiting += dt,
            _ => self.trouble.manoeuvring += dt,
        }
        Some(self.controls(&now))
    }

    /// Has a standing car go back by `length`, unless it is busy or traffic is coming.
    pub fn back_up(&mut self, length: f64, steer: f64, surroundings: &Surroundings, main: &Ribbon) {
        if self.state == RecoveryState::Idle && surroundings.has_gap(STUCK_TIME, main) {
            self.enter(RecoveryState::Reversing(Cause::Stuck));
            self.leg = Some(Leg { direction: -1.0, steer, length });
        }
    }

    /// What it is doing, and why.
    pub fn state(&self) -> RecoveryState {
        self.state
    }

    /// Whether the driver has tried for long enough. It keeps trying all the same.
    pub fn wants_reset(&self) -> bool {
        let spent = self.trouble.manoeuvring + 0.25 * self.trouble.waiting;
        self.state != RecoveryState::Idle && spent > GIVE_UP_TIME
    }

    fn enter(&mut self, state: RecoveryState) {
        *self = Self { state, trouble: std::mem::take(&mut self.trouble), ..Self::default() };
    }

    /// Looks out for trouble while the car is driven as usual.
    fn watch(&mut self, now: &Situation) {
        let Situation { motion, car, dt, .. } = *now;
        let ribbon = now.track.ribbon(motion.place.ribbon);
        let tangent = ribbon.samples()[ribbon.section(motion.place.distance).from].tangent;
        let gain = motion.velocity.dot(tangent) * dt;
        self.trouble.gained += gain;
        if self.trouble.gained > CLEAR_LENGTHS * car.body.length {
            self.trouble = Trouble::default();
        }
        self.gained += gain;
        self.stalled += dt;
        if self.gained > 0.5 * car.body.length || !now.surroundings.wants_to_move {
            (self.gained, self.stalled) = (0.0, 0.0);
        }

        let is_fast = motion.speed() > now.walking_pace();
        let alignment = motion.forward.dot(tangent);
        if is_fast && motion.forward_speed() < SPUN * motion.speed() {
            self.enter(RecoveryState::Stopping(Cause::Spun));
        } else if (is_fast && alignment < ACROSS) || self.cannot_set_off(alignment, now) {
            self.enter(RecoveryState::Stopping(Cause::WrongWay));
        } else if self.stalled > STUCK_TIME {
            self.note_stall(now);
            self.enter(RecoveryState::Stopping(Cause::Stuck));
        } else if self.must_give_way(now) {
            self.enter(RecoveryState::Waiting(Cause::OffRoad));
        }
    }

    /// Whether the car is at too great an angle to the track to be simply steered along it.
    fn cannot_set_off(&self, alignment: f64, now: &Situation) -> bool {
        let is_blocked = || {
            let space = Space::new(now.motion, now.track, now.car.body);
            !search(&space, Cause::WrongWay, now.car).can_roll(now.motion.into())
        };
        let is_askew = now.is_standing() && alignment < ALIGNED;
        now.surroundings.wants_to_move
            && (alignment < ACROSS || (is_askew && (alignment < ASKEW || is_blocked())))
    }

    /// Whether the car is slow and off the road, with traffic too near to join it.
    fn must_give_way(&self, now: &Situation) -> bool {
        if now.motion.speed() > 2.0 * now.walking_pace() || !now.surroundings.wants_to_move {
            return false;
        }
        // To stop with two wheels on the road would be worse than to carry on.
        let (place, body) = (now.motion.place, now.car.body);
        let reach = if now.is_standing() { 0.0 } else { 0.5 * body.width };
        let inner_side = Place { offset: approach(place.offset, 0.0, reach), ..place };
        !now.track.surface(inner_side).on_road && !self.has_gap(2.0 * body.length, now)
    }

    /// Whether the traffic leaves time to cover `distance` at walking pace.
    fn has_gap(&self, distance: f64, now: &Situation) -> bool {
        let time = distance / now.walking_pace() * ramp(self.trouble.waiting, PATIENCE, 0.0);
        now.surroundings.has_gap(time, now.track.main())
    }

    /// A wall beside the car can hold it although the way ahead looks free. Unless that is noted,
    /// the driver would only try the same again, for ever.
    fn note_stall(&mut self, now: &Situation) {
        if search(&self.survey(now), Cause::Stuck, now.car).is_free(now.motion.into()) {
            self.trouble.manoeuvring += self.stalled;
            self.note_block(1.0, now);
        } else {
            self.feel(1.0, now);
        }
    }

    /// Notes that the car could not move in `direction`, unless the reason is plain to see. After
    /// half of its patience, a driver no longer trusts what it sees.
    fn feel(&mut self, direction: f64, now: &Situation) {
        if self.trouble.manoeuvring > 0.5 * GIVE_UP_TIME
            || self.survey(now).clearance(&now.motion.into()) > 0.1 * now.car.body.width
        {
            self.note_block(direction, now);
        }
    }

    fn note_block(&mut self, direction: f64, now: &Situation) {
        let block = Block::felt(&now.motion.into(), now.car.body, direction);
        self.trouble.felt = [Some(block), self.trouble.felt[0]];
    }

    fn survey<'a>(&self, now: &Situation<'a>) -> Space<'a> {
        let mut space = Space::new(now.motion, now.track, now.car.body);
        space.add_cars(now.surroundings, now.track.main());
        self.trouble.felt.iter().flatten().for_each(|&block| space.add(block));
        space
    }

    fn stop(&mut self, cause: Cause, now: &Situation) {
        let motion = now.motion;
        let has_come_round = motion.forward_speed() > 0.98 * motion.speed()
            && motion.yaw_rate.abs() * motion.speed() < 0.5 * now.car.envelope.cornering;
        if now.is_standing() {
            self.think(cause, now);
        } else if has_come_round
            && search(&self.survey(now), cause, now.car).is_free(Pose::from(motion))
        {
            self.enter(RecoveryState::Idle);
        }
    }

    /// Decides what a standing car does next.
    fn think(&mut self, cause: Cause, now: &Situation) {
        let (space, pose) = (self.survey(now), Pose::from(now.motion));
        let search = search(&space, cause, now.car);
        if search.is_free(pose) {
            return self.enter(RecoveryState::Idle);
        }
        let Some(Manoeuvre { first, sweep, cost }) = search.best(pose) else {
            // What was felt may have gone, or never have been there.
            self.trouble.felt = [None; 2];
            return self.enter(RecoveryState::Trapped(cause));
        };
        let road = space.ribbon.edges(pose.distance);
        let on_road = |span: Span| span.intersect(road).width().max(0.0);
        let takes_more_road =
            on_road(sweep) > on_road(space.footprint(&pose)) + 0.2 * now.car.body.width;
        if takes_more_road && !self.has_gap(cost, now) {
            return self.enter(RecoveryState::Waiting(cause));
        }
        let driving =
            if first.direction > 0.0 { RecoveryState::Turning } else { RecoveryState::Reversing };
        self.enter(driving(cause));
        self.leg = Some(first);
    }

    fn follow_leg(&mut self, cause: Cause, now: &Situation) {
        let Some(leg) = &mut self.leg else { return };
        let speed = leg.direction * now.motion.forward_speed();
        leg.length -= speed * now.dt;
        let is_stalled = self.elapsed > PAUSE && speed < 0.1 * now.walking_pace();
        self.stalled = if is_stalled { self.stalled + now.dt } else { 0.0 };

        let (leg, space, pose) = (*leg, self.survey(now), Pose::from(now.motion));
        let search = search(&space, cause, now.car);
        if leg.direction > 0.0 && search.is_free(pose) {
            self.enter(RecoveryState::Idle);
        } else if self.stalled > STALL_TIME {
            self.feel(leg.direction, now);
            self.enter(RecoveryState::Stopping(cause));
        } else if leg.length <= 0.0 || !search.is_open(pose, leg, (0.4 * speed).min(leg.length)) {
            self.enter(RecoveryState::Stopping(cause));
        }
    }

    fn controls(&self, now: &Situation) -> Controls {
        let standing = Controls { brake: 1.0, ..Controls::default() };
        let Some(leg) = self.leg else { return standing };
        let (steer, reverse) = (leg.steer, leg.direction < 0.0);
        if self.elapsed < PAUSE {
            return Controls { steer, reverse, ..standing };
        }
        let (envelope, handling) = (&now.car.envelope, &now.car.handling);
        let grip = now.track.surface(now.motion.place).grip;
        let speed = leg.direction * now.motion.forward_speed();
        let left = (leg.length - speed * handling.delay).max(0.0);
        // Stopping at a within d: v = sqrt(2 a d), with a fifth of the brakes.
        let stoppable = (0.4 * envelope.braking * grip * left).sqrt();
        let target = stoppable.clamp(0.2 * now.walking_pace(), now.walking_pace());
        // A car that does not move, on a slope or in gravel, is given more and more.
        let push = (target - speed) / (0.2 + 2.0 * handling.delay) + self.stalled * GRAVITY;
        let most = (0.6 + self.stalled) * envelope.traction * grip;
        Controls {
            steer,
            reverse,
            throttle: (push.min(most) / envelope.engine(speed)).clamp(0.0, 1.0),
            brake: (-push / handling.full_brake).clamp(0.0, 1.0),
            ..Controls::default()
        }
    }
}

/// A car that was stuck needs a longer run, or it would drive straight back to where it was.
fn search<'a>(space: &'a Space<'a>, cause: Cause, car: &CarProfile) -> Search<'a> {
    let lengths = if cause == Cause::Stuck { 3.0 } else { 1.0 };
    Search::new(space, car, lengths * car.body.length)
}
