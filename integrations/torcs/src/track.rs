//! The game's track as a `Track`.

use sparring::Axes;
use sparring::drive::{Surface, Track, TrackDef, TrackPoint};

use crate::game::{self, Segment, Side};
use crate::robot::Outcome;

pub const AXES: Axes = Axes::Z_UP_RIGHT_HANDED;

/// The most metres between two points.
const SPACING: f64 = 2.0;
/// The most of a kerb that counts as road. With more, the game would call a lap cut.
const KERB: f64 = 1.2;
/// A verge counts as road if it has this share of the road's friction, and is neither soft nor rough.
const KERB_FRICTION: f64 = 0.8;
const KERB_DRAG: f64 = 0.01;
const KERB_ROUGHNESS: f64 = 0.011;
/// The gap to leave between the road and a wall, in metres: a touch voids the lap.
const WALL_GAP: f64 = 0.5;
/// How many metres the edges may move out for each metre along.
const TAPER: f64 = 0.08;

pub fn bake(track: game::Track) -> Outcome<Track> {
    let length: f64 = track.segments().map(|segment| segment.length()).sum();
    if (length - track.length()).abs() > 1.0 {
        return Err("this build of TORCS lays out its records differently from 1.3.7".into());
    }
    let mut def = TrackDef::new(&track.name(), &[], 0.0);
    let (mut distance, mut verges) = (0.0, [Vec::new(), Vec::new()]);
    for segment in track.segments() {
        let (friction, end) = (segment.surface().friction(), distance + segment.length());
        match def.surfaces.last_mut() {
            Some(last) if last.grip == friction => last.to = end,
            _ => def.surfaces.push(Surface::new(distance, end, friction)),
        }
        distance = end;
        let count = (segment.length() / SPACING).ceil();
        for share in (0..count as u32).map(|step| f64::from(step) / count) {
            def.points.push(point(segment, share));
            verges[0].push(Verge::new(segment, Side::Left, share));
            verges[1].push(Verge::new(segment, Side::Right, share));
        }
    }
    let [left, right] = verges.each_ref().map(|verges| tapered(verges));
    for (index, point) in def.points.iter_mut().enumerate() {
        point.width_left += left[index];
        point.width_right += right[index];
    }
    let mut run_offs: Vec<f64> = verges.iter().flatten().map(|it| it.wall - it.road).collect();
    run_offs.sort_by(f64::total_cmp);
    (def.run_off, def.closed) = (run_offs.get(run_offs.len() / 4).copied(), Some(true));
    Ok(Track::new(&def, AXES)?)
}

/// The middle of the road, a share of the way through a segment.
fn point(segment: Segment, share: f64) -> TrackPoint {
    let [left, right] = [Side::Left, Side::Right].map(|side| on_edge(segment, side, share));
    let width = (left[0] - right[0]).hypot(left[1] - right[1]);
    let mut point = TrackPoint::new(between(left, right, 0.5), width);
    point.bank = ((right[2] - left[2]) / width).atan();
    point
}

fn on_edge(segment: Segment, side: Side, share: f64) -> [f64; 3] {
    let [start, end] = segment.edge(side);
    let straight = between(start, end, share);
    let Some(inside) = segment.inside() else { return straight };
    let turn = share * if inside == Side::Left { segment.arc() } else { -segment.arc() };
    let ([x, y, _], (sin, cos)) = (segment.centre(), turn.sin_cos());
    let (east, north) = (start[0] - x, start[1] - y);
    [x + east * cos - north * sin, y + east * sin + north * cos, straight[2]]
}

fn between(from: [f64; 3], to: [f64; 3], share: f64) -> [f64; 3] {
    [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// How far beyond an edge a car can race, and how far the wall is.
struct Verge {
    road: f64,
    wall: f64,
}

impl Verge {
    fn new(segment: Segment, side: Side, share: f64) -> Self {
        let width = |it: Segment| it.start_width() + (it.end_width() - it.start_width()) * share;
        let is_road = |verge: &Segment| {
            let surface = verge.surface();
            surface.friction() >= KERB_FRICTION * segment.surface().friction()
                && surface.rolling_drag() <= KERB_DRAG
                && surface.roughness() <= KERB_ROUGHNESS
        };
        let open = || segment.verges(side).take_while(|verge| !verge.is_solid());
        let wall: f64 = open().map(width).sum();
        let kerb: f64 = open().take_while(is_road).map(width).sum();
        Self { road: kerb.min(KERB).min(wall - WALL_GAP), wall }
    }
}

/// The widening of the road, eased in and out so that a whole car fits on a kerb.
fn tapered(verges: &[Verge]) -> Vec<f64> {
    let count = verges.len();
    let reach = ((KERB + WALL_GAP) / (TAPER * SPACING)) as usize + 1;
    let widening = |index: usize| {
        let allowed = |step: usize| {
            let verge = &verges[(index + count * reach + step - reach) % count];
            verge.road + TAPER * SPACING * step.abs_diff(reach).saturating_sub(1) as f64
        };
        (0..=2 * reach).map(allowed).fold(f64::MAX, f64::min)
    };
    (0..count).map(widening).collect()
}
