//! Where a core could be, given what the air has done along the path.
//!
//! The pilot keeps a small map that drifts with the thermals. Each cell holds how much likelier
//! its readings are with a core there than with none. Dull air rules out the cells that it passes;
//! the sink that rings a thermal, and a wing that is lifted, point to those beside the path.
//
// A core of strength S in a cell would give the readings y = S g + gusts, where g depends only on
// the distance. So three sums hold all that is known: A = Σ g y / σ², B = Σ g² / σ², and C for
// the gusts being rougher at a thermal's edge. For a usual strength μ with the precision P, the
// strength is (A + μ P) / (B + P), and integrating it out leaves the ratio of the likelihoods:
//     exp(C + (A + μ P)² / 2 (B + P) - μ² P / 2) · sqrt(P / (B + P))

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, exp, square};

const SIDE: usize = 16;
/// In m.
const CELL: f64 = 40.0;
/// It allows for thermals this many times wider than the usual, and narrower.
const WIDTHS: f64 = 1.21;
/// Beyond the root of this many radii a thermal is not felt.
const OUTERMOST: f32 = 16.0;
/// The variance of the gusts is greater by these shares at a thermal's edge, and in its core.
const EDGE_ROUGHNESS: f32 = 0.44;
const CORE_ROUGHNESS: f32 = 0.71;
/// Gusts last for a few seconds, so one second's reading is only this much of a fresh one.
const FRESHNESS: f64 = 0.45;
/// Each second, this share of what it has felt is out of date.
const FADING: f32 = 0.013;
/// One over the variance of the strengths of cores, in (s/m)².
const PRECISION: f32 = 2.5;
/// A cell with less chance than this is not worth a thought.
const LEAST_CHANCE: f32 = 0.005;

type Cells = [[f32; SIDE]; SIDE];

/// What the air did over one second.
pub(super) struct Feeling {
    pub at: Vec2,
    /// Over the air between thermals, and the deviation of its gusts, in m/s.
    pub lift: [f64; 2],
    /// How the lift grew along `across`, and the deviation of that, in 1/s.
    pub tilt: [f64; 2],
    /// Shorter than a unit vector for a wing that does not feel it all.
    pub across: Vec2,
}

/// A sign of lift: where it is, its error along each axis, and the odds that it is true.
#[derive(Clone, Copy)]
pub(super) struct Sign {
    pub at: Vec2,
    pub error: f64,
    pub odds: f64,
    /// The chance that its thermal is one of the wider.
    pub wide: f64,
}

/// A place that may hold a core.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Place {
    pub at: Vec2,
    pub chance: f64,
    /// Over the air between thermals, in m/s.
    pub strength: f64,
}

impl Place {
    /// The middle of some places, each with its weight, and their chance together.
    pub(super) fn middle<'a>(places: impl Iterator<Item = (&'a Self, f64)>) -> Option<Self> {
        let mut sum = Self { at: Vec2::ZERO, chance: 0.0, strength: 0.0 };
        for (place, weight) in places {
            let chance = place.chance * weight;
            sum.at += place.at * chance;
            sum.strength += place.strength * chance;
            sum.chance += chance;
        }
        let Self { at, chance, strength } = sum;
        (chance > 0.0).then(|| Self { at: at / chance, chance, strength: strength / chance })
    }
}

pub(super) type Places = ArrayVec<Place, { SIDE * SIDE }>;

/// The sums A, B and C, for thermals of one width.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Layer {
    fits: Cells,
    weights: Cells,
    biases: Cells,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Search {
    /// The middle of the south-west cell.
    origin: Vec2,
    /// For narrow thermals, and for wide ones.
    layers: [Layer; 2],
}

impl Search {
    /// Moves the map with the thermals.
    pub(super) fn drift(&mut self, by: Vec2) {
        self.origin += by;
    }

    /// Takes in a second's feeling, among thermals whose lift usually turns to sink at `radius`.
    pub(super) fn feel(&mut self, feeling: &Feeling, radius: f64) {
        let shift = ((feeling.at - self.origin) / CELL - 0.5 * (SIDE - 1) as f64).round();
        self.origin += shift * CELL;
        for (layer, radius) in self.layers.iter_mut().zip([radius / WIDTHS, radius * WIDTHS]) {
            if shift != Vec2::ZERO {
                layer.slide(shift);
            }
            layer.feel(feeling, offsets(self.origin - feeling.at, radius), radius);
        }
    }

    /// Lists where the nearest core may be. Without a sign there are `density` cores to the square
    /// metre, and their usual strength is `usual`.
    pub(super) fn list(&self, sign: Option<Sign>, density: f64, usual: f64, places: &mut Places) {
        let sign = sign.unwrap_or(Sign { at: self.origin, error: CELL, odds: 0.0, wide: 0.5 });
        let [by_x, by_y] = offsets(self.origin - sign.at, sign.error)
            .map(|errors| errors.map(|it| (0.4 * CELL / sign.error) as f32 * decay(0.5 * it * it)));
        let off_map = (1.0 - by_x.iter().sum::<f32>() * by_y.iter().sum::<f32>()).max(0.0);

        let mut odds = self.layers.each_ref().map(|layer| layer.exponents(usual as f32));
        let most = odds.as_flattened().iter().fold([0.0; SIDE], |most, row| {
            std::array::from_fn(|it| if row[it] > most[it] { row[it] } else { most[it] })
        });
        let most = most.into_iter().fold(0.0, f32::max);
        let (unmarked, mut totals) = ((0.5 * density * CELL * CELL) as f32, [0.0; SIDE]);
        for (layer, share) in [1.0 - sign.wide, sign.wide].into_iter().enumerate() {
            for (row, odds) in odds[layer].iter_mut().enumerate() {
                let weights = &self.layers[layer].weights[row];
                let marked = (share * sign.odds) as f32 * by_y[row];
                for column in 0..SIDE {
                    let narrowed = (PRECISION / (weights[column] + PRECISION)).sqrt();
                    let prior = unmarked + marked * by_x[column];
                    odds[column] = prior * decay(most - odds[column]) * narrowed;
                    totals[column] += odds[column];
                }
            }
        }
        let none = (1.0 + sign.odds * f64::from(off_map)) * exp(-f64::from(most));
        let total = totals.iter().sum::<f32>() + none as f32;

        for (row, (narrow, wide)) in odds[0].iter().zip(&odds[1]).enumerate() {
            for column in (0..SIDE).filter(|&it| narrow[it] + wide[it] > LEAST_CHANCE * total) {
                let layer = &self.layers[usize::from(wide[column] > narrow[column])];
                places.push(Place {
                    at: self.origin + Vec2::new(column as f64, row as f64) * CELL,
                    chance: ((narrow[column] + wide[column]) / total).into(),
                    strength: layer.strength(row, column, usual as f32).into(),
                });
            }
        }
    }
}

