//! The mat, the cars on it, and the hand that puts them back.

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;
use sparring_table::CAR_LENGTH;
use sparring_table::layout::Layout;
use sparring_table::protocol::Command;

use super::radio::{Adapter, Air, Delivery};
use super::sensor::Sensor;
use super::{Car, EmulatorSettings, contact};

/// The longest step of the physics, in seconds.
const STEP: f64 = 0.005;
/// A contact counts once in this many seconds for each pair.
const CONTACT_INTERVAL: f64 = 1.0;
/// A hand misses a mark by up to this much along the track and across it, in metres.
const BY_HAND: [f64; 2] = [0.02, 0.006];
/// It shakes a car for this many seconds, and this hard.
const SHAKE: (f64, f64) = (0.6, 70.0);
/// It waits until no car is coming within this many seconds, but for no longer than this.
const TRAFFIC: (f64, f64) = (1.0, 6.0);

/// Something that the world has seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    /// Two cars touched, the first from behind, closing at this speed.
    Contact([usize; 2], f64),
    /// A car's centre crossed an edge.
    Departure(usize),
    /// A car was put back.
    PutBack(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Seat {
    sensor: Sensor,
    next_report: f64,
    /// Where it was last on the track, if it is off it.
    left_at: Option<f64>,
    blinking_for: f64,
    shaken_until: f64,
}

/// Emulated cars on one layout. Its clock starts at 0.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    layout: Layout,
    settings: EmulatorSettings,
    stream: Stream,
    time: f64,
    cars: Vec<Car>,
    seats: Vec<Seat>,
    adapter: Adapter,
    commands: Air<Command>,
    notifications: Air<[u8; 19]>,
    /// When each pair last counted as touching.
    touched: Vec<f64>,
    happenings: Vec<Happening>,
}

impl World {
    /// Puts a car down by hand at each of these distances and offsets.
    pub fn new(
        layout: &Layout,
        places: &[(f64, f64)],
        settings: &EmulatorSettings,
        seed: u64,
    ) -> Self {
        let (true_layout, mut cars, mut seats) =
            (layout.with_hairpins(settings.hairpins), Vec::new(), Vec::new());
        for (&(distance, offset), number) in places.iter().zip(0..) {
            let mut stream = Stream::new(seed, number, "table car");
            let ((tile, way), miss) =
                (layout.locate(distance), BY_HAND.map(|most| stream.between(-most, most)));
            let way = way * true_layout.tile(tile).length / layout.tile(tile).length;
            let place = (true_layout.start_of(tile) + way + miss[0], offset + miss[1]);
            let car = Car::new(place, settings, &mut stream);
            seats.push(Seat {
                sensor: Sensor::new(&car, &true_layout, Stream::new(seed, number, "sensor")),
                next_report: stream.between(0.0, settings.longest_period),
                left_at: None,
                blinking_for: 0.0,
                shaken_until: 0.0,
            });
            cars.push(car);
        }
        Self {
            layout: true_layout,
            settings: *settings,
            stream: Stream::new(seed, 0, "table world"),
            time: 0.0,
            touched: vec![f64::MIN; cars.len() * cars.len()],
            cars,
            seats,
            adapter: Adapter::default(),
            commands: Air::new(Stream::new(seed, 0, "commands")),
            notifications: Air::new(Stream::new(seed, 0, "notifications")),
            happenings: Vec::with_capacity(16),
        }
    }

    /// Writes to a car. It ignores a packet with a bad checksum.
    pub fn write(&mut self, car: usize, bytes: &[u8]) {
        let wait = self.adapter.admit(self.time, self.settings.capacity);
        let command = Command::decode(bytes).filter(|_| car < self.cars.len());
        if let Some((wait, command)) = wait.zip(command) {
            self.commands.send(self.time + wait, car, command, &self.settings);
        }
    }

    /// The next notification that has reached the host by now.
    pub fn read(&mut self) -> Option<Delivery<[u8; 19]>> {
        self.notifications.receive(self.time)
    }

    /// Moves the clock on to `time`.
    pub fn advance(&mut self, time: f64) {
        self.happenings.clear();
        let (from, steps) = (self.time, ((time - self.time) / STEP - 1e-6).ceil().max(0.0));
        for step in 1..=steps as u64 {
            self.time = from + (time - from) * step as f64 / steps;
            self.step((time - from) / steps);
        }
    }

