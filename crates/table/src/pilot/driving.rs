//! Ordinary, guided driving: the steering, the target speed, the pedals and the vehicle model.

use sparring_core::math::{lerp, ramp};
use sparring_drive::racecraft::Activity;

use super::grip::{REACTION, Trajectory, cornering_speed};
use super::steering::{fit, heed, without_layout};
use super::{
    Circumstances, Level, Orders, Pedals, Pilot, Rule, Senses, State, Target, Tune, target,
};
use crate::layout::{CURVE_RADIUS, Piece};
use crate::place::Fix;
use crate::protocol::{Command, FULL_SPEED};
use crate::{Course, Input};

/// The speed of a car that does not know where it is, by the tightness of its piece.
const CRAWL: [f64; 3] = [0.28, 0.235, 0.165];
/// At every start the steering stays as it is for this many seconds.
const STRAIGHT_START: f64 = 0.6;
/// The seconds over which a car that was put back, or has stopped in the pits, gets up to speed.
const PULL_AWAY: f64 = 2.5;
/// A car moves over for its berth this many metres before it, and slows for it at this many m/s².
const PULL_IN: f64 = 0.75;
const GENTLY: f64 = 0.6;
/// A motor does not turn evenly below this speed, so a car that may go no faster stands.
const STALL: f64 = 0.04;
/// MAX asks for at most this many times the speed, however weak its motor seems.
const MOST_VIGOUR: f64 = 1.15;
/// The share of full lock that the vehicle model takes an ordinary curve to need.
const CURVE_LOCK: f64 = 0.3;

impl Pilot {
    pub(super) fn drive(&mut self, senses: &Senses, orders: &Orders) -> Command {
        let (settings, tiles) = (senses.settings, senses.tiles());
        self.steering.pass(tiles[0], senses.dt);
        let most = settings.line.limit.min(self.steering_limit);
        let wish = orders.input.map_or_else(|| self.lateral(senses, orders), |input| input.steer);
        let (wish, speed) = (wish.clamp(-most, most), self.engine.speed);
        self.steering.steer(
            wish,
            if orders.creeps { 1.0 } else { speed },
            settings.line.rate,
            senses.dt,
        );

        let mut ceiling = self.ceiling(senses, orders);
        ceiling.cap(settings.pace.top_speed, Rule::TopSpeed);
        let vigour = self.vigour(senses, orders);
        if let Some(Input { throttle, brake, .. }) = orders.input {
            self.pedals = Pedals { throttle, brake, ..Pedals::default() };
            self.target = Target { speed, rule: Rule::Person };
        } else {
            let at = self.circumstances(senses, orders);
            self.target = target(self.level, &at, &settings.pace);
            if self.target.rule == Rule::Level {
                self.target.speed = (self.target.speed * vigour).min(1.0);
            }
            let wanted = self.target.speed;
            self.target.cap(ceiling.speed, ceiling.rule);
            // At the limit of grip the throttle stays open, ready for the exit.
            let wanted = if self.target.rule == Rule::Grip { wanted } else { self.target.speed };
            let anticipation = 1.5 * at.demand * settings.pace.curve_reduction;
            let error = wanted - speed.min(ceiling.speed);
            self.pedals.work(error, anticipation, settings.engine.dynamics, senses.dt);
        }
        let (lock, tune) = (lock(tiles[0]), Tune::of(self.level, &settings.engine).times(vigour));
        self.engine.run(&self.pedals, lock, orders.grip, &tune, senses.dt);
        // The model only makes speed changes look right. It must not make a car late on the brakes.
        let most = if ceiling.speed < STALL { 0.0 } else { ceiling.speed };
        self.engine.speed = self.engine.speed.min(most);
        Command::drive(self.engine.speed, self.steering.command, Some(senses.guidance()))
    }

    /// MAX makes up for a motor that it has found weak, as it drives to the grip and not to a level.
    fn vigour(&self, senses: &Senses, orders: &Orders) -> f64 {
        let is_flat_out = self.level == Level::Max && orders.input.is_none();
        if is_flat_out { (FULL_SPEED / senses.car.full_speed).clamp(1.0, MOST_VIGOUR) } else { 1.0 }
    }

