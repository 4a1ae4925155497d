//! What the server refuses, and that nobody else suffers for it.

use std::io::Write;

use serde_json::json;
use tungstenite::Message;

use crate::program::{Program, run};

const RACE: &str = "play race oval --cars 2 --no-open";

#[test]
fn a_request_needs_the_token_and_the_servers_own_host_and_origin() {
    let game = Program::start(&format!("{RACE} --token"));
    assert!(game.link.starts_with("http://127.0.0.1:"));
    let (page, own) = (format!("/{}", game.query()), format!("Host: {}", game.address()));
    assert_eq!(game.status(&page, &own), 200);
    assert_eq!(game.status("/", &own), 403);
    assert_eq!(game.status("/socket?token=0", &own), 403);
    assert_eq!(game.status(&page, "Host: other.test"), 403);
    let socket = format!("/socket{}", game.query());
    assert_eq!(game.status(&socket, &format!("{own}\r\nOrigin: http://other.test")), 403);
}

#[test]
fn a_page_that_misbehaves_is_dropped_and_the_others_play_on() {
    let game = Program::start(RACE);
    let (mut good, _deaf, mut dawdler) = (game.client(), game.client(), game.connect());
    dawdler.write_all(b"GET / HT").unwrap();
    let hands = json!({ "type": "hands", "steer": 1e300 }).to_string();
    let offences = [(String::from("{"), 1), (" ".repeat(70_000) + &hands, 1), (hands, 2000)];
    for (text, times) in offences {
        let mut bad = game.client();
        (0..times).for_each(|_| _ = bad.0.send(Message::text(text.clone())));
        assert!(bad.is_dropped());
    }
    for _ in 0..10 {
        good.say(&json!({ "type": "pause", "paused": false }));
        good.wait(|message| message.is_binary().then_some(()));
    }
}

#[test]
fn a_sketch_that_makes_no_track_is_explained() {
    let game = Program::start(RACE);
    let mut page = game.client();
    let handle =
        |x: f64| json!({ "x": x, "y": 0, "z": 0, "width": 9, "checkpoint": true, "boost": 9 });
    for places in [&[][..], &[0.0], &[0.0, 0.0, 0.0], &[0.0, 1e300, -1e300], &[0.0, 300.0, 600.0]] {
        let handles: Vec<_> = places.iter().copied().map(handle).collect();
        let sketch = json!({ "name": "", "closed": false, "handles": handles });
        page.say(&json!({ "type": "order", "order": { "to": "race_route", "sketch": sketch } }));
        page.wait(|message| message.to_text().ok()?.contains("the sketch: ").then_some(()));
    }
}

#[test]
fn a_relay_caps_its_members_and_their_messages() {
    let relay = Program::start("relay --members 3");
    let mut members = [(); 3].map(|()| relay.client());
    let ids = members.each_mut().map(|member| member.wait(|message| Some(message.into_data())));
    assert!(relay.try_client().is_none());
    let [ada, bo, cy] = &mut members;
    cy.0.send(Message::binary(vec![1; 5000])).unwrap();
    assert!(cy.is_dropped());
    assert_eq!(bo.wait(|message| Some(message.into_data())), ids[2]);
    ada.0.send(Message::binary(vec![7])).unwrap();
    assert_eq!(bo.wait(|message| Some(message.into_data())), [&ids[0][..], &[7]].concat());
}

#[test]
fn a_port_that_is_taken_is_named() {
    let relay = Program::start("relay");
    let second = run(&format!("relay --port {}", relay.address().rsplit(':').next().unwrap()));
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains(relay.address()));
}
