//! The host of emulated cars: it carries bytes between a station and the world.

use serde::{Deserialize, Serialize};
use sparring_sim::table::World;
use sparring_table::protocol::Command;
use sparring_table::radio::{Halt, Station};
use sparring_table::review::{Direction, Record};

/// Emulated cars, for one station after another to talk to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rig {
    /// The truth.
    pub world: World,
    /// The world's time at which the present station's clock was 0.
    origin: f64,
    /// What each car was last sent.
    commands: Vec<Command>,
    /// The packets of the latest step, if they are wanted.
    #[serde(skip)]
    packets: Option<Vec<Record>>,
}

impl Rig {
    /// The host of these cars.
    pub fn new(world: World) -> Self {
        let commands = vec![Command::STAND; world.cars().len()];
        Self { origin: world.time(), world, commands, packets: None }
    }

    /// Keeps each step's [`packets`](Self::packets) from now on.
    pub fn keep_packets(&mut self) {
        self.packets.get_or_insert_default();
    }

    /// The packets of the latest step.
    pub fn packets(&self) -> &[Record] {
        self.packets.as_deref().unwrap_or_default()
    }

    /// Runs the world up to the station's next timeout, and sends what it has to say then. False
    /// if it has finished.
    pub fn step(&mut self, station: &mut impl Station) -> bool {
        self.packets.iter_mut().for_each(Vec::clear);
        let Some(due) = station.poll_timeout() else { return false };
        self.world.advance(self.origin + due);
        while let Some(news) = self.world.read() {
            station.handle_notification(news.time - self.origin, news.car, &news.content);
            self.note(news.time, Direction::Heard, news.car, &news.content);
        }
        station.handle_timeout(due);
        while let Some((car, command)) = station.poll_transmit() {
            let packet = command.encode();
            self.world.write(car, &packet);
            self.note(self.world.time(), Direction::Sent, car, &packet);
            self.commands.get_mut(car).into_iter().for_each(|last| *last = command);
        }
        true
    }

    fn note(&mut self, time: f64, direction: Direction, car: usize, bytes: &[u8]) {
        if let Some(packets) = &mut self.packets {
            let microseconds = (1e6 * time).round() as u64;
            packets.push(Record { microseconds, direction, car, bytes: bytes.to_vec() });
        }
    }

    /// Runs a station from its beginning to its end.
    pub fn run(&mut self, station: &mut impl Station) {
        self.origin = self.world.time();
        while self.step(station) {}
    }

    /// The station that stops every car from now on, as after Ctrl-C.
    pub fn halt(&self) -> Halt {
        Halt::new(self.world.time() - self.origin, self.commands.iter().copied())
    }
}
