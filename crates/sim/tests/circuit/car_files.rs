//! Users' own cars.

use sparring_formats::{FileError, Text};
use sparring_sim::circuit::{CarSpec, Driven};

fn read(file: &str) -> Result<CarSpec, FileError> {
    CarSpec::read(&Text::decode("car.toml", file.as_bytes())?)
}

#[test]
fn each_built_in_file_names_every_figure() {
    for name in CarSpec::NAMES {
        let file = CarSpec::file_of(name).unwrap();
        assert_eq!(read(file).err(), None);
        for setting in CarSpec::TABLES.iter().flat_map(|(_, schema)| *schema) {
            assert!(file.contains(&format!("\n{} = ", setting.name)), "{name}: {}", setting.name);
        }
    }
    assert_eq!(CarSpec::named("tractor"), None);
}

#[test]
fn figures_that_are_left_out_are_those_of_gt() {
    let file = "\u{feff}format = 1\r\n[engine]\r\ndriven = 'All'\r\npower = 300_000\r\n";
    let mut expected = CarSpec::default();
    (expected.engine.driven, expected.engine.power) = (Driven::All, 300_000.0);
    assert_eq!(read(file), Ok(expected));
}

#[test]
fn a_mistake_is_named_with_its_line_and_its_remedy() {
    for (lines, message) in [
        ("[tires]", "line 2: unknown key `tires`; did you mean `tyres`?"),
        ("[tyres]\nGripp = 9", "line 3: unknown key `Gripp`; did you mean `grip`?"),
        ("mass = 900", "line 2: unknown key `mass`; it belongs under [frame]"),
        ("engine = 4", "line 2: `engine` is not a table; write it as [engine]"),
        ("[frame]\n\nmass = -1", "line 4: `mass` is -1, but must be from 0.01 to 50000 kg"),
        ("[frame]\nmass = nan", "line 3: `mass` is NaN, but must be from"),
        ("[frame]\nmass = '9 kg'", r#"line 3: invalid type: string "9 kg", expected a number"#),
        ("[brakes]\nabs = 1", "line 3: invalid type: integer `1`, expected a boolean"),
        ("[engine]\ndriven = 'awd'", "line 3: unknown word `awd`; use one of `front`, `rear`"),
        ("[engine]\ngears = 5.5", "line 3: invalid type: floating point `5.5`"),
        ("[body]\nlength = 2", "line 3: a `wheelbase` of 2.7 m does not fit a `length` of 2 m"),
        ("[frame]\nmass = 2", "line 3: for this car, `drive` is 3500"),
        ("[body\n", "line 2: unclosed table"),
    ] {
        let error = read(&format!("format = 1\n{lines}")).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_later_format_is_refused_as_such() {
    assert!(read("format = 2\n[wings]").unwrap_err().remedy.contains("update Sparring"));
}
