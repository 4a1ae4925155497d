//! The terrain as a pilot reads it: where to land, how high one must be to get there, and which
//! way that is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use sparring_core::math::Vec2;
use sparring_core::terrain::HeightField;

use super::Obstacle;

/// The finest cell, in m. A large terrain gets coarser ones.
const CELL: f64 = 60.0;
const MOST_CELLS_A_SIDE: f64 = 512.0;
/// The gradients on which one can land: 8°, and failing that anywhere, 14°, and then any.
const LANDABLE: [f64; 3] = [0.14, 0.25, f64::INFINITY];
/// The height in hand on reaching a field, in m.
const CIRCUIT_HEIGHT: f64 = 50.0;
/// The least height over the ground on the way there, in m.
const CLEARANCE: f64 = 25.0;
/// The glide ratio that it counts on from beyond the edge of the map.
const GLIDE_BACK: f64 = 5.0;
/// A lee is rough enough to keep out of from this wind on, in m/s.
const ROUGH_WIND: f64 = 2.0;
/// How far round a pilot looks for high ground, in m.
const HORIZON: f64 = 1200.0;
const STEPS: [[isize; 2]; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

/// The height below which the air is in the lee of the ground upwind: a shadow that falls at 12°.
#[inline]
pub fn lee_shadow(terrain: &HeightField, at: Vec2, downwind: Vec2) -> f64 {
    shadow_cast(at, downwind, |upwind| terrain.height_or_edge(upwind))
}

/// The same, for ground of any `height`.
#[inline]
pub fn shadow_cast(at: Vec2, downwind: Vec2, height: impl Fn(Vec2) -> f64) -> f64 {
    const FALL: f64 = 0.212_556_561_670_022;
    let cast = |far: f64| height(at - downwind * far) - far * FALL;
    [60.0, 150.0, 300.0, 600.0, 1000.0, 1600.0].map(cast).into_iter().fold(f64::MIN, f64::max)
}

/// That height, in a wind that is strong enough to make the lee rough.
pub(super) fn rough_lee(terrain: &HeightField, at: Vec2, wind: Vec2) -> Option<f64> {
    (wind.length() >= ROUGH_WIND).then(|| lee_shadow(terrain, at, wind.normalize()))
}

#[derive(Clone, Copy)]
struct Cell {
    /// The least altitude from which a slow wing still reaches a field.
    floor: f32,
    /// The highest floor over rough ground within the horizon.
    skyline: f32,
    /// The next cell on the way to that field.
    escape: u32,
    /// The number of cells to the nearest ground on which one cannot land.
    openness: u8,
}

/// A coarse map. Beyond its edges the edge cells go on, but ever further from their fields.
pub(crate) struct Country {
    origin: Vec2,
    far_corner: Vec2,
    cell: f64,
    size: [usize; 2],
    cells: Vec<Cell>,
}

impl Country {
    /// Nobody lands where `known` has a hole, whatever `terrain` guesses there.
    pub(super) fn read(
        terrain: &HeightField,
        known: &HeightField,
        wind: Vec2,
        obstacles: &[Obstacle],
    ) -> Self {
        let bounds = terrain.grid().bounds();
        let cell = CELL.max(Vec2::from(bounds.size()).max_element() / MOST_CELLS_A_SIDE);
        let size = bounds.size().map(|metres| (metres / cell) as usize + 2);
        let blank = Cell { floor: f32::INFINITY, skyline: f32::MIN, escape: 0, openness: 0 };
        let cells = vec![blank; size[0] * size[1]];
        let (origin, far_corner) = (bounds.min.into(), bounds.max.into());
        let mut country = Self { origin, far_corner, cell, size, cells };
        let survey = |index| {
            let ((top, slope), at) = (country.survey(terrain, index, wind), country.centre(index));
            let is_hole = bounds.contains(at) && known.height_at(at).is_none();
            (top, if is_hole { f64::MAX } else { slope })
        };
        let (tops, mut slopes): (Vec<_>, Vec<_>) = (0..country.cells.len()).map(survey).unzip();
        for obstacle in obstacles {
            let [first, last] = [-1.0, 1.0].map(|side| obstacle.at + side * obstacle.radius);
            let ([west, south], [east, north]) = (country.place_of(first), country.place_of(last));
            let covered = (south..=north).flat_map(|y| (west..=east).map(move |x| y * size[0] + x));
            let reach = obstacle.radius + 0.71 * cell;
            for index in covered.filter(|&it| country.centre(it).distance(obstacle.at) <= reach) {
                slopes[index] = f64::MAX;
            }
        }
        for steepest in LANDABLE {
            country.measure_openness(|index| slopes[index] <= steepest);
            if country.cells.iter().any(|cell| cell.openness >= 2) {
                break;
            }
        }
        country.raise_floor(&tops, wind);
        country.trace_skyline();
        country
    }

    /// The least altitude from which a field can be reached.
    #[inline]
    pub(crate) fn floor(&self, at: Vec2) -> f64 {
        let cell = self.cells[self.index_of(at)];
        f64::from(cell.floor) + if cell.openness == 0 { self.way_back(at) } else { 0.0 }
    }

    /// The floor, unless this is a field.
    #[inline]
    pub(crate) fn barrier(&self, at: Vec2) -> Option<f64> {
        let cell = self.cells[self.index_of(at)];
        (cell.openness == 0).then(|| f64::from(cell.floor) + self.way_back(at))
    }

    /// The highest barrier nearby.
    #[inline]
    pub(crate) fn skyline(&self, at: Vec2) -> f64 {
        f64::from(self.cells[self.index_of(at)].skyline)
    }

    /// How far the ground is fit to land on all round a point, in m.
    #[inline]
    pub(crate) fn openness(&self, at: Vec2) -> f64 {
        f64::from(self.cells[self.index_of(at)].openness) * self.cell
    }

    /// The way to the field that is easiest to reach, unless this is one.
    pub(crate) fn escape(&self, at: Vec2) -> Option<Vec2> {
        let here = self.index_of(at);
        let ahead = (0..4).fold(here, |index, _| self.cells[index].escape as usize);
        let from = self.centre(here) + self.beyond_edge(at);
        (self.centre(ahead) - from).try_normalize().filter(|_| ahead != here)
    }

    /// From the nearest point of the map.
    #[inline]
    fn beyond_edge(&self, at: Vec2) -> Vec2 {
        at - at.max(self.origin).min(self.far_corner)
    }

    /// The height that it takes to glide back on to the map.
    #[inline]
    fn way_back(&self, at: Vec2) -> f64 {
        self.beyond_edge(at).length() / GLIDE_BACK
    }

    #[inline]
    fn place_of(&self, at: Vec2) -> [usize; 2] {
        let place = (at - self.origin) / self.cell + 0.5;
        let along = |axis: usize| (place[axis] as u32 as usize).min(self.size[axis] - 1);
        [along(0), along(1)]
    }

    #[inline]
    fn index_of(&self, at: Vec2) -> usize {
        let [column, row] = self.place_of(at);
        row * self.size[0] + column
    }

    fn centre(&self, index: usize) -> Vec2 {
        let place = Vec2::new((index % self.size[0]) as f64, (index / self.size[0]) as f64);
        self.origin + place * self.cell
    }

    fn neighbours(&self, index: usize) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let ([columns, rows], cell) = (self.size, self.cell);
        let (column, row) = (index % columns, index / columns);
        STEPS.into_iter().filter_map(move |[east, north]| {
            let column = column.checked_add_signed(east).filter(|&it| it < columns)?;
            let row = row.checked_add_signed(north).filter(|&it| it < rows)?;
            Some((row * columns + column, Vec2::new(east as f64, north as f64) * cell))
        })
    }

    /// The top of a cell's ground or rotor, and its steepest gradient.
    fn survey(&self, terrain: &HeightField, index: usize, wind: Vec2) -> (f64, f64) {
        let centre = self.centre(index);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
        let grounds =
            corners.map(|it| terrain.ground_or_edge(centre + Vec2::from(it) * (0.3 * self.cell)));
        let top = grounds.iter().map(|ground| ground.height).fold(f64::MIN, f64::max);
        let slope = grounds.iter().map(|it| Vec2::from(it.gradient).length()).fold(0.0, f64::max);
        let shadow = rough_lee(terrain, centre, wind).unwrap_or(top);
        (top.max(shadow), if shadow > top { f64::MAX } else { slope })
    }

    fn measure_openness(&mut self, is_landable: impl Fn(usize) -> bool) {
        for (index, cell) in self.cells.iter_mut().enumerate() {
            cell.openness = if is_landable(index) { 8 } else { 0 };
        }
        // A chamfer transform: one sweep each way carries the distance everywhere.
        for index in (0..self.cells.len()).chain((0..self.cells.len()).rev()) {
            let around = self.neighbours(index).map(|(other, _)| self.cells[other].openness + 1);
            self.cells[index].openness = around.fold(self.cells[index].openness, u8::min);
        }
    }

    /// Dijkstra's search outwards from the fields, rising at a glide and over all that is higher.
    fn raise_floor(&mut self, tops: &[f64], wind: Vec2) {
        for (index, cell) in self.cells.iter_mut().enumerate().filter(|it| it.1.openness >= 2) {
            (cell.floor, cell.escape) = ((tops[index] + CIRCUIT_HEIGHT) as f32, index as u32);
        }
        let key = |floor: f32| (floor * 16.0) as i64;
        let rim = self.cells.iter().enumerate().filter(|(_, cell)| cell.openness == 2);
        let mut open: BinaryHeap<_> =
            rim.map(|(at, cell)| Reverse((key(cell.floor), at))).collect();
        while let Some(Reverse((queued, index))) = open.pop() {
            let floor = self.cells[index].floor;
            for (other, step) in self.neighbours(index).filter(|_| queued == key(floor)) {
                // A trainer at 14 m/s in sinking air, in the wind of a hundred metres up.
                let tailwind = -1.4 * wind.dot(step.normalize());
                let glide = ((14.0 + tailwind) / 2.8).clamp(1.5, 6.0);
                let needed = f64::from(floor) + step.length() / glide;
                let needed = needed.max(tops[other] + CLEARANCE) as f32;
                let cell = &mut self.cells[other];
                if cell.openness < 2 && needed < cell.floor {
                    (cell.floor, cell.escape) = (needed, index as u32);
                    open.push(Reverse((key(needed), other)));
                }
            }
        }
    }

    fn trace_skyline(&mut self) {
        let ([columns, rows], reach) = (self.size, (HORIZON / self.cell).ceil() as usize);
        let window = |at: usize, end: usize| at.saturating_sub(reach)..(at + reach + 1).min(end);
        let barrier = |cell: &Cell| if cell.openness == 0 { cell.floor } else { f32::MIN };
        let barriers: Vec<_> = self.cells.iter().map(barrier).collect();
        let along_row =
            |row: &[f32], at| row[window(at, columns)].iter().fold(f32::MIN, |a, &b| a.max(b));
        let across: Vec<_> = barriers
            .chunks(columns)
            .flat_map(|row| (0..columns).map(move |column| along_row(row, column)))
            .collect();
        for (row, cells) in self.cells.chunks_mut(columns).enumerate() {
            for other in window(row, rows) {
                for (cell, &highest) in cells.iter_mut().zip(&across[other * columns..]) {
                    cell.skyline = cell.skyline.max(highest);
                }
            }
        }
    }
}
