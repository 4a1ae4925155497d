//! `sparring config`, `--config` and `--set`.

use crate::desk::{Desk, assert_has};

#[test]
fn the_printed_settings_read_back_unchanged() {
    let desk = Desk::new();
    let changes = "--set race.laps=7 --set start.kind=rolling --set line.margin=0.25";
    for printed in [desk.ok("config").out, desk.ok(&format!("config {changes}")).out] {
        desk.write("settings.toml", &printed);
        assert_eq!(desk.ok("config --config settings.toml").out, printed);
    }
    assert_has(&desk.read("settings.toml"), &["laps = 7\n", "\"rolling\"\n", "margin = 0.25\n"]);
}

#[test]
fn each_setting_says_its_range_unit_default_and_when_it_applies() {
    let laps = "# Takes a whole number from 1 to 10000 laps.\n\
        # Default: 3. A change applies from the next start.\nlaps = 3\n";
    assert_has(&Desk::new().ok("config").out, &["\nformat = 1\n", laps, "applies at once"]);
}

#[test]
fn flags_overrule_set_which_overrules_the_file() {
    let desk = Desk::new();
    desk.write("s.toml", "race.laps = 4\n[host]\ntime_limit = 1 # s\n");
    let laps = |flags| desk.json(&format!("race oval --config s.toml {flags}"))["laps"].clone();
    assert_eq!(["", "--set race.laps=5", "--laps 6 --set race.laps=5"].map(laps), [4, 5, 6]);
}

#[test]
fn values_may_be_typed_as_a_shell_leaves_them() {
    let desk = Desk::new();
    let set = |change: &str| desk.ok(&format!("config --set '{change}'")).out;
    assert_eq!(set("line.kind = \"minimum_curvature\""), set("line.kind=Minimum-Curvature"));
    assert_eq!(set("pits.enabled=true"), set("pits.enabled=on"));
    assert_eq!(set("line.margin=0.5"), set("line.margin=.5"));
    assert_eq!(set("race.laps=1000"), set("race.laps=1_000.0"));
}

#[test]
fn an_unknown_setting_gets_the_nearest_name() {
    let desk = Desk::new();
    for typed in ["race.lpas", "laps", "rules.laps", "Race.Laps", "race.lap"] {
        desk.refuses(&format!("race oval --set {typed}=2"), &["did you mean `race.laps`?"]);
    }
    desk.refuses("config --set qqqqqqqq=2", &["no setting `qqqqqqqq`", "help: `sparring config`"]);
    desk.write("s.toml", "format = 1\n\n[wether]\nwetness = 1\n");
    desk.refuses("line oval --config s.toml", &["s.toml, line 4", "`weather.wetness`"]);
}

#[test]
fn a_bad_value_is_refused_with_what_is_allowed() {
    let desk = Desk::new();
    desk.refuses("config --set weather.wetness=2", &["`weather.wetness`", "a number from 0 to 1"]);
    desk.refuses("config --set weather.wetness=nan", &["a number from 0 to 1"]);
    desk.refuses("config --set pits.enabled=maybe", &["true or false"]);
    desk.refuses("config --set start.kind=roling", &["did you mean `rolling`?"]);
    desk.refuses("config --set race.laps", &["KEY=VALUE"]);
    for (content, words) in [
        ("[race]\nlaps = [1]", "line 2: `race.laps` cannot be `[1]`"),
        ("[race]\nlaps = ", "line 2"),
        ("format = 2\nlava = true", "line 1: format 2 is not known"),
    ] {
        desk.write("s.toml", content);
        desk.refuses("config --config s.toml", &[words]);
    }
    desk.refuses("config --config none.toml", &["no such file"]);
}
