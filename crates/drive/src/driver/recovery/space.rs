//! The room that a car has to manoeuvre in, between walls, obstacles and slow cars.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, square};

use super::Surroundings;
use crate::car::Body;
use crate::driver::motion::Motion;
use crate::field::Sighting;
use crate::track::{Ribbon, Side, Span, Track};

/// How far round itself a driver looks for things in the way, in car lengths.
const RANGE: f64 = 8.0;

/// A car that is slower than this many of its lengths a second is in the way, not passing by.
const STANDING_SPEED: f64 = 0.7;

/// How many of the nearest things are kept in mind.
const MOST_BLOCKS: usize = 12;

/// Where a car stands, or might.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    pub(super) position: Vec2,
    pub(super) forward: Vec2,
    /// Along the ribbon.
    pub(super) distance: f64,
    /// To the left of the ribbon's spine.
    pub(super) offset: f64,
}

impl From<&Motion> for Pose {
    fn from(motion: &Motion) -> Self {
        let Motion { position, forward, place, .. } = *motion;
        Self { position, forward, distance: place.distance, offset: place.offset }
    }
}

/// A rectangle that is in the way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Block {
    centre: Vec2,
    axis: Vec2,
    /// Half its size, along and across its axis.
    half: Vec2,
}

impl Block {
    fn of_car(pose: &Pose, body: Body) -> Self {
        let half = 0.5 * Vec2::new(body.length, body.width);
        Self { centre: pose.position, axis: pose.forward, half }
    }

    /// Something unseen that touches the nose (`direction` 1) or the tail (-1).
    pub(super) fn felt(pose: &Pose, body: Body, direction: f64) -> Self {
        let half = Vec2::new(0.25, 0.5) * body.width;
        let centre = pose.position + pose.forward * direction * (0.5 * body.length + half.x);
        Self { centre, axis: pose.forward, half }
    }

    /// A sighting does not tell to which side the car is turned, so this covers both.
    fn sighted(car: &Sighting, main: &Ribbon) -> Self {
        let cut = main.at(car.distance);
        let (cos, sin) = (car.alignment.abs(), (1.0 - square(car.alignment)).max(0.0).sqrt());
        let size = Vec2::new(cos, sin) * car.length + Vec2::new(sin, cos) * car.width;
        Self { centre: cut.point(car.offset), axis: cut.tangent, half: 0.5 * size }
    }

    /// How far it reaches from its centre in a unit direction.
    fn reach(&self, direction: Vec2) -> f64 {
        self.half.dot(Vec2::new(self.axis.dot(direction), self.axis.perp_dot(direction)).abs())
    }

    /// The widest gap along any of the four sides: negative if the rectangles overlap.
    fn separation(&self, other: &Self) -> f64 {
        let between = other.centre - self.centre;
        [self.axis, self.axis.perp(), other.axis, other.axis.perp()]
            .map(|axis| between.dot(axis).abs() - self.reach(axis) - other.reach(axis))
            .into_iter()
            .fold(f64::MIN, f64::max)
    }
}

/// What stands round a car at one moment.
pub(super) struct Space<'a> {
    pub(super) ribbon: &'a Ribbon,
    pub(super) body: Body,
    centre: Vec2,
    blocks: [Option<Block>; MOST_BLOCKS],
}

impl<'a> Space<'a> {
    /// The walls and obstacles round a car.
    pub(super) fn new(motion: &Motion, track: &'a Track, body: Body) -> Self {
        let Motion { position, place, .. } = *motion;
        let ribbon = track.ribbon(place.ribbon);
        let mut space = Self { ribbon, body, centre: position, blocks: [None; MOST_BLOCKS] };
        for obstacle in track.obstacles().iter().filter(|it| it.place.ribbon == place.ribbon) {
            let gap = ribbon.gap(place.distance, obstacle.place.distance).abs() - obstacle.radius;
            if gap < RANGE * body.length {
                // With a side towards the car, a square is as near to it as the round obstacle.
                let axis = (obstacle.position - position).normalize_or(Vec2::X);
                let half = Vec2::splat(obstacle.radius);
                space.add(Block { centre: obstacle.position, axis, half });
            }
        }
        space
    }

    /// Adds the cars that stand or crawl nearby.
    pub(super) fn add_cars(&mut self, surroundings: &Surroundings, main: &Ribbon) {
        for (_, car) in surroundings.within(RANGE * self.body.length, main) {
            if car.speed.abs() < STANDING_SPEED * car.length {
                self.add(Block::sighted(car, main));
            }
        }
    }

    /// Keeps a block in mind, in place of a farther one if need be.
    pub(super) fn add(&mut self, block: Block) {
        let centre = self.centre;
        let remoteness = |slot: &Option<Block>| {
            slot.map_or(f64::MAX, |block| block.centre.distance_squared(centre))
        };
        let farthest =
            self.blocks.iter_mut().max_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        if let Some(slot) = farthest.filter(|slot| remoteness(slot) > remoteness(&Some(block))) {
            *slot = Some(block);
        }
    }

    /// The gap between a car at `pose` and the nearest thing, or its width if that is less.
    pub(super) fn clearance(&self, pose: &Pose) -> f64 {
        let car = Block::of_car(pose, self.body);
        let blocks = self.blocks.iter().flatten().map(|block| car.separation(block));
        blocks.fold(self.wall_clearance(pose, &car), f64::min)
    }

    fn wall_clearance(&self, pose: &Pose, car: &Block) -> f64 {
        let gap = |distance: f64, offset: f64| {
            let walls = self.ribbon.samples()[self.ribbon.section(distance).from].walls;
            (walls.left - offset).min(offset - walls.right)
        };
        if gap(pose.distance, pose.offset) > self.body.length + self.body.width {
            return self.body.width;
        }
        let (along, across) = (car.axis * car.half.x, car.axis.perp() * car.half.y);
        [along + across, along - across, across - along, -along - across]
            .map(|corner| self.ribbon.project(car.centre + corner, pose.distance))
            .into_iter()
            .fold(self.apex_clearance(pose, car), |least, (distance, offset)| {
                least.min(gap(distance, offset))
            })
    }

    /// The wall inside a sharp corner comes to a point, which fits between the car's corners.
    fn apex_clearance(&self, pose: &Pose, car: &Block) -> f64 {
        let reach = (2.0 * self.body.length / self.ribbon.spacing()) as i32 + 1;
        let gap = |step: i32| {
            let distance = pose.distance + f64::from(step) * self.ribbon.spacing();
            let cut = &self.ribbon.samples()[self.ribbon.section(distance).from];
            let to_wall = cut.point(cut.walls.end(Side::of(cut.curvature))) - car.centre;
            let seen = Vec2::new(car.axis.dot(to_wall), car.axis.perp_dot(to_wall));
            let beyond = seen.abs() - car.half;
            beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
        };
        (-reach..=reach).map(gap).fold(self.body.width, f64::min)
    }

    /// The offsets that a car at `pose` covers.
    pub(super) fn footprint(&self, pose: &Pose) -> Span {
        let across = self.tangent(pose).perp();
        Span::around(pose.offset, Block::of_car(pose, self.body).reach(across))
    }

    /// The way that the race runs at `pose`.
    pub(super) fn tangent(&self, pose: &Pose) -> Vec2 {
        self.ribbon.samples()[self.ribbon.section(pose.distance).from].tangent
    }
}
