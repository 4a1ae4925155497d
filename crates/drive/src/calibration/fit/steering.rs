//! How the car answers the steering: its axles, lock, delay and tyres.
//!
//! The figures are fitted to the same two-axle model that the hands steer by, so where a car
//! differs from that model, they err in the way that makes up for it.

use sparring_core::math::{Vec2, atan, lerp, square, tan};

use super::regression::{MOST_ROWS, Sample, cheapest, fit, median, sample, spread};
use crate::calibration::crawl::crawling_speed;
use crate::calibration::log::{Log, Row};
use crate::car::{CarProfile, Handling};
use crate::driver::hands::slip_for;

/// As a share of the car's length.
pub(super) const USUAL_WHEELBASE: f64 = 0.58;
/// Beyond this share of the grip, a tyre's force says too little about its slip.
const TELLING_SHARE: f64 = 0.92;
/// A car that swings about a point less than this share of its length behind its centre has no
/// rear wheels to swing about.
const LEAST_PIVOT: f64 = 0.1;
/// Even the stiffest tyres are given this much slip, so that a slide can be told from none.
const LEAST_SLIP: f64 = 0.02;
/// At the limit, the rear tyres of a stable car are still short of their best slip.
const REAR_RESERVE: f64 = 1.2;
/// The delays that are tried, in hundredths of a second.
const LONGEST_DELAY: u32 = 40;
/// The lock is believed to fade with speed only if that leaves this share of the error, or less.
/// Tyres can pass for it, so a car that has them needs more proof.
const FADE_EVIDENCE: f64 = 0.95;
const FADE_EVIDENCE_WITH_TYRES: f64 = 0.6;
/// The ways in which its speed and its power are varied. A later onset goes with a steeper fall.
const NEIGHBOURS: [(f64, f64); 6] =
    [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 1.0), (-1.0, -1.0)];

/// Refines the handling and the turning circle.
pub(super) fn refine(car: &mut CarProfile, log: &Log) {
    let envelope = car.envelope;
    let crawl = crawling_speed(car.body);
    let telling = log.faster_than(0.5 * crawl).filter(|(_, row)| {
        let pedal = row.push(&envelope) / (envelope.cornering * row.hold(&envelope));
        let is_sliding = row.side_speed.abs() > 0.4 * row.speed;
        let share = row.share(row.turn, &envelope).abs();
        let is_turning = share > 0.03 || row.input.steer.abs() > 0.01;
        is_turning && share < TELLING_SHARE && pedal.abs() < 0.5 && !is_sliding
    });
    // Slow rows tell the geometry and fast ones the tyres. Neither may outvote the other.
    let [slow, fast] = [true, false].map(|is_slow| {
        let rows = telling.clone().filter(move |(_, row)| (row.speed < 2.0 * crawl) == is_slow);
        spread(rows, MOST_ROWS / 2)
    });
    let rows: Sample<_> = slow.chain(fast).collect();
    fit_rear(car, &rows);
    fit_front(car, &rows, log);

    let Handling { wheelbase, steer_lock, front_slip, rear_slip, .. } = car.handling;
    let understeer = (front_slip - rear_slip / REAR_RESERVE).clamp(0.0, 0.5 * steer_lock);
    let radius = Vec2::new(wheelbase / tan(steer_lock - understeer), 0.5 * wheelbase).length();
    car.envelope.turning_radius = radius.clamp(0.7 * car.body.length, 100.0);
}

/// The slip that an axle is expected to have, as a share of its best. `side` is 1 for the front.
fn expected_slip(row: &Row, car: &CarProfile, side: f64) -> f64 {
    let swing = side * 0.5 * car.handling.wheelbase * row.yaw_gain;
    slip_for(row.share(row.turn + swing, &car.envelope).clamp(-1.0, 1.0))
}

// The centre of a car that swings about a point b behind it moves sideways at
//     side speed / speed = b * curvature - slip of that point.
// With tyres that slip goes with the force. Without, it is the turn of the course in a drift time.
fn fit_rear(car: &mut CarProfile, rows: &[(usize, &Row)]) {
    let length = car.body.length;
    let explain = |slip: &dyn Fn(&Row) -> f64, prior: f64| {
        let row = |&(_, row): &(usize, &Row)| {
            (Vec2::new(length * row.curvature(), -slip(row)), row.side_speed / row.speed)
        };
        fit(
            &sample(rows.iter().map(row)),
            Vec2::new(0.5 * USUAL_WHEELBASE, prior),
            Vec2::splat(0.01),
        )
    };
    let (tyres, tyres_error) = explain(&|row| expected_slip(row, car, -1.0), 0.05);
    let (drift, drift_error) = explain(&|row| row.turn / row.speed, 0.0);
    let handling = &mut car.handling;
    if drift.x < LEAST_PIVOT && (tyres.x < LEAST_PIVOT || drift_error < tyres_error) {
        handling.wheelbase = USUAL_WHEELBASE * length;
        let drift = median(
            rows.iter().map(|(_, row)| -row.side_speed / row.turn).filter(|time| time.is_finite()),
        );
        (handling.rear_slip, handling.drift) = (0.0, drift.unwrap_or(0.0).clamp(0.0, 1.0));
    } else {
        handling.wheelbase = (2.0 * tyres.x.clamp(0.2, 0.45) * length).clamp(0.01, 20.0);
        (handling.rear_slip, handling.drift) =
            ((REAR_RESERVE * tyres.y).clamp(LEAST_SLIP, 0.6), 0.0);
    }
}

