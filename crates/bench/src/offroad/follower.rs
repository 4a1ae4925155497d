//! The baseline at the wheel: it steers for a point ahead on its route, and scans it for corners.

use std::time::Duration;

use cpu_time::ThreadTime;
use sparring_core::math::{Vec2, Vec3, atan, square};
use sparring_drive::car::{CarProfile, CarState, Controls};
use sparring_drive::track::Track;

use super::planner::{Planner, Waypoint};

/// As often as ours.
const REPLAN_TIME: f64 = 0.8;
/// The share of its tyres' grip that it counts on for braking.
const BRAKING: f64 = 0.8;
/// Seconds of yaw rate that are fed back, which keeps it from weaving.
const YAW_DAMPING: f64 = 0.08;

/// What a designer can set.
#[derive(Clone, Debug)]
pub struct Tuning {
    /// How many seconds ahead it steers for.
    pub look_ahead: f64,
    /// What the speeds are multiplied by, in equal segments of the sketch.
    pub boosts: Vec<f64>,
}

/// Drives one car by the baseline's method.
pub(super) struct Follower<'a> {
    planner: &'a Planner,
    track: &'a Track,
    car: CarProfile,
    tuning: &'a Tuning,
    route: Vec<Waypoint>,
    /// Along the sketch, laps included. It starts a lap in on a circuit.
    progress: f64,
    since_plan: f64,
    /// The processor time of each plan.
    pub plan_times: Vec<Duration>,
}

impl<'a> Follower<'a> {
    /// A driver whose car stands at a distance along `track`.
    pub(super) fn new(
        planner: &'a Planner,
        track: &'a Track,
        car: CarProfile,
        tuning: &'a Tuning,
        distance: f64,
    ) -> Self {
        let progress =
            distance + if track.main().is_closed() { track.main().length() } else { 0.0 };
        let (route, plan_times) = (Vec::new(), Vec::new());
        Self { planner, track, car, tuning, route, progress, since_plan: f64::MAX, plan_times }
    }

    /// The controls for the next `dt` seconds and how far the car is outside the sketch, or `None`
    /// if there is no route.
    pub(super) fn drive(&mut self, state: &CarState, dt: f64) -> Option<(Controls, f64)> {
        let (ribbon, position) = (self.track.main(), Vec3::from(state.position).truncate());
        let (distance, offset) = ribbon.project(position, self.progress);
        self.progress += ribbon.gap(ribbon.wrap(self.progress), distance);
        let velocity = Vec3::from(state.velocity).truncate();
        self.since_plan += dt;
        if self.since_plan >= REPLAN_TIME {
            self.replan(position, velocity.length());
        }
        while self.route.len() > 2
            && self.along(position) > self.route[0].position.distance(self.route[1].position)
        {
            self.route.remove(0);
        }
        (self.route.len() >= 2).then_some(())?;

        let (speed, mut controls) = (velocity.length(), Controls::default());
        let reach = (self.tuning.look_ahead * speed).max(1.5 * self.car.body.length);
        let aim = self.point_at(self.along(position) + reach) - position;
        let way = if speed > 3.0 {
            velocity / speed
        } else {
            Vec3::from(state.forward).truncate().normalize_or(Vec2::X)
        };
        let curvature = 2.0 * way.perp_dot(aim) / aim.length_squared().max(1.0);
        let handling = self.car.handling;
        let understeer =
            0.5 * (handling.front_slip - handling.rear_slip) * curvature * square(speed)
                / self.car.envelope.cornering;
        let angle = atan(handling.wheelbase * curvature)
            + understeer
            + YAW_DAMPING * (curvature * speed - state.yaw_rate);
        controls.steer = angle / handling.steer_lock;
        let spare = self.target_speed(self.along(position), speed) - speed;
        (controls.throttle, controls.brake) = (spare + 0.5, -spare - 0.5);
        Some((controls, ribbon.edges(distance).excess(offset)))
    }

    fn replan(&mut self, position: Vec2, speed: f64) {
        let (planner, length, began) =
            (self.planner, self.track.main().length(), ThreadTime::now());
        let row_at = |distance: f64| {
            ((distance / planner.spacing).max(0.0) as usize + 1).min(planner.last_row())
        };
        // It keeps to the edge that it is on and the next, unless it has left its route.
        let (row, lanes) = match self.route.get(1..3) {
            Some([next, after])
                if self.point_at(self.along(position)).distance(position)
                    < 3.0 * self.car.body.width =>
            {
                (after.row, [next.lane, after.lane])
            }
            _ => {
                self.route.clear();
                let row = row_at(self.progress);
                (row, [row - 1, row].map(|row| planner.nearest_lane(row, position)))
            }
        };
        let (gates, lap) = (self.track.gates(), (self.progress / length).floor());
        let second = gates.partition_point(|&gate| gate <= self.progress - lap * length) + 1;
        let goal =
            row_at(gates[second % gates.len()] + (lap + (second / gates.len()) as f64) * length);
        let boosts = &self.tuning.boosts;
        let boost = |row: usize| {
            let share = row as f64 * planner.spacing / length;
            let share = if self.track.main().is_closed() { share.fract() } else { share };
            boosts[((share * boosts.len() as f64) as usize).min(boosts.len() - 1)]
        };
        if let Some(route) = planner.plan((row, lanes), speed, goal.max(row), boost) {
            self.route.truncate(2);
            let kept = usize::from(!self.route.is_empty());
            self.route.extend(route.into_iter().skip(kept));
        }
        self.since_plan = 0.0;
        self.plan_times.push(began.elapsed());
    }

    /// How far a point is along the route's first edge.
    fn along(&self, point: Vec2) -> f64 {
        let [from, to] = [0, 1].map(|at| self.route[at].position);
        (point - from).dot((to - from).normalize())
    }

    fn point_at(&self, mut distance: f64) -> Vec2 {
        for pair in self.route.windows(2) {
            let length = pair[0].position.distance(pair[1].position);
            if distance <= length {
                return pair[0].position.lerp(pair[1].position, distance / length);
            }
            distance -= length;
        }
        self.route[self.route.len() - 1].position
    }

    /// The most from which every corner ahead can be braked for.
    fn target_speed(&self, along: f64, speed: f64) -> f64 {
        let (braking, mut ahead) = (BRAKING * self.car.envelope.braking, -along - 0.1 * speed);
        // A corner that has been passed holds the car back less and less.
        let mut target =
            (square(self.route[0].limit) + 2.0 * self.car.envelope.drive * along.max(0.0)).sqrt();
        for pair in self.route.windows(2) {
            ahead += pair[0].position.distance(pair[1].position);
            target = target.min((square(pair[1].limit) + 2.0 * braking * ahead.max(0.0)).sqrt());
        }
        target
    }
}
