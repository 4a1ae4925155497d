//! An owner's first evening.

use crate::room::{LAYOUT, Room};

#[test]
#[ignore = "needs dbus-daemon"]
fn setup_blinks_names_and_measures_a_car() {
    let room = Room::new(1);
    let mut program = room.start("setup --cars 1 --json", "");
    room.wait_until(|bluez| bluez.world.cars()[0].command.lamps.blink);
    program.type_in("Red, fast\nRed\n\n");
    let ending = room.finish(program);
    assert!(ending.err.contains("no comma"), "{ending:#?}");
    let car = &ending.json()["cars"][0];
    assert_eq!(
        (&car["name"], &car["measured"]["in_silence"]),
        (&"Red".into(), &"drives_on".into())
    );
    let per_step = room.bluez().world.cars()[0].speed_at(28) / 28.0;
    assert!((car["measured"]["speed_per_step"].as_f64().unwrap() / per_step - 1.0).abs() < 0.03);
    assert!(car["measured"]["delay"].as_f64().unwrap() > 0.02, "{car:#}");
    assert_eq!(room.bluez().contacts_and_departures, 0);
    room.assert_left_safe();
    assert_eq!(room.run("cars --json").json()["cars"][0], *car);
}

#[test]
#[ignore = "needs dbus-daemon"]
fn no_adapter_and_no_car_each_say_what_to_do() {
    let room = Room::new(1);
    room.bluez().set_reach(0, false);
    let ending = room.run(&format!("{LAYOUT} --bluetooth"));
    assert_eq!(ending.status, Some(1));
    assert!(
        ending.err.contains("found no Carrera HYBRID car")
            && ending.err.contains("switch the car on")
    );
    room.bluez().has_adapter = false;
    let ending = room.run("stop");
    assert_eq!(ending.status, Some(1));
    assert!(
        ending.err.contains("no Bluetooth adapter") && ending.err.contains("switch Bluetooth on")
    );
    room.assert_left_safe();
}
