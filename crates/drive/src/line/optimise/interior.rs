//! The interior point iteration.

use serde::{Deserialize, Serialize};

use super::{Newton, Problem};

/// A station has a lower and an upper bound on each of its two unknowns...
pub(super) const BOUNDS: usize = 4;
/// ...and the segment that begins there has two limits: grip and engine.
pub(super) const LIMITS: usize = 2;

/// How far an inequality is from binding, and what loosening it would be worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pair {
    pub(super) slack: f64,
    pub(super) price: f64,
}

pub(super) type Pairs = [Pair; BOUNDS + LIMITS];

impl Pair {
    /// Brings the slack of a limit into line with what is truly `spare`.
    #[inline]
    pub(super) fn meet(&mut self, spare: f64, barrier: f64) {
        if self.slack == 0.0 {
            self.slack =
                spare.max(if self.price > 0.0 { (barrier / self.price).min(0.05) } else { 0.05 });
            self.price = barrier / self.slack;
        } else if spare > 0.5 * self.slack {
            self.slack = spare;
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::line) struct Iterate {
    /// The offset and the squared speed at each station.
    pub(in crate::line) unknowns: Vec<[f64; 2]>,
    pub(super) pairs: Vec<Pairs>,
    pub(super) barrier: f64,
    saddle: f64,
    pub(in crate::line) iterations: u32,
}

impl Iterate {
    /// Starts from `guess`, with the bounds `gap` of the cost away.
    pub(in crate::line) fn new(
        problem: &Problem,
        mut unknowns: Vec<[f64; 2]>,
        gap: f64,
        inset: f64,
    ) -> Self {
        let barrier = gap / unknowns.len() as f64;
        let mut pairs = vec![Pairs::default(); unknowns.len()];
        for (index, (unknowns, pairs)) in unknowns.iter_mut().zip(&mut pairs).enumerate() {
            for (at, [low, high]) in problem.bounds(index).into_iter().enumerate() {
                let inset = inset * (high - low);
                let floor = if at == 0 { low + inset } else { 1e-6 * high };
                unknowns[at] = unknowns[at].max(floor).min(high - inset);
                for (side, slack) in
                    [unknowns[at] - low, high - unknowns[at]].into_iter().enumerate()
                {
                    pairs[2 * at + side] = Pair { slack, price: barrier / slack };
                }
            }
            if problem.goal != super::Goal::Time || index == problem.segments() {
                pairs[BOUNDS..].fill(Pair { slack: 1.0, price: barrier });
            }
        }
        Self { unknowns, pairs, barrier, saddle: 0.0, iterations: 0 }
    }

    /// One step. Returns true when there is less than `tolerance` of the cost left to gain.
    pub(in crate::line) fn improve(
        &mut self,
        problem: &Problem,
        newton: &mut Newton,
        tolerance: f64,
    ) -> bool {
        self.iterations += 1;
        newton.measure(problem, &self.unknowns);
        let mut tries = 0;
        while !newton.prepare(problem, self, self.saddle) {
            if self.saddle == 0.0 {
                return true;
            }
            tries += 1;
            self.saddle = if self.saddle > 0.3 { 0.5 * self.saddle } else { 0.0 };
        }
        let count = self.pairs.len() as f64;
        let floor = tolerance * newton.cost / count;
        let mean = self.mean_product(newton, 0.0, 0.0);
        let mehrotra = 1.0 > 0.0;
        if mehrotra {
            newton.solve(problem, &self.pairs, |_| 0.0);
            let (primal, dual) = self.longest_steps(problem, newton, 1.0);
            let ratio = self.mean_product(newton, primal, dual) / mean;
            let barrier = (mean * (ratio * ratio).clamp(0.1, 1.0)).max(floor);
            self.barrier = barrier;
            let w = if 1.0 > 1.5 { primal * dual } else { primal.min(dual) };
            newton.solve(problem, &self.pairs, |change| barrier - w * change.slack * change.price);
        } else {
            let barrier = self.barrier;
            newton.solve(problem, &self.pairs, |_| barrier);
        }
        let (primal, dual) = self.longest_steps(problem, newton, 0.95);
        if !(primal > 0.0 && newton.step.iter().all(|x| x.is_finite())) {
            return true;
        }
        let local = 0.0 > 0.0;
        for (index, (pairs, changes)) in self.pairs.iter_mut().zip(&newton.changes).enumerate() {
            for at in 0..2 {
                self.unknowns[index][at] += primal * newton.step[2 * index + at];
            }
            for (pair, change) in pairs.iter_mut().zip(changes) {
                pair.slack += primal * change.slack;
                pair.price = if local {
                    (pair.price + primal * change.price)
                        .max(0.1 * pair.price)
                        .max(0.03 * self.barrier / pair.slack)
                } else {
                    pair.price + dual * change.price
                };
            }
        }
        let done = self.barrier <= floor * 1.5
            && mean < 3.0 * floor
            && primal > 0.5
            && newton.shortfall < 3.0 * tolerance * newton.cost;
        if !mehrotra {
            self.barrier = (self.barrier * (1.0 - primal * primal * (1.0 - 0.3))).max(floor);
        }
        if tries == 0 {
            self.saddle = (self.saddle + 0.25).min(1.0);
        }
        done || self.iterations >= 100
    }

    fn mean_product(&self, newton: &Newton, primal: f64, dual: f64) -> f64 {
        let pairs = self.pairs.as_flattened().iter().zip(newton.changes.as_flattened());
        let count = pairs.len() as f64;
        pairs.map(|(p, c)| (p.slack + primal * c.slack) * (p.price + dual * c.price)).sum::<f64>()
            / count
    }

    fn longest_steps(&self, problem: &Problem, newton: &Newton, share: f64) -> (f64, f64) {
        let (mut primal, mut dual) = (1.0 / share, 1.0 / share);
        for (pair, change) in self.pairs.as_flattened().iter().zip(newton.changes.as_flattened()) {
            if pair.slack + primal * change.slack < 0.0 {
                primal = -pair.slack / change.slack;
            }
            if pair.price + dual * change.price < 0.0 {
                dual = -pair.price / change.price;
            }
        }
        ((share * primal).min(0.3 / newton.greatest_turn(problem)), share * dual)
    }
}
