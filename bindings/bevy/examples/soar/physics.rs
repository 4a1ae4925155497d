//! Stands in for a game's world: a hill, one thermal, and gliders that bank and speed up as told.

use bevy::math::FloatPow;
use bevy::prelude::*;
use bevy_sparring::{GliderControls, Instruments, Place, Remote, Velocity};

/// Speed and sink in m/s, from the stall up.
pub(crate) const POLAR: [[f64; 2]; 4] = [[8.0, 1.0], [10.5, 0.9], [14.0, 1.08], [20.0, 2.25]];
pub(crate) const THERMAL: Vec3 = vec3(-600.0, 0.0, 150.0);
const THERMAL_RADIUS: f32 = 130.0;
const TAKE_OFF_SPEED: f32 = 8.5;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, fly).add_observer(place);
}

/// A plateau at 300 m, whose edge at x = 0 falls to a plain in the west.
pub(crate) fn ground(at: Vec3) -> f32 {
    (300.0 + 0.6 * at.x).clamp(0.0, 300.0)
}

fn lift(at: Vec3) -> f32 {
    let out = (at - THERMAL).xz().length_squared() / THERMAL_RADIUS.squared();
    3.5 * ops::exp(-out) * (1.0 - out)
}

fn fly(
    time: Res<Time>,
    mut gliders: Query<
        (&GliderControls, &mut Transform, &mut Velocity, &mut Instruments),
        Without<Remote>,
    >,
) {
    let dt = time.delta_secs();
    for (controls, mut transform, mut velocity, mut instruments) in &mut gliders {
        let (roll, mut speed) = (controls.roll as f32, instruments.airspeed);
        let (mut heading, _, mut bank) = transform.rotation.to_euler(EulerRot::YXZ);
        let mut climb = 0.0;
        if instruments.on_ground {
            let pace = if controls.walk { 1.5 } else { 0.0 };
            speed = if controls.run { speed + 3.0 * dt } else { pace };
            (heading, bank) = (heading + roll * dt, 0.0);
        } else {
            speed.smooth_nudge(&(11.0 + 3.0 * controls.pitch as f32), 1.0, dt);
            bank.smooth_nudge(&roll, 1.6, dt);
            heading += 9.81 * ops::tan(bank) / speed * dt;
            let sink = 0.9 + bank.squared() + 0.015 * (speed - 10.5).squared();
            climb = lift(transform.translation) - sink;
        }
        transform.rotation = Quat::from_euler(EulerRot::YXZ, heading, 0.0, bank);
        velocity.linear = transform.forward() * speed + Vec3::Y * climb;
        transform.translation += velocity.linear * dt;

        let height = transform.translation.y - ground(transform.translation);
        instruments.on_ground = height <= 0.0 || instruments.on_ground && speed < TAKE_OFF_SPEED;
        instruments.height = if instruments.on_ground { 0.0 } else { height };
        transform.translation.y -= height - instruments.height;
        (instruments.airspeed, instruments.variometer) = (speed, climb);
    }
}

fn place(place: On<Place>, mut gliders: Query<(&mut Transform, &mut Velocity, &mut Instruments)>) {
    if let Ok((mut transform, mut velocity, mut instruments)) = gliders.get_mut(place.entity) {
        (*transform, *velocity, *instruments) = (place.transform, default(), default());
        instruments.on_ground = true;
    }
}
