//! `sparring play fly`.

mod host;
mod legs;
mod relay;
mod shared;

use std::path::PathBuf;

use serde_json::{Value, json};
use sparring_session::replay::SkyRecorder;
use sparring_session::sky::{Flier, Seat, SkySession};
use sparring_sim::sky::Wing;
use sparring_soar::names::{self, LANGUAGES};
use sparring_zone::{MOST_BOTS, MOST_MEMBERS};
use tungstenite::http::Uri;

use super::{Audience, FRAME_INTERVAL, Game, Hands, Job, Order, PageArgs};
use crate::commands::fly::{self, Files, Flying, Summary};
use crate::config::Config;
use crate::failure::{Failure, Outcome};
use crate::run::RunArgs;
use crate::terminal;
use legs::Legs;
use shared::Shared;

/// The tables of settings that flying has.
pub(super) const TABLES: [&str; 8] =
    ["air", "gliders", "pilot", "ridge", "wander", "separation", "launch", "rates"];
/// A session that is further than this from a zone's clock, in seconds, jumps to it.
const LONGEST_CHASE: f64 = 1.0;

/// Launch a hang glider among bots, alone or with friends
#[derive(clap::Args)]
#[group(id = "play_fly")]
#[command(after_help = "\
Examples:
  sparring play fly ridge --bots 8 --wing falcon
  sparring play fly alps.tif --join LINK          share a sky; `sparring relay` prints the link")]
pub(crate) struct Args {
    #[command(flatten)]
    pub(crate) fly: fly::Args,
    #[command(flatten)]
    pub(crate) page: PageArgs,
    /// Your wing: a wing file, or a built-in name
    #[arg(long, value_name = "WING", default_value = "laminar", help_heading = "Playing")]
    own_wing: PathBuf,
    /// Share the sky with all who join this link of `sparring relay`
    #[arg(long, value_name = "LINK", help_heading = "Playing", value_parser = relay::parse_link)]
    #[arg(conflicts_with_all = ["minutes", "player"])]
    join: Option<Uri>,
}

/// A day's flying with a person in the queue.
pub(crate) struct Fly<'a> {
    args: &'a Args,
    run: RunArgs,
    config: Config,
    wing: Wing,
    day: Option<Day>,
}

/// One start of it.
struct Day {
    flying: Flying,
    session: SkySession,
    /// The person's glider.
    own: usize,
    legs: Legs,
    shared: Option<Shared>,
    /// Until the results have been sent.
    live: Option<(SkyRecorder, Files)>,
    /// Where the session's clock should be.
    due: f64,
    wants_back: bool,
}

impl<'a> Fly<'a> {
    pub(crate) fn new(args: &'a Args, run: RunArgs) -> Outcome<Self> {
        let config = args.fly.scene.config(&run.config)?;
        if args.join.is_some() && config.sky.field.bots as usize > MOST_BOTS {
            let cause = format!("--join: a shared sky has at most {MOST_BOTS} bots");
            return Err(Failure::input(cause, "lower --bots"));
        }
        Ok(Self { args, run, config, wing: fly::read_wing(&args.own_wing)?, day: None })
    }

    fn set_up(&self) -> Outcome<Day> {
        let (scene_args, link) = (&self.args.fly.scene, self.args.join.as_ref());
        let mut flying = scene_args.set_up(&self.config, self.run.seed)?;
        flying.scene.duration = scene_args.minutes.map_or(f64::INFINITY, |minutes| 60.0 * minutes);
        flying.scene.ends_at_goal = false;
        flying.scene.settings.launch.shared = link.is_some();
        let mut session = flying.scene.start().map_err(|it| Failure::at(&flying.label, &it))?;

        let name = self.args.page.name.as_deref().unwrap_or("Guest");
        let own = session.add_person(name, &self.wing, Seat::Person).map_err(broke_off)?;
        // The person has gone to the front, so each waiting bot stands one place further back.
        let waiting: Vec<_> = session.sky().queue().order().map(|id| id.index()).collect();
        waiting.into_iter().try_for_each(|it| session.send_back(it)).map_err(broke_off)?;
        let shared = link.map(|link| Shared::join(link, name, &session, own)).transpose()?;
        if let Some(shared) = &shared {
            // A stream has the gliders that it begins with, so those of people to come wait empty.
            let seats = (1..MOST_MEMBERS).map(|_| session.add_person("", &self.wing, Seat::Remote));
            let seats: Vec<_> = seats.collect::<Result<_, _>>().map_err(broke_off)?;
            seats.into_iter().try_for_each(|it| session.remove_person(it)).map_err(broke_off)?;
            session.set_time(shared.time());
        }
        let (legs, due) = (Legs::default(), session.time());
        Ok(Day { flying, session, own, legs, shared, live: None, due, wants_back: false })
    }

    /// Reports the flying and writes its files, unless that has been done or it never began.
    fn conclude(&mut self, audience: &mut Audience) -> Outcome {
        let Some(Day { session, live, flying, .. }) = &mut self.day else { return Ok(()) };
        let Some((recorder, files)) = live.take().filter(|_| session.time() > 0.0) else {
            return Ok(());
        };
        audience.show(recorder.finish(session).packets().map(<[u8]>::to_vec));
        let printed = terminal::report(self.run.json, &Summary::new(session, flying));
        files.finish(session).and(printed)
    }

