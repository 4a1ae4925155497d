//! The files that are made while a race runs.

use sparring_session::replay::Recorder;
use sparring_session::{Session, Telemetry};

use crate::failure::Outcome;
use crate::output::{Output, Spool};
use crate::render::replay_html;
use crate::run::RunFiles;

/// The replay and the telemetry, if they were asked for.
pub(crate) struct Recording {
    replay: Option<(Output, Recorder)>,
    telemetry: Option<(Output, Telemetry<Spool>)>,
}

impl Recording {
    pub(crate) fn begin(session: &Session, files: RunFiles, rate: f64) -> Outcome<Self> {
        let spool = |output: Output| {
            let mut rows = Telemetry::new(output.spool()?, rate).map_err(|e| output.failure(&e))?;
            rows.observe(session).map_err(|error| output.failure(&error))?;
            Outcome::Ok((output, rows))
        };
        Ok(Self {
            replay: files.replay.map(|output| (output, Recorder::new(session))),
            telemetry: files.telemetry.map(spool).transpose()?,
        })
    }

    pub(crate) fn observe(&mut self, session: &Session) -> Outcome {
        if let Some((_, recorder)) = &mut self.replay {
            recorder.observe(session);
        }
        if let Some((output, rows)) = &mut self.telemetry {
            rows.observe(session).map_err(|error| output.failure(&error))?;
        }
        Ok(())
    }

    pub(crate) fn finish(self, session: &Session) -> Outcome {
        if let Some((output, recorder)) = self.replay {
            output.write(|out| out.write_all(replay_html(&recorder.finish(session)).as_bytes()))?;
        }
        if let Some((output, rows)) = self.telemetry {
            output.write_spooled(rows.finish().map_err(|error| output.failure(&error))?)?;
        }
        Ok(())
    }
}
