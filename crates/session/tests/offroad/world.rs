//! The buggy in Rapier, beside closed forms.

use std::sync::Arc;

use sparring_core::math::{GRAVITY, Vec3};
use sparring_core::terrain::MeshGround;
use sparring_drive::car::{CarState, Controls};
use sparring_drive::race::Course;
use sparring_sim::offroad::{Landscape, World};

use crate::{buggy, land, scene, straight};

struct Rig {
    course: Arc<Course>,
    world: World,
}

impl Rig {
    /// A buggy at x = 20 m, going east at `speed`.
    fn new(landscape: Landscape, speed: f64) -> Self {
        let course = scene(&straight(), landscape.clone()).course().expect("it is baked");
        let mut world = World::new(&landscape, &course);
        world.add_car(buggy(), [20.0, 0.0, 0.0], [1.0, 0.0, 0.0]);
        world.set_velocity(0, [speed, 0.0, 0.0], 0.0);
        Self { course, world }
    }

    fn drive(&mut self, seconds: f64, change: impl Fn(&mut Controls)) -> CarState {
        let mut controls = Controls::default();
        change(&mut controls);
        self.world.set_controls(0, controls);
        self.world.step(&self.course, seconds);
        self.world.state(0)
    }
}

#[test]
fn it_rests_on_its_springs_and_speeds_up_and_stops_as_its_figures_say() {
    let mut rig = Rig::new(land(|_, _| 0.0), 0.0);
    assert!((rig.drive(2.0, |_| {}).position[2] - 0.65).abs() < 0.02);
    let speed = rig.drive(2.0, |it| it.throttle = 1.0).velocity[0];
    assert!((speed - 2.0 * 6.0).abs() < 0.4, "{speed}");
    let shed = speed - rig.drive(1.0, |it| it.brake = 1.0).velocity[0];
    assert!((shed - 8.0).abs() < 0.4, "{shed}");
}

#[test]
fn too_much_steering_makes_it_slide_at_the_limit_of_its_grip() {
    let mut rig = Rig::new(land(|_, _| 0.0), 20.0);
    let [before, after] = [0.8, 0.2].map(|time| rig.drive(time, |it| it.steer = 0.4));
    let turn = (Vec3::from(after.velocity) - Vec3::from(before.velocity)).length() / 0.2;
    assert!((7.0..9.0).contains(&turn) && after.position[1] > 1.0, "{turn}");
}

#[test]
fn off_a_ramp_it_flies_like_a_stone_whatever_its_driver_does() {
    let ramp = |x: f64, _| (0.2 * (x - 40.0)).min(0.4 * (55.0 - x)).max(0.0);
    let mut rig = Rig::new(land(ramp), 25.0);
    let take_off = rig.drive(1.45, |_| {});
    assert!(rig.world.is_airborne(0));
    let later = rig.drive(0.4, |it| (it.steer, it.brake) = (1.0, 1.0));
    let change = Vec3::from(later.velocity) - Vec3::from(take_off.velocity);
    assert!(change.abs_diff_eq(Vec3::new(-0.22, 0.0, -0.4 * GRAVITY), 0.1), "{change}");
}

#[test]
fn it_can_roll_over() {
    let mut rig = Rig::new(land(|_, _| 0.0), 0.0);
    rig.drive(0.1, |_| {});
    rig.world.throw(0, [0.0, 0.0, 4.0], [3.8, 0.0, 0.0]);
    assert!(rig.drive(4.0, |_| {}).up[2] < 0.3);
}

#[test]
fn on_a_mesh_it_drives_under_a_bridge() {
    let slab = |[west, east]: [f64; 2], z| {
        [[west, -60.0, z], [east, -60.0, z], [east, 60.0, z], [west, 60.0, z]]
    };
    let vertices = [slab([-40.0, 600.0], 0.0), slab([40.0, 55.0], 6.0)].concat();
    let mesh = MeshGround::new(vertices, vec![[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7]]).unwrap();
    let landscape = Landscape { field: mesh.seen_from_above(5.0).unwrap(), mesh: Some(mesh) };
    let [x, _, z] = Rig::new(landscape, 20.0).drive(3.0, |_| {}).position;
    assert!(x > 70.0 && (z - 0.65).abs() < 0.05, "{x}, {z}");
}
