//! Finds a site for the pit lane and lays it out.

use super::PitLane;
use crate::track::bake::Draft;
use crate::track::{PitLaneDef, Place, RibbonId, Side, Span, TrackError, TrackPart, check};

// Sizes in metres, for a road at least `FULL_SIZE` wide. They shrink with a narrower one.
const FULL_SIZE: f64 = 8.0;
/// Between the road's edge and the through lane.
const STRIP: f64 = 1.5;
/// Of the through lane, and of the row of boxes.
const LANE_WIDTH: f64 = 4.5;
/// Between the pavement and the wall.
const VERGE: f64 = 1.0;
/// From one box to the next: room to steer in behind one parked car and out past another.
const BOX_PITCH: f64 = 18.0;
/// The way in, and the way out.
const RAMP: f64 = 70.0;
/// The tightest bend that a pit lane follows.
const LEAST_RADIUS: f64 = 20.0;
/// 60 km/h.
const SPEED_LIMIT: f64 = 50.0 / 3.0;

/// The numbers of boxes to try.
const SIZES: [usize; 5] = [12, 8, 5, 3, 2];
/// A site costs the radians that it turns through, and as much for each of these.
const METRES_FROM_START: f64 = 500.0;
const MISSING_BOXES: f64 = 5.0;

/// Builds the pit lane and moves the wall out round it. A wholly automatic one may find no room.
pub(in crate::track) fn build(
    def: &PitLaneDef,
    draft: &mut Draft,
    width: f64,
) -> Result<Option<PitLane>, TrackError> {
    let part = TrackPart::PitLane;
    check::within(part, "the number of boxes", def.boxes.unwrap_or(1) as f64, 1.0..=200.0, "")?;
    check::within(part, "the speed limit", def.speed_limit.unwrap_or(1.0), 0.1..=100.0, "m/s")?;
    if !draft.ribbon.is_closed() {
        return Ok(None);
    }
    let surveyor = Surveyor { draft, def, unit: (width / FULL_SIZE).min(1.0) };
    let site = match def.stretch {
        Some(stretch) => Some(surveyor.given(draft.ruler.stretch(part, stretch)?)?),
        None => surveyor.best(),
    };
    let Some(site) = site else {
        let remedy = "ask for fewer boxes or the other side, or leave the pit lane automatic";
        let error = TrackError::new(part, "there is no room for it anywhere", remedy);
        return if def.side.is_none() && def.boxes.is_none() { Ok(None) } else { Err(error) };
    };
    let (lane, verge) = (surveyor.lay_out(&site), VERGE * surveyor.unit);
    let spacing = draft.ribbon.spacing();
    draft.widen(lane.side, |distance| {
        let bands = [-spacing, 0.0, spacing].into_iter().filter_map(|by| lane.band(distance + by));
        Some(bands.reduce(Span::union)?.reach(lane.side) + verge)
    });
    Ok(Some(lane))
}

#[derive(Clone, Copy)]
struct Site {
    side: Side,
    entry: f64,
    length: f64,
    ramp: f64,
    boxes: usize,
}

struct Surveyor<'a> {
    draft: &'a Draft,
    def: &'a PitLaneDef,
    /// The scale of the pit lane: 1 at full size.
    unit: f64,
}

