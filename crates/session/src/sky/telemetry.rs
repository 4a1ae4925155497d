//! A day's flying as CSV: the world's truth, written while the session runs.

use std::io::{self, Write};

use sparring_core::math::compass_degrees;
use sparring_soar::Pose;

use super::{Seat, SkySession};

/// A glider's centre is this far above its pilot's feet, in m.
const CENTRE_HEIGHT: f64 = 1.0;

/// Streams a row for every glider at an even rate. Give it a buffered writer.
#[derive(Debug)]
pub struct SkyTelemetry<W> {
    out: W,
    rate: f64,
    /// The number of the last sample written.
    written: f64,
}

impl<W: Write> SkyTelemetry<W> {
    /// Writes the header. `rate` is in Hz; each row is from the first step after it was due.
    pub fn new(mut out: W, rate: f64) -> io::Result<Self> {
        write!(out, "t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state,")?;
        writeln!(out, "reason,airspeed_mps,climb_mps,bank_deg,height_m")?;
        Ok(Self { out, rate, written: -1.0 })
    }

    /// Writes the rows that are due. Call it before the first step and after each one.
    pub fn observe(&mut self, session: &SkySession) -> io::Result<()> {
        let time = session.time();
        let sample = ((time + 1e-6) * self.rate).floor();
        if std::mem::replace(&mut self.written, sample) == sample {
            return Ok(());
        }
        let fliers = session.fliers().iter().enumerate();
        for (id, flier) in fliers.filter(|(_, flier)| flier.seat != Seat::Empty) {
            let (Pose { position, heading }, glider) = (flier.pose(time), &flier.glider);
            let ([x, y, z], speed) = (position.to_array(), glider.velocity.length());
            let heading = (compass_degrees(heading) * 100.0).round() / 100.0 % 360.0;
            let (z, state) = (z + CENTRE_HEIGHT, session.activity(id));
            write!(
                self.out,
                "{time:.3},{id},{x:.2},{y:.2},{z:.2},{heading:.2},{speed:.2},{state},"
            )?;
            let reason = session.report(id).map_or("", |report| report.reason.name());
            let (airspeed, climb, height) = (glider.airspeed, glider.velocity.z, glider.height);
            // Like the compass, it counts clockwise.
            let bank = 0.0 - glider.bank.to_degrees();
            writeln!(self.out, "{reason},{airspeed:.2},{climb:.2},{bank:.1},{height:.1}")?;
        }
        Ok(())
    }

    /// Flushes the writer and gives it back.
    pub fn finish(mut self) -> io::Result<W> {
        self.out.flush().map(|()| self.out)
    }
}
