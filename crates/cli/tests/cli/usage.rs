//! Help, and flags that are wrong.

use crate::desk::{Desk, assert_has};

/// Checks the help of a command and of all under it, and returns how many they are.
fn check_help(desk: &Desk, command: &str) -> usize {
    let help = desk.ok(&format!("{command} --help")).out;
    let section = |title: &str| -> Vec<&str> {
        let lines = help.lines().skip_while(|line| *line != title).skip(1);
        lines.take_while(|line| !line.is_empty()).filter_map(|it| it.strip_prefix("  ")).collect()
    };
    let examples = section("Examples:");
    let own = format!("sparring{command}");
    assert!(examples.iter().any(|it| it.starts_with(&own)), "{own} has no example:\n{help}");
    for example in examples.iter().filter_map(|line| line.strip_prefix("sparring ")) {
        desk.understands(example.split("  ").next().unwrap_or_default());
    }
    let names = section("Commands:").into_iter().filter_map(|line| line.split(' ').next());
    let below = names.filter(|name| !["", "help"].contains(name));
    1 + below.map(|name| check_help(desk, &format!("{command} {name}"))).sum::<usize>()
}

#[test]
fn every_command_has_help_with_examples() {
    let desk = Desk::new();
    assert!(check_help(&desk, "") > 15);
    assert_has(&desk.ok("--help").out, &["Exit status"]);
    assert_has(&desk.ok("--version").out, &[env!("CARGO_PKG_VERSION")]);
}

#[test]
fn every_shell_can_complete_commands_and_flags() {
    let desk = Desk::new();
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        assert_has(&desk.ok(&format!("completions {shell}")).out, &["layouts", "telemetry-hz"]);
    }
    desk.refuses("completions csh", &["bash"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    let desk = Desk::new();
    desk.refuses("", &["Usage"]);
    desk.refuses("rase oval", &["race"]);
    desk.refuses("race", &["TRACK"]);
    desk.refuses("check", &["TRACK"]);
    desk.refuses("race oval --lap 3", &["--laps"]);
    desk.refuses("line oval --open --closed", &["cannot be used with"]);
}

#[test]
fn a_value_out_of_range_is_refused_with_the_range() {
    let desk = Desk::new();
    for skill in ["1.1", "-0.1", "nan", "0.5..2", "0.5..", "high", "0,5"] {
        desk.refuses(&format!("race oval --skill {skill}"), &["from 0 to 1", "0.6..1"]);
    }
    for laps in ["0", "-1", "2.5", "many", "1e9"] {
        desk.refuses(&format!("race oval --laps {laps}"), &["--laps", "a whole number from 1"]);
    }
    for cars in ["0", "-3", "501"] {
        desk.refuses(
            &format!("race oval --cars {cars}"),
            &["--cars", "a whole number from 1 to 500"],
        );
    }
    desk.refuses("line oval --width 0", &["--width", "from 0.05"]);
    desk.refuses("race oval --seed -1", &["--seed", "a whole number from 0"]);
    desk.refuses("race oval --telemetry t.csv --telemetry-hz 0", &["--telemetry-hz"]);
    desk.refuses("check oval --seeds 0", &["--seeds"]);
    desk.refuses("check oval --threads 0", &["--threads"]);
    desk.refuses("check oval --max-contacts -1", &["--max-contacts"]);
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
fn an_unknown_track_or_car_gets_the_nearest_name() {
    let desk = Desk::new();
    desk.refuses("line ovl", &["neither a file nor a built-in track", "did you mean `oval`?"]);
    desk.refuses("line zzz", &["`demo`, `oval`"]);
    desk.refuses("line oval --car cart", &["built-in car", "did you mean `kart`?"]);
    desk.refuses("line spa.csv", &["spa.csv: no such file"]);
    desk.refuses("line .", &["this is a folder"]);
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_a_remedy() {
    let desk = Desk::new();
    desk.write("text.csv", "x,y\n0,0\n100,O\n");
    desk.refuses("race text.csv", &["text.csv, line 3: `O` in column `y`", "help: "]);
    desk.write("thin.csv", "x,y,width\n0,0,9\n\n100,0,-9\n200,0,9\n");
    desk.refuses("line thin.csv", &["thin.csv, line 4: point 2", "help: "]);
    desk.write("car.toml", "format = 1\n[frame]\nmas = 900\n");
    desk.refuses("line oval --car car.toml", &["car.toml, line 3", "`mass`"]);
}

#[test]
fn a_car_of_the_wrong_scale_gets_a_hint() {
    let desk = Desk::new();
    desk.write_circle("cramped.csv", 20.0, 2.2);
    desk.write_circle("narrow.csv", 20.0, 1.5);
    assert_has(&desk.ok("line cramped.csv").err, &["warning", "`--car model`"]);
    assert_has(&desk.ok("line oval --car model").err, &["warning", "`--car gt`"]);
    for command in ["line", "race", "check"] {
        desk.refuses(&format!("{command} narrow.csv"), &["1.50 m wide", "`--car model`"]);
    }
    assert_eq!(desk.ok("line cramped.csv --car model").err, "");
}
