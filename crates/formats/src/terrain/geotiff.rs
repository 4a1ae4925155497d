//! GeoTIFF. The `tiff` crate unpacks the samples; the tags that place them are read here.

use sparring_core::terrain::FieldError;
use tiff::decoder::{Decoder, DecodingResult};
use tiff::tags::Tag;
use tiff::{ColorType, TiffError, TiffResult};

use super::raster::{Raster, check_claim, count_cells, field_error};
use super::source::Stream;
use super::system::{FOOT, SURVEY_FOOT, System};
use super::{Source, TerrainFile, heightmap};
use crate::FileError;

type Tiff<'a> = Decoder<Box<dyn Stream + 'a>>;

/// Deflate packs at most 1032 bytes into one, and LZW about 1400.
const BEST_PACKING: usize = 2000;
const GDAL_METADATA: Tag = Tag::Unknown(42112);
const EXPORT_AGAIN: &str = "convert it with `gdal_translate -b 1 -co COMPRESS=DEFLATE`";

pub(super) fn read(source: &mut Source) -> Result<TerrainFile, FileError> {
    let mut tiff = Decoder::new(source.stream()?).map_err(|why| explain(source, &why))?;
    let header = Header::read(&mut tiff).map_err(|why| explain(source, &why))?;
    header.check(source)?;
    let values = samples(&mut tiff, &header).map_err(|why| explain(source, &why))?;
    if values.is_empty() {
        return Err(field_error(source, FieldError::Empty));
    }
    let Some([mut first, step]) = header.placement(source)? else {
        let is_picture = header.is_unsigned && header.bits <= 16;
        let white = is_picture.then(|| f64::from((1u32 << header.bits) - 1));
        return heightmap::finish(source, header.size, values, white);
    };
    if header.key(key::RASTER_TYPE) != Some(key::PIXEL_IS_POINT) {
        first = [0, 1].map(|axis| first[axis] + 0.5 * step[axis]);
    }
    let system = header.system().unwrap_or_else(|| System::guess(source, first, step));
    let unit = header.key(key::VERTICAL_UNITS).and_then(metres_in).unwrap_or(1.0);
    let scale = [("scale", 1.0), ("offset", 0.0)]
        .map(|(role, plain)| unit * header.metadata(role).unwrap_or(plain));
    Raster { size: header.size, first, step, system, values, scale }.finish(source)
}

fn explain(source: &Source, error: &TiffError) -> FileError {
    match error {
        TiffError::UnsupportedError(what) => {
            source.error(format!("this kind of TIFF is not read: {what}"), EXPORT_AGAIN)
        }
        TiffError::LimitsExceeded => source.error(
            "a strip, a tile or a tag is too large",
            "convert it with `gdal_translate -co TILED=YES`",
        ),
        TiffError::IoError(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            source.damaged("TIFF", "it ends too soon")
        }
        _ => source.damaged("TIFF", error),
    }
}

/// Numbers from the GeoTIFF standard.
mod key {
    pub(super) const MODEL_TYPE: u16 = 1024;
    pub(super) const GEOGRAPHIC: u16 = 2;
    pub(super) const RASTER_TYPE: u16 = 1025;
    pub(super) const PIXEL_IS_POINT: u16 = 2;
    pub(super) const PROJECTED_SYSTEM: u16 = 3072;
    pub(super) const LINEAR_UNITS: u16 = 3076;
    pub(super) const VERTICAL_UNITS: u16 = 4099;
}

fn metres_in(epsg_unit: u16) -> Option<f64> {
    match epsg_unit {
        9002 => Some(FOOT),
        9003 => Some(SURVEY_FOOT),
        9036 => Some(1000.0),
        _ => None,
    }
}

/// The tags of the first image. Those after it are overviews and masks.
struct Header {
    size: [usize; 2],
    /// Of a strip or a tile.
    chunk: [usize; 2],
    /// In bytes. An empty chunk is one that the writer left out for having no data.
    chunk_lengths: Vec<u64>,
    colour: ColorType,
    bits: u8,
    is_unsigned: bool,
    is_packed: bool,
    no_data: Option<f64>,
    keys: Vec<u16>,
    pixel_scale: Vec<f64>,
    tie_points: Vec<f64>,
    transformation: Vec<f64>,
    metadata: String,
}

impl Header {
    fn read(tiff: &mut Tiff) -> TiffResult<Self> {
        let size = |(columns, rows): (u32, u32)| [columns as usize, rows as usize];
        let numbers = |tiff: &mut Tiff, tag| tiff.get_tag_f64_vec(tag).unwrap_or_default();
        let text = |tiff: &mut Tiff, tag| tiff.get_tag_ascii_string(tag).unwrap_or_default();
        let tile_lengths = tiff.find_tag_unsigned_vec(Tag::TileByteCounts)?;
        let chunk_lengths = tile_lengths.or(tiff.find_tag_unsigned_vec(Tag::StripByteCounts)?);
        let formats = tiff.find_tag_unsigned_vec::<u16>(Tag::SampleFormat)?.unwrap_or_default();
        let colour = tiff.colortype()?;
        Ok(Self {
            size: size(tiff.dimensions()?),
            chunk: size(tiff.chunk_dimensions()),
            chunk_lengths: chunk_lengths.unwrap_or_default(),
            colour,
            bits: colour.bit_depth(),
            is_unsigned: formats.iter().all(|&format| format == 1),
            is_packed: tiff.find_tag_unsigned::<u16>(Tag::Compression)?.unwrap_or(1) != 1,
            no_data: text(tiff, Tag::GdalNodata).trim().parse().ok(),
            keys: tiff.find_tag_unsigned_vec(Tag::GeoKeyDirectoryTag)?.unwrap_or_default(),
            pixel_scale: numbers(tiff, Tag::ModelPixelScaleTag),
            tie_points: numbers(tiff, Tag::ModelTiepointTag),
            transformation: numbers(tiff, Tag::ModelTransformationTag),
            metadata: text(tiff, GDAL_METADATA),
        })
    }

