//! The stream that the viewer plays.
