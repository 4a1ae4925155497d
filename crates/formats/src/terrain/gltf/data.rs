//! The numbers of a glTF file: its buffers, and the accessors that look into them.

use std::path::{Component, Path};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

use super::document::{Document, Whole};
use super::item;
use crate::terrain::{MAX_BYTES, Source};
use crate::{FileError, bytes, quoted};

/// Where a chunk of a `.glb` file lies, behind its length and its type.
#[derive(Clone, Copy)]
pub(super) struct Chunk {
    start: u64,
    pub(super) length: u64,
}

impl Chunk {
    /// The JSON, and the binary chunk if the file has one.
    pub(super) fn both(source: &Source) -> Result<(Self, Option<Self>), FileError> {
        let json =
            Self::at(source, 12)?.ok_or_else(|| source.damaged("glTF", "it ends too soon"))?;
        Ok((json, Self::at(source, json.start + json.length)?))
    }

    fn at(source: &Source, offset: u64) -> Result<Option<Self>, FileError> {
        let length = source.part(offset, 4)?.try_into().ok().map(u32::from_le_bytes);
        let chunk = length.map(|length| Self { start: offset + 8, length: length.into() });
        Ok(chunk.filter(|chunk| chunk.start + chunk.length <= source.length as u64))
    }

    pub(super) fn read(self, source: &Source) -> Result<Vec<u8>, FileError> {
        source.part(self.start, self.length)
    }
}

pub(super) struct Data<'a> {
    source: &'a Source<'a>,
    document: &'a Document,
    buffers: Vec<Vec<u8>>,
}

impl<'a> Data<'a> {
    pub(super) fn load(
        source: &'a Source<'a>,
        document: &'a Document,
        mut binary: Option<Chunk>,
    ) -> Result<Self, FileError> {
        let (mut buffers, mut room) = (Vec::new(), MAX_BYTES);
        for buffer in &document.buffers {
            let bytes = match (&buffer.uri, binary.take_if(|_| buffer.uri.is_none())) {
                (Some(uri), _) => fetch(source, uri, room)?,
                (None, Some(binary)) => binary.read(source)?,
                (None, None) => return Err(source.damaged("glTF", "its binary part is cut off")),
            };
            room = room.saturating_sub(bytes.len());
            buffers.push(bytes);
        }
        Ok(Self { source, document, buffers })
    }

    /// The elements of an accessor, each of `N` numbers.
    pub(super) fn read<const N: usize>(&self, index: usize) -> Result<Vec<[f64; N]>, FileError> {
        let source = self.source;
        let damaged = |what| source.damaged("glTF", format!("accessor {index} {what}"));
        let accessor = item(source, "accessor", &self.document.accessors, index)?;
        let (Some(Whole(view)), None) = (accessor.buffer_view, accessor.sparse) else {
            let cause = format!("accessor {index} is sparse or has no data");
            return Err(source.error(cause, "export it without sparse accessors or compression"));
        };
        let view = item(source, "buffer view", &self.document.buffer_views, view)?;
        let buffer = item(source, "buffer", &self.buffers, view.buffer.0)?;
        let Number { size, full_scale, read } = Number::of(accessor.component_type.0)
            .filter(|_| accessor.shape == if N == 1 { "SCALAR" } else { "VEC3" })
            .ok_or_else(|| damaged("has the wrong type"))?;
        let stride = view.byte_stride.unwrap_or_default().0.max(N * size);
        let bytes =
            buffer.get(view.byte_offset.0..).and_then(|rest| rest.get(..view.byte_length.0));
        let bytes = bytes.and_then(|bytes| bytes.get(accessor.byte_offset.0..)).unwrap_or_default();
        let elements = bytes.chunks(stride).filter(|element| element.len() >= N * size);
        let number = |bytes: &[u8]| match accessor.normalized {
            true => (read(bytes) / full_scale).max(-1.0),
            false => read(bytes),
        };
        let element = |bytes: &[u8]| std::array::from_fn(|axis| number(&bytes[axis * size..]));
        let elements: Vec<_> = elements.take(accessor.count.0).map(element).collect();
        if elements.len() < accessor.count.0 {
            return Err(damaged("runs past the end of its data"));
        }
        Ok(elements)
    }
}

/// One of OpenGL's types of number.
struct Number {
    size: usize,
    full_scale: f64,
    read: fn(&[u8]) -> f64,
}

impl Number {
    fn of(code: usize) -> Option<Self> {
        macro_rules! number {
            ($type:ty) => {
                Self {
                    size: size_of::<$type>(),
                    full_scale: f64::from(<$type>::MAX),
                    read: |bytes| {
                        f64::from(<$type>::from_le_bytes(std::array::from_fn(|i| bytes[i])))
                    },
                }
            };
        }
        Some(match code {
            5120 => number!(i8),
            5121 => number!(u8),
            5122 => number!(i16),
            5123 => number!(u16),
            5125 => number!(u32),
            5126 => number!(f32),
            _ => return None,
        })
    }
}

/// A buffer that is embedded, or in a file in or under the glTF file's own folder.
fn fetch(source: &Source, uri: &str, room: usize) -> Result<Vec<u8>, FileError> {
    if let Some((_, encoded)) = uri.strip_prefix("data:").and_then(|uri| uri.split_once(',')) {
        return STANDARD.decode(encoded).map_err(|error| source.damaged("glTF", error));
    }
    let name = percent_decode_str(uri).decode_utf8_lossy();
    let is_within = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_near = !name.contains(':') && Path::new(&*name).components().all(is_within);
    let path = source.folder.filter(|_| is_near).map(|folder| folder.join(&*name));
    let Some(path) = path.filter(|path| path.is_file()) else {
        let cause = format!("its data is in {}, which is not in its folder", quoted(&name));
        return Err(source.error(cause, "put that file beside it, or export one .glb file"));
    };
    bytes::read(&path, room)
}
