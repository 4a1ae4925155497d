//! The launch, the waiting places, the field and the names.

use std::collections::BTreeSet;
use std::f64::consts::PI;

use sparring_core::math::{Vec2, direction};
use sparring_core::terrain::{Grid, HeightField};
use sparring_soar::settings::SkySettings;
use sparring_soar::site::{Obstacle, Site, SiteDef, SiteError, find_launch};
use sparring_soar::{field, names};

/// A round hill 300 m high with a level top 150 m across and sides of 1 in 2.
fn mesa() -> HeightField {
    let grid = Grid { origin: [-1500.0; 2], spacing: [15.0; 2], columns: 201, rows: 201 };
    HeightField::from_fn(grid, |at| (337.5 - 0.5 * Vec2::from(at).length()).clamp(0.0, 300.0))
        .unwrap()
}

pub(crate) fn site(launch: Vec2, obstacles: Vec<Obstacle>) -> Result<Site, SiteError> {
    let def =
        SiteDef { terrain: mesa(), launch: Some((launch, PI)), wind: Vec2::X * 3.0, obstacles };
    Site::new(&def, &Default::default())
}

#[test]
fn the_launch_is_found_on_the_brow_that_faces_the_wind() {
    for towards in [0.0, 1.0, 2.5, -2.0].map(direction) {
        let (at, heading) = find_launch(&mesa(), towards * 4.0).unwrap();
        assert!(
            direction(heading).dot(towards) < -0.95 && (at.length() - 80.0).abs() < 20.0,
            "{at}"
        );
    }
    let plain = HeightField::from_fn(mesa().grid(), |[x, _]| 0.05 * x).unwrap();
    assert_eq!(find_launch(&plain, Vec2::X), None);
    assert!(matches!(site(Vec2::X * 9e3, vec![]), Err(SiteError::LaunchOutside { .. })));
}

#[test]
fn a_hole_is_spanned_but_no_launch_is_found_in_it() {
    let is_hole = |at| Vec2::from(at).distance(Vec2::new(-80.0, 0.0)) < 40.0;
    let (whole, wind) = (mesa(), Vec2::X * 4.0);
    let height = |at| whole.height_at(at).filter(|_| !is_hole(at)).unwrap_or(f64::NAN);
    let terrain = HeightField::from_fn(whole.grid(), height).unwrap();
    let def = SiteDef { terrain, launch: None, wind, obstacles: vec![] };
    let site = Site::new(&def, &Default::default()).unwrap();
    assert!(!is_hole(site.launch().position.truncate().into()));
    let pairs = site.terrain().heights().iter().zip(whole.heights());
    assert!(pairs.map(|(guess, truth)| (guess - truth).abs()).all(|error| error < 10.0));
}

#[test]
fn waiting_places_are_level_apart_and_clear_of_the_run_and_of_trees() {
    let (launch, tree) =
        (Vec2::new(-75.0, 0.0), Obstacle { at: Vec2::new(-55.0, 12.0), radius: 4.0 });
    let site = site(launch, vec![tree]).unwrap();
    assert!(site.waiting_place(0).position.truncate().distance(launch + Vec2::X * 2.0) < 1e-9);
    let places: Vec<_> = (1..=20).map(|place| site.waiting_place(place).position).collect();
    for (index, place) in places.iter().enumerate() {
        assert!(place.x > launch.x + 8.9 && place.y.abs() > 8.9 && place.z > 299.0, "{place}");
        assert!(place.truncate().distance(tree.at) >= 10.0);
        assert!(places[..index].iter().all(|other| other.distance(*place) > 11.99));
    }
    assert!(site.waiting_place(100_000).position.is_finite());
}

#[test]
fn half_the_field_starts_in_the_air_and_apart() {
    let site = site(Vec2::new(-75.0, 0.0), vec![]).unwrap();
    let mut settings = SkySettings::default();
    for (bots, flying) in [(0, 0), (1, 1), (5, 2), (20, 10), (600, 300)] {
        settings.field.bots = bots;
        let field = field::draw(&site, &settings, &[[50.0, 100.0], [70.0, 80.0]], 1);
        let mut masses =
            field.iter().map(|bot| ([65.0..=95.0, 70.0..=80.0][bot.wing].clone(), bot.mass));
        assert!(masses.all(|(range, mass)| range.contains(&mass)));
        let starts: Vec<_> = field.iter().filter_map(|bot| bot.flying).collect();
        assert_eq!(starts.len(), flying);
        for (index, start) in starts.iter().enumerate() {
            let offset = start.position - site.launch().position;
            assert!((200.0..=450.0).contains(&offset.z) && (start.heading - PI).abs() <= PI / 3.0);
            assert!(bots > 20 || (-700.0..=-250.0).contains(&offset.x) && offset.y.abs() <= 300.0);
            let mut gaps = starts[..index].iter().map(|other| other.position - start.position);
            assert!(gaps.all(|gap| gap.truncate().length() > 50.0 || gap.z.abs() > 15.0));
        }
    }
}

#[test]
fn the_site_and_the_seed_fix_the_field() {
    let draw = |north, seed| {
        let site = site(Vec2::new(-75.0, north), vec![]).unwrap();
        let field = field::draw(&site, &SkySettings::default(), &[[0.0, 200.0]; 7], seed);
        field.iter().map(|bot| (bot.wing, bot.mass, bot.sail)).collect::<Vec<_>>()
    };
    assert_eq!(draw(0.0, 1), draw(0.0, 1));
    assert!(draw(0.0, 1) != draw(0.0, 2) && draw(0.0, 1) != draw(9.0, 1));
}

#[test]
fn names_never_repeat_and_keep_their_index_in_every_language() {
    for language in names::LANGUAGES {
        assert_eq!(
            (0..100).map(|bot| names::name(7, bot, language)).collect::<BTreeSet<_>>().len(),
            100
        );
    }
    for seed in 0..5 {
        let alice = (0..24).find(|&bot| names::name(seed, bot, "xx") == "Alice").unwrap();
        assert_eq!(names::name(seed, alice, "ru-RU"), "Алиса");
    }
    assert_ne!(
        [0, 1].map(|bot| names::name(1, bot, "en")),
        [0, 1].map(|bot| names::name(2, bot, "en"))
    );
}
