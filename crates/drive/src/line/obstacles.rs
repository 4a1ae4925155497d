//! Which side of each obstacle a line takes.
//!
//! No gradient leads from one side of an obstacle to the other, so the sides are chosen first: the
//! obstacles cut each sample's span into gaps, and dynamic programming picks the run of gaps that
//! bends a guide line least.

use sparring_core::math::square;

use super::LineError;
use super::corridor::margin_in;
use crate::car::Body;
use crate::track::{Obstacle, Ribbon, Span};

/// A change of side between near obstacles loses far more time than a wide berth does.
const SWERVE_COST: f64 = 25.0;
/// A gap with room for the margin is worth a detour of ten times what another gap lacks of it.
const CRAMPED_COST: f64 = 100.0;

/// The gaps that obstacles leave at one sample.
struct Gate {
    sample: usize,
    gaps: Vec<Span>,
}

/// The cheapest way found to one gap of a gate.
#[derive(Clone, Copy)]
struct Way {
    cost: f64,
    /// The gap that it takes at the gate before.
    from: usize,
}

/// The obstacles of a ribbon, as a car of one size meets them.
pub(super) struct Slalom<'a> {
    ribbon: &'a Ribbon,
    body: Body,
    margin: f64,
    gates: Vec<Gate>,
}

impl<'a> Slalom<'a> {
    /// Cuts the obstacles out of `corridor`, which is the room between the edges.
    pub(super) fn new(
        ribbon: &'a Ribbon,
        obstacles: &[Obstacle],
        body: Body,
        margin: f64,
        corridor: &[Span],
    ) -> Self {
        let mut shadows: Vec<_> =
            obstacles.iter().flat_map(|obstacle| shadows(ribbon, obstacle, body)).collect();
        shadows.retain(|&(sample, shadow)| shadow.intersect(corridor[sample]).width() >= 0.0);
        shadows.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.right.total_cmp(&b.1.right)));
        let gate = |here: &[(usize, Span)]| Gate {
            sample: here[0].0,
            gaps: gaps(corridor[here[0].0], here.iter().map(|&(_, shadow)| shadow), body),
        };
        let mut gates: Vec<_> = shadows.chunk_by(|a, b| a.0 == b.0).map(gate).collect();
        if ribbon.is_closed() {
            // Begin after the longest clear stretch, where one choice says least about the next.
            let count = corridor.len();
            let clear = |index: usize| {
                let before = &gates[(index + gates.len() - 1) % gates.len()];
                (gates[index].sample + count - before.sample) % count
            };
            let first = (0..gates.len()).max_by_key(|&index| clear(index)).unwrap_or(0);
            gates.rotate_left(first);
        }
        Self { ribbon, body, margin, gates }
    }

    /// Narrows `corridor` to the gaps that suit `guide`, which gives an offset for each sample.
    pub(super) fn thread(
        &self,
        corridor: &mut [Span],
        guide: impl Fn(usize) -> f64,
    ) -> Result<(), LineError> {
        let mut ways: Vec<Vec<Way>> = Vec::with_capacity(self.gates.len());
        for (index, gate) in self.gates.iter().enumerate() {
            let before = ways.last().map(|ways| (&self.gates[index - 1], ways.as_slice()));
            let way = |&gap: &Span| self.best_way(before, gate.sample, gap, &guide);
            let here: Vec<_> = gate.gaps.iter().map(way).collect();
            if !here.iter().any(|way| way.cost.is_finite()) {
                return Err(LineError::Blocked {
                    distance: gate.sample as f64 * self.ribbon.spacing(),
                    position: self.ribbon.samples()[gate.sample].position.to_array(),
                    car_width: self.body.width,
                });
            }
            ways.push(here);
        }
        let last = ways.last().map_or(&[][..], Vec::as_slice);
        let mut gap = cheapest(last.iter().map(|way| way.cost)).from;
        for (gate, ways) in self.gates.iter().zip(&ways).rev() {
            corridor[gate.sample] = gate.gaps[gap];
            gap = ways[gap].from;
        }
        Ok(())
    }

    // A detour is like a string tied to the guide by springs: it costs the square of its size at
    // each gate, and the square of its change from gate to gate over the distance between them.
    fn best_way(
        &self,
        before: Option<(&Gate, &[Way])>,
        sample: usize,
        gap: Span,
        guide: &impl Fn(usize) -> f64,
    ) -> Way {
        let detour = |sample: usize, gap: Span| gap.clamp(guide(sample)) - guide(sample);
        let cramped = self.margin - margin_in(gap, self.margin);
        let size = (square(detour(sample, gap)) + CRAMPED_COST * square(cramped))
            * self.ribbon.spacing()
            / square(self.body.length);
        let Some((gate, ways)) = before else { return Way { cost: size, from: 0 } };
        let count = self.ribbon.samples().len();
        let steps = (sample + count - gate.sample) % count;
        cheapest(gate.gaps.iter().zip(ways).map(|(&earlier, way)| {
            if steps == 1 && earlier.intersect(gap).width() < 0.0 {
                return f64::INFINITY;
            }
            let swerve = square(detour(sample, gap) - detour(gate.sample, earlier));
            way.cost + size + SWERVE_COST * swerve / (steps as f64 * self.ribbon.spacing())
        }))
    }
}

