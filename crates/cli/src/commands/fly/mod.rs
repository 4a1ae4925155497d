//! `sparring fly` and `sparring wings`.

mod files;
mod flights;
mod report;
mod scene;
mod wings;

use std::path::PathBuf;

use sparring_session::sky::SkySession;

use crate::failure::{Failure, Outcome};
use crate::run::RunArgs;
use crate::terminal::{self, Progress};
pub(crate) use files::Files;
pub(crate) use report::Summary;
pub(crate) use scene::{Flying, SceneArgs};
#[cfg(feature = "play")]
pub(crate) use wings::read as read_wing;
pub(crate) use wings::{WingsArgs, wings};

/// Fly hang-glider bots over a terrain
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring fly ridge --out sky.html               see them fly; then open sky.html
  sparring fly hills.tif --wind 5@210 --bots 20   it finds a launch that faces the wind
  sparring fly hills.tif --launch 334580,4807080,210 --igc-dir flights
  sparring fly ridge --task '8000,14000;14000,12000' --wing laminar --day strong
  sparring fly ridge --player my-flight.igc       a real flight, among the bots")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) scene: SceneArgs,
    /// Write each flight of each bot into this folder, as an IGC file
    #[arg(long, value_name = "DIR", help_heading = None)]
    igc_dir: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) run: RunArgs,
}

impl Args {
    /// Checks the paths of the files that were asked for, and begins them.
    pub(crate) fn begin_files(
        &self,
        run: &RunArgs,
        session: &SkySession,
        flying: &Flying,
    ) -> Outcome<Files> {
        let mut claims = run.claims(self.scene.inputs());
        let outputs = run.files(&mut claims)?;
        run.check_telemetry_rate(flying.scene.settings.rates.near_rate, "rates.near_rate");
        let in_folder = |folder| flights::Flights::new(folder, claims, flying.frame);
        let flights = self.igc_dir.as_deref().map(in_folder).transpose()?;
        Files::begin(session, outputs, run.telemetry_hz, flights)
    }
}

pub(crate) fn run(args: &Args) -> Outcome {
    const STEPS_BETWEEN_REPORTS: usize = 300;
    let Args { scene, run, .. } = args;
    let flying = scene.set_up(&scene.config(&run.config)?, run.seed)?;
    let mut session = flying.scene.start().map_err(|error| Failure::at(&flying.label, &error))?;
    let mut files = args.begin_files(run, &session, &flying)?;
    {
        let progress = Progress::new("Flying", 1);
        let mut report = progress.job();
        for steps in 0.. {
            if steps % STEPS_BETWEEN_REPORTS == 0 {
                report(session.progress());
            }
            let stepped = session.step();
            let goes_on =
                stepped.map_err(|it| Failure::job(format!("the flying broke off: {it}"), ""))?;
            files.observe(&session)?;
            if !goes_on {
                break;
            }
        }
    }
    // The result is worth having even if the disk is full, and the files if the pipe is closed.
    let printed = terminal::report(run.json, &Summary::new(&session, &flying));
    files.finish(&session).and(printed)
}
