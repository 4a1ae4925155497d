//! glTF 2.0, as `.gltf` or `.glb`: every triangle of the default scene, where its nodes put it.

mod data;
mod document;

use glam::{DMat4, DQuat};
use sparring_core::math::Vec3;

use super::mesh::{Triangles, check_count};
use super::{Source, TerrainFile, Up};
use crate::{FileError, quoted};
use data::Data;
use document::{Document, Node, Primitive};

/// Extensions that keep shapes where we do not look. The rest change only their looks.
const UNREAD: [&str; 3] = ["draco", "meshopt", "gpu_instancing"];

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
    let triangles = gather(source, &document, &Data::load(source, &document, binary)?)?;
    let up = source.options.mesh_up.take().unwrap_or(Up::Y);
    if up == Up::Y && triangles.likely_up() == Up::Z {
        source.note("y is up in glTF, but most faces look along z; --mesh-up z turns it");
    }
    triangles.finish(source, up)
}

fn parse<'a>(source: &Source<'a>) -> Result<(Document, Option<&'a [u8]>), FileError> {
    if source.bytes.starts_with(b"glTF") {
        let (json, binary) =
            data::unpack(source.bytes).ok_or_else(|| source.damaged("glTF", "it ends too soon"))?;
        let document = serde_json::from_slice(json).map_err(|why| source.damaged("glTF", why))?;
        return Ok((document, binary));
    }
    let document = serde_json::from_str(source.text()?.as_str());
    Ok((document.map_err(|why| source.damaged("glTF", &why).on_line(why.line()))?, None))
}

fn item<'a, T>(source: &Source, kind: &str, all: &'a [T], at: usize) -> Result<&'a T, FileError> {
    all.get(at).ok_or_else(|| source.damaged("glTF", format!("{kind} {at} does not exist")))
}

fn gather(source: &Source, document: &Document, data: &Data) -> Result<Triangles, FileError> {
    let roots = &item(source, "scene", &document.scenes, document.scene)?.nodes;
    let mut pending: Vec<_> = roots.iter().map(|&root| (root, DMat4::IDENTITY)).collect();
    let (mut triangles, mut seen) = (Triangles::default(), vec![false; document.nodes.len()]);
    // One mesh may be placed many times, so a short file can ask for any amount of work.
    let mut primitives = 0;
    while let Some((index, parent)) = pending.pop() {
        let node = item(source, "node", &document.nodes, index)?;
        if std::mem::replace(&mut seen[index], true) {
            return Err(source.damaged("glTF", format!("node {index} is in the scene twice")));
        }
        let place = parent * transform(node);
        pending.extend(node.children.iter().map(|&child| (child, place)));
        let Some(mesh) = node.mesh else { continue };
        for primitive in &item(source, "mesh", &document.meshes, mesh)?.primitives {
            add(source, &mut triangles, primitive, place, data)?;
            primitives += 1;
            let most = triangles.vertices.len().max(triangles.corners.len());
            check_count(source, most.max(primitives))?;
        }
    }
    Ok(triangles)
}

fn transform(node: &Node) -> DMat4 {
    let rotation =
        node.rotation.map_or(DQuat::IDENTITY, |parts| DQuat::from_array(parts).normalize());
    let scale = node.scale.map_or(Vec3::ONE, Vec3::from);
    let parts = DMat4::from_scale_rotation_translation(scale, rotation, node.translation.into());
    node.matrix.as_ref().map_or(parts, DMat4::from_cols_array)
}

/// Adds a list, a strip or a fan of triangles. Points and lines are no ground.
fn add(
    source: &Source,
    triangles: &mut Triangles,
    primitive: &Primitive,
    place: DMat4,
    data: &Data,
) -> Result<(), FileError> {
    const LIST: u32 = 4;
    const STRIP: u32 = 5;
    const FAN: u32 = 6;
    let mode = primitive.mode.unwrap_or(LIST);
    let (Some(positions), LIST | STRIP | FAN) = (primitive.attributes.position, mode) else {
        return Ok(());
    };
    let (vertices, base) = (data.read::<3>(positions)?, triangles.vertices.len());
    let order: Vec<usize> = match primitive.indices {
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
