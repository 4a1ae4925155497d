//! Where a pilot is going: round its task, or on random legs, and which way to point to get there.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, direction, lerp, ramp, square};
use sparring_core::random::Stream;

use super::{Outlook, Pilot};
use crate::{Mode, Reason};

/// A leg ends this near to its point, in m.
const LEG_END: f64 = 200.0;
/// The heights above the ground at which it is content to reach a goal, and a turnpoint, in m.
const GOAL_HEIGHT: f64 = 80.0;
const TURNPOINT_HEIGHT: f64 = 600.0;
/// It allows this many times the height that a final glide should take.
const GLIDE_MARGIN: f64 = 1.1;
/// It plans to make this share of the speed that MacCready's theory gives for the usual climb.
const CAUTION: f64 = 0.9;
/// A leg is a fight once the wind takes between these shares of its speed.
const FIGHT: [f64; 2] = [0.45, 0.85];
/// It begins to think of the next leg between these distances from the turnpoint, in m.
const NEXT_LEG: [f64; 2] = [6000.0, 3000.0];
/// Its haste with no task.
const WANDERING: f64 = 0.6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Route {
    pub turnpoints: usize,
    /// The turnpoint, or the end of the leg.
    pub goal: Vec2,
    /// The way to go, as a unit vector among the drifting thermals.
    pub course: Vec2,
    /// From 0, on a leg that it could drift along, to 1, on one where the wind takes all its speed.
    pub urgency: f64,
    /// From 1 down, when height is worth more beyond the turnpoint than it is here.
    pub haste: f64,
    /// The point of the turnpoint's cylinder that it makes for.
    touch: Vec2,
    next_plan: f64,
    home: Vec2,
    /// When it gives the leg up. It is unset before the first leg.
    leg_deadline: Option<f64>,
}

impl Route {
    pub(super) fn new(home: Vec2) -> Self {
        Self {
            turnpoints: 0,
            goal: home,
            course: Vec2::X,
            urgency: 0.0,
            haste: 1.0,
            touch: home,
            next_plan: 0.0,
            home,
            leg_deadline: None,
        }
    }

    pub(super) fn restart(&mut self, turnpoints: usize) {
        (self.turnpoints, self.leg_deadline, self.next_plan) = (turnpoints, None, 0.0);
    }

    /// The mode of a pilot who is following its route.
    pub(super) fn mode(outlook: &Outlook) -> Mode {
        if outlook.task.is_empty() { Mode::Wander } else { Mode::Task }
    }

    pub(super) fn is_finished(&self, outlook: &Outlook) -> bool {
        !outlook.task.is_empty() && self.turnpoints >= outlook.task.len()
    }

    pub(super) fn update(&mut self, outlook: &Outlook, stream: &mut Stream) {
        if let Some(&turnpoint) = outlook.task.get(self.turnpoints) {
            // A little inside the cylinder, so that a recorder's fix falls in it.
            let radius = outlook.settings.pilot.turnpoint_radius - 15.0;
            if turnpoint.distance(outlook.at()) < radius {
                self.restart(self.turnpoints + 1);
                return self.update(outlook, stream);
            }
            self.goal = turnpoint;
        } else if outlook.task.is_empty() {
            let is_over =
                |deadline| outlook.time > deadline || self.goal.distance(outlook.at()) < LEG_END;
            if self.leg_deadline.is_none_or(is_over) {
                self.goal = self.next_leg(outlook, stream);
                self.leg_deadline =
                    Some(outlook.time + 120.0 + self.goal.distance(outlook.at()) / 4.0);
            }
        }
    }

    fn next_leg(&self, outlook: &Outlook, stream: &mut Stream) -> Vec2 {
        let (settings, at) = (&outlook.settings.wander, outlook.at());
        let straight_out =
            self.home + direction(outlook.site.launch().heading) * settings.first_leg;
        if self.leg_deadline.is_none() && at.distance(self.home) < settings.first_leg {
            return straight_out;
        }
        let mut draw = || {
            let length = stream.between(settings.least_leg, settings.most_leg);
            at + direction(stream.between(0.0, TAU)) * length
        };
        let will_do = |point: &Vec2| {
            point.distance(self.home) <= settings.radius
                && outlook
                    .site
                    .country
                    .barrier(*point)
                    .is_none_or(|it| it < outlook.altitude() - 200.0)
        };
        (0..12).map(|_| draw()).find(will_do).unwrap_or(straight_out)
    }
}

impl Pilot {
    /// Brings its course and its prices up to date, once a second.
    pub(super) fn plan(&mut self, outlook: &Outlook) {
        if outlook.time >= self.route.next_plan {
            self.route.next_plan = outlook.time + 0.9;
            self.weigh_legs(outlook);
            self.weigh_stakes(outlook);
            self.route.course = self.course(outlook);
        }
    }

    /// The speed that it expects to average among the thermals, climbs included.
    fn mean_speed(&self) -> f64 {
        let climb = self.usual_climb();
        let speed = self.cruising_speed(climb);
        CAUTION * speed * climb / (climb + self.sink_on_glide(speed))
    }

