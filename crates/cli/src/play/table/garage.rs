//! The cars of an evening: who drives each, in what order they start, and what is remembered.

use sparring_session::table::TableScene;
use sparring_table::garage::LayoutRecord;
use sparring_table::pilot::Level;
use sparring_table::{Entrant, Role, Table};

use super::cars::Cars;
use crate::commands::table::{Args, Shelf};
use crate::failure::Outcome;

#[derive(Clone)]
pub(super) struct Garage {
    /// In the radio's order, each with whether its engine is heard.
    cars: Vec<(Entrant, bool)>,
    /// The radio's number for each place on the grid.
    grid: Vec<usize>,
    /// What each real car advertises.
    devices: Vec<String>,
    shelf: Option<Shelf>,
}

impl Garage {
    pub(super) fn emulated(args: &Args, scene: &TableScene) -> Outcome<Self> {
        Ok(Self::new(scene.entrants.clone(), Some(0), Vec::new(), args.garage.open_if_named()?))
    }

    /// The first car is the person's, unless a role is remembered for it or another is theirs.
    pub(super) fn connect(args: &Args) -> Outcome<(Cars, Self)> {
        let mut shelf = args.garage.open()?;
        let remembered = shelf.garage.clone();
        let (radio, table) = args.connect(&mut shelf)?;
        let role_of = |device: &String| remembered.car(device).map(|car| car.role);
        let own = radio.devices.iter().position(|device| role_of(device) == Some(Role::Person));
        let own =
            own.or(radio.devices.first().is_some_and(|it| role_of(it).is_none()).then_some(0));
        let entrants = table.cars().iter().map(|car| car.entrant().clone()).collect();
        let garage = Self::new(entrants, own, radio.devices.clone(), Some(shelf));
        Ok((Cars::Real(Box::new(radio), Box::new(table)), garage))
    }

    /// The car `own` is the person's if no flag has named one.
    fn new(
        mut entrants: Vec<Entrant>,
        own: Option<usize>,
        devices: Vec<String>,
        shelf: Option<Shelf>,
    ) -> Self {
        let is_open = entrants.iter().all(|it| it.role != Role::Person);
        if let Some(own) = own.filter(|&own| is_open && entrants[own].role == Role::Opponent) {
            entrants[own].role = Role::Person;
        }
        let grid = (0..entrants.len()).collect();
        Self { cars: entrants.into_iter().map(|it| (it, true)).collect(), grid, devices, shelf }
    }

    pub(super) fn grid(&self) -> &[usize] {
        &self.grid
    }

    /// In the order of the grid.
    pub(super) fn entrants(&self) -> Vec<Entrant> {
        self.grid.iter().map(|&car| self.cars[car].0.clone()).collect()
    }

    pub(super) fn layouts(&self) -> Vec<LayoutRecord> {
        self.shelf.as_ref().map(|shelf| shelf.garage.layouts.clone()).unwrap_or_default()
    }

    /// The person's place on the grid.
    pub(super) fn own(&self) -> Option<usize> {
        self.grid.iter().position(|&car| self.cars[car].0.role == Role::Person)
    }

    pub(super) fn is_heard(&self, place: usize) -> bool {
        self.cars[self.grid[place]].1
    }

    /// There is one person's car and one safety car, so whichever had the role becomes an opponent.
    pub(super) fn tune(&mut self, place: usize, role: Role, level: Level, is_heard: bool) {
        let Some(&car) = self.grid.get(place) else { return };
        for (other, _) in self.cars.iter_mut().filter(|(other, _)| other.role == role) {
            other.role = Role::Opponent;
        }
        let (entrant, heard) = &mut self.cars[car];
        (entrant.role, entrant.level, *heard) = (role, level, is_heard);
    }

    /// Moves a car one place forward on the grid.
    pub(super) fn promote(&mut self, place: usize) {
        if (1..self.grid.len()).contains(&place) {
            self.grid.swap(place - 1, place);
        }
    }

    /// Remembers the roles and the levels of real cars.
    pub(super) fn save(&mut self) -> Outcome {
        let Some(shelf) = self.shelf.as_mut().filter(|_| !self.devices.is_empty()) else {
            return Ok(());
        };
        for (device, (entrant, _)) in self.devices.iter().zip(&self.cars) {
            let record = shelf.garage.admit(device);
            (record.role, record.level) = (entrant.role, entrant.level);
        }
        shelf.save()
    }

    /// Keeps what a run has learned.
    pub(super) fn remember(&mut self, table: &Table) -> Outcome {
        self.shelf.as_mut().map_or(Ok(()), |shelf| shelf.remember(table))
    }
}
