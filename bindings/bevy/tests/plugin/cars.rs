//! Races, calibration and obstacles.

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use bevy_sparring::sparring::drive::{
    Calibration, CarDef, Course, DriverDef, Event, OffroadSettings, Standing, Track, TrackDef,
};
use bevy_sparring::sparring::{ErrorKind, Value};
use bevy_sparring::{
    AXES, Calibrating, CarControls, Obstacle, Practice, Race, RaceMessage, Racer, Velocity, terrain,
};

use crate::race;
use crate::scene::*;

fn the_race(app: &App) -> &Race {
    app.world().resource()
}

fn standing(app: &App, entity: Entity) -> Standing {
    the_race(app).standing(the_race(app).cars.id(entity).unwrap()).unwrap()
}

#[test]
fn the_example_calibrates_practises_and_races_and_then_races_alike_from_its_files() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("garage");
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    let [first, second] = [(); 2].map(|()| {
        let mut app = race::game(Some(folder.clone())).unwrap();
        listen::<RaceMessage>(&mut app);
        let seconds = run_to_exit(&mut app);
        let heard = app.world().resource::<Heard<RaceMessage>>().iter();
        let finishes = heard.filter_map(|message| match **message {
            Event::Finished { duration, .. } => Some(duration),
            _ => None,
        });
        (seconds, finishes.collect::<Vec<_>>(), the_race(&app).course().lap_time())
    });
    assert_eq!((first.1.len(), &first.1), (4, &second.1));
    assert!(first.1[3] < 1.4 * 2.0 * first.2 && second.0 < 0.5 * first.0, "{first:?} {second:?}");
    let measured = car().with_file(folder.join("car.json")).unwrap().get("cornering");
    assert!(matches!(measured, Ok(Value::Number(10.3..11.5))), "{measured:?}");
}

#[test]
fn the_grid_is_in_the_order_of_spawning_and_a_player_keeps_their_controls() {
    let mut app = circuit();
    let mut waiting = CarControls(default());
    waiting.brake = 0.5;
    let cars = [
        spawn(&mut app, driver()),
        spawn(&mut app, (Racer::Player(car()), Name::new("Ada"), waiting)),
        spawn(&mut app, driver()),
    ];
    run_for(&mut app, 10.0);
    assert_eq!(cars.map(|car| standing(&app, car).grid), [1, 2, 3]);
    assert_eq!(cars.map(|car| standing(&app, car).position), [1, 3, 2]);
    assert_eq!(get::<CarControls>(&app, cars[1]), waiting);
}

#[test]
fn a_car_leaves_when_despawned_and_joins_anew_when_its_racer_is_replaced() {
    let mut app = circuit();
    let [gone, retired, swapped, kept] = [(); 4].map(|()| spawn(&mut app, driver()));
    run_for(&mut app, 2.0);
    let ids = |app: &App| [swapped, kept].map(|car| the_race(app).cars.id(car).unwrap());
    let before = ids(&app);
    app.world_mut().despawn(gone);
    app.world_mut().entity_mut(retired).remove::<Racer>();
    app.world_mut().entity_mut(swapped).insert(Racer::Player(car()));
    app.update();
    assert_eq!(the_race(&app).standings().count(), 2);
    assert!(ids(&app)[0] != before[0] && ids(&app)[1] == before[1]);
    assert_eq!(faults(&app), []);
}

#[test]
fn a_new_race_puts_the_same_cars_back_on_the_grid() {
    let mut app = circuit();
    let cars = [(); 2].map(|()| spawn(&mut app, driver()));
    let [first, second] = [(); 2].map(|()| {
        app.insert_resource(race_on(the_race(&app).course()));
        run_for(&mut app, 5.0);
        cars.map(|car| get::<Transform>(&app, car))
    });
    assert_eq!(first, second);
}

