//! Solid things on and beside the road.

use sparring_core::math::{Vec2, Vec3};

use super::{ObstacleDef, Place, Ribbon, RibbonId, TrackError, TrackPart, check, locate};

/// An obstacle this many widths from the road has been put in the wrong place.
const ASTRAY: f64 = 12.0;

/// A solid, round thing on or beside the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    /// Where its centre is on the track.
    pub place: Place,
    /// Its centre, seen from above.
    pub position: Vec2,
    /// In metres.
    pub radius: f64,
}

/// The obstacles on their ribbons, by ribbon and then by distance.
pub(super) fn place(
    defs: &[ObstacleDef],
    ribbons: &[(RibbonId, &Ribbon)],
    width: f64,
) -> Result<Vec<Obstacle>, TrackError> {
    let mut obstacles = Vec::with_capacity(defs.len());
    for (index, &ObstacleDef { position, radius }) in defs.iter().enumerate() {
        let (part, centre) = (TrackPart::Obstacle(index), Vec3::from(position));
        check::position(part, position)?;
        check::within(part, "the radius", radius, 0.001..=100.0, "m")?;
        let place = locate::among(ribbons.iter().copied(), centre, Vec2::ZERO, width);
        let ribbon = ribbons[place.ribbon.index()].1;
        let (edges, off_road) =
            (ribbon.edges(place.distance), ribbon.excess(place.distance, place.offset));
        if off_road > ASTRAY * width {
            let cause = format!("it is {off_road:.0} m from the road");
            return Err(TrackError::new(part, cause, "give its position as the points' are given"));
        }
        if place.offset - radius <= edges.right && edges.left <= place.offset + radius {
            return Err(TrackError::new(
                part,
                "it blocks the whole road",
                "move it or make it smaller",
            ));
        }
        obstacles.push(Obstacle { place, position: centre.truncate(), radius });
    }
    obstacles.sort_by(|a, b| {
        let by_ribbon = a.place.ribbon.index().cmp(&b.place.ribbon.index());
        by_ribbon.then(a.place.distance.total_cmp(&b.place.distance))
    });
    Ok(obstacles)
}
