//! Toys on a table, and the little that it takes to carry out an intent with them.

use sparring_core::arena::Arena;
use sparring_core::random::Stream;
use sparring_drive::car::{Body, CarProfile};
use sparring_drive::control::Directive;
use sparring_drive::field::{Field, Sighting};
use sparring_drive::line::{self, LineOptions};
use sparring_drive::racecraft::{
    Intent, Racecraft, RacecraftSettings, Racer, Road, Scene, Situation,
};
use sparring_drive::track::{Track, builtin};

const LENGTH: f64 = 0.1;
const WIDTH: f64 = 0.04;
const LANES: [f64; 7] = [-0.12, -0.08, -0.04, 0.0, 0.04, 0.08, 0.12];
/// Seconds between commands. Each acts only when the next is given.
const INTERVAL: f64 = 0.135;
const PHYSICS_STEPS: usize = 9;
const ACCELERATION: f64 = 1.2;
/// The time constant with which a toy slides into a lane.
const LANE_TIME: f64 = 0.25;
/// The most by which a sighting is wrong, along the track and across it.
const NOISE: [f64; 2] = [0.02, 0.004];

/// Who holds a toy's controller, and its top speed.
#[derive(Clone, Copy)]
pub(crate) enum Hand {
    Bot(f64),
    /// Keeps to the middle, and stops dead for two seconds in every seven.
    BrakeTester(f64),
}

#[derive(Clone, Copy, Default)]
struct Command {
    speed: f64,
    lane: f64,
}

struct Toy {
    hand: Hand,
    racer: Racer,
    progress: f64,
    offset: f64,
    speed: f64,
    acceleration: f64,
    acting: Command,
    sent: Command,
}

pub(crate) struct Table {
    track: Track,
    road: Road,
    settings: RacecraftSettings,
    toys: Arena<Toy>,
    racecraft: Racecraft,
    noise: Stream,
    time: f64,
    /// In how many steps of the physics two toys overlapped.
    pub contacts: usize,
}

impl Table {
    /// The first toy starts in front.
    pub(crate) fn new<const N: usize>(seed: u64, hands: [Hand; N]) -> Self {
        let track = Track::new(&builtin::oval(2.0, 0.6, 0.3)).expect("an oval");
        let mut car = CarProfile::default();
        car.body = Body::new(LENGTH, WIDTH);
        let limits = &mut car.envelope;
        (limits.cornering, limits.braking, limits.drive) = (1.65, ACCELERATION, ACCELERATION);
        (limits.top_speed, limits.turning_radius) = (1.0, 0.15);
        let line = line::solve(&track, &car, &LineOptions::default()).expect("a line");
        let mut settings = RacecraftSettings::table();
        settings.passing.needs_credit = false;
        let mut toys = Arena::default();
        for (number, hand) in (0..).zip(hands) {
            let (Hand::Bot(skill) | Hand::BrakeTester(skill)) = hand;
            toys.insert_with(|_| Toy {
                hand,
                racer: Racer::new(skill, None, &settings, seed, number),
                progress: -0.5 * number as f64,
                offset: 0.0,
                speed: 0.0,
                acceleration: 0.0,
                acting: Command::default(),
                sent: Command::default(),
            });
        }
        let (road, noise) = (Road::new(&track, &line, car.body), Stream::new(seed, 0, "noise"));
        Self {
            track,
            road,
            settings,
            toys,
            racecraft: Racecraft::default(),
            noise,
            time: 0.0,
            contacts: 0,
        }
    }

    pub(crate) fn lap(&self) -> f64 {
        self.track.main().length()
    }

    pub(crate) fn progress(&self, toy: usize) -> f64 {
        self.toys.iter().nth(toy).expect("it is on the table").1.progress
    }

    pub(crate) fn run(&mut self, seconds: f64) {
        while self.time < seconds {
            self.command();
            (0..PHYSICS_STEPS).for_each(|_| self.roll(INTERVAL / PHYSICS_STEPS as f64));
        }
    }

