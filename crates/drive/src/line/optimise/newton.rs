//! Newton's equations for the whole line, put together from its segments.
//!
//! For a cost `f` and inequalities `c >= 0` with slacks `s` and prices `p`, the step `d` after which
//! each `s p` would be `t` solves
//!
//! ```text
//! (L'' + sum (p/s) c' c'ᵀ) d = -f' + sum c' (t - p (c - s)) / s,     L = f - sum p c.
//! ```
//!
//! Of `L''` only the convex part is kept, as in the Gauss-Newton method.

use sparring_core::math::square;

use super::band::{Band, REACH, dot};
use super::geometry::{Bend, Chord};
use super::interior::Iterate;
use super::pair::{BOUNDS, Each, LIMITS, Pair};
use super::problem::{Goal, Problem};
use super::segment::{CURVATURE, Drive, Five, Hessian, LENGTH, SPEED, Terms};

/// Where a segment's six unknowns are, counted from the offset of the station behind it: four
/// offsets, and between them the speeds at its own ends.
const SLOTS: [usize; 6] = [0, 2, 3, 4, 5, 6];

/// The equations for a step from an iterate, and their solution. It is only scratch space.
#[derive(Clone, Debug, Default)]
pub(in crate::line) struct Newton {
    chords: Vec<Chord>,
    bends: Vec<Bend>,
    /// The gradient of each limit by its segment's unknowns.
    limits: Vec<[[f64; 6]; LIMITS]>,
    gradient: Vec<f64>,
    matrix: Band,
    pub(super) cost: f64,
    /// How much more is truly spare in each inequality than its slack says.
    pub(super) surplus: Vec<Each<f64>>,
    /// The price of all the differences between the two.
    pub(super) shortfall: f64,
    /// The step in the unknowns.
    pub(super) step: Vec<f64>,
    /// The step in the slacks and prices.
    pub(super) changes: Vec<Each<Pair>>,
}

impl Newton {
    /// Sets up the equations at `iterate`, whose slacks it corrects where the limits have curved.
    pub(super) fn assemble(&mut self, problem: &Problem, iterate: &mut Iterate) {
        let count = problem.stations.len();
        self.measure(problem, &iterate.unknowns);
        self.matrix.clear(2 * count);
        refill(&mut self.gradient, 2 * count + REACH);
        refill(&mut self.limits, count);
        refill(&mut self.surplus, count);
        refill(&mut self.changes, count);
        (self.cost, self.shortfall) = (problem.small_cost, 0.0);
        for index in 0..problem.segments() {
            self.add_segment(problem, iterate, index);
        }
        for index in 0..count {
            self.add_station(problem, iterate, index);
        }
    }

    /// Returns false if rounding has left the equations without a minimum.
    pub(super) fn factor(&mut self) -> bool {
        self.matrix.factor()
    }

