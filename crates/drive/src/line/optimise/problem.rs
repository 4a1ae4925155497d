//! What is to be minimised, and within which bounds.

use sparring_core::math::{Vec2, square};

use super::pair::BOUNDS;
use crate::car::{CarProfile, Envelope, Ground};
use crate::line::{LineKind, LineOptions, speed};
use crate::track::{Ribbon, Sample, Span};

/// The turning circle is a steep cost that begins at this share of full lock. It is not a limit,
/// because a hairpin may leave no way to keep to it.
const FREE_LOCK: f64 = 0.97;
/// Turning twice as tightly as the car can costs about this many times as much as full lock does.
const LOCK_COST: f64 = 300.0;

/// A cut across the track on which the line has a point.
#[derive(Clone, Debug)]
pub(super) struct Station {
    /// Where the offset is 0.
    pub(super) origin: Vec2,
    /// The unit vector to the left.
    pub(super) normal: Vec2,
    /// The offsets allowed. It has some width.
    pub(super) room: Span,
    /// The offset of the middle of the road.
    pub(super) middle: f64,
    /// The highest squared speed allowed.
    pub(super) ceiling: f64,
    pub(super) ground: Ground,
}

impl Station {
    fn new(sample: &Sample, room: Span, car: &CarProfile) -> Self {
        let ground = speed::passable(sample.ground, &car.envelope);
        Self {
            origin: sample.position,
            normal: sample.tangent.perp(),
            room: room.union(Span::around(room.middle(), 1e-5 * car.body.width)),
            middle: sample.edges.middle(),
            ceiling: speed::ceiling(&ground, &car.envelope),
            ground,
        }
    }

    #[inline]
    pub(super) fn point(&self, offset: f64) -> Vec2 {
        self.origin + self.normal * offset
    }

    /// How far an offset and a squared speed are inside each of their bounds.
    #[inline]
    pub(super) fn spare(&self, [offset, speed_squared]: [f64; 2]) -> [f64; BOUNDS] {
        let Span { right, left } = self.room;
        [offset - right, left - offset, speed_squared, self.ceiling - speed_squared]
    }
}

/// What to minimise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    /// The lap time, plus `smoothing` times the square of each change in the share of grip used
    /// sideways.
    Time { smoothing: f64 },
    /// The integral of the squared curvature, plus `pull` times the square of each offset from the
    /// middle of the road. Speeds play no part.
    Shape { pull: f64 },
}

#[derive(Clone, Debug)]
pub(in crate::line) struct Problem {
    /// At least three.
    pub(super) stations: Vec<Station>,
    pub(super) closed: bool,
    pub(super) car: Envelope,
    pub(super) goal: Goal,
    /// The curvature beyond which `lock_cost` applies.
    pub(super) free_curvature: f64,
    /// The cost of the square of any more curvature than that, at one station.
    pub(super) lock_cost: f64,
    /// A cost that is small in any case. It gives a scale to a straight, whose shape costs nothing.
    pub(super) small_cost: f64,
}

impl Problem {
    pub(in crate::line) fn new(
        ribbon: &Ribbon,
        corridor: &[Span],
        profile: &CarProfile,
        options: &LineOptions,
    ) -> Self {
        let (car, size, spacing) = (profile.envelope, profile.body.length, ribbon.spacing());
        let station = |(sample, &room)| Station::new(sample, room, profile);
        let mut stations: Vec<_> = ribbon.samples().iter().zip(corridor).map(station).collect();
        if !ribbon.is_closed() {
            // An interior method cannot hold a speed at exactly 0.
            stations[0].ceiling = 1e-4 * stations[0].ceiling.min(car.drive * spacing);
        }
        // The middle of the road is smoothed over about a car's length.
        let pull = spacing / square(square(size));
        let goal = match options.kind {
            LineKind::MinimumTime => {
                Goal::Time { smoothing: options.smoothing * smoothing(profile) / spacing }
            }
            LineKind::MinimumCurvature => Goal::Shape { pull: 1e-9 * pull },
            LineKind::Centre => Goal::Shape { pull },
        };
        // What a metre at full lock costs, over the square of its curvature.
        let radius = car.turning_radius;
        let (full_lock, small_cost) = match goal {
            Goal::Time { .. } => (square(radius) / (radius * car.cornering).sqrt(), 0.0),
            Goal::Shape { .. } => (1.0, 1e-3 / ribbon.length()),
        };
        Self {
            stations,
            closed: ribbon.is_closed(),
            car,
            goal,
            free_curvature: FREE_LOCK / radius,
            lock_cost: LOCK_COST * full_lock * spacing,
            small_cost,
        }
    }

    /// The stations behind and ahead of one, as if on a ring.
    #[inline]
    pub(super) fn neighbours(&self, index: usize) -> (usize, usize) {
        let last = self.stations.len() - 1;
        (if index == 0 { last } else { index - 1 }, if index == last { 0 } else { index + 1 })
    }

    /// The number of segments.
    pub(super) fn segments(&self) -> usize {
        self.stations.len() - usize::from(!self.closed)
    }
}

/// The weight, in metre seconds, of the integral of the squared change in side force per metre.
///
/// A point mass would flick from full left to full right in no distance. With this weight the
/// change takes about two car lengths, at any scale.
fn smoothing(car: &CarProfile) -> f64 {
    0.025 * car.body.length * (car.body.length / car.envelope.cornering).sqrt()
}
