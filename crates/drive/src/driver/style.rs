//! How a driver of some skill drives.
