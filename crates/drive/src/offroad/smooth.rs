//! Takes the kinks out of a path, within the room that it has.
//!
//! The offsets minimise the time that the path takes at given speeds, plus a charge for the grip
//! that its turns use:
//!     sum of slowness * length + stiffness * angle^2 / length.
//! Beside a line that has been polished, it is the difference from that line which is charged.
//! Each term joins three neighbours, so a Gauss-Newton step solves five diagonals. A primal-dual
//! barrier keeps the offsets in their room, and a limit on the steps bounds the work.

use sparring_core::math::{Vec2, square};

use crate::track::Span;

const STEPS: usize = 20;
/// The barrier's weight at the first step and from the middle one on, in seconds.
const BARRIER: [f64; 2] = [1e-3, 5e-6];
/// A step goes at most this share of the way to a bound.
const TO_BOUND: f64 = 0.95;
/// A step moves one end of a chord past the other by at most this share of its length. An angle is
/// far from linear in that, so a whole step would overshoot a sharp kink.
const MOST_SWING: f64 = 0.5;
/// How fast a path returns to its model, in rad/s.
const RETURN: f64 = 0.9;
/// It ends early once no node would move this many metres.
const SETTLED: f64 = 2e-3;
/// A node with less room than this, in metres, does not move.
const PINNED: f64 = 1e-3;

/// One point of the path, which can slide along a cut.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub origin: Vec2,
    pub normal: Vec2,
    pub offset: f64,
    pub room: Span,
    /// Seconds for each metre.
    pub slowness: f64,
    /// Seconds for each metre, at a curvature of 1/m.
    pub stiffness: f64,
    /// The offset and the turning angle of a line that is known to be good.
    pub model: (f64, f64),
    /// From 0 to 1, how far the path is to be like that line and not just short and straight.
    pub faith: f64,
    /// From 0 to 1, how keen it is to get back onto that line.
    pub urge: f64,
    /// With which the bounds on its right and on its left push.
    pushes: [f64; 2],
    /// Its row of the matrix, from the diagonal rightwards.
    band: [f64; 3],
    /// The right-hand side, and then the step.
    change: f64,
}

impl Node {
    pub(super) fn new(origin: Vec2, normal: Vec2, offset: f64, room: Span) -> Self {
        Self { origin, normal, offset, room, ..Self::default() }
    }

    pub(super) fn position(&self) -> Vec2 {
        self.origin + self.normal * self.offset
    }

    /// How stiffly it is drawn to its model.
    fn pull(&self) -> f64 {
        self.faith * self.urge * self.stiffness * square(square(RETURN * self.slowness))
    }

    fn is_free(&self) -> bool {
        self.room.width() > PINNED
    }

    fn slacks(&self) -> [f64; 2] {
        [self.offset - self.room.right, self.room.left - self.offset]
    }
}

/// The piece between two nodes, and how it changes with the offset of each.
#[derive(Clone, Copy)]
struct Chord {
    direction: Vec2,
    length: f64,
    stretch: [f64; 2],
    swing: [f64; 2],
}

impl Chord {
    fn new(from: &Node, to: &Node) -> Self {
        let way = to.position() - from.position();
        let length = way.length().max(1e-6);
        let (direction, normals) = (way / length, [-from.normal, to.normal]);
        let stretch = normals.map(|normal| direction.dot(normal));
        Self {
            direction,
            length,
            stretch,
            swing: normals.map(|it| direction.perp_dot(it) / length),
        }
    }
}

pub(super) fn smooth(nodes: &mut [Node]) {
    if nodes.len() < 3 {
        return;
    }
    for node in nodes.iter_mut().filter(|node| node.is_free()) {
        node.offset = node.room.inset(0.05 * node.room.width().min(1.0)).clamp(node.offset);
        node.pushes = node.slacks().map(|slack| BARRIER[0] / slack);
    }
    for step in 0..STEPS {
        let barrier = (BARRIER[0] / f64::from(1 << step)).max(BARRIER[1]);
        assemble(nodes, barrier);
        solve(nodes);
        take_step(nodes, barrier);
        if barrier == BARRIER[1] && nodes.iter().all(|node| node.change.abs() < SETTLED) {
            break;
        }
    }
}

fn assemble(nodes: &mut [Node], barrier: f64) {
    for node in nodes.iter_mut() {
        let [right, left] = node.slacks();
        (node.band, node.change) = if node.is_free() {
            let stiffness = node.pushes[0] / right + node.pushes[1] / left;
            let pull = node.pull() * (node.model.0 - node.offset);
            ([stiffness + node.pull(), 0.0, 0.0], barrier / right - barrier / left + pull)
        } else {
            ([1e12, 0.0, 0.0], 0.0)
        };
    }
    let mut before: Option<Chord> = None;
    for at in 0..nodes.len() - 1 {
        let (chord, slowness) =
            (Chord::new(&nodes[at], &nodes[at + 1]), nodes[at].slowness * (1.0 - nodes[at].faith));
        let tension = slowness * chord.length;
        for end in 0..2 {
            nodes[at + end].change -= slowness * chord.stretch[end];
            nodes[at + end].band[0] += tension * chord.swing[end] * chord.swing[end];
        }
        nodes[at].band[1] += tension * chord.swing[0] * chord.swing[1];
        if let Some(before) = before.replace(chord) {
            add_turn(&mut nodes[at - 1..=at + 1], &before, &chord);
        }
    }
}

