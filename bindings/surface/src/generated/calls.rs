// Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.

#![allow(unused_variables, unused_braces)]
use serde_json::Value as Json;
use super::names::*;
use crate::json::Call;
use crate::json::fields::Fields;
use crate::json::value::{Bytes, Write};
use crate::{Fault, Objects, lines};
/// In the order of their names.
pub(crate) const CALLS: &[Call] = &[
    ("calibration.clone", &["calibration"], calibration_clone),
    ("calibration.destroy", &["calibration"], calibration_destroy),
    ("calibration.new", &["track", "car"], calibration_new),
    ("calibration.progress", &["calibration"], calibration_progress),
    ("calibration.reset_request", &["calibration"], calibration_reset_request),
    ("calibration.result", &["calibration"], calibration_result),
    ("calibration.starting_pose", &["calibration"], calibration_starting_pose),
    ("calibration.step", &["calibration", "state", "dt"], calibration_step),
    ("car_def.brake_reverses_below", &["car_def"], car_def_brake_reverses_below),
    ("car_def.clone", &["car_def"], car_def_clone),
    ("car_def.destroy", &["car_def"], car_def_destroy),
    ("car_def.gear_speeds", &["car_def"], car_def_gear_speeds),
    ("car_def.get", &["car_def", "figure"], car_def_get),
    ("car_def.keys", &[], car_def_keys),
    ("car_def.length", &["car_def"], car_def_length),
    ("car_def.name", &["car_def"], car_def_name),
    ("car_def.new", &["name", "length", "width"], car_def_new),
    ("car_def.set", &["car_def", "figure", "value"], car_def_set),
    (
        "car_def.set_brake_reverses_below",
        &["car_def", "value"],
        car_def_set_brake_reverses_below,
    ),
    ("car_def.set_gear_speeds", &["car_def", "value"], car_def_set_gear_speeds),
    ("car_def.set_length", &["car_def", "value"], car_def_set_length),
    ("car_def.set_name", &["car_def", "value"], car_def_set_name),
    ("car_def.set_width", &["car_def", "value"], car_def_set_width),
    ("car_def.to_json", &["car_def"], car_def_to_json),
    ("car_def.width", &["car_def"], car_def_width),
    ("car_def.with_json", &["car_def", "json"], car_def_with_json),
    ("course.clone", &["course"], course_clone),
    ("course.destroy", &["course"], course_destroy),
    ("course.draw", &["course"], course_draw),
    ("course.lap_time", &["course"], course_lap_time),
    ("course.line", &["course"], course_line),
    ("course.new", &["track", "car"], course_new),
    ("course.offroad", &["sketch", "terrain", "car", "settings"], course_offroad),
    ("driver_def.car", &["driver_def"], driver_def_car),
    ("driver_def.clone", &["driver_def"], driver_def_clone),
    ("driver_def.destroy", &["driver_def"], driver_def_destroy),
    ("driver_def.new", &["car", "skill"], driver_def_new),
    ("driver_def.set", &["driver_def", "leaning", "value"], driver_def_set),
    ("driver_def.set_car", &["driver_def", "value"], driver_def_set_car),
    ("driver_def.set_skill", &["driver_def", "value"], driver_def_set_skill),
    ("driver_def.skill", &["driver_def"], driver_def_skill),
    ("height_map.clone", &["height_map"], height_map_clone),
    ("height_map.destroy", &["height_map"], height_map_destroy),
    (
        "height_map.new",
        &["corner", "spacing", "columns", "heights", "axes"],
        height_map_new,
    ),
    (
        "height_map.sample",
        &["terrain", "corner", "spacing", "columns", "rows", "axes"],
        height_map_sample,
    ),
    ("notes.clone", &["notes"], notes_clone),
    ("notes.destroy", &["notes"], notes_destroy),
    ("notes.from_json", &["json"], notes_from_json),
    ("notes.to_json", &["notes"], notes_to_json),
    ("offroad_settings.clone", &["offroad_settings"], offroad_settings_clone),
    ("offroad_settings.destroy", &["offroad_settings"], offroad_settings_destroy),
    ("offroad_settings.get", &["offroad_settings", "key"], offroad_settings_get),
    ("offroad_settings.keys", &[], offroad_settings_keys),
    ("offroad_settings.new", &[], offroad_settings_new),
    (
        "offroad_settings.set",
        &["offroad_settings", "key", "value"],
        offroad_settings_set,
    ),
    ("race.add_driver", &["race", "driver"], race_add_driver),
    ("race.add_obstacle", &["race", "obstacle"], race_add_obstacle),
    ("race.add_player", &["race", "car"], race_add_player),
    ("race.add_safety_car", &["race", "car"], race_add_safety_car),
    ("race.cars", &["race"], race_cars),
    ("race.clone", &["race"], race_clone),
    ("race.controls", &["race", "car"], race_controls),
    ("race.controls_many", &["race", "cars"], race_controls_many),
    ("race.destroy", &["race"], race_destroy),
    ("race.draw", &["race"], race_draw),
    ("race.events", &["race"], race_events),
    ("race.flag", &["race"], race_flag),
    ("race.grip", &["race", "car"], race_grip),
    ("race.is_over", &["race"], race_is_over),
    ("race.lights", &["race"], race_lights),
    ("race.new", &["course", "settings", "seed"], race_new),
    ("race.notes", &["race", "car"], race_notes),
    ("race.observe", &["race", "car", "state"], race_observe),
    ("race.observe_many", &["race", "cars", "states"], race_observe_many),
    ("race.phase", &["race"], race_phase),
    ("race.practice_progress", &["race", "car"], race_practice_progress),
    ("race.practise", &["race", "car", "laps"], race_practise),
    ("race.remove", &["race", "car"], race_remove),
    ("race.remove_obstacle", &["race", "obstacle"], race_remove_obstacle),
    ("race.report", &["race", "car"], race_report),
    ("race.report_trouble", &["race", "car"], race_report_trouble),
    ("race.request_pit", &["race", "car"], race_request_pit),
    ("race.reset_request", &["race", "car"], race_reset_request),
    ("race.restore", &["course", "save"], race_restore),
    ("race.save", &["race"], race_save),
    ("race.set_boost", &["race", "car", "from", "to", "factor"], race_set_boost),
    ("race.set_learning", &["race", "car", "learns"], race_set_learning),
    ("race.set_notes", &["race", "car", "notes"], race_set_notes),
    ("race.set_settings", &["race", "settings"], race_set_settings),
    ("race.set_tyres", &["race", "car", "tyres"], race_set_tyres),
    ("race.set_wetness", &["race", "wetness"], race_set_wetness),
    ("race.set_yellow", &["race", "shown"], race_set_yellow),
    ("race.settings", &["race"], race_settings),
    ("race.standing", &["race", "car"], race_standing),
    ("race.standings", &["race"], race_standings),
    ("race.starting_pose", &["race", "car"], race_starting_pose),
    ("race.step", &["race", "dt"], race_step),
    ("race.time", &["race"], race_time),
    ("race_settings.clone", &["race_settings"], race_settings_clone),
    ("race_settings.destroy", &["race_settings"], race_settings_destroy),
    ("race_settings.get", &["race_settings", "key"], race_settings_get),
    ("race_settings.keys", &[], race_settings_keys),
    ("race_settings.new", &[], race_settings_new),
    ("race_settings.set", &["race_settings", "key", "value"], race_settings_set),
    ("site.bot_name", &["site", "number", "language", "seed"], site_bot_name),
    ("site.clone", &["site"], site_clone),
    ("site.destroy", &["site"], site_destroy),
    ("site.entrants", &["site", "settings", "pilot_masses", "seed"], site_entrants),
    ("site.launch", &["site"], site_launch),
    ("site.new", &["terrain", "def", "settings"], site_new),
    ("site.waiting_place", &["site", "place"], site_waiting_place),
    ("sky.add_pilot", &["sky", "pilot"], sky_add_pilot),
    ("sky.add_player", &["sky"], sky_add_player),
    ("sky.clone", &["sky"], sky_clone),
    ("sky.controls", &["sky", "pilot"], sky_controls),
    ("sky.controls_many", &["sky", "pilots"], sky_controls_many),
    ("sky.destroy", &["sky"], sky_destroy),
    ("sky.draw", &["sky"], sky_draw),
    ("sky.is_due_back", &["sky", "pilot"], sky_is_due_back),
    ("sky.new", &["site", "settings", "seed"], sky_new),
    ("sky.observe", &["sky", "pilot", "senses"], sky_observe),
    ("sky.observe_many", &["sky", "pilots", "senses"], sky_observe_many),
    ("sky.physics_rate", &["sky", "senses"], sky_physics_rate),
    ("sky.pilots", &["sky"], sky_pilots),
    ("sky.place_in_queue", &["sky", "pilot"], sky_place_in_queue),
    ("sky.remove", &["sky", "pilot"], sky_remove),
    ("sky.report", &["sky", "pilot"], sky_report),
    ("sky.restore", &["site", "save"], sky_restore),
    ("sky.save", &["sky"], sky_save),
    ("sky.send_back", &["sky", "pilot"], sky_send_back),
    ("sky.set_clouds", &["sky", "clouds"], sky_set_clouds),
    ("sky.set_phase", &["sky", "player", "phase"], sky_set_phase),
    ("sky.set_settings", &["sky", "settings"], sky_set_settings),
    ("sky.set_task", &["sky", "turnpoints"], sky_set_task),
    ("sky.step", &["sky", "dt"], sky_step),
    ("sky.thermal", &["sky", "pilot"], sky_thermal),
    ("sky_settings.clone", &["sky_settings"], sky_settings_clone),
    ("sky_settings.destroy", &["sky_settings"], sky_settings_destroy),
    ("sky_settings.get", &["sky_settings", "key"], sky_settings_get),
    ("sky_settings.keys", &[], sky_settings_keys),
    ("sky_settings.new", &[], sky_settings_new),
    ("sky_settings.set", &["sky_settings", "key", "value"], sky_settings_set),
    ("track.built_in", &["name", "axes"], track_built_in),
    ("track.clone", &["track"], track_clone),
    ("track.destroy", &["track"], track_destroy),
    ("track.is_closed", &["track"], track_is_closed),
    ("track.length", &["track"], track_length),
    ("track.name", &["track"], track_name),
    ("track.new", &["def", "axes"], track_new),
    ("zone.clock", &["zone", "now"], zone_clock),
    ("zone.clone", &["zone"], zone_clone),
    ("zone.depart", &["zone", "now", "member"], zone_depart),
    ("zone.destroy", &["zone"], zone_destroy),
    ("zone.events", &["zone"], zone_events),
    ("zone.gliders", &["zone"], zone_gliders),
    ("zone.leader", &["zone"], zone_leader),
    ("zone.leads", &["zone"], zone_leads),
    ("zone.member_name", &["zone", "member"], zone_member_name),
    ("zone.message", &["zone"], zone_message),
    ("zone.new", &["sky", "player", "member", "name", "now"], zone_new),
    ("zone.place_in_queue", &["zone", "pilot"], zone_place_in_queue),
    ("zone.receive", &["zone", "now", "member", "message"], zone_receive),
    ("zone.rejoin", &["zone", "now", "member"], zone_rejoin),
    ("zone.step", &["zone", "sky", "now"], zone_step),
];
fn calibration_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let calibration = objects
        .get::<Calibration>(fields.read("calibration")?, "calibration")?;
    let result = Calibration::clone(&calibration);
    Ok(objects.add(result)?.write())
}

