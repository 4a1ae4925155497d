//! One car: its firmware, its motor and its tyres. It shares nothing with the bots' model of it.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, approach, follow, sincos, square, wrap_angle};
use sparring_core::random::Stream;
use sparring_table::layout::{Layout, Pose};
use sparring_table::protocol::{Command, SPEED_PER_STEP, TOP_STEP};

use super::EmulatorSettings;

/// The motor's limits, in m/s².
const MOST_GAIN: f64 = 3.0;
const MOST_LOSS: f64 = 4.0;
/// The tightest turn at full lock, in 1/m, and the tightest into a hairpin that was not announced.
const FULL_LOCK: f64 = 1.0 / 0.09;
const UNWARNED_LOCK: f64 = 1.0 / 0.33;
/// The seconds that the servo takes to follow a command for the wheels.
const SERVO: f64 = 0.12;
/// The firmware crosses the track at no more than this angle, in radians.
const STEEPEST: f64 = 0.45;
/// The metres that a full battery lasts.
const RANGE: f64 = 1200.0;
/// The share of its speed that a car loses to an empty battery, and to the load at full speed.
const SAG: [f64; 2] = [0.08, 0.03];
/// A car that has run off stops this many metres from the centre line, at a barrier or a chair.
const FLOOR: f64 = 0.4;

/// What makes one car differ from another.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Build {
    speed_per_step: f64,
    /// Of the motor, in seconds.
    response: f64,
    /// The offset that full steering holds, and the one that no steering does, in metres.
    swing: f64,
    trim: f64,
    /// The metres over which it closes on the offset that it is told.
    lag: f64,
}

/// The truth about one car. Lengths are in metres.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Car {
    /// Along the centre line, laps included.
    pub distance: f64,
    /// To the left of it.
    pub offset: f64,
    /// Of its nose to the left of the track, in radians.
    pub angle: f64,
    /// In m/s.
    pub speed: f64,
    /// What it was last told. It obeys that until it is told something else.
    pub command: Command,
    /// From 0 to 1.
    pub charge: f64,
    build: Build,
    pub(super) commanded_at: f64,
    /// Of its path, in 1/m.
    pub(super) curvature: f64,
    /// In m/s².
    pub(super) acceleration: f64,
}

impl Car {
    pub(super) fn new(place: (f64, f64), settings: &EmulatorSettings, stream: &mut Stream) -> Self {
        let build = Build {
            speed_per_step: SPEED_PER_STEP
                * (1.0 + settings.speed_error * stream.between(-1.0, 1.0)),
            response: stream.between(0.06, 0.1),
            swing: stream.between(0.083, 0.1),
            trim: stream.between(-0.002, 0.002),
            lag: stream.between(0.18, 0.26),
        };
        Self {
            distance: place.0,
            offset: place.1,
            angle: 0.0,
            speed: 0.0,
            command: Command::STAND,
            charge: stream.between(0.75, 1.0),
            build,
            commanded_at: 0.0,
            curvature: 0.0,
            acceleration: 0.0,
        }
    }

    /// Where it is on the floor, and where its nose points.
    pub fn pose(&self, layout: &Layout) -> Pose {
        let centre = layout.pose(self.distance);
        Pose { position: centre.beside(self.offset), heading: centre.heading + self.angle }
    }

    /// Whether its centre, where the sensor is, is over the track.
    pub fn is_on_track(&self, layout: &Layout) -> bool {
        self.offset.abs() <= layout.half_width(self.distance)
    }

    /// The speed that it settles at for this step, in m/s.
    pub fn speed_at(&self, step: i8) -> f64 {
        let sag = SAG[0] * (1.0 - self.charge) + SAG[1] * f64::from(step).abs() / TOP_STEP;
        self.build.speed_per_step * f64::from(step) * (1.0 + 0.3 * SAG[1] - sag)
    }

    pub(super) fn step(&mut self, layout: &Layout, settings: &EmulatorSettings, now: f64, dt: f64) {
        let has_timed_out =
            settings.stops_after > 0.0 && now > self.commanded_at + settings.stops_after;
        let wanted = if has_timed_out { 0.0 } else { self.speed_at(self.command.step) };
        // Friction ends what the motor's lag would draw out for ever.
        let eased =
            approach(follow(self.speed, wanted, dt, self.build.response), wanted, 0.05 * dt);
        self.acceleration = ((eased - self.speed) / dt).clamp(-MOST_LOSS, MOST_GAIN);
        self.speed += self.acceleration * dt;

        let bend = layout.curvature(self.distance);
        let shortening = (1.0 - bend * self.offset).max(0.2);
        let holds = (settings.grip / square(self.speed).max(1e-6)).min(FULL_LOCK);
        self.curvature = self.steer(layout, bend / shortening, dt).clamp(-holds, holds);

        let (way, (sin, cos)) = (self.speed * dt, sincos(self.angle));
        let along = way * cos / shortening;
        self.distance += along;
        self.angle = wrap_angle(self.angle + way * self.curvature - along * bend);
        self.offset += way * sin;
        if self.offset.abs() > FLOOR {
            (self.offset, self.speed) = (self.offset.clamp(-FLOOR, FLOOR), 0.0);
        }
        self.charge = (self.charge - way.abs() / RANGE).max(0.0);
    }

    /// The curvature that the firmware asks for, where a path beside the centre line has `parallel`.
    fn steer(&self, layout: &Layout, parallel: f64, dt: f64) -> f64 {
        let Some(window) = self.command.guidance else {
            return follow(self.curvature, FULL_LOCK * self.command.lateral(), dt, SERVO);
        };
        if !self.is_on_track(layout) || self.speed < 0.0 {
            return 0.0;
        }
        // Critically damped: the angle closes on its aim four times as fast as the offset does.
        let Build { swing, trim, lag, .. } = self.build;
        let astray = trim + swing * self.command.lateral() - self.offset;
        let wanted =
            parallel + ((astray / lag).clamp(-STEEPEST, STEEPEST) - self.angle) * 4.0 / lag;
        let [piece] = layout.window(self.distance);
        let is_unwarned = piece.is_hairpin() && !window.contains(&piece.guidance());
        if is_unwarned { wanted.clamp(-UNWARNED_LOCK, UNWARNED_LOCK) } else { wanted }
    }

    /// Moves it by a vector on the floor.
    pub(super) fn shove(&mut self, layout: &Layout, by: Vec2) {
        let ahead = sparring_core::math::direction(layout.pose(self.distance).heading);
        let shortening = (1.0 - layout.curvature(self.distance) * self.offset).max(0.2);
        self.distance += ahead.dot(by) / shortening;
        self.offset += ahead.perp_dot(by);
    }
}
