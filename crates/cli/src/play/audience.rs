//! The pages that are open, and what one that opens later needs to catch up.

use std::collections::VecDeque;

use serde_json::{Value, json};

use crate::net::{Message, Peer, PeerId};

/// Enough to hold the latest clouds and plans, and the results after them.
const RECENT_PACKETS: usize = 12;

#[derive(Default)]
pub(crate) struct Audience {
    pages: Vec<Peer>,
    header: Option<Message>,
    recent: VecDeque<Message>,
    /// How many streams have begun.
    pub(super) starts: u32,
}

impl Audience {
    /// Begins a new stream, whose first packet is its header.
    pub(super) fn begin(&mut self, packets: Vec<Vec<u8>>) {
        let mut packets = packets.into_iter();
        self.header = packets.next().map(Message::binary);
        self.recent.clear();
        self.starts += 1;
        if let Some(header) = self.header.clone() {
            self.send(&header);
        }
        self.show(packets);
    }

    /// Sends more of the stream.
    pub(super) fn show(&mut self, packets: impl IntoIterator<Item = Vec<u8>>) {
        for packet in packets.into_iter().map(Message::binary) {
            self.send(&packet);
            if self.recent.len() == RECENT_PACKETS {
                self.recent.pop_front();
            }
            self.recent.push_back(packet);
        }
    }

    /// Tells every page something.
    pub(super) fn tell(&mut self, news: &Value) {
        self.send(&text(news));
    }

    /// Shows every page a line: the key of its words, and what goes into them.
    pub(super) fn notify(&mut self, word: &str, values: &Value) {
        self.tell(&json!({ "type": "notice", "word": word, "values": values }));
    }

    /// Lets a page in, and sends it `news` and then the stream.
    pub(super) fn admit(&mut self, page: Peer, news: &[Value]) {
        let stream = self.header.iter().chain(&self.recent).cloned();
        if news.iter().map(text).chain(stream).all(|message| page.send(message)) {
            self.pages.push(page);
        }
    }

    pub(super) fn dismiss(&mut self, id: PeerId) {
        self.pages.retain(|page| page.id != id);
    }

    pub(super) fn page(&self, id: PeerId) -> Option<&Peer> {
        self.pages.iter().find(|page| page.id == id)
    }

    fn send(&mut self, message: &Message) {
        self.pages.retain(|page| page.send(message.clone()));
    }
}

pub(super) fn text(news: &Value) -> Message {
    Message::text(news.to_string())
}
