//! One pilot. It thinks four times a second, whatever the rate at which the game steps its body.

mod belief;
mod body;
mod climb;
mod day;
mod entry;
mod glide;
mod hands;
mod instruments;
mod landing;
mod leads;
mod probe;
mod ridge;
mod route;
mod search;
mod separation;
mod stakes;
mod takeoff;
mod touchdown;
mod visits;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between};
use sparring_core::random::Stream;

pub(crate) use self::body::Body;
use self::body::Felt;
use self::climb::Climb;
use self::day::Day;
use self::glide::Glide;
use self::instruments::Instruments;
use self::landing::Approach;
use self::leads::Leads;
use self::probe::Probe;
use self::ridge::Beat;
use self::route::Route;
use self::separation::Lookout;
use self::stakes::Stakes;
use self::takeoff::Takeoff;
use self::visits::Visits;
use crate::settings::SkySettings;
use crate::site::Site;
use crate::traffic::{Gaggle, Traffic};
use crate::{Clouds, Controls, Mode, Polar, Reason, Senses, Turn};

/// The time between two thoughts, in seconds.
pub(crate) const THINK_TIME: f64 = 0.25;

/// All that a pilot needs to be told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PilotDef {
    /// Its wing's polar at sea level, at the mass that it flies with.
    pub polar: Polar,
    /// From 0, a beginner who centres roughly and reads no clouds, to 1. All fly safely.
    pub skill: f64,
    /// The time constant of its variometer, in seconds.
    pub variometer_lag: f64,
    /// What it wanders round, if not the launch.
    pub home: Option<Vec2>,
}

impl PilotDef {
    /// An expert with a modern variometer.
    pub fn new(polar: Polar) -> Self {
        Self { polar, skill: 1.0, variometer_lag: 0.7, home: None }
    }

    /// The name of the first figure that is out of its range.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        let figures = [
            ("skill (0 to 1)", (0.0..=1.0).contains(&self.skill)),
            ("variometer lag (0 to 5 s)", (0.0..=5.0).contains(&self.variometer_lag)),
            ("home", self.home.is_none_or(|home| home.abs().element_sum() < 1e10)),
        ];
        figures.into_iter().find(|(_, is_in_range)| !is_in_range).map(|(name, _)| name)
    }
}

/// What a pilot makes of the thermal that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Belief {
    /// Where the core is, at the pilot's height.
    pub centre: Vec2,
    /// How the core moves over the map, in m/s.
    pub drift: Vec2,
    /// How fast the core rises, in m/s.
    pub strength: f64,
    /// The distance at which the lift is down to about a third of that, in m.
    pub radius: f64,
}

/// What a pilot is doing, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Report {
    /// What it is doing.
    pub mode: Mode,
    /// Why it began to.
    pub reason: Reason,
    /// For how long, in seconds.
    pub time_in_mode: f64,
    /// Whether it has left its path for another glider or for the ground.
    pub is_giving_way: bool,
    /// Where it is making for.
    pub target: Option<Vec2>,
    /// How many turnpoints of its task it has reached on this flight.
    pub turnpoints: usize,
    /// The thermal that it is in.
    pub belief: Option<Belief>,
    /// The way that it is circling there.
    pub turn: Option<Turn>,
    /// The wind as it has felt it, in m/s.
    pub wind: Vec2,
    /// The weakest climb that it would stay in at this height: its MacCready setting, in m/s.
    pub wanted_climb: f64,
}

/// A bot's standing in the queue.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Turnstile {
    pub place: Option<usize>,
    pub may_run: bool,
}

/// All that a pilot can know of the world in one step.
pub(crate) struct Outlook<'a> {
    pub time: f64,
    pub senses: &'a Senses,
    pub site: &'a Site,
    pub traffic: &'a Traffic,
    pub clouds: &'a dyn Clouds,
    pub settings: &'a SkySettings,
    pub task: &'a [Vec2],
    pub turnstile: &'a Turnstile,
    /// Its own index in the traffic.
    pub me: usize,
}

impl Outlook<'_> {
    fn at(&self) -> Vec2 {
        self.senses.position.truncate()
    }

    fn altitude(&self) -> f64 {
        self.senses.position.z
    }
}

/// How a pilot means to fly until its next thought.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Wish {
    bank: f64,
    /// How far it will turn before flying straight, in radians. Infinite when circling.
    turn: f64,
    /// The true airspeed that the same angle of attack gives in straight flight.
    speed: f64,
}

impl Wish {
    /// The bank on a glide, in radians (30°).
    const GENTLE: f64 = 0.52;

    fn turning(turn: f64, most_bank: f64, speed: f64) -> Self {
        // The rate of turn is g φ / v, so this gain closes on a heading in about 1.5 s.
        Self { bank: (turn * speed / 15.0).clamp(-most_bank, most_bank), turn, speed }
    }

    fn circling(bank: f64, speed: f64) -> Self {
        Self { bank, turn: f64::INFINITY.copysign(bank), speed }
    }
}

/// A bot's mind. Its fields keep their order, with the two large ones last: every thought reads
/// what comes before them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[repr(C)]
pub(crate) struct Pilot {
    mode: Mode,
    reason: Reason,
    time_in_mode: f64,
    /// The mode to go on in when it is next observed for the first time.
    resumed: Option<Mode>,
    wish: Wish,
    target: Option<Vec2>,
    stakes: Stakes,
    def: PilotDef,
    /// The sea-level speed that climbs best in a narrow thermal.
    circling_speed: f64,
    stream: Stream,
    instruments: Instruments,
    lookout: Lookout,
    route: Route,
    glide: Glide,
    day: Day,
    leads: Leads,
    visits: Visits,
    takeoff: Takeoff,
    beat: Beat,
    approach: Approach,
    probe: Probe,
    climb: Climb,
}

