//! Whatever a game says that its gliders sense, the controls stay in range.

use std::sync::{Arc, LazyLock};

use proptest::prelude::*;
use sparring_core::math::{Vec2, Vec3};
use sparring_soar::settings::SkySettings;
use sparring_soar::site::Site;
use sparring_soar::{Cloud, Mode, PilotDef, Polar, Senses, Sky};

static SITE: LazyLock<Arc<Site>> =
    LazyLock::new(|| Arc::new(crate::site::site(Vec2::new(-75.0, 0.0), vec![]).unwrap()));

/// Mostly of the usual size, but often exactly nothing and sometimes absurd.
fn figure(usual: f64) -> impl Strategy<Value = f64> {
    prop_oneof![6 => -usual..usual, 2 => Just(0.0), 1 => -3000.0..3000.0]
}

prop_compose! {
    fn senses()(
        position in [figure(300.0), figure(300.0), figure(900.0)],
        velocity in [figure(15.0), figure(15.0)],
        [variometer, airspeed, height, heading] in [figure(5.0), figure(20.0), figure(900.0), figure(4.0)],
        bank in -3.0..3.0,
        on_ground in prop::bool::weighted(0.03),
    ) -> Senses {
        let (position, ground_velocity) = (Vec3::from(position), Vec2::from(velocity));
        Senses { position, ground_velocity, variometer, airspeed, height, heading, bank, on_ground, density: 1.1 }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..crate::seeded(300) })]

    #[test]
    fn nonsense_gives_no_panic_and_no_nan(
        mode in prop::sample::select(Mode::ALL),
        has_task: bool,
        frames in prop::collection::vec((senses(), prop::sample::select(&[0.0, 1e-9, 0.1, 0.25, 0.25, 30.0][..]), 1..12), 1..30),
    ) {
        let mut sky = Sky::new(Arc::clone(&SITE), SkySettings::default(), 1).unwrap();
        let def = PilotDef::new(Polar::new(&[[8.0, 1.2], [11.0, 0.9], [22.0, 3.0]]).unwrap());
        let bots = [(); 2].map(|()| sky.add_bot(def.clone()).unwrap());
        let person = sky.add_person();
        sky.resume(bots[0], mode, 0).unwrap();
        sky.set_task(&[Vec2::ZERO; 2][..2 * usize::from(has_task)]).unwrap();
        let clouds = vec![Cloud { id: 0, position: Vec3::Z * 2e3, radius: 0.0, age: 0.0, is_fading: false }];
        for (senses, dt, repeats) in frames {
            for _ in 0..repeats {
                bots.into_iter().chain([person]).for_each(|id| sky.observe(id, senses).unwrap());
                sky.step(dt, &clouds).unwrap();
                for controls in bots.map(|bot| sky.controls(bot).unwrap()) {
                    prop_assert!(controls.roll.abs() <= 1.0 && controls.pitch.abs() <= 1.0, "{:?}", sky.report(bots[0]));
                }
            }
        }
    }
}