fn calibration_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(
        objects
            .remove::<Calibration>(fields.read("calibration")?, "calibration")?
            .write(),
    )
}

fn calibration_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let track = objects.get::<Track>(fields.read("track")?, "track")?;
    let car = objects.get::<CarDef>(fields.read("car")?, "car")?;
    let result = Calibration::new(&track, &car)?;
    Ok(objects.add(result)?.write())
}

fn calibration_progress(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let calibration = objects
        .get::<Calibration>(fields.read("calibration")?, "calibration")?;
    let result = Calibration::progress(&calibration);
    Ok(result.write())
}

fn calibration_reset_request(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let calibration = objects
        .get::<Calibration>(fields.read("calibration")?, "calibration")?;
    let result = Calibration::reset_request(&calibration);
    Ok(result.write())
}

fn calibration_result(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let calibration = objects
        .get::<Calibration>(fields.read("calibration")?, "calibration")?;
    let result = Calibration::result(&calibration);
    Ok(result.map(|it| objects.add(it)).transpose()?.write())
}

fn calibration_starting_pose(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let calibration = objects
        .get::<Calibration>(fields.read("calibration")?, "calibration")?;
    let result = Calibration::starting_pose(&calibration);
    Ok(result.write())
}

fn calibration_step(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut calibration = objects
        .get_mut::<Calibration>(fields.read("calibration")?, "calibration")?;
    let state = fields.read("state")?;
    let dt = fields.read("dt")?;
    let result = Calibration::step(&mut calibration, &state, dt)?;
    Ok(result.write())
}

