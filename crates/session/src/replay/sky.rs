//! Records a day's flying: the gliders, what their pilots believe, and the air as it truly is.

use std::collections::BTreeMap;

use serde::Serialize;
use sparring_core::math::{Vec2, Vec3, atan2, ramp};
use sparring_core::terrain::Bounds;
use sparring_sim::sky::{Footing, Thermal};

use super::Replay;
use super::stream::{Cell, Chunk, Coding, Event, Header, Packer, Space, Spot, Vehicle, Writer};
use super::terrain::Terrain;
use crate::sky::{Flier, Seat, SkySession};

/// Seconds between frames. A curve through them is within half a metre of a tight circle.
const INTERVAL: f64 = 1.0;
/// Seconds between two pictures of the thermals and clouds.
const AIR_INTERVAL: f64 = 15.0;
/// Thermals and clouds are recorded up to this far from a glider.
const AIR_RANGE: f64 = 4000.0;
/// Terrain is recorded up to this far round the launch and the task.
const TERRAIN_RANGE: f64 = 10_000.0;
/// A true thermal that is farther than this from a believed one is not the same thermal.
const SAME_THERMAL: f64 = 400.0;
/// A thermal's radius is where it turns to sink, and a belief's is where its lift is down to 1/e.
/// On Gedeon's profile, the second is this share of the first.
const FADING_RADIUS: f64 = 0.66;
/// The bit of `signals` for a glider that was put elsewhere.
const MOVED: f64 = 16.0;
const METRES: Coding = Coding::level(1.0);
const RATE: Coding = Coding::level(0.1);
const TILT: Coding = Coding::level(0.02);

/// Records a [`SkySession`], with the gliders that it has at the beginning.
#[derive(Debug)]
pub struct SkyRecorder {
    stream: Writer,
    space: Space,
    /// Each glider as it was after the last step.
    gliders: Vec<Progress>,
}

#[derive(Debug)]
struct Progress {
    footing: Footing,
    turnpoints: usize,
    /// Whether it has been sent back to the launch since the last frame.
    was_moved: bool,
}

#[derive(Serialize)]
struct Scenery {
    terrain: Terrain,
    site: Site,
}

#[derive(Serialize)]
struct Site {
    launch: Spot,
    wind: [f64; 2],
    day: &'static str,
    turnpoints: Vec<Spot>,
    turnpoint_radius: f64,
}

/// A line of the results.
#[derive(Serialize)]
struct Flight {
    vehicle: usize,
    airborne: f64,
    climb: f64,
    highest: f64,
    landings: u32,
    crashes: u32,
    /// The time that it took over the task, if it finished.
    time: Option<f64>,
}

impl SkyRecorder {
    /// Begins with the session as it is now.
    pub fn new(session: &SkySession) -> Self {
        let (site, launch) = (session.site(), session.site().launch());
        let (space, mut packer) =
            (Space { origin: launch.position, grain: 0.1 }, Packer::default());
        let places = session.task().iter().copied().chain([launch.position.truncate()]);
        let area = Bounds::around(places).grown(TERRAIN_RANGE);
        let turnpoints =
            session.task().iter().map(|&at| space.spot(at.extend(site.height(at)), 0.0));
        let scenery = Scenery {
            terrain: Terrain::new(site.terrain(), area, &space, &mut packer),
            site: Site {
                launch: space.spot(launch.position, launch.heading),
                wind: site.wind().into(),
                day: session.air().settings().day.name(),
                turnpoints: turnpoints.collect(),
                turnpoint_radius: session.sky().settings().pilot.turnpoint_radius,
            },
        };
        let vehicles = session.fliers().iter().map(vehicle).collect();
        let origin = space.origin.into();
        let header = Header { world: "sky", title: session.title(), origin, vehicles, scenery };
        let gliders = session.fliers().iter().map(|flier| Progress {
            footing: flier.glider.footing,
            turnpoints: flier.turnpoints(),
            was_moved: false,
        });
        let stream = Writer::new(&header, packer, INTERVAL);
        let mut recorder = Self { stream, space, gliders: gliders.collect() };
        recorder.add_frame(session);
        recorder
    }

