//! The other cars, as far as they matter to one that is getting going again.

use sparring_core::math::square;

use crate::field::{Field, Sighting};
use crate::track::Ribbon;

/// How far up and down the track a driver looks for traffic, in lengths of its own car.
const SIGHT: f64 = 150.0;

/// The share of its brakes that a car may be made to use for one that pulls out in front of it.
const POLITE_BRAKING: f64 = 0.7;

/// What a recovering driver knows beyond its own car and the track.
#[derive(Clone, Copy, Debug)]
pub struct Surroundings<'a> {
    /// Every car. It may be empty for a driver who is alone.
    pub field: &'a Field,
    /// Which of the field's cars is the driver's own.
    pub index: usize,
    /// False while traffic, a flag or a stop holds the car, so that standing is not being stuck.
    pub wants_to_move: bool,
}

impl Surroundings<'_> {
    /// The other cars within `range`, each with how far ahead it is.
    pub(super) fn within(
        &self,
        range: f64,
        main: &Ribbon,
    ) -> impl Iterator<Item = (f64, &Sighting)> {
        let range = if main.is_closed() { range.min(0.5 * main.length()) } else { range };
        let others = || {
            let ahead = self.field.ahead(self.index, main).take_while(move |(gap, _)| *gap < range);
            ahead
                .chain(self.field.behind(self.index, main).take_while(move |(gap, _)| -gap < range))
        };
        (!self.field.cars().is_empty()).then(others).into_iter().flatten()
    }

    /// Whether every car that is coming could still stop short after `time` more seconds.
    pub(super) fn has_gap(&self, time: f64, main: &Ribbon) -> bool {
        let Some(&Sighting { length, .. }) = self.field.cars().get(self.index) else { return true };
        self.within(SIGHT * length, main).all(|(ahead, car)| {
            let alongside = 0.5 * (length + car.length);
            let speed = car.speed.abs();
            let is_coming = ahead * car.speed.signum() < alongside && speed > 0.2 * car.length;
            let stopping = square(speed) / (2.0 * POLITE_BRAKING * car.braking);
            !is_coming || ahead.abs() - alongside > speed * (time + car.delay) + stopping
        })
    }
}
