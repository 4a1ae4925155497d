//! Asks for memory a little before it is needed. Thousands of bots do not fit in the cache, and
//! each is too large for the processor to foresee the next by itself.

use branches::prefetch_read_data;

const CACHE_LINE: usize = 64;

/// Begins to bring a value into the cache. It has no other effect.
#[inline]
pub fn prefetch<T>(value: &T) {
    prefetch_first(value, size_of::<T>());
}

/// The same, for its first so many bytes.
#[inline]
pub(crate) fn prefetch_first<T>(value: &T, bytes: usize) {
    let first = std::ptr::from_ref(value).cast::<u8>();
    for line in 0..=bytes / CACHE_LINE {
        prefetch_read_data::<u8, 0>(first.wrapping_add(line * CACHE_LINE));
    }
}
