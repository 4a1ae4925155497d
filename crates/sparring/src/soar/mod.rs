//! Hang gliders that find lift by feel, share the sky and queue to launch.
//!
//! Your game keeps its own flight model and its own air. A bot needs only its wing's polar, and
//! works out the rest from how the glider answers.
//!
//! ```
//! use sparring::soar::{PilotDef, Senses, Settings, Site, SiteDef, Sky};
//! use sparring::{Axes, HeightMap};
//!
//! // A hill that falls to the west, and a wind that blows up it.
//! let heights: Vec<f32> = (0..1600).map(|node| ((node % 40) as f32 - 20.0).clamp(0.0, 12.0) * 25.0).collect();
//! let terrain = HeightMap::new([0.0; 3], 50.0, 40, &heights, Axes::default())?;
//! let (mut site, settings) = (SiteDef::default(), Settings::default());
//! site.wind = [5.0, 0.0, 0.0];
//! let mut sky = Sky::new(&Site::new(&terrain, &site, &settings)?, &settings, 1)?;
//!
//! // Speed and sink in m/s, from the stall up.
//! let bot = sky.add_pilot(&PilotDef::new(&[[8.3, 1.2], [10.5, 0.9], [14.0, 1.1], [22.0, 3.2]]))?;
//! let pose = sky.send_back(bot)?;
//!
//! // Each frame: tell what each pilot senses, step, and work the controls.
//! let mut senses = Senses::default();
//! (senses.position, senses.forward, senses.on_ground) = (pose.position, pose.forward, true);
//! for _ in 0..60 {
//!     sky.observe(bot, &senses)?;
//!     sky.step(1.0 / 30.0)?;
//! }
//! assert!(sky.controls(bot)?.run);
//! assert_eq!(sky.report(bot)?.reason, "clear_to_launch");
//! # Ok::<(), sparring::Error>(())
//! ```

mod cockpit;
mod report;
mod site;
mod sky;
#[cfg(feature = "zone")]
mod zone;

pub use cockpit::{Cloud, Controls, Phase, PilotDef, Senses};
pub use report::{Report, Thermal};
pub use site::{Entrant, Settings, Site, SiteDef};
pub use sky::{PilotId, Sky};
#[cfg(feature = "zone")]
pub use zone::{RemoteGlider, Zone, ZoneEvent};

pub use crate::{Obstacle, Pose};
