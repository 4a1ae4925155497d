//! A coarse map of the highest ground, which shows at a glance where there can be no lee.

use sparring_core::math::Vec2;
use sparring_core::terrain::{Grid, HeightField};
use sparring_soar::site::shadow_cast;

/// The side of a tile, in m, unless the terrain's own cells are larger.
const TILE: f64 = 240.0;

#[derive(Clone, Debug)]
pub(super) struct Summits {
    /// The south-west corners of the tiles.
    tiles: Grid,
    /// The highest node of each, its edges included.
    heights: Vec<f32>,
}

impl Summits {
    pub(super) fn of(terrain: &HeightField) -> Self {
        let Grid { origin, spacing, columns, rows } = terrain.grid();
        let [wide, deep] = spacing.map(|step| ((TILE / step) as usize).max(1));
        let tiles = Grid {
            origin,
            spacing: [spacing[0] * wide as f64, spacing[1] * deep as f64],
            columns: (columns - 1).div_ceil(wide),
            rows: (rows - 1).div_ceil(deep),
        };
        let highest = |tile: usize| {
            let (west, south) = (tile % tiles.columns * wide, tile / tiles.columns * deep);
            let strips = terrain.heights().chunks(columns).skip(south).take(deep + 1);
            let nodes = strips.flat_map(|row| row[west..].iter().take(wide + 1));
            nodes.fold(terrain.height_range()[0] as f32, |highest, &node| highest.max(node))
        };
        Self { tiles, heights: (0..tiles.columns * tiles.rows).map(highest).collect() }
    }

    /// No lee shadow within `range` of a place is higher than this.
    pub(super) fn highest_shadow(&self, at: Vec2, downwind: Vec2, range: f64) -> f64 {
        shadow_cast(at, downwind, |upwind| self.highest_near(upwind, range))
    }

    fn highest_near(&self, at: Vec2, range: f64) -> f64 {
        let Grid { origin, spacing, columns, rows } = self.tiles;
        let [[west, south], [east, north]] = [at - range, at + range].map(|corner| {
            let place = (corner - Vec2::from(origin)) / Vec2::from(spacing);
            [(place.x as usize).min(columns - 1), (place.y as usize).min(rows - 1)]
        });
        let tiles = (south..=north).flat_map(|row| &self.heights[row * columns..][west..=east]);
        tiles.fold(f32::MIN, |highest, &tile| highest.max(tile)).into()
    }
}
