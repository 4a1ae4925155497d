//! The step loop: physics for the gliders that are due, then the pilots, then the measurements.

use sparring_core::math::{GRAVITY, Vec3, angle_between, atan};
use sparring_sim::sky::Footing;
use sparring_soar::site::Site;
use sparring_soar::{Mode, Sky, SkyError, prefetch};

use super::session::Fixtures;
use super::{Flier, Recording, Seat, SkySession, SkySessionError};

/// The air acts on the wing, which is this far above the pilot's feet, in m.
const WING_HEIGHT: f64 = 2.0;
/// A landing is into wind within the angle of this cosine (30°), or in less wind than this, in m/s.
const INTO_WIND: f64 = 0.866;
const CALM: f64 = 0.5;

impl SkySession {
    /// The length of a step, in seconds.
    pub fn step_time(&self) -> f64 {
        self.sky.settings().rates.near_rate.recip()
    }

    /// Flies one step, unless it has ended. Returns whether it goes on.
    pub fn step(&mut self) -> Result<bool, SkySessionError> {
        if !self.is_running() {
            return Ok(false);
        }
        let dt = self.step_time();
        self.state.time += dt;
        let (time, follows) = (self.state.time, self.state.follows);
        for index in 0..self.state.fliers.len() {
            if let Some(soon) = self.state.fliers.get(index + 2) {
                prefetch(soon);
            }
            let flier = &mut self.state.fliers[index];
            if flier.seat != Seat::Empty && time >= flier.clock[1] - 0.5 * dt {
                flier.advance(&self.fixtures, &mut self.sky, time, follows)?;
            }
        }
        self.tell_pilots(dt)?;
        if time >= self.state.watch.next_sample - 0.5 * dt {
            self.sample();
            for index in (0..self.state.fliers.len()).filter(|_| !follows) {
                let flier = &self.state.fliers[index];
                if !flier.is_flying() && self.sky.is_due_back(flier.id) {
                    self.send_back(index)?;
                }
            }
        }
        Ok(self.is_running())
    }

    pub(super) fn tell_pilots(&mut self, dt: f64) -> Result<(), SkyError> {
        self.sky.step(dt, &self.fixtures.air.clouds(self.state.time))?;
        for flier in self.state.fliers.iter_mut().filter(|flier| flier.is_bot()) {
            flier.controls = self.sky.controls(flier.id)?;
        }
        Ok(())
    }
}

impl Flier {
    /// Brings its glider up to `time`, and tells the sky what it senses there.
    #[inline]
    fn advance(
        &mut self,
        fixtures: &Fixtures,
        sky: &mut Sky,
        time: f64,
        follows: bool,
    ) -> Result<(), SkyError> {
        let (air, last, was) = (&fixtures.air, self.clock[0], self.glider.footing);
        match (self.seat, &fixtures.recording) {
            (Seat::Bot, _) if follows => return Ok(()),
            (Seat::Bot | Seat::Person, _) => {
                let dt = (time - last).min(0.3);
                // The air in the middle of the step stands for all of it.
                let middle = self.glider.position
                    + self.glider.velocity * (0.5 * dt)
                    + Vec3::Z * WING_HEIGHT;
                let sample = air.sample(middle, time - 0.5 * dt, &mut self.probe);
                self.glider.step(self.controls, &sample, air.terrain(), dt);
            }
            (Seat::Recorded, Some(recording)) => self.play(recording, sky.site(), time),
            _ => self.glider.position = self.position(time),
        }
        let period = if self.is_bot() {
            sky.rate_at(self.glider.position, self.glider.height).recip()
        } else {
            0.0
        };
        self.clock = [time, (self.clock[1] + period).max(time + 0.5 * period)];
        if self.glider.footing != was {
            self.note_footing(was, sky, time);
        }
        if !self.is_bot() {
            sky.set_phase(self.id, self.phase())?;
        }
        sky.observe(self.id, self.glider.senses())
    }

    /// A recorded flight was flown over other ground, so it is lifted where ours is in the way.
    fn play(&mut self, recording: &Recording, site: &Site, time: f64) {
        let (glider, is_flying) = (&mut self.glider, time < recording.duration());
        let position = site.launch().position + recording.offset(time);
        let ground = site.height(position.truncate());
        glider.height = if is_flying { (position.z - ground).max(0.0) } else { 0.0 };
        glider.position = position.with_z(ground + glider.height);
        glider.velocity = if is_flying { recording.velocity(time) } else { Vec3::ZERO };
        glider.footing = if is_flying { Footing::Flying } else { Footing::Landed };
        let (track, soon) = (glider.velocity.truncate(), recording.velocity(time + 1.0).truncate());
        (glider.nose, glider.airspeed) = (track.normalize_or(glider.nose), track.length());
        glider.bank = atan(angle_between(track, soon) * glider.airspeed / GRAVITY).clamp(-1.0, 1.0);
    }

    #[cold]
    fn note_footing(&mut self, was: Footing, sky: &Sky, time: f64) {
        let (tally, wind) = (&mut self.tally, sky.site().wind());
        match (was, self.glider.footing) {
            (Footing::Flying, Footing::Running) => {
                tally.result.launches = tally.result.launches.saturating_sub(1)
            }
            (Footing::Flying, footing) => {
                let is_upright = footing == Footing::Landed;
                let is_into_wind =
                    wind.length() < CALM || -wind.normalize().dot(self.glider.nose) >= INTO_WIND;
                let was_meant =
                    sky.report(self.id).ok().is_none_or(|report| report.mode == Mode::Land);
                tally.result.landings += u32::from(is_upright);
                tally.result.landings_into_wind += u32::from(is_upright && is_into_wind);
                tally.result.crashes += u32::from(!is_upright);
                tally.result.terrain_strikes += u32::from(!was_meant);
            }
            (_, Footing::Flying) => {
                tally.result.launches += 1;
                (tally.turnpoints, tally.took_off) = (0, time);
            }
            _ => {}
        }
    }
}
