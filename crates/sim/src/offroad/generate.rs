//! Landscapes from a seed: a loop over hills, with bumps, jumps, mud, rocks and a fork.

use std::f64::consts::{PI, TAU};

use sparring_core::math::{Vec2, cos, direction, ramp, sin, smoothstep, square, wrap_angle};
use sparring_core::random::Stream;
use sparring_core::terrain::{Bounds, Grid, HeightField};
use sparring_drive::track::{BranchDef, ObstacleDef, SurfaceDef, TrackDef, TrackPoint};

use super::Landscape;

/// The name of the built-in landscape. With `-N` after it, it names the one from the seed N.
pub const BUILTIN: &str = "wilds";

const WIDTH: f64 = 20.0;
const RADIUS: f64 = 165.0;
const POINTS: u32 = 72;
/// The fork is opposite the start, and reaches this many points to each side.
const FORK: u32 = 8;
/// How far the easy way swings out round the knoll.
const DETOUR: f64 = 48.0;
/// The ground reaches this far beyond the sketch.
const BORDER: f64 = 70.0;

/// The seed of the built-in landscape of this name.
pub fn seed_of(name: &str) -> Option<u64> {
    match name.strip_prefix(BUILTIN)? {
        "" => Some(1),
        rest => rest.strip_prefix('-')?.parse().ok(),
    }
}

/// The built-in landscape of this name, and the sketch of its course.
pub fn named(name: &str) -> Option<(TrackDef, Landscape)> {
    let (mut sketch, landscape) = generated(seed_of(name)?);
    name.clone_into(&mut sketch.name);
    Some((sketch, landscape))
}

/// A landscape and the sketch of a loop on it. The same seed gives the same, everywhere.
pub fn generated(seed: u64) -> (TrackDef, Landscape) {
    let stream = &mut Stream::new(seed, 0, "landscape");
    let outline = Outline::new(stream);
    let mut sketch = outline.sketch(format!("{BUILTIN}-{seed}"));
    let features = features(&outline, stream);
    sketch.obstacles = rocks(&outline, &features, stream);
    sketch.surfaces.push(mud(stream));

    let hills: Vec<_> = (0..7).map(|_| Wave::new(stream, [90.0, 320.0], 0.05)).collect();
    let bumps: Vec<_> = (0..5).map(|_| Wave::new(stream, [9.0, 22.0], 0.022)).collect();
    let patches = Wave::new(stream, [120.0, 200.0], 0.0);
    let height = |at: [f64; 2]| {
        let at = Vec2::from(at);
        let sum =
            |waves: &[Wave]| waves.iter().map(|wave| wave.height * wave.phase(at)).sum::<f64>();
        let added: f64 = features.iter().map(|feature| feature.height(at)).sum();
        100.0 + sum(&hills) + sum(&bumps) * (0.6 + 0.5 * patches.phase(at)) + added
    };
    let corners = sketch.points.iter().map(|point| [point.position[0], point.position[1]]);
    let bounds = Bounds::around(corners).grown(BORDER);
    let [columns, rows] = bounds.size().map(|metres| metres as usize + 2);
    let grid = Grid { origin: bounds.min.map(f64::floor), spacing: [1.0; 2], columns, rows };
    let field = HeightField::from_fn(grid, height).expect("the grid is a few hundred metres wide");
    (sketch, field.into())
}

/// A loop, as its distance from a centre in each direction. The start is at the angle 0.
struct Outline {
    /// The size and the phase of the harmonics from the second on.
    harmonics: [(f64, f64); 6],
    /// 1 for anticlockwise, or -1.
    sense: f64,
}

impl Outline {
    fn new(stream: &mut Stream) -> Self {
        let sizes = [0.12, 0.12, 0.1, 0.1, 0.07, 0.05];
        let harmonics =
            sizes.map(|size| (size * stream.between(0.6, 1.2), stream.between(0.0, TAU)));
        Self { harmonics, sense: if stream.chance(0.5) { 1.0 } else { -1.0 } }
    }

    fn fork_angle() -> f64 {
        TAU * f64::from(FORK) / f64::from(POINTS)
    }

    /// The short way. It has no tight bends at the fork or on the grid.
    fn at(&self, angle: f64) -> Vec2 {
        let from_fork = wrap_angle(angle - PI).abs();
        let wildness =
            smoothstep(from_fork, 0.55, 1.3) * (0.3 + 0.7 * smoothstep(from_fork, PI, PI - 0.7));
        let waves = self.harmonics.iter().zip(2..);
        let swell: f64 =
            waves.map(|(&(size, phase), n)| size * cos(f64::from(n) * angle + phase)).sum();
        Vec2::splat(350.0) + self.outward(angle) * RADIUS * (1.0 + wildness * swell)
    }

    fn outward(&self, angle: f64) -> Vec2 {
        direction(self.sense * angle)
    }

    /// The main way, which swings out at the fork.
    fn easy(&self, angle: f64) -> Vec2 {
        let swing = smoothstep(wrap_angle(angle - PI).abs(), Self::fork_angle(), 0.0);
        self.at(angle) + self.outward(angle) * DETOUR * swing
    }

    fn forward(&self, angle: f64) -> Vec2 {
        (self.at(angle + 0.01) - self.at(angle - 0.01)).normalize()
    }

