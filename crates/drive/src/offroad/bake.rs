//! Finds the lattice and the lines of a surveyed course. Each is laid along the other in turn.

use sparring_core::math::square;
use sparring_core::random::Stream;

use super::frame::Frame;
use super::lattice::{Lattice, Layout};
use super::polish::polish;
use super::prospects::Prospects;
use super::route::{Outset, PINS, Tracer, reshape};
use super::survey::Survey;
use super::{Ability, Dropped, OffroadError, OffroadSettings, Request, Search};
use crate::car::CarProfile;
use crate::driver::style::Style;
use crate::path::{Path, PathPoint};

/// The skills that lines and prospects are baked for, the boldest first.
const GRADES: [f64; 3] = [1.0, 0.6, 0.2];
/// Seconds from one row of the lattice to the next. The later ones are for a sketch that leaves no
/// way through with the earlier.
const ROW_TIMES: [f64; 3] = [0.55, 0.35, 0.0];
/// How often the lattice is laid anew along the lines that the last one gave.
const LAYINGS: usize = 2;
/// How often a line is searched for and smoothed on each, with the speeds of the time before.
const ROUNDS: usize = 4;
/// Seconds charged for each vertex beside a polished line, which the lattice would undervalue.
const TOLL: f64 = 0.08;

/// What is baked for one kind of driver.
#[derive(Clone, Debug)]
pub(super) struct Grade {
    pub ability: Ability,
    pub prospects: Prospects,
    pub line: Path,
}

/// The lattice, and what each kind of driver makes of it, the boldest first.
pub(super) fn bake(
    frame: &Frame,
    survey: &Survey,
    car: &CarProfile,
) -> Result<(Lattice, Vec<Grade>), OffroadError> {
    let site = Site { frame, survey, car };
    let first = site.bake(ROW_TIMES[0]);
    ROW_TIMES[1..].iter().fold(first, |baked, &row_time| baked.or_else(|_| site.bake(row_time)))
}

/// A driver of this skill, in the dry.
pub(super) fn ability(car: &CarProfile, skill: f64, settings: &OffroadSettings) -> Ability {
    let pace = Style::new(skill, &mut Stream::new(0, 0, "grade")).pace(1.0);
    Ability::new(car, &pace, 1.0, settings)
}

/// The edge into `row` that leads on and is nearest to a line.
pub(super) fn edge_along(
    lattice: &Lattice,
    prospects: &Prospects,
    line: &Path,
    row: usize,
) -> Option<u32> {
    let before = if row == 0 { lattice.rows().len() - 1 } else { row - 1 };
    let [from, to] =
        [before, row].map(|row| line.points[lattice.sample(row) % line.points.len()].offset);
    let miss = |&edge: &u32| {
        let edge = lattice.edge(edge);
        let [start, end] = [edge.from, edge.to].map(|vertex| lattice.vertex(vertex).offset);
        square(end - to) + 0.5 * square((end - start) - (to - from))
    };
    let edges = lattice.edges_from(before).filter(|&edge| prospects.leads_on(edge));
    edges.min_by(|a, b| miss(a).total_cmp(&miss(b)))
}

/// What lattices are laid on.
struct Site<'a> {
    frame: &'a Frame,
    survey: &'a Survey,
    car: &'a CarProfile,
}

