//! Speed against distance. Its axis is the legend of the map's colours.

use sparring_core::math::{Vec2, lerp};
use sparring_drive::path::Path;

use super::speeds::{self, KMH_PER_MPS, SpeedScale};
use super::{MARGIN, WIDTH, length_label, polyline, round_below, text};

pub(super) const HEIGHT: f64 = 190.0;
const LEFT: f64 = MARGIN + 58.0;
const RIGHT: f64 = WIDTH - MARGIN;
const PLOT_HEIGHT: f64 = 104.0;
/// Two for each pixel is all that can be seen.
const MOST_POINTS: usize = 2000;

pub(super) fn draw(line: &Path, speeds: &SpeedScale, top: f64) -> String {
    let (ceiling, floor) = (top + 32.0, top + 32.0 + PLOT_HEIGHT);
    let length = line.length();
    let x_of = |distance: f64| lerp(LEFT, RIGHT, distance / length);
    let y_of = |speed: f64| lerp(floor, ceiling, speeds.share(speed));
    let mut parts = vec![gradient(speeds, floor, ceiling)];

    let range = (speeds.fastest - speeds.slowest) * KMH_PER_MPS;
    let ticks = multiples(round_below(range / 2.5) / KMH_PER_MPS, speeds.fastest);
    for speed in ticks.filter(|&speed| speed >= speeds.slowest) {
        let y = y_of(speed);
        parts.push(format!(r#"<path class="grid" d="M{LEFT} {y:.1}H{RIGHT}"/>"#));
        parts.push(text(Vec2::new(LEFT - 28.0, y + 4.5), "end", &speeds::label(speed)));
    }
    for distance in multiples(round_below(length / 5.0), length) {
        let at = Vec2::new(x_of(distance), floor + 26.0);
        parts.push(text(at, "middle", &length_label(distance)));
    }

    let trace = line.points.iter().scan(0.0, |distance, point| {
        let at = Vec2::new(x_of(*distance), y_of(point.speed));
        *distance += point.step;
        Some(at)
    });
    let trace = polyline(trace.step_by(line.points.len().div_ceil(MOST_POINTS)));
    let (legend, base) = (LEFT - 20.0, floor + 6.0);
    parts.extend([
        format!(r#"<path d="{trace}V{base}H{LEFT}Z" fill="url(#speed)" opacity=".13"/>"#),
        format!(r#"<path d="{trace}" fill="none" stroke="url(#speed)" stroke-width="2"/>"#),
        format!(r#"<path d="M{legend} {ceiling}h10V{floor}h-10Z" fill="url(#speed)"/>"#),
        text(Vec2::new(LEFT - 10.0, ceiling - 14.0), "end", "km/h"),
    ]);
    parts.join("\n")
}

fn multiples(step: f64, most: f64) -> impl Iterator<Item = f64> {
    (0..=(most / step) as usize).map(move |count| count as f64 * step)
}

fn gradient(speeds: &SpeedScale, floor: f64, ceiling: f64) -> String {
    let stops = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| {
        let colour = speeds.colour(lerp(speeds.slowest, speeds.fastest, share));
        format!(r#"<stop offset="{share}" stop-color="{colour}"/>"#)
    });
    let axis = format!(r#"gradientUnits="userSpaceOnUse" x2="0" y1="{floor}" y2="{ceiling}""#);
    format!(r#"<linearGradient id="speed" {axis}>{}</linearGradient>"#, stops.concat())
}
