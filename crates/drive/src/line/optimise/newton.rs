//! Newton's equations for the whole line, put together from its segments.

use sparring_core::math::square;

use super::band::{Band, REACH, dot};
use super::geometry::{Bend, Chord};
use super::interior::{BOUNDS, Iterate, LIMITS, Pair, Pairs};
use super::segment::{self, CURVATURE, Drive, Five, Hessian, LENGTH, Linear, SPEED};
use super::{Goal, Problem};

/// Where a segment's six unknowns are, counted from the offset of the station behind it: four
/// offsets, and between them the speeds at its own ends.
const SLOTS: [usize; 6] = [0, 2, 3, 4, 5, 6];

/// The turning circle is a steep cost that begins at this share of full lock. It is not a limit,
/// because a hairpin may leave no way to keep to it.
const FREE_LOCK: f64 = 0.97;
const LOCK_COST: f64 = 300.0;

/// A limit of one segment, made linear.
#[derive(Clone, Copy, Debug, Default)]
struct Limit {
    /// How much more is truly spare than its slack says.
    surplus: f64,
    gradient: [f64; 6],
}

/// The equations for a step from an iterate, and their solution. It is only scratch space.
#[derive(Clone, Debug, Default)]
pub(in crate::line) struct Newton {
    chords: Vec<Chord>,
    bends: Vec<Bend>,
    limits: Vec<[Limit; LIMITS]>,
    /// The derivative of the Lagrangian by the curvature at each station.
    bend_prices: Vec<f64>,
    gradient: Vec<f64>,
    matrix: Band,
    pub(super) cost: f64,
    /// The sum of all that the slacks promise and the limits do not give.
    pub(super) shortfall: f64,
    /// The step in the unknowns.
    pub(super) step: Vec<f64>,
    /// The step in the slacks and prices.
    pub(super) changes: Vec<Pairs>,
}

impl Newton {
    /// Measures the line of `unknowns`.
    pub(super) fn measure(&mut self, problem: &Problem, unknowns: &[[f64; 2]]) {
        let stations = &problem.stations;
        self.chords.clear();
        self.chords.extend((0..stations.len()).map(|from| {
            let to = problem.neighbours(from).1;
            Chord::new(&stations[from], &stations[to], [unknowns[from][0], unknowns[to][0]])
        }));
        self.bends.clear();
        self.bends.extend((0..stations.len()).map(|index| {
            let is_end = !problem.closed && (index == 0 || index + 1 == stations.len());
            let behind = &self.chords[problem.neighbours(index).0];
            if is_end { Bend::default() } else { Bend::new(behind, &self.chords[index]) }
        }));
    }

    /// Sets up and factors the equations with `saddle` of their indefinite part: 0 is Gauss-Newton
    /// and 1 is exact. Returns false if they have no minimum.
    pub(super) fn prepare(
        &mut self,
        problem: &Problem,
        iterate: &mut Iterate,
        saddle: f64,
    ) -> bool {
        let count = problem.stations.len();
        self.matrix.clear(2 * count);
        refill(&mut self.gradient, 2 * count + REACH);
        refill(&mut self.bend_prices, count);
        self.limits.resize(count, Default::default());
        self.changes.resize(count, Default::default());
        (self.cost, self.shortfall) = (0.0, 0.0);
        for index in 0..problem.segments() {
            self.add_segment(problem, iterate, index, saddle);
        }
        for index in 0..count {
            self.add_station(problem, iterate, index, saddle);
        }
        self.matrix.factor()
    }

