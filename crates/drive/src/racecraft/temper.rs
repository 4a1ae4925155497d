//! What makes one driver differ from another, and from itself a lap ago.

use serde::{Deserialize, Serialize};
use sparring_core::math::ramp;
use sparring_core::random::Stream;

use super::intent::Activity;
use super::view::View;
use super::{Deed, Situation, Span};
use crate::control::Duty;

/// Seconds between two steps of a driver's form, and the share of its range that a step may take.
const FORM_STEP: (f64, f64) = (2.6, 0.4);
/// A mistake lasts between these many seconds.
const MISTAKE_TIME: [f64; 2] = [0.42, 0.9];
/// A pursuer within this many car lengths is pressure.
const PRESSURE: f64 = 7.0;

sparring_core::settings! {
    /// A driver's leanings. Pace is not one of them: that is skill.
    pub struct Character {
        /// Multiplies the chance of starting a pass.
        attack: f64 = 1.0, number("", 0.0..=4.0);
        /// Multiplies the chance of covering one.
        defence: f64 = 1.0, number("", 0.0..=4.0);
        /// Multiplies the chance of a mistake.
        error: f64 = 1.0, number("", 0.0..=10.0);
        /// Above 1 the driver tries harder in corners, and below 1 less hard.
        bravery: f64 = 1.0, number("", 0.0..=2.0);
        /// How much later than the others the driver makes a pit stop.
        pit_offset: f64 = 0.0, number("laps", -10.0..=10.0);
    }
}

impl Character {
    pub(super) fn draw(stream: &mut Stream) -> Self {
        let [attack, defence, error, bravery] = [(); 4].map(|()| stream.between(0.75, 1.25));
        Self { attack, defence, error, bravery, pit_offset: stream.index(5) as f64 - 2.0 }
    }
}

/// A driver's state of mind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Temper {
    stream: Stream,
    /// 1 for most drivers, falling to 0 at the highest skill.
    fallibility: f64,
    /// These two are shares of their settings, from -1 to 1.
    scatter: f64,
    form: f64,
    until_form_step: f64,
    /// Whether the car has braked since the last corner.
    has_braked: bool,
    /// The seconds that are left of a mistake.
    mistake: f64,
}

impl Temper {
    pub(super) fn new(skill: f64, mut stream: Stream) -> Self {
        Self {
            fallibility: ramp(skill, 1.0, 0.8),
            scatter: stream.between(-1.0, 1.0),
            form: 0.0,
            until_form_step: 0.0,
            has_braked: false,
            mistake: 0.0,
            stream,
        }
    }

    /// Sets how hard the driver tries, and now and then has it run wide.
    pub(super) fn apply(
        &mut self,
        view: &mut View,
        character: &Character,
        situation: &Situation,
    ) -> Option<Deed> {
        if view.directive.duty != Duty::Racing {
            self.mistake = 0.0;
            return None;
        }
        let drivers = &view.settings.drivers;
        self.until_form_step -= view.dt;
        if self.until_form_step <= 0.0 {
            self.until_form_step = FORM_STEP.0;
            self.form =
                (self.form + self.stream.between(-FORM_STEP.1, FORM_STEP.1)).clamp(-1.0, 1.0);
        }
        let mood = drivers.form * self.form + drivers.bravery_effort * (character.bravery - 1.0);
        view.effort *= 1.0 + self.fallibility * mood + drivers.scatter * self.scatter;

        let blunders =
            self.turns_in(view) && self.stream.chance(self.risk(view, character, situation));
        if blunders {
            self.mistake = self.stream.between(MISTAKE_TIME[0], MISTAKE_TIME[1]);
        }
        if self.mistake > 0.0 {
            self.mistake -= view.dt;
            view.effort *= 1.0 - drivers.mistake_cost;
            let (outside, width) = (view.outlook.inside.opposite(), view.me.car.width);
            for slice in view.slices.iter_mut().take_while(|slice| slice.time < 2.0) {
                slice.wish = Span::from_on(slice.cut.line + outside.sign() * 1.5 * width, outside);
            }
            view.activity = Activity::Mistake;
        }
        blunders.then_some(Deed::Blundered)
    }

    /// True once for each corner that the car has braked for.
    fn turns_in(&mut self, view: &View) -> bool {
        if view.outlook.corner > 0.0 {
            self.has_braked = view.me.car.acceleration < -0.15 * view.me.car.braking;
            return false;
        }
        std::mem::take(&mut self.has_braked)
    }

    fn risk(&self, view: &View, character: &Character, situation: &Situation) -> f64 {
        let pursuer = view.followers().next().map_or(f64::MAX, |(behind, _)| behind);
        let pressure = if pursuer < PRESSURE * view.me.car.length { 1.3 } else { 1.0 };
        let tyres = if situation.has_wrong_tyres { 1.5 } else { 1.0 };
        let rain = 1.0 + 0.8 * view.scene.wetness;
        view.settings.drivers.mistakes
            * character.error
            * self.fallibility
            * pressure
            * tyres
            * rain
    }
}
