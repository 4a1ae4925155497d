//! The pinned race, simulator and all, as a module that `bindings/js/check` runs as WebAssembly.

#![expect(unsafe_code, reason = "only `no_mangle`, which an export needs")]

use sparring_session::pinned;

#[unsafe(no_mangle)]
extern "C" fn pinned_fingerprint() -> u64 {
    pinned::PINNED_FINGERPRINT
}

/// 0 if the race could not be run.
#[unsafe(no_mangle)]
extern "C" fn found_fingerprint() -> u64 {
    let run = pinned::eventful().start().and_then(|mut session| session.run().map(|_| session));
    run.map_or(0, |session| session.fingerprint())
}
