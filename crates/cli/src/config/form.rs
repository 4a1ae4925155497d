//! The settings as data from which a page builds its form.

use serde::Serialize;
use sparring_core::settings::{Setting, Values};
use toml::Value;

use super::Config;
use super::group::Group;

/// A table of settings.
#[derive(Serialize)]
pub(crate) struct Section {
    pub(crate) name: &'static str,
    title: &'static str,
    fields: Vec<Field>,
}

#[derive(Serialize)]
struct Field {
    name: &'static str,
    help: String,
    at_once: bool,
    value: Value,
    default: Value,
    #[serde(flatten)]
    kind: Kind,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Kind {
    Switch,
    Choice { words: &'static [&'static str] },
    Number { unit: &'static str, least: f64, most: f64, whole: bool },
}

impl Config {
    /// Every setting, with its value and what it allows.
    pub(crate) fn form(&self) -> Vec<Section> {
        let section = |(group, defaults): (&Group, Group)| Section {
            name: group.name,
            title: group.title,
            fields: group.schema().iter().filter_map(|it| field(it, group, &defaults)).collect(),
        };
        self.clone().groups().iter().zip(Self::default().groups()).map(section).collect()
    }

    /// The value of `table.name`.
    pub(crate) fn value(&self, key: &str) -> Option<Value> {
        self.clone().groups().iter().find_map(|group| {
            group.value(group.schema().iter().find(|setting| group.key(setting) == key)?)
        })
    }
}

fn field(setting: &Setting, group: &Group, defaults: &Group) -> Option<Field> {
    let (value, default) = (group.value(setting)?, defaults.value(setting)?);
    let kind = match &setting.rule.values {
        Values::Switch => Kind::Switch,
        Values::Choice(words) => Kind::Choice { words },
        Values::Number { unit, range } => {
            let (least, most) = range.clone().into_inner();
            Kind::Number { unit, least, most, whole: default.is_integer() }
        }
    };
    let (name, help) = (setting.name, setting.help.concat().trim().to_owned());
    Some(Field { name, help, at_once: setting.rule.acts_at_once, value, default, kind })
}
