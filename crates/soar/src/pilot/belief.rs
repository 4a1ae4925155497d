//! Infers a thermal from the lift felt along the path.
//!
//! One pass through lift leaves open which side the core is on, and it takes minutes to tell a
//! core that slides through the air from one that does not. So four extended Kalman filters run
//! side by side, one for each answer, weighted by how well each has foretold the variometer.
//! Each also tracks the gust of the moment, so that a gust is not taken for the core.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, exp, follow, ln, square};

use super::Belief;
use super::instruments::Reading;

const STRENGTH: usize = 0;
const LOG_RADIUS: usize = 1;
const EAST: usize = 2;
const NORTH: usize = 3;
const EAST_DRIFT: usize = 4;
const NORTH_DRIFT: usize = 5;
const GUST: usize = 6;
const STATES: usize = 7;

/// How long a gust lasts, in seconds.
const GUST_TIME: f64 = 3.0;
/// No guess is written off for good: each keeps this much weight.
const LEAST_WEIGHT: f64 = 0.002;
/// How far to the side it takes a core to be before it has felt more, in m.
const FIRST_OFFSET: f64 = 28.0;
/// The deviations of that first idea: strength in m/s, the radius's logarithm, and place in m.
const FIRST_DOUBT: [f64; 3] = [0.8, 0.25, 22.0];
/// How far those three wander in a second.
const WANDER: [f64; 3] = [0.06, 0.005, 0.32];
/// The deviation of the gusts until it has felt them, and the least that it allows for, in m/s.
const FIRST_ROUGHNESS: f64 = 0.6;
const LEAST_ROUGHNESS: f64 = 0.2;
/// The variance of a second's reading, in (m/s)², with all that the model leaves out.
const READING_NOISE: f64 = 0.022;

/// A way that a core may move: how far off the expected drift it is and wanders in
/// a second, in m/s.
#[derive(Clone, Copy)]
struct Habit {
    slip: f64,
    restlessness: f64,
}

const STEADY: Habit = Habit { slip: 0.05, restlessness: 0.002 };
const SLIDING: Habit = Habit { slip: 0.55, restlessness: 0.015 };

