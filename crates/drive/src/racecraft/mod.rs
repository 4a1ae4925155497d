//! Racecraft: how a bot shares the road. It knows no discipline, and nobody orders another car.
//!
//! In goes the [`Field`], as anyone could see it. Out comes an [`Intent`] for each bot. `traffic`
//! reads the field once for all. Then each rule, a file apiece, adds to one bot's `view`: wishes
//! first, which later ones may replace, and then bounds and speed limits, which only ever tighten.

mod abreast;
mod attack;
mod avoid;
mod defence;
mod door;
mod escape;
mod follow;
mod gap;
mod habit;
mod intent;
mod obstacles;
mod orders;
mod pack;
mod reading;
mod retreat;
mod road;
mod settings;
mod temper;
mod traffic;
mod view;

pub use intent::{Activity, Intent, STATIONS, SpeedLimit, SpeedRule, Station};
pub use road::Road;
pub use settings::{
    DriverSettings, FieldSettings, PassingSettings, RacecraftSettings, TrafficSettings,
};
pub use temper::Character;

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;

use crate::CarId;
use crate::control::{Directive, Duty, Event, EventKind};
use crate::field::Field;
use crate::track::{Side, Span, Track};
use attack::{Attack, Means};
use avoid::Avoidance;
use defence::Defence;
use pack::Pack;
use temper::Temper;
use traffic::Traffic;
use view::View;

/// For this many seconds after leaving the grid, a slow car is just starting.
pub const START_TIME: f64 = 3.0;

/// What is the same for every bot at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The track.
    pub track: &'a Track,
    /// Its racing line.
    pub road: &'a Road,
    /// Every car.
    pub field: &'a Field,
    /// How to race.
    pub settings: &'a RacecraftSettings,
    /// The race's clock.
    pub time: f64,
    /// From 0 (dry) to 1 (soaked).
    pub wetness: f64,
    /// True on the grid and for [`START_TIME`] after it, when a slow car is no hazard.
    pub is_starting: bool,
    /// True when there is no race, so that attacks need no credit.
    pub is_free_driving: bool,
}

/// What is one bot's own at that moment.
#[derive(Clone, Copy, Debug)]
pub struct Situation {
    /// Which of the field's cars it drives.
    pub index: usize,
    /// What race control asks of it.
    pub directive: Directive,
    /// Whether its tyres do not suit the weather.
    pub has_wrong_tyres: bool,
}

/// One bot's racing mind.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Racer {
    skill: f64,
    character: Character,
    stream: Stream,
    temper: Temper,
    attack: Attack,
    defence: Defence,
    avoidance: Avoidance,
}

impl Racer {
    /// The bot with this `number` in a race with this `seed`. Without a `character` it draws one,
    /// if the settings say so.
    pub fn new(
        skill: f64,
        character: Option<Character>,
        settings: &RacecraftSettings,
        seed: u64,
        number: u64,
    ) -> Self {
        let draw = || Character::draw(&mut Stream::new(seed, number, "character"));
        Self {
            skill,
            character: character.or(settings.drivers.character.then(draw)).unwrap_or_default(),
            stream: Stream::new(seed, number, "racecraft"),
            temper: Temper::new(skill, Stream::new(seed, number, "temper")),
            attack: Attack::default(),
            defence: Defence::default(),
            avoidance: Avoidance::default(),
        }
    }

    /// Its leanings.
    pub fn character(&self) -> &Character {
        &self.character
    }
}

/// Something that a bot did, which hosts are told of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Attacked(CarId),
    GaveUp(CarId),
    Defended(CarId),
    Blundered,
}

impl Deed {
    fn of(self, car: CarId) -> EventKind {
        match self {
            Self::Attacked(rival) => EventKind::PassAttempt { car, rival },
            Self::GaveUp(rival) => EventKind::PassAbandoned { car, rival },
            Self::Defended(rival) => EventKind::Defence { car, rival },
            Self::Blundered => EventKind::Mistake { car },
        }
    }
}

/// The racecraft of one race.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Racecraft {
    traffic: Traffic,
    pack: Pack,
    /// Seconds between the last two looks.
    interval: f64,
}

impl Racecraft {
    /// Makes room for this many cars, so that looking at them allocates nothing.
    pub fn reserve(&mut self, cars: usize) {
        self.traffic.reserve(cars);
        self.pack.reserve(cars);
    }

    /// Takes a look at the field, `dt` after the last one.
    pub fn look(&mut self, scene: &Scene, dt: f64) {
        self.interval = dt;
        self.traffic.read(scene, dt);
        self.pack.read(scene, dt);
    }

    /// What one bot makes of the scene that was last [looked](Self::look) at. Ask once for each.
    pub fn decide(
        &mut self,
        scene: &Scene,
        racer: &mut Racer,
        situation: &Situation,
        events: &mut Vec<Event>,
    ) -> Intent {
        let Racer { skill, character, stream, temper, attack, defence, avoidance } = racer;
        self.traffic.make_known(situation.index, *skill);
        let directive = &situation.directive;
        let view = &mut View::new(scene, &self.traffic, situation.index, directive, self.interval);

        let is_allowed = self.pack.allows_attack(scene);
        let attacked =
            attack.advance(view, Means { stream, eagerness: character.attack, is_allowed });
        if attack.is_on() {
            self.pack.count_attack(matches!(attacked, Some(Deed::Attacked(_))));
        }
        let defended = defence.advance(view, stream, character.defence);

        if directive.duty == Duty::Racing {
            view.effort *= self.pack.pull(view);
            follow::seek_tow(view);
            defence.carry_out(view);
            attack.carry_out(view);
        }
        defence::make_way(view);
        let blundered = temper.apply(view, character, situation);
        orders::obey(view);

        follow::keep_gaps(view, attack.is_on(), attack.side());
        avoid::rejoin_safely(view);
        let is_boxed_in = obstacles::keep_off(view) | avoidance.go_round(view);
        abreast::leave_room(view);

        let deeds = [attacked, defended, blundered].into_iter().flatten();
        events.extend(deeds.map(|deed| Event::new(scene.time, deed.of(view.me.car.id))));
        view.activity = orders::activity(directive.duty).unwrap_or(view.activity);
        view.intent(is_boxed_in)
    }
}
