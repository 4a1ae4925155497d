//! A pair of hands, a car and a fixed plan, with no planner between them and the test.

use sparring_core::math::{Vec2, Vec3, curvature_through};
use sparring_drive::car::{CarProfile, Controls};
use sparring_drive::driver::hands::{Ceiling, Hands};
use sparring_drive::driver::motion::Motion;
use sparring_drive::driver::pace::{Pace, fill_speeds};
use sparring_drive::line::{self, LineOptions};
use sparring_drive::path::{Path, PathPoint};
use sparring_drive::track::{Closure, Place, Track, TrackDef, builtin};
use sparring_sim::circuit::{CarSpec, World};

pub(crate) const CARS: [&str; 4] = ["gt", "kart", "downforce", "model"];

pub(crate) fn car(name: &str) -> CarSpec {
    CarSpec::named(name).expect("a built-in car")
}

pub(crate) fn bake(def: &TrackDef) -> Track {
    Track::new(def).expect("a valid track")
}

/// The built-in circuit that is of a car's scale.
pub(crate) fn circuit_for(car: &str) -> TrackDef {
    builtin::named(if car == "model" { "model" } else { "demo" }).expect("a built-in track")
}

/// A road that runs east from the origin and rises by `gradient`.
pub(crate) fn straight(length: f64, width: f64, gradient: f64) -> TrackDef {
    let at = |i| f64::from(i) * length / 50.0;
    let points: Vec<_> = (0..=50).map(|i| [at(i), 0.0, gradient * at(i)]).collect();
    let mut def = TrackDef::from_points("straight", &points, width);
    def.closure = Closure::Open;
    def
}

/// The worst that a run has seen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub(crate) time: f64,
    pub(crate) distance: f64,
    /// The greatest distance from the plan.
    pub(crate) error: f64,
    /// The greatest angle between nose and velocity.
    pub(crate) slip: f64,
    /// How far the steering has been moved, there and back, in locks.
    pub(crate) steering: f64,
}

pub(crate) struct Bench {
    pub(crate) track: Track,
    /// The car as the hands are told of it.
    pub(crate) profile: CarProfile,
    pub(crate) physics: World,
    pub(crate) plan: Path,
    pub(crate) pace: Pace,
    /// The grip that the hands are told of.
    pub(crate) grip: f64,
    pub(crate) hands: Hands,
    pub(crate) motion: Motion,
    pub(crate) controls: Controls,
    pub(crate) record: Record,
}

impl Bench {
    /// A car that stands at the start of its racing line.
    pub(crate) fn racing(def: &TrackDef, spec: CarSpec) -> Self {
        let track = bake(def);
        let line = line::solve(&track, &spec.profile(), &LineOptions::default()).expect("a line");
        Self::new(track, spec, line)
    }

    /// A car that stands at the start of a plan, which is given as an offset for each distance.
    pub(crate) fn along(def: &TrackDef, spec: CarSpec, offset: impl Fn(f64) -> f64) -> Self {
        let track = bake(def);
        let ribbon = track.main();
        let offset = |index: usize| offset(index as f64 * ribbon.spacing());
        let at = |index: usize| ribbon.samples()[index].point(offset(index));
        let point = |index| PathPoint {
            position: at(index),
            offset: offset(index),
            curvature: curvature_through(
                at(ribbon.previous(index)),
                at(index),
                at(ribbon.next(index)),
            ),
            step: at(index).distance(at(ribbon.next(index))),
            ..PathPoint::default()
        };
        let points = (0..ribbon.samples().len()).map(point).collect();
        Self::new(track, spec, Path::new(0, points))
    }

    fn new(track: Track, spec: CarSpec, plan: Path) -> Self {
        let [start, next] = [3, 4].map(|index| plan.points[index]);
        let position = track.main().samples()[3].surface_point(start.offset);
        let forward = next.position - start.position;
        let mut physics = World::new();
        physics.add_car(spec, position.into(), forward.extend(0.0).into());
        let mut bench = Self {
            motion: Motion::new(&physics.state(0), track.locate(position, forward)),
            track,
            profile: spec.profile(),
            physics,
            plan,
            pace: Pace::LIMIT,
            grip: 1.0,
            hands: Hands::default(),
            controls: Controls::default(),
            record: Record::default(),
        };
        bench.plan_speeds();
        bench
    }

    /// Sets the car's speed along its nose, and its yaw rate.
    pub(crate) fn launch(&mut self, speed: f64, yaw_rate: f64) {
        self.physics.set_velocity(0, (self.motion.forward * speed).extend(0.0).into(), yaw_rate);
        self.motion = Motion::new(&self.physics.state(0), self.motion.place);
    }

    /// Works out the plan's speeds anew, from the pace and the grip.
    pub(crate) fn plan_speeds(&mut self) {
        let (ribbon, car) = (self.track.main(), &self.profile.envelope);
        fill_speeds(&mut self.plan, ribbon, car, &self.pace, self.grip, car.top_speed);
        let first = self.plan.points[0].speed;
        fill_speeds(&mut self.plan, ribbon, car, &self.pace, self.grip, first);
    }

    pub(crate) fn step(&mut self, ceiling: Ceiling, dt: f64) {
        let Self { track, profile, plan, pace, grip, motion, .. } = self;
        let ribbon = track.main();
        let controls = self.hands.drive(motion, plan, ribbon, ceiling, profile, pace, *grip, dt);
        self.physics.set_controls(0, controls);
        self.physics.step(track, dt);
        let state = self.physics.state(0);
        let motion = Motion::new(&state, track.follow(motion.place, Vec3::from(state.position)));

        self.record.time += dt;
        self.record.distance += ribbon.gap(self.motion.place.distance, motion.place.distance);
        self.record.steering += (controls.steer - self.controls.steer).abs();
        self.record.error = self.record.error.max(self.error(motion.position, motion.place).abs());
        if motion.speed() > self.profile.body.length {
            self.record.slip = self.record.slip.max(motion.slip().abs());
        }
        (self.motion, self.controls) = (motion, controls);
    }

    /// Drives at 50 Hz with no ceiling.
    pub(crate) fn run(&mut self, seconds: f64) -> Record {
        self.record = Record::default();
        while self.record.time < seconds {
            self.step(Ceiling::NONE, 0.02);
        }
        self.record
    }

    /// Drives once round, with the time steps that `next_step` gives.
    pub(crate) fn lap(&mut self, mut next_step: impl FnMut() -> f64) -> Record {
        self.record = Record::default();
        while self.record.distance < self.track.main().length() {
            self.step(Ceiling::NONE, next_step());
            assert!(self.record.time < 400.0, "never finished: {:?}", self.record);
        }
        self.record
    }

    /// To the left of the plan's arc.
    fn error(&self, position: Vec2, place: Place) -> f64 {
        let section = self.track.main().section(place.distance);
        let (from, to) = (self.plan.points[section.from], self.plan.points[section.to]);
        let chord = (to.position - from.position).normalize();
        let along = chord.dot(position - from.position);
        let bulge = 0.25 * (from.curvature + to.curvature) * along * (from.step - along);
        chord.perp_dot(position - from.position) + bulge
    }
}
