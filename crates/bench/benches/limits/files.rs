//! Files of any size.

use std::f64::consts::TAU;

use sparring_core::math::{direction, sin};
use sparring_formats::igc::{Date, Fix, Flight};
use sparring_formats::terrain::LatLon;

/// The metres in a degree, near enough.
const DEGREE: f64 = 111_000.0;

/// One of `count` points on a circle of 3 km radius, in units of `metres`.
fn point(index: usize, count: usize, metres: f64) -> [f64; 2] {
    (3000.0 / metres * direction(TAU * index as f64 / count as f64)).to_array()
}

fn list(count: usize, metres: f64, joint: &str, item: impl Fn([f64; 2]) -> String) -> String {
    (0..count).map(|index| item(point(index, count, metres))).collect::<Vec<_>>().join(joint)
}

pub(crate) fn csv(points: usize) -> Vec<u8> {
    let rows = list(points, 1.0, "\n", |[x, y]| format!("{x:.4},{y:.4},6.0,6.0"));
    format!("x_m,y_m,w_tr_right_m,w_tr_left_m\n{rows}").into()
}

pub(crate) fn quoted_csv(points: usize) -> Vec<u8> {
    let row = |[x, y]: [f64; 2]| format!(r#""{x:.4}";"{y:.4}";"12.0""#).replace('.', ",");
    format!("x;y;width\r\n{}", list(points, 1.0, "\r\n", row)).into()
}

pub(crate) fn geojson(points: usize) -> Vec<u8> {
    let line = list(points, DEGREE, ",\n", |[x, y]| format!("[{x:.8}, {y:.8}]"));
    format!(r#"{{"type": "LineString", "coordinates": [{line}]}}"#).into()
}

/// Every other piece comes first, so that each must be looked for.
pub(crate) fn geojson_in_pieces(count: usize) -> Vec<u8> {
    let order = (0..count).step_by(2).chain((1..count).step_by(2));
    let piece =
        |index| format!("{:?}", [index, (index + 1) % count].map(|it| point(it, count, DEGREE)));
    let lines = order.map(piece).collect::<Vec<_>>().join(",\n");
    format!(r#"{{"type": "MultiLineString", "coordinates": [{lines}]}}"#).into()
}

pub(crate) fn gpx(points: usize) -> Vec<u8> {
    let line =
        list(points, DEGREE, "\n", |[x, y]| format!(r#"<trkpt lat="{y:.8}" lon="{x:.8}"/>"#));
    format!(r#"<gpx version="1.1"><trk><trkseg>{line}</trkseg></trk></gpx>"#).into()
}

pub(crate) fn toml(points: usize) -> Vec<u8> {
    let line = list(points, 1.0, ",\n", |[x, y]| format!("{{ x = {x:.4}, y = {y:.4} }}"));
    format!("points = [\n{line}]").into()
}

/// Rolling hills, from 0 to 200 m high.
fn height(column: usize, row: usize) -> f64 {
    100.0 + 50.0 * (sin(0.02 * column as f64) + sin(0.03 * row as f64))
}

fn square(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (column, row)))
}

pub(crate) fn ascii_claim(side: usize) -> Vec<u8> {
    format!("ncols {side}\nnrows {side}\nxllcorner 0\nyllcorner 0\ncellsize 5\n").into()
}

pub(crate) fn ascii_grid(cells: usize) -> Vec<u8> {
    let cell = |(column, row)| format!("{:.2} ", height(column, row)).into_bytes();
    ascii_claim(cells.isqrt()).into_iter().chain(square(cells.isqrt()).flat_map(cell)).collect()
}

pub(crate) fn raw(cells: usize) -> Vec<u8> {
    square(cells.isqrt()).flat_map(|(column, row)| ((column + row) as u16).to_le_bytes()).collect()
}

pub(crate) fn obj(triangles: usize) -> Vec<u8> {
    let side = (triangles / 2).isqrt() + 1;
    let vertex = |(column, row)| format!("v {column} {:.2} {row}\n", height(column, row));
    let faces = |(column, row): (usize, usize)| {
        let [a, b, c, d] = [1, 2, side + 2, side + 1].map(|step| row * side + column + step);
        format!("f {a} {b} {c}\nf {a} {c} {d}\n")
    };
    square(side).map(vertex).chain(square(side - 1).map(faces)).collect::<String>().into()
}

/// One strip of bytes, packed with Deflate: just long enough to be believed, but all zeros.
pub(crate) fn tiff_claim(side: usize) -> Vec<u8> {
    const STRIP: u32 = 200_000;
    let side = side as u32;
    // Width, length, bits, compression, colour model, and the strips' offset, rows and bytes.
    let tags: [(u16, u32); 8] = [
        (256, side),
        (257, side),
        (258, 8),
        (259, 8),
        (262, 1),
        (273, 200),
        (278, side),
        (279, STRIP),
    ];
    let mut file = b"II*\0\x08\0\0\0\x08\0".to_vec();
    for (tag, value) in tags {
        file.extend([&tag.to_le_bytes()[..], b"\x04\0\x01\0\0\0", &value.to_le_bytes()].concat());
    }
    file.resize(200 + STRIP as usize, 0);
    file
}

/// A mesh of 1000 triangles, placed by each of so many nodes.
pub(crate) fn gltf_copies(nodes: usize) -> Vec<u8> {
    let document = serde_json::json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": (0..nodes).collect::<Vec<_>>() }],
        "nodes": vec![serde_json::json!({ "mesh": 0 }); nodes],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3000, "type": "VEC3" }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36_000 }],
        "buffers": [{ "uri": format!("data:;base64,{}", "A".repeat(48_000)) }],
    });
    document.to_string().into()
}

pub(crate) fn igc(fixes: usize) -> Vec<u8> {
    let fix = |second| {
        let [longitude, latitude] = point(second, 1800, DEGREE);
        Fix::new(second as u32, LatLon::new(latitude, longitude), 1500.0)
    };
    let date = Date { year: 2026, month: 7, day: 14 };
    Flight::new(date, "", "", (0..fixes).map(fix).collect()).to_igc().into()
}

pub(crate) fn radio_log(packets: usize) -> Vec<u8> {
    const PACKET: &str = "af 01 9c 01 00 00 00 00 00 00 9a 51 ff 00 df 00 00 00 11";
    let rows =
        (0..packets).map(|index| format!("{}.5;rx;Car {};;{PACKET}\r\n", 15 * index, index % 4));
    format!("t_ms;richtung;auto;notiz;bytes_hex\r\n{}", rows.collect::<String>()).into()
}
