//! The settings file that the page's changes go to.

use std::fs;
use std::path::PathBuf;

use sparring_formats::{Text, atomic};
use toml_edit::{DocumentMut, Item, Value};

use crate::config::{Config, ConfigArgs, FORMAT};
use crate::failure::{Failure, Outcome};
use crate::file_names::in_settings_folder;

pub(super) struct Preferences(Option<PathBuf>);

impl Preferences {
    /// The file of `--config`, or else the user's own, which `args` then reads if it is there.
    pub(super) fn locate(args: &mut ConfigArgs) -> Self {
        let path = args.config.clone().or_else(|| in_settings_folder("play.toml"));
        args.config = args.config.take().or(path.clone().filter(|path| path.exists()));
        Self(path)
    }

    pub(super) fn label(&self) -> String {
        self.0.as_ref().map(|path| path.display().to_string()).unwrap_or_default()
    }

    /// Writes one setting. The file's other lines and its comments stay as they are.
    pub(super) fn save(&self, config: &Config, key: &str) -> Outcome {
        let unsaved = |cause: &dyn ToString| {
            let cause = format!("not saved in {}: {}", self.label(), cause.to_string());
            Failure::job(cause, "the change lasts until the program ends")
        };
        let path = self.0.as_ref().ok_or_else(|| unsaved(&"there is no home folder"))?;
        let before = match path.exists() {
            true => Text::open(path).map_err(|error| unsaved(&error.cause))?.as_str().to_owned(),
            false => format!("format = {FORMAT}\n"),
        };
        let value = config.value(key).map(|value| value.to_string()).unwrap_or_default();
        let after = changed(&before, key, &value).ok_or_else(|| unsaved(&"it is damaged"))?;
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| unsaved(&error))?;
        Ok(atomic::write(path, after.as_bytes())?)
    }
}

fn changed(file: &str, key: &str, value: &str) -> Option<String> {
    let (mut document, mut value): (DocumentMut, Value) = (file.parse().ok()?, value.parse().ok()?);
    let (table, name) = key.rsplit_once('.')?;
    let table = table.split('.').try_fold(document.as_item_mut(), |item, name| {
        Some(item.as_table_like_mut()?.entry(name).or_insert(toml_edit::table()))
    })?;
    let entry = table.as_table_like_mut()?.entry(name).or_insert(Item::None);
    if let Some(old) = entry.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *entry = Item::Value(value);
    Some(document.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_keeps_the_rest_of_the_file() {
        let file = "format = 1\n\n# Mine.\n[race]\nlaps = 9  # a long one\n";
        assert_eq!(changed(file, "race.laps", "4").unwrap(), file.replace('9', "4"));
        let added = changed(file, "play.sound", "false").unwrap();
        assert_eq!(added, format!("{file}\n[play]\nsound = false\n"));
    }

    #[test]
    fn a_damaged_file_is_left_alone() {
        assert_eq!(changed("[race", "race.laps", "4"), None);
        assert_eq!(changed("race = 3", "race.laps", "4"), None);
    }
}
