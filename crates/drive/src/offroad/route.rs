//! From a search's chain of edges to a smooth path with speeds, which becomes part of a line.

use sparring_core::math::{GRAVITY, curvature_through, lerp, smoothstep, square};

use super::lattice::Lattice;
use super::smooth::{Node, smooth, turn};
use super::speeds::{Pacer, expect_speeds};
use super::survey::Survey;
use super::{Ability, Blocker, Search};
use crate::car::Body;
use crate::field::make_room;
use crate::path::{Path, PathPoint};
use crate::track::{Side, Span};

/// Smoothing may move a route this many car widths, onto ground that is worse by this share.
const FREEDOM: f64 = 4.0;
const TOLERANCE: f32 = 0.1;
/// The share of its time that is charged to a turn which takes all the grip. A quarter is what the
/// turn itself costs; the rest is for the braking before it and the slow start after it.
const TURN_COST: f64 = 0.8;
/// Turns are weighed at a speed that is this far on the way from their own to a share of the top
/// speed. At their own, a slow turn would be cheap to tighten, and so get slower and tighter still.
const STEADINESS: f64 = 0.7;
const USUAL_SPEED: f64 = 0.6;
/// Smoothing counts on at least this share of the load on the tyres.
const LEAST_LOAD: f64 = 0.3;
/// A route that ends beside the old line leads back to it over this many samples.
const FADE: usize = 24;
/// So many points fix a path's place, direction and curvature.
pub(super) const PINS: usize = 3;

/// All that a route is made from, besides the search.
pub(super) struct Outset<'a> {
    pub survey: &'a Survey,
    pub lattice: &'a Lattice,
    pub body: Body,
    pub ability: &'a Ability,
    /// A line with about the speeds that the route will have.
    pub like: &'a Path,
    /// Whether the route is to keep to that line wherever it passes everything on the same side.
    pub is_faithful: bool,
    /// The sample to begin at. It is before the search's first row.
    pub first: usize,
    /// How many points stay as they are on the old line.
    pub pins: usize,
    /// The speed at the first point.
    pub speed: f64,
    pub blockers: &'a [Blocker],
}

/// Makes routes. It keeps only its buffers from one to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Tracer {
    nodes: Vec<Node>,
    pub pacer: Pacer,
}

impl Tracer {
    pub(super) fn reserve(&mut self, points: usize) {
        make_room(&mut self.nodes, points);
        self.pacer.reserve(points);
    }

    /// Makes the best that `search` has found the `route`, and writes that into `line`.
    pub(super) fn trace(
        &mut self,
        outset: &Outset,
        search: &Search,
        line: &mut Path,
        route: &mut Path,
    ) {
        let Some(found) = search.found() else { return };
        let (survey, last) = (outset.survey, outset.lattice.sample(found.row));
        if last < outset.first + 2 * PINS {
            return;
        }
        self.lay(outset, search, line, last);
        self.give_room(outset, line);
        self.pin_ends(outset, line, last);
        smooth(&mut self.nodes);

        let end_speed = line.points[survey.sample_of(last)]
            .speed
            .max(outset.like.points[survey.sample_of(last)].speed);
        self.write(outset, line, last);
        route.first = survey.sample_of(outset.first);
        route.points.clear();
        route.points.extend((outset.first..=last).map(|at| line.points[survey.sample_of(at)]));
        expect_speeds(route, outset.like, survey, outset.ability, outset.speed);
        self.pacer.limit(route, line, survey, outset.ability);
        self.pacer.accelerate(route, outset.ability, outset.speed);
        self.pacer.brake(route, outset.ability, end_speed);
        for (point, at) in route.points.iter().zip(outset.first..) {
            line.points[survey.sample_of(at)].speed = point.speed;
        }
    }

    /// Puts a node on each sample: on the old line up to the search's start, and then on its edges.
    fn lay(&mut self, outset: &Outset, search: &Search, line: &Path, last: usize) {
        let Outset { survey, lattice, first, .. } = *outset;
        self.nodes.clear();
        self.nodes.extend((first..=last).map(|at| {
            let (cut, offset) = (survey.cut(at), line.points[survey.sample_of(at)].offset);
            Node::new(cut.position, cut.tangent.perp(), offset, Span::around(offset, 0.0))
        }));
        for (row, edge, _) in search.route(lattice) {
            let edge = lattice.edge(edge);
            for at in lattice.sample(row).max(first + outset.pins)..=lattice.sample(row + 1) {
                self.nodes[at - first].offset =
                    lattice.offset_between(row, [edge.from, edge.to], at);
            }
        }
    }

