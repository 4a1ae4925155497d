//! A car must never run away.

use std::io::{self, Write};
use std::thread;

use crate::bluez::Device;
use crate::room::{LAYOUT, Process, Room};

fn free_driving() -> String {
    format!("{LAYOUT} --bluetooth --cars 2 --free --json")
}

fn driving(room: &Room) -> Process {
    let program = room.start(&free_driving(), "");
    room.wait_until_all_drive();
    program
}

#[test]
#[ignore = "needs dbus-daemon"]
fn every_signal_stops_the_cars_on_a_bad_radio_and_disconnects() {
    for signal in ["INT", "TERM", "HUP", "TSTP"] {
        let room = Room::new(2);
        let program = driving(&room);
        room.bluez().world.set_loss(0.3);
        program.signal(signal);
        assert_eq!(room.finish(program).json()["cars"].as_array().unwrap().len(), 2);
        room.assert_left_safe();
        for device in &room.bluez().devices[..2] {
            let stops = device.commands.iter().rev().take_while(|(_, it)| it.step == 0);
            assert!(stops.count() >= 16, "SIG{signal}");
        }
    }
}

#[test]
#[cfg(debug_assertions)]
#[ignore = "needs dbus-daemon"]
fn a_bug_stops_the_cars_and_disconnects() {
    let room = Room::new(2);
    let program = room.start_with(&free_driving(), "", |command| {
        command.env("SPARRING_PANIC_ONCE_FILE_EXISTS", "bug")
    });
    room.wait_until_all_drive();
    room.bluez().world.set_loss(0.3);
    std::fs::write(room.path("bug"), "").unwrap();
    let ending = room.finish(program);
    assert_eq!(ending.status, Some(1));
    assert!(ending.err.contains("stopped by a bug") && !ending.err.contains("panicked"));
    room.assert_left_safe();
}

/// The program hangs at its next remark once its standard error is full, as after Ctrl-S.
#[test]
#[ignore = "needs dbus-daemon"]
fn a_program_that_hangs_stops_the_cars_until_it_wakes() {
    let room = Room::new(2);
    let (mut remarks, mut stuffing) = io::pipe().unwrap();
    let standard_error = stuffing.try_clone().unwrap();
    let program = room.start_with(&free_driving(), "", |command| command.stderr(standard_error));
    room.wait_until_all_drive();
    thread::spawn(move || stuffing.write_all(&vec![b' '; 4 << 20]));
    room.wait_until(|bluez| {
        // The repeats of a stop end after three seconds, and a program that runs never falls silent.
        let is_left_alone = |device: &Device| {
            device.commands.last().is_some_and(|(time, _)| bluez.world.time() > time + 1.0)
        };
        bluez.devices[..2].iter().all(is_left_alone)
    });
    assert!(room.bluez().world.cars().iter().all(|car| car.speed == 0.0));
    assert!(room.bluez().devices[..2].iter().all(|device| device.is_connected));

    thread::spawn(move || io::copy(&mut remarks, &mut io::sink()));
    room.wait_until_all_drive();
    program.signal("INT");
    assert_eq!(room.finish(program).status, Some(0));
    room.assert_left_safe();
}

#[test]
#[ignore = "needs dbus-daemon"]
fn table_stop_catches_the_cars_of_a_killed_program() {
    let room = Room::new(2);
    let program = driving(&room);
    program.signal("KILL");
    room.finish(program);
    let killed = room.bluez().world.time();
    room.wait_until(|bluez| bluez.world.time() > killed + 1.0);
    assert!(room.bluez().world.cars().iter().all(|car| car.speed > 0.2), "they drive on");
    let ending = room.run("stop");
    assert!(ending.out.starts_with("Stopped 2 cars"), "{ending:#?}");
    room.assert_left_safe();
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_car_that_cannot_be_stopped_is_named() {
    let room = Room::new(2);
    let program = driving(&room);
    room.bluez().set_reach(1, false);
    program.signal("INT");
    let ending = room.finish(program);
    assert_eq!(ending.status, Some(1));
    assert!(ending.err.contains("could not reach Merlin to stop it"), "{ending:#?}");
    assert_eq!(room.bluez().world.cars()[0].speed, 0.0);
}

#[test]
#[ignore = "needs dbus-daemon"]
fn an_error_after_connecting_leaves_no_car_connected() {
    let room = Room::new(1);
    let ending = room.run(&format!("{LAYOUT} --bluetooth --cars 1 --player HYBRID-NOT-THERE"));
    assert_eq!(ending.status, Some(2), "{ending:#?}");
    assert_eq!(room.bluez().devices[0].connections, 1);
    room.assert_left_safe();
}
