//! The search, beside one that tries every route.

use sparring_core::math::{Vec2, sin};
use sparring_core::random::Stream;
use sparring_drive::offroad::{Blocker, Country, Request, Search};
use sparring_drive::track::TrackDef;

use crate::{bake, country, straight};

fn request(country: &Country, skill: f64, [row, goal]: [usize; 2], speed: f64) -> Request {
    let ability = country.ability(skill);
    let edge = country.edge_along(country.line(), row, &ability).expect("the row leads on");
    Request { ability, row, edge, speed, goal, blockers: Default::default() }
}

fn searched(country: &Country, request: &Request) -> Search {
    let mut search = Search::default();
    search.begin(request.clone());
    assert!(search.advance(country, usize::MAX));
    search
}

fn edges(search: &Search, country: &Country) -> Vec<u32> {
    let mut edges: Vec<_> = search.route(country.lattice()).map(|(_, edge, _)| edge).collect();
    edges.reverse();
    edges
}

/// The best score of all the routes that begin with `chosen`.
fn best_of_all(country: &Country, request: &Request, chosen: &mut Vec<u32>) -> f64 {
    if chosen.len() == request.goal - request.row {
        return request.score(country, chosen).unwrap_or(f64::MAX);
    }
    let onward = country.lattice().successors(*chosen.last().unwrap_or(&request.edge));
    onward.fold(f64::MAX, |best, edge| {
        chosen.push(edge);
        let score = best_of_all(country, request, chosen);
        chosen.pop();
        best.min(score)
    })
}

#[test]
fn it_is_within_a_hundredth_of_the_best_of_all_routes() {
    let (stream, mut worst) = (&mut Stream::new(1, 0, "cases"), 0.0_f64);
    for _ in 0..5 {
        let [swing, bumps, phase] = [20.0, 0.3, 6.0].map(|most| stream.between(0.3 * most, most));
        let point = |at: u32| [12.0 * f64::from(at), swing * sin(0.4 * f64::from(at)), 0.0];
        let sketch = TrackDef::from_points("waves", &(0..24).map(point).collect::<Vec<_>>(), 12.0);
        let course =
            bake(&sketch, |x, y| 2.0 * sin(0.05 * x + phase) + bumps * sin(0.3 * x) * sin(0.3 * y));
        let (country, lattice) = (country(&course), country(&course).lattice());
        for case in 0..6 {
            let row = 1 + stream.index(lattice.rows().len() - 9);
            let mut request =
                request(country, stream.unit(), [row, row + 7], stream.between(3.0, 14.0));
            let beyond = course.line().points[lattice.sample(row + 4)].position;
            request.blockers.extend((case % 2 == 1).then_some(Blocker {
                position: beyond,
                radius: 2.5,
                distance: 0.0,
            }));

            let search = searched(country, &request);
            let found = search.found().unwrap();
            let again = request.score(country, &edges(&search, country)).unwrap();
            assert!((found.score - again).abs() < 1e-6, "{} is really {again}", found.score);
            assert!(!found.is_blocked);
            worst = worst
                .max((found.score - best_of_all(country, &request, &mut Vec::new())) / found.time);
        }
    }
    println!("at worst {:.3} % slower", 100.0 * worst);
    assert!(worst < 0.01);
}

#[test]
fn only_a_search_to_the_second_checkpoint_sees_the_dead_end_behind_the_first() {
    let mut sketch = straight(400, 20.0);
    sketch.checkpoints = vec![150.0, 300.0];
    // A wall down the middle makes two alleys that pass the checkpoint at 150 m.
    let course =
        bake(&sketch, |x, y| if (110.0..220.0).contains(&x) && y.abs() < 1.0 { 3.0 } else { 0.0 });
    let (country, lattice) = (country(&course), country(&course).lattice());
    let row_at = |x: f64| lattice.row_from((x / course.track().main().spacing()) as usize);
    let side = course.line().points[lattice.sample(row_at(150.0))].offset.signum();
    let side_taken = |goal: f64| {
        let mut request = request(country, 1.0, [2, row_at(goal)], 10.0);
        request.blockers.push(Blocker {
            position: Vec2::new(195.0, 6.0 * side),
            radius: 6.0,
            distance: 195.0,
        });
        let search = searched(country, &request);
        assert!(!search.found().unwrap().is_blocked);
        let edge = edges(&search, country)[row_at(150.0) - 3];
        lattice.vertex(lattice.edge(edge).to).offset.signum()
    };
    assert_eq!([side_taken(150.0), side_taken(300.0)], [side, -side]);
}

#[test]
fn it_has_a_route_after_every_slice_and_ends_with_the_same_one() {
    let course = bake(&straight(300, 20.0), |x, y| 0.3 * sin(0.2 * x) * sin(0.2 * y));
    let country = country(&course);
    let request = request(country, 1.0, [1, 16], 5.0);
    let (mut search, mut rows) = (Search::default(), 0);
    search.begin(request.clone());
    while !search.advance(country, 100) {
        let route = edges(&search, country);
        assert!(route.len() > rows && request.score(country, &route).is_some());
        rows = route.len();
    }
    assert!(rows > 8);
    assert_eq!(edges(&search, country), edges(&searched(country, &request), country));
}
