//! Ground made of triangles, which may lie above one another.

use std::fmt;
use std::sync::Arc;

use super::{Bounds, FieldError, Grid, Ground, HeightField, Terrain};
use crate::math::Vec3;

/// The most triangles in a leaf of the tree.
const LEAF: usize = 4;

/// Why some triangles make no [`MeshGround`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MeshError {
    /// A vertex is nowhere, or too far away for accurate sums.
    #[error("a vertex is at {0:?}, but must be within 1e9 m of the origin")]
    Vertex([f64; 3]),
    /// A triangle names a vertex that does not exist.
    #[error("a triangle uses vertex {index}, counted from 0, but there are {vertices}")]
    Index {
        /// The vertex that it names.
        index: u32,
        /// How many there are.
        vertices: usize,
    },
    /// There is nothing but walls.
    #[error("no triangle can be seen from above")]
    NoFloor,
}

/// Terrain with any number of floors, for bridges and tunnels. Clones share their triangles.
///
/// A triangle is ground whichever way it is wound, unless it stands upright.
#[derive(Clone)]
pub struct MeshGround(Arc<Mesh>);

struct Mesh {
    vertices: Vec<[f64; 3]>,
    /// Floors in the order of the leaves, and then walls.
    triangles: Vec<[u32; 3]>,
    /// A tree of boxes, depth first. A query never backs up, so it needs no stack.
    nodes: Vec<Node>,
}

struct Node {
    bounds: Bounds,
    /// The first node that is not under this one.
    past: u32,
    /// Empty unless it is a leaf.
    triangles: std::ops::Range<u32>,
}

impl MeshGround {
    /// Takes vertices with z up, and triangles as indices into them.
    pub fn new(vertices: Vec<[f64; 3]>, triangles: Vec<[u32; 3]>) -> Result<Self, MeshError> {
        let is_near = |vertex: &&[f64; 3]| vertex.iter().all(|value| value.abs() <= 1e9);
        if let Some(&vertex) = vertices.iter().find(|vertex| !is_near(vertex)) {
            return Err(MeshError::Vertex(vertex));
        }
        if let Some(&index) = triangles.iter().flatten().find(|&&i| i as usize >= vertices.len()) {
            return Err(MeshError::Index { index, vertices: vertices.len() });
        }
        let mut mesh = Mesh { vertices, triangles: Vec::new(), nodes: Vec::new() };
        let (floors, walls): (Vec<_>, Vec<_>) = triangles.into_iter().partition(|&triangle| {
            let [a, b, c] = mesh.corners(triangle);
            let normal = (b - a).cross(c - a);
            normal.z.abs() > 1e-3 * normal.length()
        });
        if floors.is_empty() {
            return Err(MeshError::NoFloor);
        }
        let boxed = floors.into_iter().map(|triangle| (mesh.outline(triangle), triangle));
        mesh.grow(&mut boxed.collect::<Vec<_>>());
        mesh.triangles.extend(walls);
        Ok(Self(Arc::new(mesh)))
    }

    /// Its vertices, as given.
    pub fn vertices(&self) -> &[[f64; 3]] {
        &self.0.vertices
    }

    /// Its triangles, walls included, in an order of their own.
    pub fn triangles(&self) -> &[[u32; 3]] {
        &self.0.triangles
    }

    /// The top floor, sampled from edge to edge about `spacing` metres apart.
    pub fn seen_from_above(&self, spacing: f64) -> Result<HeightField, FieldError> {
        let bounds = self.0.nodes[0].bounds;
        let cells = bounds.size().map(|extent| (extent / spacing).round().clamp(1.0, 1e9));
        let spacing = [0, 1].map(|axis| bounds.size()[axis] / cells[axis]);
        let [columns, rows] = cells.map(|cells| cells as usize + 1);
        HeightField::from_fn(Grid { origin: bounds.min, spacing, columns, rows }, |[x, y]| {
            let at = [x.min(bounds.max[0]), y.min(bounds.max[1])];
            self.height(at, f64::INFINITY).unwrap_or(f64::NAN)
        })
    }

