//! Off-road: lap times beside beaterCore's method, reliability, and the cost of a replan.
//!
//! `cargo bench -p sparring-bench --features offroad --bench offroad`

use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use cpu_time::ThreadTime;
use sparring_bench::Result;
use sparring_bench::offroad::{Baseline, Site};
use sparring_drive::offroad::OffroadSettings;
use sparring_drive::practice::Learning;
use sparring_drive::race::{DriverDef, Race, RaceSettings};
use sparring_drive::track::Place;
use sparring_session::{IncidentKind, Lesson, RaceResult};
use sparring_sim::offroad::World;

const PRACTICE_LAPS: u32 = 30;
const FIELD: usize = 6;
/// The laps of one race of the field.
const RACE_LAPS: u32 = 5;
/// A car has rolled over once its roof points this little upwards.
const UPRIGHT: f64 = 0.3;

#[derive(Parser)]
struct Arguments {
    /// The courses [default: both Bijou sketches, and wilds-1 to wilds-10].
    courses: Vec<String>,
    /// Leave out the baseline, whose tuning takes most of the time.
    #[arg(long)]
    no_baseline: bool,
    /// Leave out our own bots.
    #[arg(long, conflicts_with = "no_baseline")]
    only_baseline: bool,
    /// Measure nothing but the time of our replans.
    #[arg(long, conflicts_with = "only_baseline")]
    only_replans: bool,
    /// How many laps a bot drives alone, and the field in all.
    #[arg(long, default_value_t = 100)]
    laps: u32,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// What happened in some races.
#[derive(Default)]
struct Tally {
    lap_times: Vec<f64>,
    rollovers: usize,
    results: Vec<RaceResult>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let names =
        if arguments.courses.is_empty() { Site::names() } else { arguments.courses.clone() };
    if arguments.only_replans {
        for name in &names {
            let times = replans(&Site::new(name, &OffroadSettings::default())?)?;
            println!("{name}: {:.2} ms at the 99th percentile", slowest_but_a_hundredth(&times));
        }
        return Ok(());
    }
    println!(
        "| Course | Baseline, s | Its boost | By segments, s | Its plan p99, ms | Unpractised, s | Practised, s \
         | Rolls, resets, rocks, departures alone | Car-laps | Unfinished | Resets | Contacts | Rocks touched | Departures \
         | Replan p99, ms \
         |\n|---|{}",
        "--:|".repeat(14)
    );
    let mut gains = Vec::new();
    for name in &names {
        let site = Site::new(name, &OffroadSettings::default())?;
        print!("| {name} ");
        let theirs = if arguments.no_baseline { None } else { baseline(&site)? };
        if theirs.is_none() {
            print!("| | | | ");
        }
        let ours = if arguments.only_baseline { None } else { Some(ours(&site, arguments.laps)?) };
        println!("|");
        gains.extend(ours.zip(theirs).map(|(ours, theirs)| theirs.map(|time| 1.0 - ours / time)));
    }
    for (column, what) in ["one global boost", "boosts by segment"].into_iter().enumerate() {
        let mean = 100.0 * gains.iter().map(|gain| gain[column]).sum::<f64>() / gains.len() as f64;
        let won = gains.iter().filter(|gain| gain[column] > 0.0).count();
        if !gains.is_empty() {
            println!(
                "\nAgainst {what}: {mean:.1} % less time, and faster on {won} of {}.",
                gains.len()
            );
        }
    }
    Ok(())
}

/// Its time with one boost, and with one for each segment.
fn baseline(site: &Site) -> Result<Option<[f64; 2]>> {
    let baseline = Baseline::new(&site.sketch, &site.landscape, &site.course, site.spec)?;
    let tuned = baseline.tune_globally();
    let Some(global) = tuned.first() else { return Ok(None) };
    let by_segment = baseline.tune_segments(global).time;
    let (boost, plan) = (global.tuning.boosts[0], slowest_but_a_hundredth(&global.plan_times));
    print!("| {:.2} | {boost:.2} | {by_segment:.2} | {plan:.2} ", global.time);
    Ok(Some([global.time, by_segment]))
}

/// The mean lap time after practice.
fn ours(site: &Site, laps: u32) -> Result<f64> {
    let lesson = site.scene().practise(PRACTICE_LAPS, "buggy", None, |_| {})?;
    let unpractised = races(site, None, 1, 5, 5)?.mean();
    let alone = races(site, Some(&lesson), 1, laps, laps)?;
    let [resets, rocks, departures] =
        [IncidentKind::Reset, IncidentKind::ObstacleHit, IncidentKind::Departure]
            .map(|it| alone.count(it));
    print!(
        "| {unpractised:.2} | {:.2} | {}, {resets}, {rocks}, {departures} ",
        alone.mean(),
        alone.rollovers
    );

    let field = races(site, Some(&lesson), FIELD, RACE_LAPS, laps)?;
    let car_laps: usize =
        field.results.iter().flat_map(|it| &it.cars).map(|it| it.lap_times_s.len()).sum();
    let [unfinished, resets, contacts, rocks, departures] = [
        IncidentKind::NotFinished,
        IncidentKind::Reset,
        IncidentKind::Contact,
        IncidentKind::ObstacleHit,
        IncidentKind::Departure,
    ]
    .map(|it| field.count(it));
    let replan = slowest_but_a_hundredth(&replans(site)?);
    print!(
        "| {car_laps} | {unfinished} | {resets} | {contacts} | {rocks} | {departures} | {replan:.2} "
    );
    Ok(alone.mean())
}

/// Races of `laps` each, with one seed after another, until the cars have done `in_all` together.
fn races(
    site: &Site,
    lesson: Option<&Lesson>,
    cars: usize,
    laps: u32,
    in_all: u32,
) -> Result<Tally> {
    let is_closed = site.course.track().main().is_closed();
    let (laps, mut tally) = (if is_closed { laps } else { 1 }, Tally::default());
    for seed in 0..in_all.div_ceil(laps * cars as u32) {
        let mut session =
            site.scene().seed(seed.into()).laps(laps).field(cars, 0.6..=1.0).start()?;
        session.teach(lesson, "buggy", Learning::Off)?;
        let mut were_over = vec![false; cars];
        while session.step()? {
            for (car, was_over) in were_over.iter_mut().enumerate() {
                let is_over = session.state(car).up[2] < UPRIGHT;
                tally.rollovers += usize::from(is_over && !*was_over);
                *was_over = is_over;
            }
        }
        // The baseline is timed on flying laps too.
        let times = session.cars()[0].lap_times.iter().skip(usize::from(is_closed));
        tally.lap_times.extend(times);
        tally.results.push(session.result());
    }
    Ok(tally)
}

/// The processor time of each step of the race in which a bot made a route. It includes all else
/// that the bot does. Rocks keep appearing on its line, so that many routes are new ones.
fn replans(site: &Site) -> Result<Vec<Duration>> {
    let (course, mut times) = (&site.course, Vec::new());
    let (ribbon, country) = (course.track().main(), course.country().ok_or("it is not off-road")?);
    while times.len() < 500 {
        let mut race = Race::new(Arc::clone(course), RaceSettings::default(), times.len() as u64)?;
        let car = race.add_driver(DriverDef::new(site.spec.profile(), 1.0))?;
        let (mut world, pose) = (World::new(&site.landscape, course), race.starting_pose(car)?);
        world.add_car(site.spec, pose.position, pose.forward);
        let (mut obstacle, mut spent) = (0, Duration::ZERO);
        for step in 0..(50.0 * course.line().duration()) as u32 {
            if let Some(here) = race.place(car).filter(|_| step % 300 == 299) {
                let distance = ribbon.wrap(here.distance + 90.0);
                let offset = course.line().at(ribbon.section(distance)).offset;
                let (at, _) = country.ground(course.track(), Place { distance, offset, ..here });
                race.remove_obstacle(obstacle);
                obstacle = race.add_obstacle(at.into(), 1.5)?;
            }
            race.observe(car, world.state(0))?;
            let (routes, began) = (race.navigator(car)?.searches(), ThreadTime::now());
            race.step(0.02)?;
            let (took, navigator) = (began.elapsed(), race.navigator(car)?);
            // A search that takes several slices counts with all of them.
            spent += if navigator.is_searching() { took } else { Duration::ZERO };
            times
                .extend((navigator.searches() > routes).then(|| took + std::mem::take(&mut spent)));
            world.set_controls(0, race.controls(car)?);
            world.step(course, 0.02);
        }
    }
    Ok(times)
}

/// The 99th percentile, in milliseconds.
fn slowest_but_a_hundredth(times: &[Duration]) -> f64 {
    let mut times = times.to_vec();
    times.sort_unstable();
    times.get(times.len() * 99 / 100).map_or(0.0, |time| 1e3 * time.as_secs_f64())
}

impl Tally {
    fn mean(&self) -> f64 {
        self.lap_times.iter().sum::<f64>() / self.lap_times.len() as f64
    }

    fn count(&self, kind: IncidentKind) -> usize {
        self.results.iter().map(|result| result.count(kind)).sum()
    }
}