    fn give_room(&mut self, outset: &Outset, line: &Path) {
        let Outset { survey, body, ability, like, .. } = *outset;
        // From far off, a sharp return would cost more than being beside the model does.
        let apart = self.nodes[0].offset - like.points[survey.sample_of(outset.first)].offset;
        let urge = 1.0 / (1.0 + square(apart / body.width));
        for (node, at) in self.nodes.iter_mut().zip(outset.first..) {
            let (model, cell) = (like.points[survey.sample_of(at)], survey.cell(at, node.offset));
            let speed = lerp(model.speed, USUAL_SPEED * ability.car.top_speed, STEADINESS);
            let load = (1.0 + square(model.speed) * f64::from(cell.dip) / GRAVITY).max(LEAST_LOAD);
            let hold = ability.cornering() * f64::from(cell.grip) * load;
            (node.slowness, node.stiffness) =
                (1.0 / speed, TURN_COST * speed * square(speed / hold));
            let room = survey.room(at, node.offset, model.speed, TOLERANCE);
            let mut room =
                room.intersect(Span::around(room.clamp(node.offset), FREEDOM * body.width));
            let mut guess = node.offset;
            let opening = survey.opening(at, node.offset).filter(|_| outset.is_faithful);
            if let Some(opening) =
                opening.filter(|&it| Some(it) == survey.opening(at, model.offset))
            {
                let around = [survey.behind(at, 1).unwrap_or(0), at, at + 1];
                let [a, b, c] = around.map(|at| like.points[survey.sample_of(at)].position);
                node.model =
                    (model.offset, turn((b - a).normalize_or_zero(), (c - b).normalize_or_zero()));
                (node.faith, node.urge, guess) =
                    (1.0, urge, line.points[survey.sample_of(at)].offset);
                room = opening.union(Span::around(model.offset, 0.1 * body.width));
            }
            if at >= outset.first + outset.pins {
                node.room = clear_of(room, node.offset, outset.blockers, survey, at, body);
                node.offset = node.room.clamp(guess);
            }
        }
        // The model is no guide for some way before and after a place where the two part.
        for at in 1..self.nodes.len() {
            self.nodes[at].faith =
                self.nodes[at].faith.min(self.nodes[at - 1].faith + 1.0 / FADE as f64);
        }
        for at in (1..self.nodes.len()).rev() {
            self.nodes[at - 1].faith =
                self.nodes[at - 1].faith.min(self.nodes[at].faith + 1.0 / FADE as f64);
        }
    }

    /// A route ends on its model or the old line if it can, and at the finish of a stage it runs straight on.
    fn pin_ends(&mut self, outset: &Outset, line: &Path, last: usize) {
        let known = if outset.is_faithful { outset.like } else { line };
        let old = |at: usize| known.points[outset.survey.sample_of(at)].offset;
        let is_finish = !outset.lattice.is_closed() && last + 1 == line.points.len();
        let count = self.nodes.len();
        let end = &mut self.nodes[count - 2..];
        let is_near = end[1].faith > 0.0 || (end[1].offset - old(last)).abs() < outset.body.width;
        let offsets = if is_finish && end[1].faith == 0.0 {
            [end[1].offset; 2]
        } else if is_near && end[1].room.contains(old(last)) {
            [old(last - 1), old(last)]
        } else {
            [end[0].offset, end[1].offset]
        };
        for (node, offset) in end.iter_mut().zip(offsets) {
            (node.offset, node.room) = (offset, Span::around(offset, 0.0));
        }
    }

    fn write(&self, outset: &Outset, line: &mut Path, last: usize) {
        let (survey, samples) = (outset.survey, line.points.len());
        let jump =
            self.nodes[self.nodes.len() - 1].offset - line.points[survey.sample_of(last)].offset;
        let unwritten = if outset.lattice.is_closed() {
            samples.saturating_sub(self.nodes.len() + PINS)
        } else {
            samples - 1 - last
        };
        let fade = FADE.min(unwritten);
        for step in 1..=fade {
            let share = smoothstep(step as f64, FADE as f64, 0.0);
            line.points[survey.sample_of(last + step)].offset += share * jump;
        }
        for (node, at) in self.nodes.iter().zip(outset.first..) {
            line.points[survey.sample_of(at)].offset = node.offset;
        }
        reshape(line, survey, outset.first, self.nodes.len() + fade);
    }
}

/// Brings the positions, curvatures and steps of some of a line's points up to their offsets.
pub(super) fn reshape(line: &mut Path, survey: &Survey, first: usize, count: usize) {
    for at in first..first + count {
        let point = &mut line.points[survey.sample_of(at)];
        point.position = survey.cut(survey.sample_of(at)).point(point.offset);
    }
    let first = survey.behind(first, 1).unwrap_or(0);
    for at in first..first + count + 2 {
        let around = [survey.behind(at, 1).unwrap_or(0), at, at + 1];
        let [before, here, after] = around.map(|at| line.points[survey.sample_of(at)].position);
        let point = &mut line.points[survey.sample_of(at)];
        let (curvature, step) = (curvature_through(before, here, after), here.distance(after));
        *point = PathPoint { curvature, step, ..*point };
    }
}

/// The part of `room` at a sample that is on the same side of every blocker as `offset`.
pub(super) fn clear_of(
    room: Span,
    offset: f64,
    blockers: &[Blocker],
    survey: &Survey,
    at: usize,
    body: Body,
) -> Span {
    let shadows =
        blockers.iter().filter_map(|it| it.shadow(survey.cut(at), body, survey.settings.margin));
    shadows.fold(room, |room, shadow| {
        let side = Side::of(offset - shadow.middle());
        room.pushed_to(room.clamp(shadow.end(side)), side)
    })
}
