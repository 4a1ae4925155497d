//! Where a car is driven while it is measured: a line that leaves room to run wide.

use serde::{Deserialize, Serialize};

use crate::car::{Body, CarProfile};
use crate::driver::motion::Motion;
use crate::driver::pace::{Pace, fill_speeds};
use crate::line::{self, LineError, LineKind, LineOptions};
use crate::path::Path;
use crate::race::Pose;
use crate::track::{Ribbon, Track};

/// The share of the road beside the car that is left free on each side.
const MARGIN: f64 = 0.3;
/// A stage begins and ends this many of the car's lengths from its ends.
const END_LENGTHS: f64 = 2.0;

/// Brakes and throttle are spared, so that what goes wrong in a corner is the corner's doing.
pub(super) const PACE: Pace = Pace { braking: 0.7, throttle: 0.9, ..Pace::LIMIT };

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Route(Path);

impl Route {
    pub(super) fn new(track: &Track, car: &CarProfile) -> Result<Self, LineError> {
        let margin = (MARGIN * (track.width() - car.body.width)).clamp(0.0, 10.0);
        let options =
            LineOptions { kind: LineKind::MinimumCurvature, margin, ..Default::default() };
        let mut route = Self(line::solve(track, car, &options)?);
        route.plan_for(track.main(), car);
        Ok(route)
    }

    pub(super) fn plan(&self) -> &Path {
        &self.0
    }

    /// Works out the speeds anew. On a circuit, the second pass brakes for what follows the line.
    pub(super) fn plan_for(&mut self, ribbon: &Ribbon, car: &CarProfile) {
        let end_speed = if ribbon.is_closed() { car.envelope.top_speed } else { 0.0 };
        fill_speeds(&mut self.0, ribbon, &car.envelope, &PACE, 1.0, end_speed);
        if ribbon.is_closed() {
            let end_speed = self.0.points[0].speed;
            fill_speeds(&mut self.0, ribbon, &car.envelope, &PACE, 1.0, end_speed);
        }
    }

    pub(super) fn is_at_end(&self, ribbon: &Ribbon, motion: &Motion, body: Body) -> bool {
        !ribbon.is_closed() && motion.place.distance > ribbon.length() - END_LENGTHS * body.length
    }

    /// Where to put a car that is off the road, faces the wrong way or has run out of stage.
    pub(super) fn way_back(&self, ribbon: &Ribbon, motion: &Motion, body: Body) -> Option<Pose> {
        let (distance, road) = (motion.place.distance, ribbon.at(motion.place.distance));
        if self.is_at_end(ribbon, motion, body) {
            return Some(self.pose(ribbon, END_LENGTHS * body.length));
        }
        let is_lost = road.edges.excess(motion.place.offset) > body.width
            || road.tangent.dot(motion.forward) < 0.0;
        is_lost.then(|| self.pose(ribbon, distance))
    }

    /// On the line and along it.
    pub(super) fn pose(&self, ribbon: &Ribbon, distance: f64) -> Pose {
        let section = ribbon.section(distance);
        let (from, to) = (self.0.points[section.from], self.0.points[section.to]);
        let road = &ribbon.samples()[section.from];
        let (way, rise) =
            ((to.position - from.position).normalize_or(road.tangent), road.ground.slope_sin);
        Pose {
            position: road.surface_point(from.offset).to_array(),
            forward: (way * (1.0 - rise * rise).sqrt()).extend(rise).to_array(),
        }
    }
}
