//! The stretches of a track where incidents gather, which are the ones for a designer to look at.

use std::fmt;

use serde::Serialize;
use sparring_session::{Incident, IncidentKind};

use crate::terminal::count;

/// How long a stretch is, in car lengths: about one corner.
const STRETCH: f64 = 20.0;
/// Fewer incidents than this in a stretch are taken for chance.
const FEWEST_INCIDENTS: usize = 3;
const MOST_SPOTS: usize = 3;

/// A stretch with many incidents. Its place is that of the middle one.
#[derive(Debug, Serialize)]
pub(super) struct Spot {
    distance_m: f64,
    position_m: [f64; 3],
    incidents: usize,
    /// The commonest kind, and how many are of it.
    kind: IncidentKind,
    of_that_kind: usize,
}

/// The worst stretches of a track for cars of this length, the very worst first.
pub(super) fn worst(mut incidents: Vec<&Incident>, car_length: f64) -> Vec<Spot> {
    // Where a car was when time ran out says nothing about that place.
    incidents.retain(|incident| incident.kind != IncidentKind::NotFinished);
    incidents.sort_by(|a, b| a.distance_m.total_cmp(&b.distance_m));
    let take_worst = || {
        let stretch_from = |first: usize| {
            let end = incidents[first].distance_m + STRETCH * car_length;
            first..incidents.partition_point(|incident| incident.distance_m <= end)
        };
        let fullest = (0..incidents.len()).map(stretch_from).max_by_key(ExactSizeIterator::len)?;
        (fullest.len() >= FEWEST_INCIDENTS).then(|| Spot::of(incidents.drain(fullest).as_slice()))
    };
    std::iter::from_fn(take_worst).take(MOST_SPOTS).collect()
}

impl Spot {
    fn of(incidents: &[&Incident]) -> Self {
        let Incident { distance_m, position_m, kind, .. } = *incidents[incidents.len() / 2];
        let mut kinds: Vec<_> = incidents.iter().map(|incident| incident.kind).collect();
        kinds.sort_by_key(|kind| kind.name());
        let commonest = kinds.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len());
        let (kind, of_that_kind) = commonest.map_or((kind, 1), |alike| (alike[0], alike.len()));
        Self { distance_m, position_m, incidents: incidents.len(), kind, of_that_kind }
    }
}

/// Such as `at 4620 m (x 310.2, y -88.0): 7 departures and 1 other incident`.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { distance_m, position_m: [x, y, _], .. } = self;
        let commonest = count(self.of_that_kind, self.kind.name());
        write!(f, "at {distance_m:.0} m (x {x:.1}, y {y:.1}): {commonest}")?;
        match self.incidents - self.of_that_kind {
            0 => Ok(()),
            others => write!(f, " and {}", count(others, "other incident")),
        }
    }
}
