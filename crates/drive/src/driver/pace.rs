//! How fast to take a path.
