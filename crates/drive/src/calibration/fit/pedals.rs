//! What the pedals do: drag, brakes, engine and traction.

use std::ops::Range;

use arrayvec::ArrayVec;
use sparring_core::math::{GRAVITY, Vec2, pow, square};

use super::regression::{cheapest, fit, median, sample};
use crate::calibration::MOST_TRIALS;
use crate::calibration::crawl::crawling_speed;
use crate::calibration::log::{Log, Row};
use crate::calibration::trial::{EASY_THROTTLE, Record};
use crate::car::{CarProfile, Envelope, Ground};

/// A peak must last this many rows.
const PEAK_ROWS: usize = 3;
/// Between these shares of its peak, a pedal's effect is in proportion to its travel.
const LINEAR: Range<f64> = 0.15..0.8;
/// The tyres are what limits the push, if the engine could give this many times as much.
const SPARE_ENGINE: f64 = 1.15;
/// The least share of their braking that tyres are believed to have under power.
const LEAST_TRACTION: f64 = 0.15;
/// Tyres that the engine cannot spin are taken to hold this many times its push.
const SPARE_TRACTION: f64 = 1.4;
/// A car without tyres holds this many times as much, so that no corner takes from its throttle.
const ARCADE_TRACTION: f64 = 4.0;
/// A top speed that is too low holds the car back, and one that is too high does little harm.
const SPARE_SPEED: f64 = 1.12;

/// Refines all that acts along the car.
pub(super) fn refine(car: &mut CarProfile, log: &Log, trials: &[Record]) {
    let fastest = log.fastest().max(0.1);
    fit_drag(car, log, trials);
    fit_brakes(car, log, trials, fastest);
    let launches =
        trials.iter().filter_map(|trial| peak(&log.rows()[trial.launching.clone()], car, 1.0));
    let Some(launch) = launches.map(|(_, peak)| peak).reduce(f64::max) else { return };
    // A launch that was cut short must not leave the car unable to move.
    let launch = launch.max(LEAST_TRACTION * car.envelope.braking.min(GRAVITY));
    fit_engine(car, log, trials, launch, fastest);

    let envelope = car.envelope;
    let asked = |index: usize| {
        let row = &log.rows()[index];
        log.input(index, car.handling.delay).throttle * envelope.engine(row.speed)
            / row.hold(&envelope)
    };
    let mut launching = trials.iter().flat_map(|trial| trial.launching.clone());
    let traction = if launching.any(|index| asked(index) > SPARE_ENGINE * launch) {
        launch
    } else if car.handling.rear_slip == 0.0 {
        ARCADE_TRACTION * envelope.drive
    } else {
        (SPARE_TRACTION * envelope.drive.max(launch)).min(envelope.cornering).max(launch)
    };
    car.envelope.traction = traction.clamp(0.1, 100.0);
    car.envelope.top_speed = top_speed(&car.envelope, log, fastest).clamp(0.1, 300.0);
}

/// The rows before a trial's braking, in which this throttle has had time to act.
fn held<'a>(
    trial: &Record,
    throttle: f64,
    car: &CarProfile,
    log: &'a Log,
) -> impl Iterator<Item = &'a Row> + Clone + use<'a> {
    let delay = car.handling.delay;
    let is_held = move |index: &usize| {
        let mut inputs = [0.0, delay + 0.15].into_iter().map(|ago| log.input(*index, ago));
        inputs.all(|input| (input.throttle - throttle).abs() + input.brake < 1e-6)
    };
    trial
        .coasting
        .clone()
        .filter(is_held)
        .map(|index| &log.rows()[index])
        .filter(|row| row.is_clean)
}

