//! What wraps a save: a line that says what it is, its format as two little-endian bytes, and an
//! eight-byte checksum of the rest.

use crate::random::Fingerprint;

/// Why an envelope was not opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unopened {
    /// It is the save of something else, or none.
    Foreign,
    /// It is in this format, which is not known.
    Format(u16),
    /// It is damaged or cut short.
    Damaged,
}

/// The save of a `what`, such as a race.
pub fn seal(what: &str, format: u16, body: &[u8]) -> Vec<u8> {
    [title(what).as_bytes(), &format.to_le_bytes(), &checksum(body), body].concat()
}

/// The body in the save of a `what`, in this format or an earlier one.
pub fn open<'a>(what: &str, format: u16, save: &'a [u8]) -> Result<&'a [u8], Unopened> {
    let rest = save.strip_prefix(title(what).as_bytes()).and_then(|rest| rest.split_first_chunk());
    let (&found, rest) = rest.ok_or(Unopened::Foreign)?;
    let found = u16::from_le_bytes(found);
    if !(1..=format).contains(&found) {
        return Err(Unopened::Format(found));
    }
    let intact = rest.split_first_chunk().filter(|(sum, body)| **sum == checksum(body));
    intact.map(|(_, body)| body).ok_or(Unopened::Damaged)
}

fn title(what: &str) -> String {
    format!("sparring {what}\n")
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hash = Fingerprint::default();
    hash.add(bytes);
    hash.value().to_le_bytes()
}
