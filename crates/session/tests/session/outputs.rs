//! Results, incidents, progress and telemetry.

use sparring_session::{IncidentKind, Placement, Script, Telemetry};

use crate::{oval, watch};

#[test]
fn the_faster_car_passes_and_the_result_has_every_published_field() {
    let result = oval().car("slow", 0.2).car("fast", 1.0).run_laps(3).unwrap();
    assert_eq!(result.order(), ["fast", "slow"]);
    let json = serde_json::to_value(&result).unwrap();
    assert_eq!([&json["contacts"], &json["passes"]], [0, 1], "{result}");
    let winner = &json["cars"][0];
    let counts = ["id", "grid", "position", "resets", "departures"].map(|key| &winner[key]);
    assert_eq!(counts, [1, 2, 1, 0, 0]);
    assert_eq!(winner["finished"], true);
    let laps = winner["lap_times_s"].as_array().unwrap();
    let total: f64 = laps.iter().map(|lap| lap.as_f64().unwrap()).sum();
    assert_eq!(laps.len(), 3);
    assert!((total - winner["total_time_s"].as_f64().unwrap()).abs() < 1e-6);
    assert!(total < json["duration_s"].as_f64().unwrap());
}

#[test]
fn a_contact_names_the_car_behind_first_with_the_place_and_the_closing_speed() {
    let scene = oval().free().person("parked", Script::parked()).at(Placement::new(60.0, 0.0));
    let scene = scene.car("doomed", 1.0).at(Placement::new(55.0, 0.0).moving(30.0));
    let result = scene.run_for(0.5).unwrap();
    let [contact] = result.incidents[..] else { panic!("{result}") };
    assert_eq!((contact.kind, contact.car, contact.other), (IncidentKind::Contact, 1, Some(0)));
    assert!((contact.speed_mps - 30.0).abs() < 0.5 && (contact.position_m[0] - 57.7).abs() < 0.5);
    assert!(contact.report.is_some() && contact.other_report.is_none());
    assert_eq!([result.contacts(), result.cars[0].contacts, result.cars[1].contacts], [1; 3]);
    assert!(result.to_string().ends_with(") and parked\n"), "{result}");
}

#[test]
fn sliding_off_into_the_wall_is_a_departure_and_then_a_wall_hit() {
    let off_the_road = Placement::new(400.0, -5.0).turned(-1.2).moving(40.0);
    let scene = oval().free().person("lost", Script::parked()).at(off_the_road);
    let (mut session, mut kinds) = (scene.start().unwrap(), Vec::new());
    watch(&mut session, 0.9, |now| kinds.extend(now.incidents().iter().map(|it| it.kind)));
    assert_eq!(kinds, [IncidentKind::Departure, IncidentKind::WallHit]);
    assert!((session.all_incidents()[0].offset_m + 7.2).abs() < 0.25);
}

#[test]
fn progress_rises_steadily_to_one() {
    let (mut session, mut last) = (oval().field(2, 0.5..=1.0).start().unwrap(), 0.0);
    watch(&mut session, f64::MAX, |now| {
        assert!((last..last + 0.01).contains(&now.progress()), "{} after {last}", now.progress());
        last = now.progress();
    });
    assert_eq!(last, 1.0);
}

#[test]
fn telemetry_has_a_row_for_each_car_at_the_rate_asked_for() {
    let scene = oval().free().car("bot", 1.0).person("person", Script::parked());
    let mut session = scene.at(Placement::new(100.0, 5.0)).start().unwrap();
    let mut telemetry = Telemetry::new(Vec::new(), 10.0).unwrap();
    telemetry.observe(&session).unwrap();
    watch(&mut session, 2.05, |now| telemetry.observe(now).unwrap());
    let text = String::from_utf8(telemetry.finish().unwrap()).unwrap();
    let rows: Vec<Vec<_>> = text.lines().map(|row| row.split(',').collect()).collect();
    assert_eq!(rows[0].join(","), "t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state");
    assert_eq!(rows.len(), 1 + 2 * 21);
    let [time, id, x, y, z, heading, speed, state] = rows[42][..] else { panic!("{text}") };
    assert_eq!(
        [time, id, z, heading, speed, state],
        ["2.000", "1", "0.000", "90.00", "0.000", "cruising"]
    );
    assert_eq!([x, y].map(|metres| metres.parse::<f64>().unwrap().round()), [100.0, 5.0]);
    assert!(Telemetry::new(Vec::new(), 0.0).is_err());
}
