//! Flies generated skies, and counts what must never happen.

use std::panic::catch_unwind;

use rayon::prelude::*;
use sparring_bench::Result;
use sparring_session::sky::{PilotResult, SkySession};
use sparring_soar::{Mode, Report};

use crate::{generated, heading};

const SKIES: u64 = 200;
/// The queue is stuck if no bot has run for this long while one was waiting, in seconds.
const LONGEST_WAIT: f64 = 180.0;
/// A bot is stuck if its approaches take this long in one flight, in seconds.
const LONGEST_LANDING: f64 = 600.0;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    Panic,
    /// A number that is not finite, or that the pilots refused.
    NotANumber,
    Stuck,
}

/// The time after which a bot is stuck in a mode, in seconds.
fn patience(mode: Mode) -> f64 {
    match mode {
        Mode::Run | Mode::Enter => 15.0,
        Mode::Landed => 65.0,
        Mode::Walk => LONGEST_WAIT,
        Mode::Probe => 240.0,
        Mode::Ridge => 305.0,
        _ => f64::INFINITY,
    }
}

fn is_finite(report: &Report) -> bool {
    let belief = report.belief.map(|it| (it.centre + it.drift).element_sum() + it.strength);
    let target = report.target.map(|target| target.element_sum());
    let figures = [belief, target, Some(report.wind.element_sum() + report.wanted_climb)];
    figures.into_iter().flatten().all(f64::is_finite)
}

/// What is wrong now, if anything. `last_run` is when the queue last moved or was empty, and
/// `landing` is the time that each bot has spent on approaches.
fn inspect(
    session: &SkySession,
    last_run: &mut f64,
    landing: &mut [f64],
) -> Option<(Fault, String)> {
    let mut is_anybody_waiting = false;
    for (bot, flier) in session.fliers().iter().enumerate() {
        let report = session.report(bot)?;
        landing[bot] = match report.mode {
            Mode::Land => landing[bot] + session.step_time(),
            Mode::Landed => 0.0,
            _ => landing[bot],
        };
        let fault = match report.mode {
            _ if landing[bot] > LONGEST_LANDING => Some(Fault::Stuck),
            _ if !is_finite(&report) => Some(Fault::NotANumber),
            _ if !(flier.controls.roll + flier.controls.pitch).is_finite() => {
                Some(Fault::NotANumber)
            }
            mode => (report.time_in_mode > patience(mode)).then_some(Fault::Stuck),
        };
        if let Some(fault) = fault {
            return Some((fault, format!("bot {bot}, {report:.1?}")));
        }
        is_anybody_waiting |= matches!(report.mode, Mode::Wait | Mode::Walk);
        if report.mode == Mode::Run {
            *last_run = session.time();
        }
    }
    if !is_anybody_waiting {
        *last_run = session.time();
    }
    (session.time() > *last_run + LONGEST_WAIT).then(|| (Fault::Stuck, "the queue".to_owned()))
}

fn fly(number: u64) -> std::result::Result<Vec<PilotResult>, (Fault, String)> {
    let flight = || {
        let mut session =
            generated::sky(number).and_then(|scene| Ok(scene.start()?)).expect("a sky");
        let (mut last_run, mut landing) = (0.0, vec![0.0; session.fliers().len()]);
        while session.step().map_err(|error| (Fault::NotANumber, error.to_string()))? {
            if let Some((fault, what)) = inspect(&session, &mut last_run, &mut landing) {
                return Err((fault, format!("at {:.0} s, {what}", session.time())));
            }
        }
        Ok(session.result().pilots)
    };
    catch_unwind(flight).unwrap_or_else(|_| Err((Fault::Panic, "a panic".to_owned())))
}

pub(crate) fn run() -> Result<()> {
    let skies: Vec<_> = (1..=SKIES).into_par_iter().map(fly).collect();
    let faults =
        || (1..).zip(&skies).filter_map(|(number, sky)| Some((number, sky.as_ref().err()?)));
    faults().for_each(|(number, (_, what))| eprintln!("sky {number}: {what}"));
    let [panics, numbers, stuck] = [Fault::Panic, Fault::NotANumber, Fault::Stuck]
        .map(|kind| faults().filter(|(_, (fault, _))| *fault == kind).count());
    let pilots = || skies.iter().flatten().flatten();
    let count = |figure: fn(&PilotResult) -> u32| pilots().map(figure).sum::<u32>();
    heading(&[
        "Skies",
        "Hours flown",
        "Panics",
        "NaNs",
        "Stuck",
        "Launches",
        "Upright landings",
        "Crashes",
        "Terrain strikes",
    ]);
    println!(
        "| {SKIES} | {:.0} | {panics} | {numbers} | {stuck} | {} | {} | {} | {} |",
        pilots().map(|pilot| pilot.airborne_s).sum::<f64>() / 3600.0,
        count(|it| it.launches),
        count(|it| it.landings),
        count(|it| it.crashes),
        count(|it| it.terrain_strikes),
    );
    if panics + numbers + stuck == 0 { Ok(()) } else { Err("some skies failed".into()) }
}
