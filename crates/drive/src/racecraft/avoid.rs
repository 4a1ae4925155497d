//! Going round cars that are stopped, spun, out of the race or coming the wrong way; and being one.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::square;

use super::escape::Escape;
use super::gap::{CAUTION, Spacing, can_stay_behind, caution};
use super::intent::{Activity, STATIONS, SpeedLimit, SpeedRule};
use super::reading::Reading;
use super::traffic::{Lead, MOST_AHEAD};
use super::view::{Slice, View};
use super::{Side, Span};
use crate::CarId;

/// The share of its grip with which a car counts on swerving.
const SWERVE: f64 = 0.35;
/// Seconds before reaching an obstruction by which a car would like to be out of its way.
const EARLY: f64 = 2.0;
/// A car creeps out from behind a standing one at this many of its lengths a second.
const CREEP: f64 = 0.6;
/// It stops if it has not turned clear by this many lengths from it.
const LEAST_RUN_UP: f64 = 0.2;
/// A slow car waits for traffic that would reach it within this many seconds.
const REJOIN_GAP: f64 = 3.5;

/// The sides that a driver has chosen, so that it does not dither.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Avoidance {
    sides: ArrayVec<(CarId, Side), MOST_AHEAD>,
}

/// What an obstruction may cover of each slice, for the centre of a car that is there with it.
struct Shadow {
    spans: [Option<Span>; STATIONS],
    /// How far ahead the two would meet.
    meeting: f64,
}

impl Avoidance {
    /// Plans a way round each obstruction ahead. True if there is one, but no room to steer into it.
    pub(super) fn go_round(&mut self, view: &mut View) -> bool {
        let before = std::mem::take(&mut self.sides);
        let mut is_boxed_in = false;
        for lead in &view.around.leads {
            let other = view.car(lead.index);
            let stop = view.directive.stop.map_or(f64::MAX, |spot| spot.ahead);
            if !view.must_go_round(other) || (lead.gap > stop && other.speed >= 0.0) {
                continue;
            }
            let shadow = Shadow::new(view, other, lead.ahead);
            let had = before.iter().find(|(id, _)| *id == other.car.id).map(|&(_, side)| side);
            let side = shadow.best_side(view, lead, had);
            let is_sliding = other.is_spun && other.speed > 0.5 * other.car.length;
            let is_torn = had.is_some() && side != had;
            if (is_sliding || is_torn)
                && is_upon(view, lead)
                && let Some(escape) = Escape::plan(view, lead, had)
            {
                self.sides.push((other.car.id, escape.side));
                escape.carry_out(view, other);
                continue;
            }
            self.sides.extend(side.map(|side| (other.car.id, side)));
            is_boxed_in |= approach(view, lead, &shadow, side);
        }
        for (behind, other) in view.followers().take(3) {
            if view.must_go_round(other) && behind < view.me.half_length + other.half_length {
                let side = Side::of(view.me.car.offset - other.car.offset);
                Shadow::new(view, other, -behind).keep(view, side);
            }
        }
        is_boxed_in
    }
}

impl Shadow {
    fn new(view: &View, other: &Reading, ahead: f64) -> Self {
        let (me, pitch) = (view.me, view.pitch(other));
        let reach = me.half_length + other.half_length + 0.2 * me.car.length;
        let is_moving = (other.speed.abs() / other.car.length).min(1.0);
        let mut meeting = f64::MAX;
        let spans = std::array::from_fn(|at| {
            let slice = &view.slices[at];
            // It may keep its speed or brake. Unless it is spinning, it may also speed up a little.
            let (speed, time) = (other.speed, slice.time);
            let braked = time.min(speed.abs() / (0.6 * other.car.braking));
            let least = speed * braked - 0.3 * other.car.braking * square(braked) * speed.signum();
            let gain = 0.5 * other.car.acceleration.clamp(0.0, other.car.braking) * square(time);
            let most = speed * time + gain * speed.signum();
            let least = if other.is_hazard { least } else { 0.85 * speed * time };
            let (least, most) = if other.is_oncoming() {
                (0.85 * speed * time, 1.15 * most)
            } else {
                (least, most)
            };
            let travel = Span { right: least.min(most), left: least.max(most) };
            let needed = slice.ahead - ahead;
            let moved = travel.clamp(needed);
            let is_met =
                (needed - moved).abs() < reach + 0.7 * slice.step + 0.3 * speed.abs() * 0.3;
            is_met.then(|| {
                meeting = meeting.min(slice.ahead);
                let there = if is_moving < 1.0 {
                    other.offset_at(moved, &other.cut)
                } else {
                    other.offset_at(needed, &slice.cut)
                };
                let doubt = is_moving
                    * other.car.width
                    * time.min(2.0)
                    * if other.is_hazard { 0.25 } else { 0.05 };
                Span::around(there, pitch * (0.5 + 0.5 * slice.cut.flare) + doubt)
            })
        });
        Self { spans, meeting }
    }