    fn check(&self, source: &mut Source) -> Result<(), FileError> {
        match self.colour {
            ColorType::Gray(8 | 16 | 32 | 64) => {}
            ColorType::Multiband { bit_depth: 8 | 16 | 32 | 64, num_samples } => {
                source.note(format!("it has {num_samples} bands; the first is taken for heights"));
            }
            ColorType::Gray(bits) | ColorType::Multiband { bit_depth: bits, .. } => {
                let remedy = "convert it with `gdal_translate -ot Float32`";
                return Err(source.error(format!("its samples have {bits} bits"), remedy));
            }
            _ => {
                let remedy = "export the elevation itself, as one band";
                return Err(source.error("this is a colour picture, not heights", remedy));
            }
        }
        let (cells, bytes) = (count_cells(source, self.size)?, usize::from(self.bits / 8));
        let is_sparse = self.chunk_lengths.contains(&0);
        let ratio = if self.is_packed || is_sparse { BEST_PACKING } else { 1 };
        check_claim(source, self.size, cells * bytes, ratio)?;
        // A tile's rows are unpacked in full, however little of them lies within the picture.
        let padded = [self.size[0].next_multiple_of(self.chunk[0].max(1)), self.size[1]];
        let sample_bytes = bytes * usize::from(self.colour.num_samples());
        let needed = padded[0].saturating_mul(padded[1]).saturating_mul(sample_bytes);
        check_claim(source, padded, needed, BEST_PACKING)
    }

    /// Where the first pixel is, and the steps to the next column and row.
    fn placement(&self, source: &Source) -> Result<Option<[[f64; 2]; 2]>, FileError> {
        let cause = match (&self.pixel_scale[..], &self.tie_points[..], &self.transformation[..]) {
            (&[east, south, ..], &[column, row, _, x, y, ..], _) => {
                return Ok(Some([[x - column * east, y + row * south], [east, -south]]));
            }
            (_, _, &[east, skew_x, _, x, skew_y, north, _, y, ..]) => {
                if skew_x.abs().max(skew_y.abs()) <= 1e-9 * east.abs() {
                    return Ok(Some([[x, y], [east, north]]));
                }
                "its rows do not run from west to east"
            }
            (&[east, south, ..], ..) => {
                return Ok(Some([[0.0, self.size[1] as f64 * south], [east, -south]]));
            }
            (_, [_, ..], _) => "it is placed by control points, and has no cell size",
            _ => return Ok(None),
        };
        Err(source.error(cause, "put it on a north-up grid with `gdalwarp`"))
    }

    /// A key whose value stands in the directory itself.
    fn key(&self, id: u16) -> Option<u16> {
        let mut entries = self.keys.chunks_exact(4).skip(1);
        entries.find(|entry| entry[..2] == [id, 0]).map(|entry| entry[3])
    }

    fn system(&self) -> Option<System> {
        if self.key(key::MODEL_TYPE) == Some(key::GEOGRAPHIC) {
            return Some(System::Degrees);
        }
        let code = self.key(key::PROJECTED_SYSTEM);
        let scaled = self.key(key::LINEAR_UNITS).and_then(metres_in).map(System::Plane);
        scaled.or(code.and_then(System::from_epsg)).or(code.and(Some(System::METRES)))
    }

    /// A number from GDAL's XML, as in `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
    fn metadata(&self, role: &str) -> Option<f64> {
        let (_, rest) = self.metadata.split_once(&format!("sample=\"0\" role=\"{role}\">"))?;
        rest.split('<').next()?.trim().parse().ok()
    }
}

/// The first band, with NaN for no data. It is empty if every chunk is.
fn samples(tiff: &mut Tiff, header: &Header) -> TiffResult<Vec<f32>> {
    let ([columns, rows], [width, height]) = (header.size, header.chunk.map(|side| side.max(1)));
    let across = columns.div_ceil(width);
    // It grows as chunks are unpacked, so a claim that the file does not keep costs nothing.
    let mut values = Vec::new();
    for index in 0..across * rows.div_ceil(height) {
        if header.chunk_lengths.get(index) == Some(&0) {
            continue;
        }
        let (left, top) = (index % across * width, index / across * height);
        let (width, height) = (width.min(columns - left), height.min(rows - top));
        let chunk = to_floats(tiff.read_chunk(index as u32)?);
        values.resize((top + height) * columns, f32::NAN);
        let bands = (chunk.len() / (width * height)).max(1);
        for (from, to) in
            chunk.chunks(width * bands).zip(values[top * columns..].chunks_mut(columns))
        {
            for (sample, value) in from.iter().step_by(bands).zip(&mut to[left..]) {
                *value = *sample;
            }
        }
    }
    if !values.is_empty() {
        values.resize(columns * rows, f32::NAN);
        values.shrink_to_fit();
    }
    if let Some(no_data) = header.no_data {
        values.iter_mut().filter(|value| **value == no_data as f32).for_each(|v| *v = f32::NAN);
    }
    Ok(values)
}

fn to_floats(samples: DecodingResult) -> Vec<f32> {
    macro_rules! convert {
        ($($kind:ident),+) => {
            match samples {
                DecodingResult::F32(samples) => samples,
                DecodingResult::F16(samples) => samples.into_iter().map(f32::from).collect(),
                $(DecodingResult::$kind(samples) => samples.iter().map(|&s| s as f32).collect(),)+
            }
        };
    }
    convert!(U8, U16, U32, U64, I8, I16, I32, I64, F64)
}
