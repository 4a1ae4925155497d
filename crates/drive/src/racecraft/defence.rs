//! Dealing with the car behind: one move to cover the inside, or making way under a blue flag.

use serde::{Deserialize, Serialize};
use sparring_core::math::lerp;
use sparring_core::random::Stream;

use super::intent::Activity;
use super::view::View;
use super::{Deed, Side, Span};
use crate::CarId;
use crate::control::Duty;

/// A car this many seconds behind, or fewer, is a threat.
const THREAT: f64 = 0.7;
/// The move is made between this many seconds before the corner, so never under braking for it.
const WINDOW: [f64; 2] = [2.5, 6.0];

/// One driver's defence of one straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Defence {
    /// It has not yet been threatened on this straight.
    #[default]
    Ready,
    /// It is keeping to the inside until the corner.
    Covering(CarId),
    /// It has had its chance.
    Spent,
}

impl Defence {
    /// `keenness` multiplies the chance of covering.
    pub(super) fn advance(
        &mut self,
        view: &View,
        stream: &mut Stream,
        keenness: f64,
    ) -> Option<Deed> {
        let (me, passing, directive) = (view.me, &view.settings.passing, view.directive);
        let may_defend = passing.defending && directive.duty == Duty::Racing;
        if !may_defend || directive.blue_flag.is_some() || view.outlook.corner == 0.0 {
            *self = Self::Ready;
            return None;
        }
        if !view.around.neighbours.is_empty() {
            *self = Self::Spent;
        }
        if *self != Self::Ready || !view.is_on_straight(WINDOW[0]) || view.is_on_straight(WINDOW[1])
        {
            return None;
        }
        let (behind, pursuer) = view.followers().next()?;
        let is_for_position = pursuer.car.is_racing && pursuer.car.progress < me.car.progress;
        let is_in_line = (pursuer.offset_at(behind, &me.cut) - me.car.offset).abs() < me.car.width;
        if !is_for_position || !is_in_line || behind > THREAT * me.speed || pursuer.speed < me.speed
        {
            return None;
        }
        let covers = stream.chance(passing.defence_chance * keenness);
        *self = if covers { Self::Covering(pursuer.car.id) } else { Self::Spent };
        covers.then_some(Deed::Defended(pursuer.car.id))
    }

    pub(super) fn carry_out(self, view: &mut View) {
        let Self::Covering(pursuer) = self else { return };
        // Near enough to the edge that no car fits through.
        let (inside, door) = (view.outlook.inside, 0.7 * view.pitch(view.me));
        let until = view.outlook.corner - 0.7 * view.me.speed;
        for slice in view.slices.iter_mut().take_while(|slice| slice.ahead < until) {
            let bound = slice.road.clamp(slice.road.end(inside) - inside.sign() * door);
            slice.wish = Span::from_on(bound, inside);
        }
        (view.activity, view.rival) = (Activity::Defending, Some(pursuer));
    }
}

/// Under a blue flag, lifts and leaves the faster car the side that it is on, or else the inside.
pub(super) fn make_way(view: &mut View) {
    let traffic = &view.settings.traffic;
    let flagged = view.directive.blue_flag.filter(|_| traffic.obey_blue_flags);
    let is_lapping = |(_, car): &(f64, &super::reading::Reading)| Some(car.car.id) == flagged;
    let Some((behind, faster)) = flagged.and_then(|_| view.followers().take(4).find(is_lapping))
    else {
        return;
    };
    let aside = view.me.car.offset - faster.offset_at(behind, &view.me.cut);
    let is_committed = aside.abs() > 0.5 * view.me.car.width;
    let side = if is_committed { Side::of(aside) } else { view.outlook.inside.opposite() };
    // Lifting in the way of the faster car would only hold it up.
    if is_committed {
        view.effort *= 1.0 - traffic.blue_flag_lift;
    }
    if view.directive.duty == Duty::Racing {
        for slice in &mut view.slices {
            slice.wish = Span::from_on(lerp(slice.road.middle(), slice.road.end(side), 0.3), side);
        }
        view.doing(Activity::GivingWay, faster);
    }
}
