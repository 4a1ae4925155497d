//! Pit stops, in a pit lane and at the edge of the road.

use sparring_drive::control::{EventKind, PitReason, Tyres};
use sparring_drive::racecraft::Activity::{PitEntry, PitExit, PitStop, Racing};
use sparring_session::Scene;

use crate::{Story, circuit, oval, speed};

fn stopping_on_lap_two(scene: Scene) -> Scene {
    scene.laps(4).with(|scene| {
        let pits = &mut scene.race.rules.pits;
        (pits.enabled, pits.fewest_laps, pits.most_laps) = (true, 2, 2);
        scene.race.racecraft.drivers.character = false;
    })
}

#[test]
fn a_whole_field_stops_on_one_lap_and_keeps_to_the_speed_limit() {
    let story = Story::watching(&stopping_on_lap_two(circuit().field(16, 0.9..=0.8)), |now| {
        let track = now.course().track();
        let lane = track.pit_lane().expect("the circuit has one");
        for car in 0..16 {
            let place = now.world().place(car).expect("it is placed");
            let is_in_lane = !track.main().edges(place.distance).contains(place.offset);
            if is_in_lane && lane.is_limited(place.distance) {
                assert!(speed(now, car) < 1.05 * lane.speed_limit, "car {car} at {} s", now.time());
            }
        }
    });
    story.assert_clean();
    assert!(story.result.cars.iter().all(|car| car.pit_stops == 1), "{:?}", story.result.cars);
    assert!(story.did(0, &[PitEntry, PitStop, PitExit, Racing]));
}

#[test]
fn without_a_pit_lane_cars_stop_at_the_edge_and_the_others_go_by() {
    let scene = Scene::on("figure-eight").field(6, 0.7..=1.0);
    let story = Story::of(
        &stopping_on_lap_two(scene).with(|it| it.race.racecraft.drivers.character = true).laps(6),
    );
    story.assert_clean();
    assert!(story.result.cars.iter().all(|car| car.pit_stops >= 1), "{:?}", story.result.cars);
}

#[test]
fn rain_brings_the_field_in_for_wet_tyres_which_are_then_faster() {
    let last_lap = |stops: bool| {
        let story = Story::of(&oval().field(4, 0.9..=0.8).laps(5).with(|scene| {
            (scene.host.rain, scene.host.rain_starts) = (1.0, 20.0);
            (scene.race.rules.pits.enabled, scene.race.rules.pits.by_laps) = (stops, false);
        }));
        story.assert_clean();
        let came_in = story
            .count(|kind| matches!(kind, EventKind::PitEntered { reason: PitReason::Weather, .. }));
        let changed =
            story.count(|kind| matches!(kind, EventKind::TyresChanged { tyres: Tyres::Wet, .. }));
        assert_eq!([came_in, changed], [4 * usize::from(stops); 2]);
        story.result.cars[0].lap_times_s[4]
    };
    assert!(last_lap(true) < 0.9 * last_lap(false));
}
