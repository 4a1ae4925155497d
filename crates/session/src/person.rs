//! A scripted person at the controls.

use serde::{Deserialize, Serialize};
use sparring_core::math::{angle_between, atan, sin, square};
use sparring_drive::car::{CarProfile, Controls};
use sparring_drive::driver::hands::{Ceiling, Hands};
use sparring_drive::driver::motion::Motion;
use sparring_drive::driver::pace::Pace;
use sparring_drive::path::Path;
use sparring_drive::track::Ribbon;

use crate::script::{Cue, Script, Stunt};

/// A spin is certain once the car slides at this angle, in radians.
const SPUN: f64 = 1.2;

/// Driving the wrong way, a person aims this many seconds ahead, and a car's length more.
const AIM_TIME: f64 = 0.5;

/// They do so at no more than this share of the lane's speed, which was not made for it.
const WRONG_WAY_PACE: f64 = 0.6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Person {
    pub(crate) script: Script,
    car: CarProfile,
    hands: Hands,
    stunt: Stunt,
    /// When it began.
    since: f64,
    /// The index of the stunt whose cue is awaited.
    next: usize,
    /// Where the car was a step ago.
    distance: Option<f64>,
}

/// What a person goes by during one step.
pub(crate) struct View<'a> {
    pub(crate) motion: Motion,
    pub(crate) route: &'a Path,
    pub(crate) ribbon: &'a Ribbon,
    pub(crate) grip: f64,
    /// Whether the race has yet to start, or the road has ended.
    pub(crate) must_stand: bool,
    pub(crate) time: f64,
    pub(crate) dt: f64,
}

impl Person {
    pub(crate) fn new(script: Script, car: CarProfile) -> Self {
        let hands = Hands::default();
        Self { script, car, hands, stunt: Stunt::Cruise, since: 0.0, next: 0, distance: None }
    }

    /// What the person is doing, in a word.
    pub(crate) fn activity(&self) -> &'static str {
        match self.stunt {
            Stunt::BrakeTest(_) => "brake_testing",
            Stunt::Stop => "stopping",
            Stunt::Spin => "spinning",
            Stunt::WrongWay(_) => "wrong_way",
            Stunt::Cruise => "cruising",
        }
    }

    /// `gap_behind` gives the metres to the nearest car behind, and is asked only if a cue needs it.
    pub(crate) fn drive(&mut self, view: &View, gap_behind: impl FnOnce() -> f64) -> Controls {
        self.watch_for_cue(view, gap_behind);
        let stop = Ceiling { speed: 0.0, acceleration: -self.car.handling.full_brake };
        match self.stunt {
            _ if view.must_stand || self.script.pace == 0.0 => self.follow_route(view, stop),
            Stunt::BrakeTest(_) | Stunt::Stop => self.follow_route(view, stop),
            Stunt::Spin => self.spin(view),
            Stunt::WrongWay(speed) => self.wrong_way(view, speed),
            Stunt::Cruise if view.grip < 1.0 => self.follow_route(view, ceiling_for_grip(view)),
            Stunt::Cruise => self.follow_route(view, Ceiling::NONE),
        }
    }

    fn watch_for_cue(&mut self, view: &View, gap_behind: impl FnOnce() -> f64) {
        let distance = view.motion.place.distance;
        let before = self.distance.replace(distance).unwrap_or(distance);
        if let Stunt::BrakeTest(duration) = self.stunt {
            if view.time < self.since + duration {
                return;
            }
            self.stunt = Stunt::Cruise;
        }
        let Some(&(cue, stunt)) = self.script.stunts.get(self.next) else { return };
        let is_cued = match cue {
            Cue::Time(time) => view.time >= time,
            Cue::Distance(at) => {
                let [was, is] = [before, distance].map(|from| view.ribbon.gap(from, at));
                (was > 0.0) != (is > 0.0) && (was - is).abs() < 0.25 * view.ribbon.length()
            }
            Cue::Followed(gap) => gap_behind() - self.car.body.length < gap * view.motion.speed(),
        };
        if is_cued {
            (self.stunt, self.since, self.next) = (stunt, view.time, self.next + 1);
        }
    }

    fn follow_route(&mut self, view: &View, ceiling: Ceiling) -> Controls {
        let View { motion, route, ribbon, grip, dt, .. } = view;
        self.hands.drive(motion, route, ribbon, ceiling, &self.car, &Pace::LIMIT, *grip, *dt)
    }

    /// A flick towards the middle of the road with the handbrake on, then both feet in.
    fn spin(&self, view: &View) -> Controls {
        let Motion { place, yaw_rate, .. } = view.motion;
        let inwards = view.ribbon.edges(place.distance).middle() - place.offset;
        let is_spun = view.motion.slip().abs() > SPUN || view.motion.speed() < self.car.body.length;
        let mut controls = Controls::default();
        controls.handbrake = true;
        controls.steer = 0.3_f64.copysign(if yaw_rate.abs() > 0.1 { yaw_rate } else { inwards });
        controls.brake = f64::from(u8::from(is_spun));
        controls
    }

    // Pure pursuit: the arc to a point at the distance d and the bearing b has the curvature
    // 2 sin(b) / d.
    fn wrong_way(&self, view: &View, speed: f64) -> Controls {
        let (motion, handling) = (&view.motion, &self.car.handling);
        let reach = self.car.body.length + AIM_TIME * motion.speed();
        let ahead =
            |metres: f64| view.route.at(view.ribbon.section(motion.place.distance - metres));
        let aim = ahead(reach).position - motion.position;
        let bearing = angle_between(motion.forward, aim);
        let braking_distance = square(motion.speed()) / (self.car.envelope.braking * view.grip);
        let slowest = (0..=8).map(|i| ahead(braking_distance * f64::from(i) / 8.0).speed);
        let mut target =
            speed.min(WRONG_WAY_PACE * view.grip.sqrt() * slowest.fold(f64::MAX, f64::min));
        let mut controls = Controls::default();
        if aim.dot(motion.forward) > 0.0 {
            let curvature = 2.0 * sin(bearing) / aim.length();
            controls.steer = atan(handling.wheelbase * curvature) / handling.steer_lock;
        } else {
            target = target.min(self.car.body.length);
            controls.steer = bearing.signum();
        }
        let wanted = 4.0 * (target - motion.forward_speed());
        controls.throttle = (wanted / self.car.envelope.drive).min(0.7);
        controls.brake = (-wanted / handling.full_brake).min(0.7);
        controls
    }
}

/// The route's speeds are for a dry track, and go with the root of the grip.
fn ceiling_for_grip(view: &View) -> Ceiling {
    let section = view.ribbon.section(view.motion.place.distance);
    let (from, to) = (&view.route.points[section.from], &view.route.points[section.to]);
    Ceiling {
        speed: view.route.at(section).speed * view.grip.sqrt(),
        acceleration: view.grip * (square(to.speed) - square(from.speed)) / (2.0 * from.step),
    }
}