    fn step(&mut self, dt: f64) {
        let now = self.time;
        while let Some(Delivery { car, content, .. }) = self.commands.receive(now - 0.5 * dt) {
            (self.cars[car].command, self.cars[car].commanded_at) = (content, now);
        }
        self.cars.iter_mut().for_each(|car| car.step(&self.layout, &self.settings, now, dt));
        self.collide();
        for index in 0..self.cars.len() {
            self.marshal(index, dt);
            let (car, seat, settings) = (&self.cars[index], &mut self.seats[index], &self.settings);
            seat.sensor.step(car, &self.layout, now, dt);
            if now >= seat.next_report {
                seat.sensor.jolt += SHAKE.1 * f64::from(now < seat.shaken_until);
                let report = seat.sensor.report(car, &self.layout, settings, now);
                self.notifications.send(now, index, report.encode(), settings);
                seat.next_report +=
                    self.stream.between(settings.shortest_period, settings.longest_period);
            }
        }
    }

    fn collide(&mut self) {
        let count = self.cars.len();
        for pair in (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])) {
            let Ok(cars) = self.cars.get_disjoint_mut(pair) else { continue };
            let is_behind = self.layout.way_between(cars[0].distance, cars[1].distance) > 0.0;
            let Some(closing) = contact::resolve(&self.layout, cars) else { continue };
            pair.iter().for_each(|&car| self.seats[car].sensor.jolt += 200.0 * closing);
            let last = &mut self.touched[pair[0] * count + pair[1]];
            if self.time - *last >= CONTACT_INTERVAL {
                *last = self.time;
                let pair = if is_behind { pair } else { [pair[1], pair[0]] };
                self.happenings.push(Happening::Contact(pair, closing));
            }
        }
    }

    /// Notes a departure, and helps a car that blinks for it.
    fn marshal(&mut self, index: usize, dt: f64) {
        let (car, seat) = (&self.cars[index], &mut self.seats[index]);
        if car.is_on_track(&self.layout) {
            seat.left_at = None;
        } else if seat.left_at.is_none() {
            seat.left_at = Some(car.distance);
            self.happenings.push(Happening::Departure(index));
        }
        let asks = car.command.lamps.blink && car.speed.abs() < 0.01;
        seat.blinking_for = if asks { seat.blinking_for + dt } else { 0.0 };
        let (place, waited) = (
            seat.left_at.unwrap_or(car.distance),
            seat.blinking_for - self.settings.put_back_after,
        );
        if self.settings.put_back_after == 0.0 || waited < 0.0 {
            return;
        }
        let is_in_the_way = |(other, car): (usize, &Car)| {
            let time = if waited < TRAFFIC.1 { TRAFFIC.0 } else { 0.3 };
            let way = self.layout.way_between(car.distance, place);
            other != index
                && (-1.5 * CAR_LENGTH..1.5 * CAR_LENGTH + time * car.speed).contains(&way)
        };
        if !self.cars.iter().enumerate().any(is_in_the_way) {
            self.put_down(index, place, 0.0);
            self.seats[index].shaken_until = self.time + SHAKE.0;
            self.seats[index].blinking_for = -SHAKE.0 - 2.0;
            self.happenings.push(Happening::PutBack(index));
        }
    }

    /// Picks a car up and puts it down elsewhere, facing the right way.
    pub fn put_down(&mut self, index: usize, distance: f64, offset: f64) {
        let Some((car, seat)) = self.cars.get_mut(index).zip(self.seats.get_mut(index)) else {
            return;
        };
        (car.distance, car.offset, car.angle, car.speed) = (distance, offset, 0.0, 0.0);
        seat.sensor.carry(car, &self.layout);
    }

    /// Changes the share of packets that is lost.
    pub fn set_loss(&mut self, loss: f64) {
        self.settings.loss = loss;
    }

    /// The layout as it really is.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The cars as they really are.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// What happened in the latest [`advance`](Self::advance).
    pub fn happenings(&self) -> &[Happening] {
        &self.happenings
    }

    /// Its clock.
    pub fn time(&self) -> f64 {
        self.time
    }
}
