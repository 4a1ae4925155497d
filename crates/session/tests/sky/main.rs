//! Bots flying in the simulated air.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod centring;
mod flying;
mod hosting;
mod landing;

use std::sync::LazyLock;

use sparring_session::sky::{SkyScene, SkySession};

static BREEZE: LazyLock<SkyScene> = LazyLock::new(|| SkyScene::on_the_ridge(2.0).unwrap());
static WIND: LazyLock<SkyScene> = LazyLock::new(|| SkyScene::on_the_ridge(6.0).unwrap());

/// So many bots for so many minutes, with their physics at 10 Hz.
fn scene(day: &SkyScene, bots: u32, minutes: f64) -> SkyScene {
    let mut scene = day.clone();
    (scene.settings.field.bots, scene.settings.rates.near_rate, scene.duration) =
        (bots, 10.0, 60.0 * minutes);
    scene
}

/// Flies a scene to its end, and shows it to `watch` after each step.
fn fly(scene: &SkyScene, mut watch: impl FnMut(&SkySession)) -> SkySession {
    let mut session = scene.start().unwrap();
    while session.step().unwrap() {
        watch(&session);
    }
    session
}
