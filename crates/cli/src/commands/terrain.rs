//! `sparring terrain`: what Sparring makes of a terrain file.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;
use sparring_core::terrain::Bounds;
use sparring_formats::terrain::TerrainFile;

use crate::failure::Outcome;
use crate::input::TerrainArgs;
use crate::terminal;

/// Describe a terrain file: its coordinates, its heights and its holes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring terrain hills.tif                      which coordinates do sketches and launches use?
  sparring terrain island.png --cell-size 2 --heights -20..180")]
pub(crate) struct Args {
    /// GeoTIFF, ESRI ASCII, SRTM .hgt, a PNG or RAW heightmap, OBJ or glTF
    terrain: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    taking: TerrainArgs,
}

pub(crate) fn run(args: &Args) -> Outcome {
    terminal::report(args.json, &Summary::of(&args.taking.load(&args.terrain)?))
}

#[derive(Serialize)]
struct Summary {
    columns: usize,
    rows: usize,
    cell_m: [f64; 2],
    bounds_m: Bounds,
    heights_m: [f64; 2],
    cells_without_data: usize,
    triangles: Option<usize>,
    /// Latitude and longitude.
    centre_deg: Option<[f64; 2]>,
    fingerprint: String,
}

impl Summary {
    fn of(TerrainFile { field, mesh, frame, .. }: &TerrainFile) -> Self {
        let grid = field.grid();
        let centre = frame.to_globe(grid.bounds().centre());
        Self {
            columns: grid.columns,
            rows: grid.rows,
            cell_m: grid.spacing,
            bounds_m: grid.bounds(),
            heights_m: field.height_range(),
            cells_without_data: field.heights().iter().filter(|height| height.is_nan()).count(),
            triangles: mesh.as_ref().map(|mesh| mesh.triangles().len()),
            centre_deg: frame.is_on_earth().then_some([centre.latitude, centre.longitude]),
            fingerprint: format!("{:016x}", field.fingerprint()),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { columns, rows, cell_m: [east, north], heights_m: [low, high], .. } = self;
        if let Some(triangles) = self.triangles {
            writeln!(f, "Mesh     {}", terminal::count(triangles, "triangle"))?;
        }
        writeln!(f, "Cells    {columns} by {rows}, each {east:.2} by {north:.2} m")?;
        writeln!(f, "Ground   {}", self.bounds_m)?;
        writeln!(f, "Heights  {low:.1} to {high:.1} m")?;
        writeln!(f, "No data  {}", terminal::count(self.cells_without_data, "cell"))?;
        match self.centre_deg {
            Some([north, east]) => writeln!(f, "Centre   latitude {north:.5}, longitude {east:.5}"),
            None => writeln!(f, "Centre   no known place on Earth; --centre gives it one"),
        }
    }
}
