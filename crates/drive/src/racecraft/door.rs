//! Passing a person, who may not leave room: only through a door that stays open long enough.

use sparring_core::math::{lerp, ramp};

use super::gap::spare_grip;
use super::reading::Reading;
use super::view::View;
use super::{RacecraftSettings, Side};

/// The share of its brakes with which a car counts on dropping behind again.
const RETREAT: f64 = 0.75;
/// Seconds that it takes to give up and get on the brakes.
const SECOND_THOUGHTS: f64 = 0.6;
/// Seconds to spare after that.
const SPARE_TIME: f64 = 0.4;
/// The door must be open for this many seconds beyond the person, who may stop at any moment.
const LEAST_OPENING: f64 = 1.4;
/// The share of its expected way that a car counts on, since passing takes it off its line.
const HEADWAY: f64 = 0.96;
/// In each second a person may stray from the forecast by this many car widths, and by this share of
/// how fast they have lately moved across the road. That is feared for this many seconds.
const STRAY: [f64; 2] = [0.3, 0.15];
const STRAY_TIME: f64 = 1.3;
/// Where there is road to spare, a person is given this many more car widths, and this many seconds
/// of their moves across the road.
const BERTH: [f64; 2] = [0.8, 0.6];

/// The way past a person on one side.
pub(super) struct Door {
    side: Side,
    /// From centre to centre, along the ribbon.
    ahead: f64,
    /// The stretch of road that the two cars may come to share.
    stretch: [f64; 2],
    /// In how many seconds the car would reach a place without room for both.
    pub closes: Option<f64>,
}

impl Door {
    pub(super) fn new(view: &View, other: &Reading, ahead: f64, side: Side) -> Self {
        let me = view.me;
        let reach = me.half_length + other.half_length;
        // If the person brakes, the two meet sooner: so the stretch begins where the person is now.
        let stretch = [ahead - reach, end_of_pass(view, other, ahead)];
        let mut door = Self { side, ahead, stretch, closes: None };
        let (apart, fear) = (view.spacing(other, 0.5), view.settings.fear());
        let straying = fear * (STRAY[0] * other.car.width + STRAY[1] * other.restlessness);
        let mut shared = view.slices.iter().filter(|slice| door.spans(slice.ahead));
        let shut = shared.find(|slice| {
            let time = ((slice.ahead - ahead) / other.speed.max(other.car.length)).max(0.0);
            let stray = straying * time.min(STRAY_TIME);
            let feared = other.feared_at(slice.ahead - ahead, &slice.cut, side, fear);
            slice.overhang(side, feared + side.sign() * (apart * slice.cut.flare + stray)) > 0.0
        });
        door.closes = shut.map(|slice| slice.time);
        door
    }

    fn spans(&self, ahead: f64) -> bool {
        (self.stretch[0]..=self.stretch[1]).contains(&ahead)
    }

    /// Keeps the car out of the person's way for all of the pass.
    pub(super) fn go_through(&self, view: &mut View, other: &Reading) {
        let (apart, settings) = (view.spacing(other, 0.5), view.settings);
        for slice in view.slices.iter_mut().filter(|slice| self.spans(slice.ahead)) {
            let theirs =
                other.feared_at(slice.ahead - self.ahead, &slice.cut, self.side, settings.fear());
            let bound = theirs + self.side.sign() * apart * slice.cut.flare;
            slice.keep(self.side, bound);
            slice.give_berth(self.side, bound, berth(settings, other, theirs, self.side));
        }
    }
}

/// The extra room to give a person who is expected at the offset `theirs`. A move away may not come.
pub(super) fn berth(settings: &RacecraftSettings, other: &Reading, theirs: f64, side: Side) -> f64 {
    let staying = ((other.car.offset - theirs) * side.sign()).max(0.0);
    settings.fear() * (BERTH[0] * other.car.width + BERTH[1] * other.restlessness + staying)
}

/// How far ahead the car will be well past `other` or, if it gave up now, behind it again.
fn end_of_pass(view: &View, other: &Reading, ahead: f64) -> f64 {
    let (me, ribbon) = (view.me, view.scene.track.main());
    let reach = me.half_length + other.half_length;
    let cut_at = |ahead: f64| view.scene.road.cut(ribbon, me.car.distance + ahead);
    let (pace, brakes) = (other.speed / other.cut.speed, other.car.braking);
    let bold = view.settings.boldness();
    // A hard racer counts on being left room once its nose is well ahead.
    let past = (reach + 0.5 * me.car.length) * (1.0 - 0.5 * bold);
    let least = ahead + LEAST_OPENING * other.speed.max(other.car.length);
    let (mut theirs, mut their_speed, mut time) = (ahead, other.speed, 0.0);
    let (mut retreat, mut speed) = (0.0, me.speed);
    for slice in &view.slices {
        let (cut, dt) = (cut_at(theirs), slice.time - time);
        // A driver who has been slow in corners will be again.
        let slowing = bold * ramp(cut.speed / other.cut.speed, 1.0, 0.8);
        let pace = lerp(pace, other.corner_pace.min(pace), slowing);
        their_speed =
            (pace * cut.speed).clamp(their_speed - brakes * dt, their_speed + 0.3 * brakes * dt);
        theirs += their_speed * dt / cut.stretch(other.offset_at(theirs - ahead, &cut));
        let grip = spare_grip(me, &cut_at(retreat), speed) * ramp(slice.time, 0.0, SECOND_THOUGHTS);
        speed = (speed - RETREAT * me.car.braking * grip * dt).min(slice.speed).max(0.0);
        retreat += speed * dt;
        time = slice.time;
        if HEADWAY * slice.ahead - theirs > past {
            return slice.ahead;
        }
        if theirs - retreat > reach && speed < their_speed {
            return (theirs + SPARE_TIME * their_speed).max(least);
        }
    }
    f64::MAX
}
