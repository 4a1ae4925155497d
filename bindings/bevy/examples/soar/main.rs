//! A game without a window: three bots queue on a hill, take off, and climb under a cloud.

pub(crate) mod physics;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_sparring::sparring::HeightMap;
use bevy_sparring::sparring::soar::{PilotDef, Pose, Settings, Site, SiteDef};
use bevy_sparring::{AXES, Cumulus, Pilot, SendToLaunch, Sky, SparringPlugin, array, terrain};

pub(crate) const GOAL_HEIGHT: f32 = 600.0;
const SEED: u64 = 1;

fn main() -> AppExit {
    game().run()
}

pub(crate) fn game() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, SparringPlugin::default(), physics::plugin))
        // Nobody watches, so the game need not wait for the clock.
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(16))
        .insert_resource(Time::<Fixed>::from_hz(30.0))
        .add_systems(Startup, open_sky)
        .add_systems(Update, announce);
    app
}

pub(crate) fn site() -> Result<Site> {
    let ground = terrain(|from| Some(physics::ground(from)));
    let map = HeightMap::sample(&ground, [-2000.0, 0.0, -1500.0], 25.0, 121, 121, AXES)?;
    let mut site = SiteDef::default();
    site.launch = Some(Pose::new([0.0, 300.0, 0.0], array(Vec3::NEG_X)));
    Ok(Site::new(&map, &site, &Settings::default())?)
}

pub(crate) fn bot() -> Pilot {
    let mut pilot = PilotDef::new(&physics::POLAR);
    pilot.variometer_lag = 0.0;
    Pilot::Bot(pilot)
}

fn open_sky(mut commands: Commands) -> Result {
    let site = site()?;
    commands.insert_resource(Sky::new(&site, &Settings::default(), SEED)?);
    for number in 0..3 {
        commands.spawn((Name::new(site.bot_name(number, "en", SEED)), bot(), SendToLaunch));
    }
    let cloud = Cumulus::new(200.0);
    commands.spawn((cloud, Transform::from_translation(physics::THERMAL.with_y(1500.0))));
    Ok(())
}

fn announce(
    sky: Res<Sky>,
    gliders: Query<(&Name, &Transform), With<Pilot>>,
    mut exit: MessageWriter<AppExit>,
) -> Result {
    if gliders.iter().all(|(_, transform)| transform.translation.y > GOAL_HEIGHT) {
        for (entity, pilot) in sky.gliders.iter() {
            let ((name, transform), report) = (gliders.get(entity)?, sky.report(pilot)?);
            println!("{name}: {} at {:.0} m", report.mode, transform.translation.y);
        }
        exit.write(AppExit::Success);
    }
    Ok(())
}
