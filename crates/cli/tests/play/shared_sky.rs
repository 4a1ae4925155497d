//! Real processes in one zone. `--nocapture` shows the figures that docs/shared-sky.md gives.

use std::time::Instant;

use serde_json::json;
use sparring_core::math::Vec3;
use sparring_soar::queue::Queue;
use sparring_zone::{Identity, MemberId, Who, Zone};

use crate::program::{Client, Program, run};

const FRAME: f64 = 1.0 / 30.0;

/// Hears what the members hear, and draws the bots as they do. It never speaks of itself.
struct Onlooker {
    relay: Client,
    zone: Option<Zone<Queue<Who>>>,
    began: Instant,
    bytes: usize,
    drawn: Vec<Vec3>,
    /// The furthest that a bot has moved in a frame that brought news.
    longest_jump: f64,
}

impl Onlooker {
    fn new(relay: &Program) -> Self {
        let (relay, began) = (relay.client(), Instant::now());
        Self { relay, zone: None, began, bytes: 0, drawn: Vec::new(), longest_jump: 0.0 }
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    fn watch(&mut self, is_done: impl Fn(&Zone<Queue<Who>>, f64) -> bool) -> &Zone<Queue<Who>> {
        // A relay drops a member that stays silent; the others pass over what they cannot read.
        self.relay.0.send(vec![1].into()).unwrap();
        while !self.zone.as_ref().is_some_and(|zone| is_done(zone, self.now())) {
            let message = self.relay.wait(|message| Some(message.into_data()));
            let (from, said) = message.split_first_chunk().unwrap();
            let Some((_, rest)) = said.split_first() else { continue };
            let ((world, _), now) = (postcard::take_from_bytes(rest).unwrap(), self.now());
            let zone = self.zone.get_or_insert_with(|| Zone::new(Identity::new(0, "", world), now));
            let drawn =
                |zone: &Zone<_>, time| zone.bots(time).map(|it| it.position.into()).collect();
            let before: Vec<Vec3> = drawn(zone, now - FRAME);
            zone.handle_message(now, MemberId::from_le_bytes(*from), said).unwrap();
            (self.drawn, self.bytes) = (drawn(zone, now), self.bytes + message.len());
            let jumps = before.iter().zip(&self.drawn).map(|(a, b)| a.distance(*b));
            self.longest_jump = jumps.fold(self.longest_jump, f64::max);
        }
        self.zone.as_ref().unwrap()
    }

    /// The queue, and by how much the zone's clock is ahead of the onlooker's, a few seconds on.
    fn settled(&mut self) -> (Vec<Who>, f64) {
        let until = self.now() + 3.0;
        let zone = self.watch(|zone, now| now > until && zone.queue().is_some());
        (zone.queue().unwrap().order().collect(), zone.clock(0.0))
    }
}

fn pilot(relay: &Program, name: &str) -> Program {
    let flags = "--bots 20 --no-open --set launch.first_place_time=3600";
    Program::start(&format!("play fly {flags} --join {} --name {name}", relay.link))
}

#[test]
fn when_the_leader_is_killed_another_carries_on() {
    let relay = Program::start("relay --token");
    let [mut ada, bo, cy] = ["Ada", "<b>Bo", "Cy"].map(|name| pilot(&relay, name));
    let (mut page, mut onlooker) = (cy.client(), Onlooker::new(&relay));
    let status = page.status(|game| game["queue"] == 2 && game["zone"]["leader"] == "Ada");
    assert!(status["names"]["en"].as_array().unwrap().contains(&json!("<b>Bo")));
    let (queue, clock) = onlooker.settled();
    assert_eq!(queue[..3], [1, 2, 3].map(Who::Person));
    let (rate, before) = (onlooker.bytes as f64 / onlooker.now(), onlooker.drawn.clone());

    ada.child.kill().unwrap();
    let killed = Instant::now();
    onlooker.watch(|zone, _| zone.leader() == Some(2));
    let gap = killed.elapsed().as_secs_f64();
    let (later_queue, later_clock) = onlooker.settled();
    page.status(|game| game["queue"] == 1 && game["zone"]["leader"] == "<b>Bo");
    let (drift, jump) = ((later_clock - clock).abs(), onlooker.longest_jump);
    println!("take-over {gap:.2} s, clock off by {drift:.3} s, jump {jump:.1} m, {rate:.0} B/s");
    assert_eq!(later_queue, queue[1..]);
    assert!(gap < 3.0 && drift < 0.5 && jump < 10.0 && rate < 20_000.0);
    let flown = before.iter().zip(&onlooker.drawn).map(|(a, b)| a.distance(*b));
    let flown: Vec<_> = flown.filter(|&metres| metres > 10.0).collect();
    assert!(flown.len() >= 8 && flown.iter().all(|&metres| metres < 200.0), "{flown:?}");

    // The queue is Bo's now, and he may launch.
    let mut page = bo.client();
    page.status(|game| game["queue"] == 0 && game["zone"]["leads"] == true);
}

#[cfg(unix)]
#[test]
fn a_leader_that_hangs_is_replaced_and_then_follows() {
    let relay = Program::start("relay");
    let [ada, bo] = ["Ada", "Bo"].map(|name| pilot(&relay, name));
    let signal = |name: &str| {
        let mut kill = std::process::Command::new("sh");
        assert!(
            kill.args(["-c", &format!("kill -{name} {}", ada.child.id())])
                .status()
                .unwrap()
                .success()
        );
    };
    let mut page = bo.client();
    page.status(|game| game["zone"]["leader"] == "Ada");
    signal("STOP");
    let stopped = Instant::now();
    page.status(|game| game["zone"]["leads"] == true);
    println!("take-over after a hang {:.2} s", stopped.elapsed().as_secs_f64());
    assert!(stopped.elapsed().as_secs_f64() < 3.0);
    signal("CONT");
    ada.client().status(|game| game["zone"]["leader"] == "Bo");
}

#[test]
fn joining_with_another_world_or_the_wrong_token_is_explained() {
    let relay = Program::start("relay --token");
    let _ada = pilot(&relay, "Ada");
    let attempts =
        [(relay.link.clone(), 2, "another world"), (relay.link.clone() + "0", 1, "token")];
    for (link, status, cause) in attempts {
        let refused = run(&format!("play fly --bots 19 --no-open --join {link}"));
        assert_eq!(refused.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause));
    }
}
