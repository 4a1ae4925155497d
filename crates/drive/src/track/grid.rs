//! The starting grid.

use super::bake::Draft;
use super::{GridDef, Obstacle, Place, Ribbon, RibbonId, Side, TrackError, TrackPart, check};
use crate::car::Body;

/// The closest that cars stand in one column, in car lengths from centre to centre.
const CLOSEST: f64 = 1.2;
/// A road of this many car widths holds two columns with room between them.
const TWO_ABREAST: f64 = 2.8;
/// A column keeps within this share of the way to the centre of a bend, where cars bunch up.
const INNERMOST: f64 = 0.2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    spacing: f64,
    single_file: bool,
    pole: Side,
    /// The least width of the road.
    narrowest: f64,
}

impl Grid {
    pub(super) fn new(def: &GridDef, draft: &Draft) -> Result<Self, TrackError> {
        check::within(TrackPart::Grid, "the spacing", def.spacing, CLOSEST..=20.0, "car lengths")?;
        let widths = draft.ribbon.samples().iter().map(|sample| sample.edges.width());
        Ok(Self {
            spacing: def.spacing,
            single_file: def.single_file,
            pole: def
                .pole
                .map_or_else(|| first_corner(&draft.ribbon), |side| draft.ruler.side(side)),
            narrowest: widths.fold(f64::INFINITY, f64::min),
        })
    }

    pub(super) fn capacity(&self, ribbon: &Ribbon, body: Body) -> usize {
        let is_double = !self.single_file && self.narrowest >= TWO_ABREAST * body.width;
        let closest = if is_double { 0.7 * CLOSEST } else { CLOSEST };
        (available(ribbon) / (closest * body.length)).max(1.0) as usize
    }

    pub(super) fn slot(
        &self,
        ribbon: &Ribbon,
        obstacles: &[Obstacle],
        index: usize,
        count: usize,
        body: Body,
    ) -> Place {
        // A field too long for the track closes up.
        let count = count.max(index + 1) as f64;
        let stagger = (self.spacing * body.length).min(available(ribbon) / count);
        let front =
            if ribbon.is_closed() { -body.length } else { body.length + (count - 1.0) * stagger };
        let distance = ribbon.wrap(front - index as f64 * stagger);
        let side = if index.is_multiple_of(2) { self.pole } else { self.pole.opposite() };
        let (sample, is_single) = (ribbon.at(distance), self.single_file);
        let road = sample.edges.inset(0.75 * body.width);
        let aside =
            if is_single { 0.0 } else { (0.22 * sample.edges.width()).min(1.5 * body.width) };
        let column = |side: Side| {
            let reach =
                (side.sign() * road.middle() + aside).min(sample.inner_limit(side, INNERMOST));
            let fits = sample.edges.width() >= TWO_ABREAST * body.width;
            if fits { road.clamp(side.sign() * reach) } else { road.middle() }
        };
        let is_free = |offset: &f64| {
            let clearance = |it: &Obstacle| it.position.distance(sample.point(*offset)) - it.radius;
            obstacles.iter().all(|obstacle| clearance(obstacle) > 0.6 * body.length)
        };
        let choices = [column(side), column(side.opposite()), road.left, road.right];
        let offset = choices.into_iter().find(is_free).unwrap_or(choices[0]);
        Place { ribbon: RibbonId::MAIN, distance, offset }
    }
}

/// The length of road that the grid may take.
fn available(ribbon: &Ribbon) -> f64 {
    ribbon.length() * if ribbon.is_closed() { 0.9 } else { 0.5 }
}

/// The way that the road first turns by half a radian.
fn first_corner(ribbon: &Ribbon) -> Side {
    let turned = ribbon.samples().iter().scan(0.0, |turned: &mut f64, sample| {
        *turned += sample.curvature * ribbon.spacing();
        Some(*turned)
    });
    Side::of({ turned }.find(|angle| angle.abs() > 0.5).unwrap_or(0.0))
}
