//! The command that runs one of a check's races again.

use std::path::Path;

use super::Args;
use crate::input::Source;

pub(super) fn command(args: &Args, source: &Source, seed: u64) -> String {
    let Args { field, taking, config, .. } = args;
    let switches = [("open", taking.open), ("closed", taking.closed), ("reverse", source.reversed)];
    let values = [
        ("width", taking.width.map(|width| width.to_string())),
        ("terrain", taking.terrain.as_deref().map(path)),
        ("car", field.car.car.as_deref().map(path)),
        ("cars", Some(field.cars.to_string())),
        ("laps", field.laps.clone()),
        ("skill", Some(field.skill.to_string())),
        ("config", config.config.as_deref().map(path)),
    ];
    let values = values.into_iter().filter_map(|(flag, value)| Some((flag, value?)));
    let settings = config.set.iter().map(|change| ("set", change.clone()));

    let mut words = vec![quote(&path(&source.argument))];
    words.extend(switches.iter().filter(|(_, on)| *on).map(|(flag, _)| format!("--{flag}")));
    words.extend(values.chain(settings).map(|(flag, value)| format!("--{flag} {}", quote(&value))));
    format!("sparring race {} --seed {seed} --out race.html", words.join(" "))
}

/// A path that cannot be taken for a flag.
fn path(path: &Path) -> String {
    let is_flag_like = path.to_string_lossy().starts_with('-');
    Path::new(if is_flag_like { "." } else { "" }).join(path).display().to_string()
}

/// One word for this system's shell.
fn quote(word: &str) -> String {
    let is_safe =
        |c: char| c.is_alphanumeric() || "._-=:+".contains(c) || std::path::is_separator(c);
    if word.chars().all(is_safe) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
