//! From the grid to the green light, and from the flag back to the grid.

use sparring_drive::control::{Phase, StartKind};
use sparring_drive::racecraft::Activity::{CoolDown, Formation, OnGrid, Parked};
use sparring_session::{Scene, Script};

use crate::{Story, apart, circuit, speed};

#[test]
fn nobody_moves_before_the_lights_go_out_and_the_rows_leave_in_turn() {
    let mut left_at = [f64::MAX; 12];
    let scene = circuit().field(12, 0.8..=0.8).with(|scene| scene.host.time_limit = 12.0);
    let story = Story::watching(&scene, |now| {
        for (car, time) in left_at.iter_mut().enumerate().filter(|(car, _)| speed(now, *car) > 0.1)
        {
            assert_eq!(now.race().control().phase(), Phase::Racing, "car {car}");
            *time = time.min(now.time());
        }
    });
    assert_eq!(story.result.contacts(), 0);
    assert!(left_at[11] > left_at[0] + 0.3 && left_at[11] < left_at[0] + 2.0, "{left_at:?}");
}

#[test]
fn the_field_gets_round_a_person_who_stalls_on_the_front_row() {
    let story =
        Story::of(&circuit().person("person", Script::parked()).field(9, 0.7..=1.0).laps(1));
    story.assert_clean();
}

#[test]
fn a_rolling_start_reaches_the_line_in_grid_order_and_in_two_columns() {
    let scene = circuit().field(10, 0.5..=1.0).laps(1);
    let mut formation = Vec::new();
    let story =
        Story::watching(&scene.with(|it| it.race.rules.start.kind = StartKind::Rolling), |now| {
            if formation.is_empty() && now.race().control().phase() == Phase::Racing {
                formation.extend((1..10).map(|car| apart(now, car - 1, car)));
            }
        });
    story.assert_clean();
    assert!(story.did(3, &[OnGrid, Formation]) && formation.len() == 9);
    assert!(
        formation.iter().all(|(ahead, aside)| (0.0..60.0).contains(ahead) && aside.abs() > 2.5),
        "{formation:?}"
    );
}

#[test]
fn after_the_flag_the_field_parks_on_the_grid_in_finishing_order() {
    let story =
        Story::of(&circuit().field(12, 0.6..=1.0).laps(1).with(|it| it.host.until_parked = true));
    story.assert_clean();
    story.assert_parked();
    assert!(story.did(0, &[CoolDown, Parked]));
    for pair in story.result.cars.windows(2) {
        let (ahead, aside) = apart(&story.session, pair[0].id, pair[1].id);
        assert!((0.0..20.0).contains(&ahead) && aside.abs() > 2.0, "{ahead}, {aside}");
    }
}

#[test]
fn after_a_stage_the_field_parks_beyond_its_end() {
    let scene = Scene::on("hill-climb").field(8, 0.6..=1.0);
    let story = Story::of(&scene.with(|scene| scene.host.until_parked = true));
    story.assert_clean();
    story.assert_parked();
}
