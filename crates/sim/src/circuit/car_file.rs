//! Cars as TOML: the built-in ones, and users' own.

use std::ops::Range;

use sparring_core::settings::{Setting, Settings, Values};
use sparring_drive::car::Body;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Aero, Brakes, CarSpec, Engine, Frame, Steering, Tyres};

const FORMAT: f64 = 1.0;

const FILES: [&str; CarSpec::NAMES.len()] = [
    include_str!("../../cars/gt.toml"),
    include_str!("../../cars/kart.toml"),
    include_str!("../../cars/downforce.toml"),
    include_str!("../../cars/model.toml"),
    include_str!("../../cars/buggy.toml"),
];

/// What is wrong with a car file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct CarFileError {
    /// The line at fault, counted from 1.
    pub line: usize,
    /// The cause, and the remedy.
    pub cause: String,
}

/// A cause, with the bytes of the file that it is about.
type Fault = (Range<usize>, String);

impl CarSpec {
    /// The names of the built-in cars.
    pub const NAMES: [&str; 5] = ["gt", "kart", "downforce", "model", "buggy"];

    /// The tables of a car file, each with its keys.
    pub const TABLES: [(&str, &[Setting]); 7] = [
        ("body", Body::SCHEMA),
        ("frame", Frame::SCHEMA),
        ("tyres", Tyres::SCHEMA),
        ("steering", Steering::SCHEMA),
        ("engine", Engine::SCHEMA),
        ("brakes", Brakes::SCHEMA),
        ("aero", Aero::SCHEMA),
    ];

    /// The built-in car of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::from_toml(Self::file_of(name)?).ok()
    }

    /// The file of a built-in car, to copy and change.
    pub fn file_of(name: &str) -> Option<&'static str> {
        Some(FILES[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?])
    }

    /// Reads a car file. Figures that it leaves out are those of `gt`.
    pub fn from_toml(text: &str) -> Result<Self, CarFileError> {
        read(text).map_err(|(span, cause)| {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            CarFileError { line, cause }
        })
    }
}

fn read(text: &str) -> Result<CarSpec, Fault> {
    let as_fault =
        |error: toml::de::Error| (error.span().unwrap_or(0..0), error.message().to_owned());
    let document = DeTable::parse(text).map_err(as_fault)?.into_inner();
    check_format(&document)?;
    for (name, table) in document.iter().filter(|(name, _)| name.get_ref() != "format") {
        let known = CarSpec::TABLES.iter().find(|(known, _)| known == name.get_ref());
        match (known, table.get_ref().as_table()) {
            (Some((_, schema)), Some(table)) => check_table(table, schema)?,
            (Some(_), None) => return Err((name.span(), format!("write it as a table: [{name}]"))),
            (None, _) => {
                let tables = CarSpec::TABLES.iter().map(|(name, _)| *name);
                return Err((name.span(), unknown(name.get_ref(), tables)));
            }
        }
    }
    let spec: CarSpec = toml::from_str(text).map_err(as_fault)?;
    check_together(&spec, &document).map(|()| spec)
}

fn check_format(document: &DeTable) -> Result<(), Fault> {
    match document.get("format") {
        None => Err((0..0, format!("a car file begins with `format = {FORMAT}`; add that line"))),
        Some(format) if number(format.get_ref()) == Some(FORMAT) => Ok(()),
        Some(format) if number(format.get_ref()).is_none() => {
            Err((format.span(), format!("`format` is a number; write `format = {FORMAT}`")))
        }
        Some(format) => Err((
            format.span(),
            format!("this version of Sparring reads only `format = {FORMAT}`; update Sparring"),
        )),
    }
}

fn check_table(table: &DeTable, schema: &[Setting]) -> Result<(), Fault> {
    for (key, value) in table {
        let Some(setting) = schema.iter().find(|setting| setting.name == key.get_ref()) else {
            let keys = schema.iter().map(|setting| setting.name);
            return Err((key.span(), unknown(key.get_ref(), keys)));
        };
        check_value(setting, value.get_ref()).map_err(|cause| (value.span(), cause))?;
    }
    Ok(())
}

fn check_value(setting: &Setting, value: &DeValue) -> Result<(), String> {
    let Setting { name, rule, .. } = setting;
    match (&rule.values, value) {
        (Values::Switch, DeValue::Boolean(_)) => Ok(()),
        (Values::Switch, _) => Err(format!("`{name}` must be true or false, without quotes")),
        (Values::Choice(words), DeValue::String(word)) if words.contains(&&**word) => Ok(()),
        (Values::Choice(words), _) => Err(format!("`{name}` must be one of {words:?}")),
        (Values::Number { .. }, _) => match number(value) {
            Some(number) => rule.check(name, &number).map_err(|error| error.to_string()),
            None => Err(format!("`{name}` must be a number, without quotes or a unit")),
        },
    }
}

/// Figures that are each in range can still make no car together.
fn check_together(spec: &CarSpec, document: &DeTable) -> Result<(), Fault> {
    let span_of = |table: &str, key: &str| {
        document.get(table).and_then(|table| table.get_ref().get(key)).map(Spanned::span)
    };
    let (wheelbase, length) = (spec.frame.wheelbase, spec.body.length);
    if wheelbase > length {
        let span = span_of("frame", "wheelbase").or(span_of("body", "length"));
        let cause = format!("a `wheelbase` of {wheelbase} m does not fit a `length` of {length} m");
        return Err((span.unwrap_or(0..0), format!("{cause}; set both")));
    }
    spec.validate().map_err(|error| {
        let remedy = "check the engine, the aero and the steering against the mass and the size";
        (span_of("frame", "mass").unwrap_or(0..0), format!("for this car, {error}; {remedy}"))
    })
}

fn number(value: &DeValue) -> Option<f64> {
    match value {
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        _ => None,
    }
}

fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    let has_it = |schema: &[Setting]| schema.iter().any(|setting| setting.name == name);
    if let Some((table, _)) = CarSpec::TABLES.iter().find(|(_, schema)| has_it(schema)) {
        return format!("`{name}` belongs under [{table}]; move it there");
    }
    let likeness = |other: &str| strsim::jaro_winkler(&name.to_lowercase(), other);
    let nearest = known.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default();
    format!("`{name}` is not known here; the nearest name is `{nearest}`")
}
