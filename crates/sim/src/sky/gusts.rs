//! Eddies: a smooth random field of unit variance, the same for everybody who samples it.

use sparring_core::math::Vec3;

/// Smooth interpolation of uniform corners leaves a variance of (26/35)³ / 3. This makes it 1.
const TO_UNIT_VARIANCE: f64 = 2.705_2;

/// SplitMix64's finaliser, which turns neighbouring numbers into unrelated ones.
#[inline]
pub(super) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// One number for a point of a lattice.
#[inline]
pub(super) fn lattice_key(seed: u64, [x, y, z]: [i64; 3]) -> u64 {
    let mixed = (x as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ (y as u64).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
        ^ (z as u64).wrapping_mul(0x1656_67b1_9e37_79f9);
    scramble(mixed.wrapping_add(seed))
}

/// The cell of the lattice that was last sampled. A glider stays in one for seconds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Eddy {
    origin: Vec3,
    corners: [[f32; 3]; 8],
}

impl Default for Eddy {
    fn default() -> Self {
        Self { origin: Vec3::INFINITY, corners: [[0.0; 3]; 8] }
    }
}

impl Eddy {
    /// The gust at a place given in cells, and the change of its z in a cell along x and along y.
    #[inline]
    pub(super) fn sample(&mut self, seed: u64, place: Vec3) -> (Vec3, [f64; 2]) {
        let mut within = place - self.origin;
        if !(within.cmpge(Vec3::ZERO) & within.cmplt(Vec3::ONE)).all() {
            self.move_to(seed, place.floor());
            within = place - self.origin;
        }
        let (weight, slope) =
            (within * within * (3.0 - 2.0 * within), 6.0 * within * (1.0 - within));
        let (corners, up) = (self.corners.as_flattened(), weight.z as f32);
        let mut level = [0.0; 12];
        for ((gust, below), above) in level.iter_mut().zip(&corners[..12]).zip(&corners[12..]) {
            *gust = f64::from(below + (above - below) * up);
        }
        let corner = |index: usize| Vec3::from_slice(&level[3 * index..]);
        let (a, b, c, d) = (corner(0), corner(1), corner(2), corner(3));
        let (south, north) = (a.lerp(b, weight.x), c.lerp(d, weight.x));
        let along_x = (b.z - a.z) * (1.0 - weight.y) + (d.z - c.z) * weight.y;
        (south.lerp(north, weight.y), [along_x * slope.x, (north.z - south.z) * slope.y])
    }

    #[cold]
    fn move_to(&mut self, seed: u64, origin: Vec3) {
        let [x, y, z] = origin.to_array().map(|it| it as i64);
        self.origin = origin;
        for (corner, gust) in (0..).zip(&mut self.corners) {
            let cell = [
                x.wrapping_add(corner & 1),
                y.wrapping_add(corner >> 1 & 1),
                z.wrapping_add(corner >> 2),
            ];
            let bits = lattice_key(seed, cell);
            let uniform =
                [0, 21, 42].map(|shift| ((bits >> shift) & 0x1f_ffff) as f64 / 1_048_576.0 - 1.0);
            *gust = uniform.map(|it| (it * TO_UNIT_VARIANCE) as f32);
        }
    }
}
