//! The numbers of a glTF file: its buffers, and the accessors that look into them.

use std::borrow::Cow;
use std::path::{Component, Path};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use percent_encoding::percent_decode_str;

use super::document::Document;
use super::item;
use crate::terrain::mesh::check_count;
use crate::terrain::{MAX_BYTES, Source};
use crate::text::read_bytes;
use crate::{FileError, quoted};

/// The JSON chunk of a `.glb` file, and its binary chunk if it has one.
pub(super) fn unpack(glb: &[u8]) -> Option<(&[u8], Option<&[u8]>)> {
    fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let length = u32::from_le_bytes(*bytes.first_chunk()?);
        bytes.get(8..)?.split_at_checked(length as usize)
    }
    let (json, rest) = chunk(glb.get(12..)?)?;
    Some((json, chunk(rest).map(|(binary, _)| binary)))
}

pub(super) struct Data<'a> {
    source: &'a Source<'a>,
    document: &'a Document,
    buffers: Vec<Cow<'a, [u8]>>,
}

impl<'a> Data<'a> {
    pub(super) fn load(
        source: &'a Source<'a>,
        document: &'a Document,
        binary: Option<&'a [u8]>,
    ) -> Result<Self, FileError> {
        let (mut buffers, mut room) = (Vec::new(), MAX_BYTES);
        for buffer in &document.buffers {
            let bytes = match (&buffer.uri, binary) {
                (Some(uri), _) => Cow::Owned(fetch(source, uri, room)?),
                (None, Some(binary)) => Cow::Borrowed(binary),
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
        let (Some(view), None) = (accessor.buffer_view, accessor.sparse) else {
            let cause = format!("accessor {index} is sparse or has no data");
            return Err(source.error(cause, "export it without sparse accessors or compression"));
        };
        let view = item(source, "buffer view", &self.document.buffer_views, view)?;
        let buffer = item(source, "buffer", &self.buffers, view.buffer)?;
        let Number { size, full_scale, read } = Number::of(accessor.component_type)
            .filter(|_| accessor.shape == if N == 1 { "SCALAR" } else { "VEC3" })
            .ok_or_else(|| damaged("has the wrong type"))?;
        let stride = view.byte_stride.unwrap_or(0).max(N * size);
        let bytes = buffer.get(view.byte_offset..).and_then(|rest| rest.get(..view.byte_length));
        let bytes = bytes.and_then(|bytes| bytes.get(accessor.byte_offset..)).unwrap_or_default();
        let elements = bytes.chunks(stride).filter(|element| element.len() >= N * size);
        check_count(source, accessor.count / if N == 1 { 3 } else { 1 })?;
        let number = |bytes: &[u8]| match accessor.normalized {
            true => (read(bytes) / full_scale).max(-1.0),
            false => read(bytes),
        };
        let element = |bytes: &[u8]| std::array::from_fn(|axis| number(&bytes[axis * size..]));
        let elements: Vec<_> = elements.take(accessor.count).map(element).collect();
        if elements.len() < accessor.count {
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
    fn of(code: u32) -> Option<Self> {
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
    read_bytes(&path, room)
}
