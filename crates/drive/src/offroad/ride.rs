//! What the ground along a path does to a car's body, which heaves and rolls on damped springs.

use sparring_core::math::{GRAVITY, square};

use super::OffroadSettings;

/// The car's weight shortens its springs by this share of its clearance.
const SAG: f64 = 0.5;
/// The springs can be shortened by this many times as much again.
const STROKE: f64 = 2.0;
/// Their damping ratio.
const DAMPING: f64 = 0.57;

/// What the car goes through in one step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bump {
    /// The mean load on the tyres, as a multiple of the car's weight.
    pub load: f64,
    /// The speed at which the body closes on the ground, while the wheels are on it.
    pub jolt: f64,
    /// The angle by which the body then leans to one side of it.
    pub tilt: f64,
}

/// One way in which the body moves.
#[derive(Clone, Copy, Debug, Default)]
struct Swing {
    /// How far it is from where it would rest on the ground.
    off: f64,
    /// How much its own place changes in a metre. It has no such rate before the first step.
    rate: Option<f64>,
}

/// Follows the body from one point of the ground to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ride {
    sag: f64,
    /// Of the springs, in rad/s.
    frequency: f64,
    heave: Swing,
    roll: Swing,
    bank: Option<f64>,
}

impl Ride {
    pub(super) fn new(settings: &OffroadSettings) -> Self {
        let (sag, swing) = (SAG * settings.clearance, Swing::default());
        Self { sag, frequency: (GRAVITY / sag).sqrt(), heave: swing, roll: swing, bank: None }
    }

    /// Goes `step` further at `speed`, up a `rise` and onto a `bank`, if that is known.
    //
    // With x for how far the body is off, and u for how fast that grows, it accelerates by
    // a = -w^2 x - c u. That is taken at a time m within the step t, which keeps any step stable:
    //     a (1 + m t w^2 / 2 + m c) = -w^2 (x + m u) - c u.
    // The ground cannot pull, so a >= -g, and it pushes only while the wheels reach it.
    #[inline]
    pub(super) fn pass(&mut self, step: f64, rise: f64, bank: Option<f64>, speed: f64) -> Bump {
        let time = step / speed;
        let (stiffness, damping) = (square(self.frequency), 2.0 * DAMPING * self.frequency);
        let late = time * (0.5 + 0.1 * self.frequency * time).min(0.9);
        let ease = -1.0 / (1.0 + late * (0.5 * stiffness * time + damping));
        let sprung = |off: f64, parting: f64| {
            ease * (stiffness * (off + late * parting) + damping * parting)
        };

        let (lift, parting) = (self.heave.off, self.heave.parting(rise, speed));
        let thrown = lift + time * (parting - 0.5 * GRAVITY * time);
        let [lowest, highest] = [lift.min(thrown), lift.max(thrown)];
        let grounded = ((self.sag - lowest) / (highest - lowest + 1e-9)).clamp(0.0, 1.0);
        let mut force = grounded * (GRAVITY + sprung(lift, parting)).max(0.0);
        let bottom = -STROKE * self.sag;
        if thrown + 0.5 * force * square(time) < bottom {
            force = force.max(GRAVITY - parting / time);
        }
        self.heave.advance(parting, force - GRAVITY, time, speed);
        self.heave.off = self.heave.off.max(bottom);

        let (load, touching) = (force * (1.0 / GRAVITY), (4.0 * grounded).min(1.0));
        if let Some((before, now)) = std::mem::replace(&mut self.bank, bank).zip(bank) {
            let twisting = self.roll.parting((now - before) / step, speed);
            self.roll.advance(
                twisting,
                load.min(1.0) * sprung(self.roll.off, twisting),
                time,
                speed,
            );
        }
        Bump { load, jolt: touching * (-parting).max(0.0), tilt: touching * self.roll.off.abs() }
    }
}

impl Swing {
    /// How fast it parts from ground that changes at this rate.
    #[inline]
    fn parting(&mut self, ground_rate: f64, speed: f64) -> f64 {
        (*self.rate.get_or_insert(ground_rate) - ground_rate) * speed
    }

    #[inline]
    fn advance(&mut self, parting: f64, acceleration: f64, time: f64, speed: f64) {
        self.off += time * (parting + 0.5 * acceleration * time);
        self.rate = self.rate.map(|rate| rate + acceleration * time / speed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each metre of 40 at 20 m/s, over ground with this height and bank.
    fn ride(height: impl Fn(f64) -> f64, bank: impl Fn(f64) -> f64) -> Vec<Bump> {
        let mut ride = Ride::new(&OffroadSettings::default());
        let pass = |x: f64| ride.pass(1.0, height(x) - height(x - 1.0), Some(bank(x)), 20.0);
        (0..40).map(f64::from).map(pass).collect()
    }

    fn ledge(x: f64) -> f64 {
        if x > 10.0 { -1.2 } else { 0.0 }
    }

    #[test]
    fn a_hollow_adds_the_load_that_its_curvature_calls_for() {
        let load = ride(|x| 0.005 * x * x, |_| 0.0)[39].load;
        assert!((load - (1.0 + 400.0 * 0.01 / GRAVITY)).abs() < 0.01, "{load}");
    }

    #[test]
    fn a_car_off_a_ledge_flies_and_lands_like_a_thrown_stone() {
        // It falls 1 m before its wheels reach the ground: for 9 m, and at 4.4 m/s in the end.
        let bumps = ride(ledge, |_| 0.0);
        assert!(bumps[11..19].iter().all(|it| it.load == 0.0) && bumps[20].load > 1.0);
        let jolt = bumps.iter().map(|it| it.jolt).fold(0.0, f64::max);
        assert!((jolt - 4.4).abs() < 0.5, "{jolt}");
    }

    #[test]
    fn a_car_that_leaves_twisting_ground_rolls_on_in_the_air() {
        let bumps = ride(ledge, |x| 0.03 * x.min(10.0));
        let tilt = bumps.iter().map(|it| it.tilt).fold(0.0, f64::max);
        assert!((tilt - 0.03 * 10.0).abs() < 0.06, "{tilt}");
    }
}
