// Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.

pub use sparring::drive::CarId;
pub use sparring::drive::ObstacleId;
pub use sparring::soar::PilotId;
pub use sparring::drive::Activity;
pub use sparring::drive::Status as CarStatus;
pub use sparring::drive::Flag;
pub use sparring::Mark;
pub use sparring::soar::Phase as PlayerPhase;
pub use sparring::drive::Phase as RacePhase;
pub use sparring::drive::SpeedRule;
pub use sparring::drive::Spline;
pub use crate::status::Status;
pub use sparring::drive::Tyres;
pub use sparring::drive::Branch;
pub use sparring::drive::Controls as CarControls;
pub use sparring::drive::CarState;
pub use sparring::soar::Cloud;
pub use sparring::drive::Report as DriverReport;
pub use sparring::soar::Entrant;
pub use sparring::soar::Controls as GliderControls;
pub use sparring::Ground;
pub use crate::line::Line;
pub use sparring::drive::LinePoint;
pub use sparring::Obstacle;
pub use sparring::soar::PilotDef;
pub use sparring::soar::Report as PilotReport;
pub use sparring::drive::PitLane;
pub use sparring::Pose;
pub use sparring::drive::Event as RaceEvent;
pub use sparring::soar::RemoteGlider;
pub use sparring::soar::Senses;
pub use sparring::soar::SiteDef;
pub use sparring::drive::Standing;
pub use sparring::drive::Surface;
pub use sparring::soar::Thermal;
pub use sparring::drive::TrackDef;
pub use sparring::drive::TrackPoint;
pub use sparring::soar::ZoneEvent;
pub use sparring::drive::Calibration;
pub use sparring::drive::CarDef;
pub use sparring::drive::Course;
pub use sparring::drive::DriverDef;
pub use sparring::HeightMap;
pub use sparring::drive::Notes;
pub use sparring::drive::OffroadSettings;
pub use sparring::drive::Race;
pub use sparring::drive::Settings as RaceSettings;
pub use sparring::soar::Site;
pub use sparring::soar::Sky;
pub use sparring::soar::Settings as SkySettings;
pub use sparring::drive::Track;
pub use sparring::soar::Zone;
impl crate::Object for Calibration {
    const NAME: &str = "Calibration";
}

impl crate::Object for CarDef {
    const NAME: &str = "CarDef";
}

impl crate::Object for Course {
    const NAME: &str = "Course";
}

impl crate::Object for DriverDef {
    const NAME: &str = "DriverDef";
}

impl crate::Object for HeightMap {
    const NAME: &str = "HeightMap";
}

impl crate::Object for Notes {
    const NAME: &str = "Notes";
}

impl crate::Object for OffroadSettings {
    const NAME: &str = "OffroadSettings";
}

impl crate::Object for Race {
    const NAME: &str = "Race";
}

impl crate::Object for RaceSettings {
    const NAME: &str = "RaceSettings";
}

impl crate::Object for Site {
    const NAME: &str = "Site";
}

impl crate::Object for Sky {
    const NAME: &str = "Sky";
}

impl crate::Object for SkySettings {
    const NAME: &str = "SkySettings";
}

impl crate::Object for Track {
    const NAME: &str = "Track";
}

impl crate::Object for Zone {
    const NAME: &str = "Zone";
}

impl crate::Word for Activity {
    const ALL: &[(Self, &str)] = &[
        (Self::OnGrid, "on_grid"),
        (Self::Formation, "formation"),
        (Self::Racing, "racing"),
        (Self::Following, "following"),
        (Self::Announcing, "announcing"),
        (Self::PullingOut, "pulling_out"),
        (Self::Passing, "passing"),
        (Self::TuckingIn, "tucking_in"),
        (Self::BackingOut, "backing_out"),
        (Self::Defending, "defending"),
        (Self::LeavingRoom, "leaving_room"),
        (Self::GivingWay, "giving_way"),
        (Self::Avoiding, "avoiding"),
        (Self::Mistake, "mistake"),
        (Self::UnderYellow, "under_yellow"),
        (Self::SafetyCar, "safety_car"),
        (Self::PitEntry, "pit_entry"),
        (Self::PitStop, "pit_stop"),
        (Self::PitExit, "pit_exit"),
        (Self::CoolDown, "cool_down"),
        (Self::Parked, "parked"),
        (Self::Recovering, "recovering"),
        (Self::Reversing, "reversing"),
        (Self::Trapped, "trapped"),
    ];
}

