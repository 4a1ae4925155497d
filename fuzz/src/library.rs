//! What a game hands to the `sparring` crate: figures, settings, saves, messages and requests.

use std::sync::LazyLock;

use sparring::drive::{self, CarDef, CarState, Course, DriverDef, Race, Track};
use sparring::soar::{self, PilotDef, PilotId, Pose, Senses, Site, SiteDef, Sky, Zone};
use sparring::{Axes, HeightMap, Value};
use sparring_core::envelope;
use sparring_surface::json::Client;

const AXES: Axes = Axes::Y_UP_RIGHT_HANDED;

static COURSE: LazyLock<Course> =
    LazyLock::new(|| Course::new(&Track::built_in("oval", AXES).unwrap(), &car()).unwrap());

static SITE: LazyLock<Site> = LazyLock::new(|| {
    let (plain, mut def) =
        (HeightMap::new([0.0; 3], 500.0, 3, &[0.0; 9], AXES), SiteDef::default());
    def.launch = Some(Pose::new([400.0, 0.0, 400.0], [1.0, 0.0, 0.0]));
    Site::new(&plain.unwrap(), &def, &soar::Settings::default()).unwrap()
});

fn car() -> CarDef {
    CarDef::new("coupé", 4.5, 1.9)
}

/// One bot on the grid.
fn race(settings: &drive::Settings, car: &CarDef) -> Result<Race, sparring::Error> {
    let mut race = Race::new(&COURSE, settings, 1)?;
    let bot = race.add_driver(&DriverDef::new(car, 0.8))?;
    let pose = race.starting_pose(bot)?;
    for _ in 0..3 {
        race.observe(bot, &CarState::new(pose.position, pose.forward, [0.0; 3], [0.0; 3]))?;
        race.step(4.0)?;
        let controls = race.controls(bot)?;
        assert!((controls.steer + controls.throttle + controls.brake).is_finite());
    }
    Ok(race)
}

/// One bot in the air, and a player who has yet to be seen.
fn sky(settings: &soar::Settings) -> (Sky, PilotId) {
    let mut sky = Sky::new(&SITE, settings, 1).unwrap();
    let bot = sky.add_pilot(&PilotDef::new(&[[8.0, 1.2], [11.0, 0.9], [22.0, 3.0]])).unwrap();
    let player = sky.add_player().unwrap();
    fly(&mut sky, bot);
    (sky, player)
}

fn fly(sky: &mut Sky, bot: PilotId) {
    let mut senses = Senses::default();
    (senses.position, senses.height, senses.airspeed) = ([400.0; 3], 400.0, 11.0);
    for _ in 0..3 {
        sky.observe(bot, &senses).unwrap();
        sky.step(0.5).unwrap();
        assert!(sky.controls(bot).is_ok_and(|it| (it.roll + it.pitch).is_finite()));
    }
}

/// Figures that are accepted read back the same, and a bot can drive by them.
pub fn figures(bytes: &[u8]) {
    let Ok(read) = car().with_json(&String::from_utf8_lossy(bytes)) else { return };
    assert_eq!(car().with_json(&read.to_json()).as_ref(), Ok(&read));
    _ = race(&drive::Settings::default(), &read);
}

/// Each line is a key and a value. Bots race and fly with whatever was accepted.
pub fn settings(bytes: &[u8]) {
    static KEYS: LazyLock<Vec<String>> =
        LazyLock::new(|| [drive::Settings::keys(), soar::Settings::keys()].concat());
    let (mut racing, mut flying) = (drive::Settings::default(), soar::Settings::default());
    let text = String::from_utf8_lossy(bytes);
    for (key, value) in text.lines().take(8).filter_map(|line| line.split_once(' ')) {
        // A number stands for a known key, which chance would seldom spell.
        let key = key.parse().map_or(key, |index: usize| &KEYS[index % KEYS.len()]);
        let typed = value.parse().map(Value::Switch).or_else(|_| value.parse().map(Value::Number));
        let value = typed.unwrap_or_else(|_| value.into());
        if racing.set(key, value.clone()).is_ok() {
            assert_eq!(racing.get(key), Ok(value));
        } else if flying.set(key, value.clone()).is_ok() {
            assert_eq!(flying.get(key), Ok(value));
        }
    }
    _ = race(&racing, &car());
    sky(&flying);
}

/// A save that passes its checksum is refused, or can be saved and restored again.
///
/// The first byte chooses a race or a sky. The rest are [`edited`] into a true save of it.
pub fn saves(bytes: &[u8]) {
    static RACE: LazyLock<Vec<u8>> =
        LazyLock::new(|| race(&Default::default(), &car()).unwrap().save());
    static SKY: LazyLock<Vec<u8>> = LazyLock::new(|| sky(&Default::default()).0.save());
    let Some((choice, edits)) = bytes.split_first() else { return };
    let forge = |what, save| {
        envelope::seal(what, 1, &edited(envelope::open(what, 1, save).unwrap(), edits))
    };
    if choice % 2 == 0 {
        if let Ok(race) = Race::restore(&COURSE, &forge("race", &RACE)) {
            Race::restore(&COURSE, &race.save()).expect("our own save");
        }
    } else if let Ok(sky) = Sky::restore(&SITE, &forge("sky", &SKY)) {
        Sky::restore(&SITE, &sky.save()).expect("our own save");
    }
}

/// A message from another member, [`edited`] from a true one, is followed and then taken over from.
pub fn zone(edits: &[u8]) {
    static MESSAGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let (mut sky, player) = sky(&Default::default());
        sky.send_back(player).unwrap();
        let mut senses = Senses::default();
        (senses.position, senses.on_ground) = ([400.0, 0.0, 400.0], true);
        sky.observe(player, &senses).unwrap();
        let mut zone = Zone::new(&sky, player, 1, "Ada", 0.0).unwrap();
        let messages = (0..100).map(|frame| {
            zone.step(&mut sky, 0.1 * f64::from(frame)).unwrap();
            zone.message().to_vec()
        });
        messages.max_by_key(Vec::len).unwrap()
    });
    static START: LazyLock<(Sky, PilotId)> = LazyLock::new(|| sky(&Default::default()));
    let (mut sky, player) = START.clone();
    let bot = sky.pilots().next().unwrap();
    let mut zone = Zone::new(&sky, player, 2, "Bo", 0.0).unwrap();
    _ = zone.receive(0.0, 1, &edited(&MESSAGE, edits));
    for now in [0.1, 1.0, 3.0, 9.0] {
        zone.step(&mut sky, now).unwrap();
        assert!(zone.gliders().flat_map(|it| it.position).all(f64::is_finite));
        fly(&mut sky, bot);
    }
}

/// Each edit is four bytes: a place in two, what to do there, and a byte to do it with.
/// So seeds are short, and do not go stale when the state gains a field.
fn edited(original: &[u8], edits: &[u8]) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for &[low, high, action, byte] in edits.as_chunks().0 {
        let at = usize::from(u16::from_le_bytes([low, high])) % bytes.len();
        match action % 8 {
            0 => bytes.insert(at, byte),
            1 if bytes.len() > 1 => _ = bytes.remove(at),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// Each line of `sparring serve`'s protocol gets one line back, and none meets a bug.
pub fn requests(bytes: &[u8]) {
    let client = Client::default();
    for line in bytes.split(|&byte| byte == b'\n') {
        let reply = client.answer(line);
        assert!(!reply.contains('\n') && !reply.contains("Sparring has a bug, please"), "{reply}");
    }
}
