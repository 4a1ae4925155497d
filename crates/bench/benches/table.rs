//! Table racing on the emulator: place error beside OmegaSim's method, contacts, passes and
//! departures with and without prediction, MAX's lap, and how fast cars stop.
//!
//! `cargo bench -p sparring-bench --bench table [-- PART...]`

use std::ops::Range;

use clap::{Parser, ValueEnum};
use serde_json::Value;
use sparring_bench::Result;
use sparring_bench::measure::median_of;
use sparring_bench::omegasim::PhaseEstimate;
use sparring_core::random::Stream;
use sparring_drive::control::Phase;
use sparring_session::IncidentKind;
use sparring_session::table::{TableResult, TableScene, TableSession};
use sparring_table::layout::KNOWN;
use sparring_table::pilot::Level;
use sparring_table::protocol::{FULL_SPEED, Notification};
use sparring_table::review::Direction;
use sparring_table::settings::TableSettings;
use sparring_table::{Course, Stage};

const LAPS: u32 = 10;
/// The layout on which Carrera's own opponents were timed.
const CAPTURED: &str = "SR2G2R3LR2";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Four cars of mixed levels on each layout.
    Race,
    /// The same races with one thing changed.
    Variants,
    /// MAX alone.
    Lap,
    /// From Ctrl-C to every car standing.
    Stop,
}

#[derive(Parser)]
struct Args {
    /// Which parts to run; all of them if none is named
    parts: Vec<Part>,
    /// How many seeds for each layout
    #[arg(long, default_value_t = 10)]
    seeds: u64,
    /// The seeds count up from this one
    #[arg(long, default_value_t = 1)]
    first_seed: u64,
    /// Draw the order of the grid in `race`
    #[arg(long)]
    shuffle: bool,
    /// Layouts to use in place of the listed ones
    #[arg(long, value_name = "CODE")]
    layout: Vec<String>,
    /// Change a field of `TableSettings`, such as `pace.base=0.6`
    #[arg(long, value_name = "PATH=JSON")]
    set: Vec<String>,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

impl Args {
    fn seeds(&self) -> Range<u64> {
        self.first_seed..self.first_seed + self.seeds
    }

    /// A scene on each layout, with its course baked.
    fn scenes(&self, codes: &[&str]) -> Result<Vec<TableScene>> {
        let given: Vec<_> = self.layout.iter().map(String::as_str).collect();
        let scene = |code: &&str| {
            let mut scene = TableScene::on(code)?.laps(LAPS);
            let mut tree = serde_json::to_value(scene.settings)?;
            for change in &self.set {
                let (path, value) = change.split_once('=').ok_or("write PATH=JSON")?;
                let field = tree.pointer_mut(&format!("/{}", path.replace('.', "/")));
                *field.ok_or(format!("no setting {path}"))? = serde_json::from_str::<Value>(value)?;
            }
            scene.settings = serde_json::from_value(tree)?;
            scene.course = Some(Course::new(&scene.mat, &scene.settings, &[])?);
            Ok(scene)
        };
        if given.is_empty() { codes } else { &given }.iter().map(scene).collect()
    }
}

/// The sums over some races. Contacts, passes and minutes are from the green light to the last finish.
#[derive(Clone, Copy, Default)]
struct Tally {
    races: f64,
    minutes: f64,
    laps: f64,
    contacts: f64,
    passes: f64,
    /// The pairs of cars with the higher level behind on the grid, and those still so at the finish.
    due: f64,
    missed: f64,
    departures: f64,
    parking_contacts: f64,
    unfinished: f64,
    error: f64,
    baseline_error: f64,
    simulated: f64,
}

impl Tally {
    const HEADING: &str = "place error  OmegaSim's  contacts/min  passes/min  due/min  made, %  departures/100 laps  \
                           contacts outside the race  unfinished";

    fn add(&mut self, result: &TableResult, baseline_error: f64) {
        let contacts = result.incidents.iter().filter(|it| it.kind == IncidentKind::Contact);
        self.races += 1.0;
        self.minutes += result.racing_s.unwrap_or_default() / 60.0;
        self.laps += result.cars.iter().map(|car| car.lap_times_s.len() as f64).sum::<f64>();
        self.contacts += contacts.clone().filter(|it| it.in_race).count() as f64;
        self.parking_contacts += contacts.filter(|it| !it.in_race).count() as f64;
        self.passes += f64::from(result.passes);
        for (a, b) in result.cars.iter().flat_map(|a| result.cars.iter().map(move |b| (a, b))) {
            let is_due = a.grid > b.grid && a.level.map(|it| it as u8) > b.level.map(|it| it as u8);
            self.due += f64::from(is_due);
            self.missed += f64::from(is_due && a.position > b.position);
        }
        self.departures += result.count(IncidentKind::Departure) as f64;
        self.unfinished += result.cars.iter().filter(|car| !car.finished).count() as f64;
        self.error += result.phase_error.unwrap_or(f64::NAN);
        self.baseline_error += baseline_error;
        self.simulated += result.duration_s;
    }

