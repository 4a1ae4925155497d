//! Tracks, races and the like, behind generational handles.
//!
//! A slot never moves, and has a lock of its own. So a call takes one uncontended lock, threads
//! that work on different objects never meet, and a misuse is an error instead of a deadlock.

use std::any::{Any, TypeId};
use std::ops::{Deref, DerefMut};

use parking_lot::{Mutex, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::Fault;
use crate::status::Status;

/// A handle is a generation above an index. It fits the 53 bits of a number in JSON.
const INDEX_BITS: u32 = 24;
const LAST_GENERATION: u64 = (1 << 28) - 1;

/// What a handle can stand for.
pub trait Object: Any + Send + Sync {
    /// What errors call it.
    const NAME: &str;
}

struct Slot {
    generation: u64,
    object: Option<Box<dyn Any + Send + Sync>>,
}

/// Every object of one client. No handle is 0.
#[derive(Default)]
pub struct Objects {
    slots: boxcar::Vec<RwLock<Slot>>,
    free: Mutex<Vec<usize>>,
}

impl Objects {
    /// An empty table.
    pub const fn new() -> Self {
        Self { slots: boxcar::Vec::new(), free: Mutex::new(Vec::new()) }
    }

    /// Keeps an object, and returns its handle.
    pub fn add<T: Object>(&self, object: T) -> Result<u64, Fault> {
        self.add_any(Box::new(object))
    }

    /// Lends an object to read. `name` is that of the argument.
    #[inline]
    pub fn get<T: Object>(&self, handle: u64, name: &str) -> Result<impl Deref<Target = T>, Fault> {
        let slot = self.slot(handle).ok_or_else(|| stale(name, T::NAME))?;
        let found = RwLockReadGuard::try_map(slot.try_read().ok_or_else(|| busy(name))?, |slot| {
            slot.object.as_ref().filter(|_| slot.has(handle))?.downcast_ref()
        });
        found.map_err(|_| stale(name, T::NAME))
    }

    /// Lends an object to change.
    #[inline]
    pub fn get_mut<T: Object>(
        &self,
        handle: u64,
        name: &str,
    ) -> Result<impl DerefMut<Target = T>, Fault> {
        let slot = self.lock(handle, name, T::NAME)?;
        let found = RwLockWriteGuard::try_map(slot, |slot| slot.object.as_mut()?.downcast_mut());
        found.map_err(|_| stale(name, T::NAME))
    }

    /// Destroys an object. Its handle is stale from then on, except 0, which is ignored.
    pub fn remove<T: Object>(&self, handle: u64, name: &str) -> Result<(), Fault> {
        if handle == 0 { Ok(()) } else { self.remove_any(handle, name, T::NAME, TypeId::of::<T>()) }
    }

    fn add_any(&self, object: Box<dyn Any + Send + Sync>) -> Result<u64, Fault> {
        let reused = self.free.lock().pop();
        if reused.is_none() && self.slots.count() >= 1 << (INDEX_BITS - 1) {
            let text = "there are over 8 million objects; destroy those that are done with";
            return Err(Fault::new(Status::Input, text));
        }
        let blank = || self.slots.push(RwLock::new(Slot { generation: 0, object: None }));
        let index = reused.unwrap_or_else(blank);
        let mut slot = self.slots[index].write();
        *slot = Slot { generation: slot.generation + 1, object: Some(object) };
        Ok(slot.generation << INDEX_BITS | index as u64)
    }

    fn remove_any(&self, handle: u64, name: &str, kind: &str, of: TypeId) -> Result<(), Fault> {
        let mut slot = self.lock(handle, name, kind)?;
        slot.object
            .take_if(|object| (**object).type_id() == of)
            .ok_or_else(|| stale(name, kind))?;
        let is_worn_out = slot.generation == LAST_GENERATION;
        drop(slot);
        if !is_worn_out {
            self.free.lock().push(index_of(handle));
        }
        Ok(())
    }

    #[inline]
    fn lock(
        &self,
        handle: u64,
        name: &str,
        kind: &str,
    ) -> Result<RwLockWriteGuard<'_, Slot>, Fault> {
        let slot = self.slot(handle).ok_or_else(|| stale(name, kind))?;
        let slot = slot.try_write().ok_or_else(|| busy(name))?;
        if slot.has(handle) { Ok(slot) } else { Err(stale(name, kind)) }
    }

    #[inline]
    fn slot(&self, handle: u64) -> Option<&RwLock<Slot>> {
        self.slots.get(index_of(handle)).filter(|_| handle != 0)
    }
}

impl Slot {
    #[inline]
    fn has(&self, handle: u64) -> bool {
        self.generation == handle >> INDEX_BITS
    }
}

#[inline]
fn index_of(handle: u64) -> usize {
    (handle % (1 << INDEX_BITS)) as usize
}

#[cold]
fn stale(name: &str, kind: &str) -> Fault {
    Fault::new(Status::Id, format_args!("`{name}` is not a {kind}, or has been destroyed"))
}

#[cold]
fn busy(name: &str) -> Fault {
    Fault::new(Status::Busy, format_args!("`{name}` is in use by another thread or call"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names::{CarDef, RaceSettings};

    fn refusal<T>(result: Result<T, Fault>) -> Option<Status> {
        result.err().map(|fault| fault.status())
    }

    #[test]
    fn a_handle_names_one_object_of_one_kind_even_after_its_slot_is_reused() {
        let objects = Objects::new();
        let old = objects.add(CarDef::new("old", 4.0, 2.0)).unwrap();
        assert_eq!(refusal(objects.remove::<RaceSettings>(old, "it")), Some(Status::Id));
        objects.remove::<CarDef>(old, "it").unwrap();
        let new = objects.add(CarDef::new("new", 4.0, 2.0)).unwrap();
        assert_eq!(index_of(old), index_of(new));
        assert_eq!(objects.get::<CarDef>(new, "it").unwrap().name, "new");
        for wrong in [old, 0, new + 1, u64::MAX] {
            assert_eq!(refusal(objects.get::<CarDef>(wrong, "it")), Some(Status::Id));
            assert_eq!(refusal(objects.get_mut::<CarDef>(wrong, "it")), Some(Status::Id));
        }
        assert_eq!(refusal(objects.remove::<CarDef>(old, "it")), Some(Status::Id));
    }

    #[test]
    fn an_object_that_is_being_read_can_be_read_but_not_changed_or_destroyed() {
        let objects = Objects::new();
        let car = objects.add(CarDef::new("car", 4.0, 2.0)).unwrap();
        let _reading = objects.get::<CarDef>(car, "it").unwrap();
        assert_eq!(refusal(objects.get::<CarDef>(car, "it")), None);
        assert_eq!(refusal(objects.get_mut::<CarDef>(car, "it")), Some(Status::Busy));
        assert_eq!(refusal(objects.remove::<CarDef>(car, "it")), Some(Status::Busy));
    }
}
