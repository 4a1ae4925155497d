//! The lines that Bevy is given to draw.

use std::any::TypeId;

use bevy::asset::{AssetPlugin, Assets};
use bevy::prelude::*;
use bevy_gizmos::config::GizmoConfigStore;
use bevy_gizmos::{GizmoAsset, GizmoHandles, GizmoPlugin};
use bevy_sparring::sparring::Mark;
use bevy_sparring::{SparringGizmos, SparringGizmosPlugin};

use crate::scene::*;
use crate::soar::{self, physics::THERMAL};

fn with_gizmos(mut app: App) -> App {
    app.add_plugins((AssetPlugin::default(), GizmoPlugin, SparringGizmosPlugin));
    app
}

/// The ends of the lines in the colour of a mark.
fn drawn(app: &App, mark: Mark) -> Vec<Vec3> {
    let handles = app.world().resource::<GizmoHandles>().handles();
    let Some(handle) = &handles[&TypeId::of::<SparringGizmos>()] else { return Vec::new() };
    let lines = app.world().resource::<Assets<GizmoAsset>>().get(handle).unwrap().buffer();
    let colour = SparringGizmos::usual_colour(mark).unwrap().to_linear();
    let ends = lines.list_positions.iter().zip(&lines.list_colors);
    ends.filter(|(_, it)| **it == colour).map(|(end, _)| *end).collect()
}

fn nearest(points: &[Vec3], to: Vec3) -> Vec3 {
    *points.iter().min_by(|a, b| a.distance(to).total_cmp(&b.distance(to))).unwrap()
}

#[test]
fn a_car_is_drawn_between_its_edges_and_on_its_plan_unless_that_is_hidden() {
    let mut app = with_gizmos(circuit());
    let bot = spawn(&mut app, driver());
    run_for(&mut app, 4.0);
    let car = get::<Transform>(&app, bot);
    let [left, right, plan] = [Mark::LeftEdge, Mark::RightEdge, Mark::Plan].map(|mark| {
        (nearest(&drawn(&app, mark), car.translation) - car.translation).dot(*car.right())
    });
    assert!(left < 0.0 && right > 0.0 && (right - left - 12.0).abs() < 0.5 && plan.abs() < 1.0);
    assert!(!drawn(&app, Mark::BrakingZone).is_empty());

    let mut store = app.world_mut().resource_mut::<GizmoConfigStore>();
    let (_, gizmos) = store.config_mut::<SparringGizmos>();
    gizmos.colour = |mark| SparringGizmos::usual_colour(mark).filter(|_| mark != Mark::Plan);
    app.update();
    assert!(drawn(&app, Mark::Plan).is_empty() && !drawn(&app, Mark::RacingLine).is_empty());
}

#[test]
fn circling_bots_draw_rings_round_the_thermal() {
    let mut app = with_gizmos(soar::game());
    run_to_exit(&mut app);
    let rings = drawn(&app, Mark::Thermal);
    let centre = rings.iter().sum::<Vec3>() / rings.len() as f32;
    assert!((centre - THERMAL).xz().length() < 20.0 && centre.y > soar::GOAL_HEIGHT, "{centre}");
}

#[test]
fn a_game_without_gizmos_runs_with_the_plugin_that_draws_them() {
    let mut app = circuit();
    app.add_plugins(SparringGizmosPlugin).update();
    assert!(!app.world().contains_resource::<GizmoConfigStore>());
}
