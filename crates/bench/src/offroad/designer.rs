//! A designer who tunes the baseline: first for the whole course, and then segment by segment.

use std::time::Duration;

use sparring_core::math::{Vec2, Vec3};
use sparring_drive::race::Course;
use sparring_drive::track::{Track, TrackDef};
use sparring_sim::circuit::CarSpec;
use sparring_sim::offroad::{Landscape, World};

use super::follower::{Follower, Tuning};
use super::planner::Planner;
use crate::Result;

/// The rate of our drivers too.
const STEP: f64 = 0.02;
/// The spacings of the rows, in metres, and the follower's look-aheads, in seconds, that are tried.
const SPACINGS: [f64; 3] = [10.0, 15.0, 22.0];
const LOOK_AHEADS: [f64; 3] = [0.45, 0.7, 0.95];
/// The length of a segment, in metres.
const SEGMENT: f64 = 60.0;
/// What each segment's boost is multiplied by on trial, round after round.
const CHANGES: [f64; 7] = [1.3, 1.15, 0.88, 1.15, 1.07, 0.94, 1.04];
/// A run is clean while the car's centre is within this many of its widths of the sketch. Ours
/// must stay inside.
const LEEWAY: f64 = 0.5;
/// A car that makes less than this on average, in m/s, is stuck or going round in circles.
const SLOWEST: f64 = 5.0;

/// The baseline on one course.
pub struct Baseline<'a> {
    course: &'a Course,
    spec: CarSpec,
    world: World,
    /// It knows no forks, so each way is a sketch of its own, with each spacing of the rows.
    setups: Vec<(Track, Planner)>,
}

/// The baseline as it has been tuned.
#[derive(Clone, Debug)]
pub struct Tuned {
    setup: usize,
    /// What was set.
    pub tuning: Tuning,
    /// Of a flying lap, or of a stage from rest.
    pub time: f64,
    /// The processor time of each plan on the way.
    pub plan_times: Vec<Duration>,
}

impl<'a> Baseline<'a> {
    /// It drives in the same world as our bots, and is timed on the same `course`.
    pub fn new(
        sketch: &TrackDef,
        landscape: &Landscape,
        course: &'a Course,
        spec: CarSpec,
    ) -> Result<Self> {
        let grip = |at: Vec3| {
            let place = course.track().locate(at, Vec2::ZERO);
            course.country().map_or(1.0, |country| country.surface(place).grip)
        };
        let mut setups = Vec::new();
        for mut way in ways(sketch) {
            let length = Track::new(&way)?.main().length();
            let count = course.track().gates().len();
            way.checkpoints =
                (1..count).map(|at| 0.98 * length * at as f64 / count as f64).collect();
            let track = Track::new(&way)?;
            let planner =
                |spacing| Planner::new(&track, landscape.terrain(), grip, &spec.profile(), spacing);
            setups.extend(SPACINGS.map(|spacing| (track.clone(), planner(spacing))));
        }
        Ok(Self { course, spec, world: World::new(landscape, course), setups })
    }

    /// The best single boost with which it finishes cleanly, for each way and row spacing, and the
    /// best look-ahead for that. The fastest comes first.
    pub fn tune_globally(&self) -> Vec<Tuned> {
        let best_for = |setup: usize| {
            let mut best = None;
            for look_ahead in LOOK_AHEADS {
                let run =
                    |boost: f64| self.run(setup, &Tuning { look_ahead, boosts: vec![boost] }, 2);
                let (mut failures, mut boost, mut coarse) = (0, 0.8, None::<Tuned>);
                while failures < 2 && boost < 3.0 {
                    let tuned = run(boost);
                    failures = if tuned.is_none() { failures + 1 } else { 0 };
                    (coarse, boost) = (faster(coarse, tuned), boost + 0.2);
                }
                for timid in [0.65, 0.5] {
                    coarse = coarse.or_else(|| run(timid));
                }
                let around = coarse.as_ref().map(|it| it.tuning.boosts[0]);
                let finer = around
                    .into_iter()
                    .flat_map(|boost| [0.05, 0.1, 0.15].map(|by| run(boost + by)));
                best = finer.chain([coarse]).fold(best, faster);
            }
            best
        };
        let mut tuned: Vec<_> = (0..self.setups.len()).filter_map(best_for).collect();
        tuned.sort_by(|a, b| a.time.total_cmp(&b.time));
        tuned
    }

