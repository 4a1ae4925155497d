//! The envelope of the stream: JSON for what is rare, and columns of numbers for what is not.

use serde::Serialize;

/// The level at which deflate stops gaining on columns.
const COMPRESSION: u8 = 6;

/// How a column's numbers become small integers.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Coding {
    /// Each number is rounded to a multiple of this.
    step: f64,
    /// How many times differences are taken.
    order: usize,
}

impl Coding {
    /// For whole numbers that seldom change.
    pub(crate) const WHOLE: Self = Self::level(1.0);

    /// For a quantity that is best guessed to stay as it was.
    pub(crate) const fn level(step: f64) -> Self {
        Self { step, order: 1 }
    }

    /// For a quantity that is best guessed to go on changing as it did.
    pub(crate) const fn smooth(step: f64) -> Self {
        Self { step, order: 2 }
    }
}

/// Stands in the JSON for numbers that are stored after it.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Column {
    at: usize,
    count: usize,
    #[serde(flatten)]
    coding: Coding,
}

/// The columns of a packet that is being written.
#[derive(Debug, Default)]
pub(crate) struct Packer {
    bytes: Vec<u8>,
}

impl Packer {
    /// Stores `values`. Rounding comes before the differences, so its error never adds up.
    pub(crate) fn column(&mut self, coding: Coding, values: impl Iterator<Item = f64>) -> Column {
        let mut column = Column { at: self.bytes.len(), count: 0, coding };
        let mut previous = [0; 2];
        for value in values {
            // Saturating at 32 bits keeps every difference exact in a JavaScript number.
            let mut rest = i64::from((value / coding.step).round() as i32);
            for previous in &mut previous[..coding.order] {
                rest -= std::mem::replace(previous, rest);
            }
            self.push_varint(rest);
            column.count += 1;
        }
        column
    }

    /// The finished packet: `message`, a zero byte and the columns, in one zlib stream.
    pub(crate) fn seal(self, message: &impl Serialize) -> Vec<u8> {
        let mut bytes = serde_json::to_vec(message).expect("messages have only text for keys");
        bytes.push(0);
        bytes.extend(self.bytes);
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, COMPRESSION)
    }

    fn push_varint(&mut self, value: i64) {
        let mut zigzag = ((value << 1) ^ (value >> 63)) as u64;
        while zigzag >= 0x80 {
            self.bytes.push(zigzag as u8 | 0x80);
            zigzag >>= 7;
        }
        self.bytes.push(zigzag as u8);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes_of(coding: Coding, values: &[f64]) -> Vec<u8> {
        let mut packer = Packer::default();
        packer.column(coding, values.iter().copied());
        packer.bytes
    }

    #[test]
    fn steady_motion_is_stored_as_zeros() {
        assert_eq!(bytes_of(Coding::smooth(0.5), &[1.0, 2.5, 4.0, 5.5, 7.0]), [4, 2, 0, 0, 0]);
    }

    #[test]
    fn large_and_negative_steps_take_more_bytes() {
        assert_eq!(bytes_of(Coding::WHOLE, &[-1.0, 149.0]), [1, 0xac, 0x02]);
    }

    #[test]
    fn numbers_that_are_not_finite_do_not_spoil_the_next() {
        assert_eq!(bytes_of(Coding::WHOLE, &[f64::NAN, 3.0]), [0, 6]);
    }
}
