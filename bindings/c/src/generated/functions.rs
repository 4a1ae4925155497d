// Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.

#![allow(unused_braces, unused_variables)]
use std::ffi::c_char;
use sparring_surface::names::*;
use sparring_surface::{Word, lines};
use super::types::*;
use crate::call::{OBJECTS, call};
use crate::input;
use crate::output::{self, Buffer, Out};
use crate::terrain::SparringTerrain;
use crate::values::*;
/// Begins with a car of which only the name, the size and the way that it changes gear count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_new(
    track: SparringTrack,
    car: SparringCarDef,
    result: *mut SparringCalibration,
) -> SparringStatus {
    call(
        "sparring_calibration_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let track = OBJECTS.get::<Track>(track.bits, "track")?;
            let car = OBJECTS.get::<CarDef>(car.bits, "car")?;
            let value = Calibration::new(&track, &car)?;
            Ok(
                result
                    .put(SparringCalibration {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Where to put the car. Anywhere else on the road will do, if it faces along it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_starting_pose(
    calibration: SparringCalibration,
    result: *mut SparringPose,
) -> SparringStatus {
    call(
        "sparring_calibration_starting_pose",
        || unsafe {
            let result = Out::new(result, "result")?;
            let calibration = OBJECTS
                .get::<Calibration>(calibration.bits, "calibration")?;
            let value = Calibration::starting_pose(&calibration);
            Ok(result.put(value.into()))
        },
    )
}

/// Takes in where the car is, `dt` seconds after the last call, and returns the controls to hold
/// until the next. Once it is done, they stop the car.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_step(
    calibration: SparringCalibration,
    state: *const SparringCarState,
    dt: f64,
    result: *mut SparringCarControls,
) -> SparringStatus {
    call(
        "sparring_calibration_step",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut calibration = OBJECTS
                .get_mut::<Calibration>(calibration.bits, "calibration")?;
            let state = input::record(state, "state")?;
            let value = Calibration::step(&mut calibration, &state, dt)?;
            Ok(result.put(value.into()))
        },
    )
}

/// Where the driver would like the car put. If the game does not, it drives back by itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_reset_request(
    calibration: SparringCalibration,
    result: *mut SparringPose,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_calibration_reset_request",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let calibration = OBJECTS
                .get::<Calibration>(calibration.bits, "calibration")?;
            let value = Calibration::reset_request(&calibration);
            found.put(value.is_some());
            if let Some(value) = value {
                result.put(value.into());
            }
            Ok(())
        },
    )
}

/// Roughly how much is done, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_progress(
    calibration: SparringCalibration,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_calibration_progress",
        || unsafe {
            let result = Out::new(result, "result")?;
            let calibration = OBJECTS
                .get::<Calibration>(calibration.bits, "calibration")?;
            let value = Calibration::progress(&calibration);
            Ok(result.put(value))
        },
    )
}

/// The car with its measured figures, once it is done. They serve on any track.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_result(
    calibration: SparringCalibration,
    result: *mut SparringCarDef,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_calibration_result",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let calibration = OBJECTS
                .get::<Calibration>(calibration.bits, "calibration")?;
            let value = Calibration::result(&calibration);
            found.put(value.is_some());
            if let Some(value) = value {
                result
                    .put(SparringCarDef {
                        bits: OBJECTS.add(value)?,
                    });
            }
            Ok(())
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_clone(
    calibration: SparringCalibration,
    result: *mut SparringCalibration,
) -> SparringStatus {
    call(
        "sparring_calibration_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let calibration = OBJECTS
                .get::<Calibration>(calibration.bits, "calibration")?;
            let value = Calibration::clone(&calibration);
            Ok(
                result
                    .put(SparringCalibration {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_calibration_destroy(
    calibration: SparringCalibration,
) -> SparringStatus {
    call(
        "sparring_calibration_destroy",
        || unsafe { OBJECTS.remove::<Calibration>(calibration.bits, "calibration") },
    )
}

/// A car of this size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_new(
    name: *const c_char,
    length: f64,
    width: f64,
    result: *mut SparringCarDef,
) -> SparringStatus {
    call(
        "sparring_car_def_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let name = input::text(name, "name")?;
            let value = CarDef::new(&name, length, width);
            Ok(
                result
                    .put(SparringCarDef {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// The names of its figures.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_keys(
    buffer: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_car_def_keys",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let value = CarDef::keys();
            buffer.fill(value.into_iter().map(|it| output::word(&it)))
        },
    )
}

/// One of its figures, in SI units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_get(
    car_def: SparringCarDef,
    figure: *const c_char,
    result: *mut SparringValue,
) -> SparringStatus {
    call(
        "sparring_car_def_get",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let figure = input::text(figure, "figure")?;
            let value = CarDef::get(&car_def, &figure)?;
            Ok(result.put(value.into()))
        },
    )
}

/// Sets one of its figures, in SI units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_set(
    car_def: SparringCarDef,
    figure: *const c_char,
    value: SparringValue,
) -> SparringStatus {
    call(
        "sparring_car_def_set",
        || unsafe {
            let mut car_def = OBJECTS.get_mut::<CarDef>(car_def.bits, "car_def")?;
            let figure = input::text(figure, "figure")?;
            let value = value.to_rust("value")?;
            let value = CarDef::set(&mut car_def, &figure, value)?;
            Ok(value)
        },
    )
}

/// Its name and its figures as text, with a format version. They read back bit for bit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_to_json(
    car_def: SparringCarDef,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_car_def_to_json",
        || unsafe {
            let buffer = Buffer::new(buffer.cast::<u8>(), capacity, count)?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = CarDef::to_json(&car_def);
            buffer.fill_with_text(&value)
        },
    )
}

/// The same car, with the figures that `to_json` wrote for a car of this name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_with_json(
    car_def: SparringCarDef,
    json: *const c_char,
    result: *mut SparringCarDef,
) -> SparringStatus {
    call(
        "sparring_car_def_with_json",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let json = input::text(json, "json")?;
            let value = CarDef::with_json(&car_def, &json)?;
            Ok(
                result
                    .put(SparringCarDef {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// What errors and saved files call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_name(
    car_def: SparringCarDef,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_car_def_name",
        || unsafe {
            let buffer = Buffer::new(buffer.cast::<u8>(), capacity, count)?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = car_def.name.clone();
            buffer.fill_with_text(&value)
        },
    )
}

/// What errors and saved files call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_set_name(
    car_def: SparringCarDef,
    value: *const c_char,
) -> SparringStatus {
    call(
        "sparring_car_def_set_name",
        || unsafe {
            let mut car_def = OBJECTS.get_mut::<CarDef>(car_def.bits, "car_def")?;
            let value = input::text(value, "value")?;
            let value = {
                car_def.name = value;
            };
            Ok(value)
        },
    )
}

/// From nose to tail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_length(
    car_def: SparringCarDef,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_car_def_length",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = car_def.length.clone();
            Ok(result.put(value))
        },
    )
}

/// From nose to tail.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_set_length(
    car_def: SparringCarDef,
    value: f64,
) -> SparringStatus {
    call(
        "sparring_car_def_set_length",
        || unsafe {
            let mut car_def = OBJECTS.get_mut::<CarDef>(car_def.bits, "car_def")?;
            let value = {
                car_def.length = value;
            };
            Ok(value)
        },
    )
}

/// From side to side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_width(
    car_def: SparringCarDef,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_car_def_width",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = car_def.width.clone();
            Ok(result.put(value))
        },
    )
}

/// From side to side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_set_width(
    car_def: SparringCarDef,
    value: f64,
) -> SparringStatus {
    call(
        "sparring_car_def_set_width",
        || unsafe {
            let mut car_def = OBJECTS.get_mut::<CarDef>(car_def.bits, "car_def")?;
            let value = {
                car_def.width = value;
            };
            Ok(value)
        },
    )
}

