//! Finding a gap from a standstill. The lattice's edges are for racing speeds, and turn too gently.

use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, smoothstep};

use super::Navigator;
use crate::driver::Senses;
use crate::offroad::Country;
use crate::offroad::route::{PINS, reshape};

/// A car swings across to a gap on this many times its tightest circle.
const EASE: f64 = 1.2;

/// Obstacles that a car has stopped for.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Barrier {
    /// The last sample that is clear of them.
    sample: usize,
    /// Lanes up to this far to the car's side have been found to lead nowhere.
    tried: f64,
    /// How far the car must back up to make the turn into the gap that it has found.
    shortfall: f64,
}

impl Barrier {
    pub(super) fn new(sample: usize) -> Self {
        Self { sample, tried: -1.0, shortfall: 0.0 }
    }
}

impl Navigator {
    /// How far the car must back up to reach a gap, if it has just found that it must.
    pub fn take_shortfall(&mut self) -> Option<f64> {
        self.barrier
            .as_mut()
            .map(|barrier| std::mem::take(&mut barrier.shortfall))
            .filter(|&it| it > 0.0)
    }

    /// Tries the nearest lane past a barrier that has not been tried. True if the line now takes it.
    pub(super) fn squeeze(&mut self, barrier: Barrier, country: &Country, senses: &Senses) -> bool {
        let (survey, lattice, place) = (&country.survey, country.lattice(), senses.motion.place);
        let here = survey.index_before(place.distance);
        let gap = senses.track.main().gap(place.distance, barrier.sample as f64 * survey.spacing);
        let entry = here + (gap / survey.spacing).ceil().max(1.0) as usize;
        let row = lattice.row_from(entry + PINS);
        let ability = self.ability(country, senses);

        let ends = |edge: u32| {
            [lattice.edge(edge).from, lattice.edge(edge).to].map(|it| lattice.vertex(it).offset)
        };
        let aside = |edge: u32| (ends(edge)[1] - place.offset).abs();
        let slant = |edge: u32| (ends(edge)[1] - ends(edge)[0]).abs();
        let lanes = lattice.edges_from(row.saturating_sub(1)).filter(|&edge| {
            aside(edge) > barrier.tried + 1e-3
                && country.prospects(&ability).leads_on(edge)
                && (entry..=lattice.sample(row)).all(|at| self.is_clear(country, at, ends(edge)[1]))
        });
        let nearest = lanes
            .min_by(|&a, &b| aside(a).total_cmp(&aside(b)).then(slant(a).total_cmp(&slant(b))));
        self.barrier =
            Some(Barrier { tried: nearest.map_or(-1.0, aside), shortfall: 0.0, ..barrier });
        let Some(edge) = nearest else { return false };

        self.search_from(country, senses, (row, edge), ability.crawl().sqrt());
        self.search.advance(country, usize::MAX);
        if self.search.found().is_none_or(|found| found.is_blocked) {
            return false;
        }
        // A smooth step of d in a length l has a curvature of at most 6 d / l^2.
        let needed = (6.0 * aside(edge) * EASE * self.car.envelope.turning_radius).sqrt();
        if gap < needed {
            let shortfall = needed - gap + 0.5 * self.car.body.length;
            self.barrier = Some(Barrier { shortfall, ..barrier });
            return false;
        }
        let swing = |at: usize| {
            lerp(place.offset, ends(edge)[1], smoothstep(at as f64, here as f64, entry as f64))
        };
        if !(here + PINS..entry).all(|at| survey.is_open(at, swing(at))) {
            return false;
        }
        let first = survey.behind(here, PINS).unwrap_or(0);
        let behind = if lattice.is_closed() { PINS } else { here - first };
        let count = behind + lattice.sample(row) + 1 - here;
        for step in 0..count {
            let offset = swing(here + step.saturating_sub(behind));
            self.line.points[survey.sample_of(first + step)].offset = offset;
        }
        reshape(&mut self.line, survey, first, count);
        (self.barrier, self.is_shut) = (None, false);
        self.adopt(country, senses, here, 0.0);
        true
    }

    fn is_clear(&self, country: &Country, at: usize, offset: f64) -> bool {
        let (survey, margin) = (&country.survey, country.settings().margin);
        let mut shadows =
            self.blockers.iter().filter_map(|it| it.shadow(survey.cut(at), self.car.body, margin));
        survey.is_open(at, offset) && !shadows.any(|shadow| shadow.contains(offset))
    }
}