    fn measure(&mut self, problem: &Problem, unknowns: &[[f64; 2]]) {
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

    #[inline(always)]
    fn add_segment(&mut self, problem: &Problem, iterate: &mut Iterate, index: usize) {
        let (ahead, chord) = (problem.neighbours(index).1, &self.chords[index]);
        let (from, to) = (&self.bends[index], &self.bends[ahead]);
        let speeds = [index, ahead].map(|at| iterate.unknowns[at][1]);
        let z = [from.curvature, to.curvature, speeds[0], speeds[1], chord.length];
        let chain = Chain { from: from.gradient, to: to.gradient, length: chord.length_gradient };
        let mut terms = match problem.goal {
            Goal::Shape { .. } => Terms::shape(&z),
            Goal::Time { smoothing } => {
                let grounds = [index, ahead].map(|at| &problem.stations[at].ground);
                let drive = Drive::new(&problem.car, grounds, z, smoothing);
                let pairs = &mut iterate.pairs[index][BOUNDS..];
                let mut terms = drive.terms(pairs[0].price);
                for (at, spare) in [drive.spare_grip(), drive.spare_engine()].iter().enumerate() {
                    // A slack follows its limit, unless that has fallen far short of the forecast.
                    if spare.value > 0.5 * pairs[at].slack {
                        pairs[at].slack = spare.value;
                    }
                    self.surplus[index][BOUNDS + at] = spare.value - pairs[at].slack;
                    self.limits[index][at] = chain.apply(&spare.gradient);
                    terms.add_limit(&spare.gradient, pairs[at]);
                }
                terms
            }
        };
        terms.add_bending(&z, problem.free_curvature, problem.lock_cost);
        self.scatter(problem, index, &terms, &chain);
    }

    /// Adds a segment's terms to the equations.
    #[inline(always)]
    fn scatter(&mut self, problem: &Problem, index: usize, terms: &Terms, chain: &Chain) {
        let (behind, chord) = (problem.neighbours(index).0, &self.chords[index]);
        self.cost += terms.cost.value;
        let gradient = &mut self.gradient[2 * behind..][..=REACH];
        for (slot, term) in SLOTS.into_iter().zip(chain.apply(&terms.cost.gradient)) {
            gradient[slot] += term;
        }
        let rows = &mut self.matrix.rows[2 * behind..][..=REACH];
        chain.add_hessian(&terms.hessian, rows);
        // Turning a chord lengthens it, which is convex where length is a cost.
        let stretch = terms.length_price.max(0.0) * chord.length;
        let [a, b] = chord.heading_gradient;
        rows[2][0] += stretch * a * a;
        rows[2][2] += stretch * a * b;
        rows[4][0] += stretch * b * b;
    }

    /// Adds what belongs to one station: its bounds and its pull.
    #[inline(always)]
    fn add_station(&mut self, problem: &Problem, iterate: &Iterate, index: usize) {
        let (station, unknowns) = (&problem.stations[index], iterate.unknowns[index]);
        let (pairs, rows) = (&iterate.pairs[index], &mut self.matrix.rows);
        for (at, spare) in station.spare(unknowns).into_iter().enumerate() {
            rows[2 * index + at / 2][0] += pairs[at].price / pairs[at].slack;
            self.surplus[index][at] = spare - pairs[at].slack;
        }
        let differences = self.surplus[index].map(f64::abs);
        self.shortfall += dot(&pairs.map(|pair| pair.price), &differences);
        if let Goal::Shape { pull } = problem.goal {
            let away = unknowns[0] - station.middle;
            self.cost += pull * square(away);
            self.gradient[2 * index] += 2.0 * pull * away;
            rows[2 * index][0] += 2.0 * pull;
        }
    }

    /// Finds the step after which each slack times its price would be `target`, which is given
    /// that pair's change in the step found before.
    pub(super) fn solve(
        &mut self,
        problem: &Problem,
        pairs: &[Each<Pair>],
        target: impl Fn(Pair) -> f64,
    ) {
        self.step.clear();
        self.step.extend(self.gradient.iter().map(|slope| -slope));
        for (index, pairs) in pairs.iter().enumerate() {
            let (changes, surplus) = (&self.changes[index], &self.surplus[index]);
            let forces: Each<f64> = std::array::from_fn(|at| {
                (target(changes[at]) - pairs[at].price * surplus[at]) / pairs[at].slack
            });
            self.step[2 * index] += forces[0] - forces[1];
            self.step[2 * index + 1] += forces[2] - forces[3];
            let step = &mut self.step[2 * problem.neighbours(index).0..][..=REACH];
            let [grip, engine] = &self.limits[index];
            for (at, slot) in SLOTS.into_iter().enumerate() {
                step[slot] += forces[BOUNDS] * grip[at] + forces[BOUNDS + 1] * engine[at];
            }
        }
        self.matrix.solve(&mut self.step);
        for (index, pairs) in pairs.iter().enumerate() {
            let step = &self.step[2 * problem.neighbours(index).0..][..=REACH];
            let step @ [_, offset, speed, ..] = SLOTS.map(|slot| step[slot]);
            let [grip, engine] = self.limits[index].each_ref().map(|limit| dot(limit, &step));
            let gains = [offset, -offset, speed, -speed, grip, engine];
            let (changes, surplus) = (&mut self.changes[index], &self.surplus[index]);
            *changes = std::array::from_fn(|at| {
                let (pair, slack) = (pairs[at], gains[at] + surplus[at]);
                let price = (target(changes[at]) - pair.price * slack) / pair.slack - pair.price;
                Pair { slack, price }
            });
        }
    }

    /// The most that the step turns a chord, in radians, or shortens one, as a share.
    pub(super) fn distortion(&self, problem: &Problem) -> f64 {
        let distortion = |(index, chord): (usize, &Chord)| {
            let moves = [self.step[2 * index], self.step[2 * index + 2]];
            let stretch = dot(&chord.length_gradient, &moves) / chord.length;
            larger(dot(&chord.heading_gradient, &moves).abs(), -stretch)
        };
        // Above 0, since a straight's -0 would pass for the largest, and then be divided by.
        let chords = self.chords[..problem.segments()].iter();
        chords.enumerate().map(distortion).fold(f64::MIN_POSITIVE, larger)
    }
}

/// `f64::max` without its care for NaN, which keeps loops from using vector instructions.
#[inline]
pub(super) fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

fn refill<T: Clone + Default>(values: &mut Vec<T>, count: usize) {
    values.clear();
    values.resize(count, T::default());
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