impl Layer {
    /// `offsets` are from the glider to each column and each row, in radii.
    fn feel(&mut self, feeling: &Feeling, [eastings, northings]: [[f32; SIDE]; 2], radius: f64) {
        let [[lift, lift_trust], [tilt, tilt_trust]] = [feeling.lift, feeling.tilt]
            .map(|[felt, deviation]| [felt as f32, (FRESHNESS / square(deviation)) as f32]);
        let unexplained = 0.5 * (lift * lift * lift_trust + tilt * tilt * tilt_trust);
        let across = (feeling.across * 2.0 / radius).as_vec2();
        for (row, y) in northings.into_iter().enumerate() {
            let (fits, weights) = (&mut self.fits[row], &mut self.weights[row]);
            let biases = &mut self.biases[row];
            for column in 0..SIDE {
                let x = eastings[column];
                let u = x * x + y * y;
                let bell = decay(if u < OUTERMOST { u } else { OUTERMOST });
                let shape = bell * (1.0 - u);
                let slope = bell * (2.0 - u) * (x * across.x + y * across.y);
                let edge = u * bell * std::f32::consts::E;
                let rough = 1.0 + EDGE_ROUGHNESS * edge * edge + CORE_ROUGHNESS * bell;
                let (trust, kept) = (1.0 / rough, 1.0 - FADING);
                let (by_lift, by_tilt) = (trust * lift_trust * shape, trust * tilt_trust * slope);
                // This is ln(rough) to the second order in 1 - trust.
                let spread = FRESHNESS as f32 * (1.0 - trust) * (1.5 - 0.5 * trust);
                fits[column] = kept * fits[column] + by_lift * lift + by_tilt * tilt;
                weights[column] = kept * weights[column] + by_lift * shape + by_tilt * slope;
                biases[column] = kept * biases[column] + (1.0 - trust) * unexplained - spread;
            }
        }
    }

    #[inline]
    fn strength(&self, row: usize, column: usize, usual: f32) -> f32 {
        (self.fits[row][column] + usual * PRECISION) / (self.weights[row][column] + PRECISION)
    }

    /// The exponent in each cell's ratio of likelihoods.
    fn exponents(&self, usual: f32) -> Cells {
        let mut exponents = self.biases;
        for (row, exponents) in exponents.iter_mut().enumerate() {
            for (column, exponent) in exponents.iter_mut().enumerate() {
                // Sinking air is no core, however well it fits.
                let fit = (self.fits[row][column] + usual * PRECISION).max(0.0);
                let fitted = fit * self.strength(row, column, usual);
                *exponent += 0.5 * (fitted - usual * usual * PRECISION);
            }
        }
        exponents
    }

    fn slide(&mut self, shift: Vec2) {
        for cells in [&mut self.fits, &mut self.weights, &mut self.biases] {
            slide(cells, shift);
        }
    }
}

/// To each column and to each row, in units of `length`, from where the first are at `first`.
fn offsets(first: Vec2, length: f64) -> [[f32; SIDE]; 2] {
    let (first, step) = ((first / length).as_vec2().to_array(), (CELL / length) as f32);
    first.map(|first| std::array::from_fn(|cell| first + f32::from(cell as u8) * step))
}

/// Moves the map by `shift` cells. Those that come in are blank.
fn slide(cells: &mut Cells, shift: Vec2) {
    let [east, north] = [shift.x, shift.y].map(|it| it.clamp(-(SIDE as f64), SIDE as f64) as isize);
    // All move in one piece. That carries the ends of each row into the next, which are blanked.
    let (all, by) = (cells.as_flattened_mut(), north * SIDE as isize + east);
    let count = by.unsigned_abs().min(all.len());
    let kept = all.len() - count;
    if by > 0 {
        all.copy_within(count.., 0);
        all[kept..].fill(0.0);
    } else {
        all.copy_within(..kept, count);
        all[..count].fill(0.0);
    }
    let count = east.unsigned_abs();
    for column in if east > 0 { SIDE - count..SIDE } else { 0..count } {
        cells.iter_mut().for_each(|row| row[column] = 0.0);
    }
}

/// Nearly `exp(-x)` for `x` from 0 up, in arithmetic that runs on several cells at once.
#[inline]
fn decay(x: f32) -> f32 {
    let root = 1.0 - x / 64.0;
    // The floor keeps the result clear of subnormal numbers, which are slow.
    let root = if root > 0.55 { root } else { 0.55 };
    let twice = |it: f32| (it * it) * (it * it);
    twice(twice(twice(root)))
}
