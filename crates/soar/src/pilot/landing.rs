//! Picks a field, and lands on it into the wind.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between, direction, follow, lerp, ramp};

use super::{Outlook, Pilot, Wish};
use crate::{Mode, Reason, Senses};

/// It wants to be straight and into wind at this height, in m.
const FINAL_HEIGHT: f64 = 25.0;
/// Below this height, in m, it makes do with ground that is no field.
const FORCED_HEIGHT: f64 = 45.0;
/// Ground this far from anything rough is a field, in m.
const FIELD: f64 = 110.0;
/// If it gets no lower for the first of these times, it flies out of the lift until the second.
const BAULKED: [f64; 2] = [45.0, 105.0];
/// It rounds out between these heights, in m.
const ROUND_OUT: [f64; 2] = [2.0, 6.0];
/// It flares so many seconds before it would be this high, in m.
const FLARE_TIME: f64 = 0.25;
const FLARE_HEIGHT: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Approach {
    field: Vec2,
    into_wind: Vec2,
    /// The heading of its final: into the wind, unless the ground is worse that way.
    heading: Vec2,
    pub is_final: bool,
    /// When it last got clearly lower than before, and its altitude then.
    lowest: [f64; 2],
}

/// Watches the ground come up, at every step, since a quarter of a second is too long to wait.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Flare {
    is_flaring: bool,
    last_height: f64,
    /// How fast the ground is coming up, in m/s.
    closing: f64,
}

impl Flare {
    #[inline]
    pub(super) fn is_due(&mut self, is_landing: bool, senses: &Senses, dt: f64) -> bool {
        let height = senses.height;
        let fallen = std::mem::replace(&mut self.last_height, height) - height;
        if !is_landing {
            (self.is_flaring, self.closing) = (false, 0.0);
        } else if dt > 0.0 {
            self.closing = follow(self.closing, (fallen / dt).max(-10.0), dt, 0.2);
            // Fast over the ground, it must not be a step late. Slow, to be early is worse: it drops.
            let lead = FLARE_TIME + dt * ramp(senses.ground_velocity.length(), 7.0, 10.0);
            let is_low = height < FLARE_HEIGHT + self.closing.clamp(0.0, 4.0) * lead;
            self.is_flaring = (self.is_flaring || is_low) && height < 6.0;
        }
        self.is_flaring
    }
}

impl Pilot {
    pub(super) fn reason_to_land(&self, outlook: &Outlook) -> Option<Reason> {
        let (height, country) = (outlook.senses.height, &outlook.site.country);
        let is_finished = self.route.is_finished(outlook);
        if height > outlook.settings.pilot.landing_height && !is_finished {
            return None;
        }
        let is_over_field = country.openness(outlook.at()) >= FIELD;
        let is_cornered = height < 15.0 && {
            let ahead = outlook.at() + outlook.senses.ground_velocity * 6.0;
            outlook.site.height(ahead) > outlook.altitude() - 12.0
        };
        let reason = self.reason_to_pass_lift(outlook, 0.0).filter(|&it| it != Reason::FinalGlide);
        let must_land =
            is_over_field || is_cornered || height < FORCED_HEIGHT && self.is_last_chance(outlook);
        must_land.then_some(reason.unwrap_or(Reason::OutOfHeight))
    }

    pub(super) fn begin_approach(&mut self, outlook: &Outlook) -> Mode {
        let (country, height) = (&outlook.site.country, outlook.senses.height);
        // The windsock is steadier than its own feel, which is all that it has where none flies.
        let winds = [(outlook.site.wind(), 0.2), (self.instruments.steady_wind, 1.0)];
        let wind = winds.into_iter().find(|(wind, least)| wind.length() > *least);
        let into_wind = wind.map_or(self.instruments.nose, |(wind, _)| -wind.normalize());
        let straight_in = outlook.at() + into_wind * self.final_length(height.min(70.0));
        let reach = (2.5 * (height - FINAL_HEIGHT)).clamp(0.0, 600.0);
        let around = (0..16).map(|step| {
            straight_in
                + direction(f64::from(step) * TAU / 8.0) * reach * f64::from(1 + step / 8) / 2.0
        });
        let worth = |field: &Vec2| {
            let run_in = country.openness(*field - into_wind * 80.0).min(country.openness(*field));
            run_in.min(2.0 * FIELD) - 0.1 * field.distance(straight_in)
        };
        let around = around.filter(|&field| self.can_reach(outlook, field));
        let field =
            around.fold(straight_in, |best, it| if worth(&it) > worth(&best) { it } else { best });
        self.approach = Approach {
            field,
            into_wind,
            heading: into_wind,
            is_final: false,
            lowest: [outlook.time, outlook.altitude()],
        };
        Mode::Land
    }

