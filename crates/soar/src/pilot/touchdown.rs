//! Foresees how a final glide ends, to find a heading that ends upright where there is no field.

use std::f64::consts::TAU;

use sparring_core::math::{GRAVITY, Vec2, angle_between, direction, ramp, square};

use super::landing::most_bank_at;
use super::{Outlook, Pilot};

/// A glide is foreseen in so many steps of so many seconds.
const STEPS: u32 = 40;
const STEP: f64 = 1.0;
const HEADINGS: u32 = 16;
/// What it can just stay on its feet with: the gradient, and the speeds along and into the ground.
const STEEPEST: f64 = 0.4;
const FASTEST: [f64; 2] = [8.0, 3.5];
/// In the lee of this wind, in m/s, the gusts alone would throw it over.
const ROUGHEST: f64 = 5.0;
/// A flare leaves this share of the stall speed, and this sink in m/s.
const FLARED_SPEED: f64 = 0.65;
const FLARED_SINK: f64 = 1.6;
/// A landing of less risk than this will do.
const SAFE: f64 = 0.7;
/// The risk of a glide whose end it cannot see, and that of changing its mind by a radian.
const UNSEEN: f64 = 1.2;
const WAVERING: f64 = 0.1;

/// How a foreseen glide ends.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// Still flying, in good air.
    Aloft,
    /// Still flying, but down in a lee.
    InLee,
    /// On the ground. From a risk of 1 on, it would fall.
    Down { risk: f64 },
}

impl End {
    fn risk(self) -> f64 {
        if let Self::Down { risk } = self { risk } else { UNSEEN }
    }
}

impl Pilot {
    /// Whether it should land here while it can: every way on leads to the ground, or into a lee.
    pub(super) fn is_last_chance(&self, outlook: &Outlook) -> bool {
        let speed = self.def.polar.least_sink_speed() * self.instruments.scale;
        self.fan().all(|heading| self.foresee_glide(outlook, heading, speed) != End::Aloft)
            && self.fan().any(|heading| self.foresee_final(outlook, heading).risk() < SAFE)
    }

    /// The heading for the rest of its final: into the wind unless that would end badly, and else
    /// the one that it has `held` or the least risky.
    pub(super) fn final_heading(&self, outlook: &Outlook, into_wind: Vec2, held: Vec2) -> Vec2 {
        let usual = self.foresee_final(outlook, into_wind);
        if usual.risk() < SAFE || usual == End::Aloft && held == into_wind {
            return into_wind;
        }
        let costs = self.fan().chain([held]).map(|heading| {
            let risk = self.foresee_final(outlook, heading).risk();
            (heading, risk + WAVERING * angle_between(held, heading).abs())
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(held, |(heading, _)| heading)
    }

    fn fan(&self) -> impl Iterator<Item = Vec2> {
        let turn = |step| direction(f64::from(step) * TAU / f64::from(HEADINGS));
        (0..HEADINGS).map(move |step| self.instruments.nose.rotate(turn(step)))
    }

    fn foresee_final(&self, outlook: &Outlook, heading: Vec2) -> End {
        self.foresee_glide(outlook, heading, self.approach_speed())
    }

    /// It turns on to `heading`, and glides.
    fn foresee_glide(&self, outlook: &Outlook, heading: Vec2, speed: f64) -> End {
        let (terrain, wind) = (outlook.site.terrain(), outlook.site.wind());
        let mut nose = self.instruments.nose;
        let (mut at, mut altitude) = (outlook.at(), outlook.altitude());
        let (mut turn, sink) = (angle_between(nose, heading), self.sink_at(speed));
        let mut bank = 0.0;
        for step in 0..STEPS {
            let ground = terrain.ground_or_edge(at);
            let height = altitude - ground.height;
            if height <= 0.0 && step > 0 {
                let doubt = f64::from(step) / f64::from(STEPS);
                let leaning = square(bank / 0.3);
                return End::Down {
                    risk: self.risk_of_touching(outlook, at, nose, doubt) + leaning,
                };
            }
            let per_bank = STEP * GRAVITY / speed;
            bank = (turn / per_bank).clamp(-most_bank_at(height), most_bank_at(height));
            (nose, turn) = (nose.rotate(direction(bank * per_bank)), turn - bank * per_bank);
            at +=
                (nose * speed + wind.lerp(self.instruments.wind, ramp(height, 10.0, 40.0))) * STEP;
            altitude += (0.7 * ground.rise_along(wind) - sink * (1.0 + square(bank))) * STEP;
        }
        let is_in_lee = altitude < outlook.site.height(at) + outlook.site.lee_depth(at);
        if is_in_lee { End::InLee } else { End::Aloft }
    }

    /// The further off a touchdown is, the more `doubt` there is of its place, from 0 to 1.
    fn risk_of_touching(&self, outlook: &Outlook, at: Vec2, nose: Vec2, doubt: f64) -> f64 {
        let (site, stall) = (outlook.site, self.stall_speed());
        let shelter = ramp(site.lee_depth(at), 0.0, 40.0);
        let wind = site.wind() * (0.8 - 0.5 * shelter);
        let (flared, arriving) = (nose * FLARED_SPEED * stall + wind, nose * stall + wind);
        let risk_at = |offset: f64| {
            let ground = site.terrain().ground_or_edge(at + nose * offset * (10.0 + 60.0 * doubt));
            let shares = [
                Vec2::from(ground.gradient).length() / STEEPEST,
                flared.length() / FASTEST[0],
                (FLARED_SINK + ground.rise_along(arriving).max(0.0)) / FASTEST[1],
            ];
            shares.map(|share| square(square(share))).iter().sum::<f64>()
        };
        let worst = [-1.0, 0.0, 1.0].map(risk_at).into_iter().fold(0.0, f64::max);
        worst + square(shelter * site.wind().length() / ROUGHEST)
    }
}