    /// The same, for a stream that is watched as it is made, with a frame every `interval`.
    pub fn live(session: &SkySession, interval: f64) -> Self {
        let mut recorder = Self::new(session);
        recorder.stream.hasten(interval);
        // Frames so close together would show each decimetre as a jolt.
        recorder.space.grain = 0.01;
        recorder
    }

    /// Call it after every step.
    pub fn observe(&mut self, session: &SkySession) {
        for (index, (was, flier)) in self.gliders.iter_mut().zip(session.fliers()).enumerate() {
            let event = |kind| Event::new(session.time(), kind).of(index);
            let (footing, turnpoints) = (flier.glider.footing, flier.turnpoints());
            match footing {
                _ if footing == was.footing || flier.seat == Seat::Empty => {}
                Footing::Flying => self.stream.tell(event("launch")),
                Footing::Landed => self.stream.tell(event("landing")),
                Footing::Crashed => self.stream.tell(event("crash")),
                _ => {
                    was.was_moved |=
                        matches!(was.footing, Footing::Flying | Footing::Landed | Footing::Crashed)
                }
            }
            if turnpoints > was.turnpoints {
                let kind = if turnpoints == session.task().len() { "goal" } else { "turnpoint" };
                self.stream.tell(event(kind).valued(turnpoints as f64));
            }
            (was.footing, was.turnpoints) = (footing, turnpoints);
        }
        if self.stream.is_due(session.time()) {
            self.add_frame(session);
        }
    }

    /// Gives up the packets so far. What is drained is no longer part of the [`Replay`].
    pub fn drain(&mut self) -> Vec<Vec<u8>> {
        self.stream.drain()
    }

    /// Ends with the session as it is now. The results have the quickest to goal first, and then
    /// the longest in the air.
    pub fn finish(mut self, session: &SkySession) -> Replay {
        if self.stream.ends_before(session.time()) {
            self.add_frame(session);
        }
        let pilots = session.result().pilots.into_iter().filter(|it| it.id < self.gliders.len());
        let mut flights: Vec<_> = pilots
            .map(|pilot| Flight {
                vehicle: pilot.id,
                airborne: pilot.airborne_s,
                climb: pilot.mean_climb_mps,
                highest: pilot.highest_m,
                landings: pilot.landings,
                crashes: pilot.crashes,
                time: pilot.task_time_s,
            })
            .collect();
        let time = |flight: &Flight| flight.time.unwrap_or(f64::MAX);
        flights.sort_by(|a, b| time(a).total_cmp(&time(b)).then(b.airborne.total_cmp(&a.airborne)));
        self.stream.finish(&flights)
    }

    fn add_frame(&mut self, session: &SkySession) {
        let Chunk { words, vehicles, .. } = self.stream.frame(session.time());
        for (index, (was, flier)) in self.gliders.iter_mut().zip(session.fliers()).enumerate() {
            let (pose, glider, report) =
                (session.pose(index), &flier.glider, session.report(index));
            let status = if flier.seat == Seat::Empty { "absent" } else { glider.footing.name() };
            let row = [
                ("roll", TILT, glider.bank),
                ("pitch", TILT, pitch_of(flier)),
                ("speed", Coding::level(0.25), glider.airspeed),
                ("climb", RATE, if flier.is_flying() { glider.velocity.z } else { 0.0 }),
                (
                    "clearance",
                    Coding::smooth(2.0 * self.space.grain),
                    pose.position.z - session.site().height(pose.position.truncate()),
                ),
                ("turnpoints", Coding::WHOLE, flier.turnpoints() as f64),
                ("signals", Coding::WHOLE, MOVED * f64::from(std::mem::take(&mut was.was_moved))),
                words.cell("status", status),
                words.cell("activity", session.activity(index)),
                words.cell("reason", report.map_or("", |report| report.reason.name())),
            ];
            let belief = report.and_then(|report| report.belief);
            let belief = belief.map(|it| Core {
                centre: it.centre,
                strength: it.strength,
                radius: it.radius,
            });
            let truth =
                belief.and_then(|belief| true_core(session, belief.centre, pose.position.z));
            let cores = [
                Core::cells(
                    belief,
                    ["belief_x", "belief_y", "belief_strength", "belief_radius"],
                    &self.space,
                ),
                Core::cells(
                    truth,
                    ["core_x", "core_y", "core_strength", "core_radius"],
                    &self.space,
                ),
            ];
            let pose = self.space.pose(pose.position, pose.heading);
            vehicles.push(pose.into_iter().chain(row).chain(cores.into_iter().flatten()));
        }
        if let Some(chunk) = self.stream.shapes(AIR_INTERVAL) {
            add_air(chunk, session, &self.space);
        }
    }
}

