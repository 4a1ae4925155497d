//! Finding a way to point along the track again, in as many points as the room demands.
//!
//! The basic move is the shuffle: on full lock until something is in the way, then the other gear
//! and the other lock, so that the car keeps turning the same way. It is imagined for both ways
//! round and both gears, at once and after each of a few opening legs. The cheapest wins. Only its
//! first leg is driven before the driver thinks again, so errors do not add up.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between};

use super::space::{Pose, Space};
use crate::car::CarProfile;
use crate::track::Span;

/// The length of an imagined step, in car lengths.
const STEP: f64 = 0.06;
/// The lengths of the opening legs, in car lengths.
const OPENINGS: [f64; 3] = [0.3, 0.8, 1.8];
/// Stopping to change gear costs as much as driving this many car lengths.
const LEG_COST: f64 = 1.0;
/// The most legs of a shuffle.
const MOST_LEGS: usize = 12;
/// The gap to keep from everything, in car widths.
const MARGIN: f64 = 0.2;
/// How much nearer a car may get to what it is already too near, in car widths. Without it, the
/// swing of its tail would pin it beside a wall.
const SLACK: f64 = 0.07;
/// The sine of the largest angle to the track from which a car can drive on.
const ALIGNED: f64 = 0.35;

/// A stretch driven in one gear with the wheel held still.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Leg {
    /// 1 forwards and -1 backwards.
    pub(super) direction: f64,
    pub(super) steer: f64,
    pub(super) length: f64,
}

/// How a manoeuvre begins, and what all of it takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Manoeuvre {
    pub(super) first: Leg,
    /// The offsets that the car covers on its first leg.
    pub(super) sweep: Span,
    /// Its length, and an allowance for each stop.
    pub(super) cost: f64,
}

/// An imagined car.
#[derive(Clone, Copy)]
struct Ghost {
    pose: Pose,
    /// The least clearance that it accepts. It rises to the margin as the car gets clear.
    least_clearance: f64,
    so_far: Option<Manoeuvre>,
}

/// Imagines manoeuvres for one car in one space.
pub(super) struct Search<'a> {
    space: &'a Space<'a>,
    wheelbase: f64,
    /// Of the rear axle's path on full lock.
    curvature: f64,
    /// How far the way ahead must be free at the end.
    run_out: f64,
}

impl<'a> Search<'a> {
    pub(super) fn new(space: &'a Space<'a>, car: &CarProfile, run_out: f64) -> Self {
        let (wheelbase, curvature) = (car.handling.wheelbase, 1.0 / car.envelope.turning_radius);
        Self { space, wheelbase, curvature, run_out }
    }

    /// Whether a car at `pose` points along the track and can roll.
    pub(super) fn is_free(&self, pose: Pose) -> bool {
        self.can_drive_on(self.ghost(pose))
    }

    /// Whether a car at `pose` can drive the next `distance` of a leg without touching anything.
    pub(super) fn is_open(&self, pose: Pose, leg: Leg, distance: f64) -> bool {
        let end = self.moved(pose, leg.direction * distance, leg.steer);
        let least = self.space.clearance(&pose) - SLACK * self.space.body.width;
        self.space.clearance(&end) >= least.min(0.0)
    }

    /// The cheapest manoeuvre after which the car [is free](Self::is_free).
    pub(super) fn best(&self, pose: Pose) -> Option<Manoeuvre> {
        let start = self.ghost(pose);
        let mut best = self.best_shuffle(start, None);
        for direction in [1.0, -1.0] {
            for steer in [0.0, 1.0, -1.0] {
                for lengths in OPENINGS {
                    let leg = Leg { direction, steer, length: lengths * self.space.body.length };
                    let mut ghost = start;
                    if self.drive(&mut ghost, leg, |_| false) > 0.0 {
                        best = self.best_shuffle(ghost, best);
                    }
                }
            }
        }
        best
    }

    fn ghost(&self, pose: Pose) -> Ghost {
        Ghost { pose, least_clearance: self.tolerance(self.space.clearance(&pose)), so_far: None }
    }

    fn tolerance(&self, clearance: f64) -> f64 {
        (clearance - SLACK * self.space.body.width).min(MARGIN * self.space.body.width)
    }

