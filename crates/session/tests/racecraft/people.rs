//! Scripted people, who never look out for a bot. Each scene is played all round the circuit.

use std::f64::consts::PI;

use sparring_drive::racecraft::Activity;
use sparring_session::{Cue, Placement, Scene, Script, Stunt};

use crate::{Story, apart, circuit, on_the_line, oval, speed};

const PLACES: u32 = 8;

/// Three bots come upon a person who starts `lead` metres ahead of them, turned by `heading`.
fn meetings(script: &Script, lead: f64, heading: f64) -> impl Iterator<Item = Story> {
    let course = circuit().course().expect("it has a line");
    (0..PLACES).map(move |place| {
        let at = course.track().main().length() * f64::from(place) / f64::from(PLACES);
        let start = on_the_line(&course, at + lead).turned(heading);
        let scene = circuit().free().seed(place.into()).person("person", script.clone()).at(start);
        let scene = [0.9, 1.0, 0.8].into_iter().zip(0..).fold(scene, |scene, (skill, row)| {
            scene
                .car(format!("bot {row}"), skill)
                .at(on_the_line(&course, at - 15.0 * f64::from(row)))
        });
        Story::of(&scene.with(|scene| scene.host.time_limit = 60.0))
    })
}

/// How many of the bots ended up ahead of the person. No story may have a contact.
#[track_caller]
fn bots_past(stories: impl Iterator<Item = Story>) -> usize {
    let past = |story: Story| {
        story.assert_clean();
        (1..=3).filter(|&bot| has_passed(&story, bot)).count()
    };
    stories.map(past).sum()
}

fn has_passed(story: &Story, bot: usize) -> bool {
    let progress = |car| story.session.standing(car).expect("it races").progress;
    let lap = story.session.course().track().main().length();
    // Each car's progress is counted from the line that is nearest to where it began.
    (progress(bot) - progress(0)).rem_euclid(lap) < 0.8 * lap && speed(&story.session, bot) > 5.0
}

fn once_followed(stunt: Stunt) -> Script {
    Script::cruise(0.7).then(Cue::Time(6.0), Stunt::Cruise).then(Cue::Followed(0.9), stunt)
}

#[test]
fn nobody_rams_a_person_who_brake_tests() {
    let script =
        [1.5, 0.6, 2.5, 1.0].into_iter().zip(1..).fold(Script::cruise(0.8), |script, (time, n)| {
            let script = script.then(Cue::Time(6.0 * f64::from(n)), Stunt::Cruise);
            script.then(Cue::Followed(0.7), Stunt::BrakeTest(time))
        });
    assert!(bots_past(meetings(&script, 40.0, 0.0)) >= 20);
}

#[test]
fn a_person_who_holds_the_inside_is_passed_without_contact() {
    assert!(bots_past(meetings(&Script::cruise(0.75).holding_the_inside(), 40.0, 0.0)) >= 18);
}

#[test]
fn a_person_who_takes_the_whole_racing_line_is_passed_without_contact() {
    assert!(bots_past(meetings(&Script::cruise(0.7), 40.0, 0.0)) >= 18);
}

#[test]
fn everybody_gets_round_a_person_who_stops_on_the_line() {
    assert!(bots_past(meetings(&once_followed(Stunt::Stop), 40.0, 0.0)) >= 23);
}

#[test]
fn everybody_gets_round_a_car_that_stands_across_the_line() {
    assert_eq!(bots_past(meetings(&Script::parked(), 250.0, 0.5 * PI)), 24);
}

#[test]
fn everybody_gets_round_a_person_who_spins() {
    assert!(bots_past(meetings(&once_followed(Stunt::Spin), 40.0, 0.0)) >= 23);
}

#[test]
fn everybody_dodges_a_person_who_drives_the_wrong_way() {
    for story in meetings(&Script::wrong_way(25.0), 600.0, PI) {
        story.assert_clean();
        assert!(story.did(1, &[Activity::Avoiding, Activity::Racing]));
    }
}

