//! What a page says to the program: one JSON object in each message.

use serde::Deserialize;
use sparring_table::Role;
use sparring_table::pilot::Level;

use super::route::Sketch;

/// A message from a page.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Request {
    Hands(Hands),
    Pause {
        paused: bool,
    },
    Restart,
    /// Changes a setting. The value is text, as after `--set`.
    Set {
        key: String,
        value: String,
    },
    Order {
        order: Order,
    },
}

/// A request that only some games understand.
#[derive(Deserialize)]
#[serde(tag = "to", rename_all = "snake_case")]
pub(crate) enum Order {
    /// Put the person back on the road, or in the queue.
    PutBack,
    /// Send the sketch of the route that is being raced.
    TraceRoute,
    /// Send what would come of this one.
    TryRoute {
        sketch: Sketch,
        edition: u32,
    },
    SaveRoute {
        sketch: Sketch,
    },
    RaceRoute {
        sketch: Sketch,
    },
    /// Start the cars on a table.
    Go,
    /// Stop them all.
    Stop,
    Flag {
        yellow: bool,
    },
    /// Change the car that has this place on the grid.
    Tune {
        car: usize,
        role: Role,
        level: Level,
        sound: bool,
    },
    /// Move it one place forward.
    Promote {
        car: usize,
    },
    /// Send the pieces and the line of this layout.
    TryLayout {
        code: String,
        edition: u32,
    },
    /// Race on it.
    LayOut {
        code: String,
    },
}

/// The controls of a car or of a glider, from any device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub(crate) struct Hands {
    /// From -1 (right) to 1 (left).
    pub(super) steer: f64,
    /// From 0 to 1: the throttle, or the bar pulled in.
    pub(super) forward: f64,
    /// From 0 to 1: the brake, or the bar pushed out.
    pub(super) back: f64,
    /// The handbrake; or the run on the ground and the flare in the air.
    pub(super) action: bool,
}

impl Hands {
    /// JSON has no numbers that are not finite, so clamping is enough.
    pub(super) fn within_range(self) -> Self {
        let [forward, back] = [self.forward, self.back].map(|it| it.clamp(0.0, 1.0));
        Self { steer: self.steer.clamp(-1.0, 1.0), forward, back, ..self }
    }

    pub(super) fn is_idle(self) -> bool {
        self == Self::default()
    }
}
