//! Track and line files for Sparring.
