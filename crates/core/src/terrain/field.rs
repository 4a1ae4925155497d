//! Heights on a regular grid, bilinear between its nodes.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bounds, Ground, Terrain};
use crate::math::lerp;
use crate::random::Fingerprint;

/// Where the nodes of a [`HeightField`] stand. A raster's nodes are the centres of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grid {
    /// The south-west node, in m.
    pub origin: [f64; 2],
    /// The step from one column to the next, and from one row to the next, in m.
    pub spacing: [f64; 2],
    /// The number of nodes from west to east.
    pub columns: usize,
    /// The number of nodes from south to north.
    pub rows: usize,
}

impl Grid {
    /// The most nodes that a field may have. Their heights take 512 MiB.
    pub const MAX_NODES: usize = 1 << 27;

    /// Where a node stands. Row 0 is the southern one.
    #[inline]
    pub fn position(&self, column: usize, row: usize) -> [f64; 2] {
        let ([x, y], [east, north]) = (self.origin, self.spacing);
        [x + column as f64 * east, y + row as f64 * north]
    }

    /// The rectangle through the outer nodes.
    pub fn bounds(&self) -> Bounds {
        let max = self.position(self.columns.saturating_sub(1), self.rows.saturating_sub(1));
        Bounds { min: self.origin, max }
    }

    /// The number of nodes, if a field can be built on them.
    pub fn checked_nodes(&self) -> Result<usize, FieldError> {
        let Self { origin, spacing, columns, rows } = *self;
        let nodes = columns.saturating_mul(rows);
        if columns < 2 || rows < 2 || nodes > Self::MAX_NODES {
            Err(FieldError::Size { columns, rows })
        } else if !spacing.iter().all(|step| (1e-6..=1e6).contains(step)) {
            Err(FieldError::Spacing(spacing))
        } else if !origin.iter().all(|coordinate| coordinate.abs() <= 1e9) {
            Err(FieldError::Origin(origin))
        } else {
            Ok(nodes)
        }
    }
}

/// Why some heights make no [`HeightField`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// Too few nodes, or too many.
    #[error(
        "the grid is {columns} by {rows}, but must be at least 2 by 2 and have at most {} heights",
        Grid::MAX_NODES
    )]
    Size {
        /// The nodes from west to east.
        columns: usize,
        /// The nodes from south to north.
        rows: usize,
    },
    /// The nodes are not a sensible distance apart.
    #[error("the cells measure {:?} by {:?} m, but must be from 0.000001 to 1000000 m", .0[0], .0[1])]
    Spacing([f64; 2]),
    /// The grid is nowhere, or too far away for accurate sums.
    #[error("the grid begins at {:?}, {:?}, but must be within 1e9 m of the origin", .0[0], .0[1])]
    Origin([f64; 2]),
    /// There is not one height for each node.
    #[error("the grid has {nodes} nodes, but there are {heights} heights")]
    Count {
        /// The nodes of the grid.
        nodes: usize,
        /// The heights given.
        heights: usize,
    },
    /// Every node is without data.
    #[error("every height is marked as missing")]
    Empty,
}

/// Terrain with one floor. It ends at its outer nodes, and clones share their heights.
///
/// A node without data makes a hole of the four cells round it.
#[derive(Clone)]
pub struct HeightField {
    grid: Grid,
    per_metre: [f64; 2],
    /// The number of cells along each axis.
    cells: [f64; 2],
    heights: Arc<Vec<f32>>,
    range: [f64; 2],
}

impl HeightField {
    /// Takes heights row by row, from the south-west node. Any that is not finite is no data.
    pub fn new(grid: Grid, mut heights: Vec<f32>) -> Result<Self, FieldError> {
        let nodes = grid.checked_nodes()?;
        if heights.len() != nodes {
            return Err(FieldError::Count { nodes, heights: heights.len() });
        }
        let (mut lowest, mut highest) = (f32::INFINITY, f32::NEG_INFINITY);
        for height in &mut heights {
            *height = if height.is_finite() { *height } else { f32::NAN };
            (lowest, highest) = (lowest.min(*height), highest.max(*height));
        }
        if lowest > highest {
            return Err(FieldError::Empty);
        }
        Ok(Self {
            grid,
            per_metre: grid.spacing.map(f64::recip),
            cells: [grid.columns, grid.rows].map(|nodes| (nodes - 1) as f64),
            heights: Arc::new(heights),
            range: [lowest, highest].map(f64::from),
        })
    }

    /// Asks `height` at every node. NaN is no data.
    pub fn from_fn(
        grid: Grid,
        mut height: impl FnMut([f64; 2]) -> f64,
    ) -> Result<Self, FieldError> {
        let nodes = 0..grid.checked_nodes()?;
        let positions = nodes.map(|node| grid.position(node % grid.columns, node / grid.columns));
        Self::new(grid, positions.map(|at| height(at) as f32).collect())
    }

    /// Where the nodes stand.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The heights row by row from the south-west node, with NaN for no data.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// The lowest height and the highest.
    pub fn height_range(&self) -> [f64; 2] {
        self.range
    }

    /// The height at a point, or `None` outside the field and in its holes.
    #[inline]
    pub fn height_at(&self, at: impl Into<[f64; 2]>) -> Option<f64> {
        self.ground_at(at).map(|ground| ground.height)
    }

