//! Other ways to centre a thermal, rebuilt from their descriptions.
//!
//! They are told the air's own rise, which Sparring's pilot has to work out, and they leave the
//! wing at its angle of least sink.

use sparring_core::math::{GRAVITY, Vec2, angle_between, atan, exp, follow, square, tan};
use sparring_session::sky::trial::Centrer;
use sparring_soar::{Controls, Senses};

/// 30°.
const BANK: f64 = std::f64::consts::FRAC_PI_6;

fn hold_bank(bank: f64, senses: &Senses) -> Controls {
    Controls { roll: (3.0 * (bank - senses.bank)).clamp(-1.0, 1.0), ..Controls::default() }
}

/// 30° of bank, and no centring.
pub(crate) fn fixed<'a>() -> Centrer<'a> {
    Box::new(|senses, _, _| hold_bank(BANK, senses))
}

/// Reichmann's rule: 30°, less 34° for each m/s² at which the smoothed lift grows, within 8-50°.
pub(crate) fn reichmann<'a>() -> Centrer<'a> {
    const SMOOTHING: f64 = 0.65;
    let mut smoothed = None;
    Box::new(move |senses, netto, dt| {
        let before = smoothed.unwrap_or(netto);
        let growth = (*smoothed.insert(follow(before, netto, dt, SMOOTHING)) - before) / dt;
        hold_bank((30.0 - 34.0 * growth).clamp(8.0, 50.0).to_radians(), senses)
    })
}

/// ArduSoar's extended Kalman filter with its default settings, steering a 30° circle.
pub(crate) fn ardusoar<'a>() -> Centrer<'a> {
    let mut filter: Option<Filter> = None;
    Box::new(move |senses, netto, dt| {
        let (at, velocity) = (senses.position.truncate(), senses.ground_velocity);
        let filter =
            filter.get_or_insert_with(|| Filter::new(netto, at + 5.0 * velocity.normalize()));
        filter.update(at, netto, dt);
        let radius = square(senses.airspeed) / (GRAVITY * tan(BANK));
        let half_circle = std::f64::consts::PI * radius / senses.airspeed;
        filter.target = filter
            .target
            .lerp(Vec2::new(filter.state[2], filter.state[3]), dt / (dt + half_circle));
        // Along the circle's tangent, leaning in or out by how far off the circle it is.
        let outwards = (at - filter.target).normalize_or(-velocity.perp().normalize());
        let off = at.distance(filter.target) / radius - 1.0;
        let turn = angle_between(velocity, outwards.perp() - outwards * off);
        let rate = senses.airspeed / at.distance(filter.target).max(radius) + 0.7 * turn;
        hold_bank(atan(rate * senses.airspeed / GRAVITY).clamp(0.0, 50f64.to_radians()), senses)
    })
}

struct Filter {
    /// Strength, radius, and the centre's x and y.
    state: [f64; 4],
    covariance: [[f64; 4]; 4],
    target: Vec2,
}

impl Filter {
    fn new(strength: f64, centre: Vec2) -> Self {
        let mut covariance = [[0.0; 4]; 4];
        for (index, variance) in [0.0049, 400.0, 400.0, 400.0].into_iter().enumerate() {
            covariance[index][index] = variance;
        }
        Self { state: [strength, 80.0, centre.x, centre.y], covariance, target: centre }
    }

    fn update(&mut self, at: Vec2, reading: f64, dt: f64) {
        // Its noise figures are for steps of 0.02 s.
        let (steps, p) = (dt / 0.02, &mut self.covariance);
        for (index, deviation) in [0.001, 0.03, 0.03, 0.03].into_iter().enumerate() {
            p[index][index] += square(deviation) * steps;
        }
        let [strength, radius, x, y] = self.state;
        let to_centre = (Vec2::new(x, y) - at) / radius;
        let bell = exp(-to_centre.length_squared());
        let slope = 2.0 * strength * bell / radius;
        let gradient =
            [bell, slope * to_centre.length_squared(), -slope * to_centre.x, -slope * to_centre.y];
        let project = |row: [f64; 4]| row.iter().zip(gradient).map(|(a, b)| a * b).sum::<f64>();
        let shared = p.map(project);
        let variance = project(shared) + square(0.45) / steps;
        for (row, gain) in shared.map(|it| it / variance).into_iter().enumerate() {
            self.state[row] += gain * (reading - strength * bell);
            p[row].iter_mut().zip(shared).for_each(|(entry, other)| *entry -= gain * other);
        }
        self.state[1] = self.state[1].max(40.0);
    }
}