    fn sketch(&self, name: String) -> TrackDef {
        let angle = |index: u32| TAU * f64::from(index) / f64::from(POINTS);
        let point = |at: Vec2| TrackPoint::new([at.x, at.y, 0.0], WIDTH);
        let main = (0..POINTS).map(|index| point(self.easy(angle(index))));
        let short =
            (POINTS / 2 - FORK..=POINTS / 2 + FORK).map(|index| point(self.at(angle(index))));
        let mut sketch = TrackDef::new(name, main.collect());
        sketch.branches.push(BranchDef::new(short.collect()));
        sketch.pit_lane = None;
        sketch
    }
}

/// A plane wave of the ground.
struct Wave {
    number: Vec2,
    shift: f64,
    height: f64,
}

impl Wave {
    fn new(stream: &mut Stream, [shortest, longest]: [f64; 2], slope: f64) -> Self {
        let number = TAU / stream.between(shortest, longest);
        let (way, shift) = (direction(stream.between(0.0, TAU)), stream.between(0.0, TAU));
        Self { number: way * number, shift, height: slope / number }
    }

    fn phase(&self, at: Vec2) -> f64 {
        sin(self.number.dot(at) + self.shift)
    }
}

#[derive(Clone, Copy)]
enum Shape {
    /// A ramp up to a lip, and a longer one down.
    Jump,
    /// Ridges across the way, this far apart.
    Whoops(f64),
    Knoll,
}

/// Something that is heaped on the hills.
struct Feature {
    shape: Shape,
    centre: Vec2,
    forward: Vec2,
    /// Half its length, and half its width.
    half: Vec2,
    height: f64,
}

impl Feature {
    fn height(&self, at: Vec2) -> f64 {
        let to = at - self.centre;
        let (along, across) = (self.forward.dot(to), self.forward.perp_dot(to).abs());
        if along.abs() >= self.half.x || across >= self.half.y {
            return 0.0;
        }
        let sides = smoothstep(across, self.half.y, self.half.y - 6.0);
        self.height
            * match self.shape {
                Shape::Jump => {
                    let lip = -0.2 * self.half.x;
                    let up = ramp(along, -self.half.x, lip);
                    sides
                        * (0.5 * (up + square(up)))
                            .min(smoothstep(along, self.half.x, lip - 2.0) * 1.08)
                }
                Shape::Whoops(pitch) => {
                    let ends = smoothstep(along.abs(), self.half.x, self.half.x - pitch);
                    sides * ends * square(cos(PI * along / pitch))
                }
                Shape::Knoll => {
                    smoothstep((Vec2::new(along, across) / self.half).length(), 1.0, 0.2)
                }
            }
    }
}

fn features(outline: &Outline, stream: &mut Stream) -> Vec<Feature> {
    let place = |shape, angle: f64, aside: f64, half: [f64; 2], height| {
        let centre = outline.at(angle) + outline.outward(angle) * aside;
        Feature { shape, centre, forward: outline.forward(angle), half: half.into(), height }
    };
    let mut features = vec![
        place(Shape::Knoll, PI, 0.5 * DETOUR, [34.0, 13.0], 7.0),
        place(
            Shape::Whoops(stream.between(12.0, 14.0)),
            PI,
            -2.0,
            [40.0, 19.0],
            stream.between(0.55, 0.65),
        ),
    ];
    // Two sectors on each side of the start, between the grid and the fork.
    for (number, sector) in [0.75, 1.7, 4.35, 5.2].into_iter().enumerate() {
        let angle = sector + stream.between(-0.15, 0.15);
        // Every other one leaves a way round it.
        let (aside, half_width) = match number % 2 {
            0 => (0.0, 20.0),
            _ => (if stream.chance(0.5) { 8.0 } else { -8.0 }, 13.0),
        };
        features.push(if number == 3 || number == 1 && stream.chance(0.5) {
            let shape = Shape::Whoops(stream.between(10.0, 14.0));
            place(shape, angle, aside, [26.0, half_width], stream.between(0.45, 0.7))
        } else {
            place(Shape::Jump, angle, aside, [13.0, half_width], stream.between(1.1, 1.7))
        });
    }
    features
}

/// Rocks in the way, but clear of the grid, of each other and of where cars land.
fn rocks(outline: &Outline, features: &[Feature], stream: &mut Stream) -> Vec<ObstacleDef> {
    let mut rocks: Vec<(Vec2, f64)> = Vec::new();
    for _ in 0..90 {
        let (angle, aside) = (stream.between(0.3, TAU - 0.6), stream.between(-0.6, 0.6) * WIDTH);
        let centre = if stream.chance(0.5) { outline.at(angle) } else { outline.easy(angle) };
        let (at, radius) =
            (centre + outline.forward(angle).perp() * aside, stream.between(0.8, 1.8));
        let is_clear = |feature: &Feature| {
            matches!(feature.shape, Shape::Knoll)
                || feature.centre.distance(at) > feature.half.x + 10.0
        };
        if features.iter().all(is_clear) && rocks.iter().all(|rock| rock.0.distance(at) > 20.0) {
            rocks.push((at, radius));
        }
    }
    rocks.into_iter().map(|(at, radius)| ObstacleDef::new([at.x, at.y, 0.0], radius)).collect()
}

/// A slippery stretch across half of the way, in the first third of the lap.
fn mud(stream: &mut Stream) -> SurfaceDef {
    let from = stream.between(0.15, 0.25) * TAU * RADIUS;
    let mut mud = SurfaceDef::new(from, from + 50.0, 0.65);
    let side = if stream.chance(0.5) { 1.0 } else { -1.0 };
    mud.across = Some([0.0, side * WIDTH]);
    mud
}
