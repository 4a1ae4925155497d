//! All that decides a race, set up before it runs.

use std::ops::RangeInclusive;
use std::sync::Arc;

use sparring_core::math::lerp;
use sparring_core::roster;
use sparring_drive::control::Format;
use sparring_drive::race::{Course, DriverDef, RaceSettings};
use sparring_drive::track::{Track, TrackDef, builtin};
use sparring_sim::circuit::CarSpec;
use sparring_sim::offroad::Landscape;

use crate::{Entrant, HostSettings, Placement, RaceResult, Script, Seat, Session, SessionError};

/// Where a scene is set. Bake a [`Course`] once to share its line among many scenes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Venue {
    /// A track with its line.
    Course(Arc<Course>),
    /// A track whose line is solved for the scene's car.
    Track(Box<TrackDef>),
    /// The same, for the built-in track of this name.
    Builtin(String),
    /// A course that was [laid over](Course::offroad) this landscape.
    Offroad(Arc<Course>, Landscape),
}

impl From<Arc<Course>> for Venue {
    fn from(course: Arc<Course>) -> Self {
        Self::Course(course)
    }
}

impl From<&Arc<Course>> for Venue {
    fn from(course: &Arc<Course>) -> Self {
        Self::Course(Arc::clone(course))
    }
}

impl From<TrackDef> for Venue {
    fn from(track: TrackDef) -> Self {
        Self::Track(Box::new(track))
    }
}

impl From<&str> for Venue {
    fn from(name: &str) -> Self {
        Self::Builtin(name.to_owned())
    }
}

/// A course, its cars in grid order, the settings and a seed. Nothing is checked until it starts.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[must_use]
pub struct Scene {
    /// Where it is set.
    pub venue: Venue,
    /// The car of every entrant that has none of its own.
    pub spec: CarSpec,
    /// In grid order.
    pub entrants: Vec<Entrant>,
    /// The rules and the racecraft.
    pub race: RaceSettings,
    /// Rates, weather and when to stop.
    pub host: HostSettings,
    /// The same seed gives the same race.
    pub seed: u64,
}

impl Scene {
    /// An empty scene on a course, a track, or the built-in track of some name. Its car is `gt`.
    pub fn on(venue: impl Into<Venue>) -> Self {
        Self {
            venue: venue.into(),
            spec: CarSpec::default(),
            entrants: Vec::new(),
            race: RaceSettings::default(),
            host: HostSettings::default(),
            seed: 0,
        }
    }

    /// Changes any of its fields: `.with(|scene| scene.host.rain = 1.0)`.
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// Sets the car of every entrant that has none of its own.
    pub fn spec(self, spec: CarSpec) -> Self {
        Self { spec, ..self }
    }

    /// Sets the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the race distance.
    pub fn laps(self, laps: u32) -> Self {
        self.with(|scene| scene.race.rules.race.laps = laps)
    }

    /// Makes it free driving: cars set off at once from wherever they are, and nobody finishes.
    /// Without a time limit, it ends when every bot has driven the race distance.
    pub fn free(self) -> Self {
        self.with(|scene| scene.race.rules.race.format = Format::Free)
    }

    /// Adds a bot.
    pub fn car(self, name: impl Into<String>, skill: f64) -> Self {
        let mut driver = DriverDef::default();
        driver.skill = skill;
        self.driver(name, driver)
    }

    /// Adds a bot with a character of its own.
    pub fn driver(self, name: impl Into<String>, driver: DriverDef) -> Self {
        self.enter(Entrant::new(name, Seat::Bot(Box::new(driver))))
    }

    /// Adds `count` bots from the roster, with skills spread evenly from the front to the back.
    /// A lone bot has the last of them.
    pub fn field(self, count: usize, skills: RangeInclusive<f64>) -> Self {
        let (front, back) = skills.into_inner();
        (0..count).fold(self, |scene, index| {
            let skill = match count - 1 {
                last if index == last => back,
                last => lerp(front, back, index as f64 / last as f64),
            };
            let name = roster::call_sign(scene.entrants.len());
            scene.car(name, skill)
        })
    }

    /// Adds a scripted person.
    pub fn person(self, name: impl Into<String>, script: Script) -> Self {
        self.enter(Entrant::new(name, Seat::Person(script)))
    }

    /// Adds any entrant. A safety car is added by itself if the scene can bring out the yellow flag.
    pub fn enter(self, entrant: Entrant) -> Self {
        self.with(|scene| scene.entrants.push(entrant))
    }

    /// Starts the entrant that was added last from here. In a race, a bot still waits for the lights.
    pub fn at(self, placement: Placement) -> Self {
        self.with_last(|entrant| entrant.placement = Some(placement))
    }

    /// Gives the entrant that was added last a car of its own.
    pub fn driving(self, spec: CarSpec) -> Self {
        self.with_last(|entrant| entrant.spec = Some(spec))
    }

    fn with_last(self, change: impl FnOnce(&mut Entrant)) -> Self {
        self.with(|scene| scene.entrants.last_mut().map_or((), change))
    }

    /// Its course, baked now if it has to be.
    pub fn course(&self) -> Result<Arc<Course>, SessionError> {
        let track = match &self.venue {
            Venue::Course(course) | Venue::Offroad(course, _) => return Ok(Arc::clone(course)),
            Venue::Track(track) => Track::new(track)?,
            Venue::Builtin(name) => {
                let unknown = || SessionError::UnknownTrack(name.clone());
                Track::new(&builtin::named(name).ok_or_else(unknown)?)?
            }
        };
        self.spec.validate()?;
        let course = Course::new(track, &self.spec.profile());
        Ok(Arc::new(course.map_err(|error| SessionError::Course(error.to_string()))?))
    }

    /// Its ground, if it is off-road.
    pub fn landscape(&self) -> Option<&Landscape> {
        if let Venue::Offroad(_, landscape) = &self.venue { Some(landscape) } else { None }
    }

    /// Puts the cars in their places.
    pub fn start(&self) -> Result<Session, SessionError> {
        Session::new(self)
    }

    /// Runs it to its end.
    pub fn run(&self) -> Result<RaceResult, SessionError> {
        self.start()?.run()
    }

    /// Runs it over this race distance.
    pub fn run_laps(self, laps: u32) -> Result<RaceResult, SessionError> {
        self.laps(laps).run()
    }

    /// Runs it for this long, or to the finish if that comes first.
    pub fn run_for(self, seconds: f64) -> Result<RaceResult, SessionError> {
        self.with(|scene| scene.host.time_limit = seconds).run()
    }
}
