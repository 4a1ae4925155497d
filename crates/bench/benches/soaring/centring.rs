//! Centring beside the baselines, and in other flight models and at other rates.

use sparring_bench::Result;
use sparring_session::sky::trial::{Model, Shape, Trial};
use sparring_sim::sky::Wing;
use sparring_sim::sky::profile::Allen;
use sparring_soar::settings::{Centring, PilotSettings};

use crate::{baselines, heading};

const RUNS: u32 = 200;

fn cases() -> [(&'static str, Trial); 8] {
    let usual = Trial::gaussian(3.0, 60.0, 0.5);
    let allen = Allen { velocity_scale: 3.0, depth: 1600.0, density: 0.0 };
    [
        ("Smooth: 3 m/s, 60 m", Trial { roughness: 0.0, ..usual }),
        ("Gusts of 0.5 m/s", usual),
        ("Roughest: gusts of 1 m/s", Trial { roughness: 1.0, ..usual }),
        ("Wide: 100 m", Trial::gaussian(3.0, 100.0, 0.5)),
        ("Weak: 2 m/s", Trial::gaussian(2.0, 60.0, 0.5)),
        ("Sliding at 0.6 m/s", Trial { slide: 0.6, ..usual }),
        ("Allen: w* 3 m/s, 400 m up of 1600", Trial { shape: Shape::Allen(allen, 400.0), ..usual }),
        ("Gedeon: 3 m/s, 100 m", Trial { shape: Shape::Gedeon(3.0, 100.0), ..usual }),
    ]
}

fn mean(minutes: [f64; 3]) -> String {
    format!("{:.1}", minutes.iter().sum::<f64>() / 0.03)
}

pub(crate) fn run() -> Result<()> {
    let wing = Wing::named("laminar").ok_or("no Laminar")?;
    let ours = |trial: Trial, settings| trial.score_pilot(&wing, RUNS, settings, 1.0).map(mean);
    let [usual, mut at_least_sink, mut reichmann] = [PilotSettings::default(); 3];
    at_least_sink.stall_margin = wing.polar.least_sink_speed() / wing.polar.stall_speed();
    reichmann.centring = Centring::Reichmann;

    heading(&[
        "Thermal",
        "Fixed 30°",
        "Reichmann",
        "ArduSoar",
        "Sparring",
        "at least-sink speed",
        "with `reichmann`",
    ]);
    for (name, trial) in cases() {
        let [fixed, rule, filter] = [baselines::fixed, baselines::reichmann, baselines::ardusoar]
            .map(|it| mean(trial.score(&wing, RUNS, it)));
        let [a, b, c] = [ours(trial, usual)?, ours(trial, at_least_sink)?, ours(trial, reichmann)?];
        println!("| {name} | {fixed} | {rule} | {filter} | **{a}** | {b} | {c} |");
    }
    heading(&[
        "Thermal",
        "Point mass, 4 Hz",
        "30 Hz",
        "Forces, 4 Hz",
        "10 Hz",
        "30 Hz",
        "Arcade, 4 Hz",
        "10 Hz",
        "30 Hz",
    ]);
    for (name, trial) in &cases()[..6] {
        print!("| {name} |");
        for model in [Model::PointMass, Model::Glider, Model::Arcade] {
            for rate in
                [4.0, 10.0, 30.0].into_iter().filter(|&it| (model, it) != (trial.model, trial.rate))
            {
                print!(" {} |", ours(Trial { model, rate, ..*trial }, usual)?);
            }
        }
        println!();
    }
    Ok(())
}
