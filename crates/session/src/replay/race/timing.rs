//! What race control knows, as channels and results.

use serde::Serialize;
use sparring_drive::CarId;
use sparring_drive::control::{RaceControl, Standing, Status};

use crate::replay::stream::{Cell, Coding, Words, rounded, word_for};

const LAP_TIME: Coding = Coding::level(0.001);

/// A line of the final classification.
#[derive(Debug, Serialize)]
pub(super) struct Placing {
    vehicle: usize,
    position: u32,
    grid: u32,
    laps: u32,
    time: Option<f64>,
    best_lap: Option<f64>,
    passes: u32,
    stops: u32,
    /// Whether it was still running when the recording ended.
    running: bool,
}

/// The channels of the race as a whole.
pub(super) fn conditions(control: &RaceControl, words: &mut Words) -> [Cell; 4] {
    [
        words.cell("phase", word_for(&control.phase())),
        words.cell("flag", word_for(&control.flag())),
        ("lights", Coding::WHOLE, control.lights().into()),
        ("wetness", Coding::level(0.01), control.wetness()),
    ]
}

/// A car's line on the timing screen, and what race control asks of it.
pub(super) fn standing(control: &RaceControl, car: CarId, words: &mut Words) -> [Cell; 9] {
    let standing = ranked(control, car).copied().unwrap_or_default();
    let is_pitting = standing.in_pits && standing.status == Status::Running;
    [
        ("position", Coding::WHOLE, standing.position.into()),
        ("lap", Coding::WHOLE, standing.laps.into()),
        ("gap", Coding::level(0.05), standing.gap_to_leader.unwrap_or(0.0)),
        ("laps_down", Coding::WHOLE, standing.laps_behind.into()),
        ("last_lap", LAP_TIME, standing.last_lap.unwrap_or(0.0)),
        ("best_lap", LAP_TIME, standing.best_lap.unwrap_or(0.0)),
        words.cell("status", if is_pitting { "in_pits" } else { word_for(&standing.status) }),
        words.cell("tyres", word_for(&standing.tyres)),
        words.cell("duty", word_for(&control.directive(car).duty)),
    ]
}

/// Every ranked car, in order of position.
pub(super) fn classification(control: &RaceControl) -> Vec<Placing> {
    let placing = |&car: &CarId| {
        let standing = control.standing(car)?;
        Some(Placing {
            vehicle: car.index(),
            position: standing.position,
            grid: standing.grid,
            laps: standing.laps,
            time: standing.finish_time.map(rounded),
            best_lap: standing.best_lap.map(rounded),
            passes: standing.passes,
            stops: standing.pit_stops,
            running: standing.status == Status::Running,
        })
    };
    control.order().iter().filter_map(placing).collect()
}

/// The safety car has a standing, but no place in the order.
fn ranked(control: &RaceControl, car: CarId) -> Option<&Standing> {
    let holds_its_place = |standing: &&Standing| {
        control.order().get((standing.position as usize).wrapping_sub(1)) == Some(&car)
    };
    control.standing(car).filter(holds_its_place)
}
