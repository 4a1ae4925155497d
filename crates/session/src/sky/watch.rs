//! Measures the flying from the truth, four times a second: climbs, turnpoints and separation.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3};
use sparring_soar::settings::SeparationSettings;
use sparring_soar::{Buckets, Mode, Turn};

use super::session::State;
use super::{Flier, SkySession};

/// The time between samples, in seconds.
const SAMPLE_TIME: f64 = 0.25;

/// How the sky was shared, above the height at which the rules begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sharing {
    /// The samples taken, four a second.
    pub samples: u64,
    /// Those in which some pair of bots was too close, both across and in height.
    pub samples_too_close: u64,
    /// Those in which some bot was too close to a person.
    pub samples_too_close_to_people: u64,
    /// Over all samples, the pairs of bots that were circling in one thermal.
    pub pairs_in_one_thermal: u64,
    /// Those of them that were too close.
    pub pairs_too_close: u64,
    /// Those of them that were circling opposite ways.
    pub pairs_opposed: u64,
    /// The least distance between two bots, between samples too, if any came near.
    pub closest_m: Option<f64>,
}

/// A glider that is high enough for the rules to hold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Spot {
    position: Vec3,
    /// How far it has moved since the last sample.
    moved: Vec3,
    is_bot: bool,
    /// The centre of its circle, and its direction.
    circle: Option<(Vec2, Turn)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Watch {
    pub next_sample: f64,
    pub sharing: Sharing,
    last_sample: f64,
    spots: Vec<Spot>,
    cells: Buckets,
}

impl Default for Watch {
    fn default() -> Self {
        let (sharing, cells) = (Sharing::default(), Buckets::new(800.0));
        Self { next_sample: SAMPLE_TIME, sharing, last_sample: 0.0, spots: Vec::new(), cells }
    }
}

impl SkySession {
    pub(super) fn sample(&mut self) {
        let State { time, fliers, watch, .. } = &mut self.state;
        let (settings, dt) = (self.sky.settings(), (*time - watch.last_sample).clamp(0.0, 1.0));
        (watch.last_sample, watch.next_sample) = (*time, watch.next_sample + SAMPLE_TIME);
        watch.spots.clear();
        watch.spots.reserve(fliers.len());
        watch.cells.clear(fliers.len());
        for flier in fliers {
            let position = flier.is_flying().then(|| flier.position(*time));
            let last = std::mem::replace(&mut flier.tally.sampled, position);
            let Some(position) = position else { continue };
            let (moved, glance) =
                (last.map_or(Vec3::ZERO, |last| position - last), self.sky.glance(flier.id).ok());
            let is_circling = glance
                .map_or_else(|| self.sky.is_circling(flier.id), |(mode, _)| mode.is_circling());
            flier.count(position, if is_circling { [moved.z, dt] } else { [0.0; 2] }, dt);
            flier.judge_task(self.sky.task(), settings.pilot.turnpoint_radius, *time);
            if flier.glider.height > settings.separation.least_height {
                let circling = glance.filter(|&(mode, _)| mode == Mode::Circle);
                let circle = circling.and_then(|(_, circle)| circle);
                watch.cells.insert(watch.spots.len(), position.truncate());
                watch.spots.push(Spot { position, moved, is_bot: flier.is_bot(), circle });
            }
        }
        watch.compare(&settings.separation);
    }
}

impl Flier {
    fn count(&mut self, position: Vec3, [gained, circled]: [f64; 2], dt: f64) {
        let tally = &mut self.tally;
        tally.result.airborne_s += dt;
        tally.result.highest_m = tally.result.highest_m.max(position.z);
        tally.climbed = [tally.climbed[0] + gained, tally.climbed[1] + circled];
    }

    fn judge_task(&mut self, task: &[Vec2], radius: f64, time: f64) {
        let (tally, at) = (&mut self.tally, self.glider.position.truncate());
        if task.get(tally.turnpoints).is_some_and(|point| point.distance(at) <= radius) {
            tally.turnpoints += 1;
            tally.result.turnpoints = tally.result.turnpoints.max(tally.turnpoints);
            if tally.turnpoints == task.len() && !tally.result.task_finished {
                (tally.result.task_finished, tally.result.task_time_s) =
                    (true, Some(time - tally.took_off));
            }
        }
    }
}

impl Watch {
    fn compare(&mut self, rules: &SeparationSettings) {
        let Self { sharing, spots, cells, .. } = self;
        let (mut bots_are_close, mut person_is_close) = (false, false);
        for (index, one) in spots.iter().enumerate() {
            let thermal = if one.circle.is_some() { rules.thermal_distance + 200.0 } else { 0.0 };
            let range = thermal.max(rules.person_distance).max(rules.bot_distance);
            cells.near(one.position.truncate(), range, |other| {
                let two = &spots[other];
                if other >= index || !one.is_bot && !two.is_bot {
                    return;
                }
                let gap = two.position - one.position;
                let is_within =
                    |across: f64, height| gap.z.abs() < height && gap.truncate().length() < across;
                if !one.is_bot || !two.is_bot {
                    return person_is_close |=
                        is_within(rules.person_distance, rules.person_height);
                }
                let is_close = is_within(rules.bot_distance, rules.bot_height);
                bots_are_close |= is_close;
                if gap.length_squared() < range * range {
                    let moved = two.moved - one.moved;
                    let back = (gap.dot(moved) / moved.length_squared().max(1e-9)).clamp(0.0, 1.0);
                    let distance = (gap - moved * back).length();
                    sharing.closest_m =
                        Some(sharing.closest_m.map_or(distance, |it| it.min(distance)));
                }
                if let (Some((here, my_turn)), Some((there, its_turn))) = (one.circle, two.circle)
                    && here.distance(there) < rules.thermal_distance
                {
                    sharing.pairs_in_one_thermal += 1;
                    sharing.pairs_too_close += u64::from(is_close);
                    sharing.pairs_opposed += u64::from(my_turn != its_turn);
                }
            });
        }
        sharing.samples += 1;
        sharing.samples_too_close += u64::from(bots_are_close);
        sharing.samples_too_close_to_people += u64::from(person_is_close);
    }
}
