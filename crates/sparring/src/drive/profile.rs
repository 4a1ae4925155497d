//! A car's figures as a small JSON file, so that it is measured once and then shipped or kept.

#[cfg(feature = "files")]
use std::path::Path;

use serde_json::Value as Json;
use sparring_core::roster::same_name;
#[cfg(feature = "files")]
use sparring_formats::{Text, atomic};

use super::CarDef;
use super::car::Figures;
use crate::settings::Keyed;
use crate::{Error, ErrorKind, Value};

/// The version of the file. Every figure in it is a number.
const FORMAT: u32 = 1;

/// # Keeping the figures
impl CarDef {
    /// Its name and its figures as text, with a format version. They read back bit for bit.
    pub fn to_json(&self) -> String {
        let line = |(key, value)| match value {
            Value::Number(number) => Some(format!("    \"{key}\": {}", Json::from(number))),
            _ => None,
        };
        let entries = Keyed::new(&self.figures, 1).entries();
        let figures = Vec::from_iter(entries.into_iter().filter_map(line)).join(",\n");
        let name = Json::from(&*self.name);
        format!(
            "{{\n  \"format\": {FORMAT},\n  \"car\": {name},\n  \"figures\": {{\n{figures}\n  }}\n}}\n"
        )
    }

    /// The same car, with the figures that [`to_json`](Self::to_json) wrote for a car of this name.
    pub fn with_json(&self, json: &str) -> Result<Self, Error> {
        let refuse = |cause: &dyn std::fmt::Display| {
            Error::new(ErrorKind::Save, format!("the car's figures cannot be read: {cause}"))
        };
        let file: Json =
            serde_json::from_str(json.trim_start_matches('\u{feff}')).map_err(|it| refuse(&it))?;
        // Some engines write every number with a point.
        let format = file["format"].as_f64();
        if format > Some(FORMAT.into()) {
            return Err(refuse(&format!("they are in format {}; update Sparring", file["format"])));
        }
        let parts =
            (format == Some(FORMAT.into()), file["car"].as_str(), file["figures"].as_object());
        let (true, Some(name), Some(figures)) = parts else {
            return Err(refuse(&"they need a `format` as a number, a `car` and its `figures`"));
        };
        if !same_name(name, &self.name) {
            let text =
                format!("these figures are of {name:?}, not {:?}; calibrate this car", self.name);
            return Err(Error::new(ErrorKind::Mismatch, text));
        }
        let (mut car, mut keyed) = (self.clone(), Keyed::new(&Figures::default(), 1));
        for (key, figure) in figures {
            let number = figure.as_f64().unwrap_or(f64::NAN);
            keyed.set(key, number.into()).map_err(|error| refuse(&error))?;
        }
        keyed.read().and_then(|figures| car.take_figures(figures)).map_err(|it| refuse(&it))?;
        Ok(car)
    }

    /// Writes that text. If it fails or is cut short, whatever was there before is still there.
    #[cfg(feature = "files")]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let written = atomic::write(path.as_ref(), self.to_json().as_bytes());
        written.map_err(crate::error::of(ErrorKind::File))
    }

    /// The same car, with the figures in a file. The file of another car is refused.
    #[cfg(feature = "files")]
    pub fn with_file(&self, path: impl AsRef<Path>) -> Result<Self, Error> {
        let text = Text::open(path.as_ref()).map_err(crate::error::of(ErrorKind::File))?;
        let in_file =
            |it: Error| Error::new(it.kind(), format!("{}: {it}", path.as_ref().display()));
        self.with_json(text.as_str()).map_err(in_file)
    }
}
