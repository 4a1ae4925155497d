//! A racing line as an SVG poster: a map coloured by speed, above the speed along the lap.

mod corners;
mod map;
mod profile;
mod speeds;

use sparring_core::math::Vec2;
use sparring_drive::path::Path;
use sparring_drive::track::Track;

use super::markup::escape;
use map::Map;
use speeds::SpeedScale;

const WIDTH: f64 = 1200.0;
const MARGIN: f64 = 48.0;
const HEADING_HEIGHT: f64 = 104.0;
/// Longer names would run into the lap time.
const LONGEST_TITLE: usize = 44;

const STYLE: &str = "\
text{font-family:Inter,system-ui,'Segoe UI',Helvetica,Arial,sans-serif;font-size:13px;fill:#93a1b3}\
.large{font-size:30px;font-weight:700;fill:#f2f5f9}\
.label{font-size:14px;font-weight:700;fill:#f2f5f9;text-anchor:middle}\
.middle{text-anchor:middle}.end{text-anchor:end}\
.rule{fill:none;stroke:#93a1b3}.grid{stroke:#222b37}\
path{stroke-linejoin:round;stroke-linecap:round}";

/// Draws `line`, which has a point on each sample of the track's main ribbon.
pub(crate) fn line_svg(track: &Track, line: &Path) -> String {
    let speeds = SpeedScale::of(line);
    let map = Map::new(track, line, &speeds, HEADING_HEIGHT);
    let height = map.bottom() + profile::HEIGHT;
    [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img">"#
        ),
        format!("<title>{}: racing line</title>", escape(track.name())),
        format!("<style>{STYLE}</style>"),
        format!(r##"<rect width="{WIDTH}" height="{height}" rx="16" fill="#10151c"/>"##),
        heading(track, line),
        map.draw(),
        profile::draw(line, &speeds, map.bottom()),
        "</svg>\n".to_owned(),
    ]
    .join("\n")
}

fn heading(track: &Track, line: &Path) -> String {
    let mut title: String = track.name().chars().take(LONGEST_TITLE).collect();
    if title.len() < track.name().len() {
        title.push('…');
    }
    let kind = if track.main().is_closed() { "Lap" } else { "Stage" };
    let average = speeds::label(line.length() / line.duration());
    let facts = format!("{kind} of {} · average {average} km/h", length_label(line.length()));
    [
        text(Vec2::new(MARGIN, 62.0), "large", &title),
        text(Vec2::new(MARGIN, 86.0), "", &facts),
        text(Vec2::new(WIDTH - MARGIN, 62.0), "large end", &time_label(line.duration())),
        text(Vec2::new(WIDTH - MARGIN, 86.0), "end", &format!("{kind} time")),
    ]
    .join("\n")
}

fn text(at: Vec2, class: &str, words: &str) -> String {
    format!(r#"<text x="{:.1}" y="{:.1}" class="{class}">{}</text>"#, at.x, at.y, escape(words))
}

/// Path data for a line through `points`.
fn polyline(points: impl IntoIterator<Item = Vec2>) -> String {
    let pairs: Vec<_> = points.into_iter().map(|at| format!("{:.2} {:.2}", at.x, at.y)).collect();
    format!("M{}", pairs.join(" "))
}

/// The largest of 1, 2, 5, 10, 20 and so on, or their tenths, that is not above `most`.
fn round_below(most: f64) -> f64 {
    let decades = std::iter::successors(Some(0.01), |decade| Some(decade * 10.0)).take(9);
    let rounds = decades.flat_map(|decade| [decade, 2.0 * decade, 5.0 * decade]);
    rounds.take_while(|&round| round <= most).last().unwrap_or(0.01)
}

fn length_label(metres: f64) -> String {
    if metres >= 1000.0 {
        format!("{} km", (metres / 10.0).round() / 100.0)
    } else {
        format!("{} m", (metres * 10.0).round() / 10.0)
    }
}

fn time_label(seconds: f64) -> String {
    let thousandths = (seconds * 1000.0).round() as u64;
    match (thousandths / 60_000, (thousandths % 60_000) as f64 / 1000.0) {
        (0, seconds) => format!("{seconds:.3} s"),
        (minutes, seconds) => format!("{minutes}:{seconds:06.3}"),
    }
}

#[cfg(test)]
mod tests;
