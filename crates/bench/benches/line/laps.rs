//! A driver's flying laps at each skill, beside the best known times.

use sparring_bench::Result;
use sparring_bench::reference::Circuit;
use sparring_session::Scene;

const LOWER_SKILLS: [f64; 5] = [0.9, 0.8, 0.6, 0.3, 0.0];

pub(crate) fn run() -> Result<()> {
    println!(
        "| Circuit | Best known, s | Skill 1, s | Gap, % | Skill 0.9, % slower than 1 | 0.8 | 0.6 \
         | 0.3 | 0 |\n|---|{}",
        "--:|".repeat(8)
    );
    let mut gaps = Vec::new();
    for circuit in Circuit::all()? {
        let (Circuit { name, best_known, .. }, def) = (&circuit, circuit.def()?);
        let course = Scene::on(def).course()?;
        let lap = |skill: f64| -> Result<f64> {
            let result = Scene::on(&course).car("alone", skill).run_laps(2)?;
            let lap = result.cars[0].lap_times_s.get(1).filter(|_| result.incidents.is_empty());
            Ok(*lap.ok_or_else(|| format!("{name}, skill {skill}: {result}"))?)
        };
        let best = lap(1.0)?;
        let gap = 100.0 * (best / best_known - 1.0);
        print!("| {name} | {best_known:.2} | {best:.2} | {gap:.1} |");
        for skill in LOWER_SKILLS {
            print!(" {:.1} |", 100.0 * (lap(skill)? / best - 1.0));
        }
        println!();
        gaps.push(gap);
    }
    println!("\nThe mean gap is {:.1} %.", gaps.iter().sum::<f64>() / gaps.len() as f64);
    Ok(())
}
