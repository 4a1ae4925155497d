//! Computer opponents for racing games.
