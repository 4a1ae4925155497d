//! The air between a host and its cars: delay, jitter, loss, and an adapter that can be overloaded.

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;

use super::EmulatorSettings;

/// The adapter sends this many packets at once, and queues up to this many.
const BURST: f64 = 6.0;
const QUEUE: f64 = 16.0;

/// A packet at the end of its way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delivery<T> {
    /// When it arrives.
    pub time: f64,
    /// The car that it is from, or for.
    pub car: usize,
    /// The packet.
    pub content: T,
}

/// Packets on their way in one direction. Those of one car keep their order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Air<T> {
    stream: Stream,
    packets: Vec<Delivery<T>>,
}

impl<T> Air<T> {
    pub(super) fn new(stream: Stream) -> Self {
        Self { stream, packets: Vec::with_capacity(64) }
    }

    pub(super) fn send(&mut self, now: f64, car: usize, content: T, settings: &EmulatorSettings) {
        let delay = settings.delay + settings.jitter * self.stream.between(-1.0, 1.0);
        if self.stream.chance(settings.loss) {
            return;
        }
        let before = self.packets.iter().filter(|it| it.car == car).map(|it| it.time);
        let time = before.fold(now + delay.max(0.0), f64::max);
        let place = self.packets.partition_point(|it| it.time <= time);
        self.packets.insert(place, Delivery { time, car, content });
    }

    pub(super) fn receive(&mut self, now: f64) -> Option<Delivery<T>> {
        self.packets.first().is_some_and(|it| it.time <= now).then(|| self.packets.remove(0))
    }
}

/// The host's adapter, as a leaky bucket.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Adapter {
    backlog: f64,
    time: f64,
}

impl Adapter {
    /// How long a packet has to wait, unless it is dropped.
    pub(super) fn admit(&mut self, now: f64, capacity: f64) -> Option<f64> {
        self.backlog = (self.backlog - capacity * (now - self.time)).max(0.0);
        self.time = now;
        (self.backlog < QUEUE).then(|| {
            self.backlog += 1.0;
            (self.backlog - BURST).max(0.0) / capacity
        })
    }
}
