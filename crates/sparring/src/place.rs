//! Places that cars and gliders have in common.

/// Where a vehicle is, or is to be put, and which way it points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pose {
    /// The point of the road under a car's centre, or a pilot's feet.
    pub position: [f64; 3],
    /// The unit direction of its nose.
    pub forward: [f64; 3],
}

impl Pose {
    /// A pose.
    pub fn new(position: [f64; 3], forward: [f64; 3]) -> Self {
        Self { position, forward }
    }
}

/// A round thing that cars keep clear of, and that no pilot waits or lands on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Obstacle {
    /// Of its centre.
    pub position: [f64; 3],
    /// Seen from above.
    pub radius: f64,
}

impl Obstacle {
    /// An obstacle of this size.
    pub fn new(position: [f64; 3], radius: f64) -> Self {
        Self { position, radius }
    }
}
