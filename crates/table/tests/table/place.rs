//! Reading, finding and surveying, on streams that are written out by hand.

use sparring_table::TICK;
use sparring_table::layout::Layout;
use sparring_table::place::{Crossing, Fix, Survey, Tracker, Trouble, Watchdog};
use sparring_table::protocol::{Command, Notification};

use crate::{layout, piece};

fn news(counter: u8, letter: char) -> Notification {
    let code = if letter == '.' { Notification::BLANK } else { piece(letter) as u8 };
    Notification { surge: 0, sway: 0, battery: 150, counter, code, finish_flag: false }
}

/// A tracker that is told of pieces, each as the letters that were read on it.
struct Listener {
    tracker: Tracker,
    layout: Layout,
    counter: u8,
    time: f64,
}

impl Listener {
    fn on(code: &str) -> Self {
        Self { tracker: Tracker::new(0.03, None), layout: layout(code), counter: 252, time: 0.0 }
    }

    fn hear(&mut self, counter: u8, letter: char) -> Option<Crossing> {
        self.time += 0.06;
        self.tracker.hear(self.time, &news(counter, letter), Some(&self.layout))
    }

    /// The tile that it takes the car to have entered after these, if it is sure.
    fn drive(&mut self, pieces: &str) -> Option<i64> {
        for readings in pieces.split(' ') {
            readings.chars().for_each(|letter| _ = self.hear(self.counter, letter));
            self.counter = self.counter.wrapping_add(1);
            self.hear(self.counter, '.');
        }
        let estimate = self.tracker.estimate(self.time, Some(&self.layout));
        let tile = self.layout.in_tiles(estimate.distance).round() as i64;
        (estimate.fix == Fix::Found).then_some(tile.rem_euclid(self.layout.tiles().len() as i64))
    }
}

#[test]
fn a_car_is_found_by_its_pieces_through_gaps_strays_and_the_counters_wrap() {
    let mut car = Listener::on("SR3GL2R4G3R");
    assert_eq!(car.drive("R.R RHR GG"), None);
    assert_eq!(car.drive("..L LLG RR RR"), Some(9));
}

#[test]
fn a_symmetric_layout_stays_open_until_the_start_piece() {
    let mut car = Listener::on("SR3GR3");
    assert_eq!(car.drive("R R R"), None);
    assert_eq!(car.drive("S"), Some(1));
    assert!(Listener::on("SR3SR3").drive("R S").is_some(), "either half will do");
}

#[test]
fn a_car_that_was_moved_doubts_its_place_and_is_found_again() {
    let mut car = Listener::on("SR3GL2R4G3R");
    assert_eq!(car.drive("S R"), Some(2));
    assert_eq!(car.drive("L"), Some(3), "one misread piece is no cause for doubt");
    assert_eq!(car.drive("L"), None);
    assert_eq!(car.drive("R R R R G G G R S"), Some(1));
}

#[test]
fn lost_notifications_count_their_joints_and_late_ones_do_not() {
    let mut car = Listener::on("SR3GR3");
    car.hear(254, 'R');
    assert_eq!(car.hear(0, 'R').map(|it| (it.joints, it.is_sound)), Some((2, true)));
    assert_eq!([car.hear(255, 'R'), car.hear(0, 'R')], [None, None]);
    assert_eq!(car.hear(90, 'R').map(|it| (it.joints, it.is_sound)), Some((3, false)));
}

fn survey(letters: &str) -> Option<String> {
    let mut survey = Survey::default();
    let crossing =
        |it| Crossing { piece: (it != '?').then(|| piece(it)), joints: 1, is_sound: true };
    letters.chars().find_map(|letter| survey.note(crossing(letter))).map(|it| it.to_string())
}

#[test]
fn a_survey_takes_only_a_lap_that_closes() {
    assert_eq!(survey("RRSRRRGRRRS").as_deref(), Some("SR3GR3"));
    assert_eq!(survey("SRR?GRRRS").as_deref(), Some("SR3GR3"), "the gap has one answer");
    assert_eq!(survey("SRRRGSRRRGS").as_deref(), Some("SR3GSR3G"), "with a sector mark");
    assert_eq!(survey("SRLRGRRRS"), None);
    assert_eq!(survey("SRLRGRRRSRRRGRRRS").as_deref(), Some("SR3GR3"));
}

/// The trouble of a car that reads a piece for 4 s and then what `later` says, and when it began.
fn trouble(on: char, later: impl Fn(u32) -> Option<Notification>) -> (Trouble, f64) {
    let (mut watchdog, command) = (Watchdog::default(), Command::drive(0.4, 0.0, Some([2; 3])));
    let found = (0..400).find_map(|tick| {
        let now = f64::from(tick) * TICK;
        let heard = if tick < 90 { Some(news((tick / 15) as u8, on)) } else { later(tick - 90) };
        heard.inspect(|it| _ = watchdog.hear(now, it));
        Some((watchdog.check((now, TICK), &command, piece(on), 1.0)?, now - 89.0 * TICK))
    });
    found.unwrap()
}

#[test]
fn the_watchdog_waits_longer_on_tighter_pieces_and_less_if_the_counter_races() {
    let is = |(trouble, time): (Trouble, f64), expected, after: f64| {
        assert!(
            trouble == expected && (after - 1e-9..after + 0.1).contains(&time),
            "{trouble:?} {time}"
        );
    };
    for (on, time) in [('G', 0.9), ('R', 1.2), ('H', 1.8)] {
        is(trouble(on, |_| Some(news(5, '.'))), Trouble::OffTrack, time);
    }
    is(trouble('H', |tick| Some(news(5 + tick as u8, '.'))), Trouble::OffTrack, 0.3);
    is(trouble('G', |_| Some(news(6, 'G'))), Trouble::Stuck, 3.0);
    is(trouble('G', |_| None), Trouble::Silent, 1.0);
}

#[test]
fn one_knock_is_not_a_shake() {
    let (mut watchdog, jolt) =
        (Watchdog::default(), |surge| Notification { surge, ..news(0, '.') });
    assert!(watchdog.hear(0.0, &jolt(90)) && !watchdog.is_shaken());
    for (surge, at) in [-70, 70, -70, 70].into_iter().zip(1..) {
        watchdog.hear(0.06 * f64::from(at), &jolt(surge));
    }
    assert!(watchdog.is_shaken());
}
