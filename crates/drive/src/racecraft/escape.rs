//! Getting by a hazard that is too close to stop for, such as a car that spins just ahead.
//!
//! Brakes and steering share one grip, and braking changes where the two cars meet. So each side is
//! tried with each amount of braking, and the way that misses by most is taken.

use sparring_core::math::{lerp, ramp, square};

use super::intent::{Activity, SpeedLimit, SpeedRule};
use super::reading::Reading;
use super::traffic::Lead;
use super::view::View;
use super::{Side, Span};

/// The shares of its brakes that a car tries.
const BRAKING: [f64; 4] = [0.0, 0.45, 0.75, 0.95];
/// The seconds between the moments that are checked, and how many there are.
const STEP: f64 = 0.1;
const STEPS: u32 = 50;
/// A car counts on steering with this share of the grip that the brakes leave, this many seconds
/// later than it can brake, and at no more than this slope to the road.
const STEERING: f64 = 0.7;
const TURN_IN: f64 = 0.1;
const STEEPEST: f64 = 0.4;
/// A spinning car slows with between these shares of its brakes.
const SLIDING: [f64; 2] = [1.05, 0.7];
/// It shows its side and its end in turn, so it covers this many of its lengths round its centre.
const SWEEP: f64 = 0.55;
/// For how many seconds its tyres go on throwing it sideways.
const FLICK_TIME: f64 = 0.4;
/// How many of its widths it may stray from the forecast in each second, and for how many seconds.
const STRAY: (f64, f64) = (0.2, 2.0);
/// In car widths: the margin that is enough, and what is added to it for keeping to the same side
/// and for braking fully.
const AMPLE: f64 = 0.75;
const STEADINESS: f64 = 0.3;
const SLOWNESS: f64 = 0.15;

/// One way by.
#[derive(Clone, Copy)]
pub(super) struct Escape {
    pub side: Side,
    /// The share of the brakes that it takes.
    braking: f64,
    /// Where the two cars first overlap and where last, if they do.
    meeting: Option<[Gate; 2]>,
    /// By how much the car can get beyond where it has to be.
    margin: f64,
}

/// The offset that the car must be beyond, this far ahead.
#[derive(Clone, Copy)]
struct Gate {
    ahead: f64,
    bound: f64,
}

impl Escape {
    /// The best way by `lead`. The side that the car `had` at the last look is not lightly given up.
    pub(super) fn plan(view: &View, lead: &Lead, had: Option<Side>) -> Option<Self> {
        let worth = |it: &Self| {
            let steadiness = STEADINESS * f64::from(had == Some(it.side));
            (it.margin / view.me.car.width).min(AMPLE) + steadiness + SLOWNESS * it.braking
        };
        let ways = [Side::Left, Side::Right]
            .into_iter()
            .flat_map(|side| BRAKING.map(|braking| Self::try_out(view, lead, side, braking)));
        ways.max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    /// Follows a point mass that steers for `side` with all that `braking` leaves. Offsets are
    /// counted towards that side.
    fn try_out(view: &View, lead: &Lead, side: Side, braking: f64) -> Self {
        let (me, other, sign) = (view.me, view.car(lead.index), side.sign());
        let ahead = lead.gap + me.half_length + other.half_length;
        let (reach, apart, slowing) = if other.is_spun {
            let sweep = SWEEP * other.car.length;
            (me.half_length + sweep, me.half_width + sweep, SLIDING)
        } else {
            let slowing = -other.car.acceleration / other.car.braking;
            let slowing = [slowing + 0.3, slowing - 0.1].map(|share| share.clamp(0.01, 1.0));
            (me.half_length + other.half_length, view.spacing(other, 0.5), slowing)
        };
        let steering = STEERING * me.car.agility * (1.0 - square(braking)).sqrt();
        let flick = (other.swerve * sign).max(0.0) * FLICK_TIME;

        let mut escape = Self { side, braking, meeting: None, margin: f64::MAX };
        let (mut way, mut speed) = (0.0, me.speed);
        let (mut offset, mut across) = (me.car.offset * sign, me.car.side_speed * sign);
        for time in (1..=STEPS).map(|step| STEP * f64::from(step)) {
            let cut = view.scene.road.cut(view.scene.track.main(), me.car.distance + way);
            if time > me.car.delay + TURN_IN {
                across += (steering - square(speed) * cut.bend * sign) * STEP;
            }
            let push =
                if time > me.car.delay { -braking * me.car.braking } else { me.car.acceleration };
            speed = (speed + push * STEP).max(0.0);
            across = across.clamp(-STEEPEST * speed, STEEPEST * speed);
            let verge = cut.edges.lerp(cut.refuge, 0.5).end(side) * sign;
            (way, offset) = (way + speed * STEP, (offset + across * STEP).min(verge));

            let [right, left] = slowing.map(|share| slide(other, time, share));
            let theirs = Span { right, left }.clamp(way - ahead);
            if (ahead + theirs - way).abs() < reach + 0.5 * (speed - other.speed).abs() * STEP {
                let stray = flick * (time - 0.5 * FLICK_TIME).max(0.0)
                    + STRAY.0 * other.car.width * time.min(STRAY.1);
                let bound = other.offset_at(theirs, &cut) * sign + apart + stray;
                let gate = Gate { ahead: way, bound: bound * sign };
                escape.meeting.get_or_insert([gate; 2])[1] = gate;
                escape.margin = escape.margin.min(offset - bound);
            }
        }
        escape
    }

    pub(super) fn carry_out(&self, view: &mut View, other: &Reading) {
        if let Some([first, last]) = self.meeting {
            let (side, end) = (self.side, last.ahead + view.me.car.length);
            let furthest = Span::from_on(first.bound, side).clamp(last.bound);
            for slice in view.slices.iter_mut().take_while(|it| it.ahead - it.step < end) {
                slice.wish = slice.wish.pushed_to(furthest, side);
                if slice.ahead + slice.step > first.ahead {
                    let share = ramp(slice.ahead, first.ahead, last.ahead + 1e-6);
                    slice.keep(side, lerp(first.bound, last.bound, share));
                }
            }
        }
        if self.braking > 0.0 {
            let (speed, acceleration) = (view.me.speed, -self.braking * view.me.car.braking);
            view.slow_to(SpeedLimit { speed, acceleration, rule: SpeedRule::Hazard });
        }
        view.is_in_peril = true;
        view.doing(Activity::Avoiding, other);
    }
}

/// How far a car goes in `time`, if it slows with this share of its brakes.
fn slide(car: &Reading, time: f64, share: f64) -> f64 {
    let (speed, braking) = (car.speed.max(0.0), share * car.car.braking);
    let time = time.min(speed / braking);
    time * (speed - 0.5 * braking * time)
}