impl Surveyor<'_> {
    fn sides(&self) -> Vec<Side> {
        let given = self.def.side.map(|side| vec![self.draft.ruler.side(side)]);
        given.unwrap_or_else(|| vec![Side::Right, Side::Left])
    }

    /// The straightest site near the start line.
    fn best(&self) -> Option<Site> {
        let (ribbon, pitch) = (&self.draft.ribbon, BOX_PITCH * self.unit);
        let (mut best, mut least) = (None, f64::INFINITY);
        for boxes in self.def.boxes.map_or(SIZES.to_vec(), |boxes| vec![boxes]) {
            let zone = (boxes + 1) as f64 * pitch;
            let ramp = (0.3 * zone).clamp(1.5 * pitch, RAMP * self.unit);
            let length = zone + 2.0 * ramp;
            if length > 0.5 * ribbon.length() {
                continue;
            }
            for step in 0..(ribbon.length() / pitch) as i32 {
                // Outwards from the start line, to each side by turns.
                let middle = f64::from((step + 1) / 2 * (step % 2 * 2 - 1)) * pitch;
                let handicap = middle.abs() / (METRES_FROM_START * self.unit)
                    + SIZES[0].saturating_sub(boxes) as f64 / MISSING_BOXES;
                if handicap >= least {
                    break;
                }
                for side in self.sides() {
                    let site = Site {
                        side,
                        entry: ribbon.wrap(middle - 0.5 * length),
                        length,
                        ramp,
                        boxes,
                    };
                    let cost = handicap + self.turning(&site);
                    if cost < least && self.obstruction(&site).is_none() {
                        (best, least) = (Some(site), cost);
                    }
                }
            }
        }
        best
    }

    fn given(&self, [entry, exit]: [f64; 2]) -> Result<Site, TrackError> {
        let (ribbon, pitch) = (&self.draft.ribbon, BOX_PITCH * self.unit);
        let (entry, length) = (ribbon.wrap(entry), ribbon.wrap(exit - entry));
        let shortest = (self.def.boxes.unwrap_or(1) + 4) as f64 * pitch;
        let unit = "m, by moving its ends or changing the number of boxes";
        check::within(
            TrackPart::PitLane,
            "its length",
            length,
            shortest..=shortest.max(0.5 * ribbon.length()),
            unit,
        )?;
        let ramp = (RAMP * self.unit).min(1.5 * pitch + 0.25 * (length - shortest));
        let fitting = (((length - 2.0 * ramp) / pitch - 1.0) as usize).clamp(1, 2 * SIZES[0]);
        let boxes = self.def.boxes.unwrap_or(fitting);
        let mut blocked = entry;
        for side in self.sides() {
            let site = Site { side, entry, length, ramp, boxes };
            match self.obstruction(&site) {
                Some(index) => blocked = index as f64 * ribbon.spacing(),
                None => return Ok(site),
            }
        }
        let [x, y] = ribbon.at(blocked).position.to_array();
        Err(TrackError::new(
            TrackPart::PitLane,
            format!(
                "a tight bend, an obstacle or another road is in its way at x = {x:.0}, y = {y:.0}"
            ),
            "move its ends, or put it on the other side",
        ))
    }

    fn turning(&self, site: &Site) -> f64 {
        let ribbon = &self.draft.ribbon;
        let bends =
            ribbon.indices(site.entry, site.length).map(|i| ribbon.samples()[i].curvature.abs());
        bends.sum::<f64>() * ribbon.spacing()
    }

    /// How far the middle of the through lane is from the spine.
    fn lane_reach(&self, site: &Site) -> f64 {
        let ribbon = &self.draft.ribbon;
        let zone = ribbon.indices(site.entry + site.ramp, site.length - 2.0 * site.ramp);
        let edge = zone.map(|i| ribbon.samples()[i].edges.reach(site.side)).fold(0.0, f64::max);
        edge + (STRIP + 0.5 * LANE_WIDTH) * self.unit
    }

    /// The index of the first sample at which the lane does not fit.
    fn obstruction(&self, site: &Site) -> Option<usize> {
        let (ribbon, lane) = (&self.draft.ribbon, self.lay_out(site));
        ribbon.indices(site.entry, site.length).find(|&index| {
            let (sample, distance) = (&ribbon.samples()[index], index as f64 * ribbon.spacing());
            let reach = lane.band(distance).map_or(0.0, |band| band.reach(site.side));
            let room =
                self.draft.room[index].reach(site.side).min(sample.inner_limit(site.side, 0.5));
            let radius = 1.0 / sample.curvature - lane.offset(distance).unwrap_or(0.0);
            reach + VERGE * self.unit > room || radius.abs() < LEAST_RADIUS * self.unit
        })
    }

    fn lay_out(&self, site: &Site) -> PitLane {
        let (ribbon, sign) = (&self.draft.ribbon, site.side.sign());
        let (lane_width, lane_offset) = (LANE_WIDTH * self.unit, sign * self.lane_reach(site));
        let at = |past_entry: f64| ribbon.wrap(site.entry + past_entry);
        let on_road = |distance| ribbon.edges(distance).inset(0.5 * lane_width).end(site.side);
        let pitch = (site.length - 2.0 * site.ramp) / (site.boxes + 1) as f64;
        let stop = |number: usize| Place {
            ribbon: RibbonId::MAIN,
            distance: at(site.ramp + number as f64 * pitch),
            offset: lane_offset + sign * lane_width,
        };
        PitLane {
            side: site.side,
            entry: site.entry,
            limit_start: at(site.ramp),
            limit_end: at(site.length - site.ramp),
            exit: at(site.length),
            speed_limit: self.def.speed_limit.unwrap_or(SPEED_LIMIT * self.unit),
            lap: ribbon.length(),
            entry_offset: on_road(site.entry),
            lane_offset,
            exit_offset: on_road(at(site.length)),
            lane_width,
            boxes: (1..=site.boxes).map(stop).collect(),
        }
    }
}
