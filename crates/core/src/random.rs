//! Seeded random streams, one for each owner and purpose.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};

use crate::math::{cos, lerp, ln};

/// A portable stream of random numbers.
///
/// Streams are independent, so a draw added for one purpose leaves every other as it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream that `owner` (a bot's number, say) draws from for `purpose`.
    pub fn new(seed: u64, owner: u64, purpose: &str) -> Self {
        let mut hash = Fingerprint::default();
        hash.add(&seed.to_le_bytes());
        hash.add(&owner.to_le_bytes());
        hash.add(purpose.as_bytes());
        Self(Xoshiro256PlusPlus::seed_from_u64(hash.value()))
    }

    /// Uniform from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// Uniform between two values.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        lerp(low, high, self.unit())
    }

    /// Uniform among `0..count`.
    pub fn index(&mut self, count: usize) -> usize {
        (self.unit() * count as f64) as usize
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Normal, with mean 0 and deviation 1 (Box and Muller).
    pub fn normal(&mut self) -> f64 {
        (-2.0 * ln(1.0 - self.unit())).sqrt() * cos(std::f64::consts::TAU * self.unit())
    }
}

/// FNV-1a: a hash that is fixed for good, unlike the standard library's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Default for Fingerprint {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fingerprint {
    /// Mixes in some bytes.
    pub fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    /// Mixes in numbers, bit for bit.
    pub fn add_numbers(&mut self, numbers: impl IntoIterator<Item = f64>) {
        for number in numbers {
            self.add(&number.to_le_bytes());
        }
    }

    /// The hash of all that was added.
    pub fn value(self) -> u64 {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_owner_and_purpose_each_give_another_stream() {
        let first = |seed, owner, purpose| Stream::new(seed, owner, purpose).unit();
        assert_eq!(first(1, 1, "form"), first(1, 1, "form"));
        for other in [first(2, 1, "form"), first(1, 2, "form"), first(1, 1, "start")] {
            assert_ne!(first(1, 1, "form"), other);
        }
    }

    #[test]
    fn normal_draws_have_unit_variance() {
        let mut stream = Stream::new(7, 0, "test");
        let variance = (0..20_000).map(|_| stream.normal()).map(|x| x * x).sum::<f64>() / 20_000.0;
        assert!((variance - 1.0).abs() < 0.03, "{variance}");
    }

    #[test]
    fn fingerprint_matches_the_published_fnv_vector() {
        let mut hash = Fingerprint::default();
        hash.add(b"foobar");
        assert_eq!(hash.value(), 0x8594_4171_f739_67e8);
    }
}
