//! The seam with the shared racecraft and race control: sightings in, and each intent carried out
//! as orders for a pilot.

use sparring_core::math::{sin, square};
use sparring_drive::control::{Directive, Duty, EventKind, Format, Lane, Phase, Spot};
use sparring_drive::field::Field;
use sparring_drive::racecraft::{
    Activity, Intent, RacecraftSettings, START_TIME, Scene, Situation, SpeedRule,
};
use sparring_drive::track::Span;

use super::{Role, Stage, Table};
use crate::Course;
use crate::layout::STRAIGHT;
use crate::pilot::{Berth, Clearance, Gate, Orders, Rule, State, Task, field_factor, gap_factor};
use crate::place::{Estimate, Fix};

/// A command is set to what racecraft's ceiling will be after this many seconds.
const CEILING_LEAD: f64 = 0.2;
/// Cars within this many seconds of each other are neighbours.
const NEIGHBOURS: f64 = 0.6;
/// The speed on the way to the grid.
const GRIDDING: f64 = 0.3;
/// The lateral value of a column on the formation lap, and of its weave.
const COLUMN: f64 = 0.5;
const WEAVE: f64 = 0.1;

/// What racecraft looks at, with the few facts that do not borrow from the table.
#[derive(Clone, Copy)]
struct Moment {
    settings: RacecraftSettings,
    time: f64,
    wetness: f64,
    is_starting: bool,
    is_free_driving: bool,
}

impl Moment {
    fn scene<'a>(&'a self, course: &'a Course, field: &'a Field) -> Scene<'a> {
        let Self { time, wetness, is_starting, is_free_driving, .. } = *self;
        let (track, road, settings) = (course.track(), course.road(), &self.settings);
        Scene { track, road, field, settings, time, wetness, is_starting, is_free_driving }
    }
}

impl Table {
    fn moment(&self) -> Moment {
        let (control, mut settings) = (&self.control, self.settings.racecraft);
        // Keeping the field together is a rule of the pace, which spares hairpins.
        settings.field.together = 0.0;
        let since_green = control.green_time().map_or(0.0, |green| control.time() - green);
        let is_starting = match control.phase() {
            Phase::Formation => control.time() < START_TIME,
            _ => since_green < START_TIME,
        };
        Moment {
            settings,
            time: control.time(),
            wetness: control.wetness(),
            is_starting: is_starting && self.stage == Stage::Racing,
            is_free_driving: self.settings.rules.race.format == Format::Free,
        }
    }

    /// Freezes the frame, and runs race control and racecraft's look at it.
    pub(super) fn read_traffic(&mut self, dt: f64) {
        let Some(course) = self.course.clone() else { return };
        let (is_racing, grip) = (self.stage == Stage::Racing, self.settings.pace.grip);
        self.field.refill(self.cars.iter().filter_map(|car| {
            let races = car.entrant.role != Role::Cleaner
                && !self.control.directive(car.id).duty.may_be_passed();
            car.sighting(&course, grip, is_racing && races)
        }));
        if is_racing {
            self.control.step(course.track(), &self.field, dt, &mut self.events);
            self.note_laps();
        }
        let moment = self.moment();
        self.racecraft.look(&moment.scene(&course, &self.field), dt);
    }

    fn note_laps(&mut self) {
        let learns = self.settings.pace.learn && self.settings.rules.race.format == Format::Free;
        for event in &self.events {
            let EventKind::LapCompleted { car, duration, .. } = event.kind else { continue };
            let car = &mut self.cars[car.index()];
            car.lap_times.push(duration);
            if std::mem::replace(&mut car.is_lap_clean, true) && learns {
                car.pilot.learner.lap(duration);
            }
        }
    }

    /// A car's own side of the line, from -1 to 1.
    pub(super) fn lane(&self, index: usize) -> f64 {
        let last = (self.cars.len() - 1) as f64;
        if last == 0.0 { 0.0 } else { 2.0 * index as f64 / last - 1.0 }
    }

