//! Commands and notifications, against captured packets and published checksums.

use sparring_table::protocol::{Command, Lamps, Notification, checksum};
use sparring_table::radio::{Halt, Station};

fn bytes(text: &str) -> Vec<u8> {
    text.split(' ').map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

fn command(step: i8, steering: i8, flags: u8, guidance: Option<[u8; 3]>) -> Command {
    let lamps = Lamps { brake: flags & 1 != 0, head: flags & 2 != 0, blink: false };
    Command { step, steering, lamps, guidance, reads_paper: flags & 0x80 != 0 }
}

#[test]
fn the_checksum_has_its_catalogued_check_value() {
    assert_eq!(checksum(b"123456789"), 0xf7);
}

#[test]
fn packets_match_those_of_carreras_app_and_the_published_vectors() {
    let vectors = [
        (command(0, 0, 0x82, None), "df 00 80 00 60 00 01 00 82 04 00 00 00 33"),
        (command(0, 0, 0x80, None), "df 00 80 00 60 00 01 00 80 04 00 00 00 a4"),
        (command(0, 0, 0x83, None), "df 00 80 00 60 00 01 00 83 04 00 00 00 e0"),
        (command(0, 0, 0x20, None), "df 00 80 00 60 00 01 00 20 04 00 00 00 ef"),
        (command(0, 0, 0x22, None), "df 00 80 00 60 00 01 00 22 04 00 00 00 78"),
        (command(0, 0, 0x23, None), "df 00 80 00 60 00 01 00 23 04 00 00 00 ab"),
        (command(1, 0, 0x22, None), "e0 00 80 00 60 00 01 00 22 04 00 00 00 3a"),
        (command(32, 0, 0x22, None), "ff 00 80 00 60 00 01 00 22 04 00 00 00 0d"),
        (command(33, 0, 0x22, None), "00 00 80 00 60 00 01 00 22 04 00 00 00 40"),
        (command(56, 64, 0x22, None), "17 40 80 40 60 00 01 00 22 04 00 00 00 8c"),
        (command(127, 127, 0x22, None), "5e 7f 80 7f 60 00 01 00 22 04 00 00 00 66"),
        (command(-64, -127, 0x23, None), "9f 81 80 81 60 00 01 00 23 04 00 00 00 09"),
        (command(0, 0, 0x22, Some([2, 2, 2])), "df 00 80 00 20 00 01 00 22 0c 02 02 02 d9"),
        (command(70, 0, 0x22, Some([2, 4, 4])), "25 00 80 00 20 00 01 00 22 0c 02 04 04 f4"),
        (command(56, -102, 0x22, Some([1, 4, 4])), "17 9a 80 9a 20 00 01 00 22 0c 01 04 04 65"),
        (command(44, 127, 0x23, Some([6, 2, 2])), "0b 7f 80 7f 20 00 01 00 23 0c 06 02 02 e9"),
    ];
    for (command, tail) in vectors {
        let packet = bytes(&format!("af 00 00 00 00 00 {tail}"));
        assert_eq!(command.encode().to_vec(), packet);
        assert_eq!(Command::decode(&packet), Some(command));
    }
}

#[test]
fn no_value_wraps_round_to_its_opposite() {
    let sent = |command: Command| Command::decode(&command.encode()).unwrap();
    assert_eq!(sent(command(-127, -128, 0x22, None)), command(-64, -127, 0x22, None));
    assert_eq!(sent(Command::drive(9.0, 9.0, None)), command(127, -127, 0x22, None));
    assert_eq!(sent(Command::drive(f64::NAN, f64::NAN, None)), Command::STAND);
}

#[test]
fn a_damaged_command_is_refused() {
    let mut packet = Command::STAND.encode();
    assert_eq!(Command::decode(&packet[..19]), None);
    packet[6] ^= 1;
    assert_eq!(Command::decode(&packet), None);
}

#[test]
fn the_captured_notification_reads_and_writes_back() {
    let captured = bytes("af 00 9c 00 00 00 00 00 00 00 95 00 ff 00 df 00 00 00 b3");
    let news = Notification::decode(&captured).unwrap();
    assert_eq!((news.battery, news.counter, news.code), (149, 0, Notification::UNREAD));
    assert_eq!(news.encode().to_vec(), captured);
    assert_eq!(Notification::decode(&captured[..16]), Some(news));
    assert_eq!(Notification::decode(&captured[..15]), None);
}

/// The times at which a halt tells its one car to stop, for a host that sleeps from `asleep` on.
fn stops(asleep: f64) -> Vec<f64> {
    let (mut halt, mut times) = (Halt::new(0.0, [Command::drive(1.0, 0.5, Some([2; 3]))]), vec![]);
    while let Some(due) = halt.poll_timeout() {
        let now = if due > asleep { due.max(600.0) } else { due };
        halt.handle_timeout(now);
        let (_, stop) = halt.poll_transmit().unwrap();
        assert_eq!((stop.step, stop.steering, halt.poll_transmit()), (0, -64, None));
        times.push(now);
    }
    times
}

#[test]
fn a_halt_repeats_every_65_ms_for_a_second_and_goes_on_for_three() {
    let times = stops(f64::MAX);
    assert_eq!(times.iter().filter(|time| **time < 1.0).count(), 16);
    assert!((3.0..3.15).contains(times.last().unwrap()));
    assert_eq!(stops(0.1).len(), times.len(), "a sleep loses no repeat");
}
