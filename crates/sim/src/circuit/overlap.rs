//! Where a box overlaps another box, or a disc.
//!
//! A fast body is deep inside by the time that it is noticed, and the shortest way out may then be
//! sideways, through which it would slip past. So the way out is the one that was shortest a step
//! ago: the way that it came in.

use sparring_core::math::Vec2;

use super::solid::{Overlap, Solid};

/// Bodywork gives by this share of half a face, so sides that are nearly parallel meet all along.
const CRUMPLE: f64 = 0.02;

/// A face through which a body may have come in.
#[derive(Clone, Copy)]
struct Entry {
    normal: Vec2,
    depth: f64,
    depth_before: f64,
}

impl Entry {
    /// Along `axis`, for centres that are now `apart`, have `moved`, and touch at `reach`.
    fn along(axis: Vec2, reach: f64, apart: Vec2, moved: Vec2) -> Self {
        let before = axis.dot(apart - moved);
        let normal = if before < 0.0 { -axis } else { axis };
        Self { normal, depth: reach - normal.dot(apart), depth_before: reach - before.abs() }
    }
}

/// By separating axes: two boxes are apart if they are so along one of their four sides.
pub(super) fn of_boxes(a: &Solid, b: &Solid, dt: f64) -> Option<Overlap> {
    let (apart, moved) = (a.position - b.position, (a.velocity - b.velocity) * dt);
    let mut best: Option<(usize, Entry)> = None;
    let axes = [a.forward, a.forward.perp(), b.forward, b.forward.perp()];
    for (index, axis) in axes.into_iter().enumerate() {
        let reach = a.extent(axis) + b.extent(axis);
        if axis.dot(apart).abs() >= reach {
            return None;
        }
        let entry = Entry::along(axis, reach, apart, moved);
        if best.is_none_or(|(_, best)| entry.depth_before < best.depth_before) {
            best = Some((index, entry));
        }
    }
    let (index, Entry { normal, depth, .. }) = best?;
    let point = if index < 2 { dent(a, -normal, b) } else { dent(b, normal, a) };
    Some(Overlap { point, normal, depth })
}

/// The middle of the dent that `striker` makes in the face of `struck` that looks `outward`.
///
/// A corner alone would spin cars that meet squarely.
fn dent(struck: &Solid, outward: Vec2, striker: &Solid) -> Vec2 {
    let towards = striker.to_local(-outward);
    let corner = striker.half * towards.signum();
    let along_side = if towards.x.abs() > towards.y.abs() { Vec2::Y } else { Vec2::X };
    let [first, second] = [corner, corner - 2.0 * corner * along_side]
        .map(|corner| striker.position + striker.to_world(corner) - struck.position);

    // The striking side is at least half way to parallel with the face, so this never divides by 0.
    let (across, half_face) = (outward.perp(), struck.extent(outward.perp()));
    let (from, to) = (across.dot(first), across.dot(second));
    let [first, second] = [from, to]
        .map(|end| first.lerp(second, (end.min(half_face).max(-half_face) - from) / (to - from)));
    let face = struck.extent(outward) + CRUMPLE * half_face;
    let [deep, shallow] = [first, second].map(|end| (face - outward.dot(end)).max(f64::EPSILON));
    struck.position + first.lerp(second, shallow / (deep + shallow))
}

/// With a disc that stands still.
pub(super) fn with_disc(body: &Solid, centre: Vec2, radius: f64, dt: f64) -> Option<Overlap> {
    let local = body.to_local(centre - body.position);
    let nearest = local.clamp(-body.half, body.half);
    let distance = nearest.distance(local);
    if distance >= radius {
        return None;
    }
    if distance > 0.0 {
        let point = body.position + body.to_world(nearest);
        return Some(Overlap {
            point,
            normal: (point - centre) / distance,
            depth: radius - distance,
        });
    }
    let [end, side] = [body.forward, body.forward.perp()].map(|axis| {
        Entry::along(axis, body.extent(axis) + radius, body.position - centre, body.velocity * dt)
    });
    let Entry { normal, depth, .. } = if end.depth_before < side.depth_before { end } else { side };
    Some(Overlap { point: centre, normal, depth })
}
