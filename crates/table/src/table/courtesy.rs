//! Giving way. On a mat a quarter of a metre wide the inside of a curve is up to 40 % shorter, so
//! no car gets by one that holds it. A bot that is flashed at from behind leaves it open.

use serde::{Deserialize, Serialize};
use sparring_drive::CarId;

use crate::CAR_LENGTH;
use crate::layout::Layout;
use crate::place::Estimate;

/// A bot goes on giving way for this many seconds after its rival last showed that it is coming.
const MEMORY: f64 = 0.3;
/// The corner that counts is the first within this many tiles.
const FORESIGHT: usize = 5;
/// A rival this near, in metres, and this far aside has chosen its side.
const COMMITTED: (f64, f64) = (2.5 * CAR_LENGTH, 0.03);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Courtesy {
    /// The car that is coming by, and when it last showed that.
    rival: Option<(CarId, f64)>,
    /// The side that it keeps to meanwhile: 1 for the left and -1 for the right.
    side: Option<f64>,
}

impl Courtesy {
    /// It sees `rival` flash its lights, or pull out.
    pub(super) fn notice(&mut self, rival: CarId, now: f64) {
        if self.rival(now) != Some(rival) {
            self.side = None;
        }
        self.rival = Some((rival, now));
    }

    pub(super) fn rival(&self, now: f64) -> Option<CarId> {
        self.rival.filter(|(_, seen)| now - seen < MEMORY).map(|(rival, _)| rival)
    }

    /// The side to keep to, and whether the rival has a lane of its own.
    pub(super) fn side(&mut self, layout: &Layout, me: &Estimate, rival: &Estimate) -> (f64, bool) {
        let (lead, aside) =
            (layout.way_between(rival.distance, me.distance), me.offset - rival.offset);
        let is_aside = aside.abs() > COMMITTED.1;
        if lead < COMMITTED.0 && is_aside {
            self.side = Some(aside.signum());
        }
        let side = *self.side.get_or_insert_with(|| {
            let turns = layout.window::<FORESIGHT>(me.distance + 0.3).map(|piece| piece.turn());
            turns.into_iter().find(|turn| *turn != 0.0).map_or(aside.signum(), |turn| -turn)
        });
        (side, is_aside && aside * side > 0.0)
    }
}
