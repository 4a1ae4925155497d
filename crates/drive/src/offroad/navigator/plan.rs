//! What the ground does to a driver's plan for the next few seconds.

use sparring_core::math::{ramp, square};

use super::squeeze::Barrier;
use super::{Navigator, Outlook};
use crate::car::Body;
use crate::driver::Senses;
use crate::driver::pace::Pace;
use crate::field::make_room;
use crate::offroad::route::PINS;
use crate::offroad::speeds::expect_speeds;
use crate::offroad::{Ability, Blocker, Country};
use crate::path::Path;
use crate::racecraft::{Activity, Intent};
use crate::track::Span;

/// The driver brakes for what its path would hit within this many seconds.
const ALARM_TIME: f64 = 2.5;
/// It waits this many of its lengths before obstacles that leave no gap, to have room to turn.
const WAITING_ROOM: f64 = 3.0;
/// From this many of its lengths before parked cars, a car makes only this many a second.
const CRAWL: (f64, f64) = (2.0, 1.0);
/// It slows for that with this share of its brakes.
const GENTLY: f64 = 0.4;
/// A car that has left its room is given this many seconds to return.
const GRACE: f64 = 1.0;

impl Navigator {
    /// Keeps racecraft's corridor to the good ground round the line.
    pub fn confine(&mut self, intent: &mut Intent, outlook: &Outlook, senses: &Senses) {
        let (survey, place, time) = (&outlook.country.survey, senses.motion.place, outlook.time);
        self.started = if intent.activity == Activity::OnGrid { time } else { self.started };
        intent.wants_to_move &= !self.is_held;
        let offset = |at: usize| self.line.points[survey.sample_of(at)].offset;
        let beside = |at: usize| {
            let room = self.rooms[if survey.len() == self.line.points.len() {
                at % survey.len()
            } else {
                at.min(survey.len() - 1)
            }];
            Span { right: room.right - offset(at), left: room.left - offset(at) }
        };
        let here = survey.index_before(place.distance);
        let stray = Span::around(place.offset - offset(here), 0.0);
        let mut behind = 0.0;
        for station in &mut intent.corridor {
            let half = 0.6 * (station.ahead - std::mem::replace(&mut behind, station.ahead));
            let [from, at, to] = [-half, 0.0, half].map(|by| {
                here + ((station.ahead + by).max(0.0) / survey.spacing
                    + 0.5
                    + (place.distance / survey.spacing).fract()) as usize
            });
            let ground = (from..=to).map(beside).fold(Span::ALL, Span::intersect);
            let grace = ramp(station.ahead / station.speed.max(self.car.body.length), GRACE, 0.0);
            let ground = ground.lerp(ground.union(stray), grace);
            let ground = Span { right: ground.right + offset(at), left: ground.left + offset(at) };
            let within = |room: Span, span: Span| Span {
                right: room.clamp(span.right),
                left: room.clamp(span.left),
            };
            // Racecraft may be thinking of the other side of a rock or an island.
            let is_elsewhere = |span: Span| span.intersect(ground).width() < -self.car.body.width;
            // Nor does it know of a detour, which may leave what it takes for the road.
            let usual = outlook.country.line().points[survey.sample_of(at)].offset;
            let is_detour = (offset(at) - usual).abs() > 0.5 * self.car.body.width;
            if is_detour && !self.blockers.is_empty() && !station.room.contains(offset(at)) {
                station.room = station.room.union(Span::around(offset(at), 0.0));
                station.wish = station.room;
            }
            let has_no_wish = station.wish == station.room || is_elsewhere(station.wish);
            station.room =
                if is_elsewhere(station.room) { ground } else { within(ground, station.room) };
            station.wish =
                if has_no_wish { station.room } else { within(station.room, station.wish) };
        }
    }

    /// Gives a plan the speeds and the grounds of the terrain that it crosses.
    pub fn fill_speeds(
        &mut self,
        plan: &mut Path,
        country: &Country,
        senses: &Senses,
        pace: &Pace,
    ) {
        let (survey, speed) = (&country.survey, senses.motion.speed());
        let ability = Ability::new(&self.car, pace, senses.grip, country.settings());
        let pacer = &mut self.tracer.pacer;
        pacer.reserve(plan.points.capacity());
        make_room(&mut plan.grounds, plan.points.capacity());
        expect_speeds(plan, country.line_for(&ability), survey, &ability, speed);
        pacer.limit(plan, &self.line, survey, &ability);

        self.stop_short(plan, country, senses);
        self.roll_out(plan, survey.spacing, senses);

        let pacer = &self.tracer.pacer;
        let last = plan.points.len() - 1;
        let onward = self.line.points[survey.sample_of(plan.first + last)]
            .speed
            .max(speed.min(0.5 * self.car.envelope.top_speed));
        let is_run_out =
            plan.first + last >= self.line.points.len() && !country.lattice().is_closed();
        pacer.brake(
            plan,
            &ability,
            if is_run_out { 0.0 } else { onward * (1.0 + plan.points[last].boost) },
        );
        pacer.describe(plan);
    }

