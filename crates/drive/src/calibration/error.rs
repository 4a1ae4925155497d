//! Why a car could not be measured.

use crate::line::LineError;

/// Why a calibration refused a call, or cannot go on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CalibrationError {
    /// The car's size is out of range, or it does not fit on the track.
    #[error(transparent)]
    Line(#[from] LineError),
    /// A part of the car's state is not a number, or is absurd. The call changed nothing.
    #[error("the car's {0} is not usable; it must be finite, and `forward` must not be zero")]
    BadState(&'static str),
    /// A time step is negative or not a number. The call changed nothing.
    #[error("the time step is {0} s; it must be finite and not negative")]
    BadTimeStep(f64),
    /// A step was given another track than the one that it began on.
    #[error("this calibration was begun on another track; start a new one")]
    OtherTrack,
    /// The car does not behave as a car does.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// What is wrong with how a host has wired up its car. It ends the calibration.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum Fault {
    /// The throttle does nothing, or drives the car backwards.
    #[error(
        "the car does not drive forwards; check that the throttle is applied, that a gear is in, \
         and that `forward` is the way that the nose points"
    )]
    DoesNotMove,
    /// The steering does nothing.
    #[error("the car does not turn; check that the steering is applied")]
    DoesNotTurn,
    /// Steering to the left turns the car to the right.
    #[error("the car turns against the steering; check the axes, or negate `steer`")]
    SteersBackwards,
    /// The yaw rate is not how fast `forward` turns.
    #[error("the yaw rate is not how fast `forward` turns; give it in rad/s, with the right sign")]
    YawRateDisagrees,
    /// The velocity is not how fast the position changes.
    #[error("the velocity is not how fast the position changes; check its units and the time step")]
    VelocityDisagrees,
    /// The brakes do nothing.
    #[error("the car does not slow down; check that the brake is applied")]
    DoesNotBrake,
    /// The car never got far enough along the road.
    #[error("the car had too little road to be measured; grant its resets, or use a longer track")]
    NoRoom,
}