/// Rolling resistance and engine braking end up in the damping.
fn fit_drag(car: &mut CarProfile, log: &Log, trials: &[Record]) {
    let coasting = trials.iter().flat_map(|trial| held(trial, 0.0, car, log));
    let rows = sample(coasting.map(|row| {
        (Vec2::new(square(row.speed), row.speed), -row.gain - GRAVITY * row.ground.slope_sin)
    }));
    let alone = |part: Vec2| {
        let parts = sample(rows.iter().map(|&(speeds, slowing)| (speeds * part, slowing)));
        fit(&parts, Vec2::ZERO, Vec2::ONE).0
    };
    let (both, _) = fit(&rows, alone(Vec2::X), Vec2::splat(1.0));
    let factors = match (both.x > 0.0, both.y > 0.0) {
        (true, true) => both,
        (false, true) => alone(Vec2::Y),
        (_, false) => alone(Vec2::X),
    };
    (car.envelope.drag, car.envelope.damping) =
        (factors.x.clamp(0.0, 1.0), factors.y.clamp(0.0, 10.0));
}

/// Where the tyres pushed hardest in a `direction`, and how hard that would be on level asphalt.
fn peak(rows: &[Row], car: &CarProfile, direction: f64) -> Option<(usize, f64)> {
    let force = |row: &Row| direction * row.push(&car.envelope) / row.hold(&car.envelope);
    let spells = rows.windows(PEAK_ROWS).enumerate();
    let clean = spells.filter(|(_, rows)| rows.iter().all(|row| row.is_clean));
    let means =
        clean.map(|(at, rows)| (at, rows.iter().map(force).sum::<f64>() / PEAK_ROWS as f64));
    means.max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The least downforce that the fastest stop suggests beside any slow one: a poor stop makes it
/// seem large. Weak brakes make it too little.
pub(super) fn downforce(car: &CarProfile, log: &Log, trials: &[Record]) -> f64 {
    let plain = CarProfile { envelope: Envelope { downforce: 0.0, ..car.envelope }, ..*car };
    let stop = |trial: &Record| {
        let rows = &log.rows()[trial.braking.clone()];
        let (at, peak) = peak(rows, &plain, -1.0)?;
        let is_complete = at + PEAK_ROWS < rows.len() || rows[at].input.brake > 0.95;
        is_complete.then(|| Vec2::new(square(rows[at].speed) / GRAVITY, peak))
    };
    let stops = trials.iter().filter_map(stop);
    let Some(fast) = stops.clone().max_by(|a, b| a.x.total_cmp(&b.x)) else { return 0.0 };
    // With peak = braking * (1 + downforce * x) at both.
    let implied = stops.filter(|slow| 2.0 * slow.x < fast.x).map(|slow| {
        let at_rest = slow.y * fast.x - fast.y * slow.x;
        (fast.y - slow.y) / at_rest.max(0.4 * slow.y * fast.x)
    });
    implied.reduce(f64::min).unwrap_or(0.0).max(0.0)
}

fn fit_brakes(car: &mut CarProfile, log: &Log, trials: &[Record], fastest: f64) {
    let envelope = car.envelope;
    let measure = |trial: &Record| {
        let rows = &log.rows()[trial.braking.clone()];
        let (at, peak) = peak(rows, car, -1.0)?;
        let rising = rows[..at]
            .iter()
            .filter(|row| LINEAR.contains(&(-row.push(&envelope) / (row.hold(&envelope) * peak))));
        // On a ramp, any delay moves the line along and leaves its slope alone.
        let line =
            sample(rising.map(|row| (Vec2::new(row.input.brake, 1.0), -row.push(&envelope))));
        let rough = peak * rows[at].hold(&envelope) / rows[at].input.brake.max(0.1);
        // Bumps can flatten the line, but the pedal is as strong as it has shown itself.
        Some((peak, fit(&line, Vec2::new(rough, 0.0), Vec2::splat(0.003)).0.x.max(0.9 * rough)))
    };
    let measured: ArrayVec<_, MOST_TRIALS> = trials.iter().filter_map(measure).collect();
    // The first trial is slow and short, and stands only until there is another.
    let measured = measured.iter().skip(usize::from(measured.len() > 1));
    let Some(full_brake) = median(measured.clone().map(|trial| trial.1)) else { return };
    let Some(tyres) = median(measured.map(|trial| trial.0)) else { return };
    // An envelope's braking grows with downforce, so weak brakes are rated at the highest speed.
    let pressed = 1.0 + envelope.downforce * square(fastest) / GRAVITY;
    let grip = log.faster_than(0.0).map(|(_, row)| row.ground.grip).fold(0.01, f64::max);
    car.handling.full_brake = full_brake.clamp(0.1, 200.0);
    car.envelope.braking = tyres.min(full_brake / (pressed * grip)).clamp(0.1, 100.0);
}

// Where the tyres are far from spinning, push / throttle = drive * min(1, knee / speed). The knee
// is searched for, and the drive is then a median.
fn fit_engine(car: &mut CarProfile, log: &Log, trials: &[Record], launch: f64, fastest: f64) {
    let (envelope, crawl) = (car.envelope, crawling_speed(car.body));
    let rows = sample(log.faster_than(0.5 * crawl).filter_map(|(index, row)| {
        let (input, push) = (log.input(index, car.handling.delay), row.push(&envelope));
        let is_steady = (input.throttle - log.input(index, 0.2).throttle).abs() < 0.15;
        let is_free = push < LINEAR.end * launch * row.hold(&envelope)
            && row.share(row.turn, &envelope).abs() < 0.4
            && row.speed < 0.97 * fastest;
        let counts = is_steady && is_free && input.throttle > 0.15 && push > 0.0;
        counts.then(|| (row.speed, push / input.throttle))
    }));
    let explain = |step: i32| {
        let knee = fastest * pow(0.96, f64::from(step));
        let drives = rows.iter().map(|(speed, push)| push * (speed / knee).max(1.0));
        let drive = median(drives.clone())?;
        Some(((drive, knee), drives.map(|it| (it / drive - 1.0).abs().min(0.3)).sum()))
    };
    // Wheelspin can pass for a weak engine, but not on an easy throttle.
    let power = |row: &Row| row.push(&envelope) * row.speed / EASY_THROTTLE;
    let easing = trials.iter().map(|trial| held(trial, EASY_THROTTLE, car, log));
    let proven = easing.filter_map(|rows| median(rows.map(power))).fold(0.0, f64::max);
    let flat_out = log.faster_than(0.9 * fastest).filter(|(_, row)| row.input.throttle > 0.9);
    let delivered = sample(flat_out.map(|(_, row)| row.push(&envelope) * row.speed));
    let proven = proven.max(median(delivered.into_iter()).unwrap_or(0.0));
    if let Some(((drive, knee), _)) = cheapest((0..64).filter_map(explain)) {
        car.envelope.drive = drive.clamp(0.05, 100.0);
        car.envelope.power = (drive * knee).max(proven).clamp(0.05, 10_000.0);
    }
}

/// The speed at the limiter if the car has met one, or else just past where drag takes all the power.
fn top_speed(car: &Envelope, log: &Log, fastest: f64) -> f64 {
    let flat_out = log.faster_than(0.99 * fastest).filter(|(_, row)| row.input.throttle > 0.9);
    let held = flat_out.filter(|(_, row)| {
        row.push(car) < 0.8 * car.engine(row.speed) && row.gain.abs() < 0.02 * car.drive
    });
    if held.map(|(_, row)| row.duration).sum::<f64>() > 1.5 {
        return fastest;
    }
    let mut speeds = (0..20).map(|twentieths| fastest * (1.0 + 0.05 * f64::from(twentieths)));
    let is_spent =
        |speed: &f64| car.engine(*speed) < car.resistance(square(*speed), &Ground::LEVEL);
    SPARE_SPEED * speeds.find(is_spent).unwrap_or(2.0 * fastest)
}
