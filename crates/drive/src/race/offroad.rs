//! Off-road races, as their host sees them.

use sparring_core::math::{Vec2, Vec3};
use sparring_core::settings::number;

use super::{Race, RaceError};
use crate::CarId;
use crate::offroad::{Blocker, Navigator};

impl Race {
    /// Tells the bots of something round that has appeared, and returns its number.
    pub fn add_obstacle(&mut self, position: [f64; 3], radius: f64) -> Result<u64, RaceError> {
        self.course.country().ok_or(RaceError::NotOffroad)?;
        number("m", 0.001..=100.0).check("radius", &radius)?;
        position.iter().try_for_each(|it| number("m", -1e9..=1e9).check("position", it))?;
        let point = Vec3::from(position);
        let distance = self.course.track().locate(point, Vec2::ZERO).distance;
        Ok(self.state.obstacles.add(Blocker { position: point.truncate(), radius, distance }))
    }

    /// Tells the bots that an obstacle has gone. False if it had gone already.
    pub fn remove_obstacle(&mut self, obstacle: u64) -> bool {
        self.state.obstacles.remove(obstacle)
    }

    /// The obstacles that have been added and not removed.
    pub fn obstacles(&self) -> impl Iterator<Item = &Blocker> {
        self.state.obstacles.iter()
    }

    /// What finds a bot's way off-road, and has its route to the second checkpoint ahead.
    pub fn navigator(&self, car: CarId) -> Result<&Navigator, RaceError> {
        self.bot(car)?.driver.navigator().ok_or(RaceError::NotOffroad)
    }
}
