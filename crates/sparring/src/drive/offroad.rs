//! Courses over terrain, and what can get in the way on them.

use serde::{Deserialize, Serialize};
use sparring_core::settings::Settings;
use sparring_drive::offroad;
use sparring_drive::race as inner;

use super::seat::refusal;
use super::{CarDef, Course, Race, Track};
use crate::error::{self, Error};
use crate::settings::{self, Keyed};
use crate::terrain::InAxes;
use crate::{ErrorKind, Obstacle, Terrain, Value};

/// What ground a car may be sent over, by the keys that `sparring config` lists, all of which
/// begin with `offroad.`. The defaults suit a buggy.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OffroadSettings(Tables);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tables {
    offroad: offroad::OffroadSettings,
}

impl OffroadSettings {
    /// Every key.
    pub fn keys() -> Vec<String> {
        Keyed::new(&Tables::default(), 2).keys()
    }

    /// The value of one setting.
    pub fn get(&self, key: &str) -> Result<Value, Error> {
        Keyed::new(&self.0, 2).get(key)
    }

    /// Changes one setting.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) -> Result<(), Error> {
        let changed: Tables = Keyed::new(&self.0, 2).with(key, value.into())?;
        changed.offroad.validate().map_err(|error| settings::refusal(key, error))?;
        self.0 = changed;
        Ok(())
    }
}

impl Course {
    /// Lays a rough sketch over terrain, and finds the ways that `car` can take. Bots then plan
    /// their own routes as they race. The terrain is asked only during this call.
    ///
    /// ```
    /// use sparring::drive::{CarDef, Course, OffroadSettings, Track, TrackDef};
    /// use sparring::{Axes, Ground};
    ///
    /// let points = [[0.0, 0.0, 0.0], [150.0, 0.0, 20.0], [300.0, 0.0, 0.0], [400.0, 0.0, 90.0]];
    /// let sketch = Track::new(&TrackDef::new("dunes", &points, 20.0), Axes::Y_UP_RIGHT_HANDED)?;
    /// // Or your game's ray cast, down from this point.
    /// let dunes = |[x, _, z]: [f64; 3]| Some(Ground::new(2.0 * (0.05 * x + 0.03 * z).sin()));
    /// let buggy = CarDef::new("buggy", 3.8, 1.9);
    /// let course = Course::offroad(&sketch, &dunes, &buggy, &OffroadSettings::default())?;
    /// # assert!(course.lap_time() < 30.0);
    /// # Ok::<(), sparring::Error>(())
    /// ```
    pub fn offroad(
        sketch: &Track,
        terrain: &dyn Terrain,
        car: &CarDef,
        settings: &OffroadSettings,
    ) -> Result<Self, Error> {
        let (terrain, profile) = (InAxes(terrain, sketch.axes), car.profile(sketch.axes)?);
        let course = inner::Course::offroad(&sketch.def, &terrain, &profile, &settings.0.offroad);
        Ok(Self::from_inner(course.map_err(error::of(ErrorKind::Course))?, sketch.axes))
    }
}

/// Names an obstacle for as long as it is in its race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObstacleId(u64);

impl ObstacleId {
    /// The id as a number, to keep in a save game or hand to another language.
    pub fn to_bits(self) -> u64 {
        self.0
    }

    /// The id that gave these bits.
    pub fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// # Off-road
impl Race {
    /// Tells the bots of something round that has appeared, such as a fallen rock or a wreck. They
    /// plan round it, or wait before it if there is no way. The course must be [off-road](Course::offroad).
    pub fn add_obstacle(&mut self, obstacle: &Obstacle) -> Result<ObstacleId, Error> {
        let Obstacle { position, radius } = *obstacle;
        let (position, radius) = (self.axes.point_in(position), self.axes.length_in(radius));
        self.inner.add_obstacle(position, radius).map(ObstacleId).map_err(refusal)
    }

    /// Tells the bots that an obstacle has gone.
    pub fn remove_obstacle(&mut self, obstacle: ObstacleId) -> Result<(), Error> {
        let text = "this obstacle is not in the race; it may have been removed";
        let was_there = self.inner.remove_obstacle(obstacle.0);
        if was_there { Ok(()) } else { Err(Error::new(ErrorKind::Id, text)) }
    }
}
