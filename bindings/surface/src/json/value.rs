//! The plain types, to and from JSON. Records are generated.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::Value as Json;
use sparring::{Axes, Value};
use sparring_core::spelling::unknown;

use super::fields::Fields;
use crate::status::Status;
use crate::{Fault, Word};

/// Up to here a float holds every whole number.
const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;

pub(crate) trait Read: Sized {
    fn read(json: &Json) -> Result<Self, Fault>;
}

pub(crate) trait Write {
    fn write(self) -> Json;
}

pub(super) fn expected(what: &str, found: &Json) -> Fault {
    let found = match found {
        Json::Array(items) => format!("a list of {}", items.len()),
        Json::Object(_) => "an object".to_owned(),
        plain => plain.to_string().chars().take(40).collect(),
    };
    Fault::new(Status::Input, format_args!("expected {what}, but found {found}"))
}

macro_rules! written_as_they_are {
    ($($type:ty),+) => {$(
        impl Write for $type {
            fn write(self) -> Json {
                self.into()
            }
        }
    )+};
}
written_as_they_are!((), bool, f64, u8, u32, u64, usize, String, &str);

impl Read for bool {
    fn read(json: &Json) -> Result<Self, Fault> {
        json.as_bool().ok_or_else(|| expected("true or false", json))
    }
}

impl Read for f64 {
    fn read(json: &Json) -> Result<Self, Fault> {
        json.as_f64().ok_or_else(|| expected("a number", json))
    }
}

/// A height. JSON has no NaN to make a hole with.
impl Read for f32 {
    fn read(json: &Json) -> Result<Self, Fault> {
        Ok(Option::<f64>::read(json)?.map_or(Self::NAN, |height| height as Self))
    }
}

/// Some languages have only floats, and need text for a large seed.
impl Read for u64 {
    fn read(json: &Json) -> Result<Self, Fault> {
        let is_whole =
            |number: &f64| number.fract() == 0.0 && (0.0..LARGEST_EXACT).contains(number);
        let number = json.as_u64().or_else(|| json.as_f64().filter(is_whole).map(|it| it as Self));
        let number = number.or_else(|| json.as_str()?.parse().ok());
        number.ok_or_else(|| expected("a whole number that is not negative", json))
    }
}

impl Read for u32 {
    fn read(json: &Json) -> Result<Self, Fault> {
        u64::read(json)?.try_into().map_err(|_| expected("a number under 2^32", json))
    }
}

impl Read for usize {
    fn read(json: &Json) -> Result<Self, Fault> {
        u32::read(json).map(|number| number as Self)
    }
}

impl Read for String {
    fn read(json: &Json) -> Result<Self, Fault> {
        json.as_str().map(str::to_owned).ok_or_else(|| expected("text", json))
    }
}

impl<const N: usize> Read for [f64; N] {
    fn read(json: &Json) -> Result<Self, Fault> {
        let wrong = || expected(&format!("a list of {N} numbers"), json);
        let items = json.as_array().filter(|items| items.len() == N).ok_or_else(wrong)?;
        let mut numbers = [0.0; N];
        for (number, item) in numbers.iter_mut().zip(items) {
            *number = f64::read(item)?;
        }
        Ok(numbers)
    }
}

impl<const N: usize> Write for [f64; N] {
    fn write(self) -> Json {
        self.into_iter().collect()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(json: &Json) -> Result<Self, Fault> {
        let items = json.as_array().ok_or_else(|| expected("a list", json))?.iter().enumerate();
        items
            .map(|(at, it)| T::read(it).map_err(|it| it.within(format_args!("item {at}"))))
            .collect()
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(self) -> Json {
        self.into_iter().map(T::write).collect()
    }
}

impl<T: Read> Read for Option<T> {
    fn read(json: &Json) -> Result<Self, Fault> {
        (!json.is_null()).then(|| T::read(json)).transpose()
    }
}

impl<T: Write> Write for Option<T> {
    fn write(self) -> Json {
        self.map_or(Json::Null, T::write)
    }
}

impl<T: Word> Read for T {
    fn read(json: &Json) -> Result<Self, Fault> {
        let word = json.as_str().ok_or_else(|| expected("a word", json))?;
        let found = T::ALL.iter().find(|known| known.1 == word).map(|known| known.0);
        let words = || Vec::from_iter(T::ALL.iter().map(|known| known.1));
        found.ok_or_else(|| Fault::new(Status::Input, unknown("word", word, &words())))
    }
}

impl<T: Word> Write for T {
    fn write(self) -> Json {
        self.word().into()
    }
}

impl Read for Value {
    fn read(json: &Json) -> Result<Self, Fault> {
        match json {
            Json::Bool(on) => Ok(Self::Switch(*on)),
            Json::String(word) => Ok(Self::Word(word.clone())),
            Json::Number(_) => f64::read(json).map(Self::Number),
            _ => Err(expected("true, false, a number or a word", json)),
        }
    }
}

impl Write for Value {
    fn write(self) -> Json {
        match self {
            Self::Switch(on) => on.into(),
            Self::Number(number) => number.into(),
            Self::Word(word) => word.into(),
            _ => Json::Null,
        }
    }
}

impl Read for Axes {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["y_up", "left_handed", "unit"])?;
        let (mut y_up, mut left_handed, mut unit) = (false, false, 1.0);
        fields.update("y_up", &mut y_up)?;
        fields.update("left_handed", &mut left_handed)?;
        fields.update("unit", &mut unit)?;
        crate::axes(y_up, left_handed, unit)
    }
}

/// A save or a message, in base64.
pub(crate) struct Bytes(pub Vec<u8>);

impl Read for Bytes {
    fn read(json: &Json) -> Result<Self, Fault> {
        let bytes = json.as_str().and_then(|text| BASE64_STANDARD.decode(text).ok());
        bytes.map(Self).ok_or_else(|| expected("bytes in base64", json))
    }
}

impl Write for Bytes {
    fn write(self) -> Json {
        BASE64_STANDARD.encode(self.0).into()
    }
}
