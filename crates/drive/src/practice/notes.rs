//! What practice found, in a form that can be kept.
//!
//! A track and a car are known by their names and by a few measurements. A hash would refuse good
//! notes whenever a later release bakes the same track a hair differently.

use serde::{Deserialize, Serialize};
use sparring_core::math::Vec3;
use sparring_core::roster::same_name;

use super::search::{BOOSTS, Search};
use super::{Practice, Stretch};
use crate::car::CarProfile;
use crate::track::Track;

/// The version of the file.
const FORMAT: u32 = 1;
const KIND: &str = "sparring practice notes";
/// A car's figures may differ by this share, as with another load of fuel.
const CAR_TOLERANCE: f64 = 0.06;
/// A track's landmarks may differ by this share of its width.
const TRACK_TOLERANCE: f64 = 0.1;

/// What practice found on one track in one car.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    kind: String,
    format: u32,
    track: TrackLabel,
    car: CarLabel,
    stretches: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct TrackLabel {
    name: String,
    length_m: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct CarLabel {
    name: String,
    length_m: f64,
    width_m: f64,
    cornering_mps2: f64,
    braking_mps2: f64,
    power_w_per_kg: f64,
    downforce_per_km: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Note {
    from_m: f64,
    /// With the next two, a landmark of the track.
    position_m: [f64; 3],
    width_m: f64,
    grip: f64,
    /// Multiplies the speeds.
    pace: f64,
    /// The least pace that has failed.
    too_fast: f64,
}

/// Why notes were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotesError {
    /// They are not notes, or are damaged.
    #[error("these are not readable practice notes: {0}")]
    Damaged(String),
    /// A later release wrote them.
    #[error("these practice notes are in format {0}, which this release does not know")]
    Format(u32),
    /// They were made on another track, or with another car.
    #[error("these practice notes are for the {what} {theirs:?}, not {ours:?}")]
    #[expect(missing_docs, reason = "the message explains the fields")]
    Other { what: &'static str, theirs: String, ours: String },
    /// The track or the car has the same name, but is not the same.
    #[error("the {what} {name:?} has changed since these practice notes were made")]
    #[expect(missing_docs, reason = "the message explains the fields")]
    Changed { what: &'static str, name: String },
}

impl NotesError {
    /// What to do about it.
    pub fn remedy(&self) -> &'static str {
        if matches!(self, Self::Format(_)) { "update Sparring" } else { "practise again" }
    }
}

impl Notes {
    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    pub fn from_json(json: &str) -> Result<Self, NotesError> {
        #[derive(Deserialize)]
        struct Header {
            kind: String,
            format: u32,
        }

        let damaged = |error: serde_json::Error| NotesError::Damaged(error.to_string());
        let json = json.trim_start_matches('\u{feff}');
        let header: Header = serde_json::from_str(json).map_err(damaged)?;
        if header.kind != KIND {
            return Err(NotesError::Damaged(format!("`kind` is not {KIND:?}")));
        }
        if header.format != FORMAT {
            return Err(NotesError::Format(header.format));
        }
        let notes: Self = serde_json::from_str(json).map_err(damaged)?;
        notes.check().map_err(NotesError::Damaged)?;
        Ok(notes)
    }

    /// The notes as JSON, with a line for each stretch.
    pub fn to_json(&self) -> String {
        let json = serde_json::to_string(self).unwrap_or_default();
        // Within a string a quote is escaped, so no name can contain this.
        json.replace("{\"from_m\":", "\n{\"from_m\":") + "\n"
    }

    /// The name of the track that they were made on.
    pub fn track_name(&self) -> &str {
        &self.track.name
    }

    /// The name of the car that they were made in.
    pub fn car_name(&self) -> &str {
        &self.car.name
    }

    /// The distance at which each stretch begins, and what its speeds are multiplied by.
    pub fn paces(&self) -> impl Iterator<Item = (f64, f64)> {
        self.stretches.iter().map(|note| (note.from_m, note.pace))
    }

    /// Refuses a track or a car other than the ones that they were made with.
    pub fn suit(&self, track: &Track, car_name: &str, car: &CarProfile) -> Result<(), NotesError> {
        let judge =
            |what, theirs: &str, ours: &str, is_alike| match (same_name(theirs, ours), is_alike) {
                (true, true) => Ok(()),
                (true, false) => Err(NotesError::Changed { what, name: ours.to_owned() }),
                _ => Err(NotesError::Other { what, theirs: theirs.into(), ours: ours.into() }),
            };
        judge("track", &self.track.name, track.name(), self.fits(track))?;
        judge("car", &self.car.name, car_name, self.car.is_like(&CarLabel::new(car_name, car)))
    }

    fn fits(&self, track: &Track) -> bool {
        let slack = TRACK_TOLERANCE * track.width();
        let stands = |note: &Note| {
            let now = Note::new(track, note.from_m, &Search::default());
            Vec3::from(note.position_m).distance(now.position_m.into()) <= slack
                && (note.width_m - now.width_m).abs() <= slack
                && (note.grip - now.grip).abs() <= 0.02
        };
        (self.track.length_m - track.main().length()).abs() <= slack
            && self.stretches.iter().all(stands)
    }

    fn check(&self) -> Result<(), String> {
        let (mut earliest, paces) = (0.0, 0.999 + BOOSTS.start()..=1.001 + BOOSTS.end());
        for (note, number) in self.stretches.iter().zip(1..) {
            if !(earliest..=self.track.length_m).contains(&note.from_m) {
                return Err(format!("stretch {number} is out of order, or beyond the track's end"));
            }
            if !paces.contains(&note.pace) || !paces.contains(&note.too_fast) {
                let (least, most) = paces.into_inner();
                return Err(format!("stretch {number} has a pace outside {least:.1} to {most:.1}"));
            }
            earliest = note.from_m.next_up();
        }
        Ok(())
    }
}

impl CarLabel {
    fn new(name: &str, CarProfile { body, envelope, .. }: &CarProfile) -> Self {
        Self {
            name: name.to_owned(),
            length_m: rounded(body.length),
            width_m: rounded(body.width),
            cornering_mps2: rounded(envelope.cornering),
            braking_mps2: rounded(envelope.braking),
            power_w_per_kg: rounded(envelope.power),
            downforce_per_km: rounded(1e3 * envelope.downforce),
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        let figures = |it: &Self| {
            let (cornering, braking) = (it.cornering_mps2, it.braking_mps2);
            [it.length_m, it.width_m, cornering, braking, it.power_w_per_kg, it.downforce_per_km]
        };
        let mut pairs = figures(self).into_iter().zip(figures(other));
        pairs.all(|(a, b)| (a - b).abs() <= CAR_TOLERANCE * b.abs())
    }
}

impl Note {
    fn new(track: &Track, from: f64, search: &Search) -> Self {
        let sample = track.main().at(from);
        Self {
            from_m: rounded(from),
            position_m: sample.surface_point(sample.edges.middle()).to_array().map(rounded),
            width_m: rounded(sample.edges.width()),
            grip: rounded(sample.ground.grip),
            pace: rounded(1.0 + search.proven),
            too_fast: rounded(1.0 + search.too_much),
        }
    }
}

fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

impl Practice {
    /// What has been proven so far. Boosts that were set by hand are not part of it.
    pub fn notes(&self, track: &Track, car_name: &str, car: &CarProfile) -> Notes {
        let note = |stretch: &Stretch| Note::new(track, stretch.from, &stretch.search);
        let length_m = rounded(track.main().length());
        Notes {
            kind: KIND.to_owned(),
            format: FORMAT,
            track: TrackLabel { name: track.name().to_owned(), length_m },
            car: CarLabel::new(car_name, car),
            stretches: self.stretches.iter().map(note).collect(),
        }
    }

    /// Takes over notes that [suit](Notes::suit) the track and the car.
    pub fn adopt(&mut self, notes: &Notes) {
        let stretch = |note: &Note| {
            Stretch::new(note.from_m, Search::resume(note.pace - 1.0, note.too_fast - 1.0))
        };
        self.interrupt(0.0);
        if !notes.stretches.is_empty() {
            self.stretches = notes.stretches.iter().map(stretch).collect();
        }
    }
}
