//! A day's flying being hosted in the simulated air, what can be read of it, and who can join it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sparring_core::arena::Id;
use sparring_core::math::{Vec2, Vec3, direction};
use sparring_core::random::{Fingerprint, Stream};
use sparring_sim::sky::{Air, Footing, Glider, Probe, VARIOMETER_LAG, Wing};
use sparring_soar::field::{Draw, SAILS};
use sparring_soar::queue::Phase;
use sparring_soar::site::Site;
use sparring_soar::{Controls, Mode, PilotDef, Pose, Report, Sky, SkyError, SkyState};

use super::flier::Tally;
use super::watch::Watch;
use super::{Flier, Recording, Seat, SkyScene};

/// The colour of a person's sail, which no bot has.
const WHITE: u32 = 0xf4_f4f0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct State {
    pub time: f64,
    pub fliers: Vec<Flier>,
    pub watch: Watch,
    pub follows: bool,
}

/// All of a [`SkySession`] that changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SkySessionState(SkyState, State);

/// What stays as the scene set it.
#[derive(Debug)]
pub(super) struct Fixtures {
    pub title: String,
    pub air: Air,
    pub recording: Option<Recording>,
    pub duration: f64,
    pub ends_at_goal: bool,
    pub seed: u64,
}

/// A [`SkyScene`] that is running.
///
/// Gliders are named by their index in [`fliers`](Self::fliers); any other index panics. The bots
/// come first, and a bot's index is also its number in the pools of names.
#[derive(Clone)]
pub struct SkySession {
    pub(super) fixtures: Arc<Fixtures>,
    pub(super) sky: Sky,
    pub(super) state: State,
}

impl SkySession {
    pub(super) fn empty(scene: &SkyScene, sky: Sky, air: Air, seed: u64) -> Self {
        let SkyScene { duration, ends_at_goal, .. } = *scene;
        let (title, recording) = (scene.title.clone(), scene.player.clone());
        let fixtures = Arc::new(Fixtures { title, air, recording, duration, ends_at_goal, seed });
        Self {
            fixtures,
            sky,
            state: State { time: 0.0, fliers: Vec::new(), watch: Watch::default(), follows: false },
        }
    }

    /// What replays call it.
    pub fn title(&self) -> &str {
        &self.fixtures.title
    }

    /// The terrain, the launch and the wind.
    pub fn site(&self) -> &Arc<Site> {
        self.sky.site()
    }

    /// The truth about the air.
    pub fn air(&self) -> &Air {
        &self.fixtures.air
    }

    /// The bots, their task, their settings and the queue.
    pub fn sky(&self) -> &Sky {
        &self.sky
    }

    /// The same, to change settings or the queue. Nobody must be added or removed through it.
    pub fn sky_mut(&mut self) -> &mut Sky {
        &mut self.sky
    }

    /// The scene's seed mixed with the site. It orders the pools of names.
    pub fn seed(&self) -> u64 {
        self.fixtures.seed
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.state.time
    }

    /// Every glider.
    pub fn fliers(&self) -> &[Flier] {
        &self.state.fliers
    }

    /// Where a glider is now.
    pub fn pose(&self, flier: usize) -> Pose {
        self.state.fliers[flier].pose(self.time())
    }

    /// What a glider's bot is doing, and why. A person has no report.
    pub fn report(&self, flier: usize) -> Option<Report> {
        self.sky.report(self.state.fliers[flier].id).ok()
    }

