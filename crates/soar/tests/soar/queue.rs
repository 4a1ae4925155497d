//! The queue's rules one by one, and its promises under any order of events.

use proptest::prelude::*;
use sparring_soar::queue::{Phase, Queue};
use sparring_soar::settings::LaunchSettings;

const PEOPLE: usize = 4;
const MEMBERS: usize = 9;

/// People are the first members, and the rest are bots.
#[derive(Clone)]
struct Zone {
    queue: Queue<usize>,
    phases: [Phase; MEMBERS],
    settings: LaunchSettings,
}

impl Zone {
    fn with(members: &[usize]) -> Self {
        let mut zone = Self {
            queue: Queue::default(),
            phases: [Phase::Away; MEMBERS],
            settings: Default::default(),
        };
        zone.settings.shared = true;
        members.iter().for_each(|&member| zone.set(member, Phase::Waiting));
        zone
    }

    fn set(&mut self, member: usize, phase: Phase) {
        self.phases[member] = phase;
        self.queue.report(member, member < PEOPLE, phase);
    }

    fn wait(&mut self, seconds: u32) {
        (0..seconds).for_each(|_| self.queue.advance(1.0, &self.settings));
    }

    fn order(&self) -> Vec<usize> {
        self.queue.order().collect()
    }

    /// A second passes, in which the first goes on with its launch unless it is `idle`.
    /// Returns who lifted off.
    fn play(&mut self, idle: u16) -> Option<usize> {
        self.wait(1);
        let first = self.queue.order().next()?;
        match self.phases[first] {
            Phase::Running => self.set(first, Phase::Flying),
            _ if first < PEOPLE && idle >> first & 1 == 1 => {}
            Phase::Waiting if first >= PEOPLE => self.set(first, Phase::WalkingUp),
            _ if self.queue.may_run(first, &self.settings) => self.set(first, Phase::Running),
            _ => {}
        }
        (self.phases[first] == Phase::Flying).then_some(first)
    }

    fn change_leader(&mut self) {
        let sent = serde_json::to_string(&self.queue).unwrap();
        self.queue = serde_json::from_str::<Queue<usize>>(&sent).unwrap().taken_over();
        (0..MEMBERS).for_each(|member| self.set(member, self.phases[member]));
    }

    fn happen(&mut self, (kind, member): (u8, usize)) {
        let is_in = self.queue.place_of(member).is_some();
        match kind {
            0..=2 if !is_in => self.set(member, Phase::Waiting),
            3 => self.set(member, Phase::Away),
            4 if self.phases[member] == Phase::Running => self.set(member, Phase::Waiting),
            5 => self.change_leader(),
            6 => self.wait(25),
            _ => drop(self.play(member as u16)),
        }
    }
}

#[test]
fn people_go_before_bots_unless_the_first_has_set_off() {
    let mut zone = Zone::with(&[4, 5, 0]);
    assert_eq!(zone.order(), [0, 4, 5]);
    zone.set(0, Phase::Away);
    zone.set(4, Phase::WalkingUp);
    [1, 0].into_iter().for_each(|person| zone.set(person, Phase::Waiting));
    assert_eq!(zone.order(), [4, 1, 0, 5]);
    assert_eq!([4, 1].map(|it| zone.queue.may_run(it, &zone.settings)), [true, false]);
}

#[test]
fn whoever_stands_first_for_a_minute_goes_behind_the_bots_but_a_runner_stays() {
    let mut zone = Zone::with(&[0, 1, 4]);
    zone.wait(60);
    assert_eq!(zone.order(), [0, 1, 4]);
    zone.wait(1);
    assert_eq!(zone.order(), [1, 4, 0]);
    zone.set(1, Phase::Running);
    zone.wait(100);
    assert_eq!(zone.order(), [1, 4, 0]);
}

#[test]
fn alone_with_bots_the_player_may_stand_for_ever() {
    let mut zone = Zone::with(&[4, 0]);
    zone.settings.shared = false;
    zone.wait(1000);
    assert_eq!(zone.order(), [0, 4]);
}

#[test]
fn an_aborted_run_goes_to_the_back_of_the_people() {
    let mut zone = Zone::with(&[0, 1, 4]);
    zone.set(0, Phase::Running);
    zone.set(0, Phase::Waiting);
    assert_eq!(zone.order(), [1, 0, 4]);
}

#[test]
fn a_new_leader_keeps_the_order_and_restarts_the_minute() {
    let mut zone = Zone::with(&[0, 1, 4]);
    zone.wait(50);
    zone.change_leader();
    zone.wait(50);
    assert_eq!(zone.order(), [0, 1, 4]);
}

fn zones() -> impl Strategy<Value = Zone> {
    prop::collection::vec((0..11u8, 0..MEMBERS), 0..120).prop_map(|events| {
        let mut zone = Zone::with(&[]);
        events.into_iter().for_each(|event| zone.happen(event));
        zone
    })
}

impl std::fmt::Debug for Zone {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.queue.fmt(out)
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn nobody_is_lost_or_doubled(zone in zones()) {
        let mut order = zone.order();
        order.sort();
        let is_in = |&member: &usize| !matches!(zone.phases[member], Phase::Flying | Phase::Away);
        prop_assert_eq!(order, (0..MEMBERS).filter(is_in).collect::<Vec<_>>());
    }

    /// Even when all who launch come straight back, others idle, and the leader keeps changing.
    #[test]
    fn no_person_is_starved(mut zone in zones(), idle in 0..8u16, leader_time in 70..400u32) {
        const PERSON: usize = 3;
        zone.set(PERSON, Phase::Waiting);
        let gets_away = (1..1500).any(|second| {
            if second % leader_time == 0 {
                zone.change_leader();
            }
            zone.play(idle).inspect(|&flown| zone.set(flown, Phase::Waiting)) == Some(PERSON)
        });
        prop_assert!(gets_away);
    }

    #[test]
    fn with_no_person_waiting_the_bots_launch_in_order_one_every_interval(mut zone in zones()) {
        (0..PEOPLE).for_each(|person| zone.set(person, Phase::Away));
        // This restarts the minute, or a bot that has used it up would rightly go to the back.
        zone.change_leader();
        let order = zone.order();
        let launches: Vec<_> = (0..200).filter_map(|second| Some((zone.play(0)?, second))).collect();
        prop_assert_eq!(launches.iter().map(|launch| launch.0).collect::<Vec<_>>(), order);
        prop_assert!(launches.first().is_none_or(|first| first.1 <= 32));
        prop_assert!(launches.windows(2).all(|pair| pair[1].1 - pair[0].1 <= 30));
        prop_assert!(launches.windows(2).skip(1).all(|pair| pair[1].1 - pair[0].1 == 30));
    }
}
