//! The live page: the replay viewer with another entry, and the controls and editors that it adds.

use crate::render::{Files, page};

/// The name and the text of each of these files of the live page.
macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("live/", $name), include_str!(concat!("../../viewer/live/", $name)))),*]
    };
}

const STYLES: Files = embed!["style/live.css", "style/forms.css", "style/editor.css"];

const MODULES: Files = embed![
    "commands.js",
    "editor/board.js",
    "editor/history.js",
    "editor/layout.js",
    "editor/picture.js",
    "editor/route.js",
    "editor/sketch.js",
    "game.js",
    "hud.js",
    "input/gamepad.js",
    "input/hands.js",
    "input/keyboard.js",
    "input/touch.js",
    "language.js",
    "link.js",
    "main.js",
    "overlays.js",
    "player.js",
    "prompt.js",
    "recording.js",
    "settings.js",
    "sound/rules.js",
    "sound/sound.js",
    "sound/voices.js",
    "table/pitwall.js",
    "words/common.js",
    "words/live.js",
    "words/race-settings.js",
    "words/race.js",
    "words/settings.js",
    "words/sky.js",
    "words/table.js",
];

pub(super) fn html() -> String {
    let page = page("Play", STYLES, MODULES, include_str!("../../viewer/live/parts.html"));
    page.replacen("default-src 'none';", "default-src 'none'; connect-src 'self';", 1).replacen(
        "import \"#viewer/main.js\"",
        "import \"#viewer/live/main.js\"",
        1,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_module_that_is_imported_is_embedded() {
        let page = html();
        let lines = MODULES.iter().flat_map(|(_, source)| source.lines());
        let imports = lines.filter(|line| !line.contains("@import"));
        for name in imports.filter_map(|line| line.split_once("\"#viewer/")?.1.split('"').next()) {
            assert!(page.contains(&format!("\"#viewer/{name}\": \"data:")), "{name}");
        }
    }
}
