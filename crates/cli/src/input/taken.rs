//! What a track was taken to be, for every summary to say.

use std::f64::consts::TAU;
use std::fmt;

use console::style;
use serde::Serialize;
use sparring_core::math::angle_between;
use sparring_drive::track::Track;

use crate::terminal;

/// A track's name, closure and direction.
#[derive(Serialize)]
pub(crate) struct Taken {
    #[serde(rename = "track")]
    pub(crate) name: String,
    pub(crate) closed: bool,
    /// Whether it runs against the way that its source says.
    pub(crate) reversed: bool,
    /// The way round a circuit, or the way that a stage leads.
    pub(crate) direction: String,
    #[serde(skip)]
    pub(crate) length: f64,
}

impl Taken {
    pub(super) fn new(track: &Track, reversed: bool) -> Self {
        let (closed, length) = (track.main().is_closed(), track.main().length());
        let direction = if closed { way_round(track).to_owned() } else { way_along(track) };
        Self { name: track.name().to_owned(), closed, reversed, direction, length }
    }

    /// Such as `closed, reversed`.
    pub(crate) fn in_brief(&self) -> String {
        format!("{}{}", self.closure(), if self.reversed { ", reversed" } else { "" })
    }

    pub(crate) fn closure(&self) -> &'static str {
        if self.closed { "closed" } else { "open" }
    }
}

/// Such as `Spa: 7.001 km, closed, clockwise`.
impl fmt::Display for Taken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, length) = (style(&self.name).bold(), terminal::length(self.length));
        let reversed = if self.reversed { " (reversed)" } else { "" };
        write!(f, "{name}: {length}, {}, {}{reversed}", self.closure(), self.direction)
    }
}

fn way_round(track: &Track) -> &'static str {
    let samples = track.main().samples();
    let pairs = samples.iter().zip(samples.iter().cycle().skip(1));
    let turned: f64 = pairs.map(|(a, b)| angle_between(a.tangent, b.tangent)).sum();
    match (turned / TAU).round() as i64 {
        0 => "figure of eight",
        1.. => "anticlockwise",
        _ => "clockwise",
    }
}

fn way_along(track: &Track) -> String {
    let samples = track.main().samples();
    // Adding zero takes the sign off a negative zero.
    let [from, to] = [0, samples.len() - 1].map(|index| samples[index].position.round() + 0.0);
    format!("from ({}, {}) to ({}, {})", from.x, from.y, to.x, to.y)
}
