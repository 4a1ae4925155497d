// Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.

use serde_json::Value as Json;
use super::names::*;
use crate::Fault;
use crate::json::fields::Fields;
use crate::json::value::{Read, Write};
impl Read for CarId {
    fn read(json: &Json) -> Result<Self, Fault> {
        u64::read(json).map(Self::from_bits)
    }
}

impl Write for CarId {
    fn write(self) -> Json {
        self.to_bits().into()
    }
}

impl Read for ObstacleId {
    fn read(json: &Json) -> Result<Self, Fault> {
        u64::read(json).map(Self::from_bits)
    }
}

impl Write for ObstacleId {
    fn write(self) -> Json {
        self.to_bits().into()
    }
}

impl Read for PilotId {
    fn read(json: &Json) -> Result<Self, Fault> {
        u64::read(json).map(Self::from_bits)
    }
}

impl Write for PilotId {
    fn write(self) -> Json {
        self.to_bits().into()
    }
}

impl Read for Branch {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["points"])?;
        let mut it = Self::default();
        fields.update("points", &mut it.points)?;
        Ok(it)
    }
}

impl Read for CarState {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(
            json,
            &[
                "position",
                "forward",
                "velocity",
                "angular_velocity",
                "wheel_speeds",
                "up",
            ],
        )?;
        let mut it = Self::default();
        fields.update("position", &mut it.position)?;
        fields.update("forward", &mut it.forward)?;
        fields.update("velocity", &mut it.velocity)?;
        fields.update("angular_velocity", &mut it.angular_velocity)?;
        fields.update("wheel_speeds", &mut it.wheel_speeds)?;
        fields.update("up", &mut it.up)?;
        Ok(it)
    }
}

impl Read for Cloud {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["id", "position", "age", "is_fading"])?;
        let mut it = Self::default();
        fields.update("id", &mut it.id)?;
        fields.update("position", &mut it.position)?;
        fields.update("age", &mut it.age)?;
        fields.update("is_fading", &mut it.is_fading)?;
        Ok(it)
    }
}

impl Read for Ground {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["height", "grip"])?;
        let mut it = Self::default();
        fields.update("height", &mut it.height)?;
        fields.update("grip", &mut it.grip)?;
        Ok(it)
    }
}

impl Read for Obstacle {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["position", "radius"])?;
        let mut it = Self::default();
        fields.update("position", &mut it.position)?;
        fields.update("radius", &mut it.radius)?;
        Ok(it)
    }
}

impl Read for PilotDef {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["polar", "skill", "variometer_lag"])?;
        let mut it = Self::default();
        fields.update("polar", &mut it.polar)?;
        fields.update("skill", &mut it.skill)?;
        fields.update("variometer_lag", &mut it.variometer_lag)?;
        Ok(it)
    }
}

impl Read for PitLane {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(
            json,
            &["from", "to", "on_left", "boxes", "speed_limit"],
        )?;
        let mut it = Self::default();
        fields.update("from", &mut it.from)?;
        fields.update("to", &mut it.to)?;
        fields.update("on_left", &mut it.on_left)?;
        fields.update("boxes", &mut it.boxes)?;
        fields.update("speed_limit", &mut it.speed_limit)?;
        Ok(it)
    }
}

impl Read for Pose {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["position", "forward"])?;
        let mut it = Self::default();
        fields.update("position", &mut it.position)?;
        fields.update("forward", &mut it.forward)?;
        Ok(it)
    }
}

impl Read for Senses {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(
            json,
            &[
                "position",
                "velocity",
                "forward",
                "bank",
                "airspeed",
                "variometer",
                "height",
                "air_density",
                "on_ground",
            ],
        )?;
        let mut it = Self::default();
        fields.update("position", &mut it.position)?;
        fields.update("velocity", &mut it.velocity)?;
        fields.update("forward", &mut it.forward)?;
        fields.update("bank", &mut it.bank)?;
        fields.update("airspeed", &mut it.airspeed)?;
        fields.update("variometer", &mut it.variometer)?;
        fields.update("height", &mut it.height)?;
        fields.update("air_density", &mut it.air_density)?;
        fields.update("on_ground", &mut it.on_ground)?;
        Ok(it)
    }
}

