//! What a bot does at every step of the game, between one thought and the next.
//!
//! It is kept small and apart from the pilot's mind, which is many times its size and is read only
//! four times a second. So a step walks through little memory, in order, however many bots fly.

use std::mem::offset_of;

use serde::{Deserialize, Serialize};

use super::hands::Hands;
use super::landing::Flare;
use super::probe::Probe;
use super::{Outlook, Pilot, Report, THINK_TIME, Wish};
use crate::prefetch::{prefetch, prefetch_first};
use crate::traffic::Gaggle;
use crate::{Controls, Mode, Reason};

/// Still running for this long after lift-off carries it over a brush with the slope, in seconds.
const RUN_ON_TIME: f64 = 3.0;

/// What the body has felt since the last thought.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Felt {
    pub seconds: f64,
    /// The variometer's integral. Every step's reading counts, so its noise averages out.
    pub height_heard: f64,
    /// How hard the air has been raising the left wing against the right, in rad/s.
    pub lifted_side: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Body {
    /// The time to its next thought. It is unset until it has first been observed.
    next_thought: Option<f64>,
    felt: Felt,
    variometer: f64,
    hands: Hands,
    flare: Flare,
    controls: Controls,
    // What the last thought left it with.
    mode: Mode,
    wish: Wish,
    /// What the air's density does to the polar, and the wing's stall and top speeds at sea level.
    scale: f64,
    speeds: [f64; 2],
    runs_on: bool,
    gaggle: Option<Gaggle>,
    mind: Box<Pilot>,
}

impl Body {
    pub(crate) fn new(mind: Pilot) -> Self {
        Self {
            next_thought: None,
            felt: Felt::default(),
            variometer: 0.0,
            hands: Hands::default(),
            flare: Flare::default(),
            controls: Controls::default(),
            mode: mind.mode,
            wish: mind.wish,
            scale: 1.0,
            speeds: [mind.def.polar.stall_speed(), mind.def.polar.top_speed()],
            runs_on: false,
            gaggle: None,
            mind: Box::new(mind),
        }
    }

    #[inline]
    pub(crate) fn controls(&self) -> Controls {
        self.controls
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    /// Where and which way it is circling, as anybody could see.
    pub(crate) fn gaggle(&self) -> Option<Gaggle> {
        self.gaggle
    }

    pub(crate) fn report(&self) -> Report {
        let report = self.mind.report();
        Report { time_in_mode: report.time_in_mode + self.felt.seconds, ..report }
    }

    pub(crate) fn restart_task(&mut self) {
        self.mind.route.restart(0);
    }

    pub(crate) fn resume(&mut self, mode: Mode, turnpoints: usize) {
        self.mind.resume(mode, turnpoints);
        (self.next_thought, self.mode, self.gaggle) = (None, mode, None);
        (self.felt, self.controls) = Default::default();
    }

    /// Begins to fetch its mind, if it will think in a step of `dt` seconds.
    #[inline]
    pub(crate) fn prefetch(&self, dt: f64) {
        if self.next_thought.is_some_and(|due| due <= 1.5 * dt) {
            prefetch_first(&*self.mind, offset_of!(Pilot, probe) + Probe::HEAD);
            if self.mode.is_circling() {
                prefetch(&self.mind.climb);
            }
        }
    }

    /// Acts on an observation that came `dt` seconds after the last.
    #[inline]
    pub(crate) fn step(&mut self, outlook: &Outlook, dt: f64) {
        let senses = outlook.senses;
        let due = self.next_thought.unwrap_or_else(|| self.wake(outlook)) - dt;
        self.felt.height_heard += self.variometer.midpoint(senses.variometer) * dt;
        (self.felt.seconds, self.variometer) = (self.felt.seconds + dt, senses.variometer);
        // A thought that falls in the coming half step is had now, so that none is a step late.
        let thinks = due <= 0.5 * dt || senses.on_ground == self.mode.is_airborne();
        self.next_thought = Some(if thinks { due.clamp(-0.1, 0.1) + THINK_TIME } else { due });
        if thinks {
            self.think(outlook);
        }
        if self.mode.is_airborne() {
            let flare = self.flare.is_due(self.mode == Mode::Land, senses, dt);
            let (roll, pitch) = self.hands.fly(self.wish, senses, self.speeds, self.scale, dt);
            self.controls = Controls { roll, pitch, walk: false, run: self.runs_on, flare };
        }
    }

    /// Returns the time to its first thought.
    #[cold]
    fn wake(&mut self, outlook: &Outlook) -> f64 {
        self.mind.wake(outlook);
        (self.hands, self.flare, self.felt) = Default::default();
        (self.mode, self.variometer) = (self.mind.mode, outlook.senses.variometer);
        0.0
    }

    #[inline(never)]
    fn think(&mut self, outlook: &Outlook) {
        if !self.mode.is_airborne() {
            (self.hands, self.flare) = Default::default();
        }
        let felt = Felt { lifted_side: self.hands.lifted_side, ..std::mem::take(&mut self.felt) };
        let mind = &mut *self.mind;
        self.controls = mind.think(outlook, felt, self.controls);
        (self.mode, self.wish, self.scale) = (mind.mode, mind.wish, mind.instruments.scale);
        self.runs_on = mind.reason == Reason::LiftedOff && mind.time_in_mode < RUN_ON_TIME;
        self.gaggle = mind.gaggle();
    }
}
