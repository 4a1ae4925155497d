//! A course as a graph of ribbons, baked once from a definition.

mod bake;
mod branch;
pub mod builtin;
mod check;
mod curves;
mod def;
mod error;
pub(crate) mod filter;
mod gates;
mod grid;
mod locate;
mod obstacle;
mod pit;
mod ribbon;
mod span;
mod surface;

pub use check::{MAX_LENGTH, MAX_POINTS};
pub use curves::BezierPoint;
pub use def::{
    BoostDef, BranchDef, Closure, GridDef, ObstacleDef, PitLaneDef, SurfaceDef, TrackDef,
    TrackPoint,
};
pub use error::{TrackError, TrackPart};
pub use obstacle::Obstacle;
pub use pit::PitLane;
pub use ribbon::{Place, Ribbon, RibbonId, Sample, Section};
pub use span::{Side, Span};
use sparring_core::math::{Vec2, Vec3};
use sparring_core::random::Fingerprint;
pub use surface::Surface;

use self::bake::{Draft, Outline};
use self::branch::Branch;
use self::grid::Grid;
use self::surface::Surfaces;
use crate::car::Body;

/// The usual run-off, in widths.
const RUN_OFF: f64 = 2.0 / 3.0;
/// The run-off that lets a car's centre reach a branch before its nose meets the wall, in widths.
const RUN_OFF_AT_FORKS: f64 = 0.25;

/// A checked and baked track. It never changes.
#[derive(Clone, Debug)]
pub struct Track {
    name: String,
    width: f64,
    main: Ribbon,
    branches: Vec<Branch>,
    gates: Vec<f64>,
    grid: Grid,
    surfaces: Surfaces,
    boosts: Vec<BoostDef>,
    obstacles: Vec<Obstacle>,
    pit_lane: Option<PitLane>,
    fingerprint: u64,
}

impl Track {
    /// Checks and bakes a definition, in a time that goes with its length.
    pub fn new(def: &TrackDef) -> Result<Self, TrackError> {
        check::counts(def)?;
        let outline = Outline::new(&def.points, def.closure, def.reverse)?;
        let (width, run_off) = (outline.width, run_off(def, outline.width)?);
        let mut draft = Draft::new(&outline, run_off, def.reverse)?;
        let branches = bake_branches(def, &draft.ribbon, width, run_off)?;
        let ribbons: Vec<_> = numbered(&draft.ribbon, &branches).collect();
        let obstacles = obstacle::place(&def.obstacles, &ribbons, width)?;
        reserve_room(&mut draft, &branches, &obstacles);
        let pit_lane =
            def.pit_lane.map_or(Ok(None), |lane| pit::build(&lane, &mut draft, width))?;
        Ok(Self {
            name: def.name.clone(),
            gates: gates::place(&def.checkpoints, &draft, &branches, width)?,
            boosts: place_boosts(&def.boosts, &draft)?,
            grid: Grid::new(&def.grid, &draft)?,
            surfaces: Surfaces::new(&def.surfaces, &mut draft)?,
            fingerprint: fingerprint(def, outline.closed),
            main: draft.ribbon,
            width,
            branches,
            obstacles,
            pit_lane,
        })
    }

    /// What results and replays call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The usual width of the main road.
    pub fn width(&self) -> f64 {
        self.width
    }

    /// The ribbon that runs from the start to the finish.
    #[inline]
    pub fn main(&self) -> &Ribbon {
        &self.main
    }

    /// One of its ribbons. An id from another track gives the main one.
    #[inline]
    pub fn ribbon(&self, id: RibbonId) -> &Ribbon {
        self.branch(id).map_or(&self.main, |branch| &branch.ribbon)
    }

    /// All its ribbons, the main one first.
    pub fn ribbons(&self) -> impl Iterator<Item = (RibbonId, &Ribbon)> {
        numbered(&self.main, &self.branches)
    }

