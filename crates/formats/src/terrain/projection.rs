//! Map projections of the WGS 84 ellipsoid. They use portable maths, because a recorded flight
//! that passes through them must give the same race everywhere.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use sparring_core::math::{asin, atan, atan2, cos, exp, ln, sin, sincos, square, tan, wrap_angle};

use super::LatLon;

const EQUATORIAL_RADIUS: f64 = 6_378_137.0;
const FLATTENING: f64 = 1.0 / 298.257_223_563;
const ECCENTRICITY_SQUARED: f64 = FLATTENING * (2.0 - FLATTENING);

/// The metres in a degree of longitude and in one of latitude.
pub(super) fn metres_per_degree(latitude: f64) -> [f64; 2] {
    let (sin, cos) = sincos(latitude.to_radians());
    let w = 1.0 - ECCENTRICITY_SQUARED * sin * sin;
    let normal = EQUATORIAL_RADIUS / w.sqrt();
    [normal * cos, normal * (1.0 - ECCENTRICITY_SQUARED) / w].map(f64::to_radians)
}

/// The Mercator projection of a sphere, as web maps use it.
pub(super) mod web {
    use super::*;

    pub(in crate::terrain) fn project(at: LatLon) -> [f64; 2] {
        let north = ln(tan(FRAC_PI_4 + 0.5 * at.latitude.to_radians()));
        [at.longitude.to_radians(), north].map(|angle| EQUATORIAL_RADIUS * angle)
    }

    pub(in crate::terrain) fn unproject(at: [f64; 2]) -> LatLon {
        let [east, north] = at.map(|metres| metres / EQUATORIAL_RADIUS);
        LatLon::new((2.0 * atan(exp(north)) - FRAC_PI_2).to_degrees(), east.to_degrees())
    }

    /// The metres on the ground in one unit of the map, east and north.
    pub(in crate::terrain) fn scale(latitude: f64) -> [f64; 2] {
        let [east, north] = metres_per_degree(latitude);
        [east, north * cos(latitude.to_radians())].map(|m| m / EQUATORIAL_RADIUS.to_radians())
    }
}

// Krüger's series in the third flattening n, to n³: good to a millimetre across a zone.
const N: f64 = FLATTENING / (2.0 - FLATTENING);
const N2: f64 = N * N;
const N3: f64 = N2 * N;
/// The metres in a radian along the central meridian, which UTM shrinks by 0.9996.
const RADIUS: f64 = 0.9996 * EQUATORIAL_RADIUS / (1.0 + N) * (1.0 + N2 / 4.0 + N2 * N2 / 64.0);
const TO_MAP: [f64; 3] =
    [N / 2.0 - N2 / 1.5 + N3 / 3.2, 13.0 * N2 / 48.0 - 0.6 * N3, 61.0 * N3 / 240.0];
const TO_SPHERE: [f64; 3] =
    [-N / 2.0 + N2 / 1.5 - 37.0 * N3 / 96.0, -N2 / 48.0 - N3 / 15.0, -17.0 * N3 / 480.0];
const TO_LATITUDE: [f64; 3] =
    [2.0 * N - N2 / 1.5 - 2.0 * N3, 7.0 * N2 / 3.0 - 1.6 * N3, 56.0 * N3 / 15.0];

/// A transverse Mercator projection with UTM's scale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TransverseMercator {
    meridian: f64,
    /// The coordinates of the meridian's crossing with the equator.
    origin: [f64; 2],
}

impl TransverseMercator {
    pub(super) fn new(meridian: f64, origin: [f64; 2]) -> Self {
        Self { meridian, origin }
    }

    pub(super) fn project(self, at: LatLon) -> [f64; 2] {
        let (sin_lon, cos_lon) = sincos((at.longitude - self.meridian).to_radians());
        let (sin_lat, e) = (sin(at.latitude.to_radians()), ECCENTRICITY_SQUARED.sqrt());
        // The tangent and the secant of the latitude on the conformal sphere.
        let (tangent, secant) = sinh_cosh(atanh(sin_lat) - e * atanh(e * sin_lat));
        let angles = warp([atanh(sin_lon / secant), atan2(tangent, cos_lon)], TO_MAP);
        [0, 1].map(|axis| self.origin[axis] + RADIUS * angles[axis])
    }

    pub(super) fn unproject(self, at: [f64; 2]) -> LatLon {
        let angles = [0, 1].map(|axis| (at[axis] - self.origin[axis]) / RADIUS);
        let [east, north] = warp(angles, TO_SPHERE);
        let (sinh, cosh) = sinh_cosh(east);
        let conformal = asin(sin(north) / cosh);
        let latitude = warp([0.0, conformal], TO_LATITUDE)[1];
        let longitude = wrap_angle(self.meridian.to_radians() + atan2(sinh, cos(north)));
        LatLon::new(latitude.to_degrees(), longitude.to_degrees())
    }
}

/// z + Σ cⱼ sin 2jz, for the complex angle z = north + i east.
fn warp([east, north]: [f64; 2], terms: [f64; 3]) -> [f64; 2] {
    terms.into_iter().zip([2.0, 4.0, 6.0]).fold([east, north], |[x, y], (term, turns)| {
        let ((sin, cos), (sinh, cosh)) = (sincos(turns * north), sinh_cosh(turns * east));
        [x + term * cos * sinh, y + term * sin * cosh]
    })
}

fn sinh_cosh(x: f64) -> (f64, f64) {
    let sinh = 0.5 * (exp(x) - exp(-x));
    (sinh, (1.0 + square(sinh)).sqrt())
}

fn atanh(x: f64) -> f64 {
    0.5 * ln((1.0 + x) / (1.0 - x))
}
