//! A layout: pieces in driving order, and the centre line that they make.

mod code;
mod piece;

use std::f64::consts::{FRAC_PI_2, PI};

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, direction, sin, square, wrap_angle};

pub use code::CodeError;
pub(crate) use piece::CURVE_RADIUS;
pub use piece::{HairpinShape, Piece, STRAIGHT};

use piece::Arc;

/// From the centre line to an edge, in metres.
pub(crate) const HALF_WIDTH: f64 = 0.125;
/// The same in the middle of the narrows.
const NARROWEST: f64 = 0.0825;
/// The most pieces in a layout.
pub(crate) const MOST_PIECES: usize = 400;
/// A layout is closed if its ends are this near, in metres and in degrees.
const CLOSED_WITHIN: (f64, f64) = (0.15, 12.0);

/// Layouts that owners have built: a name and a code for each.
pub const KNOWN: [(&str, &str); 13] = [
    ("imolina", "SR3GR3"),
    ("oultonia", "SR2GR2GR2"),
    ("brandsby", "SR3G2R3G"),
    ("captured", "SR2G2R3LR2"),
    ("default", "SR3GLR2GR2G2"),
    ("homington", "SGR2GRGRLR3G@270"),
    ("suzuna", "SR3GL2R4G3R"),
    ("hairpin", "SHG4R4LG"),
    ("monte-carlito", "SGR3LHJR4G"),
    ("macaolo", "SR2GHJRGR2LR3GL"),
    ("silverbrook", "SQR3WGQR3W"),
    ("circuit-du-sol", "SGRHLGJR4LR2GRG@270"),
    ("balkonia", "SG2RLGR3LGHLGLJR4G3R2@270"),
];

/// A point on the floor and a direction there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// In metres.
    pub position: Vec2,
    /// Anticlockwise from east, in radians.
    pub heading: f64,
}

impl Pose {
    /// The point that is `offset` to its left.
    pub fn beside(&self, offset: f64) -> Vec2 {
        self.position + offset * direction(self.heading).perp()
    }

    // The chord of an arc that turns by a is its length times sin(a / 2) / (a / 2).
    fn along(self, arc: Arc, way: f64) -> Self {
        let half = 0.5 * arc.curvature * way;
        let chord = if half == 0.0 { way } else { way * sin(half) / half };
        let position = self.position + chord * direction(self.heading + half);
        Self { position, heading: self.heading + 2.0 * half }
    }
}

/// One piece in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tile {
    /// Its kind.
    pub piece: Piece,
    /// Along the centre line from the beginning of the start piece, in metres.
    pub start: f64,
    /// Along its centre line, in metres.
    pub length: f64,
    entry: Pose,
    arcs: [Arc; 2],
}

impl Tile {
    /// Of the centre line, `way` into the tile.
    pub fn curvature(&self, way: f64) -> f64 {
        self.arcs[usize::from(way > self.arcs[0].length)].curvature
    }

    fn pose(&self, way: f64) -> Pose {
        let first = way.min(self.arcs[0].length);
        self.entry.along(self.arcs[0], first).along(self.arcs[1], way - first)
    }
}

/// A layout. Distances along it may run over many laps, and tile numbers likewise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "(String, HairpinShape)", into = "(String, HairpinShape)")]
pub struct Layout {
    tiles: Vec<Tile>,
    angle: u16,
    hairpins: HairpinShape,
    length: f64,
    end: Pose,
}

impl Layout {
    /// These pieces, after a start piece if they do not begin with one. `angle` turns the drawing,
    /// in compass degrees.
    pub fn new(pieces: &[Piece], angle: u16) -> Self {
        let start = (pieces.first() != Some(&Piece::Start)).then_some(Piece::Start);
        let angle = (angle % 360 + 22) / 45 * 45 % 360;
        Self::lay(start.into_iter().chain(pieces.iter().copied()), angle, HairpinShape::HalfCircle)
    }

    /// The same layout, with hairpins of another shape.
    pub fn with_hairpins(&self, hairpins: HairpinShape) -> Self {
        Self::lay(self.pieces(), self.angle, hairpins)
    }