/// What a pilot expects of a thermal on turning into it.
pub(super) struct Hunch {
    /// The strongest lift on the way in.
    pub peak: Reading,
    /// The path's direction there.
    pub along: Vec2,
    /// How likely the core is to lie on the left of the path.
    pub left_chance: f64,
    pub drift: Vec2,
    pub strength: f64,
    /// The distance at which its lift should be down to a third, in m.
    pub radius: f64,
    /// The chance that it slides off that drift.
    pub sliding_chance: f64,
    /// The lift between thermals.
    pub ambient: f64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Guess {
    state: [f64; STATES],
    covariance: [[f64; STATES]; STATES],
    /// The variance that the drift gains in a second.
    restlessness: f64,
    weight: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Inference {
    guesses: [Guess; 4],
    time: f64,
    ambient: f64,
    /// The variance of the gusts, as felt so far.
    roughness: f64,
}

impl Inference {
    /// The state of knowledge at `time`, before any reading.
    pub(super) fn new(hunch: &Hunch, time: f64) -> Self {
        let roughness = square(FIRST_ROUGHNESS);
        let guess = |(side, (habit, chance)): (f64, (Habit, f64))| {
            let centre = hunch.peak.at + hunch.along.perp() * (side * FIRST_OFFSET);
            let Vec2 { x, y } = centre + hunch.drift * (time - hunch.peak.time);
            let state = [hunch.strength, ln(hunch.radius), x, y, hunch.drift.x, hunch.drift.y, 0.0];
            let ([strength, radius, place], drift) = (FIRST_DOUBT, habit.slip);
            let deviations = [strength, radius, place, place, drift, drift, roughness.sqrt()];
            let mut covariance = [[0.0; STATES]; STATES];
            for (index, deviation) in deviations.into_iter().enumerate() {
                covariance[index][index] = square(deviation);
            }
            let side_chance = if side > 0.0 { hunch.left_chance } else { 1.0 - hunch.left_chance };
            let restlessness = square(habit.restlessness);
            Guess { state, covariance, restlessness, weight: side_chance * chance }
        };
        let (steady, sliding) =
            ((STEADY, 1.0 - hunch.sliding_chance), (SLIDING, hunch.sliding_chance));
        let guesses = [(1.0, steady), (-1.0, steady), (1.0, sliding), (-1.0, sliding)].map(guess);
        Self { guesses, time, ambient: hunch.ambient, roughness }
    }

    /// Takes in a reading that is no older than the last.
    pub(super) fn update(&mut self, reading: &Reading) {
        let dt = (reading.time - self.time).max(0.0);
        self.time = reading.time;
        let (mut total, mut unexplained) = (0.0, 0.0);
        for guess in &mut self.guesses {
            guess.predict(dt, self.roughness);
            unexplained += guess.weight * square(guess.state[GUST]);
            guess.correct(reading, self.ambient, dt);
            total += guess.weight;
        }
        for guess in &mut self.guesses {
            guess.weight = (guess.weight / total).max(LEAST_WEIGHT);
        }
        let felt = unexplained * 1.3 + square(LEAST_ROUGHNESS);
        self.roughness = follow(self.roughness, felt, dt, 15.0);
    }

    /// The weighted mean of the guesses.
    pub(super) fn belief(&self) -> Belief {
        let total: f64 = self.guesses.iter().map(|guess| guess.weight).sum();
        let mean = |index: usize| {
            self.guesses.iter().map(|guess| guess.weight * guess.state[index]).sum::<f64>() / total
        };
        Belief {
            centre: Vec2::new(mean(EAST), mean(NORTH)),
            drift: Vec2::new(mean(EAST_DRIFT), mean(NORTH_DRIFT)),
            strength: mean(STRENGTH),
            radius: exp(mean(LOG_RADIUS)),
        }
    }

    /// The lift that it expects at a distance from the core.
    pub(super) fn lift_at(&self, belief: &Belief, distance: f64) -> f64 {
        self.ambient + (belief.strength - self.ambient) * exp(-square(distance / belief.radius))
    }
}

impl Guess {
    fn predict(&mut self, dt: f64, roughness: f64) {
        let lasting = GUST_TIME / (GUST_TIME + dt);
        let advance = |row: &mut [f64; STATES]| {
            row[EAST] += dt * row[EAST_DRIFT];
            row[NORTH] += dt * row[NORTH_DRIFT];
            row[GUST] *= lasting;
        };
        advance(&mut self.state);
        let p = &mut self.covariance;
        p.iter_mut().for_each(advance);
        let (east_drift, north_drift) = (p[EAST_DRIFT], p[NORTH_DRIFT]);
        for column in 0..STATES {
            p[EAST][column] += dt * east_drift[column];
            p[NORTH][column] += dt * north_drift[column];
            p[GUST][column] *= lasting;
        }
        let ([strength, radius, place], drift) = (WANDER, self.restlessness);
        let gained = [square(strength), square(radius), square(place), square(place), drift, drift];
        for (index, variance) in gained.into_iter().enumerate() {
            p[index][index] += variance * dt;
        }
        p[GUST][GUST] += roughness * (1.0 - square(lasting));
    }

    // The model is  lift = ambient + (W - ambient) exp(-d² / R²) + gust.  Any smooth core looks
    // like that from within, and R is free, so the real shape matters little.
    fn correct(&mut self, reading: &Reading, ambient: f64, dt: f64) {
        let x = &mut self.state;
        let to_core = Vec2::new(x[EAST], x[NORTH]) - reading.at;
        let per_area = exp(-2.0 * x[LOG_RADIUS]);
        let distance = (to_core.length_squared() + reading.blur) * per_area;
        let bell = exp(-distance);
        let excess = (x[STRENGTH] - ambient) * bell;
        let Vec2 { x: east, y: north } = to_core * (-2.0 * excess * per_area);
        let by_radius = 2.0 * excess * distance;

        let p = &mut self.covariance;
        let project = |row: &[f64; STATES]| {
            bell * row[STRENGTH]
                + by_radius * row[LOG_RADIUS]
                + east * row[EAST]
                + north * row[NORTH]
                + row[GUST]
        };
        let shared: [f64; STATES] = std::array::from_fn(|row| project(&p[row]));
        // Where the core's place is vague, the bell's curvature lowers the lift to expect.
        let vagueness = (p[EAST][EAST] + p[NORTH][NORTH]) * per_area * excess;
        let bent = 0.5 * vagueness * (distance - 1.0);
        let noise = (READING_NOISE + 0.1 * square(vagueness)) / dt.max(0.1);
        let variance = project(&shared) + noise;
        let surprise = reading.lift - (ambient + excess + bent + x[GUST]);
        for row in 0..STATES {
            let gain = shared[row] / variance;
            x[row] += gain * surprise;
            p[row].iter_mut().zip(shared).for_each(|(entry, other)| *entry -= gain * other);
        }
        x[LOG_RADIUS] = x[LOG_RADIUS].clamp(3.2, 5.5);
        x[STRENGTH] = x[STRENGTH].max(ambient + 0.05);
        self.weight *= exp(-0.5 * (square(surprise) / variance).min(50.0)) / variance.sqrt();
    }
}
