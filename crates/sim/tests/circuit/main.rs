//! The simulated cars against closed forms.

mod limits;
mod rig;