fn car_def_brake_reverses_below(
    fields: &Fields,
    objects: &Objects,
) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = car_def.brake_reverses_below.clone();
    Ok(result.write())
}

fn car_def_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = CarDef::clone(&car_def);
    Ok(objects.add(result)?.write())
}

fn car_def_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<CarDef>(fields.read("car_def")?, "car_def")?.write())
}

fn car_def_gear_speeds(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = car_def.gear_speeds.clone();
    Ok(Vec::from_iter(result).write())
}

fn car_def_get(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let figure: String = fields.read("figure")?;
    let result = CarDef::get(&car_def, &figure)?;
    Ok(result.write())
}

fn car_def_keys(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = CarDef::keys();
    Ok(Vec::from_iter(result).write())
}

fn car_def_length(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = car_def.length.clone();
    Ok(result.write())
}

fn car_def_name(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = car_def.name.clone();
    Ok(result.write())
}

fn car_def_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let name: String = fields.read("name")?;
    let length = fields.read("length")?;
    let width = fields.read("width")?;
    let result = CarDef::new(&name, length, width);
    Ok(objects.add(result)?.write())
}

fn car_def_set(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut car_def = objects.get_mut::<CarDef>(fields.read("car_def")?, "car_def")?;
    let figure: String = fields.read("figure")?;
    let value: sparring::Value = fields.read("value")?;
    let result = CarDef::set(&mut car_def, &figure, value)?;
    Ok(result.write())
}

fn car_def_set_brake_reverses_below(
    fields: &Fields,
    objects: &Objects,
) -> Result<Json, Fault> {
    let mut car_def = objects.get_mut::<CarDef>(fields.read("car_def")?, "car_def")?;
    let value = fields.read("value")?;
    let result = {
        car_def.brake_reverses_below = value;
    };
    Ok(result.write())
}

