//! The loop that joins pages to a game, and keeps the game up with the wall clock.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::Game;
use super::audience::{Audience, text};
use super::preferences::Preferences;
use super::protocol::{Hands, Request};
use super::workshop::Workshop;
use crate::config::Config;
use crate::failure::Outcome;
use crate::net::{Event, Message, PeerId, Server};

const TICK: Duration = Duration::from_millis(8);
/// After a longer stall the game loses the time, and does not rush to make it up.
const LONGEST_TICK: f64 = 0.25;
/// A page repeats its controls ten times a second. After this long without, it has gone silent.
const SILENCE: Duration = Duration::from_millis(500);
/// Where no real car is driven, a hiccup of the browser may leave the controls as they were for longer.
const HICCUP: Duration = Duration::from_secs(2);
const STATUS_INTERVAL: Duration = Duration::from_millis(50);

/// The page that last touched the controls, and what it last said of them.
struct Seat {
    page: PeerId,
    hands: Hands,
    heard: Instant,
}

pub(super) struct Hub<'a> {
    game: &'a mut dyn Game,
    audience: Audience,
    preferences: Preferences,
    config: Config,
    workshop: Workshop,
    seat: Option<Seat>,
    paused: bool,
    status: Value,
}

impl<'a> Hub<'a> {
    pub(super) fn new(
        game: &'a mut dyn Game,
        audience: Audience,
        preferences: Preferences,
    ) -> Self {
        Self {
            config: game.config().clone(),
            paused: true,
            game,
            audience,
            preferences,
            workshop: Workshop::open(),
            seat: None,
            status: Value::Null,
        }
    }

    pub(super) fn run(mut self, server: &Server) -> Outcome {
        let (mut ticked, mut reported) = (Instant::now(), Instant::now());
        loop {
            match server.next(TICK.saturating_sub(ticked.elapsed())) {
                Some(Event::Joined(page)) => {
                    self.report();
                    self.audience.admit(page, &[self.settings(), self.status.clone()]);
                }
                Some(Event::Said(page, message)) => self.hear(page, &message),
                Some(Event::Left(page)) => self.part_with(page),
                Some(Event::Interrupted) => return Ok(()),
                None => {}
            }
            if ticked.elapsed() >= TICK {
                let before = std::mem::replace(&mut ticked, Instant::now());
                self.tick((ticked - before).as_secs_f64().min(LONGEST_TICK))?;
            }
            if reported.elapsed() >= STATUS_INTERVAL {
                reported = Instant::now();
                self.report();
            }
        }
    }

    fn is_paused(&self) -> bool {
        self.paused && self.game.can_pause()
    }

    fn is_silent(&self) -> bool {
        let patience = if self.game.can_pause() { HICCUP } else { SILENCE };
        self.seat.as_ref().is_some_and(|seat| seat.heard.elapsed() > patience)
    }

    fn tick(&mut self, seconds: f64) -> Outcome {
        let hands = self.seat.as_ref().filter(|_| !self.is_silent()).map(|seat| seat.hands);
        // A game that can wait for a silent page does, and goes on when it is heard again.
        let waits = self.game.can_pause() && (self.paused || self.is_silent());
        self.game.advance(if waits { 0.0 } else { seconds }, hands, &mut self.audience)
    }

    fn part_with(&mut self, page: PeerId) {
        self.audience.dismiss(page);
        self.paused |= self.seat.take_if(|seat| seat.page == page).is_some();
    }

    fn hear(&mut self, page: PeerId, message: &Message) {
        let request = message.to_text().ok().and_then(|text| serde_json::from_str(text).ok());
        let (Some(request), Some(peer)) = (request, self.audience.page(page).cloned()) else {
            return self.part_with(page);
        };
        let starts = self.audience.starts;
        let done = match request {
            Request::Hands(hands) => return self.take_hands(page, hands.within_range()),
            Request::Pause { paused } => return self.paused = paused,
            Request::Restart => self.game.start(&mut self.audience),
            Request::Set { key, value } => self.set(&key, &value),
            Request::Order { order } => self.game.obey(order, &mut self.audience).map(|job| {
                job.into_iter().for_each(|job| self.workshop.submit(job, peer.clone()));
            }),
        };
        // A new game waits for the person to be ready.
        self.paused |= self.audience.starts != starts;
        if let Err(failure) = done {
            peer.send(text(&json!({ "type": "problem", "text": failure.to_string() })));
        }
    }

    /// A page that only watches never takes the seat from one that drives.
    fn take_hands(&mut self, page: PeerId, hands: Hands) {
        let is_open = self.game.can_pause() && self.is_silent();
        if is_open || !hands.is_idle() || self.seat.as_ref().is_none_or(|seat| seat.page == page) {
            self.seat = Some(Seat { page, hands, heard: Instant::now() });
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Outcome {
        let mut config = self.config.clone();
        let changed = (config.set(key, value).map_err(|complaint| complaint.about("settings")))
            .and_then(|()| self.game.configure(&config));
        if changed.is_ok() {
            self.config = config;
        }
        // Either way the pages are told, so that a refused value leaves the form.
        self.audience.tell(&self.settings());
        changed.and_then(|()| self.preferences.save(&self.config, key))
    }

    fn settings(&self) -> Value {
        let mut sections = self.config.form();
        sections.retain(|section| section.name == "play" || self.game.uses(section.name));
        json!({ "type": "settings", "sections": sections, "file": self.preferences.label() })
    }

    fn report(&mut self) {
        let status = json!({
            "type": "status",
            "paused": self.is_paused(),
            "can_pause": self.game.can_pause(),
            "game": self.game.status(),
        });
        if status != self.status {
            self.audience.tell(&status);
            self.status = status;
        }
    }
}
