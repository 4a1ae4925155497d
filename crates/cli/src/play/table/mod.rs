//! `sparring play table`.

mod cars;
mod garage;
mod preview;
mod stations;

use serde_json::{Value, json};
use sparring_session::replay::TableRecorder;
use sparring_session::table::TableScene;
use sparring_table::Input;
use sparring_table::place::Fix;

use super::{Audience, Game, Hands, Job, Order, PageArgs};
use crate::commands::table::{self, Recording, Summary};
use crate::config::Config;
use crate::failure::{Failure, Outcome};
use crate::run::RunArgs;
use crate::terminal;
use cars::{Cars, Run};
use garage::Garage;

/// Race Carrera HYBRID cars from a page beside the track
#[derive(clap::Args)]
#[group(id = "play_table")]
#[command(after_help = "\
Examples:
  sparring play table SR3GR3                      emulated cars
  sparring play table SR3GR3 --bluetooth --listen 0.0.0.0")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) table: table::Args,
    #[command(flatten)]
    pub(crate) page: PageArgs,
}

/// An evening at the table: one run after another, with the same cars.
pub(crate) struct Evening {
    args: table::Args,
    config: Config,
    /// The layout and the settings of the next run.
    scene: TableScene,
    garage: Garage,
    cars: Cars,
    run: Run,
    live: TableRecorder,
    files: Option<Recording>,
    is_yellow: bool,
    /// Whether the settings have changed since the cars were lined up.
    is_outdated: bool,
}

impl Evening {
    pub(crate) fn new(args: &Args, run: RunArgs) -> Outcome<Self> {
        let mut args = args.table.clone();
        args.run = run;
        let (config, scene) = (args.run.config.read()?, args.scene()?);
        args.claim_files()?;
        let (cars, garage) = match args.bluetooth {
            true if !scene.is_known => {
                let remedy = "`sparring table scan --bluetooth` prints it";
                return Err(Failure::input(
                    "playing with real cars needs the layout's code",
                    remedy,
                ));
            }
            true => Garage::connect(&args)?,
            false => (Cars::emulated(&scene)?, Garage::emulated(&args, &scene)?),
        };
        let (run, live) = (Run::Over(cars.listener(garage.grid())), TableRecorder::default());
        Ok(Self {
            args,
            config,
            scene,
            garage,
            cars,
            run,
            live,
            files: None,
            is_yellow: false,
            is_outdated: false,
        })
    }

    /// Makes ready for a run. If that fails, all stays as it was.
    fn line_up(
        &mut self,
        mut scene: TableScene,
        garage: Garage,
        audience: &mut Audience,
    ) -> Outcome {
        if matches!(self.run, Run::Running | Run::Stopping(_)) {
            return Err(Failure::job("the cars are driving", "stop them first"));
        }
        (scene.entrants, scene.known) = (garage.entrants(), garage.layouts());
        self.cars.line_up(&scene)?;
        self.run = Run::Ready(self.cars.listener(garage.grid()));
        (self.scene, self.garage) = (scene, garage);
        (self.is_yellow, self.is_outdated) = (false, false);
        self.live = TableRecorder::default();
        self.live.observe(self.cars.table(), self.cars.world());
        audience.begin(self.live.drain());
        Ok(())
    }

    fn go(&mut self) -> Outcome {
        let (files, rate) = (self.args.claim_files()?, self.args.run.telemetry_hz);
        self.files = Some(Recording::begin(files, self.cars.table(), rate)?);
        self.cars.set_off();
        self.run = Run::Running;
        Ok(())
    }

    fn stop(&mut self) {
        // Real cars are told again even if they should be standing: one may have missed it.
        if matches!(self.run, Run::Running) || self.cars.world().is_none() {
            self.run = Run::Stopping(self.cars.halt(self.garage.grid()));
        }
    }

    fn observe(&mut self) -> Outcome {
        let Some(files) = &mut self.files else { return Ok(()) };
        let (table, world) = (self.cars.table(), self.cars.world());
        self.live.observe(table, world);
        files.observe(table, world).and(files.log(&self.cars.packets(self.garage.grid())))
    }

    /// Reports a run and writes its files, unless that has been done or it never began.
    fn conclude(&mut self, audience: &mut Audience) -> Outcome {
        let (listener, table) = (self.cars.listener(self.garage.grid()), self.cars.table());
        let Some(files) = self.files.take() else {
            self.run = if table.time() > 0.0 { Run::Over(listener) } else { Run::Ready(listener) };
            return Ok(());
        };
        self.run = Run::Over(listener);
        if let Some(error) = table.failure() {
            audience.tell(&json!({ "type": "problem", "text": error.to_string() }));
        }
        let has_finish =
            (0..table.cars().len()).any(|car| table.classification(car).is_some_and(|it| it.1));
        if let Some(replay) = std::mem::take(&mut self.live).finish(table).filter(|_| has_finish) {
            audience.show(replay.packets().map(<[u8]>::to_vec));
        }
        let summary = Summary::new(table, self.cars.result(), self.args.run.seed);
        let printed = terminal::report(self.args.run.json, &summary);
        files.finish(table).and(self.garage.remember(table)).and(printed)
    }

