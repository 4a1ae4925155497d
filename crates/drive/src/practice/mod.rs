//! Practice: finding by trial and error where a car can go faster, and where it must not.
//!
//! A course is `cut` into stretches that each hold one corner or bump. Every pass through one is a
//! trial, whose `strain` and time move that stretch's `search` on. The driver plans with the boosts
//! that result, and [`Notes`] keep them for another day.

mod cut;
mod laps;
mod notes;
mod search;
mod strain;

pub use laps::PracticeLap;
pub use notes::{Notes, NotesError};
pub(crate) use strain::Watch;

use serde::{Deserialize, Serialize};
use sparring_core::math::{ramp, square};

use crate::path::Path;
use crate::track::Ribbon;
use laps::Laps;
use search::{BOOSTS, Daring, Search, Trial};

/// The strain at which a pass counts as a failure.
pub const TROUBLE: f64 = 1.0;
/// The strain of a crash. No pass counts as worse.
pub const CRASH: f64 = 3.0;
/// Trouble within this many seconds of leaving a stretch is still that stretch's doing.
const BLAME_TIME: f64 = 0.5;
/// Up to this many seconds, it is also the doing of a stretch before that had this much more boost.
const ENTRY_TIME: f64 = 1.5;
const RASH_ENTRY: f64 = 0.04;
/// After trouble or traffic, a car must run calmly for this many seconds before it is judged again.
const SETTLING_TIME: f64 = 0.6;
/// The share of a practice in which nothing new is tried, so that what is kept has been proven.
const PROVING_SHARE: f64 = 0.2;
/// A boost no further below 0 than this slows only corners, crests and braking.
const SLIGHT_DOUBT: f64 = 0.12;
/// The size of a trial in a race, as a share of one in practice.
const RACE_DARING: f64 = 0.25;

/// Whether a driver learns the course, and how boldly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Learning {
    /// It drives by what it knows.
    #[default]
    Off,
    /// It tries a little more wherever the last lap left room, and backs off after trouble.
    Racing,
    /// It seeks the limit for this many laps, and asks for a reset after a crash.
    Practice(u32),
}

/// One corner or bump, with the way into it and out of it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Stretch {
    /// The distance at which it begins. It ends where the next one does.
    from: f64,
    search: Search,
    /// The line's speed there, and the seconds that each m/s more is worth.
    entry: (f64, f64),
    /// Its boost on this lap, and on the fastest clean one.
    driven: f64,
    record: f64,
}

impl Stretch {
    fn new(from: f64, search: Search) -> Self {
        Self { from, search, entry: (0.0, 0.0), driven: search.boost, record: search.boost }
    }
}

/// A boost that was set by hand.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Override {
    from: f64,
    to: f64,
    boost: f64,
}

impl Override {
    fn covers(&self, distance: f64) -> bool {
        let Self { from, to, .. } = *self;
        if from <= to { (from..to).contains(&distance) } else { !(to..from).contains(&distance) }
    }
}

/// One look at how the car is doing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Glimpse {
    time: f64,
    distance: f64,
    speed: f64,
    /// The seconds that it will lose in getting back to its line.
    detour: f64,
    /// How near the car is to [`TROUBLE`].
    strain: f64,
    /// False in traffic and under a flag, when what happens says nothing about the course.
    is_free: bool,
    /// Whether more boost would have made the car faster.
    could_gain: bool,
}

/// A pass through a stretch that has yet to be judged.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Pass {
    stretch: usize,
    began: f64,
    /// The seconds that its speed and its place at the beginning were worth.
    head_start: f64,
    /// Whether the car has been free and settled since the stretch began.
    is_whole: bool,
    /// Whether it ran into trouble soon after it began.
    fails_early: bool,
    trial: Trial,
}

/// What one driver has learned of one course.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Practice {
    learning: Learning,
    is_on_terrain: bool,
    /// By distance. On a circuit the last runs on past the start line.
    stretches: Vec<Stretch>,
    overrides: Vec<Override>,
    laps: Laps,
    last: Option<Glimpse>,
    calm_since: f64,
    pass: Option<Pass>,
    previous_pass: Option<Pass>,
}