    pub(super) fn land(&mut self, outlook: &Outlook) -> Option<Wish> {
        let field = self.approach.field;
        let (height, speed) = (outlook.senses.height, self.approach_speed());
        let landing_height = outlook.settings.pilot.landing_height;
        if height > landing_height + 60.0
            && !self.route.is_finished(outlook)
            && self.reason == Reason::OutOfHeight
        {
            return self.switch(Mode::Save, Reason::FoundLift);
        }
        let held_up = outlook.time - self.approach.lowest[0];
        let is_baulked = held_up > BAULKED[0] && height > ROUND_OUT[1];
        if is_baulked && held_up < BAULKED[1] {
            // The slope's lift will not let it down here. Into the wind, the ground falls away.
            self.approach.is_final = false;
            return Some(self.head(self.approach.into_wind, speed));
        }
        if outlook.altitude() < self.approach.lowest[1] - 10.0 && !is_baulked {
            self.approach.lowest = [outlook.time, outlook.altitude()];
        }
        if is_baulked || !self.approach.is_final && !self.can_reach(outlook, field) {
            let Some(reason) = self.reason_to_land(outlook) else {
                return self.switch(Mode::Save, Reason::HighGround);
            };
            let lowest = self.approach.lowest;
            self.begin_approach(outlook);
            self.reason = reason;
            if !is_baulked {
                self.approach.lowest = lowest;
            }
        }
        let Approach { field, into_wind, .. } = self.approach;
        self.target = Some(field);
        let turn = angle_between(self.instruments.nose, into_wind);
        // A turn at 30° of bank takes about 2.5 s for each radian, and sinks a quarter faster.
        let turn_time = 2.5 * turn.abs();
        let left = height - turn_time * 1.25 * self.sink_at(speed);
        let touchdown =
            outlook.at() + self.instruments.wind * turn_time + into_wind * self.final_length(left);
        let is_good = |share: f64| {
            outlook.site.country.openness(outlook.at().lerp(touchdown, share)) >= FIELD
        };
        let is_lined_up = left < landing_height && [0.5, 0.8, 1.0, 1.3].into_iter().all(is_good);
        self.approach.is_final = left < FINAL_HEIGHT
            || is_lined_up
            || self.approach.is_final && left < 2.0 * FINAL_HEIGHT
            || height < FORCED_HEIGHT && !is_good(0.0) && self.is_last_chance(outlook);
        if self.approach.is_final {
            let is_on_field = [0.0, 0.5, 1.0, 1.3].into_iter().all(is_good);
            self.approach.heading = match is_on_field && self.approach.heading == into_wind {
                true => into_wind,
                false => self.final_heading(outlook, into_wind, self.approach.heading),
            };
            let turn = angle_between(self.instruments.nose, self.approach.heading);
            // The speed that carried it through the wind's gradient is spent in the round-out.
            let speed =
                lerp(1.12 * self.stall_speed(), speed, ramp(height, ROUND_OUT[0], ROUND_OUT[1]));
            return Some(Wish::turning(turn, most_bank_at(height), speed));
        }
        self.approach.heading = into_wind;
        // Chasing the gate makes it circle there until it is low enough. High up it dives as well.
        let gate = field - into_wind * self.final_length(FINAL_HEIGHT + 10.0);
        let speed =
            lerp(speed, 0.85 * self.def.polar.top_speed(), ramp(height, 100.0, 250.0)).max(speed);
        Some(self.head(self.crab((gate - outlook.at()).normalize_or(into_wind), speed), speed))
    }

    /// Whether it is still above a field, and above the ground on the way there.
    fn can_reach(&self, outlook: &Outlook, field: Vec2) -> bool {
        let ground = |share: f64| outlook.site.height(outlook.at().lerp(field, share));
        [0.4, 0.7, 1.0].into_iter().all(|share| outlook.altitude() > ground(share) + FINAL_HEIGHT)
    }

    pub(super) fn approach_speed(&self) -> f64 {
        1.35 * self.stall_speed() + 0.25 * self.instruments.wind.length()
    }

    /// The ground that a glide into wind covers from a height.
    fn final_length(&self, height: f64) -> f64 {
        let speed = self.approach_speed();
        height.max(0.0) * (speed - 0.9 * self.instruments.wind.length()).max(0.0)
            / self.sink_at(speed)
    }
}

/// The bank that it allows itself on final, in radians.
pub(super) fn most_bank_at(height: f64) -> f64 {
    lerp(0.05, Wish::GENTLE, ramp(height, 2.0, 12.0))
}
