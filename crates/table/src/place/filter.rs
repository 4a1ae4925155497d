//! A Kalman filter on the place along the track, and on all that makes one car differ from the model.
//!
//! A car never says where it is, only that it has or has not yet passed a joint. Each such word is
//! a probit observation, which the filter takes in by matching moments.

use std::f64::consts::{FRAC_1_SQRT_2, TAU};

use serde::{Deserialize, Serialize};
use sparring_core::math::{exp, square};

use crate::REACH;
use crate::layout::Piece;
use crate::protocol::SPEED_PER_STEP;

/// The error of the reckoning, in metres driven.
const PLACE: usize = 0;
/// In m/s for each step.
pub(super) const GAIN: usize = 1;
/// In metres for a lateral value of 1.
pub(super) const SWING: usize = 2;
/// Of the body behind the steering, in metres.
pub(super) const LAG: usize = 3;
/// Of the speed behind its command, in seconds.
pub(super) const RESPONSE: usize = 4;
pub(super) const STATES: usize = 13;

/// Each state's first guess, its deviation, and its limits in deviations. The last eight are the
/// driven length of each kind of piece over its nominal one, as [`stretch`] orders them.
const PRIOR: [(f64, f64, f64); STATES] = [
    (0.0, 0.0, 0.0),
    (SPEED_PER_STEP, 0.05 * SPEED_PER_STEP, 10.0),
    (REACH, 0.1 * REACH, 5.0),
    (0.11, 0.03, 3.0),
    (0.09, 0.025, 3.0),
    (1.0, 0.015, 10.0),
    (1.0, 0.002, 10.0),
    (1.0, 0.006, 15.0),
    (1.0, 0.07, 5.0),
    (1.0, 0.1, 6.0),
    (1.0, 0.01, 10.0),
    (1.0, 0.02, 10.0),
    (1.0, 0.02, 10.0),
];

/// Over a metre, the gain may drift by this share, as the battery runs down.
const GAIN_DRIFT: f64 = 0.001;
/// A word that is more deviations than this from the reckoning tells of a slide or a knock.
const SURPRISE: f64 = 2.5;

/// The state that holds the length of this kind of piece.
pub(super) fn stretch(piece: Piece) -> usize {
    match piece {
        Piece::Start => 5,
        Piece::Straight => 6,
        Piece::Left | Piece::Right => 7,
        Piece::HairpinLeft | Piece::HairpinRight => 8,
        Piece::Long => 9,
        Piece::WideLeft | Piece::WideRight => 10,
        Piece::Narrows => 11,
        Piece::SmallLeft | Piece::SmallRight => 12,
    }
}

/// What a stretch of reckoning has added to the doubt about the place.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Drift {
    /// How the place depends on each state.
    pub by: [f64; STATES],
    /// Variance that no state explains.
    pub noise: f64,
    pub way: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Filter {
    pub mean: [f64; STATES],
    covariance: [[f64; STATES]; STATES],
}

impl Filter {
    pub(super) fn new(measured_gain: Option<f64>) -> Self {
        let mut filter =
            Self { mean: PRIOR.map(|(mean, ..)| mean), covariance: [[0.0; STATES]; STATES] };
        for (state, (_, deviation, _)) in PRIOR.into_iter().enumerate() {
            filter.covariance[state][state] = square(deviation);
        }
        if let Some(gain) = measured_gain {
            (filter.mean[GAIN], filter.covariance[GAIN][GAIN]) = (gain, square(0.025 * gain));
        }
        filter
    }

    /// The deviation of the place, in metres.
    pub(super) fn doubt(&self) -> f64 {
        self.covariance[PLACE][PLACE].sqrt()
    }

    /// Starts from a new place, and keeps what is known about the car.
    pub(super) fn restart(&mut self, doubt: f64) {
        self.covariance[PLACE] = [0.0; STATES];
        self.covariance.iter_mut().for_each(|row| row[PLACE] = 0.0);
        self.covariance[PLACE][PLACE] = square(doubt);
    }

    /// Adds the variance of an unknown push.
    pub(super) fn disturb(&mut self, metres: f64) {
        self.covariance[PLACE][PLACE] += square(metres);
    }

    /// `P = F P F' + Q`, where `F` differs from the identity only in the row of the place.
    pub(super) fn propagate(&mut self, drift: &Drift) {
        let along = |row: &[f64; STATES]| row.iter().zip(drift.by).map(|(p, by)| p * by).sum();
        let mut place: [f64; STATES] = self.covariance.each_ref().map(along);
        place.iter_mut().zip(self.covariance[PLACE]).for_each(|(new, old)| *new += old);
        place[PLACE] += along(&place) + drift.noise;
        self.covariance[PLACE] = place;
        self.covariance.iter_mut().zip(place).for_each(|(row, new)| row[PLACE] = new);
        self.covariance[GAIN][GAIN] += square(GAIN_DRIFT * self.mean[GAIN]) * drift.way;
    }

    /// Takes in that the car is on one `side` (1 beyond, -1 before) of a joint which the reckoning
    /// has passed by `beyond`, give or take `blur`. Returns the correction of the place.
    //
    // With z the margin in deviations and r = pdf(z) / cdf(z), the mean moves by r deviations and
    // the variance shrinks by r (z + r): Rasmussen and Williams (2006), section 3.6.
    pub(super) fn bound(&mut self, beyond: f64, side: f64, blur: f64) -> f64 {
        let margin = side * beyond;
        let spread = |filter: &Self| (filter.covariance[PLACE][PLACE] + square(blur)).sqrt();
        if margin > 4.0 * spread(self) {
            return 0.0;
        }
        if margin < -SURPRISE * spread(self) {
            // The place takes the blame, so that one knock does not spoil what was learned.
            self.disturb(0.6 * margin);
        }
        let (spread, place) = (spread(self), self.covariance[PLACE]);
        let z = margin / spread;
        let ratio = exp(-0.5 * z * z) / TAU.sqrt() / (0.5 * libm::erfc(-z * FRAC_1_SQRT_2));
        let shrink = ratio * (z + ratio) / square(spread);
        for (state, (prior, deviation, reach)) in PRIOR.into_iter().enumerate() {
            let moved = self.mean[state] + side * ratio * place[state] / spread;
            self.mean[state] = moved.clamp(prior - reach * deviation, prior + reach * deviation);
            let row = self.covariance[state].iter_mut().zip(place);
            row.for_each(|(entry, other)| *entry -= shrink * place[state] * other);
        }
        side * ratio * place[PLACE] / spread
    }
}