    /// A hash of all in the definition that affects a race.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// The place of something that is seen for the first time, or has been moved.
    ///
    /// It searches the whole track. Where two legs cross, height and then `forward` choose.
    pub fn locate(&self, point: Vec3, forward: Vec2) -> Place {
        locate::among(self.ribbons(), point, forward, self.width)
    }

    /// The place of something that was at `previous` a moment ago.
    ///
    /// It stays on its leg, and changes ribbon only by leaving one road for another at a fork.
    #[inline]
    pub fn follow(&self, previous: Place, point: Vec3) -> Place {
        let point = point.truncate();
        let (distance, offset) = self.ribbon(previous.ribbon).project(point, previous.distance);
        let place = Place { distance, offset, ..previous };
        if self.branches.is_empty() { place } else { self.change_roads(place, point) }
    }

    /// The distance on the main ribbon that a place ranks as.
    #[inline]
    pub fn main_distance(&self, place: Place) -> f64 {
        let on_branch = |branch: &Branch| self.main.wrap(branch.main_distance(place.distance));
        self.branch(place.ribbon).map_or(place.distance, on_branch)
    }

    /// The designer's boosts, between distances on the main ribbon.
    pub fn boosts(&self) -> &[BoostDef] {
        &self.boosts
    }

    /// The distances of the checkpoints on the main ribbon, ascending. The last is its length.
    pub fn gates(&self) -> &[f64] {
        &self.gates
    }

    /// Where the car numbered `index` (0 is pole) of `count` starts: behind the line of a circuit,
    /// or on the first metres of a stage.
    pub fn grid_slot(&self, index: usize, count: usize, body: Body) -> Place {
        self.grid.slot(&self.main, &self.obstacles, index, count, body)
    }

    /// The most cars of this size that the grid holds without their touching.
    pub fn grid_capacity(&self, body: Body) -> usize {
        self.grid.capacity(&self.main, body)
    }

    /// The ground at a place.
    pub fn surface(&self, Place { ribbon, distance, offset }: Place) -> Surface {
        let edges = self.ribbon(ribbon).edges(distance);
        if ribbon != RibbonId::MAIN {
            return if edges.contains(offset) { Surface::ASPHALT } else { Surface::GRASS };
        }
        let lane = self.pit_lane.as_ref().filter(|_| !edges.contains(offset));
        let in_pits = lane.and_then(|lane| lane.surface(distance, offset, edges));
        in_pits.unwrap_or_else(|| self.surfaces.at(self.main.wrap(distance), offset, edges))
    }

    /// The obstacles, by ribbon and then by distance.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// The pit lane, if there is one.
    pub fn pit_lane(&self) -> Option<&PitLane> {
        self.pit_lane.as_ref()
    }

    /// For laying the main ribbon over terrain.
    pub(crate) fn main_samples_mut(&mut self) -> &mut [Sample] {
        self.main.samples_mut()
    }

    /// For a track whose edges have been drawn in past its obstacles.
    pub(crate) fn clear_obstacles(&mut self) {
        self.obstacles.clear();
    }

    #[inline]
    fn branch(&self, id: RibbonId) -> Option<&Branch> {
        self.branches.get(id.index().checked_sub(1)?)
    }

    /// The same point on whichever road it is least far off, if it has left its own at a fork.
    fn change_roads(&self, place: Place, point: Vec2) -> Place {
        let excess = |place: &Place| self.ribbon(place.ribbon).excess(place.distance, place.offset);
        if excess(&place) <= 0.0 {
            return place;
        }
        let nearer =
            |best: Place, other: Place| if excess(&other) < excess(&best) { other } else { best };
        let Some(branch) = self.branch(place.ribbon) else {
            let forks = (1..).zip(&self.branches).filter(|(_, it)| it.is_mouth(place.distance));
            let others =
                forks.filter_map(|(id, it)| it.place_of(RibbonId(id), point, place.distance));
            return others.fold(place, nearer);
        };
        let rank = branch.main_distance(place.distance);
        if !branch.is_mouth(rank) {
            return place;
        }
        let (distance, offset) = self.main.project(point, rank);
        let on_main = Place { ribbon: RibbonId::MAIN, distance, offset };
        if branch.ribbon.overshoot(place.distance) > 0.0 { on_main } else { nearer(place, on_main) }
    }
}