    /// How many triangles a query looks at, on average over the map.
    pub fn mean_overlap(&self) -> f64 {
        let area = |node: &Node| node.bounds.size().iter().product::<f64>();
        let covered = self.0.nodes.iter().map(|node| area(node) * node.triangles.len() as f64);
        covered.sum::<f64>() / area(&self.0.nodes[0])
    }
}

impl Mesh {
    fn corners(&self, triangle: [u32; 3]) -> [Vec3; 3] {
        triangle.map(|index| Vec3::from(self.vertices[index as usize]))
    }

    fn outline(&self, triangle: [u32; 3]) -> Bounds {
        Bounds::around(self.corners(triangle).map(Vec3::truncate))
    }

    /// Adds a node for `floors`, and halves them along their longer side until they fit a leaf.
    fn grow(&mut self, floors: &mut [(Bounds, [u32; 3])]) {
        let bounds = Bounds::around(floors.iter().flat_map(|(floor, _)| [floor.min, floor.max]));
        let (node, first) = (self.nodes.len(), self.triangles.len() as u32);
        self.nodes.push(Node { bounds, past: 0, triangles: first..first });
        if floors.len() <= LEAF {
            self.triangles.extend(floors.iter().map(|(_, triangle)| triangle));
            self.nodes[node].triangles.end = self.triangles.len() as u32;
        } else {
            let [width, depth] = Bounds::around(floors.iter().map(|(at, _)| at.centre())).size();
            let (axis, half) = (usize::from(depth > width), floors.len() / 2);
            floors.select_nth_unstable_by(half, |(a, a_corners), (b, b_corners)| {
                a.centre()[axis].total_cmp(&b.centre()[axis]).then(a_corners.cmp(b_corners))
            });
            let (low, high) = floors.split_at_mut(half);
            self.grow(low);
            self.grow(high);
        }
        self.nodes[node].past = self.nodes.len() as u32;
    }

    /// Where a vertical line meets a triangle.
    fn pierce(&self, triangle: [u32; 3], [x, y]: [f64; 2]) -> Option<Ground> {
        /// Triangles overlap by this share of their size, so that rounding opens no seams.
        const SEAM: f64 = 1e-7;
        let [a, b, c] = self.corners(triangle);
        let (first, second, point) = (b - a, c - a, Vec3::new(x, y, 0.0) - a);
        let normal = first.cross(second);
        let (u, v) = (point.cross(second).z / normal.z, first.cross(point).z / normal.z);
        let is_inside = u >= -SEAM && v >= -SEAM && u + v <= 1.0 + SEAM;
        is_inside.then(|| Ground::new(a.z + u * first.z + v * second.z, normal.to_array()))
    }
}

impl Terrain for MeshGround {
    fn ground(&self, at: [f64; 2], hint: f64) -> Option<Ground> {
        /// A hint that is a floor's own height finds that floor, whatever the rounding.
        const SLACK: f64 = 1e-6;
        // Floors below the hint beat those above it, and then the nearest wins. The gradient
        // settles ties along an edge, so that the order of the triangles does not matter.
        let rank = |floor: &Ground| {
            let is_below = floor.height <= hint + SLACK;
            (is_below, if is_below { floor.height } else { -floor.height }, floor.gradient)
        };
        let (mesh, mut index, mut best) = (&*self.0, 0, None);
        while let Some(node) = mesh.nodes.get(index) {
            if !node.bounds.contains(at) {
                index = node.past as usize;
                continue;
            }
            index += 1;
            let floors = node.triangles.clone().map(|floor| mesh.triangles[floor as usize]);
            for floor in floors.filter_map(|floor| mesh.pierce(floor, at)) {
                best = best.filter(|best| rank(best) > rank(&floor)).or(Some(floor));
            }
        }
        best
    }

    fn bounds(&self) -> Option<Bounds> {
        Some(self.0.nodes[0].bounds)
    }
}

impl fmt::Debug for MeshGround {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("MeshGround");
        fields.field("triangles", &self.0.triangles.len()).finish_non_exhaustive()
    }
}
