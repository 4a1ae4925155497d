//! The heights of a landscape, as the stream's header describes them.

use serde::Serialize;
use sparring_core::terrain::{Bounds, HeightField};

use super::stream::{Coding, Column, Packer, Space, rounded};

/// More nodes than this along a side add more to the file than to the picture.
const MOST_NODES: f64 = 700.0;
/// Heights are told to this share of the spacing. Any coarser, and level ground shades in steps.
const RESOLUTION: f64 = 0.004;

/// Square cells, row by row from the south-west.
#[derive(Debug, Serialize)]
pub(super) struct Terrain {
    west: f64,
    south: f64,
    spacing: f64,
    columns: usize,
    rows: usize,
    heights: Column,
}

impl Terrain {
    /// The part of `field` that is within `wanted`.
    pub(super) fn new(
        field: &HeightField,
        wanted: Bounds,
        space: &Space,
        packer: &mut Packer,
    ) -> Self {
        let grid = field.cropped(wanted).map_or(field.grid(), |part| part.grid());
        let ([west, south], [width, height]) = (grid.origin, grid.bounds().size());
        let spacing = grid.spacing[0].min(grid.spacing[1]).max(width.max(height) / MOST_NODES);
        let [columns, rows] =
            [width, height].map(|side| (side / spacing).round().max(1.0) as usize + 1);
        let heights = (0..rows * columns).map(|node| {
            let [east, north] =
                [node % columns, node / columns].map(|cells| cells as f64 * spacing);
            field.ground_or_edge([west + east, south + north]).height - space.origin.z
        });
        Self {
            west: rounded(west - space.origin.x),
            south: rounded(south - space.origin.y),
            spacing,
            columns,
            rows,
            heights: packer.column(Coding::smooth(RESOLUTION * spacing), heights),
        }
    }
}
