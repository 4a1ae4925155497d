//! From a person's hands to a glider's controls. In the queue their legs find the way by themselves.

use sparring_core::math::{angle_between, direction};
use sparring_sim::sky::{Footing, Glider};
use sparring_soar::Controls;
use sparring_soar::site::Site;

use crate::play::protocol::Hands;

/// Within this many metres a person stands at their place.
const THERE: f64 = 1.5;
/// They walk once they face it to within this angle, and turn at the full rate beyond it.
const FACING: f64 = 0.3;

/// One button runs on the ground and flares in the air.
#[derive(Default)]
pub(super) struct Legs {
    /// Whether the button has been held since before the feet left the ground.
    is_running: bool,
}

impl Legs {
    /// `place` is the person's place in the queue. Nobody runs but from the launch itself.
    pub(super) fn controls(
        &mut self,
        hands: Hands,
        glider: &Glider,
        site: &Site,
        place: Option<usize>,
    ) -> Controls {
        let steering = Controls {
            roll: hands.steer,
            pitch: hands.forward - hands.back,
            ..Controls::default()
        };
        let is_queueing = matches!(glider.footing, Footing::Standing | Footing::Walking);
        self.is_running &= hands.action;
        let Some(place) = place.filter(|_| is_queueing && !self.is_running) else {
            let flare = hands.action && !self.is_running && glider.footing == Footing::Flying;
            return Controls { run: self.is_running, flare, ..steering };
        };
        let spot = site.waiting_place(place);
        let way = (spot.position - glider.position).truncate();
        let is_there = way.length() < THERE;
        let turn = angle_between(glider.nose, if is_there { direction(spot.heading) } else { way });
        let is_facing = turn.abs() < FACING;
        self.is_running = hands.action && place == 0 && is_there && is_facing;
        let roll = (turn / FACING).clamp(-1.0, 1.0);
        Controls { roll, walk: is_facing && !is_there, run: self.is_running, ..Controls::default() }
    }
}
