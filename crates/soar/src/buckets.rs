//! Finds the points near a place at a cost that does not grow with their number.

use serde::{Deserialize, Serialize};
use sparring_core::math::Vec2;

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Link {
    cell: [i32; 2],
    item: u32,
    next: u32,
}

/// Numbered points in the square cells of a grid that wraps round, so that it has no edge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Buckets {
    cells_per_metre: f64,
    /// The grid is this many cells a side, a power of two.
    side: usize,
    heads: Vec<u32>,
    links: Vec<Link>,
    count: usize,
}

impl Buckets {
    /// An empty grid. Searches are fastest with a range of about one `cell`.
    pub fn new(cell: f64) -> Self {
        Self { cells_per_metre: cell.recip(), side: 1, heads: vec![NONE], links: vec![], count: 0 }
    }

    /// Empties it, and makes room for `capacity` points. It allocates only to grow.
    pub fn clear(&mut self, capacity: usize) {
        if capacity > self.links.len() {
            self.links.resize(capacity, Link { cell: [0; 2], item: 0, next: NONE });
            self.side = (2 * capacity.isqrt()).next_power_of_two();
            self.heads.resize(self.side * self.side, NONE);
        }
        self.heads.fill(NONE);
        self.count = 0;
    }

    /// Adds a point, within the capacity.
    pub fn insert(&mut self, item: usize, at: Vec2) {
        let cell = self.cell_of(at);
        let bucket = self.bucket_of(cell);
        self.links[self.count] = Link { cell, item: item as u32, next: self.heads[bucket] };
        self.heads[bucket] = self.count as u32;
        self.count += 1;
    }

    /// Visits every point within `range` of a place, and some a little further, once each.
    #[inline]
    pub fn near(&self, at: Vec2, range: f64, mut visit: impl FnMut(usize)) {
        let ([west, south], [east, north]) = (self.cell_of(at - range), self.cell_of(at + range));
        for cell in (south..=north).flat_map(|y| (west..=east).map(move |x| [x, y])) {
            let mut next = self.heads[self.bucket_of(cell)];
            while let Some(link) = self.links.get(next as usize) {
                if link.cell == cell {
                    visit(link.item as usize);
                }
                next = link.next;
            }
        }
    }

    #[inline]
    fn cell_of(&self, at: Vec2) -> [i32; 2] {
        // The offset makes truncation round down.
        (at * self.cells_per_metre + 1e9).as_ivec2().into()
    }

    #[inline]
    fn bucket_of(&self, [x, y]: [i32; 2]) -> usize {
        let wrapped = |index: i32| index as usize & (self.side - 1);
        wrapped(y) * self.side + wrapped(x)
    }
}