fn car_def_set_gear_speeds(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut car_def = objects.get_mut::<CarDef>(fields.read("car_def")?, "car_def")?;
    let value: Vec<_> = fields.read("value")?;
    let result = {
        car_def.gear_speeds = value;
    };
    Ok(result.write())
}

fn car_def_set_length(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut car_def = objects.get_mut::<CarDef>(fields.read("car_def")?, "car_def")?;
    let value = fields.read("value")?;
    let result = {
        car_def.length = value;
    };
    Ok(result.write())
}

fn car_def_set_name(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut car_def = objects.get_mut::<CarDef>(fields.read("car_def")?, "car_def")?;
    let value: String = fields.read("value")?;
    let result = {
        car_def.name = value;
    };
    Ok(result.write())
}

fn car_def_set_width(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut car_def = objects.get_mut::<CarDef>(fields.read("car_def")?, "car_def")?;
    let value = fields.read("value")?;
    let result = {
        car_def.width = value;
    };
    Ok(result.write())
}

fn car_def_to_json(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = CarDef::to_json(&car_def);
    Ok(result.write())
}

fn car_def_width(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let result = car_def.width.clone();
    Ok(result.write())
}

fn car_def_with_json(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car_def = objects.get::<CarDef>(fields.read("car_def")?, "car_def")?;
    let json: String = fields.read("json")?;
    let result = CarDef::with_json(&car_def, &json)?;
    Ok(objects.add(result)?.write())
}

fn course_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let course = objects.get::<Course>(fields.read("course")?, "course")?;
    let result = Course::clone(&course);
    Ok(objects.add(result)?.write())
}

fn course_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Course>(fields.read("course")?, "course")?.write())
}

fn course_draw(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let course = objects.get::<Course>(fields.read("course")?, "course")?;
    let result = lines(|draw| Course::draw(&course, draw));
    Ok(Vec::from_iter(result).write())
}

fn course_lap_time(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let course = objects.get::<Course>(fields.read("course")?, "course")?;
    let result = Course::lap_time(&course);
    Ok(result.write())
}

fn course_line(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let course = objects.get::<Course>(fields.read("course")?, "course")?;
    let result = Course::line(&course);
    Ok(Vec::from_iter(result).write())
}

fn course_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let track = objects.get::<Track>(fields.read("track")?, "track")?;
    let car = objects.get::<CarDef>(fields.read("car")?, "car")?;
    let result = Course::new(&track, &car)?;
    Ok(objects.add(result)?.write())
}

fn course_offroad(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sketch = objects.get::<Track>(fields.read("sketch")?, "sketch")?;
    let terrain = objects.get::<HeightMap>(fields.read("terrain")?, "terrain")?;
    let car = objects.get::<CarDef>(fields.read("car")?, "car")?;
    let settings = objects.get::<OffroadSettings>(fields.read("settings")?, "settings")?;
    let result = Course::offroad(&sketch, &*terrain, &car, &settings)?;
    Ok(objects.add(result)?.write())
}

fn driver_def_car(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let driver_def = objects.get::<DriverDef>(fields.read("driver_def")?, "driver_def")?;
    let result = driver_def.car.clone();
    Ok(objects.add(result)?.write())
}

fn driver_def_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let driver_def = objects.get::<DriverDef>(fields.read("driver_def")?, "driver_def")?;
    let result = DriverDef::clone(&driver_def);
    Ok(objects.add(result)?.write())
}

fn driver_def_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<DriverDef>(fields.read("driver_def")?, "driver_def")?.write())
}

fn driver_def_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let car = objects.get::<CarDef>(fields.read("car")?, "car")?;
    let skill = fields.read("skill")?;
    let result = DriverDef::new(&car, skill);
    Ok(objects.add(result)?.write())
}

fn driver_def_set(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut driver_def = objects
        .get_mut::<DriverDef>(fields.read("driver_def")?, "driver_def")?;
    let leaning: String = fields.read("leaning")?;
    let value: sparring::Value = fields.read("value")?;
    let result = DriverDef::set(&mut driver_def, &leaning, value)?;
    Ok(result.write())
}

fn driver_def_set_car(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut driver_def = objects
        .get_mut::<DriverDef>(fields.read("driver_def")?, "driver_def")?;
    let value = objects.get::<CarDef>(fields.read("value")?, "value")?;
    let result = {
        driver_def.car = value.clone();
    };
    Ok(result.write())
}

fn driver_def_set_skill(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut driver_def = objects
        .get_mut::<DriverDef>(fields.read("driver_def")?, "driver_def")?;
    let value = fields.read("value")?;
    let result = {
        driver_def.skill = value;
    };
    Ok(result.write())
}

fn driver_def_skill(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let driver_def = objects.get::<DriverDef>(fields.read("driver_def")?, "driver_def")?;
    let result = driver_def.skill.clone();
    Ok(result.write())
}

fn height_map_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let height_map = objects.get::<HeightMap>(fields.read("height_map")?, "height_map")?;
    let result = HeightMap::clone(&height_map);
    Ok(objects.add(result)?.write())
}

