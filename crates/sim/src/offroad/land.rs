//! The ground and the rocks of a course, as Rapier's colliders.

use std::collections::BTreeSet;
use std::f32::consts::FRAC_PI_2;

use rapier3d::parry::utils::Array2;
use rapier3d::prelude::*;
use sparring_core::math::{Vec2, Vec3};
use sparring_core::terrain::{HeightField, MeshGround};
use sparring_drive::track::Track;

/// The cells along each side of a tile.
const TILE: usize = 64;
/// The ground reaches this many widths of the track beyond its edges.
const BORDER: f64 = 3.0;
/// The longest side of a cell, in widths of the track. A raster's larger cells are divided, since
/// two triangles are a poor likeness of a twisted one.
const CELL: f64 = 1.0 / 15.0;
/// Of a body that scrapes along the ground.
const SCRAPING: f32 = 0.4;

/// Rapier counts in `f32`, so its origin is on the start line.
pub(super) fn local(point: Vec3, origin: Vec3) -> Vector {
    Vector::from_array((point - origin).as_vec3().to_array())
}

pub(super) fn widened(vector: Vector) -> Vec3 {
    Vec3::from(vector.to_array().map(f64::from))
}

/// Tiles of the height field, wherever a car could get to from the track.
pub(super) fn tiles(field: &HeightField, track: &Track, origin: Vec3) -> Vec<Collider> {
    let (corner, most) = (Vec2::from(field.grid().origin), (CELL * track.width()).min(1.5));
    let fitted = |spacing: f64| {
        if spacing > most {
            spacing / (spacing / most).ceil()
        } else {
            spacing * (0.4 * most / spacing).ceil()
        }
    };
    let cell = Vec2::from(field.grid().spacing.map(fitted));
    let (size, ribbon) = (cell * TILE as f64, track.main());

    let mut needed = BTreeSet::new();
    let run_out = if ribbon.is_closed() { 0.0 } else { 10.0 * track.width() };
    for step in 0..=((ribbon.length() + run_out) / ribbon.spacing()) as usize {
        let cut = ribbon.at(step as f64 * ribbon.spacing());
        let reach = 0.5 * cut.edges.width() + BORDER * track.width();
        let [from, to] = [-reach, reach]
            .map(|by| ((cut.point(cut.edges.middle()) + by - corner) / size).floor().as_ivec2());
        needed.extend((from.x..=to.x).flat_map(|x| (from.y..=to.y).map(move |y| (x, y))));
    }
    let tile = |(x, y): (i32, i32)| {
        let south_west = corner + size * Vec2::new(x.into(), y.into());
        // Rapier's field lies in its x-z plane. Stood upright, its rows run from north to south.
        let heights = Array2::from_fn(TILE + 1, TILE + 1, |row, column| {
            let at = south_west + cell * Vec2::new(column as f64, (TILE - row) as f64);
            (field.ground_or_edge(at).height - origin.z) as f32
        });
        let scale = Vector::new(size.x as f32, 1.0, size.y as f32);
        ColliderBuilder::heightfield_with_flags(
            heights,
            scale,
            HeightFieldFlags::FIX_INTERNAL_EDGES,
        )
        .rotation(Vector::X * FRAC_PI_2)
        .translation(local((south_west + 0.5 * size).extend(origin.z), origin))
        .friction(SCRAPING)
        .build()
    };
    needed.into_iter().map(tile).collect()
}

/// A mesh as it is, with its bridges and tunnels.
pub(super) fn mesh(mesh: &MeshGround, origin: Vec3) -> Option<Collider> {
    let vertices = mesh.vertices().iter().map(|&at| local(at.into(), origin)).collect();
    let collider = ColliderBuilder::trimesh(vertices, mesh.triangles().to_vec()).ok()?;
    Some(collider.friction(SCRAPING).build())
}

/// A boulder that stands on `foot`, upright up to the height of a car's nose.
pub(super) fn rock(foot: Vec3, radius: f64, origin: Vec3) -> Collider {
    let rock = ColliderBuilder::capsule_z(0.5 * radius as f32, radius as f32);
    rock.translation(local(foot, origin)).friction(SCRAPING).build()
}
