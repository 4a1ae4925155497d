//! Getting to know a car: blinking it, and measuring it at a low speed on any layout.

use sparring_core::math::lerp;

use crate::TICK;
use crate::garage::{Measured, Silence};
use crate::layout::{HairpinShape, Piece};
use crate::place::{Tracker, Trouble, Watchdog};
use crate::protocol::{Command, Lamps, Notification, TOP_STEP};
use crate::radio::Station;

/// The step that a car is measured at, and the two that it is switched between.
const CRUISE: i8 = 28;
const JOLTS: [i8; 2] = [40, 24];
/// How many pieces are timed, after how many to get up to speed.
const TIMED: u32 = 8;
const RUN_UP: u32 = 2;
/// How often the speed is switched, and how many ticks apart.
const SWITCHES: u32 = 24;
const SWITCH_TICKS: u32 = 11;
/// How far the motion along the car must swing to count as its answer.
const ANSWER: f64 = 6.0;
/// How many ticks it is left without commands, and then has to read the track again.
const SILENT_TICKS: u32 = 90;
const PROOF_TICKS: u32 = 45;
/// Seconds after which a car has not been heard, or has not shown enough pieces.
const FIRST_WORD: f64 = 3.0;
const TIME_LIMIT: f64 = 90.0;

/// Makes one of several standing cars blink, or none. It blinks on until it is told otherwise.
#[derive(Clone, Debug)]
pub struct Blink {
    cars: usize,
    blinking: Option<usize>,
    /// How many rounds of packets have begun, and the next car in this one.
    rounds: u32,
    next: usize,
}

impl Blink {
    const ROUNDS: u32 = 4;

    /// For this many cars.
    pub fn new(cars: usize, blinking: Option<usize>) -> Self {
        Self { cars, blinking, rounds: 0, next: cars }
    }
}

impl Station for Blink {
    fn handle_notification(&mut self, _: f64, _: usize, _: &[u8]) {}

    fn handle_timeout(&mut self, _: f64) {
        (self.rounds, self.next) = (self.rounds + 1, 0);
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        let car = Some(self.next).filter(|car| *car < self.cars)?;
        self.next += 1;
        let lamps = Lamps { blink: self.blinking == Some(car), ..Lamps::ON };
        Some((car, Command { lamps, ..Command::STAND }))
    }