fn cheapest(costs: impl Iterator<Item = f64>) -> Way {
    let ways = costs.enumerate().map(|(from, cost)| Way { cost, from });
    ways.min_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap_or(Way { cost: f64::INFINITY, from: 0 })
}

/// The samples near an obstacle, each with the offsets at which the car would touch it.
fn shadows(ribbon: &Ribbon, obstacle: &Obstacle, body: Body) -> Vec<(usize, Span)> {
    let section = ribbon.section(obstacle.place.distance);
    let shadow = |index: usize| {
        let sample = &ribbon.samples()[index];
        let to_obstacle = obstacle.position - sample.position;
        // The line runs on between samples, so those on both sides count, however short the car.
        let offset = sample.tangent.perp_dot(to_obstacle);
        let step = ribbon.spacing() * (1.0 - sample.curvature * offset).max(1.0);
        let reach = (0.5 * (body.length + step)).max(step);
        let beyond = (to_obstacle.dot(sample.tangent).abs() - reach).max(0.0);
        let half_width = 0.5 * body.width + (square(obstacle.radius) - square(beyond)).sqrt();
        // In a bend the car points one way and goes another, and must miss the obstacle in both.
        let [ahead, round] = [offset, obstacle.place.offset].map(|at| Span::around(at, half_width));
        (beyond <= obstacle.radius).then(|| (index, ahead.union(round)))
    };
    let walk = |first: usize, step: fn(&Ribbon, usize) -> usize| {
        let next = move |&index: &usize| Some(step(ribbon, index)).filter(|&next| next != index);
        std::iter::successors(Some(first), next).take(ribbon.samples().len() / 2).map_while(shadow)
    };
    walk(section.from, Ribbon::previous).chain(walk(section.to, Ribbon::next)).collect()
}

/// What is left of `room` by `shadows`, which are sorted from right to left, and by their berths.
fn gaps(room: Span, shadows: impl Iterator<Item = Span>, body: Body) -> Vec<Span> {
    let mut gaps = Vec::new();
    let mut right = room.right;
    for shadow in shadows {
        gaps.push(Span { right, left: shadow.right.min(room.left) });
        right = right.max(shadow.left);
    }
    gaps.push(Span { right, left: room.left });
    gaps.retain(|gap| gap.width() >= 0.0);
    for gap in &mut gaps {
        let inner = gap.inset(body.berth(gap.width()));
        gap.right = if gap.right > room.right { inner.right } else { gap.right };
        gap.left = if gap.left < room.left { inner.left } else { gap.left };
    }
    gaps
}
