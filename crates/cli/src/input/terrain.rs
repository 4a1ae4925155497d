//! Terrain from the command line, with what its file may leave unsaid.

use std::path::Path;

use sparring_formats::terrain::{self, LatLon, ReadOptions, TerrainFile, Up};

use super::number_in;
use crate::failure::Outcome;
use crate::terminal;

/// How to take a terrain file.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Terrain")]
pub(crate) struct TerrainArgs {
    /// The metres between the pixels of a PNG or RAW heightmap [default: 1]
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = factor)]
    cell_size: Option<f64>,
    /// The heights of black and white in a heightmap, in metres [default: 0..100]
    #[arg(long, value_name = "LOW..HIGH", allow_hyphen_values = true, value_parser = heights)]
    heights: Option<[f64; 2]>,
    /// Multiply every height, such as by 0.3048 for feet
    #[arg(long, value_name = "FACTOR", allow_negative_numbers = true, value_parser = factor)]
    height_scale: Option<f64>,
    /// The size of a RAW heightmap that is not square, such as 1025x513
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = raw_size)]
    raw_size: Option<[usize; 2]>,
    /// The heightmap's first row is its southern one
    #[arg(long)]
    south_first: bool,
    /// The axis of a mesh that points up: y or z
    #[arg(long, value_name = "AXIS", value_parser = up)]
    mesh_up: Option<Up>,
    /// The metres in one unit of a mesh [default: 1]
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = factor)]
    mesh_scale: Option<f64>,
    /// Where on Earth the terrain's middle is, if its file does not say
    #[arg(long, value_name = "LAT,LON", allow_hyphen_values = true, value_parser = place)]
    centre: Option<LatLon>,
}

impl TerrainArgs {
    /// Reads a terrain file, and tells the user what had to be assumed.
    pub(crate) fn load(&self, path: &Path) -> Outcome<TerrainFile> {
        let mut options = ReadOptions::default();
        options.cell_size = self.cell_size;
        options.heights = self.heights;
        options.height_scale = self.height_scale;
        options.raw_size = self.raw_size;
        options.south_first = self.south_first;
        options.mesh_up = self.mesh_up;
        options.mesh_scale = self.mesh_scale;
        options.centre = self.centre;
        let file = terrain::read(path, &options)?;
        terminal::warn_about(path, &file.notes);
        Ok(file)
    }
}

fn factor(text: &str) -> Result<f64, String> {
    number_in(text, 0.0001..=10_000.0)
}

fn heights(text: &str) -> Result<[f64; 2], String> {
    let (low, high) = text.split_once("..").ok_or("give two heights, such as 0..600")?;
    Ok([number_in(low, -1e5..=1e5)?, number_in(high, -1e5..=1e5)?])
}

fn raw_size(text: &str) -> Result<[usize; 2], &'static str> {
    let count = |text: &str| text.trim().parse().ok();
    let size = text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some([count(x)?, count(y)?]));
    size.ok_or("give columns and rows, such as 1025x513")
}

fn up(text: &str) -> Result<Up, &'static str> {
    match text {
        "y" | "Y" => Ok(Up::Y),
        "z" | "Z" => Ok(Up::Z),
        _ => Err("give y or z"),
    }
}

fn place(text: &str) -> Result<LatLon, String> {
    let (latitude, longitude) = text.split_once(',').ok_or("give degrees, such as 46.2,12.8")?;
    Ok(LatLon::new(number_in(latitude, -89.0..=89.0)?, number_in(longitude, -180.0..=180.0)?))
}
