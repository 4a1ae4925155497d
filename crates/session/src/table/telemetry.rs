//! A run at the table as CSV: the truth if there is an emulator, and else the estimates.

use std::io::{self, Write};

use sparring_core::math::compass_degrees;
use sparring_sim::table::World;
use sparring_table::Table;
use sparring_table::layout::Pose;
use sparring_table::place::Fix;

/// Streams a row for every car at an even rate. Give it a buffered writer.
#[derive(Debug)]
pub struct TableTelemetry<W> {
    out: W,
    rate: f64,
    /// The number of the next sample that is due.
    next: f64,
}

impl<W: Write> TableTelemetry<W> {
    /// Writes the header. `rate` is in Hz; each row is from the first tick after it was due.
    pub fn new(mut out: W, rate: f64) -> io::Result<Self> {
        writeln!(
            out,
            "t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state,rule,step,steering,estimate"
        )?;
        Ok(Self { out, rate, next: 0.0 })
    }

    /// Writes the rows that are due. A real car has none while its place is not known.
    pub fn observe(&mut self, table: &Table, world: Option<&World>) -> io::Result<()> {
        let (time, due) = (table.time(), (table.time() * self.rate + 1e-6).floor());
        if due < self.next {
            return Ok(());
        }
        self.next = due + 1.0;
        for (id, car) in table.cars().iter().enumerate() {
            let guess = car.estimate();
            let layout = table.course().map(|it| it.layout()).filter(|_| guess.fix != Fix::Lost);
            let (Pose { position, heading }, speed) = match (world, layout) {
                (Some(world), _) => (world.cars()[id].pose(world.layout()), world.cars()[id].speed),
                (None, Some(layout)) => {
                    let centre = layout.pose(guess.distance);
                    (Pose { position: centre.beside(guess.offset), ..centre }, guess.speed)
                }
                (None, None) => continue,
            };
            let ([x, y], speed) = (position.to_array(), speed.abs());
            let heading = (compass_degrees(heading) * 100.0).round() / 100.0 % 360.0;
            let (state, rule, sent) = (car.state().name(), car.target().rule.name(), car.command());
            write!(self.out, "{time:.3},{id},{x:.4},{y:.4},0,{heading:.2},{speed:.3},{state},")?;
            write!(self.out, "{rule},{},{},", sent.step, sent.steering)?;
            match layout {
                Some(layout) => writeln!(self.out, "{:.3}", layout.in_tiles(guess.distance))?,
                None => writeln!(self.out)?,
            }
        }
        Ok(())
    }

    /// Flushes the writer and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush().map(|()| self.out)
    }
}
