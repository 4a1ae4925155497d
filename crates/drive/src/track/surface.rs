//! What the tyres roll on.

use super::bake::Draft;
use super::{Side, Span, SurfaceDef, TrackError, TrackPart, check};

/// The ground at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    /// Grip as a share of dry asphalt's.
    pub grip: f64,
    /// Rolling resistance as a share of the car's weight.
    pub rolling_drag: f64,
    /// Whether the place is between the edges or in the pit lane.
    pub on_road: bool,
}

impl Surface {
    /// The road, unless the track says otherwise.
    pub const ASPHALT: Self = Self { grip: 1.0, rolling_drag: 0.0, on_road: true };
    /// The run-off, unless the track says otherwise.
    pub const GRASS: Self = Self { grip: 0.6, rolling_drag: 0.06, on_road: false };
}

/// A stretch of the main ribbon with a surface of its own.
#[derive(Clone, Copy, Debug)]
struct Patch {
    along: [f64; 2],
    /// From the middle of the road. Without it, from edge to edge.
    across: Option<Span>,
    grip: f64,
    rolling_drag: f64,
}

impl Patch {
    fn new(index: usize, def: &SurfaceDef, draft: &Draft) -> Result<Self, TrackError> {
        let part = TrackPart::Surface(index);
        check::within(part, "the grip", def.grip, 0.02..=3.0, "")?;
        check::within(part, "the rolling drag", def.rolling_drag, 0.0..=1.0, "")?;
        for &offset in def.across.iter().flatten() {
            check::within(part, "an offset", offset, -1e3..=1e3, "m")?;
        }
        let along = draft.ruler.stretch(part, [def.from, def.to])?;
        if def.from == def.to || def.from > def.to && !draft.ribbon.is_closed() {
            let cause = format!("it runs from {} m to {} m", def.from, def.to);
            return Err(TrackError::new(part, cause, "end it after it begins"));
        }
        let left = draft.ruler.side(Side::Left).sign();
        let across =
            def.across.map(|[a, b]| Span::around(0.5 * left * (a + b), 0.5 * (a - b).abs()));
        Ok(Self { along, across, grip: def.grip, rolling_drag: def.rolling_drag })
    }

    fn is_beside(&self, distance: f64) -> bool {
        let [from, to] = self.along;
        if from <= to { (from..to).contains(&distance) } else { !(to..from).contains(&distance) }
    }

    fn span(&self, edges: Span) -> Span {
        let placed = |span: Span| Span::around(edges.middle() + span.middle(), 0.5 * span.width());
        self.across.map_or(edges, placed)
    }
}

/// The surfaces of the main ribbon, cut into slices in which the same patches apply.
#[derive(Clone, Debug)]
pub(super) struct Surfaces {
    patches: Vec<Patch>,
    /// Where each slice begins, and the indices of its patches, topmost first.
    slices: Vec<(f64, Vec<u16>)>,
}

impl Surfaces {
    /// Lays the patches, and gives each sample the lowest grip that a car could meet across it.
    pub(super) fn new(defs: &[SurfaceDef], draft: &mut Draft) -> Result<Self, TrackError> {
        let patches = defs.iter().enumerate().map(|(index, def)| Patch::new(index, def, draft));
        let patches = patches.collect::<Result<Vec<_>, _>>()?;
        let mut cuts: Vec<f64> = patches.iter().flat_map(|patch| patch.along).collect();
        cuts.push(0.0);
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();
        let slice = |from: f64| {
            let indices = (0..patches.len() as u16).rev();
            (from, indices.filter(|&index| patches[usize::from(index)].is_beside(from)).collect())
        };
        let surfaces = Self { slices: cuts.into_iter().map(slice).collect(), patches };
        if !defs.is_empty() {
            let spacing = draft.ribbon.spacing();
            for (index, sample) in draft.ribbon.samples_mut().iter_mut().enumerate() {
                sample.ground.grip = surfaces.least_grip(index as f64 * spacing, sample.edges);
            }
        }
        Ok(surfaces)
    }

    /// The surface at a place between or beside `edges`.
    pub(super) fn at(&self, distance: f64, offset: f64, edges: Span) -> Surface {
        let plain = if edges.contains(offset) { Surface::ASPHALT } else { Surface::GRASS };
        let slice = self.slices.partition_point(|slice| slice.0 <= distance).saturating_sub(1);
        let mut patches =
            self.slices[slice].1.iter().map(|&index| &self.patches[usize::from(index)]);
        let top = patches.find(|patch| patch.span(edges).contains(offset));
        top.map_or(plain, |patch| Surface {
            grip: patch.grip,
            rolling_drag: patch.rolling_drag,
            ..plain
        })
    }

    fn least_grip(&self, distance: f64, edges: Span) -> f64 {
        let lanes = (0..8).map(|lane| edges.right + edges.width() * (f64::from(lane) + 0.5) / 8.0);
        lanes.map(|offset| self.at(distance, offset, edges).grip).fold(f64::INFINITY, f64::min)
    }
}
