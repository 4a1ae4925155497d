//! How fast a wing sinks at each speed, and the speeds to fly that follow from it.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sparring_core::math::{Mat3, Vec3, lerp, square};

/// The density at which polars are given, in kg/m³.
pub const SEA_LEVEL_DENSITY: f64 = 1.225;

/// What every speed and sink of a polar is multiplied by at another mass and density.
#[inline]
pub fn speed_scale(mass_ratio: f64, density: f64) -> f64 {
    (mass_ratio * SEA_LEVEL_DENSITY / density).sqrt()
}

/// The polar `sink = a v² + b v + c`, in m/s.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quadratic {
    /// In s/m.
    pub a: f64,
    /// A plain ratio.
    pub b: f64,
    /// In m/s.
    pub c: f64,
}

impl Quadratic {
    /// The parabola nearest to three or more `[speed, sink]` points, by least squares.
    pub fn fit(points: &[[f64; 2]]) -> Self {
        let (mut normal, mut moment) = (Mat3::ZERO, Vec3::ZERO);
        for &[speed, sink] in points {
            let powers = Vec3::new(speed * speed, speed, 1.0);
            normal += Mat3::from_cols(powers * powers.x, powers * powers.y, powers);
            moment += powers * sink;
        }
        let [a, b, c] = (normal.inverse() * moment).into();
        Self { a, b, c }
    }

    /// The sink at a speed.
    pub fn sink(self, speed: f64) -> f64 {
        (self.a * speed + self.b) * speed + self.c
    }

    /// The same wing with every speed and sink multiplied by `scale`.
    pub fn scaled(self, scale: f64) -> Self {
        Self { a: self.a / scale, b: self.b, c: self.c * scale }
    }

    /// The speed of least sink.
    pub fn least_sink_speed(self) -> f64 {
        -self.b / (2.0 * self.a)
    }

    /// MacCready's speed, for the `climb` expected next, in air that rises at `lift`.
    ///
    /// `headwind` counts only on a glide to something that is fixed to the ground.
    pub fn speed_to_fly(self, climb: f64, lift: f64, headwind: f64) -> f64 {
        // The tangent from (headwind, lift - climb) touches the curve here.
        let reach = square(headwind) + (self.b * headwind + self.c + climb - lift) / self.a;
        (headwind + reach.max(0.0).sqrt()).max(self.least_sink_speed())
    }
}

/// Why some points make no polar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PolarError {
    /// There are fewer than three points.
    #[error("a polar needs at least 3 points, from the stall to the top speed, but has {0}")]
    TooFew(usize),
    /// The point of this number, counted from 1, is no glider's.
    #[error("point {0} of the polar needs a speed from 3 to 100 m/s and a sink between 0 and that")]
    Range(usize),
    /// The point of this number, counted from 1, is no faster than the one before.
    #[error("point {0} of the polar is no faster than the one before; list them from the stall up")]
    Order(usize),
    /// The top speed is hardly above the stall.
    #[error("the polar's last point must be at least 1.5 times as fast as its first, the stall")]
    Narrow,
    /// The sink does not grow ever faster with speed.
    #[error("the polar must curve: its sink has to grow ever faster towards the top speed")]
    Shape,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Knot {
    speed: f64,
    sink: f64,
    slope: f64,
}

/// A wing's sink in straight flight at sea level, from its stall to its top speed, in m/s.
///
/// The curve is smooth, passes through every point, and is a parabola if they lie on one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Polar {
    /// As first given. Scaled polars share them, so that a field of one wing reads one table.
    #[serde(serialize_with = "write_knots", deserialize_with = "read_knots")]
    knots: Arc<[Knot]>,
    scale: f64,
    /// The stall and the top speed.
    speeds: [f64; 2],
    fit: Quadratic,
    least_sink_speed: f64,
}

impl Polar {
    /// Takes `[speed, sink]` points in order of speed. The first is the stall.
    pub fn new(points: &[[f64; 2]]) -> Result<Self, PolarError> {
        check(points)?;
        let knot = |(index, &[speed, sink]): (usize, &[f64; 2])| {
            let first = index.saturating_sub(1).min(points.len() - 3);
            Knot { speed, sink, slope: slope_through(&points[first..first + 3], speed) }
        };
        // Near the stall, sink rises faster than a parabola can follow.
        let near_stall = points.iter().filter(|point| point[0] < 1.15 * points[0][0]).count();
        let fit = Quadratic::fit(&points[near_stall.min(points.len() - 3)..]);
        let knots = points.iter().enumerate().map(knot).collect();
        let speeds = [points[0][0], points[points.len() - 1][0]];
        let mut polar = Self { knots, scale: 1.0, speeds, fit, least_sink_speed: 0.0 };
        polar.least_sink_speed = polar.speed_of_least(|_, sink| sink);
        let is_curved = fit.a > 1e-6 && polar.sink(polar.least_sink_speed) > 0.0;
        if is_curved { Ok(polar) } else { Err(PolarError::Shape) }
    }

