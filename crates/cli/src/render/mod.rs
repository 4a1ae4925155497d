//! Pictures and pages: the racing line as SVG, and a replay as HTML.

mod line;
mod markup;

pub(crate) use line::line_svg;