    fn sight(&mut self) -> Field {
        let (mut field, ribbon) = (Field::default(), self.track.main());
        field.refill(self.toys.iter().map(|(id, toy)| {
            let [along, across] = NOISE.map(|most| self.noise.between(-most, most));
            Sighting {
                id,
                distance: ribbon.wrap(toy.progress + along),
                offset: toy.offset + across,
                progress: toy.progress + along,
                speed: toy.speed * self.noise.between(0.97, 1.03),
                side_speed: toy.side_speed(),
                acceleration: toy.acceleration,
                alignment: 1.0,
                length: LENGTH,
                width: WIDTH,
                distance_error: NOISE[0],
                offset_error: NOISE[1],
                age: 0.0,
                braking: ACCELERATION,
                agility: 0.8,
                delay: 2.0 * INTERVAL,
                is_bot: matches!(toy.hand, Hand::Bot(_)),
                is_racing: true,
            }
        }));
        field
    }

    fn command(&mut self) {
        let field = self.sight();
        let scene = Scene {
            track: &self.track,
            road: &self.road,
            field: &field,
            settings: &self.settings,
            time: self.time,
            wetness: 0.0,
            is_starting: self.time < 1.0,
            is_free_driving: true,
        };
        self.racecraft.look(&scene, INTERVAL);
        for (index, seen) in field.cars().iter().enumerate() {
            let toy = self.toys.get_mut(seen.id).expect("it was just seen");
            let situation =
                Situation { index, directive: Directive::default(), has_wrong_tyres: false };
            let next = match toy.hand {
                Hand::Bot(top) => {
                    let intent =
                        self.racecraft.decide(&scene, &mut toy.racer, &situation, &mut Vec::new());
                    carry_out(&intent, top, toy.sent.lane)
                }
                Hand::BrakeTester(top) => {
                    Command { speed: top * f64::from(self.time % 7.0 < 5.0), lane: 0.0 }
                }
            };
            toy.acting = std::mem::replace(&mut toy.sent, next);
        }
    }

    fn roll(&mut self, dt: f64) {
        self.time += dt;
        let ribbon = self.track.main();
        for (_, toy) in self.toys.iter_mut() {
            toy.acceleration =
                ((toy.acting.speed - toy.speed) / dt).clamp(-ACCELERATION, ACCELERATION);
            toy.speed += toy.acceleration * dt;
            toy.offset += toy.side_speed() * dt;
            toy.progress += toy.speed * dt / (1.0 - ribbon.at(toy.progress).curvature * toy.offset);
        }
        for (first, a) in self.toys.iter() {
            let touches = |b: &Toy| {
                let gap = ribbon.gap(ribbon.wrap(a.progress), ribbon.wrap(b.progress));
                gap.abs() < LENGTH && (a.offset - b.offset).abs() < WIDTH
            };
            self.contacts += self.toys.iter().filter(|&(id, b)| id > first && touches(b)).count();
        }
    }
}

impl Toy {
    /// It moves over only as it rolls.
    fn side_speed(&self) -> f64 {
        ((self.acting.lane - self.offset) / LANE_TIME).clamp(-0.5 * self.speed, 0.5 * self.speed)
    }
}

/// The lane that best suits the corridor's next second, and the speed that the ceiling will allow.
fn carry_out(intent: &Intent, top_speed: f64, held: f64) -> Command {
    let misfit = |lane: f64| {
        let stations = intent.corridor[1..7].iter();
        let misses =
            stations.map(|it| 20.0 * it.room.excess(lane).max(0.0) + it.wish.excess(lane).max(0.0));
        misses.sum::<f64>() + 0.3 * (lane - held).abs() + 0.5 * lane.abs()
    };
    let lane = LANES.into_iter().min_by(|a, b| misfit(*a).total_cmp(&misfit(*b))).expect("lanes");
    let ceiling = intent.ceiling.speed + intent.ceiling.acceleration.min(0.0) * 2.0 * INTERVAL;
    Command { speed: ceiling.clamp(0.0, top_speed * intent.effort.min(1.1)), lane }
}
