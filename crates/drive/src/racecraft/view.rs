//! One bot's picture of the next few seconds, and the intent that its rules build up in it.

use sparring_core::math::{lerp, ramp, square};

use super::gap::caution;
use super::intent::{Activity, Intent, STATIONS, SpeedLimit, Station};
use super::reading::Reading;
use super::road::{Cut, Outlook};
use super::settings::RacecraftSettings;
use super::traffic::{Around, Lead, Traffic};
use super::{Scene, Side, Span};
use crate::CarId;
use crate::car::Lights;
use crate::control::Directive;

/// Seconds from one station to the next, for the nearest and for the furthest.
const STATION_TIMES: [f64; 2] = [0.16, 0.42];
/// Stations are at least this many car lengths apart.
const LEAST_STEP: f64 = 0.4;
/// When it must, a car's centre may come within this many of its widths of the edge.
const VERGE: f64 = 0.25;
/// A berth takes no more than this share of the spare road.
const BERTH_SHARE: f64 = 0.8;

/// A station in the making.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slice {
    pub ahead: f64,
    /// From the slice before.
    pub step: f64,
    /// When the car can expect to be there, and how fast.
    pub time: f64,
    pub speed: f64,
    pub cut: Cut,
    /// Where its centre may be on an empty road.
    pub road: Span,
    /// Where the other cars leave it room.
    pub free: Span,
    /// Where it would like to be.
    pub wish: Span,
}

impl Slice {
    /// Keeps the car to one side of `bound`.
    pub(super) fn keep(&mut self, side: Side, bound: f64) {
        self.free = self.free.intersect(Span::from_on(bound, side));
    }

    /// Would like to be up to `berth` beyond `bound`, as far as there is road to spare.
    pub(super) fn give_berth(&mut self, side: Side, bound: f64, berth: f64) {
        let spare = (-BERTH_SHARE * self.overhang(side, bound)).clamp(0.0, berth);
        self.wish = self.wish.pushed_to(bound + side.sign() * spare, side);
    }

    /// By how much a car that kept to one side of `bound` would have to leave the road.
    pub(super) fn overhang(&self, side: Side, bound: f64) -> f64 {
        (bound - self.road.end(side)) * side.sign()
    }
}

/// What one bot sees, and what it has decided so far.
pub(super) struct View<'a> {
    pub scene: &'a Scene<'a>,
    pub settings: &'a RacecraftSettings,
    pub traffic: &'a Traffic,
    pub directive: &'a Directive,
    /// Of the car in the field.
    pub index: usize,
    pub me: &'a Reading,
    pub around: &'a Around,
    pub outlook: Outlook,
    /// Seconds since the last look.
    pub dt: f64,
    pub slices: [Slice; STATIONS],
    /// Whether the car would rather leave the road than what room the others leave it.
    pub is_in_peril: bool,
    pub ceiling: SpeedLimit,
    pub effort: f64,
    pub lights: Lights,
    pub activity: Activity,
    pub rival: Option<CarId>,
}

impl<'a> View<'a> {
    #[inline(always)]
    pub(super) fn new(
        scene: &'a Scene,
        traffic: &'a Traffic,
        index: usize,
        directive: &'a Directive,
        dt: f64,
    ) -> Self {
        let me = &traffic.readings[index];
        let leads = traffic.around[index].leads.iter();
        let mut leads = leads.map(|lead| (lead.gap, &traffic.readings[lead.index]));
        let oncoming = leads.find(|(_, other)| other.is_oncoming());
        let mut view = Self {
            scene,
            settings: scene.settings,
            traffic,
            directive,
            index,
            me,
            around: &traffic.around[index],
            outlook: scene.road.outlook(scene.track.main(), me.car.distance),
            dt,
            slices: [Slice::default(); STATIONS],
            is_in_peril: false,
            ceiling: SpeedLimit::NONE,
            effort: directive.effort,
            lights: Lights::default(),
            activity: Activity::Racing,
            rival: None,
        };
        // In place, since moving slices about costs as much as laying them.
        lay(&mut view.slices, scene, me, directive, oncoming);
        view
    }

