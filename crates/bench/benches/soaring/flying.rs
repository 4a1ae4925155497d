//! Whole flights from Big Southern Butte.

use std::f64::consts::TAU;

use rayon::prelude::*;
use sparring_bench::Result;
use sparring_bench::measure::median_of;
use sparring_bench::reference::shared;
use sparring_core::math::{Vec2, lerp};
use sparring_core::random::Stream;
use sparring_formats::{igc, terrain};
use sparring_session::sky::{
    PilotResult, Recording, Sharing, SkyResult, SkyScene, SkySessionError, wind_from,
};
use sparring_sim::sky::{Footing, Wing};
use sparring_soar::Pose;

use crate::heading;

const LAUNCH: Vec2 = Vec2::new(334_580.0, 4_807_080.0);
const TASK: [[f64; 2]; 4] = [[330e3, 4799e3], [342e3, 4799e3], [342e3, 4812e3], [335e3, 4812e3]];
/// 46 km the other way round, which no constant was tuned on.
const OTHER_TASK: [[f64; 2]; 4] =
    [[343e3, 4802e3], [329e3, 4800e3], [329e3, 4813e3], [338e3, 4813e3]];

/// So many bots, with so many m/s of wind straight onto the launch.
fn butte(bots: u32, wind: f64, minutes: f64) -> Result<SkyScene> {
    butte_in(bots, wind_from(wind, 210.0), minutes)
}

fn butte_in(bots: u32, wind: Vec2, minutes: f64) -> Result<SkyScene> {
    let file = terrain::read(shared("data/terrain/big_butte.tif"), &Default::default())?;
    let launch = Some((LAUNCH, (90f64 - 210.0).to_radians()));
    let mut scene = SkyScene::on("butte", file.field, launch, wind)?;
    (scene.settings.field.bots, scene.duration) = (bots, 60.0 * minutes);
    Ok(scene)
}

type Flown<T> = std::result::Result<T, SkySessionError>;

/// Flies a scene with each of the seeds from 1 up.
fn for_seeds<T: Send>(
    scene: &SkyScene,
    seeds: u64,
    fly: fn(&SkyScene) -> Flown<T>,
) -> Flown<Vec<T>> {
    let seeded = |seed| {
        let mut scene = scene.clone();
        scene.seed = seed;
        fly(&scene)
    };
    (1..=seeds).into_par_iter().map(seeded).collect()
}

/// The first bot's first flight. A bot that lands out gets no second try.
fn first_flight(scene: &SkyScene) -> Flown<PilotResult> {
    let mut session = scene.start()?;
    while session.step()?
        && !matches!(session.fliers()[0].glider.footing, Footing::Landed | Footing::Crashed)
    {}
    Ok(session.result().pilots.swap_remove(0))
}

