//! The keys of a track file. They are kept apart from `TrackDef`, which is free to change.

use serde::Deserialize;
use sparring_drive::track::Side;
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub(super) name: Option<String>,
    pub(super) closed: Option<bool>,
    #[serde(default)]
    pub(super) reverse: bool,
    pub(super) curve: Option<Spanned<Curve>>,
    pub(super) alpha: Option<Spanned<f64>>,
    pub(super) width: Option<f64>,
    pub(super) run_off: Option<Spanned<f64>>,
    #[serde(default)]
    pub(super) checkpoints: Vec<Spanned<f64>>,
    pub(super) points: Spanned<Vec<Spanned<Point>>>,
    #[serde(default)]
    pub(super) surfaces: Vec<Spanned<Surface>>,
    #[serde(default)]
    pub(super) boosts: Vec<Spanned<Boost>>,
    #[serde(default)]
    pub(super) obstacles: Vec<Spanned<Obstacle>>,
    pub(super) pit_lane: Option<Spanned<PitLane>>,
    pub(super) grid: Option<Spanned<Grid>>,
    #[serde(default)]
    pub(super) branches: Vec<Spanned<Branch>>,
}

/// How the road runs between the points.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Curve {
    Smooth,
    CatmullRom,
    Bezier,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point such as { x = 10, y = 20 }")]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
    #[serde(default)]
    pub(super) z: f64,
    pub(super) width: Option<f64>,
    pub(super) left: Option<f64>,
    pub(super) right: Option<f64>,
    pub(super) bank_deg: Option<f64>,
    pub(super) bank_rad: Option<f64>,
    pub(super) handle_in: Option<[f64; 3]>,
    pub(super) handle_out: Option<[f64; 3]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[surfaces]] table")]
pub(super) struct Surface {
    pub(super) from: f64,
    pub(super) to: f64,
    pub(super) across: Option<[f64; 2]>,
    pub(super) grip: f64,
    #[serde(default)]
    pub(super) rolling_drag: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an [[obstacles]] table")]
pub(super) struct Obstacle {
    pub(super) x: f64,
    pub(super) y: f64,
    #[serde(default)]
    pub(super) z: f64,
    pub(super) radius: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [pit_lane] table")]
pub(super) struct PitLane {
    pub(super) enabled: Option<bool>,
    pub(super) from: Option<f64>,
    pub(super) to: Option<f64>,
    pub(super) side: Option<Side>,
    pub(super) boxes: Option<usize>,
    pub(super) speed_limit: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [grid] table")]
pub(super) struct Grid {
    pub(super) spacing: Option<f64>,
    #[serde(default)]
    pub(super) single_file: bool,
    pub(super) pole: Option<Side>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[branches]] table")]
pub(super) struct Branch {
    pub(super) width: Option<f64>,
    pub(super) points: Vec<Spanned<Point>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Boost {
    pub(super) from: f64,
    pub(super) to: f64,
    pub(super) factor: f64,
}
