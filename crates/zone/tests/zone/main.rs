//! The zone on a simulated link. `--nocapture` shows the figures that docs/shared-sky.md gives.
#![allow(clippy::unwrap_used, reason = "the helpers of tests may panic too")]

mod link;

use link::{Link, apart};
use sparring_core::random::Stream;
use sparring_soar::{Mode, Reason};
use sparring_zone::{Craft, Identity, MOST_MEMBERS, Zone, ZoneError};

const SEEDS: std::ops::Range<u64> = 0..50;

fn flying(members: usize, seed: u64) -> (Link, usize) {
    let mut link = Link::poor(members, seed);
    link.run(12.0);
    let leader = link.common_leader().unwrap();
    (link, leader)
}

fn longest_jump(link: &Link) -> f64 {
    link.running().map(|player| player.longest_jump).fold(0.0, f64::max)
}

/// The furthest that anybody draws a bot from where the leader has it.
fn disagreement(link: &Link) -> f64 {
    let truth = &link.players[link.common_leader().unwrap()].drawn;
    let errors = link.running().flat_map(|it| it.drawn.iter().zip(truth).map(|(a, b)| apart(a, b)));
    errors.fold(0.0, f64::max)
}

#[test]
fn a_poor_link_alone_never_changes_the_leader() {
    let (mut link, leader) = flying(5, 1);
    link.run(900.0);
    assert_eq!(link.players.iter().map(|it| it.takeovers).sum::<usize>(), 1);
    assert!((0..5).all(|member| (link.clock(member) - link.clock(leader)).abs() < 0.05));
    assert!(disagreement(&link) < 2.0, "{} m", disagreement(&link));
}

#[test]
fn another_takes_over_within_3_s_with_the_same_queue_and_clock() {
    let [mut slowest, mut drift, mut jump] = [0.0_f64; 3];
    for seed in SEEDS {
        let (mut link, leader) = flying(2 + seed as usize % 6, seed);
        link.players[leader].queue = vec![4, 2, 9];
        link.run(5.0);
        let clock = link.clock(leader);
        link.players[leader].runs = false;
        slowest = slowest.max(link.settle());
        link.run(5.0);
        assert!(link.running().all(|player| player.queue == [4, 2, 9]));
        drift = drift.max((link.clock(link.common_leader().unwrap()) - clock).abs());
        jump = jump.max(longest_jump(&link));
    }
    println!("take-over: {slowest:.2} s, clock off by {drift:.3} s, longest jump {jump:.1} m");
    assert!(slowest < 3.0 && drift < 0.1 && jump < 10.0);
}

#[test]
fn the_zone_outlives_the_leader_and_its_heir_together() {
    for seed in SEEDS {
        let (mut link, _) = flying(5, seed);
        (link.players[0].runs, link.players[1].runs) = (false, false);
        assert!(link.settle() < 3.0);
    }
}

#[test]
fn a_leader_that_is_known_to_have_left_is_replaced_at_once() {
    let mut link = Link::new(3, 0.02, 0.0, 1);
    link.run(5.0);
    link.players[0].runs = false;
    link.run(0.1);
    for member in [1, 2] {
        let now = link.now(member);
        link.players[member].zone.handle_departure(now, 0);
    }
    assert!(link.settle() < 0.3);
}

#[test]
fn whoever_wakes_from_a_hang_follows_the_one_who_leads_now() {
    for seed in SEEDS {
        let (mut link, _) = flying(2 + seed as usize % 2, seed);
        let sleeper = seed as usize / 2 % 2;
        link.players[sleeper].runs = false;
        link.run(8.0);
        let leader = link.common_leader();
        link.players[sleeper].runs = true;
        link.run(8.0);
        assert_eq!(link.common_leader(), leader, "seed {seed}");
        assert!((link.clock(0) - link.clock(1)).abs() < 0.15, "seed {seed}");
    }
}

#[test]
fn a_partition_heals_to_the_leader_of_the_larger_part() {
    let [mut slowest, mut jump] = [0.0_f64; 2];
    for seed in SEEDS {
        let (mut link, _) = flying(5, seed);
        let (sides, heir) = [([0, 0, 1, 1, 1], 2), ([0, 0, 0, 1, 1], 0)][seed as usize % 2];
        link.players.iter_mut().zip(sides).for_each(|(player, side)| player.side = side);
        link.run(30.0);
        assert_eq!(link.players.iter().filter(|player| player.zone.leads()).count(), 2);
        link.players[heir].queue = vec![7];
        link.players.iter_mut().for_each(|player| player.side = 0);
        slowest = slowest.max(link.settle());
        link.run(25.0);
        assert_eq!(link.common_leader(), Some(heir));
        assert!(link.running().all(|it| it.queue == [7] && it.zone.members().len() == 4));
        assert!(disagreement(&link) < 2.0);
        jump = jump.max(longest_jump(&link));
    }
    println!("partition: healed in {slowest:.2} s, longest jump {jump:.1} m");
    assert!(slowest < 2.0 && jump < 10.0);
}

