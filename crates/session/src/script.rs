//! What a scripted person does. No script ever looks out for another car.

use serde::{Deserialize, Serialize};

/// Where across the track a person drives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lane {
    Line,
    Inside,
    Offset(f64),
    Weave { amplitude: f64, wavelength: f64 },
}

/// When a stunt begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cue {
    /// At this time of the session.
    Time(f64),
    /// On next passing this distance along the track.
    Distance(f64),
    /// When a car is less than this many seconds behind, in any lane.
    Followed(f64),
}

/// Something other than cruising. Unless it has a duration, it lasts until the next cue.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stunt {
    /// Brakes as hard as the car can for this many seconds, then drives on.
    BrakeTest(f64),
    /// Stops where it is driving, as hard as the car can.
    Stop,
    /// Throws the car into a spin, and stays where it ends up.
    Spin,
    /// Turns round if it has to, and drives its lane backwards at up to this speed.
    WrongWay(f64),
    /// Drives on as it began.
    Cruise,
}

/// A way of driving, and stunts to interrupt it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Script {
    pub(crate) pace: f64,
    pub(crate) lane: Lane,
    pub(crate) stunts: Vec<(Cue, Stunt)>,
}

impl Script {
    /// Drives the racing line at this share (0 to 1) of the best speed at every point.
    pub fn cruise(pace: f64) -> Self {
        Self { pace, lane: Lane::Line, stunts: Vec::new() }
    }

    /// Stands where it is put.
    pub fn parked() -> Self {
        Self::cruise(0.0)
    }

    /// Drives the racing line backwards, at up to this speed.
    pub fn wrong_way(speed: f64) -> Self {
        Self::cruise(1.0).then(Cue::Time(0.0), Stunt::WrongWay(speed))
    }

    /// Keeps to the inside of the next corner instead.
    pub fn holding_the_inside(self) -> Self {
        Self { lane: Lane::Inside, ..self }
    }

    /// Keeps this far to the left of the spine instead, as far as the road allows.
    pub fn holding_offset(self, offset: f64) -> Self {
        Self { lane: Lane::Offset(offset), ..self }
    }

    /// Weaves `amplitude` to each side of the middle instead, once every `wavelength` metres.
    pub fn weaving(self, amplitude: f64, wavelength: f64) -> Self {
        Self { lane: Lane::Weave { amplitude, wavelength }, ..self }
    }

    /// Adds a stunt. Its cue counts once the stunt before it has begun, and a brake test has ended.
    pub fn then(mut self, cue: Cue, stunt: Stunt) -> Self {
        self.stunts.push((cue, stunt));
        self
    }

    pub(crate) fn check(&self) -> Result<(), &'static str> {
        let lane_is_sound = match self.lane {
            Lane::Line | Lane::Inside => true,
            Lane::Offset(offset) => offset.is_finite(),
            Lane::Weave { amplitude, wavelength } => amplitude.is_finite() && wavelength >= 0.01,
        };
        let is_sound = |&(cue, stunt): &(Cue, Stunt)| {
            let (Cue::Time(at) | Cue::Distance(at) | Cue::Followed(at)) = cue;
            let size = if let Stunt::BrakeTest(x) | Stunt::WrongWay(x) = stunt { x } else { 0.0 };
            at.is_finite() && (0.0..f64::INFINITY).contains(&size)
        };
        if !(0.0..=1.0).contains(&self.pace) {
            Err("its pace must be from 0 to 1")
        } else if !lane_is_sound {
            Err("its lane needs a finite offset, and a wavelength of at least 0.01 m")
        } else if !self.stunts.iter().all(is_sound) {
            Err("its cues must be finite, and its stunts' durations and speeds at least 0")
        } else {
            Ok(())
        }
    }
}
