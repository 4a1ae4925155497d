//! From one stage of a run to the next.

use sparring_core::random::Stream;
use sparring_drive::control::{self, Entry, Phase};

use super::gridding::Errand;
use super::{Role, Stage, Table, TableError};
use crate::Course;
use crate::course::body;
use crate::place::{Crossing, Fix};
use crate::protocol::FULL_SPEED;

/// The seconds that cars have to learn a layout.
const SURVEY_TIME: f64 = 300.0;
/// The seconds that they have to find themselves or the grid, beyond three laps at this crawl in m/s.
const PATIENCE: f64 = 30.0;
const CRAWL: f64 = 0.35;

impl Table {
    pub(super) fn enter_cars(&mut self) {
        // Race control's paces are shares of this.
        let base = self.settings.pace.base * FULL_SPEED;
        for car in &self.cars {
            let role = match car.entrant.role {
                Role::Opponent => control::Role::Bot,
                Role::Person => control::Role::Person,
                Role::SafetyCar => control::Role::SafetyCar,
                Role::Cleaner => continue,
            };
            let pit_offset = car.racer.character().pit_offset.round() as i32;
            self.control.enter(car.id, Entry { pit_offset, ..Entry::new(role, body(), base) });
        }
    }

    fn begin(&mut self, stage: Stage) {
        (self.stage, self.stage_began) = (stage, self.time);
    }

    fn fail(&mut self, error: TableError) {
        self.failure = Some(error);
        self.begin(Stage::Done);
    }

    pub(super) fn adopt(&mut self, course: Course) {
        for car in &mut self.cars {
            let mind = || Stream::new(self.seed, car.id.index() as u64, "nerves");
            let mind = self.settings.pace.personality.then(mind);
            car.recall(&course, &self.known, mind);
        }
        self.course = Some(course);
        self.begin(Stage::Finding);
    }

    pub(super) fn start_from_grid(&mut self) {
        for index in 0..self.cars.len() {
            if let Some((distance, offset)) = self.starting_place(index) {
                let car = &mut self.cars[index];
                car.tracker.place(distance, offset);
                car.estimate = car.tracker.estimate(0.0, None);
                car.last_read = distance;
                car.pilot.steering.command = car.estimate.sideways.lateral;
            }
        }
        self.begin(Stage::Racing);
    }

    /// Takes in a piece that a car has driven on a layout that is not known.
    pub(super) fn survey(&mut self, now: f64, index: usize, crossing: Crossing) {
        if !self.settings.learn_layout {
            self.count_lap(now, index, crossing);
        } else if let Some(layout) = self.cars[index].survey.note(crossing) {
            match Course::new(&layout, &self.settings, &self.known) {
                Ok(course) => self.adopt(course),
                Err(error) => self.fail(error.into()),
            }
        }
    }

    pub(super) fn advance_stage(&mut self) {
        let elapsed = self.time - self.stage_began;
        let lap = self.course.as_ref().map_or(0.0, |course| course.layout().length());
        let is_late = elapsed > PATIENCE + 3.0 * lap / CRAWL;
        let found = self.cars.iter().filter(|car| car.estimate.fix == Fix::Found).count();
        let is_on_grid = self.stage == Stage::Gridding && self.run_gridding();
        match self.stage {
            Stage::Surveying if self.has_run_out() => self.begin(Stage::Done),
            Stage::Surveying if self.settings.learn_layout && elapsed > SURVEY_TIME => {
                self.fail(TableError::NoLayout);
            }
            Stage::Finding if is_late && found == 0 => self.fail(TableError::NotFound),
            Stage::Finding if is_late || found == self.cars.len() => {
                self.plan_gridding();
                let needs_grid = self.settings.rules.race.format == control::Format::Race
                    || self.cars.iter().any(|car| car.entrant.role == Role::SafetyCar);
                self.begin(if needs_grid { Stage::Gridding } else { Stage::Racing });
            }
            Stage::Gridding if is_on_grid || is_late => self.begin(Stage::Racing),
            Stage::Racing => {
                let is_parked =
                    self.control.phase() == Phase::Parked || self.control.order().is_empty();
                let mut cleaners = self.cars.iter().filter(|car| car.entrant.role == Role::Cleaner);
                if is_parked
                    && cleaners.all(|car| car.errand == Errand::Cleaned || car.pilot.is_astray())
                {
                    self.begin(Stage::Done);
                }
            }
            _ => {}
        }
    }
}
