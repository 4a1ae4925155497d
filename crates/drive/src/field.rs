//! The frozen frame that racecraft and race control read: every car, as the others can see it.

use serde::{Deserialize, Serialize};

use crate::CarId;
use crate::track::Ribbon;

/// One car as the others see it, in the frame of the main ribbon.
///
/// Nothing here tells what kind of vehicle it is, or what its driver means to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// Which car it is.
    pub id: CarId,
    /// Of its centre along the ribbon.
    pub distance: f64,
    /// Of its centre to the left of the spine.
    pub offset: f64,
    /// Its distance since the start line, laps included: negative on the grid.
    pub progress: f64,
    /// Along the track, in m/s: negative the wrong way.
    pub speed: f64,
    /// Across the track, to the left, in m/s.
    pub side_speed: f64,
    /// How fast its speed is changing, in m/s².
    pub acceleration: f64,
    /// The cosine of the angle between its nose and the track.
    pub alignment: f64,
    /// Its own length.
    pub length: f64,
    /// Its own width.
    pub width: f64,
    /// By how much `distance` may be wrong.
    pub distance_error: f64,
    /// By how much `offset` may be wrong.
    pub offset_error: f64,
    /// How long ago it was seen there.
    pub age: f64,
    /// How hard it can brake, in m/s².
    pub braking: f64,
    /// How hard it can accelerate sideways, in m/s².
    pub agility: f64,
    /// From its driver's decision to the car acting on it.
    pub delay: f64,
    /// False for a person's car.
    pub is_bot: bool,
    /// False for a car that the others may pass under any flag: pitting, parking or finished.
    pub is_racing: bool,
}

/// Lets a list grow to one item for each of `cars` without allocating.
pub(crate) fn make_room<T>(list: &mut Vec<T>, cars: usize) {
    list.reserve(cars.saturating_sub(list.len()));
}

/// Every car, in order along the ribbon.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Field {
    cars: Vec<Sighting>,
}

impl Field {
    /// Makes room for this many cars.
    pub fn reserve(&mut self, cars: usize) {
        make_room(&mut self.cars, cars);
    }

    /// Replaces the frame. It allocates only when the field grows.
    pub fn refill(&mut self, cars: impl IntoIterator<Item = Sighting>) {
        self.cars.clear();
        self.cars.extend(cars);
        self.sort();
    }

    /// Replaces the frame when no car is new. They stay nearly in order, so sorting costs little.
    pub(crate) fn refresh(&mut self, sight: impl Fn(CarId) -> Option<Sighting>) {
        self.cars.retain_mut(|car| sight(car.id).map(|now| *car = now).is_some());
        self.sort();
    }

    fn sort(&mut self) {
        self.cars.sort_unstable_by(|a, b| a.distance.total_cmp(&b.distance).then(a.id.cmp(&b.id)));
    }

    /// The cars, from the least distance to the greatest.
    pub fn cars(&self) -> &[Sighting] {
        &self.cars
    }

    /// The cars ahead of number `index` of [`cars`](Self::cars), nearest first, each with how far
    /// ahead its centre is. On a circuit they go all the way round.
    pub fn ahead(&self, index: usize, ribbon: &Ribbon) -> impl Iterator<Item = (f64, &Sighting)> {
        let (from, lap) = (self.cars[index].distance, ribbon.length());
        let round = if ribbon.is_closed() { &self.cars[..index] } else { &[] };
        let before_line = self.cars[index + 1..].iter().map(move |car| (car.distance - from, car));
        before_line.chain(round.iter().map(move |car| (car.distance + lap - from, car)))
    }

    /// Like [`ahead`](Self::ahead), for the cars behind. Their distances are negative.
    pub fn behind(&self, index: usize, ribbon: &Ribbon) -> impl Iterator<Item = (f64, &Sighting)> {
        let (from, lap) = (self.cars[index].distance, ribbon.length());
        let round = if ribbon.is_closed() { &self.cars[index + 1..] } else { &[] };
        let after_line = self.cars[..index].iter().rev().map(move |car| (car.distance - from, car));
        after_line.chain(round.iter().rev().map(move |car| (car.distance - lap - from, car)))
    }
}
