//! What the tyres roll on.

/// The ground at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// Grip as a share of dry asphalt's.
    pub grip: f64,
    /// Rolling resistance as a share of the car's weight.
    pub rolling_drag: f64,
    /// Whether the place is between the edges or in the pit lane.
    pub on_road: bool,
}

impl Surface {
    /// The road, unless the track says otherwise.
    pub const ASPHALT: Self = Self { grip: 1.0, rolling_drag: 0.0, on_road: true };
    /// The run-off, unless the track says otherwise.
    pub const GRASS: Self = Self { grip: 0.6, rolling_drag: 0.06, on_road: false };
}