    fn begin_stream(&mut self, audience: &mut Audience) -> Outcome {
        let Some(day) = &mut self.day else { return Ok(()) };
        let files = self.args.fly.begin_files(&self.run, &day.session, &day.flying)?;
        let mut recorder = SkyRecorder::live(&day.session, FRAME_INTERVAL);
        audience.begin(recorder.drain());
        day.live = Some((recorder, files));
        Ok(())
    }
}

impl Day {
    fn place_in_queue(&self) -> Option<usize> {
        let own = || self.session.sky().queue().place_of(self.session.fliers()[self.own].id);
        self.shared.as_ref().and_then(Shared::place_in_queue).unwrap_or_else(own)
    }

    fn step(&mut self, hands: Hands) -> Outcome {
        let (place, session) = (self.place_in_queue(), &mut self.session);
        let glider = &session.fliers()[self.own].glider;
        let controls = self.legs.controls(hands, glider, session.site(), place);
        session.set_controls(self.own, controls);
        if std::mem::take(&mut self.wants_back) {
            session.send_back(self.own).map_err(broke_off)?;
        }
        self.shared.iter_mut().try_for_each(|it| it.bring_in(session)).map_err(broke_off)?;
        session.step().map_err(broke_off)?;
        self.shared.iter_mut().for_each(|shared| shared.give_out(session));
        let Some((recorder, files)) = &mut self.live else { return Ok(()) };
        recorder.observe(session);
        files.observe(session)
    }

    fn names(&self, language: &str) -> Value {
        let name = |(index, flier): (usize, &Flier)| match flier.is_bot() {
            true => Some(names::name(self.session.seed(), index, language)),
            false => Some(self.shared.as_ref()?.name_in(index)?.to_owned()),
        };
        self.session.fliers().iter().enumerate().map(name).collect()
    }
}

impl Game for Fly<'_> {
    fn uses(&self, table: &str) -> bool {
        TABLES.contains(&table)
    }

    fn config(&self) -> &Config {
        &self.config
    }

    fn configure(&mut self, config: &Config) -> Outcome {
        if let Some(Day { session, shared, .. }) = &mut self.day {
            let mut settings = config.sky;
            settings.launch.shared = shared.is_some();
            session.sky_mut().set_settings(settings).map_err(|it| Failure::at("settings", &it))?;
        }
        self.config = config.clone();
        Ok(())
    }

    fn start(&mut self, audience: &mut Audience) -> Outcome {
        // Other people's day goes on, so only the person begins again.
        if let Some(day) = self.day.as_mut().filter(|day| day.shared.is_some()) {
            day.wants_back = true;
            return Ok(());
        }
        let day = self.set_up()?;
        self.close()?;
        self.day = Some(day);
        self.begin_stream(audience)
    }

    fn advance(&mut self, seconds: f64, hands: Option<Hands>, audience: &mut Audience) -> Outcome {
        let Some(day) = self.day.as_mut().filter(|day| day.live.is_some()) else { return Ok(()) };
        day.shared.iter_mut().for_each(Shared::listen);
        day.due = day.shared.as_ref().map_or(day.due + seconds, Shared::time);
        let lag = day.due - day.session.time();
        if lag.abs() > LONGEST_CHASE {
            day.session.set_time(day.due);
        }
        if lag < -LONGEST_CHASE {
            // The clock of another part of the zone has won, and a stream cannot go back.
            return self.close().and_then(|()| self.begin_stream(audience));
        }
        while day.session.is_running() && day.session.time() + day.session.step_time() <= day.due {
            day.step(hands.unwrap_or_default())?;
        }
        day.shared.iter_mut().for_each(Shared::speak);
        audience.show(day.live.iter_mut().flat_map(|(recorder, _)| recorder.drain()));
        if day.session.is_running() { Ok(()) } else { self.conclude(audience) }
    }

    fn obey(&mut self, order: Order, _: &mut Audience) -> Outcome<Option<Job>> {
        if let (Order::PutBack, Some(day)) = (order, &mut self.day) {
            day.wants_back = true;
        }
        Ok(None)
    }

    fn status(&self) -> Value {
        let Some(day) = &self.day else { return Value::Null };
        let names = LANGUAGES.map(|language| (language.to_owned(), day.names(language)));
        json!({
            "kind": "fly",
            "own": day.own,
            "is_named": self.args.page.name.is_some(),
            "names": serde_json::Map::from_iter(names),
            "queue": day.place_in_queue(),
            "zone": day.shared.as_ref().map(Shared::status),
        })
    }

    fn can_pause(&self) -> bool {
        self.args.join.is_none()
    }

    fn close(&mut self) -> Outcome {
        self.conclude(&mut Audience::default())
    }
}

fn broke_off(error: impl std::fmt::Display) -> Failure {
    Failure::job(format!("the flying broke off: {error}"), "")
}
