//! State as bytes: MessagePack in an envelope. That names every field, so a later release can read it
//! after its types have grown.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sparring_core::envelope::{self, Unopened};

use crate::{Error, ErrorKind, state};

/// The save of a `what`, such as a race.
pub(crate) fn seal(what: &str, format: u16, content: &impl Serialize) -> Vec<u8> {
    envelope::seal(what, format, &state::to_bytes(content))
}

/// The state in the save of a `what`, in this format or an earlier one.
pub(crate) fn open<T: DeserializeOwned>(what: &str, format: u16, save: &[u8]) -> Result<T, Error> {
    let refuse = |cause: &str| Error::new(ErrorKind::Save, format!("this saved {what} {cause}"));
    let body = envelope::open(what, format, save).map_err(|fault| match fault {
        Unopened::Foreign => {
            Error::new(ErrorKind::Save, format!("these bytes are not a saved {what}"))
        }
        Unopened::Format(found) => {
            refuse(&format!("is in format {found}; update Sparring to read it"))
        }
        Unopened::Damaged => refuse("is damaged or cut short"),
    })?;
    let tree = state::to_tree(body).map_err(|_| refuse("is not MessagePack"))?;
    state::from_tree(&tree).map_err(|error| refuse(&format!("cannot be read: {error}")))
}
