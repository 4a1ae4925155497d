//! Debug lines of a course and of a race.

use std::f64::consts::TAU;

use sparring_core::math::{Vec3, direction};
use sparring_drive::offroad::Country;
use sparring_drive::path::Path;
use sparring_drive::track::{Place, Ribbon, Sample, Track};

use super::{Course, Race};
use crate::{Axes, DebugDraw, Mark};

/// How many sides an obstacle is drawn with.
const SIDES: u32 = 12;

struct Pen<'a> {
    axes: Axes,
    country: Option<&'a Country>,
    draw: &'a mut dyn DebugDraw,
}

impl Pen<'_> {
    /// The point of the road, or of the terrain, at an offset from one of a ribbon's samples.
    fn ground(&self, ribbon: &Ribbon, index: usize, offset: f64) -> Vec3 {
        let point = ribbon.samples()[index].surface_point(offset);
        self.country.map_or(point, |country| point.with_z(country.height(index, offset)))
    }

    fn line(&mut self, mark: Mark, from: Vec3, to: Vec3) {
        self.draw.line(mark, self.axes.point_out(from.into()), self.axes.point_out(to.into()));
    }

    fn along(&mut self, mark: Mark, ribbon: &Ribbon, offset: fn(&Sample) -> f64) {
        let samples = ribbon.samples();
        for index in (0..samples.len()).filter(|&index| ribbon.next(index) != index) {
            let ends = [index, ribbon.next(index)];
            let [from, to] = ends.map(|at| self.ground(ribbon, at, offset(&samples[at])));
            self.line(mark, from, to);
        }
    }

    /// `mark` is told whether the path brakes.
    fn path(&mut self, path: &Path, ribbon: &Ribbon, is_lap: bool, mark: fn(bool) -> Mark) {
        let following = path.points.iter().skip(1).chain(path.points.first().filter(|_| is_lap));
        let mut index = path.first;
        for (from, to) in path.points.iter().zip(following) {
            let start = from.position.extend(self.ground(ribbon, index, from.offset).z);
            index = ribbon.next(index);
            self.line(
                mark(to.speed < from.speed),
                start,
                to.position.extend(self.ground(ribbon, index, to.offset).z),
            );
        }
    }
}

fn point(track: &Track, place: Place) -> Vec3 {
    track.ribbon(place.ribbon).at(place.distance).surface_point(place.offset)
}

impl Course {
    /// Draws what never changes: edges, walls, checkpoints, obstacles, the racing line, and
    /// off-road the lattice.
    pub fn draw(&self, draw: &mut dyn DebugDraw) {
        let (track, country) = (self.inner.track(), self.inner.country());
        let mut pen = Pen { axes: self.axes, country, draw };
        for vertex in country.iter().flat_map(|country| country.lattice().rows()).flatten() {
            let mark = if vertex.dropped.is_some() { Mark::DroppedVertex } else { Mark::Vertex };
            pen.line(mark, vertex.position, vertex.position + Vec3::Z * 0.02 * track.width());
        }
        for (_, ribbon) in track.ribbons() {
            pen.along(Mark::LeftEdge, ribbon, |it| it.edges.left);
            pen.along(Mark::RightEdge, ribbon, |it| it.edges.right);
            pen.along(Mark::Wall, ribbon, |it| it.walls.left);
            pen.along(Mark::Wall, ribbon, |it| it.walls.right);
        }
        for gate in track.gates().iter().map(|&distance| track.main().at(distance)) {
            let [left, right] =
                [gate.edges.left, gate.edges.right].map(|it| gate.surface_point(it));
            pen.line(Mark::Checkpoint, left, right);
        }
        for obstacle in track.obstacles() {
            let corner = |number: u32| {
                let outwards = direction(TAU * f64::from(number) / f64::from(SIDES));
                point(track, obstacle.place) + (outwards * obstacle.radius).extend(0.0)
            };
            (0..SIDES).for_each(|side| pen.line(Mark::Obstacle, corner(side), corner(side + 1)));
        }
        let mark = |brakes| if brakes { Mark::BrakingZone } else { Mark::RacingLine };
        pen.path(self.inner.line(), track.main(), track.main().is_closed(), mark);
    }
}

impl Race {
    /// Draws what each bot means to do now: its plan, and a line to its rival.
    pub fn draw(&self, draw: &mut dyn DebugDraw) {
        let (track, country) = (self.inner.course().track(), self.inner.course().country());
        let mut pen = Pen { axes: self.axes, country, draw };
        for car in self.seats.iter().map(|seat| seat.inner) {
            let (Ok(plan), Ok(report)) = (self.inner.plan(car), self.inner.report(car)) else {
                continue;
            };
            pen.path(plan, track.main(), false, |_| Mark::Plan);
            if let Ok(navigator) = self.inner.navigator(car) {
                pen.path(navigator.route(), track.main(), false, |_| Mark::Route);
            }
            let rival = report.rival.and_then(|rival| self.inner.place(rival));
            if let Some((own, rival)) = self.inner.place(car).zip(rival) {
                pen.line(Mark::Rival, point(track, own), point(track, rival));
            }
        }
    }
}
