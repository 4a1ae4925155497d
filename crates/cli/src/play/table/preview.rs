//! What the layout editor is told of a code.

use serde_json::{Value, json};
use sparring_core::math::Vec2;
use sparring_table::Course;
use sparring_table::layout::{Layout, Tile};
use sparring_table::settings::TableSettings;

use crate::commands::table::layout;

/// A piece is drawn in this many parts, which makes even a hairpin round.
const PARTS: u32 = 16;

/// Answers with the pieces at once, and with the line when it has been searched for.
pub(super) fn preview(
    code: &str,
    edition: u32,
    settings: &TableSettings,
    answer: &mut dyn FnMut(Value) -> bool,
) {
    let layout = match layout(code) {
        Ok(layout) => layout.with_hairpins(settings.tracking.hairpins),
        Err(failure) => {
            answer(json!({ "type": "layout", "edition": edition, "problem": failure.to_string() }));
            return;
        }
    };
    let mut news = json!({
        "type": "layout",
        "edition": edition,
        "code": layout.to_string(),
        "letters": layout.pieces().map(|piece| piece.letter()).collect::<String>(),
        "pieces": layout.tiles().iter().map(|tile| outline(&layout, tile)).collect::<Vec<_>>(),
        "length": layout.length(),
        "gap": (!layout.is_closed()).then(|| layout.gap()),
    });
    if !answer(news.clone()) || !layout.is_closed() {
        return;
    }
    match Course::new(&layout, settings, &[]) {
        Ok(course) => {
            let cuts = course.path().points.iter().map(|point| {
                let at = millimetres(point.position);
                json!([at, at, at, point.speed])
            });
            let (cuts, lap) = (cuts.collect::<Vec<_>>(), course.modelled_lap());
            news = json!({ "type": "layout_line", "edition": edition, "cuts": cuts, "lap": lap });
        }
        Err(error) => news["problem"] = error.to_string().into(),
    }
    answer(news);
}

fn outline(layout: &Layout, tile: &Tile) -> Vec<Value> {
    let cut = |part| {
        // The very end of a piece belongs to the next, which for the last is the first.
        let distance = tile.start + tile.length * (f64::from(part) / f64::from(PARTS)).min(0.9999);
        let (pose, half) = (layout.pose(distance), layout.half_width(distance));
        let [left, right, middle] = [half, -half, 0.0].map(|it| millimetres(pose.beside(it)));
        json!([left, right, middle, 0])
    };
    (0..=PARTS).map(cut).collect()
}

fn millimetres(point: Vec2) -> [f64; 2] {
    point.to_array().map(|it| (1000.0 * it).round() / 1000.0)
}
