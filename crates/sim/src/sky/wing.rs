//! Wings as TOML: the seven that are built in, and users' own.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};
use sparring_formats::{FileError, Text, toml_file};
use sparring_soar::Polar;
use toml::Spanned;

const FORMAT: u32 = 1;
const KMH: f64 = 1.0 / 3.6;

const FILES: [&str; Wing::NAMES.len()] = [
    include_str!("../../wings/apogee.toml"),
    include_str!("../../wings/target.toml"),
    include_str!("../../wings/falcon.toml"),
    include_str!("../../wings/magic.toml"),
    include_str!("../../wings/laminar.toml"),
    include_str!("../../wings/litespeed.toml"),
    include_str!("../../wings/combat.toml"),
];

/// A hang glider's wing, in SI units and radians. Speeds are at sea level and the reference mass.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Wing {
    /// What results call it.
    pub name: String,
    /// Its sink at each speed.
    pub polar: Polar,
    /// Of wing and pilot together, at which the polar holds.
    pub reference_mass: f64,
    /// Of the wing alone.
    pub mass: f64,
    /// The lightest and the heaviest pilot that it carries.
    pub pilot_mass: [f64; 2],
    /// From tip to tip.
    pub span: f64,
    /// With hands off.
    pub trim_speed: f64,
    /// With the bar fully in.
    pub top_speed: f64,
    /// At full control and trim speed.
    pub roll_rate: f64,
    /// The time constant with which the rate of roll follows the control.
    pub roll_lag: f64,
    /// The time constant with which the angle of attack follows the bar.
    pub pitch_lag: f64,
}

/// A cause, with the bytes of the file that it is about.
type Fault = (Range<usize>, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    name: Spanned<String>,
    polar: Spanned<Vec<Spanned<Vec<f64>>>>,
    reference_mass: Spanned<f64>,
    mass: Option<Spanned<f64>>,
    pilot_mass: Option<Spanned<Vec<f64>>>,
    span: Option<Spanned<f64>>,
    trim_speed: Option<Spanned<f64>>,
    top_speed: Option<Spanned<f64>>,
    roll_rate: Option<Spanned<f64>>,
    roll_lag: Option<Spanned<f64>>,
    pitch_lag: Option<Spanned<f64>>,
}

impl Wing {
    /// The names of the built-in wings, from the slowest to the fastest.
    pub const NAMES: [&str; 7] =
        ["apogee", "target", "falcon", "magic", "laminar", "litespeed", "combat"];

    /// The built-in wing of this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::read(&Text::decode(name, Self::file_of(name)?.as_bytes()).ok()?).ok()
    }

    /// Every built-in wing.
    pub fn built_in() -> Vec<Self> {
        Self::NAMES.into_iter().filter_map(Self::named).collect()
    }

    /// The file of a built-in wing, to copy and change.
    pub fn file_of(name: &str) -> Option<&'static str> {
        Some(FILES[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?])
    }

    /// Reads a wing file. It needs only `name`, `polar` and `reference_mass`.
    pub fn read(text: &Text) -> Result<Self, FileError> {
        let remedy = "correct it; `sparring wings laminar` prints an example";
        check(toml_file::parse(text, FORMAT)?)
            .map_err(|(span, cause)| text.error_at(span, cause, remedy))
    }

    /// The mass of the pilot with whom its polar holds.
    pub fn reference_pilot(&self) -> f64 {
        self.reference_mass - self.mass
    }
}

fn check(file: File) -> Result<Wing, Fault> {
    let name = file.name.get_ref().trim();
    if name.is_empty() || name.chars().count() > 60 || name.contains(char::is_control) {
        return Err((file.name.span(), "`name` must be one line of 1 to 60 characters".into()));
    }
    let points = file
        .polar
        .get_ref()
        .iter()
        .map(|point| pair(point, "a point of the polar is [km/h, sink in m/s]"));
    let points: Vec<_> = points
        .map(|point| point.map(|[speed, sink]| [speed * KMH, sink]))
        .collect::<Result<_, _>>()?;
    let polar = Polar::new(&points).map_err(|error| (file.polar.span(), error.to_string()))?;
    let (stall, fastest) = (polar.stall_speed() / KMH, polar.top_speed() / KMH);
    let reference_mass = figure("reference_mass", Some(file.reference_mass), 0.0, 40.0..=400.0)?;
    let trim_speed =
        figure("trim_speed", file.trim_speed, 1.2 * stall, 1.05 * stall..=1.45 * stall)?;
    Ok(Wing {
        name: name.to_owned(),
        reference_mass,
        mass: figure("mass", file.mass, 0.25 * reference_mass, 1.0..=0.8 * reference_mass)?,
        pilot_mass: file.pilot_mass.as_ref().map_or(Ok([30.0, 200.0]), pilot_mass)?,
        span: figure("span", file.span, 10.0, 3.0..=30.0)?,
        trim_speed: trim_speed * KMH,
        top_speed: figure("top_speed", file.top_speed, fastest, 1.5 * stall..=1.2 * fastest)? * KMH,
        roll_rate: figure("roll_rate", file.roll_rate, 40.0, 15.0..=120.0)?.to_radians(),
        roll_lag: figure("roll_lag", file.roll_lag, 0.33, 0.05..=1.0)?,
        pitch_lag: figure("pitch_lag", file.pitch_lag, 0.32, 0.05..=1.0)?,
        polar,
    })
}

fn pair(numbers: &Spanned<Vec<f64>>, form: &str) -> Result<[f64; 2], Fault> {
    numbers.get_ref().as_slice().try_into().map_err(|_| (numbers.span(), form.to_owned()))
}

fn pilot_mass(masses: &Spanned<Vec<f64>>) -> Result<[f64; 2], Fault> {
    const FORM: &str = "`pilot_mass` is [lightest, heaviest], both from 30 to 200 kg";
    let [least, most] = pair(masses, FORM)?;
    let is_in_order = 30.0 <= least && least <= most && most <= 200.0;
    if is_in_order { Ok([least, most]) } else { Err((masses.span(), FORM.to_owned())) }
}

fn figure(
    key: &str,
    given: Option<Spanned<f64>>,
    default: f64,
    range: RangeInclusive<f64>,
) -> Result<f64, Fault> {
    let Some(given) = given else { return Ok(default) };
    let (value, least, most) = (*given.get_ref(), range.start(), range.end());
    let cause =
        || format!("`{key}` is {value}, but for this wing must be from {least:.2} to {most:.2}");
    if range.contains(&value) { Ok(value) } else { Err((given.span(), cause())) }
}
