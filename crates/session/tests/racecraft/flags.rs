//! The yellow flag, the safety car and the restart.

use sparring_drive::control::{AutomaticYellow, EventKind, Flag};
use sparring_drive::racecraft::Activity;
use sparring_session::{Cue, Placement, Script, Session, Stunt};

use crate::{Story, apart, circuit, speed};

const CARS: usize = 10;
/// Seconds that cars which are level when the flag comes out get to sort themselves out.
const GRACE: f64 = 3.0;

fn order(session: &Session) -> Vec<usize> {
    let mut cars: Vec<_> = (0..CARS).collect();
    cars.sort_by_key(|&car| session.standing(car).map(|standing| standing.position));
    cars
}

#[test]
fn under_yellow_nobody_passes_and_the_field_closes_up_behind_the_safety_car() {
    for (seed, shown) in [(1, 25.0), (2, 70.0), (3, 140.0)] {
        let scene = circuit().seed(seed).field(CARS, 0.5..=1.0).laps(6).with(|scene| {
            (scene.host.yellow_starts, scene.host.yellow_lasts) = (shown, 200.0);
        });
        let (mut frozen, mut gaps) = (None, Vec::new());
        let story = Story::watching(&scene, |now| {
            if now.race().control().flag() == Flag::Yellow && now.time() > shown + GRACE {
                assert_eq!(*frozen.get_or_insert_with(|| order(now)), order(now), "seed {seed}");
            }
            if gaps.is_empty() && now.time() > shown + 199.0 {
                let queue = [vec![CARS], order(now)].concat();
                gaps.extend(
                    queue.windows(2).map(|it| apart(now, it[0], it[1]).0 / speed(now, it[1])),
                );
            }
        });
        story.assert_clean();
        assert!(gaps.len() == CARS && gaps.iter().all(|gap| (0.2..2.5).contains(gap)), "{gaps:?}");
        assert_eq!(story.count(|kind| *kind == EventKind::FieldClosedUp), 1);
        assert!(story.did(CARS, &[Activity::SafetyCar, Activity::Parked]));
        assert!(story.did(0, &[Activity::UnderYellow, Activity::Racing]));
    }
}

#[test]
fn a_stranded_car_brings_out_the_yellow_until_it_moves_again() {
    let script = Script::cruise(0.6)
        .then(Cue::Time(30.0), Stunt::Stop)
        .then(Cue::Time(130.0), Stunt::Cruise);
    let scene = circuit()
        .field(4, 1.0..=0.8)
        .person("person", script)
        .at(Placement::new(-150.0, 0.0))
        .laps(4);
    let story =
        Story::of(&scene.with(|it| it.race.rules.flags.automatic_yellow = AutomaticYellow::All));
    story.assert_clean();
    let flags = story.events.iter().filter_map(|event| match event.kind {
        EventKind::FlagChanged { flag } => Some(flag),
        _ => None,
    });
    assert!(
        flags.eq([Flag::Yellow, Flag::Restart, Flag::Green, Flag::Chequered]),
        "{:?}",
        story.events
    );
}
