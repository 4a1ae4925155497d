//! The chain of rules that sets a car's target speed. Each has a name, so a car can say which binds.

use crate::layout::Piece;
use crate::settings::PaceSettings;

/// The base speed that the levels are stated for.
const USUAL_BASE: f64 = 0.55;
/// The most that is taken off for a curve.
const MOST_REDUCTION: f64 = 0.85;
/// The slowest racing speed, and the speed of a car that is straining to read the track.
const FLOOR: f64 = 0.37;
const READING_SPEED: f64 = 0.4;

sparring_core::named! {
    /// How fast a bot drives.
    pub enum Level {
        /// 0.45 of the full speed on straights.
        Easy = "easy",
        /// 0.55.
        Medium = "medium",
        /// 0.65.
        Fast = "fast",
        /// Flat out on straights, and faster in curves.
        Max = "max",
    }
}

sparring_core::named! {
    /// The rule that sets a table car's speed.
    pub enum Rule {
        /// Its level.
        Level = "level",
        /// What it has learned, and its scatter.
        Learned = "learned",
        /// The yellow flag.
        Yellow = "yellow",
        /// Form, a mistake, a tow, an attack, a blue flag or a short gap.
        Racecraft = "racecraft",
        /// A curve, here or ahead.
        Curve = "curve",
        /// A neighbour in a curve.
        Neighbour = "neighbour",
        /// Keeping the field together, or the wrong tyres.
        Field = "field",
        /// A formation lap, the way to the grid, or pulling away.
        Start = "start",
        /// The slowest racing speed.
        Floor = "floor",
        /// A hairpin or the narrows, here or within two tiles.
        Hairpin = "hairpin",
        /// What the tyres hold.
        Grip = "grip",
        /// A car in the way.
        Traffic = "traffic",
        /// The owner's top speed.
        TopSpeed = "top_speed",
        /// A place to stop at, or a reason to stand.
        Stop = "stop",
        /// The crawl of a car that does not know where it is.
        Crawl = "crawl",
        /// A manoeuvre with the guidance off.
        Manoeuvre = "manoeuvre",
        /// A person's hand.
        Person = "person",
    }
}

/// A speed, and the last rule that changed it.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Target {
    /// As a share of the full command.
    pub speed: f64,
    /// Why.
    pub rule: Rule,
}

impl Target {
    /// No limit.
    pub(crate) const FLAT_OUT: Self = Self { speed: 1.0, rule: Rule::Level };

    fn set(&mut self, speed: f64, rule: Rule) {
        if (speed - self.speed).abs() > 1e-9 {
            *self = Self { speed, rule };
        }
    }

    fn scale(&mut self, factor: f64, rule: Rule) {
        self.set(self.speed * factor, rule);
    }

    pub(crate) fn cap(&mut self, most: f64, rule: Rule) {
        self.set(self.speed.min(most), rule);
    }
}

/// All that the rules weigh besides the level. Factors are 1 and limits `None` if they do not apply.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Circumstances {
    /// The tile under the car and the next four.
    pub tiles: [Piece; 5],
    /// How hard the line asks for the brakes here, from 0 to 1.
    pub demand: f64,
    /// The pace that the car has learned.
    pub learned: f64,
    /// Its scatter on straights.
    pub scatter: f64,
    /// The limit under a yellow flag.
    pub yellow: Option<f64>,
    /// What racecraft asks for.
    pub effort: f64,
    /// Whether it is keeping a gap to the car ahead.
    pub is_following: bool,
    /// Multiplies the curve reduction: below 1 is braver.
    pub caution: f64,
    /// Whether another car is within 0.6 s.
    pub has_neighbour: bool,
    /// See [`field_factor`].
    pub field: f64,
    /// What the weather leaves of its pace.
    pub tyres: f64,
    /// The limit of a formation lap, of the way to the grid, or of pulling away.
    pub start: Option<f64>,
    /// Whether the sensor needs more speed.
    pub is_straining: bool,
}

