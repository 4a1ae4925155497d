//! The ground of an off-road world.

use sparring_core::terrain::{HeightField, MeshGround, Terrain};

/// Terrain that can be driven on and drawn. Clones share it.
#[derive(Clone, Debug)]
pub struct Landscape {
    /// The ground as seen from above.
    pub field: HeightField,
    /// If the ground is a mesh, that is what cars drive on, and `field` is only a picture of it.
    pub mesh: Option<MeshGround>,
}

impl Landscape {
    /// What answers a planner's questions about it.
    pub fn terrain(&self) -> &dyn Terrain {
        match &self.mesh {
            Some(mesh) => mesh,
            None => &self.field,
        }
    }
}

impl From<HeightField> for Landscape {
    fn from(field: HeightField) -> Self {
        Self { field, mesh: None }
    }
}
