//! The settings of table racing. It has its own copy of the rules and of racecraft, at its own scale.

use sparring_sim::table::EmulatorSettings;
use sparring_table::settings::TableSettings;

use super::group::Group;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableConfig {
    pub(crate) bots: TableSettings,
    pub(crate) emulator: EmulatorSettings,
}

impl Default for TableConfig {
    fn default() -> Self {
        Self { bots: TableSettings::open_racing(), emulator: EmulatorSettings::default() }
    }
}

impl TableConfig {
    pub(super) fn groups(&mut self) -> [Group<'_>; 18] {
        let TableSettings {
            pace, engine, line, tracking, recovery, stops, racecraft, rules, ..
        } = &mut self.bots;
        [
            Group::new("table.pace", "Table cars: how fast they go", pace),
            Group::new("table.engine", "Table cars: the vehicle model", engine),
            Group::new("table.line", "Table cars: where they drive", line),
            Group::new("table.tracking", "Table cars: place and radio", tracking),
            Group::new("table.recovery", "Table cars: off the track", recovery),
            Group::new("table.stops", "Table cars: pulling up", stops),
            Group::new("table.race", "Table cars: what is driven", &mut rules.race),
            Group::new("table.start", "Table cars: the start", &mut rules.start),
            Group::new("table.timing", "Table cars: timing", &mut rules.timing),
            Group::new("table.flags", "Table cars: flags and the safety car", &mut rules.flags),
            Group::new("table.pits", "Table cars: pit stops", &mut rules.pits),
            Group::new("table.weather", "Table cars: make-believe rain", &mut rules.weather),
            Group::new("table.finish", "Table cars: the finish", &mut rules.finish),
            Group::new("table.traffic", "Table cars: gaps and room", &mut racecraft.traffic),
            Group::new("table.passing", "Table cars: attack and defence", &mut racecraft.passing),
            Group::new(
                "table.drivers",
                "Table cars: what makes them differ",
                &mut racecraft.drivers,
            ),
            Group::new("table.field", "Table cars: keeping the race close", &mut racecraft.field),
            Group::new("table.emulator", "Table cars: the emulator", &mut self.emulator),
        ]
    }
}
