//! The smoothest way through a corridor, as a deviation from the driver's own line.
//!
//! The deviation d is a cubic spline along the ribbon. Its state at each knot is (d, d', d''), and its
//! third derivative is the control. Each knot pays for being away from where it would like to be and
//! for sideways acceleration, so this is a linear-quadratic problem, which one sweep back (Riccati's
//! recursion) and one forwards solve exactly. A bound that the result breaks becomes a steep cost, and
//! the sweeps are repeated.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Mat3, Vec3, square};

use crate::racecraft::STATIONS;
use crate::track::Span;

/// How fast a car returns to its line, moves to where it wishes to be, and gets out of where it must
/// not be. Each is the natural frequency of that motion, in rad/s.
const RETURN: f64 = 1.0;
const WISH: f64 = 2.0;
const MUST: f64 = 9.0;
/// The cost of jerk, as the time in which sideways acceleration builds up.
const SMOOTHNESS: f64 = 0.2;
/// How many times more it costs to turn harder than the tyres allow.
const BEYOND_GRIP: f64 = 150.0;
/// The most sweeps. In the later half, bounds are only added, which ends any dithering.
const SWEEPS: usize = 6;

/// What is asked of the deviation at one knot.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Knot {
    /// Along the ribbon from the start.
    pub ahead: f64,
    /// The ribbon that goes by there in a second, or in as much less as the car is a model. Not 0.
    pub speed: f64,
    pub room: Span,
    pub wish: Span,
    /// The limits of d''.
    pub bend: Span,
}

/// A deviation: its value, slope and bend at the start and at each knot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Swerve {
    nodes: [Node; STATIONS + 1],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Node {
    ahead: f64,
    state: Vec3,
    /// The third derivative, up to the next node.
    jerk: f64,
}

/// The bounds that press on one knot.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pressure {
    room: Option<f64>,
    bend: Option<f64>,
}

impl Swerve {
    pub(super) fn solve(start: Vec3, knots: &[Knot; STATIONS]) -> Self {
        let mut swerve = Self::default();
        swerve.nodes[0].state = start;
        let mut pressures = [Pressure::default(); STATIONS];
        let behind = |at: usize| at.checked_sub(1).map_or(0.0, |at| knots[at].ahead);
        let costs = std::array::from_fn(|at| knots[at].cost(knots[at].ahead - behind(at)));
        for sweep in 0..SWEEPS {
            swerve.sweep(knots, &costs, &pressures);
            let before = pressures;
            for ((pressure, knot), node) in pressures.iter_mut().zip(knots).zip(&swerve.nodes[1..])
            {
                let broken = |span: Span, value: f64, slack: f64, was: Option<f64>| {
                    let slack = if was.is_some() { 0.0 } else { slack };
                    let is_out = (span.clamp(value) - value).abs() > slack;
                    is_out.then(|| span.clamp(value)).or(was.filter(|_| 2 * sweep >= SWEEPS))
                };
                let step = knot.ahead / STATIONS as f64;
                pressure.room =
                    broken(knot.room, node.state.x, 0.004 * step.min(5.0), pressure.room);
                pressure.bend = broken(knot.bend, node.state.z, 0.0, pressure.bend);
            }
            if pressures == before {
                break;
            }
        }
        swerve
    }

    // With the cost to go x'Px + 2p'x and the step x+ = Ax + bu, the best control is u = -(k.x + c):
    //     k = A'Pb / g,   c = p.b / g,   g = r + b'Pb,
    // and one step earlier P becomes A'PA - g kk' and p becomes A'p - g c k.
    fn sweep(
        &mut self,
        knots: &[Knot; STATIONS],
        costs: &[Cost; STATIONS],
        pressures: &[Pressure; STATIONS],
    ) {
        let mut gains = [(Vec3::ZERO, 0.0); STATIONS];
        let (mut quadratic, mut linear) = (Mat3::ZERO, Vec3::ZERO);
        for at in (0..STATIONS).rev() {
            let (cost, h) = (&costs[at], costs[at].step);
            let (weights, pull) = cost.under(pressures[at]);
            quadratic.x_axis.x += weights.x;
            quadratic.y_axis.y += weights.y;
            quadratic.z_axis.z += weights.z;
            linear -= pull;

            // A' times a vector and times a matrix. A is a Taylor step of length h.
            let back = |v: Vec3| Vec3::new(v.x, v.y + h * v.x, v.z + h * (v.y + 0.5 * h * v.x));
            let all_back =
                |m: Mat3| Mat3::from_cols(back(m.x_axis), back(m.y_axis), back(m.z_axis));
            let b = Vec3::new(h * h * h * (1.0 / 6.0), 0.5 * h * h, h);
            let pb = quadratic * b;
            let share = 1.0 / (cost.jerk + b.dot(pb));
            let apb = back(pb);
            let (k, c) = (apb * share, linear.dot(b) * share);
            quadratic = all_back(all_back(quadratic).transpose())
                - Mat3::from_cols(k * apb.x, k * apb.y, k * apb.z);
            linear = back(linear) - apb * c;
            gains[at] = (k, c);
        }
        for (at, (k, c)) in gains.into_iter().enumerate() {
            let node = &mut self.nodes[at];
            node.jerk = -(k.dot(node.state) + c);
            let ahead = knots[at].ahead;
            self.nodes[at + 1] = Node { ahead, state: node.at(ahead), jerk: 0.0 };
        }
    }

