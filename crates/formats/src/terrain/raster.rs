//! What all raster formats come down to: values in rows, and where they stand.

use sparring_core::terrain::{FieldError, Grid, HeightField};

use super::system::System;
use super::{Frame, Source, TerrainFile};
use crate::FileError;

/// Values that files use for no data, often without saying so.
const USUAL_VOIDS: [f32; 4] = [-9999.0, -32767.0, -32768.0, -99999.0];
/// No planet has relief like this, in metres. Larger values are markers too.
const HIGHEST: f32 = 1e6;

/// A raster in the file's own order, coordinates and units.
pub(super) struct Raster {
    /// Columns and rows.
    pub(super) size: [usize; 2],
    /// The centre of the file's first cell.
    pub(super) first: [f64; 2],
    /// To the next column and to the next row. The second is negative if north comes first.
    pub(super) step: [f64; 2],
    pub(super) system: System,
    /// NaN is no data.
    pub(super) values: Vec<f32>,
    /// The metres of height in one step of a value, and the height of the value 0.
    pub(super) scale: [f64; 2],
}

/// The number of cells, if that is within the limits. Ask before allocating anything.
pub(super) fn count_cells(source: &Source, size: [usize; 2]) -> Result<usize, FileError> {
    let grid = Grid { origin: [0.0; 2], spacing: [1.0; 2], columns: size[0], rows: size[1] };
    grid.checked_nodes().map_err(|error| field_error(source, error))
}

/// Refuses a file that is too short to hold `needed` bytes, even packed `ratio` to one.
pub(super) fn check_claim(
    source: &Source,
    [columns, rows]: [usize; 2],
    needed: usize,
    ratio: usize,
) -> Result<(), FileError> {
    let length = source.length;
    if needed <= length.saturating_mul(ratio) {
        return Ok(());
    }
    let cause = format!("it claims {columns} by {rows} cells, which {length} bytes cannot hold");
    Err(source.error(cause, "it is cut short or damaged: download or export it again"))
}

pub(super) fn field_error(source: &Source, error: FieldError) -> FileError {
    let remedy = match error {
        FieldError::Size { columns: 2.., rows: 2.. } => "crop it, or use larger cells",
        FieldError::Size { .. } | FieldError::Empty => "export an area that has ground in it",
        _ => "check the file's coordinates and cell size",
    };
    source.error(error.to_string(), remedy)
}

impl Raster {
    /// Turns it into metres, with the south-west first.
    pub(super) fn finish(mut self, source: &mut Source) -> Result<TerrainFile, FileError> {
        self.scale_heights(source);
        self.put_south_west_first();
        let [columns, rows] = self.size;
        let own = Grid { origin: self.first, spacing: self.step, columns, rows };
        let (frame, grid) = Frame::of_raster(self.system, own).ok_or_else(|| {
            let cause = format!("its cells are in degrees, but it covers {}", own.bounds());
            source.error(cause, "export it again with the right coordinate system")
        })?;
        if !self.system.is_metric() {
            let [east, north] = grid.spacing;
            source.note(format!(
                "its coordinates are not true metres, so results are in metres from its \
                 south-west corner; a cell is {east:.1} by {north:.1} m"
            ));
        }
        let field = HeightField::new(grid, self.values).map_err(|why| field_error(source, why))?;
        Ok(TerrainFile { field, mesh: None, frame, notes: Vec::new() })
    }

    fn scale_heights(&mut self, source: &mut Source) {
        let factor = source.options.height_scale.take().unwrap_or(1.0);
        let [step, zero] = self.scale.map(|term| term * factor);
        let mut marker = None;
        for value in &mut self.values {
            let height = (zero + step * f64::from(*value)) as f32;
            let is_void = USUAL_VOIDS.contains(value) || height.abs() > HIGHEST;
            marker = if is_void { Some(*value) } else { marker };
            *value = if is_void { f32::NAN } else { height };
        }
        if let Some(marker) = marker {
            source.note(format!("values such as {marker:?} are taken to mean no data"));
        }
    }

    fn put_south_west_first(&mut self) {
        let is_backwards = self.step.map(|step| step < 0.0);
        // Reversing all the values reverses both the rows and the columns.
        if is_backwards[1] {
            self.values.reverse();
        }
        if is_backwards[0] != is_backwards[1] {
            self.values.chunks_mut(self.size[0]).for_each(<[f32]>::reverse);
        }
        for axis in [0, 1].into_iter().filter(|&axis| is_backwards[axis]) {
            self.first[axis] += (self.size[axis] - 1) as f64 * self.step[axis];
            self.step[axis] = -self.step[axis];
        }
    }
}
