//! A session as bytes, from which it goes on exactly as it would have.
//!
//! A save is `MAGIC`, `FORMAT` as two little-endian bytes, an eight-byte checksum of the rest, and
//! then in postcard the course's name and fingerprint, the race's state and the session's.

use std::sync::Arc;

use sparring_core::random::Fingerprint;
use sparring_drive::race::{Course, Race, RaceState};

use super::{Session, State};
use crate::SessionError;

const MAGIC: &[u8] = b"sparring session";

/// Raise it in any release that changes a saved type.
const FORMAT: u16 = 1;

impl Session {
    /// All that changes, and nothing of the course.
    pub fn save(&self) -> Vec<u8> {
        let course = (self.course.track().name(), fingerprint_of(&self.course));
        let body = postcard::to_stdvec(&(course, self.race.state(), &self.state))
            .expect("every saved type has a known length, and a Vec never fills up");
        [MAGIC, &FORMAT.to_le_bytes(), &checksum(&body), &body].concat()
    }

    /// The session that was saved on this course.
    pub fn restore(course: Arc<Course>, save: &[u8]) -> Result<Self, SessionError> {
        let header = save.strip_prefix(MAGIC).and_then(|rest| rest.split_first_chunk());
        let (&format, rest) = header.ok_or(SessionError::DamagedSave)?;
        if u16::from_le_bytes(format) != FORMAT {
            return Err(SessionError::SaveFormat(u16::from_le_bytes(format)));
        }
        let intact = rest.split_first_chunk().filter(|(sum, body)| **sum == checksum(body));
        let ((name, fingerprint), race, state): ((String, u64), RaceState, State) = intact
            .and_then(|(_, body)| postcard::from_bytes(body).ok())
            .ok_or(SessionError::DamagedSave)?;
        if fingerprint != fingerprint_of(&course) {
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

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hash = Fingerprint::default();
    hash.add(bytes);
    hash.value().to_le_bytes()
}

fn fingerprint_of(course: &Course) -> u64 {
    let mut hash = Fingerprint::default();
    hash.add(&course.track().fingerprint().to_le_bytes());
    hash.add_numbers(course.line().points.iter().flat_map(|point| [point.offset, point.speed]));
    hash.value()
}