impl Practice {
    /// For a course over terrain, where braking cannot be judged apart from its corner.
    pub(crate) fn on_terrain() -> Self {
        Self { is_on_terrain: true, ..Self::default() }
    }

    /// Starts or stops learning on `line`. What has been learned stays.
    pub fn set_learning(&mut self, learning: Learning, ribbon: &Ribbon, line: &Path) {
        if self.stretches.is_empty() && learning != Learning::Off {
            let stretch = |from| Stretch::new(from, Search::default());
            self.stretches = cut::beginnings(ribbon, line, !self.is_on_terrain)
                .into_iter()
                .map(stretch)
                .collect();
        }
        self.interrupt(0.0);
        for stretch in &mut self.stretches {
            stretch.search.settle();
            stretch.entry = cut::worth_of_speed(ribbon, line, stretch.from);
        }
        let laps = if let Learning::Practice(laps) = learning { laps } else { 0 };
        (self.learning, self.laps) = (learning, Laps::new(laps));
    }

    /// Multiplies the speeds between two distances by `factor`, whatever practice finds there.
    /// Where two such stretches overlap, the later one counts.
    pub fn set_boost(&mut self, from: f64, to: f64, factor: f64) {
        let boost = (factor - 1.0).max(*BOOSTS.start()).min(*BOOSTS.end());
        self.overrides.retain(|old| (old.from, old.to) != (from, to));
        self.overrides.push(Override { from, to, boost });
    }

    /// How much of a practice is done, from 0 to 1. Without one it is 1.
    pub fn progress(&self) -> f64 {
        match self.learning {
            Learning::Practice(laps) if self.laps.done < laps => {
                (f64::from(self.laps.done) + self.laps.share) / f64::from(laps)
            }
            _ => 1.0,
        }
    }

    /// The laps of the latest practice.
    pub fn laps(&self) -> &[PracticeLap] {
        &self.laps.kept
    }

    /// Whether a practice is under way.
    pub fn is_practising(&self) -> bool {
        self.progress() < 1.0
    }

    /// Whether a practice has reached the end of a stage, and has more runs to make.
    pub(crate) fn is_between_runs(&self) -> bool {
        self.is_practising() && self.laps.has_arrived
    }

    /// Whether glimpses are of any use.
    pub(crate) fn is_learning(&self) -> bool {
        self.learning == Learning::Racing || self.is_practising()
    }

    /// Gives each point of a plan its boost.
    pub(crate) fn apply(&self, plan: &mut Path, ribbon: &Ribbon) {
        if self.stretches.is_empty() && self.overrides.is_empty() {
            return;
        }
        let mut index = plan.first;
        for point in &mut plan.points {
            point.boost = self.boost(index as f64 * ribbon.spacing());
            index = ribbon.next(index);
        }
    }

    /// Takes what has been dared on the `practised` line out of a plan, wherever its `own` line is
    /// more than `reach` to the side of that.
    pub(crate) fn doubt_other_ways(
        &self,
        plan: &mut Path,
        [own, practised]: [&Path; 2],
        ribbon: &Ribbon,
        reach: f64,
    ) {
        let mut index = plan.first;
        for point in &mut plan.points {
            if point.boost > 0.0 && self.set_by_hand(index as f64 * ribbon.spacing()).is_none() {
                let apart = (own.points[index].offset - practised.points[index].offset).abs();
                point.boost *= ramp(apart, 2.0 * reach, reach);
            }
            index = ribbon.next(index);
        }
    }

