//! Branches: ribbons that leave the main one and join it again.

use sparring_core::math::{Vec2, Vec3, lerp};

use super::bake::{Draft, Outline};
use super::{Place, Ribbon, RibbonId, Sample, Section, TrackError, TrackPart, locate};

#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub ribbon: Ribbon,
    /// For each sample, the distance on the main ribbon that it ranks as. It never falls.
    ranks: Vec<f64>,
    /// Cars can change roads up to the first of these ranks, and from the second.
    apart: [f64; 2],
}

impl Branch {
    /// Bakes a branch and ties it to the main ribbon. Errors are about its own centre line.
    pub(super) fn new(outline: &Outline, main: &Ribbon, run_off: f64) -> Result<Self, TrackError> {
        let ribbon = Draft::new(outline, run_off, false)?.ribbon;
        let samples = ribbon.samples();
        let half = samples.len() / 2;
        let leaving = mouth(main, samples[..half].iter(), outline.width)?;
        let joining = mouth(main, samples[half..].iter().rev(), outline.width)?;
        // A join on the start line is at the end of the lap.
        let lap = if joining[0] < main.spacing() && main.is_closed() { main.length() } else { 0.0 };
        let start = if main.length() - leaving[0] < main.spacing() { -main.length() } else { 0.0 };
        let (fork, join) = (leaving[0] + start, joining[0] + lap);
        if join <= fork {
            return Err(TrackError::new(
                TrackPart::CentreLine,
                "it runs backwards, or goes round the start line",
                "list its points in the same direction as the main road's, within one lap",
            ));
        }
        let apart = [leaving[leaving.len() - 1] + start, joining[joining.len() - 1] + lap];
        let between = samples.len() - leaving.len() - joining.len();
        let even = (1..=between).map(|i| lerp(apart[0], apart[1], i as f64 / (between + 1) as f64));
        let ranks = (leaving.iter().map(|rank| rank + start))
            .chain(even)
            .chain(joining.iter().rev().map(|rank| rank + lap))
            .scan(fork, |highest, rank| {
                *highest = rank.clamp(*highest, join);
                Some(*highest)
            });
        Ok(Self { ranks: ranks.collect(), ribbon, apart })
    }

    /// The distances on the main ribbon at which it leaves and joins.
    pub(super) fn ends(&self) -> [f64; 2] {
        [self.ranks[0], self.ranks[self.ranks.len() - 1]]
    }

    pub(super) fn bypasses(&self, main_distance: f64) -> bool {
        let [fork, join] = self.ends();
        fork < main_distance && main_distance < join
    }

    /// Whether the two roads are side by side at a distance on the main ribbon.
    pub(super) fn is_mouth(&self, main_distance: f64) -> bool {
        let [fork, join] = self.ends();
        (fork..=self.apart[0]).contains(&main_distance)
            || (self.apart[1]..=join).contains(&main_distance)
    }

    pub(super) fn main_distance(&self, distance: f64) -> f64 {
        let Section { from, to, fraction } = self.ribbon.section(distance);
        lerp(self.ranks[from], self.ranks[to], fraction)
    }

    /// The place on this branch of a point beside the main ribbon, if the branch runs there.
    pub(super) fn place_of(&self, id: RibbonId, point: Vec2, main_distance: f64) -> Option<Place> {
        let near = self.ranks.partition_point(|&rank| rank < main_distance) as f64;
        let (distance, offset) = self.ribbon.project(point, near * self.ribbon.spacing());
        (self.ribbon.overshoot(distance) == 0.0).then_some(Place { ribbon: id, distance, offset })
    }
}

/// The main ribbon's distance, not wrapped, beside each sample from one end of a branch for as
/// long as the run-offs of the two roads overlap.
fn mouth<'a>(
    main: &Ribbon,
    samples: impl Iterator<Item = &'a Sample>,
    width: f64,
) -> Result<Vec<f64>, TrackError> {
    let mut ranks: Vec<f64> = Vec::new();
    for sample in samples {
        let Some(&near) = ranks.last() else {
            ranks.push(foot(main, sample.position.extend(sample.height), sample.tangent, width)?);
            continue;
        };
        let (distance, offset) = main.project(sample.position, near);
        if main.at(distance).walls.excess(offset) > 0.5 * sample.walls.width() {
            break;
        }
        ranks.push(near + main.gap(main.wrap(near), distance));
    }
    Ok(ranks)
}

/// The distance at which an end of a branch stands on the main road.
fn foot(main: &Ribbon, end: Vec3, forward: Vec2, width: f64) -> Result<f64, TrackError> {
    let place = locate::among([(RibbonId::MAIN, main)].into_iter(), end, forward, width);
    let off_road = main.excess(place.distance, place.offset);
    if off_road > 0.1 * width {
        let cause = format!(
            "its end at x = {:.1}, y = {:.1} is {off_road:.1} m off the main road",
            end.x, end.y
        );
        return Err(TrackError::new(
            TrackPart::CentreLine,
            cause,
            "begin and end it on the main road",
        ));
    }
    Ok(place.distance)
}
