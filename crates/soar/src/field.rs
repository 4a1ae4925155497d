//! Draws a field of bots: their wings, masses and colours, and where they are at the start.

use sparring_core::math::{Vec3, direction, lerp};
use sparring_core::random::{Fingerprint, Stream};

use crate::Pose;
use crate::settings::SkySettings;
use crate::site::Site;

/// The sail colours, by name and as `0xRRGGBB`.
pub const SAILS: [(&str, u32); 9] = [
    ("red", 0xe5_3030),
    ("orange", 0xf5_8a2c),
    ("yellow", 0xf2_d72b),
    ("green", 0x35_b840),
    ("turquoise", 0x24_c9bb),
    ("blue", 0x35_6eef),
    ("violet", 0x97_42e3),
    ("crimson", 0xd9_2190),
    ("graphite", 0x4a_4f57),
];

/// One bot of a field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    /// Which of the wings it flies.
    pub wing: usize,
    /// The pilot's mass with harness, in kg.
    pub mass: f64,
    /// Which of the [`SAILS`] it has.
    pub sail: usize,
    /// Where it is flying at the start. Without a pose, it waits to launch.
    pub flying: Option<Pose>,
}

/// The seed mixed with the launch, so that each site has bots of its own.
pub fn site_seed(seed: u64, site: &Site) -> u64 {
    let mut hash = Fingerprint::default();
    hash.add(&seed.to_le_bytes());
    hash.add_numbers(site.launch().position.truncate().round().to_array());
    hash.value()
}

/// Draws the field. `pilot_masses` has, for each wing on offer, the range that it carries.
pub fn draw(
    site: &Site,
    settings: &SkySettings,
    pilot_masses: &[[f64; 2]],
    seed: u64,
) -> Vec<Draw> {
    let (field, seed) = (&settings.field, site_seed(seed, site));
    let flying = f64::from(field.bots) * field.flying_share;
    let flying = if flying > 0.0 { (flying as usize).max(1) } else { 0 };
    let mut placed = Vec::with_capacity(flying);
    let bot = |number| {
        let mut stream = Stream::new(seed, number as u64, "equipment");
        let wing = stream.index(pilot_masses.len());
        let [least, most] = pilot_masses.get(wing).copied().unwrap_or([0.0, f64::INFINITY]);
        let mass = stream.between(field.least_mass, field.most_mass).max(least).min(most);
        let mut places = Stream::new(seed, number as u64, "start");
        let flying = (number < flying).then(|| place_apart(site, settings, &placed, &mut places));
        placed.extend(flying.map(|pose| pose.position));
        Draw { wing, mass, sail: stream.index(SAILS.len()), flying }
    };
    (0..field.bots as usize).map(bot).collect()
}

fn place_apart(site: &Site, settings: &SkySettings, placed: &[Vec3], stream: &mut Stream) -> Pose {
    let (field, apart, launch) = (&settings.field, &settings.separation, site.launch());
    let ahead = direction(launch.heading);
    let mut room = 1.0;
    loop {
        let along = lerp(field.least_ahead, field.most_ahead, room * stream.unit());
        let aside = (field.most_aside * room + 100.0 * (room - 1.0)) * stream.between(-1.0, 1.0);
        let at = launch.position.truncate() + ahead * along + ahead.perp() * aside;
        let above = stream.between(field.least_above, field.most_above);
        let position = at.extend(site.height(at).max(launch.position.z) + above);
        // Far enough apart for two that meet head on to have time to turn.
        let is_clear = |other: &Vec3| {
            other.truncate().distance(at) > 4.0 * apart.bot_distance
                || (other.z - position.z).abs() > 2.0 * apart.bot_height
        };
        if placed.iter().all(is_clear) {
            let turned = field.heading_spread.to_radians() * stream.between(-1.0, 1.0);
            return Pose { position, heading: launch.heading + turned };
        }
        // A crowd outgrows the box, so it is widened once it has proved full.
        room *= if placed.len() > 12 || stream.chance(0.02) { 1.1 } else { 1.0 };
    }
}
