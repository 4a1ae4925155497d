//! What a glider is doing, as four bytes.
//!
//! Each is a place in a list, so those lists may grow only at their ends. A number that this release
//! does not know counts as the first of its list.

use sparring_soar::queue::Phase;
use sparring_soar::{Mode, Reason, Report};

const STANCES: [Stance; 6] = {
    use Stance::{Crashed, Flying, Landed, Running, Standing, Walking};
    [Standing, Walking, Running, Flying, Landed, Crashed]
};
const PHASES: [Phase; 4] = [Phase::Away, Phase::Waiting, Phase::Running, Phase::Flying];

/// What a pilot's feet are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Stance {
    Standing,
    Walking,
    Running,
    Flying,
    Landed,
    Crashed,
}

/// A stance; then a person's phase, or a bot's mode, its reason and its turnpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Doing([u8; 4]);

impl Doing {
    /// A person's.
    pub fn person(stance: Stance, phase: Phase) -> Self {
        Self([number(&STANCES, stance), number(&PHASES, phase), 0, 0])
    }

    /// A bot's.
    pub fn bot(stance: Stance, report: &Report) -> Self {
        let (mode, reason) = (number(Mode::ALL, report.mode), number(Reason::ALL, report.reason));
        Self([number(&STANCES, stance), mode, reason, report.turnpoints.min(255) as u8])
    }

    /// What the feet are doing.
    pub fn stance(self) -> Stance {
        self.pick(0, &STANCES)
    }

    /// What a person is doing, as far as the queue cares.
    pub fn phase(self) -> Phase {
        self.pick(1, &PHASES)
    }

    /// A bot's mode.
    pub fn mode(self) -> Mode {
        self.pick(1, Mode::ALL)
    }

    /// Why a bot changed to that mode.
    pub fn reason(self) -> Reason {
        self.pick(2, Reason::ALL)
    }

    /// How many turnpoints a bot has reached on this flight.
    pub fn turnpoints(self) -> usize {
        self.0[3].into()
    }

    fn pick<T: Copy>(self, byte: usize, all: &[T]) -> T {
        all.get(usize::from(self.0[byte])).copied().unwrap_or(all[0])
    }
}

fn number<T: PartialEq>(all: &[T], one: T) -> u8 {
    all.iter().position(|it| *it == one).unwrap_or_default() as u8
}
