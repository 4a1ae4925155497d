//! A small game on the example's physics.

use sparring::Axes;
use sparring::drive::{
    CarDef, CarId, Controls, Course, DriverDef, Event, Race, Settings, Spline, Track, TrackDef,
};

use crate::physics::Body;

pub(crate) const FRAME: f64 = 0.02;
pub(crate) const AXES: Axes = Axes::Y_UP_RIGHT_HANDED;

pub(crate) fn road() -> TrackDef {
    let corners =
        [[0, 0], [180, 0], [220, -90], [110, -110], [40, -200], [-120, -160], [-150, -20]];
    let points = corners.map(|[x, z]| [f64::from(x), 0.0, f64::from(z)]);
    let mut road = TrackDef::new("lakeside", &points, 12.0);
    road.spline = Spline::Centripetal;
    road
}

pub(crate) fn car() -> CarDef {
    CarDef::new("coupé", 4.5, 1.9)
}

#[track_caller]
pub(crate) fn ok<T>(result: Result<T, sparring::Error>) -> T {
    result.expect("the call is a good one")
}

pub(crate) fn course(road: &TrackDef, car: &CarDef) -> Course {
    ok(Course::new(&ok(Track::new(road, AXES)), car))
}

#[derive(Clone)]
pub(crate) struct Game {
    pub race: Race,
    pub cars: Vec<(CarId, Body)>,
    pub events: Vec<Event>,
    pub resets: u32,
}

impl Game {
    pub(crate) fn new(course: &Course, settings: &Settings) -> Self {
        let race = ok(Race::new(course, settings, 3));
        Self { race, cars: Vec::new(), events: Vec::new(), resets: 0 }
    }

    /// Three laps of the usual road.
    pub(crate) fn of(skills: &[f64]) -> Self {
        let mut game = Self::new(&course(&road(), &car()), &Settings::default());
        for &skill in skills {
            game.join(&car(), skill);
        }
        game
    }

    pub(crate) fn join(&mut self, car: &CarDef, skill: f64) -> CarId {
        let id = ok(self.race.add_driver(&DriverDef::new(car, skill)));
        self.cars.push((id, Body::at(ok(self.race.starting_pose(id)))));
        id
    }

    pub(crate) fn frame(&mut self) {
        for (id, body) in &self.cars {
            ok(self.race.observe(*id, &body.state()));
        }
        ok(self.race.step(FRAME));
        self.events.extend(self.race.events());
        for (id, body) in &mut self.cars {
            let controls = ok(self.race.controls(*id));
            assert_usable(controls);
            body.drive(controls, FRAME);
            if let Some(pose) = ok(self.race.reset_request(*id)) {
                *body = Body::at(pose);
                self.resets += 1;
            }
        }
    }

    pub(crate) fn run_for(&mut self, seconds: f64) {
        (0..(seconds / FRAME) as u32).for_each(|_| self.frame());
    }

    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Race) -> bool) {
        let limit = self.race.time() + 2000.0;
        while !is_done(&self.race) {
            assert!(self.race.time() < limit, "it never ends");
            self.frame();
        }
    }
}

#[track_caller]
pub(crate) fn assert_usable(controls: Controls) {
    let shares = [controls.steer.abs(), controls.throttle, controls.brake, controls.clutch];
    assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)), "{controls:?}");
}
