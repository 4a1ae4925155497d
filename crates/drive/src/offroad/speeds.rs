//! The ground along a path over terrain, and the speeds that it allows.

use sparring_core::math::{GRAVITY, Vec2, square};

use super::ability::{Ability, Going};
use super::survey::Survey;
use crate::car::Ground;
use crate::field::make_room;
use crate::path::Path;

/// The hands are told that the tyres keep at least this share of their load. The plan has allowed
/// for the flight, and they would only brake for it again.
const LEAST_LOAD: f64 = 0.7;

/// By how much the hands' friction circle grows, if the pedals take nothing from a turn.
const STRETCH: f64 = 0.7;

/// Gives paths their speeds. It keeps only its buffer from one to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Pacer {
    goings: Vec<Going>,
}

impl Pacer {
    pub(super) fn reserve(&mut self, points: usize) {
        make_room(&mut self.goings, points);
    }

    /// Reads the ground along `path`, which a car joins from beside `line`. Each point's speed
    /// becomes the most that this place allows.
    pub(super) fn limit(
        &mut self,
        path: &mut Path,
        line: &Path,
        survey: &Survey,
        ability: &Ability,
    ) {
        let on_line = |index: usize| line.points[survey.sample_of(index)].offset;
        let aside = path.points[0].offset - on_line(path.first);
        let behind = |back| aside + on_line(survey.behind(path.first, back).unwrap_or(0));
        let mut relief = survey.approach(path.first, behind);
        let before = survey.behind(path.first, 1).unwrap_or(0);
        let mut last = survey.cut(before).point(behind(1));
        self.goings.clear();
        for (point, index) in path.points.iter_mut().zip(path.first..) {
            let way: Vec2 = point.position - std::mem::replace(&mut last, point.position);
            relief.pass(way.length(), survey.height(index, point.offset));
            let way = way.normalize_or(survey.cut(index).tangent);
            let mut going = survey.going(index, point.offset, way, point.curvature, relief.read());
            going.ground.dip /= (1.0 + point.boost).max(1.0);
            point.speed = ability.boosted(point.boost).limit(point.curvature, &going).sqrt();
            self.goings.push(going);
        }
    }

    /// Lowers the speeds to what the engine can reach from `start`.
    pub(super) fn accelerate(&self, path: &mut Path, ability: &Ability, start: f64) {
        let mut reached = square(start).max(ability.crawl());
        for (point, going) in path.points.iter_mut().zip(&self.goings) {
            point.speed = point.speed.min(reached.sqrt());
            reached = ability.after(square(point.speed), point.step, point.curvature, going);
        }
    }

    /// Lowers the speeds to what the brakes can shed in time, down to `end` at the last point.
    pub(super) fn brake(&self, path: &mut Path, ability: &Ability, end: f64) {
        let mut next: Option<(f64, f64, &Going)> = None;
        for (point, going) in path.points.iter_mut().zip(&self.goings).rev() {
            let most = next.map_or(square(end), |(speed, curvature, going)| {
                let curvature = 0.5 * (curvature + point.curvature);
                ability.boosted(point.boost).before(square(speed), point.step, curvature, going)
            });
            point.speed = point.speed.min(most.sqrt());
            next = Some((point.speed, point.curvature, going));
        }
    }

    /// Tells the hands, through the path, what ground they will find. They apply the boost.
    ///
    /// They go by a friction circle, so they are told of one that goes round what the tyres can do.
    pub(super) fn describe(&self, path: &mut Path, overlap: f64) {
        let stretch = 1.0 + STRETCH * (1.0 - 1.0 / overlap);
        path.grounds.clear();
        path.grounds.extend(path.points.iter().zip(&self.goings).map(|(point, going)| {
            let grip = stretch * (1.0 + point.boost.clamp(0.0, 0.2)) * going.ground.grip;
            let mut ground = Ground { grip, ..going.ground };
            let lightest = (LEAST_LOAD - ground.upright) * GRAVITY / square(point.speed.max(1e-3));
            ground.dip = ground.dip.max(lightest.min(0.0));
            ground.boosted(1.0 / (1.0 + point.boost.max(0.0)) - 1.0)
        }));
    }
}
