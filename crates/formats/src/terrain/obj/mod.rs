//! Wavefront OBJ. Only vertices and faces matter, and a fault in one is traced to its line.

mod count;

use std::io::Read;

use self::count::Count;
use super::mesh::{Triangles, check_count};
use super::{Source, TerrainFile, Up};
use crate::text::decimal;
use crate::{FileError, quoted};

pub(super) fn read(source: &mut Source) -> Result<TerrainFile, FileError> {
    count_ahead(source)?;
    let text = source.text()?;
    let (mut mesh, mut statement) = (Triangles::default(), String::new());
    for (number, line) in (1..).zip(text.as_str().lines().chain([""])) {
        let line = line.split('#').next().unwrap_or_default().trim_end();
        statement.extend([line.trim_end_matches('\\'), " "]);
        if line.ends_with('\\') {
            continue;
        }
        let mut words = statement.split_whitespace();
        match words.next() {
            Some("v") => add_vertex(&mut mesh, words),
            Some("f") => add_face(&mut mesh, words),
            _ => Ok(()),
        }
        .map_err(|cause| text.error(cause, "correct it, or export it again").on_line(number))?;
        check_count(source, mesh.vertices.len().max(mesh.corners.len()))?;
        statement.clear();
    }
    let up = source.options.mesh_up.take().unwrap_or_else(|| {
        let up = mesh.likely_up();
        if up == Up::Z {
            source.note("z is taken as up, since most faces look that way; --mesh-up sets it");
        }
        up
    });
    mesh.finish(source, up)
}

/// Refuses a file with too many triangles before it is in memory.
fn count_ahead(source: &Source) -> Result<(), FileError> {
    const BLOCK: u64 = 1 << 16;
    let (mut stream, mut block, mut count) = (source.stream()?, Vec::new(), Count::default());
    let unreadable = |why| source.unreadable(&why);
    while stream.by_ref().take(BLOCK).read_to_end(&mut block).map_err(unreadable)? > 0 {
        count.add(&block);
        check_count(source, count.most())?;
        block.clear();
    }
    Ok(())
}

/// A weight or a colour may follow the coordinates.
fn add_vertex<'a>(
    mesh: &mut Triangles,
    mut words: impl Iterator<Item = &'a str>,
) -> Result<(), String> {
    let mut coordinate = || {
        let word = words.next().ok_or("a vertex has fewer than three coordinates")?;
        let number = decimal(word).filter(|number| number.is_finite());
        number.ok_or_else(|| format!("{} is not a coordinate", quoted(word)))
    };
    mesh.vertices.push([coordinate()?, coordinate()?, coordinate()?]);
    Ok(())
}

/// A corner is `v`, `v/t`, `v//n` or `v/t/n`. It counts from 1, or back from the latest vertex.
fn add_face<'a>(mesh: &mut Triangles, words: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let count = mesh.vertices.len() as i64;
    let corner = |word: &str| {
        let number = word.split('/').next().and_then(|number| number.parse::<i64>().ok());
        let index = number.map(|number| if number < 0 { count + number } else { number - 1 });
        let index = index.filter(|index| (0..count).contains(index)).map(|index| index as u32);
        index.ok_or_else(|| format!("{} is none of the {count} vertices so far", quoted(word)))
    };
    let corners = words.map(corner).collect::<Result<Vec<_>, _>>()?;
    if corners.len() < 3 {
        return Err("a face has fewer than three corners".into());
    }
    mesh.corners.extend(corners[1..].windows(2).map(|pair| [corners[0], pair[0], pair[1]]));
    Ok(())
}
