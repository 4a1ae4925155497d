//! Whole runs.

use crate::room::{LAYOUT, Room};

#[test]
#[ignore = "needs dbus-daemon"]
fn cars_learn_the_layout_drive_to_the_grid_race_and_park() {
    let room = Room::new(2);
    let arguments = "scan --bluetooth --cars 2 --laps 2 --level fast,easy --record run.csv --json";
    let result = room.run(&format!("{arguments} --set table.start.lights=1")).json();
    assert_eq!((&result["layout"], &result["emulated"]), (&LAYOUT.into(), &false.into()));
    for car in result["cars"].as_array().unwrap() {
        assert_eq!(car["finished"], true, "{result:#}");
        assert_eq!(car["lap_times_s"].as_array().unwrap().len(), 2);
    }
    room.assert_left_safe();
    let garage = room.read("sparring/garage.toml");
    assert!(garage.contains("HYBRID-000000000001") && garage.contains(LAYOUT), "{garage}");

    let bluez = room.bluez();
    let commands = bluez.devices.iter().flat_map(|device| &device.commands);
    let times: Vec<_> = commands.filter(|(_, it)| it.step != 0).map(|(time, _)| *time).collect();
    let busiest = times
        .iter()
        .map(|from| times.iter().filter(|it| (*from..from + 10.0).contains(it)).count());
    assert!(busiest.max().unwrap() < 330, "the budget is 30 packets a second");
    drop(bluez);

    let review = room.run("replay run.csv --json").json();
    assert_eq!(review["layout"], LAYOUT);
    assert!(review["cars"][0]["joint_error"].as_f64().unwrap() < 0.1, "{review:#}");
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_car_that_drops_out_is_reconnected_and_drives_on() {
    let room = Room::new(1);
    let program = room.start(&format!("{LAYOUT} --bluetooth --cars 1 --free --slow"), "");
    room.wait_until_all_drive();
    room.bluez().set_reach(0, false);
    room.wait_until(|_| room.read("err").contains("lost the link"));
    let before = room.bluez().devices[0].commands.len();
    room.bluez().set_reach(0, true);
    room.wait_until(|it| it.devices[0].commands[before..].iter().any(|(_, it)| it.step > 20));
    assert_eq!(room.bluez().devices[0].commands[before].1.step, 0, "it is stopped first");
    assert!(room.bluez().devices[0].commands.iter().all(|(_, it)| it.step <= 36), "--slow");
    program.signal("INT");
    assert_eq!(room.finish(program).status, Some(0));
    room.assert_left_safe();
}

#[test]
#[ignore = "needs dbus-daemon"]
fn a_person_drives_from_the_keyboard() {
    let room = Room::new(1);
    let mut program =
        room.start("none --bluetooth --cars 1 --free --player HYBRID-000000000000", "3r\n");
    room.wait_until(|it| it.world.cars()[0].speed > 0.35 && it.world.cars()[0].offset < -0.05);
    program.type_in("\n");
    room.wait_until(|bluez| bluez.world.cars()[0].speed == 0.0);
    program.signal("INT");
    assert!(room.finish(program).out.contains("person"));
    room.assert_left_safe();
}
