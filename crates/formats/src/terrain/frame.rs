//! Three ways to name a point: the terrain's metres, its file's coordinates, and the globe.

use sparring_core::terrain::{Bounds, Grid};

use super::projection::{metres_per_degree, web};
use super::system::System;

/// A place on Earth, in WGS 84 degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LatLon {
    /// North is positive.
    pub latitude: f64,
    /// East is positive.
    pub longitude: f64,
}

impl LatLon {
    /// Latitude comes first, as it is spoken.
    pub fn new(latitude: f64, longitude: f64) -> Self {
        Self { latitude, longitude }
    }

    /// The metres east and north to a place nearby.
    pub fn offset_to(self, other: Self) -> [f64; 2] {
        let [east, north] = metres_per_degree(0.5 * (self.latitude + other.latitude));
        let turn = longitude_near(other.longitude - self.longitude, 0.0);
        [east * turn, north * (other.latitude - self.latitude)]
    }
}

/// Converts a terrain's metres to and from other coordinates.
///
/// A raster in metres keeps its own coordinates. Any other is scaled to be true at its middle, and
/// counted from its south-west corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    system: System,
    /// A point in the system's coordinates, and the same point in metres.
    anchor: [[f64; 2]; 2],
    /// The metres in one of the system's units, east and north.
    scale: [f64; 2],
    /// The extent of a raster that is not in metres, in its own coordinates.
    foreign: Option<Bounds>,
    /// For a system that has no place on Earth, the metres that stand for 0° N, 0° E.
    centre: [f64; 2],
}

impl Frame {
    /// For terrain in metres that is nowhere in particular.
    pub(super) fn nowhere(centre: [f64; 2]) -> Self {
        let (system, anchor) = (System::METRES, [[0.0; 2]; 2]);
        Self { system, anchor, scale: [1.0; 2], foreign: None, centre }
    }

    /// For terrain in metres, whose point `at` lies at `place` and whose y points north there.
    pub fn pinned(at: [f64; 2], place: LatLon) -> Self {
        let anchor = [[place.longitude, place.latitude], at];
        let scale = metres_per_degree(place.latitude);
        Self { system: System::Degrees, anchor, scale, ..Self::nowhere(at) }
    }

    /// The frame of a raster, and its grid in metres. `None` if it has degrees that do not exist.
    pub(super) fn of_raster(system: System, own: Grid) -> Option<(Self, Grid)> {
        let (bounds, centre) = (own.bounds(), own.bounds().centre());
        let globe = Bounds { min: [-361.0, -90.0], max: [361.0, 90.0] };
        let scale = match system {
            _ if system.is_metric() => {
                return Some((Self { system, ..Self::nowhere(centre) }, own));
            }
            System::Degrees if !globe.contains(bounds.min) || !globe.contains(bounds.max) => {
                return None;
            }
            System::Plane(unit) => [unit; 2],
            System::WebMercator => web::scale(web::unproject(centre).latitude),
            System::Degrees | System::Transverse(_) => metres_per_degree(centre[1]),
        };
        let spacing = [0, 1].map(|axis| own.spacing[axis] * scale[axis]);
        let grid = Grid { origin: spacing.map(|step| 0.5 * step), spacing, ..own };
        let foreign = Some(bounds.grown(own.spacing[0].max(own.spacing[1])));
        let (anchor, centre) = ([own.origin, grid.origin], grid.bounds().centre());
        Some((Self { system, anchor, scale, foreign, centre }, grid))
    }

    /// Whether latitudes and longitudes are real. If not, the terrain's middle is at 0° N, 0° E.
    pub fn is_on_earth(&self) -> bool {
        !matches!(self.system, System::Plane(_))
    }

    /// A point that a user gave, in metres.
    ///
    /// On a raster in degrees or feet, one that lies on it in those units is converted (longitude
    /// first). Any other point is in metres already.
    pub fn to_metres(&self, given: [f64; 2]) -> [f64; 2] {
        let is_foreign = self.foreign.is_some_and(|bounds| bounds.contains(given));
        if is_foreign { self.own_to_metres(given) } else { given }
    }

    /// Where on Earth a point of the terrain is.
    pub fn to_globe(&self, at: impl Into<[f64; 2]>) -> LatLon {
        let (at, [own, metres]) = (at.into(), self.anchor);
        let own = [0, 1].map(|axis| own[axis] + (at[axis] - metres[axis]) / self.scale[axis]);
        match self.system {
            System::Plane(_) => Self::pinned(self.centre, LatLon::default()).to_globe(at),
            System::Degrees => LatLon::new(own[1], longitude_near(own[0], 0.0)),
            System::Transverse(projection) => projection.unproject(own),
            System::WebMercator => web::unproject(own),
        }
    }

    /// The point of the terrain at a place on Earth.
    pub fn from_globe(&self, place: LatLon) -> [f64; 2] {
        self.own_to_metres(match self.system {
            System::Plane(_) => {
                return Self::pinned(self.centre, LatLon::default()).from_globe(place);
            }
            System::Degrees => [longitude_near(place.longitude, self.anchor[0][0]), place.latitude],
            System::Transverse(projection) => projection.project(place),
            System::WebMercator => web::project(place),
        })
    }

    fn own_to_metres(&self, at: [f64; 2]) -> [f64; 2] {
        let [own, metres] = self.anchor;
        [0, 1].map(|axis| metres[axis] + (at[axis] - own[axis]) * self.scale[axis])
    }
}

/// The same meridian, within half a turn of `near`.
fn longitude_near(longitude: f64, near: f64) -> f64 {
    longitude - 360.0 * ((longitude - near) / 360.0).round()
}
