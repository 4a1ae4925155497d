//! The driver's plan: its own line, bent to fit racecraft's corridor, with a speed at every point.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, curvature_through, lerp, ramp, square};

use super::motion::Motion;
use super::pace::{Pace, fill_speeds};
use super::style::Style;
use super::swerve::{Knot, Swerve};
use crate::car::CarProfile;
use crate::path::{Path, PathPoint};
use crate::practice::Practice;
use crate::racecraft::{STATIONS, Station};
use crate::track::{Ribbon, Section, Span};

/// How many samples behind the car a plan begins.
const BEHIND: usize = 2;
/// A plan reaches this many straight-line braking distances, as corners take some of the grip.
const REACH: f64 = 1.6;
/// A plan has no more points than this.
const MOST_POINTS: usize = 640;
/// The share of the tyres' grip that a swerve may bring a car up to.
const SWERVE_GRIP: f64 = 0.93;
/// A plan is kept for this many seconds at the most.
const SHELF_LIFE: f64 = 0.3;
/// Until then it may miss the room by this many car widths, and by as much again for each second ahead.
const MISFIT: f64 = 0.05;

/// All that a plan is made from, besides the corridor.
pub(super) struct Outset<'a> {
    pub motion: &'a Motion,
    pub ribbon: &'a Ribbon,
    pub line: &'a Path,
    pub car: &'a CarProfile,
    pub style: &'a Style,
    pub pace: &'a Pace,
    pub grip: f64,
    pub practice: &'a Practice,
}

impl Outset<'_> {
    /// The offset of the driver's own line at a sample.
    #[inline(always)]
    fn own_offset(&self, index: usize) -> f64 {
        let room = self.ribbon.samples()[index].edges.inset(0.5 * self.car.body.width);
        let distance = index as f64 * self.ribbon.spacing();
        self.style.offset(self.line.points[index].offset, room, distance, self.ribbon)
    }

    /// The offset of the driver's own line at a distance, and its slope.
    #[inline]
    pub(super) fn own_line(&self, distance: f64) -> (f64, f64) {
        let section = self.ribbon.section(distance);
        let (from, to) = (self.own_offset(section.from), self.own_offset(section.to));
        let is_on_ribbon = self.ribbon.is_closed() || distance < self.ribbon.length();
        let slope = if is_on_ribbon { (to - from) / self.ribbon.spacing() } else { 0.0 };
        (lerp(from, to, section.fraction), slope)
    }

    /// `deviation` is about how far from its own line the car will be there.
    #[inline]
    fn knot(&self, station: &Station, deviation: f64) -> Knot {
        let distance = self.motion.place.distance + station.ahead;
        let Section { from: index, to, fraction } = self.ribbon.section(distance);
        let own = lerp(self.own_offset(index), self.own_offset(to), fraction);
        let (envelope, sample) = (&self.car.envelope, &self.ribbon.samples()[index]);
        let (curvature, speed) = (self.line.points[index].curvature, self.motion.speed());

        // The grip must do at the speed that is left after braking in earnest from now on.
        let braked =
            square(speed) - envelope.braking * self.grip * (station.ahead - 0.2 * speed).max(0.0);
        let speed_squared = braked.max(0.4 * square(station.speed)).max(f64::EPSILON);
        let hold = envelope.cornering
            * self.grip
            * envelope.hold(speed_squared, curvature, &sample.ground);
        let tightest = (SWERVE_GRIP * hold / speed_squared).min(0.8 / envelope.turning_radius);
        // A path at d beside a curve k turns by k / (1 - k d) + d'' / s^2, where s is its stretch:
        // how far it runs for each metre of the ribbon.
        let stretch = (1.0 - sample.curvature * (own + deviation)).clamp(0.4, 2.5);
        let parallel = curvature / (1.0 - curvature * deviation).max(0.4);
        let [parallel, tightest] = [parallel, tightest].map(|turn| turn * square(stretch));
        let bend = Span::around(-parallel, tightest).union(Span::around(0.0, 0.03 * tightest));
        let from_own = |span: Span| Span { right: span.right - own, left: span.left - own };
        Knot {
            ahead: station.ahead,
            speed: station.speed.max(self.car.body.length) / stretch * self.car.body.time_scale(),
            room: from_own(station.room),
            wish: from_own(station.wish),
            bend,
        }
    }
}

/// Makes each plan continue the last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Planner {
    pub path: Path,
    swerve: Swerve,
    /// The distance at which the swerve starts, while the car is still following it.
    origin: Option<f64>,
    /// Seconds since the plan was made.
    age: f64,
}

impl Planner {
    /// With room for the longest plan.
    pub(super) fn new() -> Self {
        Self { path: Path::new(0, Vec::with_capacity(MOST_POINTS)), ..Self::default() }
    }

    /// The next plan starts from where the car is, not from where it was meant to be.
    pub(super) fn forget(&mut self) {
        self.origin = None;
    }

    /// Lets time pass.
    pub(super) fn age(&mut self, dt: f64) {
        self.age += dt;
    }

    /// Has a new plan made at the next chance.
    pub(super) fn expire(&mut self) {
        self.age = SHELF_LIFE;
    }

    /// Whether the plan has only just been made.
    pub(super) fn is_fresh(&self) -> bool {
        self.age == 0.0
    }

