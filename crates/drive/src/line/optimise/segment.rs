//! What one segment of a line costs, and the limits that the car puts on it.
//!
//! All is a function of five quantities: the curvature `k` and the squared speed `u` at both ends,
//! and the length `s`.

use sparring_core::math::{GRAVITY, square};

use super::pair::Pair;
use crate::car::{Envelope, Ground};

pub(super) const CURVATURE: [usize; 2] = [0, 1];
pub(super) const SPEED: [usize; 2] = [2, 3];
pub(super) const LENGTH: usize = 4;

/// The five quantities, or a gradient by them.
pub(super) type Five = [f64; 5];

/// A function's value and gradient.
#[derive(Clone, Copy, Default)]
pub(super) struct Linear {
    pub(super) value: f64,
    pub(super) gradient: Five,
}

/// Second derivatives by the five quantities. Only the upper triangle is kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Hessian(pub(super) [Five; 5]);

impl Hessian {
    /// Adds `weight * v vᵀ`.
    #[inline(always)]
    fn add_square(&mut self, weight: f64, v: &Five) {
        for a in 0..5 {
            for b in a..5 {
                self.0[a][b] += weight * v[a] * v[b];
            }
        }
    }
}

/// What a segment adds to Newton's equations.
#[derive(Default)]
pub(super) struct Terms {
    pub(super) cost: Linear,
    /// The derivative of the Lagrangian by the length.
    pub(super) length_price: f64,
    pub(super) hessian: Hessian,
}

impl Terms {
    /// The cost `k² s`.
    #[inline(always)]
    pub(super) fn shape(z: &Five) -> Self {
        let mut terms = Self::default();
        terms.add_bending(z, 0.0, z[LENGTH]);
        terms.length_price = square(z[CURVATURE[0]]);
        terms.cost.gradient[LENGTH] = terms.length_price;
        terms
    }

    /// Adds the cost `weight * (|k| - free)²` if the segment begins with more curvature than `free`.
    #[inline(always)]
    pub(super) fn add_bending(&mut self, z: &Five, free: f64, weight: f64) {
        let k = CURVATURE[0];
        let excess = z[k].abs() - free;
        if excess >= 0.0 {
            self.cost.value += weight * square(excess);
            self.cost.gradient[k] += 2.0 * weight * excess.copysign(z[k]);
            self.hessian.0[k][k] += 2.0 * weight;
        }
    }

    /// Adds the barrier of a limit.
    #[inline(always)]
    pub(super) fn add_limit(&mut self, gradient: &Five, pair: Pair) {
        self.hessian.add_square(pair.price / pair.slack, gradient);
        self.length_price -= pair.price * gradient[LENGTH];
    }
}

/// A car on a segment.
pub(super) struct Drive<'a> {
    car: &'a Envelope,
    z: Five,
    /// The time that the segment takes.
    time: Linear,
    /// The acceleration that the tyres must supply along the line.
    push: Linear,
    /// What they must supply across it at each end, as a share of `cornering`.
    side: [Linear; 2],
    /// What they hold, as in [`Envelope::hold`].
    hold: Linear,
    /// One over `traction` or `braking`, whichever applies.
    per_push: f64,
    smoothing: f64,
}

impl<'a> Drive<'a> {
    #[inline(always)]
    pub(super) fn new(car: &'a Envelope, grounds: [&Ground; 2], z: Five, smoothing: f64) -> Self {
        let (u, length) = (SPEED.map(|at| z[at]), z[LENGTH]);
        let speeds = u.map(f64::sqrt);
        let pace = 1.0 / (speeds[0] + speeds[1]);
        let by_speed = speeds.map(|speed| -length * pace * pace / speed);
        let time = Linear {
            value: 2.0 * length * pace,
            gradient: [0.0, 0.0, by_speed[0], by_speed[1], 2.0 * pace],
        };
        let rate = 0.5 / length;
        let damping = |speed: f64| if car.damping > 0.0 { 0.25 * car.damping / speed } else { 0.0 };
        let drag = speeds.map(|speed| 0.5 * car.drag + damping(speed));
        let gain = (u[1] - u[0]) * rate;
        let push = Linear {
            value: gain
                + 0.5 * (car.resistance(u[0], grounds[0]) + car.resistance(u[1], grounds[1])),
            gradient: [0.0, 0.0, drag[0] - rate, drag[1] + rate, -2.0 * gain * rate],
        };
        let (mut side, mut hold) = ([Linear::default(); 2], Linear::default());
        let per_side = 1.0 / car.cornering;
        for end in 0..2 {
            let (k, ground) = (z[CURVATURE[end]], grounds[end]);
            side[end].value = ground.side_demand(u[end], k) * per_side;
            side[end].gradient[CURVATURE[end]] = u[end] * ground.bank_cos * per_side;
            side[end].gradient[SPEED[end]] = k * ground.bank_cos * per_side;
            hold.value += 0.5 * car.hold(u[end], k, ground);
            hold.gradient[CURVATURE[end]] =
                (0.5 / GRAVITY) * ground.grip * u[end] * ground.bank_sin;
            hold.gradient[SPEED[end]] = 0.5 * ground.grip * car.load_gain(k, ground);
        }
        let per_push = 1.0 / if push.value > 0.0 { car.traction } else { car.braking };
        Self { car, z, time, push, side, hold, per_push, smoothing }
    }

