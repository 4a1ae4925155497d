//! The driver across country: a navigator gives it its line, and the ground along its plans.

use super::{Driver, Senses};
use crate::car::CarState;
use crate::offroad::{Country, Navigator, Outlook};
use crate::racecraft::Intent;

impl Driver {
    /// Has the driver find its own way over this country.
    pub fn go_offroad(&mut self, country: &Country) {
        self.style = self.style.true_to_the_line();
        self.navigator = Some(Box::new(Navigator::new(country, self.car, self.style.pace(1.0))));
    }

    /// What finds its way, if it is off-road.
    pub fn navigator(&self) -> Option<&Navigator> {
        self.navigator.as_deref()
    }

    /// Like [`plan`](Self::plan), on the line that its navigator finds.
    pub fn plan_offroad(&mut self, intent: &Intent, outlook: &Outlook, senses: &Senses) {
        let Some(mut navigator) = self.navigator.take() else { return };
        let (mut intent, boost) = (*intent, self.practice.boost(senses.motion.place.distance));
        let was_lost = navigator.rejoin(outlook.country, senses);
        if was_lost {
            self.planner.forget();
        }
        if navigator.look(outlook, senses, boost) {
            self.planner.expire();
        }
        navigator.confine(&mut intent, outlook, senses);
        self.plan(&intent, navigator.line(), senses);
        if self.planner.is_fresh() {
            navigator.fill_speeds(&mut self.planner.path, outlook.country, senses, &self.pace);
            let braking = 0.5 * self.pace.braking * self.car.envelope.braking * senses.grip;
            self.practice.hold_back(&mut self.planner.path, outlook.country.line(), braking);
        }
        self.navigator = Some(navigator);
    }

    /// Notes what a view from above leaves out of the car's state.
    pub fn sense(&mut self, state: &CarState) {
        if let Some(navigator) = &mut self.navigator {
            navigator.seat.sense(state);
        }
    }

    /// Takes in the bumps of the last `dt` seconds.
    pub fn ride(&mut self, country: &Country, senses: &Senses, dt: f64) {
        let Some(navigator) = &mut self.navigator else { return };
        let (place, seat) = (senses.motion.place, &mut navigator.seat);
        let (_, normal) = country.ground(senses.track, place);
        let is_astray = !senses.track.main().at(place.distance).walls.contains(place.offset);
        self.watch.feel(seat.feel(normal, is_astray, country.settings(), dt));
        if seat.is_jolted() {
            self.watch.excuse_a_blow();
        }
        self.watch.feel(country.trespass(place));
    }
}
