//! Practice before a race, and learning during one.

use std::path::PathBuf;

use sparring_drive::practice::{Learning, Notes};
use sparring_drive::race::RaceError;
use sparring_formats::FileError;
use sparring_session::{Lesson, Scene, Session, SessionError};

use crate::failure::{Failure, Outcome};
use crate::input::whole_in;
use crate::output::{Claims, Output};
use crate::terminal::{self, Progress};

const MOST_LAPS: u32 = 1000;

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Practice")]
pub(crate) struct PracticeArgs {
    /// First let a bot seek the limit of each corner for this many laps; all race with what it finds
    #[arg(long, value_name = "LAPS", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 0..=MOST_LAPS))]
    practice: Option<u32>,
    /// Start from what an earlier practice found
    #[arg(long, value_name = "FILE.json")]
    notes: Option<PathBuf>,
    /// Write what the practice finds; it may be the file of --notes
    #[arg(long, value_name = "FILE.json", requires = "practice")]
    save_notes: Option<PathBuf>,
    /// Let the bots learn lap by lap during the race
    #[arg(long)]
    learn: bool,
}

impl PracticeArgs {
    /// Checks the path of `--save-notes`, and keeps other outputs off the file of `--notes`.
    pub(crate) fn claim(&self, claims: &mut Claims) -> Outcome<Option<Output>> {
        let output = self.save_notes.as_deref().map(|path| claims.output(path)).transpose()?;
        claims.also_reading(&self.notes);
        Ok(output)
    }

    /// How many laps to practise.
    pub(super) fn laps(&self) -> u32 {
        self.practice.unwrap_or(0)
    }

    /// How the bots learn in the race.
    pub(super) fn learning(&self) -> Learning {
        if self.learn { Learning::Racing } else { Learning::Off }
    }

    /// The notes to start from.
    pub(super) fn earlier(&self) -> Outcome<Option<Notes>> {
        Ok(self.notes.as_deref().map(sparring_formats::notes::read).transpose()?)
    }

    /// Runs the practice, if one was asked for, and teaches the bots of `session`.
    pub(crate) fn prepare(
        &self,
        scene: &Scene,
        session: &mut Session,
        car_name: &str,
        output: Option<Output>,
    ) -> Outcome {
        let earlier = self.earlier()?;
        let lesson = if self.laps() > 0 || output.is_some() {
            let progress = Progress::new("Practising", 1);
            let lesson = scene.practise(self.laps(), car_name, earlier.as_ref(), progress.job());
            Some(lesson.map_err(|error| self.failure(&error))?)
        } else {
            earlier.map(|notes| Lesson { notes, laps: Vec::new() })
        };
        if let Some(lesson) = &lesson {
            self.conclude(lesson, output)?;
        }
        session.teach(lesson.as_ref(), car_name, self.learning()).map_err(|it| self.failure(&it))
    }

    /// Warns of a practice that was cut short, and writes the notes.
    pub(super) fn conclude(&self, lesson: &Lesson, output: Option<Output>) -> Outcome {
        if lesson.laps.len() < self.laps() as usize {
            let done = terminal::count(lesson.laps.len(), "lap");
            terminal::warn(&format!("the practice ran out of time after {done}"));
        }
        if let Some(output) = output {
            output.write(|out| out.write_all(lesson.notes.to_json().as_bytes()))?;
        }
        Ok(())
    }

    /// Notes that do not suit are the fault of their file.
    pub(super) fn failure(&self, error: &SessionError) -> Failure {
        match (error, &self.notes) {
            (SessionError::Race(RaceError::Notes(error)), Some(path)) => {
                let remedy = "make new ones with --practice and --save-notes";
                FileError::new(&path.display().to_string(), error.to_string(), remedy).into()
            }
            _ => Failure::job(format!("the practice broke off: {error}"), ""),
        }
    }
}
