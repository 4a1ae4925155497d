//! A game without a window: a car is measured, a bot practises in it, and four race. Given a
//! folder, it keeps the car's figures and the notes there, and the next run goes straight to the race.

pub(crate) mod physics;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_sparring::sparring::drive::{
    Calibration, CarDef, Course, DriverDef, Event, Notes, Settings, Track, TrackDef,
};
use bevy_sparring::{
    AXES, Calibrated, Calibrating, Practice, PracticeNotes, Practised, Race, RaceMessage, Racer,
    SparringPlugin, array,
};

const CORNERS: [Vec3; 7] = [
    vec3(0.0, 0.0, 0.0),
    vec3(200.0, 0.0, 0.0),
    vec3(240.0, 0.0, -110.0),
    vec3(90.0, 0.0, -90.0),
    vec3(30.0, 0.0, -220.0),
    vec3(-140.0, 0.0, -170.0),
    vec3(-160.0, 0.0, 0.0),
];
const FIELD: [(&str, f64); 4] = [("Red", 0.5), ("Green", 0.7), ("Blue", 0.9), ("Gold", 1.0)];

#[derive(Resource)]
struct Garage {
    track: Track,
    car: CarDef,
    folder: Option<PathBuf>,
}

fn main() -> Result<AppExit> {
    Ok(game(std::env::args_os().nth(1).map(PathBuf::from))?.run())
}

pub(crate) fn game(folder: Option<PathBuf>) -> Result<App> {
    let garage = Garage { track: track()?, car: CarDef::new("roadster", 4.2, 1.8), folder };
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, SparringPlugin::default(), physics::plugin))
        // Nobody watches, so the game need not wait for the clock.
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(16))
        .insert_resource(garage)
        .add_systems(Startup, load_or_calibrate)
        .add_observer(practise)
        .add_observer(keep_notes)
        .add_systems(Update, announce.run_if(resource_exists::<Race>));
    Ok(app)
}

pub(crate) fn track() -> Result<Track> {
    let spline = CubicBSpline::new(CORNERS).to_curve_cyclic()?;
    let centre_line: Vec<_> = spline.iter_positions(280).take(280).map(array).collect();
    Ok(Track::new(&TrackDef::new("lakeside", &centre_line, 12.0), AXES)?)
}

fn load_or_calibrate(mut garage: ResMut<Garage>, mut commands: Commands) -> Result {
    if let Some(folder) = garage.folder.clone().filter(|it| it.join("notes.json").exists()) {
        garage.car = garage.car.with_file(folder.join("car.json"))?;
        return start_race(&garage, Notes::open(folder.join("notes.json"))?, commands);
    }
    commands.spawn(Calibrating(Calibration::new(&garage.track, &garage.car)?));
    Ok(())
}

fn practise(done: On<Calibrated>, mut garage: ResMut<Garage>, mut commands: Commands) -> Result {
    garage.car = done.car.clone();
    let mut alone = Settings::default();
    alone.set("race.format", "free")?;
    commands.insert_resource(Race::new(&Course::new(&garage.track, &done.car)?, &alone, 1)?);
    let bot = Racer::Bot(DriverDef::new(&done.car, 1.0));
    commands.entity(done.entity).insert((bot, Practice::new(4)));
    Ok(())
}

fn keep_notes(done: On<Practised>, garage: Res<Garage>, mut commands: Commands) -> Result {
    if let Some(folder) = &garage.folder {
        garage.car.save(folder.join("car.json"))?;
        done.notes.save(folder.join("notes.json"))?;
    }
    commands.entity(done.entity).despawn();
    start_race(&garage, done.notes.clone(), commands)
}

fn start_race(garage: &Garage, notes: Notes, mut commands: Commands) -> Result {
    let mut settings = Settings::default();
    settings.set("race.laps", 2)?;
    commands.insert_resource(Race::new(&Course::new(&garage.track, &garage.car)?, &settings, 7)?);
    for (name, skill) in FIELD {
        let bot = Racer::Bot(DriverDef::new(&garage.car, skill));
        commands.spawn((Name::new(name), bot, PracticeNotes(notes.clone())));
    }
    Ok(())
}

fn announce(
    race: Res<Race>,
    mut messages: MessageReader<RaceMessage>,
    names: Query<&Name>,
    mut exit: MessageWriter<AppExit>,
) {
    for message in messages.read() {
        if let Event::Finished { car, position, duration, .. } = **message
            && let Some(name) = race.cars.entity(car).and_then(|entity| names.get(entity).ok())
        {
            println!("{position}. {name} in {duration:.2} s");
        }
    }
    if race.is_over() {
        exit.write(AppExit::Success);
    }
}