impl Circumstances {
    /// A car that is alone on these tiles.
    pub fn alone(tiles: [Piece; 5]) -> Self {
        Self {
            tiles,
            demand: 0.0,
            learned: 1.0,
            scatter: 1.0,
            yellow: None,
            effort: 1.0,
            is_following: false,
            caution: 1.0,
            has_neighbour: false,
            field: 1.0,
            tyres: 1.0,
            start: None,
            is_straining: false,
        }
    }

    /// Whether there is a hairpin or the narrows here, or within this many tiles.
    pub(crate) fn nears_hairpin(&self, within: usize) -> bool {
        self.tiles[..=within].iter().any(|piece| piece.tightness() == 2)
    }
}

impl Level {
    fn speed(self, [here, next, ..]: [Piece; 5], settings: &PaceSettings) -> f64 {
        let flat_out = |piece: Piece| match piece.tightness() {
            0 if piece.is_wide() => settings.max_wide_curve,
            0 => settings.max_straight,
            _ => settings.max_curve,
        };
        let on_straights = match self {
            Self::Max if settings.max_brakes_early => return flat_out(here).min(flat_out(next)),
            Self::Max => return flat_out(here),
            Self::Easy => 0.45,
            Self::Medium => 0.55,
            Self::Fast => 0.65,
        };
        settings.base * if here.tightness() == 0 { on_straights / USUAL_BASE } else { 1.0 }
    }
}

/// The speed that a car would like to have, before the grip, the traffic and any stop have their say.
pub fn target(level: Level, at: &Circumstances, settings: &PaceSettings) -> Target {
    let ([here, next, ..], is_max) = (at.tiles, level == Level::Max);
    let (is_straight, is_hairpin) = (here.tightness() == 0, at.nears_hairpin(2));
    let mut target = Target { speed: level.speed(at.tiles, settings), rule: Rule::Level };
    if !is_max {
        target.scale(at.learned * if is_straight { at.scatter } else { 1.0 }, Rule::Learned);
    }
    target.cap(at.yellow.unwrap_or(f64::MAX), Rule::Yellow);
    target.scale(if at.nears_hairpin(4) { at.effort.min(1.0) } else { at.effort }, Rule::Racecraft);

    let tightness = if is_hairpin { 2 } else { here.tightness().max(next.tightness()) };
    let reduction =
        settings.curve_reduction * at.caution * f64::from(tightness).max(2.0 * at.demand);
    if reduction > 0.0 && (is_hairpin || !is_max) {
        let kept = 1.0 - reduction.min(MOST_REDUCTION);
        target.set(target.speed.min(settings.base) * kept, Rule::Curve);
    }
    if at.has_neighbour && !is_straight {
        target.scale(0.95, Rule::Neighbour);
    }
    let field = match () {
        () if at.yellow.is_some() || at.start.is_some() || (is_max && here.turn() == 0.0) => 1.0,
        () if is_hairpin || at.is_following => at.field.min(1.0),
        () => at.field,
    };
    target.scale(field * at.tyres, Rule::Field);

    let floor = if at.is_straining { READING_SPEED } else { FLOOR.min(settings.base) };
    target.set(target.speed.max(floor), Rule::Floor);
    target.cap(at.start.unwrap_or(f64::MAX), Rule::Start);
    if is_hairpin {
        target.cap(settings.hairpin_limit, Rule::Hairpin);
    }
    target.speed = target.speed.min(1.0);
    target
}

/// Slows the leader (`rank` 0) of `bots` by `strength`, and hurries the last by as much.
pub fn field_factor(rank: usize, bots: usize, strength: f64) -> f64 {
    if bots < 2 { 1.0 } else { 1.0 + strength * (2.0 * rank as f64 / (bots - 1) as f64 - 1.0) }
}

/// How a bot that predicts nothing keeps its distance: by the seconds to the car ahead, the tiles
/// a second by which it closes, and the hardness of the racing.
pub fn gap_factor(time_gap: f64, closing: f64, hardness: f64) -> f64 {
    let wanted = 1.2 * (1.5 - hardness) + 0.3 * closing.max(0.0);
    1.0 - 0.26 * (1.0 - time_gap / wanted).clamp(0.0, 1.0)
}
