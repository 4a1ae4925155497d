//! The time still to go from each edge of the lattice, at each speed: the search's heuristic.
//!
//! It is found once, backwards over the whole course, so it knows every dead end of the terrain.
//! Only differences between the edges of one row mean anything.

use sparring_core::math::{lerp, square};

use super::ability::{Ability, duration};
use super::lattice::Lattice;

/// At how many speeds the time is kept, from standing to flat out.
const SPEEDS: usize = 7;
/// The time of an edge that leads nowhere. It is finite, so that it can be interpolated.
const NEVER: f32 = 1.0e9;

#[derive(Clone, Debug)]
pub(super) struct Prospects {
    times: Vec<[f32; SPEEDS]>,
    speed_step: f64,
}

impl Prospects {
    pub(super) fn new(lattice: &Lattice, ability: &Ability) -> Self {
        let speed_step = ability.car.top_speed / (SPEEDS - 1) as f64;
        let mut prospects = Self { times: vec![[0.0; SPEEDS]; lattice.edge_count()], speed_step };
        let rows = lattice.rows().len();
        // On a circuit, the end of the lap is done again once its start is known.
        let last = if lattice.is_closed() { rows + rows.min(40) } else { rows.saturating_sub(2) };
        for row in (0..last).rev() {
            let row = if lattice.is_closed() { row + 2 * rows - last } else { row };
            for edge in lattice.edges_from(row) {
                prospects.times[edge as usize] = prospects.best(lattice, ability, edge);
            }
        }
        prospects
    }

    fn best(&self, lattice: &Lattice, ability: &Ability, index: u32) -> [f32; SPEEDS] {
        let mut best = [NEVER; SPEEDS];
        for next in lattice.successors(index).filter(|&next| self.leads_on(next)) {
            let edge = lattice.edge(next);
            let curvature = lattice.edge(index).turn_into(edge);
            if !ability.can_turn(curvature) {
                continue;
            }
            let limit = ability.limit(curvature, &edge.going);
            let mut onward = (f64::NAN, 0.0);
            for (step, best) in best.iter_mut().enumerate() {
                let arrival = square(step as f64 * self.speed_step);
                let start = arrival.min(limit);
                if start != onward.0 {
                    let end = ability.after(start, edge.length, curvature, &edge.going);
                    onward = (
                        start,
                        duration(edge.length, start, end) + edge.toll + self.to_go(next, end),
                    );
                }
                *best = best.min((onward.1 + ability.braking_loss(arrival, start)) as f32);
            }
        }
        best
    }

    /// Whether any route goes on from an edge.
    #[inline]
    pub(super) fn leads_on(&self, edge: u32) -> bool {
        self.times[edge as usize][0] < NEVER
    }

    /// From the end of an edge, at the square of some speed.
    #[inline]
    pub(super) fn to_go(&self, edge: u32, speed_squared: f64) -> f64 {
        let (times, steps) = (&self.times[edge as usize], speed_squared.sqrt() / self.speed_step);
        let step = (steps as u32 as usize).min(SPEEDS - 2);
        lerp(times[step].into(), times[step + 1].into(), (steps - step as f64).min(1.0))
    }
}
