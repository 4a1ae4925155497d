//! How a race stands, and each car in it.

use serde::{Deserialize, Serialize};

use super::Tyres;
use super::rules::MOST_SECTORS;

/// How far a race has come. It only moves forwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The cars stand on the grid.
    Grid,
    /// They are on the formation lap.
    Formation,
    /// They are racing, or driving freely.
    Racing,
    /// The winner has finished, and others have not.
    Finishing,
    /// The result is final, and the bots are on their way to park.
    Finished,
    /// Every bot has parked.
    Parked,
}

/// The flag that is shown to the whole field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    /// The track is clear.
    Green,
    /// Slow down, and do not pass.
    Yellow,
    /// As yellow, while the lights count down to green.
    Restart,
    /// The track is clear, and the winner has finished.
    Chequered,
}

/// Whether a car's race is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// It is not.
    #[default]
    Running,
    /// It has taken the flag.
    Finished,
    /// It ran out of time, or reached the end of a stage with a checkpoint missed.
    Retired,
}

/// One car's line on the timing screen. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// Its place in the race, from 1.
    pub position: u32,
    /// Its place on the grid, from 1.
    pub grid: u32,
    /// Whether its race is over.
    pub status: Status,
    /// How many laps it has completed.
    pub laps: u32,
    /// The metres that it is credited with, laps included: negative before the start line.
    pub progress: f64,
    /// How long after the leader it passed the last timing point. None until it has passed one,
    /// and when it is more than three laps down.
    pub gap_to_leader: Option<f64>,
    /// How long after the car before it.
    pub gap_ahead: Option<f64>,
    /// How many whole laps it is behind the leader.
    pub laps_behind: u32,
    /// The race's clock when its present lap began.
    pub lap_began: Option<f64>,
    /// Its latest lap.
    pub last_lap: Option<f64>,
    /// Its fastest lap.
    pub best_lap: Option<f64>,
    /// Its latest time in each sector.
    pub last_sectors: [Option<f64>; MOST_SECTORS],
    /// From the green light to its finish.
    pub finish_time: Option<f64>,
    /// How many passes it has made.
    pub passes: u32,
    /// How many pit stops it has made.
    pub pit_stops: u32,
    /// The tyres that it is on.
    pub tyres: Tyres,
    /// Whether it is on its way into the pits, in its box, or on its way out.
    pub in_pits: bool,
    /// Whether it is driving against the traffic.
    pub wrong_way: bool,
    /// Whether it has been making no headway.
    pub stranded: bool,
    /// The distance along the track that it must return to, having missed a checkpoint.
    pub missed_checkpoint: Option<f64>,
}