fn height_map_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<HeightMap>(fields.read("height_map")?, "height_map")?.write())
}

fn height_map_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let corner = fields.read("corner")?;
    let spacing = fields.read("spacing")?;
    let columns = fields.read("columns")?;
    let heights: Vec<_> = fields.read("heights")?;
    let axes = fields.read("axes")?;
    let result = HeightMap::new(corner, spacing, columns, &heights, axes)?;
    Ok(objects.add(result)?.write())
}

fn height_map_sample(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let terrain = objects.get::<HeightMap>(fields.read("terrain")?, "terrain")?;
    let corner = fields.read("corner")?;
    let spacing = fields.read("spacing")?;
    let columns = fields.read("columns")?;
    let rows = fields.read("rows")?;
    let axes = fields.read("axes")?;
    let result = HeightMap::sample(&*terrain, corner, spacing, columns, rows, axes)?;
    Ok(objects.add(result)?.write())
}

fn notes_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let notes = objects.get::<Notes>(fields.read("notes")?, "notes")?;
    let result = Notes::clone(&notes);
    Ok(objects.add(result)?.write())
}

fn notes_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Notes>(fields.read("notes")?, "notes")?.write())
}

fn notes_from_json(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let json: String = fields.read("json")?;
    let result = Notes::from_json(&json)?;
    Ok(objects.add(result)?.write())
}

fn notes_to_json(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let notes = objects.get::<Notes>(fields.read("notes")?, "notes")?;
    let result = Notes::to_json(&notes);
    Ok(result.write())
}

fn offroad_settings_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let offroad_settings = objects
        .get::<OffroadSettings>(fields.read("offroad_settings")?, "offroad_settings")?;
    let result = OffroadSettings::clone(&offroad_settings);
    Ok(objects.add(result)?.write())
}

fn offroad_settings_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(
        objects
            .remove::<
                OffroadSettings,
            >(fields.read("offroad_settings")?, "offroad_settings")?
            .write(),
    )
}

fn offroad_settings_get(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let offroad_settings = objects
        .get::<OffroadSettings>(fields.read("offroad_settings")?, "offroad_settings")?;
    let key: String = fields.read("key")?;
    let result = OffroadSettings::get(&offroad_settings, &key)?;
    Ok(result.write())
}

fn offroad_settings_keys(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = OffroadSettings::keys();
    Ok(Vec::from_iter(result).write())
}

fn offroad_settings_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = OffroadSettings::default();
    Ok(objects.add(result)?.write())
}

fn offroad_settings_set(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut offroad_settings = objects
        .get_mut::<
            OffroadSettings,
        >(fields.read("offroad_settings")?, "offroad_settings")?;
    let key: String = fields.read("key")?;
    let value: sparring::Value = fields.read("value")?;
    let result = OffroadSettings::set(&mut offroad_settings, &key, value)?;
    Ok(result.write())
}

fn race_add_driver(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let driver = objects.get::<DriverDef>(fields.read("driver")?, "driver")?;
    let result = Race::add_driver(&mut race, &driver)?;
    Ok(result.write())
}

fn race_add_obstacle(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let obstacle = fields.read("obstacle")?;
    let result = Race::add_obstacle(&mut race, &obstacle)?;
    Ok(result.write())
}

fn race_add_player(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = objects.get::<CarDef>(fields.read("car")?, "car")?;
    let result = Race::add_player(&mut race, &car)?;
    Ok(result.write())
}

fn race_add_safety_car(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = objects.get::<CarDef>(fields.read("car")?, "car")?;
    let result = Race::add_safety_car(&mut race, &car)?;
    Ok(result.write())
}

fn race_cars(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::cars(&race);
    Ok(Vec::from_iter(result).write())
}

fn race_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::clone(&race);
    Ok(objects.add(result)?.write())
}

fn race_controls(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::controls(&race, car)?;
    Ok(result.write())
}

fn race_controls_many(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let cars: Vec<_> = fields.read("cars")?;
    let result = Race::controls_many(&race, &cars)?;
    Ok(Vec::from_iter(result).write())
}

fn race_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Race>(fields.read("race")?, "race")?.write())
}

fn race_draw(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = lines(|draw| Race::draw(&race, draw));
    Ok(Vec::from_iter(result).write())
}

fn race_events(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::events(&race);
    Ok(Vec::from_iter(result).write())
}

fn race_flag(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::flag(&race);
    Ok(result.write())
}

fn race_grip(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::grip(&race, car)?;
    Ok(result.write())
}

fn race_is_over(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::is_over(&race);
    Ok(result.write())
}

fn race_lights(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::lights(&race);
    Ok(result.write())
}

fn race_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let course = objects.get::<Course>(fields.read("course")?, "course")?;
    let settings = objects.get::<RaceSettings>(fields.read("settings")?, "settings")?;
    let seed = fields.read("seed")?;
    let result = Race::new(&course, &settings, seed)?;
    Ok(objects.add(result)?.write())
}

