//! The lateral command and its estimate.

use sparring_table::TICK;
use sparring_table::pilot::{Steering, without_layout};
use sparring_table::place::Sideways;
use sparring_table::settings::LineSettings;

use crate::{assert_near, piece};

fn time_from_edge_to_edge(speed: f64) -> f64 {
    let mut steering = Steering::default();
    steering.command = -1.0;
    let ticks = (1..100).find(|_| {
        steering.steer(1.0, speed, 4.0, TICK);
        steering.command == 1.0
    });
    ticks.map_or(f64::INFINITY, |ticks| f64::from(ticks) * TICK)
}

#[test]
fn the_command_moves_at_its_rate_and_only_while_the_car_rolls() {
    let mut steering = Steering::default();
    steering.steer(1.0, 0.44, 4.0, TICK);
    assert_near(steering.command, 0.18, 1e-12);
    assert_near(time_from_edge_to_edge(0.44), 0.5, TICK);
    assert_near(time_from_edge_to_edge(0.2), 0.9, TICK);
    assert_eq!(time_from_edge_to_edge(0.0), f64::INFINITY);
}

#[test]
fn the_estimate_closes_a_quarter_of_its_distance_each_tick() {
    let [mut rolling, mut standing] = [Sideways::at(0.0); 2];
    rolling.roll(1.0, 0.44, 0.03, TICK);
    standing.roll(1.0, 0.0, 0.0, TICK);
    assert_near(rolling.aim, 0.25, 1e-12);
    assert_eq!(standing, Sideways::at(0.0));
}

#[test]
fn a_light_line_counts_for_less_on_straights_and_lanes_for_less_in_curves() {
    let (mut steering, mut settings) = (Steering::default(), LineSettings::default());
    assert_near(steering.wish(0.3, 1.0, &settings), 0.6 + 0.16, 1e-12);
    settings.weight = 1.0;
    assert_near(steering.wish(1.0, 0.0, &settings), 0.35, 1e-12);
    (0..200).for_each(|_| steering.pass(piece('R'), TICK));
    assert_near(steering.wish(0.5, -1.0, &settings), 0.5 - 0.08, 1e-6);
}

#[test]
fn with_no_layout_each_curve_runs_from_outside_to_inside_to_outside() {
    assert_eq!(
        [0.0, 0.25, 0.5, 1.0].map(|it| without_layout(piece('L'), it)),
        [-1.0, 0.0, 1.0, -1.0]
    );
    assert_eq!([0.0, 0.62, 1.0].map(|it| without_layout(piece('H'), it)), [1.0, -1.0, 1.0]);
    assert_eq!(without_layout(piece('G'), 0.5), 0.0);
}
