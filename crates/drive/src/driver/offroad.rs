//! The driver across country: a navigator gives it its line, and the ground along its plans.

use super::hands::{Hands, Rough};
use super::pace::Pace;
use super::recovery::Surroundings;
use super::{Driver, Senses};
use crate::car::CarState;
use crate::offroad::{Country, Navigator, Outlook};
use crate::practice::{Practice, Watch};
use crate::racecraft::Intent;

impl Driver {
    /// Has the driver find its own way over this country.
    pub fn go_offroad(&mut self, country: &Country) {
        self.style = self.style.true_to_the_line();
        let (settings, limit) = (country.settings(), Pace::LIMIT.cornering);
        let (coupling, trust) = (settings.coupling(&self.car), settings.trust * limit);
        self.hands = Hands::on_terrain(Rough { coupling, trust });
        (self.practice, self.watch) = (Practice::on_terrain(), Watch::on_terrain());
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
        if let Some(length) = navigator.take_shortfall() {
            self.back_up(length, senses);
        }
        navigator.confine(&mut intent, outlook, senses);
        self.plan(&intent, navigator.line(), senses);
        if self.planner.is_fresh() {
            let (lines, reach) = ([navigator.line(), outlook.country.line()], self.car.body.width);
            self.practice.doubt_other_ways(
                &mut self.planner.path,
                lines,
                senses.track.main(),
                reach,
            );
            navigator.fill_speeds(&mut self.planner.path, outlook.country, senses, &self.pace);
            let braking = 0.5 * self.pace.braking * self.car.envelope.braking * senses.grip;
            self.practice.hold_back(&mut self.planner.path, outlook.country.line(), braking);
        }
        self.navigator = Some(navigator);
    }

    /// Goes back along the course, to make room for a turn.
    fn back_up(&mut self, length: f64, senses: &Senses) {
        let (main, handling) = (senses.track.main(), &self.car.handling);
        let curvature = main.at(senses.motion.place.distance - 0.5 * length).curvature;
        let steer = (curvature * handling.wheelbase / handling.steer_lock).clamp(-1.0, 1.0);
        let Senses { field, index, .. } = *senses;
        let surroundings = Surroundings { field, index, wants_to_move: true };
        self.recovery.back_up(length, steer, &surroundings, main);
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
        if self.practice.is_learning() {
            let rock = country.nearness_to_rocks(senses.track, senses.motion, self.car.body);
            self.watch.feel(country.trespass(place).max(rock));
        }
    }
}
