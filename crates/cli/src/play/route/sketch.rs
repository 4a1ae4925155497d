//! A route as the editor has it: a few handles, and a smooth curve through them.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3, angle_between, pow};
use sparring_drive::track::{BoostDef, Closure, Track, TrackDef, TrackError, TrackPoint};

/// The centripetal kind of Catmull-Rom spline, which makes no loops.
const ALPHA: f64 = 0.5;
/// A traced sketch has a handle wherever the road has turned this far, in radians.
const TURN_BETWEEN_HANDLES: f64 = 0.6;
/// Otherwise its handles are this many widths apart, and never less than the least.
const SPACING: (f64, f64) = (0.8, 12.0);
/// More would not fit in a message.
const MOST_HANDLES: usize = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sketch {
    pub(super) name: String,
    closed: bool,
    handles: Vec<Handle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Handle {
    x: f64,
    y: f64,
    z: f64,
    width: f64,
    checkpoint: bool,
    /// What the bots' speeds are multiplied by from here to the next handle.
    boost: f64,
}

impl Sketch {
    /// The sketch of a track's main road. Its gates are checkpoints only if they were chosen.
    pub(super) fn of(track: &Track, are_gates_chosen: bool) -> Self {
        let road = track.main();
        let index_at = |distance: f64| (distance / road.spacing()).round() as usize;
        let gates = track.gates().split_last().filter(|_| are_gates_chosen);
        let gates: Vec<_> = gates.iter().flat_map(|it| it.1).map(|&at| index_at(at)).collect();
        let ends = track.boosts().iter().flat_map(|it| [it.from, it.to].map(index_at));
        let fixed: Vec<_> = ends.chain(gates.iter().copied()).collect();
        let handle = |index: usize| {
            let (sample, distance) = (road.samples()[index], (index as f64 + 1.0) * road.spacing());
            let middle = sample.surface_point(0.5 * (sample.edges.left + sample.edges.right));
            let [x, y, z] = middle.to_array().map(centimetres);
            let width = centimetres(sample.edges.left - sample.edges.right);
            let boost = track.boosts().iter().rfind(|it| it.covers(distance));
            let boost = boost.map_or(1.0, |it| it.factor);
            Handle { x, y, z, width, checkpoint: gates.contains(&index), boost }
        };
        let tries = (0..8).map(|halvings| telling_samples(track, &fixed, f64::from(1 << halvings)));
        let indices = tries.into_iter().find(|it| it.len() <= MOST_HANDLES).unwrap_or_default();
        let handles = indices.into_iter().map(handle).collect();
        Self { name: track.name().to_owned(), closed: road.is_closed(), handles }
    }

    /// The track along it.
    pub(super) fn to_def(&self) -> Result<TrackDef, TrackError> {
        let knot = |it: &Handle| TrackPoint::new([it.x, it.y, it.z], it.width);
        let knots: Vec<_> = self.handles.iter().map(knot).collect();
        let mut def = TrackDef::from_catmull_rom(self.name.trim(), &knots, ALPHA, self.closed)?;
        let distances = distances_of(&knots, &def);
        for (handle, stretch) in self.handles.iter().zip(distances.windows(2)) {
            def.checkpoints.extend(handle.checkpoint.then_some(stretch[0]));
            if handle.boost != 1.0 {
                def.boosts.push(BoostDef::new(stretch[0], stretch[1], handle.boost));
            }
        }
        // A file with every digit of the curve could not be edited by hand.
        for point in &mut def.points {
            point.position = point.position.map(millimetres);
            [point.width_left, point.width_right] = [millimetres(point.width_left); 2];
        }
        Ok(def)
    }
}

/// How far along `def` each of its knots is, and then the end of a lap.
fn distances_of(knots: &[TrackPoint], def: &TrackDef) -> Vec<f64> {
    let flat = |point: &TrackPoint| Vec3::from(point.position).truncate();
    let lap_end = def.points.first().filter(|_| def.closure == Closure::Closed);
    let (mut distances, mut distance, mut before) = (Vec::new(), 0.0, None::<Vec2>);
    for point in def.points.iter().chain(lap_end) {
        distance += before.replace(flat(point)).map_or(0.0, |it| it.distance(flat(point)));
        if knots.get(distances.len()).or(lap_end).is_some_and(|it| it.position == point.position) {
            distances.push((100.0 * distance).floor() / 100.0);
        }
    }
    distances
}

/// The samples that give the road its shape, among them the `fixed` ones.
fn telling_samples(track: &Track, fixed: &[usize], coarseness: f64) -> Vec<usize> {
    let (road, samples) = (track.main(), track.main().samples());
    let in_samples = |widths: f64| (coarseness * widths * track.width() / road.spacing()) as usize;
    let (least, most) = (in_samples(SPACING.0), in_samples(SPACING.1));
    let (mut chosen, mut last, mut turn) = (vec![0], 0, 0.0);
    for index in 1..samples.len() {
        turn += angle_between(samples[index - 1].tangent, samples[index].tangent).abs();
        // A long chord bows out by its length times its turn, so it may turn less.
        let share = (index - last) as f64 / most.max(1) as f64;
        let is_due = turn > TURN_BETWEEN_HANDLES * coarseness * pow((1.0 - share).max(0.0), 3.0);
        let has_room = index - last >= least && samples.len() - index > least;
        let is_end = !road.is_closed() && index + 1 == samples.len();
        if (has_room && (is_due || share >= 1.0)) || is_end || fixed.contains(&index) {
            chosen.push(index);
            (last, turn) = (index, 0.0);
        }
    }
    chosen
}

pub(super) fn centimetres(metres: f64) -> f64 {
    (100.0 * metres).round() / 100.0
}

fn millimetres(metres: f64) -> f64 {
    (1000.0 * metres).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use sparring_drive::track::builtin;

    use super::*;

    fn baked(sketch: &Sketch) -> Track {
        Track::new(&sketch.to_def().unwrap()).unwrap()
    }

    #[test]
    fn the_sketch_of_a_track_keeps_to_its_road() {
        for name in builtin::NAMES {
            let track = Track::new(&builtin::named(name).unwrap()).unwrap();
            let again = baked(&Sketch::of(&track, false));
            let off =
                again.main().samples().iter().map(|sample| {
                    track.locate(sample.surface_point(0.0), sample.tangent).offset.abs()
                });
            let worst = off.fold(0.0, f64::max);
            assert!(worst < 0.25 * track.width(), "{name} is off by {worst} m");
            assert_eq!(again.main().is_closed(), track.main().is_closed());
        }
    }

    #[test]
    fn checkpoints_and_boosts_come_back_where_they_were_put() {
        let oval = Track::new(&builtin::named("oval").unwrap()).unwrap();
        let mut sketch = Sketch::of(&oval, false);
        let last = sketch.handles.len() - 1;
        (sketch.handles[3].checkpoint, sketch.handles[last].boost) = (true, 1.3);
        let again = Sketch::of(&baked(&sketch), true);
        let marks = |sketch: &Sketch| {
            let first = |is: fn(&&Handle) -> bool| *sketch.handles.iter().find(is).unwrap();
            [first(|it| it.checkpoint), first(|it| it.boost == 1.3)].map(|it| Vec2::new(it.x, it.y))
        };
        for (put, found) in marks(&sketch).into_iter().zip(marks(&again)) {
            assert!(put.distance(found) < 3.0, "{put} became {found}");
        }
    }
}
