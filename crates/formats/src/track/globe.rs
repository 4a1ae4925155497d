//! Longitude and latitude, laid flat.

use sparring_core::math::{Vec3, sincos};

/// The WGS 84 ellipsoid: its radius at the equator in metres, and its flattening.
const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;

/// The plane that touches the Earth at an origin, with x east and y north there.
///
/// A point is dropped straight onto it. At a distance `d` from the origin that shortens lengths by
/// `(d / R)² / 2`: eight parts in a million at 25 km. Nothing special happens at a pole or at 180°.
pub(super) struct LocalPlane {
    origin: Vec3,
    east: Vec3,
    north: Vec3,
}

impl LocalPlane {
    pub(super) fn at(longitude: f64, latitude: f64) -> Self {
        let (sin_lon, cos_lon) = sincos(longitude.to_radians());
        let (sin_lat, cos_lat) = sincos(latitude.to_radians());
        Self {
            origin: earth_centred(longitude, latitude),
            east: Vec3::new(-sin_lon, cos_lon, 0.0),
            north: Vec3::new(-sin_lat * cos_lon, -sin_lat * sin_lon, cos_lat),
        }
    }

    pub(super) fn project(&self, longitude: f64, latitude: f64) -> [f64; 2] {
        let from_origin = earth_centred(longitude, latitude) - self.origin;
        [from_origin.dot(self.east), from_origin.dot(self.north)]
    }

    /// The distance through the Earth from the origin.
    pub(super) fn distance(&self, longitude: f64, latitude: f64) -> f64 {
        earth_centred(longitude, latitude).distance(self.origin)
    }
}

/// Whether two numbers can be a longitude and a latitude, in that order.
pub(super) fn holds(longitude: f64, latitude: f64) -> bool {
    longitude.abs() <= 360.0 && latitude.abs() <= 90.0
}

// With e² = f (2 - f), the normal at latitude φ meets the axis after N = a / sqrt(1 - e² sin² φ).
fn earth_centred(longitude: f64, latitude: f64) -> Vec3 {
    let (sin_lon, cos_lon) = sincos(longitude.to_radians());
    let (sin_lat, cos_lat) = sincos(latitude.to_radians());
    let e_squared = FLATTENING * (2.0 - FLATTENING);
    let normal = EQUATORIAL_RADIUS / (1.0 - e_squared * sin_lat * sin_lat).sqrt();
    normal * Vec3::new(cos_lat * cos_lon, cos_lat * sin_lon, (1.0 - e_squared) * sin_lat)
}
