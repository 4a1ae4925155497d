//! What every pilot can see of the other gliders: one frozen frame, taken four times a second.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3, direction, follow, wrap_angle};

use crate::settings::SeparationSettings;
use crate::{Buckets, Senses, Turn};

/// A person counts as circling after turning this far one way, in radians (300°).
const FULL_TURN: f64 = 5.24;
/// A slower turn than this, in rad/s, is not circling. Real pilots take up to 35 s for a circle.
const LEAST_TURN_RATE: f64 = 0.12;

/// A glider, as others see it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub time: f64,
    pub position: Vec3,
    /// Over the map, with the climb of the last few seconds.
    pub velocity: Vec3,
    pub heading: f64,
    /// In rad/s, positive to the left.
    pub turn_rate: f64,
    pub is_flying: bool,
    pub is_person: bool,
    /// When it began the circling that it is still at.
    pub circling_since: Option<f64>,
}

/// A place where a glider is circling, or lately was.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Gaggle {
    /// When it was last seen there.
    pub time: f64,
    pub centre: Vec3,
    pub drift: Vec2,
    pub climb: f64,
    pub turn: Turn,
    /// When the glider that set the direction entered.
    pub founded: f64,
}

impl Gaggle {
    pub(crate) fn centre_at(&self, time: f64) -> Vec2 {
        self.centre.truncate() + self.drift * (time - self.time)
    }
}

/// Tells from a person's turning whether, where and which way they are circling.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Watch {
    turn_rate: f64,
    turned: f64,
    began: f64,
    centre: Vec2,
    drift: Vec2,
}

impl Watch {
    fn gaggle(&mut self, seen: &Sighting, senses: &Senses, dt: f64) -> Option<Gaggle> {
        self.turn_rate = follow(self.turn_rate, seen.turn_rate, dt, 3.0);
        let (at, air_velocity) =
            (seen.position.truncate(), direction(seen.heading) * senses.airspeed);
        self.drift = self.drift.lerp(senses.ground_velocity - air_velocity, dt / (dt + 10.0));
        if self.turn_rate.abs() < LEAST_TURN_RATE || !seen.is_flying {
            (self.turned, self.began, self.centre) = (0.0, seen.time, at);
            return None;
        }
        self.turned += seen.turn_rate * dt;
        let centre = at + air_velocity.perp() / self.turn_rate;
        self.centre = (self.centre + self.drift * dt).lerp(centre, dt / (dt + 4.0));
        (self.turned.abs() >= FULL_TURN).then(|| Gaggle {
            time: seen.time,
            centre: self.centre.extend(seen.position.z),
            drift: self.drift,
            climb: seen.velocity.z,
            turn: Turn::towards(self.turned),
            founded: self.began,
        })
    }
}

/// Every glider and gaggle, by the index of the member's id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Traffic {
    sightings: Vec<Option<Sighting>>,
    watches: Vec<Watch>,
    /// Two for each member: its latest, and the one before.
    gaggles: Vec<Option<Gaggle>>,
    people: Vec<usize>,
    bot_cells: Buckets,
    gaggle_cells: Buckets,
}

impl Default for Traffic {
    fn default() -> Self {
        Self {
            sightings: Vec::new(),
            watches: Vec::new(),
            gaggles: Vec::new(),
            people: Vec::new(),
            bot_cells: Buckets::new(800.0),
            gaggle_cells: Buckets::new(1000.0),
        }
    }
}

impl Traffic {
    /// Makes room for a member, or forgets where it was.
    pub(crate) fn reset(&mut self, member: usize, is_person: bool) {
        let members = self.sightings.len().max(member + 1);
        self.sightings.resize(members, None);
        self.watches.resize(members, Watch::default());
        self.gaggles.resize(2 * members, None);
        (self.sightings[member], self.watches[member]) = (None, Watch::default());
        self.people.retain(|&other| other != member);
        self.people.extend(is_person.then_some(member));
    }

