//! Slow work for an editor, done beside the game. Only the latest job matters.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};

use serde_json::Value;

use super::audience::text;
use crate::net::Peer;

/// Work that sends its answers as it has them. Sending returns whether it is still worth going on,
/// and sending null only asks that.
pub(crate) type Job = Box<dyn FnOnce(&mut dyn FnMut(Value) -> bool) + Send>;

pub(super) struct Workshop(Sender<(Job, Peer)>);

impl Workshop {
    pub(super) fn open() -> Self {
        let (sender, jobs) = mpsc::channel();
        std::thread::spawn(move || work(&jobs));
        Self(sender)
    }

    pub(super) fn submit(&self, job: Job, page: Peer) {
        _ = self.0.send((job, page));
    }
}

fn work(jobs: &Receiver<(Job, Peer)>) {
    let mut waiting: Vec<(Job, Peer)> = Vec::new();
    let enqueue = |waiting: &mut Vec<(Job, Peer)>, (job, page): (Job, Peer)| {
        waiting.retain(|(_, other)| other.id != page.id);
        waiting.push((job, page));
    };
    while let Ok(first) = jobs.recv() {
        enqueue(&mut waiting, first);
        jobs.try_iter().for_each(|job| enqueue(&mut waiting, job));
        while !waiting.is_empty() {
            let (job, page) = waiting.remove(0);
            let mut answer = |news: Value| {
                jobs.try_iter().for_each(|job| enqueue(&mut waiting, job));
                (news.is_null() || page.send(text(&news))) && waiting.is_empty()
            };
            // A bug that one sketch sets off is reported by the panic hook, and spares the next.
            _ = catch_unwind(AssertUnwindSafe(|| job(&mut answer)));
            jobs.try_iter().for_each(|job| enqueue(&mut waiting, job));
        }
    }
}
