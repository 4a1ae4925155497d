//! Errors, which a system cannot return without stopping the game.

use std::fmt;

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use sparring::Error;

/// Something that Sparring refused. The rest of the step went on without it.
///
/// It is sent each time, and logged as a warning unless the last frame with faults had it too.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Whose component was at fault, if any one's was.
    pub entity: Option<Entity>,
    /// The cause.
    pub error: Error,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.entity {
            Some(entity) => write!(out, "entity {entity}: {}", self.error),
            None => self.error.fmt(out),
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Faults<'w>(MessageWriter<'w, Fault>);

impl Faults<'_> {
    /// The value of a call that went well. One that did not is reported.
    pub(crate) fn check<T>(
        &mut self,
        entity: impl Into<Option<Entity>>,
        result: Result<T, Error>,
    ) -> Option<T> {
        result.map_err(|error| self.0.write(Fault { entity: entity.into(), error })).ok()
    }
}

pub(crate) fn log_new_faults(mut faults: MessageReader<Fault>, mut known: Local<Vec<Fault>>) {
    let before = std::mem::take(&mut *known);
    for fault in faults.read() {
        if !known.contains(fault) {
            if !before.contains(fault) {
                log::warn!("{fault}");
            }
            known.push(fault.clone());
        }
    }
}
