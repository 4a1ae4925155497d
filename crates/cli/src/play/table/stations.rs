//! What talks to the cars before, during and after a run.

use sparring_table::protocol::{Command, Notification};
use sparring_table::radio::{Halt, Station};
use sparring_table::{TICK, Table};

/// Listens to cars that stand, for the charge of their batteries.
pub(super) struct Listener {
    pub(super) charges: Vec<Option<f64>>,
    due: f64,
}

/// A table whose grid is in another order than the radio's cars.
pub(super) struct Seated<'a> {
    pub(super) table: &'a mut Table,
    /// The radio's number for each place on the grid.
    pub(super) grid: &'a [usize],
}

/// Stops the cars while a table goes on watching them. Nothing that the table says is sent.
pub(super) struct Stopping<'a> {
    pub(super) table: &'a mut Table,
    pub(super) halt: &'a mut Halt,
}

impl Listener {
    pub(super) fn new(cars: usize) -> Self {
        Self { charges: vec![None; cars], due: 0.0 }
    }
}

impl Station for Listener {
    fn handle_notification(&mut self, _: f64, car: usize, bytes: &[u8]) {
        if let (Some(charge), Some(said)) = (self.charges.get_mut(car), Notification::decode(bytes))
        {
            *charge = Some(said.charge());
        }
    }

    fn handle_timeout(&mut self, now: f64) {
        self.due = now + TICK;
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        None
    }

    fn poll_timeout(&self) -> Option<f64> {
        Some(self.due)
    }
}

impl Station for Seated<'_> {
    fn handle_notification(&mut self, now: f64, car: usize, bytes: &[u8]) {
        if let Some(place) = self.grid.iter().position(|&it| it == car) {
            self.table.handle_notification(now, place, bytes);
        }
    }

    fn handle_timeout(&mut self, now: f64) {
        self.table.handle_timeout(now);
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        self.table.poll_transmit().map(|(place, command)| (self.grid[place], command))
    }

    fn poll_timeout(&self) -> Option<f64> {
        self.table.poll_timeout()
    }
}

impl Station for Stopping<'_> {
    fn handle_notification(&mut self, now: f64, car: usize, bytes: &[u8]) {
        self.table.handle_notification(now, car, bytes);
    }

    fn handle_timeout(&mut self, now: f64) {
        self.halt.handle_timeout(now);
        self.table.handle_timeout(now);
        while self.table.poll_transmit().is_some() {}
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        self.halt.poll_transmit()
    }

    fn poll_timeout(&self) -> Option<f64> {
        self.halt.poll_timeout()
    }
}
