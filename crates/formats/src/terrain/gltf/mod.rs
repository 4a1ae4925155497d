//! glTF 2.0, as `.gltf` or `.glb`: every triangle of the default scene, where its nodes put it.

mod data;
mod document;

use glam::{DMat4, DQuat};
use sparring_core::math::Vec3;

use super::mesh::{Triangles, check_count};
use super::{Source, TerrainFile, Up};
use crate::{FileError, Text, quoted};
use data::{Chunk, Data};
use document::{Document, Node, Primitive, Whole};

/// Extensions that keep shapes where we do not look. The rest change only their looks.
const UNREAD: [&str; 3] = ["draco", "meshopt", "gpu_instancing"];
const MAX_JSON_BYTES: u64 = 64 << 20;
const MAX_VALUES: usize = 1_000_000;
const MAX_SHAPES: usize = 250_000;

/// The modes of primitives that are made of triangles.
const LIST: usize = 4;
const STRIP: usize = 5;
const FAN: usize = 6;

pub(super) fn read(source: &mut Source) -> Result<TerrainFile, FileError> {
    let (document, binary) = parse(source)?;
    if !document.asset.as_ref().is_some_and(|asset| asset.version.starts_with('2')) {
        return Err(source.error("this is not glTF 2", "export the terrain as glTF 2.0"));
    }
    let is_unread = |name: &&String| UNREAD.iter().any(|word| name.contains(word));
    if let Some(name) = document.extensions_required.iter().find(is_unread) {
        let cause = format!("it needs the extension {}", quoted(name));
        return Err(source.error(cause, "export it without compression or instancing"));
    }
    let shapes = shapes(source, &document)?;
    check_claims(source, &document, &shapes)?;
    let (data, mut triangles) = (Data::load(source, &document, binary)?, Triangles::default());
    shapes.into_iter().try_for_each(|shape| add(source, &mut triangles, shape, &data))?;
    drop(data);
    let up = source.options.mesh_up.take().unwrap_or(Up::Y);
    if up == Up::Y && triangles.likely_up() == Up::Z {
        source.note("y is up in glTF, but most faces look along z; --mesh-up z turns it");
    }
    triangles.finish(source, up)
}

fn parse(source: &Source) -> Result<(Document, Option<Chunk>), FileError> {
    let chunks = source.head.starts_with(b"glTF").then(|| Chunk::both(source)).transpose()?;
    let length = chunks.map_or(source.length as u64, |(json, _)| json.length);
    if length > MAX_JSON_BYTES {
        let cause = format!("its JSON is larger than the limit of {} MiB", MAX_JSON_BYTES >> 20);
        return Err(source.error(cause, "export the ground alone, as one .glb file"));
    }
    let text = match chunks {
        Some((json, _)) => Text::decode_any_size(source.name(), &json.read(source)?)?,
        None => source.text()?,
    };
    text.limit_structure(MAX_VALUES)?;
    let document = serde_json::from_str(text.as_str()).map_err(|why| {
        source.damaged("glTF", &why).on_line(chunks.is_none().then(|| why.line()))
    })?;
    Ok((document, chunks.and_then(|(_, binary)| binary)))
}

fn item<'a, T>(source: &Source, kind: &str, all: &'a [T], at: usize) -> Result<&'a T, FileError> {
    all.get(at).ok_or_else(|| source.damaged("glTF", format!("{kind} {at} does not exist")))
}

/// Triangles, and where a node puts them.
struct Shape {
    mode: usize,
    positions: usize,
    indices: Option<usize>,
    place: DMat4,
}

impl Shape {
    /// Points and lines are no ground.
    fn of(primitive: &Primitive, place: DMat4) -> Option<Self> {
        let (mode, positions) =
            (primitive.mode.map_or(LIST, |it| it.0), primitive.attributes.position?.0);
        let shape = Self { mode, positions, indices: primitive.indices.map(|it| it.0), place };
        matches!(mode, LIST | STRIP | FAN).then_some(shape)
    }
}

/// Every shape of the scene, as often as it is placed.
fn shapes(source: &Source, document: &Document) -> Result<Vec<Shape>, FileError> {
    let roots = &item(source, "scene", &document.scenes, document.scene.0)?.nodes;
    let mut pending: Vec<_> = roots.iter().map(|root| (root.0, DMat4::IDENTITY)).collect();
    let (mut shapes, mut placed) = (Vec::new(), 0);
    let mut seen = vec![false; document.nodes.len()];
    while let Some((index, parent)) = pending.pop() {
        let node = item(source, "node", &document.nodes, index)?;
        if std::mem::replace(&mut seen[index], true) {
            return Err(source.damaged("glTF", format!("node {index} is in the scene twice")));
        }
        let place = parent * transform(node);
        pending.extend(node.children.iter().map(|child| (child.0, place)));
        let Some(Whole(mesh)) = node.mesh else { continue };
        let primitives = &item(source, "mesh", &document.meshes, mesh)?.primitives;
        placed += primitives.len();
        if placed > MAX_SHAPES {
            let cause = format!("it places more than the limit of {MAX_SHAPES} primitives");
            return Err(source.error(cause, "export the ground alone, or its collision mesh"));
        }
        shapes.extend(primitives.iter().filter_map(|primitive| Shape::of(primitive, place)));
    }
    Ok(shapes)
}

/// One mesh may be placed many times, so a short file can ask for any amount of work.
fn check_claims(source: &Source, document: &Document, shapes: &[Shape]) -> Result<(), FileError> {
    let count = |at| item(source, "accessor", &document.accessors, at).map(|it| it.count.0);
    let (mut vertices, mut triangles) = (0_usize, 0_usize);
    for shape in shapes {
        let corners = count(shape.indices.unwrap_or(shape.positions))?;
        vertices = vertices.saturating_add(count(shape.positions)?);
        triangles = triangles.saturating_add(corners / if shape.mode == LIST { 3 } else { 1 });
    }
    check_count(source, vertices.max(triangles))
}

fn transform(node: &Node) -> DMat4 {
    let rotation =
        node.rotation.map_or(DQuat::IDENTITY, |parts| DQuat::from_array(parts).normalize());
    let scale = node.scale.map_or(Vec3::ONE, Vec3::from);
    let parts = DMat4::from_scale_rotation_translation(scale, rotation, node.translation.into());
    node.matrix.as_ref().map_or(parts, DMat4::from_cols_array)
}

/// Adds a list, a strip or a fan of triangles.
fn add(
    source: &Source,
    triangles: &mut Triangles,
    Shape { mode, positions, indices, place }: Shape,
    data: &Data,
) -> Result<(), FileError> {
    let (vertices, base) = (data.read::<3>(positions)?, triangles.vertices.len());
    let order: Vec<usize> = match indices {
        Some(indices) => data.read(indices)?.into_iter().map(|[index]| index as usize).collect(),
        None => (0..vertices.len()).collect(),
    };
    order.iter().try_for_each(|&index| item(source, "vertex", &vertices, index).map(drop))?;
    let corners = order.windows(3).step_by(if mode == LIST { 3 } else { 1 });
    triangles.corners.extend(corners.map(|corners| {
        let first = if mode == FAN { order[0] } else { corners[0] };
        [first, corners[1], corners[2]].map(|index| (base + index) as u32)
    }));
    let placed = vertices.iter().map(|&vertex| place.transform_point3(vertex.into()).to_array());
    triangles.vertices.extend(placed);
    Ok(())
}
