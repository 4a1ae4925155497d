//! One table of settings, handled through its schema whatever its type.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sparring_core::settings::{Setting, Settings, Values};
use sparring_formats::{quoted, suggest};
use toml::{Table, Value};

use crate::failure::Failure;

/// Why a setting was refused, without the place where it was typed.
#[derive(Debug)]
pub(crate) struct Complaint {
    pub(super) cause: String,
    pub(super) remedy: String,
}

impl Complaint {
    /// The failure of a flag.
    pub(crate) fn about(self, flag: &str) -> Failure {
        Failure::input(format!("{flag}: {}", self.cause), self.remedy)
    }
}

/// A `settings!` struct, seen as a TOML table.
pub(super) trait AsTable {
    fn schema(&self) -> &'static [Setting];
    fn table(&self) -> Table;
    fn replace(&mut self, table: Table) -> Result<(), toml::de::Error>;
}

impl<T: Settings + Serialize + DeserializeOwned> AsTable for T {
    fn schema(&self) -> &'static [Setting] {
        T::SCHEMA
    }

    fn table(&self) -> Table {
        // Numbers, switches and words are all that a schema allows, and TOML holds them all.
        Table::try_from(self).unwrap_or_default()
    }

    fn replace(&mut self, table: Table) -> Result<(), toml::de::Error> {
        table.try_into().map(|settings| *self = settings)
    }
}

/// A table of the settings file.
pub(super) struct Group<'a> {
    pub(super) name: &'static str,
    pub(super) title: &'static str,
    settings: &'a mut dyn AsTable,
}

impl<'a> Group<'a> {
    pub(super) fn new(name: &'static str, title: &'static str, of: &'a mut dyn AsTable) -> Self {
        Self { name, title, settings: of }
    }

    pub(super) fn schema(&self) -> &'static [Setting] {
        self.settings.schema()
    }

    /// The full name of one of its settings.
    pub(super) fn key(&self, setting: &Setting) -> String {
        format!("{}.{}", self.name, setting.name)
    }

    pub(super) fn value(&self, setting: &Setting) -> Option<Value> {
        self.settings.table().remove(setting.name)
    }

    pub(super) fn set(&mut self, setting: &Setting, typed: &str) -> Result<(), Complaint> {
        let cause = format!("`{}` cannot be {}", self.key(setting), quoted(typed.trim()));
        let whole = self.value(setting).is_some_and(|value| value.is_integer());
        let changed = parse(&setting.rule.values, whole, typed).and_then(|value| {
            let mut table = self.settings.table();
            table.insert(setting.name.to_owned(), value);
            self.settings.replace(table).map_err(|error| error.message().to_owned())
        });
        changed.map_err(|remedy| Complaint { cause, remedy })
    }
}

/// What a setting allows, such as `a number from 0 to 10 m`.
pub(super) fn allowed(values: &Values, whole: bool) -> String {
    match values {
        Values::Switch => "true or false".to_owned(),
        Values::Choice(words) => format!("one of \"{}\"", words.join("\", \"")),
        Values::Number { unit, range } => {
            let kind = if whole { "a whole number" } else { "a number" };
            format!("{kind} from {} to {} {unit}", range.start(), range.end()).trim_end().to_owned()
        }
    }
}

/// A value in TOML or bare, as a shell leaves it. The error is the remedy.
fn parse(values: &Values, whole: bool, typed: &str) -> Result<Value, String> {
    let bare = match typed.trim().parse() {
        Ok(Value::String(text)) => text,
        Ok(other) => other.to_string(),
        Err(_) => typed.to_owned(),
    };
    let word = bare.trim().to_lowercase();
    let value = match values {
        Values::Switch => match word.as_str() {
            "true" | "on" | "yes" => Some(true.into()),
            "false" | "off" | "no" => Some(false.into()),
            _ => None,
        },
        Values::Choice(words) => {
            let found = words.iter().find(|known| **known == word.replace('-', "_"));
            Some((*found.ok_or_else(|| suggest(&word, words))?).into())
        }
        Values::Number { range, .. } => match word.parse::<f64>() {
            Ok(number) if !range.contains(&number) => None,
            Ok(number) if whole => (number.fract() == 0.0).then_some((number as i64).into()),
            number => number.ok().map(Value::from),
        },
    };
    value.ok_or_else(|| format!("give {}", allowed(values, whole)))
}
