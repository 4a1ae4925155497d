//! Debug lines as gizmos.

use bevy_app::prelude::*;
use bevy_color::Color;
use bevy_color::palettes::css;
use bevy_ecs::prelude::*;
use bevy_gizmos::GizmoPlugin;
use bevy_gizmos::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::Reflect;
use sparring::Mark;

use crate::{Race, Sky, vec3};

/// Draws the course, and what each bot means to do. Add it after Bevy's `DefaultPlugins`.
#[derive(Debug, Default)]
pub struct SparringGizmosPlugin;

/// The group of these gizmos. Switch it off or recolour it in the `GizmoConfigStore`.
#[derive(GizmoConfigGroup, Reflect, Clone, Debug)]
#[reflect(from_reflect = false, no_auto_register)]
#[non_exhaustive]
pub struct SparringGizmos {
    /// The colour of each kind of line, or `None` to hide it.
    #[reflect(ignore)]
    pub colour: fn(Mark) -> Option<Color>,
    /// How far lines are raised, so that the ground does not hide them.
    pub lift: f32,
}

impl SparringGizmos {
    /// The colours that are used unless others are set.
    pub fn usual_colour(mark: Mark) -> Option<Color> {
        let colour = match mark {
            Mark::LeftEdge => css::DODGER_BLUE,
            Mark::RightEdge => css::YELLOW,
            Mark::Wall => css::GRAY,
            Mark::Checkpoint => css::WHITE,
            Mark::Obstacle => css::CHOCOLATE,
            Mark::RacingLine => css::LIME,
            Mark::BrakingZone => css::RED,
            Mark::Plan => css::AQUA,
            Mark::Rival => css::MAGENTA,
            Mark::Vertex => css::DARK_SEA_GREEN,
            Mark::DroppedVertex => css::DARK_RED,
            Mark::Route => css::MEDIUM_PURPLE,
            Mark::Thermal => css::ORANGE,
            _ => css::SILVER,
        };
        Some(colour.into())
    }
}

impl Default for SparringGizmos {
    fn default() -> Self {
        Self { colour: Self::usual_colour, lift: 0.05 }
    }
}

impl Plugin for SparringGizmosPlugin {
    fn build(&self, app: &mut App) {
        if app.is_plugin_added::<GizmoPlugin>() {
            app.init_gizmo_group::<SparringGizmos>().add_systems(PostUpdate, draw);
        } else {
            log::warn!("nothing will be drawn: add SparringGizmosPlugin after Bevy's GizmoPlugin");
        }
    }
}

fn draw(race: Option<Res<Race>>, sky: Option<Res<Sky>>, mut gizmos: Gizmos<SparringGizmos>) {
    if !gizmos.config.enabled {
        return;
    }
    let &SparringGizmos { colour, lift } = gizmos.config_ext;
    let mut line = |mark, from, to| {
        if let Some(colour) = colour(mark) {
            let [from, to] = [from, to].map(|end| vec3(end) + Vec3::Y * lift);
            gizmos.line(from, to, colour);
        }
    };
    if let Some(race) = race {
        race.course().draw(&mut line);
        race.draw(&mut line);
    }
    if let Some(sky) = sky {
        sky.draw(&mut line);
    }
}
