//! The cell of the terrain that was last looked at. A glider stays over one for seconds, and a
//! copy beside its other state is far quicker to reach than a raster that thousands share.

use sparring_core::math::Vec2;
use sparring_core::terrain::{Ground, HeightField};

/// It never changes an answer, as long as it is used with one terrain only.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Patch {
    middle: Vec2,
    /// Half its size. It is nothing until a cell has been read.
    reach: [f32; 2],
    height: f64,
    gradient: [f32; 2],
    /// How much the gradient along each axis grows for a metre along the other.
    twist: f32,
}

impl Patch {
    /// What [`HeightField::ground_or_edge`] gives, to a hundredth of a millimetre.
    #[inline]
    pub(super) fn ground(&mut self, terrain: &HeightField, at: Vec2) -> Ground {
        let offset = (at - self.middle).abs();
        if !(offset.x < self.reach[0].into() && offset.y < self.reach[1].into()) {
            *self = Self::under(terrain, at);
        }
        let (Vec2 { x, y }, twist) = (at - self.middle, f64::from(self.twist));
        let [east, north] = self.gradient.map(f64::from);
        let gradient = [east + twist * y, north + twist * x];
        Ground::sloping(self.height + gradient[0] * x + north * y, gradient)
    }

    #[cold]
    fn under(terrain: &HeightField, at: Vec2) -> Self {
        let [origin, spacing] = [terrain.grid().origin, terrain.grid().spacing].map(Vec2::from);
        let middle = origin + (((at - origin) / spacing).floor() + 0.5) * spacing;
        let step = 0.25 * spacing.y;
        let [here, north] = [0.0, step].map(|it| terrain.ground_or_edge(middle + Vec2::Y * it));
        Self {
            middle,
            // A little short, so that a point on an edge gets one cell wherever it came from.
            reach: (0.499_99 * spacing).as_vec2().into(),
            height: here.height,
            gradient: here.gradient.map(|it| it as f32),
            twist: ((north.gradient[0] - here.gradient[0]) / step) as f32,
        }
    }
}
