//! The ground under cars and gliders: a query that a game can answer, and two types that do.
//!
//! x is east, y north and z up, in metres. Points are arrays, since games implement these types.

mod field;
mod mesh;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use field::{FieldError, Grid, HeightField};
pub use mesh::{MeshError, MeshGround};

/// Answers where the ground is. The same question must always get the same answer.
///
/// ```
/// use sparring_core::terrain::{Ground, Terrain};
///
/// /// A plain, with a bridge 8 m high along the y axis.
/// struct Crossing;
///
/// impl Terrain for Crossing {
///     fn ground(&self, [x, _]: [f64; 2], hint: f64) -> Option<Ground> {
///         let is_on_bridge = x.abs() < 5.0 && hint >= 8.0;
///         Some(Ground::new(if is_on_bridge { 8.0 } else { 0.0 }, [0.0, 0.0, 1.0]))
///     }
/// }
///
/// assert_eq!(Crossing.height([0.0, 0.0], 1.5), Some(0.0));
/// assert_eq!(Crossing.height([0.0, 0.0], f64::INFINITY), Some(8.0));
/// ```
pub trait Terrain {
    /// The ground at a point of the map, or `None` outside the terrain and in its holes.
    ///
    /// `hint` chooses among the floors of bridges and tunnels: the answer is the highest at or
    /// below that height, as a ray cast down from there finds it, or else the lowest of all. So
    /// ask from a car's roof rather than its wheels, and from infinity for what the sky sees.
    fn ground(&self, at: [f64; 2], hint: f64) -> Option<Ground>;

    /// The height of [`ground`](Self::ground). Override it if that is cheaper to find alone.
    fn height(&self, at: [f64; 2], hint: f64) -> Option<f64> {
        self.ground(at, hint).map(|ground| ground.height)
    }

    /// A box with no ground outside it, if the terrain has an end.
    fn bounds(&self) -> Option<Bounds> {
        None
    }
}

macro_rules! forward_terrain {
    ($($pointer:ty),+) => {$(
        impl<T: Terrain + ?Sized> Terrain for $pointer {
            #[inline]
            fn ground(&self, at: [f64; 2], hint: f64) -> Option<Ground> {
                (**self).ground(at, hint)
            }

            #[inline]
            fn height(&self, at: [f64; 2], hint: f64) -> Option<f64> {
                (**self).height(at, hint)
            }

            fn bounds(&self) -> Option<Bounds> {
                (**self).bounds()
            }
        }
    )+};
}
forward_terrain!(&T, Box<T>, Arc<T>);

/// The ground at one point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// Its height, in m.
    pub height: f64,
    /// How much it rises in a metre east, and in a metre north.
    pub gradient: [f64; 2],
    /// Its grip, as a share of the grip that the car is described with. 1 unless set.
    pub grip: f64,
}

impl Ground {
    /// Ground with this normal, which may have any length and point up or down.
    pub fn new(height: f64, normal: [f64; 3]) -> Self {
        /// A wall counts as this steep, so that its gradient is finite.
        const STEEPEST: f64 = 1e3;
        let [x, y, z] = normal;
        let least = (x.abs().max(y.abs()) / STEEPEST).max(f64::MIN_POSITIVE);
        let up = z.abs().max(least).copysign(z);
        Self::sloping(height, [-x / up, -y / up])
    }

    /// Ground with this gradient.
    #[inline]
    pub fn sloping(height: f64, gradient: [f64; 2]) -> Self {
        Self { height, gradient, grip: 1.0 }
    }

    /// The same ground with another grip.
    pub fn with_grip(self, grip: f64) -> Self {
        Self { grip, ..self }
    }

    /// The unit normal, pointing up.
    #[inline]
    pub fn normal(&self) -> [f64; 3] {
        let [east, north] = self.gradient;
        let up = 1.0 / (1.0 + east * east + north * north).sqrt();
        [-east * up, -north * up, up]
    }

    /// How much it rises in a metre along a unit vector.
    #[inline]
    pub fn rise_along(&self, direction: impl Into<[f64; 2]>) -> f64 {
        let [x, y] = direction.into();
        self.gradient[0] * x + self.gradient[1] * y
    }
}

/// A rectangle of the map, edges included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// Its south-west corner.
    pub min: [f64; 2],
    /// Its north-east corner.
    pub max: [f64; 2],
}

impl Bounds {
    /// The least rectangle round some points. Round none, it contains nothing.
    pub fn around(points: impl IntoIterator<Item = impl Into<[f64; 2]>>) -> Self {
        let nothing = Self { min: [f64::INFINITY; 2], max: [f64::NEG_INFINITY; 2] };
        points.into_iter().map(Into::into).fold(nothing, |Self { min, max }, [x, y]| Self {
            min: [min[0].min(x), min[1].min(y)],
            max: [max[0].max(x), max[1].max(y)],
        })
    }

    /// The same, with `margin` more on every side.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min.map(|edge| edge - margin), max: self.max.map(|edge| edge + margin) }
    }

    /// Whether a point is inside.
    pub fn contains(&self, at: impl Into<[f64; 2]>) -> bool {
        let [x, y] = at.into();
        (self.min[0]..=self.max[0]).contains(&x) && (self.min[1]..=self.max[1]).contains(&y)
    }

    /// Its extent from west to east, and from south to north.
    pub fn size(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    /// Its middle.
    pub fn centre(&self) -> [f64; 2] {
        [0, 1].map(|axis| 0.5 * (self.min[axis] + self.max[axis]))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([west, south], [east, north]) = (self.min, self.max);
        write!(f, "x from {west:.1} to {east:.1} and y from {south:.1} to {north:.1}")
    }
}

#[cfg(test)]
mod tests;
