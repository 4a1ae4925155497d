//! Who is in a race, and what is kept for each beside the engine.

use serde::{Deserialize, Serialize};
use sparring_drive::aids::Rolling;
use sparring_drive::car::Controls;
use sparring_drive::race::RaceError;

use super::cockpit::Linkage;
use crate::{Error, ErrorKind};

/// Names a car for as long as it is in its race, and never another one after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CarId(u64);

impl CarId {
    /// A small number that no other car in the race has. The first cars count up from 0, and a car
    /// that joins may take the number of one that has left.
    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }

    /// The id as a number, to keep in a save game or hand to another language.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The id that gave these bits. A race refuses any other.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    bits: u64,
    pub inner: sparring_drive::CarId,
    pub car_name: String,
    pub linkage: Linkage,
    pub rolling: Rolling,
    /// With the clutch. A person has none.
    pub controls: Option<(Controls, f64)>,
}

impl Seat {
    pub(super) fn id(&self) -> CarId {
        CarId(self.bits)
    }
}

/// The seats, each at the index of its car.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Seats {
    seats: Vec<Option<Seat>>,
    entries: u32,
}

impl Seats {
    pub(super) fn add(
        &mut self,
        inner: sparring_drive::CarId,
        car_name: &str,
        linkage: Linkage,
        controls: Option<Controls>,
    ) -> CarId {
        self.entries = self.entries.wrapping_add(1);
        let bits = u64::from(self.entries) << 32 | inner.index() as u64;
        let controls = controls.map(|it| (linkage.pedals(it, 0.0), 0.0));
        let car_name = car_name.to_owned();
        self.seats.resize(self.seats.len().max(inner.index() + 1), None);
        self.seats[inner.index()] =
            Some(Seat { bits, inner, car_name, linkage, rolling: Rolling::default(), controls });
        CarId(bits)
    }

    pub(super) fn remove(&mut self, car: CarId) -> Result<sparring_drive::CarId, Error> {
        let inner = self.get(car)?.inner;
        self.seats[car.index()] = None;
        Ok(inner)
    }

    pub(super) fn get(&self, car: CarId) -> Result<&Seat, Error> {
        let seat = self.seats.get(car.index()).and_then(Option::as_ref);
        seat.filter(|seat| seat.bits == car.0).ok_or_else(|| refusal(RaceError::UnknownCar))
    }

    pub(super) fn get_mut(&mut self, car: CarId) -> Result<&mut Seat, Error> {
        let seat = self.seats.get_mut(car.index()).and_then(Option::as_mut);
        seat.filter(|seat| seat.bits == car.0).ok_or_else(|| refusal(RaceError::UnknownCar))
    }

    /// What the game calls a car of the engine's, unless it has left.
    pub(super) fn id(&self, inner: sparring_drive::CarId) -> Option<CarId> {
        let seat = self.seats.get(inner.index())?.as_ref()?;
        (seat.inner == inner).then_some(seat.id())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().flatten()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut().flatten()
    }
}

/// The engine's refusal as the library's.
pub(super) fn refusal(error: RaceError) -> Error {
    let kind = match error {
        RaceError::Notes(error) => return super::practice::refusal(error),
        RaceError::UnknownCar | RaceError::NotABot => ErrorKind::Id,
        RaceError::OtherCourse => ErrorKind::Mismatch,
        _ => ErrorKind::Input,
    };
    Error::new(kind, error)
}