    /// Holds a plan below the line's speeds where its boosts are well below 0, braking at `braking`.
    /// Less grip alone would not slow a car for a bump that no map shows.
    pub(crate) fn hold_back(&self, plan: &mut Path, line: &Path, braking: f64) {
        if self.stretches.is_empty() && self.overrides.is_empty() {
            return;
        }
        let mut most = f64::MAX;
        for (at, point) in plan.points.iter_mut().enumerate().rev() {
            most = (square(most) + 2.0 * braking * point.step).sqrt();
            if let Some(usual) = line.points.get((plan.first + at) % line.points.len().max(1))
                && point.boost < -SLIGHT_DOUBT
                && usual.speed > 0.0
            {
                let easing = 2.0 * (2.0 * SLIGHT_DOUBT + point.boost).max(0.0);
                most = most.min((1.0 + point.boost + easing) * usual.speed);
            }
            point.speed = point.speed.min(most);
        }
    }

    /// The share by which speeds at a distance exceed those that the car's profile allows.
    pub fn boost(&self, distance: f64) -> f64 {
        let learned = || self.stretches.get(self.stretch_at(distance)).map(|it| it.search.boost);
        self.set_by_hand(distance).or_else(learned).unwrap_or(0.0)
    }

    fn set_by_hand(&self, distance: f64) -> Option<f64> {
        self.overrides.iter().rfind(|it| it.covers(distance)).map(|it| it.boost)
    }

    fn stretch_at(&self, distance: f64) -> usize {
        let begun = self.stretches.partition_point(|stretch| stretch.from <= distance);
        begun.checked_sub(1).unwrap_or(self.stretches.len().saturating_sub(1))
    }

    /// The stretch that the car is in, during a practice.
    pub(crate) fn on_trial(&self) -> Option<usize> {
        self.pass.filter(|_| self.is_practising()).map(|pass| pass.stretch)
    }

    /// Takes in how the car is doing.
    pub(crate) fn learn(&mut self, mut now: Glimpse, ribbon: &Ribbon) {
        now.distance = now.distance.max(0.0);
        now.is_free &= self.set_by_hand(now.distance).is_none();
        let stretch = self.stretch_at(now.distance);
        let Some(before) = self.last.replace(now) else {
            // A stage begins at rest, so its first stretch is never entered any other way.
            let is_whole = !ribbon.is_closed() && stretch == 0;
            self.calm_since = if is_whole { now.time - SETTLING_TIME } else { now.time };
            self.pass = Some(Pass { stretch, began: now.time, is_whole, ..Pass::default() });
            return;
        };
        let is_settled = now.is_free && before.time - self.calm_since >= SETTLING_TIME;
        if self.pass.is_some_and(|pass| pass.stretch != stretch) {
            self.enter(stretch, [before, now], is_settled, ribbon);
        }
        self.blame(&now, is_settled);
        if !now.is_free || now.strain >= TROUBLE {
            self.calm_since = now.time;
        }
        let was_daring = self.daring() > 0.0;
        let has_lapped = self.laps.follow(&before, &now, ribbon);
        if has_lapped && self.laps.claim_record() {
            self.stretches.iter_mut().for_each(|stretch| stretch.record = stretch.driven);
        }
        if has_lapped && !ribbon.is_closed() {
            self.enter(stretch, [before, now], false, ribbon);
            self.judge_previous();
        }
        if was_daring && self.daring() == 0.0 {
            self.stretches.iter_mut().for_each(|stretch| stretch.search.settle());
        } else if has_lapped && !was_daring && self.laps.has_lost_ground() {
            self.return_to_the_record();
        }
    }

    /// Stretches are judged one by one, but what gains in one may lose more in the next. So the
    /// boosts of the fastest clean lap stand, unless those that were proven do as well.
    fn return_to_the_record(&mut self) {
        for Stretch { search, record, .. } in &mut self.stretches {
            *search = Search::resume(*record, search.too_much.max(*record));
        }
    }

