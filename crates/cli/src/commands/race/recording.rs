//! The files that are made while a race runs.

use sparring_session::replay::Recorder;
use sparring_session::{Session, Telemetry};

use crate::failure::Outcome;
use crate::output::{Output, Spool, Spooled};
use crate::render::replay_html;
use crate::run::RunFiles;

/// The replay and the telemetry, if they were asked for.
pub(crate) struct Recording {
    replay: Option<(Output, Recorder)>,
    telemetry: Option<Spooled<Telemetry<Spool>>>,
}

impl Recording {
    pub(crate) fn begin(session: &Session, files: RunFiles, rate: f64) -> Outcome<Self> {
        let begin = |output: Output| output.spool(|spool| Telemetry::new(spool, rate));
        let mut recording =
            Self { replay: None, telemetry: files.telemetry.map(begin).transpose()? };
        recording.observe(session)?;
        recording.replay = files.replay.map(|output| (output, Recorder::new(session)));
        Ok(recording)
    }

    pub(crate) fn observe(&mut self, session: &Session) -> Outcome {
        self.replay.iter_mut().for_each(|(_, recorder)| recorder.observe(session));
        self.telemetry.iter_mut().try_for_each(|file| file.add(|rows| rows.observe(session)))
    }

    pub(crate) fn finish(self, session: &Session) -> Outcome {
        if let Some((output, recorder)) = self.replay {
            output.write(|out| out.write_all(replay_html(&recorder.finish(session)).as_bytes()))?;
        }
        self.telemetry.map_or(Ok(()), |file| file.finish(Telemetry::finish))
    }
}