impl Site<'_> {
    fn bake(&self, row_time: f64) -> Result<(Lattice, Vec<Grade>), OffroadError> {
        let abilities = GRADES.map(|skill| ability(self.car, skill, &self.survey.settings));
        let mut centres = self.frame.centres();
        if centres.len() > 1 {
            centres.iter_mut().for_each(|way| self.straighten(way, &abilities[0], row_time));
        }
        let (best, mut line) = (&abilities[0], self.first_guess(&centres[0], &abilities[0]));
        let mut lattice = self.lay(&line, &centres, row_time, 0.0);
        let mut prospects = self.prospects(&lattice, best)?;
        for laying in 1..=LAYINGS {
            self.improve(&mut line, None, &lattice, &prospects, best);
            if laying == LAYINGS {
                polish(&mut line, self.survey, best);
            }
            let next =
                self.lay(&line, &centres, row_time, if laying == LAYINGS { TOLL } else { 0.0 });
            // A line may squeeze through where no lane beside it can.
            if let Ok(better) = self.prospects(&next, best) {
                (lattice, prospects) = (next, better);
            }
        }
        let mut grades = vec![Grade { ability: *best, prospects, line }];
        for ability in &abilities[1..] {
            let (mut line, prospects) = (grades[0].line.clone(), Prospects::new(&lattice, ability));
            self.improve(&mut line, Some(&grades[0].line), &lattice, &prospects, ability);
            grades.push(Grade { ability: *ability, prospects, line });
        }
        // What is found on the move gets no polish, so that search must be exact.
        for grade in &mut grades {
            grade.prospects = Prospects::new(&lattice, &grade.ability.on_long_edges());
        }
        Ok((lattice, grades))
    }

    /// Turns one way's centre into its best line, so that the ways are compared at their best.
    fn straighten(&self, way: &mut Vec<f64>, ability: &Ability, row_time: f64) {
        let mut line = self.first_guess(way, ability);
        let lattice = self.lay(&line, &[], row_time, 0.0);
        if let Ok(prospects) = self.prospects(&lattice, ability) {
            self.improve(&mut line, None, &lattice, &prospects, ability);
            *way = line.points.iter().map(|point| point.offset).collect();
        }
    }

    /// The sketch's centre line, as fast as its corners allow.
    fn first_guess(&self, centre: &[f64], ability: &Ability) -> Path {
        let points = centre.iter().map(|&offset| PathPoint { offset, ..PathPoint::default() });
        let mut line = Path { points: points.collect(), ..Path::default() };
        reshape(&mut line, self.survey, 0, centre.len());
        for point in &mut line.points {
            let corner = (ability.cornering() / point.curvature.abs().max(1e-9)).sqrt();
            point.speed = corner.min(0.7 * ability.car.top_speed);
        }
        line
    }

    /// A lattice along a line and the ways' centres. Without those, it keeps to the line.
    fn lay(&self, line: &Path, centres: &[Vec<f64>], row_time: f64, toll: f64) -> Lattice {
        let offsets = line.points.iter().map(|point| point.offset).collect();
        let guides = &[&[offsets], centres].concat();
        let least = 0.4 * self.car.envelope.top_speed;
        let strides: &Vec<_> =
            &line.points.iter().map(|it| row_time * it.speed.max(least)).collect();
        let (track, survey, car) = (&self.frame.track, self.survey, self.car);
        Lattice::new(&Layout {
            track,
            survey,
            car,
            guides,
            is_confined: centres.is_empty(),
            toll,
            strides,
        })
    }

    fn prospects(&self, lattice: &Lattice, ability: &Ability) -> Result<Prospects, OffroadError> {
        let prospects = Prospects::new(lattice, ability);
        let leads_on = |row| lattice.edges_from(row).any(|edge| prospects.leads_on(edge));
        let has_way = (0..lattice.rows().len() - 1).all(leads_on);
        if has_way { Ok(prospects) } else { Err(self.dead_end(lattice, ability)) }
    }

    /// Searches and smooths the whole course, keeping to a `model` where the search agrees with it.
    /// A circuit is done in overlapping parts.
    fn improve(
        &self,
        line: &mut Path,
        model: Option<&Path>,
        lattice: &Lattice,
        prospects: &Prospects,
        ability: &Ability,
    ) {
        let (mut search, mut tracer, mut route) =
            (Search::default(), Tracer::default(), Path::default());
        let rows = lattice.rows().len();
        for round in 0..ROUNDS + usize::from(lattice.is_closed()) {
            let is_fresh = round == 0 && lattice.is_closed();
            let (row, goal) = match (lattice.is_closed(), round) {
                (false, _) => (1, rows - 1),
                (true, 0) => (1, rows),
                (true, _) => {
                    (1 + round % 2 * rows / 2, round % 2 * rows / 2 + (4 * rows).div_ceil(5))
                }
            };
            let Some(edge) = edge_along(lattice, prospects, line, row) else { return };
            let (like, first) = (line.clone(), lattice.sample(row - 1));
            let speed_at =
                |sample: usize| if lattice.is_closed() { like.points[sample].speed } else { 0.0 };
            let speed = speed_at(lattice.sample(row)).max(ability.crawl().sqrt());
            let blockers = Default::default();
            search.begin(Request { ability: *ability, row, edge, speed, goal, blockers });
            search.advance_in(lattice, prospects, usize::MAX);
            let outset = Outset {
                survey: self.survey,
                lattice,
                body: self.car.body,
                ability,
                like: model.unwrap_or(&like),
                is_faithful: model.is_some(),
                first,
                pins: if is_fresh || !self.survey.is_open(first, like.points[first].offset) {
                    0
                } else {
                    PINS
                },
                speed: speed_at(first),
                blockers: &[],
            };
            tracer.trace(&outset, &search, line, &mut route);
        }
    }

    /// Follows every route from the start, to where the last of them ends.
    fn dead_end(&self, lattice: &Lattice, ability: &Ability) -> OffroadError {
        let (mut reached, mut row): (Vec<u32>, _) = (lattice.edges_from(0).collect(), 0);
        while !reached.is_empty() && row < 2 * lattice.rows().len() {
            let onward = |&edge: &u32| {
                let can_follow = move |&next: &u32| {
                    ability.can_turn(lattice.edge(edge).turn_into(lattice.edge(next)))
                };
                lattice.successors(edge).filter(can_follow)
            };
            reached = reached.iter().flat_map(onward).collect();
            reached.sort_unstable();
            reached.dedup();
            row += 1;
        }
        let samples = lattice.sample(row)..=lattice.sample(row + 1);
        let width =
            |at: &usize| self.survey.openings_at(*at).iter().map(|it| it.width()).sum::<f64>();
        let at = samples.min_by(|a, b| width(a).total_cmp(&width(b))).unwrap_or(0);
        let (at, ribbon) = (self.survey.sample_of(at), self.frame.track.main());
        let edges = self.survey.cut(at).edges;
        let offsets = (1..20).map(|step| edges.right + edges.width() * f64::from(step) / 20.0);
        let causes: Vec<_> = offsets
            .filter_map(|offset| self.survey.why_not(&self.frame.track, self.car, at, offset))
            .collect();
        let count = |cause: &Dropped| causes.iter().filter(|it| *it == cause).count();
        let commonest =
            causes.iter().copied().filter(|&it| it != Dropped::Narrow).max_by_key(count);
        let is_sloping = self.survey.cell(at, edges.middle()).steepness() > 0.15;
        OffroadError::NoWay {
            distance: at as f64 * ribbon.spacing(),
            position: self.survey.cut(at).point(edges.middle()).to_array(),
            cause: commonest.unwrap_or(if is_sloping { Dropped::Steep } else { Dropped::Narrow }),
        }
    }
}
