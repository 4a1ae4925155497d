//! Users' own cars.

use sparring_sim::circuit::{CarSpec, Driven};

#[test]
fn each_built_in_file_names_every_figure() {
    for name in CarSpec::NAMES {
        let file = CarSpec::file_of(name).unwrap();
        assert_eq!(CarSpec::from_toml(file).err(), None);
        for setting in CarSpec::TABLES.iter().flat_map(|(_, schema)| *schema) {
            assert!(file.contains(&format!("\n{} = ", setting.name)), "{name}: {}", setting.name);
        }
    }
    assert_eq!(CarSpec::named("tractor"), None);
}

#[test]
fn figures_that_are_left_out_are_those_of_gt() {
    let file = "\u{feff}format = 1\r\n[engine]\r\ndriven = 'all'\r\npower = 300_000\r\n";
    let mut expected = CarSpec::default();
    (expected.engine.driven, expected.engine.power) = (Driven::All, 300_000.0);
    assert_eq!(CarSpec::from_toml(file), Ok(expected));
}

#[test]
fn a_mistake_is_named_with_its_line_and_its_remedy() {
    for (lines, message) in [
        ("[tires]", "line 2: `tires` is not known here; the nearest name is `tyres`"),
        ("[tyres]\nGripp = 9", "line 3: `Gripp` is not known here; the nearest name is `grip`"),
        ("mass = 900", "line 2: `mass` belongs under [frame]; move it there"),
        ("engine = 4", "line 2: write it as a table: [engine]"),
        ("[frame]\n\nmass = -1", "line 4: `mass` is -1, but must be from 0.01 to 50000 kg"),
        ("[frame]\nmass = nan", "line 3: `mass` is NaN, but must be from"),
        ("[frame]\nmass = '9 kg'", "line 3: `mass` must be a number, without quotes or a unit"),
        ("[brakes]\nabs = 1", "line 3: `abs` must be true or false"),
        ("[engine]\ndriven = 'awd'", r#"line 3: `driven` must be one of ["front", "rear", "all"]"#),
        ("[engine]\ngears = 5.5", "line 3: invalid type: floating point `5.5`"),
        ("[body]\nlength = 2", "line 3: a `wheelbase` of 2.7 m does not fit a `length` of 2 m"),
        ("[frame]\nmass = 2", "line 3: for this car, `drive` is 3500"),
        ("[body\n", "line 2: unclosed table"),
    ] {
        let error = CarSpec::from_toml(&format!("format = 1\n{lines}")).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_file_says_which_format_it_is() {
    let cause = |file| CarSpec::from_toml(file).unwrap_err().cause;
    assert!(cause("").contains("begins with `format = 1`"));
    assert!(cause("format = 2\n[wings]").contains("reads only `format = 1`"));
}
