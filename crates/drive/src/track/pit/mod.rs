//! The pit lane: a band beside the main ribbon, with a through lane and boxes beyond it.

mod site;

pub(super) use site::build;
use sparring_core::math::{lerp, smoothstep};

use super::{Place, Side, Span, Surface};

/// A pit lane. Its distances are on the main ribbon, and may run past the start line.
#[derive(Clone, Debug, PartialEq)]
pub struct PitLane {
    /// The side of the road that it is on.
    pub side: Side,
    /// Where the way in begins to leave the road.
    pub entry: f64,
    /// Where the speed limit begins.
    pub limit_start: f64,
    /// Where the speed limit ends.
    pub limit_end: f64,
    /// Where the way out is back on the road.
    pub exit: f64,
    /// In metres per second.
    pub speed_limit: f64,
    lap: f64,
    entry_offset: f64,
    lane_offset: f64,
    exit_offset: f64,
    /// Of the through lane, and of the row of boxes.
    lane_width: f64,
    boxes: Vec<Place>,
}

impl PitLane {
    /// Where cars stop, beside the through lane, in the order that a car passes them.
    pub fn boxes(&self) -> &[Place] {
        &self.boxes
    }

    /// From the entry to the exit.
    pub fn length(&self) -> f64 {
        self.past_entry(self.exit)
    }

    /// How far a distance is after the entry: from 0 up to a lap.
    #[inline]
    pub fn past_entry(&self, distance: f64) -> f64 {
        let past = distance - self.entry;
        past - self.lap * (past / self.lap).floor()
    }

    /// Whether the speed limit holds in the lane at this distance.
    pub fn is_limited(&self, distance: f64) -> bool {
        let zone = self.past_entry(self.limit_start)..=self.past_entry(self.limit_end);
        zone.contains(&self.past_entry(distance))
    }

    /// The offset of the smooth way in, along the through lane and out; `None` elsewhere.
    pub fn offset(&self, distance: f64) -> Option<f64> {
        let (past, length) = (self.past_entry(distance), self.length());
        (past <= length).then(|| {
            let way_in = smoothstep(past, 0.0, self.past_entry(self.limit_start));
            let way_out = smoothstep(past, self.past_entry(self.limit_end), length);
            lerp(lerp(self.entry_offset, self.lane_offset, way_in), self.exit_offset, way_out)
        })
    }

    /// The paved band at a distance, boxes included; `None` where there is no pit lane.
    pub fn band(&self, distance: f64) -> Option<Span> {
        let middle = self.offset(distance)?;
        let lane = Span::around(middle, 0.5 * self.lane_width);
        let boxes =
            Span::around(middle + self.side.sign() * self.lane_width, 0.5 * self.lane_width);
        Some(if self.is_limited(distance) { lane.union(boxes) } else { lane })
    }

    /// The surface of a place beyond the road's `edges`, if the pit lane paves it.
    ///
    /// The strip between the road and the through lane is off the road, so a car that runs wide
    /// into the pits has left the track.
    pub(super) fn surface(&self, distance: f64, offset: f64, edges: Span) -> Option<Surface> {
        let band = self.band(distance).filter(|band| band.union(edges).contains(offset))?;
        let on_road = band.contains(offset) || !self.is_limited(distance);
        Some(Surface { on_road, ..Surface::ASPHALT })
    }
}
