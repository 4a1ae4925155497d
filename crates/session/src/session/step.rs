//! The one step loop: the world moves, the drivers see it, and they set their controls.

use sparring_core::math::Vec3;
use sparring_drive::control::{EventKind, Format, Phase, Role, Status};
use sparring_drive::driver::motion::Motion;
use sparring_sim::circuit::{Contact, Touched};

use super::{Session, State};
use crate::person::View;
use crate::{Incident, IncidentKind, RaceResult, SessionError};

/// The clock is a sum of steps, and may miss a round number by rounding; never by this much.
const HAIR: f64 = 1e-6;

impl Session {
    /// Takes one step of the drivers, and returns whether the session has yet to reach its end.
    /// It can be stepped past its end.
    pub fn step(&mut self) -> Result<bool, SessionError> {
        self.state.old_incidents = self.state.incidents.len();
        let State { host, step_lengths, time: began, .. } = &mut self.state;
        let began = *began;
        let dt = (1.0 + host.unevenness * step_lengths.between(-1.0, 1.0)) / host.driver_rate;
        self.move_cars(dt);
        self.follow_schedule(began);
        self.step_race(dt)?;
        self.drive_people(dt);
        if self.state.is_running && self.is_over() {
            self.end();
        }
        Ok(self.state.is_running)
    }

    /// Takes every step that is left.
    pub fn run(&mut self) -> Result<RaceResult, SessionError> {
        self.run_until(f64::MAX)?;
        Ok(self.result())
    }

    /// Takes steps until the clock has reached `time`, and returns whether there are more to take.
    pub fn run_until(&mut self, time: f64) -> Result<bool, SessionError> {
        while self.state.is_running && self.state.time < time - HAIR {
            self.step()?;
        }
        Ok(self.state.is_running)
    }

    fn move_cars(&mut self, dt: f64) {
        let parts = (dt * self.state.host.physics_rate - HAIR).ceil().max(1.0);
        self.state.time += dt;
        for _ in 0..parts as usize {
            self.state.world.step(&self.course, dt / parts);
            for index in 0..self.state.world.contacts().len() {
                self.note_contact(self.state.world.contacts()[index]);
            }
            for car in 0..self.state.cars.len() {
                let on_road = self.state.world.on_road(car) == Some(true);
                if std::mem::replace(&mut self.state.cars[car].on_road, on_road) && !on_road {
                    self.note(IncidentKind::Departure, car);
                }
            }
        }
    }

    /// It acts only on a change, so that a flag or weather that was set by hand stays.
    fn follow_schedule(&mut self, began: f64) {
        let (State { host, time, .. }, control) = (&self.state, self.race.control_mut());
        let [was, is] =
            [began, *time].map(|time| host.wetness(time, control.rules().weather.wetness));
        if is != was {
            control.set_wetness(is);
        }
        if host.is_yellow(*time) != host.is_yellow(began) {
            control.set_yellow(host.is_yellow(*time));
        }
    }

    fn step_race(&mut self, dt: f64) -> Result<(), SessionError> {
        for (index, car) in self.state.cars.iter().enumerate() {
            self.race.observe(car.id, self.state.world.state(index))?;
        }
        self.race.step(dt)?;
        for index in 0..self.state.cars.len() {
            let (id, role) = (self.state.cars[index].id, self.state.cars[index].role);
            self.state.world.set_grip(index, self.race.control().grip(id));
            if let Some(pose) = self.race.reset_request(id) {
                self.note(IncidentKind::Reset, index);
                self.state.world.reset(index, pose.position, pose.forward);
            } else if role != Role::Person {
                self.state.world.set_controls(index, self.race.controls(id)?);
            }
        }
        for event in self.race.events() {
            if let EventKind::LapCompleted { car, duration, .. } = event.kind {
                self.state.cars[car.index()].lap_times.push(duration);
            }
        }
        Ok(())
    }

    fn drive_people(&mut self, dt: f64) {
        let (State { world, cars, time, .. }, count) = (&mut self.state, self.routes.len());
        let (track, control) = (self.course.track(), self.race.control());
        let ribbon = track.main();
        for (index, car) in cars.iter_mut().enumerate() {
            let (Some(person), Some(place)) = (&mut car.person, world.place(index)) else {
                continue;
            };
            let view = View {
                motion: Motion::new(&world.state(index), place),
                route: &self.routes[index],
                ribbon,
                grip: control.grip(car.id),
                must_stand: control.phase() == Phase::Grid || place.distance > ribbon.length(),
                time: *time,
                dt,
            };
            let others = (0..count).filter_map(|other| world.place(other));
            let gaps = others.map(|other| ribbon.gap(track.main_distance(other), place.distance));
            let controls =
                person.drive(&view, || gaps.filter(|gap| *gap > 0.0).fold(f64::MAX, f64::min));
            world.set_controls(index, controls);
        }
    }

    fn is_over(&self) -> bool {
        let State { host, time, time_limit, .. } = &self.state;
        if *time >= time_limit - HAIR {
            return true;
        }
        let has_ended = |car| {
            self.has_finished(car)
                || self.standing(car).is_none_or(|car| car.status != Status::Running)
        };
        let is_parking = host.until_parked
            && self.rules().race.format == Format::Race
            && self.race.control().phase() != Phase::Parked;
        !self.runs_to_the_time_limit() && !is_parking && self.awaited().all(has_ended)
    }

    fn end(&mut self) {
        self.state.is_running = false;
        for car in 0..self.state.cars.len() {
            let is_due = self.state.cars[car].role == Role::Bot && !self.runs_to_the_time_limit();
            if is_due && !self.has_finished(car) {
                self.note(IncidentKind::NotFinished, car);
            }
        }
    }

    pub(super) fn note(&mut self, kind: IncidentKind, car: usize) {
        self.state.incidents.push(self.incident(kind, car));
    }

    fn note_contact(&mut self, contact: Contact) {
        let mut incident = match contact.touched {
            Touched::Wall => self.incident(IncidentKind::WallHit, contact.car),
            Touched::Obstacle => self.incident(IncidentKind::ObstacleHit, contact.car),
            Touched::Car(other) => {
                let [a, b] =
                    [contact.car, other].map(|car| self.incident(IncidentKind::Contact, car));
                let a_is_behind = self.course.track().main().gap(a.distance_m, b.distance_m) >= 0.0;
                let (behind, ahead) = if a_is_behind { (a, b) } else { (b, a) };
                Incident { other: Some(ahead.car), other_report: ahead.report, ..behind }
            }
        };
        (incident.position_m, incident.speed_mps) = (contact.position, contact.closing_speed);
        self.state.incidents.push(incident);
    }

    fn incident(&self, kind: IncidentKind, car: usize) -> Incident {
        let (state, place) = (self.state(car), self.state.world.place(car).unwrap_or_default());
        Incident {
            kind,
            time_s: self.state.time,
            car,
            other: None,
            lap: self.standing(car).map_or(0, |standing| standing.laps) + 1,
            distance_m: self.course.track().main_distance(place),
            offset_m: place.offset,
            position_m: state.position,
            speed_mps: Vec3::from(state.velocity).length(),
            report: self.report(car),
            other_report: None,
        }
    }
}
