//! A flying site: its terrain as pilots read it, its launch, and the places to wait.

mod country;
mod holes;
mod launch;
mod places;

use std::fmt;

use sparring_core::math::{Vec2, Vec3, direction, exp};
use sparring_core::terrain::{Bounds, HeightField};

pub(crate) use country::Country;
pub use country::{lee_shadow, shadow_cast};
pub use launch::find_launch;

use crate::Pose;
use crate::settings::LaunchSettings;

/// A rock, a bush, a tree, a wood or a lake: nobody waits or lands on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    /// Its middle.
    pub at: Vec2,
    /// In m.
    pub radius: f64,
}

/// What a [`Site`] is baked from.
#[derive(Clone, Debug)]
pub struct SiteDef {
    /// The ground. Beyond its edges it runs on level, and it is taken to span its holes.
    pub terrain: HeightField,
    /// The launch and its heading, in radians anticlockwise from east. If unset, one is found.
    pub launch: Option<(Vec2, f64)>,
    /// What the windsock shows: the wind's velocity 10 m above the ground, in m/s.
    pub wind: Vec2,
    /// What stands on the ground.
    pub obstacles: Vec<Obstacle>,
}

/// Why there is no flying at a site.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SiteError {
    /// The launch is off the terrain.
    #[error("the launch at {:.1}, {:.1} is not on the terrain, which has {bounds}", at.x, at.y)]
    LaunchOutside {
        /// The launch.
        at: Vec2,
        /// The terrain's extent.
        bounds: Bounds,
    },
    /// No slope will do.
    #[error(
        "no slope that faces the wind is steep and high enough to launch from; give a launch, or another wind"
    )]
    NoLaunch,
    /// The wind, the heading or an obstacle is not a sensible number.
    #[error("the site's {0} is not a sensible number")]
    Number(&'static str),
}

/// A baked flying site. It never changes, so any number of skies can share it.
pub struct Site {
    terrain: HeightField,
    launch: Pose,
    wind: Vec2,
    places: Vec<Vec2>,
    pub(crate) country: Country,
}

impl Site {
    /// Finds the launch if need be, lays out the waiting places and reads the country.
    pub fn new(def: &SiteDef, settings: &LaunchSettings) -> Result<Self, SiteError> {
        let SiteDef { terrain, launch, wind, obstacles } = def;
        let is_sensible = |obstacle: &Obstacle| obstacle.at.is_finite() && obstacle.radius >= 0.0;
        let numbers = [
            ("wind", wind.length() <= 100.0),
            ("launch heading", launch.is_none_or(|(_, heading)| heading.is_finite())),
            ("obstacle", obstacles.iter().all(is_sensible)),
        ];
        if let Some((name, _)) = numbers.into_iter().find(|(_, is_sensible)| !is_sensible) {
            return Err(SiteError::Number(name));
        }
        let (at, heading) =
            launch.or_else(|| find_launch(terrain, *wind)).ok_or(SiteError::NoLaunch)?;
        let outside = SiteError::LaunchOutside { at, bounds: terrain.grid().bounds() };
        let launch = Pose { position: at.extend(terrain.height_at(at).ok_or(outside)?), heading };
        let ground = holes::filled(terrain);
        Ok(Self {
            places: places::lay_out(&ground, launch, obstacles, settings),
            country: Country::read(&ground, terrain, *wind, obstacles),
            terrain: ground,
            launch,
            wind: *wind,
        })
    }

    /// The ground, with its holes filled.
    pub fn terrain(&self) -> &HeightField {
        &self.terrain
    }

    /// The launch.
    pub fn launch(&self) -> Pose {
        self.launch
    }

    /// The wind's velocity 10 m above the ground.
    pub fn wind(&self) -> Vec2 {
        self.wind
    }

    /// The wind against a pilot who runs from the launch, in m/s.
    pub fn headwind(&self) -> f64 {
        -self.wind.dot(direction(self.launch.heading))
    }

    /// The height of the ground.
    #[inline]
    pub fn height(&self, at: Vec2) -> f64 {
        self.terrain.height_or_edge(at)
    }

    /// Where the member at a place of the queue stands. Place 0 is the start of the run.
    ///
    /// A queue longer than the site has room for doubles up at the back.
    pub fn waiting_place(&self, place: usize) -> Pose {
        let spare = (self.places.len() - 1).max(1);
        let index = if place < self.places.len() { place } else { 1 + (place - 1) % spare };
        let at = self.places[index.min(self.places.len() - 1)];
        Pose { position: at.extend(self.height(at)), heading: self.launch.heading }
    }

    /// How far a rough lee reaches above the ground at a place, in m.
    pub(crate) fn lee_depth(&self, at: Vec2) -> f64 {
        country::rough_lee(&self.terrain, at, self.wind)
            .map_or(0.0, |top| (top - self.height(at)).max(0.0))
    }

    /// The lift that a pilot expects from the lie of the land, and so does not take for a thermal.
    pub(crate) fn slope_lift(&self, position: Vec3, height: f64) -> f64 {
        if height > 700.0 {
            return 0.0;
        }
        // The band of lift leans out from the hill, and thins with height.
        let behind = position.truncate() + self.wind.normalize_or_zero() * (0.7 * height);
        let rise = self.terrain.ground_or_edge(behind).rise_along(self.wind);
        rise.max(0.0) * exp(-height.max(0.0) / 220.0)
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = out.debug_struct("Site");
        fields.field("launch", &self.launch).field("wind", &self.wind).finish_non_exhaustive()
    }
}
