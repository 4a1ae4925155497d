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
    track: &'a Track,
    largest_radius: f64,
}

impl<'a> Barriers<'a> {
    pub(super) fn new(track: &'a Track) -> Self {
        let radii = track.obstacles().iter().map(|obstacle| obstacle.radius);
        Self { track, largest_radius: radii.fold(0.0, f64::max) }
    }

    /// Keeps `body` out of them, and reports each touch with its point and closing speed.
    pub(super) fn collide(
        &self,
        body: &mut Solid,
        road: &Road,
        dt: f64,
        mut report: impl FnMut(Touched, Vec2, f64),
    ) {
        let mut hit = |body: &mut Solid, touched, overlap: Overlap| {
            report(touched, overlap.point, body.collide(&mut Solid::default(), overlap));
        };
        for obstacle in self.obstacles_near(road.place, 2.0 * body.half.x) {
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

    fn obstacles_near(&self, place: Place, length: f64) -> impl Iterator<Item = &'a Obstacle> {
        let (track, range) = (self.track, OBSTACLE_RANGE * (length + self.largest_radius));
        track.obstacles().iter().filter(move |obstacle| {
            obstacle.place.ribbon != place.ribbon
                || track.ribbon(place.ribbon).gap(place.distance, obstacle.place.distance).abs()
                    < range
        })
    }

    /// The deepest overlap, acting at the middle of all that is behind the same wall.
    fn wall_overlap(&self, body: &Solid, road: &Road, dt: f64) -> Option<Overlap> {
        if road.wall_room > body.half.x + body.half.y {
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
