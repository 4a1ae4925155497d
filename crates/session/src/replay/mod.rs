//! Records a session as the stream that the viewer plays. `docs/replay.md` describes the stream.
//!
//! ```
//! use sparring_session::{Scene, replay::Recorder};
//!
//! let mut session = Scene::on("oval").car("alone", 1.0).start()?;
//! let mut recorder = Recorder::new(&session);
//! while session.time() < 5.0 {
//!     session.step()?;
//!     recorder.observe(&session);
//! }
//! assert_eq!(recorder.finish(&session).packets().count(), 3);
//! # Ok::<(), sparring_session::SessionError>(())
//! ```

mod circuit;
mod country;
mod plans;
mod race;
mod sky;
mod stream;
mod table;
mod terrain;

pub use circuit::Recorder;
pub use sky::SkyRecorder;
pub use table::TableRecorder;

/// A finished recording: a header, chunks of frames, and the results.
#[derive(Clone, Debug)]
pub struct Replay {
    title: String,
    packets: Vec<Vec<u8>>,
}

impl Replay {
    /// The name of the place where it happened.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The stream's packets, in order.
    pub fn packets(&self) -> impl Iterator<Item = &[u8]> {
        self.packets.iter().map(Vec::as_slice)
    }
}
