//! The chain of speed rules, against OmegaSim's worked examples.

use sparring_drive::racecraft::RacecraftSettings;
use sparring_table::pilot::{Circumstances, Level, Rule, Target, field_factor, gap_factor, target};
use sparring_table::protocol::Command;
use sparring_table::settings::PaceSettings;

use crate::{assert_near, piece};

/// The target on the first of these tiles. Straights follow them.
fn aim(level: Level, tiles: &str, change: impl FnOnce(&mut Circumstances)) -> Target {
    let mut at =
        Circumstances::alone([0, 1, 2, 3, 4].map(|it| piece(tiles.chars().nth(it).unwrap_or('G'))));
    change(&mut at);
    target(level, &at, &PaceSettings::default())
}

fn speed(level: Level, tiles: &str) -> f64 {
    aim(level, tiles, |_| {}).speed
}

#[test]
fn each_level_has_its_speed_on_a_straight_in_a_curve_and_in_a_hairpin() {
    let table = [[0.45, 0.44, 0.35], [0.55, 0.44, 0.35], [0.65, 0.44, 0.35], [1.0, 0.52, 0.35]];
    for (level, speeds) in Level::ALL.iter().zip(table) {
        for (tiles, expected) in ["G", "R", "H"].into_iter().zip(speeds) {
            assert_near(speed(*level, tiles), expected, 1e-9);
        }
    }
}

#[test]
fn a_fast_car_gets_the_worked_examples_steps_and_says_why() {
    let places = [
        ("GGR", 83, Rule::Level),
        ("GR", 56, Rule::Curve),
        ("R", 56, Rule::Curve),
        ("GGH", 44, Rule::Hairpin),
        ("H", 44, Rule::Hairpin),
        ("E", 44, Rule::Hairpin),
        ("G", 83, Rule::Level),
    ];
    for (tiles, step, rule) in places {
        let target = aim(Level::Fast, tiles, |_| {});
        assert_eq!((Command::drive(target.speed, 0.0, None).step, target.rule), (step, rule));
    }
}

#[test]
fn the_leader_of_three_is_slowed_on_straights_and_the_last_is_not_hurried_into_a_hairpin() {
    let placed =
        |rank, tiles| aim(Level::Fast, tiles, |it| it.field = field_factor(rank, 3, 0.1)).speed;
    assert_near(placed(0, "G"), 0.585, 1e-9);
    assert_near(placed(1, "G"), 0.65, 1e-9);
    assert_near(placed(2, "G"), 0.715, 1e-9);
    assert_eq!([placed(0, "H"), placed(2, "H"), field_factor(0, 1, 0.1)], [0.35, 0.35, 1.0]);
    assert_eq!(aim(Level::Max, "G", |it| it.field = 0.9).speed, 1.0);
    assert_near(
        aim(Level::Fast, "G", |it| (it.field, it.is_following) = (1.1, true)).speed,
        0.65,
        1e-9,
    );
}

#[test]
fn max_brakes_one_tile_before_a_curve() {
    assert_eq!(
        ["GGR", "GR", "R", "W"].map(|tiles| speed(Level::Max, tiles)),
        [1.0, 0.52, 0.52, 0.9]
    );
    assert_eq!(aim(Level::Max, "G", |it| (it.learned, it.scatter) = (0.8, 0.9)).speed, 1.0);
}

#[test]
fn tightness_and_braking_demand_do_not_add_up() {
    assert_near(aim(Level::Fast, "R", |it| it.demand = 0.5).speed, 0.44, 1e-9);
    assert_near(aim(Level::Fast, "R", |it| it.demand = 0.75).speed, 0.385, 1e-9);
    assert_eq!(aim(Level::Fast, "R", |it| it.demand = 1.0).rule, Rule::Floor);
}

#[test]
fn a_neighbour_in_a_curve_takes_off_five_per_cent() {
    assert_near(aim(Level::Fast, "R", |it| it.has_neighbour = true).speed, 0.418, 1e-9);
}

#[test]
fn under_yellow_the_floor_and_the_hairpin_limit_still_hold() {
    let speeds =
        ["G", "R", "H"].map(|tiles| aim(Level::Max, tiles, |it| it.yellow = Some(0.4025)).speed);
    assert_eq!([speeds[0], speeds[2]], [0.4025, 0.35]);
    assert_eq!(aim(Level::Fast, "R", |it| it.yellow = Some(0.4025)).speed, 0.37);
}

#[test]
fn only_a_start_goes_below_the_floor_and_a_blind_sensor_lifts_it() {
    assert_eq!(aim(Level::Easy, "G", |it| it.effort = 0.55).speed, 0.37);
    assert_eq!(aim(Level::Easy, "G", |it| it.start = Some(0.2)).speed, 0.2);
    assert_eq!(aim(Level::Easy, "G", |it| (it.effort, it.is_straining) = (0.55, true)).speed, 0.4);
}

#[test]
fn an_attack_adds_no_speed_within_four_tiles_of_a_hairpin() {
    assert_near(aim(Level::Medium, "G", |it| it.effort = 1.07).speed, 0.5885, 1e-9);
    assert_near(aim(Level::Medium, "GGGGH", |it| it.effort = 1.07).speed, 0.55, 1e-9);
}

#[test]
fn a_short_gap_eases_a_bot_off_as_published() {
    assert_near(gap_factor(0.8, 0.0, 0.5), 0.913, 5e-4);
    assert_near(gap_factor(0.8, 1.0, 0.5), 0.879, 5e-4);
    assert_eq!(gap_factor(0.6, 0.0, 1.0), 1.0, "at full hardness the wanted gap is 0.6 s");
}

#[test]
fn the_racecraft_preset_has_the_published_figures_at_full_hardness() {
    let (preset, hardness) = (RacecraftSettings::table(), 1.0);
    assert_near(2.0 * hardness * preset.passing.chance, 0.9, 1e-9);
    assert_near((1.5 - hardness) * preset.passing.wait, 0.45, 1e-9);
    let range = (1.5 - hardness) * preset.passing.range * sparring_table::CAR_LENGTH;
    assert_near(range / sparring_table::layout::STRAIGHT, 0.65, 0.005);
}
