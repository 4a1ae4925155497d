//! The JSON protocol, as a game in another language speaks it.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use serde_json::{Value, json};
use sparring_surface::json::Client;

#[derive(Default)]
struct Game(Client);

impl Game {
    fn send(&self, request: Value) -> Value {
        serde_json::from_str(&self.0.answer(request.to_string().as_bytes())).unwrap()
    }

    fn call(&self, name: &str, mut arguments: Value) -> Value {
        arguments["call"] = name.into();
        let mut reply = self.send(arguments);
        assert!(reply.get("error").is_none(), "{reply}");
        reply["result"].take()
    }

    fn refusal(&self, request: Value) -> String {
        let reply = self.send(request);
        format!("{}: {}", reply["status"].as_str().unwrap(), reply["error"].as_str().unwrap())
    }

    /// The course, the race and its one bot.
    fn race(&self) -> [Value; 3] {
        let track =
            self.call("track.built_in", json!({ "name": "oval", "axes": { "y_up": true } }));
        let car = self.call("car_def.new", json!({ "name": "kart", "length": 4, "width": 2 }));
        let course = self.call("course.new", json!({ "track": track, "car": car }));
        let settings = self.call("race_settings.new", json!({}));
        let seed = u64::MAX.to_string();
        let race =
            self.call("race.new", json!({ "course": course, "settings": settings, "seed": seed }));
        let driver = self.call("driver_def.new", json!({ "car": car, "skill": 0.8 }));
        let bot = self.call("race.add_driver", json!({ "race": race, "driver": driver }));
        [course, race, bot]
    }
}

#[test]
fn a_frame_is_one_line_each_way_and_a_saved_race_goes_on() {
    let game = Game::default();
    let [course, race, car] = game.race();
    let state = game.call("race.starting_pose", json!({ "race": race, "car": car }));
    let frame = |race: &Value| {
        game.send(json!([
            { "call": "race.observe", "race": race, "car": car, "state": state },
            { "call": "race.step", "race": race, "dt": 0.1 },
            { "call": "race.controls", "race": race, "car": car },
            { "call": "race.events", "race": race },
        ]))
    };
    let green = json!({ "kind": "phase_changed", "phase": "racing" });
    let is_green = |replies: Value| replies[3]["result"].as_array().unwrap().contains(&green);
    assert!((0..100).any(|_| is_green(frame(&race))));

    let save = game.call("race.save", json!({ "race": race }));
    let restored = game.call("race.restore", json!({ "course": course, "save": save }));
    let [ours, theirs] = [race, restored].map(|race| Vec::from_iter((0..10).map(|_| frame(&race))));
    assert_eq!(ours, theirs);
    assert!(ours[9][2]["result"]["throttle"].as_f64().unwrap() > 0.0, "{}", ours[9]);
}

#[test]
fn an_off_road_course_is_laid_over_a_height_map_and_drawn() {
    let game = Game::default();
    let mut heights = vec![json!(5.0); 40 * 10];
    heights[0] = Value::Null;
    let map = json!({ "corner": [-50, -45, 0], "spacing": 10, "columns": 40, "heights": heights, "axes": {} });
    let point = |x| json!({ "position": [x, 0, 0], "width_left": 10, "width_right": 10 });
    let def = json!({ "points": ([0, 100, 200, 300].map(point)), "closed": false,
        "obstacles": [{ "position": [150, 0, 0], "radius": 2 }] });
    let course = game.call("course.offroad", json!({
        "sketch": game.call("track.new", json!({ "def": def, "axes": {} })),
        "terrain": game.call("height_map.new", map),
        "car": game.call("car_def.new", json!({ "name": "buggy", "length": 3.8, "width": 1.9 })),
        "settings": game.call("offroad_settings.new", json!({})),
    }));
    let lines = game.call("course.draw", json!({ "course": course }));
    let with = |mark: &str| lines.as_array().unwrap().iter().find(|it| it["mark"] == mark).unwrap();
    assert_eq!(with("racing_line")["from"][2], 5.0);
    assert!((with("obstacle")["from"][0].as_f64().unwrap() - 150.0).abs() < 2.5);
}