impl Read for SiteDef {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(json, &["launch", "wind", "obstacles"])?;
        let mut it = Self::default();
        fields.update("launch", &mut it.launch)?;
        fields.update("wind", &mut it.wind)?;
        fields.update("obstacles", &mut it.obstacles)?;
        Ok(it)
    }
}

impl Read for Surface {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(
            json,
            &["from", "to", "across", "grip", "rolling_drag"],
        )?;
        let mut it = Self::default();
        fields.update("from", &mut it.from)?;
        fields.update("to", &mut it.to)?;
        fields.update("across", &mut it.across)?;
        fields.update("grip", &mut it.grip)?;
        fields.update("rolling_drag", &mut it.rolling_drag)?;
        Ok(it)
    }
}

impl Read for TrackDef {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(
            json,
            &[
                "name",
                "points",
                "spline",
                "closed",
                "reverse",
                "margin",
                "run_off",
                "checkpoints",
                "surfaces",
                "obstacles",
                "pit_lane",
                "branches",
                "grid_spacing",
                "single_file",
            ],
        )?;
        let mut it = Self::default();
        fields.update("name", &mut it.name)?;
        fields.update("points", &mut it.points)?;
        fields.update("spline", &mut it.spline)?;
        fields.update("closed", &mut it.closed)?;
        fields.update("reverse", &mut it.reverse)?;
        fields.update("margin", &mut it.margin)?;
        fields.update("run_off", &mut it.run_off)?;
        fields.update("checkpoints", &mut it.checkpoints)?;
        fields.update("surfaces", &mut it.surfaces)?;
        fields.update("obstacles", &mut it.obstacles)?;
        fields.update("pit_lane", &mut it.pit_lane)?;
        fields.update("branches", &mut it.branches)?;
        fields.update("grid_spacing", &mut it.grid_spacing)?;
        fields.update("single_file", &mut it.single_file)?;
        Ok(it)
    }
}

impl Read for TrackPoint {
    fn read(json: &Json) -> Result<Self, Fault> {
        let fields = Fields::of(
            json,
            &["position", "width_left", "width_right", "bank", "handle_in", "handle_out"],
        )?;
        let mut it = Self::default();
        fields.update("position", &mut it.position)?;
        fields.update("width_left", &mut it.width_left)?;
        fields.update("width_right", &mut it.width_right)?;
        fields.update("bank", &mut it.bank)?;
        fields.update("handle_in", &mut it.handle_in)?;
        fields.update("handle_out", &mut it.handle_out)?;
        Ok(it)
    }
}

impl Write for CarControls {
    fn write(self) -> Json {
        Json::from_iter([
            ("steer", self.steer.write()),
            ("throttle", self.throttle.write()),
            ("brake", self.brake.write()),
            ("clutch", self.clutch.write()),
            ("gear", self.gear.write()),
            ("reverse", self.reverse.write()),
            ("handbrake", self.handbrake.write()),
            ("headlights", self.headlights.write()),
            ("hazard_lights", self.hazard_lights.write()),
        ])
    }
}

impl Write for DriverReport {
    fn write(self) -> Json {
        Json::from_iter([
            ("activity", self.activity.write()),
            ("rival", self.rival.write()),
            ("limit", self.limit.write()),
            ("target_speed", self.target_speed.write()),
            ("effort", self.effort.write()),
        ])
    }
}

impl Write for Entrant {
    fn write(self) -> Json {
        Json::from_iter([
            ("wing", self.wing.write()),
            ("mass", self.mass.write()),
            ("colour", self.colour.write()),
            ("flying", self.flying.write()),
        ])
    }
}

impl Write for GliderControls {
    fn write(self) -> Json {
        Json::from_iter([
            ("roll", self.roll.write()),
            ("pitch", self.pitch.write()),
            ("walk", self.walk.write()),
            ("run", self.run.write()),
            ("flare", self.flare.write()),
        ])
    }
}

impl Write for Ground {
    fn write(self) -> Json {
        Json::from_iter([("height", self.height.write()), ("grip", self.grip.write())])
    }
}

