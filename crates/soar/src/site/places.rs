//! Lays out the waiting places behind a launch.

use sparring_core::math::{Vec2, direction, tan};
use sparring_core::terrain::HeightField;

use super::Obstacle;
use crate::Pose;
use crate::settings::LaunchSettings;

const GRID: f64 = 3.0;
/// The run starts this far behind the launch.
const RUN_UP: f64 = 2.0;
/// A wing needs this much room from the edge of a rock or a tree.
const WING_ROOM: f64 = 6.0;
/// How far behind and aside places are sought, in steps of the grid: first close by, and then,
/// for a long queue, further out.
const AREAS: [(i32, i32); 2] = [(23, 13), (50, 30)];

/// The start of the run, and then the waiting places from the best to the worst.
pub(super) fn lay_out(
    terrain: &HeightField,
    launch: Pose,
    obstacles: &[Obstacle],
    settings: &LaunchSettings,
) -> Vec<Vec2> {
    let (origin, ahead) = (launch.position.truncate(), direction(launch.heading));
    let is_near = |it: &&Obstacle| it.at.distance(origin) < 250.0 + it.radius;
    let obstacles: Vec<_> = obstacles.iter().filter(is_near).collect();
    let is_clear =
        |at: Vec2| obstacles.iter().all(|it| it.at.distance(at) >= it.radius + WING_ROOM);
    let slopes = [settings.place_slope, settings.place_slope + 6.0, 90.0];
    let mut places = vec![origin - ahead * RUN_UP];
    for (behind, aside) in AREAS {
        let steps = (3..=behind).flat_map(|back| (-aside..=aside).map(move |left| (back, left)));
        let mut steps: Vec<_> = steps
            .filter(|&(_, left)| f64::from(left.abs()) * GRID >= settings.place_clearance)
            .collect();
        steps.sort_by_key(|&(back, left)| back * back + left * left);
        for steepest in slopes.map(|degrees| tan(degrees.min(89.0).to_radians())) {
            for &(back, left) in &steps {
                let at = origin + (ahead.perp() * f64::from(left) - ahead * f64::from(back)) * GRID;
                let is_apart = |other: &Vec2| other.distance(at) >= settings.place_spacing - 1e-6;
                if slope(terrain, at) <= steepest
                    && places[1..].iter().all(is_apart)
                    && is_clear(at)
                {
                    places.push(at);
                }
            }
        }
    }
    places
}

/// The gradient over one step of the grid.
fn slope(terrain: &HeightField, at: Vec2) -> f64 {
    let height = |at| terrain.height_or_edge(at);
    let rise = |axis: Vec2| height(at + axis * (GRID / 2.0)) - height(at - axis * (GRID / 2.0));
    Vec2::new(rise(Vec2::X), rise(Vec2::Y)).length() / GRID
}
