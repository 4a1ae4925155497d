//! A game with its own axes, units, flight model and air, which uses only the public interface.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod first_release;
#[path = "../stored/mod.rs"]
mod stored;
mod zone;

use sparring::soar::{Cloud, Phase, PilotDef, PilotId, Pose, Senses, Settings, Site, SiteDef, Sky};
use sparring::{Axes, ErrorKind, Ground, HeightMap, Mark, Terrain};
use sparring_core::math::{exp, sincos, square, tan};

/// The game is y up and left-handed, and measures in feet.
const FOOT: f64 = 0.3048;
const DT: f64 = 0.05;
const POLAR: [[f64; 2]; 4] = [[8.3, 1.2], [10.5, 0.9], [14.0, 1.1], [22.0, 3.2]];
/// The thermal, in metres along x and z. The cloud over it is 110 m out.
const CORE: [f64; 2] = [1500.0, 1100.0];

fn site(wind: f64) -> Site {
    let axes = Axes::Y_UP_LEFT_HANDED.with_unit(FOOT).unwrap();
    let terrain = HeightMap::new([0.0; 3], 5000.0, 3, &[0.0; 9], axes).unwrap();
    let mut def = SiteDef::default();
    (def.launch, def.wind) =
        (Some(Pose::new([3000.0, 0.0, 3000.0], [1.0, 0.0, 0.0])), [wind, 0.0, 0.0]);
    Site::new(&terrain, &def, &Settings::default()).unwrap()
}

/// A glider whose roll sets its bank, and whose pitch sets its speed. It is in metres.
#[derive(Clone)]
struct Game {
    sky: Sky,
    bot: PilotId,
    position: [f64; 3],
    /// From x towards z, which is to the left.
    heading: f64,
    bank: f64,
}

impl Game {
    fn new() -> Self {
        let mut sky = Sky::new(&site(0.0), &Settings::default(), 1).unwrap();
        let mut def = PilotDef::new(&POLAR);
        def.variometer_lag = 0.0;
        let bot = sky.add_pilot(&def).unwrap();
        sky.set_clouds(&[Cloud::new(1, [CORE[0], 2000.0, CORE[1] - 110.0].map(|it| it / FOOT))])
            .unwrap();
        Self { sky, bot, position: [1000.0, 500.0, 900.0], heading: 0.0, bank: 0.0 }
    }

    fn fly(&mut self, seconds: f64) {
        for _ in 0..(seconds / DT) as u32 {
            let controls = self.sky.controls(self.bot).unwrap();
            self.bank += (controls.roll - self.bank) * DT / 0.6;
            let (speed, [x, _, z]) = (11.0 + 3.0 * controls.pitch, self.position);
            self.heading += 9.81 * tan(self.bank) / speed * DT;
            let u = (square(x - CORE[0]) + square(z - CORE[1])) / square(100.0);
            let climb =
                3.5 * exp(-u) * (1.0 - u) - 0.9 - square(self.bank) - 0.015 * square(speed - 10.5);
            let (sin, cos) = sincos(self.heading);
            let velocity = [speed * cos, climb, speed * sin];
            self.position = [0, 1, 2].map(|axis| self.position[axis] + velocity[axis] * DT);
            let mut senses = Senses::default();
            (senses.position, senses.velocity) =
                (self.position.map(|it| it / FOOT), velocity.map(|it| it / FOOT));
            (senses.forward, senses.bank, senses.height) =
                ([cos, 0.0, sin], self.bank, senses.position[1]);
            (senses.airspeed, senses.variometer) = (speed / FOOT, climb / FOOT);
            self.sky.observe(self.bot, &senses).unwrap();
            self.sky.step(DT).unwrap();
        }
    }
}

#[test]
fn a_bot_finds_the_thermal_beside_a_cloud_and_climbs_in_it() {
    let mut game = Game::new();
    game.fly(300.0);
    assert!(game.position[1] > 700.0, "{:?}", game.position);
    let report = game.sky.report(game.bot).unwrap();
    let [x, _, z] = game.sky.thermal(game.bot).unwrap().unwrap().centre.map(|it| it * FOOT);
    assert!(report.mode == "circle" && (x - CORE[0]).abs() < 10.0 && (z - CORE[1]).abs() < 10.0);
    let mut marks = Vec::new();
    game.sky.draw(&mut |mark, _, _| marks.push(mark));
    assert!(marks.contains(&Mark::Thermal) && marks.contains(&Mark::Plan));
}

