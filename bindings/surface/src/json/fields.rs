//! The arguments of a request, or the fields of a record.

use serde_json::{Map, Value as Json};
use sparring_core::spelling::unknown;

use super::value::{Read, expected};
use crate::Fault;
use crate::status::Status;

pub(crate) struct Fields<'a>(pub &'a Map<String, Json>);

impl<'a> Fields<'a> {
    /// Those of a record, which may have only the `known` ones.
    pub(crate) fn of(json: &'a Json, known: &[&str]) -> Result<Self, Fault> {
        let fields = Self(json.as_object().ok_or_else(|| expected("an object", json))?);
        fields.allow(known, &[])?;
        Ok(fields)
    }

    /// A misspelt field would otherwise go unnoticed, and leave the default in force.
    pub(super) fn allow(&self, known: &[&str], also: &[&str]) -> Result<(), Fault> {
        let is_stranger = |name: &&str| !known.contains(name) && !also.contains(name);
        match self.0.keys().map(String::as_str).find(is_stranger) {
            Some(name) => Err(Fault::new(Status::Input, unknown("field", name, known))),
            None => Ok(()),
        }
    }

    /// One that must be there, unless it may be null.
    pub(crate) fn read<T: Read>(&self, name: &str) -> Result<T, Fault> {
        match self.0.get(name) {
            Some(json) => T::read(json).map_err(|fault| fault.within(format_args!("`{name}`"))),
            None => T::read(&Json::Null).map_err(|_| Fault::input(name, "is missing")),
        }
    }

    /// Replaces a default, if the field is there.
    pub(crate) fn update<T: Read>(&self, name: &str, value: &mut T) -> Result<(), Fault> {
        if self.0.contains_key(name) {
            *value = self.read(name)?;
        }
        Ok(())
    }
}
