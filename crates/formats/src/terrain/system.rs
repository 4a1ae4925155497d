//! What a raster's coordinates mean, from an EPSG code or the text of a `.prj` file.

use super::Source;
use super::projection::TransverseMercator;

pub(super) const FOOT: f64 = 0.3048;
pub(super) const SURVEY_FOOT: f64 = 1200.0 / 3937.0;

/// A coordinate system. Every datum is taken for WGS 84, which today's match to a metre or two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum System {
    /// A map with this many metres to its unit, and no known place on Earth.
    Plane(f64),
    /// Longitude and latitude.
    Degrees,
    /// UTM and its national kin, in metres.
    Transverse(TransverseMercator),
    /// The projection of web maps, whose metres are true only at the equator.
    WebMercator,
}

impl System {
    pub(super) const METRES: Self = Self::Plane(1.0);

    /// Whether its coordinates can be used as they are.
    pub(super) fn is_metric(self) -> bool {
        matches!(self, Self::Transverse(_)) || self == Self::METRES
    }

    /// The projected system with this code, if it is one that we can convert.
    pub(super) fn from_epsg(code: u16) -> Option<Self> {
        let utm = |zero: u16, is_south| Some(Self::utm(code - zero, is_south));
        match code {
            32601..=32660 => utm(32600, false),
            32701..=32760 => utm(32700, true),
            // NAD83 and its 2011 realisation; ETRS89; GDA94 and GDA2020.
            26901..=26923 => utm(26900, false),
            6330..=6348 => utm(6329, false),
            25828..=25838 => utm(25800, false),
            28348..=28358 => utm(28300, true),
            7846..=7859 => utm(7800, true),
            // The national grids of Sweden, Finland and New Zealand.
            3006 => Some(Self::utm(33, false)),
            3067 => Some(Self::utm(35, false)),
            2193 => Some(Self::Transverse(TransverseMercator::new(173.0, [1.6e6, 1e7]))),
            3857 => Some(Self::WebMercator),
            _ => None,
        }
    }

    /// Reads well-known text, in ESRI's spelling or in EPSG's.
    pub(super) fn from_wkt(text: &str) -> Option<Self> {
        let text = text.trim_start().to_lowercase().replace('_', " ");
        if text.starts_with("geogc") {
            return Some(Self::Degrees);
        }
        let name = text.strip_prefix("projc")?.split('"').nth(1)?;
        if name.contains("web mercator") || name.contains("pseudo-mercator") {
            return Some(Self::WebMercator);
        }
        // The last unit is the map's own: UNIT["Foot_US",0.3048006096012192].
        let unit = text.rsplit_once("unit[").and_then(|(_, rest)| rest.split([',', ']']).nth(1));
        let unit = unit.and_then(|metres| metres.trim().parse().ok()).unwrap_or(1.0);
        let zone = name.split_once("utm zone ").and_then(|(_, zone)| {
            let number = zone.split(['n', 's']).next()?.parse().ok();
            let number = number.filter(|number| (1..=60).contains(number) && unit == 1.0)?;
            Some(Self::utm(number, zone.trim_start_matches(char::is_numeric).starts_with('s')))
        });
        Some(zone.unwrap_or(Self::Plane(unit)))
    }

    /// For a raster that does not say. Cells of under 2 cm would be odd anywhere but in a model,
    /// and a model begins at 0, 0.
    pub(super) fn guess(source: &mut Source, first: [f64; 2], step: [f64; 2]) -> Self {
        let ([x, y], size) = (first.map(f64::abs), step[0].abs());
        if size < 0.02 && x <= 360.0 && y <= 90.0 && x > size {
            source.note("it names no coordinate system; its tiny cells are taken for degrees");
            return Self::Degrees;
        }
        Self::METRES
    }

    fn utm(zone: u16, is_south: bool) -> Self {
        let origin = [5e5, if is_south { 1e7 } else { 0.0 }];
        Self::Transverse(TransverseMercator::new(6.0 * f64::from(zone) - 183.0, origin))
    }
}
