//! The iteration: Mehrotra's predictor and corrector, on a problem that is not convex.

use serde::{Deserialize, Serialize};
use sparring_core::math::square;

use super::newton::larger;
use super::pair::{BOUNDS, Each, LIMITS, Pair};
use super::{Newton, Problem};
use crate::path::Path;

/// The search ends when about this share of the cost is left to gain.
const TOLERANCE: f64 = 3e-5;
/// Or after this many iterations. A real circuit takes a dozen.
const MOST_ITERATIONS: u32 = 120;
/// A step goes at most this share of the way to where a slack or a price would be 0.
const BOLDNESS: f64 = 0.95;
/// Nor does it turn a chord by more radians than this, or shorten it by a greater share.
const MOST_DISTORTION: f64 = 0.3;
/// The share of the cost that each kind of inequality holds back at first.
const START_GAP: f64 = 0.2;
/// The share of the guess's squared speeds to begin with.
const START_PACE: f64 = 0.8;

/// How an iteration ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::line) enum Outcome {
    Improving,
    Converged,
    /// There is no way on. The iterate is still a line, and may be a good one.
    Stuck,
}

/// All that one iteration hands to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::line) struct Iterate {
    /// The offset and the squared speed at each station.
    pub(super) unknowns: Vec<[f64; 2]>,
    pub(super) pairs: Vec<Each<Pair>>,
    iterations: u32,
}

impl Iterate {
    /// Starts from `guess`, which may leave the corridor.
    pub(in crate::line) fn new(problem: &Problem, guess: &Path, newton: &mut Newton) -> Self {
        let stations = &problem.stations;
        let unknowns = stations.iter().zip(&guess.points).map(|(station, point)| {
            let speed_squared = square(point.speed).max(1e-6 * station.ceiling);
            [point.offset, START_PACE * speed_squared.min(station.ceiling)]
        });
        let pairs = vec![[Pair { slack: 1.0, price: 0.0 }; BOUNDS + LIMITS]; stations.len()];
        let mut iterate = Self { unknowns: unknowns.collect(), pairs, ..Self::default() };
        newton.assemble(problem, &mut iterate);
        let product = START_GAP * newton.cost / stations.len() as f64;
        let least = 0.1 * START_GAP;
        for ((pairs, surplus), station) in
            iterate.pairs.iter_mut().zip(&newton.surplus).zip(stations)
        {
            let inset = least * station.room.width();
            let floors = [inset, inset, 0.0, 0.0, least, least];
            for ((pair, surplus), floor) in pairs.iter_mut().zip(surplus).zip(floors) {
                let slack = (pair.slack + surplus).abs().max(floor);
                *pair = Pair { slack, price: product / slack };
            }
        }
        iterate
    }

    pub(in crate::line) fn offsets(&self) -> impl Iterator<Item = f64> {
        self.unknowns.iter().map(|&[offset, _]| offset)
    }

    /// Takes one step.
    pub(in crate::line) fn improve(&mut self, problem: &Problem, newton: &mut Newton) -> Outcome {
        self.iterations += 1;
        newton.assemble(problem, self);
        if self.iterations > MOST_ITERATIONS || !newton.factor() {
            return Outcome::Stuck;
        }
        let enough = TOLERANCE * newton.cost;
        let gap = self.gap(newton, Pair::default());
        // The predictor aims for products of 0. The further it gets, the lower the corrector aims,
        // and it shows what the linear equations leave out of each product.
        newton.solve(problem, &self.pairs, |_| 0.0);
        let reach = self.step_lengths(newton, 1.0);
        let aim = (gap * square(self.gap(newton, reach) / gap).clamp(0.1, 1.0)).max(enough);
        let (product, trust) = (aim / self.pairs.len() as f64, reach.slack.min(reach.price));
        newton.solve(problem, &self.pairs, |change| product - trust * change.product());
        let mut lengths = self.step_lengths(newton, BOLDNESS);
        lengths.slack = lengths.slack.min(MOST_DISTORTION / newton.distortion(problem));
        if !newton.step.iter().chain([&lengths.product()]).all(|step| step.is_finite()) {
            return Outcome::Stuck;
        }
        self.step(newton, lengths);
        let settled = gap.max(newton.shortfall) < 3.0 * enough && lengths.slack > 0.5;
        if settled { Outcome::Converged } else { Outcome::Improving }
    }

    /// The sum of slack times price after a step, for one kind of inequality on average.
    fn gap(&self, newton: &Newton, lengths: Pair) -> f64 {
        let mut sums = Each::<f64>::default();
        for (pairs, changes) in self.pairs.iter().zip(&newton.changes) {
            for ((sum, pair), &change) in sums.iter_mut().zip(pairs).zip(changes) {
                *sum += pair.moved(change, lengths).product();
            }
        }
        sums.iter().sum::<f64>() / sums.len() as f64
    }

    /// The shares of the step that the slacks and the prices can take, going `boldness` of the way
    /// to where the first of each would be 0.
    fn step_lengths(&self, newton: &Newton, boldness: f64) -> Pair {
        // Each of these is the share of itself that a value would lose in a whole step.
        let mut losses = [Pair { slack: boldness, price: boldness }; BOUNDS + LIMITS];
        for (pairs, changes) in self.pairs.iter().zip(&newton.changes) {
            for ((most, pair), change) in losses.iter_mut().zip(pairs).zip(changes) {
                most.slack = larger(most.slack, -change.slack / pair.slack);
                most.price = larger(most.price, -change.price / pair.price);
            }
        }
        let length = |of: fn(&Pair) -> f64| boldness / losses.iter().map(of).fold(0.0, larger);
        Pair { slack: length(|most| most.slack), price: length(|most| most.price) }
    }

    fn step(&mut self, newton: &Newton, lengths: Pair) {
        for (unknown, step) in self.unknowns.as_flattened_mut().iter_mut().zip(&newton.step) {
            *unknown += lengths.slack * step;
        }
        let pairs = self.pairs.as_flattened_mut();
        for (pair, &change) in pairs.iter_mut().zip(newton.changes.as_flattened()) {
            *pair = pair.moved(change, lengths);
        }
    }
}
