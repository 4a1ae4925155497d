//! Tyres, and their grip in the rain.

use serde::{Deserialize, Serialize};
use sparring_core::math::lerp;

use super::{Phase, RaceControl, TyreChoice, WeatherRules};
use crate::CarId;

/// A kind of tyre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tyres {
    /// For a dry track.
    #[default]
    Slick,
    /// For a wet one.
    Wet,
}

impl WeatherRules {
    pub(super) fn grip(&self, tyres: Tyres, wetness: f64) -> f64 {
        match tyres {
            Tyres::Slick => lerp(self.slick_grip_dry, self.slick_grip_soaked, wetness),
            Tyres::Wet => lerp(self.wet_grip_dry, self.wet_grip_soaked, wetness),
        }
    }

    pub(super) fn best_tyres(&self, wetness: f64) -> Tyres {
        let wets_grip_more = self.grip(Tyres::Wet, wetness) > self.grip(Tyres::Slick, wetness);
        if wets_grip_more { Tyres::Wet } else { Tyres::Slick }
    }

    pub(super) fn starting_tyres(&self, wetness: f64) -> Tyres {
        match self.tyres {
            TyreChoice::Best => self.best_tyres(wetness),
            TyreChoice::Slick => Tyres::Slick,
            TyreChoice::Wet => Tyres::Wet,
        }
    }

    /// Whether the other tyres would be worth a stop.
    pub(super) fn are_wrong(&self, tyres: Tyres, wetness: f64) -> bool {
        let best = self.grip(self.best_tyres(wetness), wetness);
        best > self.grip(tyres, wetness) * (1.0 + self.worth_a_stop)
    }
}

impl RaceControl {
    /// How wet the track is, from 0 (dry) to 1 (soaked).
    pub fn wetness(&self) -> f64 {
        self.wetness
    }

    /// Sets the wetness, limited to that range; NaN is ignored. Cars that are still on the grid
    /// choose their tyres again.
    pub fn set_wetness(&mut self, wetness: f64) {
        if wetness.is_nan() {
            return;
        }
        self.wetness = wetness.clamp(0.0, 1.0);
        if self.phase == Phase::Grid {
            let tyres = self.rules.weather.starting_tyres(self.wetness);
            self.cars.iter_mut().for_each(|car| car.standing.tyres = tyres);
        }
    }

    /// Puts a car on these tyres at once, for a host that lets people choose or has its own pits.
    pub fn set_tyres(&mut self, id: CarId, tyres: Tyres) {
        if let Some(car) = self.cars.get_mut(id) {
            car.standing.tyres = tyres;
        }
    }

    /// The grip of a car's tyres in this weather: 1 for slicks in the dry. The safety car is
    /// always on the right ones.
    pub fn grip(&self, id: CarId) -> f64 {
        let weather = &self.rules.weather;
        let tyres = self.standing(id).map(|standing| standing.tyres);
        weather.grip(tyres.unwrap_or_else(|| weather.best_tyres(self.wetness)), self.wetness)
    }

    /// Whether a car would be clearly better off on the other tyres.
    pub fn has_wrong_tyres(&self, id: CarId) -> bool {
        self.standing(id).is_some_and(|car| self.rules.weather.are_wrong(car.tyres, self.wetness))
    }
}