#[test]
fn a_restored_sky_flies_on_exactly_as_the_saved_one() {
    let mut game = Game::new();
    game.fly(40.0);
    let save = game.sky.save();
    let sky = Sky::restore(&site(0.0), &save).unwrap();
    let bot = sky.pilots().next().unwrap();
    let mut restored = Game { sky, bot, ..game.clone() };
    [&mut game, &mut restored].into_iter().for_each(|game| game.fly(120.0));
    assert_eq!(game.position, restored.position);
    assert_eq!(Sky::restore(&site(3.0), &save).unwrap_err().kind(), ErrorKind::Mismatch);
    assert_eq!(Sky::restore(&site(0.0), &save[..90]).unwrap_err().kind(), ErrorKind::Save);
}

#[test]
fn all_gliders_are_observed_and_read_at_once_or_not_at_all() {
    let Game { mut sky, bot, .. } = Game::new();
    let (pilots, mut senses) = ([bot, sky.add_player().unwrap()], [Senses::default(); 2]);
    (senses[0].height, senses[0].airspeed, senses[1].bank) = (900.0, 20.0, f64::NAN);
    let (before, mut one_by_one) = (sky.save(), sky.clone());
    assert!(sky.observe_many(&pilots, &senses).is_err() && sky.save() == before);
    sky.observe_many(&pilots[..1], &senses[..1]).unwrap();
    one_by_one.observe(bot, &senses[0]).unwrap();
    [&mut sky, &mut one_by_one].into_iter().for_each(|sky| sky.step(DT).unwrap());
    assert!(sky.save() == one_by_one.save() && sky.controls_many(&pilots).is_err());
    assert!(sky.controls_many(&[bot]).unwrap().eq(one_by_one.controls(bot)));
}

#[test]
fn a_player_queues_ahead_of_the_bots() {
    let Game { mut sky, bot, .. } = Game::new();
    let player = sky.add_player().unwrap();
    sky.send_back(bot).unwrap();
    assert_eq!(sky.send_back(player), Ok(site(0.0).waiting_place(0)));
    assert_eq!([player, bot].map(|it| sky.place_in_queue(it).unwrap()), [Some(0), Some(1)]);
    sky.set_phase(player, Phase::Flying).unwrap();
    sky.step(0.3).unwrap();
    assert_eq!([player, bot].map(|it| sky.place_in_queue(it).unwrap()), [None, Some(0)]);
}

#[test]
fn a_sampled_height_map_has_the_ground_that_it_was_sampled_from_in_any_axes() {
    let all = [Axes::Y_UP_RIGHT_HANDED, Axes::Y_UP_LEFT_HANDED, Axes::Z_UP_LEFT_HANDED];
    for (axes, across) in all.into_iter().zip([2, 2, 1]) {
        let slope = |at: [f64; 3]| Some(Ground::new(0.25 * at[0] - 0.5 * at[across]));
        let axes = axes.with_unit(FOOT).unwrap();
        let map = HeightMap::sample(&slope, [40.0; 3], 10.0, 8, 6, axes).unwrap();
        let [found, true_one] = [map.ground([73.0; 3]), slope([73.0; 3])].map(Option::unwrap);
        assert!((found.height - true_one.height).abs() < 1e-3, "{axes:?}: {found:?}");
        assert!(HeightMap::sample(&slope, [0.0; 3], 1.0, usize::MAX, 2, axes).is_err());
    }
}

#[test]
fn bad_input_is_refused() {
    let Game { mut sky, bot, .. } = Game::new();
    let mut senses = Senses::default();
    senses.forward = [0.0, 1.0, 0.0];
    assert!(sky.observe(bot, &senses).unwrap_err().to_string().contains("heading"));
    assert_eq!(sky.step(f64::NAN).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(sky.add_pilot(&PilotDef::new(&POLAR[..2])).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(sky.set_phase(bot, Phase::Away).unwrap_err().kind(), ErrorKind::Id);
    sky.remove(bot).unwrap();
    assert_eq!(sky.controls(bot).unwrap_err().kind(), ErrorKind::Id);
    assert!(sky.place_in_queue(bot).is_err() && sky.is_due_back(bot).is_err());
    let mut settings = Settings::default();
    assert_eq!(settings.set("pilot.most_bank", 89.0).unwrap_err().kind(), ErrorKind::Setting);
    settings.set("gliders.bots", 7).unwrap();
    assert_eq!(site(0.0).entrants(&settings, &[[60.0, 90.0]], 1).len(), 7);
}