    fn covered<'a>(&'a self, view: &'a View) -> impl Iterator<Item = (&'a Slice, Span)> {
        view.slices.iter().zip(&self.spans).filter_map(|(slice, span)| Some((slice, (*span)?)))
    }

    /// The side with room that takes the least swerve, from here and from where the car wants to go.
    fn best_side(&self, view: &View, lead: &Lead, had: Option<Side>) -> Option<Side> {
        let (me, other) = (view.me, view.car(lead.index));
        let cannot_wait = other.is_oncoming() || !can_stay_behind(me, other, lead.gap);
        if other.is_backing && !cannot_wait && lead.gap > 0.0 {
            return None;
        }
        let cost = |side: Side| {
            let (mut swerve, mut detour, mut lacking) = (0.0_f64, 0.0_f64, f64::MIN);
            for (slice, span) in self.covered(view) {
                let short_of = |offset: f64| (span.end(side) - offset) * side.sign();
                swerve = swerve.max(short_of(me.car.offset));
                detour = detour.max(short_of(slice.wish.clamp(slice.cut.line)));
                let road =
                    if cannot_wait { slice.road.lerp(slice.cut.refuge, 0.5) } else { slice.road };
                lacking = lacking.max(short_of(road.end(side)));
                lacking = lacking.max(short_of(slice.free.end(side)));
            }
            // A car that is cornering hard can run wide at once, but hardly turn tighter.
            let turning = square(me.speed) * me.cut.curvature * side.sign() / me.car.agility;
            let swerve = swerve / (1.0 - 0.8 * turning.clamp(-1.0, 1.0));
            let is_other_side = lead.gap < 0.0 && lead.aside * side.sign() < 0.0;
            let habit = if had == Some(side) { 1.5 * me.car.width } else { 0.0 };
            let allowance = 0.3 * me.car.width + 0.1 * habit;
            let crossing = -0.01 * lead.aside * side.sign();
            let penalty = 6.0 * lacking.max(0.0);
            (!is_other_side && (lacking <= allowance || cannot_wait))
                .then_some(swerve + 0.5 * detour + crossing - habit + penalty)
        };
        let sides =
            [Side::Left, Side::Right].into_iter().filter(|_| view.settings.traffic.avoid_hazards);
        let costs = sides.filter_map(|side| Some((side, cost(side)?)));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(side, _)| side)
    }

    fn keep(&self, view: &mut View, side: Side) {
        for (slice, span) in view.slices.iter_mut().zip(&self.spans) {
            if let Some(span) = span {
                slice.keep(side, span.end(side));
            }
        }
    }
}

/// Whether the car could hardly stop for `lead` any more, and may steer round it.
fn is_upon(view: &View, lead: &Lead) -> bool {
    let (me, other) = (view.me, view.car(lead.index));
    let is_closing = other.is_spun || me.speed > other.speed + me.car.length;
    view.settings.traffic.avoid_hazards
        && other.speed >= 0.0
        && is_closing
        && me.speed > 0.9 * Spacing::CLOSE.limit(me, other, lead.gap).speed
}

