//! What a race across country adds to a recording: the terrain, the lattice and each car's plan.

use serde::Serialize;
use sparring_core::math::{Vec3, atan2};
use sparring_core::terrain::Bounds;
use sparring_drive::path::PathPoint;

use super::race::{RaceWriter, TILT};
use super::stream::{Cell, Coding, Columns, Packer, Rows, Space};
use super::terrain::Terrain;
use crate::Session;

/// Seconds between two pictures of the plans.
const PLAN_INTERVAL: f64 = 0.5;
/// A plan's points are thinned to about this many car lengths apart.
const PLAN_SPACING: f64 = 0.75;
/// Terrain is recorded up to this many metres round the route.
const TERRAIN_RANGE: f64 = 400.0;
/// The height of a car's middle, as a share of its length.
const MIDDLE: f64 = 0.2;

#[derive(Debug, Serialize)]
pub(super) struct Country {
    terrain: Terrain,
    lattice: Columns,
}

impl Country {
    /// There is none on a circuit.
    pub(super) fn of(session: &Session, space: &Space, packer: &mut Packer) -> Option<Self> {
        let (landscape, lattice) = (session.landscape()?, session.course().country()?.lattice());
        let area = Bounds::around(lattice.rows().flatten().map(|it| it.position.truncate()));
        let vertices = lattice.rows().enumerate().flat_map(|(row, vertices)| {
            vertices.iter().map(move |vertex| {
                let (at, coding) =
                    (vertex.position - space.origin, Coding::level(5.0 * space.grain));
                [
                    ("row", Coding::WHOLE, row as f64),
                    ("x", coding, at.x),
                    ("y", coding, at.y),
                    ("dropped", Coding::WHOLE, vertex.dropped.is_some().into()),
                ]
            })
        });
        Some(Self {
            lattice: Rows::from_iter(vertices).pack(1, packer),
            terrain: Terrain::new(&landscape.field, area.grown(TERRAIN_RANGE), space, packer),
        })
    }
}

/// How a car leans, and how far it is off the ground. On a circuit both are 0.
pub(super) fn attitude(session: &Session, car: usize) -> [Cell; 2] {
    let (roll, clearance) = session.landscape().map_or((0.0, 0.0), |landscape| {
        let state = session.state(car);
        let (forward, up) = (Vec3::from(state.forward), Vec3::from(state.up));
        let left = Vec3::Z.cross(forward).normalize_or_zero();
        // Judged at its middle, a car that lies on its roof is on the ground too.
        let height = MIDDLE * session.cars()[car].body.length;
        let middle = Vec3::from(state.position) + height * up;
        let ground = landscape.field.ground_or_edge(middle.truncate()).height;
        let roll = atan2(up.dot(left), up.dot(forward.normalize_or_zero().cross(left)));
        (roll, (middle.z - height - ground).max(0.0))
    });
    [("roll", TILT, roll), ("clearance", Coding::level(0.02), clearance)]
}

/// Adds each bot's route to the second checkpoint ahead to the latest frame, if they are due.
pub(super) fn add_plans(writer: &mut RaceWriter, session: &Session) {
    let RaceWriter { stream, space, .. } = writer;
    let Some(chunk) = session.landscape().and_then(|_| stream.shapes(PLAN_INTERVAL)) else {
        return;
    };
    let spacing = session.course().track().main().spacing();
    let coding = Coding::smooth(10.0 * space.grain);
    for (index, car) in session.cars().iter().enumerate() {
        let Ok(navigator) = session.race().navigator(car.id) else { continue };
        let stride = (PLAN_SPACING * car.body.length / spacing).round().max(1.0) as usize;
        for PathPoint { position, speed, .. } in navigator.route().points.iter().step_by(stride) {
            let at = *position - space.origin.truncate();
            let cells = [
                ("vehicle", Coding::WHOLE, index as f64),
                ("x", coding, at.x),
                ("y", coding, at.y),
                ("speed", Coding::level(1.0), *speed),
            ];
            chunk.add_shape("plans", cells);
        }
    }
}
