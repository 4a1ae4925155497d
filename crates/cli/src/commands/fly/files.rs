//! The files that are made while the bots fly.

use sparring_session::replay::SkyRecorder;
use sparring_session::sky::{SkySession, SkyTelemetry};

use super::flights::Flights;
use crate::failure::Outcome;
use crate::output::{Output, Spool};
use crate::render::replay_html;
use crate::run::RunFiles;

/// Those that were asked for.
pub(crate) struct Files {
    replay: Option<(Output, SkyRecorder)>,
    telemetry: Option<(Output, SkyTelemetry<Spool>)>,
    flights: Option<Flights>,
}

impl Files {
    pub(super) fn begin(
        session: &SkySession,
        outputs: RunFiles,
        rate: f64,
        flights: Option<Flights>,
    ) -> Outcome<Self> {
        let mut files = Self { replay: None, telemetry: None, flights };
        if let Some(output) = outputs.telemetry {
            let rows =
                SkyTelemetry::new(output.spool()?, rate).map_err(|it| output.failure(&it))?;
            files.telemetry = Some((output, rows));
        }
        files.observe(session)?;
        files.replay = outputs.replay.map(|output| (output, SkyRecorder::new(session)));
        Ok(files)
    }

    pub(crate) fn observe(&mut self, session: &SkySession) -> Outcome {
        self.replay.iter_mut().for_each(|(_, recorder)| recorder.observe(session));
        self.flights.iter_mut().try_for_each(|flights| flights.observe(session))?;
        let Some((output, rows)) = &mut self.telemetry else { return Ok(()) };
        rows.observe(session).map_err(|error| output.failure(&error))
    }

    pub(crate) fn finish(self, session: &SkySession) -> Outcome {
        self.flights.map_or(Ok(()), |flights| flights.finish(session))?;
        if let Some((output, recorder)) = self.replay {
            let page = replay_html(&recorder.finish(session));
            output.write(|out| out.write_all(page.as_bytes()))?;
        }
        let Some((output, rows)) = self.telemetry else { return Ok(()) };
        output.write_spooled(rows.finish().map_err(|error| output.failure(&error))?)
    }
}
