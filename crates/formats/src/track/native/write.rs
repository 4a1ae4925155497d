//! Writes a track for people to edit: a point on each line, and no key that says only the default.

use sparring_drive::track::{Closure, GridDef, PitLaneDef, Side, TrackDef, TrackPoint};
use toml::Value;

use super::FORMAT;

/// The track as a TOML file, which reads back to the same bits.
pub fn to_toml(def: &TrackDef) -> String {
    let closed = (def.closure != Closure::Auto).then(|| def.closure == Closure::Closed);
    let width = sole_width(&def.points);
    let head = Keys::default()
        .with("format", FORMAT)
        // The mark of a lost letter would have the file refused as not UTF-8.
        .with("name", def.name.replace('\u{fffd}', "?"))
        .maybe("closed", closed)
        .maybe("reverse", def.reverse.then_some(true))
        .maybe("width", width)
        .maybe("run_off", def.run_off)
        .maybe("checkpoints", (!def.checkpoints.is_empty()).then(|| def.checkpoints.clone()));
    let mut blocks = vec![head.lines(), points(&def.points, width)];

    if def.grid != GridDef::default() {
        let keys = Keys::default()
            .with("spacing", def.grid.spacing)
            .with("single_file", def.grid.single_file)
            .maybe("pole", def.grid.pole.map(side));
        blocks.push(keys.table("[grid]"));
    }
    if def.pit_lane != Some(PitLaneDef::default()) {
        blocks.push(pit_lane(def.pit_lane).table("[pit_lane]"));
    }
    blocks.extend(def.surfaces.iter().map(|surface| {
        Keys::default()
            .with("from", surface.from)
            .with("to", surface.to)
            .maybe("across", surface.across.map(Vec::from))
            .with("grip", surface.grip)
            .unless_zero("rolling_drag", surface.rolling_drag)
            .table("[[surfaces]]")
    }));
    blocks.extend(def.boosts.iter().map(|boost| {
        let stretch = Keys::default().with("from", boost.from).with("to", boost.to);
        stretch.with("factor", boost.factor).table("[[boosts]]")
    }));
    blocks.extend(def.obstacles.iter().map(|obstacle| {
        position(obstacle.position).with("radius", obstacle.radius).table("[[obstacles]]")
    }));
    let branches = def.branches.iter().map(|branch| points(&branch.points, width));
    blocks.extend(branches.map(|points| format!("[[branches]]\n{points}")));
    blocks.join("\n")
}

/// The width of a road that is the same all along.
fn sole_width(points: &[TrackPoint]) -> Option<f64> {
    let half = points.first()?.width_left;
    points.iter().all(|p| p.width_left == half && p.width_right == half).then_some(2.0 * half)
}

fn points(points: &[TrackPoint], usual_width: Option<f64>) -> String {
    let line = |point: &TrackPoint| {
        let keys = position(point.position);
        let keys = match sole_width(&[*point]) {
            None => keys.with("left", point.width_left).with("right", point.width_right),
            width => keys.maybe("width", width.filter(|_| width != usual_width)),
        };
        // Degrees are easier to edit, but not every angle survives the way there and back.
        let degrees = (point.bank.to_degrees() * 1e6).round() / 1e6;
        let keys = if degrees.to_radians() == point.bank {
            keys.unless_zero("bank_deg", degrees)
        } else {
            keys.with("bank_rad", point.bank)
        };
        format!("    {{ {} }},\n", keys.0.join(", "))
    };
    format!("points = [\n{}]\n", points.iter().map(line).collect::<String>())
}

fn position([x, y, z]: [f64; 3]) -> Keys {
    Keys::default().with("x", x).with("y", y).unless_zero("z", z)
}

fn pit_lane(lane: Option<PitLaneDef>) -> Keys {
    let Some(lane) = lane else { return Keys::default().with("enabled", false) };
    Keys::default()
        .maybe("from", lane.stretch.map(|[from, _]| from))
        .maybe("to", lane.stretch.map(|[_, to]| to))
        .maybe("side", lane.side.map(side))
        .maybe("boxes", lane.boxes.map(|boxes| i64::try_from(boxes).unwrap_or(i64::MAX)))
        .maybe("speed_limit", lane.speed_limit)
}

fn side(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}

/// Pairs of the form `key = value`, in order.
#[derive(Default)]
struct Keys(Vec<String>);

impl Keys {
    fn with(self, key: &str, value: impl Into<Value>) -> Self {
        self.maybe(key, Some(value))
    }

    fn maybe(mut self, key: &str, value: Option<impl Into<Value>>) -> Self {
        self.0.extend(value.map(|value| format!("{key} = {}", value.into())));
        self
    }

    fn unless_zero(self, key: &str, value: f64) -> Self {
        self.maybe(key, (value != 0.0).then_some(value))
    }

    fn lines(&self) -> String {
        self.0.iter().map(|pair| format!("{pair}\n")).collect()
    }

    fn table(&self, heading: &str) -> String {
        format!("{heading}\n{}", self.lines())
    }
}
