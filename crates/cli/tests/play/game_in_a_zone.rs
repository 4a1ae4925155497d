//! A game that uses the library shares a sky with `sparring play`, through a relay.

use std::time::Instant;

use sparring::soar::{Phase, PilotDef, PilotId, Pose, Senses, Site, SiteDef, Sky, Zone};
use sparring::{Axes, HeightMap};

use crate::program::{Client, Program};

const NODES: usize = 40;

/// A hill that falls to the west.
fn heights() -> Vec<f32> {
    (0..NODES * NODES).map(|node| ((node % NODES) as f32 - 20.0).clamp(0.0, 12.0) * 25.0).collect()
}

/// Its person stands at the launch, and nobody moves its bots.
struct Game {
    relay: Client,
    sky: Sky,
    zone: Zone,
    player: PilotId,
    launch: Pose,
    began: Instant,
}

impl Game {
    fn join(relay: &Program) -> Self {
        let terrain = HeightMap::new([0.0; 3], 50.0, NODES, &heights(), Axes::default()).unwrap();
        let (mut def, settings) = (SiteDef::default(), Default::default());
        def.launch = Some(Pose::new([1620.0, 1000.0, 0.0], [-1.0, 0.0, 0.0]));
        def.wind = [5.0, 0.0, 0.0];
        let site = Site::new(&terrain, &def, &settings).unwrap();
        let mut sky = Sky::new(&site, &settings, 9).unwrap();
        let bot = PilotDef::new(&[[8.3, 1.2], [10.5, 0.9], [14.0, 1.1], [22.0, 3.2]]);
        (0..4).for_each(|_| _ = sky.add_pilot(&bot).unwrap());
        let (player, mut relay) = (sky.add_player().unwrap(), relay.client());
        let member =
            u32::from_le_bytes(*relay.wait(|it| Some(it.into_data())).first_chunk().unwrap());
        let zone = Zone::new(&sky, player, member, "Game", 0.0).unwrap();
        Self { relay, sky, zone, player, launch: site.launch(), began: Instant::now() }
    }

    /// Takes a frame for each message that comes.
    fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let message = self.relay.wait(|message| Some(message.into_data()));
            let now = self.began.elapsed().as_secs_f64();
            assert!(now < 60.0, "it never came to that");
            match message.split_first_chunk().unwrap() {
                (&from, []) => self.zone.depart(now, u32::from_le_bytes(from)).unwrap(),
                (&from, said) => self.zone.receive(now, u32::from_le_bytes(from), said).unwrap(),
            }
            let mut senses = Senses::default();
            (senses.position, senses.on_ground) = (self.launch.position, true);
            self.sky.observe(self.player, &senses).unwrap();
            self.sky.set_phase(self.player, Phase::Waiting).unwrap();
            self.sky.step(0.1).unwrap();
            self.zone.step(&mut self.sky, now).unwrap();
            if !self.zone.message().is_empty() {
                self.relay.0.send(self.zone.message().to_vec().into()).unwrap();
            }
        }
    }

    fn place(&self) -> Option<usize> {
        self.zone.place_in_queue(self.player).unwrap()
    }
}

#[test]
fn a_game_follows_the_program_and_then_leads_it() {
    let folder = tempfile::tempdir().unwrap();
    let hill = folder.path().join("hill.asc");
    let cells = heights().iter().map(|height| format!("{height} ")).collect::<String>();
    let header = format!("ncols {NODES}\nnrows {NODES}\nxllcenter 0\nyllcenter 0\ncellsize 50\n");
    std::fs::write(&hill, header + &cells).unwrap();
    let relay = Program::start("relay");
    let pilot = |name: &str| {
        let flags = "--launch 1620,1000,270 --wind 5@270 --bots 4 --no-open --join";
        Program::start(&format!("play fly {} {flags} {} --name {name}", hill.display(), relay.link))
    };
    let mut ada = pilot("Ada");
    let mut game = Game::join(&relay);
    game.play_until(|game| game.place() == Some(1));
    assert_eq!(game.zone.member_name(game.zone.leader().unwrap()).unwrap(), "Ada");
    let gliders = Vec::from_iter(game.zone.gliders().map(|it| (it.member.is_some(), it.on_ground)));
    assert!(gliders.len() == 5 && gliders[0] == (true, true) && gliders.contains(&(false, false)));

    // Bo has a higher number than the game, which is therefore next in line.
    let bo = std::thread::scope(|scope| {
        let starting = scope.spawn(|| pilot("Bo"));
        game.play_until(|game| starting.is_finished() && game.zone.gliders().count() == 6);
        starting.join().unwrap()
    });
    ada.child.kill().unwrap();
    let follows = |it: &serde_json::Value| it["zone"]["leader"] == "Game" && it["queue"] == 1;
    std::thread::scope(|scope| {
        let watching = scope.spawn(|| bo.client().status(follows));
        game.play_until(|game| watching.is_finished() && game.zone.leads());
    });
    assert_eq!(game.place(), Some(0));
}
