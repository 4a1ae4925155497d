//! How a call ended.

/// How a call ended. One that is refused has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It did its work.
    Ok,
    /// A value is missing, out of range or not a number.
    Input,
    /// A setting is unknown, or does not take this value.
    Setting,
    /// An id or a handle is stale, or names the wrong kind of thing.
    Id,
    /// A course cannot be built, or the vehicle does not fit it.
    Course,
    /// Saved data is damaged, or is from a later release.
    Save,
    /// Saved data or a message belongs to another course, vehicle or world.
    Mismatch,
    /// A vehicle does not answer its controls in a way that can be measured.
    Calibration,
    /// In C, the result has more items than the buffer has room for. The count says how many.
    ShortBuffer,
    /// In JSON, the line is not a request that this release understands.
    Request,
    /// An object is in use by another thread, or by the call that this one was made from.
    Busy,
    /// Sparring has a bug. Please report it, and destroy the objects of the call.
    Bug,
}
