//! The ground, as a game answers for it or as a raster holds it.

use std::fmt;

use sparring_core::terrain::{self as inner, Bounds, Grid, HeightField};

use crate::error::{self, Error};
use crate::{Axes, ErrorKind};

/// A query for the top floor comes from this height, in metres, since rays cannot be infinite.
const SKY: f64 = 20_000.0;

/// Answers where the ground is, in the game's own axes. The same question must get the same answer.
///
/// Any `Fn([f64; 3]) -> Option<Ground>` is one, such as a closure round the game's ray cast.
pub trait Terrain {
    /// The first ground that a ray meets going down from a point, or `None` if it meets none.
    ///
    /// The point's height chooses between a bridge and what runs under it. Terrain with a single
    /// floor should ignore it.
    fn ground(&self, from: [f64; 3]) -> Option<Ground>;

    /// Two opposite corners of a box that has all the ground in it, if that is known. It makes for
    /// clearer errors.
    fn bounds(&self) -> Option<[[f64; 3]; 2]> {
        None
    }
}

impl<F: Fn([f64; 3]) -> Option<Ground>> Terrain for F {
    fn ground(&self, from: [f64; 3]) -> Option<Ground> {
        self(from)
    }
}

/// The ground at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// Along the axis that points up.
    pub height: f64,
    /// As a share of the grip that the vehicle is described with.
    pub grip: f64,
}

impl Default for Ground {
    fn default() -> Self {
        Self { height: 0.0, grip: 1.0 }
    }
}

impl Ground {
    /// Ground of the usual grip.
    pub fn new(height: f64) -> Self {
        Self { height, ..Self::default() }
    }
}

/// Heights on a regular grid, and a smooth surface between them. Clones share them.
#[derive(Clone)]
pub struct HeightMap {
    pub(crate) field: HeightField,
    pub(crate) axes: Axes,
}

impl HeightMap {
    /// Takes heights row by row. The first is at `corner`, whose own height is added to them all.
    /// Each row runs along x, and the rows follow each other along the other level axis, both
    /// `spacing` apart. A height that is not finite makes a hole.
    pub fn new(
        corner: [f64; 3],
        spacing: f64,
        columns: usize,
        heights: &[f32],
        axes: Axes,
    ) -> Result<Self, Error> {
        if columns == 0 || !heights.len().is_multiple_of(columns) {
            let text = format!("{} heights do not make rows of {columns}", heights.len());
            return Err(Error::new(ErrorKind::Input, text));
        }
        let ([x, y, z], step) = (axes.point_in(corner), axes.length_in(spacing));
        let mut rows: Vec<_> = heights.chunks(columns).collect();
        let runs_south = axes.direction_in([0.0, 1.0, 1.0])[1] < 0.0;
        let south = if runs_south { y - step * (rows.len() as f64 - 1.0) } else { y };
        if runs_south {
            rows.reverse();
        }
        let grid = Grid { origin: [x, south], spacing: [step; 2], columns, rows: rows.len() };
        let heights = rows.into_iter().flatten().map(|&it| (z + axes.length_in(it.into())) as f32);
        let field =
            HeightField::new(grid, heights.collect()).map_err(error::of(ErrorKind::Input))?;
        Ok(Self { field, axes })
    }

    /// Asks any terrain, such as a game's ray cast, for its top floor on a grid that is laid out as
    /// [`new`](Self::new) lays it. The corner's own height is ignored.
    pub fn sample(
        terrain: &dyn Terrain,
        corner: [f64; 3],
        spacing: f64,
        columns: usize,
        rows: usize,
        axes: Axes,
    ) -> Result<Self, Error> {
        let most = Grid::MAX_NODES;
        if columns.checked_mul(rows).is_none_or(|nodes| nodes > most) {
            let text = format!("{columns} by {rows} heights are too many; the most is {most}");
            return Err(Error::new(ErrorKind::Input, text));
        }
        let ([x, y, _], step) = (axes.point_in(corner), axes.length_in(spacing));
        let northwards = step * axes.direction_in([0.0, 1.0, 1.0])[1];
        let heights = (0..columns * rows).map(|node| {
            let (column, row) = ((node % columns) as f64, (node / columns) as f64);
            let from = axes.point_out([x + step * column, y + northwards * row, SKY]);
            terrain.ground(from).map_or(f32::NAN, |ground| ground.height as f32)
        });
        Self::new(axes.point_out([x, y, 0.0]), spacing, columns, &Vec::from_iter(heights), axes)
    }

    /// Reads a GeoTIFF, ESRI ASCII or SRTM raster, as the command line does. Its coordinates are
    /// taken as metres with z up, whatever `axes` the game has.
    #[cfg(feature = "files")]
    pub fn open(path: impl AsRef<std::path::Path>, axes: Axes) -> Result<Self, Error> {
        let file = sparring_formats::terrain::read(path.as_ref(), &Default::default());
        Ok(Self { field: file.map_err(error::of(ErrorKind::File))?.field, axes })
    }
}

impl Terrain for HeightMap {
    fn ground(&self, from: [f64; 3]) -> Option<Ground> {
        let [x, y, _] = self.axes.point_in(from);
        Some(Ground::new(self.axes.length_out(self.field.height_at([x, y])?)))
    }

    fn bounds(&self) -> Option<[[f64; 3]; 2]> {
        let (Bounds { min, max }, [low, high]) =
            (self.field.grid().bounds(), self.field.height_range());
        Some([[min[0], min[1], low], [max[0], max[1], high]].map(|it| self.axes.point_out(it)))
    }
}

impl fmt::Debug for HeightMap {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("HeightMap").field(&self.field.grid()).finish()
    }
}

/// A game's terrain in the engine's axes. It tells heights and grip, but no gradient.
pub(crate) struct InAxes<'a>(pub &'a dyn Terrain, pub Axes);

impl inner::Terrain for InAxes<'_> {
    fn ground(&self, [x, y]: [f64; 2], hint: f64) -> Option<inner::Ground> {
        let Self(terrain, axes) = *self;
        let from = |height: f64| terrain.ground(axes.point_out([x, y, height]));
        // A ray from under a steep bank finds nothing.
        let ground = from(hint.min(SKY)).or_else(|| from(SKY))?;
        Some(inner::Ground::sloping(axes.length_in(ground.height), [0.0; 2]).with_grip(ground.grip))
    }

    fn bounds(&self) -> Option<Bounds> {
        let corners = self.0.bounds()?.map(|corner| self.1.point_in(corner));
        Some(Bounds::around(corners.map(|[x, y, _]| [x, y])))
    }
}
