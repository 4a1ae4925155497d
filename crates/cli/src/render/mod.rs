//! Pictures and pages: the racing line as SVG, and a replay as HTML.

mod line;
mod markup;
mod replay;

pub(crate) use line::line_svg;
pub(crate) use replay::replay_html;
#[cfg(feature = "play")]
pub(crate) use replay::{Files, page};
