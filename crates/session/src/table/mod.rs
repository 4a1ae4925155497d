//! Table racing on emulated cars: the step loop that the command, the tests and the benchmark share.
//!
//! ```
//! use sparring_session::table::TableScene;
//! use sparring_table::pilot::Level;
//!
//! let scene = TableScene::on("SR3GR3")?.cars(&[Level::Fast, Level::Easy]).laps(2);
//! assert_eq!(scene.start()?.finish().order(), [0, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod referee;
mod result;
mod rig;
mod scene;
mod telemetry;

use serde::{Deserialize, Serialize};
use sparring_drive::control::{Format, Phase};
use sparring_sim::table::World;
use sparring_table::{Input, Role, Stage, Table};

pub use referee::TableIncident;
pub use result::{TableCarResult, TableResult};
pub use rig::Rig;
pub use scene::TableScene;
pub use telemetry::TableTelemetry;

use crate::HostSettings;
use referee::Referee;

/// The speeds that the stand-in for a person aims for, in m/s, by the tightness of what is ahead.
const PERSON: [f64; 3] = [0.75, 0.62, 0.48];
/// No run with a finish takes longer than this many seconds, and this many more a metre.
const TIME_LIMIT: (f64, f64) = (600.0, 6.0);

/// A run of emulated cars.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableSession {
    /// The bots.
    pub table: Table,
    /// The cars.
    pub rig: Rig,
    /// Whether a simple driver stands in for each person. If not, the host sets their controls.
    pub has_stand_in: bool,
    host: HostSettings,
    referee: Referee,
}

impl TableSession {
    /// Runs on to the bots' next decision. False once the run is over.
    pub fn step(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        let (control, host) = (self.table.control_mut(), &self.host);
        if host.rain > 0.0 {
            control.set_wetness(host.wetness(control.time(), control.rules().weather.wetness));
        }
        if host.yellow_lasts > 0.0 {
            control.set_yellow(host.is_yellow(control.time()));
        }
        if self.has_stand_in {
            self.stand_in();
        }
        self.rig.step(&mut self.table);
        self.referee.observe(&self.table, &self.rig.world);
        true
    }

    /// A person sees their car as it is, holds the middle, and minds nobody.
    fn stand_in(&mut self) {
        let world = &self.rig.world;
        for (index, car) in world.cars().iter().enumerate() {
            if self.table.cars()[index].entrant().role == Role::Person {
                let ahead = world.layout().window::<2>(car.distance).map(|it| it.tightness());
                let lacking = PERSON[usize::from(ahead[0].max(ahead[1]))] - car.speed;
                let input = Input::new(20.0 * lacking, -3.0 * lacking - 0.05, 0.0);
                self.table.set_input(world.time(), index, input);
            }
        }
    }

    /// Whether the race is decided, or time is up. Free driving ends when each has its laps.
    pub fn is_over(&self) -> bool {
        let race = &self.table.settings().rules.race;
        let usual =
            TIME_LIMIT.0 + TIME_LIMIT.1 * f64::from(race.laps) * self.world().layout().length();
        let limit = if self.host.time_limit > 0.0 { self.host.time_limit } else { usual };
        let is_driven = match race.format {
            Format::Free => self.share() >= 1.0,
            _ => !self.host.until_parked && self.table.control().phase() >= Phase::Finished,
        };
        self.table.stage() == Stage::Done || self.table.time() >= limit || is_driven
    }

    /// The share of the laps that the last competitor has completed.
    pub fn share(&self) -> f64 {
        let competitors = self.table.cars().iter().filter(|car| car.entrant().role.competes());
        let laps = competitors.map(|car| car.lap_times().len()).min().unwrap_or(0);
        laps as f64 / f64::from(self.table.settings().rules.race.laps)
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> TableResult {
        while self.step() {}
        self.result()
    }

    /// How it has gone so far.
    pub fn result(&self) -> TableResult {
        TableResult::refereed(&self.table, &self.referee)
    }

    /// The truth.
    pub fn world(&self) -> &World {
        &self.rig.world
    }

    /// All that has gone wrong so far.
    pub fn incidents(&self) -> &[TableIncident] {
        &self.referee.incidents
    }
}