    /// The height and gradient at a point, or `None` outside the field and in its holes.
    #[inline]
    pub(super) fn ground_at(&self, at: impl Into<[f64; 2]>) -> Option<Ground> {
        /// Rounding may put a point of the edge this many cells outside.
        const SLACK: f64 = 1e-6;
        let place = self.in_cells(at.into());
        let is_within = |axis: usize| (-SLACK..=self.cells[axis] + SLACK).contains(&place[axis]);
        let ground = (is_within(0) && is_within(1)).then(|| self.interpolate(place));
        ground.filter(|ground| !ground.height.is_nan())
    }

    /// Ground everywhere: each edge runs on level outwards, and holes lie at the lowest height.
    #[inline]
    pub fn ground_or_edge(&self, at: impl Into<[f64; 2]>) -> Ground {
        let place = self.in_cells(at.into());
        let inside = self.nearest_inside(place);
        let Ground { height, gradient, .. } = self.interpolate(inside);
        if height.is_nan() {
            return Ground::sloping(self.range[0], [0.0; 2]);
        }
        let rise = |axis: usize| if inside[axis] == place[axis] { gradient[axis] } else { 0.0 };
        Ground::sloping(height, [rise(0), rise(1)])
    }

    /// The height of [`ground_or_edge`](Self::ground_or_edge), which is cheaper to find alone.
    #[inline]
    pub fn height_or_edge(&self, at: impl Into<[f64; 2]>) -> f64 {
        let height = self.interpolate(self.nearest_inside(self.in_cells(at.into()))).height;
        if height.is_nan() { self.range[0] } else { height }
    }

    /// The least part of the field that covers its share of `bounds`, if it has data there.
    pub fn cropped(&self, bounds: Bounds) -> Option<Self> {
        let (from, to) = (self.in_cells(bounds.min), self.in_cells(bounds.max));
        let [columns, rows] = [0, 1].map(|axis| {
            let end = (to[axis].ceil().min(self.cells[axis]) + 1.0) as usize;
            (from[axis] as usize).min(end)..end
        });
        let origin = self.grid.position(columns.start, rows.start);
        let grid = Grid { origin, columns: columns.len(), rows: rows.len(), ..self.grid };
        let kept = self.heights.chunks(self.grid.columns).take(rows.end).skip(rows.start);
        Self::new(grid, kept.flat_map(|row| &row[columns.clone()]).copied().collect()).ok()
    }

    /// The same field, moved across the map by `offset`: to a local origin, say.
    pub fn shifted(&self, offset: impl Into<[f64; 2]>) -> Self {
        let ([x, y], [east, north]) = (self.grid.origin, offset.into());
        Self { grid: Grid { origin: [x + east, y + north], ..self.grid }, ..self.clone() }
    }

    /// A hash of the grid and of every height, the same on all platforms. It reads them all.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fingerprint::default();
        hash.add_numbers([self.grid.origin, self.grid.spacing, self.cells].into_iter().flatten());
        self.heights.iter().for_each(|height| hash.add(&height.to_le_bytes()));
        hash.value()
    }

    #[inline]
    fn in_cells(&self, at: [f64; 2]) -> [f64; 2] {
        let along = |axis: usize| (at[axis] - self.grid.origin[axis]) * self.per_metre[axis];
        [along(0), along(1)]
    }

    #[inline]
    fn nearest_inside(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x.max(0.0).min(self.cells[0]), y.max(0.0).min(self.cells[1])]
    }

    /// The height is NaN in a hole. Inlined, it costs no gradient where none is used.
    #[inline(always)]
    fn interpolate(&self, [x, y]: [f64; 2]) -> Ground {
        let Grid { columns, rows, .. } = self.grid;
        // Floats convert to and from 32 bits in fewer instructions than to and from `usize`.
        let (column, row) = ((x as u32).min(columns as u32 - 2), (y as u32).min(rows as u32 - 2));
        let (east, north) = (x - f64::from(column), y - f64::from(row));
        let corners = &self.heights[row as usize * columns + column as usize..][..columns + 2];
        let pair = |west: usize| (f64::from(corners[west]), f64::from(corners[west + 1]));
        let ((south_west, south_east), (north_west, north_east)) = (pair(0), pair(columns));
        let (south_rise, north_rise) = (south_east - south_west, north_east - north_west);
        let (below, above) = (south_west + east * south_rise, north_west + east * north_rise);
        let rise = [lerp(south_rise, north_rise, north), above - below];
        let gradient = [rise[0] * self.per_metre[0], rise[1] * self.per_metre[1]];
        Ground::sloping(lerp(below, above, north), gradient)
    }
}

impl Terrain for HeightField {
    #[inline]
    fn ground(&self, at: [f64; 2], _hint: f64) -> Option<Ground> {
        self.ground_at(at)
    }

    #[inline]
    fn height(&self, at: [f64; 2], _hint: f64) -> Option<f64> {
        self.height_at(at)
    }

    fn bounds(&self) -> Option<Bounds> {
        Some(self.grid.bounds())
    }
}

impl fmt::Debug for HeightField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("HeightField");
        fields.field("grid", &self.grid).field("range", &self.range).finish_non_exhaustive()
    }
}
