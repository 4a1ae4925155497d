//! The same race in every engine's coordinates.

use sparring::drive::{CarDef, CarState, Course, DriverDef, Race, Settings, Track};
use sparring::{Axes, Mark};

use crate::game::{FRAME, Game, ok, road};

type Turn = fn([f64; 3]) -> [f64; 3];

/// Each with the way from the test game's coordinates, and whether that is a mirror.
const ENGINES: [(Axes, Turn, bool); 4] = [
    (Axes::Y_UP_RIGHT_HANDED, |it| it, false),
    (Axes::Y_UP_LEFT_HANDED, |[x, y, z]| [x, y, -z], true),
    (Axes::Z_UP_RIGHT_HANDED, |[x, y, z]| [x, -z, y], false),
    (Axes::Z_UP_LEFT_HANDED, |[x, y, z]| [x, z, y], true),
];

#[test]
fn every_convention_gives_the_same_controls() {
    // A power of two scales without rounding, so the races can be compared bit for bit.
    const UNITS: f64 = 64.0;
    for (axes, turn, is_mirror) in ENGINES {
        let place = |point| turn(point).map(|part| part * UNITS);
        let mut road = road();
        for point in &mut road.points {
            point.position = place(point.position);
            (point.width_left, point.width_right) = (6.0 * UNITS, 6.0 * UNITS);
        }
        let track = ok(Track::new(&road, ok(axes.with_unit(1.0 / UNITS))));
        let car = CarDef::new("coupé", 4.5 * UNITS, 1.9 * UNITS);
        let mut race = ok(Race::new(&ok(Course::new(&track, &car)), &Settings::default(), 3));
        let id = ok(race.add_driver(&DriverDef::new(&car, 0.9)));

        let mut game = Game::of(&[0.9]);
        assert_eq!(ok(race.starting_pose(id)).position, place(game.cars[0].1.position));
        for _ in 0..1000 {
            let body = &game.cars[0].1;
            let spin = turn(body.spin).map(|part| if is_mirror { -part } else { part });
            let (position, velocity) = (place(body.position), place(body.velocity));
            ok(race.observe(id, &CarState::new(position, turn(body.forward), velocity, spin)));
            ok(race.step(FRAME));
            game.frame();
            assert_eq!(race.controls(id), game.race.controls(id), "{axes:?}");
        }
        let progress = ok(game.race.standing(id)).progress;
        assert!(progress > 200.0);
        assert_eq!(ok(race.standing(id)).progress, UNITS * progress);
    }
}

#[test]
fn left_is_the_drivers_left_in_either_hand() {
    // Driving along +x with y up, Unity has +z on the left and Godot has it on the right.
    for (axes, left) in [(Axes::Y_UP_LEFT_HANDED, 1.0), (Axes::Y_UP_RIGHT_HANDED, -1.0)] {
        let points = [0.0, 100.0, 200.0, 300.0].map(|x| [x, 7.0, 0.0]);
        let road = sparring::drive::TrackDef::new("strip", &points, 10.0);
        let course = ok(Course::new(&ok(Track::new(&road, axes)), &crate::game::car()));
        let mut lines = 0;
        course.draw(&mut |mark, [_, y, z]: [f64; 3], _| {
            if mark == Mark::LeftEdge {
                assert!((y - 7.0).abs() < 0.01 && (z - 5.0 * left).abs() < 0.01, "{y} {z}");
                lines += 1;
            }
        });
        assert!(lines > 50);
    }
}
