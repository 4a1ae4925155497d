//! Cars on circuits and stages.
//!
//! Bake a [`Track`], find its [`Course`] for a car, and run a [`Race`] in your own loop:
//!
//! ```
//! use sparring::Axes;
//! use sparring::drive::{CarDef, CarState, Course, DriverDef, Race, Settings, Track, TrackDef};
//! # #[path = "../../examples/arcade/physics.rs"] mod physics;
//! # use physics::Body;
//! # let centre_line: Vec<_> = (0..60).map(|i| f64::from(i * 6).to_radians())
//! #     .map(|angle| [120.0 * angle.cos(), 0.0, 70.0 * angle.sin()]).collect();
//! let track = Track::new(&TrackDef::new("ring", &centre_line, 12.0), Axes::Y_UP_RIGHT_HANDED)?;
//! let car = CarDef::new("coupé", 4.5, 1.9);
//! let mut race = Race::new(&Course::new(&track, &car)?, &Settings::default(), 7)?;
//! let mut bodies = Vec::new();
//! for skill in [0.6, 0.7, 0.8] {
//!     let id = race.add_driver(&DriverDef::new(&car, skill))?;
//!     bodies.push((id, Body::at(race.starting_pose(id)?))); // Your own physics.
//! }
//! while !race.is_over() {
//!     for (id, body) in &bodies {
//!         let state = CarState::new(body.position, body.forward, body.velocity, body.spin);
//!         race.observe(*id, &state)?;
//!     }
//!     race.step(1.0 / 60.0)?;
//!     for (id, body) in &mut bodies {
//!         body.drive(race.controls(*id)?, 1.0 / 60.0);
//!     }
//! #   assert!(race.time() < 200.0);
//! }
//! # Ok::<(), sparring::Error>(())
//! ```
//!
//! A new [`CarDef`] is taken for a GT car. Let a [`Calibration`] measure yours, and let a bot
//! [practise](Race::practise) to find the limit corner by corner. On terrain, make the course
//! with [`Course::offroad`].

mod calibration;
mod car;
mod cockpit;
mod course;
mod draw;
mod event;
mod offroad;
mod practice;
mod profile;
mod race;
mod save;
mod seat;
mod settings;
mod standing;
mod track;
mod track_def;
mod words;

pub use calibration::Calibration;
pub use car::{CarDef, DriverDef};
pub use cockpit::{CarState, Controls};
pub use course::{Course, LinePoint};
pub use event::Event;
pub use offroad::{ObstacleId, OffroadSettings};
pub use practice::Notes;
pub use race::Race;
pub use seat::CarId;
pub use settings::Settings;
pub use standing::{Report, Standing};
pub use track::Track;
pub use track_def::{Branch, PitLane, Spline, Surface, TrackDef, TrackPoint};
pub use words::{Activity, Flag, Phase, SpeedRule, Status, Tyres};

pub use crate::{Obstacle, Pose};
