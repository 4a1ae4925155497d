//! The world's truth as CSV, written while the session runs.

use std::io::{self, Write};

use sparring_core::math::{Vec3, angle_of, compass_degrees};

use crate::Session;

/// Streams a row for every car at an even rate. Give it a buffered writer.
#[derive(Debug)]
pub struct Telemetry<W> {
    out: W,
    rate: f64,
    /// The number of the next sample that is due, counted from the session's time 0.
    next: f64,
}

impl<W: Write> Telemetry<W> {
    /// Writes the header. A `rate`, in Hz, above the drivers' gives a row for every step.
    pub fn new(mut out: W, rate: f64) -> io::Result<Self> {
        if !(rate > 0.0 && rate.is_finite()) {
            let cause = format!("the telemetry rate is {rate}, but must be above 0 Hz");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        writeln!(out, "t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state")?;
        Ok(Self { out, rate, next: 0.0 })
    }

    /// Writes the rows that are due. Call it before the first step and after each one.
    pub fn observe(&mut self, session: &Session) -> io::Result<()> {
        // The clock is a sum of steps, so it may fall a hair short of a sample's time.
        let (time, due) = (session.time(), ((session.time() + 1e-6) * self.rate).floor());
        if due < self.next {
            return Ok(());
        }
        self.next = due + 1.0;
        for id in 0..session.cars().len() {
            let state = session.state(id);
            let ([x, y, z], speed) = (state.position, Vec3::from(state.velocity).length());
            let heading = compass_degrees(angle_of(Vec3::from(state.forward).truncate()));
            let (heading, activity) =
                ((heading * 100.0).round() / 100.0 % 360.0, session.activity(id));
            writeln!(
                self.out,
                "{time:.3},{id},{x:.3},{y:.3},{z:.3},{heading:.2},{speed:.3},{activity}"
            )?;
        }
        Ok(())
    }

    /// Flushes the writer and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush().map(|()| self.out)
    }
}
