//! What is on the table before a run.

use sparring_core::random::Stream;
use sparring_core::roster::call_sign;
use sparring_core::settings::Settings;
use sparring_sim::table::{EmulatorSettings, World};
use sparring_table::garage::LayoutRecord;
use sparring_table::layout::{CodeError, Layout};
use sparring_table::pilot::Level;
use sparring_table::settings::TableSettings;
use sparring_table::{Course, Entrant, Table, TableError};

use super::{Referee, Rig, TableSession};
use crate::HostSettings;

/// A layout, cars and settings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableScene {
    /// The layout that lies on the floor.
    pub mat: Layout,
    /// Whether the bots are told it.
    pub is_known: bool,
    /// It, baked already, for many runs with the same settings.
    pub course: Option<Course>,
    /// In grid order.
    pub entrants: Vec<Entrant>,
    /// Of the bots and the race.
    pub settings: TableSettings,
    /// Of the cars and the radio.
    pub emulator: EmulatorSettings,
    /// Showers, yellow flags and the time limit.
    pub host: HostSettings,
    /// What was learned on earlier runs.
    pub known: Vec<LayoutRecord>,
    /// Of all that is random.
    pub seed: u64,
}

impl TableScene {
    /// An empty grid on this layout, with the command line's settings, to run until all have parked.
    pub fn new(mat: Layout) -> Self {
        let mut settings = TableSettings::open_racing();
        settings.on_grid = true;
        Self {
            mat,
            is_known: true,
            course: None,
            entrants: Vec::new(),
            settings,
            emulator: EmulatorSettings::default(),
            host: HostSettings { until_parked: true, ..HostSettings::default() },
            known: Vec::new(),
            seed: 0,
        }
    }

    /// The same, from a layout's code.
    pub fn on(code: &str) -> Result<Self, CodeError> {
        code.parse().map(Self::new)
    }

    /// Adds an opponent of each of these levels.
    pub fn cars(mut self, levels: &[Level]) -> Self {
        for &level in levels {
            self.entrants.push(Entrant::new(&call_sign(self.entrants.len()), level));
        }
        self
    }

    /// Sets the race distance.
    pub fn laps(mut self, laps: u32) -> Self {
        self.settings.rules.race.laps = laps;
        self
    }

    /// Changes anything else.
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    /// Puts the cars down: on the grid, or else spread round the lap in any order.
    pub fn start(&self) -> Result<TableSession, TableError> {
        self.emulator.validate()?;
        self.host.validate()?;
        let bake = || Course::new(&self.mat, &self.settings, &self.known);
        let course =
            self.is_known.then(|| self.course.clone().map_or_else(bake, Ok)).transpose()?;
        let table = Table::new(course, &self.entrants, &self.settings, &self.known, self.seed)?;
        let (count, mut stream) = (self.entrants.len(), Stream::new(self.seed, 0, "put down"));
        let (first, mut free) = (stream.unit(), (0..count).collect::<Vec<_>>());
        let place = |index: usize| {
            let turn = free.swap_remove(stream.index(free.len())) as f64 / count as f64;
            let slot = table.starting_place(index).filter(|_| self.settings.on_grid);
            slot.unwrap_or(((first + turn) * self.mat.length(), 0.0))
        };
        let places: Vec<_> = (0..count).map(place).collect();
        let mat = self.mat.with_hairpins(self.settings.tracking.hairpins);
        let rig = Rig::new(World::new(&mat, &places, &self.emulator, self.seed));
        let referee = Referee::new(count);
        Ok(TableSession { table, rig, has_stand_in: true, host: self.host, referee })
    }
}