    /// Ends one pass and begins the next, at the moment between two glimpses when they met.
    fn enter(&mut self, stretch: usize, [before, now]: [Glimpse; 2], calm: bool, ribbon: &Ribbon) {
        let gone = ribbon.gap(before.distance, now.distance);
        let Stretch { from, entry, .. } = self.stretches[stretch];
        let (border, (usual, worth)) =
            if self.laps.has_arrived { (ribbon.length(), (0.0, 0.0)) } else { (from, entry) };
        let beyond = ribbon.gap(border, now.distance);
        let share = if gone > 0.0 { (beyond / gone).clamp(0.0, 1.0) } else { 0.0 };
        let began = now.time - share * (now.time - before.time);
        let entry_speed = now.speed - share * (now.speed - before.speed);
        self.judge_previous();
        self.stretches[stretch].driven = self.stretches[stretch].search.boost;
        let (head_start, is_whole) =
            (worth * (entry_speed - usual) - now.detour, calm && gone > 0.0);
        let left =
            self.pass.replace(Pass { stretch, began, head_start, is_whole, ..Pass::default() });
        self.previous_pass = left.map(|pass| Pass {
            is_whole: pass.is_whole && gone > 0.0,
            trial: Trial { time: began - pass.began + pass.head_start - head_start, ..pass.trial },
            ..pass
        });
    }

    /// Charges the strain to the pass that caused it. Trouble runs on into the next stretch, and
    /// how bad it gets is charged to where it began.
    fn blame(&mut self, now: &Glimpse, is_settled: bool) {
        let Some(pass) = &mut self.pass else { return };
        pass.trial.could_gain |= now.could_gain;
        pass.is_whole &= is_settled;
        let is_early = now.time - pass.began < BLAME_TIME;
        let culprit = match &mut self.previous_pass {
            Some(previous) if is_early || !is_settled && pass.trial.strain < TROUBLE => previous,
            _ => pass,
        };
        if is_settled || culprit.trial.strain >= TROUBLE {
            culprit.fails_early |= culprit.trial.strain < TROUBLE
                && now.strain >= TROUBLE
                && now.time - culprit.began < ENTRY_TIME;
            culprit.trial.strain = culprit.trial.strain.max(now.strain.min(CRASH));
        }
        if is_settled && !is_early {
            self.judge_previous();
        }
    }

    fn judge_previous(&mut self) {
        let Some(Pass { stretch, is_whole, fails_early, trial, .. }) = self.previous_pass.take()
        else {
            return;
        };
        let daring = Daring { share: self.daring(), is_on_terrain: self.is_on_terrain };
        let count = self.stretches.len();
        if stretch >= count || !is_whole && trial.strain < TROUBLE {
            return;
        }
        let before = (stretch + count - 1) % count;
        let entry = self.stretches[before].driven;
        let search = &mut self.stretches[stretch].search;
        let came_too_fast = fails_early && entry > search.boost.max(0.0) + RASH_ENTRY;
        let has_failed = search.judge(&trial, daring);
        // If slowing down here does not help, the car arrives in the air or out of shape.
        if search.keeps_failing() || came_too_fast {
            self.stretches[before].search.share_blame();
        }
        // A pace that brings trouble is not a clean one, however well it went before.
        let was_tame = |at: usize| self.stretches[at].driven <= self.stretches[at].record;
        if has_failed && was_tame(stretch) && was_tame(before) {
            self.laps.strike_record();
        }
    }

    fn daring(&self) -> f64 {
        match self.learning {
            Learning::Racing => RACE_DARING,
            _ if self.progress() < 1.0 - PROVING_SHARE => 1.0,
            _ => 0.0,
        }
    }

    /// Judges what can be judged, because the car has been moved while under this strain.
    pub(crate) fn interrupt(&mut self, strain: f64) {
        if let Some(last) = self.last.filter(|last| last.is_free) {
            self.blame(&Glimpse { strain, ..last }, last.time - self.calm_since >= SETTLING_TIME);
        }
        self.judge_previous();
        self.previous_pass = self.pass.take().map(|pass| Pass { is_whole: false, ..pass });
        self.judge_previous();
        (self.last, self.laps.has_arrived) = (None, false);
    }
}
