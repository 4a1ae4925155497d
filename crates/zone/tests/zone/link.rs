//! Members of a toy game, on a simulated link and clock.

use sparring_core::math::{Vec3, sin};
use sparring_core::random::Stream;
use sparring_zone::{Craft, Event, Identity, MemberId, Zone};

pub(crate) const FRAME: f64 = 1.0 / 30.0;
const BOTS: usize = 20;

pub(crate) struct Player {
    pub(crate) zone: Zone<Vec<u32>>,
    /// What its own clock is ahead of the link's.
    skew: f64,
    /// A member that does not run has crashed or hangs.
    pub(crate) runs: bool,
    /// Only members on the same side hear each other.
    pub(crate) side: u8,
    pub(crate) queue: Vec<u32>,
    pub(crate) drawn: Vec<Craft>,
    pub(crate) longest_jump: f64,
    pub(crate) takeovers: usize,
    pub(crate) bytes: usize,
}

pub(crate) struct Link {
    pub(crate) players: Vec<Player>,
    pub(crate) time: f64,
    delay: f64,
    loss: f64,
    luck: Stream,
    /// When each arrives, to whom, and from whom.
    in_flight: Vec<(f64, usize, MemberId, Vec<u8>)>,
}

impl Link {
    /// A link with 200 ms of delay, a fifth more or less, that loses a tenth of all messages.
    pub(crate) fn poor(members: usize, seed: u64) -> Self {
        Self::new(members, 0.2, 0.1, seed)
    }

    pub(crate) fn new(members: usize, delay: f64, loss: f64, seed: u64) -> Self {
        let luck = Stream::new(seed, 0, "link");
        let mut link = Self { players: vec![], time: 0.0, delay, loss, luck, in_flight: vec![] };
        (0..members).for_each(|_| link.join());
        link
    }

    /// A member's id is its index.
    pub(crate) fn join(&mut self) {
        let skew = self.luck.between(0.0, 1e4);
        let identity =
            Identity::new(self.players.len() as MemberId, "A name of the most length", 1);
        self.players.push(Player {
            zone: Zone::new(identity, self.time + skew),
            skew,
            runs: true,
            side: 0,
            queue: (0..32).collect(),
            drawn: Vec::new(),
            longest_jump: 0.0,
            takeovers: 0,
            bytes: 0,
        });
    }

    pub(crate) fn run(&mut self, seconds: f64) {
        (0..(seconds / FRAME).round() as usize).for_each(|_| self.frame());
    }

    /// Runs until all who run follow one of themselves, and returns how long that took.
    pub(crate) fn settle(&mut self) -> f64 {
        let began = self.time;
        while self.common_leader().is_none() && self.time < began + 30.0 {
            self.frame();
        }
        self.time - began
    }

    pub(crate) fn common_leader(&self) -> Option<usize> {
        let leader = self.running().find(|player| player.zone.leads())?.zone.id();
        self.running().all(|it| it.zone.leader() == Some(leader)).then_some(leader as usize)
    }

    pub(crate) fn running(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.runs)
    }

    pub(crate) fn now(&self, member: usize) -> f64 {
        self.time + self.players[member].skew
    }

    /// By how much a member's reading of the zone's clock is ahead of the link's.
    pub(crate) fn clock(&self, member: usize) -> f64 {
        self.players[member].zone.clock(self.now(member)) - self.time
    }

    fn frame(&mut self) {
        self.time += FRAME;
        // What is sent to a member that hangs waits for it, as in a socket's buffer.
        let (time, players) = (self.time, &mut self.players);
        let due: Vec<_> =
            self.in_flight.extract_if(.., |it| it.0 <= time && players[it.1].runs).collect();
        for (_, to, from, bytes) in due {
            let player = &mut players[to];
            player.zone.handle_message(time + player.skew, from, &bytes).unwrap();
            player.bytes += bytes.len();
        }
        for from in 0..self.players.len() {
            if let Some(message) = self.players[from].play(time) {
                self.broadcast(from, &message);
            }
        }
    }

    fn broadcast(&mut self, from: usize, message: &[u8]) {
        self.players[from].bytes += message.len();
        for (to, player) in self.players.iter().enumerate() {
            if to != from && player.side == self.players[from].side && !self.luck.chance(self.loss)
            {
                let arrival = self.time + self.delay * self.luck.between(0.8, 1.2);
                self.in_flight.push((arrival, to, from as MemberId, message.to_vec()));
            }
        }
    }
}

impl Player {
    fn play(&mut self, time: f64) -> Option<Vec<u8>> {
        let (now, zone) = (self.runs.then_some(time + self.skew)?, &mut self.zone);
        zone.handle_timeout(now);
        let mut bots: Vec<_> = zone.bots(now).collect();
        while let Some(event) = zone.poll_event() {
            self.takeovers += usize::from(event == Event::TookOver);
            if let (Event::TookOver | Event::Queue, Some(queue)) = (event, zone.queue()) {
                self.queue.clone_from(queue);
            }
        }
        // Far from the origin, as in a projected raster; each leader flies them its own way.
        let mut start = Craft::at([500_000.0, 5_100_000.0, 2000.0]);
        start.velocity = [18.0, 0.0, -1.0];
        bots.resize(BOTS, start);
        for (number, bot) in (1..).zip(&mut bots) {
            bot.turn_rate = 0.6 * sin(0.4 * time + f64::from(number * (zone.id() + 1)));
        }
        zone.publish_bots(now, bots);
        zone.publish_own(now, Some(start));
        zone.publish_queue(|| self.queue.clone());

        let drawn: Vec<_> = zone.bots(now).collect();
        let jumps = drawn.iter().zip(&self.drawn).map(|(is, was)| apart(is, was));
        self.longest_jump = jumps.fold(self.longest_jump, f64::max);
        self.drawn = drawn;
        zone.poll_transmit()
    }
}

pub(crate) fn apart(a: &Craft, b: &Craft) -> f64 {
    Vec3::from(a.position).distance(b.position.into())
}
