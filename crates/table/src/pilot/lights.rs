//! Signals. A car has one brightness, so it flashes by going dark.

use sparring_drive::racecraft::Activity;

use super::{State, Task};
use crate::protocol::Lamps;

/// The lights of a car that has been in `state` for `time`, at `now`.
pub(super) fn lamps(state: State, time: f64, now: f64, is_braking: bool) -> Lamps {
    let usual = Lamps { brake: is_braking, ..Lamps::ON };
    let dark_if = |is_dark: bool| Lamps { head: !is_dark, ..usual };
    let double_flash = dark_if(matches!(time % 0.78, ..0.09 | 0.18..0.27));
    match state {
        State::Racing(Activity::Announcing) => dark_if(time < 0.57 && time % 0.35 < 0.22),
        State::Racing(Activity::UnderYellow) => {
            let head = now % 1.04 < 0.52;
            Lamps { head, brake: !head, ..usual }
        }
        State::Racing(Activity::SafetyCar) => dark_if(now % 0.75 < 0.25),
        State::Racing(Activity::PitStop) => double_flash,
        State::Racing(Activity::PitExit) if time < 1.6 => double_flash,
        State::Task(Task::OffDuty) => Lamps { head: false, ..Lamps::ON },
        State::Task(Task::Finished) if time < 0.45 => Lamps { brake: true, ..usual },
        State::Task(Task::Finished) => {
            Lamps { head: time > 0.45 + 3.0 * 0.52 || (time - 0.45) % 0.52 > 0.26, ..Lamps::ON }
        }
        // The car blinks by itself, which costs the radio nothing.
        State::Trouble(_) => Lamps { blink: true, ..Lamps::ON },
        _ => usual,
    }
}
