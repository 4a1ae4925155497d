//! Scenes, the step loop, metrics and the recorder of Sparring.

pub mod replay;
