//! `sparring table setup`: naming and measuring each car.

use std::sync::mpsc::Receiver;

use sparring_table::garage::{Measured, Silence};
use sparring_table::place::Trouble;
use sparring_table::setup::{Blink, Measurement};

use super::cars::Roster;
use super::garage::{GarageArgs, Shelf};
use super::{keyboard, real};
use crate::failure::{Failure, Outcome};
use crate::radio::Radio;
use crate::terminal::{self, count, note, warn};

/// Name each car that is switched on, and measure it at a low speed
#[derive(clap::Args)]
#[command(after_help = "\
Each car blinks while you name it. Then it drives alone for about half a minute at 0.3 to 0.5 m/s,
on any closed layout, best one without hairpins. For four of those seconds it is sent nothing, to
see whether it stops by itself: stay ready to pick it up.

Examples:
  sparring table setup                            every car that is switched on
  sparring table setup --cars 1 --garage club.toml")]
pub(super) struct Args {
    /// Stop searching as soon as this many cars are found
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    cars: Option<u8>,
    /// Print the cars as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    garage: GarageArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut shelf = args.garage.open()?;
    note("searching for cars");
    let mut radio = Radio::open(real::any_cars(args.cars.map(usize::from)))?;
    note(&format!("found {}", count(radio.devices.len(), "car")));
    let (lines, mut failure) = (keyboard::lines(), None);
    for (car, device) in radio.devices.clone().iter().enumerate() {
        name(car, &mut radio, &mut shelf, &lines);
        let record = shelf.garage.admit(device);
        note(&format!(
            "put {} on the track, with no other car on it, and press Enter; or type `skip`",
            record.name
        ));
        // With nobody at the keyboard, no car is driven.
        if radio.wait_for(&lines).is_some_and(|line| line.trim().is_empty()) {
            match measure(car, &mut radio) {
                Ok(found) => keep(found, &mut record.measured),
                Err(trouble) => failure = Some(explain(trouble, &record.name)),
            }
        }
        shelf.save()?;
        if radio.is_interrupted() {
            break;
        }
    }
    radio.close()?;
    terminal::report(args.json, &Roster { cars: &shelf.garage.cars })?;
    if shelf.garage.cars.iter().any(|car| car.measured.in_silence == Some(Silence::DrivesOn)) {
        note(
            "a car that drives on in silence must be stopped: by Ctrl-C, or `sparring table stop`",
        );
    }
    failure.map_or(Ok(()), Err)
}

fn name(car: usize, radio: &mut Radio, shelf: &mut Shelf, lines: &Receiver<String>) {
    let (device, cars) = (radio.devices[car].clone(), radio.devices.len());
    radio.run(&mut Blink::new(cars, Some(car)));
    loop {
        let name = &shelf.garage.admit(&device).name;
        note(&format!("{device} is blinking: type a name for it, or press Enter for {name}"));
        let Some(name) = radio.wait_for(lines).filter(|line| !line.trim().is_empty()) else {
            break;
        };
        match shelf.rename(&device, &name) {
            Ok(()) => break,
            Err(failure) => _ = failure.report(),
        }
    }
    radio.run(&mut Blink::new(cars, None));
    radio.names[car].clone_from(&shelf.garage.admit(&device).name);
}

fn measure(car: usize, radio: &mut Radio) -> Result<Measured, Trouble> {
    let mut measurement = Measurement::new(car);
    note("measuring; Ctrl-C stops it");
    radio.run(&mut measurement);
    radio.stop(car);
    measurement.result()
}

/// A figure that could not be had this time leaves the old one as it was.
fn keep(found: Measured, known: &mut Measured) {
    if let Some((name, _)) = found.implausible() {
        return warn(&format!("its `{name}` makes no sense, so nothing is kept; try again"));
    }
    if found.speed_per_step.is_some() && found.delay.is_none() {
        warn("its motion did not show when commands arrive, so the usual delay is assumed");
    }
    known.speed_per_step = found.speed_per_step.or(known.speed_per_step);
    known.delay = found.delay.or(known.delay);
    if found.in_silence.is_some() {
        (known.in_silence, known.stops_after) = (found.in_silence, found.stops_after);
    }
}

fn explain(trouble: Trouble, name: &str) -> Failure {
    let (cause, remedy) = match trouble {
        Trouble::Silent => ("fell silent", "charge it, bring it nearer, and try again"),
        _ => ("read no track", "put it on a closed layout, facing with the arrows, and try again"),
    };
    Failure::job(format!("{name} {cause}, and was not measured"), remedy)
}
