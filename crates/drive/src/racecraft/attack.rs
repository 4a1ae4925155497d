//! Passing, as a state machine: follow, announce, pull out, pass, tuck in; or change side, or abort.

use serde::{Deserialize, Serialize};
use sparring_core::math::ramp;
use sparring_core::random::Stream;

use super::door::Door;
use super::gap::Spacing;
use super::intent::Activity;
use super::reading::Reading;
use super::traffic::Lead;
use super::view::View;
use super::{Deed, Side, Span};
use crate::CarId;
use crate::control::Duty;

/// A side must stay open for this many seconds to be worth trying.
const OPENING: f64 = 1.8;
/// The head lights are lit for this long in each period.
const FLASH: [f64; 2] = [0.13, 0.22];
/// A car at less than this share of the line's pace, over the attacker's, is passed without ado.
const FAR_SLOWER: f64 = 0.7;
/// A driver with this much more skill than the one ahead is sure of being the quicker.
const CLEAR_EDGE: f64 = 0.08;
/// Each second of being held up counts as this much skill, since the cars may differ too.
const IMPATIENCE: f64 = 0.001;

/// Where a driver is in a pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Stage {
    #[default]
    Following,
    Announcing(CarId),
    PullingOut(CarId, Side),
    Passing(CarId, Side),
    TuckingIn(CarId),
    Resting,
}

/// One driver's attacks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Attack {
    stage: Stage,
    /// Seconds in this stage.
    elapsed: f64,
    /// Seconds for which the car ahead has held this one up.
    held: f64,
    /// The least gap of this attack, and the seconds since it shrank.
    best_gap: f64,
    stalled: f64,
    changed_side: bool,
}

/// What an attack draws on besides the road.
pub(super) struct Means<'a> {
    pub stream: &'a mut Stream,
    /// Multiplies the chance of an attack.
    pub eagerness: f64,
    /// Whether there is credit, and few enough attacks are running.
    pub is_allowed: bool,
}

impl Attack {
    pub(super) fn is_on(&self) -> bool {
        self.target().is_some()
    }

    /// The side on which cars may be passed.
    pub(super) fn side(&self) -> Option<Side> {
        match self.stage {
            Stage::PullingOut(_, side) | Stage::Passing(_, side) => Some(side),
            _ => None,
        }
    }

    fn target(&self) -> Option<CarId> {
        match self.stage {
            Stage::Announcing(id) | Stage::PullingOut(id, _) | Stage::Passing(id, _) => Some(id),
            _ => None,
        }
    }

    pub(super) fn advance(&mut self, view: &View, means: Means) -> Option<Deed> {
        self.elapsed += view.dt;
        let passing = &view.settings.passing;
        let may_pass = passing.overtaking && view.directive.duty == Duty::Racing;
        let Some(id) = self.target() else {
            let pause = if self.stage == Stage::Resting { passing.rest } else { passing.tuck_time };
            if self.stage != Stage::Following && self.elapsed >= pause {
                self.enter(Stage::Following);
            }
            let is_ready = self.stage != Stage::Resting && may_pass && !view.scene.is_starting;
            return is_ready.then(|| self.look_for_chance(view, means)).flatten();
        };
        let Some(lead) = view.lead(id).filter(|lead| !view.must_go_round(view.car(lead.index)))
        else {
            self.enter(Stage::TuckingIn(id));
            return None;
        };
        // Waiting behind for an opening costs less than driving off the line.
        self.stalled += view.dt * if self.side().is_some() { 1.0 } else { 0.5 };
        if lead.gap < self.best_gap - 0.1 * view.me.car.length {
            (self.best_gap, self.stalled) = (lead.gap, 0.0);
        }
        let is_hopeless = self.stalled > passing.patience || !is_in_range(view, lead, 2.0);
        let next = (may_pass && !is_hopeless).then(|| self.next_stage(view, lead)).flatten();
        match next {
            Some(stage) if stage == self.stage => {}
            Some(stage) => self.enter(stage),
            None => self.enter(Stage::Resting),
        }
        next.is_none().then_some(Deed::GaveUp(id))
    }

    fn enter(&mut self, stage: Stage) {
        (self.stage, self.elapsed, self.held) = (stage, 0.0, 0.0);
    }

