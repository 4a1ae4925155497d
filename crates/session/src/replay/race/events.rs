//! Which of a race's events and incidents the stream tells, and under what names.

use sparring_drive::control::{self, EventKind, Flag, RaceControl};

use crate::IncidentKind;
use crate::replay::stream::Event;

/// `time` is on the stream's clock, which may have started before race control's.
pub(super) fn of_race(time: f64, event: &control::Event, control: &RaceControl) -> Option<Event> {
    let now = |kind| Event::new(time, kind);
    Some(match event.kind {
        EventKind::Pass { car, rival, began } => Event::new(time - (event.time - began), "pass")
            .of(car.index())
            .with(Some(rival.index())),
        EventKind::FlagChanged { flag: Flag::Yellow } => now("yellow"),
        EventKind::FlagChanged { flag: Flag::Green } => now("green"),
        EventKind::FlagChanged { flag: Flag::Chequered } => now("chequered"),
        EventKind::LapCompleted { car, lap, .. } if control.order().first() == Some(&car) => {
            now("leader_lap").of(car.index()).valued(lap)
        }
        EventKind::FastestLap { car, duration } => {
            now("fastest_lap").of(car.index()).valued(duration)
        }
        EventKind::Finished { car, position, .. } => now("finish").of(car.index()).valued(position),
        EventKind::JumpStart { car } => now("jump_start").of(car.index()),
        EventKind::WrongWay { car } => now("wrong_way").of(car.index()),
        EventKind::Mistake { car } => now("mistake").of(car.index()),
        EventKind::PitStopped { car } => now("pit_stop").of(car.index()),
        EventKind::Retired { car } => now("retirement").of(car.index()),
        _ => return None,
    })
}

pub(super) fn of_incident(time: f64, kind: IncidentKind) -> Option<Event> {
    let kind = match kind {
        IncidentKind::Contact => "contact",
        IncidentKind::WallHit | IncidentKind::ObstacleHit => "impact",
        IncidentKind::Departure => "departure",
        IncidentKind::Reset => "reset",
        _ => return None,
    };
    Some(Event::new(time, kind))
}
