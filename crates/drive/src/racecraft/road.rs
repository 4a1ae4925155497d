//! The road as a racer thinks of it: the line, the room beside it and the corner to come.

use sparring_core::math::{lerp, square};

use crate::car::Body;
use crate::path::Path;
use crate::track::{Obstacle, Ribbon, RibbonId, Side, Span, Track};

/// The line is in a corner where it turns with more than this share of its greatest side force.
const CORNERING_SHARE: f64 = 0.6;
/// How many seconds along the line a racer looks for narrows and hairpins.
const FORESIGHT: f64 = 3.0;
/// Off the racing line, no car is planned round a tighter turn than this many of its lengths.
const TIGHTEST_TURN: f64 = 1.4;
/// To escape a crash, a car's centre may go this many of its widths beyond an edge.
const REFUGE: f64 = 0.7;
/// The room returns after an obstacle by one car width in this many car lengths.
const OBSTACLE_TAPER: f64 = 5.0;

/// What is known about one place on the road.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Cut {
    /// The racing line's offset.
    pub line: f64,
    /// How that changes with distance.
    pub line_slope: f64,
    /// The racing line's speed.
    pub speed: f64,
    /// The racing line's curvature.
    pub curvature: f64,
    /// The spine's curvature.
    pub bend: f64,
    /// The edges, narrowed to the line's side of any obstacle.
    pub edges: Span,
    /// The edges, less a berth for walls and any inside of a hairpin that is too tight to drive.
    pub usable: Span,
    /// How far a car's centre may go to escape a crash.
    pub refuge: Span,
    /// How many times its own width a car takes of the cut, being long and at an angle to it.
    pub flare: f64,
}

impl Cut {
    /// How far a car at this offset drives to gain a metre along the ribbon.
    pub(super) fn stretch(&self, offset: f64) -> f64 {
        (1.0 - self.bend * offset).max(0.3)
    }
}

/// What lies ahead of one place on the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Outlook {
    /// The distance to the next corner: 0 in one.
    pub corner: f64,
    /// The inside of that corner.
    pub inside: Side,
    /// The least width over the next few seconds.
    pub narrowest: f64,
    /// The line's greatest curvature over the next few seconds.
    pub tightest: f64,
    /// Whether the line is braking here.
    pub braking: bool,
}

/// How far the line has come, and how far the spine has turned, since the ribbon began.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Milestone {
    travelled: f64,
    turned: f64,
}

/// A track and its racing line, baked for racecraft.
#[derive(Clone, Debug)]
pub struct Road {
    cuts: Vec<Cut>,
    outlooks: Vec<Outlook>,
    /// One more than the cuts, so that a circuit has the sums for a whole lap.
    milestones: Vec<Milestone>,
    mean_speed: f64,
    obstacles: Vec<Obstacle>,
}

impl Road {
    /// The main ribbon of `track`, for cars of about this size that follow `line`.
    pub fn new(track: &Track, line: &Path, body: Body) -> Self {
        let ribbon = track.main();
        let mut cuts: Vec<Cut> =
            (0..line.points.len()).map(|index| cut(ribbon, line, body, index)).collect();
        let on_main = track.obstacles().iter().filter(|it| it.place.ribbon == RibbonId::MAIN);
        let obstacles: Vec<_> = on_main.copied().collect();
        for obstacle in &obstacles {
            let span = Span::around(obstacle.place.offset, obstacle.radius + body.berth(f64::MAX));
            narrow(&mut cuts, ribbon, obstacle.place.distance, span, body);
        }
        let mut milestones = vec![Milestone::default()];
        for (index, point) in line.points.iter().enumerate() {
            let Milestone { travelled, turned } = milestones[index];
            let bend = 0.5 * (cuts[index].bend + cuts[ribbon.next(index)].bend);
            let turned = turned + bend * ribbon.spacing();
            milestones.push(Milestone { travelled: travelled + point.step, turned });
        }
        let mean_speed = ribbon.length() / line.duration();
        Self { outlooks: outlooks(&cuts, ribbon), cuts, milestones, mean_speed, obstacles }
    }

    /// The obstacles that it narrows for, by distance.
    pub(super) fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// The ribbon's length over the line's time.
    pub fn mean_speed(&self) -> f64 {
        self.mean_speed
    }

    #[inline]
    pub(super) fn cut(&self, ribbon: &Ribbon, distance: f64) -> Cut {
        let section = ribbon.section(distance);
        let (a, b, t) = (&self.cuts[section.from], &self.cuts[section.to], section.fraction);
        Cut {
            line: lerp(a.line, b.line, t),
            line_slope: lerp(a.line_slope, b.line_slope, t),
            edges: a.edges.lerp(b.edges, t),
            usable: a.usable.lerp(b.usable, t),
            flare: lerp(a.flare, b.flare, t),
            ..*a
        }
    }

    pub(super) fn outlook(&self, ribbon: &Ribbon, distance: f64) -> Outlook {
        self.outlooks[ribbon.section(distance).from]
    }

