//! The given points, tidied so that a spline through them follows the road.

use sparring_core::math::{Vec2, Vec3, angle_between, lerp};

use super::noise::{denoise, merge_stops};
use super::straights::pin_straights;
use crate::track::filter::median;
use crate::track::{Closure, Span, TrackError, TrackPart, TrackPoint, check};

/// Points closer than this many widths say nothing new about the shape.
pub(super) const SAME_POINT: f64 = 0.02;
/// The most that the road's width may differ from its usual width, as a factor.
const WIDTH_RANGE: f64 = 10.0;

/// A point on the centre line, with the road around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Knot {
    pub position: Vec2,
    pub height: f64,
    pub edges: Span,
    pub bank: f64,
    /// The index of the nearest given point, for errors.
    pub source: usize,
}

impl Knot {
    fn new(source: usize, point: &TrackPoint) -> Self {
        let at = Vec3::from(point.position);
        let edges = Span { right: -point.width_right, left: point.width_left };
        Self { position: at.truncate(), height: at.z, edges, bank: point.bank, source }
    }

    pub(super) fn lerp(&self, other: &Self, t: f64) -> Self {
        Self {
            position: self.position.lerp(other.position, t),
            height: lerp(self.height, other.height, t),
            edges: self.edges.lerp(other.edges, t),
            bank: lerp(self.bank, other.bank, t),
            source: if t < 0.5 { self.source } else { other.source },
        }
    }
}

/// A centre line as straight chords, in the order of the race.
#[derive(Debug)]
pub(in crate::track) struct Outline {
    pub(super) knots: Vec<Knot>,
    pub closed: bool,
    /// The road's usual width, which is the scale of everything else.
    pub width: f64,
    /// Along the points as they were given: what the definition's distances are measured on.
    pub given_length: f64,
}

impl Outline {
    pub(in crate::track) fn new(
        points: &[TrackPoint],
        closure: Closure,
        reverse: bool,
    ) -> Result<Self, TrackError> {
        check::points(points)?;
        let mut outline = Self {
            knots: points.iter().enumerate().map(|(i, point)| Knot::new(i, point)).collect(),
            closed: false,
            width: median(points.iter().map(|point| point.width_left + point.width_right)),
            given_length: 0.0,
        };
        outline.check_count()?;
        outline.check_widths()?;
        let open_length = outline.length();
        check::not_too_short(open_length, outline.width)?;
        outline.thin(SAME_POINT * outline.width);
        merge_stops(&mut outline);
        outline.closed =
            closure == Closure::Closed || closure == Closure::Auto && outline.ends_meet();
        outline.given_length = open_length + if outline.closed { outline.gap() } else { 0.0 };
        outline.check_strays()?;
        check::not_too_long(outline.length(), outline.width)?;
        outline.drop_overlap();
        denoise(&mut outline);
        outline.drop_backward_steps();
        outline.check_count()?;
        check::not_too_short(outline.length(), outline.width)?;
        pin_straights(&mut outline);
        if reverse {
            outline.reverse();
        }
        Ok(outline)
    }

    /// The knot at any index: round again if closed, else the nearer end.
    pub(super) fn knot(&self, index: isize) -> &Knot {
        let count = self.knots.len() as isize;
        let within =
            || if self.closed { index.rem_euclid(count) } else { index.clamp(0, count - 1) };
        self.knots.get(index as usize).unwrap_or_else(|| &self.knots[within() as usize])
    }

    /// From a knot to the next. It is zero beyond the ends.
    pub(super) fn chord(&self, index: isize) -> Vec2 {
        self.knot(index + 1).position - self.knot(index).position
    }

    pub(super) fn chord_indices(&self) -> std::ops::Range<isize> {
        0..self.knots.len() as isize - isize::from(!self.closed)
    }

    pub(super) fn chord_lengths(&self) -> impl Iterator<Item = f64> {
        self.chord_indices().map(|index| self.chord(index).length())
    }

    pub(in crate::track) fn length(&self) -> f64 {
        self.chord_lengths().sum()
    }

    fn gap(&self) -> f64 {
        self.knots[0].position.distance(self.knots[self.knots.len() - 1].position)
    }

    fn check_count(&self) -> Result<(), TrackError> {
        if self.knots.len() >= 2 + usize::from(self.closed) {
            return Ok(());
        }
        let cause = format!("there are too few distinct points ({})", self.knots.len());
        let remedy = "give at least 2 for a stage or 3 for a circuit";
        Err(TrackError::new(TrackPart::CentreLine, cause, remedy))
    }

    fn check_widths(&self) -> Result<(), TrackError> {
        let range = self.width / WIDTH_RANGE..=self.width * WIDTH_RANGE;
        self.knots.iter().try_for_each(|knot| {
            let (part, unit) =
                (TrackPart::Point(knot.source), "m, nearer to that of the other points");
            check::within(part, "the width", knot.edges.width(), range.clone(), unit)
        })
    }