#[test]
fn a_newcomer_takes_the_zones_clock_and_does_not_lead() {
    let (mut link, leader) = flying(1, 3);
    link.run(100.0);
    link.join();
    link.run(6.0);
    assert_eq!((link.common_leader(), link.players[1].takeovers), (Some(leader), 0));
    assert!((link.clock(1) - link.clock(leader)).abs() < 0.05);
}

#[test]
fn a_full_zone_with_20_bots_needs_under_20_kb_a_second() {
    for members in [3, MOST_MEMBERS] {
        let mut link = Link::new(members, 0.05, 0.0, 1);
        link.run(5.0);
        link.players.iter_mut().for_each(|player| player.bytes = 0);
        link.run(20.0);
        let rate = link.players.iter().map(|player| player.bytes / 20).max().unwrap();
        println!("{members} members: {rate} B/s, sent and received together");
        assert!(rate < 20_000);
    }
}

fn lone_leader(id: u32, name: &str, world: u32) -> (Zone<Vec<u32>>, Vec<u8>) {
    let mut zone = Zone::new(Identity::new(id, name, world), 0.0);
    zone.handle_timeout(2.0);
    zone.publish_bots(2.0, [Craft::at([1.0, 2.0, 3.0]); 3]);
    zone.publish_queue(|| vec![1, 2]);
    let message = zone.poll_transmit().unwrap();
    (zone, message)
}

#[test]
fn strangers_and_crowds_are_turned_away() {
    let (mut zone, message) = lone_leader(0, "Ada\n\u{202e}", 1);
    let (_, foreign) = lone_leader(1, "Bo", 2);
    assert_eq!(zone.handle_message(2.0, 1, &foreign), Err(ZoneError::OtherWorld));
    assert_eq!(zone.handle_message(2.0, 1, &[9, 9]), Err(ZoneError::OtherVersion(9)));
    let admitted = (1..100).filter(|&id| zone.handle_message(2.0, id, &message).is_ok()).count();
    assert_eq!(admitted, MOST_MEMBERS - 1);
    assert_eq!(zone.members()[0].name(), "Ada");
}

#[test]
fn no_damaged_message_panics_or_leaves_a_number_that_is_not_finite() {
    let ((mut zone, message), mut luck) = (lone_leader(5, "Ada", 1), Stream::new(1, 0, "damage"));
    let mut refused = 0;
    for round in 0..20_000 {
        let (mut bytes, now) = (message.clone(), 2.0 + f64::from(round));
        (0..3).for_each(|_| bytes[luck.index(message.len())] = luck.index(256) as u8);
        bytes.truncate(1 + luck.index(2 * message.len()));
        refused += usize::from(zone.handle_message(now, round % 4, &bytes).is_err());
        zone.handle_timeout(now);
        assert!(zone.bots(now).flat_map(|bot| bot.position).all(f64::is_finite));
    }
    assert!((1000..19_900).contains(&refused), "{refused}");
}

#[test]
fn modes_and_reasons_keep_the_numbers_that_the_first_release_sent() {
    let modes = "wait walk run cruise enter circle probe ridge save wander task land landed";
    let reasons = "placed queueing first_in_queue clear_to_launch run_failed lifted_off wind_on_slope \
        ridge_time_up high_enough ridge_too_weak on_course cloud_ahead glider_climbing \
        remembered_lift found_lift lift_holds touched_lift ring_of_sink lost_lift \
        nothing_under_cloud nothing_found lift_too_weak thermal_died cloud_base final_glide \
        high_ground traffic low out_of_height too_far_from_home goal_reached touched_down";
    let begins = |all: Vec<&str>, first: &str| all.starts_with(&Vec::from_iter(first.split(' ')));
    assert!(begins(Mode::ALL.iter().map(|it| it.name()).collect(), modes));
    assert!(begins(Reason::ALL.iter().map(|it| it.name()).collect(), reasons));
}
