//! Each script does what it says, so that scenes with people test what they claim to.

use std::f64::consts::PI;

use sparring_core::math::Vec3;
use sparring_drive::driver::motion::Motion;
use sparring_session::{Cue, Placement, Scene, Script, Session, Stunt};
use sparring_sim::circuit::CarSpec;

use crate::{STRAIGHT, oval, watch};

fn alone(script: Script, start: Placement) -> Session {
    oval().free().person("person", script).at(start).start().expect("a sound scene")
}

fn under_way(script: Script) -> Session {
    alone(script, Placement::new(-0.4 * STRAIGHT, 0.0).moving(25.0))
}

fn motion(session: &Session) -> Motion {
    Motion::new(&session.state(0), session.world().place(0).expect("it has taken a step"))
}

#[test]
fn a_person_laps_at_the_pace_asked_for_in_any_car() {
    for name in CarSpec::NAMES {
        for pace in [0.5, 0.9] {
            let scene = Scene::on("demo").spec(CarSpec::named(name).unwrap()).laps(2);
            let mut session = scene.person("person", Script::cruise(pace)).start().unwrap();
            let result = session.run().unwrap();
            let share = session.course().line().duration() / result.cars[0].lap_times_s[1] / pace;
            assert!((0.95..1.01).contains(&share), "{name} at {pace}: {share}");
            assert!(result.incidents.is_empty(), "{name} at {pace}: {result}");
        }
    }
}

#[test]
fn every_lane_can_be_driven_round_a_circuit_dry_or_wet() {
    let cruise = || Script::cruise(0.85);
    for script in
        [cruise().holding_the_inside(), cruise().holding_offset(-9.0), cruise().weaving(3.0, 120.0)]
    {
        for wetness in [0.0, 1.0] {
            let mut scene = Scene::on("demo").person("person", script.clone());
            scene.race.rules.weather.wetness = wetness;
            let result = scene.run_laps(1).unwrap();
            assert!(result.cars[0].finished && result.incidents.is_empty(), "{script:?}: {result}");
        }
    }
}

#[test]
fn a_person_keeps_to_the_lane_asked_for() {
    let cruise = || Script::cruise(0.8);
    for (script, expected) in [
        (cruise().holding_the_inside(), [5.6, 5.6]),
        (cruise().holding_offset(-2.0), [-2.0, -2.0]),
        (cruise().weaving(3.0, 120.0), [-3.0, 3.0]),
    ] {
        let (mut session, mut span) = (under_way(script), [f64::MAX, f64::MIN]);
        session.run_until(8.0).unwrap();
        watch(&mut session, 45.0, |now| {
            let offset = motion(now).place.offset;
            span = [span[0].min(offset), span[1].max(offset)];
        });
        assert!((span[0] - expected[0]).abs() + (span[1] - expected[1]).abs() < 0.7, "{span:?}");
    }
}

#[test]
fn a_brake_test_waits_for_a_follower_is_hard_and_ends() {
    let script = || Script::cruise(0.6).then(Cue::Followed(1.0), Stunt::BrakeTest(1.0));
    let speeds = |gap: f64| {
        let follower = Placement::new(-100.0 - gap, 5.0).moving(30.0);
        let scene =
            oval().free().person("tester", script()).at(Placement::new(-100.0, -5.0).moving(30.0));
        let scene = scene.person("follower", Script::cruise(0.5).holding_offset(5.0)).at(follower);
        let mut session = scene.start().unwrap();
        [1.0, 3.0].map(|time| {
            session.run_until(time).unwrap();
            motion(&session).speed()
        })
    };
    let [braked, later] = speeds(20.0);
    assert!(braked < 20.0 && later > braked + 5.0, "{braked}, {later}");
    assert!(speeds(80.0)[0] > 26.0);
}

#[test]
fn a_person_stops_on_the_line_and_drives_on_at_the_next_cue() {
    let script = Script::cruise(0.6).then(Cue::Distance(20.0), Stunt::Stop);
    let mut session = under_way(script.then(Cue::Time(20.0), Stunt::Cruise));
    session.run_until(19.9).unwrap();
    let (stopped, course) = (motion(&session), session.course());
    let line = course.line().at(course.track().main().section(stopped.place.distance));
    assert_eq!(stopped.speed(), 0.0);
    assert!((20.0..100.0).contains(&stopped.place.distance));
    assert!((stopped.place.offset - line.offset).abs() < 0.5);
    session.run_until(24.0).unwrap();
    assert!(motion(&session).speed() > 10.0);
}

#[test]
fn a_spin_leaves_the_car_standing_across_the_track() {
    for at in [1.0, 4.0, 14.0] {
        let mut session = under_way(Script::cruise(0.7).then(Cue::Time(at), Stunt::Spin));
        let mut most_slip: f64 = 0.0;
        watch(&mut session, at + 8.0, |now| most_slip = most_slip.max(motion(now).slip().abs()));
        assert!(most_slip > 1.5, "at {at} s: {most_slip}");
        assert_eq!(Vec3::from(session.state(0).velocity), Vec3::ZERO);
    }
}

#[test]
fn a_person_laps_the_wrong_way_whichever_way_they_start() {
    for heading in [PI, 0.0] {
        let mut session = alone(Script::wrong_way(20.0), Placement::new(0.0, -3.0).turned(heading));
        session.run_until(20.0).unwrap();
        let incidents = session.all_incidents().len();
        watch(&mut session, 90.0, |now| {
            let (motion, ribbon) = (motion(now), now.course().track().main());
            let speed = motion.velocity.dot(ribbon.at(motion.place.distance).tangent);
            assert!((-20.1..-12.0).contains(&speed), "{heading}: {motion:?}");
        });
        assert_eq!(session.all_incidents().len(), incidents, "{}", session.result());
        assert!(session.standing(0).unwrap().wrong_way);
    }
}