    fn lay(pieces: impl Iterator<Item = Piece>, angle: u16, hairpins: HairpinShape) -> Self {
        let heading = FRAC_PI_2 - f64::from(angle).to_radians();
        let (mut end, mut length) = (Pose { position: Vec2::ZERO, heading }, 0.0);
        let place = |piece: Piece| {
            let (arcs, start) = (piece.arcs(hairpins), length);
            let tile = Tile { piece, start, length: piece.length(hairpins), entry: end, arcs };
            (end, length) = (tile.pose(tile.length), start + tile.length);
            tile
        };
        let tiles = pieces.map(place).collect();
        Self { tiles, angle, hairpins, length, end }
    }

    /// Its code without the angle, which is the same for every drawing of it.
    pub fn key(&self) -> String {
        Self { angle: 0, ..self.clone() }.to_string()
    }

    /// The tiles of one lap. There is at least one.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The shape that its hairpins have.
    pub fn hairpins(&self) -> HairpinShape {
        self.hairpins
    }

    /// The kinds of its tiles.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        self.tiles.iter().map(|tile| tile.piece)
    }

    /// One lap of the centre line, in metres.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// How far its end is from its beginning, in metres and in degrees.
    pub fn gap(&self) -> (f64, f64) {
        let turned = wrap_angle(self.end.heading - self.tiles[0].entry.heading);
        (self.end.position.length(), turned.abs().to_degrees())
    }

    /// Whether its ends meet, as far as the pieces give.
    pub fn is_closed(&self) -> bool {
        let (metres, degrees) = self.gap();
        metres <= CLOSED_WITHIN.0 && degrees <= CLOSED_WITHIN.1
    }

    /// The tile with this number, on any lap.
    pub fn tile(&self, number: i64) -> &Tile {
        &self.tiles[number.rem_euclid(self.tiles.len() as i64) as usize]
    }

    /// The distance at which the tile with this number begins.
    pub fn start_of(&self, number: i64) -> f64 {
        number.div_euclid(self.tiles.len() as i64) as f64 * self.length + self.tile(number).start
    }

    /// The number of the tile at `distance`, and the way into it.
    pub fn locate(&self, distance: f64) -> (i64, f64) {
        let laps = (distance / self.length).floor();
        let within = distance - laps * self.length;
        let index = self.tiles.partition_point(|tile| tile.start <= within).max(1) - 1;
        (laps as i64 * self.tiles.len() as i64 + index as i64, within - self.tiles[index].start)
    }

    /// A distance in tiles: the number of the tile and the share of it that is behind.
    pub fn in_tiles(&self, distance: f64) -> f64 {
        let (number, way) = self.locate(distance);
        number as f64 + way / self.tile(number).length
    }

    /// The shorter way round from one distance to another: negative if it is backwards.
    pub fn way_between(&self, from: f64, to: f64) -> f64 {
        (to - from + 0.5 * self.length).rem_euclid(self.length) - 0.5 * self.length
    }

    /// The kinds of the tile at `distance` and of those after it.
    pub fn window<const N: usize>(&self, distance: f64) -> [Piece; N] {
        let (number, _) = self.locate(distance);
        std::array::from_fn(|ahead| self.tile(number + ahead as i64).piece)
    }

    /// Of the centre line, positive to the left.
    pub fn curvature(&self, distance: f64) -> f64 {
        let (number, way) = self.locate(distance);
        self.tile(number).curvature(way)
    }

    /// From the centre line to either edge.
    pub fn half_width(&self, distance: f64) -> f64 {
        let (number, way) = self.locate(distance);
        if self.tile(number).piece != Piece::Narrows {
            return HALF_WIDTH;
        }
        HALF_WIDTH - (HALF_WIDTH - NARROWEST) * square(sin(PI * way / STRAIGHT))
    }

    /// The centre line. What gap a closed layout has is spread over all its joints.
    pub fn pose(&self, distance: f64) -> Pose {
        let (number, way) = self.locate(distance);
        let tile = self.tile(number);
        let (pose, share) = (tile.pose(way), (tile.start + way) / self.length);
        let strain = if self.is_closed() { share * self.end.position } else { Vec2::ZERO };
        Pose { position: pose.position - strain, ..pose }
    }
}

impl TryFrom<(String, HairpinShape)> for Layout {
    type Error = CodeError;

    fn try_from((code, hairpins): (String, HairpinShape)) -> Result<Self, CodeError> {
        Ok(code.parse::<Self>()?.with_hairpins(hairpins))
    }
}

impl From<Layout> for (String, HairpinShape) {
    fn from(layout: Layout) -> Self {
        (layout.to_string(), layout.hairpins)
    }
}
