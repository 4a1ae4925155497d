//! OBJ and glTF.

use base64::Engine;
use serde_json::{Value, json};
use sparring_core::terrain::Terrain;
use sparring_formats::terrain::{self, ReadOptions, TerrainFile, Up};

use crate::{assert_near, assert_refused, read, read_with};

/// With y up: a plain of 20 by 10 m, and a deck 5 m above its north-west quarter.
pub(crate) const OBJ: &str = "# a bridge\nmtllib a.mtl\no plain\n\
    v 0 0 0\nv 20 0 0\nv 20 0 -10 0.5 0.5 0.5\nv 0 0 -10\nvt 0 0\nf 1/1 2/1 3/1 4/1\n\
    v 0 5 -5\nv 10 5 -5\nv 10 5 -10\nv 0 5 -10\nf -4//1 -3//1 \\\n -2//1 -1//1\n";

#[track_caller]
fn assert_bridge(file: &TerrainFile) {
    let height = |at, hint| file.terrain().height(at, hint).expect("ground");
    let heights = [height([3.0, 8.0], 9.0), height([3.0, 8.0], 2.0), height([15.0, 2.0], 9.0)];
    assert_near(heights, [5.0, 0.0, 0.0], 1e-9);
    assert_eq!(file.field.height_at([3.0, 8.0]), Some(5.0));
    assert_near(file.field.grid().bounds().max, [20.0, 10.0], 1e-9);
}

/// A unit square with y up, as four vertices and six indices.
fn square() -> Vec<u8> {
    let vertices = [[0f32, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, -1.0], [1.0, 0.0, -1.0]];
    let vertices = vertices.as_flattened().iter().flat_map(|number| number.to_le_bytes());
    vertices.chain([0u16, 1, 2, 2, 1, 3].into_iter().flat_map(u16::to_le_bytes)).collect()
}

/// The same bridge, made of that square: once as a list, and once as a strip that is turned round.
fn scene() -> Value {
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [
            {"mesh": 0, "matrix": [20, 0, 0, 0, 0, 1, 0, 0, 0, 0, 10, 0, 0, 0, 0, 1]},
            {"children": [2], "translation": [10, 5, -10]},
            {"mesh": 1, "scale": [10, 1, 5], "rotation": [0, 1, 0, 0]},
        ],
        "meshes": [
            {"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]},
            {"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]},
        ],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5123, "count": 6, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 60}],
        "buffers": [{"byteLength": 60}],
    })
}

pub(crate) fn glb(change: fn(&mut Value)) -> Vec<u8> {
    let mut scene = scene();
    change(&mut scene);
    let chunk =
        |kind: &[u8], data: &[u8]| [&(data.len() as u32).to_le_bytes(), kind, data].concat();
    let chunks =
        [chunk(b"JSON", scene.to_string().as_bytes()), chunk(b"BIN\0", &square())].concat();
    [b"glTF\x02\0\0\0".as_slice(), &(chunks.len() as u32 + 12).to_le_bytes(), &chunks].concat()
}

fn gltf(uri: &str) -> String {
    let mut scene = scene();
    scene["buffers"][0]["uri"] = uri.into();
    scene.to_string()
}

#[test]
fn an_obj_has_both_floors_whichever_axis_is_up() {
    assert_bridge(&read("a.obj", OBJ));
    let z_up = "v 0 0 0\nv 200 0 0\nv 200 100 0\nv 0 100 0\nf 1 2 3 4\n\
        v 0 50 50\nv 100 50 50\nv 100 100 50\nv 0 100 50\nf 5 6 7 8";
    let file = read_with("a.obj", z_up, |options| options.mesh_scale = Some(0.1));
    assert_bridge(&file);
    assert!(file.notes[0].contains("z is taken as up"));
    assert!(read_with("a.obj", z_up, |options| options.mesh_up = Some(Up::Z)).notes.is_empty());
}

#[test]
fn a_fault_in_an_obj_is_traced_to_its_line() {
    assert_refused("a.obj", OBJ.replace("4/1", "9/1"), Some(9), "`9/1` is none of the 4 vertices");
    assert_refused("a.obj", OBJ.replace("v 20 0 0", "v 20 nan 0"), Some(5), "not a coordinate");
    assert_refused("a.obj", "v 0 0 0\n", None, "no faces");
    assert_refused("a.obj", format!("{OBJ}{}", "f 1 2 3\n".repeat(3000)), None, "limit is 2000");
}

#[test]
fn a_gltf_scene_is_placed_by_its_nodes_wherever_its_data_is() {
    assert_bridge(&read("a.glb", glb(|_| ())));
    let encoded = base64::engine::general_purpose::STANDARD.encode(square());
    assert_bridge(&read(
        "a.gltf",
        gltf(&format!("data:application/octet-stream;base64,{encoded}")),
    ));

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("my data.bin"), square()).unwrap();
    std::fs::create_dir(folder.path().join("inner")).unwrap();
    let open = |name: &str, uri| {
        std::fs::write(folder.path().join(name), gltf(uri)).unwrap();
        terrain::read(folder.path().join(name), &ReadOptions::default())
    };
    assert_bridge(&open("a.gltf", "my%20data.bin").unwrap());
    assert!(
        open("inner/a.gltf", "../my%20data.bin").unwrap_err().cause.contains("not in its folder")
    );
}

#[test]
fn a_faulty_gltf_says_which_part_is_at_fault() {
    let refused = |change, words| assert_refused("a.glb", glb(change), None, words);
    refused(|scene| scene["nodes"][2]["children"] = json!([1]), "node 1 is in the scene twice");
    refused(|scene| scene["nodes"][0]["mesh"] = json!(7), "mesh 7 does not exist");
    refused(|scene| scene["accessors"][0]["count"] = json!(3), "vertex 3 does not exist");
    refused(|scene| scene["accessors"][0]["count"] = json!(4_000_000), "runs past the end");
    refused(|scene| scene["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]), "draco");
    assert_refused("a.gltf", "{\n\"asset\": 3}", Some(2), "damaged");
}

#[test]
fn whole_numbers_in_gltf_may_have_a_point() {
    assert_bridge(&read("a.glb", glb(|scene| scene["accessors"][1]["count"] = json!(6.0))));
    assert_refused("a.glb", glb(|scene| scene["scene"] = json!(0.5)), None, "no whole number");
}

#[test]
fn triangles_are_counted_before_their_data_is_fetched() {
    let claim = glb(|scene| {
        scene["accessors"][0]["count"] = json!(5_000_000);
        scene["buffers"][0]["uri"] = json!("missing.bin");
    });
    assert_refused("a.glb", claim, None, "limit of 8388608 triangles");
}
