//! A track with its racing line: all that a race needs and that never changes.

use sparring_core::random::Fingerprint;
use sparring_core::terrain::Terrain;

use super::Pose;
use crate::car::CarProfile;
use crate::line::{self, LineError, LineOptions};
use crate::offroad::{Country, OffroadError, OffroadSettings};
use crate::path::Path;
use crate::racecraft::Road;
use crate::track::{Place, Track, TrackDef};

/// A track and its racing line. Any number of races can share one.
///
/// The line is solved for one car. Others may race on it: each finds its own speeds.
#[derive(Clone, Debug)]
pub struct Course {
    track: Track,
    line: Path,
    road: Road,
    country: Option<Box<Country>>,
    fingerprint: u64,
}

impl Course {
    /// Solves the minimum-time line for `car`.
    pub fn new(track: Track, car: &CarProfile) -> Result<Self, LineError> {
        Self::with_options(track, car, &LineOptions::default())
    }

    /// Solves another kind of line.
    pub fn with_options(
        track: Track,
        car: &CarProfile,
        options: &LineOptions,
    ) -> Result<Self, LineError> {
        let line = line::solve(&track, car, options)?;
        Ok(Self::with_line(track, line, car))
    }

    /// Takes a line that was solved for this track and car.
    pub fn with_line(track: Track, line: Path, car: &CarProfile) -> Self {
        let mut hash = Fingerprint::default();
        hash.add(&track.fingerprint().to_le_bytes());
        hash.add_numbers(line.points.iter().map(|point| point.offset));
        let road = Road::new(&track, &line, car.body);
        Self { road, country: None, fingerprint: hash.value(), track, line }
    }

    /// Lays a rough sketch over terrain, and finds the ways that `car` can take.
    pub fn offroad(
        sketch: &TrackDef,
        terrain: &dyn Terrain,
        car: &CarProfile,
        settings: &OffroadSettings,
    ) -> Result<Self, OffroadError> {
        let (track, country) = Country::new(sketch, terrain, car, settings)?;
        let (line, mut hash) = (country.line().clone(), Fingerprint::default());
        hash.add([track.fingerprint(), country.fingerprint()].map(u64::to_le_bytes).as_flattened());
        let road = Road::new(&country.narrowed(&track), &line, car.body);
        Ok(Self { road, country: Some(Box::new(country)), fingerprint: hash.value(), track, line })
    }

    /// What is known of the terrain, if it is off-road.
    pub fn country(&self) -> Option<&Country> {
        self.country.as_deref()
    }

    /// How a car stands at a place. Off-road, it is moved aside if it cannot stand there.
    pub fn pose(&self, place: Place) -> Pose {
        let Some(country) = self.country() else { return Pose::at(&self.track, place) };
        let (position, up) = country.ground(&self.track, country.standing_place(place));
        let left = self.track.main().at(place.distance).tangent.perp().extend(0.0);
        Pose { position: position.into(), forward: left.cross(up).normalize().into() }
    }

    /// Where a car that has to be moved may be put at a distance, if anywhere.
    pub(super) fn restarting_place(&self, distance: f64) -> Option<Place> {
        let offset = self.track.main().edges(distance).middle();
        let middle = Place { distance, offset, ..Place::default() };
        self.country().map_or(Some(middle), |country| country.restarting_place(distance))
    }

    /// The track.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The racing line.
    pub fn line(&self) -> &Path {
        &self.line
    }

    /// Both, as racecraft reads them.
    pub fn road(&self) -> &Road {
        &self.road
    }

    /// A hash of the track and the line.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }
}
