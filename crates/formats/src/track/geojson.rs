//! Centre lines in GeoJSON (RFC 7946).

use std::collections::BTreeMap;

use geojson::{Feature, GeoJson, Geometry, GeometryValue, Position};

use super::pieces::{self, check_pieces};
use super::survey::{Fix, Survey, check_count};
use crate::{FileError, Text};

const MAX_VALUES: usize = 1_000_000;

pub(super) fn read(text: &Text) -> Result<Survey, FileError> {
    check_size(text)?;
    let mut reader = Reader { text, lines: lines_of_positions(text)?, pieces: Vec::new() };
    match serde_json::from_str(text.as_str()).map_err(|error| explain(text, &error))? {
        GeoJson::Geometry(geometry) => reader.add(&geometry, &Properties::default())?,
        GeoJson::Feature(feature) => reader.add_feature(&feature)?,
        GeoJson::FeatureCollection(collection) => {
            collection.features.iter().try_for_each(|feature| reader.add_feature(feature))?;
        }
    }
    pieces::lap(text, reader.pieces)
}

/// A position is an array that begins with a number, and a line one that begins with a position.
fn check_size(text: &Text) -> Result<(), FileError> {
    let (mut positions, mut lines, mut is_first) = (0, 0, false);
    for array in text.as_str().split('[').skip(1).map(str::trim_ascii_start) {
        let is_position = matches!(array.as_bytes(), [b'-' | b'0'..=b'9', ..]);
        positions += usize::from(is_position);
        lines += usize::from(is_position && is_first);
        is_first = array.is_empty();
        check_count(text, positions)?;
        check_pieces(text, lines)?;
    }
    text.limit_structure(MAX_VALUES)
}

fn explain(text: &Text, error: &serde_json::Error) -> FileError {
    let remedy = if error.is_data() {
        "GeoJSON needs a LineString whose coordinates are numbers: [longitude, latitude]"
    } else {
        "correct the JSON: it allows no comments, no NaN and no comma before a closing bracket"
    };
    let message = error.to_string().replace("expected f64", "expected a number");
    let cause = message.replace(&format!(" at line {} ", error.line()), " at ");
    text.error(cause, remedy).on_line(Some(error.line()).filter(|line| *line > 0))
}

/// What a feature says about its lines.
#[derive(Default)]
struct Properties {
    name: Option<String>,
    width: Option<f64>,
}

impl Properties {
    fn of(feature: &Feature) -> Self {
        let get = |wanted: &str| {
            let mut all = feature.properties.iter().flatten();
            all.find(|(key, _)| key.eq_ignore_ascii_case(wanted)).map(|(_, value)| value)
        };
        // OpenStreetMap keeps every value as text, and some widths with their unit.
        let written = |width: &str| width.trim_end_matches('m').trim().parse().ok();
        Self {
            name: get("name").and_then(|name| name.as_str()).map(str::to_owned),
            width: get("width").and_then(|width| width.as_f64().or(written(width.as_str()?))),
        }
    }
}

struct Reader<'a> {
    text: &'a Text,
    lines: BTreeMap<[u64; 2], usize>,
    pieces: Vec<Survey>,
}

impl Reader<'_> {
    fn add_feature(&mut self, feature: &Feature) -> Result<(), FileError> {
        feature.geometry.iter().try_for_each(|shape| self.add(shape, &Properties::of(feature)))
    }

    fn add(&mut self, geometry: &Geometry, properties: &Properties) -> Result<(), FileError> {
        match &geometry.value {
            GeometryValue::Point { .. } | GeometryValue::MultiPoint { .. } => Ok(()),
            GeometryValue::LineString { coordinates } => self.add_line(coordinates, properties),
            GeometryValue::MultiLineString { coordinates } => {
                coordinates.iter().try_for_each(|line| self.add_line(line, properties))
            }
            GeometryValue::Polygon { coordinates } => self.add_polygon(coordinates, properties),
            GeometryValue::MultiPolygon { coordinates } => {
                coordinates.iter().try_for_each(|rings| self.add_polygon(rings, properties))
            }
            GeometryValue::GeometryCollection { geometries } => {
                geometries.iter().try_for_each(|part| self.add(part, properties))
            }
        }
    }

    fn add_polygon(&mut self, rings: &[Vec<Position>], of: &Properties) -> Result<(), FileError> {
        if rings.len() > 1 {
            let cause = "a polygon with a hole is the road's outline, not its centre line";
            return Err(self.text.error(cause, "draw the centre line as a LineString"));
        }
        rings.iter().try_for_each(|ring| self.add_line(ring, of))
    }

    fn add_line(&mut self, positions: &[Position], of: &Properties) -> Result<(), FileError> {
        let fix = |position: &Position| match *position.as_slice() {
            [longitude, latitude, ref rest @ ..] => Ok(Fix {
                place: None,
                position: [longitude, latitude],
                height: rest.first().copied(),
                widths: of.width.map(|width| [0.5 * width; 2]),
                bank: 0.0,
                line: self.lines.get(&[longitude, latitude].map(f64::to_bits)).map_or(1, |n| *n),
            }),
            _ => Err(self.text.error(
                format!("the position {:?} is incomplete", position.as_slice()),
                "give each as [longitude, latitude]",
            )),
        };
        let fixes = positions.iter().map(fix).collect::<Result<_, _>>()?;
        self.pieces.push(Survey { name: of.name.clone(), fixes, notes: Vec::new() });
        Ok(())
    }
}

/// The line on which each pair of coordinates first stands, which the parser does not keep.
fn lines_of_positions(text: &Text) -> Result<BTreeMap<[u64; 2], usize>, FileError> {
    let mut lines = BTreeMap::new();
    let mut offset = 0;
    for array in text.as_str().split('[') {
        let mut numbers = array.split([',', ']']).map(|number| number.trim().parse::<f64>());
        if let (Some(Ok(x)), Some(Ok(y))) = (numbers.next(), numbers.next()) {
            lines.entry([x, y].map(f64::to_bits)).or_insert_with(|| text.line_at(offset));
        }
        offset += array.len() + 1;
    }
    Ok(lines)
}
