//! Values behind generational ids.
//!
//! A new value always takes the lowest free slot, so an arena that was saved and restored hands
//! out the same ids as one that was not. The `slotmap` crate reorders its free slots on loading.

use serde::{Deserialize, Serialize};

/// Names one participant for as long as it takes part, and never another one after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id {
    index: u32,
    generation: u32,
}

impl Id {
    /// A small number that no other live id has. The first ids count up from 0.
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The id as one number, which is never 0.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation.wrapping_add(1)) << 32 | u64::from(self.index)
    }

    /// The id that gave these bits.
    pub fn from_bits(bits: u64) -> Self {
        Self { index: bits as u32, generation: ((bits >> 32) as u32).wrapping_sub(1) }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Slot<T> {
    generation: u32,
    value: Option<T>,
}

/// A collection that iterates in the order of its ids' indices.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arena<T> {
    slots: Vec<Slot<T>>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { slots: Vec::new() }
    }
}

impl<T> Arena<T> {
    /// Adds the value that `make` builds from its new id.
    pub fn insert_with(&mut self, make: impl FnOnce(Id) -> T) -> Id {
        let index = self.slots.iter().position(|slot| slot.value.is_none()).unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, value: None });
            self.slots.len() - 1
        });
        let id = Id { index: index as u32, generation: self.slots[index].generation };
        self.slots[index].value = Some(make(id));
        id
    }

    /// Takes a value out; its id is stale from then on.
    pub fn remove(&mut self, id: Id) -> Option<T> {
        let slot =
            self.slots.get_mut(id.index()).filter(|slot| slot.generation == id.generation)?;
        let value = slot.value.take()?;
        slot.generation = slot.generation.wrapping_add(1);
        Some(value)
    }

    /// The value, unless the id is stale.
    pub fn get(&self, id: Id) -> Option<&T> {
        self.slots.get(id.index()).filter(|slot| slot.generation == id.generation)?.value.as_ref()
    }

    /// The value, unless the id is stale.
    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        let slot = self.slots.get_mut(id.index())?;
        slot.value.as_mut().filter(|_| slot.generation == id.generation)
    }

    /// Every id with its value.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &T)> {
        self.slots.iter().zip(0..).filter_map(|(slot, index)| {
            Some((Id { index, generation: slot.generation }, slot.value.as_ref()?))
        })
    }

    /// Every id with its value.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Id, &mut T)> {
        self.slots.iter_mut().zip(0..).filter_map(|(slot, index)| {
            Some((Id { index, generation: slot.generation }, slot.value.as_mut()?))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reused_slot_does_not_answer_to_its_old_id() {
        let mut arena = Arena::default();
        let [old, kept] = ["old", "kept"].map(|name| arena.insert_with(|_| name));
        assert_eq!(arena.remove(old), Some("old"));
        let new = arena.insert_with(|_| "new");
        assert_eq!(new.index(), old.index());
        assert_eq!(arena.get(old), None);
        assert_eq!(arena.remove(old), None);
        assert_eq!(arena.iter().collect::<Vec<_>>(), [(new, &"new"), (kept, &"kept")]);
    }
}
