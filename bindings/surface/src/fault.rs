//! A refusal, on its way to another language.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use sparring::ErrorKind;

use crate::status::Status;

/// Why a call was refused. It is one pointer wide, since every call passes it on at each step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(Box<(Status, String)>);

impl Fault {
    /// A refusal.
    #[cold]
    pub fn new(status: Status, text: impl fmt::Display) -> Self {
        Self(Box::new((status, text.to_string())))
    }

    /// For programs.
    pub fn status(&self) -> Status {
        self.0.0
    }

    /// For people: the place and the cause.
    pub fn text(&self) -> &str {
        &self.0.1
    }

    /// The refusal of an argument or a field. The `complaint` follows its name.
    #[cold]
    pub fn input(name: &str, complaint: impl fmt::Display) -> Self {
        Self::new(Status::Input, format_args!("`{name}` {complaint}"))
    }

    /// The same, with where it happened in front.
    #[cold]
    pub fn within(self, place: impl fmt::Display) -> Self {
        Self::new(self.status(), format_args!("{place}: {}", self.text()))
    }
}

impl From<sparring::Error> for Fault {
    #[cold]
    #[inline(never)]
    fn from(error: sparring::Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Setting => Status::Setting,
            ErrorKind::Id => Status::Id,
            ErrorKind::Course => Status::Course,
            ErrorKind::Save => Status::Save,
            ErrorKind::Mismatch => Status::Mismatch,
            ErrorKind::Calibration => Status::Calibration,
            _ => Status::Input,
        };
        Self::new(status, error)
    }
}

/// Makes a call, and turns a panic in it into a fault.
#[inline]
pub fn catch_bugs<T>(call: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        Err(Fault::new(Status::Bug, format_args!("Sparring has a bug, please report it: {cause}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_fault_with_its_message() {
        let fault = catch_bugs::<()>(|| panic!("index {} is out of range", 7)).unwrap_err();
        assert_eq!(fault.status(), Status::Bug);
        assert!(fault.text().ends_with("index 7 is out of range"), "{}", fault.text());
    }
}
