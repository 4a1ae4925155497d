//! Bevy's vectors as the `sparring` crate takes and gives them.

use bevy_math::{DVec3, Vec3};
use sparring::{Axes, Ground, Terrain};

/// Bevy's axes, in metres. Give them to a `Track` or a `HeightMap`.
pub const AXES: Axes = Axes::Y_UP_RIGHT_HANDED;

/// A vector as the `sparring` crate takes it.
pub fn array(vector: Vec3) -> [f64; 3] {
    vector.as_dvec3().to_array()
}

/// A vector that the `sparring` crate gave.
pub fn vec3(array: [f64; 3]) -> Vec3 {
    DVec3::from_array(array).as_vec3()
}

/// Terrain for `Course::offroad`, from the game's ray cast. Given a point, `height_below` answers
/// with the y of the first ground under it.
pub fn terrain(height_below: impl Fn(Vec3) -> Option<f32>) -> impl Terrain {
    move |from| height_below(vec3(from)).map(|height| Ground::new(height.into()))
}
