//! How the flying went, for people and for programs.

use std::fmt;

use serde::Serialize;
use sparring_core::math::{angle_of, compass_degrees};
use sparring_session::sky::{PilotResult, SkyResult, SkySession};

use super::scene::Flying;
use crate::terminal::{Table, count, trouble};

#[derive(Serialize)]
pub(crate) struct Summary<'a> {
    terrain: &'a str,
    seed: u64,
    day: &'static str,
    wind_mps: f64,
    wind_from_deg: f64,
    launch: Launch,
    /// How many the task has.
    turnpoints: usize,
    #[serde(flatten)]
    result: SkyResult,
}

#[derive(Serialize)]
struct Launch {
    x_m: f64,
    y_m: f64,
    z_m: f64,
    heading_deg: f64,
}

impl<'a> Summary<'a> {
    pub(crate) fn new(session: &SkySession, Flying { scene, label, .. }: &'a Flying) -> Self {
        let (launch, wind) = (scene.site.launch(), scene.site.wind());
        let rounded = |figure: f64| (figure * 1e3).round() / 1e3;
        let [x_m, y_m, z_m] = launch.position.to_array().map(rounded);
        Self {
            terrain: label,
            seed: scene.seed,
            day: scene.air.day.name(),
            wind_mps: rounded(wind.length()),
            wind_from_deg: rounded(compass_degrees(angle_of(-wind))),
            launch: Launch { x_m, y_m, z_m, heading_deg: rounded(compass_degrees(launch.heading)) },
            turnpoints: scene.task.len(),
            result: session.result(),
        }
    }

    fn table(&self) -> Table {
        let headings = [
            "<Pilot",
            "<Wing",
            "Airborne",
            "Circling",
            "Climb (m/s)",
            "Highest (m)",
            "Landings",
            "Crashes",
            "Task",
        ];
        let mut table = Table::new(&headings);
        for pilot in &self.result.pilots {
            let has_circled = pilot.circling_s > 0.0;
            table.row([
                pilot.name.clone(),
                pilot.wing.clone(),
                minutes(pilot.airborne_s),
                format!("{:.0} %", 100.0 * pilot.circling_s / pilot.airborne_s.max(1.0)),
                if has_circled { format!("{:.2}", pilot.mean_climb_mps) } else { String::new() },
                format!("{:.0}", pilot.highest_m),
                pilot.landings.to_string(),
                trouble(pilot.crashes, pilot.crashes > 0),
                self.task(pilot),
            ]);
        }
        if self.turnpoints == 0 {
            table.remove("Task");
        }
        table
    }

    fn task(&self, pilot: &PilotResult) -> String {
        let unfinished = || format!("{} of {}", pilot.turnpoints, self.turnpoints);
        pilot.task_time_s.map_or_else(unfinished, |time| format!("goal in {}", minutes(time)))
    }
}

/// `47 min` or `2 h 05 min`, and seconds for what is shorter than a minute.
fn minutes(seconds: f64) -> String {
    match (seconds / 60.0).round() as u64 {
        _ if seconds < 59.5 => format!("{seconds:.0} s"),
        minutes @ ..=60 => format!("{minutes} min"),
        minutes => format!("{} h {:02} min", minutes / 60, minutes % 60),
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { terrain, seed, day, wind_mps, wind_from_deg, launch, result, .. } = self;
        let bots = result.pilots.iter().filter(|pilot| pilot.bot).count();
        let wind = if *wind_mps > 0.0 {
            format!("wind {wind_mps:.1} m/s from {wind_from_deg:.0}°")
        } else {
            "no wind".to_owned()
        };
        writeln!(f, "{terrain}: a {day} day, {wind}")?;
        let Launch { x_m, y_m, z_m, heading_deg } = launch;
        writeln!(f, "Launch at {x_m:.0},{y_m:.0}, {z_m:.0} m high, heading {heading_deg:.0}°")?;
        writeln!(f, "{} for {}, seed {seed}", count(bots, "bot"), minutes(result.duration_s))?;
        if !result.pilots.is_empty() {
            write!(f, "\n{}", self.table())?;
        }
        let sharing = result.separation;
        let share = |samples: u64| {
            trouble(
                format!("{:.2} %", 100.0 * samples as f64 / sharing.samples.max(1) as f64),
                samples * 100 > sharing.samples,
            )
        };
        if let Some(closest) = sharing.closest_m {
            let too_close = share(sharing.samples_too_close);
            writeln!(
                f,
                "\nTwo bots were too close for {too_close} of the time; the closest was {closest:.0} m."
            )?;
        }
        if bots > 0 && bots < result.pilots.len() {
            writeln!(
                f,
                "A bot was too close to the player for {} of the time.",
                share(sharing.samples_too_close_to_people)
            )?;
        }
        Ok(())
    }
}