pub(crate) fn task() -> Result<()> {
    let scene_in = |wind, clouds| {
        let mut scene = butte(1, wind, 360.0)?;
        (scene.task, scene.ends_at_goal, scene.air.clouds) =
            (TASK.map(Vec2::from).to_vec(), true, clouds);
        Result::Ok(scene)
    };
    let mut other = butte_in(1, wind_from(3.0, 250.0), 360.0)?;
    (other.task, other.ends_at_goal) = (OTHER_TASK.map(Vec2::from).to_vec(), true);
    let scenes = [scene_in(3.0, true)?, scene_in(3.0, false)?, scene_in(0.0, true)?, other];
    let flights: Vec<_> =
        scenes.iter().map(|scene| for_seeds(scene, 50, first_flight)).collect::<Flown<_>>()?;
    heading(&[
        "Wing",
        "Finish",
        "Median time, min",
        "Climb, m/s",
        "Circling, %",
        "Clouds hidden",
        "No wind",
        "Another task",
    ]);
    for wing in Wing::built_in().into_iter().map(Some).chain([None]) {
        let name = wing.as_ref().map(|wing| wing.name.as_str());
        let is_counted = |flight: &&PilotResult| name.is_none_or(|name| name == flight.wing);
        let of = |scene: usize| flights[scene].iter().filter(is_counted);
        let [finish, blue, calm, other] = [0, 1, 2, 3].map(|it| {
            format!("{} of {}", of(it).filter(|it| it.task_finished).count(), of(it).count())
        });
        let mut times: Vec<_> = of(0).filter_map(|flight| flight.task_time_s).collect();
        times.sort_by(f64::total_cmp);
        let time =
            times.get(times.len() / 2).map_or("-".to_owned(), |time| format!("{:.0}", time / 60.0));
        let sum = |figure: fn(&PilotResult) -> f64| of(0).map(figure).sum::<f64>();
        let circling = sum(|it| it.circling_s);
        let (climb, share) = (
            sum(|it| it.mean_climb_mps * it.circling_s) / circling,
            circling / sum(|it| it.airborne_s),
        );
        let name = name.unwrap_or("**All**");
        println!(
            "| {name} | {finish} | {time} | {climb:.2} | {:.0} | {blue} | {calm} | {other} |",
            100.0 * share
        );
    }
    Ok(())
}

pub(crate) fn ridge() -> Result<()> {
    let mut scene = butte(1, 6.0, 31.0)?;
    let ridge = &mut scene.settings.ridge;
    (ridge.least_time, ridge.most_time, ridge.enough_height) = (86_400.0, 86_400.0, 10_000.0);
    (scene.air.thermals, scene.settings.field.flying_share) = (false, 0.0);
    heading(&["Wing", "Up for 30 min", "Least gain over the launch, m"]);
    for wing in Wing::built_in() {
        scene.wings = vec![wing];
        let flights = for_seeds(&scene, 10, first_flight)?;
        let up = flights.iter().filter(|flight| flight.airborne_s >= 1800.0).count();
        let least = flights.iter().map(|flight| flight.highest_m).fold(f64::MAX, f64::min);
        println!(
            "| {} | {up} of 10 | {:.0} |",
            flights[0].wing,
            least - scene.site.launch().position.z
        );
    }
    Ok(())
}

const SHARING: [&str; 9] = [
    "Scene",
    "Terrain strikes",
    "Some pair too close, %",
    "In one thermal, %",
    "Closest, m",
    "Opposite turns, %",
    "Near the player, samples",
    "Landings",
    "Upright into wind",
];

fn print_sharing(name: &str, results: &[SkyResult]) {
    let total =
        |figure: fn(&Sharing) -> u64| results.iter().map(|it| figure(&it.separation)).sum::<u64>();
    let bots = || results.iter().flat_map(|it| &it.pilots).filter(|pilot| pilot.bot);
    let count = |figure: fn(&PilotResult) -> u32| bots().map(figure).sum::<u32>();
    let percent = |part: u64, whole: u64| 100.0 * part as f64 / whole.max(1) as f64;
    let pairs = total(|it| it.pairs_in_one_thermal);
    println!(
        "| {name} | {} | {:.3} | {:.3} | {:.1} | {:.3} | {} | {} | {} |",
        count(|it| it.terrain_strikes),
        percent(total(|it| it.samples_too_close), total(|it| it.samples)),
        percent(total(|it| it.pairs_too_close), pairs),
        results.iter().filter_map(|it| it.separation.closest_m).fold(f64::INFINITY, f64::min),
        percent(total(|it| it.pairs_opposed), pairs),
        total(|it| it.samples_too_close_to_people),
        count(|it| it.landings + it.crashes),
        count(|it| it.landings_into_wind),
    );
}

