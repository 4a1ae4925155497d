//! The sparring program: racing lines, races and replays from the command line.

fn main() {}
