//! One WebSocket. Whatever its other end does, nobody else waits for it.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use futures_util::{SinkExt, Stream, StreamExt};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::Event;
use super::allowance::Allowance;

/// A peer that has this many messages waiting for it is too slow, and is dropped.
const BACKLOG: usize = 512;
/// So is one that takes this long over one message.
const PATIENCE: Duration = Duration::from_secs(10);

/// What one server allows.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) peers: usize,
    pub(crate) message_bytes: usize,
    pub(crate) messages_per_second: usize,
    pub(crate) bytes_per_second: usize,
    /// A peer that says nothing for this long gives up its place.
    pub(crate) silence: Duration,
}

/// Counts up from 1 in the order of arrival.
pub(crate) type PeerId = u32;

/// The other end of a WebSocket. Dropping its last clone closes the socket.
#[derive(Clone)]
pub(crate) struct Peer {
    pub(crate) id: PeerId,
    outbox: mpsc::Sender<Message>,
}

impl Peer {
    /// Sends without waiting. Returns false if the peer is gone or too slow, and should be dropped.
    pub(crate) fn send(&self, message: Message) -> bool {
        self.outbox.try_send(message).is_ok()
    }
}

/// Carries messages both ways until either end has had enough.
pub(super) async fn attend(socket: WebSocket, id: PeerId, limits: Limits, events: Sender<Event>) {
    let (outbox, mut waiting) = mpsc::channel(BACKLOG);
    _ = events.send(Event::Joined(Peer { id, outbox }));
    let (mut sink, stream) = socket.split();
    let write = async {
        while let Some(message) = waiting.recv().await {
            if !matches!(timeout(PATIENCE, sink.send(message)).await, Ok(Ok(()))) {
                break;
            }
        }
        "dropped by the server"
    };
    let reason = tokio::select! {
        reason = write => reason,
        reason = read(stream, id, limits, &events) => reason,
    };
    _ = events.send(Event::Left(id));
    let farewell = CloseFrame { code: close_code::POLICY, reason: reason.into() };
    _ = timeout(Duration::from_secs(1), sink.send(Message::Close(Some(farewell)))).await;
}

/// Returns why it stopped.
async fn read(
    mut stream: impl Stream<Item = Result<Message, axum::Error>> + Unpin,
    id: PeerId,
    limits: Limits,
    events: &Sender<Event>,
) -> &'static str {
    let mut messages = Allowance::new(limits.messages_per_second, Instant::now());
    let mut bytes = Allowance::new(limits.bytes_per_second, Instant::now());
    loop {
        let message = match timeout(limits.silence, stream.next()).await {
            Ok(Some(Ok(Message::Close(_))) | None) => return "",
            Ok(Some(Ok(message))) => message,
            Ok(Some(Err(_))) => return "a message was too large or malformed",
            Err(_) => return "silent for too long",
        };
        let (size, now) = (message.clone().into_data().len(), Instant::now());
        if !(messages.spend(1, now) && bytes.spend(size, now)) {
            return "too many messages";
        }
        if matches!(message, Message::Text(_) | Message::Binary(_)) {
            _ = events.send(Event::Said(id, message));
        }
    }
}
