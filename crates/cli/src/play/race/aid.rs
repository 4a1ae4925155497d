//! From a person's keys, stick or thumbs to a car's controls. The physics is the bots' own.

use sparring_core::math::{Vec3, angle_between, ramp};
use sparring_drive::car::{CarProfile, CarState, Controls};

use crate::play::protocol::Hands;

/// Below this many car lengths a second, the brake selects reverse and the throttle first gear.
const STANDING: f64 = 0.15;
/// From this many car lengths a second, the way that a car moves says something of its tyres.
const ROLLING: f64 = 1.5;
/// How much more than the tyres' best the full stick asks for, so that it can still run wide.
const EAGERNESS: f64 = 1.1;

/// The gear lever, which the pedals work.
#[derive(Default)]
pub(super) struct Cockpit {
    in_reverse: bool,
}

impl Cockpit {
    pub(super) fn controls(
        &mut self,
        hands: Hands,
        state: &CarState,
        car: &CarProfile,
        is_aided: bool,
    ) -> Controls {
        let [nose, velocity] = [state.forward, state.velocity].map(|it| Vec3::from(it).truncate());
        let speed = velocity.length();
        if speed < STANDING * car.body.length && hands.back != hands.forward {
            self.in_reverse = hands.back > hands.forward;
        }
        let mut controls = Controls::default();
        (controls.steer, controls.handbrake) = (hands.steer, hands.action);
        controls.reverse = self.in_reverse;
        (controls.throttle, controls.brake) =
            if self.in_reverse { (hands.back, hands.forward) } else { (hands.forward, hands.back) };
        if is_aided && !self.in_reverse && nose.dot(velocity) > 0.0 {
            let slip = angle_between(nose, velocity) * ramp(speed / car.body.length, 0.0, ROLLING);
            assist(&mut controls, car, speed, slip);
        }
        controls
    }
}

/// A key is either down or up, and at speed the full lock would only plough on or spin.
fn assist(controls: &mut Controls, car: &CarProfile, speed: f64, slip: f64) {
    let (handling, envelope) = (&car.handling, &car.envelope);
    // The tightest curve has v^2 k = a, and takes a wheel angle of k L plus what the front tyres
    // slip more than the rear.
    let squared = speed.max(0.01) * speed.max(0.01);
    let curvature = envelope.cornering * (1.0 + envelope.downforce * squared / 9.81) / squared;
    let understeer = (handling.front_slip - handling.rear_slip).max(0.0);
    let lock = handling.lock_at(speed);
    let usable = (EAGERNESS * curvature * handling.wheelbase + understeer).min(lock);
    // What the tail slides beyond its best grip is steered into, and eases the pedals.
    let rolling_slip = (0.5 * handling.wheelbase * curvature).min(lock) * controls.steer;
    let tail = slip - rolling_slip;
    let best = 0.7 * handling.rear_slip.max(0.02);
    let slide = tail - tail.clamp(-best, best);
    controls.steer = ((controls.steer * usable + slide) / lock).clamp(-1.0, 1.0);
    let is_fast = speed > ROLLING * car.body.length;
    let ease = if is_fast { 1.0 - 0.8 * ramp(slide.abs(), 0.0, 2.0 * best) } else { 1.0 };
    controls.throttle *= ease;
    controls.brake *= ease.max(0.6);
}

#[cfg(test)]
mod tests {
    use sparring_core::math::angle_between;
    use sparring_drive::track::TrackDef;
    use sparring_session::{Entrant, Scene, Seat};
    use sparring_sim::circuit::CarSpec;

    use super::*;

    /// The widest slide, and the last velocity along the nose, of a car alone on a vast apron.
    fn drive(car: &str, seconds: f64, keys: impl Fn(f64) -> Hands) -> (f64, f64) {
        let apron =
            TrackDef::from_points("apron", &[[0.0; 3], [1e3, 0.0, 0.0], [2e3, 0.0, 0.0]], 200.0);
        let spec = CarSpec::named(car).unwrap();
        let scene = Scene::on(apron).spec(spec).free().enter(Entrant::new("you", Seat::Live));
        let (mut session, mut cockpit) = (scene.start().unwrap(), Cockpit::default());
        let (mut widest, mut ahead) = (0.0_f64, 0.0);
        while session.time() < seconds {
            let state = session.state(0);
            let hands = keys(session.time());
            session.set_controls(0, cockpit.controls(hands, &state, &spec.profile(), true));
            session.step().unwrap();
            let [nose, way] = [state.forward, state.velocity].map(|it| Vec3::from(it).truncate());
            ahead = nose.normalize().dot(way);
            if way.length() > 2.0 * spec.body.length {
                widest = widest.max(angle_between(nose, way).abs());
            }
        }
        (widest, ahead)
    }

    #[test]
    fn a_slalom_on_the_keys_at_full_throttle_spins_no_car() {
        for car in ["gt", "kart", "downforce", "model"] {
            let steer = |time: f64| if time < 5.0 { 0.0 } else { 1.0 - 2.0 * (time % 2.0).floor() };
            let keys = |time| Hands { steer: steer(time), forward: 1.0, ..Hands::default() };
            let (widest, ahead) = drive(car, 13.0, keys);
            assert!(widest < 0.45 && ahead > 0.0, "{car} slid by {widest} rad");
        }
    }

    #[test]
    fn the_brake_stops_the_car_and_then_backs_it_up() {
        let pedals = |forward| Hands { forward, back: 1.0 - forward, ..Hands::default() };
        let (_, ahead) = drive("gt", 6.0, |time| pedals(if time < 3.0 { 1.0 } else { 0.0 }));
        assert!(ahead < -1.0, "{ahead} m/s");
    }
}
