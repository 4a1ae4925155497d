//! The files that are made while the bots fly.

use sparring_session::replay::SkyRecorder;
use sparring_session::sky::{SkySession, SkyTelemetry};

use super::flights::Flights;
use crate::failure::Outcome;
use crate::output::{Output, Spool, Spooled};
use crate::render::replay_html;
use crate::run::RunFiles;

/// Those that were asked for.
pub(crate) struct Files {
    replay: Option<(Output, SkyRecorder)>,
    telemetry: Option<Spooled<SkyTelemetry<Spool>>>,
    flights: Option<Flights>,
}

impl Files {
    pub(super) fn begin(
        session: &SkySession,
        outputs: RunFiles,
        rate: f64,
        flights: Option<Flights>,
    ) -> Outcome<Self> {
        let begin = |output: Output| output.spool(|spool| SkyTelemetry::new(spool, rate));
        let telemetry = outputs.telemetry.map(begin).transpose()?;
        let mut files = Self { replay: None, telemetry, flights };
        files.observe(session)?;
        files.replay = outputs.replay.map(|output| (output, SkyRecorder::new(session)));
        Ok(files)
    }

    pub(crate) fn observe(&mut self, session: &SkySession) -> Outcome {
        self.replay.iter_mut().for_each(|(_, recorder)| recorder.observe(session));
        self.flights.iter_mut().try_for_each(|flights| flights.observe(session))?;
        self.telemetry.iter_mut().try_for_each(|file| file.add(|rows| rows.observe(session)))
    }

    pub(crate) fn finish(self, session: &SkySession) -> Outcome {
        self.flights.map_or(Ok(()), |flights| flights.finish(session))?;
        if let Some((output, recorder)) = self.replay {
            let page = replay_html(&recorder.finish(session));
            output.write(|out| out.write_all(page.as_bytes()))?;
        }
        self.telemetry.map_or(Ok(()), |file| file.finish(SkyTelemetry::finish))
    }
}