fn race_notes(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::notes(&race, car)?;
    Ok(objects.add(result)?.write())
}

fn race_observe(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let state = fields.read("state")?;
    let result = Race::observe(&mut race, car, &state)?;
    Ok(result.write())
}

fn race_observe_many(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let cars: Vec<_> = fields.read("cars")?;
    let states: Vec<_> = fields.read("states")?;
    let result = Race::observe_many(&mut race, &cars, &states)?;
    Ok(result.write())
}

fn race_phase(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::phase(&race);
    Ok(result.write())
}

fn race_practice_progress(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::practice_progress(&race, car)?;
    Ok(result.write())
}

fn race_practise(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let laps = fields.read("laps")?;
    let result = Race::practise(&mut race, car, laps)?;
    Ok(result.write())
}

fn race_remove(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::remove(&mut race, car)?;
    Ok(result.write())
}

fn race_remove_obstacle(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let obstacle = fields.read("obstacle")?;
    let result = Race::remove_obstacle(&mut race, obstacle)?;
    Ok(result.write())
}

fn race_report(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::report(&race, car)?;
    Ok(result.write())
}

fn race_report_trouble(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::report_trouble(&mut race, car)?;
    Ok(result.write())
}

fn race_request_pit(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::request_pit(&mut race, car)?;
    Ok(result.write())
}

fn race_reset_request(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::reset_request(&race, car)?;
    Ok(result.write())
}

fn race_restore(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let course = objects.get::<Course>(fields.read("course")?, "course")?;
    let Bytes(save) = fields.read("save")?;
    let result = Race::restore(&course, &save)?;
    Ok(objects.add(result)?.write())
}

fn race_save(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::save(&race);
    Ok(Bytes(result.into()).write())
}

fn race_set_boost(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let from = fields.read("from")?;
    let to = fields.read("to")?;
    let factor = fields.read("factor")?;
    let result = Race::set_boost(&mut race, car, from, to, factor)?;
    Ok(result.write())
}

fn race_set_learning(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let learns = fields.read("learns")?;
    let result = Race::set_learning(&mut race, car, learns)?;
    Ok(result.write())
}

fn race_set_notes(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let notes = objects.get::<Notes>(fields.read("notes")?, "notes")?;
    let result = Race::set_notes(&mut race, car, &notes)?;
    Ok(result.write())
}

fn race_set_settings(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let settings = objects.get::<RaceSettings>(fields.read("settings")?, "settings")?;
    let result = Race::set_settings(&mut race, &settings)?;
    Ok(result.write())
}

fn race_set_tyres(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let tyres = fields.read("tyres")?;
    let result = Race::set_tyres(&mut race, car, tyres)?;
    Ok(result.write())
}

fn race_set_wetness(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let wetness = fields.read("wetness")?;
    let result = Race::set_wetness(&mut race, wetness)?;
    Ok(result.write())
}

fn race_set_yellow(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let shown = fields.read("shown")?;
    let result = Race::set_yellow(&mut race, shown);
    Ok(result.write())
}

fn race_settings(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::settings(&race);
    Ok(objects.add(result)?.write())
}

fn race_standing(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::standing(&race, car)?;
    Ok(result.write())
}

fn race_standings(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::standings(&race);
    Ok(Vec::from_iter(result).write())
}

fn race_starting_pose(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let car = fields.read("car")?;
    let result = Race::starting_pose(&race, car)?;
    Ok(result.write())
}

fn race_step(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race = objects.get_mut::<Race>(fields.read("race")?, "race")?;
    let dt = fields.read("dt")?;
    let result = Race::step(&mut race, dt)?;
    Ok(result.write())
}

fn race_time(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race = objects.get::<Race>(fields.read("race")?, "race")?;
    let result = Race::time(&race);
    Ok(result.write())
}

fn race_settings_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race_settings = objects
        .get::<RaceSettings>(fields.read("race_settings")?, "race_settings")?;
    let result = RaceSettings::clone(&race_settings);
    Ok(objects.add(result)?.write())
}

fn race_settings_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(
        objects
            .remove::<RaceSettings>(fields.read("race_settings")?, "race_settings")?
            .write(),
    )
}

fn race_settings_get(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let race_settings = objects
        .get::<RaceSettings>(fields.read("race_settings")?, "race_settings")?;
    let key: String = fields.read("key")?;
    let result = RaceSettings::get(&race_settings, &key)?;
    Ok(result.write())
}

fn race_settings_keys(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = RaceSettings::keys();
    Ok(Vec::from_iter(result).write())
}

fn race_settings_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = RaceSettings::default();
    Ok(objects.add(result)?.write())
}

fn race_settings_set(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut race_settings = objects
        .get_mut::<RaceSettings>(fields.read("race_settings")?, "race_settings")?;
    let key: String = fields.read("key")?;
    let value: sparring::Value = fields.read("value")?;
    let result = RaceSettings::set(&mut race_settings, &key, value)?;
    Ok(result.write())
}

fn site_bot_name(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let number = fields.read("number")?;
    let language: String = fields.read("language")?;
    let seed = fields.read("seed")?;
    let result = Site::bot_name(&site, number, &language, seed);
    Ok(result.write())
}

