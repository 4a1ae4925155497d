//! A game with a flight model and air of its own: a bot finds the thermal near a cloud, and climbs.

use sparring::soar::{Cloud, Controls, PilotDef, Pose, Senses, Settings, Site, SiteDef, Sky};
use sparring::{Axes, Error, HeightMap};

const FRAME: f64 = 1.0 / 30.0;
/// Speed and sink in m/s, from the stall up.
const POLAR: [[f64; 2]; 4] = [[8.3, 1.2], [10.5, 0.9], [14.0, 1.1], [22.0, 3.2]];

fn main() -> Result<(), Error> {
    let plain = HeightMap::new([0.0; 3], 2000.0, 3, &[0.0; 9], Axes::Y_UP_RIGHT_HANDED)?;
    let (mut def, settings) = (SiteDef::default(), Settings::default());
    def.launch = Some(Pose::new([900.0, 0.0, 900.0], [1.0, 0.0, 0.0]));
    let site = Site::new(&plain, &def, &settings)?;
    let mut sky = Sky::new(&site, &settings, 1)?;
    let mut pilot = PilotDef::new(&POLAR);
    pilot.variometer_lag = 0.0;
    let bot = sky.add_pilot(&pilot)?;
    sky.set_clouds(&[Cloud::new(1, [1500.0, 2000.0, 990.0])])?;

    let mut glider = Senses::default();
    glider.position = [1000.0, 500.0, 900.0];
    for _ in 0..300 * 30 {
        fly(&mut glider, sky.controls(bot)?);
        sky.observe(bot, &glider)?;
        sky.step(FRAME)?;
    }
    let (name, mode) = (site.bot_name(0, "en", 1), sky.report(bot)?.mode);
    println!("{name}: {mode}, {:.9} m gained", glider.height - 500.0);
    assert!(glider.height > 700.0);
    Ok(())
}

/// Stands in for a game's flight model and air. Roll sets the bank, and pitch the speed.
fn fly(glider: &mut Senses, controls: Controls) {
    glider.bank += (controls.roll - glider.bank) * FRAME / 0.6;
    let (bank, speed) = (glider.bank, 11.0 + 3.0 * controls.pitch);
    let turn = 9.81 * bank * (1.0 + 0.5 * bank * bank) / speed * FRAME;
    let [x, _, z] = glider.forward;
    let (x, z) = (x + z * turn, z - x * turn);
    glider.forward = [x, 0.0, z].map(|part| part / (x * x + z * z).sqrt());

    let (east, south) = (glider.position[0] - 1500.0, glider.position[2] - 1100.0);
    let spread = 1.0 + (east * east + south * south) / 12_000.0;
    let climb =
        4.0 / (spread * spread) - 0.9 - bank * bank - 0.015 * (speed - 10.5) * (speed - 10.5);
    glider.velocity = [speed * glider.forward[0], climb, speed * glider.forward[2]];
    glider.position = [0, 1, 2].map(|axis| glider.position[axis] + glider.velocity[axis] * FRAME);
    (glider.airspeed, glider.variometer, glider.height) = (speed, climb, glider.position[1]);
}

#[test]
fn the_bot_climbs() {
    main().unwrap();
}
