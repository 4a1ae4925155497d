//! `sparring play race`.

mod aid;

use std::sync::Arc;

use serde_json::{Value, json};
use sparring_drive::car::Controls;
use sparring_drive::control::{Phase, Status};
use sparring_drive::race::Course;
use sparring_session::replay::Recorder;
use sparring_session::{Scene, Seat, Session};

use super::route::{Folder, Route};
use super::{Audience, FRAME_INTERVAL, Game, Hands, Job, Order, PageArgs};
use crate::commands::race::{self, Recording, Summary};
use crate::config::Config;
use crate::failure::{Failure, Outcome};
use crate::input::{Field, Source, whole_in};
use crate::output::Claims;
use crate::run::RunArgs;
use crate::terminal;
use aid::Cockpit;

/// Drive among bots on a track, and draw routes of your own
#[derive(clap::Args)]
#[group(id = "play_race")]
#[command(after_help = "\
Examples:
  sparring play race demo                         drive with the arrow keys or a gamepad
  sparring play race wilds --cars 4               off-road, in 3D
  sparring play race track.csv --cars 8 --skill 0.2..0.6")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) race: race::Args,
    #[command(flatten)]
    pub(crate) page: PageArgs,
    /// Your place on the grid [default: the last]
    #[arg(long, value_name = "N", help_heading = "Playing", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 1..=500_usize))]
    grid: Option<usize>,
}

/// A race with one of its seats taken by a person.
pub(crate) struct Race<'a> {
    args: &'a Args,
    run: RunArgs,
    field: Field,
    source: Source,
    /// Whether the track is still that of the command line.
    is_given: bool,
    /// The session before its first step, which spares a restart the line and the practice.
    grid: Option<Session>,
    folder: Folder,
    /// The person's car.
    own: usize,
    heat: Option<Heat>,
}

/// One start of it.
struct Heat {
    session: Session,
    /// Until the results have been sent.
    live: Option<(Recorder, Recording)>,
    cockpit: Cockpit,
    /// Whether the person has asked to be put back on the road.
    wants_back: bool,
    /// Where the session's clock should be.
    due: f64,
}

impl<'a> Race<'a> {
    pub(crate) fn new(args: &'a Args, run: RunArgs) -> Outcome<Self> {
        let source = args.race.taking.read(&args.race.track)?;
        let field = args.race.field.read(&run.config, source.is_offroad())?;
        let cars = args.race.field.cars;
        let grid = args.grid.unwrap_or(cars);
        if grid > cars {
            let cause = format!("--grid: there is no place {grid} in a field of {cars}");
            return Err(Failure::input(cause, "lower it, or raise --cars"));
        }
        let (folder, own) = (Folder::default(), grid - 1);
        Ok(Self { args, run, field, source, is_given: true, grid: None, folder, own, heat: None })
    }

    fn scene(&self, course: &Arc<Course>) -> Scene {
        self.field.scene(course, &self.source, self.run.seed).with(|scene| {
            let own = &mut scene.entrants[self.own];
            own.name = self.args.page.name.clone().unwrap_or_else(|| "Player".to_owned());
            own.seat = Seat::Live;
        })
    }

    /// Puts the cars on the grid of a track. Practice and its notes are for the one that was given.
    fn line_up(&self, source: &Source, is_given: bool) -> Outcome<Session> {
        let course = self.field.course(source)?;
        self.field.car.check_scale(source, course.track());
        let scene = self.scene(&course);
        let mut session = race::start(&scene, source)?;
        if is_given {
            let practice = &self.args.race.practice;
            let notes = practice.claim(&mut self.claims())?;
            practice.prepare(&scene, &mut session, &self.field.car.name, notes)?;
        }
        Ok(session)
    }

    fn claims(&self) -> Claims {
        self.run.claims(self.source.files().chain(&self.args.race.field.car.car))
    }

    /// Reports a race and writes its files, unless that has been done or it never began.
    fn conclude(&mut self, audience: &mut Audience) -> Outcome {
        let Some(Heat { session, live, .. }) = &mut self.heat else { return Ok(()) };
        let Some((recorder, recording)) = live.take().filter(|_| session.time() > 0.0) else {
            return Ok(());
        };
        audience.show(recorder.finish(session).packets().map(<[u8]>::to_vec));
        let summary = Summary::new(session, &self.source, &self.field, self.run.seed);
        let printed = terminal::report(self.run.json, &summary);
        recording.finish(session).and(printed)
    }
}

