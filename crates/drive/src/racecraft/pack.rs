//! What all bots share: the credit for attacks, and the pull that keeps a race close.

use serde::{Deserialize, Serialize};
use sparring_core::math::ramp;

use super::Scene;
use super::view::View;
use crate::field::make_room;

/// The most credit that can be saved up.
const MOST_CREDIT: f64 = 1.5;

/// The field as a whole.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pack {
    credit: f64,
    /// How many bots were attacking at the last look, and how many are at this one so far.
    attacking: [u32; 2],
    /// The progress of each bot that is racing, in ascending order, if the settings need it.
    #[serde(skip)]
    bots: Vec<f64>,
    /// The same for people.
    #[serde(skip)]
    people: Vec<f64>,
}

impl Pack {
    pub(super) fn reserve(&mut self, cars: usize) {
        make_room(&mut self.bots, cars);
        make_room(&mut self.people, cars);
    }

    pub(super) fn read(&mut self, scene: &Scene, dt: f64) {
        let (settings, cars) = (scene.settings, scene.field.cars());
        let laps = cars.iter().map(|car| car.speed.max(0.0)).sum::<f64>() * dt
            / scene.track.main().length();
        self.credit =
            (self.credit + 0.25 * settings.passing.credit_per_lap * laps).min(MOST_CREDIT);
        self.attacking = [self.attacking[1], 0];
        let lists = [
            (&mut self.bots, true, settings.field.together),
            (&mut self.people, false, settings.field.catch_up),
        ];
        for (list, is_bot, strength) in lists {
            list.clear();
            if strength > 0.0 {
                let members = cars.iter().filter(|car| car.is_racing && car.is_bot == is_bot);
                list.extend(members.map(|car| car.progress));
                list.sort_unstable_by(f64::total_cmp);
            }
        }
    }

    pub(super) fn allows_attack(&self, scene: &Scene) -> bool {
        let passing = &scene.settings.passing;
        let most = ((passing.attackers * scene.field.cars().len() as f64) as u32).max(1);
        let has_credit = !passing.needs_credit || scene.is_free_driving || self.credit >= 1.0;
        has_credit && self.attacking[0] < most
    }

    /// Counts a bot that is attacking. One that has only `begun` pays for it.
    pub(super) fn count_attack(&mut self, begun: bool) {
        self.attacking[1] += 1;
        if begun {
            self.attacking[0] += 1;
            self.credit = (self.credit - 1.0).max(0.0);
        }
    }

    /// What a bot's effort is multiplied by, to keep the race close.
    pub(super) fn pull(&self, view: &View) -> f64 {
        let (field, me) = (&view.settings.field, &view.me.car);
        let mut pull = 1.0;
        if self.bots.len() > 1 {
            let behind = self.bots.partition_point(|&progress| progress < me.progress);
            pull -= field.together * (2.0 * behind as f64 / (self.bots.len() - 1) as f64 - 1.0);
        }
        let leads = self.people.iter().map(|progress| me.progress - progress);
        if let Some(lead) = leads.min_by(|a, b| a.abs().total_cmp(&b.abs())) {
            let seconds = lead.abs() / view.scene.road.mean_speed();
            let strength = ramp(seconds, 0.2 * field.catch_up_gap, field.catch_up_gap);
            pull *= 1.0 - field.catch_up * strength * lead.signum();
        }
        pull
    }
}
