//! A replay as one HTML file that holds the viewer and the race, and needs nothing else.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use sparring_session::replay::Replay;

use super::markup::escape;

/// The name and the text of each of these files of the viewer.
macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../viewer/", $name)))),*]
    };
}

/// The name and the text of some files.
pub(crate) type Files = &'static [(&'static str, &'static str)];

const PAGE: &str = include_str!("../../viewer/page.html");

/// A later one overrules an earlier one.
const STYLES: Files = embed![
    "style/base.css",
    "style/status.css",
    "style/standings.css",
    "style/driver.css",
    "style/transport.css",
    "style/dialogs.css",
    "style/practice.css",
    "style/layout.css",
    "style/sky.css",
];

const MODULES: Files = embed![
    "circuit/buildings.js",
    "circuit/road.js",
    "circuit/woods.js",
    "circuit/world.js",
    "dom.js",
    "figures.js",
    "main.js",
    "map/camera.js",
    "map/gestures.js",
    "map/heights.js",
    "map/layer.js",
    "map/minimap.js",
    "map/stage.js",
    "map/tags.js",
    "map/terrain.js",
    "maths.js",
    "offroad/lattice.js",
    "offroad/models.js",
    "offroad/plans.js",
    "offroad/route.js",
    "offroad/show.js",
    "offroad/world.js",
    "panels/controls.js",
    "panels/events.js",
    "panels/news.js",
    "panels/results.js",
    "panels/roster.js",
    "panels/timeline.js",
    "player.js",
    "race/cars.js",
    "race/chart.js",
    "race/course.js",
    "race/driver.js",
    "race/effects.js",
    "race/practice.js",
    "race/renderer.js",
    "race/results.js",
    "race/shapes.js",
    "race/standings.js",
    "race/state.js",
    "race/status.js",
    "race/words.js",
    "race/world.js",
    "scene/camera.js",
    "scene/gl.js",
    "scene/ground.js",
    "scene/renderer.js",
    "scene/sketch.js",
    "scene/solids.js",
    "scene/tags.js",
    "scene/vectors.js",
    "show.js",
    "sky/air.js",
    "sky/barogram.js",
    "sky/climb.js",
    "sky/flights.js",
    "sky/gliders.js",
    "sky/models.js",
    "sky/modes.js",
    "sky/pilot.js",
    "sky/pilots.js",
    "sky/renderer.js",
    "sky/show.js",
    "sky/state.js",
    "sky/words.js",
    "sky/world.js",
    "stream/packet.js",
    "stream/recording.js",
    "stream/source.js",
    "table/estimates.js",
    "table/layout.js",
    "table/words.js",
    "table/world.js",
    "words.js",
];

/// The page that plays `replay`.
pub(crate) fn replay_html(replay: &Replay) -> String {
    // Base64 has no character that could end the element, whatever names the race holds.
    let packets: Vec<_> = replay.packets().map(|packet| BASE64_STANDARD.encode(packet)).collect();
    let stream = format!(
        "<script id=\"stream\" type=\"application/octet-stream\">\n{}\n</script>",
        packets.join("\n"),
    );
    page(replay.title(), &[], &[], &stream)
}

/// The viewer's page, with more styles and modules than its own, and more at the end of its body.
pub(crate) fn page(title: &str, styles: Files, modules: Files, body: &str) -> String {
    let styles: String = STYLES.iter().chain(styles).map(|&(_, text)| text).collect();
    let head = format!(
        "<title>{} · Sparring</title>\n<style>\n{styles}</style>\n\
         <script type=\"importmap\">{:#}</script>",
        escape(title),
        import_map(modules),
    );
    PAGE.replacen("<!-- head -->", &head, 1).replacen("<!-- stream -->", body, 1)
}

/// Gives each module a `data:` address, so that they import each other as they do in the source.
fn import_map(more: Files) -> serde_json::Value {
    let imports = MODULES.iter().chain(more).map(|(name, source)| {
        let named = BASE64_STANDARD.encode(format!("{source}//# sourceURL=viewer/{name}"));
        (format!("#viewer/{name}"), format!("data:text/javascript;base64,{named}"))
    });
    serde_json::json!({ "imports": imports.collect::<BTreeMap<_, _>>() })
}

#[cfg(test)]
mod tests {
    use sparring_drive::racecraft::{Activity, SpeedRule};
    use sparring_soar::{Mode, Reason};
    use sparring_table::pilot::{Rule, State};

    use super::*;

    /// Those of `names` for which a table of the viewer has no words.
    fn unworded(
        table: &str,
        topic: &str,
        names: impl Iterator<Item = &'static str>,
    ) -> Vec<&'static str> {
        let (_, words) = MODULES.iter().find(|(name, _)| *name == table).unwrap();
        names.filter(|name| !words.contains(&format!("\"{topic}.{name}\":"))).collect()
    }

    #[test]
    fn the_viewer_has_words_for_all_that_a_driver_does() {
        let missing = [
            unworded("race/words.js", "activity", Activity::ALL.iter().map(|it| it.name())),
            unworded("race/words.js", "limit", SpeedRule::ALL.iter().map(|it| it.name())),
        ];
        assert_eq!(missing.concat(), [""; 0]);
    }

    #[test]
    fn the_viewer_has_words_for_all_that_a_table_car_does() {
        let own = State::all().filter(|state| !matches!(state, State::Racing(_)));
        let missing = [
            unworded("table/words.js", "activity", own.map(State::name)),
            unworded("table/words.js", "limit", Rule::ALL.iter().map(|it| it.name())),
        ];
        assert_eq!(missing.concat(), [""; 0]);
    }

    #[test]
    fn the_viewer_has_words_for_all_that_a_pilot_does() {
        let modes = || Mode::ALL.iter().filter(|mode| mode.is_airborne()).map(|it| it.name());
        let missing = [
            unworded("sky/words.js", "mode", modes()),
            unworded("sky/words.js", "activity", modes()),
            unworded("sky/words.js", "reason", Reason::ALL.iter().map(|it| it.name())),
        ];
        assert_eq!(missing.concat(), [""; 0]);
    }

    #[test]
    fn every_module_that_is_imported_is_embedded() {
        let sources = MODULES.iter().map(|&(_, source)| source).chain([PAGE]);
        let lines = sources.flat_map(str::lines).filter(|line| !line.contains("@import"));
        let mut imported: Vec<_> =
            lines.filter_map(|line| line.split_once("\"#viewer/")?.1.split('"').next()).collect();
        imported.sort_unstable();
        imported.dedup();
        assert_eq!(imported, MODULES.iter().map(|&(name, _)| name).collect::<Vec<_>>());
    }
}
