//! Practice, as the host of a race sees it.

use sparring_core::settings::number;

use super::entrant::Bot;
use super::{Course, Pose, Race, RaceError};
use crate::CarId;
use crate::practice::{Learning, Notes, Practice, PracticeLap};
use crate::track::{Place, Track};

impl Race {
    /// Lets a bot learn the course, or stops it.
    pub fn set_learning(&mut self, car: CarId, learning: Learning) -> Result<(), RaceError> {
        let course = self.course.clone();
        self.practice_mut(car)?.set_learning(learning, course.track().main(), course.line());
        Ok(())
    }

    /// How much of its practice a bot has done, from 0 to 1.
    pub fn practice_progress(&self, car: CarId) -> Result<f64, RaceError> {
        Ok(self.bot(car)?.driver.practice.progress())
    }

    /// The laps of a bot's latest practice.
    pub fn practice_laps(&self, car: CarId) -> Result<&[PracticeLap], RaceError> {
        Ok(self.bot(car)?.driver.practice.laps())
    }

    /// What a bot has learned so far, in the car called `car_name`.
    pub fn notes(&self, car: CarId, car_name: &str) -> Result<Notes, RaceError> {
        let profile = &self.state.cars.get(car).ok_or(RaceError::UnknownCar)?.car;
        Ok(self.bot(car)?.driver.practice.notes(self.course.track(), car_name, profile))
    }

    /// Gives a bot what it or another has learned on this track, in the car called `car_name`.
    pub fn set_notes(
        &mut self,
        car: CarId,
        car_name: &str,
        notes: &Notes,
    ) -> Result<(), RaceError> {
        let profile = &self.state.cars.get(car).ok_or(RaceError::UnknownCar)?.car;
        notes.suit(self.course.track(), car_name, profile)?;
        self.practice_mut(car)?.adopt(notes);
        Ok(())
    }

    /// Multiplies a bot's speeds between two distances by `factor`, whatever practice finds.
    pub fn set_boost(
        &mut self,
        car: CarId,
        from: f64,
        to: f64,
        factor: f64,
    ) -> Result<(), RaceError> {
        let on_track = number("m", 0.0..=(1.01 * self.course.track().main().length()).ceil());
        on_track.check("from", &from)?;
        on_track.check("to", &to)?;
        number("", 0.4..=2.5).check("factor", &factor)?;
        self.practice_mut(car)?.set_boost(from, to, factor);
        Ok(())
    }

    /// Tells a bot that is learning how near its car is to [trouble](crate::practice::TROUBLE)
    /// that its motion does not show, such as damage or a roll.
    pub fn report_strain(&mut self, car: CarId, strain: f64) -> Result<(), RaceError> {
        self.bot_to_teach(car)?.driver.feel(strain);
        Ok(())
    }

    fn practice_mut(&mut self, car: CarId) -> Result<&mut Practice, RaceError> {
        Ok(&mut self.bot_to_teach(car)?.driver.practice)
    }

    fn bot_to_teach(&mut self, car: CarId) -> Result<&mut Bot, RaceError> {
        let car = self.state.cars.get_mut(car).ok_or(RaceError::UnknownCar)?;
        car.bot.as_deref_mut().ok_or(RaceError::NotABot)
    }
}

impl Bot {
    /// Whether it is practising with road ahead of it, and so is deaf to race control.
    pub(super) fn is_on_a_run(&self, track: &Track, place: Place) -> bool {
        self.driver.practice.is_practising() && place.distance <= track.main().length()
    }

    /// The start of a stage, if it has practised to the end and has more runs to make.
    pub(super) fn next_run(&self, course: &Course, place: Place) -> Option<Pose> {
        let track = course.track();
        let is_due = self.driver.practice.is_between_runs() && !self.is_on_a_run(track, place);
        is_due.then(|| course.pose(track.grid_slot(0, 1, self.driver.body())))
    }
}