    #[inline(always)]
    fn add_segment(&mut self, problem: &Problem, iterate: &mut Iterate, index: usize, saddle: f64) {
        let (behind, ahead) = problem.neighbours(index);
        let (station, chord) = (&problem.stations[index], self.chords[index]);
        let (from, to) = (&self.bends[index], &self.bends[ahead]);
        let speeds = [index, ahead].map(|at| iterate.unknowns[at][1]);
        let z = [from.curvature, to.curvature, speeds[0], speeds[1], chord.length];
        let chain = Chain { from: from.gradient, to: to.gradient, length: chord.length_gradient };
        let (mut cost, mut hessian) = (Linear::default(), Hessian::default());
        let mut priced = [0.0; 5];
        let mut lock_cost = LOCK_COST * station.step;
        if problem.goal == Goal::Time {
            let drive = Drive::new(&problem.car, [station, &problem.stations[ahead]], z);
            let pairs = &mut iterate.pairs[index][BOUNDS..];
            for (at, spare) in [drive.spare_grip(), drive.spare_engine()].iter().enumerate() {
                let pair = &mut pairs[at];
                pair.meet(spare.value, iterate.barrier);
                let surplus = spare.value - pair.slack;
                self.shortfall += pair.price * surplus.abs();
                self.limits[index][at] = Limit { surplus, gradient: chain.apply(&spare.gradient) };
                hessian.add_square(pair.price / pair.slack, &spare.gradient);
                priced = segment::combine(1.0, &priced, -pair.price, &spare.gradient);
            }
            cost = drive.cost();
            drive.add_convex(pairs[0].price, &mut hessian);
            drive.add_saddle([pairs[0].price, pairs[1].price], saddle, &mut hessian);
            let radius = problem.car.turning_radius;
            lock_cost *= square(radius) / (radius * problem.car.cornering).sqrt();
        } else {
            // Weighting by the line's own length makes the result independent of the spine.
            segment::add_bending(&z, 0.0, chord.length, &mut cost, &mut hessian);
            cost.gradient[LENGTH] = square(from.curvature);
            hessian.0[CURVATURE[0]][LENGTH] = saddle * 2.0 * from.curvature;
            self.limits[index] = Default::default();
        }
        let free = FREE_LOCK / problem.car.turning_radius;
        segment::add_bending(&z, free, lock_cost, &mut cost, &mut hessian);
        self.cost += cost.value;
        priced = segment::combine(1.0, &priced, 1.0, &cost.gradient);
        self.bend_prices[index] += priced[CURVATURE[0]];
        self.bend_prices[ahead] += priced[CURVATURE[1]];

        let gradient = &mut self.gradient[2 * behind..][..=REACH];
        for (slot, term) in SLOTS.into_iter().zip(chain.apply(&cost.gradient)) {
            gradient[slot] += term;
        }
        let rows = &mut self.matrix.rows[2 * behind..][..=REACH];
        chain.add_hessian(&hessian, rows);
        let stretch = priced[LENGTH].max(saddle * priced[LENGTH]) * chord.length;
        let [a, b] = chord.heading_gradient;
        rows[2][0] += stretch * a * a;
        rows[2][2] += stretch * a * b;
        rows[4][0] += stretch * b * b;
    }

    /// Adds what belongs to one station: its bounds, its pull, and how its curvature curves.
    #[inline(always)]
    fn add_station(&mut self, problem: &Problem, iterate: &Iterate, index: usize, saddle: f64) {
        let (pairs, rows) = (&iterate.pairs[index], &mut self.matrix.rows);
        for (at, pair) in pairs[..BOUNDS].iter().enumerate() {
            rows[2 * index + at / 2][0] += pair.price / pair.slack;
        }
        if let Goal::Shape { pull } = problem.goal {
            let station = &problem.stations[index];
            let (weight, away) = (pull * station.step, iterate.unknowns[index][0] - station.middle);
            self.cost += weight * square(away);
            self.gradient[2 * index] += 2.0 * weight * away;
            rows[2 * index][0] += 2.0 * weight;
        }
        if saddle > 0.0 {
            let behind = problem.neighbours(index).0;
            let hessian = self.bends[index].hessian(&self.chords[behind], &self.chords[index]);
            let rows = &mut rows[2 * behind..][..5];
            for a in 0..3 {
                for b in a..3 {
                    rows[2 * a][2 * (b - a)] += saddle * self.bend_prices[index] * hessian[a][b];
                }
            }
        }
    }

