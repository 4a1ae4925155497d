//! A car must never run away.

use crate::room::{LAYOUT, Process, Room};

fn driving(room: &Room) -> Process {
    let program = room.start(&format!("{LAYOUT} --bluetooth --cars 2 --free --json"), "");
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