fn site_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let result = Site::clone(&site);
    Ok(objects.add(result)?.write())
}

fn site_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Site>(fields.read("site")?, "site")?.write())
}

fn site_entrants(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let settings = objects.get::<SkySettings>(fields.read("settings")?, "settings")?;
    let pilot_masses: Vec<_> = fields.read("pilot_masses")?;
    let seed = fields.read("seed")?;
    let result = Site::entrants(&site, &settings, &pilot_masses, seed);
    Ok(Vec::from_iter(result).write())
}

fn site_launch(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let result = Site::launch(&site);
    Ok(result.write())
}

fn site_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let terrain = objects.get::<HeightMap>(fields.read("terrain")?, "terrain")?;
    let def = fields.read("def")?;
    let settings = objects.get::<SkySettings>(fields.read("settings")?, "settings")?;
    let result = Site::new(&terrain, &def, &settings)?;
    Ok(objects.add(result)?.write())
}

fn site_waiting_place(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let place = fields.read("place")?;
    let result = Site::waiting_place(&site, place);
    Ok(result.write())
}

fn sky_add_pilot(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::add_pilot(&mut sky, &pilot)?;
    Ok(result.write())
}

fn sky_add_player(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let result = Sky::add_player(&mut sky)?;
    Ok(result.write())
}

fn sky_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let result = Sky::clone(&sky);
    Ok(objects.add(result)?.write())
}

fn sky_controls(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::controls(&sky, pilot)?;
    Ok(result.write())
}

fn sky_controls_many(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let pilots: Vec<_> = fields.read("pilots")?;
    let result = Sky::controls_many(&sky, &pilots)?;
    Ok(Vec::from_iter(result).write())
}

fn sky_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Sky>(fields.read("sky")?, "sky")?.write())
}

fn sky_draw(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let result = lines(|draw| Sky::draw(&sky, draw));
    Ok(Vec::from_iter(result).write())
}

fn sky_is_due_back(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::is_due_back(&sky, pilot)?;
    Ok(result.write())
}

fn sky_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let settings = objects.get::<SkySettings>(fields.read("settings")?, "settings")?;
    let seed = fields.read("seed")?;
    let result = Sky::new(&site, &settings, seed)?;
    Ok(objects.add(result)?.write())
}

fn sky_observe(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let senses = fields.read("senses")?;
    let result = Sky::observe(&mut sky, pilot, &senses)?;
    Ok(result.write())
}

fn sky_observe_many(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let pilots: Vec<_> = fields.read("pilots")?;
    let senses: Vec<_> = fields.read("senses")?;
    let result = Sky::observe_many(&mut sky, &pilots, &senses)?;
    Ok(result.write())
}

fn sky_physics_rate(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let senses = fields.read("senses")?;
    let result = Sky::physics_rate(&sky, &senses)?;
    Ok(result.write())
}

fn sky_pilots(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let result = Sky::pilots(&sky);
    Ok(Vec::from_iter(result).write())
}

fn sky_place_in_queue(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::place_in_queue(&sky, pilot)?;
    Ok(result.write())
}

fn sky_remove(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::remove(&mut sky, pilot)?;
    Ok(result.write())
}

fn sky_report(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::report(&sky, pilot)?;
    Ok(result.write())
}

fn sky_restore(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let site = objects.get::<Site>(fields.read("site")?, "site")?;
    let Bytes(save) = fields.read("save")?;
    let result = Sky::restore(&site, &save)?;
    Ok(objects.add(result)?.write())
}

fn sky_save(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let result = Sky::save(&sky);
    Ok(Bytes(result.into()).write())
}

fn sky_send_back(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::send_back(&mut sky, pilot)?;
    Ok(result.write())
}

fn sky_set_clouds(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let clouds: Vec<_> = fields.read("clouds")?;
    let result = Sky::set_clouds(&mut sky, &clouds)?;
    Ok(result.write())
}

fn sky_set_phase(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let player = fields.read("player")?;
    let phase = fields.read("phase")?;
    let result = Sky::set_phase(&mut sky, player, phase)?;
    Ok(result.write())
}

fn sky_set_settings(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let settings = objects.get::<SkySettings>(fields.read("settings")?, "settings")?;
    let result = Sky::set_settings(&mut sky, &settings)?;
    Ok(result.write())
}

fn sky_set_task(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let turnpoints: Vec<_> = fields.read("turnpoints")?;
    let result = Sky::set_task(&mut sky, &turnpoints)?;
    Ok(result.write())
}

fn sky_step(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let dt = fields.read("dt")?;
    let result = Sky::step(&mut sky, dt)?;
    Ok(result.write())
}

fn sky_thermal(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let pilot = fields.read("pilot")?;
    let result = Sky::thermal(&sky, pilot)?;
    Ok(result.write())
}

fn sky_settings_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky_settings = objects
        .get::<SkySettings>(fields.read("sky_settings")?, "sky_settings")?;
    let result = SkySettings::clone(&sky_settings);
    Ok(objects.add(result)?.write())
}