    /// The deviation, its slope and its bend. Beyond the last knot it stays as it is there.
    pub(super) fn at(&self, ahead: f64) -> Vec3 {
        self.reader()(ahead)
    }

    /// Like [`at`](Self::at), for distances in ascending order.
    pub(super) fn reader(&self) -> impl FnMut(f64) -> Vec3 {
        let mut at = 0;
        move |ahead| {
            while at < STATIONS && self.nodes[at + 1].ahead < ahead {
                at += 1;
            }
            let node = &self.nodes[at];
            if at < STATIONS { node.at(ahead) } else { Vec3::new(node.state.x, 0.0, 0.0) }
        }
    }
}

impl Node {
    #[inline]
    fn at(&self, ahead: f64) -> Vec3 {
        let (h, Vec3 { x, y, z }) = (ahead - self.ahead, self.state);
        let j = self.jerk * h;
        Vec3::new(x + h * (y + h * (0.5 * z + j * (1.0 / 6.0))), y + h * (z + 0.5 * j), z + j)
    }
}

/// What the motion up to one knot costs, in time and over the time that it takes.
#[derive(Clone, Copy)]
struct Cost {
    /// From the knot before.
    step: f64,
    /// Of (d, d', d'').
    weights: Vec3,
    /// Of d'''.
    jerk: f64,
    /// The value that d is drawn to.
    aim: f64,
    /// The weight of leaving the room.
    trespass: f64,
}

impl Knot {
    fn cost(&self, step: f64) -> Cost {
        let (time, v2) = (step / self.speed, square(self.speed));
        let aim = self.wish.clamp(0.0);
        let is_wished = self.wish != self.room && aim != self.room.clamp(0.0);
        let rate = if is_wished { WISH } else { RETURN };
        let weights = Vec3::new(square(square(rate)), 0.8 * square(RETURN) * v2, square(v2));
        let (jerk, trespass) = (square(SMOOTHNESS * v2) * v2 * time, square(square(MUST)) * time);
        Cost { step, weights: weights * time, jerk, aim, trespass }
    }
}

impl Cost {
    /// The weights of (d, d', d''), and those times their targets.
    #[inline]
    fn under(&self, pressure: Pressure) -> (Vec3, Vec3) {
        let (mut weights, mut pull) = (self.weights, Vec3::X * (self.weights.x * self.aim));
        if let Some(bound) = pressure.room {
            weights.x += self.trespass;
            pull.x += self.trespass * bound;
        }
        if let Some(bound) = pressure.bend {
            weights.z += BEYOND_GRIP * self.weights.z;
            pull.z += BEYOND_GRIP * self.weights.z * bound;
        }
        (weights, pull)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn open_road() -> [Knot; STATIONS] {
        let (room, bend) = (Span::around(0.0, 5.0), Span::around(0.0, 8.0 / 900.0));
        std::array::from_fn(|at| Knot {
            ahead: 8.0 * (at + 1) as f64,
            speed: 30.0,
            room,
            wish: room,
            bend,
        })
    }

    #[test]
    fn a_car_beside_its_line_returns_to_it_without_swinging_past() {
        let swerve = Swerve::solve(Vec3::new(3.0, 0.0, 0.0), &open_road());
        assert!(swerve.nodes.iter().all(|node| (-0.3..=3.0).contains(&node.state.x)));
        assert!(swerve.at(130.0).x.abs() < 0.3);
    }

    #[test]
    fn a_blocked_stretch_is_cleared_in_time_and_within_the_grip() {
        let mut knots = open_road();
        for knot in &mut knots[5..8] {
            knot.room.right = 3.0;
            knot.wish = knot.room;
        }
        let swerve = Swerve::solve(Vec3::ZERO, &knots);
        assert!((48..=64).all(|ahead| swerve.at(f64::from(ahead)).x > 2.9));
        assert!(swerve.nodes.iter().all(|node| node.state.z.abs() * 900.0 < 8.5));
    }
}
