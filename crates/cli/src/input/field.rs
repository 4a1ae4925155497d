//! The field and the distance of a race, which `race`, `demo` and `check` all ask for.

use std::fmt;
use std::sync::Arc;

use sparring_drive::race::Course;
use sparring_session::{Scene, Venue};

use super::{Car, CarArgs, Source, number_in, whole_in};
use crate::config::{Config, ConfigArgs};
use crate::failure::{Failure, Outcome};
use crate::terminal;

const MOST_CARS: usize = 500;

#[derive(clap::Args)]
pub(crate) struct FieldArgs {
    #[command(flatten)]
    pub(crate) car: CarArgs,
    /// How many cars start
    #[arg(long, value_name = "N", default_value_t = 12, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 1..=MOST_CARS))]
    pub(crate) cars: usize,
    /// The race distance on a circuit [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) laps: Option<String>,
    /// From 0 (a child can beat it) to 1 (the limit); A..B runs from the front of the grid to the back
    #[arg(long, value_name = "S|A..B", default_value = "0.6..1", allow_negative_numbers = true)]
    #[arg(value_parser = Skills::parse)]
    pub(crate) skill: Skills,
}

/// The skills of the first car on the grid and of the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skills {
    pub(crate) front: f64,
    pub(crate) back: f64,
}

impl Skills {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let (front, back) = text.split_once("..").unwrap_or((text, text));
        let skill = |text| number_in(text, 0.0..=1.0).map_err(|e| e + ", or two such as 0.6..1");
        Ok(Self { front: skill(front)?, back: skill(back)? })
    }
}

impl fmt::Display for Skills {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { front, back } = self;
        if front == back { write!(f, "{front}") } else { write!(f, "{front}..{back}") }
    }
}

/// All that makes a race, but for the track and the seed.
#[derive(Clone)]
pub(crate) struct Field {
    pub(crate) car: Car,
    pub(crate) config: Config,
    cars: usize,
    skills: Skills,
}

impl FieldArgs {
    pub(crate) fn read(&self, config: &ConfigArgs, is_offroad: bool) -> Outcome<Field> {
        let mut config = config.read()?;
        if let Some(laps) = &self.laps {
            config.set("race.laps", laps).map_err(|complaint| complaint.about("--laps"))?;
        }
        Ok(Field { car: self.car.read(is_offroad)?, config, cars: self.cars, skills: self.skill })
    }
}

impl Field {
    /// Bakes a track and solves its line for the car.
    pub(crate) fn course(&self, source: &Source) -> Outcome<Arc<Course>> {
        let course = source.course(&self.car, &self.config)?;
        let room = course.track().grid_capacity(self.car.spec.body);
        if self.cars > room {
            let room = terminal::count(room, "car");
            return Err(Failure::input(
                format!("{}: the grid has room for {room}, not {}", source.label(), self.cars),
                "lower --cars, or choose a smaller --car",
            ));
        }
        Ok(Arc::new(course))
    }

    pub(crate) fn scene(&self, course: &Arc<Course>, source: &Source, seed: u64) -> Scene {
        let Skills { front, back } = self.skills;
        let on_terrain = |landscape| Venue::Offroad(Arc::clone(course), landscape);
        let venue = source.landscape.clone().map_or_else(|| course.into(), on_terrain);
        let mut scene = Scene::on(venue).spec(self.car.spec).field(self.cars, front..=back);
        (scene.race, scene.host, scene.seed) = (self.config.race.clone(), self.config.host, seed);
        scene
    }
}

/// Such as `12 cars (gt), skill 0.6..1`.
impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cars = terminal::count(self.cars, "car");
        write!(f, "{cars} ({}), skill {}", self.car.name, self.skills)
    }
}
