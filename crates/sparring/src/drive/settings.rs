//! The settings of a race.

use sparring_drive::race::RaceSettings;

use crate::settings::{self, Keyed};
use crate::{Error, Value};

/// The rules of a race and how its bots behave, by the keys that `sparring config` lists with their
/// units and ranges.
///
/// ```
/// let mut settings = sparring::drive::Settings::default();
/// settings.set("race.laps", 10)?;
/// settings.set("start.kind", "rolling")?;
/// settings.set("passing.defending", false)?;
/// # Ok::<(), sparring::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(super) RaceSettings);

impl Settings {
    /// Every key.
    pub fn keys() -> Vec<String> {
        Keyed::new(&RaceSettings::default(), 2).keys()
    }

    /// The value of one setting.
    pub fn get(&self, key: &str) -> Result<Value, Error> {
        Keyed::new(&self.0, 2).get(key)
    }

    /// Changes one setting.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) -> Result<(), Error> {
        self.set_value(key, value.into())
    }

    fn set_value(&mut self, key: &str, value: Value) -> Result<(), Error> {
        let changed: RaceSettings = Keyed::new(&self.0, 2).with(key, value)?;
        changed.validate().map_err(|error| settings::refusal(key, error))?;
        self.0 = changed;
        Ok(())
    }
}
