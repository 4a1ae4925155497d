//! The files that are made while table cars drive.

use sparring_formats::radio_log;
use sparring_session::replay::TableRecorder;
use sparring_session::table::TableTelemetry;
use sparring_sim::table::World;
use sparring_table::review::Record;
use sparring_table::{TICK, Table};

use super::Args;
use crate::failure::Outcome;
use crate::output::{Output, Spool, Spooled};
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
    telemetry: Option<Spooled<TableTelemetry<Spool>>>,
    log: Option<Spooled<radio_log::Writer<Spool>>>,
}

impl Recording {
    pub(crate) fn begin(files: Files, table: &Table, rate: f64) -> Outcome<Self> {
        let telemetry = |output: Output| output.spool(|spool| TableTelemetry::new(spool, rate));
        let log = |output: Output| {
            let names = table.cars().iter().map(|car| car.entrant().name.clone()).collect();
            let layout = table.course().map(|course| course.layout());
            output.spool(|spool| radio_log::Writer::new(spool, names, layout))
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
        self.telemetry.iter_mut().try_for_each(|file| file.add(|rows| rows.observe(table, world)))
    }

    pub(crate) fn log(&mut self, packets: &[Record]) -> Outcome {
        let Some(file) = &mut self.log else { return Ok(()) };
        file.add(|rows| packets.iter().try_for_each(|packet| rows.write(packet)))
    }

    pub(crate) fn finish(self, table: &Table) -> Outcome {
        self.log.map_or(Ok(()), |file| file.finish(radio_log::Writer::finish))?;
        self.telemetry.map_or(Ok(()), |file| file.finish(TableTelemetry::finish))?;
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
