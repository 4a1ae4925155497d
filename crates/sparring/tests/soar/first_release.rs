//! The skies and the zones' messages of the first release open whole.

use sparring::soar::Sky;

use crate::zone::{Member, together_for};
use crate::{CORE, DT, Game, site, stored};

#[test]
fn a_stored_sky_climbs_on() {
    let [save, beside] = stored::files(["sky.bin", "sky.json"], || {
        let mut game = Game::new();
        let player = game.sky.add_player().unwrap();
        game.sky.send_back(player).unwrap();
        game.fly(150.0);
        [game.sky.save(), serde_json::to_vec(&(game.position, game.heading, game.bank)).unwrap()]
    });
    let sky = Sky::restore(&site(0.0), &save).unwrap();
    let [bot, player] = Vec::from_iter(sky.pilots())[..] else { panic!() };
    assert_eq!(
        (sky.report(bot).unwrap().mode, sky.place_in_queue(player)),
        ("circle", Ok(Some(0)))
    );
    let (position, heading, bank) = serde_json::from_slice(&beside).unwrap();
    let mut game = Game { sky, bot, position, heading, bank };
    game.fly(60.0);
    assert!(game.position[1] > position[1] + 50.0 && (game.position[0] - CORE[0]).abs() < 60.0);

    let mut later = save;
    later["sparring sky\n".len()] = 2;
    assert!(Sky::restore(&site(0.0), &later).unwrap_err().to_string().contains("update Sparring"));
}

#[test]
fn a_stored_message_shows_its_leader_its_bot_and_its_queue() {
    let [mut message] = stored::files(["zone.bin"], || {
        let (mut ada, _, now) = together_for(3000);
        // The longest has the queue.
        let messages = (0..25).map(|frame| {
            ada.frame(now + f64::from(frame) * DT);
            ada.zone.message().to_vec()
        });
        [messages.max_by_key(Vec::len).unwrap()]
    });
    let follow = |message: &[u8]| -> Result<Member, sparring::Error> {
        let mut bo = Member::new(2, "Bo");
        bo.zone.receive(0.0, 1, message)?;
        bo.frame(0.0);
        Ok(bo)
    };
    // A later release may add to its end.
    message.extend([7; 9]);
    let mut bo = follow(&message).unwrap();
    let zone = &bo.zone;
    assert_eq!((zone.leader(), zone.member_name(1).unwrap().as_str()), (Some(1), "Ada"));
    assert!((zone.clock(0.0).unwrap() - 150.5).abs() < 1.0);
    let ada = zone.gliders().find(|it| it.member == Some(1)).unwrap();
    assert!(ada.on_ground && (ada.position[2] - 3050.0).abs() < 0.1);
    let places = [ada.pilot, bo.player].map(|it| zone.place_in_queue(it).unwrap());
    assert_eq!(places, [Some(0), Some(1)]);
    let [x, height, z] = bo.bot_in_metres();
    assert!((x - CORE[0]).abs() < 60.0 && (z - CORE[1]).abs() < 60.0 && height > 500.0);
    bo.zone.depart(DT, 1).unwrap();
    bo.frame(2.0 * DT);
    assert_eq!(bo.game.sky.report(bo.game.bot).unwrap().mode, "circle");

    message[0] = 2;
    assert!(follow(&message).is_err_and(|it| it.to_string().contains("format 2; update Sparring")));
}
