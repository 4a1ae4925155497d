//! Bodies touching, counted at most once a second for each pair.

use serde::{Deserialize, Serialize};
use sparring_core::math::Vec2;
use sparring_drive::track::Place;

use super::road::Road;

/// For this long after a contact, more touches of the same pair are part of it.
const SAME_CONTACT: f64 = 1.0;

/// Room for each car to touch this many things within that time, so that counting never allocates.
const ROOM_PER_CAR: usize = 8;

/// What a car touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Touched {
    /// The car with this index, which is the higher of the two.
    Car(usize),
    /// A wall.
    Wall,
    /// An obstacle.
    Obstacle,
}

/// Two bodies touching.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    /// The index of the car.
    pub car: usize,
    /// What it touched.
    pub touched: Touched,
    /// Where the car was on the track.
    pub place: Place,
    /// The point at which they touched.
    pub position: [f64; 3],
    /// How fast the touching points approached each other, in m/s.
    pub closing_speed: f64,
}

impl Contact {
    pub(super) fn new(car: usize, road: &Road, touched: Touched, point: Vec2, speed: f64) -> Self {
        let position = point.extend(road.height).to_array();
        Self { car, touched, place: road.place, position, closing_speed: speed }
    }
}

/// The contacts of the last second, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ContactLog {
    contacts: Vec<Contact>,
    times: Vec<f64>,
    /// How many of them are from before this step.
    old: usize,
}

impl ContactLog {
    pub(crate) fn make_room(&mut self, cars: usize) {
        let more = (ROOM_PER_CAR * cars).saturating_sub(self.contacts.len());
        self.contacts.reserve(more);
        self.times.reserve(more);
    }

    pub(crate) fn begin_step(&mut self, now: f64) {
        let expired = self.times.partition_point(|time| now - time >= SAME_CONTACT);
        self.contacts.drain(..expired);
        self.times.drain(..expired);
        self.old = self.contacts.len();
    }

    pub(crate) fn count(&mut self, contact: Contact, now: f64) {
        let same_pair = |old: &Contact| (old.car, old.touched) == (contact.car, contact.touched);
        if !self.contacts.iter().any(same_pair) {
            self.contacts.push(contact);
            self.times.push(now);
        }
    }

    pub(crate) fn of_this_step(&self) -> &[Contact] {
        &self.contacts[self.old..]
    }
}
