//! Stands in for a game's physics: cars on flat ground that turn as far as they grip.

use bevy::prelude::*;
use bevy_sparring::{CarControls, Place, Velocity};

const WHEELBASE: f32 = 2.6;
const STEER_LOCK: f32 = 0.5;
/// In m/s².
const GRIP: f32 = 11.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, drive).add_observer(place);
}

fn drive(time: Res<Time>, mut cars: Query<(&CarControls, &mut Transform, &mut Velocity)>) {
    let dt = time.delta_secs();
    for (controls, mut transform, mut velocity) in &mut cars {
        let mut speed = velocity.linear.dot(*transform.forward());
        let engine = controls.throttle as f32 * (150.0 / speed.abs()).min(5.0);
        speed += if controls.reverse { -engine } else { engine } * dt;
        let slowing = (controls.brake as f32 * GRIP + 0.0008 * speed * speed) * dt;
        speed -= speed.clamp(-slowing, slowing);

        let most = GRIP / speed.abs();
        let yaw_rate = (speed * controls.steer as f32 * STEER_LOCK / WHEELBASE).clamp(-most, most);
        transform.rotation =
            (Quat::from_rotation_y(yaw_rate * dt) * transform.rotation).normalize();
        *velocity = Velocity { linear: transform.forward() * speed, angular: Vec3::Y * yaw_rate };
        transform.translation += velocity.linear * dt;
    }
}

fn place(place: On<Place>, mut cars: Query<(&mut Transform, &mut Velocity)>) {
    if let Ok((mut transform, mut velocity)) = cars.get_mut(place.entity) {
        (*transform, *velocity) = (place.transform, Velocity::default());
    }
}