    // On the heading n at the mean speed V, in the drift w, the time to go falls by n / (V + n·w)
    // for each metre moved. Where the gradients of two legs balance is the place to touch the
    // cylinder, and the ratio of their paces V + n·w is what a climb is worth across the turn.
    fn weigh_legs(&mut self, outlook: &Outlook) {
        let (drift, mean_speed, route) = (self.thermal_drift(), self.mean_speed(), &mut self.route);
        (route.touch, route.urgency, route.haste) = (route.goal, 0.0, WANDERING);
        let Some([turnpoint, beyond @ ..]) = outlook.task.get(route.turnpoints..) else { return };
        let speed = mean_speed.max(1.1 * drift.length());
        let fly = |leg: Vec2| {
            let heading = (leg - drift * intercept(leg, drift, 0.0, speed)).normalize_or_zero();
            (heading, speed + heading.dot(drift))
        };
        let leg = *turnpoint - outlook.at();
        // Holding a track takes the whole of a wind from ahead, but only the part across it of one
        // from behind.
        let along = leg.normalize_or_zero();
        let needed = (drift - along * drift.dot(along).max(0.0)).length();
        (route.urgency, route.haste) = (ramp(needed / mean_speed, FIGHT[0], FIGHT[1]), 1.0);
        let (heading, pace) = fly(leg);
        let mut pull = -heading / pace;
        if let Some(&next) = beyond.first() {
            let (next_heading, next_pace) = fly(next - *turnpoint);
            let nearness = ramp(leg.length(), NEXT_LEG[0], NEXT_LEG[1]);
            route.haste = lerp(1.0, (next_pace / pace).min(1.0), nearness);
            pull += next_heading / next_pace;
        }
        route.touch += pull.normalize_or_zero() * 0.8 * outlook.settings.pilot.turnpoint_radius;
    }

    /// The way that reaches its goal soonest, given that it will drift while it climbs.
    fn course(&self, outlook: &Outlook) -> Vec2 {
        let (to_goal, wind) = (self.route.touch - outlook.at(), self.instruments.steady_wind);
        let (speed, drift) = (self.cruising_speed(self.stakes.wanted_climb), self.thermal_drift());
        let spare = outlook.altitude() - self.arrival_altitude(outlook);
        let glide_time = spare.max(0.0) / self.sink_on_glide(speed);
        let direct = intercept(to_goal, wind, 0.0, speed.max(1.1 * wind.length()));
        let seconds = if direct <= glide_time || to_goal.length() < 600.0 || outlook.task.is_empty()
        {
            direct
        } else {
            let mean_speed = self.mean_speed().max(1.1 * drift.length());
            intercept(to_goal, drift, glide_time * (speed - mean_speed).max(0.0), mean_speed)
        };
        (to_goal - drift * seconds).normalize_or(self.instruments.nose)
    }

    /// The altitude at which it is content to reach its turnpoint.
    fn arrival_altitude(&self, outlook: &Outlook) -> f64 {
        let is_goal = self.route.turnpoints + 1 >= outlook.task.len();
        outlook.site.country.floor(self.route.touch)
            + if is_goal { GOAL_HEIGHT } else { TURNPOINT_HEIGHT }
    }

    /// Why it has no use for lift, if it has none even with `margin` metres less.
    pub(super) fn reason_to_pass_lift(&self, outlook: &Outlook, margin: f64) -> Option<Reason> {
        let Some(&turnpoint) = outlook.task.get(self.route.turnpoints) else {
            let is_lost =
                outlook.at().distance(self.route.home) > 2.0 * outlook.settings.wander.radius;
            let reason =
                if outlook.task.is_empty() { Reason::TooFarFromHome } else { Reason::GoalReached };
            return (is_lost || reason == Reason::GoalReached).then_some(reason);
        };
        let (to_point, wind) = (turnpoint - outlook.at(), self.instruments.steady_wind);
        let is_goal = self.route.turnpoints + 1 == outlook.task.len();
        let headwind = -wind.dot(to_point.normalize_or_zero());
        // Height gained short of an upwind turnpoint drifts the wrong way; after it, the right way.
        if !is_goal && headwind < 2.0 {
            return None;
        }
        let speed = self.cruising_speed(self.stakes.wanted_climb);
        let radius = outlook.settings.pilot.turnpoint_radius;
        let seconds = intercept(to_point, wind, radius, speed.max(1.1 * wind.length()));
        let needed = GLIDE_MARGIN * seconds * self.sink_on_glide(speed) + margin;
        (outlook.altitude() - needed > self.arrival_altitude(outlook)).then_some(Reason::FinalGlide)
    }
}

/// The time at which a point that moves at `-wind` comes within `head_start + speed * time`.
/// `speed` must be more than the wind's.
fn intercept(point: Vec2, wind: Vec2, head_start: f64, speed: f64) -> f64 {
    let a = square(speed) - wind.length_squared();
    let b = head_start * speed + point.dot(wind);
    let c = point.length_squared() - square(head_start);
    if c <= 0.0 { 0.0 } else { ((square(b) + a * c).sqrt() - b) / a }
}
