//! Determinism, saved state, people in the loop, and the cost of a step.

use sparring_session::sky::{Seat, SkySession};
use sparring_sim::sky::{Footing, Wing};
use sparring_soar::{Controls, Mode};

use crate::{BREEZE, WIND, fly, scene};

fn run(session: &mut SkySession, seconds: f64) {
    let end = session.time() + seconds;
    while session.time() < end && session.step().unwrap() {}
}

#[test]
fn a_state_that_went_through_bytes_flies_on_bit_for_bit() {
    let scene = scene(&WIND, 8, 8.0);
    let [mut first, mut second] = [(); 2].map(|()| scene.start().unwrap());
    run(&mut first, 200.0);
    second.restore(postcard::from_bytes(&postcard::to_stdvec(&first.state()).unwrap()).unwrap());
    run(&mut second, 1e3);
    assert_eq!(second.fingerprint(), fly(&scene, |_| {}).fingerprint());
}

#[test]
fn a_step_allocates_nothing() {
    let mut session = scene(&WIND, 12, 25.0).start().unwrap();
    run(&mut session, 1.0);
    assert_eq!(allocation_counter::measure(|| run(&mut session, 1e4)).count_total, 0);
    assert!(session.result().pilots.iter().any(|pilot| pilot.launches > 1));
}

#[test]
fn bots_wait_for_a_person_and_follow_once_they_have_lifted_off() {
    let mut scene = scene(&WIND, 2, 10.0);
    scene.settings.field.flying_share = 0.0;
    let mut session = scene.start().unwrap();
    let person = session.add_person("You", &Wing::named("falcon").unwrap(), Seat::Person).unwrap();
    run(&mut session, 200.0);
    assert_eq!([0, 1].map(|bot| session.activity(bot)), ["wait"; 2]);
    assert!(session.pose(0).position.distance(session.pose(person).position) > 9.0);
    session.set_controls(person, Controls { run: true, pitch: 0.3, ..Controls::default() });
    run(&mut session, 150.0);
    assert!(session.result().pilots.iter().all(|pilot| pilot.launches == 1));
}

#[test]
fn a_bot_far_from_every_person_steps_less_often() {
    let mut scene = scene(&BREEZE, 1, 10.0);
    (scene.settings.rates.near_rate, scene.settings.rates.near_distance) = (30.0, 50.0);
    for (far_distance, steps) in [(4000.0, 100), (100.0, 40)] {
        scene.settings.rates.far_distance = far_distance;
        let mut session = scene.start().unwrap();
        session.add_person("You", &Wing::named("falcon").unwrap(), Seat::Person).unwrap();
        run(&mut session, 2.0);
        let mut positions: Vec<_> = (0..300)
            .map(|_| session.step().map(|_| session.fliers()[0].glider.position).unwrap())
            .collect();
        positions.dedup();
        assert!(positions.len().abs_diff(steps) <= 1, "{}", positions.len());
    }
}

#[test]
fn another_session_takes_over_from_poses_and_modes_alone() {
    let scene = scene(&BREEZE, 10, 30.0);
    let [mut leader, mut heir] = [(); 2].map(|()| scene.start().unwrap());
    run(&mut leader, 400.0);
    heir.set_time(leader.time());
    let circling: Vec<_> =
        (0..10).filter(|&bot| leader.report(bot).unwrap().mode == Mode::Circle).collect();
    for (bot, flier) in leader.fliers().iter().enumerate() {
        heir.set_pose(
            bot,
            leader.pose(bot),
            flier.glider.velocity,
            flier.glider.bank,
            flier.glider.footing,
        );
        heir.resume(bot, leader.report(bot).unwrap().mode, 0).unwrap();
    }
    [&mut leader, &mut heir].into_iter().for_each(|session| run(session, 60.0));
    let height = |session: &SkySession| {
        circling.iter().map(|&bot| session.pose(bot).position.z).sum::<f64>()
            / circling.len() as f64
    };
    assert!(
        height(&heir) > height(&leader) - 30.0,
        "{} against {}",
        height(&heir),
        height(&leader)
    );
    assert!(heir.fliers().iter().all(|flier| flier.glider.footing != Footing::Crashed));
}
