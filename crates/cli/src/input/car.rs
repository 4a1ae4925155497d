//! A car from the command line, and whether it suits a track.

use std::path::PathBuf;

use sparring_drive::line::LineError;
use sparring_drive::track::Track;
use sparring_formats::Text;
use sparring_sim::circuit::CarSpec;

use super::{Source, built_in};
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// A road that is fewer car widths across has no room to pass.
const CRAMPED: f64 = 2.0;
/// On a road that is more car widths across, the car is of another scale.
const VAST: f64 = 30.0;

#[derive(Clone, clap::Args)]
pub(crate) struct CarArgs {
    /// A car file, or a built-in car: gt, kart, downforce, buggy, or model at 1:10 [default: gt, and
    /// on terrain buggy]
    #[arg(long, value_name = "CAR")]
    pub(crate) car: Option<PathBuf>,
}

/// A car and what the user called it.
#[derive(Clone)]
pub(crate) struct Car {
    pub(crate) name: String,
    pub(crate) spec: CarSpec,
}

impl CarArgs {
    pub(crate) fn read(&self, is_offroad: bool) -> Outcome<Car> {
        let usual = if is_offroad { "buggy" } else { "gt" };
        let path = self.car.as_deref().unwrap_or(usual.as_ref());
        let name = built_in(path, "car", &CarSpec::NAMES)?;
        if let Some((name, spec)) = name.and_then(|name| Some((name, CarSpec::named(name)?))) {
            return Ok(Car { name: name.to_owned(), spec });
        }
        let spec = CarSpec::read(&Text::open(path)?)?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Car { name: terminal::plain(&stem), spec })
    }
}

impl Car {
    /// Warns if the car and the track are of different scales.
    pub(crate) fn check_scale(&self, source: &Source, track: &Track) {
        if let Some(better) = self.better_for(track) {
            terminal::warn(&format!(
                "{}: the road is about {:.1} m wide and the car {:.1} m; try `--car {better}`",
                source.label(),
                usual_width(track),
                self.spec.body.width
            ));
        }
    }

    /// Why there is no line for this car, and a car that would fit if that is the reason.
    pub(crate) fn misfit(&self, source: &Source, track: &Track, error: &LineError) -> Failure {
        match (error, self.better_for(track)) {
            (LineError::TooNarrow { .. }, Some(better)) => {
                Failure::at(&source.label(), &format!("{error}, such as `--car {better}`"))
            }
            _ => Failure::at(&source.label(), error),
        }
    }

    /// The built-in car of the track's scale, if this one is not.
    fn better_for(&self, track: &Track) -> Option<&'static str> {
        let road = usual_width(track);
        let suits = |spec: &CarSpec| (CRAMPED..VAST).contains(&(road / spec.body.width));
        let fits = |name: &&str| CarSpec::named(name).is_some_and(|spec| suits(&spec));
        CarSpec::NAMES.into_iter().find(fits).filter(|_| !suits(&self.spec))
    }
}

fn usual_width(track: &Track) -> f64 {
    let samples = track.main().samples();
    samples.iter().map(|sample| sample.edges.width()).sum::<f64>() / samples.len() as f64
}