    fn begin(&mut self, stage: Stage, lead: &Lead) -> Option<Deed> {
        self.enter(stage);
        (self.best_gap, self.stalled, self.changed_side) = (lead.gap, 0.0, false);
        self.target().map(Deed::Attacked)
    }

    fn look_for_chance(&mut self, view: &View, means: Means) -> Option<Deed> {
        let (passing, caution) = (&view.settings.passing, view.settings.caution());
        let lead = view.around.leads.iter().find(|lead| !view.must_go_round(view.car(lead.index)));
        let Some(lead) = lead.filter(|lead| is_in_range(view, lead, 1.0)) else {
            self.held = 0.0;
            return None;
        };
        let (me, leader) = (view.me, view.car(lead.index));
        let id = leader.car.id;
        // A car that finds itself alongside races on.
        let is_owed_room = leader.car.is_bot || lead.gap < 0.0;
        if let Some(side) = lead.side.filter(|&side| is_owed_room && view.is_clear(lead, side)) {
            let is_gaining = me.speed > leader.speed && self.confidence(view, leader) > 0.1;
            let is_level = !is_beaten(view, lead) && (lead.gap < 0.0 || is_gaining);
            return (is_level && means.is_allowed)
                .then(|| self.begin(Stage::Passing(id, side), lead))?;
        }
        let limit = Spacing::usual(view.settings).limit(me, leader, lead.gap);
        let is_held = limit.speed < me.speed + 0.2 * me.car.length;
        self.held = (self.held + view.dt * if is_held { 1.0 } else { -0.3 }).max(0.0);
        let pace = |car: &Reading| car.speed / car.cut.speed;
        let is_lapping = me.car.progress > leader.car.progress;
        let is_easy = is_lapping || pace(leader) < FAR_SLOWER * pace(me);
        let is_due = self.held >= passing.wait * caution && self.elapsed >= passing.roll_interval;
        if !(is_easy || is_due && means.is_allowed) || open_side(view, lead).is_none() {
            return None;
        }
        self.elapsed = 0.0;
        let keenness = means.eagerness * self.confidence(view, leader);
        let chance = passing.chance * 2.0 * view.settings.traffic.hardness * keenness;
        (is_easy || means.stream.chance(chance)).then(|| self.begin(Stage::Announcing(id), lead))?
    }

    /// How sure the driver is of being the quicker, from 0 to 1. A fight between equals slows both.
    fn confidence(&self, view: &View, leader: &Reading) -> f64 {
        let impatience = IMPATIENCE * self.held;
        view.me.edge_over(leader).map_or(1.0, |edge| ramp(edge + impatience, 0.0, CLEAR_EDGE))
    }

    /// `None` aborts.
    fn next_stage(&mut self, view: &View, lead: &Lead) -> Option<Stage> {
        let id = view.car(lead.index).car.id;
        let Some(side) = self.side() else {
            let is_announced = self.elapsed >= view.settings.passing.announce_time;
            let side = open_side(view, lead).filter(|_| is_announced);
            return Some(side.map_or(self.stage, |side| Stage::PullingOut(id, side)));
        };
        let is_owed_room = view.car(lead.index).car.is_bot || lead.gap < 0.0;
        if let Some(held) = lead.side.filter(|_| is_owed_room) {
            let is_tight = view.is_too_tight(view.me.car.distance, 2);
            let stage = if view.is_clear(lead, held) { Stage::Passing } else { Stage::PullingOut };
            let has_slipped = lead.gap > self.best_gap + 0.3 * view.me.car.length;
            let is_lost = self.best_gap < 0.0 && has_slipped && is_beaten(view, lead);
            return (!is_tight && !is_lost).then(|| stage(id, held));
        }
        // Both cars will make for the same way round, so this one must be in line by then.
        if view.around.is_near_incident && lead.side.is_none() {
            return None;
        }
        if is_open(view, lead, side, 0.6 * OPENING) {
            let is_out = lead.side.is_some() && view.is_clear(lead, side);
            return Some(if is_out {
                Stage::Passing(id, side)
            } else {
                Stage::PullingOut(id, side)
            });
        }
        // The door has closed. Wait behind for another, once.
        (!std::mem::replace(&mut self.changed_side, true)).then_some(Stage::Announcing(id))
    }

