//! Off-road races in a game's own loop, through the public interface alone.

#![expect(clippy::unwrap_used, reason = "the game is part of each test")]

mod physics;

use std::path::Path;

use physics::Buggy;
use sparring::drive::{
    CarId, Course, DriverDef, Notes, OffroadSettings, Race, Settings, Status, Track, TrackDef,
};
use sparring::{Axes, ErrorKind, Ground, HeightMap, Mark, Terrain};
use sparring_core::math::{Vec3, sin, sincos};

const AXES: Axes = Axes::Y_UP_RIGHT_HANDED;
const STEP: f64 = 1.0 / 60.0;

struct Game<'a> {
    race: Race,
    terrain: &'a dyn Terrain,
    cars: Vec<(CarId, Buggy)>,
    resets: usize,
}

impl<'a> Game<'a> {
    fn new(course: &Course, terrain: &'a dyn Terrain, format: &str, skills: &[f64]) -> Self {
        let mut settings = Settings::default();
        settings.set("race.format", format).unwrap();
        let mut race = Race::new(course, &settings, 3).unwrap();
        let add = |&skill: &f64| race.add_driver(&DriverDef::new(&physics::car(), skill)).unwrap();
        let ids: Vec<_> = skills.iter().map(add).collect();
        let cars = ids.into_iter().map(|id| (id, Buggy::at(race.starting_pose(id).unwrap())));
        Self { cars: cars.collect(), race, terrain, resets: 0 }
    }

    fn step(&mut self) {
        for (id, buggy) in &self.cars {
            self.race.observe(*id, &buggy.state()).unwrap();
        }
        self.race.step(STEP).unwrap();
        for (id, buggy) in &mut self.cars {
            match self.race.reset_request(*id).unwrap() {
                Some(pose) => (*buggy, self.resets) = (Buggy::at(pose), self.resets + 1),
                None => buggy.drive(self.race.controls(*id).unwrap(), self.terrain, STEP),
            }
        }
        assert!(self.race.time() < 4000.0, "it never ends");
    }

    /// The best lap of each car, all of which must finish without a reset.
    fn finish(mut self) -> Vec<f64> {
        while !self.race.is_over() {
            self.step();
        }
        assert_eq!(self.resets, 0);
        let best_lap = |(id, _): &(CarId, Buggy)| {
            let standing = self.race.standing(*id).unwrap();
            assert_eq!(standing.status, Status::Finished);
            standing.best_lap.unwrap()
        };
        self.cars.iter().map(best_lap).collect()
    }

    fn practise(mut self, laps: u32) -> Notes {
        let car = self.cars[0].0;
        self.race.practise(car, laps).unwrap();
        while self.race.practice_progress(car).unwrap() < 1.0 {
            self.step();
        }
        self.race.notes(car).unwrap()
    }
}

fn course(sketch: &Track, terrain: &dyn Terrain) -> Course {
    Course::offroad(sketch, terrain, &physics::car(), &OffroadSettings::default()).unwrap()
}

/// Six cars all finish, and a lone one's best lap before and after practice.
fn race_and_practise(sketch: &Track, terrain: &dyn Terrain, laps: u32) -> [f64; 2] {
    let course = course(sketch, terrain);
    Game::new(&course, terrain, "race", &[0.3, 0.5, 0.7, 0.8, 0.9, 1.0]).finish();
    let notes = Game::new(&course, terrain, "free", &[1.0]).practise(laps);
    let mut taught = Game::new(&course, terrain, "race", &[1.0]);
    taught.race.set_notes(taught.cars[0].0, &notes).unwrap();
    [Game::new(&course, terrain, "race", &[1.0]), taught].map(|game| game.finish()[0])
}

fn dunes([x, _, z]: [f64; 3]) -> Option<Ground> {
    Some(Ground::new(2.5 * sin(0.06 * x) * sin(0.05 * z + 1.0) + 0.15 * sin(0.4 * x + 0.2 * z)))
}

fn ring() -> Track {
    let point = |at: u32| sincos(f64::from(at * 20).to_radians());
    let points: Vec<_> =
        (0..18).map(point).map(|(sin, cos)| [120.0 * cos, 0.0, 60.0 * sin]).collect();
    Track::new(&TrackDef::new("ring", &points, 18.0), AXES).unwrap()
}