impl Heat {
    fn step(&mut self, own: usize, hands: Option<Hands>, is_aided: bool) -> Outcome {
        let (state, car) = (self.session.state(own), self.session.world().spec(own).profile());
        // Whoever holds a key to be ready would otherwise jump the start.
        let is_held = self.session.race().control().phase() == Phase::Grid;
        let hands = hands.filter(|_| !is_held);
        let controls = hands.map(|hands| self.cockpit.controls(hands, &state, &car, is_aided));
        self.session.set_controls(own, controls.unwrap_or(Controls::BRAKING));
        self.session
            .step()
            .map_err(|error| Failure::job(format!("the race broke off: {error}"), ""))?;
        if std::mem::take(&mut self.wants_back) && !is_held {
            self.session.put_back(own);
        }
        self.observe()
    }

    fn observe(&mut self) -> Outcome {
        let Some((recorder, recording)) = &mut self.live else { return Ok(()) };
        recorder.observe(&self.session);
        recording.observe(&self.session)
    }

    fn is_over(&self, own: usize) -> bool {
        let session = &self.session;
        let is_running = |car| session.standing(car).is_some_and(|it| it.status == Status::Running);
        let is_final = matches!(session.race().control().phase(), Phase::Finished | Phase::Parked);
        is_final || !(session.is_running() || is_running(own))
    }
}

impl Game for Race<'_> {
    fn uses(&self, table: &str) -> bool {
        !super::fly::TABLES.contains(&table) && !table.starts_with("table.")
    }

    fn config(&self) -> &Config {
        &self.field.config
    }

    fn configure(&mut self, config: &Config) -> Outcome {
        if let Some(heat) = &mut self.heat {
            let changed = heat.session.race_mut().set_settings(&config.race);
            changed.map_err(|error| Failure::at("settings", &error))?;
        }
        let is_same_race = Config { play: config.play, ..self.field.config.clone() } == *config;
        self.grid = self.grid.take().filter(|_| is_same_race);
        self.field.config = config.clone();
        Ok(())
    }

    fn start(&mut self, audience: &mut Audience) -> Outcome {
        // If the new race cannot be set up, the old one goes on.
        let grid =
            self.grid.take().map_or_else(|| self.line_up(&self.source, self.is_given), Ok)?;
        let session = self.grid.insert(grid).clone();
        self.close()?;
        let files = self.run.files(&mut self.claims())?;
        let recording = Recording::begin(&session, files, self.run.telemetry_hz)?;
        let mut recorder = Recorder::live(&session, FRAME_INTERVAL);
        audience.begin(recorder.drain());
        let (live, cockpit) = (Some((recorder, recording)), Cockpit::default());
        self.heat = Some(Heat { session, live, cockpit, wants_back: false, due: 0.0 });
        Ok(())
    }

    fn advance(&mut self, seconds: f64, hands: Option<Hands>, audience: &mut Audience) -> Outcome {
        let Some(heat) = self.heat.as_mut().filter(|heat| heat.live.is_some()) else {
            return Ok(());
        };
        heat.due += seconds;
        while heat.session.time() < heat.due {
            heat.step(self.own, hands, self.field.config.play.steering_aid)?;
        }
        audience.show(heat.live.iter_mut().flat_map(|(recorder, _)| recorder.drain()));
        if heat.is_over(self.own) { self.conclude(audience) } else { Ok(()) }
    }

    fn obey(&mut self, order: Order, audience: &mut Audience) -> Outcome<Option<Job>> {
        let Some(heat) = &mut self.heat else { return Ok(None) };
        let route = |sketch| Route::new(sketch, &self.source);
        match order {
            Order::PutBack => heat.wants_back = true,
            Order::TraceRoute => {
                let traced = Route::trace(&self.source)?;
                return Ok(Some(Box::new(move |answer| _ = answer(traced))));
            }
            Order::TryRoute { sketch, edition } => {
                let (route, field) = (route(sketch), self.field.clone());
                return Ok(Some(Box::new(move |answer| route.preview(&field, edition, answer))));
            }
            Order::SaveRoute { sketch } => {
                let file = self.folder.save(&route(sketch).source()?)?;
                audience.notify("editor.saved", &json!({ "file": file.display().to_string() }));
            }
            Order::RaceRoute { sketch } => {
                let source = route(sketch).source()?;
                self.grid = Some(self.line_up(&source, false)?);
                self.close()?;
                (self.source, self.is_given) = (source, false);
                self.start(audience)?;
            }
            _ => {}
        }
        Ok(None)
    }

    fn status(&self) -> Value {
        json!({ "kind": "race", "own": self.own, "is_named": self.args.page.name.is_some() })
    }

    fn close(&mut self) -> Outcome {
        self.conclude(&mut Audience::default())
    }
}
