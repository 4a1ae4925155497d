//! How a flying session went.

use serde::{Deserialize, Serialize};

use super::{Seat, Sharing, SkySession};

/// How one pilot flew.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PilotResult {
    /// Its index in the session.
    pub id: usize,
    /// Its name.
    pub name: String,
    /// False for a person.
    pub bot: bool,
    /// Its wing's name.
    pub wing: String,
    /// Its bot's skill.
    pub skill: Option<f64>,
    /// The time in the air.
    pub airborne_s: f64,
    /// The time spent circling.
    pub circling_s: f64,
    /// The mean rate of climb in that time, thermals that came to nothing included.
    pub mean_climb_mps: f64,
    /// Its greatest altitude.
    pub highest_m: f64,
    /// Its take-offs from the launch.
    pub launches: u32,
    /// The times that it came down on its feet.
    pub landings: u32,
    /// Those of them within 30° of the wind, or in a calm.
    pub landings_into_wind: u32,
    /// The times that it came down harder.
    pub crashes: u32,
    /// The times that it met the ground, softly or not, without meaning to land.
    pub terrain_strikes: u32,
    /// The most turnpoints that it reached on one flight.
    pub turnpoints: usize,
    /// Whether one flight reached them all.
    pub task_finished: bool,
    /// How long that flight took to.
    pub task_time_s: Option<f64>,
}

/// How a session has gone so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SkyResult {
    /// The time flown.
    pub duration_s: f64,
    /// Everybody who took part.
    pub pilots: Vec<PilotResult>,
    /// How they shared the sky.
    pub separation: Sharing,
}

impl SkySession {
    /// How it has gone so far.
    pub fn result(&self) -> SkyResult {
        let fliers = self.fliers().iter().enumerate().filter(|(_, it)| it.seat != Seat::Empty);
        let pilots = fliers.map(|(id, flier)| {
            let [gained, circling_s] = flier.tally.climbed;
            PilotResult {
                id,
                name: flier.name.clone(),
                bot: flier.is_bot(),
                wing: flier.glider.wing().name.clone(),
                skill: flier.skill,
                circling_s,
                mean_climb_mps: if circling_s > 0.0 { gained / circling_s } else { 0.0 },
                ..flier.tally.result.clone()
            }
        });
        SkyResult {
            duration_s: self.time(),
            pilots: pilots.collect(),
            separation: self.state.watch.sharing,
        }
    }
}
