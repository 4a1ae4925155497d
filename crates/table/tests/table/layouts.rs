//! Layout codes and the geometry of the pieces.

use sparring_table::layout::{CodeError, HairpinShape, KNOWN, Layout};

use crate::{assert_near, layout};

#[test]
fn codes_are_read_as_omegasim_reads_them_and_written_in_one_form() {
    let cases = [
        ("sg2hg2j@100", "SG2HG2J@90"),
        ("G4R6", "SG4R6"),
        (" SRRRGRRR@360 ", "SR3GR3"),
        ("12SG01@22", "SG"),
        ("S R3\tG R 3 @ 90", "SR3GR3@90"),
        ("SG99G@338", "SG99G"),
        ("SBEKMWQS", "SBEKMWQS"),
    ];
    for (code, written) in cases {
        assert_eq!(layout(code).to_string(), written);
    }
}

#[test]
fn a_bad_code_names_the_place() {
    let error = |code: &str| code.parse::<Layout>().unwrap_err();
    assert_eq!(error("SG0R"), CodeError::Count(2));
    assert_eq!(error("SG100"), CodeError::Count(2));
    assert_eq!(error("G99G99G99G99G4"), CodeError::TooLong);
    assert_eq!(error("SG2 3"), CodeError::Character { at: 5, found: '3' });
    assert_eq!(error("SGIG"), CodeError::Character { at: 3, found: 'I' });
    assert_eq!(error("SG²"), CodeError::Character { at: 3, found: '²' });
    for code in ["SG@", "SG@1000", "SG@+9", "SG@9@9"] {
        assert_eq!(error(code), CodeError::Angle);
    }
    assert_eq!([error(""), error("@90"), error("7")], [const { CodeError::Empty }; 3]);
    assert_eq!(error(&"G99".repeat(5)), CodeError::TooLong);
}

#[test]
fn the_listed_layouts_close_exactly_at_their_published_lengths() {
    let lengths = [3222, 3655, 4088, 4441, 5307, 5307, 6092, 5367, 6052, 7270, 5578, 7703, 11006];
    for ((_, code), millimetres) in KNOWN.into_iter().zip(lengths) {
        assert_near(1000.0 * layout(code).length(), f64::from(millimetres), 0.5);
        for shape in HairpinShape::ALL {
            let (metres, degrees) = layout(code).with_hairpins(*shape).gap();
            assert!(metres < 1e-9 && degrees < 1e-9, "{code}");
        }
    }
}

#[test]
fn open_layouts_are_valid_codes() {
    assert!(!layout("SG3R2").is_closed());
    assert!(layout("SG2H2G2J2").gap().0 > 2.0);
}

#[test]
fn each_piece_ends_where_the_catalogue_says() {
    let exits = [
        ('G', 433.013, 0.0),
        ('L', 324.760, 187.5),
        ('H', 216.506, -375.0),
        ('B', 866.025, 0.0),
        ('W', 562.5, -150.721),
        ('E', 433.013, 0.0),
        ('M', 187.5, 50.240),
    ];
    for (letter, ahead, left) in exits {
        let layout = layout(&format!("S{letter}G9@90"));
        let way =
            layout.pose(layout.start_of(2)).position - layout.pose(layout.start_of(1)).position;
        assert_near(1000.0 * way.x, ahead, 1e-3);
        assert_near(1000.0 * way.y, left, 1e-3);
    }
}

#[test]
fn distances_and_tiles_run_on_over_laps_both_ways() {
    let layout = layout("SR3GR3");
    for number in [-9, -1, 0, 7, 8, 803] {
        assert_near(layout.in_tiles(layout.start_of(number) + 1e-9), number as f64, 1e-6);
    }
}
