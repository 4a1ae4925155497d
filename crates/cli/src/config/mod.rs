//! Every setting in one tree: from the defaults, then `--config`, then `--set`.

#[cfg(feature = "play")]
mod form;
mod group;
mod play;
mod print;
mod table;

use std::path::PathBuf;

use sparring_core::spelling;
use sparring_drive::line::LineOptions;
use sparring_drive::offroad::OffroadSettings;
use sparring_drive::race::RaceSettings;
use sparring_formats::{FileError, Text, quoted, toml_file};
use sparring_session::HostSettings;
use sparring_sim::sky::AirSettings;
use sparring_soar::settings::SkySettings;
use toml::de::DeTable;

use crate::failure::{Failure, Outcome};
use group::{Complaint, Group};
use play::PlaySettings;

/// The version of the settings file.
pub(crate) const FORMAT: u32 = 1;

/// All that can be set.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Config {
    pub(crate) race: RaceSettings,
    pub(crate) host: HostSettings,
    pub(crate) line: LineOptions,
    pub(crate) offroad: OffroadSettings,
    pub(crate) play: PlaySettings,
    pub(crate) sky: SkySettings,
    pub(crate) air: AirSettings,
    pub(crate) table: table::TableConfig,
}

impl Config {
    /// The tables of the file, in its order.
    fn groups(&mut self) -> Vec<Group<'_>> {
        let RaceSettings { rules, racecraft, .. } = &mut self.race;
        let mut groups = vec![
            Group::new("race", "What is driven, and how far", &mut rules.race),
            Group::new("start", "The start", &mut rules.start),
            Group::new("timing", "Timing and positions", &mut rules.timing),
            Group::new("flags", "Flags and the safety car", &mut rules.flags),
            Group::new("pits", "Pit stops", &mut rules.pits),
            Group::new("weather", "Rain and tyres", &mut rules.weather),
            Group::new("finish", "The finish", &mut rules.finish),
            Group::new("traffic", "Gaps and room", &mut racecraft.traffic),
            Group::new("passing", "Attack and defence", &mut racecraft.passing),
            Group::new("drivers", "What makes drivers differ", &mut racecraft.drivers),
            Group::new("field", "Keeping the race close", &mut racecraft.field),
            Group::new("line", "The racing line", &mut self.line),
            Group::new("offroad", "Routes over terrain", &mut self.offroad),
            Group::new("host", "The simulation: rates, showers and when to stop", &mut self.host),
            Group::new("play", "Playing in a browser", &mut self.play),
            Group::new("air", "Flying: the day", &mut self.air),
            Group::new("gliders", "Flying: who is there at the start", &mut self.sky.field),
            Group::new("pilot", "Flying: finding and using lift", &mut self.sky.pilot),
            Group::new("ridge", "Flying: soaring the slope", &mut self.sky.ridge),
            Group::new("wander", "Flying: with no task", &mut self.sky.wander),
            Group::new("separation", "Flying: sharing the sky", &mut self.sky.separation),
            Group::new("launch", "Flying: the queue", &mut self.sky.launch),
            Group::new("rates", "Flying: how often the physics runs", &mut self.sky.rates),
        ];
        groups.extend(self.table.groups());
        groups
    }

    /// Sets `table.name` from a value as it is typed.
    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), Complaint> {
        let mut groups = self.groups();
        for group in &mut groups {
            if let Some(setting) = group.schema().iter().find(|s| group.key(s) == key) {
                return group.set(setting, value);
            }
        }
        Err(unknown(key, &groups))
    }

    fn read_table(&mut self, text: &Text, prefix: &str, table: &DeTable) -> Result<(), FileError> {
        table.iter().try_for_each(|(name, value)| {
            let key = format!("{prefix}{name}");
            match value.get_ref().as_table() {
                Some(inner) => self.read_table(text, &format!("{key}."), inner),
                None => self.set(&key, &text.as_str()[value.span()]).map_err(|complaint| {
                    text.error_at(name.span(), complaint.cause, complaint.remedy)
                }),
            }
        })
    }
}

fn unknown(key: &str, groups: &[Group]) -> Complaint {
    let keys = groups.iter().flat_map(|group| group.schema().iter().map(|s| group.key(s)));
    let keys: Vec<String> = keys.collect();
    let remedy = match spelling::nearest(key, &Vec::from_iter(keys.iter().map(String::as_str))) {
        Some(likely) => format!("did you mean `{likely}`? `sparring config` lists them all"),
        None => "`sparring config` lists them all".to_owned(),
    };
    Complaint { cause: format!("there is no setting {}", quoted(key)), remedy }
}

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Settings")]
pub(crate) struct ConfigArgs {
    /// Read settings from a file; `sparring config` prints one to start from
    #[arg(long, value_name = "FILE")]
    pub(crate) config: Option<PathBuf>,
    /// Change one setting, overruling the file; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    pub(crate) set: Vec<String>,
}

impl ConfigArgs {
    pub(crate) fn read(&self) -> Outcome<Config> {
        let mut config = Config::default();
        if let Some(path) = &self.config {
            let text = Text::open(path)?;
            config.read_table(&text, "", toml_file::table(&text, FORMAT)?.get_ref())?;
        }
        for change in &self.set {
            let Some((key, value)) = change.split_once('=') else {
                let cause = format!("--set: {} has no value", quoted(change));
                return Err(Failure::input(cause, "write KEY=VALUE, such as `race.laps=5`"));
            };
            config.set(key.trim(), value).map_err(|complaint| complaint.about("--set"))?;
        }
        Ok(config)
    }
}
