//! The garage file: an owner's table cars, and what they have learned on each layout.

use serde::{Deserialize, Serialize};
use sparring_table::garage::{CarRecord, Garage, LayoutRecord};
use toml::Spanned;

use crate::{FileError, Text, quoted, toml_file};

const FORMAT: u32 = 1;
const MAX_CARS: usize = 500;
const PREAMBLE: &str = "\
# Your table cars, and what they have learned. `sparring table` rewrites this file.
# You may change a car's name, role and level, and set `steering_limit` under [car.measured].
";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Read {
    #[serde(default)]
    car: Vec<Spanned<CarRecord>>,
    #[serde(default)]
    layout: Vec<LayoutRecord>,
}

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    car: &'a [CarRecord],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    layout: &'a [LayoutRecord],
}

/// Reads a garage. A figure that no car could have is refused, as it would set a real one's speed.
pub fn read(text: &Text) -> Result<Garage, FileError> {
    let Read { car: cars, layout } = toml_file::parse(text, FORMAT)?;
    text.limit(cars.len(), MAX_CARS, "cars")?;
    let mut garage = Garage::default();
    garage.layouts = layout;
    for car in cars {
        let (line, car) = (text.line_at(car.span().start), car.into_inner());
        let refuse = |cause: String, remedy: &str| Err(text.error(cause, remedy).on_line(line));
        if car.name.trim().is_empty() {
            return refuse(format!("{} has no name", quoted(&car.device)), "give it one");
        }
        if let Some((name, [low, high])) = car.measured.implausible() {
            let cause = format!("`{name}` of {} is not from {low} to {high}", quoted(&car.name));
            return refuse(cause, "remove that line, or run `sparring table setup` again");
        }
        if let Some(name) = [&car.name, &car.device].into_iter().find(|it| garage.car(it).is_some())
        {
            return refuse(format!("two cars are called {}", quoted(name)), "rename or remove one");
        }
        garage.cars.push(car);
    }
    Ok(garage)
}

/// The text of a garage file.
pub fn write(garage: &Garage) -> String {
    let file = Written { format: FORMAT, car: &garage.cars, layout: &garage.layouts };
    // Text, numbers and lists of them are all that it holds, and TOML has them all.
    format!("{PREAMBLE}{}", toml::to_string(&file).unwrap_or_default())
}
