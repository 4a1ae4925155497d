//! From a scene to cars in their places.

use std::sync::Arc;

use sparring_core::random::Stream;
use sparring_core::roster;
use sparring_core::settings::Settings;
use sparring_drive::car::Controls;
use sparring_drive::control::{AutomaticYellow, Role};
use sparring_drive::path::Path;
use sparring_drive::race::{Course, Race};
use sparring_sim::circuit::CarSpec;

use super::{Car, Session, State};
use crate::person::Person;
use crate::{Entrant, Scene, Seat, SessionError, World, route};

const SAFETY_CAR_COLOUR: u32 = 0xffb000;

/// The time limit allows each lap this multiple of the line's time.
const SLOWEST_LAP: f64 = 6.0;

/// It also allows for a formation lap and the laps after the flag.
const EXTRA_LAPS: f64 = 3.0;

/// And for the lights and the parking, in seconds.
const EXTRA_TIME: f64 = 300.0;

/// A step allocates only once the cars have had more incidents than this each.
const INCIDENTS_PER_CAR: usize = 32;

impl Session {
    pub(crate) fn new(scene: &Scene) -> Result<Self, SessionError> {
        scene.host.validate()?;
        if scene.entrants.iter().all(|entrant| matches!(entrant.seat, Seat::SafetyCar)) {
            return Err(SessionError::NoCars);
        }
        let course = scene.course()?;
        let mut race = Race::new(Arc::clone(&course), scene.race.clone(), scene.seed)?;
        let safety_car =
            needs_safety_car(scene, &course).then(|| Entrant::new("Safety car", Seat::SafetyCar));
        let entrants: Vec<_> = scene.entrants.iter().chain(&safety_car).collect();
        let spec_of = |entrant: &Entrant| entrant.spec.unwrap_or(scene.spec);

        let mut cars = Vec::new();
        for entrant in &entrants {
            entrant.check(course.track().main())?;
            cars.push(enter(&mut race, entrant, &spec_of(entrant), cars.len())?);
        }
        // A stage's grid depends on the size of the field, so nobody is placed until all are in.
        let mut world = World::new(&course, scene.landscape())?;
        for (entrant, car) in entrants.iter().zip(&cars) {
            if let Some(placement) = entrant.placement {
                let (position, forward) = placement.pose(course.track().main());
                let index = world.add_car(spec_of(entrant), position.into(), forward.into());
                world.set_velocity(index, (forward * placement.speed).into(), 0.0);
            } else {
                let pose = race.starting_pose(car.id)?;
                let index = world.add_car(spec_of(entrant), pose.position, pose.forward);
                let mut on_the_brakes = Controls::default();
                on_the_brakes.brake = 1.0;
                world.set_controls(index, on_the_brakes);
            }
        }
        let state = State {
            host: scene.host,
            world,
            cars,
            incidents: Vec::new(),
            old_incidents: 0,
            step_lengths: Stream::new(scene.seed, 0, "step lengths"),
            time: 0.0,
            time_limit: time_limit(scene, &course),
            is_running: true,
        };
        Ok(Self { landscape: scene.landscape().cloned(), ..Self::assemble(course, race, state) })
    }

    /// Adds what is not saved: the baked routes, and room for what the steps will record.
    pub(super) fn assemble(course: Arc<Course>, race: Race, mut state: State) -> Self {
        let most_laps = (state.time_limit / course.line().duration()).min(1e5) as usize + 1;
        state.incidents.reserve(INCIDENTS_PER_CAR * state.cars.len());
        state.cars.iter_mut().for_each(|car| car.lap_times.reserve(most_laps));
        let route = |(index, car): (usize, &Car)| match &car.person {
            Some(person) => {
                route::bake(&person.script, &course, &state.world.spec(index).profile())
            }
            None => Path::default(),
        };
        let routes = state.cars.iter().enumerate().map(route).collect();
        Self { course, landscape: None, routes, race, state, practice_laps: Vec::new() }
    }
}

fn needs_safety_car(scene: &Scene, course: &Course) -> bool {
    let flags = &scene.race.rules.flags;
    let can_be_yellow =
        scene.host.yellow_lasts > 0.0 || flags.automatic_yellow != AutomaticYellow::Off;
    let has_one = scene.entrants.iter().any(|entrant| matches!(entrant.seat, Seat::SafetyCar));
    flags.safety_car && can_be_yellow && !has_one && course.track().main().is_closed()
}

fn enter(
    race: &mut Race,
    entrant: &Entrant,
    spec: &CarSpec,
    index: usize,
) -> Result<Car, SessionError> {
    spec.validate()?;
    let profile = spec.profile();
    let (id, role, skill, person) = match &entrant.seat {
        Seat::Bot(driver) => {
            let mut driver = (**driver).clone();
            driver.car = profile;
            let skill = Some(driver.skill);
            (race.add_driver(driver)?, Role::Bot, skill, None)
        }
        Seat::Person(script) => {
            let person = Some(Person::new(script.clone(), profile));
            (race.add_player(profile)?, Role::Person, None, person)
        }
        Seat::Live => (race.add_player(profile)?, Role::Person, None, None),
        Seat::SafetyCar => (race.add_safety_car(profile)?, Role::SafetyCar, None, None),
    };
    Ok(Car {
        id,
        name: entrant.name.clone(),
        colour: if role == Role::SafetyCar { SAFETY_CAR_COLOUR } else { roster::colour(index) },
        body: spec.body,
        role,
        skill,
        lap_times: Vec::new(),
        person,
        // So a car that is put on the grass has not departed.
        on_road: false,
    })
}

fn time_limit(scene: &Scene, course: &Course) -> f64 {
    let (rules, host) = (&scene.race.rules, &scene.host);
    if host.time_limit > 0.0 {
        return host.time_limit;
    }
    let laps = if course.track().main().is_closed() { f64::from(rules.race.laps) } else { 1.0 };
    let lap = SLOWEST_LAP * course.line().duration() + rules.pits.standing_time;
    (laps + EXTRA_LAPS) * lap + host.yellow_lasts + EXTRA_TIME
}
