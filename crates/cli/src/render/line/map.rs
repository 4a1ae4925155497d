//! The track from above, to scale and with north up, and the line on it.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, direction};
use sparring_drive::path::Path;
use sparring_drive::track::{Ribbon, Side, Track};

use super::speeds::{self, SpeedScale};
use super::{MARGIN, WIDTH, corners, length_label, polyline, round_below, text};

/// Room for labels round the track, in pixels.
const PADDING: f64 = 52.0;
const TALLEST: f64 = 760.0;
/// Half the size of a speed label, in pixels.
const LABEL_REACH: Vec2 = Vec2::new(17.0, 9.0);

pub(super) struct Map<'a> {
    track: &'a Track,
    line: &'a Path,
    speeds: &'a SpeedScale,
    /// The middle of the track, in metres.
    middle: Vec2,
    /// Where that is on the page.
    centre: Vec2,
    /// Pixels per metre.
    scale: f64,
    bottom: f64,
}

impl<'a> Map<'a> {
    /// Fits the track between the margins, below `top`.
    pub(super) fn new(track: &'a Track, line: &'a Path, speeds: &'a SpeedScale, top: f64) -> Self {
        let (least, most) = ribbons(track)
            .flat_map(|ribbon| edge(ribbon, Side::Left).chain(edge(ribbon, Side::Right)))
            .fold((Vec2::MAX, Vec2::MIN), |(least, most), at| (least.min(at), most.max(at)));
        let room = Vec2::new(WIDTH - 2.0 * (MARGIN + PADDING), TALLEST);
        let scale = (room / (most - least)).min_element();
        let height = ((most.y - least.y) * scale + 2.0 * PADDING).ceil();
        let centre = Vec2::new(0.5 * WIDTH, top + 0.5 * height);
        let bottom = top + height + 16.0;
        Self { track, line, speeds, middle: least.midpoint(most), centre, scale, bottom }
    }

    pub(super) fn bottom(&self) -> f64 {
        self.bottom
    }

    pub(super) fn draw(&self) -> String {
        let mut taken = Vec::new();
        let mut parts: Vec<_> = ribbons(self.track).map(|ribbon| self.road(ribbon)).collect();
        parts.extend([self.obstacles(), self.coloured_line(), self.ends(&mut taken)]);
        parts.extend([self.corner_speeds(&mut taken), self.scale_bar()]);
        parts.join("\n")
    }

    fn pixel(&self, point: Vec2) -> Vec2 {
        self.centre + flip(point - self.middle) * self.scale
    }

    /// Path data for a line in the world, without the points that no zoom would show.
    fn trace(&self, points: impl Iterator<Item = Vec2>) -> String {
        polyline(thin(points.map(|point| self.pixel(point)).collect()))
    }