    /// Refuses a lone point far from two that are close together: a bad fix or a slip of the pen.
    fn check_strays(&self) -> Result<(), TrackError> {
        for index in 0..self.knots.len() as isize {
            let (out, back) = (self.chord(index - 1), self.chord(index));
            let away = out.length().min(back.length());
            if away > 2.0 * self.width && away > 8.0 * (out + back).length() {
                return Err(TrackError::new(
                    TrackPart::Point(self.knot(index).source),
                    format!("the road goes {away:.1} m out to this point and straight back"),
                    "correct or remove the point, or add more points to make a hairpin of it",
                ));
            }
        }
        Ok(())
    }

    /// Drops every point that is within `least` of the one kept before it.
    pub(super) fn thin(&mut self, least: f64) {
        let near = |a: &Knot, b: &Knot| a.position.distance(b.position) < least;
        self.knots.dedup_by(|knot, kept| near(knot, kept));
        while self.closed && self.knots.len() > 1 && near(self.knot(0), self.knot(-1)) {
            self.knots.pop();
        }
    }

    /// The way that some knots lead from the first of them, over a width so that noise matters little.
    fn heading<'a>(&self, mut knots: impl Iterator<Item = &'a Knot>) -> Vec2 {
        let from = knots.next().map_or(Vec2::ZERO, |knot| knot.position);
        let far = knots.map(|knot| knot.position - from).find(|to| to.length() > self.width);
        far.map_or(Vec2::X, Vec2::normalize)
    }

    /// Whether the gap between the ends would pass for one more chord.
    fn ends_meet(&self) -> bool {
        let (gap, last) = (self.gap(), self.knots.len() as isize - 1);
        let (leaving, arriving) = (self.chord(0), self.chord(last - 1));
        let spacing = median(self.chord_lengths()).max(leaving.length()).max(arriving.length());
        let is_one_step = gap <= 2.1 * spacing && gap <= 0.6 * self.length();
        // Maps spend few points on straights, so a straight's gap may match the longest chord.
        let across = self.knot(0).position - self.knot(last).position;
        let is_straight = [leaving, arriving].iter().all(|&c| angle_between(c, across).abs() < 0.5)
            && gap <= 1.5 * self.chord_lengths().fold(0.0, f64::max);
        // A recording is stopped by hand, somewhere near where it began.
        let (onward, backward) =
            (self.heading(self.knots.iter()), self.heading(self.knots.iter().rev()));
        is_one_step || is_straight || gap <= self.width && onward.dot(backward) < 0.0
    }

    /// Drops the end of a lap that runs up to its first point, or on past it.
    fn drop_overlap(&mut self) {
        if !self.closed {
            return;
        }
        let start = self.knots[0].position;
        let ahead = self.heading(self.knots.iter());
        let is_past_start = |knot: &&Knot| {
            let to = knot.position - start;
            to.dot(ahead) >= 0.0
                && to.perp_dot(ahead).abs() < 0.4 * self.width + 0.1 * to.dot(ahead)
        };
        let overlap = self.knots.iter().rev().take_while(is_past_start).count();
        if overlap <= self.knots.len() / 3 {
            self.knots.truncate(self.knots.len() - overlap);
        }
        self.thin(SAME_POINT * self.width);
    }

    /// Drops short steps against the run of the road, such as a receiver makes while it stands.
    fn drop_backward_steps(&mut self) {
        let (mut heading, short) = (Vec2::ZERO, 0.5 * self.width);
        self.knots.dedup_by(|knot, kept| {
            let step = knot.position - kept.position;
            let is_backward = step.length() < short && step.dot(heading) < 0.0;
            if !is_backward {
                heading = step;
            }
            is_backward
        });
        self.thin(SAME_POINT * self.width);
    }

    /// Puts more knots on each chord, at the ascending fractions that `cuts` gives for its index.
    pub(super) fn split(&mut self, cuts: impl Fn(&Self, isize) -> Vec<f64>) {
        let mut knots = Vec::with_capacity(self.knots.len());
        for index in 0..self.knots.len() as isize {
            let (from, to) = (self.knot(index), self.knot(index + 1));
            knots.push(*from);
            knots.extend(cuts(self, index).into_iter().map(|t| from.lerp(to, t)));
        }
        self.knots = knots;
    }

    /// Turns the road round. A circuit keeps its start line.
    fn reverse(&mut self) {
        self.knots[usize::from(self.closed)..].reverse();
        for knot in &mut self.knots {
            knot.edges = Span { right: -knot.edges.left, left: -knot.edges.right };
            knot.bank = -knot.bank;
        }
    }
}
