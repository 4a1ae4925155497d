//! Two games that share a sky.

use bevy::prelude::*;
use bevy_sparring::{Guest, Inbound, Membership, Outbound, Pilot, Remote, SendToLaunch, Sky};

use crate::gliders::{flying_at, hill};
use crate::scene::*;
use crate::soar;

struct Member {
    app: App,
    number: u32,
    bot: Entity,
    player: Entity,
}

impl Member {
    fn new(number: u32, name: &str) -> Self {
        let mut app = hill();
        listen::<Outbound>(&mut app);
        // Only the leader's bot will be where it was spawned.
        let start = Vec3::new(-1500.0, 400.0 * number as f32, 0.0);
        let bot = spawn(&mut app, (soar::bot(), flying_at(start)));
        let membership = Membership::new(number, name);
        let player = spawn(&mut app, (Pilot::Player, SendToLaunch, membership));
        Self { app, number, bot, player }
    }

    fn tell(&mut self, other: &mut Self) {
        for Outbound(bytes) in self.app.world_mut().resource_mut::<Heard<Outbound>>().drain(..) {
            other.app.world_mut().write_message(Inbound::Said { member: self.number, bytes });
        }
    }

    fn bot(&self) -> Transform {
        get(&self.app, self.bot)
    }

    fn flies_the_bot(&self) -> bool {
        self.app.world().get::<Remote>(self.bot).is_none()
    }

    fn guests(&mut self) -> Vec<String> {
        let mut names = self.app.world_mut().query_filtered::<&Name, With<Guest>>();
        names.iter(self.app.world()).map(Name::to_string).collect()
    }
}

fn together() -> (Member, Member) {
    let (mut ada, mut bo) = (Member::new(1, "Ada"), Member::new(2, "Bo"));
    for _ in 0..80 {
        ada.app.update();
        bo.app.update();
        ada.tell(&mut bo);
        bo.tell(&mut ada);
    }
    (ada, bo)
}

#[test]
fn a_follower_shows_the_leaders_bot_and_flies_it_on_when_the_leader_goes() {
    let (mut ada, mut bo) = together();
    assert_eq!((ada.guests(), bo.guests()), (vec!["Bo".into()], vec!["Ada".into()]));
    assert!(ada.flies_the_bot() && !bo.flies_the_bot());
    let (flown, shown) = (ada.bot(), bo.bot());
    assert!(flown.translation.distance(shown.translation) < 3.0, "{flown:?} {shown:?}");
    assert!(flown.rotation.angle_between(shown.rotation) < 0.2, "{flown:?} {shown:?}");

    bo.app.world_mut().write_message(Inbound::Departed(ada.number));
    run_for(&mut bo.app, 3.0);
    assert!(bo.flies_the_bot() && bo.guests().is_empty());
    assert!((20.0..45.0).contains(&bo.bot().translation.distance(shown.translation)));
    assert_eq!((faults(&ada.app), faults(&bo.app)), (&[][..], &[][..]));
}

#[test]
fn a_member_that_leaves_flies_on_alone() {
    let (_, mut bo) = together();
    bo.app.world_mut().entity_mut(bo.player).remove::<Membership>();
    bo.app.update();
    assert!(bo.flies_the_bot() && bo.guests().is_empty());
    assert_eq!(bo.app.world().resource::<Sky>().pilots().count(), 2);
}

#[test]
fn nonsense_from_the_network_is_a_fault() {
    let mut ada = Member::new(1, "Ada");
    ada.app.world_mut().write_message(Inbound::Said { member: 2, bytes: vec![1, 2] });
    run_for(&mut ada.app, 4.0);
    assert!(faults(&ada.app).len() == 1 && ada.flies_the_bot());
}
