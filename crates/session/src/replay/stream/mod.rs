//! The stream itself, which is the same for every world: a header, chunks and results.

mod chunk;
mod packet;
mod rows;
mod space;

use serde::Serialize;

pub(super) use chunk::{Chunk, Event, Words, word_for};
pub(super) use packet::{Coding, Column, Packer};
pub(super) use rows::{Cell, Columns, Rows};
pub(super) use space::{Space, Spot, rounded};

use super::Replay;

/// Raised only by a change that an older viewer would misread. It passes over what is new to it.
const VERSION: u32 = 1;
const FRAMES_PER_CHUNK: usize = 200;
/// Seconds between two pictures of the shapes in a stream that is watched as it is made.
const LIVE_SHAPES_INTERVAL: f64 = 0.25;
/// A session's clock is a sum of steps, so it may fall this far short of a frame's time.
const HAIR: f64 = 1e-6;

/// What is known before the first frame.
#[derive(Debug, Serialize)]
pub(super) struct Header<'a, Scenery> {
    pub(super) world: &'static str,
    pub(super) title: &'a str,
    pub(super) origin: [f64; 3],
    pub(super) vehicles: Vec<Vehicle>,
    /// The fields that only this kind of world has.
    #[serde(flatten)]
    pub(super) scenery: Scenery,
}

/// A car or a glider.
#[derive(Debug, Serialize)]
pub(super) struct Vehicle {
    pub(super) name: String,
    #[serde(serialize_with = "css_colour")]
    pub(super) colour: u32,
    pub(super) role: &'static str,
    /// The shape to draw.
    pub(super) model: &'static str,
    pub(super) length: f64,
    pub(super) width: f64,
    pub(super) skill: Option<f64>,
    /// A glider's wing, or a table car's level.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) class: String,
}

/// Cuts frames and events into packets.
#[derive(Debug)]
pub(super) struct Writer {
    replay: Replay,
    chunk: Chunk,
    vehicles: usize,
    interval: f64,
    last_frame: f64,
    last_shapes: f64,
    longest_without_shapes: f64,
}

impl Writer {
    /// Begins a stream whose frames are at least `interval` apart. `packer` has the header's columns.
    pub(super) fn new(header: &Header<impl Serialize>, packer: Packer, interval: f64) -> Self {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "header")]
        struct Message<Fields> {
            version: u32,
            #[serde(flatten)]
            header: Fields,
        }
        let packets = vec![packer.seal(&Message { version: VERSION, header })];
        Self {
            replay: Replay { title: header.title.to_owned(), packets },
            chunk: Chunk::default(),
            vehicles: header.vehicles.len(),
            interval,
            last_frame: f64::MIN,
            last_shapes: f64::MIN,
            longest_without_shapes: f64::MAX,
        }
    }

    /// Whether it is time for another frame.
    pub(super) fn is_due(&self, time: f64) -> bool {
        time >= self.last_frame + self.interval - HAIR
    }

    /// Whether the stream ends before `time`.
    pub(super) fn ends_before(&self, time: f64) -> bool {
        rounded(time) > self.last_frame + HAIR
    }

    /// Begins a frame, and gives the chunk that takes its rows.
    pub(super) fn frame(&mut self, time: f64) -> &mut Chunk {
        if self.chunk.times.len() == FRAMES_PER_CHUNK {
            self.seal_chunk();
        }
        self.last_frame = rounded(time);
        self.chunk.times.push(self.last_frame);
        &mut self.chunk
    }

    /// Takes frames at least `interval` apart from now on.
    pub(super) fn hasten(&mut self, interval: f64) {
        // Live, there are no later shapes to move towards.
        (self.interval, self.longest_without_shapes) = (interval, LIVE_SHAPES_INTERVAL);
    }

    pub(super) fn is_live(&self) -> bool {
        self.longest_without_shapes < f64::MAX
    }

    /// Gives up the packets so far, with a chunk of whatever frames there are, to be sent live.
    pub(super) fn drain(&mut self) -> Vec<Vec<u8>> {
        if !self.chunk.times.is_empty() {
            self.seal_chunk();
        }
        std::mem::take(&mut self.replay.packets)
    }

    /// The chunk, if it is time for its latest frame to have shapes. They change slowly, so they
    /// come only once in `interval`.
    pub(super) fn shapes(&mut self, interval: f64) -> Option<&mut Chunk> {
        let interval = interval.min(self.longest_without_shapes);
        (self.last_frame >= self.last_shapes + interval - HAIR).then(|| {
            self.last_shapes = self.last_frame;
            self.chunk.shape_times.push(self.last_frame);
            &mut self.chunk
        })
    }

    pub(super) fn tell(&mut self, event: Event) {
        self.chunk.events.push(event);
    }

    /// Ends the stream with the rows of its results.
    pub(super) fn finish(mut self, rows: &[impl Serialize]) -> Replay {
        #[derive(Serialize)]
        #[serde(tag = "type", rename = "results")]
        struct Message<All> {
            rows: All,
        }
        self.seal_chunk();
        self.replay.packets.push(Packer::default().seal(&Message { rows }));
        self.replay
    }

    fn seal_chunk(&mut self) {
        self.replay.packets.push(std::mem::take(&mut self.chunk).seal(self.vehicles));
    }
}

fn css_colour<Out: serde::Serializer>(colour: &u32, out: Out) -> Result<Out::Ok, Out::Error> {
    out.collect_str(&format_args!("#{colour:06x}"))
}
