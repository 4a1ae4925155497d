//! A TIFF writer that can make every layout, and files that lie.

use std::collections::BTreeMap;

use tiff::encoder::compression::{CompressionAlgorithm, Deflate, Lzw};

pub(crate) const SIZE: [usize; 2] = [21, 18];

/// The height in a column and a row, counted from the north-west.
pub(crate) fn height(column: usize, row: usize) -> i16 {
    (3 * column + 100 * row) as i16 - 50
}

#[derive(Clone)]
pub(crate) struct TiffFile {
    /// TIFF's code: 1 for none, 5 for LZW, 8 for Deflate.
    pub(crate) compression: u32,
    pub(crate) is_tiled: bool,
    pub(crate) is_float: bool,
    /// Type, count and bytes. They overrule the writer's own.
    tags: BTreeMap<u16, (u16, usize, Vec<u8>)>,
}

impl TiffFile {
    pub(crate) fn bare() -> Self {
        Self { compression: 1, is_tiled: false, is_float: false, tags: BTreeMap::new() }
    }

    /// With its north-west corner and its cells' size.
    pub(crate) fn placed([x, y]: [f64; 2], cell: f64) -> Self {
        Self::bare().doubles(33550, &[cell, cell, 0.0]).doubles(33922, &[0.0, 0.0, 0.0, x, y, 0.0])
    }

    pub(crate) fn doubles(self, tag: u16, values: &[f64]) -> Self {
        self.tag(tag, 12, values.iter().map(|value| value.to_le_bytes()))
    }

    pub(crate) fn longs(self, tag: u16, values: &[u32]) -> Self {
        self.tag(tag, 4, values.iter().map(|value| value.to_le_bytes()))
    }

    pub(crate) fn text(self, tag: u16, text: &str) -> Self {
        self.tag(tag, 2, text.bytes().chain([0]).map(|byte| [byte]))
    }

    pub(crate) fn keys(self, keys: &[[u16; 2]]) -> Self {
        let entries = keys.iter().flat_map(|&[key, value]| [key, 0, 1, value]);
        let shorts = [1, 1, 0, keys.len() as u16].into_iter().chain(entries);
        self.tag(34735, 3, shorts.map(u16::to_le_bytes))
    }

    fn tag<const N: usize>(
        mut self,
        tag: u16,
        kind: u16,
        all: impl Iterator<Item = [u8; N]>,
    ) -> Self {
        let bytes: Vec<u8> = all.flatten().collect();
        self.tags.entry(tag).or_insert((kind, bytes.len() / N, bytes));
        self
    }

    pub(crate) fn bytes(mut self) -> Vec<u8> {
        let [width, depth] = if self.is_tiled { [16, 16] } else { [SIZE[0], 5] };
        let mut file = b"II*\0\0\0\0\0".to_vec();
        let (mut offsets, mut lengths) = (Vec::new(), Vec::new());
        for top in (0..SIZE[1]).step_by(depth) {
            for left in (0..SIZE[0]).step_by(width) {
                let bottom = if self.is_tiled { top + depth } else { SIZE[1].min(top + depth) };
                let chunk = self.chunk(left..left + width, top..bottom);
                offsets.push(file.len() as u32);
                lengths.push(chunk.len() as u32);
                file.extend(chunk);
            }
        }
        let [bits, format] = if self.is_float { [32, 3] } else { [16, 2] };
        let layout: &[_] = if self.is_tiled { &[(322, 16), (323, 16)] } else { &[(278, 5)] };
        let size = [(256, SIZE[0] as u32), (257, SIZE[1] as u32)];
        let samples = [(258, bits), (259, self.compression), (262, 1), (339, format)];
        for &(tag, value) in layout.iter().chain(&size).chain(&samples) {
            self = self.longs(tag, &[value]);
        }
        let tags = if self.is_tiled { [324, 325] } else { [273, 279] };
        self.longs(tags[0], &offsets).longs(tags[1], &lengths).end_with_directory(file)
    }

    fn chunk(&self, columns: std::ops::Range<usize>, rows: std::ops::Range<usize>) -> Vec<u8> {
        let heights = rows.flat_map(|row| columns.clone().map(move |column| height(column, row)));
        let plain: Vec<u8> = match self.is_float {
            true => heights.flat_map(|height| f32::from(height).to_le_bytes()).collect(),
            false => heights.flat_map(i16::to_le_bytes).collect(),
        };
        let mut packed = Vec::new();
        match self.compression {
            5 => Lzw.write_to(&mut packed, &plain).expect("room in memory"),
            8 => Deflate::default().write_to(&mut packed, &plain).expect("room in memory"),
            _ => return plain,
        };
        packed
    }

    fn end_with_directory(self, mut file: Vec<u8>) -> Vec<u8> {
        let mut directory = (self.tags.len() as u16).to_le_bytes().to_vec();
        for (tag, (kind, count, mut bytes)) in self.tags {
            if bytes.len() > 4 {
                let offset = (file.len() as u32).to_le_bytes().to_vec();
                file.extend(std::mem::replace(&mut bytes, offset));
            }
            bytes.resize(4, 0);
            directory.extend([tag, kind].map(u16::to_le_bytes).as_flattened());
            directory.extend((count as u32).to_le_bytes().into_iter().chain(bytes));
        }
        let start = (file.len() as u32).to_le_bytes();
        file[4..8].copy_from_slice(&start);
        [file, directory, vec![0; 4]].concat()
    }
}
