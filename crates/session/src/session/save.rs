//! A session as bytes, from which it goes on exactly as it would have.
//!
//! In its envelope, in postcard, are the course's name and fingerprint, the race's state and the
//! session's.

use std::sync::Arc;

use sparring_core::envelope::{self, Unopened};
use sparring_core::random::Fingerprint;
use sparring_drive::race::{Course, Race, RaceState};

use super::{Session, State};
use crate::SessionError;

/// Raise it in any release that changes a saved type.
const FORMAT: u16 = 1;

impl Session {
    /// All that changes, and nothing of the course.
    pub fn save(&self) -> Vec<u8> {
        let course = (self.course.track().name(), self.course.fingerprint());
        let body = postcard::to_stdvec(&(course, self.race.state(), &self.state))
            .expect("every saved type has a known length, and a Vec never fills up");
        envelope::seal("session", FORMAT, &body)
    }

    /// The session that was saved on this course.
    pub fn restore(course: Arc<Course>, save: &[u8]) -> Result<Self, SessionError> {
        let body = envelope::open("session", FORMAT, save).map_err(|fault| match fault {
            Unopened::Format(found) => SessionError::SaveFormat(found),
            Unopened::Foreign | Unopened::Damaged => SessionError::DamagedSave,
        })?;
        let ((name, fingerprint), race, state): ((String, u64), RaceState, State) =
            postcard::from_bytes(body).map_err(|_| SessionError::DamagedSave)?;
        if fingerprint != course.fingerprint() {
            return Err(SessionError::OtherCourse(name));
        }
        let race = Race::restore(Arc::clone(&course), race)?;
        Ok(Self::assemble(course, race, state))
    }

    /// A hash of the clock and of every car's motion, controls and laps, bit for bit.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fingerprint::default();
        hash.add_numbers([self.time(), self.all_incidents().len() as f64]);
        for (index, car) in self.cars().iter().enumerate() {
            let (state, controls) = (self.state(index), self.controls(index));
            hash.add_numbers([state.position, state.forward, state.velocity].into_iter().flatten());
            hash.add_numbers([state.yaw_rate, controls.steer, controls.throttle, controls.brake]);
            hash.add_numbers(car.lap_times.iter().copied());
        }
        hash.value()
    }
}
