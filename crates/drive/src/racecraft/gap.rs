//! How fast a car may go behind another.

use sparring_core::math::{lerp, ramp, square};

use super::intent::{SpeedLimit, SpeedRule};
use super::reading::Reading;
use super::road::Cut;
use super::settings::RacecraftSettings;

/// The share of its brakes with which a car slows for a hazard.
pub(super) const CAUTION: f64 = 0.6;

/// How closely to follow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    /// In seconds, on top of the car's delay.
    time: f64,
    /// In car lengths, on top of the time.
    lengths: f64,
    /// The share of its brakes that the car counts on when it is closing.
    braking: f64,
}

impl Spacing {
    /// The closest that is safe, for a car that is attacking.
    pub(super) const CLOSE: Self = Self { time: 0.02, lengths: 0.25, braking: 0.92 };

    /// The gap of a car that is content to follow.
    pub(super) fn usual(settings: &RacecraftSettings) -> Self {
        let traffic = &settings.traffic;
        let time = if traffic.keep_distance { traffic.time_gap * settings.caution() } else { 0.0 };
        Self { time: time.max(0.08), lengths: 0.65, braking: 0.8 }
    }

    /// A car that is offset and closer than this has a claim to its side of the road.
    pub(super) fn claim(settings: &RacecraftSettings) -> Self {
        let time = lerp(Self::CLOSE.time, Self::usual(settings).time, 0.45);
        Self { time, lengths: 0.5, braking: 0.85 }
    }

    /// The speed from which `follower` can still stay behind `leader`, whatever that one does.
    //
    // After Gipps (1981). The follower keeps its speed v for the time T, then brakes at b, and must
    // stop short of where the leader would:
    //     v T + v^2 / (2 b) = gap + u^2 / (2 b),   so   v = sqrt((b T)^2 + u^2 + 2 b gap) - b T.
    // Differentiating the first equation gives how that limit moves, with the leader's acceleration a:
    //     v' = (u a + b (u - v)) / (v + b T).
    pub(super) fn limit(self, follower: &Reading, leader: &Reading, gap: f64) -> SpeedLimit {
        let (me, length) = (&follower.car, follower.car.length);
        let lead = leader.speed.max(0.0);
        // Behind a standing car, leave the room to steer round it.
        let lengths = self.lengths + 1.1 * ramp(lead, 1.5 * length, 0.3 * length);
        let (time, spare) = (self.time + me.delay * leader.suddenness, gap - lengths * length);
        let closing = ramp(spare - lead * time, -0.5 * length, 0.5 * length);
        let [here, there] = [follower, leader].map(|at| spare_grip(follower, &at.cut, at.speed));
        let braking = me.braking * lerp(1.0, self.braking * 0.5 * (here + there), closing);
        let weaker = (me.braking / leader.car.braking).min(1.0);
        let reach = square(braking * time) + square(lead) * weaker + 2.0 * braking * spare;
        let speed = (reach.max(0.0).sqrt() - braking * time).max(0.0);
        let change = lead * leader.car.acceleration + braking * (lead - follower.speed);
        let acceleration = change / (speed + braking * time);
        let limit = SpeedLimit { speed, acceleration, rule: SpeedRule::Gap };

        // At speed, that limit is slow to open a gap that has all but gone.
        let level = lead.min(leader.speed_beside(follower));
        let speed = (level + 2.0 * (gap - Self::CLOSE.lengths * length)).max(0.0);
        let acceleration = leader.car.acceleration.min(0.0);
        if gap < length { limit.min(SpeedLimit { speed, acceleration, ..limit }) } else { limit }
    }
}

/// Whether hard braking would still keep `follower` behind `leader`.
pub(super) fn can_stay_behind(follower: &Reading, leader: &Reading, gap: f64) -> bool {
    let length = follower.car.length;
    follower.speed <= 1.15 * Spacing::CLOSE.limit(follower, leader, gap + length).speed + length
}

/// Slows so as to pass a hazard no faster than the settings allow.
pub(super) fn caution(
    settings: &RacecraftSettings,
    me: &Reading,
    hazard: &Reading,
    gap: f64,
) -> SpeedLimit {
    let (length, braking) = (me.car.length, CAUTION * me.car.braking);
    let passing = settings.traffic.hazard_speed * length + 0.5 * hazard.speed.max(0.0);
    let approach = (-hazard.speed).max(0.0);
    let way = (gap - 2.0 * length - 1.5 * approach).max(0.0);
    // An oncoming car takes its share of the way: (v + w)^2 = (passing + w)^2 + 2 b way.
    let speed = (square(passing + approach) + 2.0 * braking * way).sqrt() - approach;
    let acceleration = if way > 0.0 { -braking } else { 0.0 };
    SpeedLimit { speed, acceleration, rule: SpeedRule::Hazard }
}

/// The share of a car's grip that cornering leaves for braking, at this speed on this cut.
pub(super) fn spare_grip(car: &Reading, cut: &Cut, speed: f64) -> f64 {
    let turning = square(speed) * cut.curvature / car.car.agility;
    (1.0 - square(turning)).max(0.1).sqrt()
}