    fn road(&self, ribbon: &Ribbon) -> String {
        let left = self.trace(edge(ribbon, Side::Left));
        let right = self.trace(edge(ribbon, Side::Right).rev());
        // Joined, the edges go round the road, whose fill then hides them where it crosses itself.
        let outline = format!("{left}{}Z", right.replacen('M', "L", 1));
        let style = r##"fill="#2a323e" stroke="#6c7a8c" stroke-width="1.4" paint-order="stroke""##;
        format!(r#"<path d="{outline}" {style}/>"#)
    }

    fn obstacles(&self) -> String {
        let circles = self.track.obstacles().iter().map(|obstacle| {
            let Vec2 { x, y } = self.pixel(obstacle.position);
            let radius = obstacle.radius * self.scale;
            format!(r##"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" fill="#f2f5f9"/>"##)
        });
        circles.collect()
    }

    fn coloured_line(&self) -> String {
        let (main, points) = (self.track.main(), &self.line.points);
        let colours: Vec<_> = points.iter().map(|point| self.speeds.colour(point.speed)).collect();
        let width = (0.3 * main.edges(0.0).width() * self.scale).clamp(2.6, 5.0);
        let mut group = format!(r#"<g fill="none" stroke-width="{width:.1}">"#);
        let mut from = 0;
        for run in colours.chunk_by(String::eq) {
            let to = from + run.len();
            let path =
                self.trace((from..to).chain([main.next(to - 1)]).map(|i| points[i].position));
            group += &format!(r#"<path stroke="{}" d="{path}"/>"#, run[0]);
            from = to;
        }
        group + "</g>"
    }

    /// The start with an arrow the way that the race runs, and the finish of a stage.
    fn ends(&self, taken: &mut Vec<Vec2>) -> String {
        let main = self.track.main();
        let mut parts = vec![self.gate(0.0, "Start", taken), self.arrow(taken)];
        if !main.is_closed() {
            parts.push(self.gate(main.length(), "Finish", taken));
        }
        parts.concat()
    }

    fn gate(&self, distance: f64, name: &str, taken: &mut Vec<Vec2>) -> String {
        let cut = self.track.main().at(distance);
        let (middle, across) =
            (self.pixel(cut.point(cut.edges.middle())), flip(cut.tangent.perp()));
        let half = 0.5 * cut.edges.width() * self.scale + 5.0;
        let bar = polyline([middle - across * half, middle + across * half]);
        let at = self.clearest(middle, half + 28.0, taken).0;
        taken.extend([at - Vec2::X * 8.0, at + Vec2::X * 8.0]);
        format!(r##"<path d="{bar}" stroke="#f2f5f9" stroke-width="3"/>"##) + &label(at, name)
    }

    fn arrow(&self, taken: &mut Vec<Vec2>) -> String {
        let cut = self.track.main().at(0.0);
        let (ahead, across) = (flip(cut.tangent), flip(cut.tangent.perp()));
        let middle = self.pixel(cut.point(cut.edges.middle())) + ahead * 14.0;
        let aside = across * (0.5 * cut.edges.width() * self.scale + 14.0);
        let [left, right] = [middle + aside, middle - aside];
        let at = if self.room_at(left, taken) > self.room_at(right, taken) { left } else { right };
        taken.push(at);
        let tip = at + ahead * 14.0;
        let shaft = polyline([at - ahead * 14.0, tip]);
        let head =
            polyline([tip - ahead * 7.0 + across * 5.0, tip, tip - ahead * 7.0 - across * 5.0]);
        format!(r##"<path d="{shaft}{head}" fill="none" stroke="#f2f5f9" stroke-width="2"/>"##)
    }

    /// The speed at each apex that has room for it, and the top speed.
    fn corner_speeds(&self, taken: &mut Vec<Vec2>) -> String {
        let main = self.track.main();
        let mut marked = corners::apexes(self.line, main.is_closed());
        marked.insert(0, corners::fastest(self.line));
        let mut parts = Vec::new();
        for index in marked {
            let point = self.line.points[index];
            let dot @ Vec2 { x, y } = self.pixel(point.position);
            let reach = 0.5 * main.samples()[index].edges.width() * self.scale + 24.0;
            let (at, room) = self.clearest(dot, reach, taken);
            if room > 0.0 {
                taken.push(at);
                let fill = self.speeds.colour(point.speed);
                let style = format!(r##"r="4.5" fill="{fill}" stroke="#10151c" stroke-width="2""##);
                parts.push(format!(r#"<circle cx="{x:.1}" cy="{y:.1}" {style}/>"#));
                parts.push(label(at, &speeds::label(point.speed)));
            }
        }
        parts.concat()
    }

    /// The place at `reach` from `anchor` where a label has most room, and that room.
    fn clearest(&self, anchor: Vec2, reach: f64, taken: &[Vec2]) -> (Vec2, f64) {
        let around = (0..16).map(|step| anchor + direction(f64::from(step) * TAU / 16.0) * reach);
        let places = around.map(|at| (at, self.room_at(at, taken)));
        places.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((anchor, 0.0))
    }

    /// How far a label at `at` is from the road and from other labels: 0 or less if it touches.
    fn room_at(&self, at: Vec2, taken: &[Vec2]) -> f64 {
        let gap = |other: Vec2, reach: Vec2| ((other - at).abs() - reach).max(Vec2::ZERO).length();
        let to_road = self.track.main().samples().iter().map(|cut| {
            let middle = self.pixel(cut.point(cut.edges.middle()));
            gap(middle, LABEL_REACH) - 0.5 * cut.edges.width() * self.scale
        });
        let to_labels = taken.iter().map(|&other| gap(other, 2.0 * LABEL_REACH));
        to_road.chain(to_labels).fold(f64::MAX, f64::min)
    }

    fn scale_bar(&self) -> String {
        let metres = round_below(180.0 / self.scale);
        let (pixels, y) = (metres * self.scale, self.bottom - 6.0);
        let left = WIDTH - MARGIN - pixels;
        format!(r#"<path class="rule" d="M{left:.1} {y}v6h{pixels:.1}v-6"/>"#)
            + &text(Vec2::new(left + 0.5 * pixels, y - 2.0), "middle", &length_label(metres))
    }
}

fn ribbons(track: &Track) -> impl Iterator<Item = &Ribbon> {
    track.ribbons().map(|(_, ribbon)| ribbon)
}

/// One edge from end to end, or once round and back to its first point.
fn edge(ribbon: &Ribbon, side: Side) -> impl DoubleEndedIterator<Item = Vec2> {
    let cuts =
        ribbon.samples().iter().chain(ribbon.samples().first().filter(|_| ribbon.is_closed()));
    cuts.map(move |cut| cut.point(cut.edges.end(side)))
}

/// North is up, and the page's y runs down.
fn flip(vector: Vec2) -> Vec2 {
    Vec2::new(vector.x, -vector.y)
}

fn label(centre: Vec2, words: &str) -> String {
    text(centre + Vec2::Y * 5.0, "label", words)
}

/// Drops each point that lies on the way from the last one kept to the next.
fn thin(points: Vec<Vec2>) -> Vec<Vec2> {
    // Twice the area, in square pixels, of the triangle that may be cut off.
    const SLIVER: f64 = 0.05;
    let mut kept: Vec<Vec2> = Vec::new();
    for point in points {
        if let [.., before, last] = kept[..]
            && (last - before).perp_dot(point - last).abs() < SLIVER
            && (last - before).dot(point - last) >= 0.0
        {
            kept.pop();
        }
        kept.push(point);
    }
    kept
}