    /// What a car is to do, seen from where it will be when the command arrives.
    pub(super) fn orders(&mut self, index: usize, at: &Estimate, dt: f64) -> Orders {
        let Some(course) = self.course.clone() else { return self.orders_without_layout(index) };
        let (id, role) = (self.cars[index].id, self.cars[index].entrant.role);
        let seen = self.field.cars().iter().position(|car| car.id == id);
        let Some(seen) = seen.filter(|_| self.stage != Stage::Finding) else {
            // Cars that cannot see each other stay apart by all doing the same.
            let (crawls, lateral) = (true, Some(0.0));
            return Orders { crawls, lateral, ..Orders::new(State::Task(Task::Finding)) };
        };
        let mut orders = Orders::new(State::Racing(Activity::Racing));
        let directive = if self.stage == Stage::Gridding || role == Role::Cleaner {
            self.errand(index, &course, at, &mut orders)
        } else {
            self.control.directive(id)
        };
        let (moment, car) = (self.moment(), &mut self.cars[index]);
        let has_wrong_tyres = self.control.has_wrong_tyres(id);
        let situation = Situation { index: seen, directive, has_wrong_tyres };
        let scene = moment.scene(&course, &self.field);
        let intent = self.racecraft.decide(&scene, &mut car.racer, &situation, &mut self.events);
        car.rival = intent.rival;
        car.is_lap_clean &= intent.activity == Activity::Racing;
        if let State::Racing(_) = orders.state {
            self.obey(index, &course, &directive, at, &mut orders);
            if !matches!(orders.state, State::Task(_)) {
                orders.state = State::Racing(intent.activity);
            }
        }
        self.carry_out(&intent, &course, seen, at, &mut orders);
        if directive.duty == Duty::Racing {
            self.race(index, seen, &course, &intent, &mut orders);
        }
        self.make_detour(index, course.layout(), dt, &mut orders);
        orders.stands |= directive.speed_limit == 0.0 || self.stage == Stage::Done;
        orders
    }

    /// The directive of a car that race control is not in charge of.
    fn errand(
        &mut self,
        index: usize,
        course: &Course,
        at: &Estimate,
        orders: &mut Orders,
    ) -> Directive {
        let car = &mut self.cars[index];
        let is_held = !self.control.order().is_empty() && self.control.phase() < Phase::Racing;
        if self.stage == Stage::Gridding {
            (orders.state, orders.start) = (State::Task(Task::Gridding), Some(GRIDDING));
            (orders.lateral, orders.berth) = (Some(0.0), car.berth(at.distance));
        } else {
            let sweep = if is_held { None } else { car.clean(course.layout(), at.distance) };
            (orders.lateral, orders.berth) = sweep.unzip();
            orders.state = State::Task(Task::Cleaning);
        }
        let stop = orders.berth.map(|berth| {
            let (distance, offset) = course.on_track(at.distance + berth.way, berth.offset);
            Spot { ahead: distance - course.on_track(car.estimate.distance, 0.0).0, offset }
        });
        let speed_limit = if stop.is_some() { f64::MAX } else { 0.0 };
        Directive { duty: Duty::CoolDown, speed_limit, stop, ..Directive::default() }
    }

    /// The part of a directive that a table car has rules of its own for.
    fn obey(&self, index: usize, course: &Course, it: &Directive, at: &Estimate, to: &mut Orders) {
        let car = &self.cars[index];
        let limit = Some(it.speed_limit / at.full_speed);
        match it.duty {
            Duty::Yellow | Duty::SafetyCar => (to.yellow, to.lateral) = (limit, Some(0.0)),
            Duty::Formation => {
                (to.start, to.weave) = (limit, WEAVE * sin(self.time / 0.7 + 2.4 * index as f64));
            }
            Duty::PitEntry => to.start = Some(0.35),
            Duty::Parked if car.entrant.role == Role::SafetyCar => {
                to.state = State::Task(Task::OffDuty);
            }
            _ => {}
        }
        if let Lane::Column(side) = it.lane {
            to.lateral = Some(side.sign() * if it.duty == Duty::Formation { COLUMN } else { 0.8 });
        }
        to.berth = it.stop.map(|spot| {
            let (progress, _) = course.on_track(car.estimate.distance, 0.0);
            let (distance, offset) = course.on_layout(progress + spot.ahead, spot.offset);
            Berth { way: distance - at.distance, offset, is_bay: it.duty == Duty::PitEntry }
        });
        let (wetness, weather) = (self.control.wetness(), &self.settings.rules.weather);
        let lerp = |dry: f64, soaked: f64| dry + (soaked - dry) * wetness;
        let best = lerp(weather.slick_grip_dry, weather.slick_grip_soaked)
            .max(lerp(weather.wet_grip_dry, weather.wet_grip_soaked));
        to.grip = self.control.grip(car.id);
        to.tyres = (1.0 - 0.15 * square(wetness)) * (to.grip / best).min(1.0).sqrt();
    }