/// A thermal at one height, true or believed.
#[derive(Clone, Copy)]
struct Core {
    centre: Vec2,
    strength: f64,
    radius: f64,
}

impl Core {
    fn cells(
        core: Option<Self>,
        [x, y, strength, radius]: [&'static str; 4],
        space: &Space,
    ) -> [Cell; 4] {
        let origin = space.origin.truncate();
        let core = core.unwrap_or(Self { centre: origin, strength: 0.0, radius: 0.0 });
        [
            (x, METRES, core.centre.x - origin.x),
            (y, METRES, core.centre.y - origin.y),
            (strength, RATE, core.strength),
            (radius, METRES, core.radius),
        ]
    }
}

fn vehicle(flier: &Flier) -> Vehicle {
    let wing = flier.glider.wing();
    Vehicle {
        name: flier.name.clone(),
        colour: flier.colour,
        role: if flier.is_bot() { "bot" } else { "person" },
        model: "hang_glider",
        length: 0.35 * wing.span,
        width: wing.span,
        skill: flier.skill,
        class: wing.name.clone(),
    }
}

/// The flight model has no attitude. A wing is nose up when it is slow, and nose down when fast.
fn pitch_of(flier: &Flier) -> f64 {
    let trim = flier.glider.wing().trim_speed;
    if flier.is_flying() { 0.1 + atan2(trim - flier.glider.airspeed, 3.0 * trim) } else { 0.2 }
}

/// The live thermal that is nearest to a place.
fn true_core(session: &SkySession, near: Vec2, altitude: f64) -> Option<Core> {
    let (time, mut nearest, mut least) = (session.time(), None, SAME_THERMAL);
    session.air().thermals_near(near, SAME_THERMAL, time, |thermal| {
        let distance = thermal.centre(time).distance(near);
        if thermal.is_alive(time) && distance < least {
            (nearest, least) = (Some(thermal), distance);
        }
    });
    nearest.map(|thermal| core_of(&thermal, session, altitude))
}

fn core_of(thermal: &Thermal, session: &SkySession, altitude: f64) -> Core {
    let centre = thermal.centre(session.time());
    let ground = session.site().height(centre);
    Core {
        centre,
        strength: thermal.core(session.time(), altitude, ground),
        radius: FADING_RADIUS * thermal.radius_at(altitude, ground),
    }
}

/// Adds the thermals and the clouds that are near any glider.
fn add_air(chunk: &mut Chunk, session: &SkySession, space: &Space) {
    let (time, mut thermals) = (session.time(), BTreeMap::new());
    for flier in session.fliers() {
        session.air().thermals_near(flier.glider.position.truncate(), AIR_RANGE, time, |thermal| {
            thermals.insert(thermal.id, thermal);
        });
    }
    for (id, thermal) in thermals {
        // The viewer's numbers hold 24 bits exactly.
        let shape = |at: Vec3, radius: f64, strength: f64| {
            let Vec3 { x, y, z } = at - space.origin;
            let id = ("id", Coding::WHOLE, (id % 0xff_fffd) as f64);
            let place = [("x", x), ("y", y), ("z", z), ("radius", radius)];
            let place = place.into_iter().map(|(name, value)| (name, METRES, value));
            place.chain([id, ("strength", RATE, strength)])
        };
        if thermal.is_alive(time) {
            let ground = session.site().height(thermal.centre(time));
            let middle = core_of(&thermal, session, 0.5 * (ground + thermal.top));
            let column = shape(middle.centre.extend(ground), middle.radius, middle.strength);
            chunk.add_shape(
                "thermals",
                column.chain([("top", METRES, thermal.top - space.origin.z)]),
            );
        }
        if let Some(cloud) = thermal.cloud(time) {
            let growth = ramp(cloud.radius, 0.0, 2.0 * thermal.radius);
            chunk.add_shape("clouds", shape(cloud.position, cloud.radius, growth));
        }
    }
}
