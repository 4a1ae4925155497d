//! CSV as people save it.

use sparring_core::random::Stream;
use sparring_drive::track::TrackPoint;
use sparring_formats::track::{ReadOptions, TrackFile};

use crate::{assert_refused, read, utf16};

const HEADER: &str = "x_m,y_m,w_tr_right_m,w_tr_left_m\n";
pub(crate) const ROWS: &str = "\
0,0,5.125,6
600.5,-0.25,5,6.5
1200.75,0,5,6
1200,600,5,6
600,620.125,5,6
-10.5,600,5,6
";

fn clean() -> String {
    format!("{HEADER}{ROWS}")
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[track_caller]
fn assert_same(content: impl AsRef<[u8]>) {
    let file = read("t.csv", content);
    assert_eq!(file.def, read("t.csv", clean()).def);
    assert!(file.notes.is_empty(), "{:?}", file.notes);
}

#[test]
fn tum_columns_put_the_right_width_first() {
    let file = read("tracks/Spa.csv", format!("# {}", clean()));
    assert_eq!(file.def.name, "Spa");
    assert_eq!(file.def.points.len(), 6);
    assert_eq!(file.def.points[1], TrackPoint::with_widths([600.5, -0.25, 0.0], 6.5, 5.0));
    assert!(!file.lacks_widths);
}

#[test]
fn any_separator_gives_the_same_track() {
    for separator in [";", "\t", "|", " ", "   ", ", ", " ; "] {
        assert_same(clean().replace(',', separator));
        assert_same(format!("# {}", clean().replace(',', separator)));
        assert_same(ROWS.replace(',', separator));
    }
    assert_same(format!("# {HEADER}{}", ROWS.replace(',', " ")));
    assert_same(format!("sep=;\n{}", clean().replace(',', ";")));
}

#[test]
fn numbers_may_be_written_as_in_any_country() {
    for separator in [";", "\t", " "] {
        assert_same(clean().replace(',', separator).replace('.', ","));
    }
    let quoted = each_line(&clean(), |line| format!("\"{}\"", line.replace(',', "\";\"")));
    assert_same(quoted.replace(['.', ';'], ","));
    assert_same(clean().replace(',', ";").replace('.', ",").replace("1200", "1.200"));
    assert_same(clean().replace(',', ";").replace("1200", "1,200"));
    assert_same(clean().replace(',', ";").replace('.', ",").replace("1200", "1\u{a0}200"));
    assert_same(clean().replace("1200", "1'200").replace('-', "−").replace("600.5", "6.005E+02"));
    assert_same(format!("{HEADER}{}", each_line(ROWS, |line| line.replace(',', " m,") + "m")));
}

#[test]
fn any_encoding_and_line_end_gives_the_same_track() {
    let marked = format!("\u{feff}{}", clean().replace('\n', "\r\n"));
    assert_same(&marked);
    assert_same(clean().replace('\n', "\r"));
    assert_same(clean().trim_end());
    for text in [&marked, &clean()] {
        assert_same(utf16(text, u16::to_le_bytes));
        assert_same(utf16(text, u16::to_be_bytes));
    }
    assert_same([b"N\xfcrburgring\n", clean().as_bytes()].concat());
}

#[test]
fn columns_go_by_name_in_any_case_and_order() {
    assert_same(clean().to_uppercase());
    assert_same(each_line(&clean(), |line| line.rsplit(',').collect::<Vec<_>>().join(",")));
    assert_same(format!("X (m),Y (m),Width right [m],Left width\n{ROWS}"));
    assert_same(format!("id,{HEADER}{}", each_line(ROWS, |line| format!("7,{line}"))));
    assert_same(format!(",{HEADER}{}", each_line(ROWS, |line| format!("7,{line}"))));
    let noted = each_line(ROWS, |line| format!("\"Eau Rouge, flat\",{line},\"two\nlines\""));
    assert_same(format!("corner,{},note\n{noted}", HEADER.trim_end()));
}

#[test]
fn titles_comments_and_empty_rows_are_passed_over() {
    assert_same(format!("The \"x and y of Spa\n\n{}", clean()));
    assert_same(format!("Exported,2024,12\nPosition,,Widths,\n{}", clean()));
    assert_same(format!("My track\n{ROWS}"));
    assert_same(format!("{HEADER}m,m,-,[m]\n{ROWS}"));
    assert_same(clean().replace('\n', "\0\0\n"));
    assert_same(format!("```csv\n{}```\n", clean()));
    assert_same(clean().replace("\n600,", "\n\n  \n,,,\n# the back straight\n#1,2,3,4\n600,"));
    assert_same(each_line(&clean(), |line| format!("{line},")));
}

#[test]
fn repeated_points_bake_to_the_same_track() {
    let baked = |content: String| read("t.csv", content).bake().unwrap().fingerprint();
    let again = "1200,600,5,6\n";
    assert_eq!(baked(clean().replace(again, &again.repeat(3))), baked(clean()));
    assert_eq!(baked(clean() + "0,0,5.125,6\n"), baked(clean()));
}

#[test]
fn height_bank_and_other_units_are_converted() {
    let first = |content: &str| read("t.csv", content).def.points[0];
    let expected = TrackPoint::new([1.0, 200.0, 3.0], 10.0).banked(0.5);
    assert_eq!(first("x,y,z,width,banking_rad\n1,200,3,10,0.5\n"), expected);
    assert_eq!(first("x_cm,y_km,z,width,bank\n,,m,mm,rad\n100,0.2,3,10000,0.5\n"), expected);
    assert!((first("x,y,bank_deg\n1,2,30\n").bank - 30f64.to_radians()).abs() < 1e-15);
    assert_eq!(first("x (ft),y (ft)\n1,2\n").position, [0.3048, 0.6096, 0.0]);
}

#[test]
fn a_file_without_widths_takes_the_width_that_is_asked_for() {
    let mut options = ReadOptions::default();
    options.width = 3.0;
    let raceline = "# s_m; x_m; y_m; psi_rad\n0;1;2;0\n9;10;2;0\n";
    let file = TrackFile::from_bytes("t.csv", raceline.as_bytes(), &options).unwrap();
    assert_eq!(file.def.points[1], TrackPoint::new([10.0, 2.0, 0.0], 3.0));
    assert!(file.lacks_widths);
    assert_eq!(file.notes, ["found no widths, and did not use `s_m`, `psi_rad`"]);
}

#[test]
fn longitude_and_latitude_are_not_mistaken_for_metres() {
    let degrees = "6,50\n6.01,50\n6.01,50.01\n";
    let named = read("t.csv", format!("Longitude,Latitude\n{degrees}")).def;
    assert!((named.points[1].position[0] - 716.96).abs() < 0.01, "{named:?}");
    assert_eq!(read("t.csv", "lat,lng\n50,6\n50,6.01\n50.01,6.01\n").def, named);

    let guessed = read("t.csv", format!("X,Y\n{degrees}"));
    assert_eq!(guessed.def, named);
    assert_eq!(guessed.notes, ["took x and y for longitude and latitude"]);

    assert_refused("t.csv", degrees, Some(1), "look like longitude and latitude");
    assert_refused("t.csv", format!("x_m,y_m\n{degrees}"), Some(2), "`lon` and `lat`");
    assert_refused("t.csv", "lon,lat\n34.8,136.5\n", Some(2), "not a longitude and a latitude");
}

#[test]
fn a_bad_cell_is_named_with_its_line_and_column() {
    for cell in ["abc", "NaN", "inf", "1e999", "#N/A", "#DIV/0!", "600.5.1", "(600.5)", "3 ft"] {
        let message = format!("`{cell}` in column `x_m` is not a number");
        assert_refused("t.csv", clean().replace("600.5", cell), Some(3), &message);
    }
    assert_refused("t.csv", clean().replace(",6.5", ""), Some(3), "`w_tr_left_m` is empty");
    assert_refused(
        "t.csv",
        clean().replace("600.5", "x").replace('\n', "\r\n\r\n"),
        Some(5),
        "`x`",
    );
    assert_refused("t.csv", ROWS.replacen("0,", "O,", 1), Some(1), "`O");
    assert_refused("t.csv", "x;y\n0.5;1\n2,5;3\n", Some(3), "`2,5`");
}

#[test]
fn a_number_with_an_exponent_may_have_either_decimal_mark() {
    let csv = b"x;y\n1.5E-1;0\n100,5;2,5e1\n";
    let file = TrackFile::from_bytes("t.csv", csv, &ReadOptions::default()).unwrap();
    let positions: Vec<_> = file.def.points.iter().map(|point| point.position).collect();
    assert_eq!(positions, [[0.15, 0.0, 0.0], [100.5, 25.0, 0.0]]);
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    assert_refused("t.csv", clean().replace('.', ","), Some(2), "decimal commas");
    assert_refused("t.csv", "x;y\n0.5;0\n90;1,25\n", Some(3), "another decimal mark");
    assert_refused("t.csv", "0,0,12\n50,0,12\n", Some(1), "3 columns without a header");
    assert_refused("t.csv", format!("a,b,c,d\n{ROWS}"), Some(1), "no columns for x and y");
    assert_refused("t.csv", format!("x,y,z,bank\n{ROWS}"), Some(1), "`bank_deg` or `bank_rad`");
    assert_refused("t.csv", format!("x,y,x_m,z\n{ROWS}"), Some(1), "`x` and `x_m` mean the same");
    assert_refused("t.csv", clean().replace("right", "rigth"), Some(1), "one side only");
    assert_refused("t.csv", "x,y,z\n0,0,0\n90,1,5\n80,2,70\n", Some(1), "y seems to be up");
}

#[test]
fn a_file_that_holds_no_table_is_refused() {
    assert_refused("t.csv", " \n", None, "empty");
    assert_refused("t.csv", HEADER, Some(1), "no points");
    assert_refused("t.csv", "Dear Sir,\nhello\n", None, "no table");
    assert_refused("t.csv", b"PK\x03\x04\x14\0", None, "export it as CSV");
    assert_refused("t.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01", None, "not a text file");
}

#[test]
fn a_file_past_the_limits_is_refused() {
    assert_refused("t.csv", "1,2\n".repeat(200_001), None, "200000 points");
    assert_refused("t.csv", vec![b'1'; (16 << 20) + 1], None, "16 MiB");
    assert_refused("t.csv", "#\n".repeat(1_000_001), None, "1000000 lines");
    assert_refused("t.toml", "a = [1,".repeat(300_000), None, "500000 keys and values");
    assert_refused("t.json", "{,".repeat(600_000), None, "1000000 keys and values");
    assert_refused("t.gpx", "<a>".repeat(65), None, "64 levels");
}

#[test]
fn a_fault_found_by_baking_is_traced_to_its_line() {
    let negative = format!("Title\n\n{}", clean().replace("1200,600,5,6", "1200,600,-7,6"));
    assert_refused("t.csv", negative, Some(7), "point 4");
}

#[test]
fn every_mixture_of_habits_gives_the_same_track() {
    let mut chance = Stream::new(1, 0, "habits");
    for _ in 0..500 {
        let mut pick = |options: &[&'static str]| options[chance.index(options.len())];
        let (separator, end) = (pick(&[",", ";", "\t", "|"]), pick(&["\n", "\r\n", "\r", "\n\n"]));
        let (quote, mark) = (pick(&["", "\""]), pick(&[".", ","]));
        let (title, extra) = (pick(&["", "Our lap\n", "# a, b\n\n"]), pick(&["", ",note"]));
        let mark = if separator == "," && quote.is_empty() { "." } else { mark };
        let shift = chance.index(4);
        let row = |line: &str| {
            let line = format!("{line}{extra}");
            let cell = |cell: &str| format!("{quote}{}{quote}", cell.replace('.', mark));
            let mut cells: Vec<_> = line.split(',').map(cell).collect();
            cells.rotate_left(shift);
            cells.join(separator) + end
        };
        let file = title.to_owned() + &clean().lines().map(row).collect::<String>();
        let file = if chance.chance(0.5) { file.to_uppercase() } else { file };
        match chance.index(3) {
            0 => assert_same(file),
            1 => assert_same(format!("\u{feff}{file}")),
            _ => assert_same(utf16(&format!("\u{feff}{file}"), u16::to_le_bytes)),
        }
    }
}
