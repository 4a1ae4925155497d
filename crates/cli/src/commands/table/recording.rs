//! The files that are made while table cars drive.

use sparring_formats::radio_log;
use sparring_session::replay::TableRecorder;
use sparring_session::table::TableTelemetry;
use sparring_sim::table::World;
use sparring_table::review::Record;
use sparring_table::{TICK, Table};

use super::Args;
use crate::failure::Outcome;
use crate::output::{Output, Spool};
use crate::render::replay_html;
use crate::run::RunFiles;
use crate::terminal;

/// The files that were asked for, found fit to write to.
pub(crate) struct Files {
    run: RunFiles,
    log: Option<Output>,
}

impl Args {
    pub(crate) fn claim_files(&self) -> Outcome<Files> {
        if self.run.telemetry.is_some() && self.run.telemetry_hz * TICK > 1.0 {
            terminal::warn("telemetry has 22 rows a second, one for each decision of the bots");
        }
        let mut claims = self.run.claims(&self.garage.garage);
        let run = self.run.files(&mut claims)?;
        Ok(Files { run, log: self.record.as_deref().map(|path| claims.output(path)).transpose()? })
    }
}

pub(crate) struct Recording {
    replay: Option<(Output, TableRecorder)>,
    telemetry: Option<(Output, TableTelemetry<Spool>)>,
    log: Option<(Output, radio_log::Writer<Spool>)>,
}

impl Recording {
    pub(crate) fn begin(files: Files, table: &Table, rate: f64) -> Outcome<Self> {
        let telemetry = |output: Output| {
            let rows =
                TableTelemetry::new(output.spool()?, rate).map_err(|e| output.failure(&e))?;
            Outcome::Ok((output, rows))
        };
        let log = |output: Output| {
            let names = table.cars().iter().map(|car| car.entrant().name.clone()).collect();
            let layout = table.course().map(|course| course.layout());
            let rows = radio_log::Writer::new(output.spool()?, names, layout);
            rows.map_err(|error| output.failure(&error)).map(|rows| (output, rows))
        };
        Ok(Self {
            replay: files.run.replay.map(|output| (output, TableRecorder::default())),
            telemetry: files.run.telemetry.map(telemetry).transpose()?,
            log: files.log.map(log).transpose()?,
        })
    }

    pub(crate) fn observe(&mut self, table: &Table, world: Option<&World>) -> Outcome {
        if let Some((_, recorder)) = &mut self.replay {
            recorder.observe(table, world);
        }
        let Some((output, rows)) = &mut self.telemetry else { return Ok(()) };
        rows.observe(table, world).map_err(|error| output.failure(&error))
    }

    pub(crate) fn log(&mut self, packets: &[Record]) -> Outcome {
        let Some((output, rows)) = &mut self.log else { return Ok(()) };
        packets.iter().try_for_each(|it| rows.write(it)).map_err(|error| output.failure(&error))
    }

    pub(crate) fn finish(self, table: &Table) -> Outcome {
        if let Some((output, rows)) = self.log {
            output.write_spooled(rows.finish().map_err(|error| output.failure(&error))?)?;
        }
        if let Some((output, rows)) = self.telemetry {
            output.write_spooled(rows.finish().map_err(|error| output.failure(&error))?)?;
        }
        match self.replay.map(|(output, recorder)| (output, recorder.finish(table))) {
            Some((output, Some(replay))) => {
                output.write(|out| out.write_all(replay_html(&replay).as_bytes()))?;
            }
            Some((_, None)) => terminal::warn("with no layout there is no replay to write"),
            None => {}
        }
        Ok(())
    }
}
