//! The radio as a state machine: what to send to which car, and when. A host only carries bytes.

mod budget;
mod halt;

pub(crate) use budget::{Priority, Transmitter};
pub use halt::Halt;

use crate::protocol::Command;

/// Something that talks to cars, which it numbers from 0. Times are the host's, in seconds.
///
/// A host passes on each notification as it comes, calls [`handle_timeout`](Self::handle_timeout)
/// at the time that [`poll_timeout`](Self::poll_timeout) names, and then sends what
/// [`poll_transmit`](Self::poll_transmit) gives. However that ends, it must run a [`Halt`].
pub trait Station {
    /// Takes in what a car has said. Bytes that make no sense are ignored.
    fn handle_notification(&mut self, now: f64, car: usize, bytes: &[u8]);

    /// Does what is due.
    fn handle_timeout(&mut self, now: f64);

    /// The next command to send at once, and its car.
    fn poll_transmit(&mut self) -> Option<(usize, Command)>;

    /// When something is next due, or `None` when it has finished.
    fn poll_timeout(&self) -> Option<f64>;
}