    /// What a glider is doing, in a word: its bot's mode, or what its feet are doing.
    pub fn activity(&self, flier: usize) -> &'static str {
        let footing = self.state.fliers[flier].glider.footing;
        let report = self.report(flier).filter(|_| footing != Footing::Crashed);
        report.map_or(footing.name(), |report| report.mode.name())
    }

    /// Whether it has yet to reach its end.
    pub fn is_running(&self) -> bool {
        let mut bots = self.fliers().iter().filter(|flier| flier.is_bot()).peekable();
        let is_at_goal = self.fixtures.ends_at_goal
            && bots.peek().is_some()
            && bots.all(|bot| bot.tally.result.task_finished);
        self.time() < self.fixtures.duration - 1e-6 && !is_at_goal
    }

    /// How far it has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_running() { self.time() / self.fixtures.duration } else { 1.0 }
    }

    /// All that changes.
    pub fn state(&self) -> SkySessionState {
        SkySessionState(self.sky.state().clone(), self.state.clone())
    }

    /// Goes on from a state that was taken in a session of the same scene.
    pub fn restore(&mut self, SkySessionState(sky, state): SkySessionState) {
        (self.sky, self.state) = (Sky::restore(Arc::clone(self.site()), sky), state);
    }

    /// A hash of the clock and of every glider's motion and controls, bit for bit.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fingerprint::default();
        hash.add_numbers([self.time()]);
        for Flier { glider, controls, .. } in self.fliers() {
            hash.add_numbers([glider.position, glider.velocity].iter().flat_map(Vec3::to_array));
            hash.add_numbers([glider.bank, controls.roll, controls.pitch]);
        }
        hash.value()
    }

    /// Adds a person, [`Seat::Person`] or [`Seat::Remote`], at their place in the queue.
    pub fn add_person(&mut self, name: &str, wing: &Wing, seat: Seat) -> Result<usize, SkyError> {
        let id = self.sky.add_person();
        let glider = self.glider(wing, wing.reference_pilot(), id);
        let index = self.seat(id, name.to_owned(), WHITE, seat, glider);
        self.send_back(index).map(|()| index)
    }

    /// Takes a person out. Their index stays, [`Seat::Empty`], until the next one joins.
    pub fn remove_person(&mut self, flier: usize) -> Result<(), SkyError> {
        let flier = &mut self.state.fliers[flier];
        if flier.is_bot() {
            return Err(SkyError::NotAPerson);
        }
        (flier.seat, flier.glider.footing) = (Seat::Empty, Footing::Landed);
        self.sky.remove(flier.id)
    }

    /// Sets a person's controls, from the next step on.
    pub fn set_controls(&mut self, flier: usize, controls: Controls) {
        self.state.fliers[flier].controls = controls;
    }

    /// Stands a bot or a person at the place that they get in the queue.
    pub fn send_back(&mut self, flier: usize) -> Result<(), SkyError> {
        let flier = &mut self.state.fliers[flier];
        flier.glider.stand(self.sky.send_back(flier.id)?);
        (flier.controls, flier.tally.sampled) = (Controls::default(), None);
        self.sky.observe(flier.id, flier.glider.senses())
    }

    /// Puts a glider where somebody else says it is. It is for remote people, and for the bots
    /// while this session [follows](Self::set_following) another.
    pub fn set_pose(
        &mut self,
        flier: usize,
        pose: Pose,
        velocity: Vec3,
        bank: f64,
        footing: Footing,
    ) {
        let (air, time, flier) =
            (&self.fixtures.air, self.state.time, &mut self.state.fliers[flier]);
        let (glider, ground) =
            (&mut flier.glider, self.sky.site().height(pose.position.truncate()));
        (glider.position, glider.velocity, glider.nose) =
            (pose.position, velocity, direction(pose.heading));
        (glider.bank, glider.footing, glider.height) = (bank, footing, pose.position.z - ground);
        glider.airspeed =
            (velocity - air.sample(pose.position, time, &mut flier.probe).velocity).length();
        flier.clock[0] = time;
    }

    /// While it follows, the bots do not fly: their gliders go where they are put.
    /// To take over, stop following and [`resume`](Self::resume) each bot.
    pub fn set_following(&mut self, follows: bool) {
        self.state.follows = follows;
    }

    /// Has a bot go on in `mode` from where its glider is, past so many turnpoints.
    pub fn resume(&mut self, flier: usize, mode: Mode, turnpoints: usize) -> Result<(), SkyError> {
        let flier = &mut self.state.fliers[flier];
        flier.tally.turnpoints = turnpoints;
        self.sky.resume(flier.id, mode, turnpoints)
    }

    /// Sets the clock, and with it the air, which is a function of the seed and the time.
    pub fn set_time(&mut self, time: f64) {
        let jump = time - std::mem::replace(&mut self.state.time, time);
        self.state.watch.next_sample += jump;
        for flier in &mut self.state.fliers {
            flier.clock = flier.clock.map(|time| time + jump);
            flier.tally.took_off += jump;
        }
    }

    pub(super) fn add_bot(
        &mut self,
        name: String,
        wing: &Wing,
        draw: &Draw,
        skill: f64,
        start: Option<Pose>,
    ) -> Result<(), SkyError> {
        let stream = Stream::new(self.seed(), self.fliers().len() as u64, "variometer");
        let mut glider = Glider::new(wing, draw.mass, self.site().launch(), stream);
        let home = start.map(|start| start.position.truncate());
        let def =
            PilotDef { polar: glider.polar().clone(), skill, variometer_lag: VARIOMETER_LAG, home };
        let id = self.sky.add_bot(def)?;
        if let Some(pose) = start.or(draw.flying) {
            let height = pose.position.z - self.site().height(pose.position.truncate());
            glider.glide(
                pose,
                height,
                &self.air().sample(pose.position, 0.0, &mut Probe::default()),
            );
        } else {
            glider.stand(self.sky.send_back(id)?);
        }
        self.sky.observe(id, glider.senses())?;
        let index = self.seat(id, name, SAILS[draw.sail].1, Seat::Bot, glider);
        self.state.fliers[index].skill = Some(skill);
        Ok(())
    }

    pub(super) fn add_recorded(&mut self) -> Result<(), SkyError> {
        let Some(mut wing) = Wing::named("laminar") else { return Ok(()) };
        wing.name = "recorded flight".to_owned();
        let id = self.sky.add_person();
        let mut glider = self.glider(&wing, wing.reference_pilot(), id);
        glider.footing = Footing::Running;
        self.sky.observe(id, glider.senses())?;
        self.seat(id, "Player".to_owned(), WHITE, Seat::Recorded, glider);
        self.sky.set_phase(id, Phase::Running)
    }

    /// The task's turnpoints.
    pub fn task(&self) -> &[Vec2] {
        self.sky.task()
    }

    fn glider(&self, wing: &Wing, mass: f64, id: Id) -> Glider {
        Glider::new(
            wing,
            mass,
            self.site().launch(),
            Stream::new(self.seed(), id.index() as u64, "variometer"),
        )
    }

    /// The sky gives out the lowest free index too, so the two always agree.
    fn seat(&mut self, id: Id, name: String, colour: u32, seat: Seat, glider: Glider) -> usize {
        let (time, fliers) = (self.state.time, &mut self.state.fliers);
        let mut tally = Tally { took_off: time, ..Tally::default() };
        tally.result.highest_m = glider.position.z;
        let (controls, probe) = (Controls::default(), Probe::default());
        let flier = Flier {
            id,
            name,
            colour,
            seat,
            skill: None,
            glider,
            controls,
            clock: [time; 2],
            tally,
            probe,
        };
        match fliers.get_mut(id.index()) {
            Some(empty) => *empty = flier,
            None => fliers.push(flier),
        }
        id.index()
    }
}

/// Brief, since the terrain alone would fill many screens.
impl fmt::Debug for SkySession {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("SkySession")
            .field("title", &self.title())
            .field("fliers", &self.fliers().len())
            .field("time", &self.time())
            .finish_non_exhaustive()
    }
}
