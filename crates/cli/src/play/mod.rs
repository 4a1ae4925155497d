//! Live games: the replay viewer, fed through a WebSocket by a simulation that a person takes part in.

mod audience;
pub(crate) mod fly;
mod hub;
mod page;
mod preferences;
mod protocol;
pub(crate) mod race;
mod route;
pub(crate) mod table;
mod workshop;

use std::time::Duration;

use serde_json::Value;

use crate::config::Config;
use crate::failure::Outcome;
use crate::net::{Limits, ListenArgs};
use crate::run::RunArgs;
use crate::terminal;
use audience::Audience;
use preferences::Preferences;
use protocol::{Hands, Order};
use workshop::Job;

/// The least time between two frames of a live stream, in seconds.
const FRAME_INTERVAL: f64 = 1.0 / 30.0;

const LIMITS: Limits = Limits {
    peers: 8,
    message_bytes: 64 * 1024,
    messages_per_second: 120,
    bytes_per_second: 512 * 1024,
    // A browser runs the timers of a hidden tab only once a minute.
    silence: Duration::from_secs(150),
};

/// What every live game takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Playing")]
pub(crate) struct PageArgs {
    /// Only print the link; do not open a browser
    #[arg(long)]
    no_open: bool,
    /// What you are called
    #[arg(long, value_name = "NAME", value_parser = parse_name)]
    name: Option<String>,
    #[command(flatten)]
    listen: ListenArgs,
}

/// A simulation with a person in it.
pub(crate) trait Game {
    /// Whether it has a use for a table of settings.
    fn uses(&self, table: &str) -> bool;

    /// The settings that it was started with.
    fn config(&self) -> &Config;

    /// Takes over at once those settings that can change, and the others from the next start.
    fn configure(&mut self, config: &Config) -> Outcome;

    /// Begins, or begins again.
    fn start(&mut self, audience: &mut Audience) -> Outcome;

    /// Runs for `seconds`. There are no `hands` if the person's page has gone silent.
    fn advance(&mut self, seconds: f64, hands: Option<Hands>, audience: &mut Audience) -> Outcome;

    /// Does what a page asks. Work that may take long is handed back, to be done elsewhere.
    fn obey(&mut self, order: Order, audience: &mut Audience) -> Outcome<Option<Job>>;

    /// What pages need to know besides the stream. They are told whenever it changes.
    fn status(&self) -> Value;

    /// Whether time can be stopped. It cannot for real cars, or for other people.
    fn can_pause(&self) -> bool {
        true
    }

    /// Ends in good order, and writes the files that were asked for.
    fn close(&mut self) -> Outcome;
}

/// Serves the game that `make` sets up, until the user ends the program.
pub(crate) fn host<G: Game>(
    args: &PageArgs,
    run: &RunArgs,
    make: impl FnOnce(RunArgs) -> Outcome<G>,
) -> Outcome {
    let mut run = run.clone();
    let preferences = Preferences::locate(&mut run.config);
    let is_json = run.json;
    let mut game = make(run)?;
    let mut audience = Audience::default();
    game.start(&mut audience)?;
    let served = args.listen.serve("http", Some(page::html()), LIMITS).and_then(|server| {
        announce(&server.links, args.no_open, is_json)?;
        hub::Hub::new(&mut game, audience, preferences).run(&server)
    });
    served.and(game.close())
}

fn announce(links: &[String], no_open: bool, is_json: bool) -> Outcome {
    if is_json {
        // Standard output is for the result alone.
        links.iter().for_each(|link| terminal::say("link", link));
    } else {
        terminal::print(&(links.join("\n") + "\n"))?;
    }
    terminal::say("playing", "open the link in a browser; Ctrl-C ends the game");
    if !no_open && links.first().is_some_and(|link| open::that_detached(link).is_err()) {
        terminal::warn("no browser could be opened");
    }
    Ok(())
}

fn parse_name(text: &str) -> Result<String, String> {
    let (name, most) = (text.trim(), sparring_zone::LONGEST_NAME);
    let is_fit = (1..=most).contains(&name.chars().count()) && !name.contains(char::is_control);
    if is_fit { Ok(name.to_owned()) } else { Err(format!("give 1 to {most} printable characters")) }
}