    /// The same wing with every speed and sink multiplied by `scale`; see [`speed_scale`].
    pub fn scaled(&self, scale: f64) -> Self {
        Self {
            knots: Arc::clone(&self.knots),
            scale: self.scale * scale,
            speeds: self.speeds.map(|speed| speed * scale),
            fit: self.fit.scaled(scale),
            least_sink_speed: self.least_sink_speed * scale,
        }
    }

    /// The slowest that it flies.
    #[inline]
    pub fn stall_speed(&self) -> f64 {
        self.speeds[0]
    }

    /// The speed of its last point.
    #[inline]
    pub fn top_speed(&self) -> f64 {
        self.speeds[1]
    }

    /// The speed at which it sinks least.
    pub fn least_sink_speed(&self) -> f64 {
        self.least_sink_speed
    }

    /// The sink at a speed. It is level below the stall, and runs on straight above the top speed.
    #[inline]
    pub fn sink(&self, speed: f64) -> f64 {
        self.scale * self.unscaled_sink(speed / self.scale)
    }

    #[inline]
    fn unscaled_sink(&self, speed: f64) -> f64 {
        // There are few knots, and most flying is at the slowest of them.
        let next = self.knots.iter().take_while(|knot| knot.speed <= speed).count();
        if next == self.knots.len() {
            let last = self.knots[next - 1];
            return last.sink + last.slope * (speed - last.speed);
        }
        if next == 0 {
            return self.knots[0].sink;
        }
        let (from, to) = (self.knots[next - 1], self.knots[next]);
        let (width, rise) = (to.speed - from.speed, to.sink - from.sink);
        let t = (speed - from.speed) / width;
        // Hermite's cubic, as the chord plus a bulge.
        let bulge = lerp(from.slope * width - rise, rise - to.slope * width, t);
        from.sink + t * (rise + (1.0 - t) * bulge)
    }

    /// The sink at a true airspeed, with the polar scaled by `scale`, in a turn of `load` g.
    #[inline]
    pub fn sink_in_turn(&self, speed: f64, scale: f64, load: f64) -> f64 {
        // A turn is straight flight at a greater weight, with the drag of that weight.
        let scale = scale * load.sqrt();
        scale * load * self.sink(speed / scale)
    }

    /// MacCready's true airspeed with the polar scaled by `scale`, within what the wing can fly.
    pub fn speed_to_fly(&self, scale: f64, climb: f64, lift: f64, headwind: f64) -> f64 {
        let speed = self.fit.scaled(scale).speed_to_fly(climb, lift, headwind);
        speed.max(self.least_sink_speed * scale).min(self.top_speed() * scale)
    }

    /// The speed at which `cost(speed, sink)` is least.
    pub fn speed_of_least(&self, cost: impl Fn(f64, f64) -> f64) -> f64 {
        let speeds = (0..=400).map(|step| step as f64 / 400.0);
        let speeds = speeds.map(|t| lerp(self.stall_speed(), self.top_speed(), t));
        let costs = speeds.map(|speed| (speed, cost(speed, self.sink(speed))));
        costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.stall_speed(), |(speed, _)| speed)
    }
}

fn write_knots<S: Serializer>(knots: &[Knot], out: S) -> Result<S::Ok, S::Error> {
    knots.serialize(out)
}

fn read_knots<'de, D: Deserializer<'de>>(source: D) -> Result<Arc<[Knot]>, D::Error> {
    Vec::deserialize(source).map(Arc::from)
}

fn check(points: &[[f64; 2]]) -> Result<(), PolarError> {
    if points.len() < 3 {
        return Err(PolarError::TooFew(points.len()));
    }
    for (index, &[speed, sink]) in points.iter().enumerate() {
        if !((3.0..=100.0).contains(&speed) && sink > 0.0 && sink < speed) {
            return Err(PolarError::Range(index + 1));
        }
        if index > 0 && speed < points[index - 1][0] + 0.01 {
            return Err(PolarError::Order(index + 1));
        }
    }
    let is_wide = points[points.len() - 1][0] >= 1.5 * points[0][0];
    if is_wide { Ok(()) } else { Err(PolarError::Narrow) }
}

/// The slope at `speed` of the parabola through three points, by Newton's divided differences.
fn slope_through(points: &[[f64; 2]], speed: f64) -> f64 {
    let [a, b, c] = [points[0], points[1], points[2]];
    let (first, second) = ((b[1] - a[1]) / (b[0] - a[0]), (c[1] - b[1]) / (c[0] - b[0]));
    first + (second - first) / (c[0] - a[0]) * (2.0 * speed - a[0] - b[0])
}
