//! Describes a day's flying, and sets it up.

use std::sync::Arc;

use sparring_core::math::{Vec2, direction, lerp};
use sparring_core::settings::{OutOfRange, Settings};
use sparring_core::terrain::HeightField;
use sparring_sim::sky::{Air, AirSettings, Wing, built_in_ridge};
use sparring_soar::settings::{LaunchSettings, SkySettings};
use sparring_soar::site::{Site, SiteDef, SiteError};
use sparring_soar::{Pose, Sky, SkyError, field, names};

use super::{Recording, SkyResult, SkySession};

/// Why a flying session cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SkySessionError {
    /// The site cannot be flown.
    #[error(transparent)]
    Site(#[from] SiteError),
    /// A setting is outside its range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The pilots refused something.
    #[error(transparent)]
    Sky(#[from] SkyError),
    /// There is no wing to draw.
    #[error("the scene has no wings; add at least one")]
    NoWings,
}

/// The velocity of a wind of `speed` m/s that blows from a compass direction, in degrees.
pub fn wind_from(speed: f64, degrees: f64) -> Vec2 {
    -speed * direction((90.0 - degrees).to_radians())
}

/// A site, its air and its field. Scenes that are cloned from one share the baked site.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SkyScene {
    /// What replays call it.
    pub title: String,
    /// The terrain, the launch and the wind.
    pub site: Arc<Site>,
    /// The kind of day.
    pub air: AirSettings,
    /// The bots.
    pub settings: SkySettings,
    /// The wings that they draw from.
    pub wings: Vec<Wing>,
    /// The skills of the first bot and the last.
    pub skill: [f64; 2],
    /// The turnpoints, ending with the goal. With none the bots wander.
    pub task: Vec<Vec2>,
    /// Starts for the first bots, in place of those that they draw. Each wanders round its own.
    pub starts: Vec<Pose>,
    /// A flight to play from the launch, as a person. It comes after the bots.
    pub player: Option<Recording>,
    /// The language of the bots' names.
    pub language: String,
    /// When it ends, in seconds.
    pub duration: f64,
    /// Whether it ends early, once every bot has finished the task.
    pub ends_at_goal: bool,
    /// It fixes the air, the field and all that the bots do.
    pub seed: u64,
}

impl SkyScene {
    /// Half an hour of a medium day at a site, with the default field.
    pub fn at(title: &str, site: Arc<Site>) -> Self {
        Self {
            title: title.to_owned(),
            site,
            air: AirSettings::default(),
            settings: SkySettings::default(),
            wings: Wing::built_in(),
            skill: [1.0; 2],
            task: Vec::new(),
            starts: Vec::new(),
            player: None,
            language: "en".to_owned(),
            duration: 1800.0,
            ends_at_goal: false,
            seed: 0,
        }
    }

    /// The same, on a terrain that has yet to be baked. The launch's heading is in radians.
    pub fn on(
        title: &str,
        terrain: HeightField,
        launch: Option<(Vec2, f64)>,
        wind: Vec2,
    ) -> Result<Self, SkySessionError> {
        let def = SiteDef { terrain, launch, wind, obstacles: Vec::new() };
        Ok(Self::at(title, Arc::new(Site::new(&def, &LaunchSettings::default())?)))
    }

    /// The same, on the built-in ridge in a west wind of so many m/s.
    pub fn on_the_ridge(wind_speed: f64) -> Result<Self, SkySessionError> {
        Self::on("ridge", built_in_ridge(), None, wind_from(wind_speed, 270.0))
    }

    /// Puts everybody in their places.
    pub fn start(&self) -> Result<SkySession, SkySessionError> {
        self.air.validate()?;
        if self.wings.is_empty() {
            return Err(SkySessionError::NoWings);
        }
        let seed = field::site_seed(self.seed, &self.site);
        let mut sky = Sky::new(Arc::clone(&self.site), self.settings, seed)?;
        sky.set_task(&self.task)?;
        let air = Air::new(self.site.terrain().clone(), self.site.wind(), self.air, seed);
        let mut session = SkySession::empty(self, sky, air, seed);
        let masses: Vec<_> = self.wings.iter().map(|wing| wing.pilot_mass).collect();
        let draws = field::draw(&self.site, &self.settings, &masses, self.seed);
        for (number, draw) in draws.iter().enumerate() {
            let skill =
                lerp(self.skill[0], self.skill[1], number as f64 / (draws.len() - 1).max(1) as f64);
            let name = names::name(seed, number, &self.language);
            session.add_bot(
                name,
                &self.wings[draw.wing],
                draw,
                skill,
                self.starts.get(number).copied(),
            )?;
        }
        if self.player.is_some() {
            session.add_recorded()?;
        }
        session.tell_pilots(0.0)?;
        Ok(session)
    }

    /// Flies it to its end.
    pub fn run(&self) -> Result<SkyResult, SkySessionError> {
        let mut session = self.start()?;
        while session.step()? {}
        Ok(session.result())
    }
}