    fn poll_timeout(&self) -> Option<f64> {
        (self.rounds < Self::ROUNDS).then(|| 0.1 * f64::from(self.rounds))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Test {
    Speed,
    Delay,
    Silence,
    /// A standing car and one off the track read the same. Only the first reads again when it rolls.
    Proof,
    Over,
}

/// Measures one car: its speed for each step, the radio's delay, and what it does in silence.
#[derive(Clone, Debug)]
pub struct Measurement {
    car: usize,
    test: Test,
    /// How many ticks have passed in this test, and when the next is due.
    ticks: u32,
    due: f64,
    tracker: Tracker,
    watchdog: Watchdog,
    command: Command,
    is_due: bool,
    /// When it was last heard, last read the track, last passed a joint, and was last sent anything.
    heard: f64,
    read: f64,
    joint: f64,
    sent: f64,
    /// How many pieces it has driven, and the metres and seconds of those that were timed.
    pieces: u32,
    timed: (f64, f64),
    mean_surge: f64,
    /// When the speed was switched, and 1 if up or -1 if down, until the car answers.
    jolt: Option<(f64, f64)>,
    round_trips: Vec<f64>,
    found: Measured,
    trouble: Option<Trouble>,
}

impl Measurement {
    /// For the car with this number, which must have the track to itself.
    pub fn new(car: usize) -> Self {
        Self {
            car,
            test: Test::Speed,
            ticks: 0,
            due: 0.0,
            tracker: Tracker::new(0.0, None),
            watchdog: Watchdog::default(),
            command: Command::STAND,
            is_due: false,
            heard: 0.0,
            read: 0.0,
            joint: 0.0,
            sent: 0.0,
            pieces: 0,
            timed: (0.0, 0.0),
            mean_surge: 0.0,
            jolt: None,
            round_trips: Vec::new(),
            found: Measured::default(),
            trouble: None,
        }
    }

    /// What was found, or why the car had to stop. A figure that could not be had is `None`.
    pub fn result(&self) -> Result<Measured, Trouble> {
        self.trouble.map_or(Ok(self.found), Err)
    }

    fn begin(&mut self, test: Test) {
        (self.test, self.ticks) = (test, 0);
    }

    /// The step to send, if any.
    fn run_test(&mut self, now: f64) -> Option<i8> {
        match self.test {
            Test::Speed if self.pieces >= RUN_UP + TIMED => {
                self.found.speed_per_step = Some(self.timed.0 / self.timed.1 / f64::from(CRUISE));
                self.begin(Test::Delay);
            }
            Test::Delay if self.ticks <= SWITCHES * SWITCH_TICKS => {
                let step = JOLTS[((self.ticks - 1) / SWITCH_TICKS % 2) as usize];
                if step != self.command.step {
                    self.jolt = Some((now, f64::from(step - self.command.step).signum()));
                }
                return Some(step);
            }
            Test::Delay => {
                self.found.delay = middle_mean(&mut self.round_trips).map(|it| 0.5 * it.max(0.0));
                self.begin(Test::Silence);
            }
            Test::Silence if self.ticks <= SILENT_TICKS => return None,
            Test::Silence if now - self.read < 0.5 => {
                self.found.in_silence = Some(Silence::DrivesOn);
                self.begin(Test::Over);
            }
            Test::Silence => {
                self.found.stops_after = Some((self.read - self.sent).max(0.0));
                self.begin(Test::Proof);
            }
            Test::Proof if self.watchdog.is_reading() => {
                self.found.in_silence = Some(Silence::Stops);
                self.begin(Test::Over);
            }
            Test::Proof if self.ticks > PROOF_TICKS => {
                self.found.stops_after = None;
                self.begin(Test::Over);
            }
            _ => {}
        }
        Some(if self.test == Test::Over { 0 } else { CRUISE })
    }
}

/// The mean without the lowest and the highest sixth, where lost packets end up.
fn middle_mean(samples: &mut [f64]) -> Option<f64> {
    samples.sort_by(f64::total_cmp);
    let middle = &samples[samples.len() / 6..samples.len() - samples.len() / 6];
    (middle.len() >= 6).then(|| middle.iter().sum::<f64>() / middle.len() as f64)
}

impl Station for Measurement {
    fn handle_notification(&mut self, now: f64, car: usize, bytes: &[u8]) {
        let Some(news) = Notification::decode(bytes).filter(|_| car == self.car) else { return };
        // Whatever is new happened half way, on average, between this word and the last.
        let then = 0.5 * (now + std::mem::replace(&mut self.heard, now));
        self.watchdog.hear(now, &news);
        if self.watchdog.is_reading() {
            self.read = now;
        }
        if let Some(crossing) = self.tracker.hear(now, &news, None) {
            let time = then - std::mem::replace(&mut self.joint, then);
            let piece = crossing.piece.filter(|piece| !piece.is_hairpin() && crossing.joints == 1);
            self.pieces += u32::from(piece.is_some());
            if let Some(piece) = piece.filter(|_| self.pieces > RUN_UP) {
                let (metres, seconds) = self.timed;
                self.timed = (metres + piece.length(HairpinShape::HalfCircle), seconds + time);
            }
        }
        let swing = self.mean_surge - f64::from(news.surge);
        if self.test == Test::Speed {
            self.mean_surge = lerp(self.mean_surge, f64::from(news.surge), 0.05);
        } else if let Some((sent, _)) = self.jolt.take_if(|(_, way)| swing * *way > ANSWER) {
            self.round_trips.push(then - sent);
        }
    }

    fn handle_timeout(&mut self, now: f64) {
        (self.ticks, self.due) = (self.ticks + 1, (self.due + TICK).max(now + 0.5 * TICK));
        let piece = self.tracker.estimate(now, None).piece.unwrap_or(Piece::Straight);
        let is_tested = matches!(self.test, Test::Silence | Test::Proof);
        self.trouble = match self.watchdog.check((now, TICK), &self.command, piece, 2.0) {
            Some(Trouble::Silent) if self.heard == 0.0 && now < FIRST_WORD => return,
            Some(Trouble::OffTrack | Trouble::Stuck) if is_tested => None,
            None if now > TIME_LIMIT => Some(Trouble::Stuck),
            trouble => trouble,
        };
        if self.trouble.is_some() {
            self.begin(Test::Over);
        }
        let Some(step) = self.run_test(now) else { return };
        let guidance = [piece, Piece::Straight, Piece::Straight].map(Piece::guidance);
        let command = Command::drive(f64::from(step) / TOP_STEP, 0.0, Some(guidance));
        if command != self.command || now - self.sent > 0.15 {
            (self.command, self.sent, self.is_due) = (command, now, true);
        }
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        std::mem::take(&mut self.is_due).then_some((self.car, self.command))
    }

    fn poll_timeout(&self) -> Option<f64> {
        (self.test != Test::Over).then_some(self.due)
    }
}
