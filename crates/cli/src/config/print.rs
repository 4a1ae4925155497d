//! The settings as a file that explains itself.

use sparring_core::settings::Setting;

use super::group::{Group, allowed};
use super::{Config, FORMAT};

const PREAMBLE: &str = "\
# Settings for Sparring. Save this, keep the lines that you change, and pass it with --config FILE.
# One setting can also be changed with --set TABLE.KEY=VALUE.
";

impl Config {
    /// Every setting as commented TOML, which reads back unchanged.
    pub(crate) fn to_toml(&self) -> String {
        let mut text = format!("{PREAMBLE}format = {FORMAT}\n");
        for (group, defaults) in self.clone().groups().iter().zip(Self::default().groups()) {
            text += &format!("\n# ── {} ──\n[{}]\n", group.title, group.name);
            text.extend(group.schema().iter().filter_map(|s| entry(s, group, &defaults)));
        }
        text
    }
}

fn entry(setting: &Setting, group: &Group, defaults: &Group) -> Option<String> {
    let (value, default) = (group.value(setting)?, defaults.value(setting)?);
    let help: String = setting.help.iter().map(|line| format!("#{line}\n")).collect();
    let allowed = allowed(&setting.rule.values, default.is_integer());
    let when = if setting.rule.acts_at_once { "at once" } else { "from the next start" };
    let facts = format!("# Takes {allowed}.\n# Default: {default}. A change applies {when}.\n");
    Some(format!("\n{help}{facts}{} = {value}\n", setting.name))
}