    /// How far a car drives to gain `ahead` along the ribbon, keeping `beside` left of the line.
    //
    // A path that runs at d beside another is shorter by d times the angle turned.
    pub(super) fn way(&self, ribbon: &Ribbon, from: f64, ahead: f64, beside: f64) -> f64 {
        let lap = self.milestones[self.cuts.len()];
        let reach = |distance: f64| {
            let section = ribbon.section(distance);
            let (a, b) = (self.milestones[section.from], self.milestones[section.from + 1]);
            let on_ribbon = (section.from as f64 + section.fraction) * ribbon.spacing();
            let beyond = distance - on_ribbon;
            let laps = if ribbon.is_closed() { beyond / ribbon.length() } else { 0.0 };
            let straight_on = if ribbon.is_closed() { 0.0 } else { beyond };
            let along = |at: Milestone| at.travelled - beside * at.turned;
            lerp(along(a), along(b), section.fraction) + laps * along(lap) + straight_on
        };
        reach(from + ahead) - reach(from)
    }
}

fn cut(ribbon: &Ribbon, line: &Path, body: Body, index: usize) -> Cut {
    let (sample, point) = (&ribbon.samples()[index], &line.points[index]);
    let (before, after) = (ribbon.previous(index), ribbon.next(index));
    let steps = f64::from(u8::from(before != index) + u8::from(after != index));
    let rise = line.points[after].offset - line.points[before].offset;
    let line_slope = rise / (steps * ribbon.spacing());
    let heading = line_slope / (1.0 - sample.curvature * point.offset).max(0.3);
    // A straight body of length l on a curve k sticks out by l^2 k / 8, and as much again by yawing.
    let overhang = 0.25 * square(body.length) * point.curvature.abs() / body.width;
    let (inside, radius) = (Side::of(sample.curvature), 1.0 / sample.curvature.abs().max(1e-9));
    let innermost = (radius - TIGHTEST_TURN * body.length).max(point.offset * inside.sign());
    let drivable = Span::from_on((innermost + 0.5 * body.width) * inside.sign(), inside.opposite());
    Cut {
        usable: sample.clear_of_walls(body).intersect(drivable),
        refuge: sample
            .edges
            .inset(-REFUGE * body.width)
            .intersect(sample.walls.inset(0.6 * body.width)),
        line: point.offset,
        line_slope,
        speed: point.speed.max(body.length),
        curvature: point.curvature,
        bend: sample.curvature,
        edges: sample.edges,
        flare: ((1.0 + square(heading)).sqrt() + overhang).min(1.6),
    }
}

/// Moves an edge in to an obstacle that covers `span` at `distance`, and eases it out again.
fn narrow(cuts: &mut [Cut], ribbon: &Ribbon, distance: f64, span: Span, body: Body) {
    let index = ribbon.section(distance).from;
    let free = Side::of(cuts[index].line - span.middle());
    let rate = body.width / (OBSTACLE_TAPER * body.length);
    let reach = 0.5 * span.width() + body.length;
    // A line that crosses the road comes nearest at one end of the car, not beside its middle.
    let beside = (0.5 * (span.width() + body.length) / ribbon.spacing()) as usize;
    let clearance = ribbon
        .walk(index, beside)
        .take(2 * beside + 2)
        .map(|index| (cuts[index].line - span.end(free)) * free.sign())
        .fold(f64::MAX, f64::min);
    let count = ((reach + cuts[index].edges.width() / rate) / ribbon.spacing()) as usize;
    for index in ribbon.walk(index, count).take((2 * count + 2).min(cuts.len())) {
        let away = ribbon.gap(distance, index as f64 * ribbon.spacing()).abs();
        let room = clearance + rate * (away - reach).max(0.0);
        let cut = &mut cuts[index];
        let clear = Span::from_on(cut.line - free.sign() * room, free);
        (cut.edges, cut.usable) = (cut.edges.intersect(clear), cut.usable.intersect(clear));
        cut.refuge = cut.refuge.intersect(clear.inset(0.5 * body.width));
    }
}

fn outlooks(cuts: &[Cut], ribbon: &Ribbon) -> Vec<Outlook> {
    let side_force = |cut: &Cut| square(cut.speed) * cut.curvature.abs();
    let cornering = CORNERING_SHARE * cuts.iter().map(side_force).fold(0.0, f64::max);
    let far = ribbon.length();
    let mut corners = vec![(far, Side::Left); cuts.len()];
    // Twice, so that the first corner of a circuit is seen from the end of the lap.
    for index in (0..cuts.len()).rev().chain((0..cuts.len()).rev()) {
        let (distance, inside) = corners[ribbon.next(index)];
        corners[index] = if side_force(&cuts[index]) > cornering {
            (0.0, Side::of(cuts[index].curvature))
        } else {
            (distance + ribbon.spacing(), inside)
        };
    }
    let outlook = |(index, (corner, inside)): (usize, (f64, Side))| {
        let here = &cuts[index];
        let braking = cuts[ribbon.next(index)].speed < here.speed;
        let mut outlook = Outlook { corner, inside, narrowest: f64::MAX, tightest: 0.0, braking };
        let (mut next, mut time) = (index, 0.0);
        while time < FORESIGHT {
            outlook.narrowest = outlook.narrowest.min(cuts[next].usable.width());
            outlook.tightest = outlook.tightest.max(cuts[next].curvature.abs());
            time += ribbon.spacing() / cuts[next].speed;
            next = ribbon.next(next);
        }
        outlook
    };
    corners.into_iter().enumerate().map(outlook).collect()
}
