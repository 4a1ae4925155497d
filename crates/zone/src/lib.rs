//! A game that several people share. One of them, the leader, flies the bots and keeps the clock
//! and the launch queue; when it goes, another takes over.
//!
//! [`SharedSky`] joins a zone to a sky. `sparring::soar::Zone` and `sparring play` are both made of it.
//!
//! It touches no socket and no clock. Give a [`Zone`] the time and the other members' messages, and
//! send whatever it transmits to all of them. Messages may be late, lost, repeated or out of order.
//!
//! ```
//! use sparring_zone::{Craft, Identity, Zone};
//!
//! let join = |id, name| Zone::<Vec<u32>>::new(Identity::new(id, name, 7), 0.0);
//! let (mut ada, mut bo) = (join(1, "Ada"), join(2, "Bo"));
//! for frame in 0..200 {
//!     let now = f64::from(frame) / 50.0;
//!     ada.publish_bots(now, [Craft::at([900.0, 0.0, 1500.0])]); // Ignored unless she leads.
//!     ada.handle_timeout(now);
//!     bo.handle_timeout(now);
//!     while let Some(message) = ada.poll_transmit() {
//!         bo.handle_message(now, 1, &message)?;
//!     }
//!     while let Some(message) = bo.poll_transmit() {
//!         ada.handle_message(now, 2, &message)?;
//!     }
//! }
//! assert_eq!(bo.leader(), Some(1));
//! assert_eq!(bo.bots(4.0).next().map(|bot| bot.position), Some([900.0, 0.0, 1500.0]));
//! # Ok::<(), sparring_zone::ZoneError>(())
//! ```

mod clock;
mod craft;
mod doing;
mod lead;
mod member;
mod sky;
mod trail;
mod wire;
mod zone;

pub use craft::Craft;
pub use doing::{Doing, Stance};
pub use member::{Identity, Member, MemberId, Who};
pub use sky::{Change, Host, SharedSky};
pub use wire::ZoneError;
pub use zone::{Event, Zone};

/// The most people in a zone.
pub const MOST_MEMBERS: usize = 12;
/// The most bots that a leader tells of.
pub const MOST_BOTS: usize = 64;
/// The most characters in a member's name.
pub const LONGEST_NAME: usize = 24;
/// No message has more bytes.
pub const LARGEST_MESSAGE: usize = 4096;
