//! The centre line: the cubic spline through an outline, with chord length as its parameter.

use sparring_core::math::{Vec2, Vec3};

use super::outline::{Knot, Outline};
use crate::track::filter::{extended, spline_moments};
use crate::track::{TrackError, TrackPart};

/// How many probes there are along one width of road.
const PROBES_PER_WIDTH: f64 = 12.0;

pub(super) struct Centre<'a> {
    outline: &'a Outline,
    /// The parameter at each knot, and at the end of a lap.
    stations: Vec<f64>,
    /// The second derivative at each station.
    moments: Vec<Vec3>,
    /// For each probe, the index of the station at or before it.
    pieces: Vec<usize>,
    /// Points on the spline at even steps of the parameter.
    pub probes: Vec<Vec2>,
    /// From one probe to the next.
    pub step: f64,
}

impl<'a> Centre<'a> {
    pub(super) fn new(outline: &'a Outline) -> Self {
        let mut stations = vec![0.0];
        for chord in outline.chord_lengths() {
            stations.push(stations[stations.len() - 1] + chord);
        }
        let length = stations[stations.len() - 1];
        let steps = (length / outline.width * PROBES_PER_WIDTH).ceil();
        let (moments, step) = (moments(outline), length / steps);
        let count = steps as usize + usize::from(!outline.closed);
        let mut centre =
            Self { outline, stations, moments, pieces: Vec::new(), probes: Vec::new(), step };
        let mut piece = 0;
        for index in 0..=steps as usize {
            piece = centre.piece(piece, index as f64 * step);
            centre.pieces.push(piece);
        }
        centre.probes = (0..count).map(|i| centre.at(i as f64 * step).position).collect();
        centre
    }

    /// The range of the parameter.
    pub(super) fn length(&self) -> f64 {
        self.stations[self.stations.len() - 1]
    }

    /// The road at a parameter. Widths and bank are linear between knots.
    pub(super) fn at(&self, parameter: f64) -> Knot {
        let parameter = match self.length() {
            length if (0.0..=length).contains(&parameter) => parameter,
            length if self.outline.closed => parameter.rem_euclid(length),
            length => parameter.clamp(0.0, length),
        };
        let from = self.piece(self.pieces[(parameter / self.step) as usize], parameter);
        let chord = self.stations[from + 1] - self.stations[from];
        let t = (parameter - self.stations[from]) / chord;
        let knot = self.outline.knot(from as isize).lerp(self.outline.knot(from as isize + 1), t);
        let pull = self.moments[from] * (2.0 - t) + self.moments[from + 1] * (1.0 + t);
        let sag = pull * (chord * chord * t * (1.0 - t) / 6.0);
        Knot { position: knot.position - sag.truncate(), height: knot.height - sag.z, ..knot }
    }

    /// The index of the last station before a parameter, searching on from `first`.
    fn piece(&self, first: usize, parameter: f64) -> usize {
        let inner = &self.stations[first + 1..self.stations.len() - 1];
        first + inner.iter().take_while(|&&station| station <= parameter).count()
    }

    /// The road where it is nearest to `point`, within `reach` of the parameter `near`.
    pub(super) fn nearest(&self, point: Vec2, near: f64, reach: f64) -> Knot {
        let distance = |index| self.probe(index).distance_squared(point);
        let (middle, reach) = ((near / self.step) as isize, (reach / self.step) as isize + 2);
        let (mut best, mut least) = (middle, f64::INFINITY);
        for index in middle - reach..=middle + reach {
            let distance = distance(index);
            if distance < least {
                (best, least) = (index, distance);
            }
        }
        // The vertex of the parabola through the three squared distances.
        let (before, after) = (distance(best - 1), distance(best + 1));
        let shift = 0.5 * (before - after) / (before - 2.0 * least + after).max(1e-18);
        self.at((best as f64 + shift.clamp(-0.5, 0.5)) * self.step)
    }

    #[inline]
    fn probe(&self, index: isize) -> Vec2 {
        extended(&self.probes, index, self.outline.closed)
    }

    /// Refuses a road that turns round and comes back along the same line.
    pub(super) fn check_retracing(&self) -> Result<(), TrackError> {
        let width = PROBES_PER_WIDTH as isize;
        let meet = |index: isize, steps: isize| {
            self.probe(index - steps).distance(self.probe(index + steps)) < 0.1 * self.outline.width
        };
        let is_tip = |&index: &isize| meet(index, width) && meet(index, 2 * width);
        (0..self.probes.len() as isize).find(is_tip).map_or(Ok(()), |index| {
            let remedy = "check the order of the points, or move the two legs apart";
            Err(self.error(index as f64 * self.step, "the road doubles back on itself", remedy))
        })
    }

    /// An error at the given point nearest to a parameter.
    pub(super) fn error(&self, parameter: f64, cause: &str, remedy: &str) -> TrackError {
        TrackError::new(TrackPart::Point(self.at(parameter).source), cause, remedy)
    }
}

fn moments(outline: &Outline) -> Vec<Vec3> {
    spline_moments(outline.chord_indices().end, outline.closed, |index| {
        let rise = outline.knot(index + 1).height - outline.knot(index).height;
        outline.chord(index).extend(rise)
    })
}
