//! The way that each bot on a circuit means to go. Only a live stream has room for it.

use super::race::RaceWriter;
use super::stream::Coding;
use crate::Session;

/// A plan has a point every few metres, and every second one shows its shape.
const STRIDE: usize = 2;

/// Adds the plans to the latest frame, if the stream is live and they are due.
pub(super) fn add(writer: &mut RaceWriter, session: &Session) {
    let (origin, coding) = (writer.space.origin, Coding::smooth(5.0 * writer.space.grain));
    let is_live = writer.stream.is_live();
    let Some(chunk) = is_live.then(|| writer.stream.shapes(f64::MAX)).flatten() else { return };
    for (vehicle, car) in session.cars().iter().enumerate() {
        let points = session.race().plan(car.id).map_or(&[][..], |plan| &plan.points);
        for point in points.iter().step_by(STRIDE) {
            let at = point.position - origin.truncate();
            let place = [("x", at.x), ("y", at.y), ("speed", point.speed)];
            let cells = place.map(|(name, value)| (name, coding, value));
            let owner = ("vehicle", Coding::WHOLE, vehicle as f64);
            chunk.add_shape("plans", cells.into_iter().chain([owner]));
        }
    }
}
