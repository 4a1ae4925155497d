//! The emulator by itself, spoken to in bytes.

use sparring_sim::table::{EmulatorSettings, Happening, World};
use sparring_table::layout::Piece;
use sparring_table::protocol::{Command, Notification};

fn world(code: &str, places: &[(f64, f64)]) -> World {
    let mut settings = EmulatorSettings::default();
    (settings.loss, settings.speed_error) = (0.0, 0.0);
    World::new(&code.parse().unwrap(), places, &settings, 1)
}

fn drive(world: &mut World, car: usize, speed: f64, lateral: f64, next: Piece) {
    world.write(car, &Command::drive(speed, lateral, Some([next.guidance(); 3])).encode());
}

fn departs(code: &str, speed: f64, announced: Piece) -> bool {
    let mut world = world(code, &[(0.0, 0.0)]);
    drive(&mut world, 0, speed, 0.0, announced);
    world.advance(10.0);
    world.happenings().contains(&Happening::Departure(0))
}

#[test]
fn a_car_drives_on_with_its_last_command_at_the_measured_speed_and_ignores_a_bad_packet() {
    let mut world = world("SR3GR3", &[(0.0, 0.0)]);
    drive(&mut world, 0, 50.0 / 127.0, 0.0, Piece::Right);
    let mut stop = Command::STAND.encode();
    stop[19] ^= 1;
    world.write(0, &stop);
    world.advance(60.0);
    let (fresh, charge) = (world.cars()[0].speed, world.cars()[0].charge);
    assert!((fresh - 0.58).abs() < 0.02, "{fresh}");
    world.advance(900.0);
    assert!(world.cars()[0].speed < 0.98 * fresh && world.cars()[0].charge < charge, "it sags");
}

#[test]
fn the_tyres_hold_a_curve_up_to_the_grip_and_no_further() {
    // sqrt(1.65 * 0.375) is 0.787 m/s, or 0.52 of the full command.
    assert!(!departs("SR3GR3", 0.52, Piece::Right));
    assert!(departs("SR3GR3", 0.62, Piece::Right));
}

#[test]
fn a_hairpin_must_be_announced() {
    assert!(!departs("SHGH", 0.3, Piece::HairpinRight));
    assert!(departs("SHGH", 0.3, Piece::Straight));
}

#[test]
fn a_car_moves_sideways_only_while_it_rolls_and_behind_its_command() {
    let mut world = world("SG20", &[(0.0, 0.0)]);
    drive(&mut world, 0, 0.0, 1.0, Piece::Straight);
    world.advance(2.0);
    assert!(world.cars()[0].offset.abs() < 0.007);
    drive(&mut world, 0, 0.4, 1.0, Piece::Straight);
    world.advance(2.3);
    assert!(world.cars()[0].offset < 0.04);
    world.advance(5.0);
    assert!((0.08..0.105).contains(&world.cars()[0].offset));
}

#[test]
fn cars_cannot_pass_through_each_other() {
    let mut world = world("SG20", &[(0.0, 0.0), (0.5, 0.0), (0.5, 0.07)]);
    drive(&mut world, 0, 0.4, 0.0, Piece::Straight);
    world.advance(1.5);
    assert!(matches!(world.happenings(), [Happening::Contact([0, 1], closing)] if *closing > 0.5));
    assert!(world.cars()[1].distance > world.cars()[0].distance + 0.08);
}

#[test]
fn notifications_come_late_with_gaps_and_strays_and_a_counter_that_wraps() {
    let mut world = world("SG20", &[(0.0, 0.0)]);
    world.set_loss(0.05);
    (0..3).for_each(|_| drive(&mut world, 0, 0.5, 0.0, Piece::Straight));
    world.advance(200.0);
    let heard: Vec<_> =
        std::iter::from_fn(|| Notification::decode(&world.read()?.content)).collect();
    let share =
        |code| heard.iter().filter(|it| it.code == code).count() as f64 / heard.len() as f64;
    assert!((heard.len() as f64 / (0.95 * 200.0 / 0.0575) - 1.0).abs() < 0.02);
    assert!((0.04..0.15).contains(&share(Notification::BLANK)) && share(Piece::Left as u8) > 0.0);
    assert!(heard.windows(2).any(|pair| pair[1].counter < pair[0].counter));
}

#[test]
fn an_overloaded_adapter_delays_and_drops_what_five_cars_are_sent_every_45_ms() {
    let missed = |cars: usize| {
        let (mut world, mut missed) = (world("SG99", &vec![(0.0, 0.0); cars]), 0);
        for tick in 1..=500 {
            let command = Command { steering: (tick % 100) as i8, ..Command::STAND };
            (0..cars).for_each(|car| world.write(car, &command.encode()));
            world.advance(0.045 * f64::from(tick));
            missed += world.cars().iter().filter(|car| car.command != command).count();
        }
        missed
    };
    assert_eq!(missed(3), 0);
    assert!(missed(5) > 2000);
}
