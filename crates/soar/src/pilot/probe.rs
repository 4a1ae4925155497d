//! Turns aside for a core that it suspects, when the chance is worth the detour.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, lerp, ramp, square};

use super::search::{Feeling, Place, Places, Search, Sign};
use super::visits::Finding;
use super::{Outlook, Pilot};
use crate::Reason;

/// It searches one place for no longer than this, in seconds.
const MOST_TIME: f64 = 100.0;
/// The deviations of the gusts in the lift and across the wing, as multiples of their medians.
const LIFT_NOISE: f64 = 1.8;
const TILT_NOISE: f64 = 2.1;
/// The cores to the square kilometre that nothing marks: among clouds, and under a blue sky.
const UNMARKED: [f64; 2] = [0.77, 1.5];
/// The odds that there is a core at the surest of leads.
const LEAD_ODDS: f64 = 5.9;
/// The life that it expects to be left in a thermal that nothing marks, in seconds.
const UNMARKED_LIFE: f64 = 350.0;
/// It finds a core that it passes within this many radii.
const SWEEP: f64 = 0.79;
/// When low and when at ease: the share of its way along the course that a detour gets back, the
/// metres that it flies to test a heading, and those that turning right round costs.
const PROGRESS: [f64; 2] = [0.17, 0.97];
const TRIAL_LENGTH: [f64; 2] = [20.0, 80.0];
const TURN_COST: [f64; 2] = [36.0, 77.0];
/// What a suspect is worth, as a share of the prize, when low and when at ease.
const APPETITE: [f64; 2] = [1.8, 0.24];
/// Within this distance of a lead, in m, it goes by its map. It has passed one this far behind.
const NEAR_LEAD: f64 = 110.0;
const PAST_LEAD: f64 = 52.0;
/// It is short of a core that lies this many metres ahead, within the angle of this cosine.
const SHORT: f64 = 10.0;
const SHORT_CONE: f64 = 0.78;
/// From the first of these chances on it keeps its lead, and from the second it aims at the core.
const BUSY: f64 = 0.2;
const SURE: f64 = 0.55;
/// The headings that it weighs, from straight on to straight back, on either side.
const FAN: [Vec2; 8] = [
    Vec2::new(0.980, 0.199),
    Vec2::new(0.900, 0.435),
    Vec2::new(0.732, 0.682),
    Vec2::new(0.454, 0.891),
    Vec2::new(0.071, 0.997),
    Vec2::new(-0.370, 0.929),
    Vec2::new(-0.770, 0.638),
    Vec2::new(-0.975, 0.222),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[repr(C)]
pub(super) struct Probe {
    /// Where it is making for.
    suspect: Option<Place>,
    /// Where the nearest core most likely is.
    pub likeliest: Option<Place>,
    reason: Option<Reason>,
    /// Whether it has got as far as its lead.
    pub has_arrived: bool,
    time_spent: f64,
    /// The time since it last looked at its map, and the lift summed over that time.
    felt: [f64; 2],
    search: Search,
}

impl Probe {
    /// The size of all but its map, in bytes.
    pub(super) const HEAD: usize = std::mem::offset_of!(Self, search);

    /// Whether it is too busy to choose another lead.
    pub(super) fn is_under_way(&self) -> bool {
        self.suspect.is_some_and(|it| it.chance > BUSY) || self.has_arrived
    }

    pub(super) fn give_up(&mut self) -> Option<(Vec2, Reason)> {
        (self.suspect, self.has_arrived, self.time_spent) = (None, false, 0.0);
        None
    }

    /// Whether it is all but sure that the core still lies ahead.
    pub(super) fn is_short_of_core(&self, at: Vec2, nose: Vec2) -> bool {
        self.suspect.is_some_and(|core| {
            let ahead = (core.at - at).dot(nose);
            core.chance > 0.5 && ahead > SHORT && ahead > SHORT_CONE * core.at.distance(at)
        })
    }
}

impl Pilot {
    /// The place that is worth turning aside for, and what made it suspect it. It would otherwise
    /// fly `onward`.
    pub(super) fn suspected_core(
        &mut self,
        outlook: &Outlook,
        onward: Vec2,
    ) -> Option<(Vec2, Reason)> {
        let (dt, moved) = (self.instruments.dt, self.thermal_drift() * self.instruments.dt);
        let probe = &mut self.probe;
        probe.search.drift(moved);
        probe.suspect.iter_mut().chain(&mut probe.likeliest).for_each(|place| place.at += moved);
        probe.felt = [probe.felt[0] + dt, probe.felt[1] + self.instruments.reading.lift * dt];
        let is_searching = probe.suspect.is_some_and(|it| it.at.distance(outlook.at()) < 200.0);
        probe.time_spent = (probe.time_spent + if is_searching { dt } else { -dt }).max(0.0);
        if probe.felt[0] > 0.9 {
            let (radius, mut places) = (self.day.radius_at(outlook.senses.height), Places::new());
            self.update_map(outlook, radius);
            self.list_places(outlook, radius, &mut places);
            self.probe.suspect = self.choose_suspect(outlook, onward, radius, &places);
            self.review_search(outlook, onward);
        }
        Some((self.probe.suspect?.at, self.probe.reason?))
    }

    fn update_map(&mut self, outlook: &Outlook, radius: f64) {
        let ([time, lift], nose) = (std::mem::take(&mut self.probe.felt), self.instruments.nose);
        let [lift_gusts, tilt_gusts] = self.day.gusts;
        // In some flight models no gust raises a wing, and then neither does a thermal.
        let feels_tilt = ramp(tilt_gusts / lift_gusts, 0.002, 0.01);
        // Gusts stay where they are in the air, so flying slowly or turning meets fewer fresh ones.
        let stale = (13.0 / outlook.senses.airspeed.max(5.0)
            * (1.0 + 0.4 * outlook.senses.bank.abs()))
        .sqrt();
        let feeling = Feeling {
            at: self.instruments.reading.at - nose * (0.4 * time * outlook.senses.airspeed),
            lift: [
                (lift / time - self.day.ambient).max(-2.0),
                LIFT_NOISE * stale * lift_gusts.max(0.2),
            ],
            tilt: [self.instruments.lifted_side, TILT_NOISE * stale * tilt_gusts.max(0.004)],
            across: nose.perp() * feels_tilt,
        };
        self.probe.search.feel(&feeling, radius);
    }

    /// Where there may be a core that it has not had enough of.
    fn list_places(&mut self, outlook: &Outlook, radius: f64, places: &mut Places) {
        let sign = self.leads.lead.map(|lead| Sign {
            at: lead.at,
            error: lead.error,
            odds: LEAD_ODDS * ramp(lead.life, -100.0, 300.0),
            wide: 0.1 + 0.8 * ramp(lead.width, 0.85, 1.15),
        });
        let density = 1e-6 * UNMARKED[usize::from(self.day.is_blue())];
        self.probe.search.list(sign, density, self.day.strength - self.day.ambient, places);
        if let Some(spent) = self.visits.spent_core(outlook, 500.0) {
            places.retain(|place| place.at.distance_squared(spent) > square(1.3 * radius));
        }
        let best = places.iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
        self.probe.likeliest = best.and_then(|best| {
            let is_near = |it: &&Place| it.at.distance_squared(best.at) < square(0.7 * radius);
            Place::middle(places.iter().filter(is_near).map(|place| (place, 1.0)))
        });
    }

    /// Weighs a fan of headings by the cores that each would find, less what reaching them costs.
    fn choose_suspect(
        &self,
        outlook: &Outlook,
        onward: Vec2,
        radius: f64,
        places: &[Place],
    ) -> Option<Place> {
        let (at, nose, lead) = (outlook.at(), self.instruments.nose, self.leads.lead);
        let all = Place::middle(places.iter().map(|place| (place, 1.0)))?;
        let [progress, trial, turn_cost, appetite] = [PROGRESS, TRIAL_LENGTH, TURN_COST, APPETITE]
            .map(|[low, high]| lerp(low, high, self.stakes.ease));
        let marked = lead.filter(|lead| lead.at.distance(all.at) < 2.5 * lead.error);
        let life = marked.map_or(UNMARKED_LIFE, |lead| lead.life);
        // A beginner needs far more evidence to turn aside.
        let prize = self.prize(outlook, all.strength + self.day.ambient).worth(life)
            * lerp(0.1, appetite, square(self.def.skill));
        let headings: [Vec2; 2 * FAN.len() + 1] = std::array::from_fn(|index| match index {
            0 => onward,
            _ => onward.rotate(FAN[(index - 1) / 2] * Vec2::new(1.0, [1.0, -1.0][index % 2])),
        });
        let mut worths = headings.map(|heading| {
            -trial * (1.0 - heading.dot(onward)) - 0.5 * turn_cost * (1.0 - heading.dot(nose))
        });
        let per_area = square(SWEEP * radius).recip();
        let finds = |offset: Vec2, heading: Vec2| {
            let missed_by =
                square(offset.perp_dot(heading)) + 9.0 * square(offset.dot(heading).min(0.0));
            square((1.0 - missed_by * per_area).max(0.0))
        };
        for place in places {
            let offset = place.at - at;
            let gain = place.chance * (prize - offset.length() + progress * offset.dot(onward));
            for (worth, heading) in worths.iter_mut().zip(headings).filter(|_| gain > 0.0) {
                *worth += gain * finds(offset, heading);
            }
        }
        let best = (0..headings.len()).max_by(|&a, &b| worths[a].total_cmp(&worths[b]))?;
        let found = Place::middle(places.iter().map(|it| (it, finds(it.at - at, headings[best]))))?;
        let ahead = (found.at - at).dot(headings[best]);
        // Until it is sure, it flies the heading itself, which is a compromise with its course.
        let aim = (at + headings[best] * ahead).lerp(found.at, ramp(found.chance, SURE, 1.0));
        let is_worth_it = worths[best] > 0.0 && ahead > 0.0 && (best > 0 || found.chance > SURE);
        (is_worth_it && self.has_room_to_circle(outlook, found.at, 0.0, 25.0))
            .then_some(Place { at: aim, ..found })
    }

    /// Gives up a lead that it has passed, and a place that it has looked at for long enough.
    fn review_search(&mut self, outlook: &Outlook, onward: Vec2) {
        let (at, lead, probe) = (outlook.at(), self.leads.lead, &mut self.probe);
        probe.has_arrived = lead.is_some_and(|lead| {
            let distance = lead.at.distance(at);
            let is_abeam = distance < 400.0 && (lead.at - at).dot(self.route.course) < 0.0;
            probe.has_arrived || distance < NEAR_LEAD || is_abeam && probe.suspect.is_some()
        });
        let is_dull = self.instruments.lift - self.day.ambient < 0.5;
        probe.reason = Some(match lead {
            Some(lead)
                if is_dull
                    && !probe.has_arrived
                    && probe.suspect.is_none_or(|it| it.at.distance(lead.at) < 250.0) =>
            {
                lead.reason
            }
            _ if !is_dull => Reason::TouchedLift,
            Some(_) if probe.has_arrived => Reason::NothingUnderCloud,
            _ => Reason::RingOfSink,
        });
        let is_passed = |place: &Vec2| {
            let is_behind = (at - *place).dot(onward) > PAST_LEAD || place.distance(at) > 450.0;
            probe.has_arrived && probe.suspect.is_none() && is_behind
        };
        let tried = match probe
            .suspect
            .filter(|_| probe.time_spent > MOST_TIME * if is_dull { 1.0 } else { 1.3 })
        {
            Some(core) => {
                Some((core.at, if core.chance > 0.8 { Finding::Poor } else { Finding::Nothing }))
            }
            None => lead.map(|lead| lead.at).filter(is_passed).map(|at| (at, Finding::Nothing)),
        };
        if let Some((place, finding)) = tried {
            self.note_visit(outlook, place, self.thermal_drift(), finding);
            self.probe.give_up();
        }
    }
}
