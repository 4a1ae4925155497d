//! A table car as racecraft and race control see it: its estimate, with all its doubt.

use sparring_core::math::square;
use sparring_drive::field::Sighting;

use super::{Car, Role};
use crate::layout::HALF_WIDTH;
use crate::pilot::{BRAKING, REACTION};
use crate::place::Fix;
use crate::{CAR_LENGTH, CAR_WIDTH, Course};

/// Others keep this many deviations of its place away from a car.
const DEVIATIONS: f64 = 2.0;
/// How far across the track a car may be that was put down by hand, or is stuck, in metres.
const ANYWHERE: f64 = 0.04;

impl Car {
    pub(super) fn sighting(&self, course: &Course, grip: f64, is_racing: bool) -> Option<Sighting> {
        let it = &self.estimate;
        if it.fix == Fix::Lost {
            return None;
        }
        let outside = -course.layout().curvature(it.distance).signum() * (HALF_WIDTH + CAR_WIDTH);
        let (progress, offset) =
            course.on_track(it.distance, if self.is_off_track() { outside } else { it.offset });
        let is_vague = it.fix == Fix::Presumed || self.pilot.is_astray();
        let moving = f64::from(!self.pilot.is_astray());
        let across = (it.side_speed / it.speed.abs().max(0.05)).clamp(-0.7, 0.7);
        let alignment = (1.0 - square(across)).sqrt();
        Some(Sighting {
            id: self.id,
            distance: course.track().main().wrap(progress),
            offset,
            progress,
            speed: moving * it.speed * alignment,
            side_speed: moving * it.side_speed,
            acceleration: moving * it.acceleration,
            alignment,
            length: CAR_LENGTH,
            width: CAR_WIDTH,
            distance_error: (DEVIATIONS * it.doubt).min(3.0 * CAR_LENGTH),
            offset_error: if is_vague { ANYWHERE } else { it.offset_error },
            age: 0.0,
            braking: BRAKING,
            agility: grip,
            delay: self.tracker.delay() + REACTION,
            is_bot: self.entrant.role != Role::Person,
            is_racing,
        })
    }
}
