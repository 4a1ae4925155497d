//! From the flags to a layout, settings and entrants, for emulated and real cars alike.

use sparring_core::roster::same_name;
use sparring_core::spelling::nearest;
use sparring_drive::control::Format;
use sparring_formats::quoted;
use sparring_table::layout::{KNOWN, Layout};
use sparring_table::settings::TableSettings;
use sparring_table::{Entrant, Role, TableError};

use super::{Args, Origin};
use crate::config::Config;
use crate::failure::{Failure, Outcome, cause_and_remedy};
use crate::terminal::{self, count};

/// The top speed of `--slow`.
const SLOW: f64 = 0.28;
const WORDS: [&str; 7] = ["scan", "none", "setup", "stop", "cars", "layouts", "replay"];

/// A layout by its code or its name.
pub(crate) fn layout(text: &str) -> Outcome<Layout> {
    let known = KNOWN.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    known.map_or(text, |(_, code)| code).parse().map_err(|error| {
        let place = format!("layout {}", quoted(text));
        let is_word = text.chars().all(|it| it.is_alphabetic() || it == '-');
        match nearest(text, &[&KNOWN.map(|(name, _)| name)[..], &WORDS].concat()) {
            Some(word) if is_word => Failure::input(
                format!("{place} is neither a code nor a name"),
                format!("did you mean `{word}`?"),
            ),
            _ => Failure::at(&place, &error),
        }
    })
}

/// A run that cannot begin.
pub(crate) fn refusal(error: &TableError) -> Failure {
    Failure::at("cannot start", error)
}

/// A run that has ended early.
pub(super) fn breakdown(error: &TableError) -> Failure {
    let (cause, remedy) = cause_and_remedy(error);
    Failure::job(cause, remedy)
}

impl Args {
    fn is_layout(&self, word: &str) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.trim().eq_ignore_ascii_case(word))
    }

    /// The layout that the bots are told, if any.
    pub(super) fn known_layout(&self) -> Outcome<Option<Layout>> {
        let code =
            self.layout.as_deref().filter(|_| !self.is_layout("scan") && !self.is_layout("none"));
        code.map(layout).transpose()
    }

    /// The settings, with what the flags say about them.
    pub(crate) fn settings(&self, config: &Config) -> Outcome<TableSettings> {
        let usual = Config::default();
        if config.race != usual.race || config.line != usual.line {
            terminal::warn("the settings of table cars begin with `table.`; the others are unused");
        }
        let needs_layout =
            self.clean || self.safety_car.is_some() || self.from == Some(Origin::Grid);
        if self.is_layout("none") && needs_layout
            || self.is_layout("scan") && self.from == Some(Origin::Grid)
        {
            let cause = "--from grid, --clean and --safety-car need a layout";
            return Err(Failure::input(cause, "give its code; `scan` will print it"));
        }
        let mut settings = config.table.bots;
        settings.learn_layout = !self.is_layout("none");
        settings.on_grid = self.from.map_or(!self.bluetooth, |from| from == Origin::Grid);
        settings.rules.race.laps = self.laps.unwrap_or(settings.rules.race.laps);
        if self.free {
            settings.rules.race.format = Format::Free;
        }
        if self.slow {
            settings.pace.top_speed = settings.pace.top_speed.min(SLOW);
        }
        Ok(settings)
    }

    /// How many cars race, if the flags say.
    pub(super) fn competitors(&self) -> Outcome<Option<usize>> {
        let counts = [
            ("--cars", self.cars),
            ("--grid", Some(self.grid.len()).filter(|count| *count > 0)),
            ("--level", Some(self.level.len()).filter(|count| *count > 1)),
            ("--clean", self.clean.then_some(1)),
        ];
        let mut given = counts.into_iter().filter_map(|(flag, cars)| Some((flag, cars?)));
        let first = given.next();
        match first.and_then(|first| given.find(|other| other.1 != first.1).zip(Some(first))) {
            None => Ok(first.map(|(_, cars)| cars)),
            Some(((flag, cars), (other, others))) => Err(Failure::input(
                format!("{flag} is for {}, but {other} for {others}", count(cars, "car")),
                "make them agree; one level serves all cars",
            )),
        }
    }

    /// Gives the cars, in grid order, the roles and the levels that the flags name.
    pub(super) fn cast(&self, entrants: &mut [Entrant]) -> Outcome {
        let names: Vec<_> = entrants.iter().map(|it| it.name.clone()).collect();
        let place = |name: &str| names.iter().position(|it| same_name(it, name));
        if let Some(twice) = (1..names.len()).find(|&at| place(&names[at]) != Some(at)) {
            let cause = format!("{} is named twice", quoted(&entrants[twice].name));
            return Err(Failure::input(cause, "each car has one place and one role"));
        }
        for (name, role) in [(&self.player, Role::Person), (&self.safety_car, Role::SafetyCar)] {
            let Some(name) = name else { continue };
            let Some(index) = place(name) else {
                let cause = format!("{} is not among the cars", quoted(name));
                return Err(Failure::input(cause, format!("use one of {}", names.join(", "))));
            };
            entrants[index].role = role;
        }
        let competitors = entrants.iter_mut().filter(|it| it.role.competes() || self.clean);
        for (entrant, index) in competitors.zip(0..) {
            entrant.level = *self.level.get(index).or(self.level.first()).unwrap_or(&entrant.level);
            if self.clean {
                entrant.role = Role::Cleaner;
            }
        }
        Ok(())
    }
}
