//! From the grid to the green light.

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;

use super::{EventKind, Format, Phase, RaceControl, StartKind, StartRules, Tick};
use crate::field::Sighting;
use crate::track::Track;

/// The start lights, from dark to dark again.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Countdown {
    first_light: f64,
    lights_out: f64,
    pub lit: u32,
}

impl Countdown {
    pub(super) fn new(rules: &StartRules, now: f64, stream: &mut Stream) -> Self {
        let first_light = now + rules.first_light;
        let hold = stream.between(rules.shortest_hold, rules.longest_hold);
        let lights_out = match rules.lights {
            0 => now,
            lights => first_light + f64::from(lights - 1) * rules.light_interval + hold,
        };
        Self { first_light, lights_out, lit: 0 }
    }

    /// Whether the lights have gone out.
    fn advance(&mut self, rules: &StartRules, tick: &mut Tick) -> bool {
        while self.lit < rules.lights
            && tick.now >= self.first_light + f64::from(self.lit) * rules.light_interval
        {
            self.lit += 1;
            tick.tell(EventKind::Lights { lit: self.lit });
        }
        tick.now >= self.lights_out
    }
}

impl RaceControl {
    /// Runs the lights, beginning if they are dark. True as they go out.
    pub(super) fn count_down(&mut self, tick: &mut Tick) -> bool {
        let rules = &self.rules.start;
        let begin = || Countdown::new(rules, tick.now, &mut self.stream);
        let over = self.countdown.get_or_insert_with(begin).advance(rules, tick);
        if over {
            self.darken_lights(tick);
        }
        over
    }

    pub(super) fn darken_lights(&mut self, tick: &mut Tick) {
        if self.countdown.take().is_some_and(|countdown| countdown.lit > 0) {
            tick.tell(EventKind::Lights { lit: 0 });
        }
    }

    pub(super) fn run_start(&mut self, tick: &mut Tick) {
        match self.phase {
            Phase::Grid if self.order.is_empty() => {}
            Phase::Grid if self.has_formation_lap(tick.track) => {
                self.release_grid(tick.now);
                self.advance_to(Phase::Formation, tick);
            }
            Phase::Grid => {
                if self.rules.race.format == Format::Free || self.count_down(tick) {
                    self.release_grid(tick.now);
                    self.go_green(tick);
                } else {
                    self.watch_for_jump_starts(tick);
                }
            }
            Phase::Formation => {
                let at_line = |id| self.cars.get(id).is_some_and(|car| car.timer.is_past_line());
                if self.order.iter().any(|&id| at_line(id)) {
                    self.go_green(tick);
                }
            }
            _ => {}
        }
    }

    fn has_formation_lap(&self, track: &Track) -> bool {
        self.rules.start.kind == StartKind::Rolling
            && self.rules.race.format == Format::Race
            && track.main().is_closed()
    }

    /// Sets each car's moment to leave. None is earlier than any in the row ahead, which a quick
    /// reaction would otherwise run into.
    fn release_grid(&mut self, now: f64) {
        let rules = &self.rules.start;
        let mut row_ahead = now;
        for (row, ids) in self.order.chunks(2).enumerate() {
            let earliest = row_ahead;
            for &id in ids {
                let Some(car) = self.cars.get_mut(id).filter(|car| car.is_bot()) else { continue };
                let reaction = car.stream.between(rules.quickest_reaction, rules.slowest_reaction);
                let reaction = if rules.reactions { reaction } else { 0.0 };
                car.launch = (now + row as f64 * rules.row_delay + reaction).max(earliest);
                row_ahead = row_ahead.max(car.launch);
            }
        }
    }

    fn go_green(&mut self, tick: &mut Tick) {
        self.green = tick.now;
        self.advance_to(Phase::Racing, tick);
        for car in self.cars.iter_mut().filter(|car| car.competes()) {
            car.late = false;
            car.timer.begin_lap(&mut car.standing, tick.now);
        }
    }

    fn watch_for_jump_starts(&mut self, tick: &mut Tick) {
        for car in self.cars.iter_mut().filter(|car| car.competes() && !car.watch.jumped_start) {
            if car.timer.travelled() > 0.5 * car.entry.body.length {
                car.watch.jumped_start = true;
                tick.tell(EventKind::JumpStart { car: car.id });
            }
        }
    }

    /// Sets a car's odometer. On a circuit the race begins at the next start line, or at the one
    /// after it with a formation lap; a car that stands just over the line has that much less to go.
    pub(super) fn first_sight(&mut self, sighting: &Sighting, tick: &Tick) {
        let (main, bays) = (tick.track.main(), self.bays(tick.track));
        let Some(car) = self.cars.get(sighting.id) else { return };
        let reading = if !main.is_closed() || !car.competes() {
            sighting.distance
        } else if car.late {
            let reading = sighting.distance - main.length();
            let leader = self.order.first().and_then(|&id| self.standing(id));
            let would_lead = self.phase == Phase::Formation
                && leader.is_some_and(|leader| leader.progress < reading);
            if would_lead { reading - main.length() } else { reading }
        } else {
            let slot = self.grid_slot(tick.track, car.standing.grid).distance;
            let laps_to_line = if self.has_formation_lap(tick.track) { 2.0 } else { 1.0 };
            slot + main.gap(slot, sighting.distance) - laps_to_line * main.length()
        };
        let Some(car) = self.cars.get_mut(sighting.id) else { return };
        car.timer.set(reading, sighting);
        car.standing.progress = reading;
        if car.late && car.competes() {
            self.garage.join(car, sighting, &bays, tick.now);
            if !main.is_closed() {
                car.timer.begin_lap(&mut car.standing, tick.now);
            }
        }
    }
}