#[test]
fn a_bad_request_is_told_where_and_why() {
    let game = Game::default();
    let [course, race, car] = game.race();
    let observe =
        |state| json!({ "call": "race.observe", "race": race, "car": car, "state": state });
    let cases = [
        (json!(7), "request: a request is an object with a `call`"),
        (
            json!({ "call": "race.stpe" }),
            "request: there is no call `race.stpe`; the nearest is `race.step`",
        ),
        (json!({ "call": "hello", "protocol": 2 }), "request: this release speaks protocol 1 only"),
        (json!({ "call": "race.step", "race": race }), "input: race.step: `dt` is missing"),
        (
            json!({ "call": "race.step", "race": course, "dt": 1 }),
            "id: race.step: `race` is not a Race",
        ),
        (
            json!({ "call": "race.step", "race": -1, "dt": 1 }),
            "input: race.step: `race`: expected a whole",
        ),
        (json!({ "call": "race.remove", "race": race, "car": 5 }), "id: race.remove: "),
        (
            json!({ "call": "race.restore", "course": course, "save": "AAAA" }),
            "save: race.restore: ",
        ),
        (
            observe(json!({ "positon": [0, 0, 0] })),
            "input: race.observe: `state`: there is no field `positon`; the nearest is `position`",
        ),
        (
            observe(json!({ "position": [0, 0] })),
            "input: race.observe: `state`: `position`: expected a list of 3 numbers, but found a list of 2",
        ),
    ];
    for (request, beginning) in cases {
        let refusal = game.refusal(request);
        assert!(refusal.starts_with(beginning), "{refusal}");
    }
    for line in [&b"{"[..], b"\xff\xfe", "[".repeat(100_000).as_bytes()] {
        assert!(game.0.answer(line).contains("the line is not JSON"));
    }
}

#[test]
fn one_bad_request_in_an_array_spares_the_others_and_each_reply_has_its_id() {
    let replies =
        Game::default().send(json!([{ "call": "?", "id": "a" }, { "call": "hello", "id": 2 }]));
    assert_eq!((&replies[0]["id"], &replies[0]["status"]), (&json!("a"), &json!("request")));
    assert_eq!((&replies[1]["id"], &replies[1]["result"]["protocol"]), (&json!(2), &json!(1)));
}

#[test]
fn no_call_panics_on_any_kind_of_argument() {
    let game = Game::default();
    let handles = game.race();
    let sky = {
        let heights = vec![0; 9];
        let map = json!({ "corner": [0, 0, 0], "spacing": 900, "columns": 3, "heights": heights, "axes": {} });
        let (terrain, settings) =
            (game.call("height_map.new", map), game.call("sky_settings.new", json!({})));
        let def = json!({ "launch": { "position": [900, 900, 0], "forward": [1, 0, 0] } });
        let site =
            game.call("site.new", json!({ "terrain": terrain, "def": def, "settings": settings }));
        game.call("sky.new", json!({ "site": site, "settings": settings, "seed": 1 }))
    };
    let pilot = game.call(
        "sky.add_pilot",
        json!({ "sky": sky, "pilot": { "polar": [[8, 1.2], [10, 0.9], [20, 3]] } }),
    );
    let mut values = Vec::from_iter((0..10).map(|index| json!(1 << 24 | index)));
    values.extend([handles[2].clone(), pilot]);
    values.extend(
        json!([0, -1e300, 1e300, 4e9, "", true, {}, [], [1e300, 0, 0], [[1e300, -1]], "wet"])
            .as_array()
            .unwrap()
            .clone(),
    );
    let calls = game.call("hello", json!({}))["calls"].take();
    let mut done = 0;
    for (name, arguments) in
        calls.as_object().unwrap().iter().filter(|it| !it.0.ends_with("destroy"))
    {
        let mut request = json!({ "call": name });
        done += try_all(&game, &mut request, arguments.as_array().unwrap(), &values);
    }
    assert!(done > 200, "{done}");
}

/// Fills in one argument after another, with each value that is not refused by the argument's name.
fn try_all(game: &Game, request: &mut Value, arguments: &[Value], values: &[Value]) -> usize {
    let Some((name, rest)) = arguments.split_first() else {
        let reply = game.send(request.clone());
        assert_ne!(reply["status"], "bug", "{request}: {reply}");
        return reply.get("result").is_some().into();
    };
    let (name, mut done) = (name.as_str().unwrap(), 0);
    for value in values {
        request[name] = value.clone();
        let is_refused = |reply: Value| {
            reply["error"].as_str().is_some_and(|it| it.contains(&format!(": `{name}`")))
        };
        if rest.is_empty() || !is_refused(game.send(request.clone())) {
            done += try_all(game, request, rest, values);
        }
    }
    request.as_object_mut().unwrap().remove(name);
    done
}

#[test]
fn the_transcript_in_the_manual_is_true() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/bindings/serve.md");
    let (page, client) = (std::fs::read_to_string(page).unwrap(), Client::default());
    let said = |by| page.lines().filter_map(move |line| line.strip_prefix(by));
    let replies: Vec<_> = said("> ").map(|request| client.answer(request.as_bytes())).collect();
    assert!(!replies.is_empty());
    assert_eq!(replies, Vec::from_iter(said("< ")));
}
