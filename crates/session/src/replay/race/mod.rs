//! What every race of cars records, whether on a circuit, off the road or on a table.

mod course;
mod events;
mod timing;

use serde::Serialize;
use sparring_core::math::{Vec3, angle_of, atan2};
use sparring_drive::CarId;
use sparring_drive::car::{CarState, Controls};
use sparring_drive::control::{Event, Format, RaceControl};
use sparring_drive::path::Path;
use sparring_drive::track::{Place, Track};

use super::Replay;
use super::stream::{Cell, Chunk, Coding, Header, Packer, Space, Vehicle, Writer};
use crate::IncidentKind;
use course::Course;

/// Positions are told to this share of the shortest car: a centimetre at full size.
const GRAIN: f64 = 1.0 / 470.0;
/// The sine of the angle between nose and motion from which tyres leave marks.
const SLIDE: f64 = 0.12;
const PEDAL: Coding = Coding::level(0.04);
pub(super) const TILT: Coding = Coding::level(0.01);

/// What is known of a race before it starts.
pub(super) struct Meeting<'a> {
    pub(super) world: &'static str,
    pub(super) track: &'a Track,
    pub(super) line: &'a Path,
    pub(super) control: &'a RaceControl,
    /// In the order of their ids.
    pub(super) vehicles: Vec<Vehicle>,
}

/// A car at one moment.
pub(super) struct Car {
    pub(super) id: CarId,
    pub(super) state: CarState,
    pub(super) place: Place,
    pub(super) controls: Controls,
    pub(super) activity: &'static str,
    pub(super) limit: &'static str,
    pub(super) rival: Option<CarId>,
}

#[derive(Serialize)]
struct Scenery<More> {
    laps: u32,
    lights: u32,
    course: Course,
    #[serde(flatten)]
    more: More,
}

/// Writes the stream of a race.
#[derive(Debug)]
pub(super) struct RaceWriter {
    pub(super) stream: Writer,
    pub(super) space: Space,
    /// For each car, whether it has been put elsewhere since the last frame.
    moved: Vec<bool>,
}

impl RaceWriter {
    /// `more` gives the fields that this world adds to the header.
    pub(super) fn new<More: Serialize>(
        meeting: Meeting,
        more: impl FnOnce(&Space, &mut Packer) -> More,
    ) -> Self {
        let Meeting { world, track, line, control, vehicles } = meeting;
        let shortest = vehicles.iter().map(|car| car.length).fold(f64::MAX, f64::min);
        let origin = track.main().samples()[0].surface_point(0.0);
        let (space, mut packer) = (Space { origin, grain: GRAIN * shortest }, Packer::default());
        let grid = control.order().iter().filter_map(|&car| control.starting_place(track, car));
        let rules = control.rules();
        let scenery = Scenery {
            laps: if rules.race.format == Format::Free { 0 } else { rules.race.laps },
            lights: rules.start.lights,
            course: Course::new(track, line, grid, &space, &mut packer),
            more: more(&space, &mut packer),
        };
        let moved = vec![false; vehicles.len()];
        let header =
            Header { world, title: track.name(), origin: origin.into(), vehicles, scenery };
        // A model car turns so quickly that a curve through fewer frames would cut its corners.
        let interval = if shortest < 1.0 { 0.04 } else { 0.1 };
        Self { stream: Writer::new(&header, packer, interval), space, moved }
    }

    /// Takes in race control's events of the step that ended at `time`.
    pub(super) fn tell_race(&mut self, time: f64, control: &RaceControl, race: &[Event]) {
        for event in race.iter().filter_map(|event| events::of_race(time, event, control)) {
            self.stream.tell(event);
        }
    }

    pub(super) fn tell_incident(
        &mut self,
        time: f64,
        kind: IncidentKind,
        car: usize,
        other: Option<usize>,
    ) {
        self.moved[car] |= kind == IncidentKind::Reset;
        if let Some(event) = events::of_incident(time, kind) {
            self.stream.tell(event.of(car).with(other));
        }
    }

    /// Adds a frame. With each car come the channels that only this world has.
    pub(super) fn frame<const MORE: usize>(
        &mut self,
        time: f64,
        control: &RaceControl,
        cars: impl Iterator<Item = (Car, [Cell; MORE])>,
    ) {
        let Chunk { words, conditions, vehicles, .. } = self.stream.frame(time);
        conditions.push(timing::conditions(control, words));
        for ((car, more), moved) in cars.zip(&mut self.moved) {
            let has_blue_flag = control.directive(car.id).blue_flag.is_some();
            let mind = [
                ("signals", Coding::WHOLE, car.signals(std::mem::take(moved), has_blue_flag)),
                ("rival", Coding::WHOLE, car.rival.map_or(0, |rival| rival.index() + 1) as f64),
                words.cell("activity", car.activity),
                words.cell("limit", car.limit),
            ];
            let standing = timing::standing(control, car.id, words);
            vehicles.push(car.motion(&self.space).chain(mind).chain(standing).chain(more));
        }
    }

    pub(super) fn finish(self, control: &RaceControl) -> Replay {
        self.stream.finish(&timing::classification(control))
    }
}

impl Car {
    fn motion(&self, space: &Space) -> impl Iterator<Item = Cell> {
        let CarState { position, forward, velocity, .. } = self.state;
        let (nose, rise) = (Vec3::from(forward).truncate(), forward[2]);
        space.pose(position.into(), angle_of(nose)).into_iter().chain([
            ("pitch", TILT, atan2(rise, nose.length())),
            ("speed", Coding::level(5.0 * space.grain), Vec3::from(velocity).length()),
            ("ribbon", Coding::WHOLE, self.place.ribbon.index() as f64),
            ("distance", Coding::smooth(50.0 * space.grain), self.place.distance),
            ("steer", Coding::level(0.01), self.controls.steer),
            ("throttle", PEDAL, self.controls.throttle),
            ("brake", PEDAL, self.controls.brake),
        ])
    }

    fn signals(&self, was_moved: bool, has_blue_flag: bool) -> f64 {
        let Controls { lights, reverse, .. } = self.controls;
        let nose = Vec3::from(self.state.forward).truncate().normalize_or_zero();
        let velocity = Vec3::from(self.state.velocity).truncate();
        let is_sliding = nose.perp_dot(velocity).abs() > SLIDE * velocity.length().max(5.0);
        let bits = [lights.head, lights.hazard, reverse, is_sliding, was_moved, has_blue_flag];
        bits.into_iter().rev().fold(0.0, |higher, bit| 2.0 * higher + f64::from(bit))
    }
}
