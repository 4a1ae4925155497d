//! The simulated cars against closed forms.

mod car_files;
mod collisions;
mod ground;
mod handling;
mod limits;
mod rig;