// The front wheels' angle is the way that their axle travels, plus their slip:
//     steer (a delay ago) * lock * fade = atan(wheelbase * curvature - rear slip) + front slip.
// That is linear in 1 / lock and front slip / lock. The delay and the fade are searched for.
fn fit_front(car: &mut CarProfile, rows: &[(usize, &Row)], log: &Log) {
    let Handling { wheelbase, steer_lock, .. } = car.handling;
    let has_tyres = f64::from(car.handling.rear_slip > 0.0);
    let angles = sample(rows.iter().map(|(_, row)| {
        let rear_slip = 0.5 * wheelbase * row.curvature() - row.side_speed / row.speed;
        let travel = atan(wheelbase * row.curvature() - has_tyres * rear_slip);
        Vec2::new(travel, has_tyres * expected_slip(row, car, 1.0))
    }));
    let prior = Vec2::new(1.0, car.handling.rear_slip) / steer_lock;
    let explain = |handling: Handling| {
        let row = |(&(index, row), &angles): (&(usize, &Row), &Vec2)| {
            // Errors count as shares, since the small angles of fast corners matter as much.
            let scale = 1.0 / (row.input.steer.abs() + 0.05);
            let fade = handling.lock_at(row.speed) / steer_lock;
            (angles * (scale / fade), scale * log.input(index, handling.delay).steer)
        };
        let rows: Sample<_> = rows.iter().zip(&angles).map(row).collect();
        let (factors, error) = fit(&rows, prior, Vec2::new(0.01, 0.1));
        ((handling, factors), error)
    };

    let delays = (0..=LONGEST_DELAY).step_by(4).map(|hundredths| 0.01 * f64::from(hundredths));
    let with_delay = |delay: f64| explain(Handling { delay: delay.max(0.0), ..car.handling });
    let Some(((rough, _), _)) = cheapest(delays.map(with_delay)) else { return };
    let nearby = [0.0, -0.01, 0.01, -0.02, 0.02].into_iter().map(|more| rough.delay + more);
    let Some(((timed, _), _)) = cheapest(nearby.map(with_delay)) else { return };

    let Handling { full_lock_speed, lock_fade, .. } = Handling::default();
    let (steady, steady_error) = explain(Handling { full_lock_speed, lock_fade, ..timed });
    let crawl = crawling_speed(car.body);
    let fades = [0.5, 1.0, 1.5, 2.0].into_iter().flat_map(|lock_fade| {
        [1.0, 1.5, 2.0, 2.5].map(|root| Handling {
            full_lock_speed: square(root) * crawl,
            lock_fade,
            ..timed
        })
    });
    let finer = |best: ((Handling, Vec2), f64), step: f64| {
        let rough = best.0.0;
        let nearby = NEIGHBOURS.map(|(speed, fade)| Handling {
            full_lock_speed: (rough.full_lock_speed * (1.0 + step * speed)).min(300.0),
            lock_fade: (rough.lock_fade + step * fade).clamp(0.1, 2.0),
            ..rough
        });
        cheapest(nearby.into_iter().map(explain).chain([best])).unwrap_or(best)
    };
    let evidence = lerp(FADE_EVIDENCE, FADE_EVIDENCE_WITH_TYRES, has_tyres);
    let rough =
        cheapest(fades.map(explain)).filter(|fit| fit.1 < lerp(evidence, 1.0, 0.75) * steady_error);
    let fading =
        rough.map(|rough| [0.25, 0.25, 0.12, 0.12, 0.06, 0.03].into_iter().fold(rough, finer));
    let fading = fading.filter(|fit| fit.1 < evidence * steady_error);
    let (handling, factors) = fading.map_or(steady, |fit| fit.0);
    let steer_lock = (1.0 / factors.x.max(f64::EPSILON)).clamp(0.05, 1.5);
    let front_slip = has_tyres * (factors.y * steer_lock).clamp(LEAST_SLIP, 0.6);
    car.handling = Handling { steer_lock, front_slip, ..handling };
}