    /// Turns the corridor into gates on the layout, and the ceiling into a speed command.
    fn carry_out(&self, it: &Intent, course: &Course, seen: usize, at: &Estimate, to: &mut Orders) {
        let (progress, predicts) = (self.field.cars()[seen].progress, self.settings.pace.predict);
        to.gates.extend(it.corridor.iter().map(|station| {
            let (distance, shift) = course.on_layout(progress + station.ahead, 0.0);
            let shifted = |span: Span| Span { right: span.right + shift, left: span.left + shift };
            let room = if predicts { shifted(station.room) } else { Span::ALL };
            Gate { way: distance - at.distance, room, wish: shifted(station.wish) }
        }));
        let rule = match it.ceiling.rule {
            SpeedRule::Flag if to.yellow.is_some() => Rule::Yellow,
            SpeedRule::Flag => Rule::Start,
            SpeedRule::Stop => Rule::Stop,
            _ => Rule::Traffic,
        };
        if predicts || rule != Rule::Traffic {
            let speed = it.ceiling.speed + CEILING_LEAD * it.ceiling.acceleration;
            to.ceiling.cap(speed.max(0.0) / at.full_speed, rule);
        }
        to.effort = it.effort;
    }

    /// What goes with racing: lanes, neighbours, the field, and giving way.
    fn race(&mut self, index: usize, seen: usize, course: &Course, it: &Intent, to: &mut Orders) {
        let (main, me, settings) =
            (course.track().main(), &self.field.cars()[seen], &self.settings);
        let ahead = self.field.ahead(seen, main).next();
        let behind = self.field.behind(seen, main).next().map_or(f64::MAX, |(way, _)| -way);
        let (gap, speed) = (ahead.map_or(f64::MAX, |(way, _)| way), me.speed.max(0.1));
        to.has_neighbour = gap.min(behind) < NEIGHBOURS * speed;
        to.clearance = Some(Clearance { ahead: gap / STRAIGHT, behind: behind / STRAIGHT });
        to.lane = self.lane(index);
        let bots = self.field.cars().iter().filter(|car| car.is_bot && car.is_racing);
        let progress = |id| self.control.standing(id).map(|standing| standing.progress);
        let rank = bots.clone().filter(|car| progress(car.id) > progress(me.id)).count();
        to.field = field_factor(rank, bots.count(), settings.racecraft.field.together);

        let is_attacking =
            matches!(it.activity, Activity::Announcing | Activity::PullingOut | Activity::Passing);
        if let Some((_, leader)) = ahead.filter(|_| !settings.pace.predict && !is_attacking) {
            let closing = (me.speed - leader.speed) / STRAIGHT;
            to.effort *= gap_factor(gap / speed, closing, settings.racecraft.traffic.hardness);
        }
        let (id, now) = (me.id, self.time);
        if let Some(rival) = it.rival.filter(|_| is_attacking && settings.pace.give_way) {
            self.cars[rival.index()].courtesy.notice(id, now);
        }
        let rival = self.cars[index].courtesy.rival(now).map(|id| self.cars[id.index()].estimate);
        if let Some(rival) = rival {
            let car = &mut self.cars[index];
            let (side, is_beside) = car.courtesy.side(course.layout(), &car.estimate, &rival);
            to.lateral = Some(side * (0.8 * settings.line.side_offset).min(1.0));
            to.effort *= 1.0 - f64::from(is_beside) * settings.racecraft.traffic.blue_flag_lift;
            (to.state, car.is_lap_clean) = (State::Racing(Activity::GivingWay), false);
        }
    }

    /// A person drives their own car while it races. At other times they may only brake.
    pub(super) fn with_person(&self, index: usize, mut orders: Orders) -> Orders {
        let car = &self.cars[index];
        if car.entrant.role != Role::Person {
            return orders;
        }
        let is_free = match self.stage {
            Stage::Surveying => !orders.crawls && !car.outing.is_over(),
            Stage::Racing => self.control.directive(car.id).duty == Duty::Racing,
            _ => false,
        };
        let input = car.fresh_input(self.time);
        if is_free && (car.estimate.fix == Fix::Found || self.course.is_none()) {
            (orders.state, orders.input) = (State::Task(Task::Driven), input);
            orders.stands |= input.is_none();
        } else if input.is_some_and(|input| input.brake > 0.5) {
            orders.ceiling.cap(0.0, Rule::Person);
        }
        orders
    }
}