    /// Past the finish of a stage, slows to a crawl in good time for parked cars and the end of the ground.
    fn roll_out(&self, plan: &mut Path, spacing: f64, senses: &Senses) {
        if senses.motion.place.distance <= senses.track.main().length() {
            return;
        }
        let (length, braking) =
            (self.car.body.length, GENTLY * self.car.envelope.braking * senses.grip);
        let end =
            parking(senses).map(|it| it.distance).fold(self.dead_end as f64 * spacing, f64::min);
        for (point, row) in plan.points.iter_mut().zip(plan.first..) {
            let way = (end - CRAWL.0 * length - row as f64 * spacing).max(0.0);
            point.speed = point.speed.min((square(CRAWL.1 * length) + 2.0 * braking * way).sqrt());
        }
    }

    /// Ends a plan before whatever it would hit, and before the end of a stage's run-out.
    fn stop_short(&mut self, plan: &mut Path, country: &Country, senses: &Senses) {
        let (survey, body) = (&country.survey, self.car.body);
        let samples = |lengths: f64| (lengths * body.length / survey.spacing) as usize;
        let hit = |it: &Blocker, within| first_hit(plan, it, within, senses, country, body);
        let rocks = senses.track.obstacles().iter().map(|rock| Blocker {
            position: rock.position,
            radius: rock.radius,
            distance: rock.place.distance,
        });
        let alarm = ALARM_TIME * senses.motion.speed() + 2.0 * body.length;
        let rock = rocks.filter_map(|it| hit(&it, alarm)).min();
        let obstacles = self.blockers[..self.obstacle_count].iter();
        let obstacle = obstacles.filter_map(|it| hit(it, f64::MAX)).min();

        let short = 1 + if self.is_shut { samples(WAITING_ROOM) } else { 0 };
        let wait = obstacle.map_or(usize::MAX, |hit| hit.saturating_sub(short));
        let near = PINS + samples(2.0);
        if let Some(hit) = obstacle.filter(|_| wait <= near && self.is_standing(senses)) {
            let sample = survey.sample_of(plan.first + hit.saturating_sub(1));
            self.barrier.get_or_insert(Barrier::new(sample));
        }
        let parked = parking(senses).filter_map(|it| hit(&it, f64::MAX)).min();
        let end = self.dead_end.saturating_sub(plan.first);
        let end = parked.map_or(end, |hit| end.min(hit.saturating_sub(1 + samples(0.5))));
        let end = if self.barrier.is_some() { 0 } else { end };
        self.is_held = end.min(wait) <= near;
        let stop = rock.map_or(usize::MAX, |hit| hit.saturating_sub(1)).min(end).min(wait);
        plan.points.iter_mut().skip(stop).for_each(|point| point.speed = 0.0);
    }
}

/// Where the cars in a stage's run-out may come to stand. No route is searched there, and the
/// ground may funnel a plan into them whatever racecraft asks.
fn parking(senses: &Senses) -> impl Iterator<Item = Blocker> {
    let main = senses.track.main();
    let ahead = (!main.is_closed()).then(|| senses.field.ahead(senses.index, main));
    ahead.into_iter().flatten().filter(|(_, car)| car.distance > main.length()).map(|(_, car)| {
        let distance = car.distance + square(car.speed) / (2.0 * car.braking);
        let radius = 0.5 * car.length + 0.25 * car.width;
        Blocker { position: main.at(distance).point(car.offset), radius, distance }
    })
}

/// The first point of a plan, ahead of the car and `within` some distance, that touches a blocker.
fn first_hit(
    plan: &Path,
    blocker: &Blocker,
    within: f64,
    senses: &Senses,
    country: &Country,
    body: Body,
) -> Option<usize> {
    let (ribbon, survey) = (senses.track.main(), &country.survey);
    let gap = ribbon.gap(senses.motion.place.distance, blocker.distance);
    if !(0.0..within).contains(&gap) {
        return None;
    }
    let middle = ribbon.gap(plan.first as f64 * survey.spacing, blocker.distance) / survey.spacing;
    let reach = (blocker.radius + body.length) / survey.spacing + 1.0;
    let mut near =
        (middle - reach).max(0.0) as usize..((middle + reach) as usize).min(plan.points.len());
    near.find(|&at| {
        let shadow = blocker.shadow(survey.cut(plan.first + at), body, 0.0);
        shadow.is_some_and(|shadow| shadow.contains(plan.points[at].offset))
    })
}
