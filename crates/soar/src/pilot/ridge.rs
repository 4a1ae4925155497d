//! Figures of eight in front of a slope that the wind blows up.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between, direction};

use super::{Outlook, Pilot, Wish};
use crate::site::Site;
use crate::{Mode, Reason};

/// The height over the slope that it works at, at the least, in m.
const WORKING_HEIGHT: f64 = 50.0;
/// It gives the ridge up this far below the launch, in m.
const MOST_LOSS: f64 = 120.0;

/// A stretch of the ridge.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Beat {
    /// Its middle, abreast of the launch.
    anchor: Vec2,
    /// Away from the slope.
    out: Vec2,
    /// 1 while it flies to the left as seen facing out, and -1 to the right.
    side: f64,
    until: f64,
}

/// The way that the ground falls round a point.
fn fall_line(site: &Site, at: Vec2) -> Option<Vec2> {
    let fall = |axis: Vec2| site.height(at - axis * 90.0) - site.height(at + axis * 90.0);
    Vec2::new(fall(Vec2::X), fall(Vec2::Y)).try_normalize()
}

impl Pilot {
    /// Picks the stretch with the best lift and the fewest gliders, if the wind is on the slope.
    pub(super) fn choose_beat(&mut self, outlook: &Outlook) -> Option<Mode> {
        let (site, settings) = (outlook.site, &outlook.settings.ridge);
        let (launch, ahead) = (outlook.site.launch().position, direction(site.launch().heading));
        let out = fall_line(site, launch.truncate() + ahead * settings.distance)?;
        // The launch's heading is as good as square if the slope is within a few degrees of it.
        let onto_slope = -site.wind().dot(out) / 0.96;
        if onto_slope.min(site.wind().length()) < settings.least_wind - 1e-9 {
            return None;
        }
        let jitter = self.stream.between(-0.05, 0.05);
        let rated = [0.0, 1.0, -1.0, 2.0, -2.0].map(|lane: f64| {
            let anchor = launch.truncate() + out.perp() * lane * (settings.beat + 60.0);
            let at = anchor + out * settings.distance;
            let height = (launch.z - site.height(at)).max(WORKING_HEIGHT);
            let mut worth =
                site.slope_lift(at.extend(launch.z), height) - 0.25 * lane.abs() + jitter * lane;
            outlook.traffic.flying_near(outlook.me, at, settings.beat, |other| {
                let offset = other.position - at.extend(launch.z);
                let is_there =
                    offset.truncate().length() < 0.7 * settings.beat && offset.z.abs() < 120.0;
                worth -= if is_there { 0.5 } else { 0.0 };
            });
            (worth, anchor, lane + jitter)
        });
        let (_, anchor, lane) = rated.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let until = outlook.time + self.stream.between(settings.least_time, settings.most_time);
        self.beat = Beat { anchor, out, side: lane.signum(), until };
        Some(Mode::Ridge)
    }

    pub(super) fn soar_ridge(&mut self, outlook: &Outlook) -> Option<Wish> {
        let (site, settings) = (outlook.site, &outlook.settings.ridge);
        let gained = outlook.altitude() - site.launch().position.z;
        let ending = [
            (outlook.time > self.beat.until, Reason::RidgeTimeUp),
            (gained > settings.enough_height, Reason::HighEnough),
            (
                gained < -MOST_LOSS
                    || outlook.senses.height < 0.4 * settings.least_height
                        && self.time_in_mode > 10.0,
                Reason::RidgeTooWeak,
            ),
        ];
        if let Some(&(_, reason)) = ending.iter().find(|(ends, _)| *ends) {
            return self.switch(self.gliding_mode(outlook), reason);
        }
        let Beat { anchor, out, side, .. } = self.beat;
        let offset = outlook.at() - anchor;
        let along = offset.dot(out.perp());
        if along * side > 0.5 * settings.beat - 20.0 {
            self.beat.side = -side;
        }
        // The band of lift leans out from the hill, so the higher it is, the further out it works.
        let crest = anchor + out.perp() * (along + self.beat.side * 70.0);
        let usual = settings.distance + 0.9 * gained.max(0.0);
        let distances = (0..40).map(|step| usual + 15.0 * f64::from(step));
        let is_clear =
            |far: &f64| site.height(crest + out * *far) < outlook.altitude() - WORKING_HEIGHT;
        let distance = distances.into_iter().find(is_clear).unwrap_or(usual + 600.0);
        self.target = Some(anchor + out * distance);

        let least_sink = self.def.polar.least_sink_speed() * self.instruments.scale;
        let outwards = ((distance - offset.dot(out)) / 70.0).clamp(-0.5, 3.0);
        let speed =
            least_sink.max(self.instruments.wind.length() * (1.2 + 0.15 * outwards.max(0.0)));
        let track = match outlook.senses.height < settings.least_height {
            true => out,
            false => (out.perp() * self.beat.side + out * outwards).normalize(),
        };
        // Angles are counted from straight out, so every reversal turns away from the slope.
        let turn =
            angle_between(out, self.crab(track, speed)) - angle_between(out, self.instruments.nose);
        Some(Wish::turning(turn, Wish::GENTLE, speed))
    }
}
