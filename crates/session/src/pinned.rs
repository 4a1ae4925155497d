//! The race whose hash is pinned, natively and in WebAssembly.

use sparring_drive::track::builtin;
use sparring_sim::circuit::CarSpec;

use crate::{Cue, Scene, Script, Stunt};

/// The fingerprint of [`eventful`] at its end. A commit that changes it says why.
pub const PINNED_FINGERPRINT: u64 = 0x2ed4_f3ae_16e3_7422;

/// A race that uses every kind of state: rain, stops, a yellow flag, a person, a delay and uneven steps.
pub fn eventful() -> Scene {
    let mut delayed = CarSpec::default();
    delayed.steering.delay = 0.06;
    let script = Script::cruise(0.7).then(Cue::Followed(1.0), Stunt::BrakeTest(1.0));
    let scene = Scene::on(builtin::oval(400.0, 70.0, 14.0))
        .person("person", script)
        .field(5, 0.5..=1.0)
        .driving(delayed);
    scene.laps(5).seed(7).with(|scene| {
        (scene.host.rain, scene.host.rain_starts) = (1.0, 20.0);
        (scene.host.yellow_starts, scene.host.yellow_lasts) = (110.0, 20.0);
        scene.host.unevenness = 0.3;
        scene.race.rules.pits.enabled = true;
    })
}
