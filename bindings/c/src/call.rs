//! What every call goes through: no panic leaves it, and a refusal leaves its text behind.

use std::cell::RefCell;
use std::ffi::{CString, c_char};

use sparring_surface::names::Status;
use sparring_surface::{Fault, Objects, Word, catch_bugs};

use crate::generated::types::SparringStatus;

/// cbindgen:ignore
pub(crate) static OBJECTS: Objects = Objects::new();

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

#[inline]
pub(crate) fn call(name: &str, work: impl FnOnce() -> Result<(), Fault>) -> SparringStatus {
    catch_bugs(work).map_or_else(|fault| refuse(name, fault), |()| Status::Ok as u32)
}

#[cold]
#[inline(never)]
fn refuse(name: &str, fault: Fault) -> SparringStatus {
    let fault = fault.within(name);
    let text = CString::new(fault.text().replace('\0', "\\0")).unwrap_or_default();
    // A thread that is ending has nowhere left to keep it.
    let _ = LAST_ERROR.try_with(|last| last.replace(text));
    fault.status().number()
}

/// The place and the cause of this thread's last refusal, in UTF-8. It is never null, and lasts
/// until the thread's next refusal.
#[unsafe(no_mangle)]
pub extern "C" fn sparring_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The release of the library, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn sparring_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
