//! Where a core could be, given what the air has done along the path.
//!
//! The pilot keeps a small map that drifts with the thermals. Each cell holds how much likelier
//! its readings are with a core there than with none. Dull air rules out the cells that it passes;
//! the sink that rings a thermal, and a wing that is lifted, point to those beside the path.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, exp, square};

use super::instruments::Reading;

const SIDE: usize = 16;
/// In m.
const CELL: f64 = 45.0;
/// Distances are sorted into this many rings, by their square, out to this many radii squared.
const RINGS: usize = 24;
const OUTERMOST: f64 = 6.0;
/// The odds of a core in a cell that nothing marks: about one to the square kilometre.
const UNMARKED: f64 = 1e-6 * CELL * CELL;
/// The deviation of the gusts in a reading, in m/s, and in the lift across the wing, in 1/s.
const LIFT_NOISE: f64 = 0.53;
const TILT_NOISE: f64 = 0.02;
/// Gusts last for a few seconds, so one second's reading is only this much of a fresh one.
const FRESHNESS: f64 = 0.45;
/// Sink alone makes a core no more than this much likelier, since one gust can be crossed twice.
const MOST_FROM_SINK: f32 = 18.0;
/// No cell is ruled out for good: each regains this much a second.
const RECOVERY: f32 = 0.002;

type Cells = [[f32; SIDE]; SIDE];

/// The thermal that a pilot is looking for.
pub(super) struct Quarry {
    /// Over the air round it, in m/s.
    pub strength: f64,
    /// Where its lift turns to sink, in m.
    pub radius: f64,
    pub ambient: f64,
}

/// A sign of lift: where it is, its error along each axis, and the odds that it is true.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    pub at: Vec2,
    pub error: f64,
    pub odds: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Search {
    /// The middle of the south-west cell.
    origin: Vec2,
    ratios: Cells,
}

impl Default for Search {
    fn default() -> Self {
        Self { origin: Vec2::ZERO, ratios: [[1.0; SIDE]; SIDE] }
    }
}

impl Search {
    /// Moves the map with the thermals.
    pub(super) fn drift(&mut self, by: Vec2) {
        self.origin += by;
    }

    /// Takes in a second's worth of feeling. `tilt` is how the lift grows along `across`, in 1/s.
    pub(super) fn feel(&mut self, reading: &Reading, tilt: f64, across: Vec2, quarry: &Quarry) {
        self.centre_on(reading.at);
        let (share, noise) = (FRESHNESS, square(LIFT_NOISE));
        // Heavy sink is more often a gust than a ring.
        let felt = (reading.lift - quarry.ambient).max(-1.0);
        let rings: [[f32; 2]; RINGS] = std::array::from_fn(|ring| {
            let u = (ring as f64 + 0.5) * OUTERMOST / RINGS as f64;
            let bell = exp(-u);
            let expected = quarry.strength * bell * (1.0 - u) * if u > 1.0 { 1.2 } else { 1.0 };
            // Thermals differ, and their edges are rough.
            let variance = noise + square(0.35 * quarry.strength) * bell;
            let misfit = square(felt - expected) / variance - square(felt) / noise
                + 2.0 * (variance - noise) / (variance + noise);
            let slope = 2.0 * quarry.strength * bell * (2.0 - u) / square(quarry.radius);
            [exp((-0.5 * share * misfit).clamp(-3.0, 3.0)) as f32, slope as f32]
        });
        let per_ring = (RINGS as f64 / (OUTERMOST * square(quarry.radius))) as f32;
        let (first, across) = ((self.origin - reading.at).as_vec2(), across.as_vec2());
        let (tilt, trust) = (tilt as f32, (share / square(TILT_NOISE)) as f32);
        for (row, ratios) in self.ratios.iter_mut().enumerate() {
            for (column, ratio) in ratios.iter_mut().enumerate() {
                let (x, y) =
                    (first.x + column as f32 * CELL as f32, first.y + row as f32 * CELL as f32);
                if let Some(&[by_lift, slope]) = rings.get(((x * x + y * y) * per_ring) as usize) {
                    let expected = slope * (x * across.x + y * across.y);
                    let by_tilt = (trust * expected * (tilt - 0.5 * expected)).clamp(-1.0, 1.0);
                    // (2 + x) / (2 - x) is near enough to exp(x).
                    let likelier = *ratio * by_lift * (2.0 + by_tilt) / (2.0 - by_tilt);
                    let most = if felt > 0.0 { 1e6 } else { ratio.max(MOST_FROM_SINK) };
                    *ratio = (likelier + RECOVERY).min(most);
                }
            }
        }
    }

    /// Shows `consider` the places that hold a core with more than the `least` chance.
    pub(super) fn likely_places(
        &self,
        sign: Option<Sign>,
        least: f64,
        mut consider: impl FnMut(Vec2, f64),
    ) {
        let sign = sign.unwrap_or(Sign { at: self.origin, error: 1.0, odds: 0.0 });
        let [along_x, along_y] = [0, 1].map(|axis| -> [f32; SIDE] {
            std::array::from_fn(|cell| {
                let errors = (self.origin[axis] + cell as f64 * CELL - sign.at[axis]) / sign.error;
                if errors.abs() < 4.0 {
                    (0.4 * CELL / sign.error * exp(-0.5 * square(errors))) as f32
                } else {
                    0.0
                }
            })
        });
        let (mut odds, mut total) = (self.ratios, 1.0);
        for (row, by_y) in odds.iter_mut().zip(along_y) {
            for (cell, by_x) in row.iter_mut().zip(along_x) {
                *cell *= UNMARKED as f32 + sign.odds as f32 * by_x * by_y;
            }
            total += row.iter().sum::<f32>();
        }
        // Flying to a cell finds a core in any of the nine round it.
        for row in 1..SIDE - 1 {
            let three: [f32; SIDE] =
                std::array::from_fn(|it| odds[row - 1][it] + odds[row][it] + odds[row + 1][it]);
            for (column, near) in three.windows(3).enumerate() {
                let block = near[0] + near[1] + near[2];
                if block > least as f32 * total {
                    let north: f32 = (0..3)
                        .map(|it| odds[row + 1][column + it] - odds[row - 1][column + it])
                        .sum();
                    let lean = Vec2::new(f64::from(near[2] - near[0]), f64::from(north))
                        / f64::from(block);
                    let cell = Vec2::new((column + 1) as f64, row as f64) + lean;
                    consider(self.origin + cell * CELL, f64::from(block / total));
                }
            }
        }
    }

    fn centre_on(&mut self, at: Vec2) {
        let shift = ((at - self.origin) / CELL - 0.5 * (SIDE - 1) as f64).round();
        if shift == Vec2::ZERO {
            return;
        }
        let old = std::mem::replace(&mut self.ratios, [[1.0; SIDE]; SIDE]);
        let kept = |index: usize, shift: f64| {
            index.checked_add_signed(shift as isize).filter(|&it| it < SIDE)
        };
        for (row, ratios) in self.ratios.iter_mut().enumerate() {
            let Some(from) = kept(row, shift.y) else { continue };
            for (column, ratio) in ratios.iter_mut().enumerate() {
                *ratio = kept(column, shift.x).map_or(1.0, |column| old[from][column]);
            }
        }
        self.origin += shift * CELL;
    }
}
