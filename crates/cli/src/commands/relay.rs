//! `sparring relay`: passes what each member of a zone says on to all the others.
//!
//! It reads none of it. It first sends a member its id, and then puts the sender's id before each
//! message: four bytes, least significant first. An id with nothing after it has left.

use std::time::Duration;

use crate::failure::Outcome;
use crate::input::whole_in;
use crate::net::{Event, Limits, ListenArgs, Message, Peer, PeerId};
use crate::terminal;

/// Let several people fly in one sky
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring relay --listen 0.0.0.0 --port 7878     prints a link; then, on each computer:
  sparring play fly alps.tif --join LINK --name Ada")]
pub(crate) struct Args {
    /// How many people may join
    #[arg(long, value_name = "N", default_value_t = sparring_zone::MOST_MEMBERS)]
    #[arg(value_parser = |text: &str| whole_in(text, 2..=sparring_zone::MOST_MEMBERS))]
    members: usize,
    #[command(flatten)]
    listen: ListenArgs,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let limits = Limits {
        peers: args.members,
        message_bytes: sparring_zone::LARGEST_MESSAGE,
        messages_per_second: 30,
        bytes_per_second: 40_000,
        silence: Duration::from_secs(15),
    };
    let server = args.listen.serve("ws", None, limits)?;
    terminal::print(&(server.links.join("\n") + "\n"))?;
    terminal::say("relaying", "join with `sparring play fly TERRAIN --join LINK`; Ctrl-C ends it");
    let mut members: Vec<Peer> = Vec::new();
    loop {
        match server.next(Duration::from_secs(60)) {
            Some(Event::Joined(peer)) => {
                terminal::say("joined", &format!("member {}", peer.id));
                peer.send(signed(peer.id, &[]));
                members.push(peer);
            }
            Some(Event::Said(from, Message::Binary(said))) if !said.is_empty() => {
                pass_on(&mut members, from, &said);
            }
            Some(Event::Said(from, _)) => members.retain(|peer| peer.id != from),
            Some(Event::Left(id)) => {
                terminal::say("left", &format!("member {id}"));
                members.retain(|peer| peer.id != id);
                pass_on(&mut members, id, &[]);
            }
            Some(Event::Interrupted) => return Ok(()),
            None => {}
        }
    }
}

fn pass_on(members: &mut Vec<Peer>, from: PeerId, said: &[u8]) {
    let message = signed(from, said);
    members.retain(|peer| peer.id == from || peer.send(message.clone()));
}

fn signed(id: PeerId, said: &[u8]) -> Message {
    Message::Binary([&id.to_le_bytes(), said].concat().into())
}
