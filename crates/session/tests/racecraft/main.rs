//! Racecraft and race control together, with real cars: each test is a small scene.

mod field;
mod flags;
mod passing;
mod people;
mod pits;
mod starts;

use std::sync::{Arc, LazyLock};

use sparring_drive::control::{Event, EventKind};
use sparring_drive::race::Course;
use sparring_drive::racecraft::Activity;
use sparring_drive::track::builtin;
use sparring_session::{IncidentKind, Placement, RaceResult, Scene, Session};

/// The straights of [`oval`] are this long, and it starts half way along one.
const STRAIGHT: f64 = 600.0;

/// An empty scene on an oval that is 14 m wide and turns left.
fn oval() -> Scene {
    static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
        Scene::on(builtin::oval(STRAIGHT, 50.0, 14.0)).course().expect("an oval has a line")
    });
    Scene::on(&*COURSE)
}

/// An empty scene on the built-in circuit, which has a hairpin, esses and a chicane.
fn circuit() -> Scene {
    static COURSE: LazyLock<Arc<Course>> =
        LazyLock::new(|| Scene::on("demo").course().expect("it has a line"));
    Scene::on(&*COURSE)
}

/// At rest on the racing line.
fn on_the_line(course: &Course, distance: f64) -> Placement {
    Placement::new(distance, course.line().at(course.track().main().section(distance)).offset)
}

/// A whole race, with all that was said about it.
struct Story {
    session: Session,
    result: RaceResult,
    events: Vec<Event>,
    /// What each car did, in order and without repeats.
    activities: Vec<Vec<Activity>>,
}

impl Story {
    fn of(scene: &Scene) -> Self {
        Self::watching(scene, |_| {})
    }

    /// `look` sees the session after each step.
    fn watching(scene: &Scene, mut look: impl FnMut(&mut Session)) -> Self {
        let mut session = scene.start().expect("a sound scene");
        let (mut events, mut activities) = (Vec::new(), vec![Vec::new(); session.cars().len()]);
        while session.is_running() {
            session.step().expect("a sound scene");
            events.extend_from_slice(session.events());
            for (car, told) in activities.iter_mut().enumerate() {
                let now = session.report(car).map(|report| report.activity);
                told.extend(now.filter(|now| told.last() != Some(now)));
            }
            look(&mut session);
        }
        Self { result: session.result(), session, events, activities }
    }

    fn count(&self, is_wanted: impl Fn(&EventKind) -> bool) -> usize {
        self.events.iter().filter(|event| is_wanted(&event.kind)).count()
    }

    /// Whether a car did these things in this order, with anything between them.
    fn did(&self, car: usize, things: &[Activity]) -> bool {
        let mut told = self.activities[car].iter();
        things.iter().all(|thing| told.any(|it| it == thing))
    }

    /// A moment after the end, every car stands parked.
    #[track_caller]
    fn assert_parked(&self) {
        let mut session = self.session.clone();
        for _ in 0..50 {
            session.step().expect("a sound scene");
        }
        for car in 0..session.cars().len() {
            assert_eq!((session.activity(car), speed(&session, car)), ("parked", 0.0), "car {car}");
        }
    }

    /// No car touched another, was reset or failed to finish.
    #[track_caller]
    fn assert_clean(&self) {
        let bad = [IncidentKind::Contact, IncidentKind::Reset, IncidentKind::NotFinished];
        assert!(bad.into_iter().all(|kind| self.result.count(kind) == 0), "{}", self.result);
    }
}

/// How far car `a` is ahead of car `b` along the track, and how far to its left.
fn apart(session: &Session, a: usize, b: usize) -> (f64, f64) {
    let [a, b] = [a, b].map(|car| session.world().place(car).expect("it has taken a step"));
    (session.course().track().main().gap(b.distance, a.distance), a.offset - b.offset)
}

fn speed(session: &Session, car: usize) -> f64 {
    sparring_core::math::Vec3::from(session.state(car).velocity).length()
}