    /// Takes in a member's latest observation. A bot says where it is circling; a person is watched.
    pub(crate) fn sight(
        &mut self,
        member: usize,
        time: f64,
        senses: &Senses,
        gaggle: Option<Gaggle>,
    ) {
        let is_person = self.people.contains(&member);
        let mut seen = Sighting {
            time,
            position: senses.position,
            velocity: senses.ground_velocity.extend(0.0),
            heading: senses.heading,
            is_flying: !senses.on_ground,
            is_person,
            ..Sighting::default()
        };
        let mut gaggle = gaggle;
        if let Some(last) = self.sightings[member] {
            let dt = time - last.time;
            if dt <= 0.0 {
                return;
            }
            let climb = ((seen.position.z - last.position.z) / dt).clamp(-20.0, 20.0);
            seen.velocity.z = follow(last.velocity.z, climb, dt, 2.5);
            seen.turn_rate = (wrap_angle(seen.heading - last.heading) / dt).clamp(-1.0, 1.0);
            if is_person {
                gaggle = self.watches[member].gaggle(&seen, senses, dt);
            }
            seen.circling_since = gaggle.and(last.circling_since.or(Some(time)));
            if gaggle.is_some() && last.circling_since.is_none() {
                self.gaggles[2 * member + 1] = self.gaggles[2 * member];
            }
        }
        self.gaggles[2 * member] = gaggle.or(self.gaggles[2 * member]);
        self.sightings[member] = Some(seen);
    }

    /// Closes the frame, after every member has been sighted.
    pub(crate) fn freeze(&mut self, time: f64, settings: &SeparationSettings) {
        self.bot_cells.clear(self.sightings.len());
        for (member, seen) in self.sightings.iter().enumerate() {
            if let Some(seen) = seen.as_ref().filter(|seen| seen.is_flying && !seen.is_person) {
                self.bot_cells.insert(member, seen.position.truncate());
            }
        }
        self.gaggle_cells.clear(self.gaggles.len());
        for (index, gaggle) in self.gaggles.iter_mut().enumerate() {
            gaggle.take_if(|gaggle| time - gaggle.time > settings.thermal_time + 1.0);
            if let Some(gaggle) = gaggle {
                self.gaggle_cells.insert(index, gaggle.centre_at(time));
            }
        }
    }

    pub(crate) fn is_circling(&self, member: usize) -> bool {
        self.sightings[member].is_some_and(|seen| seen.circling_since.is_some())
    }

    /// The people, wherever they are.
    pub(crate) fn people(&self) -> impl Iterator<Item = &Sighting> {
        self.people.iter().filter_map(|&member| self.sightings[member].as_ref())
    }

    /// Visits the other flying bots within about `range`, and every flying person.
    #[inline]
    pub(crate) fn flying_near(
        &self,
        me: usize,
        at: Vec2,
        range: f64,
        mut see: impl FnMut(&Sighting),
    ) {
        self.bot_cells.near(at, range, |member| {
            if let Some(seen) = self.sightings[member].as_ref().filter(|_| member != me) {
                see(seen);
            }
        });
        self.people().filter(|seen| seen.is_flying).for_each(see);
    }

    /// Visits the gaggles within `range`, each with the member who made it.
    pub(crate) fn gaggles_near(
        &self,
        time: f64,
        at: Vec2,
        range: f64,
        mut see: impl FnMut(usize, &Gaggle),
    ) {
        self.gaggle_cells.near(at, range, |index| {
            let is_near =
                |gaggle: &&Gaggle| gaggle.centre_at(time).distance_squared(at) <= range * range;
            if let Some(gaggle) = self.gaggles[index].as_ref().filter(is_near) {
                see(index / 2, gaggle);
            }
        });
    }

    /// The direction of the thermal at a place, and when it was set. The earliest entry counts.
    pub(crate) fn direction_at(
        &self,
        time: f64,
        at: Vec2,
        settings: &SeparationSettings,
    ) -> Option<(f64, Turn)> {
        let mut first: Option<(f64, Turn)> = None;
        // A little further than the rule asks, since nobody knows the centres exactly.
        self.gaggles_near(time, at, 1.15 * settings.thermal_distance, |_, gaggle| {
            let precedes =
                |(founded, _)| (gaggle.founded, gaggle.turn == Turn::Left) < (founded, true);
            if first.is_none_or(precedes) {
                first = Some((gaggle.founded, gaggle.turn));
            }
        });
        first
    }
}
