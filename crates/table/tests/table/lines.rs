//! The nine line models, and the course that they are baked into.

use sparring_table::layout::Layout;
use sparring_table::line::LineModel;
use sparring_table::settings::TableSettings;
use sparring_table::{Course, CourseError};

use crate::{assert_near, layout};

fn course(code: &str, model: LineModel) -> Course {
    let mut settings = TableSettings::default();
    settings.line.model = model;
    Course::new(&layout(code), &settings, &[]).unwrap()
}

fn value(course: &Course, tiles: f64) -> f64 {
    let (layout, number): (&Layout, _) = (course.layout(), tiles as i64);
    course.line().at(layout, layout.start_of(number) + tiles.fract() * layout.tile(number).length)
}

#[test]
fn the_lines_by_rule_are_where_their_rules_say() {
    let values = |model, places: [f64; 5]| places.map(|at| value(&course("SR3G2R3G", model), at));
    let places = [4.3, 5.9, 6.2, 7.5, 8.8];
    assert_eq!(values(LineModel::Centre, places), [0.0; 5]);
    assert_eq!(values(LineModel::ThreeLanes, places), [0.0, 1.0, 1.0, -1.0, 1.0]);
    assert_eq!(values(LineModel::OutsideInside, places), [0.0, 1.0, -1.0, -1.0, -1.0]);
    let averaged = values(LineModel::AveragedInside, [3.5, 4.0, 5.0, 6.0, 7.0]);
    let anchored = values(LineModel::Anchored, [4.0, 5.0, 6.0, 7.0, 8.0]);
    let expected = [-0.33, -0.33, -0.67, -1.0, -0.67, 0.0, 0.0, 1.0, -1.0, 0.5];
    averaged.into_iter().chain(anchored).zip(expected).for_each(|(a, b)| assert_near(a, b, 0.02));
}

#[test]
fn the_solvers_lines_hold_one_value_on_each_tile_and_take_the_apex() {
    for model in [LineModel::Curvature, LineModel::LapTime, LineModel::LateApex] {
        let course = course("SR3G2R3G", model);
        assert!(course.line().values().chunks(14).all(|tile| tile.iter().all(|it| *it == tile[0])));
        assert!(
            value(&course, 2.5) < value(&course, 4.5) - 0.5,
            "{model:?}: {:?}",
            course.line().values()
        );
    }
}

#[test]
fn every_model_crosses_the_narrows_from_right_to_left_and_none_beats_the_search() {
    let courses: Vec<_> = LineModel::ALL.iter().map(|it| course("SEK2R2BR2K2", *it)).collect();
    assert_eq!(courses.len(), 9);
    for course in &courses {
        assert_eq!([value(course, 1.2), value(course, 1.8)], [-1.0, 1.0]);
        assert!(course.modelled_lap() >= courses[8].modelled_lap() - 0.02);
    }
    assert!(courses[8].modelled_lap() < 0.95 * courses[4].modelled_lap(), "beside the centre");
}

#[test]
fn places_go_from_the_layout_to_the_track_and_back() {
    let course = course("SGR3LHJR4G", LineModel::Centre);
    for distance in (-100..100).map(|step| 0.071 * f64::from(step)) {
        let (along, offset) = course.on_track(distance, 0.05);
        let (back, main) = (course.on_layout(along, offset), course.track().main());
        assert_near(back.0, distance, 1e-9);
        assert_near(back.1, 0.05, 1e-9);
        let truth = course.layout().pose(distance).beside(0.05);
        assert_near(main.at(main.wrap(along)).point(offset).distance(truth), 0.0, 0.025);
    }
}

#[test]
fn an_open_layout_is_refused_with_its_gap() {
    let error = Course::new(&layout("SG3R2"), &TableSettings::default(), &[]).unwrap_err();
    assert!(matches!(error, CourseError::Open { .. }) && error.to_string().contains("120 degrees"));
}