    pub(super) fn car(&self, index: usize) -> &'a Reading {
        &self.traffic.readings[index]
    }

    pub(super) fn lead(&self, id: CarId) -> Option<&'a Lead> {
        self.around.leads.iter().find(|lead| self.car(lead.index).car.id == id)
    }

    /// The cars behind, nearest first, each with how far behind its centre is.
    pub(super) fn followers(&self) -> impl Iterator<Item = (f64, &'a Reading)> + use<'a> {
        let (readings, index) = (&self.traffic.readings, self.index);
        let behind = self.scene.field.behind(index, self.scene.track.main()).zip(1..);
        behind.map(move |((ahead, _), n)| {
            (-ahead, &readings[(index + readings.len() - n) % readings.len()])
        })
    }

    /// From centre to centre of this car and `other`, side by side.
    pub(super) fn pitch(&self, other: &Reading) -> f64 {
        let gap = self.settings.traffic.side_gap * 0.5 * (self.me.car.width + other.car.width);
        self.me.half_width + other.half_width + gap
    }

    /// The same with only this `share` of the side gap: at 0 they touch.
    pub(super) fn spacing(&self, other: &Reading, share: f64) -> f64 {
        lerp(self.me.half_width + other.half_width, self.pitch(other), share)
    }

    /// Whether this car is set to miss `lead` by keeping to `side`.
    pub(super) fn is_clear(&self, lead: &Lead, side: Side) -> bool {
        let other = self.car(lead.index);
        lead.aside * side.sign() > self.spacing(other, 0.2) * other.cut.flare.sqrt()
    }

    /// Whether what lies ahead of `distance` has no room for this many cars abreast.
    pub(super) fn is_too_tight(&self, distance: f64, abreast: u8) -> bool {
        let (traffic, car) = (&self.settings.traffic, &self.me.car);
        let outlook = self.scene.road.outlook(self.scene.track.main(), distance);
        let needed = car.width + f64::from(abreast - 1) * self.pitch(self.me);
        let hairpin = traffic.hairpin_radius * car.length * square(square(f64::from(abreast - 1)));
        let in_corner = outlook.corner < 2.0 * self.me.speed;
        self.around.is_near_incident
            || outlook.narrowest < needed
            || outlook.tightest * hairpin > 1.0
            || (in_corner && !traffic.abreast_in_corners)
    }

    /// Whether the car has at least `time` before the next corner.
    pub(super) fn is_on_straight(&self, time: f64) -> bool {
        self.outlook.corner > time * self.me.speed.max(0.0)
    }

    pub(super) fn slow_to(&mut self, limit: SpeedLimit) {
        self.ceiling = self.ceiling.min(limit);
    }

    /// Says what the car is doing. A later word replaces an earlier one.
    pub(super) fn doing(&mut self, activity: Activity, rival: &Reading) {
        (self.activity, self.rival) = (activity, Some(rival.car.id));
    }

    pub(super) fn intent(&self, is_boxed_in: bool) -> Intent {
        let (width, held) = (self.me.car.width, self.ceiling.speed < 0.3 * self.me.car.length);
        let station = |slice: &Slice| {
            let mut room = slice.road.intersect(slice.free);
            if room.width() < 0.0 {
                let verge = slice.road.union(slice.cut.edges.inset(VERGE * width));
                let verge = if self.is_in_peril { verge.union(slice.cut.refuge) } else { verge };
                room = Span::around(verge.clamp(slice.free.clamp(slice.road.middle())), 0.0);
            }
            let wish =
                Span { right: room.clamp(slice.wish.right), left: room.clamp(slice.wish.left) };
            Station { ahead: slice.ahead, speed: slice.speed, room, wish }
        };
        Intent {
            corridor: std::array::from_fn(|at| station(&self.slices[at])),
            ceiling: self.ceiling,
            effort: self.effort,
            lights: self.lights,
            activity: self.activity,
            rival: self.rival,
            wants_to_move: !held || is_boxed_in && self.directive.speed_limit > 0.0,
        }
    }
}

/// Lays slices along the road, evenly in the time that the car will take: close together where it is
/// slow, and far apart where it is fast.
///
/// Where it meets an `oncoming` car, at that gap, depends on how it slows for it.
fn lay(
    slices: &mut [Slice; STATIONS],
    scene: &Scene,
    me: &Reading,
    directive: &Directive,
    oncoming: Option<(f64, &Reading)>,
) {
    let (ribbon, car) = (scene.track.main(), &me.car);
    let pace = (me.speed / me.cut.speed).max(lerp(0.85, 0.97, scene.settings.boldness()));
    let stray = car.offset - me.cut.edges.inset(VERGE * car.width).clamp(car.offset);
    let start = Slice { speed: me.speed.max(0.0), cut: me.cut, ..Slice::default() };
    let mut last = &start;
    for (at, slice) in slices.iter_mut().enumerate() {
        let interval = lerp(STATION_TIMES[0], STATION_TIMES[1], at as f64 / STATIONS as f64);
        let stopping = directive.stop.map_or(f64::MAX, |spot| (spot.ahead - last.ahead).max(0.0));
        let allowed = directive.speed_limit.min((0.7 * car.braking * stopping.min(1e9)).sqrt());
        let allowed = oncoming.map_or(allowed, |(gap, other)| {
            let gap = gap - last.ahead + other.speed * (last.time + interval);
            allowed.min(caution(scene.settings, me, other, gap).speed)
        });
        let speed = (pace * last.cut.speed).min(allowed).clamp(
            (last.speed - car.braking * interval).max(0.0),
            last.speed + 0.4 * car.braking * interval,
        );
        let way = (speed * interval).max(LEAST_STEP * car.length);
        let step = way / (1.0 - last.cut.bend * last.cut.line).clamp(0.6, 1.5);
        let (ahead, time) = (last.ahead + step, last.time + interval);
        let cut = scene.road.cut(ribbon, car.distance + ahead);
        let mut road = cut.usable.inset(0.5 * car.width).union(Span::around(cut.line, 0.0));
        if stray != 0.0 {
            // A car that is off the road is given time to come back.
            let side = Side::of(stray);
            let stray = stray + side.sign() * (0.5 - VERGE) * car.width;
            let grace = ramp(time, 0.8 + 0.9 * stray.abs() / car.width, 0.0);
            road = road.union(Span::around(road.end(side) + stray * grace, 0.0));
        }
        *slice = Slice { ahead, step, time, speed, cut, road, free: Span::ALL, wish: Span::ALL };
        last = slice;
    }
}
