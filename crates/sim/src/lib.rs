//! Reference physics in which Sparring's bots are shown and measured.
