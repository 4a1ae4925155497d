//! The cars on the floor, emulated or real, behind one set of calls.

use sparring_session::table::{TableResult, TableScene, TableSession};
use sparring_sim::table::World;
use sparring_table::protocol::Command;
use sparring_table::radio::{Halt, Station};
use sparring_table::review::Record;
use sparring_table::{Course, Stage, Table};

use super::stations::{Listener, Seated, Stopping};
use crate::commands::table::refusal;
use crate::failure::Outcome;
use crate::radio::Radio;

/// A step of the radio waits until it is due, so it is begun only this many seconds before.
const SOON: f64 = 0.01;
/// Every emulated car has been heard after so many ticks.
const TICKS_TO_HEAR: usize = 10;

pub(super) enum Cars {
    /// With the time that their clock should have reached.
    Emulated(Box<TableSession>, f64),
    Real(Box<Radio>, Box<Table>),
}

/// What the cars are being told.
pub(super) enum Run {
    /// Nothing, before the start.
    Ready(Listener),
    Running,
    Stopping(Halt),
    /// Nothing, after the stop.
    Over(Listener),
}

impl Cars {
    pub(super) fn emulated(scene: &TableScene) -> Outcome<Self> {
        let mut session = scene.start().map_err(|error| refusal(&error))?;
        session.has_stand_in = false;
        session.rig.keep_packets();
        Ok(Self::Emulated(Box::new(session), 0.0))
    }

    /// Makes ready for another run. If that fails, all stays as it was.
    pub(super) fn line_up(&mut self, scene: &TableScene) -> Outcome {
        let Self::Real(_, table) = self else { return Self::emulated(scene).map(|it| *self = it) };
        let TableScene { mat, entrants, settings, known, seed, .. } = scene;
        let course = Course::new(mat, settings, known).map_err(|error| refusal(&error.into()))?;
        let fresh = Table::new(Some(course), entrants, settings, known, *seed);
        **table = fresh.map_err(|error| refusal(&error))?;
        Ok(())
    }

    /// Something to listen with while they stand. An emulator's clock stands too, so a copy is asked.
    pub(super) fn listener(&self, grid: &[usize]) -> Listener {
        let mut listener = Listener::new(grid.len());
        if let Self::Emulated(session, _) = self {
            let mut rig = session.rig.clone();
            (0..TICKS_TO_HEAR).for_each(|_| _ = rig.step(&mut listener));
        }
        listener
    }

    pub(super) fn table(&self) -> &Table {
        match self {
            Self::Emulated(session, _) => &session.table,
            Self::Real(_, table) => table,
        }
    }

    pub(super) fn table_mut(&mut self) -> &mut Table {
        match self {
            Self::Emulated(session, _) => &mut session.table,
            Self::Real(_, table) => table,
        }
    }

    pub(super) fn world(&self) -> Option<&World> {
        if let Self::Emulated(session, _) = self { Some(session.world()) } else { None }
    }

    pub(super) fn result(&self) -> TableResult {
        match self {
            Self::Emulated(session, _) => session.result(),
            Self::Real(_, table) => TableResult::of(table),
        }
    }

    /// The packets of the latest step, with each car numbered by its place on the `grid`.
    pub(super) fn packets(&self, grid: &[usize]) -> Vec<Record> {
        match self {
            Self::Emulated(session, _) => session.rig.packets().to_vec(),
            Self::Real(radio, _) => {
                let place = |car| grid.iter().position(|&it| it == car).unwrap_or(car);
                radio
                    .packets()
                    .iter()
                    .map(|it| Record { car: place(it.car), ..it.clone() })
                    .collect()
            }
        }
    }

    /// The table's clock.
    pub(super) fn now(&self) -> f64 {
        match self {
            Self::Emulated(session, _) => session.world().time(),
            Self::Real(radio, _) => radio.now(),
        }
    }

    /// Lets `seconds` pass for emulated cars. For real ones they pass by themselves.
    pub(super) fn allow(&mut self, seconds: f64) {
        if let Self::Emulated(_, due) = self {
            *due += seconds;
        }
    }

    pub(super) fn set_off(&mut self) {
        match self {
            Self::Emulated(_, due) => *due = 0.0,
            Self::Real(radio, _) => radio.restart_clock(),
        }
    }

    pub(super) fn halt(&self, grid: &[usize]) -> Halt {
        match self {
            Self::Emulated(session, _) => session.rig.halt(),
            Self::Real(radio, table) => {
                let mut last: Vec<(usize, Command)> =
                    grid.iter().zip(table.cars()).map(|(&at, car)| (at, *car.command())).collect();
                last.sort_by_key(|&(at, _)| at);
                Halt::new(radio.now(), last.into_iter().map(|(_, command)| command))
            }
        }
    }

    /// Takes a step if one is due, and returns whether it did, or `None` if `run` has ended.
    pub(super) fn step(&mut self, run: &mut Run, grid: &[usize]) -> Option<bool> {
        match (self, run) {
            (Self::Emulated(..), Run::Ready(_) | Run::Over(_)) => Some(false),
            (Self::Emulated(session, due), _) if session.world().time() >= *due => Some(false),
            (Self::Emulated(session, _), Run::Running) => session.step().then_some(true),
            (Self::Emulated(session, _), Run::Stopping(halt)) => {
                let TableSession { table, rig, .. } = &mut **session;
                rig.step(&mut Stopping { table, halt }).then_some(true)
            }
            (Self::Real(radio, _), Run::Ready(listener) | Run::Over(listener)) => {
                step_radio(radio, listener);
                Some(false)
            }
            (Self::Real(_, table), Run::Running) if table.stage() == Stage::Done => None,
            (Self::Real(radio, table), Run::Running) => {
                step_radio(radio, &mut Seated { table, grid })
            }
            (Self::Real(radio, _), Run::Stopping(halt)) => step_radio(radio, halt),
        }
    }

    /// Stops real cars, and disconnects.
    pub(super) fn close(&mut self) -> Outcome {
        if let Self::Real(radio, _) = self { radio.close() } else { Ok(()) }
    }
}

fn step_radio(radio: &mut Radio, station: &mut impl Station) -> Option<bool> {
    if station.poll_timeout()? > radio.now() + SOON {
        return Some(false);
    }
    radio.step(station).then_some(true)
}
