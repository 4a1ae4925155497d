//! The twelve kinds of piece, with their nominal sizes.

use std::f64::consts::{FRAC_PI_3, FRAC_PI_6, PI};

use serde::{Deserialize, Serialize};

/// The length of a straight, in metres: the pieces fit a hexagonal grid of 250 mm.
pub const STRAIGHT: f64 = 0.25 * 1.732_050_807_568_877_2;
/// The radius of the ordinary and the small curves, in metres.
pub(crate) const CURVE_RADIUS: f64 = 0.375;
const WIDE_RADIUS: f64 = 1.125;

/// A kind of piece. Its number is its code on the radio.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[repr(u8)]
pub enum Piece {
    /// `S`: start and finish.
    Start = 1,
    /// `G`: a straight.
    Straight,
    /// `L`: 60 degrees to the left.
    Left,
    /// `R`: 60 degrees to the right.
    Right,
    /// `J`: a hairpin to the left.
    HairpinLeft,
    /// `H`: a hairpin to the right.
    HairpinRight,
    /// `B`: the pit lane or a long straight.
    Long,
    /// `Q`: a wide 30 degrees to the left.
    WideLeft,
    /// `W`: a wide 30 degrees to the right.
    WideRight,
    /// `E`: the narrows.
    Narrows,
    /// `M`: a small 30 degrees to the left.
    SmallLeft,
    /// `K`: a small 30 degrees to the right.
    SmallRight,
}

sparring_core::named! {
    /// The way through a hairpin, which nobody has measured. Both end at the same place.
    pub enum HairpinShape {
        /// A straight lead-in and a half circle: 806 mm.
        HalfCircle = "half_circle",
        /// 60 degrees of ordinary curve and 120 of a tight one: 654 mm.
        Tightening = "tightening",
    }
}

/// A stretch of the centre line with one curvature, positive to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Arc {
    pub length: f64,
    pub curvature: f64,
}

impl Piece {
    /// Every kind, in the order of the codes.
    pub const ALL: [Self; 12] = [
        Self::Start,
        Self::Straight,
        Self::Left,
        Self::Right,
        Self::HairpinLeft,
        Self::HairpinRight,
        Self::Long,
        Self::WideLeft,
        Self::WideRight,
        Self::Narrows,
        Self::SmallLeft,
        Self::SmallRight,
    ];

    /// The piece that a car reports by this code.
    pub(crate) fn from_code(code: u8) -> Option<Self> {
        Self::ALL.get(usize::from(code).checked_sub(1)?).copied()
    }

    /// The piece of this letter in a layout's code, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// Its letter in a layout's code.
    pub fn letter(self) -> char {
        char::from(b"SGLRJHBQWEMK"[self.index()])
    }

    /// Its place in [`ALL`](Self::ALL).
    pub fn index(self) -> usize {
        self as usize - 1
    }

    /// The code by which a car is told of it.
    pub fn guidance(self) -> u8 {
        if self == Self::Long { Self::Straight as u8 } else { self as u8 }
    }

    /// 1 if it turns left, -1 if right, and else 0.
    pub fn turn(self) -> f64 {
        match self {
            Self::Left | Self::HairpinLeft | Self::WideLeft | Self::SmallLeft => 1.0,
            Self::Right | Self::HairpinRight | Self::WideRight | Self::SmallRight => -1.0,
            Self::Start | Self::Straight | Self::Long | Self::Narrows => 0.0,
        }
    }

    /// 0 for straights and wide curves, 1 for other curves, and 2 for hairpins and the narrows.
    pub fn tightness(self) -> u8 {
        match self {
            Self::HairpinLeft | Self::HairpinRight | Self::Narrows => 2,
            Self::Left | Self::Right | Self::SmallLeft | Self::SmallRight => 1,
            _ => 0,
        }
    }

    /// Whether it is a hairpin.
    pub fn is_hairpin(self) -> bool {
        matches!(self, Self::HairpinLeft | Self::HairpinRight)
    }

    /// Whether it is a wide curve.
    pub fn is_wide(self) -> bool {
        matches!(self, Self::WideLeft | Self::WideRight)
    }

    /// Along its centre line, in metres.
    pub fn length(self, hairpins: HairpinShape) -> f64 {
        self.arcs(hairpins).iter().map(|arc| arc.length).sum()
    }

    /// Its centre line. Only a hairpin has a second part.
    pub(super) fn arcs(self, hairpins: HairpinShape) -> [Arc; 2] {
        let straight = |length| Arc { length, curvature: 0.0 };
        let curve = |radius: f64, angle: f64| Arc {
            length: radius * angle,
            curvature: self.turn() / radius,
        };
        let only = match self {
            Self::Start | Self::Straight | Self::Narrows => straight(STRAIGHT),
            Self::Long => straight(2.0 * STRAIGHT),
            Self::Left | Self::Right => curve(CURVE_RADIUS, FRAC_PI_3),
            Self::WideLeft | Self::WideRight => curve(WIDE_RADIUS, FRAC_PI_6),
            Self::SmallLeft | Self::SmallRight => curve(CURVE_RADIUS, FRAC_PI_6),
            Self::HairpinLeft | Self::HairpinRight => {
                return match hairpins {
                    HairpinShape::HalfCircle => [straight(0.5 * STRAIGHT), curve(0.1875, PI)],
                    HairpinShape::Tightening => {
                        [curve(CURVE_RADIUS, FRAC_PI_3), curve(0.125, 2.0 * FRAC_PI_3)]
                    }
                };
            }
        };
        [only, Arc { length: 0.0, ..only }]
    }
}
