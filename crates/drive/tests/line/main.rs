//! Racing lines: against closed forms, round obstacles, on odd tracks, and in slices.

mod closed_forms;
mod export;
mod obstacles;
mod odd_tracks;
mod scenes;
mod slices;
