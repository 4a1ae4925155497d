//! What a recovering driver is doing, and why.

use serde::{Deserialize, Serialize};

/// Why a car is recovering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// It wanted to move and made no progress.
    Stuck,
    /// It slid beyond catching.
    Spun,
    /// It pointed across the track, or back along it.
    WrongWay,
    /// It is slow and off the road.
    OffRoad,
}

/// What a recovery is doing, and why.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecoveryState {
    /// Nothing is wrong.
    #[default]
    Idle,
    /// Braking to a stand.
    Stopping(Cause),
    /// Standing until there is a gap in the traffic.
    Waiting(Cause),
    /// Driving a leg backwards.
    Reversing(Cause),
    /// Driving a leg forwards.
    Turning(Cause),
    /// Standing, with no way out in sight.
    Trapped(Cause),
}

impl RecoveryState {
    /// What went wrong, if anything did.
    pub fn cause(self) -> Option<Cause> {
        match self {
            Self::Idle => None,
            Self::Stopping(cause)
            | Self::Waiting(cause)
            | Self::Reversing(cause)
            | Self::Turning(cause)
            | Self::Trapped(cause) => Some(cause),
        }
    }
}
