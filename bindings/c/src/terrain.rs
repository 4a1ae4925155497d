//! The game's ground, as a height map or as a function to ask.

use std::ffi::c_void;

use sparring::{Ground, HeightMap, Terrain};
use sparring_surface::Fault;

use crate::call::OBJECTS;
use crate::generated::types::{SparringGround, SparringHeightMap};
use crate::input::Input;
use crate::values::SparringVec3;

/// Casts a ray down from a point. If it meets ground, fills in `ground` and returns true. The same
/// question must get the same answer, and the function must neither throw nor jump out.
pub type SparringRayCast = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        from: *const SparringVec3,
        ground: *mut SparringGround,
    ) -> bool,
>;

/// The ground. It is asked only during the call that it is given to, and on the caller's thread.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringTerrain {
    /// Used if there is no `ray_cast`.
    height_map: SparringHeightMap,
    /// The height that it starts from chooses between a bridge and what runs under it.
    ray_cast: SparringRayCast,
    /// Handed to `ray_cast`.
    context: *mut c_void,
}

impl SparringTerrain {
    pub(crate) unsafe fn to_rust(self, name: &str) -> Result<Box<dyn Terrain>, Fault> {
        let Some(ray_cast) = self.ray_cast else {
            return Ok(Box::new(OBJECTS.get::<HeightMap>(self.height_map.bits, name)?.clone()));
        };
        Ok(Box::new(move |from: [f64; 3]| {
            let mut ground = SparringGround::from(Ground::default());
            let is_hit = unsafe { ray_cast(self.context, &from.into(), &mut ground) };
            is_hit.then(|| unsafe { ground.to_rust() }.ok()).flatten()
        }))
    }
}