    /// Whether the plan will do for another while. Planning is most of what a bot costs.
    pub(super) fn still_fits(&self, outset: &Outset, corridor: &[Station; STATIONS]) -> bool {
        let (ribbon, place) = (outset.ribbon, outset.motion.place);
        if self.origin.is_none() || self.age >= SHELF_LIFE {
            return false;
        }
        let planned = |ahead: f64| {
            let section = ribbon.section(place.distance + ahead);
            let lap = if section.from < self.path.first { ribbon.samples().len() } else { 0 };
            let at = section.from + lap - self.path.first;
            let (from, to) = (self.path.points.get(at)?, self.path.points.get(at + 1)?);
            Some(lerp(from.offset, to.offset, section.fraction))
        };
        let slack = MISFIT * outset.car.body.width;
        let fits = |station: &Station| {
            let slack = slack * (1.0 + station.ahead / station.speed.max(outset.car.body.length));
            planned(station.ahead).is_none_or(|offset| station.room.excess(offset) < slack)
        };
        planned(0.0).is_some_and(|offset| (offset - place.offset).abs() < 4.0 * slack)
            && corridor.iter().all(fits)
    }

    pub(super) fn replan(&mut self, outset: &Outset, corridor: &[Station; STATIONS]) {
        let (start, here) = (self.start(outset), outset.motion.place.distance);
        let driven = self.origin.map(|origin| outset.ribbon.gap(origin, here));
        let knots = {
            let mut before = self.swerve.reader();
            let mut expected = |ahead| driven.map_or(start.x, |driven| before(driven + ahead).x);
            corridor.map(|station| outset.knot(&station, expected(station.ahead)))
        };
        self.swerve = Swerve::solve(start, &knots);
        (self.origin, self.age) = (Some(outset.motion.place.distance), 0.0);

        let (car, speed) = (outset.car, outset.motion.speed());
        let braking = outset.pace.braking * car.envelope.braking * outset.grip;
        let reach = REACH * square(speed) / (2.0 * braking + car.envelope.drag * square(speed));
        self.trace(outset, reach + (0.7 + SHELF_LIFE) * speed + 4.0 * car.body.length);
        outset.practice.apply(&mut self.path, outset.ribbon);
        fill_speeds(&mut self.path, outset.ribbon, &car.envelope, outset.pace, outset.grip, 0.0);
        outset.practice.hold_back(&mut self.path, outset.line, 0.5 * braking);
    }

    /// The deviation to start from: the planned one, unless the car is far from that.
    fn start(&self, outset: &Outset) -> Vec3 {
        let (motion, ribbon, body) = (outset.motion, outset.ribbon, outset.car.body);
        let (place, sample) = (motion.place, ribbon.at(motion.place.distance));
        let is_rolling = motion.forward_speed() > body.length;
        let way = if is_rolling { motion.velocity } else { motion.forward };
        let slope = sample.tangent.perp_dot(way) / sample.tangent.dot(way).max(0.5 * way.length());
        let (own, own_slope) = outset.own_line(place.distance);
        let slope = slope * (1.0 - sample.curvature * place.offset) - own_slope;
        let actual = Vec3::new(place.offset - own, slope, 0.0);
        let Some(origin) = self.origin else { return actual };
        let planned = self.swerve.at(ribbon.gap(origin, place.distance));
        planned.lerp(actual, ramp((actual.x - planned.x).abs(), 0.2 * body.width, body.width))
    }

    /// Lays the path's points from just behind the car to `reach` ahead of it.
    fn trace(&mut self, outset: &Outset, reach: f64) {
        let (ribbon, distance) = (outset.ribbon, outset.motion.place.distance);
        let (samples, spacing) = (ribbon.samples(), ribbon.spacing());
        let first =
            (0..BEHIND).fold(ribbon.section(distance).from, |index, _| ribbon.previous(index));
        let behind = if ribbon.is_closed() {
            ribbon.gap(first as f64 * spacing, distance)
        } else {
            distance - first as f64 * spacing
        };
        // A path with as many points as a circuit has samples would be taken for a whole lap.
        let most =
            if ribbon.is_closed() { MOST_POINTS.min(samples.len() - 1) } else { MOST_POINTS };
        let count = (((behind + reach) / spacing) as usize + 2).clamp(3, most.max(3));

        let (points, mut deviation) = (&mut self.path.points, self.swerve.reader());
        self.path.first = first;
        points.clear();
        let (mut index, mut beyond) = (first, 0.0);
        for at in 0..count {
            let sample = &samples[index];
            let walls = sample.walls.inset(0.55 * outset.car.body.width);
            let own = outset.own_offset(index);
            let offset = walls
                .union(Span::around(own, 0.0))
                .clamp(own + deviation(at as f64 * spacing - behind).x);
            let position = sample.point(offset) + sample.tangent * beyond;
            points.push(PathPoint { position, offset, ..PathPoint::default() });
            beyond += if ribbon.next(index) == index { spacing } else { 0.0 };
            index = ribbon.next(index);
        }
        for at in 1..count - 1 {
            let [a, b, c] = [at - 1, at, at + 1].map(|at| points[at].position);
            points[at].curvature = curvature_through(a, b, c);
            points[at].step = b.distance(c);
        }
        (points[0].curvature, points[count - 1].curvature) =
            (points[1].curvature, points[count - 2].curvature);
        points[0].step = points[0].position.distance(points[1].position);
    }
}
