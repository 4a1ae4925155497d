//! Driving a line in the head: the lap that a bot would make of it, and the path that it takes.

use sparring_core::math::{Vec2, curvature_through, lerp};

use super::Line;
use crate::course::lateral_room;
use crate::layout::Layout;
use crate::pilot::{
    Circumstances, Engine, Level, Pedals, Steering, Trajectory, Tune, lock, target,
};
use crate::place::Sideways;
use crate::protocol::FULL_SPEED;
use crate::settings::TableSettings;
use crate::{REACH, TICK};

/// A lap is timed after this many metres, by when the car has forgotten how it began.
const RUN_UP: f64 = 3.0;
/// A line that needs less speed than this reads badly, and counts as this many seconds slower.
const TOO_SLOW: (f64, f64) = (0.34, 0.5);
/// A profile has a point about this often, in metres: as often as a line has on a curve.
const SPACING: f64 = 0.028;

/// Calls `visit` with the distance, the offset and the speed at each tick until the lap is over.
fn drive(
    layout: &Layout,
    line: &Line,
    level: Level,
    settings: &TableSettings,
    mut visit: impl FnMut(f64, f64, f64),
) {
    let (mut steering, mut pedals) = (Steering::default(), Pedals::default());
    let (mut engine, tune) = (Engine::default(), Tune::of(level, &settings.engine));
    let (mut distance, mut sideways) = (-RUN_UP, Sideways::at(0.0));
    engine.speed = 0.4;
    while distance < layout.length() {
        let at = Circumstances::alone(layout.window(distance));
        steering.pass(at.tiles[0], TICK);
        let most = settings.line.limit.min(lateral_room(layout, distance));
        let wish = steering.wish(line.at(layout, distance), 0.0, &settings.line);
        steering.steer(wish.clamp(-most, most), engine.speed, settings.line.rate, TICK);

        let (speed, command) = (engine.speed * FULL_SPEED, steering.command);
        let ahead = Trajectory { distance, speed, sideways, swing: REACH, command };
        let holds = ahead.speed_limit(layout, settings.pace.grip) / FULL_SPEED;
        let wanted = target(level, &at, &settings.pace).speed;
        pedals.work(wanted - engine.speed.min(holds), 0.0, settings.engine.dynamics, TICK);
        engine.run(&pedals, lock(at.tiles[0]), 1.0, &tune, TICK);
        engine.speed = engine.speed.min(holds).max(0.05);

        let (way, before) = (engine.speed * FULL_SPEED * TICK, sideways.lateral);
        sideways.roll(command, engine.speed, way, TICK);
        let across = (REACH * (sideways.lateral - before) / way).clamp(-0.7, 0.7);
        let offset = REACH * sideways.lateral;
        let shortening = 1.0 - layout.curvature(distance + 0.5 * way) * offset;
        distance += way * (1.0 - across * across).sqrt() / shortening;
        visit(distance, offset, way / TICK);
    }
}

/// What the search makes of a line, in seconds. MAX drives it, as the only level at the limit of grip.
pub(crate) fn lap_time(layout: &Layout, line: &Line, settings: &TableSettings) -> f64 {
    let (mut time, mut before, mut slowest) = (0.0, -RUN_UP, f64::MAX);
    drive(layout, line, Level::Max, settings, |distance, _, speed| {
        let within = distance.clamp(0.0, layout.length()) - before.clamp(0.0, layout.length());
        time += TICK * within / (distance - before);
        before = distance;
        if within > 0.0 {
            slowest = slowest.min(speed / FULL_SPEED);
        }
    });
    time + TOO_SLOW.1 * f64::from(slowest < TOO_SLOW.0.min(settings.pace.hairpin_limit - 0.03))
}

/// The path that a line gives, at evenly spaced distances.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    spacing: f64,
    /// The offset, and the speed in m/s.
    points: Vec<(f64, f64)>,
    demands: Vec<f64>,
}

impl Profile {
    pub(crate) fn new(layout: &Layout, line: &Line, settings: &TableSettings) -> Self {
        let count = (layout.length() / SPACING).ceil() as usize;
        let (spacing, mut points) = (layout.length() / count as f64, Vec::new());
        let mut before = (-RUN_UP, 0.0);
        drive(layout, line, Level::Fast, settings, |distance, offset, speed| {
            while points.len() < count && points.len() as f64 * spacing <= distance {
                let share = (points.len() as f64 * spacing - before.0) / (distance - before.0);
                points.push((lerp(before.1, offset, share), speed));
            }
            before = (distance, offset);
        });
        let position = |at: usize| layout.pose(at as f64 * spacing).beside(points[at % count].0);
        let bend = |at: usize| {
            let [a, b, c]: [Vec2; 3] = [count - 2, count, count + 2].map(|by| position(at + by));
            curvature_through(a, b, c).abs()
        };
        Self { spacing, demands: demands(&(0..count).map(bend).collect::<Vec<_>>()), points }
    }

    /// The offset and the speed at a distance.
    pub(crate) fn at(&self, distance: f64) -> (f64, f64) {
        let (index, count) = (self.index(distance), self.points.len());
        let (from, to) = (self.points[index], self.points[(index + 1) % count]);
        let share = (distance / self.spacing).rem_euclid(1.0);
        (lerp(from.0, to.0, share), lerp(from.1, to.1, share))
    }

    /// How hard the path asks for the brakes at a distance, from 0 to 1.
    pub(crate) fn demand(&self, distance: f64) -> f64 {
        self.demands[self.index(distance)]
    }

    fn index(&self, distance: f64) -> usize {
        ((distance / self.spacing).floor() as i64).rem_euclid(self.points.len() as i64) as usize
    }
}

/// The rise in curvature six samples ahead over 0.55 of the peak, averaged over nine samples.
fn demands(bends: &[f64]) -> Vec<f64> {
    let (count, peak) = (bends.len(), bends.iter().copied().fold(1e-9, f64::max));
    let rise = |at: usize| (bends[(at + 6) % count] - bends[at % count]) / (0.55 * peak);
    let mean = |at: usize| (0..9).map(|by| rise(at + count + by - 4).clamp(0.0, 1.0) / 9.0).sum();
    (0..count).map(mean).collect()
}
