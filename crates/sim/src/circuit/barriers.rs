//! A car against what stands still: walls and obstacles.

use sparring_core::math::Vec2;
use sparring_drive::track::{Obstacle, Place, Section, Side, Track};

use super::Touched;
use super::overlap;
use super::road::Road;
use super::solid::{Overlap, Solid};

/// The corners of a box and the middles of its sides, which meet a wall that curves away.
const OUTLINE: [[f64; 2]; 6] =
    [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0], [0.0, 1.0], [0.0, -1.0]];

/// A car that was put behind a wall is drawn back in at this many of its lengths a second.
const DRAW_IN: f64 = 2.0;

/// Obstacles count within this many car lengths along the track. The inside of a tight corner is
/// much shorter than its spine, so it is generous.
const OBSTACLE_RANGE: f64 = 4.0;

/// The walls and obstacles of a track.
pub(super) struct Barriers<'a> {
    pub(super) track: &'a Track,
    /// Of the obstacles.
    pub(super) largest_radius: f64,
}

pub(super) fn largest_radius(track: &Track) -> f64 {
    track.obstacles().iter().map(|obstacle| obstacle.radius).fold(0.0, f64::max)
}

impl<'a> Barriers<'a> {
    /// Keeps `body` out of them, and reports each touch with its point and closing speed.
    pub(super) fn collide(
        &self,
        body: &mut Solid,
        road: &Road,
        dt: f64,
        mut report: impl FnMut(Touched, Vec2, f64),
    ) {
        if self.track.obstacles().is_empty() && !is_near_wall(body, road) {
            return;
        }
        let mut hit = |body: &mut Solid, touched, overlap: Overlap| {
            report(touched, overlap.point, body.collide(&mut Solid::default(), overlap));
        };
        for obstacle in self.obstacles_near(road, 2.0 * body.half.x) {
            if let Some(overlap) = overlap::with_disc(body, obstacle.position, obstacle.radius, dt)
            {
                hit(body, Touched::Obstacle, overlap);
            }
        }
        // A second look finds the other wall of a corner, or of a narrow road.
        for _ in 0..2 {
            let Some(overlap) = self.wall_overlap(body, road, dt) else { return };
            hit(body, Touched::Wall, overlap);
        }
    }

    /// Those on the car's own ribbon are found by bisection, and those on others by their rank.
    fn obstacles_near(&self, road: &Road, length: f64) -> impl Iterator<Item = &'a Obstacle> {
        let (track, all) = (self.track, self.track.obstacles());
        let (Place { ribbon: id, distance, .. }, rank) = (road.place, road.main_distance);
        let (ribbon, range) = (track.ribbon(id), OBSTACLE_RANGE * (length + self.largest_radius));
        let (before, rest) =
            all.split_at(all.partition_point(|it| it.place.ribbon.index() < id.index()));
        let (own, after) = rest.split_at(rest.partition_point(|it| it.place.ribbon == id));

        let from = ribbon.wrap(distance - range);
        let (past_line, ahead) = own.split_at(own.partition_point(|it| it.place.distance < from));
        let in_range = move |it: &&Obstacle| ribbon.wrap(it.place.distance - from) < 2.0 * range;
        let at_fork = move |it: &&Obstacle| {
            track.main().gap(rank, track.main_distance(it.place)).abs() < range
        };
        let own = ahead.iter().chain(if ribbon.is_closed() { past_line } else { &[] });
        own.take_while(in_range).chain(before.iter().chain(after).filter(at_fork))
    }

    /// The deepest overlap, acting at the middle of all that is behind the same wall.
    fn wall_overlap(&self, body: &Solid, road: &Road, dt: f64) -> Option<Overlap> {
        if !is_near_wall(body, road) {
            return None;
        }
        let overlaps = OUTLINE.map(|corner| {
            self.behind_wall(road, body.position + body.to_world(body.half * Vec2::from(corner)))
        });
        let overlaps = overlaps.iter().flatten();
        let deepest = overlaps.clone().max_by(|a, b| a.depth.total_cmp(&b.depth))?;
        let (moment, total) = overlaps
            .filter(|overlap| overlap.normal.dot(deepest.normal) > 0.0)
            .map(|overlap| ((overlap.point - body.position) * overlap.depth, overlap.depth))
            .fold((Vec2::ZERO, 0.0), |sum, part| (sum.0 + part.0, sum.1 + part.1));
        let fastest = body.velocity.length() + (body.yaw_rate.abs() + 2.0 * DRAW_IN) * body.half.x;
        let depth = deepest.depth.min(fastest * dt);
        Some(Overlap { point: body.position + moment / total, normal: deepest.normal, depth })
    }

    fn behind_wall(&self, road: &Road, point: Vec2) -> Option<Overlap> {
        let place = self.track.follow(road.place, point.extend(road.height));
        let ribbon = self.track.ribbon(place.ribbon);
        let Section { from, to, fraction } = ribbon.section(place.distance);
        let (a, b) = (&ribbon.samples()[from], &ribbon.samples()[to]);
        let walls = a.walls.lerp(b.walls, fraction);
        if walls.contains(place.offset) || !(0.0..=ribbon.length()).contains(&place.distance) {
            return None;
        }
        let side = if place.offset > walls.left { Side::Left } else { Side::Right };
        let wall = b.point(b.walls.end(side)) - a.point(a.walls.end(side));
        // Inside a hairpin the wall shrinks to a point, and has no direction of its own.
        let along =
            if wall.dot(a.tangent) > 0.0 { wall.normalize_or(a.tangent) } else { a.tangent };
        let depth = (place.offset - walls.end(side)).abs() * along.dot(a.tangent);
        Some(Overlap { point, normal: along.perp() * -side.sign(), depth })
    }
}

fn is_near_wall(body: &Solid, road: &Road) -> bool {
    road.wall_room <= body.half.element_sum()
}