    /// The cost and the Hessian, given the price of grip.
    #[inline(always)]
    pub(super) fn terms(&self, grip_price: f64) -> Terms {
        let (cost, hessian) = (self.cost(), self.hessian(grip_price));
        Terms { cost, length_price: cost.gradient[LENGTH], hessian }
    }

    /// The time, and a little for every change of sideways force.
    #[inline(always)]
    fn cost(&self) -> Linear {
        let change = self.side_change();
        let weight = self.smoothing * change.value;
        Linear {
            value: self.time.value + weight * change.value,
            gradient: combine(1.0, &self.time.gradient, 2.0 * weight, &change.gradient),
        }
    }

    #[inline(always)]
    fn side_change(&self) -> Linear {
        let [from, to] = &self.side;
        Linear {
            value: to.value - from.value,
            gradient: combine(1.0, &to.gradient, -1.0, &from.gradient),
        }
    }

    /// The three parts of the tyres' force, each with its weight in the friction ellipse.
    #[inline(always)]
    fn forces(&self) -> [(f64, &Linear); 3] {
        [(square(self.per_push), &self.push), (0.5, &self.side[0]), (0.5, &self.side[1])]
    }

    /// What is left of the grip. It must not be negative.
    //
    // With x the push as a share of its limit, y the side force and h the hold, the ellipse is
    //     (h - (x^2 + (y0^2 + y1^2) / 2) / h) / 2 >= 0,
    // written so because that is concave in x, y and h. The mean of the squares, unlike the square
    // of the mean, leaves nothing to gain from a zigzag.
    #[inline(always)]
    pub(super) fn spare_grip(&self) -> Linear {
        let per_hold = 1.0 / self.hold.value;
        let (mut used, mut gradient) = (0.0, [0.0; 5]);
        for (weight, force) in self.forces() {
            let share = force.value * per_hold;
            used += weight * share * share;
            gradient = combine(1.0, &gradient, -weight * share, &force.gradient);
        }
        Linear {
            value: 0.5 * self.hold.value * (1.0 - used),
            gradient: combine(1.0, &gradient, 0.5 * (1.0 + used), &self.hold.gradient),
        }
    }

    /// What is left of the engine's push, as a share of its greatest. It must not be negative.
    #[inline(always)]
    pub(super) fn spare_engine(&self) -> Linear {
        let mean = 0.5 * (self.z[SPEED[0]] + self.z[SPEED[1]]);
        let (engine, per_drive) = (self.car.engine(mean.sqrt()), 1.0 / self.car.drive);
        let fade = if engine < self.car.drive { -0.25 * engine / mean } else { 0.0 };
        let by_speed = [0.0, 0.0, fade, fade, 0.0];
        Linear {
            value: (engine - self.push.value) * per_drive,
            gradient: combine(per_drive, &by_speed, -per_drive, &self.push.gradient),
        }
    }

    /// The part of the Lagrangian's Hessian that is never negative. The rest comes from products
    /// such as `u * k`; it would save few iterations, and could leave the equations no minimum.
    #[inline(always)]
    fn hessian(&self, grip_price: f64) -> Hessian {
        let mut hessian = Hessian::default();
        let per_hold = 1.0 / self.hold.value;
        for (weight, force) in self.forces() {
            let gradient =
                combine(1.0, &force.gradient, -force.value * per_hold, &self.hold.gradient);
            hessian.add_square(grip_price * weight * per_hold, &gradient);
        }
        hessian.add_square(2.0 * self.smoothing, &self.side_change().gradient);
        let by_speed = SPEED.map(|at| self.time.gradient[at]);
        let per_time = 2.0 / self.time.value;
        hessian.0[SPEED[0]][SPEED[1]] += per_time * by_speed[0] * by_speed[1];
        for (end, at) in SPEED.into_iter().enumerate() {
            hessian.0[at][at] += by_speed[end] * (per_time * by_speed[end] - 0.5 / self.z[at]);
        }
        hessian
    }
}

/// `a * x + b * y`.
#[inline(always)]
fn combine(a: f64, x: &Five, b: f64, y: &Five) -> Five {
    std::array::from_fn(|at| a * x[at] + b * y[at])
}