    fn lateral(&self, senses: &Senses, orders: &Orders) -> f64 {
        let (car, line) = (senses.car, &senses.settings.line);
        if line.fixed != 0.0 {
            return -line.fixed;
        }
        if senses.now < self.stood + STRAIGHT_START {
            return self.steering.command;
        }
        let Some(course) = senses.located() else {
            let own = without_layout(senses.tiles()[0], car.phase) * self.learner.trial.push;
            let own = if orders.crawls { 0.0 } else { self.steering.wish(own, orders.lane, line) };
            return orders.lateral.unwrap_or(own);
        };
        let berth = orders.berth.filter(|berth| berth.way < PULL_IN);
        let fixed = berth.map(|berth| berth.offset / car.swing).or(orders.lateral);
        let wish = fixed.unwrap_or_else(|| {
            let own = course.line().at(course.layout(), car.distance) * self.learner.trial.push;
            heed(self.steering.wish(own, orders.lane, line), &orders.gates, car)
        });
        let room = course.lateral_room(car.distance);
        fit(wish + orders.weave, &orders.gates, car).clamp(-room, room)
    }

    fn circumstances(&mut self, senses: &Senses, orders: &Orders) -> Circumstances {
        let (course, distance) = (senses.located(), senses.car.distance);
        let mut learned = self.learner.trial.pace;
        if let Some(((personality, around), course)) =
            self.personality.as_mut().zip(orders.clearance).zip(course)
        {
            let (tile, _) = course.layout().locate(distance);
            learned *= personality.pace(tile, around, senses.now, senses.dt);
        }
        let pulling_away = ramp(senses.now - self.resumed, 0.0, PULL_AWAY);
        let ramp = (pulling_away < 1.0).then(|| lerp(0.2, senses.settings.pace.base, pulling_away));
        Circumstances {
            demand: course.map_or(0.0, |course| course.demand(distance)),
            learned,
            scatter: 1.0 + self.scatter * senses.settings.pace.scatter,
            yellow: orders.yellow,
            effort: orders.effort,
            is_following: orders.state == State::Racing(Activity::Following),
            caution: self.caution,
            has_neighbour: orders.has_neighbour,
            field: orders.field,
            tyres: orders.tyres,
            start: orders.start.into_iter().chain(ramp).reduce(f64::min),
            is_straining: senses.watchdog.is_straining(),
            ..Circumstances::alone(senses.tiles())
        }
    }

    /// The limits that come after the chain of rules: the grip, the traffic and a stop.
    fn ceiling(&self, senses: &Senses, orders: &Orders) -> Target {
        if orders.input.is_some() {
            return Target::FLAT_OUT;
        }
        let (car, grip) = (senses.car, senses.settings.pace.grip * orders.grip);
        let mut ceiling = orders.ceiling;
        let holds = senses.located().map_or_else(
            // Any piece may be a curve, as far as a car with no layout knows.
            || cornering_speed(CURVE_RADIUS - car.offset.abs(), grip),
            |course| self.trajectory(senses).speed_limit(course.layout(), grip),
        );
        ceiling.cap(holds / car.full_speed, Rule::Grip);
        if orders.crawls || (senses.course.is_some() && car.fix != Fix::Found) {
            ceiling.cap(CRAWL[usize::from(senses.tiles()[0].tightness())], Rule::Crawl);
        }
        if let Some(berth) = orders.berth {
            let way = (berth.way - REACTION * car.speed).max(0.0);
            ceiling.cap((2.0 * GENTLY * way).sqrt() / car.full_speed, Rule::Stop);
        }
        ceiling
    }

    fn trajectory(&self, senses: &Senses) -> Trajectory {
        let crate::place::Estimate { distance, speed, sideways, swing, .. } = *senses.car;
        Trajectory { distance, speed, sideways, swing, command: self.steering.command }
    }
}

/// The share of full lock that the vehicle model takes a piece to need.
pub(crate) fn lock(piece: Piece) -> f64 {
    CURVE_LOCK * f64::from(piece.tightness())
}

impl<'a> Senses<'a> {
    /// The course, if the car's place on it can be relied on.
    pub(super) fn located(&self) -> Option<&'a Course> {
        self.course.filter(|_| self.car.fix == Fix::Found)
    }

    /// The tile under the car and the next four, as far as they are known.
    pub(super) fn tiles(&self) -> [Piece; 5] {
        let reported = || {
            let mut tiles = [Piece::Straight; 5];
            tiles[0] = self.car.piece.unwrap_or(Piece::Straight);
            tiles
        };
        self.located().map_or_else(reported, |course| course.layout().window(self.car.distance))
    }

    pub(super) fn guidance(&self) -> [u8; 3] {
        let [here, next, after, ..] = self.tiles();
        [here, next, after].map(Piece::guidance)
    }
}