pub(crate) fn sharing() -> Result<()> {
    heading(&SHARING);
    let mut ridge = SkyScene::on_the_ridge(6.0)?;
    (ridge.settings.field.bots, ridge.duration) = (20, 3600.0);
    for (name, scene) in [
        ("Butte, 5 m/s", butte(20, 5.0, 60.0)?),
        ("Butte, no wind", butte(20, 0.0, 60.0)?),
        ("Built-in ridge, 6 m/s", ridge),
    ] {
        print_sharing(name, &for_seeds(&scene, 10, SkyScene::run)?);
    }
    Ok(())
}

pub(crate) fn player() -> Result<()> {
    let mut files: Vec<_> =
        std::fs::read_dir(shared("data/igc"))?.flatten().map(|it| it.path()).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == "igc"));
    files.sort();
    let mut scene = butte(20, 5.0, 60.0)?;
    heading(&SHARING);
    for file in files {
        let moments = igc::read(&file)?.airborne().ok_or("a file has no flight")?;
        scene.player = Recording::new(moments.into_iter().map(|it| (it.time, it.offset)));
        print_sharing(
            &file.file_stem().unwrap_or_default().to_string_lossy(),
            &for_seeds(&scene, 10, SkyScene::run)?,
        );
    }
    Ok(())
}

/// Bots that start 700 to 1200 m up, one to the square kilometre, and wander round their starts.
fn crowd(bots: u32) -> Result<SkyScene> {
    let (mut scene, mut stream) = (butte(bots, 3.0, 5.0)?, Stream::new(1, 0, "crowd"));
    let half_side = 500.0 * f64::from(bots).sqrt();
    let start = |_| {
        let at =
            LAUNCH + Vec2::new(stream.between(-1.0, 1.0), stream.between(-1.0, 1.0)) * half_side;
        let altitude = scene.site.height(at) + lerp(700.0, 1200.0, stream.unit());
        Pose { position: at.extend(altitude), heading: stream.between(0.0, TAU) }
    };
    let starts = (0..bots).map(start).collect();
    (scene.starts, scene.settings.field.flying_share) = (starts, 0.0);
    Ok(scene)
}

/// Flies a scene so many times. Returns the share of it that was airborne, how many times faster
/// than real time it ran, and the nanoseconds for each airborne bot and step.
fn cost_of(scene: &SkyScene, runs: usize) -> Result<[f64; 3]> {
    let start = scene.start()?;
    let (result, cost) = median_of(runs, || {
        let mut session = start.clone();
        while session.step()? {}
        Flown::Ok(session.result())
    });
    let (result, rate) = (result?, scene.settings.rates.near_rate);
    let airborne: f64 = result.pilots.iter().map(|pilot| pilot.airborne_s).sum();
    let share = airborne / (result.duration_s * result.pilots.len() as f64);
    Ok([share, result.duration_s / cost.seconds, 1e9 * cost.seconds / (airborne * rate)])
}

pub(crate) fn speed() -> Result<()> {
    // The two crowds take turns, so that a change in the machine's load meets both.
    let (few, many) = (crowd(20)?, crowd(2000)?);
    let round = |_| Ok([cost_of(&few, 11)?, cost_of(&many, 1)?]);
    let mut rounds = (0..3).map(round).collect::<Result<Vec<_>>>()?;
    let ratio = |[few, many]: &[[f64; 3]; 2]| many[2] / few[2];
    rounds.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    heading(&["Scene", "Airborne, %", "Times real time", "Per airborne bot and step, ns"]);
    for (name, [share, pace, step]) in [
        ("20 bots at the launch, an hour", cost_of(&butte(20, 5.0, 60.0)?, 3)?),
        ("20 bots spread out", rounds[1][0]),
        ("2000 bots, as dense", rounds[1][1]),
    ] {
        println!("| {name} | {:.0} | {pace:.0} | {step:.0} |", 100.0 * share);
    }
    let [least, median, most] = [0, 1, 2].map(|round| ratio(&rounds[round]));
    println!(
        "\nA bot among 2000 costs {median:.2} times what it does among 20 ({least:.2} to {most:.2})."
    );
    Ok(())
}
