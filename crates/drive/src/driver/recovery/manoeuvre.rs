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

/// How finely a manoeuvre is cut.
#[derive(Clone, Copy)]
struct Care {
    /// The length of an imagined step, in car lengths.
    step: f64,
    /// The gap to keep from everything, in car widths.
    margin: f64,
    /// How much nearer a car may get to what it is already too near, in car widths. Without it,
    /// the swing of its tail would pin it beside a wall.
    slack: f64,
    /// The most legs of a shuffle.
    legs: usize,
}

const ROOMY: Care = Care { step: 0.06, margin: 0.2, slack: 0.015, legs: 8 };
/// For when there is no other way.
const TIGHT: Care = Care { step: 0.02, margin: 0.04, slack: 0.07, legs: 24 };

/// The lengths of the opening legs, in car lengths.
const OPENING_LENGTHS: [f64; 3] = [0.3, 0.8, 1.8];
/// The steering of the opening legs. A little lock is what leaves a wall without touching it.
const OPENING_STEERS: [f64; 5] = [0.0, 1.0, -1.0, 0.25, -0.25];
/// The length of a leg that only gets the car off a wall, in car lengths.
const SCRAPE: f64 = 0.5;
/// The length of a step on the run that follows a manoeuvre, in car lengths.
const RUN_STEP: f64 = 0.25;
/// Stopping to change gear costs as much as driving this many car lengths.
const LEG_COST: f64 = 1.0;
/// The cosine of the largest angle to the track from which a car can drive on.
pub(super) const ALIGNED: f64 = 0.94;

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
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    space: &'a Space<'a>,
    wheelbase: f64,
    /// Of the rear axle's path on full lock.
    curvature: f64,
    /// How far the way ahead must be free at the end.
    run_out: f64,
    care: Care,
}

impl<'a> Search<'a> {
    pub(super) fn new(space: &'a Space<'a>, car: &CarProfile, run_out: f64) -> Self {
        let (wheelbase, curvature) = (car.handling.wheelbase, 1.0 / car.envelope.turning_radius);
        Self { space, wheelbase, curvature, run_out, care: ROOMY }
    }

    /// Whether a car at `pose` points along the track and can roll.
    pub(super) fn is_free(&self, pose: Pose) -> bool {
        self.is_aligned(&pose) && self.can_roll(pose)
    }

    /// Whether a car at `pose` meets nothing as it steers along the track.
    pub(super) fn can_roll(&self, pose: Pose) -> bool {
        let search = Self { care: Care { margin: TIGHT.margin, ..ROOMY }, ..*self };
        search.has_run_out(search.ghost(pose))
    }

    /// Whether a car at `pose` can drive the next `distance` of a leg without touching anything.
    pub(super) fn is_open(&self, pose: Pose, leg: Leg, distance: f64) -> bool {
        let end = self.moved(pose, leg.direction * distance, leg.steer);
        let least = self.space.clearance(&pose) - TIGHT.slack * self.space.body.width;
        self.space.clearance(&end) >= least.min(0.0)
    }

    /// The cheapest manoeuvre after which the car [is free](Self::is_free), or else one leg that
    /// gives it more room.
    pub(super) fn best(&self, pose: Pose) -> Option<Manoeuvre> {
        let tight = || Self { care: TIGHT, ..*self }.cheapest(pose);
        self.cheapest(pose).or_else(tight).or_else(|| self.scrape_free(pose))
    }

    /// The short leg that ends furthest from everything, though the car may rub along on the way.
    fn scrape_free(&self, pose: Pose) -> Option<Manoeuvre> {
        let (space, length) = (self.space, SCRAPE * self.space.body.length);
        let legs = [1.0, -1.0]
            .map(|direction| OPENING_STEERS.map(|steer| Leg { direction, steer, length }));
        let end = |leg: &Leg| self.moved(pose, leg.direction * length, leg.steer);
        let room = |leg: &Leg| space.clearance(&end(leg));
        let first = *legs.as_flattened().iter().max_by(|a, b| room(a).total_cmp(&room(b)))?;
        let sweep = space.footprint(&pose).union(space.footprint(&end(&first)));
        let enough = space.clearance(&pose).max(0.0) + TIGHT.slack * space.body.width;
        (room(&first) > enough).then_some(Manoeuvre { first, sweep, cost: length })
    }

    fn cheapest(&self, pose: Pose) -> Option<Manoeuvre> {
        let start = self.ghost(pose);
        let mut best = self.best_shuffle(start, None);
        for direction in [1.0, -1.0] {
            for steer in OPENING_STEERS {
                for lengths in OPENING_LENGTHS {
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
        let width = self.space.body.width;
        (clearance - self.care.slack * width).min(self.care.margin * width)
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
        for direction in [first, -first].into_iter().cycle().take(self.care.legs) {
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
        let step = self.care.step * self.space.body.length;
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

    fn can_drive_on(&self, ghost: Ghost) -> bool {
        self.is_aligned(&ghost.pose) && self.has_run_out(ghost)
    }

    fn is_aligned(&self, pose: &Pose) -> bool {
        pose.forward.dot(self.space.tangent(pose)) > ALIGNED
    }

    fn has_run_out(&self, mut ghost: Ghost) -> bool {
        let step = RUN_STEP * self.space.body.length;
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
