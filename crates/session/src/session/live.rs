//! What a real person does to a session.

use sparring_core::math::{Vec3, lerp};
use sparring_drive::car::Controls;

use super::Session;
use crate::{IncidentKind, Placement};

/// Where across the road a car may be put back, the best first.
const LANES: [f64; 3] = [0.5, 0.15, 0.85];

impl Session {
    /// Sets the controls of a car in a [`Live`](crate::Seat::Live) seat, until they are set again.
    pub fn set_controls(&mut self, car: usize, controls: Controls) {
        self.state.world.set_controls(car, controls);
    }

    /// Stands a car on the main road beside where it is, in the lane that is freest of others.
    pub fn put_back(&mut self, car: usize) {
        let (track, Some(place)) = (self.course.track(), self.state.world.place(car)) else {
            return;
        };
        let distance = track.main_distance(place);
        let edges = track.main().edges(distance);
        let room = |at: Vec3| {
            let others = (0..self.cars().len()).filter(|&other| other != car);
            let cars = others.map(|other| at.distance(self.state(other).position.into()));
            let rocks = track.obstacles().iter();
            let rocks = rocks.map(|rock| rock.position.distance(at.truncate()) - rock.radius);
            cars.chain(rocks).fold(3.0 * self.cars()[car].body.length, f64::min)
        };
        let poses = LANES.map(|lane| {
            let offset = lerp(edges.right, edges.left, lane);
            Placement::new(distance, offset).pose(track.main())
        });
        let freest = poses.into_iter().reduce(|a, b| if room(b.0) > room(a.0) { b } else { a });
        if let Some((position, forward)) = freest {
            let ground = self.landscape().map(|it| it.field.ground_or_edge(position.truncate()));
            let position = position.with_z(ground.map_or(position.z, |ground| ground.height));
            self.note(IncidentKind::Reset, car);
            self.state.world.reset(car, position.into(), forward.into());
        }
    }
}
