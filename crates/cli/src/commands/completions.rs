//! `sparring completions`.

use clap_complete::Shell;

use crate::failure::Outcome;
use crate::terminal;

/// Print the script with which a shell completes commands and flags
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring completions bash > ~/.local/share/bash-completion/completions/sparring
  sparring completions zsh > ~/.zfunc/_sparring   a folder that is in your $fpath
  sparring completions fish > ~/.config/fish/completions/sparring.fish
  sparring completions powershell > sparring.ps1  then add `. PATH\\sparring.ps1` to your $PROFILE")]
pub(crate) struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: &Args, mut program: clap::Command) -> Outcome {
    // The generator panics if its reader goes away, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, env!("CARGO_BIN_NAME"), &mut script);
    terminal::print(&String::from_utf8_lossy(&script))
}
