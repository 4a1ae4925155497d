//! Lines from the keyboard: a person's speed and lane, and the yellow flag.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use sparring_table::{Input, Role, Table};

use crate::terminal;

/// The lines of standard input, as they come.
pub(super) fn lines() -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        io::stdin().lock().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    lines
}

pub(super) struct Keyboard {
    lines: Option<Receiver<String>>,
    player: Option<usize>,
    /// The speed to hold, and where across the track.
    speed: f64,
    lane: f64,
    is_yellow: bool,
}

impl Keyboard {
    pub(super) fn new(table: &Table) -> Self {
        let has = |role| table.cars().iter().position(|car| car.entrant().role == role);
        let player = has(Role::Person);
        // A job in the background would be frozen for reading, so it reads only with good reason.
        let listens = player.or(has(Role::SafetyCar)).is_some();
        if listens && io::stdin().is_terminal() {
            terminal::note(
                "type and press Enter: 1 to 9 for your speed, l, m or r for your lane, \
                 y for yellow; Enter alone stops your car",
            );
        }
        Self { lines: listens.then(lines), player, speed: 0.0, lane: 0.0, is_yellow: false }
    }

    pub(super) fn apply(&mut self, table: &mut Table, now: f64) {
        match self.lines.as_ref().map(Receiver::try_recv) {
            Some(Ok(line)) => {
                self.read(line.trim());
                table.control_mut().set_yellow(self.is_yellow);
            }
            Some(Err(TryRecvError::Disconnected)) => (self.lines, self.speed) = (None, 0.0),
            Some(Err(TryRecvError::Empty)) | None => {}
        }
        if let Some(car) = self.player {
            let lacking = self.speed - table.cars()[car].engine().speed;
            let brake = if self.speed == 0.0 { 1.0 } else { -10.0 * lacking - 0.1 };
            table.set_input(now, car, Input::new(30.0 * lacking, brake, self.lane));
        }
    }

    fn read(&mut self, line: &str) {
        if line.is_empty() {
            self.speed = 0.0;
        }
        for key in line.to_lowercase().chars() {
            match key {
                'l' => self.lane = 1.0,
                'm' => self.lane = 0.0,
                'r' => self.lane = -1.0,
                'y' => self.is_yellow = !self.is_yellow,
                ' ' => {}
                // Whatever is not understood is taken for a wish to stop.
                key => self.speed = 0.1 * f64::from(key.to_digit(10).unwrap_or(0)),
            }
        }
    }
}
