//! The budget of packets that all bots share, spent first on the car that needs it most.

use serde::{Deserialize, Serialize};

use super::halt::Repeats;
use crate::TICK;
use crate::protocol::Command;

/// A command that has not changed is repeated after this many seconds.
const KEEP_ALIVE: f64 = 0.2;
/// How many packets may be saved up for a moment at which several cars need one.
const SAVINGS: f64 = 1.0;
/// A need is 1 for a command that is due to be repeated. It is as much for this many steps too
/// fast, too slow, or this much steering astray.
const STEPS_TOO_FAST: f64 = 1.5;
const STEPS_TOO_SLOW: f64 = 5.0;
const STEERING_ASTRAY: f64 = 16.0;
/// Nothing confirms a packet, so this share of the need that it met is left for a repeat.
const DOUBT: f64 = 0.15;

/// How a command competes for the radio.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    /// Within the budget.
    Shared,
    /// At once: for a person's car, and for blind manoeuvres that go by the clock.
    Own,
    /// At once, and again and again.
    Stop,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Channel {
    wanted: Command,
    sent: Command,
    sent_at: f64,
    doubt: f64,
    /// Whether a stop has been repeated since the car last moved.
    is_secured: bool,
    repeats: Option<Repeats>,
    is_due: bool,
}

impl Channel {
    fn change(&self) -> f64 {
        let (wanted, sent) = (self.wanted, self.sent);
        let slowing = f64::from(sent.step) - f64::from(wanted.step);
        let steering = (f64::from(sent.steering) - f64::from(wanted.steering)).abs();
        (slowing / STEPS_TOO_FAST).max(-slowing / STEPS_TOO_SLOW)
            + steering / STEERING_ASTRAY
            + 0.7 * f64::from(wanted.guidance != sent.guidance)
            + 0.5 * f64::from(wanted.lamps != sent.lamps)
    }

    /// It grows with the square of the wait, so that no car is starved by busier ones.
    fn need(&self, now: f64) -> f64 {
        let waited = (now + 0.5 * TICK - self.sent_at) / KEEP_ALIVE;
        let change = self.change() + self.doubt;
        if change < 0.1 && waited < 1.0 { 0.0 } else { change + waited * waited }
    }

    fn send(&mut self, now: f64) {
        self.doubt = DOUBT * (self.change() + self.doubt).min(10.0);
        (self.sent, self.sent_at, self.is_due) = (self.wanted, now, true);
    }
}

/// Decides which commands go out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Transmitter {
    channels: Vec<Channel>,
    credit: f64,
}

impl Transmitter {
    pub(crate) fn new(cars: usize) -> Self {
        let channel = Channel {
            wanted: Command::STAND,
            sent: Command::STAND,
            sent_at: -KEEP_ALIVE,
            doubt: 0.0,
            is_secured: true,
            repeats: None,
            is_due: false,
        };
        Self { channels: vec![channel; cars], credit: 0.0 }
    }

    /// Replaces what a car is waiting to be told.
    pub(crate) fn want(&mut self, now: f64, car: usize, command: Command, priority: Priority) {
        let channel = &mut self.channels[car];
        channel.wanted = command;
        if command.step != 0 {
            (channel.is_secured, channel.repeats) = (false, None);
        }
        match priority {
            Priority::Own => channel.send(now),
            Priority::Stop if !channel.is_secured => {
                (channel.is_secured, channel.repeats) = (true, Some(Repeats::new(now)));
            }
            Priority::Shared | Priority::Stop => {}
        }
    }

    /// Sends the stops that are due. They cost no credit.
    pub(crate) fn repeat_stops(&mut self, now: f64) {
        for channel in &mut self.channels {
            if channel.repeats.as_mut().is_some_and(|repeats| repeats.take(now)) {
                channel.send(now);
                channel.doubt = 0.0;
            }
        }
    }

    /// Spends `packets` more of the budget, and what was saved.
    pub(crate) fn spend(&mut self, now: f64, packets: f64) {
        self.credit = self.credit.min(SAVINGS) + packets;
        while self.credit >= 1.0 {
            let waiting = self.channels.iter_mut().filter(|it| it.sent_at < now);
            let needs = waiting.map(|channel| (channel.need(now), channel));
            match needs.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((need, channel)) if need > 0.0 => channel.send(now),
                _ => return,
            }
            self.credit -= 1.0;
        }
    }

    /// When a stop is next to be repeated.
    pub(crate) fn next_repeat(&self) -> Option<f64> {
        self.channels.iter().filter_map(|channel| channel.repeats?.due).reduce(f64::min)
    }

    /// The next command to go out, with its car and the time that it was decided on.
    pub(crate) fn poll(&mut self) -> Option<(usize, Command, f64)> {
        let (car, channel) = self.channels.iter_mut().enumerate().find(|(_, it)| it.is_due)?;
        channel.is_due = false;
        Some((car, channel.sent, channel.sent_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cruise(speed: f64) -> Command {
        Command::drive(speed, 0.0, Some([2; 3]))
    }

    /// The times at which each car is sent something, in ten seconds of wanting `wish`.
    fn sent(cars: usize, wish: impl Fn(usize, u32) -> (Command, Priority)) -> Vec<Vec<f64>> {
        let (mut radio, mut times) = (Transmitter::new(cars), vec![Vec::new(); cars]);
        for millisecond in 0..10_000_u32 {
            let now = f64::from(millisecond) / 1000.0;
            if millisecond.is_multiple_of(45) {
                for car in 0..cars {
                    let (command, priority) = wish(car, millisecond / 45);
                    radio.want(now, car, command, priority);
                }
                radio.repeat_stops(now);
                radio.spend(now, 30.0 * TICK);
            }
            radio.repeat_stops(now);
            while let Some((car, ..)) = radio.poll() {
                times[car].push(now);
            }
        }
        times
    }

    fn restless(tick: u32) -> Command {
        cruise(0.3 + 0.01 * f64::from(tick % 37))
    }

    #[test]
    fn restless_cars_share_thirty_packets_a_second_and_none_is_starved() {
        let times = sent(6, |_, tick| (restless(tick), Priority::Shared));
        assert!((295..=302).contains(&times.iter().map(Vec::len).sum::<usize>()));
        let gaps = times.iter().flat_map(|times| times.windows(2)).map(|it| it[1] - it[0]);
        assert!(gaps.fold(0.0, f64::max) < 0.5);
    }

    #[test]
    fn a_busy_car_gets_what_steady_ones_leave() {
        let wish = |car, tick| if car == 0 { restless(tick) } else { cruise(0.4) };
        let times = sent(3, |car, tick| (wish(car, tick), Priority::Shared));
        assert!(times[0].len() > 3 * times[1].len());
        assert!((42..=60).contains(&times[1].len()), "a repeat about every 200 ms");
    }

    #[test]
    fn a_person_is_outside_the_budget() {
        let priority = |car| if car == 0 { Priority::Own } else { Priority::Shared };
        let times = sent(4, |car, tick| (restless(tick), priority(car)));
        assert_eq!(times[0].len(), 223);
        assert!(times[1..].iter().map(Vec::len).sum::<usize>() >= 295);
    }

    #[test]
    fn a_stop_goes_out_at_once_and_every_65_ms_on_a_full_radio() {
        let times = sent(8, |car, tick| match (car, tick) {
            (0, 100..) => (Command::STAND, Priority::Stop),
            _ => (restless(tick), Priority::Shared),
        });
        let stops: Vec<_> = times[0].iter().filter(|time| (4.5..5.5).contains(*time)).collect();
        assert_eq!((*stops[0], stops.len()), (4.5, 16));
    }
}
