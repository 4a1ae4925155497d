//! Two games that share a sky.

use sparring::ErrorKind;
use sparring::soar::{Phase, PilotId, Senses, Zone, ZoneEvent};

use crate::{DT, FOOT, Game, site};

pub(crate) struct Member {
    pub game: Game,
    pub player: PilotId,
    pub zone: Zone,
    number: u32,
    events: Vec<ZoneEvent>,
}

impl Member {
    pub(crate) fn new(number: u32, name: &str) -> Self {
        let mut game = Game::new();
        let player = game.sky.add_player().unwrap();
        let zone = Zone::new(&game.sky, player, number, name, 0.0).unwrap();
        Self { game, player, zone, number, events: Vec::new() }
    }

    /// Its person waits at the launch, and it flies the bot if it leads.
    pub(crate) fn frame(&mut self, now: f64) {
        let mut senses = Senses::default();
        senses.position = [3000.0, 0.0, 3000.0 + 50.0 * f64::from(self.number)];
        senses.on_ground = true;
        self.game.sky.observe(self.player, &senses).unwrap();
        self.game.sky.set_phase(self.player, Phase::Waiting).unwrap();
        if self.zone.leads() {
            self.game.fly(1.5 * DT)
        } else {
            self.game.sky.step(DT).unwrap()
        }
        self.zone.step(&mut self.game.sky, now).unwrap();
        self.events.extend(self.zone.events());
    }

    fn tell(&self, other: &mut Self, now: f64) {
        if !self.zone.message().is_empty() {
            other.zone.receive(now, self.number, self.zone.message()).unwrap();
        }
    }

    pub(crate) fn bot_in_metres(&self) -> [f64; 3] {
        let bot = self.zone.gliders().find(|it| it.member.is_none()).unwrap();
        assert_eq!(bot.pilot, self.game.bot);
        bot.position.map(|it| it * FOOT)
    }
}

/// Ada and Bo, and the time.
pub(crate) fn together_for(frames: u32) -> (Member, Member, f64) {
    let (mut ada, mut bo) = (Member::new(1, "Ada"), Member::new(2, "Bo"));
    for now in (0..frames).map(|frame| f64::from(frame) * DT) {
        ada.frame(now);
        ada.tell(&mut bo, now);
        bo.frame(now);
        bo.tell(&mut ada, now);
    }
    (ada, bo, f64::from(frames) * DT)
}

#[test]
fn a_follower_sees_the_leaders_bot_its_person_and_its_queue() {
    let (ada, bo, _) = together_for(400);
    assert!(ada.zone.leads() && bo.zone.leader() == Some(1));
    let seen = bo.bot_in_metres();
    assert!((0..3).all(|axis| (seen[axis] - ada.game.position[axis]).abs() < 1.0), "{seen:?}");
    let guest = bo.zone.gliders().find(|it| it.member == Some(1)).unwrap();
    assert!(guest.on_ground && (guest.position[2] - 3050.0).abs() < 0.1);
    assert!(bo.game.sky.pilots().any(|pilot| pilot == guest.pilot));
    assert_eq!(bo.zone.member_name(1).unwrap(), "Ada");
    let places = [guest.pilot, bo.player].map(|pilot| bo.zone.place_in_queue(pilot).unwrap());
    assert!(places.contains(&Some(0)) && places.contains(&Some(1)), "{places:?}");
    assert_eq!(places[0], ada.game.sky.place_in_queue(ada.player).unwrap());
}

#[test]
fn when_the_leader_goes_the_other_resumes_the_bot_in_its_thermal() {
    let (ada, mut bo, now) = together_for(3000);
    assert_eq!(ada.game.sky.report(ada.game.bot).unwrap().mode, "circle");
    bo.events.clear();
    bo.zone.depart(now, 1).unwrap();
    bo.frame(now + DT);
    assert!(matches!(bo.events[..], [ZoneEvent::TookOver { .. }, ZoneEvent::Left { .. }]));
    assert_eq!(bo.game.sky.pilots().count(), 2);

    (bo.game.position, bo.game.heading, bo.game.bank) =
        (bo.bot_in_metres(), ada.game.heading, ada.game.bank);
    (2..1200).for_each(|frame| bo.frame(now + f64::from(frame) * DT));
    assert!(bo.game.position[1] > ada.game.position[1] + 50.0, "{:?}", bo.game.position);
    assert_eq!(bo.zone.place_in_queue(bo.player), Ok(Some(0)));
}

#[test]
fn nonsense_another_world_and_another_sky_are_refused() {
    let (mut ada, mut bo) = (Member::new(1, "Ada"), Member::new(2, "Bo"));
    assert_eq!(ada.zone.receive(0.0, 2, &[1, 2]).unwrap_err().kind(), ErrorKind::Input);
    assert_eq!(ada.zone.step(&mut ada.game.sky, f64::NAN).unwrap_err().kind(), ErrorKind::Input);
    bo.game.sky = sparring::soar::Sky::new(&site(3.0), &Default::default(), 1).unwrap();
    assert_eq!(bo.zone.step(&mut bo.game.sky, 0.0).unwrap_err().kind(), ErrorKind::Mismatch);
    bo.player = bo.game.sky.add_player().unwrap();
    bo.zone = Zone::new(&bo.game.sky, bo.player, 2, "Bo", 0.0).unwrap();
    bo.frame(0.0);
    assert_eq!(
        ada.zone.receive(0.0, 2, bo.zone.message()).unwrap_err().kind(),
        ErrorKind::Mismatch
    );
}