    /// Finds the step after which each slack times its price would be `target`. That is given the
    /// pair's change in the step found before.
    pub(super) fn solve(
        &mut self,
        problem: &Problem,
        pairs: &[Pairs],
        target: impl Fn(Pair) -> f64,
    ) {
        self.step.clear();
        self.step.extend(self.gradient.iter().map(|slope| -slope));
        for (index, (pairs, changes)) in pairs.iter().zip(&mut self.changes).enumerate() {
            for (pair, change) in pairs.iter().zip(changes.iter_mut()) {
                let per_slack = 1.0 / pair.slack;
                *change =
                    Pair { slack: pair.price * per_slack, price: target(*change) * per_slack };
            }
            self.step[2 * index] += changes[0].price - changes[1].price;
            self.step[2 * index + 1] += changes[2].price - changes[3].price;
            let step = &mut self.step[2 * problem.neighbours(index).0..][..=REACH];
            for (limit, change) in self.limits[index].iter().zip(&changes[BOUNDS..]) {
                let force = change.price - change.slack * limit.surplus;
                for (slot, term) in SLOTS.into_iter().zip(limit.gradient) {
                    step[slot] += force * term;
                }
            }
        }
        self.matrix.solve(&mut self.step);
        for (index, (pairs, changes)) in pairs.iter().zip(&mut self.changes).enumerate() {
            let step = &self.step[2 * problem.neighbours(index).0..][..=REACH];
            let step = SLOTS.map(|slot| step[slot]);
            let [grip, engine] =
                self.limits[index].map(|limit| limit.surplus + dot(&limit.gradient, &step));
            let slacks = [step[1], -step[1], step[2], -step[2], grip, engine];
            for ((pair, change), slack) in pairs.iter().zip(changes).zip(slacks) {
                *change = Pair { slack, price: change.price - pair.price - change.slack * slack };
            }
        }
    }

    /// The sharpest turn that the step gives to a chord, in radians.
    pub(super) fn greatest_turn(&self, problem: &Problem) -> f64 {
        let turn = |(index, chord): (usize, &Chord)| {
            let moves = [self.step[2 * index], self.step[2 * index + 2]];
            let stretch = dot(&chord.length_gradient, &moves) / chord.length;
            dot(&chord.heading_gradient, &moves).abs().max(-stretch)
        };
        self.chords[..problem.segments()].iter().enumerate().map(turn).fold(0.0, f64::max)
    }
}

fn refill(values: &mut Vec<f64>, count: usize) {
    values.clear();
    values.resize(count, 0.0);
}

/// The chain rule from a segment's five quantities to its six unknowns.
struct Chain {
    from: [f64; 3],
    to: [f64; 3],
    length: [f64; 2],
}

impl Chain {
    #[inline(always)]
    fn apply(&self, by: &Five) -> [f64; 6] {
        let (from, to, length) = (by[CURVATURE[0]], by[CURVATURE[1]], by[LENGTH]);
        [
            from * self.from[0],
            from * self.from[1] + to * self.to[0] + length * self.length[0],
            by[SPEED[0]],
            from * self.from[2] + to * self.to[1] + length * self.length[1],
            by[SPEED[1]],
            to * self.to[2],
        ]
    }

    #[inline(always)]
    fn add_hessian(&self, hessian: &Hessian, rows: &mut [[f64; REACH + 1]]) {
        let mut half = [[0.0; 6]; 5];
        for (a, half) in half.iter_mut().enumerate() {
            *half = self.apply(&std::array::from_fn(|b| hessian.0[a.min(b)][a.max(b)]));
        }
        for a in 0..6 {
            let row = self.apply(&std::array::from_fn(|b| half[b][a]));
            for b in a..6 {
                rows[SLOTS[a]][SLOTS[b] - SLOTS[a]] += row[b];
            }
        }
    }
}
