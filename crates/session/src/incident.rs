//! What went wrong in a race, where, and what the bots were doing at the time.

use serde::{Deserialize, Serialize};
use sparring_drive::race::Report;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum IncidentKind {
    /// Two cars touched.
    Contact,
    /// A car touched a wall.
    WallHit,
    /// A car touched an obstacle.
    ObstacleHit,
    /// A car's centre crossed an edge of the road.
    Departure,
    /// A bot asked to be moved, and was.
    Reset,
    /// A race ended without this bot having finished.
    NotFinished,
}

impl IncidentKind {
    /// What it is called, in plain words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Contact => "contact",
            Self::WallHit => "wall hit",
            Self::ObstacleHit => "obstacle hit",
            Self::Departure => "departure",
            Self::Reset => "reset",
            Self::NotFinished => "not finished",
        }
    }
}

/// Something that went wrong. Cars are named by their index in the scene.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Incident {
    /// What it was.
    pub kind: IncidentKind,
    /// The session's clock.
    pub time_s: f64,
    /// The car that it happened to. In a contact, the one that was behind.
    pub car: usize,
    /// The other car in a contact.
    pub other: Option<usize>,
    /// The lap that `car` was on, counted from 1.
    pub lap: u32,
    /// How far along the track.
    pub distance_m: f64,
    /// How far to the left of the track's spine.
    pub offset_m: f64,
    /// East, north and up.
    pub position_m: [f64; 3],
    /// How fast the bodies closed if they touched, and else how fast the car went.
    pub speed_mps: f64,
    /// What the bot in `car` was doing, and why.
    pub report: Option<Report>,
    /// What the bot in `other` was doing, and why.
    pub other_report: Option<Report>,
}
