//! One step of a race: place the cars, run race control, let the bots think, and let them drive.

use super::{Course, LOOK_INTERVAL, Pose, Race, RaceError, RaceState};
use crate::car::Controls;
use crate::control::{Directive, Event, EventKind, Format, Phase};
use crate::driver::Senses;
use crate::field::{Field, Sighting};
use crate::offroad::Outlook;
use crate::racecraft::{START_TIME, Scene, Situation};
use crate::track::{Place, Track};

/// After a longer step, as after a pause, bots act as if only this much time had passed.
const LONGEST_STEP: f64 = 0.25;
/// A bot that has not been told where its car is for this many seconds brakes.
const BLIND_TIME: f64 = 0.5;

impl Race {
    /// Moves the race on by `dt` seconds, to the moment of the last observations.
    ///
    /// A step of 0 changes nothing, so a paused game can keep calling it.
    pub fn step(&mut self, dt: f64) -> Result<(), RaceError> {
        if !(0.0..=f64::from(f32::MAX)).contains(&dt) {
            return Err(RaceError::BadTimeStep(dt));
        }
        self.state.events.clear();
        if dt < f64::from(f32::EPSILON) {
            return Ok(());
        }
        let (track, state) = (self.course.track(), &mut self.state);
        let has_jumped = state.place_cars(track, dt);
        state.control.step(track, &state.field, dt, &mut state.events);

        let dt = dt.min(LONGEST_STEP);
        state.since_look += dt;
        state.since_grid =
            if state.control.phase() == Phase::Grid { 0.0 } else { state.since_grid + dt };
        if state.since_look + 0.5 * dt >= LOOK_INTERVAL || has_jumped {
            self.think();
        }
        self.state.drive(&self.course, dt);
        Ok(())
    }

    fn think(&mut self) {
        let (course, state) = (&*self.course, &mut self.state);
        let (track, field, control) = (course.track(), &state.field, &state.control);
        let scene = Scene {
            track,
            road: course.road(),
            field,
            settings: &state.settings,
            time: control.time(),
            wetness: control.wetness(),
            is_starting: state.since_grid < START_TIME
                && control.rules().race.format != Format::Free,
            is_free_driving: control.rules().race.format == Format::Free,
        };
        state.racecraft.look(&scene, std::mem::take(&mut state.since_look));
        for (index, &Sighting { id, .. }) in field.cars().iter().enumerate() {
            let Some(car) = state.cars.get_mut(id) else { continue };
            let Some((bot, fix)) = car.bot.as_mut().zip(car.fix.as_ref()) else { continue };
            let (directive, has_wrong_tyres) = (control.directive(id), control.has_wrong_tyres(id));
            let is_on_a_run = bot.is_on_a_run(track, fix.motion.place);
            let directive = if is_on_a_run { Directive::default() } else { directive };
            let situation = Situation { index, directive, has_wrong_tyres };
            let intent =
                state.racecraft.decide(&scene, &mut bot.racer, &situation, &mut state.events);
            let senses =
                Senses { track, motion: &fix.motion, grip: control.grip(id), field, index };
            match course.country() {
                None => bot.driver.plan(&intent, course.line(), &senses),
                Some(country) => {
                    let outlook =
                        Outlook { country, obstacles: &state.obstacles, time: scene.time };
                    bot.driver.plan_offroad(&intent, &outlook, &senses);
                }
            }
        }
    }
}

impl RaceState {
    /// Takes in the observations and freezes the frame. True if any car is new or was teleported.
    fn place_cars(&mut self, track: &Track, dt: f64) -> bool {
        let mut has_jumped = false;
        for (_, car) in self.cars.iter_mut() {
            if car.update(track, dt) {
                has_jumped = true;
                if let Some(bot) = &mut car.bot {
                    bot.driver.reset();
                }
            }
        }
        let (control, cars) = (&self.control, &self.cars);
        let sight = |id| {
            let is_racing = !control.directive(id).duty.may_be_passed();
            cars.get(id)?.sighting(id, track, control.grip(id), is_racing, dt.min(LONGEST_STEP))
        };
        if has_jumped {
            self.field.refill(cars.iter().filter_map(|(id, _)| sight(id)));
        } else {
            self.field.refresh(sight);
        }
        has_jumped
    }

    fn drive(&mut self, course: &Course, dt: f64) {
        let (track, field) = (course.track(), &self.field);
        for (index, &Sighting { id, .. }) in field.cars().iter().enumerate() {
            let Some(car) = self.cars.get_mut(id) else { continue };
            let Some((bot, fix)) = car.bot.as_mut().zip(car.fix.as_ref()) else { continue };
            let senses =
                Senses { track, motion: &fix.motion, grip: self.control.grip(id), field, index };
            if let Some(country) = course.country() {
                bot.driver.ride(country, &senses, dt);
            }
            bot.controls = if fix.age > BLIND_TIME {
                Controls::BRAKING
            } else {
                bot.driver.drive(&senses, dt)
            };
            let had_asked = bot.reset.is_some();
            bot.reset = bot.driver.wants_reset().then(|| free_spot(course, field, index)).flatten();
            bot.reset = bot.next_run(course, fix.motion.place).or(bot.reset);
            if bot.reset.is_some() && !had_asked {
                self.events
                    .push(Event::new(self.control.time(), EventKind::ResetRequested { car: id }));
            }
        }
    }
}

/// A place on the road a little behind a car, with nothing on it and nobody about to arrive.
fn free_spot(course: &Course, field: &Field, index: usize) -> Option<Pose> {
    let (track, main, me) = (course.track(), course.track().main(), &field.cars()[index]);
    let is_free = |place: &Place| {
        let clear_of_cars = field.cars().iter().filter(|car| car.id != me.id).all(|car| {
            let stopping = car.speed.abs() * (car.speed.abs() / car.braking + 1.0);
            let gap = main.gap(car.distance, place.distance);
            let coming = gap * car.speed > 0.0 && gap.abs() < stopping;
            !coming && gap.abs() > me.length + car.length
        });
        let point = main.at(place.distance).point(place.offset);
        clear_of_cars
            && track
                .obstacles()
                .iter()
                .all(|it| it.position.distance(point) > it.radius + 2.0 * me.length)
    };
    let spots = (1..40).filter_map(|lengths| {
        let distance = main.wrap(me.distance - f64::from(lengths) * me.length);
        let distance = if main.is_closed() { distance } else { distance.abs() };
        course.restarting_place(distance)
    });
    spots.into_iter().find(is_free).map(|place| course.pose(place))
}
