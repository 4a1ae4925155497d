//! What JavaScript needs beside the C interface: memory for its arguments, and a way to be called.

use std::alloc::{Layout, alloc, dealloc};
use std::ffi::c_void;

use crate::generated::types::SparringGround;
use crate::terrain::SparringRayCast;
use crate::values::SparringVec3;

#[link(wasm_import_module = "sparring")]
unsafe extern "C" {
    fn ray_cast(
        context: *mut c_void,
        from: *const SparringVec3,
        ground: *mut SparringGround,
    ) -> bool;
}

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<f64>()).ok()
}

/// Null if there is no room.
#[unsafe(no_mangle)]
extern "C" fn sparring_allocate(size: usize) -> *mut u8 {
    layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sparring_release(pointer: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        unsafe { dealloc(pointer, layout) }
    }
}

/// The imported function, as a pointer that a terrain can hold.
#[unsafe(no_mangle)]
extern "C" fn sparring_imported_ray_cast() -> SparringRayCast {
    Some(ray_cast)
}