    /// Steers beside the target, and signals.
    pub(super) fn carry_out(&self, view: &mut View) {
        let (activity, id) = match self.stage {
            Stage::Announcing(id) => (Activity::Announcing, id),
            Stage::PullingOut(id, _) => (Activity::PullingOut, id),
            Stage::Passing(id, _) => (Activity::Passing, id),
            Stage::TuckingIn(id) => (Activity::TuckingIn, id),
            Stage::Following | Stage::Resting => return,
        };
        (view.activity, view.rival) = (activity, Some(id));
        let is_flashing = activity == Activity::Announcing && self.elapsed < 2.0 * FLASH[1];
        view.lights.head = is_flashing && self.elapsed % FLASH[1] < FLASH[0];
        let Some((side, lead)) = self.side().zip(view.lead(id)) else { return };
        view.effort *= 1.0 + view.settings.passing.effort;
        let leader = view.car(lead.index);
        if lead.side.is_none() || !leader.car.is_bot {
            let pitch = 1.1 * view.pitch(leader) * side.sign();
            for slice in &mut view.slices {
                let theirs = leader.offset_at(slice.ahead - lead.ahead, &slice.cut);
                slice.wish = Span::from_on(theirs + pitch * slice.cut.flare, side);
            }
        }
    }
}

/// Whether a car alongside is too good or too far ahead to fight. Hard racers hang on longer.
fn is_beaten(view: &View, lead: &Lead) -> bool {
    let overlap = -lead.gap / view.me.car.length;
    let other = view.car(lead.index);
    let is_outclassed = other.edge_over(view.me).is_some_and(|edge| edge > 0.1 * CLEAR_EDGE);
    is_outclassed && view.me.speed < other.speed + 0.3 * view.me.car.length
        || overlap < 1.0 - view.settings.traffic.hardness && view.me.speed < other.speed
}

/// Whether `lead` is within this many times the range of an attack.
fn is_in_range(view: &View, lead: &Lead, times: f64) -> bool {
    let range = times * view.settings.passing.range * view.settings.caution() * view.me.car.length;
    let limit =
        Spacing::usual(view.settings).limit(view.me, view.car(lead.index), lead.gap - range);
    limit.speed <= view.me.speed || lead.gap < range
}

/// The side on which to attack: the inside of the next corner, if both are open.
fn open_side(view: &View, lead: &Lead) -> Option<Side> {
    let (me, leader) = (view.me, view.car(lead.index));
    let hairpin = view.settings.passing.hairpin_distance * me.car.length;
    let is_tight = [0.0, hairpin].iter().any(|ahead| view.is_too_tight(me.car.distance + ahead, 2));
    if is_tight || leader.flanks != [0, 0] && lead.side.is_none() {
        return None;
    }
    // Far from any corner, the side that the car is on already is as good.
    let leaning = ramp(view.outlook.corner, 3.0 * me.speed, 8.0 * me.speed + 1e-9) * lead.aside;
    let first =
        if leaning.abs() > 0.5 * me.car.width { Side::of(leaning) } else { view.outlook.inside };
    [first, first.opposite()].into_iter().find(|&side| is_open(view, lead, side, OPENING))
}

/// Whether there is a lane on that side of the leader for the next `time` seconds.
fn is_open(view: &View, lead: &Lead, side: Side, time: f64) -> bool {
    let leader = view.car(lead.index);
    if !leader.car.is_bot && Door::new(view, leader, lead.ahead, side).closes.is_some() {
        return false;
    }
    let pitch = 0.9 * view.pitch(leader) * side.sign();
    let until = lead.ahead + time * leader.speed;
    let mut slices =
        view.slices.iter().filter(|it| it.ahead > lead.ahead).take_while(|it| it.ahead < until);
    view.me.flank(side) == 0
        && leader.flank(side) == u8::from(lead.side == Some(side))
        && slices.all(|slice| {
            let theirs = leader.offset_at(slice.ahead - lead.ahead, &slice.cut);
            slice.overhang(side, theirs + pitch) <= 0.0
        })
}