    fn best_shuffle(&self, start: Ghost, mut best: Option<Manoeuvre>) -> Option<Manoeuvre> {
        for (turn, direction) in [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)] {
            let budget = best.map_or(f64::MAX, |best| best.cost);
            best = self.shuffle(start, turn, direction, budget).or(best);
        }
        best
    }

    /// Turns to the left (`turn` 1) or right (-1) until the car is free, if that is within budget.
    fn shuffle(&self, mut ghost: Ghost, turn: f64, first: f64, budget: f64) -> Option<Manoeuvre> {
        let spent = |ghost: &Ghost| ghost.so_far.map_or(0.0, |so_far| so_far.cost);
        let mut turning_left = TAU / self.curvature;
        for direction in [first, -first].into_iter().cycle().take(MOST_LEGS) {
            let length = turning_left.min(budget - spent(&ghost));
            let leg = Leg { direction, steer: turn * direction, length };
            let driven = self.drive(&mut ghost, leg, |ghost| self.can_drive_on(*ghost));
            if self.can_drive_on(ghost) {
                return ghost.so_far.filter(|manoeuvre| manoeuvre.cost < budget);
            } else if driven == 0.0 {
                break;
            }
            turning_left -= driven;
        }
        None
    }

    /// Drives a leg until its end, something in the way or `is_done`, and returns how far that was.
    fn drive(&self, ghost: &mut Ghost, leg: Leg, is_done: impl Fn(&Ghost) -> bool) -> f64 {
        let step = STEP * self.space.body.length;
        let (mut length, mut sweep) = (0.0, self.space.footprint(&ghost.pose));
        while length < leg.length
            && !is_done(ghost)
            && self.advance(ghost, leg.direction * step, leg.steer)
        {
            length += step;
            sweep = sweep.union(self.space.footprint(&ghost.pose));
        }
        if length > 0.0 {
            let first = Manoeuvre { first: Leg { length, ..leg }, sweep, cost: 0.0 };
            // Ending in reverse takes one more stop.
            let stops = if leg.direction < 0.0 { 1.5 } else { 1.0 };
            let cost = length + stops * LEG_COST * self.space.body.length;
            ghost.so_far.get_or_insert(first).cost += cost;
        }
        length
    }

    /// Whether the ghost is about straight, and meets nothing as it steers along the track.
    fn can_drive_on(&self, mut ghost: Ghost) -> bool {
        let tangent = self.space.tangent(&ghost.pose);
        if ghost.pose.forward.dot(tangent) < 0.0
            || ghost.pose.forward.perp_dot(tangent).abs() > ALIGNED
        {
            return false;
        }
        let step = 4.0 * STEP * self.space.body.length;
        (0..(self.run_out / step).ceil() as usize).all(|_| {
            let aim = Pose { distance: ghost.pose.distance + 2.0 * step, ..ghost.pose };
            let angle = angle_between(ghost.pose.forward, self.space.tangent(&aim));
            let steer = angle / (2.0 * step * self.curvature);
            self.advance(&mut ghost, step, steer.clamp(-0.8, 0.8))
        })
    }

    /// Takes one step, unless something is in the way.
    fn advance(&self, ghost: &mut Ghost, distance: f64, steer: f64) -> bool {
        let pose = self.moved(ghost.pose, distance, steer);
        let clearance = self.space.clearance(&pose);
        let fits = clearance >= ghost.least_clearance;
        if fits {
            ghost.pose = pose;
            ghost.least_clearance = ghost.least_clearance.max(self.tolerance(clearance));
        }
        fits
    }

    /// At walking pace the tyres do not slip, so the rear axle moves the way that the car points.
    fn moved(&self, pose: Pose, distance: f64, steer: f64) -> Pose {
        let half_turn = Vec2::new(1.0, 0.5 * distance * steer * self.curvature).normalize();
        let midway = half_turn.rotate(pose.forward);
        let forward = half_turn.rotate(midway);
        let position =
            pose.position + midway * distance + (forward - pose.forward) * (0.5 * self.wheelbase);
        let (distance, offset) = self.space.ribbon.project(position, pose.distance);
        Pose { position, forward, distance, offset }
    }
}
