//! A run of frames and their events, which can be read without the chunks before it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Cell, Coding, Columns, Packer, Rows, rounded};

/// A chunk that is being filled.
#[derive(Debug, Default)]
pub(crate) struct Chunk {
    pub(super) times: Vec<f64>,
    /// The times of those frames that have shapes.
    pub(super) shape_times: Vec<f64>,
    pub(super) events: Vec<Event>,
    pub(crate) words: Words,
    /// A row for each frame.
    pub(crate) conditions: Rows,
    /// A row for each vehicle in each frame.
    pub(crate) vehicles: Rows,
    /// For each kind of thing that comes and goes, any number of rows in a frame.
    shapes: BTreeMap<&'static str, Rows>,
}

/// The names of states, which channels hold as numbers. The first is empty, for no state.
#[derive(Debug, Serialize)]
pub(crate) struct Words(Vec<&'static str>);

/// Something that happened.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Event {
    time: f64,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    vehicle: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "chunk")]
struct Message {
    times: Vec<f64>,
    words: Words,
    conditions: Columns,
    vehicles: Columns,
    shape_times: Vec<f64>,
    shapes: BTreeMap<&'static str, Columns>,
    events: Vec<Event>,
}

impl Chunk {
    /// Adds a shape to the latest frame.
    pub(crate) fn add_shape(&mut self, kind: &'static str, cells: impl IntoIterator<Item = Cell>) {
        let frame = ("frame", Coding::WHOLE, self.times.len() as f64 - 1.0);
        self.shapes.entry(kind).or_default().push(cells.into_iter().chain([frame]));
    }

    /// The packet of a chunk whose frames each have so many `vehicles`.
    pub(super) fn seal(self, vehicles: usize) -> Vec<u8> {
        let mut packer = Packer::default();
        let conditions = self.conditions.pack(1, &mut packer);
        let vehicles = self.vehicles.pack(vehicles, &mut packer);
        let shapes =
            self.shapes.iter().map(|(&kind, rows)| (kind, rows.pack(1, &mut packer))).collect();
        let Self { times, shape_times, words, events, .. } = self;
        packer.seal(&Message { times, words, conditions, vehicles, shape_times, shapes, events })
    }
}

impl Default for Words {
    fn default() -> Self {
        Self(vec![""])
    }
}

impl Words {
    /// A cell that holds `word`.
    pub(crate) fn cell(&mut self, channel: &'static str, word: &'static str) -> Cell {
        let index = self.0.iter().position(|&known| known == word).unwrap_or_else(|| {
            self.0.push(word);
            self.0.len() - 1
        });
        (channel, Coding::WHOLE, index as f64)
    }
}

/// The name under which a variant of an enum is serialised.
pub(crate) fn word_for(variant: &impl Serialize) -> &'static str {
    serde_variant::to_variant_name(variant).unwrap_or_default()
}

impl Event {
    pub(crate) fn new(time: f64, kind: &'static str) -> Self {
        Self { time: rounded(time), kind, vehicle: None, other: None, value: None }
    }

    pub(crate) fn of(self, vehicle: usize) -> Self {
        Self { vehicle: Some(vehicle), ..self }
    }

    pub(crate) fn with(self, other: Option<usize>) -> Self {
        Self { other, ..self }
    }

    pub(crate) fn valued(self, value: impl Into<f64>) -> Self {
        Self { value: Some(rounded(value.into())), ..self }
    }
}