#[test]
fn a_saved_race_goes_on_exactly_in_another_app() {
    let (mut app, mut other) = (circuit(), game(race::physics::plugin));
    let cars = [(); 3].map(|()| spawn(&mut app, driver()));
    run_for(&mut app, 5.0);
    let mut restored = Race::restore(the_race(&app).course(), &the_race(&app).save()).unwrap();
    let copies = cars.map(|car| {
        let body = (get::<Transform>(&app, car), get::<Velocity>(&app, car));
        let copy = spawn(&mut other, (driver(), body));
        restored.cars.adopt(copy, the_race(&app).cars.id(car).unwrap());
        copy
    });
    other.insert_resource(restored);
    [&mut app, &mut other].into_iter().for_each(|app| run_for(app, 5.0));
    assert_eq!(cars.map(|it| get::<Transform>(&app, it)), copies.map(|it| get(&other, it)));
}

#[test]
fn a_refused_car_is_reported_once_and_the_others_race() {
    let mut app = circuit();
    let flat = spawn(&mut app, Racer::Bot(DriverDef::new(&CarDef::new("flat", 4.0, 0.0), 0.5)));
    let sound = spawn(&mut app, driver());
    run_for(&mut app, 2.0);
    spawn(&mut app, driver());
    run_for(&mut app, 2.0);
    let [fault] = faults(&app) else { panic!("{:?}", faults(&app)) };
    assert!(fault.entity == Some(flat) && fault.to_string().contains("width"), "{fault}");
    assert!(get::<Velocity>(&app, sound).linear.length() > 10.0);
}

#[test]
fn a_bot_whose_transform_is_not_a_number_is_reported_and_brakes() {
    let mut app = game(|_| ());
    app.insert_resource(the_race(&circuit()).clone());
    let lost = spawn(&mut app, driver());
    run_for(&mut app, 1.0);
    app.world_mut().entity_mut(lost).insert(Transform::from_rotation(Quat::NAN));
    run_for(&mut app, 1.0);
    assert_eq!(
        (faults(&app)[0].entity, faults(&app)[0].error.kind()),
        (Some(lost), ErrorKind::Input)
    );
    assert_eq!(get::<CarControls>(&app, lost).brake, 1.0);
}

#[test]
fn the_calibration_of_a_car_that_never_moves_ends_with_a_fault() {
    let mut app = game(|_| ());
    let calibration = Calibration::new(&race::track().unwrap(), &car()).unwrap();
    let parked = spawn(&mut app, Calibrating(calibration));
    run_until(&mut app, |app| app.world().get::<Calibrating>(parked).is_none());
    let [fault] = faults(&app) else { panic!("{:?}", faults(&app)) };
    assert_eq!(fault.error.kind(), ErrorKind::Calibration);
}

#[test]
fn a_bot_that_is_already_out_can_be_sent_to_practise() {
    let mut app = circuit();
    let bot = spawn(&mut app, driver());
    run_for(&mut app, 1.0);
    app.world_mut().entity_mut(bot).insert(Practice::new(1));
    run_until(&mut app, |app| app.world().get::<Practice>(bot).is_none());
    assert!(standing(&app, bot).progress > 500.0 && faults(&app).is_empty());
}

#[test]
fn off_road_a_bot_goes_round_a_rock_that_has_rolled_into_its_way() {
    let points = [0.0, 100.0, 200.0, 300.0].map(|x| [x, 0.0, 0.0]);
    let sketch = Track::new(&TrackDef::new("plain", &points, 24.0), AXES).unwrap();
    let flat = terrain(|_| Some(0.0));
    let course = Course::offroad(&sketch, &flat, &car(), &OffroadSettings::default()).unwrap();
    let path = |rock_rolls_to: Vec3| {
        let mut app = game(race::physics::plugin);
        app.insert_resource(race_on(&course));
        let (bot, rock) = (spawn(&mut app, driver()), spawn(&mut app, Obstacle::new(3.0)));
        app.update();
        app.world_mut().entity_mut(rock).insert(Transform::from_translation(rock_rolls_to));
        let mut path = Vec::new();
        run_until(&mut app, |app| {
            path.push(get::<Transform>(app, bot).translation);
            path.last().unwrap().x > 220.0
        });
        assert_eq!((faults(&app), the_race(&app).obstacles.iter().count()), (&[][..], 1));
        path
    };
    let in_the_way = path(Vec3::ZERO).into_iter().find(|point| point.x > 150.0).unwrap();
    assert!(path(in_the_way).iter().all(|point| point.distance(in_the_way) > 3.5));
}