fn sky_settings_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(
        objects
            .remove::<SkySettings>(fields.read("sky_settings")?, "sky_settings")?
            .write(),
    )
}

fn sky_settings_get(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky_settings = objects
        .get::<SkySettings>(fields.read("sky_settings")?, "sky_settings")?;
    let key: String = fields.read("key")?;
    let result = SkySettings::get(&sky_settings, &key)?;
    Ok(result.write())
}

fn sky_settings_keys(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = SkySettings::keys();
    Ok(Vec::from_iter(result).write())
}

fn sky_settings_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let result = SkySettings::default();
    Ok(objects.add(result)?.write())
}

fn sky_settings_set(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut sky_settings = objects
        .get_mut::<SkySettings>(fields.read("sky_settings")?, "sky_settings")?;
    let key: String = fields.read("key")?;
    let value: sparring::Value = fields.read("value")?;
    let result = SkySettings::set(&mut sky_settings, &key, value)?;
    Ok(result.write())
}

fn track_built_in(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let name: String = fields.read("name")?;
    let axes = fields.read("axes")?;
    let result = Track::built_in(&name, axes)?;
    Ok(objects.add(result)?.write())
}

fn track_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let track = objects.get::<Track>(fields.read("track")?, "track")?;
    let result = Track::clone(&track);
    Ok(objects.add(result)?.write())
}

fn track_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Track>(fields.read("track")?, "track")?.write())
}

fn track_is_closed(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let track = objects.get::<Track>(fields.read("track")?, "track")?;
    let result = Track::is_closed(&track);
    Ok(result.write())
}

fn track_length(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let track = objects.get::<Track>(fields.read("track")?, "track")?;
    let result = Track::length(&track);
    Ok(result.write())
}

fn track_name(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let track = objects.get::<Track>(fields.read("track")?, "track")?;
    let result = Track::name(&track);
    Ok(result.write())
}

fn track_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let def = fields.read("def")?;
    let axes = fields.read("axes")?;
    let result = Track::new(&def, axes)?;
    Ok(objects.add(result)?.write())
}

fn zone_clock(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let now = fields.read("now")?;
    let result = Zone::clock(&zone, now)?;
    Ok(result.write())
}

fn zone_clone(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let result = Zone::clone(&zone);
    Ok(objects.add(result)?.write())
}

fn zone_depart(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut zone = objects.get_mut::<Zone>(fields.read("zone")?, "zone")?;
    let now = fields.read("now")?;
    let member = fields.read("member")?;
    let result = Zone::depart(&mut zone, now, member)?;
    Ok(result.write())
}

fn zone_destroy(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    Ok(objects.remove::<Zone>(fields.read("zone")?, "zone")?.write())
}

fn zone_events(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let result = Zone::events(&zone);
    Ok(Vec::from_iter(result).write())
}

fn zone_gliders(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let result = Zone::gliders(&zone);
    Ok(Vec::from_iter(result).write())
}

fn zone_leader(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let result = Zone::leader(&zone);
    Ok(result.write())
}

fn zone_leads(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let result = Zone::leads(&zone);
    Ok(result.write())
}

fn zone_member_name(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let member = fields.read("member")?;
    let result = Zone::member_name(&zone, member)?;
    Ok(result.write())
}

fn zone_message(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let result = Zone::message(&zone);
    Ok(Bytes(result.into()).write())
}

fn zone_new(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let sky = objects.get::<Sky>(fields.read("sky")?, "sky")?;
    let player = fields.read("player")?;
    let member = fields.read("member")?;
    let name: String = fields.read("name")?;
    let now = fields.read("now")?;
    let result = Zone::new(&sky, player, member, &name, now)?;
    Ok(objects.add(result)?.write())
}

fn zone_place_in_queue(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let zone = objects.get::<Zone>(fields.read("zone")?, "zone")?;
    let pilot = fields.read("pilot")?;
    let result = Zone::place_in_queue(&zone, pilot)?;
    Ok(result.write())
}

fn zone_receive(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut zone = objects.get_mut::<Zone>(fields.read("zone")?, "zone")?;
    let now = fields.read("now")?;
    let member = fields.read("member")?;
    let Bytes(message) = fields.read("message")?;
    let result = Zone::receive(&mut zone, now, member, &message)?;
    Ok(result.write())
}

fn zone_rejoin(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut zone = objects.get_mut::<Zone>(fields.read("zone")?, "zone")?;
    let now = fields.read("now")?;
    let member = fields.read("member")?;
    let result = Zone::rejoin(&mut zone, now, member)?;
    Ok(result.write())
}

fn zone_step(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {
    let mut zone = objects.get_mut::<Zone>(fields.read("zone")?, "zone")?;
    let mut sky = objects.get_mut::<Sky>(fields.read("sky")?, "sky")?;
    let now = fields.read("now")?;
    let result = Zone::step(&mut zone, &mut sky, now)?;
    Ok(result.write())
}
