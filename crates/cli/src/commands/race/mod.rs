//! `sparring race` and `sparring demo`.

mod practice;
mod recording;
mod report;

use std::path::PathBuf;

use sparring_session::{Scene, Session, SessionError};

use crate::failure::{Failure, Outcome};
use crate::input::{FieldArgs, Source, TrackArgs};
use crate::run::RunArgs;
use crate::terminal::{self, Progress};
use practice::PracticeArgs;
pub(crate) use recording::Recording;
pub(crate) use report::Summary;

/// Race a field of bots on a track
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring race track.csv --cars 20 --laps 5 --out race.html
  sparring race track.csv --cars 1 --skill 1      the fastest that a bot laps it
  sparring race oval --car kart --set start.kind=rolling --set host.rain=0.7
  sparring race wilds --cars 6 --practice 30      off-road, on a generated landscape
  sparring race sketch.csv --terrain hills.tif --out race.html
  sparring race stage.gpx --width 7 --telemetry run.csv --json")]
pub(crate) struct Args {
    /// A track file (CSV, GeoJSON, GPX or TOML) or a built-in name
    pub(crate) track: PathBuf,
    #[command(flatten)]
    pub(crate) field: FieldArgs,
    #[command(flatten)]
    pub(crate) run: RunArgs,
    #[command(flatten)]
    pub(crate) taking: TrackArgs,
    #[command(flatten)]
    pub(crate) practice: PracticeArgs,
}

/// Race on a built-in circuit, and write the replay to race.html
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring demo                                   then open race.html in a browser
  sparring demo --cars 20 --seed 7 --out big.html")]
pub(crate) struct DemoArgs {
    #[command(flatten)]
    field: FieldArgs,
    #[command(flatten)]
    run: RunArgs,
}

pub(crate) fn run(args: &Args) -> Outcome {
    race(&args.taking.read(&args.track)?, &args.field, &args.run, &args.practice)
}

pub(crate) fn demo(args: &DemoArgs) -> Outcome {
    let mut run = args.run.clone();
    run.out.get_or_insert_with(|| "race.html".into());
    race(&Source::demo()?, &args.field, &run, &PracticeArgs::default())
}

fn race(
    source: &Source,
    field_args: &FieldArgs,
    run: &RunArgs,
    practice: &PracticeArgs,
) -> Outcome {
    let field = field_args.read(&run.config, source.is_offroad())?;
    let mut claims = run.claims(source.files().chain(&field_args.car.car));
    let (notes_file, files) = (practice.claim(&mut claims)?, run.files(&mut claims)?);
    let course = field.course(source)?;
    field.car.check_scale(source, course.track());
    let scene = field.scene(&course, source, run.seed);
    let mut session = start(&scene, source)?;
    if field_args.laps.is_some() && !course.track().main().is_closed() {
        terminal::warn("an open stage is run once, so --laps is unused; --closed joins its ends");
    }
    run.check_telemetry_rate(field.config.host.driver_rate, "host.driver_rate");
    practice.prepare(&scene, &mut session, &field.car.name, notes_file)?;

    let mut recording = Recording::begin(&session, files, run.telemetry_hz)?;
    drive(&mut session, &Progress::new("Racing", 1), |session| recording.observe(session))?;

    // The result is worth having even if the disk is full, and the files if the pipe is closed.
    let printed = terminal::report(run.json, &Summary::new(&session, source, &field, run.seed));
    recording.finish(&session).and(printed)
}

/// Puts the cars on the grid.
pub(crate) fn start(scene: &Scene, source: &Source) -> Outcome<Session> {
    scene.start().map_err(|error| Failure::at(&source.label(), &error))
}

/// Runs a session to its end, and shows it to `observe` after each step.
pub(super) fn drive(
    session: &mut Session,
    progress: &Progress,
    mut observe: impl FnMut(&Session) -> Outcome,
) -> Outcome {
    const STEPS_BETWEEN_REPORTS: usize = 50;
    let broke_off = |error: SessionError| Failure::job(format!("the race broke off: {error}"), "");
    let mut report = progress.job();
    for steps in 0.. {
        if steps % STEPS_BETWEEN_REPORTS == 0 || !session.is_running() {
            report(session.progress());
        }
        if !session.is_running() {
            break;
        }
        session.step().map_err(broke_off)?;
        observe(session)?;
    }
    Ok(())
}
