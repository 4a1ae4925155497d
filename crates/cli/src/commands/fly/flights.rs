//! Each flight of each bot as an IGC file.

use std::path::{Path, PathBuf};

use sparring_formats::igc::{Date, Fix, Flight};
use sparring_formats::terrain::Frame;
use sparring_session::sky::SkySession;

use crate::failure::{Failure, Outcome};
use crate::file_names::stem_for;
use crate::output::Claims;
use crate::terminal;

/// Every run begins at noon UTC on this day, so that a seed always gives the same files.
const DATE: Date = Date { year: 2026, month: 7, day: 14 };
const NOON: u32 = 12 * 3600;
/// A file begins so many seconds before the take-off, and ends as long after the landing.
const GROUND_FIXES: usize = 10;

/// One bot's recorder.
#[derive(Clone, Default)]
struct Log {
    fixes: Vec<Fix>,
    /// The seconds that it has stood since it landed. It is unset until it has taken off.
    stood: Option<usize>,
    flights: usize,
}

pub(super) struct Flights {
    folder: PathBuf,
    claims: Claims,
    frame: Frame,
    logs: Vec<Log>,
    next_second: u32,
}

impl Flights {
    /// Makes the folder, and finds out now whether it can be written in.
    pub(super) fn new(folder: &Path, claims: Claims, frame: Frame) -> Outcome<Self> {
        std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder)).map_err(
            |error| {
                let cause = if folder.is_file() {
                    "it is a file".to_owned()
                } else {
                    error.kind().to_string()
                };
                Failure::input(
                    format!("--igc-dir: cannot write in {}: {cause}", folder.display()),
                    "name another folder",
                )
            },
        )?;
        Ok(Self { folder: folder.to_owned(), claims, frame, logs: Vec::new(), next_second: 0 })
    }

    pub(super) fn observe(&mut self, session: &SkySession) -> Outcome {
        if session.time() + 1e-6 < f64::from(self.next_second) {
            return Ok(());
        }
        self.logs.resize(session.fliers().len(), Log::default());
        for (id, flier) in session.fliers().iter().enumerate().filter(|(_, it)| it.is_bot()) {
            let (log, position) = (&mut self.logs[id], session.pose(id).position);
            let is_back_at_launch = log.stood.is_some() && session.activity(id) == "wait";
            if !is_back_at_launch {
                log.fixes.push(Fix::new(
                    NOON + self.next_second,
                    self.frame.to_globe(position.truncate()),
                    position.z,
                ));
            }
            log.stood = if flier.is_flying() { Some(0) } else { log.stood.map(|it| it + 1) };
            match log.stood {
                Some(stood) if stood > GROUND_FIXES || is_back_at_launch => {
                    self.write(session, id)?
                }
                None if session.activity(id) != "run" => {
                    let is_waiting = matches!(session.activity(id), "wait" | "walk");
                    log.fixes.drain(
                        ..log.fixes.len().saturating_sub(if is_waiting { GROUND_FIXES } else { 0 }),
                    );
                }
                _ => {}
            }
        }
        self.next_second += 1;
        Ok(())
    }

    /// Writes the flights that have not ended.
    pub(super) fn finish(mut self, session: &SkySession) -> Outcome {
        for id in 0..self.logs.len() {
            if self.logs[id].stood.is_some() {
                self.write(session, id)?;
            }
        }
        let flights = terminal::count(self.logs.iter().map(|log| log.flights).sum(), "flight");
        terminal::wrote(Path::new(&format!("{flights} to {}", self.folder.display())));
        Ok(())
    }

    fn write(&mut self, session: &SkySession, id: usize) -> Outcome {
        let (log, flier) = (&mut self.logs[id], &session.fliers()[id]);
        (log.flights, log.stood) = (log.flights + 1, None);
        let name = stem_for(&flier.name);
        let output =
            self.claims.output(&self.folder.join(format!("{id:02}-{name}-{}.igc", log.flights)))?;
        let flight = Flight::new(
            DATE,
            &flier.name,
            &flier.glider.wing().name,
            std::mem::take(&mut log.fixes),
        );
        output.write_quietly(|out| out.write_all(flight.to_igc().as_bytes()))
    }
}
