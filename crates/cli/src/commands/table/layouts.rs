//! `sparring table layouts`.

use sparring_table::layout::{KNOWN, Layout};

use crate::failure::Outcome;
use crate::terminal::{self, Table};

/// List the layouts that can be named in place of a code
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring table layouts                          list them
  sparring table suzuna --cars 3                  race on one")]
pub(super) struct Args {}

pub(super) fn run(_: &Args) -> Outcome {
    let mut table = Table::new(&["<Name", "<Code", "Pieces", "Length"]);
    for (name, code) in KNOWN {
        let Ok(layout) = code.parse::<Layout>() else { continue };
        let (pieces, length) = (layout.tiles().len(), format!("{:.2} m", layout.length()));
        table.row([name.to_owned(), code.to_owned(), pieces.to_string(), length]);
    }
    terminal::print(&table.to_string())
}
