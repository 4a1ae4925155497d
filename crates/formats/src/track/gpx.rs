//! Centre lines in GPX 1.0 and 1.1: a recorded track, or else a planned route.

use std::error::Error;

use gpx::Waypoint;

use super::pieces::{self, check_pieces};
use super::survey::{Fix, Survey, check_count};
use crate::{FileError, Text};

/// The parser's time goes with the square of the depth.
const MAX_DEPTH: usize = 64;

pub(super) fn read(text: &Text) -> Result<Survey, FileError> {
    check_size(text)?;
    let (track_lines, route_lines) = (lines_of(text, "trkpt"), lines_of(text, "rtept"));
    let gpx = parse(text)?;
    let file_name = gpx.metadata.and_then(|metadata| metadata.name);
    let is_recording = !track_lines.is_empty();
    let mut lines = if is_recording { track_lines } else { route_lines }.into_iter();
    let mut piece = |name: Option<String>, points: Vec<Waypoint>| {
        let fix = |point: Waypoint| Fix {
            position: [point.point().x(), point.point().y()],
            height: point.elevation,
            line: lines.next().unwrap_or(1),
            ..Fix::default()
        };
        let fixes = points.into_iter().map(fix).collect();
        Survey { name: name.or_else(|| file_name.clone()), fixes, notes: Vec::new() }
    };
    let pieces = if is_recording {
        // A logger starts a new segment when it loses its fix, but the road goes on.
        let whole = |track: gpx::Track| {
            piece(track.name, track.segments.into_iter().flat_map(|part| part.points).collect())
        };
        gpx.tracks.into_iter().map(whole).collect()
    } else {
        gpx.routes.into_iter().map(|route| piece(route.name, route.points)).collect()
    };
    pieces::lap(text, pieces)
}

fn parse(text: &Text) -> Result<gpx::Gpx, FileError> {
    // The declaration names the encoding that the file had before it was decoded.
    let whole = text.as_str();
    let declaration = whole.trim_start().strip_prefix("<?xml").and_then(|s| s.split_once("?>"));
    let mut unread = declaration.map_or(whole, |(_, body)| body).as_bytes();
    gpx::read(&mut unread).map_err(|error| {
        let detail = error.source().map(|source| format!(": {source}")).unwrap_or_default();
        // The parser takes one byte at a time, so it has stopped just after the fault.
        let line = text.line_at((whole.len() - unread.len()).saturating_sub(1));
        let remedy = "correct the XML, or export the file again as GPX 1.1";
        text.error(format!("not valid GPX: {error}{detail}"), remedy).on_line(line)
    })
}

fn check_size(text: &Text) -> Result<(), FileError> {
    let (mut depth, mut points, mut lines) = (0_usize, 0, 0);
    for (_, tag) in tags(text) {
        let opens = !tag.starts_with(['/', '?', '!']) && !tag.ends_with('/');
        depth = (depth + usize::from(opens)).saturating_sub(usize::from(tag.starts_with('/')));
        text.limit(depth, MAX_DEPTH, "levels of nesting")?;
        points += usize::from(begins(tag, "pt"));
        check_count(text, points)?;
        lines += usize::from(begins(tag, "trk") || begins(tag, "rte"));
        check_pieces(text, lines)?;
    }
    Ok(())
}

/// The line of each element called `name`, which the parser does not keep.
fn lines_of(text: &Text, name: &str) -> Vec<usize> {
    tags(text).filter(|(_, tag)| begins(tag, name)).map(|(at, _)| text.line_at(at)).collect()
}

/// Whether a tag begins an element whose name ends in `name`.
fn begins(tag: &str, name: &str) -> bool {
    !tag.starts_with('/')
        && tag.split([' ', '\t', '\n', '/']).next().is_some_and(|it| it.ends_with(name))
}

/// The offset of each tag and what is between its brackets, without comments and literal text.
fn tags(text: &Text) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text.as_str();
    std::iter::from_fn(move || {
        rest = rest.split_once('<')?.1;
        let offset = text.as_str().len() - rest.len();
        let end = match rest {
            _ if rest.starts_with("!--") => "-->",
            _ if rest.starts_with("![CDATA[") => "]]>",
            _ => ">",
        };
        let tag;
        (tag, rest) = rest.split_once(end)?;
        Some((offset, tag))
    })
}
