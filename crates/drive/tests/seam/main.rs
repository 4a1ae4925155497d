//! Racecraft's seam, on a vehicle that is nothing like a circuit car: a toy that follows lanes,
//! takes a command every 135 ms, and knows its place only roughly.

mod toy;

use toy::{Hand, Table};

#[test]
fn faster_toys_pass_slower_ones_without_touching_them() {
    for seed in 0..4 {
        let mut table = Table::new(seed, [0.5, 0.6, 0.75, 0.9].map(Hand::Bot));
        table.run(120.0);
        assert_eq!(table.contacts, 0, "seed {seed}");
        assert!(table.progress(3) > table.progress(0) + 2.0 * table.lap(), "seed {seed}");
    }
}

#[test]
fn toys_stop_for_a_person_who_brake_tests_and_then_go_round() {
    for seed in 0..4 {
        let mut table = Table::new(seed, [Hand::BrakeTester(0.6), Hand::Bot(0.7), Hand::Bot(0.9)]);
        table.run(120.0);
        assert_eq!(table.contacts, 0, "seed {seed}");
        assert!(table.progress(1) > table.progress(0) + 2.0 * table.lap(), "seed {seed}");
    }
}

#[test]
fn toys_that_ignore_the_intent_do_touch() {
    let mut table = Table::new(0, [Hand::BrakeTester(0.4), Hand::BrakeTester(0.9)]);
    table.run(30.0);
    assert!(table.contacts > 0);
}
