//! Finds a place from nothing but a position and a heading.

use sparring_core::math::{Vec2, Vec3};

use super::{Place, Ribbon, RibbonId};

/// The place of `point` on whichever leg of the ribbons it most likely belongs to.
pub(super) fn among<'a>(
    ribbons: impl Iterator<Item = (RibbonId, &'a Ribbon)>,
    point: Vec3,
    forward: Vec2,
    width: f64,
) -> Place {
    let forward = forward.normalize_or_zero();
    let (mut best, mut least) = (Place::default(), (true, f64::INFINITY));
    for (id, ribbon) in ribbons {
        for near in closest_approaches(ribbon, point.truncate()) {
            let (distance, offset) = ribbon.project(point.truncate(), near);
            let place = Place { ribbon: id, distance, offset };
            let doubt = doubt(ribbon, place, point.z, forward, width);
            if doubt < least {
                (best, least) = (place, doubt);
            }
        }
    }
    best
}

/// The distances at which the ribbon stops nearing `point`: one for each leg that passes it.
fn closest_approaches(ribbon: &Ribbon, point: Vec2) -> impl Iterator<Item = f64> {
    let away = move |index: usize| ribbon.samples()[index].position.distance_squared(point);
    let is_closest =
        move |&i: &usize| away(i) <= away(ribbon.previous(i)) && away(i) <= away(ribbon.next(i));
    (0..ribbon.samples().len()).filter(is_closest).map(|index| index as f64 * ribbon.spacing())
}

/// Whether a place is outside the walls, and then how unlikely it is, in metres.
///
/// Walls keep legs apart except at crossings and forks. Only there do height and heading count,
/// so a car that has spun is not put on the leg beside its own.
fn doubt(ribbon: &Ribbon, place: Place, height: f64, forward: Vec2, width: f64) -> (bool, f64) {
    let sample = ribbon.at(place.distance);
    let off_road = ribbon.excess(place.distance, place.offset).max(0.0);
    if !sample.walls.contains(place.offset) || ribbon.overshoot(place.distance) > 0.0 {
        return (true, off_road);
    }
    // Capped, so that heading decides for a host that gives no heights.
    let half_width = 0.5 * width;
    let above = (height - sample.surface_point(place.offset).z).abs().min(half_width);
    let askew = 1.0 - forward.dot(sample.tangent);
    let on_branch = f64::from(place.ribbon != RibbonId::MAIN);
    (false, off_road + 4.0 * above + half_width * (askew + 0.05 * on_branch))
}
