//! What both mesh formats come down to: triangles in the file's own axes.

use sparring_core::math::Vec3;
use sparring_core::terrain::{MeshGround, Terrain};

use super::raster::field_error;
use super::{Source, TerrainFile, Up};
use crate::FileError;

/// The most triangles that a mesh may have, and the most vertices.
const MAX_TRIANGLES: usize = 1 << 23;
/// The most triangles that may lie over an average point. Every query looks at them all.
const MAX_OVERLAP: f64 = 2000.0;
/// The most nodes of a mesh's height field, unless a cell size is given.
const MAX_NODES: f64 = 1e6;

#[derive(Default)]
pub(super) struct Triangles {
    pub(super) vertices: Vec<[f64; 3]>,
    /// Each is within `vertices`.
    pub(super) corners: Vec<[u32; 3]>,
}

/// Refuses more than [`MAX_TRIANGLES`]. Ask before adding them.
pub(super) fn check_count(source: &Source, count: usize) -> Result<(), FileError> {
    if count <= MAX_TRIANGLES {
        return Ok(());
    }
    let cause = format!("it has more than the limit of {MAX_TRIANGLES} triangles or vertices");
    Err(source.error(cause, "export the ground alone, or its collision mesh"))
}

impl Triangles {
    /// The axis along which more of the surface is seen. Ground is mostly level.
    pub(super) fn likely_up(&self) -> Up {
        let seen = self.corners.iter().map(|corners| {
            let [a, b, c] = corners.map(|index| Vec3::from(self.vertices[index as usize]));
            (b - a).cross(c - a).abs()
        });
        let seen: Vec3 = seen.sum();
        if seen.z > seen.y { Up::Z } else { Up::Y }
    }

    /// Turns it into metres with z up, and samples its top floor.
    pub(super) fn finish(mut self, source: &mut Source, up: Up) -> Result<TerrainFile, FileError> {
        if self.corners.is_empty() {
            return Err(source.error("it has no faces", "export the ground as a mesh"));
        }
        let scale = source.options.mesh_scale.take().unwrap_or(1.0);
        let rise = scale * source.options.height_scale.take().unwrap_or(1.0);
        for vertex in &mut self.vertices {
            let [x, y, z] = *vertex;
            let (north, height) = if up == Up::Y { (0.0 - z, y) } else { (y, z) };
            *vertex = [scale * x, scale * north, rise * height];
        }
        let mesh = MeshGround::new(self.vertices, self.corners)
            .map_err(|error| source.error(error.to_string(), "check its scale and its up axis"))?;
        let overlap = mesh.mean_overlap();
        if overlap > MAX_OVERLAP {
            let cause = format!("{overlap:.0} triangles lie over or near an average point");
            let remedy = "export the ground alone, without long thin triangles";
            return Err(source.error(format!("{cause}, and the limit is {MAX_OVERLAP}"), remedy));
        }
        let spacing = source.options.cell_size.take().unwrap_or_else(|| {
            let area: f64 = mesh.bounds().map_or(1.0, |bounds| bounds.size().iter().product());
            let nodes = (8.0 * mesh.triangles().len() as f64).max(MAX_NODES / 16.0);
            (area / nodes.min(MAX_NODES).min(1e8 / overlap)).sqrt()
        });
        let field = mesh.seen_from_above(spacing).map_err(|error| field_error(source, error))?;
        Ok(TerrainFile { mesh: Some(mesh), ..field.into() })
    }
}
