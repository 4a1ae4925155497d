//! Racing lines for other programs, as CSV or JSON.

use std::io::{self, Write};

use serde::Serialize;
use sparring_core::math::compass_degrees;
use sparring_drive::line::{LinePoint, resample};
use sparring_drive::path::Path;
use sparring_drive::track::Track;

/// The version of the JSON file.
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct File<'a> {
    format: u32,
    track: &'a str,
    closed: bool,
    lap_time_s: f64,
    length_m: f64,
    points: Vec<Point>,
}

#[derive(Serialize)]
struct Point {
    s_m: f64,
    x_m: f64,
    y_m: f64,
    z_m: f64,
    heading_deg: f64,
    curvature_per_m: f64,
    speed_mps: f64,
}

impl From<LinePoint> for Point {
    fn from(point: LinePoint) -> Self {
        // Curvature is a second difference of position, so millimetres would not do.
        let round = |value: f64| (value * 1e6).round() / 1e6 + 0.0;
        let [x_m, y_m, z_m] = point.position.map(round);
        Self {
            s_m: round(point.distance),
            x_m,
            y_m,
            z_m,
            heading_deg: round(compass_degrees(point.heading)) % 360.0,
            curvature_per_m: round(point.curvature),
            speed_mps: round(point.speed),
        }
    }
}

fn points(track: &Track, line: &Path) -> impl Iterator<Item = Point> {
    resample(track, line).into_iter().map(Point::from)
}

/// Writes a row for each point of a line that was solved for `track`.
pub fn write_csv(mut out: impl Write, track: &Track, line: &Path) -> io::Result<()> {
    writeln!(out, "s_m,x_m,y_m,heading_deg,curvature_per_m,speed_mps")?;
    for Point { s_m, x_m, y_m, heading_deg, curvature_per_m, speed_mps, .. } in points(track, line)
    {
        writeln!(
            out,
            "{s_m:.6},{x_m:.6},{y_m:.6},{heading_deg:.6},{curvature_per_m:.6},{speed_mps:.6}"
        )?;
    }
    Ok(())
}

/// Writes the same points with their heights, and the line's totals, as one object.
pub fn write_json(mut out: impl Write, track: &Track, line: &Path) -> io::Result<()> {
    let file = File {
        format: FORMAT,
        track: track.name(),
        closed: track.main().is_closed(),
        lap_time_s: line.duration(),
        length_m: line.length(),
        points: points(track, line).collect(),
    };
    serde_json::to_writer(&mut out, &file)?;
    writeln!(out)
}
