//! Records a race on a circuit, on a stage or across country.

use serde::Serialize;
use sparring_core::math::GRAVITY;
use sparring_drive::track::Place;
use sparring_sim::circuit::CarSpec;

use super::Replay;
use super::country::{self, Country};
use super::race::{Car, Meeting, RaceWriter};
use super::stream::{Vehicle, rounded, word_for};
use crate::Session;

/// Records a [`Session`].
#[derive(Debug)]
pub struct Recorder(RaceWriter);

#[derive(Serialize)]
struct Scenery {
    practice: Vec<PracticeLap>,
    #[serde(flatten)]
    country: Option<Country>,
}

#[derive(Serialize)]
struct PracticeLap {
    time: f64,
    clean: bool,
}

impl Recorder {
    /// Begins with the session as it is now.
    pub fn new(session: &Session) -> Self {
        let is_offroad = session.landscape().is_some();
        let vehicles = session.cars().iter().enumerate().map(|(index, car)| Vehicle {
            name: car.name.clone(),
            colour: car.colour,
            role: word_for(&car.role),
            model: if is_offroad { "buggy" } else { model_of(session.world().spec(index)) },
            length: car.body.length,
            width: car.body.width,
            skill: car.skill,
            class: String::new(),
        });
        let meeting = Meeting {
            world: if is_offroad { "offroad" } else { "circuit" },
            track: session.course().track(),
            line: session.course().line(),
            control: session.race().control(),
            vehicles: vehicles.collect(),
        };
        let laps = session.practice_laps().iter();
        let practice = laps.map(|lap| PracticeLap { time: rounded(lap.time_s), clean: lap.clean });
        let mut recorder = Self(RaceWriter::new(meeting, |space, packer| Scenery {
            practice: practice.collect(),
            country: Country::of(session, space, packer),
        }));
        recorder.add_frame(session);
        recorder
    }

    /// The same, for a stream that is watched as it is made, with a frame every `interval`.
    pub fn live(session: &Session, interval: f64) -> Self {
        let mut recorder = Self::new(session);
        recorder.0.stream.hasten(interval);
        recorder
    }

    /// Gives up the packets so far. What is drained is no longer part of the [`Replay`].
    pub fn drain(&mut self) -> Vec<Vec<u8>> {
        self.0.stream.drain()
    }

    /// Call it after every step.
    pub fn observe(&mut self, session: &Session) {
        self.0.tell_race(session.time(), session.race().control(), session.events());
        for incident in session.incidents() {
            self.0.tell_incident(incident.time_s, incident.kind, incident.car, incident.other);
        }
        if self.0.stream.is_due(session.time()) {
            self.add_frame(session);
        }
    }

    /// Ends with the session as it is now, whether or not the race is over.
    pub fn finish(mut self, session: &Session) -> Replay {
        if self.0.stream.ends_before(session.time()) {
            self.add_frame(session);
        }
        self.0.finish(session.race().control())
    }

    fn add_frame(&mut self, session: &Session) {
        let cars = session.cars().iter().enumerate().map(|(index, car)| {
            let report = session.report(index);
            let car = Car {
                id: car.id,
                state: session.state(index),
                place: session.world().place(index).unwrap_or_else(|| locate(session, index)),
                controls: session.controls(index),
                activity: session.activity(index),
                limit: report.map_or("", |report| report.limit.name()),
                rival: report.and_then(|report| report.rival),
            };
            (car, country::attitude(session, index))
        });
        self.0.frame(session.time(), session.race().control(), cars);
        country::add_plans(&mut self.0, session);
        super::plans::add(&mut self.0, session);
    }
}

/// The world places a car only once it has taken a step with it.
fn locate(session: &Session, car: usize) -> Place {
    let state = session.state(car);
    let [east, north, _] = state.forward;
    session.course().track().locate(state.position.into(), [east, north].into())
}

/// The shape that a car's figures suggest.
fn model_of(spec: &CarSpec) -> &'static str {
    const RACING_SPEED: f64 = 60.0;
    if spec.aero.downforce * RACING_SPEED * RACING_SPEED > 0.5 * spec.frame.mass * GRAVITY {
        "single_seater"
    } else if spec.body.length < 1.6 * spec.body.width {
        "kart"
    } else {
        "coupe"
    }
}
