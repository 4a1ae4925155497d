//! Cars as TOML: the built-in ones, and users' own.

use serde::Deserialize;
use serde::de::IntoDeserializer;
use sparring_core::settings::{OutOfRange, Setting, Settings};
use sparring_drive::car::Body;
use sparring_formats::{FileError, Text, quoted, suggest, toml_file};
use toml::Spanned;
use toml::de::{DeString, DeTable};

use super::{Aero, Brakes, CarSpec, Engine, Frame, Steering, Tyres};

const FORMAT: u32 = 1;

const FILES: [&str; CarSpec::NAMES.len()] = [
    include_str!("../../cars/gt.toml"),
    include_str!("../../cars/kart.toml"),
    include_str!("../../cars/downforce.toml"),
    include_str!("../../cars/model.toml"),
    include_str!("../../cars/buggy.toml"),
];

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
        Self::read(&Text::decode(name, Self::file_of(name)?.as_bytes()).ok()?).ok()
    }

    /// The file of a built-in car, to copy and change.
    pub fn file_of(name: &str) -> Option<&'static str> {
        Some(FILES[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?])
    }

    /// Reads a car file. Figures that it leaves out are those of `gt`.
    pub fn read(text: &Text) -> Result<Self, FileError> {
        let document = toml_file::table(text, FORMAT)?;
        for (name, table) in document.get_ref() {
            let known = Self::TABLES.iter().find(|(known, _)| known == name.get_ref());
            match (known, table.get_ref().as_table()) {
                (Some((_, schema)), Some(table)) => check_table(text, table, schema)?,
                (Some(_), None) => {
                    let cause = format!("`{name}` is not a table");
                    return Err(text.error_at(name.span(), cause, format!("write it as [{name}]")));
                }
                (None, _) => return Err(unknown(text, name, &Self::TABLES.map(|(name, _)| name))),
            }
        }
        let spec = toml_file::convert(text, document.clone())?;
        check_together(text, &spec, document.get_ref()).map(|()| spec)
    }
}

fn check_table(text: &Text, table: &DeTable, schema: &[Setting]) -> Result<(), FileError> {
    for (key, value) in table {
        let Some(Setting { name, rule, .. }) = schema.iter().find(|it| it.name == key.get_ref())
        else {
            return Err(unknown(text, key, &schema.iter().map(|it| it.name).collect::<Vec<_>>()));
        };
        // What is no number at all is for the conversion to complain of.
        if let Ok(number) = f64::deserialize(value.clone().into_deserializer()) {
            let refuse =
                |error: OutOfRange| text.error_at(value.span(), error.to_string(), "correct it");
            rule.check(name, &number).map_err(refuse)?;
        }
    }
    Ok(())
}

/// Figures that are each in range can still make no car together.
fn check_together(text: &Text, spec: &CarSpec, document: &DeTable) -> Result<(), FileError> {
    let span_of = |table: &str, key: &str| {
        document.get(table).and_then(|table| table.get_ref().get(key)).map(Spanned::span)
    };
    let (wheelbase, length) = (spec.frame.wheelbase, spec.body.length);
    if wheelbase > length {
        let span = span_of("frame", "wheelbase").or(span_of("body", "length"));
        let cause = format!("a `wheelbase` of {wheelbase} m does not fit a `length` of {length} m");
        return Err(text.error_at(span.unwrap_or(0..0), cause, "set both"));
    }
    spec.validate().map_err(|error| {
        let remedy = "check the engine, the aero and the steering against the mass and the size";
        let span = span_of("frame", "mass").unwrap_or(0..0);
        text.error_at(span, format!("for this car, {error}"), remedy)
    })
}

fn unknown(text: &Text, key: &Spanned<DeString>, known: &[&str]) -> FileError {
    let name = key.get_ref();
    let has_it = |schema: &[Setting]| schema.iter().any(|setting| setting.name == name);
    let remedy = match CarSpec::TABLES.iter().find(|(_, schema)| has_it(schema)) {
        Some((table, _)) => format!("it belongs under [{table}]"),
        None => suggest(name, known),
    };
    text.error_at(key.span(), format!("unknown key {}", quoted(name)), remedy)
}
