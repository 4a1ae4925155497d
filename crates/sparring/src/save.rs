//! State as bytes.
//!
//! A save is a line that says what it is, the format as two little-endian bytes, an eight-byte
//! checksum of the rest, and then MessagePack. That names every field, so a later release can read it
//! after its types have grown.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sparring_core::random::Fingerprint;

use crate::{Error, ErrorKind, state};

/// The save of a `what`, such as a race.
pub(crate) fn seal(what: &str, format: u16, content: &impl Serialize) -> Vec<u8> {
    let body = state::to_bytes(content);
    [title(what).as_bytes(), &format.to_le_bytes(), &checksum(&body), &body].concat()
}

/// The state in the save of a `what`, in this format or an earlier one.
pub(crate) fn open<T: DeserializeOwned>(what: &str, format: u16, save: &[u8]) -> Result<T, Error> {
    let refuse = |cause: &str| Error::new(ErrorKind::Save, format!("this saved {what} {cause}"));
    let rest = save.strip_prefix(title(what).as_bytes()).and_then(|rest| rest.split_first_chunk());
    let not_one = || Error::new(ErrorKind::Save, format!("these bytes are not a saved {what}"));
    let (&found, rest) = rest.ok_or_else(not_one)?;
    let found = u16::from_le_bytes(found);
    if !(1..=format).contains(&found) {
        return Err(refuse(&format!("is in format {found}; update Sparring to read it")));
    }
    let intact = rest.split_first_chunk().filter(|(sum, body)| **sum == checksum(body));
    let (_, body) = intact.ok_or_else(|| refuse("is damaged or cut short"))?;
    let tree = state::to_tree(body).map_err(|_| refuse("is not MessagePack"))?;
    state::from_tree(&tree).map_err(|error| refuse(&format!("cannot be read: {error}")))
}

fn title(what: &str) -> String {
    format!("sparring {what}\n")
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hash = Fingerprint::default();
    hash.add(bytes);
    hash.value().to_le_bytes()
}
