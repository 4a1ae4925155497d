//! Where a pilot is going: round its task, or on random legs, and which way to point to get there.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, direction, square};
use sparring_core::random::Stream;

use super::{Outlook, Pilot};
use crate::{Mode, Reason};

/// A leg ends this near to its point, in m.
const LEG_END: f64 = 200.0;
/// The heights above the ground at which it is content to reach a goal, and a turnpoint, in m.
const GOAL_HEIGHT: f64 = 150.0;
const TURNPOINT_HEIGHT: f64 = 600.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Route {
    pub turnpoints: usize,
    /// The turnpoint, or the end of the leg.
    pub goal: Vec2,
    home: Vec2,
    /// When it gives the leg up. It is unset before the first leg.
    leg_deadline: Option<f64>,
}

impl Route {
    pub(super) fn new(home: Vec2) -> Self {
        Self { turnpoints: 0, goal: home, home, leg_deadline: None }
    }

    pub(super) fn restart(&mut self, turnpoints: usize) {
        (self.turnpoints, self.leg_deadline) = (turnpoints, None);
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
            self.turnpoints += usize::from(turnpoint.distance(outlook.at()) < radius);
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
    /// The heading that reaches its goal soonest, given that it will drift while it climbs.
    pub(super) fn course(&self, outlook: &Outlook, speed: f64) -> Vec2 {
        let (to_goal, wind) = (self.route.goal - outlook.at(), self.instruments.steady_wind);
        let sink = self.sink_at(speed) - self.leads.ambient;
        let glide_time =
            (outlook.senses.height - outlook.settings.pilot.save_height).max(0.0) / sink;
        let direct = intercept(to_goal, wind, 0.0, speed.max(1.1 * wind.length()));
        let seconds = if direct <= glide_time || outlook.task.is_empty() {
            direct
        } else {
            let climb = self.wanted_climb.max(1.0);
            let mean_speed = (speed * climb / (climb + sink)).max(1.15 * wind.length());
            intercept(to_goal, wind, glide_time * (speed - mean_speed).max(0.0), mean_speed)
        };
        (to_goal - wind * seconds).normalize_or(self.instruments.nose)
    }

    /// How much its speed matters now, from 0 to 1.
    pub(super) fn haste(&self, outlook: &Outlook) -> f64 {
        let tailwind = |from: Vec2, to: Vec2| {
            self.instruments.steady_wind.dot((to - from).normalize_or_zero())
        };
        match *outlook.task.get(self.route.turnpoints..).unwrap_or_default() {
            [] => 0.6,
            // Before it turns into the wind, the drift is free and every metre of height is precious.
            [next, after, ..]
                if next.distance(outlook.at()) < 4000.0
                    && tailwind(outlook.at(), next) > 3.0
                    && tailwind(next, after) < -1.5 =>
            {
                0.3
            }
            _ => 1.0,
        }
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
        let speed = self.def.polar.speed_to_fly(
            self.instruments.scale,
            self.wanted_climb,
            self.leads.ambient,
            0.0,
        );
        let radius = outlook.settings.pilot.turnpoint_radius;
        let seconds = intercept(to_point, wind, radius, speed.max(1.1 * wind.length()));
        let needed = 1.1 * seconds * (self.sink_at(speed) - self.leads.ambient) + margin;
        let arrival = outlook.site.country.floor(turnpoint)
            + if is_goal { GOAL_HEIGHT } else { TURNPOINT_HEIGHT };
        (outlook.altitude() - needed > arrival).then_some(Reason::FinalGlide)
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
