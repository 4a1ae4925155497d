//! A practice before a race: the best driver, alone on the track.

use sparring_drive::control::Role;
use sparring_drive::practice::{CRASH, Learning, Notes, PracticeLap};

use crate::{HostSettings, IncidentKind, Scene, Session, SessionError};

/// What came of a practice.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    /// What was learned.
    pub notes: Notes,
    /// The laps that it took. There are none if the notes come from a file.
    pub laps: Vec<PracticeLap>,
}

impl Scene {
    /// What a driver learns in this many laps of the scene's course, in its car and in the dry.
    /// It goes on from `earlier` notes, if there are any. `report` is told how much is done, from 0 to 1.
    pub fn practise(
        &self,
        laps: u32,
        car_name: &str,
        earlier: Option<&Notes>,
        mut report: impl FnMut(f64),
    ) -> Result<Lesson, SessionError> {
        let mut scene = Scene::on(self.venue.clone()).spec(self.spec).seed(self.seed).free();
        let HostSettings { driver_rate, unevenness, physics_rate, .. } = self.host;
        scene.host = HostSettings { driver_rate, unevenness, physics_rate, ..scene.host };
        let mut session = scene.car("practice", 1.0).start()?;
        let car = session.cars()[0].id;
        if let Some(notes) = earlier {
            session.race_mut().set_notes(car, car_name, notes)?;
        }
        session.race_mut().set_learning(car, Learning::Practice(laps))?;

        // A car that cannot get round must not practise for ever.
        let time_limit = f64::from(laps) * (60.0 + 6.0 * session.course().line().duration());
        while session.race().practice_progress(car)? < 1.0 && session.time() < time_limit {
            report(session.race().practice_progress(car)?);
            session.step()?;
            if session.incidents().iter().any(|it| it.kind == IncidentKind::ObstacleHit) {
                session.race_mut().report_strain(car, CRASH)?;
            }
        }
        let race = session.race();
        Ok(Lesson { notes: race.notes(car, car_name)?, laps: race.practice_laps(car)?.to_vec() })
    }
}

impl Session {
    /// Gives every bot what was learned, if anything was, and lets it learn on or not.
    pub fn teach(
        &mut self,
        lesson: Option<&Lesson>,
        car_name: &str,
        learning: Learning,
    ) -> Result<(), SessionError> {
        let bots = self.cars().iter().filter(|car| car.role == Role::Bot).map(|car| car.id);
        for car in bots.collect::<Vec<_>>() {
            if let Some(lesson) = lesson {
                self.race_mut().set_notes(car, car_name, &lesson.notes)?;
            }
            self.race_mut().set_learning(car, learning)?;
        }
        self.practice_laps = lesson.map_or_else(Vec::new, |lesson| lesson.laps.clone());
        Ok(())
    }

    /// The laps of the practice that its bots were taught from. A save does not keep them.
    pub fn practice_laps(&self) -> &[PracticeLap] {
        &self.practice_laps
    }
}