impl Write for Line {
    fn write(self) -> Json {
        Json::from_iter([
            ("mark", self.mark.write()),
            ("from", self.from.write()),
            ("to", self.to.write()),
        ])
    }
}

impl Write for LinePoint {
    fn write(self) -> Json {
        Json::from_iter([
            ("position", self.position.write()),
            ("speed", self.speed.write()),
        ])
    }
}

impl Write for PilotReport {
    fn write(self) -> Json {
        Json::from_iter([
            ("mode", self.mode.write()),
            ("reason", self.reason.write()),
            ("is_giving_way", self.is_giving_way.write()),
            ("target", self.target.write()),
            ("turnpoints", self.turnpoints.write()),
        ])
    }
}

impl Write for Pose {
    fn write(self) -> Json {
        Json::from_iter([
            ("position", self.position.write()),
            ("forward", self.forward.write()),
        ])
    }
}

impl Write for RaceEvent {
    fn write(self) -> Json {
        match self {
            Self::PhaseChanged { phase, .. } => {
                Json::from_iter([
                    ("kind", "phase_changed".write()),
                    ("phase", phase.write()),
                ])
            }
            Self::FlagChanged { flag, .. } => {
                Json::from_iter([
                    ("kind", "flag_changed".write()),
                    ("flag", flag.write()),
                ])
            }
            Self::Lights { lit, .. } => {
                Json::from_iter([("kind", "lights".write()), ("lit", lit.write())])
            }
            Self::JumpStart { car, .. } => {
                Json::from_iter([("kind", "jump_start".write()), ("car", car.write())])
            }
            Self::SectorCompleted { car, sector, duration, .. } => {
                Json::from_iter([
                    ("kind", "sector_completed".write()),
                    ("car", car.write()),
                    ("sector", sector.write()),
                    ("duration", duration.write()),
                ])
            }
            Self::LapCompleted { car, lap, duration, .. } => {
                Json::from_iter([
                    ("kind", "lap_completed".write()),
                    ("car", car.write()),
                    ("lap", lap.write()),
                    ("duration", duration.write()),
                ])
            }
            Self::FastestLap { car, duration, .. } => {
                Json::from_iter([
                    ("kind", "fastest_lap".write()),
                    ("car", car.write()),
                    ("duration", duration.write()),
                ])
            }
            Self::CheckpointMissed { car, distance, .. } => {
                Json::from_iter([
                    ("kind", "checkpoint_missed".write()),
                    ("car", car.write()),
                    ("distance", distance.write()),
                ])
            }
            Self::WrongWay { car, .. } => {
                Json::from_iter([("kind", "wrong_way".write()), ("car", car.write())])
            }
            Self::RightWay { car, .. } => {
                Json::from_iter([("kind", "right_way".write()), ("car", car.write())])
            }
            Self::Stranded { car, .. } => {
                Json::from_iter([("kind", "stranded".write()), ("car", car.write())])
            }
            Self::Recovered { car, .. } => {
                Json::from_iter([("kind", "recovered".write()), ("car", car.write())])
            }
            Self::PassAttempt { car, rival, .. } => {
                Json::from_iter([
                    ("kind", "pass_attempt".write()),
                    ("car", car.write()),
                    ("rival", rival.write()),
                ])
            }
            Self::PassAbandoned { car, rival, .. } => {
                Json::from_iter([
                    ("kind", "pass_abandoned".write()),
                    ("car", car.write()),
                    ("rival", rival.write()),
                ])
            }
            Self::Pass { car, rival, .. } => {
                Json::from_iter([
                    ("kind", "pass".write()),
                    ("car", car.write()),
                    ("rival", rival.write()),
                ])
            }
            Self::Defence { car, rival, .. } => {
                Json::from_iter([
                    ("kind", "defence".write()),
                    ("car", car.write()),
                    ("rival", rival.write()),
                ])
            }
            Self::Mistake { car, .. } => {
                Json::from_iter([("kind", "mistake".write()), ("car", car.write())])
            }
            Self::BlueFlag { car, rival, .. } => {
                Json::from_iter([
                    ("kind", "blue_flag".write()),
                    ("car", car.write()),
                    ("rival", rival.write()),
                ])
            }
            Self::SafetyCarOut { car, .. } => {
                Json::from_iter([
                    ("kind", "safety_car_out".write()),
                    ("car", car.write()),
                ])
            }
            Self::SafetyCarReturning { car, .. } => {
                Json::from_iter([
                    ("kind", "safety_car_returning".write()),
                    ("car", car.write()),
                ])
            }
            Self::SafetyCarIn { car, .. } => {
                Json::from_iter([
                    ("kind", "safety_car_in".write()),
                    ("car", car.write()),
                ])
            }
            Self::PitEntered { car, .. } => {
                Json::from_iter([("kind", "pit_entered".write()), ("car", car.write())])
            }
            Self::PitStopped { car, .. } => {
                Json::from_iter([("kind", "pit_stopped".write()), ("car", car.write())])
            }
            Self::TyresChanged { car, tyres, .. } => {
                Json::from_iter([
                    ("kind", "tyres_changed".write()),
                    ("car", car.write()),
                    ("tyres", tyres.write()),
                ])
            }
            Self::PitExited { car, duration, .. } => {
                Json::from_iter([
                    ("kind", "pit_exited".write()),
                    ("car", car.write()),
                    ("duration", duration.write()),
                ])
            }
            Self::Finished { car, position, duration, .. } => {
                Json::from_iter([
                    ("kind", "finished".write()),
                    ("car", car.write()),
                    ("position", position.write()),
                    ("duration", duration.write()),
                ])
            }
            Self::Retired { car, .. } => {
                Json::from_iter([("kind", "retired".write()), ("car", car.write())])
            }
            Self::Parked { car, .. } => {
                Json::from_iter([("kind", "parked".write()), ("car", car.write())])
            }
            Self::ResetRequested { car, .. } => {
                Json::from_iter([
                    ("kind", "reset_requested".write()),
                    ("car", car.write()),
                ])
            }
            _ => Json::Null,
        }
    }
}

