//! What an owner beside the track needs to be told while real cars drive.

use sparring_drive::control::{EventKind, Flag, Phase};
use sparring_table::pilot::State;
use sparring_table::place::Trouble;
use sparring_table::{Car, Stage, Table};

use crate::terminal::{note, stopwatch, warn};

/// Below this charge, a car may soon stop by itself.
const LOW_CHARGE: f64 = 0.1;

pub(super) struct Commentary {
    stage: Option<Stage>,
    /// For each car, its state and whether its battery has been spoken of.
    cars: Vec<(State, bool)>,
}

impl Commentary {
    pub(super) fn begin(table: &Table) -> Self {
        let describe = |car: &Car| {
            let it = car.entrant();
            format!("{} ({}, {})", it.name, it.role.name(), it.level.name())
        };
        let cars: Vec<_> = table.cars().iter().map(describe).collect();
        note(&format!("connected: {}; Ctrl-C stops them all", cars.join(", ")));
        note("a car that is driven from Carrera's own app is invisible to the bots");
        Self { stage: None, cars: table.cars().iter().map(|car| (car.state(), false)).collect() }
    }

    pub(super) fn follow(&mut self, table: &Table) {
        let before = self.stage.replace(table.stage());
        match (table.stage(), table.course()) {
            (stage, _) if before == Some(stage) => {}
            (Stage::Surveying, _) if table.settings().learn_layout => note("learning the layout"),
            (Stage::Finding, Some(course)) => {
                note(&format!("finding the cars on {}", course.layout()))
            }
            (Stage::Gridding, _) => note("driving to the grid"),
            _ => {}
        }
        table.events().iter().filter_map(|event| tell(table, event.kind)).for_each(|it| note(&it));
        for (car, (state, is_low)) in table.cars().iter().zip(&mut self.cars) {
            let name = &car.entrant().name;
            match (std::mem::replace(state, car.state()), car.state()) {
                (before, now) if before == now => {}
                (_, State::Trouble(Trouble::OffTrack | Trouble::Stuck)) => {
                    warn(&format!(
                        "{name} reads no track: put it back where it left, and shake it"
                    ));
                }
                _ => {}
            }
            if car.charge().is_some_and(|it| it < LOW_CHARGE) && !std::mem::replace(is_low, true) {
                warn(&format!("the battery of {name} is nearly empty"));
            }
        }
    }
}

fn tell(table: &Table, event: EventKind) -> Option<String> {
    let name = |id| table.car(id).map(|car| &car.entrant().name);
    Some(match event {
        EventKind::Lights { lit: lit @ 1.. } => "● ".repeat(lit as usize),
        EventKind::PhaseChanged { phase: Phase::Racing } => "go".to_owned(),
        EventKind::PhaseChanged { phase: Phase::Finished } => "returning to the grid".to_owned(),
        EventKind::FlagChanged { flag: Flag::Yellow } => "yellow flag".to_owned(),
        EventKind::FlagChanged { flag: Flag::Green } => "green flag".to_owned(),
        EventKind::LapCompleted { car, lap, duration } => {
            format!("{}: lap {lap} in {}", name(car)?, stopwatch(duration))
        }
        EventKind::Finished { car, position, .. } => {
            format!("{} finishes in place {position}", name(car)?)
        }
        _ => return None,
    })
}
