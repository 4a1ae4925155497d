//! The flag: green, yellow, the restart and green again.

use serde::{Deserialize, Serialize};

use super::entrant::Entrant;
use super::{AutomaticYellow, EventKind, Flag, Phase, RaceControl, Tick};

/// Who wants the yellow flag.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Yellow {
    pub by_hand: bool,
    /// By hand, or for a stranded car.
    pub wanted: bool,
}

impl RaceControl {
    /// Whether cars hold their places.
    pub(super) fn is_neutralised(&self) -> bool {
        matches!(self.flag, Flag::Yellow | Flag::Restart)
    }

    pub(super) fn run_flags(&mut self, tick: &mut Tick) {
        let racing = self.phase < Phase::Finished;
        self.yellow.wanted = racing && (self.yellow.by_hand || self.has_stranded_car());
        let held = self.rules.flags.wait_for_safety_car && self.is_safety_car_on_road();
        let clear = if self.phase == Phase::Racing { Flag::Green } else { Flag::Chequered };
        let shown = self.flag;
        let flag = match shown {
            _ if self.yellow.wanted => Flag::Yellow,
            Flag::Yellow if racing && held => Flag::Yellow,
            Flag::Yellow | Flag::Restart if racing && !self.count_down(tick) => Flag::Restart,
            _ => clear,
        };
        if flag != shown {
            if flag != Flag::Restart {
                self.darken_lights(tick);
            }
            self.flag = flag;
            tick.tell(EventKind::FlagChanged { flag });
        }
    }

    fn has_stranded_car(&self) -> bool {
        let stranded = |car: &Entrant| car.standing.stranded && car.is_running();
        match self.rules.flags.automatic_yellow {
            AutomaticYellow::Off => false,
            AutomaticYellow::Bots => self.cars.iter().any(|car| stranded(car) && car.is_bot()),
            AutomaticYellow::All => self.cars.iter().any(stranded),
        }
    }
}
