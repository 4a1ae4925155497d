//! The speeds that the ground along a path over terrain allows.

use sparring_core::math::square;

use super::ability::Ability;
use super::loads::Loads;
use super::survey::Survey;
use crate::path::Path;

/// The share of a boost by which speeds are expected to rise. Some of any stretch is flat out.
const EXPECTED_GAIN: f64 = 0.5;

/// Gives paths their speeds. It keeps only its buffer from one to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Pacer {
    loads: Loads,
}

impl Pacer {
    pub(super) fn reserve(&mut self, points: usize) {
        self.loads.reserve(points);
    }

    /// Rides `path`, which a car joins from beside `line`, at the speeds that its points have. Each
    /// of those then becomes the most that its place allows.
    pub(super) fn limit(
        &mut self,
        path: &mut Path,
        line: &Path,
        survey: &Survey,
        ability: &Ability,
    ) {
        self.loads.find(path, line, survey, ability);
        for (point, (curvature, going)) in path.points.iter_mut().zip(self.loads.goings()) {
            point.speed = ability.boosted(point.boost).limit(curvature, going).sqrt();
        }
    }

    /// Lowers the speeds to what the engine can reach from `start`.
    pub(super) fn accelerate(&self, path: &mut Path, ability: &Ability, start: f64) {
        let mut reached = square(start).max(ability.crawl());
        for (point, (curvature, going)) in path.points.iter_mut().zip(self.loads.goings()) {
            point.speed = point.speed.min(reached.sqrt());
            reached = ability.after(square(point.speed), point.step, curvature, going);
        }
    }

    /// Lowers the speeds to what the brakes can shed in time, down to `end` at the last point.
    pub(super) fn brake(&self, path: &mut Path, ability: &Ability, end: f64) {
        let mut next = None;
        for (point, here) in path.points.iter_mut().zip(self.loads.goings()).rev() {
            let most = next.map_or(square(end), |(speed, (curvature, going))| {
                let curvature = f64::midpoint(curvature, here.0);
                ability.boosted(point.boost).before(square(speed), point.step, curvature, going)
            });
            point.speed = point.speed.min(most.sqrt());
            next = Some((point.speed, here));
        }
    }

    /// Tells the hands, through the path, what ground they will find.
    pub(super) fn describe(&self, path: &mut Path) {
        path.grounds.clear();
        path.grounds.extend(self.loads.goings().map(|(_, going)| going.ground));
    }
}

/// Gives a path about the speeds that it will be driven at: those of `like` with the boosts, as far
/// as the pedals can make them of the `speed` at its start.
pub(super) fn expect_speeds(
    path: &mut Path,
    like: &Path,
    survey: &Survey,
    ability: &Ability,
    mut speed: f64,
) {
    let car = &ability.car;
    for (point, index) in path.points.iter_mut().zip(path.first..) {
        let usual = like.points[survey.sample_of(index)].speed;
        let push = car.engine(speed) - car.drag * square(speed);
        let [least, most] = [-car.braking, push.max(0.0)]
            .map(|it| (square(speed) + 2.0 * it * point.step).max(0.0).sqrt());
        speed = (usual * (1.0 + EXPECTED_GAIN * point.boost)).min(most).max(least);
        point.speed = speed;
    }
}