    fn print(&self, name: &str) {
        println!(
            "{name:<38} {:>11.3} {:>11.3} {:>13.2} {:>11.2} {:>8.2} {:>8.0} {:>20.2} {:>26} {:>11}",
            self.error / self.races,
            self.baseline_error / self.races,
            self.contacts / self.minutes,
            self.passes / self.minutes,
            self.due / self.minutes,
            100.0 * (1.0 - self.missed / self.due),
            100.0 * self.departures / self.laps,
            self.parking_contacts,
            self.unfinished,
        );
    }
}

/// Runs to the end, with OmegaSim's estimate listening in. Returns that one's mean error too.
fn run(mut session: TableSession) -> (TableResult, f64) {
    let layout = session.world().layout().clone();
    let on_tile =
        |car: &sparring_sim::table::Car| PhaseEstimate::on_tile(layout.locate(car.distance).0);
    let mut baselines: Vec<_> = session.world().cars().iter().map(on_tile).collect();
    let (mut errors, mut samples, mut then) = (0.0, 0.0, 0.0);
    session.rig.keep_packets();
    let mut speeds = vec![0.0; baselines.len()];
    while session.step() {
        let (now, table) = (session.world().time(), &session.table);
        let in_race = matches!(table.control().phase(), Phase::Racing | Phase::Finishing);
        for (car, baseline) in baselines.iter_mut().enumerate() {
            let mut since = then;
            let heard = session.rig.packets().iter().filter(|it| it.direction == Direction::Heard);
            for record in heard.filter(|it| it.car == car) {
                let time = record.microseconds as f64 / 1e6;
                baseline.drive(speeds[car], time - std::mem::replace(&mut since, time));
                Notification::decode(&record.bytes)
                    .inspect(|it| baseline.hear(it.counter, &layout));
            }
            baseline.drive(speeds[car], now - since);
            speeds[car] = table.cars()[car].engine().speed * FULL_SPEED;
            let truth = &session.world().cars()[car];
            let error = (baseline.in_tiles(&layout) - layout.in_tiles(truth.distance)).abs();
            // It is not charged for finding a car again: it is simply told the tile.
            if error > 1.0 {
                *baseline = on_tile(truth);
            } else if in_race {
                (errors, samples) = (errors + error, samples + 1.0);
            }
        }
        then = now;
    }
    (session.result(), errors / samples)
}

/// One car of each level, the slowest on pole.
fn mixed(scene: &TableScene, seed: u64) -> TableScene {
    scene.clone().cars(Level::ALL).with(|scene| scene.seed = seed)
}

fn shuffle(scene: &mut TableScene) {
    let mut stream = Stream::new(scene.seed, 0, "grid");
    (1..scene.entrants.len()).for_each(|last| scene.entrants.swap(last, stream.index(last + 1)));
}

fn race(args: &Args, scenes: &[TableScene]) -> Result<()> {
    let grid = if args.shuffle { "in random order" } else { "with the slowest on pole" };
    println!("\nFour cars, one of each level {grid}, {LAPS} laps");
    println!("{:<38} {}", "layout", Tally::HEADING);
    let (mut all, mut processor) = (Tally::default(), 0.0);
    for scene in scenes {
        let mut tally = Tally::default();
        for seed in args.seeds() {
            let session = mixed(scene, seed)
                .with(if args.shuffle { shuffle } else { |_: &mut TableScene| () })
                .start()?;
            let ((result, baseline), cost) = median_of(1, || run(session.clone()));
            processor += cost.seconds;
            [&mut tally, &mut all].into_iter().for_each(|it| it.add(&result, baseline));
        }
        tally.print(&scene.mat.to_string());
    }
    all.print("all");
    println!("{:.0} times real time, emulator and baseline included", all.simulated / processor);
    Ok(())
}

fn variants(args: &Args, scenes: &[TableScene]) -> Result<()> {
    type Change = fn(&mut TableScene);
    let changes: [(&str, Change); 9] = [
        ("racecraft's prediction off", |it| it.settings.racecraft.traffic.prediction = false),
        ("no prediction at all", |it| it.settings.pace.predict = false),
        ("nobody gives way", |it| it.settings.pace.give_way = false),
        ("OmegaSim's limits on attacks", |it| {
            let mut preset = TableSettings::default().racecraft;
            (preset.passing.needs_credit, preset.field.together) = (false, 0.0);
            it.settings.racecraft = preset;
        }),
        ("all medium", |it| it.entrants.iter_mut().for_each(|car| car.level = Level::Medium)),
        ("put down anywhere", |it| it.settings.on_grid = false),
        ("perfect radio", |it| {
            (it.emulator.delay, it.emulator.jitter, it.emulator.loss) = (0.0, 0.0, 0.0);
            it.settings.tracking.delay = 0.0;
        }),
        ("20 % loss", |it| it.emulator.loss = 0.2),
        ("delay 20 ms longer than the bots think", |it| it.emulator.delay = 0.05),
    ];
    println!("\nThe same, on all layouts together\n{:<38} {}", "change", Tally::HEADING);
    for (name, change) in changes {
        let mut tally = Tally::default();
        for (scene, seed) in scenes.iter().flat_map(|it| args.seeds().map(move |n| (it, n))) {
            let (result, baseline) = run(mixed(scene, seed).with(change).start()?);
            tally.add(&result, baseline);
        }
        tally.print(name);
    }
    Ok(())
}

fn lap(args: &Args) -> Result<()> {
    for scene in args.scenes(&[CAPTURED])? {
        println!("\nOne car alone on {}, flying laps", scene.mat);
        for &level in Level::ALL {
            let (mut laps, mut departures) = (Vec::new(), 0);
            for seed in args.seeds() {
                let alone = scene.clone().cars(&[level]).with(|scene| scene.seed = seed);
                let result = alone.start()?.finish();
                laps.extend(result.cars[0].lap_times_s.iter().skip(1));
                departures += result.count(IncidentKind::Departure);
            }
            let (mean, slowest) = summary(&laps);
            let name = level.name();
            println!("{name:<7} mean {mean:.2} s, slowest {slowest:.2} s, {departures} departures");
        }
    }
    Ok(())
}

fn stop(args: &Args, scenes: &[TableScene]) -> Result<()> {
    let mut times = Vec::new();
    for (scene, seed) in scenes.iter().flat_map(|it| args.seeds().map(move |n| (it, n))) {
        // Each race has its own seed, or every layout would lose the same packets.
        let seed = seed + times.len() as u64 * args.seeds;
        let mut session = mixed(scene, seed).with(|it| it.emulator.loss = 0.3).start()?;
        let interrupted = Stream::new(seed, 0, "Ctrl-C").between(12.0, 30.0);
        while session.table.time() < interrupted && session.table.stage() != Stage::Done {
            session.step();
        }
        let (rig, began) = (&mut session.rig, session.table.time());
        let (mut halt, mut rolled) = (rig.halt(), began);
        while rig.step(&mut halt) {
            if rig.world.cars().iter().any(|car| car.speed.abs() > 0.005) {
                rolled = f64::MAX;
            } else if rolled == f64::MAX {
                rolled = rig.world.time();
            }
        }
        times.push(rolled - began);
    }
    let (mean, slowest) = summary(&times);
    println!(
        "\nFrom Ctrl-C to all four cars standing, with 30 % loss, in {} races: mean {mean:.2} s, \
         longest {slowest:.2} s",
        times.len()
    );
    Ok(())
}

/// The mean and the greatest.
fn summary(values: &[f64]) -> (f64, f64) {
    (values.iter().sum::<f64>() / values.len() as f64, values.iter().copied().fold(0.0, f64::max))
}

fn main() -> Result<()> {
    let args = Args::parse();
    let scenes = args.scenes(&KNOWN.map(|(_, code)| code))?;
    println!("All figures are from the emulator, with {} seeds for each layout.", args.seeds);
    let parts = if args.parts.is_empty() { Part::value_variants() } else { &args.parts };
    parts.iter().try_for_each(|part| match part {
        Part::Race => race(&args, &scenes),
        Part::Variants => variants(&args, &scenes),
        Part::Lap => lap(&args),
        Part::Stop => stop(&args, &scenes),
    })
}
