//! What the race asks of one pilot for one tick, in the layout's own terms.

use arrayvec::ArrayVec;
use sparring_drive::racecraft::STATIONS;

use super::personality::Clearance;
use super::steering::Gate;
use super::{State, Target};
use crate::Input;

/// A place to stop at: how far ahead it is and how far left of the centre line, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Berth {
    pub way: f64,
    pub offset: f64,
    /// Whether the car may park there blind, if the settings say so.
    pub is_bay: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Orders {
    pub state: State,
    /// Whether to stand, at once.
    pub stands: bool,
    /// Whether to go no faster than a car that does not know where it is.
    pub crawls: bool,
    /// Whether it is creeping past a car, with its steering set before it moves.
    pub creeps: bool,
    /// A person's controls, which replace the pilot's own.
    pub input: Option<Input>,
    /// A lateral value to hold in place of the line.
    pub lateral: Option<f64>,
    /// Added to the lateral value.
    pub weave: f64,
    /// Its own side of the line, from -1 to 1.
    pub lane: f64,
    pub gates: ArrayVec<Gate, STATIONS>,
    pub berth: Option<Berth>,
    /// A speed that the vehicle model is not given time to reach.
    pub ceiling: Target,
    /// These five are as in [`Circumstances`](super::Circumstances).
    pub yellow: Option<f64>,
    pub start: Option<f64>,
    pub effort: f64,
    pub field: f64,
    pub has_neighbour: bool,
    /// The share of the dry grip that the weather leaves, and of the pace.
    pub grip: f64,
    pub tyres: f64,
    /// Under a green flag, the room round the car.
    pub clearance: Option<Clearance>,
}

impl Orders {
    /// To drive as if alone.
    pub(crate) fn new(state: State) -> Self {
        Self {
            state,
            stands: false,
            crawls: false,
            creeps: false,
            input: None,
            lateral: None,
            weave: 0.0,
            lane: 0.0,
            gates: ArrayVec::new(),
            berth: None,
            ceiling: Target::FLAT_OUT,
            yellow: None,
            start: None,
            effort: 1.0,
            field: 1.0,
            has_neighbour: false,
            grip: 1.0,
            tyres: 1.0,
            clearance: None,
        }
    }
}