impl crate::Word for CarStatus {
    const ALL: &[(Self, &str)] = &[
        (Self::Running, "running"),
        (Self::Finished, "finished"),
        (Self::Retired, "retired"),
    ];
}

impl crate::Word for Flag {
    const ALL: &[(Self, &str)] = &[
        (Self::Green, "green"),
        (Self::Yellow, "yellow"),
        (Self::Restart, "restart"),
        (Self::Chequered, "chequered"),
    ];
}

impl crate::Word for Mark {
    const ALL: &[(Self, &str)] = &[
        (Self::LeftEdge, "left_edge"),
        (Self::RightEdge, "right_edge"),
        (Self::Wall, "wall"),
        (Self::Checkpoint, "checkpoint"),
        (Self::Obstacle, "obstacle"),
        (Self::RacingLine, "racing_line"),
        (Self::BrakingZone, "braking_zone"),
        (Self::Plan, "plan"),
        (Self::Rival, "rival"),
        (Self::Vertex, "vertex"),
        (Self::DroppedVertex, "dropped_vertex"),
        (Self::Route, "route"),
        (Self::Thermal, "thermal"),
    ];
}

impl crate::Word for PlayerPhase {
    const ALL: &[(Self, &str)] = &[
        (Self::Waiting, "waiting"),
        (Self::Running, "running"),
        (Self::Flying, "flying"),
        (Self::Away, "away"),
    ];
}

impl crate::Word for RacePhase {
    const ALL: &[(Self, &str)] = &[
        (Self::Grid, "grid"),
        (Self::Formation, "formation"),
        (Self::Racing, "racing"),
        (Self::Finishing, "finishing"),
        (Self::Finished, "finished"),
        (Self::Parked, "parked"),
    ];
}

impl crate::Word for SpeedRule {
    const ALL: &[(Self, &str)] = &[
        (Self::Power, "power"),
        (Self::Corner, "corner"),
        (Self::Braking, "braking"),
        (Self::Gap, "gap"),
        (Self::NoRoom, "no_room"),
        (Self::Hazard, "hazard"),
        (Self::Flag, "flag"),
        (Self::PitLane, "pit_lane"),
        (Self::Stop, "stop"),
        (Self::Recovery, "recovery"),
    ];
}

impl crate::Word for Spline {
    const ALL: &[(Self, &str)] = &[
        (Self::Samples, "samples"),
        (Self::CatmullRom, "catmull_rom"),
        (Self::Centripetal, "centripetal"),
        (Self::Chordal, "chordal"),
        (Self::Bezier, "bezier"),
    ];
}

impl crate::Word for Status {
    const ALL: &[(Self, &str)] = &[
        (Self::Ok, "ok"),
        (Self::Input, "input"),
        (Self::Setting, "setting"),
        (Self::Id, "id"),
        (Self::Course, "course"),
        (Self::Save, "save"),
        (Self::Mismatch, "mismatch"),
        (Self::Calibration, "calibration"),
        (Self::ShortBuffer, "short_buffer"),
        (Self::Request, "request"),
        (Self::Busy, "busy"),
        (Self::Bug, "bug"),
    ];
}

impl crate::Word for Tyres {
    const ALL: &[(Self, &str)] = &[(Self::Slick, "slick"), (Self::Wet, "wet")];
}