/// About the angle from one unit direction to another.
#[inline]
pub(super) fn turn(from: Vec2, to: Vec2) -> f64 {
    2.0 * from.perp_dot(to) / (1.0 + from.dot(to).max(-0.5))
}

/// Adds the term of the middle one of three nodes, as the square of angle / sqrt(length).
#[inline]
fn add_turn(nodes: &mut [Node], a: &Chord, b: &Chord) {
    let angle = turn(a.direction, b.direction) - nodes[1].faith * nodes[1].model.1;
    let length = 0.5 * (a.length + b.length);
    let (weight, easing) = (2.0 * nodes[1].stiffness / length, 0.25 * angle / length);
    let slopes = [
        -a.swing[0] - easing * a.stretch[0],
        b.swing[0] - a.swing[1] - easing * (a.stretch[1] + b.stretch[0]),
        b.swing[1] - easing * b.stretch[1],
    ];
    for (at, node) in nodes.iter_mut().enumerate() {
        node.change -= weight * angle * slopes[at];
        for (entry, slope) in node.band.iter_mut().zip(&slopes[at..]) {
            *entry += weight * slopes[at] * slope;
        }
    }
}

/// Gaussian elimination. The matrix is positive definite, so it needs no pivots.
fn solve(nodes: &mut [Node]) {
    for at in 0..nodes.len() {
        let Node { band: [diagonal, near, far], change, .. } = nodes[at];
        let scale = 1.0 / diagonal;
        (nodes[at].band, nodes[at].change) = ([1.0, near * scale, far * scale], change * scale);
        if let Some(next) = nodes.get_mut(at + 1) {
            next.band[0] -= near * near * scale;
            next.band[1] -= near * far * scale;
            next.change -= near * change * scale;
        }
        if let Some(next) = nodes.get_mut(at + 2) {
            next.band[0] -= far * far * scale;
            next.change -= far * change * scale;
        }
    }
    let mut later = [0.0; 2];
    for node in nodes.iter_mut().rev() {
        node.change -= node.band[1] * later[0] + node.band[2] * later[1];
        later = [node.change, later[0]];
    }
}

fn take_step(nodes: &mut [Node], barrier: f64) {
    let mut share = 1.0_f64;
    for pair in nodes.windows(2) {
        let moved = pair[1].normal * pair[1].change - pair[0].normal * pair[0].change;
        let most = square(MOST_SWING) * pair[0].position().distance_squared(pair[1].position());
        if square(share) * moved.length_squared() > most {
            share = (most / moved.length_squared()).sqrt();
        }
    }
    for node in nodes.iter().filter(|node| node.is_free()) {
        let slack = node.slacks()[usize::from(node.change > 0.0)];
        if share * node.change.abs() > TO_BOUND * slack {
            share = TO_BOUND * slack / node.change.abs();
        }
    }
    for node in nodes.iter_mut().filter(|node| node.is_free() && node.change.is_finite()) {
        let (slacks, changes) = (node.slacks(), [node.change, -node.change]);
        for (side, push) in node.pushes.iter_mut().enumerate() {
            let wanted = (barrier - *push * changes[side]) / slacks[side];
            *push = wanted.max((1.0 - TO_BOUND) * *push);
        }
        node.offset += share * node.change;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A zigzag of 40 nodes along the x axis, with both ends pinned to it.
    fn zigzag() -> Vec<Node> {
        let node = |at: u32| {
            let is_end = !(2..38).contains(&at);
            let room = Span::around(0.0, if is_end { 0.0 } else { 5.0 });
            let offset = room.clamp(f64::from(at % 5) - 2.0);
            let node = Node::new(Vec2::X * 2.5 * f64::from(at), Vec2::Y, offset, room);
            Node { slowness: 0.05, stiffness: 30.0, ..node }
        };
        (0..40).map(node).collect()
    }

    #[test]
    fn a_zigzag_in_the_open_becomes_straight() {
        let mut nodes = zigzag();
        smooth(&mut nodes);
        assert!(nodes.iter().all(|node| node.offset.abs() < 0.02));
    }

    #[test]
    fn a_path_just_clears_what_juts_into_it_and_has_no_kink() {
        let mut nodes = zigzag();
        nodes[20].room.right = 3.0;
        smooth(&mut nodes);
        assert!((3.0..3.1).contains(&nodes[20].offset), "{}", nodes[20].offset);
        let bend = |it: &[Node]| (it[0].offset - 2.0 * it[1].offset + it[2].offset) / 6.25;
        assert!(nodes.windows(3).all(|it| bend(it).abs() < 0.012));
    }
}