/// For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
/// choose the gear and work the clutch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_gear_speeds(
    car_def: SparringCarDef,
    buffer: *mut f64,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_car_def_gear_speeds",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = car_def.gear_speeds.clone();
            buffer.fill(value.into_iter().map(|it| it))
        },
    )
}

/// For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
/// choose the gear and work the clutch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_set_gear_speeds(
    car_def: SparringCarDef,
    value: *const f64,
    value_count: usize,
) -> SparringStatus {
    call(
        "sparring_car_def_set_gear_speeds",
        || unsafe {
            let mut car_def = OBJECTS.get_mut::<CarDef>(car_def.bits, "car_def")?;
            let value = input::list(value, value_count, "value")?;
            let value = {
                car_def.gear_speeds = value;
            };
            Ok(value)
        },
    )
}

/// For a game with no reverse gear, in which the brake drives a standing car backwards and the
/// throttle stops it again: the speed below which it takes a car to be standing. Bots then work the
/// pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_brake_reverses_below(
    car_def: SparringCarDef,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_car_def_brake_reverses_below",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = car_def.brake_reverses_below.clone();
            Ok(result.put(value))
        },
    )
}

/// For a game with no reverse gear, in which the brake drives a standing car backwards and the
/// throttle stops it again: the speed below which it takes a car to be standing. Bots then work the
/// pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_set_brake_reverses_below(
    car_def: SparringCarDef,
    value: f64,
) -> SparringStatus {
    call(
        "sparring_car_def_set_brake_reverses_below",
        || unsafe {
            let mut car_def = OBJECTS.get_mut::<CarDef>(car_def.bits, "car_def")?;
            let value = {
                car_def.brake_reverses_below = value;
            };
            Ok(value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_clone(
    car_def: SparringCarDef,
    result: *mut SparringCarDef,
) -> SparringStatus {
    call(
        "sparring_car_def_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car_def = OBJECTS.get::<CarDef>(car_def.bits, "car_def")?;
            let value = CarDef::clone(&car_def);
            Ok(
                result
                    .put(SparringCarDef {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_car_def_destroy(
    car_def: SparringCarDef,
) -> SparringStatus {
    call(
        "sparring_car_def_destroy",
        || unsafe { OBJECTS.remove::<CarDef>(car_def.bits, "car_def") },
    )
}

/// Finds the fastest line for `car`. It takes some milliseconds for each kilometre.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_new(
    track: SparringTrack,
    car: SparringCarDef,
    result: *mut SparringCourse,
) -> SparringStatus {
    call(
        "sparring_course_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let track = OBJECTS.get::<Track>(track.bits, "track")?;
            let car = OBJECTS.get::<CarDef>(car.bits, "car")?;
            let value = Course::new(&track, &car)?;
            Ok(
                result
                    .put(SparringCourse {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Lays a rough sketch over terrain, and finds the ways that `car` can take. Bots then plan their
/// own routes as they race. The terrain is asked only during this call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_offroad(
    sketch: SparringTrack,
    terrain: SparringTerrain,
    car: SparringCarDef,
    settings: SparringOffroadSettings,
    result: *mut SparringCourse,
) -> SparringStatus {
    call(
        "sparring_course_offroad",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sketch = OBJECTS.get::<Track>(sketch.bits, "sketch")?;
            let terrain = terrain.to_rust("terrain")?;
            let car = OBJECTS.get::<CarDef>(car.bits, "car")?;
            let settings = OBJECTS.get::<OffroadSettings>(settings.bits, "settings")?;
            let value = Course::offroad(&sketch, &*terrain, &car, &settings)?;
            Ok(
                result
                    .put(SparringCourse {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// The seconds that a perfect driver would take: a flying lap, or a stage from rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_lap_time(
    course: SparringCourse,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_course_lap_time",
        || unsafe {
            let result = Out::new(result, "result")?;
            let course = OBJECTS.get::<Course>(course.bits, "course")?;
            let value = Course::lap_time(&course);
            Ok(result.put(value))
        },
    )
}

/// The racing line, as evenly spaced points from the start line on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_line(
    course: SparringCourse,
    buffer: *mut SparringLinePoint,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_course_line",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let course = OBJECTS.get::<Course>(course.bits, "course")?;
            let value = Course::line(&course);
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// Draws what never changes: edges, walls, checkpoints, obstacles, the racing line, and off-road
/// the lattice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_draw(
    course: SparringCourse,
    buffer: *mut SparringLine,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_course_draw",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let course = OBJECTS.get::<Course>(course.bits, "course")?;
            let value = lines(|draw| Course::draw(&course, draw));
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_clone(
    course: SparringCourse,
    result: *mut SparringCourse,
) -> SparringStatus {
    call(
        "sparring_course_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let course = OBJECTS.get::<Course>(course.bits, "course")?;
            let value = Course::clone(&course);
            Ok(
                result
                    .put(SparringCourse {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_course_destroy(
    course: SparringCourse,
) -> SparringStatus {
    call(
        "sparring_course_destroy",
        || unsafe { OBJECTS.remove::<Course>(course.bits, "course") },
    )
}

/// A bot of this skill in this car. It draws its leanings from the race's seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_new(
    car: SparringCarDef,
    skill: f64,
    result: *mut SparringDriverDef,
) -> SparringStatus {
    call(
        "sparring_driver_def_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let car = OBJECTS.get::<CarDef>(car.bits, "car")?;
            let value = DriverDef::new(&car, skill);
            Ok(
                result
                    .put(SparringDriverDef {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Sets one of its leanings, which makes the others the usual ones: `attack`, `defence`, `error`
/// and `bravery` (each usually 1), or `pit_offset` (in laps).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_set(
    driver_def: SparringDriverDef,
    leaning: *const c_char,
    value: SparringValue,
) -> SparringStatus {
    call(
        "sparring_driver_def_set",
        || unsafe {
            let mut driver_def = OBJECTS
                .get_mut::<DriverDef>(driver_def.bits, "driver_def")?;
            let leaning = input::text(leaning, "leaning")?;
            let value = value.to_rust("value")?;
            let value = DriverDef::set(&mut driver_def, &leaning, value)?;
            Ok(value)
        },
    )
}

/// What it knows of its car.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_car(
    driver_def: SparringDriverDef,
    result: *mut SparringCarDef,
) -> SparringStatus {
    call(
        "sparring_driver_def_car",
        || unsafe {
            let result = Out::new(result, "result")?;
            let driver_def = OBJECTS.get::<DriverDef>(driver_def.bits, "driver_def")?;
            let value = driver_def.car.clone();
            Ok(
                result
                    .put(SparringCarDef {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// What it knows of its car.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_set_car(
    driver_def: SparringDriverDef,
    value: SparringCarDef,
) -> SparringStatus {
    call(
        "sparring_driver_def_set_car",
        || unsafe {
            let mut driver_def = OBJECTS
                .get_mut::<DriverDef>(driver_def.bits, "driver_def")?;
            let value = OBJECTS.get::<CarDef>(value.bits, "value")?;
            let value = {
                driver_def.car = value.clone();
            };
            Ok(value)
        },
    )
}

/// From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_skill(
    driver_def: SparringDriverDef,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_driver_def_skill",
        || unsafe {
            let result = Out::new(result, "result")?;
            let driver_def = OBJECTS.get::<DriverDef>(driver_def.bits, "driver_def")?;
            let value = driver_def.skill.clone();
            Ok(result.put(value))
        },
    )
}

/// From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_set_skill(
    driver_def: SparringDriverDef,
    value: f64,
) -> SparringStatus {
    call(
        "sparring_driver_def_set_skill",
        || unsafe {
            let mut driver_def = OBJECTS
                .get_mut::<DriverDef>(driver_def.bits, "driver_def")?;
            let value = {
                driver_def.skill = value;
            };
            Ok(value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_clone(
    driver_def: SparringDriverDef,
    result: *mut SparringDriverDef,
) -> SparringStatus {
    call(
        "sparring_driver_def_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let driver_def = OBJECTS.get::<DriverDef>(driver_def.bits, "driver_def")?;
            let value = DriverDef::clone(&driver_def);
            Ok(
                result
                    .put(SparringDriverDef {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_driver_def_destroy(
    driver_def: SparringDriverDef,
) -> SparringStatus {
    call(
        "sparring_driver_def_destroy",
        || unsafe { OBJECTS.remove::<DriverDef>(driver_def.bits, "driver_def") },
    )
}

/// Takes heights row by row. The first is at `corner`, whose own height is added to them all. Each
/// row runs along x, and the rows follow each other along the other level axis, both `spacing`
/// apart. A height that is not finite makes a hole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_height_map_new(
    corner: SparringVec3,
    spacing: f64,
    columns: u32,
    heights: *const f32,
    heights_count: usize,
    axes: SparringAxes,
    result: *mut SparringHeightMap,
) -> SparringStatus {
    call(
        "sparring_height_map_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let corner = corner.into();
            let columns = columns as usize;
            let heights = input::list(heights, heights_count, "heights")?;
            let axes = axes.to_rust()?;
            let value = HeightMap::new(corner, spacing, columns, &heights, axes)?;
            Ok(
                result
                    .put(SparringHeightMap {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Asks any terrain, such as a game's ray cast, for its top floor on a grid that is laid out as
/// `new` lays it. The corner's own height is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_height_map_sample(
    terrain: SparringTerrain,
    corner: SparringVec3,
    spacing: f64,
    columns: u32,
    rows: u32,
    axes: SparringAxes,
    result: *mut SparringHeightMap,
) -> SparringStatus {
    call(
        "sparring_height_map_sample",
        || unsafe {
            let result = Out::new(result, "result")?;
            let terrain = terrain.to_rust("terrain")?;
            let corner = corner.into();
            let columns = columns as usize;
            let rows = rows as usize;
            let axes = axes.to_rust()?;
            let value = HeightMap::sample(
                &*terrain,
                corner,
                spacing,
                columns,
                rows,
                axes,
            )?;
            Ok(
                result
                    .put(SparringHeightMap {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_height_map_clone(
    height_map: SparringHeightMap,
    result: *mut SparringHeightMap,
) -> SparringStatus {
    call(
        "sparring_height_map_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let height_map = OBJECTS.get::<HeightMap>(height_map.bits, "height_map")?;
            let value = HeightMap::clone(&height_map);
            Ok(
                result
                    .put(SparringHeightMap {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_height_map_destroy(
    height_map: SparringHeightMap,
) -> SparringStatus {
    call(
        "sparring_height_map_destroy",
        || unsafe { OBJECTS.remove::<HeightMap>(height_map.bits, "height_map") },
    )
}

/// Reads what `to_json` wrote, in this release or an earlier one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_notes_from_json(
    json: *const c_char,
    result: *mut SparringNotes,
) -> SparringStatus {
    call(
        "sparring_notes_from_json",
        || unsafe {
            let result = Out::new(result, "result")?;
            let json = input::text(json, "json")?;
            let value = Notes::from_json(&json)?;
            Ok(
                result
                    .put(SparringNotes {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// A few kilobytes of text, with a format version.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_notes_to_json(
    notes: SparringNotes,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_notes_to_json",
        || unsafe {
            let buffer = Buffer::new(buffer.cast::<u8>(), capacity, count)?;
            let notes = OBJECTS.get::<Notes>(notes.bits, "notes")?;
            let value = Notes::to_json(&notes);
            buffer.fill_with_text(&value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_notes_clone(
    notes: SparringNotes,
    result: *mut SparringNotes,
) -> SparringStatus {
    call(
        "sparring_notes_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let notes = OBJECTS.get::<Notes>(notes.bits, "notes")?;
            let value = Notes::clone(&notes);
            Ok(
                result
                    .put(SparringNotes {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_notes_destroy(notes: SparringNotes) -> SparringStatus {
    call(
        "sparring_notes_destroy",
        || unsafe { OBJECTS.remove::<Notes>(notes.bits, "notes") },
    )
}

/// The defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_offroad_settings_new(
    result: *mut SparringOffroadSettings,
) -> SparringStatus {
    call(
        "sparring_offroad_settings_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let value = OffroadSettings::default();
            Ok(
                result
                    .put(SparringOffroadSettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Every key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_offroad_settings_keys(
    buffer: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_offroad_settings_keys",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let value = OffroadSettings::keys();
            buffer.fill(value.into_iter().map(|it| output::word(&it)))
        },
    )
}

/// The value of one setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_offroad_settings_get(
    offroad_settings: SparringOffroadSettings,
    key: *const c_char,
    result: *mut SparringValue,
) -> SparringStatus {
    call(
        "sparring_offroad_settings_get",
        || unsafe {
            let result = Out::new(result, "result")?;
            let offroad_settings = OBJECTS
                .get::<OffroadSettings>(offroad_settings.bits, "offroad_settings")?;
            let key = input::text(key, "key")?;
            let value = OffroadSettings::get(&offroad_settings, &key)?;
            Ok(result.put(value.into()))
        },
    )
}

/// Changes one setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_offroad_settings_set(
    offroad_settings: SparringOffroadSettings,
    key: *const c_char,
    value: SparringValue,
) -> SparringStatus {
    call(
        "sparring_offroad_settings_set",
        || unsafe {
            let mut offroad_settings = OBJECTS
                .get_mut::<OffroadSettings>(offroad_settings.bits, "offroad_settings")?;
            let key = input::text(key, "key")?;
            let value = value.to_rust("value")?;
            let value = OffroadSettings::set(&mut offroad_settings, &key, value)?;
            Ok(value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_offroad_settings_clone(
    offroad_settings: SparringOffroadSettings,
    result: *mut SparringOffroadSettings,
) -> SparringStatus {
    call(
        "sparring_offroad_settings_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let offroad_settings = OBJECTS
                .get::<OffroadSettings>(offroad_settings.bits, "offroad_settings")?;
            let value = OffroadSettings::clone(&offroad_settings);
            Ok(
                result
                    .put(SparringOffroadSettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_offroad_settings_destroy(
    offroad_settings: SparringOffroadSettings,
) -> SparringStatus {
    call(
        "sparring_offroad_settings_destroy",
        || unsafe {
            OBJECTS.remove::<OffroadSettings>(offroad_settings.bits, "offroad_settings")
        },
    )
}

/// A race with no cars yet. The same seed and the same calls give the same race.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_new(
    course: SparringCourse,
    settings: SparringRaceSettings,
    seed: u64,
    result: *mut SparringRace,
) -> SparringStatus {
    call(
        "sparring_race_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let course = OBJECTS.get::<Course>(course.bits, "course")?;
            let settings = OBJECTS.get::<RaceSettings>(settings.bits, "settings")?;
            let value = Race::new(&course, &settings, seed)?;
            Ok(
                result
                    .put(SparringRace {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// The race that was saved on this track. Its cars keep their ids.
///
/// With the same line it goes on exactly. With another, such as a later release may find, the bots
/// take to that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_restore(
    course: SparringCourse,
    save: *const u8,
    save_count: usize,
    result: *mut SparringRace,
) -> SparringStatus {
    call(
        "sparring_race_restore",
        || unsafe {
            let result = Out::new(result, "result")?;
            let course = OBJECTS.get::<Course>(course.bits, "course")?;
            let save = input::list(save, save_count, "save")?;
            let value = Race::restore(&course, &save)?;
            Ok(
                result
                    .put(SparringRace {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Draws what each bot means to do now: its plan, and a line to its rival.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_draw(
    race: SparringRace,
    buffer: *mut SparringLine,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_draw",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = lines(|draw| Race::draw(&race, draw));
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// What happened in the last step, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_events(
    race: SparringRace,
    buffer: *mut SparringRaceEvent,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_events",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::events(&race);
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// Tells the bots of something round that has appeared, such as a fallen rock or a wreck. They plan
/// round it, or wait before it if there is no way. The course must be off-road.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_add_obstacle(
    race: SparringRace,
    obstacle: *const SparringObstacle,
    result: *mut SparringObstacleId,
) -> SparringStatus {
    call(
        "sparring_race_add_obstacle",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let obstacle = input::record(obstacle, "obstacle")?;
            let value = Race::add_obstacle(&mut race, &obstacle)?;
            Ok(
                result
                    .put(SparringObstacleId {
                        bits: value.to_bits(),
                    }),
            )
        },
    )
}

/// Tells the bots that an obstacle has gone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_remove_obstacle(
    race: SparringRace,
    obstacle: SparringObstacleId,
) -> SparringStatus {
    call(
        "sparring_race_remove_obstacle",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let obstacle = ObstacleId::from_bits(obstacle.bits);
            let value = Race::remove_obstacle(&mut race, obstacle)?;
            Ok(value)
        },
    )
}

/// Sends a bot out to seek the limit of each corner, for this many laps or runs of a stage. It will
/// overstep it, and ask for resets.
///
/// Give it a skill of 1 and the track to itself, with `race.format` set to `free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_practise(
    race: SparringRace,
    car: SparringCarId,
    laps: u32,
) -> SparringStatus {
    call(
        "sparring_race_practise",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::practise(&mut race, car, laps)?;
            Ok(value)
        },
    )
}

/// How much of its practice a bot has done, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_practice_progress(
    race: SparringRace,
    car: SparringCarId,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_race_practice_progress",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::practice_progress(&race, car)?;
            Ok(result.put(value))
        },
    )
}

/// Lets a bot learn lap by lap while it races, or stops it. With a clear road it tries a little
/// more wherever the last lap left room, and it backs off where it got into trouble.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_learning(
    race: SparringRace,
    car: SparringCarId,
    learns: bool,
) -> SparringStatus {
    call(
        "sparring_race_set_learning",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::set_learning(&mut race, car, learns)?;
            Ok(value)
        },
    )
}

/// Tells a bot that is learning that it has just done what the game punishes: it took damage, say,
/// or cut a corner. It notices slides, blows and leaving the road by itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_report_trouble(
    race: SparringRace,
    car: SparringCarId,
) -> SparringStatus {
    call(
        "sparring_race_report_trouble",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::report_trouble(&mut race, car)?;
            Ok(value)
        },
    )
}

/// What a bot has learned so far.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_notes(
    race: SparringRace,
    car: SparringCarId,
    result: *mut SparringNotes,
) -> SparringStatus {
    call(
        "sparring_race_notes",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::notes(&race, car)?;
            Ok(
                result
                    .put(SparringNotes {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Gives a bot what was learned before. Notes for another track or car are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_notes(
    race: SparringRace,
    car: SparringCarId,
    notes: SparringNotes,
) -> SparringStatus {
    call(
        "sparring_race_set_notes",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let notes = OBJECTS.get::<Notes>(notes.bits, "notes")?;
            let value = Race::set_notes(&mut race, car, &notes)?;
            Ok(value)
        },
    )
}

/// Multiplies a bot's speeds between two distances by `factor` (0.4 to 2.5), whatever practice
/// finds there. Of two such stretches that overlap, the later counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_boost(
    race: SparringRace,
    car: SparringCarId,
    from: f64,
    to: f64,
    factor: f64,
) -> SparringStatus {
    call(
        "sparring_race_set_boost",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::set_boost(&mut race, car, from, to, factor)?;
            Ok(value)
        },
    )
}

/// Adds a bot at the back of the grid or, after the start, in the pits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_add_driver(
    race: SparringRace,
    driver: SparringDriverDef,
    result: *mut SparringCarId,
) -> SparringStatus {
    call(
        "sparring_race_add_driver",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let driver = OBJECTS.get::<DriverDef>(driver.bits, "driver")?;
            let value = Race::add_driver(&mut race, &driver)?;
            Ok(
                result
                    .put(SparringCarId {
                        bits: value.to_bits(),
                    }),
            )
        },
    )
}

/// Adds a car that something else drives. Bots race it, and race control times it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_add_player(
    race: SparringRace,
    car: SparringCarDef,
    result: *mut SparringCarId,
) -> SparringStatus {
    call(
        "sparring_race_add_player",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = OBJECTS.get::<CarDef>(car.bits, "car")?;
            let value = Race::add_player(&mut race, &car)?;
            Ok(
                result
                    .put(SparringCarId {
                        bits: value.to_bits(),
                    }),
            )
        },
    )
}

/// Adds the bot that leads the field under a yellow flag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_add_safety_car(
    race: SparringRace,
    car: SparringCarDef,
    result: *mut SparringCarId,
) -> SparringStatus {
    call(
        "sparring_race_add_safety_car",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = OBJECTS.get::<CarDef>(car.bits, "car")?;
            let value = Race::add_safety_car(&mut race, &car)?;
            Ok(
                result
                    .put(SparringCarId {
                        bits: value.to_bits(),
                    }),
            )
        },
    )
}

/// Takes a car out of the race and its results.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_remove(
    race: SparringRace,
    car: SparringCarId,
) -> SparringStatus {
    call(
        "sparring_race_remove",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::remove(&mut race, car)?;
            Ok(value)
        },
    )
}

/// Where to put a car before its first step, unless the game has a grid of its own. The grid is
/// spaced for the largest car, and a stage's for their number, so ask once all are in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_starting_pose(
    race: SparringRace,
    car: SparringCarId,
    result: *mut SparringPose,
) -> SparringStatus {
    call(
        "sparring_race_starting_pose",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::starting_pose(&race, car)?;
            Ok(result.put(value.into()))
        },
    )
}

/// Tells where a car is and how it moves. A car that has jumped is found again, and a bot that has
/// not been told for half a second brakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_observe(
    race: SparringRace,
    car: SparringCarId,
    state: *const SparringCarState,
) -> SparringStatus {
    call(
        "sparring_race_observe",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let state = input::record(state, "state")?;
            let value = Race::observe(&mut race, car, &state)?;
            Ok(value)
        },
    )
}

/// Observes each of `cars` in the state at the same place of `states`, in one call from another
/// language. If one is refused, none is observed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_observe_many(
    race: SparringRace,
    cars: *const SparringCarId,
    cars_count: usize,
    states: *const SparringCarState,
    states_count: usize,
) -> SparringStatus {
    call(
        "sparring_race_observe_many",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let cars = input::list_with(
                cars,
                cars_count,
                "cars",
                |it| CarId::from_bits(it.bits),
            )?;
            let states = input::records(states, states_count, "states")?;
            let value = Race::observe_many(&mut race, &cars, &states)?;
            Ok(value)
        },
    )
}

/// Moves the race on by `dt` seconds, to the moment of the last observations.
///
/// A step of 0 changes nothing, so a paused game can keep calling it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_step(
    race: SparringRace,
    dt: f64,
) -> SparringStatus {
    call(
        "sparring_race_step",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let value = Race::step(&mut race, dt)?;
            Ok(value)
        },
    )
}

/// A bot's controls, to hold until the next step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_controls(
    race: SparringRace,
    car: SparringCarId,
    result: *mut SparringCarControls,
) -> SparringStatus {
    call(
        "sparring_race_controls",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::controls(&race, car)?;
            Ok(result.put(value.into()))
        },
    )
}

/// The controls of each of these bots, in their order, in one call from another language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_controls_many(
    race: SparringRace,
    cars: *const SparringCarId,
    cars_count: usize,
    buffer: *mut SparringCarControls,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_controls_many",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let cars = input::list_with(
                cars,
                cars_count,
                "cars",
                |it| CarId::from_bits(it.bits),
            )?;
            let value = Race::controls_many(&race, &cars)?;
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// Where a bot asks for its car to be put, if it does: when it is trapped, and in practice. A game
/// that does not move cars may ignore it, since the bot keeps trying.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_reset_request(
    race: SparringRace,
    car: SparringCarId,
    result: *mut SparringPose,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_race_reset_request",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::reset_request(&race, car)?;
            found.put(value.is_some());
            if let Some(value) = value {
                result.put(value.into());
            }
            Ok(())
        },
    )
}

/// The settings in force.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings(
    race: SparringRace,
    result: *mut SparringRaceSettings,
) -> SparringStatus {
    call(
        "sparring_race_settings",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::settings(&race);
            Ok(
                result
                    .put(SparringRaceSettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Takes over those settings that can change during a race.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_settings(
    race: SparringRace,
    settings: SparringRaceSettings,
) -> SparringStatus {
    call(
        "sparring_race_set_settings",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let settings = OBJECTS.get::<RaceSettings>(settings.bits, "settings")?;
            let value = Race::set_settings(&mut race, &settings)?;
            Ok(value)
        },
    )
}

/// Shows the yellow flag, or begins the restart.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_yellow(
    race: SparringRace,
    shown: bool,
) -> SparringStatus {
    call(
        "sparring_race_set_yellow",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let value = Race::set_yellow(&mut race, shown);
            Ok(value)
        },
    )
}

/// Sets how wet the track is, from 0 (dry) to 1 (soaked).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_wetness(
    race: SparringRace,
    wetness: f64,
) -> SparringStatus {
    call(
        "sparring_race_set_wetness",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let value = Race::set_wetness(&mut race, wetness)?;
            Ok(value)
        },
    )
}

/// The share of its dry grip that a car is taken to have, on its tyres in this weather. Apply it to
/// your physics, or fit the `weather` settings to what your physics does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_grip(
    race: SparringRace,
    car: SparringCarId,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_race_grip",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::grip(&race, car)?;
            Ok(result.put(value))
        },
    )
}

/// Tells that a car now has these tyres, for a game with pit stops of its own.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_set_tyres(
    race: SparringRace,
    car: SparringCarId,
    tyres: SparringTyres,
) -> SparringStatus {
    call(
        "sparring_race_set_tyres",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let tyres = input::variant(tyres, "tyres")?;
            let value = Race::set_tyres(&mut race, car, tyres)?;
            Ok(value)
        },
    )
}

/// Brings a car into the pits at the next chance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_request_pit(
    race: SparringRace,
    car: SparringCarId,
) -> SparringStatus {
    call(
        "sparring_race_request_pit",
        || unsafe {
            let mut race = OBJECTS.get_mut::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::request_pit(&mut race, car)?;
            Ok(value)
        },
    )
}

/// All that changes, and nothing of the course or of the game's own physics.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_save(
    race: SparringRace,
    buffer: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_save",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::save(&race);
            buffer.fill(value.iter().copied())
        },
    )
}

/// The race's clock: the sum of all steps, the countdown included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_time(
    race: SparringRace,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_race_time",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::time(&race);
            Ok(result.put(value))
        },
    )
}

/// How far the race has come.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_phase(
    race: SparringRace,
    result: *mut SparringRacePhase,
) -> SparringStatus {
    call(
        "sparring_race_phase",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::phase(&race);
            Ok(result.put(value.number()))
        },
    )
}

/// Whether the result is final. Bots drive on to park for as long as the race is stepped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_is_over(
    race: SparringRace,
    result: *mut bool,
) -> SparringStatus {
    call(
        "sparring_race_is_over",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::is_over(&race);
            Ok(result.put(value))
        },
    )
}

/// The flag that is shown to the whole field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_flag(
    race: SparringRace,
    result: *mut SparringFlag,
) -> SparringStatus {
    call(
        "sparring_race_flag",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::flag(&race);
            Ok(result.put(value.number()))
        },
    )
}

/// How many start lights are on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_lights(
    race: SparringRace,
    result: *mut u32,
) -> SparringStatus {
    call(
        "sparring_race_lights",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::lights(&race);
            Ok(result.put(value))
        },
    )
}

/// Every car, the safety car included, in the order of their indices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_cars(
    race: SparringRace,
    buffer: *mut SparringCarId,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_cars",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::cars(&race);
            buffer
                .fill(
                    value
                        .into_iter()
                        .map(|it| SparringCarId {
                            bits: it.to_bits(),
                        }),
                )
        },
    )
}

/// Every competitor, leader first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_standings(
    race: SparringRace,
    buffer: *mut SparringStanding,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_standings",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::standings(&race);
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// One competitor's line on the timing screen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_standing(
    race: SparringRace,
    car: SparringCarId,
    result: *mut SparringStanding,
) -> SparringStatus {
    call(
        "sparring_race_standing",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::standing(&race, car)?;
            Ok(result.put(value.into()))
        },
    )
}

/// What a bot is doing, and why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_report(
    race: SparringRace,
    car: SparringCarId,
    result: *mut SparringDriverReport,
) -> SparringStatus {
    call(
        "sparring_race_report",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let car = CarId::from_bits(car.bits);
            let value = Race::report(&race, car)?;
            Ok(result.put(value.into()))
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_clone(
    race: SparringRace,
    result: *mut SparringRace,
) -> SparringStatus {
    call(
        "sparring_race_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race = OBJECTS.get::<Race>(race.bits, "race")?;
            let value = Race::clone(&race);
            Ok(
                result
                    .put(SparringRace {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_destroy(race: SparringRace) -> SparringStatus {
    call(
        "sparring_race_destroy",
        || unsafe { OBJECTS.remove::<Race>(race.bits, "race") },
    )
}

/// The defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings_new(
    result: *mut SparringRaceSettings,
) -> SparringStatus {
    call(
        "sparring_race_settings_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let value = RaceSettings::default();
            Ok(
                result
                    .put(SparringRaceSettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Every key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings_keys(
    buffer: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_race_settings_keys",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let value = RaceSettings::keys();
            buffer.fill(value.into_iter().map(|it| output::word(&it)))
        },
    )
}

/// The value of one setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings_get(
    race_settings: SparringRaceSettings,
    key: *const c_char,
    result: *mut SparringValue,
) -> SparringStatus {
    call(
        "sparring_race_settings_get",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race_settings = OBJECTS
                .get::<RaceSettings>(race_settings.bits, "race_settings")?;
            let key = input::text(key, "key")?;
            let value = RaceSettings::get(&race_settings, &key)?;
            Ok(result.put(value.into()))
        },
    )
}

/// Changes one setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings_set(
    race_settings: SparringRaceSettings,
    key: *const c_char,
    value: SparringValue,
) -> SparringStatus {
    call(
        "sparring_race_settings_set",
        || unsafe {
            let mut race_settings = OBJECTS
                .get_mut::<RaceSettings>(race_settings.bits, "race_settings")?;
            let key = input::text(key, "key")?;
            let value = value.to_rust("value")?;
            let value = RaceSettings::set(&mut race_settings, &key, value)?;
            Ok(value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings_clone(
    race_settings: SparringRaceSettings,
    result: *mut SparringRaceSettings,
) -> SparringStatus {
    call(
        "sparring_race_settings_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let race_settings = OBJECTS
                .get::<RaceSettings>(race_settings.bits, "race_settings")?;
            let value = RaceSettings::clone(&race_settings);
            Ok(
                result
                    .put(SparringRaceSettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_race_settings_destroy(
    race_settings: SparringRaceSettings,
) -> SparringStatus {
    call(
        "sparring_race_settings_destroy",
        || unsafe { OBJECTS.remove::<RaceSettings>(race_settings.bits, "race_settings") },
    )
}

/// Finds the launch if need be, lays out the waiting places, and maps where one can land. Beyond
/// its edges the terrain is taken to run on level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_new(
    terrain: SparringHeightMap,
    def: *const SparringSiteDef,
    settings: SparringSkySettings,
    result: *mut SparringSite,
) -> SparringStatus {
    call(
        "sparring_site_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let terrain = OBJECTS.get::<HeightMap>(terrain.bits, "terrain")?;
            let def = input::record(def, "def")?;
            let settings = OBJECTS.get::<SkySettings>(settings.bits, "settings")?;
            let value = Site::new(&terrain, &def, &settings)?;
            Ok(
                result
                    .put(SparringSite {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// The launch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_launch(
    site: SparringSite,
    result: *mut SparringPose,
) -> SparringStatus {
    call(
        "sparring_site_launch",
        || unsafe {
            let result = Out::new(result, "result")?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let value = Site::launch(&site);
            Ok(result.put(value.into()))
        },
    )
}

/// Where whoever has this place in the queue stands. Place 0 is the start of the run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_waiting_place(
    site: SparringSite,
    place: u32,
    result: *mut SparringPose,
) -> SparringStatus {
    call(
        "sparring_site_waiting_place",
        || unsafe {
            let result = Out::new(result, "result")?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let place = place as usize;
            let value = Site::waiting_place(&site, place);
            Ok(result.put(value.into()))
        },
    )
}

/// Draws `gliders.bots` bots. `pilot_masses` has the lightest and the heaviest pilot, in kg, for
/// each of your wings. The same site and seed give the same field.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_entrants(
    site: SparringSite,
    settings: SparringSkySettings,
    pilot_masses: *const SparringVec2,
    pilot_masses_count: usize,
    seed: u64,
    buffer: *mut SparringEntrant,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_site_entrants",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let settings = OBJECTS.get::<SkySettings>(settings.bits, "settings")?;
            let pilot_masses = input::list(
                pilot_masses,
                pilot_masses_count,
                "pilot_masses",
            )?;
            let value = Site::entrants(&site, &settings, &pilot_masses, seed);
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// The name of the bot with this number in the field, in `en`, `ru` or `de`. None repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_bot_name(
    site: SparringSite,
    number: u32,
    language: *const c_char,
    seed: u64,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_site_bot_name",
        || unsafe {
            let buffer = Buffer::new(buffer.cast::<u8>(), capacity, count)?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let number = number as usize;
            let language = input::text(language, "language")?;
            let value = Site::bot_name(&site, number, &language, seed);
            buffer.fill_with_text(&value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_clone(
    site: SparringSite,
    result: *mut SparringSite,
) -> SparringStatus {
    call(
        "sparring_site_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let value = Site::clone(&site);
            Ok(
                result
                    .put(SparringSite {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_site_destroy(site: SparringSite) -> SparringStatus {
    call(
        "sparring_site_destroy",
        || unsafe { OBJECTS.remove::<Site>(site.bits, "site") },
    )
}

/// A sky with nobody in it yet. The same seed and the same calls give the same flying.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_new(
    site: SparringSite,
    settings: SparringSkySettings,
    seed: u64,
    result: *mut SparringSky,
) -> SparringStatus {
    call(
        "sparring_sky_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let settings = OBJECTS.get::<SkySettings>(settings.bits, "settings")?;
            let value = Sky::new(&site, &settings, seed)?;
            Ok(
                result
                    .put(SparringSky {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// The sky that was saved at this site. Its pilots keep their ids.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_restore(
    site: SparringSite,
    save: *const u8,
    save_count: usize,
    result: *mut SparringSky,
) -> SparringStatus {
    call(
        "sparring_sky_restore",
        || unsafe {
            let result = Out::new(result, "result")?;
            let site = OBJECTS.get::<Site>(site.bits, "site")?;
            let save = input::list(save, save_count, "save")?;
            let value = Sky::restore(&site, &save)?;
            Ok(
                result
                    .put(SparringSky {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// What a bot is doing, and why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_report(
    sky: SparringSky,
    pilot: SparringPilotId,
    result: *mut SparringPilotReport,
) -> SparringStatus {
    call(
        "sparring_sky_report",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::report(&sky, pilot)?;
            Ok(result.put(value.into()))
        },
    )
}

/// What a bot makes of the thermal that it is in, if it is in one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_thermal(
    sky: SparringSky,
    pilot: SparringPilotId,
    result: *mut SparringThermal,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_sky_thermal",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::thermal(&sky, pilot)?;
            found.put(value.is_some());
            if let Some(value) = value {
                result.put(value.into());
            }
            Ok(())
        },
    )
}

/// Draws where each bot is making for, and the thermal that it believes itself in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_draw(
    sky: SparringSky,
    buffer: *mut SparringLine,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_sky_draw",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let value = lines(|draw| Sky::draw(&sky, draw));
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// Adds a bot. It flies on from wherever it is first observed, or queues if that is on foot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_add_pilot(
    sky: SparringSky,
    pilot: *const SparringPilotDef,
    result: *mut SparringPilotId,
) -> SparringStatus {
    call(
        "sparring_sky_add_pilot",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let pilot = input::record(pilot, "pilot")?;
            let value = Sky::add_pilot(&mut sky, &pilot)?;
            Ok(
                result
                    .put(SparringPilotId {
                        bits: value.to_bits(),
                    }),
            )
        },
    )
}

/// Adds a glider that something else flies. Bots keep clear of it, and circle its way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_add_player(
    sky: SparringSky,
    result: *mut SparringPilotId,
) -> SparringStatus {
    call(
        "sparring_sky_add_player",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let value = Sky::add_player(&mut sky)?;
            Ok(
                result
                    .put(SparringPilotId {
                        bits: value.to_bits(),
                    }),
            )
        },
    )
}

/// Takes a bot or a player out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_remove(
    sky: SparringSky,
    pilot: SparringPilotId,
) -> SparringStatus {
    call(
        "sparring_sky_remove",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::remove(&mut sky, pilot)?;
            Ok(value)
        },
    )
}

/// Sets every bot a task: turnpoints, ending with the goal. With none they wander.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_set_task(
    sky: SparringSky,
    turnpoints: *const SparringVec3,
    turnpoints_count: usize,
) -> SparringStatus {
    call(
        "sparring_sky_set_task",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let turnpoints = input::list(turnpoints, turnpoints_count, "turnpoints")?;
            let value = Sky::set_task(&mut sky, &turnpoints)?;
            Ok(value)
        },
    )
}

/// Changes the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_set_settings(
    sky: SparringSky,
    settings: SparringSkySettings,
) -> SparringStatus {
    call(
        "sparring_sky_set_settings",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let settings = OBJECTS.get::<SkySettings>(settings.bits, "settings")?;
            let value = Sky::set_settings(&mut sky, &settings)?;
            Ok(value)
        },
    )
}

/// Tells what a bot or a player senses.
///
/// A bot acts only in the steps for which it was observed, so each can have its own rate. It needs
/// four a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_observe(
    sky: SparringSky,
    pilot: SparringPilotId,
    senses: *const SparringSenses,
) -> SparringStatus {
    call(
        "sparring_sky_observe",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let senses = input::record(senses, "senses")?;
            let value = Sky::observe(&mut sky, pilot, &senses)?;
            Ok(value)
        },
    )
}

/// Observes each of `pilots` with the senses at the same place of `senses`, in one call from
/// another language. If one is refused, none is observed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_observe_many(
    sky: SparringSky,
    pilots: *const SparringPilotId,
    pilots_count: usize,
    senses: *const SparringSenses,
    senses_count: usize,
) -> SparringStatus {
    call(
        "sparring_sky_observe_many",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let pilots = input::list_with(
                pilots,
                pilots_count,
                "pilots",
                |it| PilotId::from_bits(it.bits),
            )?;
            let senses = input::records(senses, senses_count, "senses")?;
            let value = Sky::observe_many(&mut sky, &pilots, &senses)?;
            Ok(value)
        },
    )
}

/// Tells which clouds there are now. Once a second is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_set_clouds(
    sky: SparringSky,
    clouds: *const SparringCloud,
    clouds_count: usize,
) -> SparringStatus {
    call(
        "sparring_sky_set_clouds",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let clouds = input::records(clouds, clouds_count, "clouds")?;
            let value = Sky::set_clouds(&mut sky, &clouds)?;
            Ok(value)
        },
    )
}

/// Moves on by `dt` seconds, to the moment of the last observations.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_step(sky: SparringSky, dt: f64) -> SparringStatus {
    call(
        "sparring_sky_step",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let value = Sky::step(&mut sky, dt)?;
            Ok(value)
        },
    )
}

/// A bot's controls, to hold until it is next observed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_controls(
    sky: SparringSky,
    pilot: SparringPilotId,
    result: *mut SparringGliderControls,
) -> SparringStatus {
    call(
        "sparring_sky_controls",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::controls(&sky, pilot)?;
            Ok(result.put(value.into()))
        },
    )
}

/// The controls of each of these bots, in their order, in one call from another language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_controls_many(
    sky: SparringSky,
    pilots: *const SparringPilotId,
    pilots_count: usize,
    buffer: *mut SparringGliderControls,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_sky_controls_many",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let pilots = input::list_with(
                pilots,
                pilots_count,
                "pilots",
                |it| PilotId::from_bits(it.bits),
            )?;
            let value = Sky::controls_many(&sky, &pilots)?;
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// How often a bot's physics needs to run, in Hz: less often far from every player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_physics_rate(
    sky: SparringSky,
    senses: *const SparringSenses,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_sky_physics_rate",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let senses = input::record(senses, "senses")?;
            let value = Sky::physics_rate(&sky, &senses)?;
            Ok(result.put(value))
        },
    )
}

/// Tells what a player is doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_set_phase(
    sky: SparringSky,
    player: SparringPilotId,
    phase: SparringPlayerPhase,
) -> SparringStatus {
    call(
        "sparring_sky_set_phase",
        || unsafe {
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let player = PilotId::from_bits(player.bits);
            let phase = input::variant(phase, "phase")?;
            let value = Sky::set_phase(&mut sky, player, phase)?;
            Ok(value)
        },
    )
}

/// A bot's or a player's place in the queue, from 0. `Site.waiting_place` says where that is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_place_in_queue(
    sky: SparringSky,
    pilot: SparringPilotId,
    result: *mut u32,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_sky_place_in_queue",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::place_in_queue(&sky, pilot)?;
            found.put(value.is_some());
            if let Some(value) = value {
                result.put(value as u32);
            }
            Ok(())
        },
    )
}

/// Whether a bot has stood long enough where it came down to be sent back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_is_due_back(
    sky: SparringSky,
    pilot: SparringPilotId,
    result: *mut bool,
) -> SparringStatus {
    call(
        "sparring_sky_is_due_back",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::is_due_back(&sky, pilot)?;
            Ok(result.put(value))
        },
    )
}

/// Puts a bot or a player in the queue, and says where to stand their glider.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_send_back(
    sky: SparringSky,
    pilot: SparringPilotId,
    result: *mut SparringPose,
) -> SparringStatus {
    call(
        "sparring_sky_send_back",
        || unsafe {
            let result = Out::new(result, "result")?;
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Sky::send_back(&mut sky, pilot)?;
            Ok(result.put(value.into()))
        },
    )
}

/// All that changes, and nothing of the site. Later releases can restore it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_save(
    sky: SparringSky,
    buffer: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_sky_save",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let value = Sky::save(&sky);
            buffer.fill(value.iter().copied())
        },
    )
}

/// Every bot and player. If none has been removed, it is the order in which they were added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_pilots(
    sky: SparringSky,
    buffer: *mut SparringPilotId,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_sky_pilots",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let value = Sky::pilots(&sky);
            buffer
                .fill(
                    value
                        .into_iter()
                        .map(|it| SparringPilotId {
                            bits: it.to_bits(),
                        }),
                )
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_clone(
    sky: SparringSky,
    result: *mut SparringSky,
) -> SparringStatus {
    call(
        "sparring_sky_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let value = Sky::clone(&sky);
            Ok(
                result
                    .put(SparringSky {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_destroy(sky: SparringSky) -> SparringStatus {
    call("sparring_sky_destroy", || unsafe { OBJECTS.remove::<Sky>(sky.bits, "sky") })
}

/// The defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_settings_new(
    result: *mut SparringSkySettings,
) -> SparringStatus {
    call(
        "sparring_sky_settings_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let value = SkySettings::default();
            Ok(
                result
                    .put(SparringSkySettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Every key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_settings_keys(
    buffer: *mut *const c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_sky_settings_keys",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let value = SkySettings::keys();
            buffer.fill(value.into_iter().map(|it| output::word(&it)))
        },
    )
}

/// The value of a setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_settings_get(
    sky_settings: SparringSkySettings,
    key: *const c_char,
    result: *mut SparringValue,
) -> SparringStatus {
    call(
        "sparring_sky_settings_get",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky_settings = OBJECTS
                .get::<SkySettings>(sky_settings.bits, "sky_settings")?;
            let key = input::text(key, "key")?;
            let value = SkySettings::get(&sky_settings, &key)?;
            Ok(result.put(value.into()))
        },
    )
}

/// Changes a setting.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_settings_set(
    sky_settings: SparringSkySettings,
    key: *const c_char,
    value: SparringValue,
) -> SparringStatus {
    call(
        "sparring_sky_settings_set",
        || unsafe {
            let mut sky_settings = OBJECTS
                .get_mut::<SkySettings>(sky_settings.bits, "sky_settings")?;
            let key = input::text(key, "key")?;
            let value = value.to_rust("value")?;
            let value = SkySettings::set(&mut sky_settings, &key, value)?;
            Ok(value)
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_settings_clone(
    sky_settings: SparringSkySettings,
    result: *mut SparringSkySettings,
) -> SparringStatus {
    call(
        "sparring_sky_settings_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky_settings = OBJECTS
                .get::<SkySettings>(sky_settings.bits, "sky_settings")?;
            let value = SkySettings::clone(&sky_settings);
            Ok(
                result
                    .put(SparringSkySettings {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_sky_settings_destroy(
    sky_settings: SparringSkySettings,
) -> SparringStatus {
    call(
        "sparring_sky_settings_destroy",
        || unsafe { OBJECTS.remove::<SkySettings>(sky_settings.bits, "sky_settings") },
    )
}

/// Checks and bakes a definition.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_new(
    def: *const SparringTrackDef,
    axes: SparringAxes,
    result: *mut SparringTrack,
) -> SparringStatus {
    call(
        "sparring_track_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let def = input::record(def, "def")?;
            let axes = axes.to_rust()?;
            let value = Track::new(&def, axes)?;
            Ok(
                result
                    .put(SparringTrack {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// A track that needs no data: `demo`, `oval`, `hill-climb`, `figure-eight` or `model`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_built_in(
    name: *const c_char,
    axes: SparringAxes,
    result: *mut SparringTrack,
) -> SparringStatus {
    call(
        "sparring_track_built_in",
        || unsafe {
            let result = Out::new(result, "result")?;
            let name = input::text(name, "name")?;
            let axes = axes.to_rust()?;
            let value = Track::built_in(&name, axes)?;
            Ok(
                result
                    .put(SparringTrack {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// What errors and saved files call it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_name(
    track: SparringTrack,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_track_name",
        || unsafe {
            let buffer = Buffer::new(buffer.cast::<u8>(), capacity, count)?;
            let track = OBJECTS.get::<Track>(track.bits, "track")?;
            let value = Track::name(&track);
            buffer.fill_with_text(&value)
        },
    )
}

/// Once round, or from end to end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_length(
    track: SparringTrack,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_track_length",
        || unsafe {
            let result = Out::new(result, "result")?;
            let track = OBJECTS.get::<Track>(track.bits, "track")?;
            let value = Track::length(&track);
            Ok(result.put(value))
        },
    )
}

/// True for a circuit and false for a stage.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_is_closed(
    track: SparringTrack,
    result: *mut bool,
) -> SparringStatus {
    call(
        "sparring_track_is_closed",
        || unsafe {
            let result = Out::new(result, "result")?;
            let track = OBJECTS.get::<Track>(track.bits, "track")?;
            let value = Track::is_closed(&track);
            Ok(result.put(value))
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_clone(
    track: SparringTrack,
    result: *mut SparringTrack,
) -> SparringStatus {
    call(
        "sparring_track_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let track = OBJECTS.get::<Track>(track.bits, "track")?;
            let value = Track::clone(&track);
            Ok(
                result
                    .put(SparringTrack {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_track_destroy(track: SparringTrack) -> SparringStatus {
    call(
        "sparring_track_destroy",
        || unsafe { OBJECTS.remove::<Track>(track.bits, "track") },
    )
}

/// Joins, with `player` as this member's own glider. Every member must have made the same site, and
/// added as many bots. `member` is a number that no other member has or has had.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_new(
    sky: SparringSky,
    player: SparringPilotId,
    member: u32,
    name: *const c_char,
    now: f64,
    result: *mut SparringZone,
) -> SparringStatus {
    call(
        "sparring_zone_new",
        || unsafe {
            let result = Out::new(result, "result")?;
            let sky = OBJECTS.get::<Sky>(sky.bits, "sky")?;
            let player = PilotId::from_bits(player.bits);
            let name = input::text(name, "name")?;
            let value = Zone::new(&sky, player, member, &name, now)?;
            Ok(
                result
                    .put(SparringZone {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Tells that a member has gone, if the network knows. It spares the wait for its silence.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_depart(
    zone: SparringZone,
    now: f64,
    member: u32,
) -> SparringStatus {
    call(
        "sparring_zone_depart",
        || unsafe {
            let mut zone = OBJECTS.get_mut::<Zone>(zone.bits, "zone")?;
            let value = Zone::depart(&mut zone, now, member)?;
            Ok(value)
        },
    )
}

/// Goes on under a new number, after the network was lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_rejoin(
    zone: SparringZone,
    now: f64,
    member: u32,
) -> SparringStatus {
    call(
        "sparring_zone_rejoin",
        || unsafe {
            let mut zone = OBJECTS.get_mut::<Zone>(zone.bits, "zone")?;
            let value = Zone::rejoin(&mut zone, now, member)?;
            Ok(value)
        },
    )
}

/// Takes in a message from another member. One that is refused changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_receive(
    zone: SparringZone,
    now: f64,
    member: u32,
    message: *const u8,
    message_count: usize,
) -> SparringStatus {
    call(
        "sparring_zone_receive",
        || unsafe {
            let mut zone = OBJECTS.get_mut::<Zone>(zone.bits, "zone")?;
            let message = input::list(message, message_count, "message")?;
            let value = Zone::receive(&mut zone, now, member, &message)?;
            Ok(value)
        },
    )
}

/// Brings the other people into the sky, and takes from it what this member has to tell. Call it
/// after each step of the sky, and at least ten times a second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_step(
    zone: SparringZone,
    sky: SparringSky,
    now: f64,
) -> SparringStatus {
    call(
        "sparring_zone_step",
        || unsafe {
            let mut zone = OBJECTS.get_mut::<Zone>(zone.bits, "zone")?;
            let mut sky = OBJECTS.get_mut::<Sky>(sky.bits, "sky")?;
            let value = Zone::step(&mut zone, &mut sky, now)?;
            Ok(value)
        },
    )
}

/// What to send to every other member after this step. It is empty in most frames.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_message(
    zone: SparringZone,
    buffer: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_zone_message",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::message(&zone);
            buffer.fill(value.iter().copied())
        },
    )
}

/// What happened in the last step, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_events(
    zone: SparringZone,
    buffer: *mut SparringZoneEvent,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_zone_events",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::events(&zone);
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// The gliders that others fly, as of the last step: the other people's and, unless this member has
/// been leading, the bots'. None jumps, unless it is sent back to the launch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_gliders(
    zone: SparringZone,
    buffer: *mut SparringRemoteGlider,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_zone_gliders",
        || unsafe {
            let buffer = Buffer::new(buffer, capacity, count)?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::gliders(&zone);
            buffer.fill(value.into_iter().map(|it| it.into()))
        },
    )
}

/// Whether this member leads, and so must fly the bots.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_leads(
    zone: SparringZone,
    result: *mut bool,
) -> SparringStatus {
    call(
        "sparring_zone_leads",
        || unsafe {
            let result = Out::new(result, "result")?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::leads(&zone);
            Ok(result.put(value))
        },
    )
}

/// Who leads, as far as this member knows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_leader(
    zone: SparringZone,
    result: *mut u32,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_zone_leader",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::leader(&zone);
            found.put(value.is_some());
            if let Some(value) = value {
                result.put(value);
            }
            Ok(())
        },
    )
}

/// The clock that all members share. Make the air a function of it, and it needs no messages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_clock(
    zone: SparringZone,
    now: f64,
    result: *mut f64,
) -> SparringStatus {
    call(
        "sparring_zone_clock",
        || unsafe {
            let result = Out::new(result, "result")?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::clock(&zone, now)?;
            Ok(result.put(value))
        },
    )
}

/// What another member calls itself. It has no control characters, but is anybody's text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_member_name(
    zone: SparringZone,
    member: u32,
    buffer: *mut c_char,
    capacity: usize,
    count: *mut usize,
) -> SparringStatus {
    call(
        "sparring_zone_member_name",
        || unsafe {
            let buffer = Buffer::new(buffer.cast::<u8>(), capacity, count)?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::member_name(&zone, member)?;
            buffer.fill_with_text(&value)
        },
    )
}

/// A bot's or a person's place in the leader's queue, from 0, as it was last sent.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_place_in_queue(
    zone: SparringZone,
    pilot: SparringPilotId,
    result: *mut u32,
    found: *mut bool,
) -> SparringStatus {
    call(
        "sparring_zone_place_in_queue",
        || unsafe {
            let result = Out::new(result, "result")?;
            let found = Out::new(found, "found")?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let pilot = PilotId::from_bits(pilot.bits);
            let value = Zone::place_in_queue(&zone, pilot)?;
            found.put(value.is_some());
            if let Some(value) = value {
                result.put(value as u32);
            }
            Ok(())
        },
    )
}

/// A copy, which is destroyed separately.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_clone(
    zone: SparringZone,
    result: *mut SparringZone,
) -> SparringStatus {
    call(
        "sparring_zone_clone",
        || unsafe {
            let result = Out::new(result, "result")?;
            let zone = OBJECTS.get::<Zone>(zone.bits, "zone")?;
            let value = Zone::clone(&zone);
            Ok(
                result
                    .put(SparringZone {
                        bits: OBJECTS.add(value)?,
                    }),
            )
        },
    )
}

/// Frees it. What was made from it lives on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring_zone_destroy(zone: SparringZone) -> SparringStatus {
    call(
        "sparring_zone_destroy",
        || unsafe { OBJECTS.remove::<Zone>(zone.bits, "zone") },
    )
}
