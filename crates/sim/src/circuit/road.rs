//! The ground under a car.
//!
//! Cars move as seen from above, and slope, bank and crests act on them as forces. That is the
//! envelope's model too. A car goes light over a crest, but never leaves the ground.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec2, lerp, square};
use sparring_drive::car::Ground;
use sparring_drive::track::{Place, Section, Track};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Road {
    pub(super) place: Place,
    /// The place as a distance along the main ribbon.
    pub(super) main_distance: f64,
    pub(super) height: f64,
    /// The way that the track runs.
    pub(super) tangent: Vec2,
    /// As a share of dry asphalt's.
    pub(super) grip: f64,
    /// In m/s².
    pub(super) rolling_drag: f64,
    pub(super) on_road: bool,
    /// How far the nearer wall is at least.
    pub(super) wall_room: f64,
    ground: Ground,
    /// One over the cosine of the bank.
    bank_secant: f64,
}

impl Road {
    pub(super) fn at(track: &Track, place: Place) -> Self {
        let ribbon = track.ribbon(place.ribbon);
        let Section { from, to, fraction } = ribbon.section(place.distance);
        let (a, b) = (&ribbon.samples()[from], &ribbon.samples()[to]);
        let nearest = if fraction < 0.5 { a } else { b };
        let (surface, walls) = (track.surface(place), a.walls.intersect(b.walls));
        let (mut height, mut ground) = (lerp(a.height, b.height, fraction), nearest.ground);
        let mut bank_secant = 1.0;
        if ground.bank_sin != 0.0 {
            let bank_tangent = |ground: &Ground| ground.bank_sin / ground.bank_cos;
            let across = a.edges.lerp(b.edges, fraction).clamp(place.offset);
            height -= across * lerp(bank_tangent(&a.ground), bank_tangent(&b.ground), fraction);
            // The run-off is level across.
            if across == place.offset {
                bank_secant = 1.0 / ground.bank_cos;
            } else {
                ground.upright /= ground.bank_cos;
                (ground.bank_sin, ground.bank_cos) = (0.0, 1.0);
            }
        }
        Self {
            place,
            main_distance: track.main_distance(place),
            height,
            tangent: nearest.tangent,
            grip: surface.grip,
            rolling_drag: surface.rolling_drag * GRAVITY,
            on_road: surface.on_road,
            wall_room: (walls.left - place.offset).min(place.offset - walls.right),
            ground,
            bank_secant,
        }
    }

    /// Gravity's pull along the surface.
    pub(super) fn downhill(&self) -> Vec2 {
        self.tangent.rotate(GRAVITY * Vec2::new(-self.ground.slope_sin, self.ground.bank_sin))
    }

    /// The level acceleration that a force along the surface causes.
    //
    // Across a bank, a level acceleration a has the part a cos(bank) along the surface.
    pub(super) fn seen_from_above(&self, force: Vec2) -> Vec2 {
        force + self.tangent.perp() * (self.tangent.perp_dot(force) * (self.bank_secant - 1.0))
    }

    /// How hard a car is pressed into the surface, per unit of its mass.
    //
    // The other part of that level acceleration, a sin(bank), presses into the surface.
    pub(super) fn load(&self, velocity: Vec2, tyre_force: Vec2, downforce: f64) -> f64 {
        let Ground { upright, dip, bank_sin, .. } = self.ground;
        let across = (self.tangent.perp_dot(tyre_force) + GRAVITY * bank_sin) * self.bank_secant;
        let curve = dip * square(self.tangent.dot(velocity)) + across * bank_sin;
        (GRAVITY * upright + curve + downforce).max(0.0)
    }

    /// How much the surface rises along a level vector.
    pub(super) fn rise(&self, along: Vec2) -> f64 {
        let Ground { slope_sin, bank_sin, upright, .. } = self.ground;
        let (ahead, left) = (self.tangent.dot(along), self.tangent.perp_dot(along));
        ahead * slope_sin / (upright * self.bank_secant) - left * bank_sin * self.bank_secant
    }
}
