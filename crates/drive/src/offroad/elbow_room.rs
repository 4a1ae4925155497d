//! How far from the baked lines cars may go to race each other.

use sparring_core::math::square;

use super::bake::Grade;
use super::loads::Loads;
use super::survey::Survey;
use crate::car::CarProfile;
use crate::track::{Ribbon, Span};

/// Racecraft may use ground beside a line that is worse by this share.
pub(super) const RACING_TOLERANCE: f32 = 0.3;
/// A car flies where its tyres have less than this share of their load.
const FLYING: f64 = 0.25;
/// It is bound to its course from this many seconds before a flight until as many after it.
const COMMITTED: f64 = 0.6;
/// This many car widths are left unused, as a car beside its line is steered less exactly.
const SLACK: f64 = 0.125;
/// The room grows by no more than this for each metre along the course.
const TAPER: f64 = 0.15;

/// At each sample, where a car's centre may be. The boldest driver is the first of the `grades`.
pub(super) fn elbow_room(
    ribbon: &Ribbon,
    survey: &Survey,
    grades: &[Grade],
    car: &CarProfile,
) -> Vec<Span> {
    let (lines, mut spare): (Vec<Span>, Vec<Span>) = (0..grades[0].line.points.len())
        .map(|index| {
            let points = || grades.iter().map(|grade| grade.line.points[index]);
            let lines = cover(points().map(|it| Span::around(it.offset, 0.0)));
            let good =
                cover(points().map(|it| survey.room(index, it.offset, it.speed, RACING_TOLERANCE)));
            let slack = SLACK * car.body.width;
            let right = (good.right + slack - lines.right).min(0.0);
            (lines, Span { right, left: (good.left - slack - lines.left).max(0.0) })
        })
        .unzip();
    level_over_flights(&mut spare, ribbon, survey, &grades[0]);
    taper(&mut spare, TAPER * ribbon.spacing(), ribbon.is_closed());
    let widen = |(lines, spare): (Span, Span)| Span {
        right: lines.right + spare.right,
        left: lines.left + spare.left,
    };
    lines.into_iter().zip(spare).map(widen).collect()
}

fn cover(spans: impl Iterator<Item = Span>) -> Span {
    spans.reduce(Span::union).unwrap_or_default()
}

/// A car cannot steer in the air, so it may take off no further from the lines than it may land.
fn level_over_flights(spare: &mut [Span], ribbon: &Ribbon, survey: &Survey, grade: &Grade) {
    let (Grade { line, ability, .. }, mut loads) = (grade, Loads::default());
    loads.find(line, line, survey, ability);
    let on_the_ground = spare.to_vec();
    for (index, (point, (_, going))) in line.points.iter().zip(loads.goings()).enumerate() {
        if ability.car.hold(square(point.speed), 0.0, &going.ground) >= FLYING * going.ground.grip {
            continue;
        }
        let reach = (COMMITTED * point.speed / ribbon.spacing()) as usize;
        let bound = ribbon.walk(index, reach).take(2 * reach + 1);
        let least = bound.clone().map(|at| on_the_ground[at]).fold(Span::ALL, Span::intersect);
        bound.for_each(|at| spare[at] = spare[at].intersect(least));
    }
}

/// Lets the spare room grow by at most `rate` from one sample to the next.
fn taper(spare: &mut [Span], rate: f64, is_closed: bool) {
    let order: Vec<usize> =
        (0..spare.len()).cycle().take(spare.len() << u8::from(is_closed)).collect();
    let onwards = order.iter().zip(&order[1..]);
    for (&from, &to) in onwards.clone().chain(onwards.rev().map(|(a, b)| (b, a))) {
        spare[to] = spare[to].intersect(spare[from].inset(-rate));
    }
}