    /// Tries every change on every segment in turn, and keeps each that gives a faster clean lap.
    pub fn tune_segments(&self, global: &Tuned) -> Tuned {
        let count = (self.course.track().main().length() / SEGMENT).round() as usize;
        let mut best = global.clone();
        best.tuning.boosts = vec![global.tuning.boosts[0]; count];
        for (change, segment) in
            CHANGES.into_iter().flat_map(|it| (0..count).map(move |at| (it, at)))
        {
            let mut tuning = best.tuning.clone();
            tuning.boosts[segment] *= change;
            best =
                self.run(best.setup, &tuning, 2).filter(|it| it.time < best.time).unwrap_or(best);
        }
        best
    }

    /// Drives some laps from the grid, or a stage once. `None` unless all of it is clean.
    fn run(&self, setup: usize, tuning: &Tuning, laps: u32) -> Option<Tuned> {
        let ((track, planner), body) = (&self.setups[setup], self.spec.body);
        let (timed, mut world) = (self.course.track(), self.world.clone());
        let (ribbon, slot) = (timed.main(), timed.grid_slot(0, 1, body));
        let pose = self.course.pose(slot);
        world.add_car(self.spec, pose.position, pose.forward);
        let start =
            track.locate(pose.position.into(), Vec3::from(pose.forward).truncate()).distance;
        let mut follower = Follower::new(planner, track, self.spec.profile(), tuning, start);

        let laps = if ribbon.is_closed() { laps } else { 1 };
        let (mut progress, mut time, mut crossings) =
            (ribbon.gap(0.0, slot.distance), 0.0, vec![0.0]);
        while crossings.len() <= laps as usize {
            let state = world.state(0);
            let (controls, outside) = follower.drive(&state, STEP)?;
            let is_stuck = progress < SLOWEST * (time - 10.0);
            if outside > LEEWAY * body.width
                || state.up[2] < 0.3
                || is_stuck
                || !world.contacts().is_empty()
            {
                return None;
            }
            world.set_controls(0, controls);
            world.step(self.course, STEP);
            let gain = ribbon.gap(ribbon.wrap(progress), world.place(0)?.distance);
            let to_line = crossings.len() as f64 * ribbon.length() - progress;
            crossings.extend((gain >= to_line).then(|| time + STEP * to_line / gain));
            (progress, time) = (progress + gain, time + STEP);
        }
        let first = usize::from(ribbon.is_closed());
        let time = (crossings[laps as usize] - crossings[first]) / (laps as usize - first) as f64;
        Some(Tuned { setup, tuning: tuning.clone(), time, plan_times: follower.plan_times })
    }
}

impl Tuned {
    /// Which of the sketch's ways it takes.
    pub fn way(&self) -> usize {
        self.setup / SPACINGS.len()
    }
}

fn faster(a: Option<Tuned>, b: Option<Tuned>) -> Option<Tuned> {
    a.into_iter().chain(b).min_by(|a, b| a.time.total_cmp(&b.time))
}

/// The sketch by its main way, and by each of its branches.
fn ways(sketch: &TrackDef) -> Vec<TrackDef> {
    let mut main = sketch.clone();
    (main.branches, main.surfaces, main.pit_lane) = (Vec::new(), Vec::new(), None);
    let nearest = |to: [f64; 3]| {
        let away = |at: &usize| Vec3::from(sketch.points[*at].position).distance(to.into());
        (0..sketch.points.len()).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
    };
    let others = sketch.branches.iter().map(|branch| {
        let [fork, join] =
            [0, branch.points.len() - 1].map(|end| nearest(branch.points[end].position));
        let mut way = main.clone();
        way.points.splice(fork..=join, branch.points.iter().copied());
        way
    });
    std::iter::once(main.clone()).chain(others).collect()
}