/// Steers for `side` at a speed that leaves time to get there. True if the car is too close to.
fn approach(view: &mut View, lead: &Lead, shadow: &Shadow, side: Option<Side>) -> bool {
    let (me, other) = (view.me, view.car(lead.index));
    let behind = SpeedLimit {
        rule: SpeedRule::Hazard,
        ..Spacing::usual(view.settings).limit(me, other, lead.gap)
    };
    let Some(side) = side else {
        let is_clear = lead.gap < me.car.length && view.is_clear(lead, Side::of(lead.aside));
        if !is_clear {
            view.slow_to(behind);
            view.doing(Activity::Avoiding, other);
        }
        return false;
    };
    shadow.keep(view, side);
    view.is_in_peril |= other.is_hazard;
    let first = shadow.covered(view).next().map(|(slice, span)| (slice.time, span.end(side)));
    let (time, bound) =
        first.unwrap_or((f64::MAX, other.car.offset + side.sign() * view.pitch(other)));
    if view.directive.stop.is_none_or(|spot| spot.ahead > shadow.meeting + 8.0 * me.car.length) {
        let early = view.slices.iter_mut().filter(|it| it.time < time && it.time > time - EARLY);
        early.for_each(|slice| slice.wish = slice.wish.pushed_to(bound, side));
    }

    let time_to_go = (lead.gap / me.speed.max(1e-3)).clamp(0.0, 0.3);
    let across = me.car.offset + me.car.side_speed * time_to_go;
    let margin = view.pitch(other) - me.half_width - other.half_width;
    let lacking = (bound - across) * side.sign() - 0.6 * margin;
    if other.is_hazard && (lacking > -2.0 * me.car.width || other.speed.abs() > other.car.length) {
        view.slow_to(caution(view.settings, me, other, lead.gap));
    }
    if time < f64::MAX && lacking > -me.car.width {
        view.doing(Activity::Avoiding, other);
    }
    // A car that is pulling out at an angle is past once its nose points clear.
    let nose_room = lead.aside * side.sign() - 0.5 * me.car.width - other.half_width;
    let is_clear = lacking <= 0.0 || (lead.gap < 1.5 * me.car.length && nose_room > 0.5 * margin);
    // Braking does not help against an oncoming car, and a standing car cannot dodge.
    if is_clear || other.is_oncoming() {
        return false;
    }
    let swerving = swerving(me, lacking, lead.gap, other.speed);
    view.slow_to(if swerving.speed > behind.speed { swerving } else { behind });
    other.speed.abs() < 0.1 * other.car.length && swerving.speed < 0.3 * me.car.length
}

/// How long a car takes to move over by `way`.
//
// Half of it speeding up sideways at a and half slowing down: t = 2 sqrt(way / a).
pub(super) fn swerve_time(me: &Reading, way: f64) -> f64 {
    me.car.delay + 2.0 * (way / (SWERVE * me.car.agility)).sqrt()
}

/// The speed that leaves time to move over by `lacking` before a `gap` to something at `speed` is gone.
pub(super) fn swerving(me: &Reading, lacking: f64, gap: f64, speed: f64) -> SpeedLimit {
    let (time, length) = (swerve_time(me, lacking), me.car.length);
    let run_up = gap + me.half_length - (0.5 + LEAST_RUN_UP) * length;
    let (creep, closing) = ((2.0 * run_up).min(CREEP * length), (run_up - 0.3 * length) / time);
    let braking = ((me.speed - speed) / time).min(CAUTION * me.car.braking);
    SpeedLimit {
        speed: (speed + creep.max(closing)).max(0.0),
        acceleration: if closing > creep { -braking } else { 0.0 },
        rule: SpeedRule::Hazard,
    }
}

/// Holds a slow car's line while faster traffic comes up behind it and goes by.
pub(super) fn rejoin_safely(view: &mut View) {
    let me = view.me;
    if !(me.is_obstruction || me.is_crawling) || !view.settings.traffic.rejoin_safely {
        return;
    }
    for (behind, other) in view.followers().take(6) {
        let (closing, reach) = (other.speed - me.speed, me.half_length + other.half_length);
        let aside = me.car.offset - other.offset_at(behind, &me.cut);
        let is_coming = closing > 0.5 * me.car.length && behind - reach < REJOIN_GAP * closing;
        if is_coming && aside.abs() > 0.5 * view.pitch(other) {
            let side = Side::of(aside);
            let bound =
                me.car.offset - side.sign() * (aside.abs() - 1.5 * view.pitch(other)).max(0.0);
            let passed = (behind + reach) / closing + 0.5;
            for slice in view.slices.iter_mut().take_while(|slice| slice.time < passed) {
                let stray = (me.car.offset - me.cut.edges.clamp(me.car.offset)).abs();
                let verge = slice.road.union(slice.cut.edges.inset(-stray));
                slice.keep(side, verge.clamp(bound));
            }
            view.doing(Activity::GivingWay, other);
        }
    }
}

impl View<'_> {
    /// Whether `other` is to be driven round, not followed. Cars that are out of the race together,
    /// in the pit lane or after the flag, follow each other.
    pub(super) fn must_go_round(&self, other: &Reading) -> bool {
        let in_company = !self.me.car.is_racing && !other.car.is_racing;
        other.is_hazard || (other.is_obstruction && !in_company)
    }
}