    fn describe(&self, place: usize, car: &sparring_table::Car) -> Value {
        let (entrant, estimate, table) = (car.entrant(), car.estimate(), self.cars.table());
        let heard = match &self.run {
            Run::Ready(listener) | Run::Over(listener) if self.cars.world().is_none() => {
                listener.charges[self.garage.grid()[place]]
            }
            Run::Ready(listener) => listener.charges[place],
            _ => None,
        };
        let layout = table.course().map(|it| it.layout()).filter(|_| estimate.fix != Fix::Lost);
        let whereabouts = layout.map(|layout| {
            let tiles = layout.in_tiles(estimate.distance).rem_euclid(layout.tiles().len() as f64);
            [tiles.floor() + 1.0, (100.0 * tiles.fract()).floor()]
        });
        json!({
            "name": entrant.name,
            "role": entrant.role.name(),
            "level": entrant.level.name(),
            "sound": self.garage.is_heard(place),
            "charge": heard.or(car.charge()),
            "place": whereabouts,
            "revs": car.engine().revs().round(),
        })
    }
}

impl Game for Evening {
    fn uses(&self, table: &str) -> bool {
        table.starts_with("table.")
    }

    fn config(&self) -> &Config {
        &self.config
    }

    /// Settings cannot be reached while the cars drive, so none has to act during a run.
    fn configure(&mut self, config: &Config) -> Outcome {
        self.scene.settings = self.args.settings(config)?;
        self.is_outdated |= config.table != self.config.table;
        (self.scene.emulator, self.config) = (config.table.emulator, config.clone());
        Ok(())
    }

    fn start(&mut self, audience: &mut Audience) -> Outcome {
        self.line_up(self.scene.clone(), self.garage.clone(), audience)
    }

    fn advance(&mut self, seconds: f64, hands: Option<Hands>, audience: &mut Audience) -> Outcome {
        self.cars.allow(seconds);
        loop {
            if let Some(own) = self.garage.own() {
                let Hands { forward, back, steer, .. } =
                    hands.unwrap_or(Hands { back: 1.0, ..Hands::default() });
                let now = self.cars.now();
                self.cars.table_mut().set_input(now, own, Input::new(forward, back, steer));
            }
            match self.cars.step(&mut self.run, self.garage.grid()) {
                Some(true) => self.observe()?,
                Some(false) => break,
                None if matches!(self.run, Run::Running) => self.stop(),
                None => self.conclude(audience)?,
            }
        }
        audience.show(self.live.drain());
        Ok(())
    }

    fn obey(&mut self, order: Order, audience: &mut Audience) -> Outcome<Option<Job>> {
        let (mut scene, mut garage) = (self.scene.clone(), self.garage.clone());
        match (order, &self.run) {
            (Order::Go, Run::Ready(_)) => {
                if self.is_outdated {
                    self.line_up(scene, garage, audience)?;
                }
                self.go()?;
            }
            (Order::Go, Run::Over(_)) => self.line_up(scene, garage, audience)?,
            (Order::Stop, _) => {
                self.stop();
                audience.notify("table.stopped", &json!({}));
            }
            (Order::Flag { yellow }, Run::Running) => {
                self.cars.table_mut().control_mut().set_yellow(yellow);
                self.is_yellow = yellow;
            }
            (Order::Tune { car, role, level, sound }, _) => {
                garage.tune(car, role, level, sound);
                self.line_up(scene, garage, audience)?;
                self.garage.save()?;
            }
            (Order::Promote { car }, _) => {
                garage.promote(car);
                self.line_up(scene, garage, audience)?;
            }
            (Order::TryLayout { code, edition }, _) => {
                let job = move |answer: &mut dyn FnMut(Value) -> bool| {
                    preview::preview(&code, edition, &scene.settings, answer);
                };
                return Ok(Some(Box::new(job)));
            }
            (Order::LayOut { code }, _) => {
                (scene.mat, scene.is_known) = (table::layout(&code)?, true);
                self.line_up(scene, garage, audience)?;
            }
            _ => {}
        }
        Ok(None)
    }

    fn status(&self) -> Value {
        let cars = self.cars.table().cars().iter().enumerate();
        json!({
            "kind": "table",
            "own": self.garage.own(),
            "is_named": true,
            "run": match self.run {
                Run::Ready(_) => "ready",
                Run::Running => "running",
                Run::Stopping(_) => "stopping",
                Run::Over(_) => "over",
            },
            "is_yellow": self.is_yellow,
            "code": self.scene.mat.to_string(),
            "cars": cars.map(|(place, car)| self.describe(place, car)).collect::<Vec<_>>(),
        })
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn close(&mut self) -> Outcome {
        let stopped = self.cars.close();
        stopped.and(self.conclude(&mut Audience::default()))
    }
}
