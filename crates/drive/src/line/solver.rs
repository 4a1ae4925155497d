//! Finds a line in stages, as much at a time as the caller allows.

use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, square};
use sparring_core::settings::Settings;

use super::obstacles::Slalom;
use super::optimise::{Goal, Iterate, Newton, Problem, Station};
use super::spline::Spline;
use super::{LineError, LineKind, LineOptions, corridor, speed};
use crate::car::{CarProfile, Ground};
use crate::path::Path;
use crate::track::{Ribbon, Span, Track};

/// How much work a [`Solver`] may do in one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    /// Enough to finish.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// This many units, each one station in one iteration.
    pub fn work(units: u64) -> Self {
        Self(units)
    }
}

/// Whether a [`Solver`] has more to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    /// The line may still improve.
    Running,
    /// The line is final.
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Stage {
    kind: LineKind,
    stride: usize,
}

/// A search for a line that can be paused, saved and resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solver {
    track: u64,
    car: CarProfile,
    options: LineOptions,
    corridor: Vec<Span>,
    stages: Vec<Stage>,
    stage: usize,
    iterate: Iterate,
    best: Path,
    #[serde(skip)]
    problem: Option<Problem>,
    #[serde(skip)]
    newton: Newton,
}

impl Solver {
    /// Begins a search.
    pub fn new(track: &Track, car: &CarProfile, options: &LineOptions) -> Result<Self, LineError> {
        car.validate()?;
        options.validate()?;
        let ribbon = track.main();
        let mut corridor = corridor::between_edges(ribbon, car.body, options.margin)?;
        let slalom = Slalom::new(ribbon, track.obstacles(), car.body, &corridor);
        slalom.thread(&mut corridor, options.margin, |_| 0.0)?;
        let stride = 4_usize.min(corridor.len() / 16).max(1);
        let mut stages = vec![Stage { kind: options.kind, stride: 1 }];
        if options.kind == LineKind::MinimumTime {
            stages.insert(0, Stage { kind: options.kind, stride });
            if 1.0 > 0.0 {
                stages.insert(0, Stage { kind: LineKind::MinimumCurvature, stride });
            }
        }
        let mut solver = Self {
            track: track.fingerprint(),
            car: *car,
            options: *options,
            corridor,
            stages,
            stage: 0,
            iterate: Iterate::default(),
            best: Path::default(),
            problem: None,
            newton: Newton::default(),
        };
        solver.best =
            solver.path(ribbon, solver.corridor.iter().map(|room| room.clamp(0.0)).collect());
        solver.begin(ribbon);
        Ok(solver)
    }

    /// Works on until the line is final or the budget is spent.
    pub fn advance(&mut self, track: &Track, budget: Budget) -> Result<Progress, LineError> {
        if track.fingerprint() != self.track {
            return Err(LineError::OtherTrack);
        }
        let (ribbon, mut spent) = (track.main(), 0);
        while self.stage < self.stages.len() {
            if spent >= budget.0 {
                return Ok(Progress::Running);
            }
            let problem = self.problem.take().unwrap_or_else(|| self.pose(ribbon));
            spent += problem.stations.len() as u64;
            let last = self.stage + 1 == self.stages.len();
            let tolerance = if last {
                3e-5
            } else if problem.goal == Goal::Time {
                3e-4
            } else {
                1e-2
            };
            if self.iterate.improve(&problem, &mut self.newton, tolerance) {
                self.best = self.path(ribbon, self.offsets(ribbon, &problem));
                self.stage += 1;
                if !last {
                    self.begin(ribbon);
                }
            } else {
                self.problem = Some(problem);
            }
        }
        Ok(Progress::Done)
    }

    /// The best line so far. It is always legal.
    pub fn line(&self) -> &Path {
        &self.best
    }

    /// Does all the work that is left.
    pub fn finish(mut self, track: &Track) -> Result<Path, LineError> {
        self.advance(track, Budget::UNLIMITED).map(|_| self.best)
    }

    fn samples(&self, ribbon: &Ribbon) -> Vec<usize> {
        let span = ribbon.samples().len() - usize::from(!ribbon.is_closed());
        let steps = span.div_ceil(self.stages[self.stage].stride);
        (0..steps + usize::from(!ribbon.is_closed())).map(|step| step * span / steps).collect()
    }

