//! Records table cars: where the emulator has them, and where their bots reckon them to be.

use serde::Serialize;
use sparring_core::math::{Vec2, direction, wrap_angle};
use sparring_core::roster;
use sparring_drive::car::{CarState, Controls};
use sparring_drive::track::Place;
use sparring_sim::table::{Happening, World};
use sparring_table::layout::{Layout, Pose};
use sparring_table::place::Fix;
use sparring_table::{CAR_LENGTH, CAR_WIDTH, Course, Role, Table};

use super::Replay;
use super::race::{Car, Meeting, RaceWriter, TILT};
use super::stream::{Cell, Coding, Space, Spot, Vehicle, rounded};
use crate::IncidentKind;

const MILLIMETRES: Coding = Coding::level(0.001);

/// Records a run at the table. Each call takes the emulator's `world`, if the cars are not real.
///
/// There is nothing to draw real cars on until their layout is known, so it begins only then.
#[derive(Debug, Default)]
pub struct TableRecorder(Option<Run>);

#[derive(Debug)]
struct Run {
    race: RaceWriter,
    /// The layout that is drawn: the true one, if there is a truth.
    course: Course,
    began: f64,
}

#[derive(Serialize)]
struct Scenery {
    layout: Pieces,
}

#[derive(Serialize)]
struct Pieces {
    pieces: Vec<Piece>,
    emulated: bool,
}

#[derive(Serialize)]
struct Piece {
    letter: char,
    from: f64,
    /// Where it begins. The track's spine is smoothed, so a cut across that would be askew.
    #[serde(flatten)]
    joint: Spot,
}

/// A car's place on the layout that is drawn.
#[derive(Clone, Copy)]
struct Whereabouts {
    distance: f64,
    offset: f64,
    pose: Pose,
    speed: f64,
}

impl TableRecorder {
    /// Call it before the first step, and after each one.
    pub fn observe(&mut self, table: &Table, world: Option<&World>) {
        if self.0.is_none() {
            self.0 = Run::begin(table, world);
        }
        let Some(run) = &mut self.0 else { return };
        let time = table.time() - run.began;
        run.race.tell_race(time, table.control(), table.events());
        for happening in world.map_or(&[][..], World::happenings) {
            let (kind, car, other) = match *happening {
                Happening::Contact([car, other], _) => (IncidentKind::Contact, car, Some(other)),
                Happening::Departure(car) => (IncidentKind::Departure, car, None),
                Happening::PutBack(car) => (IncidentKind::Reset, car, None),
            };
            run.race.tell_incident(time, kind, car, other);
        }
        if run.race.stream.is_due(time) {
            run.add_frame(table, world);
        }
    }

    /// Gives up the packets so far, to be sent live. They are no longer part of the [`Replay`].
    pub fn drain(&mut self) -> Vec<Vec<u8>> {
        self.0.as_mut().map_or_else(Vec::new, |run| run.race.stream.drain())
    }

    /// Ends the recording. There is none if the layout never became known.
    pub fn finish(self, table: &Table) -> Option<Replay> {
        Some(self.0?.race.finish(table.control()))
    }
}

impl Run {
    fn begin(table: &Table, world: Option<&World>) -> Option<Self> {
        let course = course_of(table, world)?;
        let vehicles = table.cars().iter().enumerate().map(|(index, car)| {
            let entrant = car.entrant();
            let (role, class) = match entrant.role {
                Role::Person => ("person", ""),
                Role::SafetyCar => ("safety_car", ""),
                Role::Opponent => ("bot", entrant.level.name()),
                _ => ("bot", entrant.role.name()),
            };
            Vehicle {
                name: entrant.name.clone(),
                colour: roster::colour(index),
                role,
                model: "coupe",
                length: CAR_LENGTH,
                width: CAR_WIDTH,
                skill: None,
                class: class.to_owned(),
            }
        });
        let meeting = Meeting {
            world: "table",
            track: course.track(),
            line: course.path(),
            control: table.control(),
            vehicles: vehicles.collect(),
        };
        let race = RaceWriter::new(meeting, |space, _| Scenery {
            layout: Pieces { pieces: pieces_of(&course, space), emulated: world.is_some() },
        });
        Some(Self { race, course, began: table.time() })
    }

