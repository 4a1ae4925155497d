//! Finds a line, as much at a time as the caller allows.

use serde::{Deserialize, Serialize};
use sparring_core::settings::Settings;

use super::obstacles::Slalom;
use super::optimise::{Iterate, Newton, Outcome, Problem};
use super::{LineError, LineKind, LineOptions, corridor, speed};
use crate::car::CarProfile;
use crate::path::Path;
use crate::track::{Ribbon, Span, Track};

/// How much work a [`Solver`] may do in one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    /// Enough to finish.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// This many units, rounded up to whole iterations. An iteration takes one for each sample of
    /// the track.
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

/// What the iterations are for at present.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    /// The line as if there were no obstacles. It shows which side of each to take.
    Scouting,
    /// The line that was asked for.
    Solving,
    /// The straightest line, as a better start, after `Solving` got stuck.
    Straightening,
    /// The line that was asked for, from there.
    Retrying,
    /// An optimum was found.
    Converged,
    /// None was, and the best line seen stands.
    GaveUp,
}

/// A search for a line that can be paused, saved and resumed. However it is sliced, the result is
/// the same.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solver {
    /// The fingerprint of the track.
    track: u64,
    car: CarProfile,
    options: LineOptions,
    /// The room between the edges, on the chosen side of each obstacle.
    corridor: Vec<Span>,
    stage: Stage,
    iterate: Iterate,
    iterations: u32,
    /// The best legal line from before the present stage.
    best: Path,
    /// Made again from the rest when it is missing.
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
        let stage = if track.obstacles().is_empty() { Stage::Solving } else { Stage::Scouting };
        let spine = vec![0.0; track.main().samples().len()];
        let mut solver = Self {
            track: track.fingerprint(),
            car: *car,
            options: *options,
            corridor: Vec::new(),
            stage,
            iterate: Iterate::default(),
            iterations: 0,
            best: Path::default(),
            problem: None,
            newton: Newton::default(),
        };
        solver.choose_sides(track, &spine)?;
        solver.begin(track.main(), stage, &spine)?;
        Ok(solver)
    }

    /// Works on until the line is final or the budget is spent.
    pub fn advance(&mut self, track: &Track, budget: Budget) -> Result<Progress, LineError> {
        let ribbon = self.ribbon_of(track)?;
        for _ in 0..budget.0.div_ceil(ribbon.samples().len() as u64) {
            if self.is_done() {
                break;
            }
            let problem = self.problem.take().map_or_else(|| self.pose(ribbon), Ok)?;
            self.iterations += 1;
            match self.iterate.improve(&problem, &mut self.newton) {
                Outcome::Improving => self.problem = Some(problem),
                outcome => self.end_stage(track, outcome)?,
            }
        }
        Ok(if self.is_done() { Progress::Done } else { Progress::Running })
    }

    /// Does all the work that is left.
    pub fn finish(mut self, track: &Track) -> Result<Path, LineError> {
        self.advance(track, Budget::UNLIMITED).map(|_| self.best)
    }

    /// The best line so far. It is always on the road and clear of obstacles.
    pub fn line(&self, track: &Track) -> Result<Path, LineError> {
        let ribbon = self.ribbon_of(track)?;
        let latest = (!self.is_done()).then(|| self.legal_line(ribbon, self.iterate.offsets()));
        Ok(latest.filter(|line| self.improves(line)).unwrap_or_else(|| self.best.clone()))
    }

    /// How many iterations it has taken.
    pub fn iterations(&self) -> u32 {
        self.iterations
    }

    /// Whether it has ended at an optimum, rather than with the best line that it saw.
    pub fn has_converged(&self) -> bool {
        self.stage == Stage::Converged
    }

    fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Converged | Stage::GaveUp)
    }

    fn ribbon_of<'a>(&self, track: &'a Track) -> Result<&'a Ribbon, LineError> {
        if track.fingerprint() == self.track {
            Ok(track.main())
        } else {
            Err(LineError::OtherTrack)
        }
    }

    /// Takes the side of each obstacle that suits the line with the offsets `guide`.
    fn choose_sides(&mut self, track: &Track, guide: &[f64]) -> Result<(), LineError> {
        let (ribbon, body, margin) = (track.main(), self.car.body, self.options.margin);
        let mut corridor = corridor::between_edges(ribbon, body)?;
        let slalom = Slalom::new(ribbon, track.obstacles(), body, margin, &corridor);
        slalom.thread(&mut corridor, |index| guide[index])?;
        self.corridor = corridor::with_margin(corridor, ribbon, margin);
        self.best = self.legal_line(ribbon, guide.iter().copied());
        Ok(())
    }

    fn pose(&self, ribbon: &Ribbon) -> Result<Problem, LineError> {
        let (car, mut options) = (&self.car, self.options);
        if self.stage == Stage::Scouting {
            let road = corridor::between_edges(ribbon, car.body)?;
            let corridor = corridor::with_margin(road, ribbon, options.margin);
            return Ok(Problem::new(ribbon, &corridor, car, &options));
        }
        if self.stage == Stage::Straightening {
            options.kind = LineKind::MinimumCurvature;
        }
        Ok(Problem::new(ribbon, &self.corridor, car, &options))
    }

    fn begin(&mut self, ribbon: &Ribbon, stage: Stage, offsets: &[f64]) -> Result<(), LineError> {
        self.stage = stage;
        let problem = self.pose(ribbon)?;
        // A smooth line that leaves the corridor is a better start than one bent to fit it.
        let guess = speed::drive(ribbon, offsets.iter().copied(), &self.car.envelope);
        self.iterate = Iterate::new(&problem, &guess, &mut self.newton);
        self.problem = Some(problem);
        Ok(())
    }

    fn end_stage(&mut self, track: &Track, outcome: Outcome) -> Result<(), LineError> {
        let (ribbon, offsets) = (track.main(), self.iterate.offsets().collect::<Vec<_>>());
        if self.stage == Stage::Scouting {
            self.choose_sides(track, &offsets)?;
            return self.begin(ribbon, Stage::Solving, &offsets);
        }
        let line = self.legal_line(ribbon, offsets.iter().copied());
        let solved = outcome == Outcome::Converged && self.stage != Stage::Straightening;
        if solved || self.improves(&line) {
            self.best = line;
        }
        self.stage = match self.stage {
            _ if solved => Stage::Converged,
            Stage::Solving => {
                return self.begin(ribbon, Stage::Straightening, &vec![0.0; offsets.len()]);
            }
            Stage::Straightening => {
                return self.begin(ribbon, Stage::Retrying, &offsets);
            }
            _ => Stage::GaveUp,
        };
        (self.iterate, self.newton) = Default::default();
        Ok(())
    }

    fn legal_line(&self, ribbon: &Ribbon, offsets: impl Iterator<Item = f64>) -> Path {
        let offsets = offsets.zip(&self.corridor).map(|(offset, room)| room.clamp(offset));
        speed::drive(ribbon, offsets, &self.car.envelope)
    }

    fn improves(&self, line: &Path) -> bool {
        line.duration() < self.best.duration()
    }
}