fn numbered<'a>(
    main: &'a Ribbon,
    branches: &'a [Branch],
) -> impl Iterator<Item = (RibbonId, &'a Ribbon)> {
    let ribbons = std::iter::once(main).chain(branches.iter().map(|branch| &branch.ribbon));
    (0..).map(RibbonId).zip(ribbons)
}

fn run_off(def: &TrackDef, width: f64) -> Result<f64, TrackError> {
    let run_off = def.run_off.unwrap_or(RUN_OFF * width);
    let (least, unit) = match def.branches.len() {
        0 => (0.0, "m"),
        _ => (RUN_OFF_AT_FORKS * width, "m, so that cars can reach the branches"),
    };
    check::within(TrackPart::RunOff, "its depth", run_off, least..=10.0 * width, unit)?;
    Ok(run_off)
}

fn bake_branches(
    def: &TrackDef,
    main: &Ribbon,
    width: f64,
    run_off: f64,
) -> Result<Vec<Branch>, TrackError> {
    let mut widths_of_road = main.length() / width;
    let mut bake = |branch: &BranchDef| {
        let outline = Outline::new(&branch.points, Closure::Open, def.reverse)?;
        widths_of_road += outline.length() / outline.width.min(width);
        check::not_too_long(widths_of_road * width, width)?;
        Branch::new(&outline, main, run_off.min(10.0 * outline.width))
    };
    let numbered = def.branches.iter().enumerate();
    numbered.map(|(index, branch)| bake(branch).map_err(|error| error.in_branch(index))).collect()
}

/// Keeps the pit lane away from forks and obstacles.
fn reserve_room(draft: &mut Draft, branches: &[Branch], obstacles: &[Obstacle]) {
    let spacing = draft.ribbon.spacing();
    for (index, room) in draft.room.iter_mut().enumerate() {
        if branches.iter().any(|branch| branch.is_mouth(index as f64 * spacing)) {
            *room = Span::default();
        }
    }
    for &Obstacle { place, radius, .. } in
        obstacles.iter().filter(|it| it.place.ribbon == RibbonId::MAIN)
    {
        let side = Side::of(place.offset);
        for index in draft.ribbon.indices(place.distance - radius, 2.0 * radius + spacing) {
            let room = &mut draft.room[index];
            room.set_reach(side, room.reach(side).min(place.offset.abs() - radius));
        }
    }
}

fn place_boosts(boosts: &[BoostDef], draft: &Draft) -> Result<Vec<BoostDef>, TrackError> {
    let place = |(index, boost): (usize, &BoostDef)| {
        let part = TrackPart::Boost(index);
        check::within(part, "the factor", boost.factor, 0.4..=2.5, "")?;
        let [from, to] = draft.ruler.stretch(part, [boost.from, boost.to])?;
        Ok(BoostDef { from, to, ..*boost })
    };
    boosts.iter().enumerate().map(place).collect()
}

fn fingerprint(def: &TrackDef, closed: bool) -> u64 {
    let TrackDef {
        name: _,
        closure: _,
        boosts: _,
        points,
        reverse,
        checkpoints,
        surfaces,
        obstacles,
        pit_lane,
        grid,
        run_off,
        branches,
    } = def;
    let all = (
        closed,
        reverse,
        points,
        checkpoints,
        surfaces,
        obstacles,
        pit_lane,
        grid,
        run_off,
        branches,
    );
    let mut hash = Fingerprint::default();
    hash.add(&postcard::to_stdvec(&all).unwrap_or_default());
    hash.value()
}