#[test]
fn the_hardest_racer_follows_a_person_more_closely_than_a_bot() {
    let closest = |scene: Scene| {
        let scene = scene.at(Placement::new(60.0, 0.0)).car("hard", 1.0);
        let scene = scene.at(Placement::new(0.0, 0.0)).with(|scene| {
            let racecraft = &mut scene.race.racecraft;
            (racecraft.traffic.hardness, racecraft.passing.overtaking) = (1.0, false);
            scene.host.time_limit = 90.0;
        });
        let mut gaps = Vec::new();
        let story = Story::watching(&scene, |now| {
            let gap = apart(now, 0, 1).0 - now.cars()[0].body.length;
            gaps.extend((now.time() > 30.0).then(|| gap / speed(now, 1)));
        });
        story.assert_clean();
        gaps.into_iter().fold(f64::INFINITY, f64::min)
    };
    let person = closest(oval().free().person("ahead", Script::cruise(0.8)));
    let bot = closest(oval().free().car("ahead", 0.2));
    assert!(person < bot - 0.05, "{person} s and {bot} s");
}

/// A bot at speed, with cars parked across the whole straight ahead of it.
fn road_block() -> Scene {
    let scene = oval().free().car("bot", 1.0).at(Placement::new(-250.0, -4.0).moving(40.0));
    let offsets = [-5.6, -2.8, 0.0, 2.8, 5.6];
    offsets.into_iter().fold(scene, |scene, offset| {
        scene.person(format!("{offset}"), Script::parked()).at(Placement::new(0.0, offset))
    })
}

#[test]
fn a_bot_stops_and_waits_before_a_blocked_road() {
    let story = Story::of(&road_block().with(|scene| scene.host.time_limit = 25.0));
    story.assert_clean();
    assert!((-25.0..-5.0).contains(&apart(&story.session, 0, 3).0));
    assert!(speed(&story.session, 0) < 0.1);
}

#[test]
fn a_bot_leaves_room_for_a_person_who_comes_alongside() {
    let scene = oval().free().car("bot", 0.3).at(Placement::new(0.0, -5.0).moving(30.0));
    let inside = Script::cruise(0.9).holding_offset(5.0);
    let scene = scene.person("person", inside).at(Placement::new(-90.0, 5.0).moving(30.0));
    let story = Story::of(&scene.with(|scene| scene.host.time_limit = 40.0));
    story.assert_clean();
    assert_eq!(story.result.order(), ["person", "bot"]);
}

#[test]
fn a_bot_that_went_off_waits_for_traffic_before_it_rejoins() {
    let scene = oval().free().car("stray", 0.8).at(Placement::new(0.0, -11.0).turned(0.4));
    let train = (0..4).fold(scene, |scene, n| {
        let start = Placement::new(-60.0 - 30.0 * f64::from(n), -5.0).moving(40.0);
        scene.person(format!("{n}"), Script::cruise(0.8).holding_offset(-5.0)).at(start)
    });
    let story = Story::of(&train.with(|scene| scene.host.time_limit = 15.0));
    story.assert_clean();
    assert!(story.did(0, &[Activity::GivingWay, Activity::Racing]), "{:?}", story.activities[0]);
}

#[test]
fn a_person_who_weaves_is_passed_without_contact() {
    assert!(bots_past(meetings(&Script::cruise(0.7).weaving(3.0, 150.0), 40.0, 0.0)) >= 16);
}

#[test]
fn a_bot_runs_wide_of_a_person_who_spins_as_it_comes_by() {
    for gap in [0.3, 0.4, 0.5, 0.6, 0.7] {
        let script = Script::cruise(0.7).holding_offset(3.0).then(Cue::Followed(gap), Stunt::Spin);
        let scene = oval().free().person("person", script);
        let scene = scene.at(Placement::new(-200.0, 3.0).moving(35.0));
        let scene = scene.car("bot", 1.0).at(Placement::new(-260.0, -1.0).moving(42.0));
        let story = Story::of(&scene.with(|scene| scene.host.time_limit = 15.0));
        story.assert_clean();
        assert!(story.did(1, &[Activity::Avoiding]) && has_passed(&story, 1), "{gap} s behind");
    }
}
