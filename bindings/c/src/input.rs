//! Reading what C hands in. `name` is that of the argument or the field, for errors.

use std::ffi::{CStr, c_char};
use std::ptr;

use sparring_surface::{Fault, Word};

use crate::values::{SparringValue, SparringVec2, SparringVec3};

/// No list is longer. A count above it is taken for a negative or an uninitialised number.
const MOST_ITEMS: usize = 1 << 27;
/// Room for this many is made at once, which is a whole field of cars.
const USUAL_ITEMS: usize = 512;

/// A type as C has it in memory.
///
/// # Safety
///
/// One that `GROWS` must begin with its size as a `u32`.
pub(crate) unsafe trait Layout: Copy {
    /// Whether later releases may add fields at its end.
    const GROWS: bool = false;
}

/// A record that C fills in.
pub(crate) trait Input: Layout {
    type Rust;

    /// Supplies the fields that the caller's header is too old to have.
    fn defaults() -> Self;

    unsafe fn to_rust(self) -> Result<Self::Rust, Fault>;
}

/// How many bytes of a `C` the caller has at `pointer`, which is also the step to the next in a list.
#[inline]
pub(crate) unsafe fn size_at<C: Layout>(pointer: *const C, name: &str) -> Result<usize, Fault> {
    if pointer.is_null() {
        return Err(Fault::input(name, "is null"));
    }
    if !C::GROWS {
        return Ok(size_of::<C>());
    }
    let size = unsafe { pointer.cast::<u32>().read_unaligned() } as usize;
    if size > size_of::<u32>() && size <= size_of::<C>() && size.is_multiple_of(align_of::<C>()) {
        return Ok(size);
    }
    Err(wrong_size(name, size, size_of::<C>()))
}

#[cold]
fn wrong_size(name: &str, size: usize, known: usize) -> Fault {
    let remedy =
        "start from its `sparring_default_` function, and use a library as new as the header";
    Fault::input(name, format_args!("has a `size` of {size}, not {known}; {remedy}"))
}

#[inline]
pub(crate) unsafe fn record<C: Input>(pointer: *const C, name: &str) -> Result<C::Rust, Fault> {
    unsafe { first_bytes(pointer, size_at(pointer, name)?).to_rust() }
}

#[inline]
unsafe fn first_bytes<C: Input>(pointer: *const C, size: usize) -> C {
    if size == size_of::<C>() {
        return unsafe { pointer.read_unaligned() };
    }
    let mut record = C::defaults();
    unsafe { ptr::copy_nonoverlapping(pointer.cast::<u8>(), (&raw mut record).cast(), size) };
    record
}

/// Only the first record's `size` is read.
pub(crate) unsafe fn records<C: Input>(
    first: *const C,
    count: usize,
    name: &str,
) -> Result<Vec<C::Rust>, Fault> {
    let step = unsafe { step(first, count, name)? };
    let mut records = Vec::with_capacity(count.min(USUAL_ITEMS));
    for at in 0..count {
        records.push(unsafe { first_bytes(first.byte_add(at * step), step).to_rust()? });
    }
    Ok(records)
}

/// A list of numbers or vectors.
pub(crate) unsafe fn list<C: Layout + Into<T>, T>(
    first: *const C,
    count: usize,
    name: &str,
) -> Result<Vec<T>, Fault> {
    unsafe { list_with(first, count, name, C::into) }
}

/// A list of anything that never grows, such as ids.
pub(crate) unsafe fn list_with<C: Layout, T>(
    first: *const C,
    count: usize,
    name: &str,
    convert: impl Fn(C) -> T,
) -> Result<Vec<T>, Fault> {
    unsafe { step(first, count, name)? };
    Ok((0..count).map(|at| convert(unsafe { first.add(at).read_unaligned() })).collect())
}

/// An empty list may be null.
unsafe fn step<C: Layout>(first: *const C, count: usize, name: &str) -> Result<usize, Fault> {
    match count {
        0 => Ok(0),
        1..=MOST_ITEMS => unsafe { size_at(first, name) },
        _ => Err(Fault::input(name, format_args!("has {count} items; the most is {MOST_ITEMS}"))),
    }
}

pub(crate) unsafe fn text(pointer: *const c_char, name: &str) -> Result<String, Fault> {
    if pointer.is_null() {
        return Err(Fault::input(name, "is null"));
    }
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    text.map(str::to_owned)
        .map_err(|error| Fault::input(name, format_args!("is not UTF-8: {error}")))
}

pub(crate) fn variant<T: Word>(number: u32, name: &str) -> Result<T, Fault> {
    let unknown =
        || Fault::input(name, format_args!("is {number}, but must be under {}", T::ALL.len()));
    T::ALL.get(number as usize).map(|known| known.0).ok_or_else(unknown)
}

macro_rules! plain {
    ($($type:ty),+) => {$(unsafe impl Layout for $type {})+};
}
plain!(bool, u8, u32, u64, usize, f32, f64, *const c_char);
plain!(SparringValue, SparringVec2, SparringVec3);