    fn pose(&self, ribbon: &Ribbon) -> Problem {
        let car = self.car.envelope;
        let samples = self.samples(ribbon);
        let lag = 0.1 * (self.car.body.length / car.cornering).sqrt();
        let station = |(at, &index): (usize, &usize)| {
            let sample = &ribbon.samples()[index];
            let ground = speed::passable(sample.ground, &car);
            let next = samples.get(at + 1).copied().unwrap_or(ribbon.samples().len());
            let step = (next - index) as f64 * ribbon.spacing();
            let room = self.corridor[index];
            let at_rest = index == 0 && !ribbon.is_closed();
            let crest = Ground { bank_sin: 0.0, ..ground };
            Station {
                origin: sample.position,
                normal: sample.tangent.perp(),
                room: room.union(Span::around(room.middle(), 1e-5 * self.car.body.width)),
                ceiling: if at_rest {
                    1e-4 * car.drive * step
                } else {
                    car.corner_speed_squared(0.0, &crest)
                },
                ground,
                step,
                smoothing: square(lag) * (car.cornering * 7.0 * self.car.body.length).sqrt() / step,
                middle: sample.edges.middle(),
            }
        };
        let goal = match self.stages[self.stage].kind {
            LineKind::MinimumTime => Goal::Time,
            LineKind::MinimumCurvature => {
                Goal::Shape { pull: 1e-9 / square(square(self.car.body.length)) }
            }
            LineKind::Centre => Goal::Shape { pull: 1.0 / square(square(self.car.body.length)) },
        };
        Problem {
            stations: samples.iter().enumerate().map(station).collect(),
            closed: ribbon.is_closed(),
            car,
            goal,
        }
    }

    fn begin(&mut self, ribbon: &Ribbon) {
        let problem = self.pose(ribbon);
        let warm = self.stage > 0 && self.stages[self.stage - 1].kind == LineKind::MinimumTime;
        let slow = if warm { 0.97 } else { 0.8 };
        let guess = |&index: &usize| {
            [self.best.points[index].offset, slow * square(self.best.points[index].speed)]
        };
        let guess = self.samples(ribbon).iter().map(guess).collect();
        let cost = if problem.goal == Goal::Time {
            self.best.duration()
        } else {
            self.best.points.iter().map(|p| square(p.curvature) * p.step).sum::<f64>()
                + 1e-3 / ribbon.length()
        };
        let (gap, inset) = if warm { (2e-3, 1e-3) } else { (5e-2, 1e-2) };
        self.iterate = Iterate::new(&problem, guess, gap * cost, inset);
        self.problem = Some(problem);
    }

    fn offsets(&self, ribbon: &Ribbon, problem: &Problem) -> Vec<f64> {
        let (samples, unknowns) = (self.samples(ribbon), &self.iterate.unknowns);
        let points = problem.stations.iter().zip(unknowns).map(|(station, x)| station.point(x[0]));
        let spline = Spline::through(points.collect(), ribbon.is_closed());
        let mut offsets = Vec::with_capacity(self.corridor.len());
        for (at, &first) in samples.iter().enumerate() {
            let (piece, end) =
                (spline.piece(at), samples.get(at + 1).copied().unwrap_or(self.corridor.len()));
            offsets.push(unknowns[at][0]);
            for (index, sample) in ribbon.samples()[..end].iter().enumerate().skip(first + 1) {
                let guess = lerp(0.0, 1.0, (index - first) as f64 / (end - first) as f64);
                let point = piece.position(piece.crossing(sample.position, sample.tangent, guess));
                offsets.push(sample.tangent.perp_dot(point - sample.position));
            }
        }
        offsets
    }

    fn path(&self, ribbon: &Ribbon, offsets: Vec<f64>) -> Path {
        let (car, samples) = (&self.car.envelope, ribbon.samples());
        let places =
            samples.iter().zip(offsets).map(|(sample, offset)| (sample.point(offset), offset));
        let mut path = speed::trace(places, ribbon.is_closed());
        let grounds: Vec<_> =
            samples.iter().map(|sample| speed::passable(sample.ground, car)).collect();
        speed::drive(&mut path, &grounds, car, ribbon.is_closed());
        path
    }
}
