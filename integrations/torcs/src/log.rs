//! What the game's results leave out: damage that was repaired, and a trace of our car.

use std::fs::{self, File};
use std::io::{BufWriter, Write};

use sparring::drive::{CarId, Race};

use crate::game::{Car, Situation};
use crate::option;
use crate::robot::Outcome;

const HEADER: &str = "t_s,distance_m,offset_m,speed_mps,target_mps,slip_rad,steer,throttle,brake,\
    gear,front_mps,rear_mps,damage,activity,limit,nearest_ahead_m,nearest_left_m,nearest_mps";

pub struct Log {
    tallies: Vec<Tally>,
    trace: Option<BufWriter<File>>,
}

struct Tally {
    car: Car,
    name: String,
    last: i32,
    total: i32,
}

impl Log {
    pub fn new(situation: Situation) -> Outcome<Self> {
        let tally = |car: Car| Tally { car, name: car.driver_name(), last: 0, total: 0 };
        let mut trace = option("TRACE").map(File::create).transpose()?.map(BufWriter::new);
        if let Some(trace) = &mut trace {
            writeln!(trace, "{HEADER}")?;
        }
        Ok(Self { tallies: situation.cars().map(tally).collect(), trace })
    }

    pub fn step(&mut self, car: Car, situation: Situation, race: &Race, id: CarId) -> Outcome {
        for tally in &mut self.tallies {
            tally.total += (tally.car.damage() - tally.last).max(0);
            tally.last = tally.car.damage();
        }
        let Some(trace) = &mut self.trace else { return Ok(()) };
        let (report, controls) = (race.report(id)?, race.controls(id)?);
        let (sin, cos) = car.yaw().sin_cos();
        let from_seat = |[x, y]: [f64; 2]| [x * cos + y * sin, y * cos - x * sin];
        let [onward, sideways] = from_seat([car.velocity()[0], car.velocity()[1]]);
        let sight = |other: Car| {
            let [ahead, left] =
                from_seat([0, 1].map(|it| other.position()[it] - car.position()[it]));
            [ahead, left, other.velocity()[0].hypot(other.velocity()[1])]
        };
        let others = situation.cars().filter(|other| *other != car).map(sight);
        let nearest = others.min_by(|a, b| a[0].hypot(a[1]).total_cmp(&b[0].hypot(b[1])));
        let axle = |it| 0.5 * (car.wheel_spin(it) + car.wheel_spin(it + 1)) * car.wheel_radius(it);

        let place = [situation.time(), car.distance(), car.offset()];
        let motion = [onward.hypot(sideways), report.target_speed, sideways.atan2(onward)];
        let pedals = [controls.steer, controls.throttle, controls.brake];
        let wheels = [controls.gear.unwrap_or(0).into(), axle(0), axle(2)];
        for number in [place, motion, pedals, wheels].into_iter().flatten() {
            write!(trace, "{number:.3},")?;
        }
        let [ahead, left, speed] = nearest.unwrap_or_default();
        let (activity, limit) = (report.activity.name(), report.limit.name());
        Ok(writeln!(trace, "{},{activity},{limit},{ahead:.2},{left:.2},{speed:.2}", car.damage())?)
    }

    pub fn finish(self) -> Outcome {
        if let Some(path) = option("DAMAGE") {
            let row = |tally: &Tally| format!("{},{}\n", tally.name, tally.total);
            fs::write(path, self.tallies.iter().map(row).collect::<String>())?;
        }
        Ok(self.trace.map_or(Ok(()), |mut trace| trace.flush())?)
    }
}