    fn add_frame(&mut self, table: &Table, world: Option<&World>) {
        let (course, layout) = (&self.course, self.course.layout());
        let cars = table.cars().iter().enumerate().map(|(index, car)| {
            let guess = estimated(table, index, layout);
            let truth = world.map_or(guess, |world| {
                let real = &world.cars()[index];
                let (distance, offset, speed) = (real.distance, real.offset, real.speed);
                Whereabouts { distance, offset, pose: real.pose(layout), speed }
            });
            let is_placed = table.course().is_some() && car.estimate().fix != Fix::Lost;
            let doubt = is_placed.then(|| car.estimate().doubt);
            (shown(car, truth, course), belief(guess, truth, doubt, layout))
        });
        self.race.frame(table.time() - self.began, table.control(), cars);
    }
}

fn pieces_of(course: &Course, space: &Space) -> Vec<Piece> {
    let pieces = course.layout().tiles().iter().map(|tile| {
        let Pose { position, heading } = course.layout().pose(tile.start);
        Piece {
            letter: tile.piece.letter(),
            from: rounded(course.on_track(tile.start, 0.0).0),
            joint: space.spot(position.extend(0.0), heading),
        }
    });
    pieces.collect()
}

fn course_of(table: &Table, world: Option<&World>) -> Option<Course> {
    let Some(truth) = world.map(World::layout) else { return table.course().cloned() };
    table.course().filter(|course| course.layout() == truth).cloned().or_else(|| {
        let mut settings = *table.settings();
        settings.tracking.hairpins = truth.hairpins();
        Course::new(truth, &settings, &[]).ok()
    })
}

/// A bot's hairpins may not be the shape of the true ones, so its place is carried over in tiles.
fn estimated(table: &Table, car: usize, layout: &Layout) -> Whereabouts {
    let estimate = table.cars()[car].estimate();
    let tiles = table.course().map_or(0.0, |course| course.layout().in_tiles(estimate.distance));
    let tile = tiles.floor() as i64;
    let distance = layout.start_of(tile) + (tiles - tiles.floor()) * layout.tile(tile).length;
    let centre = layout.pose(distance);
    let pose = Pose { position: centre.beside(estimate.offset), ..centre };
    Whereabouts { distance, offset: estimate.offset, pose, speed: estimate.speed }
}

fn shown(car: &sparring_table::Car, at: Whereabouts, course: &Course) -> Car {
    let (nose, command) = (direction(at.pose.heading).extend(0.0), car.command());
    let (distance, offset) = course.on_track(at.distance, at.offset);
    let mut controls = Controls::default();
    (controls.throttle, controls.brake) = (car.pedals().throttle, car.pedals().brake);
    controls.steer = -f64::from(command.steering) / f64::from(i8::MAX);
    controls.reverse = command.step < 0;
    // The headlights are on as a rule, so a signal is their going off.
    controls.lights.head = !command.lamps.head;
    controls.lights.hazard = command.lamps.blink;
    Car {
        id: car.id(),
        state: CarState::new(
            at.pose.position.extend(0.0).into(),
            nose.into(),
            (at.speed * nose).into(),
        ),
        place: Place { distance: course.track().main().wrap(distance), offset, ..Place::default() },
        controls,
        activity: car.state().name(),
        limit: car.target().rule.name(),
        rival: car.rival(),
    }
}

/// The channels of an estimate. One that has no `doubt` is no estimate at all.
fn belief(
    guess: Whereabouts,
    truth: Whereabouts,
    doubt: Option<f64>,
    layout: &Layout,
) -> [Cell; 5] {
    let guess = if doubt.is_some() { guess } else { truth };
    let Vec2 { x, y } = guess.pose.position - truth.pose.position;
    [
        ("belief_x", MILLIMETRES, x),
        ("belief_y", MILLIMETRES, y),
        ("belief_heading", TILT, wrap_angle(guess.pose.heading - truth.pose.heading)),
        ("belief_ahead", MILLIMETRES, layout.way_between(truth.distance, guess.distance)),
        ("belief_radius", MILLIMETRES, doubt.map_or(0.0, |doubt| doubt.max(0.001))),
    ]
}