#[test]
fn all_finish_on_ground_that_the_game_answers_for_and_practice_gains_time() {
    let [before, after] = race_and_practise(&ring(), &dunes, 10);
    assert!(after < 0.98 * before, "{before} s became {after} s");
}

#[test]
#[ignore = "needs shared/"]
fn all_finish_the_bijou_loop_and_practice_gains_time() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/terrain");
    let sketch = Track::open(folder.join("bijou-loop.csv"), AXES).unwrap();
    let terrain = HeightMap::open(folder.join("bijou_gully_5m.asc"), AXES).unwrap();
    let [before, after] = race_and_practise(&sketch, &terrain, 30);
    println!("the best lap is {before:.2} s before practice and {after:.2} s after");
    assert!(after < 0.97 * before);
}

#[test]
fn a_bot_goes_round_an_obstacle_that_appears_on_its_line() {
    let course = course(&ring(), &dunes);
    let mut game = Game::new(&course, &dunes, "race", &[1.0]);
    let line = course.line();
    let rock = Vec3::from(line[line.len() / 4].position);
    let away = |game: &Game| (game.cars[0].1.position - rock).with_y(0.0).length();
    while away(&game) > 60.0 {
        game.step();
    }
    let obstacle = game.race.add_obstacle(&sparring::Obstacle::new(rock.into(), 2.0)).unwrap();
    let mut nearest = f64::MAX;
    for _ in 0..360 {
        game.step();
        nearest = nearest.min(away(&game));
    }
    assert!((2.95..6.0).contains(&nearest), "it passed at {nearest} m");
    game.race.remove_obstacle(obstacle).unwrap();
    assert_eq!(game.race.remove_obstacle(obstacle).unwrap_err().kind(), ErrorKind::Id);
    game.finish();
}

#[test]
fn a_saved_race_goes_on_as_the_original_does() {
    let course = course(&ring(), &dunes);
    let [mut kept, mut saved] = [(); 2].map(|()| Game::new(&course, &dunes, "race", &[0.5, 1.0]));
    for step in 0..1200 {
        if step % 97 == 0 {
            saved.race = Race::restore(&course, &saved.race.save()).unwrap();
        }
        kept.step();
        saved.step();
    }
    assert_eq!(kept.cars[1].1.state(), saved.cars[1].1.state());
}

#[test]
fn the_lattice_and_each_route_can_be_drawn() {
    let holed = |at: [f64; 3]| dunes(at).filter(|_| !(at[0].abs() < 15.0 && at[2] > 63.0));
    let course = course(&ring(), &holed);
    let mut game = Game::new(&course, &holed, "race", &[1.0]);
    game.step();
    let mut marks = Vec::new();
    course.draw(&mut |mark, _, _| marks.push(mark));
    game.race.draw(&mut |mark, _, _| marks.push(mark));
    for mark in [Mark::Vertex, Mark::DroppedVertex, Mark::Route, Mark::Plan] {
        assert!(marks.contains(&mark), "{mark:?}");
    }
}

#[test]
fn a_height_map_gives_its_heights_back_in_any_axes() {
    let heights = [0.0, 1.0, 2.0, 10.0, 11.0, 12.0];
    for axes in [Axes::Y_UP_RIGHT_HANDED, Axes::Y_UP_LEFT_HANDED.with_unit(0.5).unwrap()] {
        let map = HeightMap::new([4.0, 100.0, 8.0], 2.0, 3, &heights, axes).unwrap();
        assert_eq!(map.ground([7.0, 0.0, 10.0]), Some(Ground::new(111.5)));
        assert_eq!(map.ground([7.0, 0.0, 7.0]), None);
    }
    assert!(HeightMap::new([0.0; 3], 1.0, 4, &heights, AXES).is_err());
}

#[test]
fn terrain_that_answers_nonsense_is_refused() {
    let (car, settings) = (physics::car(), OffroadSettings::default());
    let nonsense = |_: [f64; 3]| Some(Ground::new(f64::NAN));
    let error = Course::offroad(&ring(), &nonsense, &car, &settings).unwrap_err();
    assert!(error.to_string().starts_with("the sketch leaves the terrain at 0 m"), "{error}");
}
