//! A car's profile as a small TOML file, so that it is measured once and then shipped or kept.

use std::fmt::Write;
use std::path::Path;

use serde::{Deserialize, Serialize};
use sparring_core::roster::same_name;
use sparring_core::settings::{Settings, Values};
use sparring_drive::car::{Body, CarProfile, Envelope, Handling};
use toml::Spanned;

use crate::{FileError, Text, atomic, quoted, toml_file};

/// The version of the file.
const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    car: Spanned<String>,
    body: Spanned<Body>,
    envelope: Spanned<Envelope>,
    handling: Spanned<Handling>,
}

/// The file for the car called `name`. It reads back bit for bit.
pub fn to_toml(name: &str, profile: &CarProfile) -> String {
    let name = toml::Value::from(name);
    let tables = [
        table("body", &profile.body),
        table("envelope", &profile.envelope),
        table("handling", &profile.handling),
    ];
    format!("# A car as Sparring's drivers know it.\nformat = {FORMAT}\ncar = {name}\n")
        + &tables.concat()
}

fn table<T: Settings + Serialize>(name: &str, figures: &T) -> String {
    let values = toml::Table::try_from(figures).unwrap_or_default();
    T::SCHEMA.iter().fold(format!("\n[{name}]\n"), |mut text, setting| {
        let unit = match setting.rule.values {
            Values::Number { unit, .. } if !unit.is_empty() => format!("  # {unit}"),
            _ => String::new(),
        };
        if let Some(value) = values.get(setting.name) {
            let _ = writeln!(text, "{} = {value}{unit}", setting.name);
        }
        text
    })
}

/// Reads the profile of the car called `name`. That of another car is refused.
pub fn parse(text: &Text, name: &str) -> Result<CarProfile, FileError> {
    let file: File = toml_file::parse(text, FORMAT)?;
    if !same_name(file.car.get_ref(), name) {
        let cause =
            format!("this profile is of {}, not {}", quoted(file.car.get_ref()), quoted(name));
        let remedy = "calibrate this car, and give it a file of its own";
        return Err(text.error_at(file.car.span(), cause, remedy));
    }
    let mut profile = CarProfile::default();
    profile.body = checked(text, file.body)?;
    profile.envelope = checked(text, file.envelope)?;
    profile.handling = checked(text, file.handling)?;
    Ok(profile)
}

fn checked<T: Settings>(text: &Text, table: Spanned<T>) -> Result<T, FileError> {
    table.get_ref().validate().map_err(|error| {
        let cause = format!("in this table, {error}");
        text.error_at(table.span(), cause, "correct it, or calibrate the car again")
    })?;
    Ok(table.into_inner())
}

/// Writes the file. If that fails, whatever was there before is still there.
pub fn save(path: &Path, name: &str, profile: &CarProfile) -> Result<(), FileError> {
    profile.validate().map_err(|error| {
        FileError::new(&path.display().to_string(), error.to_string(), "correct the profile")
    })?;
    atomic::write(path, to_toml(name, profile).as_bytes())
}

/// Reads the file of the car called `name`.
pub fn load(path: &Path, name: &str) -> Result<CarProfile, FileError> {
    parse(&Text::open(path)?, name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(content: &str, name: &str) -> Result<CarProfile, String> {
        let text = Text::decode("car.toml", content.as_bytes());
        text.and_then(|text| parse(&text, name)).map_err(|error| error.headline())
    }

    #[test]
    fn a_profile_comes_back_bit_for_bit() {
        let (folder, mut profile) = (tempfile::tempdir().unwrap(), CarProfile::default());
        (profile.envelope.cornering, profile.handling.delay) = (31.0 / 3.0, 1e-17);
        let (path, name) = (folder.path().join("car.toml"), "Åsa's \"van\"");
        save(&path, name, &profile).unwrap();
        assert_eq!(load(&path, name), Ok(profile));
    }

    #[test]
    fn a_file_of_the_first_format_opens() {
        let file = "format = 1\ncar = 'van'\n[body]\nlength = 5\n[envelope]\ncornering = 7.5\n\
                    [handling]\ndelay = 0.1\n";
        let CarProfile { body, envelope, handling, .. } = read(file, "van").unwrap();
        assert_eq!((body.length, envelope.cornering, handling.delay), (5.0, 7.5, 0.1));
    }

    #[test]
    fn another_car_a_later_format_and_a_damaged_file_are_refused_by_line() {
        let file = to_toml("van", &CarProfile::default());
        let refusal = |from, to| read(&file.replace(from, to), "van").unwrap_err();
        assert_eq!(refusal("van", "bus"), "car.toml, line 3: this profile is of `bus`, not `van`");
        assert!(refusal("format = 1", "format = 2").contains("line 2: format 2 is not known"));
        assert!(refusal("cornering = 12.0", "cornering = nan").contains("`cornering` is NaN"));
        assert!(refusal("cornering", "corner").contains("line 10: unknown key `corner`"));
        assert!(read(&file[..file.len() / 2], "van").is_err());
    }
}
