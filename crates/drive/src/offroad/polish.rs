//! Makes a baked line faster by trial: it bends a piece a little, and keeps that if it saves time.
//!
//! Smoothing knows the terrain only as room. Here every trial is timed over the ground itself, so
//! the line learns to straighten over a crest and to turn in a hollow.

use sparring_core::math::square;

use super::Ability;
use super::route::reshape;
use super::speeds::Pacer;
use super::survey::Survey;
use crate::path::Path;

/// How many samples a bend reaches to each side of its middle.
const REACHES: [usize; 4] = [36, 22, 13, 8];
/// The size of the widest bend in the first sweep, in sample spacings, and its ratio in the next.
const FIRST_SIZE: f64 = 0.8;
const SHRINKING: f64 = 0.906;
const SWEEPS: usize = 28;
/// A trial is timed from this many samples before its bend to this many after it.
const AROUND: [usize; 2] = [28, 40];
/// Seconds charged where the turn changes by all of the grip from one sample to the next.
const JERK_COST: f64 = 0.03;

/// Polishes `line`, and gives it the speeds of a flying lap, or of a stage from rest.
pub(super) fn polish(line: &mut Path, survey: &Survey, ability: &Ability) {
    let mut trials = Trials {
        survey,
        ability,
        pacer: Pacer::default(),
        piece: Path::default(),
        kept: Vec::new(),
    };
    let (samples, mut size) = (line.points.len(), FIRST_SIZE * survey.spacing);
    let fits = |reach: &usize| 2 * reach + AROUND[0] + AROUND[1] < samples;
    for sweep in 0..SWEEPS {
        trials.pace(line);
        for reach in REACHES.into_iter().filter(fits) {
            let size = size * square(reach as f64 / REACHES[0] as f64).max(0.12);
            // The last points of a stage stay in line with its run-out.
            let end = if survey.is_closed { samples } else { samples - 2 * reach - 2 };
            for first in (sweep * 5 % (reach / 2)..end).step_by(reach / 2) {
                trials.bend_while_it_pays(line, first, reach, size);
            }
        }
        size *= SHRINKING;
    }
    trials.pace(line);
}

struct Trials<'a> {
    survey: &'a Survey,
    ability: &'a Ability,
    pacer: Pacer,
    piece: Path,
    /// The offsets before a bend.
    kept: Vec<f64>,
}

impl Trials<'_> {
    /// On a circuit, the middle one of three laps is a flying lap.
    fn pace(&mut self, line: &mut Path) {
        let (samples, laps) = (line.points.len(), if self.survey.is_closed { 3 } else { 1 });
        self.time(line, 0, laps * samples, [0.0, self.ability.car.top_speed]);
        line.points.copy_from_slice(&self.piece.points[laps / 2 * samples..][..samples]);
    }

    fn bend_while_it_pays(&mut self, line: &mut Path, first: usize, reach: usize, size: f64) {
        let (survey, count) = (self.survey, 2 * reach + 1);
        let from = survey.behind(first, AROUND[0]).map_or(0, |from| survey.sample_of(from));
        let most = if survey.is_closed { usize::MAX } else { line.points.len() - from };
        let timed = (count + AROUND[0] + AROUND[1]).min(most);
        let speeds = [from, from + timed - 1].map(|at| line.points[survey.sample_of(at)].speed);
        let speeds = [speeds[0], 1.05 * speeds[1]];
        let mut best = self.time(line, from, timed, speeds);
        for size in [size, -size] {
            let before = best;
            while self.bend(line, first, reach, size) {
                let time = self.time(line, from, timed, speeds);
                if time >= best - 1e-5 {
                    self.undo(line, first);
                    break;
                }
                best = time;
            }
            if best < before {
                return;
            }
        }
    }

    /// Moves some points aside by up to `size`, or less to stay in their openings. False if it cannot.
    fn bend(&mut self, line: &mut Path, first: usize, reach: usize, size: f64) -> bool {
        let survey = self.survey;
        let shape = |step: usize| {
            let hump = 1.0 - square(step as f64 / reach as f64 - 1.0);
            size * hump * hump * hump
        };
        self.kept.clear();
        self.kept
            .extend((0..=2 * reach).map(|step| line.points[survey.sample_of(first + step)].offset));
        let allowed = |step: usize| {
            let (offset, by) = (self.kept[step], shape(step));
            survey
                .opening(first + step, offset)
                .map_or(0.0, |it| (it.clamp(offset + by) - offset) / by)
        };
        let share = (1..2 * reach).map(allowed).fold(1.0, f64::min);
        if share < 0.1 {
            return false;
        }
        for step in 1..2 * reach {
            line.points[survey.sample_of(first + step)].offset += share * shape(step);
        }
        reshape(line, survey, first, self.kept.len());
        true
    }

    fn undo(&self, line: &mut Path, first: usize) {
        for (&offset, at) in self.kept.iter().zip(first..) {
            line.points[self.survey.sample_of(at)].offset = offset;
        }
        reshape(line, self.survey, first, self.kept.len());
    }

    /// What `count` points cost, from one speed to at most another.
    fn time(&mut self, line: &Path, first: usize, count: usize, [start, end]: [f64; 2]) -> f64 {
        let (piece, ability) = (&mut self.piece, self.ability);
        piece.first = first;
        piece.points.clear();
        piece
            .points
            .extend((first..first + count).map(|at| line.points[self.survey.sample_of(at)]));
        self.pacer.limit(piece, line, self.survey, ability);
        self.pacer.accelerate(piece, ability, start);
        self.pacer.brake(piece, ability, end);
        let costs = piece.points.windows(2).map(|pair| {
            let speed = 0.5 * (pair[0].speed + pair[1].speed);
            let change =
                square(speed) * (pair[1].curvature - pair[0].curvature) / ability.cornering();
            pair[0].step / speed + JERK_COST * square(change)
        });
        costs.sum()
    }
}
