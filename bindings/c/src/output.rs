//! Writing into the caller's memory. Each place is checked before the work, so that a refusal
//! changes nothing.

use std::collections::BTreeMap;
use std::ffi::{CString, c_char};
use std::ptr;

use parking_lot::Mutex;
use sparring_surface::Fault;
use sparring_surface::names::Status;

use crate::input::{Layout, size_at};

/// Where one result goes.
pub(crate) struct Out<C> {
    pointer: *mut C,
    size: usize,
}

impl<C: Layout> Out<C> {
    #[inline]
    pub(crate) unsafe fn new(pointer: *mut C, name: &str) -> Result<Self, Fault> {
        Ok(Self { pointer, size: unsafe { size_at(pointer, name)? } })
    }

    /// Writes no more than the caller has room for, and leaves its `size` as it was.
    #[inline]
    pub(crate) fn put(&self, value: C) {
        // SAFETY: `new` was promised `size` bytes.
        unsafe {
            if self.size == size_of::<C>() {
                return self.pointer.write_unaligned(value);
            }
            ptr::copy_nonoverlapping(
                (&raw const value).cast::<u8>(),
                self.pointer.cast(),
                self.size,
            );
            self.pointer.cast::<u32>().write_unaligned(self.size as u32);
        }
    }
}

/// Where a list goes. With a capacity of 0, the caller only asks for the count.
pub(crate) struct Buffer<C> {
    first: Option<Out<C>>,
    capacity: usize,
    count: Out<usize>,
}

impl<C: Layout> Buffer<C> {
    pub(crate) unsafe fn new(
        first: *mut C,
        capacity: usize,
        count: *mut usize,
    ) -> Result<Self, Fault> {
        let first = (capacity > 0).then(|| unsafe { Out::new(first, "buffer") }).transpose()?;
        Ok(Self { first, capacity, count: unsafe { Out::new(count, "count")? } })
    }

    /// Writes as many as fit, and counts them all.
    pub(crate) fn fill(&self, items: impl Iterator<Item = C>) -> Result<(), Fault> {
        let mut count = 0;
        for item in items {
            if let Some(&Out { pointer, size }) =
                self.first.as_ref().filter(|_| count < self.capacity)
            {
                // SAFETY: `new` was promised `capacity` items.
                Out { pointer: unsafe { pointer.byte_add(count * size) }, size }.put(item);
            }
            count += 1;
        }
        self.count.put(count);
        if (1..count).contains(&self.capacity) {
            let text = format_args!("the buffer has room for {} of {count} items", self.capacity);
            return Err(Fault::new(Status::ShortBuffer, text));
        }
        Ok(())
    }
}

impl Buffer<u8> {
    /// The count includes the zero at the end, which even text that is cut short has.
    pub(crate) fn fill_with_text(&self, text: &str) -> Result<(), Fault> {
        let kept = text.floor_char_boundary(self.capacity.saturating_sub(1));
        let bytes = text.bytes().take(kept).chain(std::iter::repeat(0));
        self.fill(bytes.take(text.len() + 1))
    }
}

/// One of the library's own few words, as text that lasts for ever.
pub(crate) fn word(word: &str) -> *const c_char {
    static WORDS: Mutex<BTreeMap<String, CString>> = Mutex::new(BTreeMap::new());
    let mut words = WORDS.lock();
    if let Some(known) = words.get(word) {
        return known.as_ptr();
    }
    words.entry(word.to_owned()).or_insert(CString::new(word).unwrap_or_default()).as_ptr()
}