impl Write for RemoteGlider {
    fn write(self) -> Json {
        Json::from_iter([
            ("pilot", self.pilot.write()),
            ("member", self.member.write()),
            ("position", self.position.write()),
            ("velocity", self.velocity.write()),
            ("forward", self.forward.write()),
            ("bank", self.bank.write()),
            ("on_ground", self.on_ground.write()),
        ])
    }
}

impl Write for Standing {
    fn write(self) -> Json {
        Json::from_iter([
            ("car", self.car.write()),
            ("position", self.position.write()),
            ("grid", self.grid.write()),
            ("status", self.status.write()),
            ("laps", self.laps.write()),
            ("progress", self.progress.write()),
            ("gap_to_leader", self.gap_to_leader.write()),
            ("gap_ahead", self.gap_ahead.write()),
            ("laps_behind", self.laps_behind.write()),
            ("this_lap", self.this_lap.write()),
            ("last_lap", self.last_lap.write()),
            ("best_lap", self.best_lap.write()),
            ("finish_time", self.finish_time.write()),
            ("passes", self.passes.write()),
            ("pit_stops", self.pit_stops.write()),
            ("tyres", self.tyres.write()),
            ("in_pits", self.in_pits.write()),
            ("wrong_way", self.wrong_way.write()),
        ])
    }
}

impl Write for Thermal {
    fn write(self) -> Json {
        Json::from_iter([
            ("centre", self.centre.write()),
            ("strength", self.strength.write()),
            ("radius", self.radius.write()),
        ])
    }
}

impl Write for ZoneEvent {
    fn write(self) -> Json {
        match self {
            Self::Joined { member, pilot, .. } => {
                Json::from_iter([
                    ("kind", "joined".write()),
                    ("member", member.write()),
                    ("pilot", pilot.write()),
                ])
            }
            Self::Left { member, pilot, .. } => {
                Json::from_iter([
                    ("kind", "left".write()),
                    ("member", member.write()),
                    ("pilot", pilot.write()),
                ])
            }
            Self::TookOver { .. } => Json::from_iter([("kind", "took_over".write())]),
            Self::Following { member, .. } => {
                Json::from_iter([
                    ("kind", "following".write()),
                    ("member", member.write()),
                ])
            }
            _ => Json::Null,
        }
    }
}
