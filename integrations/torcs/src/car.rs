//! The game's car as a `CarDef` and a `CarState`.

use sparring::Error;
use sparring::drive::{CarDef, CarState, Controls};

use crate::game::{Car, Parameters};

const NAME: &str = "car1-trb1";
const GRAVITY: f64 = 9.81;
const AIR_DENSITY: f64 = 1.23;
const WHEELS: [&str; 4] = ["Front Right", "Front Left", "Rear Right", "Rear Left"];
/// The share of the red line at which to change up.
const CHANGE_UP: f64 = 0.985;
/// The share of the engine's peak that reaches the road, between gear changes and after losses.
const DELIVERED: f64 = 0.82;
/// Traction control finds the true limit, so the driver may ask for this many times the sheet's.
const TRACTION: f64 = 1.5;
/// Tyres grip less the more they are loaded, so downforce counts for only this share of itself.
const LOAD_GAIN: f64 = 0.7;

/// A car's size and its gears.
pub fn outline(car: Car) -> CarDef {
    let mut def = CarDef::new(NAME, car.length(), car.width());
    let gear_speed = |ratio| CHANGE_UP * car.red_line() / ratio * car.wheel_radius(2);
    def.gear_speeds = car.gear_ratios().map(gear_speed).collect();
    def
}

/// The figures of a car, from its data sheet. Practice makes up for what they miss.
pub fn translate(car: Car) -> Result<CarDef, Error> {
    let (mut def, sheet, radius) = (outline(car), car.parameters(), car.wheel_radius(2));
    let mass = sheet.get("Car", "mass") + sheet.get("Car", "initial fuel");
    let wheelbase = sheet.get("Front Axle", "xpos") - sheet.get("Rear Axle", "xpos");
    let mu = sheet.get("Rear Right Wheel", "mu");
    let rear_share = 1.0 - sheet.get("Car", "front-rear weight repartition");
    let squat = mu * sheet.get("Car", "GC height") / wheelbase;
    let (torque, power) = engine(sheet);
    let (drag, downforce) = air(sheet);
    let first_gear = car.gear_ratios().next().unwrap_or_default();
    let best_slip = 2.8 / sheet.get("Rear Right Wheel", "stiffness");
    for (figure, value) in [
        ("cornering", mu * GRAVITY),
        ("braking", 0.95 * mu * GRAVITY),
        ("traction", TRACTION * mu * GRAVITY * rear_share / (1.0 - squat)),
        ("drive", DELIVERED * torque * first_gear / radius / mass),
        ("power", DELIVERED * power / mass),
        ("drag", drag / mass),
        ("downforce", LOAD_GAIN * downforce / mass),
        ("top_speed", def.gear_speeds.last().copied().unwrap_or_default() / CHANGE_UP),
        ("turning_radius", 1.1 * wheelbase / car.steer_lock().tan()),
        ("wheelbase", wheelbase),
        ("steer_lock", car.steer_lock()),
        ("front_slip", best_slip),
        ("rear_slip", best_slip),
        ("full_brake", brake_torque(sheet) / radius / mass),
    ] {
        def.set(figure, value)?;
    }
    Ok(def)
}

/// The greatest torque, and the greatest power.
fn engine(sheet: Parameters) -> (f64, f64) {
    (1..=30).fold((0.0, 0.0), |(torque, power): (f64, f64), number| {
        let point = |key| sheet.get(&format!("Engine/data points/{number}"), key);
        (torque.max(point("Tq")), power.max(point("Tq") * point("rpm")))
    })
}

/// Drag and downforce, each over the speed squared.
fn air(sheet: Parameters) -> (f64, f64) {
    let wing = |name| AIR_DENSITY * sheet.get(name, "area") * sheet.get(name, "angle").sin();
    let wings = wing("Front Wing") + wing("Rear Wing");
    let body = |key| sheet.get("Aerodynamics", key);
    let heights = WHEELS.map(|wheel| sheet.get(&format!("{wheel} Wheel"), "ride height"));
    let ground_effect = 2.0 * (-3.0 * (1.5 * heights.iter().sum::<f64>()).powi(4)).exp();
    let floor = ground_effect * (body("front Clift") + body("rear Clift"));
    (0.645 * body("Cx") * body("front area") + wings, floor + 4.0 * wings)
}

fn brake_torque(sheet: Parameters) -> f64 {
    let front = sheet.get("Brake System", "front-rear brake repartition");
    let torque = |(wheel, share): (&str, f64)| {
        let brake = |key| sheet.get(&format!("{wheel} Brake"), key);
        share * 0.5 * brake("disk diameter") * brake("piston area") * brake("mu")
    };
    let shares = WHEELS.into_iter().zip([front, front, 1.0 - front, 1.0 - front]);
    sheet.get("Brake System", "max pressure") * shares.map(torque).sum::<f64>()
}

pub fn state(car: Car) -> CarState {
    let (north, east) = car.yaw().sin_cos();
    let mut state = CarState::new(car.position(), [east, north, 0.0], car.velocity(), car.spin());
    state.wheel_speeds = Some([0, 1, 2, 3].map(|it| car.wheel_spin(it) * car.wheel_radius(it)));
    state
}

pub fn command(car: Car, controls: Controls) {
    let gear = if controls.reverse { -1 } else { controls.gear.map_or(1, i32::from) };
    car.command([controls.steer, controls.throttle, controls.brake, controls.clutch], gear);
}
