//! A TORCS robot that only translates between the game and the `sparring` crate.
//!
//! It reads these environment variables, each of which begins with `SPARRING_`:
//!
//! | Name | Meaning |
//! |---|---|
//! | `NOTES` | A file of practice notes to race with |
//! | `PRACTICE` | Practise for this many laps instead, and write `NOTES` |
//! | `CALIBRATE` | Measure the car instead, and write its figures to this file |
//! | `CAR` | A file of measured figures, to use in place of the data sheet's |
//! | `FUEL_LAPS` | Take fuel for this many laps, not for the race distance |
//! | `SET` | Settings and figures of the car to change, as `KEY=VALUE,...` |
//! | `DAMAGE` | A file for the damage that each car took, repairs not deducted |
//! | `TRACE` | A CSV file for what our car did on each step |

mod car;
mod game;
mod log;
mod measure;
mod robot;
mod track;

use std::cell::RefCell;
use std::ffi::{c_char, c_int, c_void};

use game::{Car, Parameters, Situation, Track};
use measure::Measuring;
use robot::{Outcome, Robot};

/// The stock robots take this many litres a metre, for the race distance and one lap more.
const FUEL: f64 = 0.0008;
const TANK: f64 = 94.0;

enum Job {
    Idle,
    Waiting(Track),
    Measuring(Box<Measuring>),
    Racing(Box<Robot>),
}

thread_local! {
    static JOB: RefCell<Job> = const { RefCell::new(Job::Idle) };
}

unsafe extern "C" {
    fn strdup(text: *const c_char) -> *mut c_char;
}

/// How a module offers a driver to the game.
#[repr(C)]
pub struct Entry {
    name: *mut c_char,
    description: *mut c_char,
    init: extern "C" fn(c_int, *mut Callbacks) -> c_int,
    framework: u32,
    index: c_int,
    unused: [c_int; 2],
}

#[repr(C)]
struct Callbacks {
    new_track: extern "C" fn(c_int, Track, Parameters, &mut *mut c_void, Situation),
    new_race: Option<extern "C" fn()>,
    end_race: Option<extern "C" fn()>,
    drive: extern "C" fn(c_int, Car, Situation),
    pit_command: Option<extern "C" fn()>,
    shutdown: extern "C" fn(c_int),
    index: c_int,
}

/// The module's entry point.
///
/// # Safety
///
/// `entries` must point at room for an [`Entry`].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sparring(entries: *mut Entry) -> c_int {
    // SAFETY: the game frees both strings, so they come from its own allocator.
    unsafe {
        let [name, description] = [c"Sparring"; 2].map(|text| strdup(text.as_ptr()));
        entries.write(Entry { name, description, init, framework: 0, index: 0, unused: [0; 2] });
    }
    0
}

extern "C" fn init(index: c_int, table: *mut Callbacks) -> c_int {
    // The game calls this one without a check, and before the car's live values are set.
    extern "C" fn nothing() {}
    let (new_race, end_race, pit_command) = (Some(nothing as extern "C" fn()), None, None);
    let callbacks =
        Callbacks { new_track, new_race, end_race, drive, pit_command, shutdown, index };
    // SAFETY: the game passes room for its table of callbacks.
    unsafe { table.write(callbacks) };
    0
}

/// Takes a stock robot's setup and its load of fuel, so that we race on equal terms.
extern "C" fn new_track(
    _: c_int,
    track: Track,
    _: Parameters,
    setup: &mut *mut c_void,
    situation: Situation,
) {
    JOB.set(Job::Waiting(track));
    let laps = option("FUEL_LAPS").and_then(|laps| laps.parse().ok()).unwrap_or(situation.laps());
    let fuel = (FUEL * track.length() * f64::from(laps + 1)).min(TANK);
    let stock = Parameters::read(c"drivers/berniw/3/default.xml");
    stock.inspect(|stock| stock.set(c"Car", c"initial fuel", fuel));
    *setup = stock.map_or(std::ptr::null_mut(), Parameters::as_ptr);
}

extern "C" fn drive(_: c_int, car: Car, situation: Situation) {
    if situation.time() <= 0.0 {
        // On the grid: first gear, with the clutch open and the engine at speed.
        return car.command([0.0, 1.0, 0.0, 1.0], 1);
    }
    or_exit(JOB.with_borrow_mut(|job| {
        if let Job::Waiting(track) = *job {
            *job = match option("CALIBRATE") {
                Some(path) => Job::Measuring(Box::new(Measuring::new(track, car, path)?)),
                None => Job::Racing(Box::new(Robot::new(track, car, situation)?)),
            };
        }
        match job {
            Job::Measuring(measuring) => measuring.drive(car, situation),
            Job::Racing(robot) => robot.drive(car, situation),
            Job::Idle | Job::Waiting(_) => Ok(()),
        }
    }));
}

extern "C" fn shutdown(_: c_int) {
    if let Job::Racing(robot) = JOB.replace(Job::Idle) {
        or_exit(robot.finish());
    }
}

fn option(name: &str) -> Option<String> {
    std::env::var(format!("SPARRING_{name}")).ok()
}

/// A robot has no way to tell the game of a failure.
fn or_exit(outcome: Outcome) {
    if let Err(error) = outcome {
        eprintln!("sparring: {error}");
        std::process::exit(1);
    }
}