impl Pilot {
    pub(crate) fn new(def: PilotDef, site: &Site, seed: u64, number: u64) -> Self {
        Self {
            mode: Mode::Wait,
            reason: Reason::Placed,
            time_in_mode: 0.0,
            resumed: None,
            wish: Wish::default(),
            target: None,
            stakes: Stakes::default(),
            // Flying a little slower than least sink buys a tighter circle.
            circling_speed: def.polar.speed_of_least(|speed, sink| sink * speed.sqrt()),
            stream: Stream::new(seed, number, "pilot"),
            instruments: Instruments::default(),
            lookout: Lookout::default(),
            route: Route::new(def.home.unwrap_or(site.launch().position.truncate())),
            glide: Glide::default(),
            day: Day::default(),
            leads: Leads::default(),
            visits: Visits::default(),
            takeoff: Takeoff::default(),
            beat: Beat::default(),
            approach: Approach::default(),
            probe: Probe::default(),
            climb: Climb::default(),
            def,
        }
    }

    fn report(&self) -> Report {
        Report {
            mode: self.mode,
            reason: self.reason,
            time_in_mode: self.time_in_mode,
            is_giving_way: self.mode.is_airborne() && self.lookout.is_dodging(),
            target: self.target,
            turnpoints: self.route.turnpoints,
            belief: self.mode.is_circling().then_some(self.climb.belief),
            turn: self.gaggle().map(|gaggle| gaggle.turn),
            wind: self.instruments.wind,
            wanted_climb: self.stakes.wanted_climb,
        }
    }

    fn gaggle(&self) -> Option<Gaggle> {
        self.climb.gaggle.filter(|_| self.mode.is_circling())
    }

    fn resume(&mut self, mode: Mode, turnpoints: usize) {
        self.route.restart(turnpoints);
        (self.resumed, self.climb.gaggle, self.target) = (Some(mode), None, None);
        (self.mode, self.reason, self.time_in_mode) = (mode, Reason::Placed, 0.0);
    }

    /// Takes up a mode that fits its first observation.
    fn wake(&mut self, outlook: &Outlook) {
        self.instruments = Instruments::default();
        (self.lookout, self.glide) = (Lookout::default(), Glide::default());
        (self.takeoff, self.probe, self.leads.lead) = (Takeoff::default(), Probe::default(), None);
        self.instruments.read(outlook, Felt::default(), &self.def);
        self.wish = Wish::turning(0.0, 0.0, outlook.senses.airspeed);
        self.mode = match (self.resumed.take(), outlook.senses.on_ground) {
            (Some(mode @ (Mode::Landed | Mode::Run)), true) => mode,
            (_, true) => Mode::Wait,
            (Some(Mode::Enter | Mode::Circle), false) => self.resume_circling(outlook),
            (Some(Mode::Ridge), false) => self.choose_beat(outlook).unwrap_or(Mode::Cruise),
            (Some(Mode::Land), false) => self.begin_approach(outlook),
            (_, false) => Route::mode(outlook),
        };
    }

    /// In the air it makes a new wish, and leaves the controls to its hands. On foot it sets them.
    fn think(&mut self, outlook: &Outlook, felt: Felt, controls: Controls) -> Controls {
        self.time_in_mode += felt.seconds;
        self.instruments.read(outlook, felt, &self.def);
        if outlook.senses.on_ground {
            return self.move_on_foot(outlook, controls);
        }
        if !self.mode.is_airborne() {
            self.lift_off();
        }
        self.route.update(outlook, &mut self.stream);
        self.plan(outlook);
        // A mode that hands over to another has no wish, and the new one is asked at once.
        let wish = (0..3).find_map(|_| match self.mode {
            Mode::Enter | Mode::Circle => self.circle(outlook),
            Mode::Ridge => self.soar_ridge(outlook),
            Mode::Land => self.land(outlook),
            _ if self.takeoff.is_climbing_out() => Some(self.climb_out(outlook)),
            _ => self.glide(outlook),
        });
        let mut wish = self.look_out(outlook, wish.unwrap_or(self.wish));
        if self.mode != Mode::Land {
            wish.speed = wish.speed.max(self.stall_speed() * outlook.settings.pilot.stall_margin);
        }
        self.wish = wish;
        controls
    }

    /// Changes mode. It returns no wish, for a mode that ends by calling it.
    fn switch(&mut self, mode: Mode, reason: Reason) -> Option<Wish> {
        if mode != self.mode {
            (self.mode, self.reason, self.time_in_mode) = (mode, reason, 0.0);
        }
        None
    }

    /// The wish to glide with the nose along `heading`.
    fn head(&self, heading: Vec2, speed: f64) -> Wish {
        Wish::turning(angle_between(self.instruments.nose, heading), Wish::GENTLE, speed)
    }

    /// The heading that makes good `track`, a unit vector over the ground.
    fn crab(&self, track: Vec2, speed: f64) -> Vec2 {
        let across = (self.instruments.wind.dot(track.perp()) / speed).clamp(-0.9, 0.9);
        track * (1.0 - across * across).sqrt() - track.perp() * across
    }

    fn stall_speed(&self) -> f64 {
        self.def.polar.stall_speed() * self.instruments.scale
    }

    /// The sink in straight flight at a true airspeed.
    fn sink_at(&self, speed: f64) -> f64 {
        self.def.polar.sink_in_turn(speed, self.instruments.scale, 1.0)
    }
}
