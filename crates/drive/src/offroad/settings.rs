//! What ground a car may be sent over, and how routes are planned.

use sparring_core::math::GRAVITY;

use crate::car::{CarProfile, Coupling};

sparring_core::settings! {
    /// How routes are found over terrain. The defaults suit a buggy.
    pub struct OffroadSettings {
        /// Ground steeper than this is not driven on. Raise it if a sketch has no way through;
        /// lower it if cars slide off hillsides.
        steepest: f64 = 0.58, number("rad", 0.05..=1.2).from_next_start();
        /// The most that the ground may stand out under the car. Lower it if cars get beached.
        clearance: f64 = 0.4, number("m", 0.005..=3.0).from_next_start();
        /// The gap between the car's side and a rock. Raise it if cars clip them.
        margin: f64 = 0.9, number("m", 0.0..=10.0).from_next_start();
        /// The vertical speed with which the best driver lands, or meets a ramp, before practice.
        /// Lower it for a car with short springs.
        landing_speed: f64 = 6.5, number("m/s", 0.1..=20.0).from_next_start();
        /// The sideways force that tips the car over, as a share of its weight: half its track
        /// over the height of its centre of mass. Lower it if cars roll in corners.
        tipping: f64 = 1.2, number("", 0.2..=10.0).from_next_start();
        /// The share of its tyres' grip that a driver trusts on smooth ground, before practice. It
        /// trusts less on bumps. Lower it if cars run wide.
        trust: f64 = 1.0, number("", 0.3..=1.0).from_next_start();
        /// How many times as much of the pedals a turn leaves as a friction circle would. Rapier's
        /// and Bullet's vehicles have 2, and most arcade cars more. Set 1 if cars spin on the brakes.
        overlap: f64 = 1.7, number("", 1.0..=4.0).from_next_start();
        /// From one checkpoint to the next in a sketch that has none, in widths of the sketch.
        checkpoint_spacing: f64 = 6.0, number("", 2.0..=100.0).from_next_start();
        /// The longest that a driver goes without planning anew.
        replan_time: f64 = 0.8, number("s", 0.1..=3.0).from_next_start();
        /// How many edges of the lattice a driver tries in one step. A search that needs more goes
        /// on in the next. Lower it to spread the work.
        slice: u32 = 8000, number("", 200.0..=1e6).from_next_start();
    }
}

impl OffroadSettings {
    /// How the tyres of a car share their grip. One without tyres has no load to move.
    pub(crate) fn coupling(&self, car: &CarProfile) -> Coupling {
        // A push a moves a * height / (wheelbase * g) of the weight, and an axle carries half.
        let height = 0.45 * car.body.width / self.tipping;
        let moved = 2.0 * height * car.envelope.cornering / (car.handling.wheelbase * GRAVITY);
        let transfer = if car.handling.rear_slip > 0.0 { moved } else { 0.0 };
        Coupling { overlap: self.overlap, transfer }
    }
}
