//! Replaying a recorded run through the estimator, to see how well a real car fits the model.

use serde::Serialize;

use crate::layout::{Layout, Piece};
use crate::place::{Fix, Survey, Tracker};
use crate::protocol::{Command, Notification};

/// Which way a packet went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the car.
    Sent,
    /// From the car.
    Heard,
}

/// One packet of a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Since the recording began.
    pub microseconds: u64,
    /// Which way it went.
    pub direction: Direction,
    /// The number of its car.
    pub car: usize,
    /// All its bytes.
    pub bytes: Vec<u8>,
}

impl Record {
    fn time(&self) -> f64 {
        self.microseconds as f64 / 1e6
    }

    fn notification(&self) -> Option<Notification> {
        Notification::decode(&self.bytes).filter(|_| self.direction == Direction::Heard)
    }
}

/// Every packet of a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// The layout, if the recording names it.
    pub layout: Option<Layout>,
    /// The names of the cars.
    pub cars: Vec<String>,
    /// In order of time.
    pub records: Vec<Record>,
}

/// What a recording shows of one car.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CarReview {
    /// What it is called.
    pub name: String,
    /// How many sound commands it was sent.
    pub commands: usize,
    /// How many sound notifications it gave.
    pub notifications: usize,
    /// How many packets were neither.
    pub malformed: usize,
    /// The median time from one notification to the next.
    pub period_s: Option<f64>,
    /// How many pieces it drove.
    pub pieces: usize,
    /// When its place on the layout was first known.
    pub found_after_s: Option<f64>,
    /// From each start piece to the next.
    pub lap_times_s: Vec<f64>,
    /// What the estimator learned of its speed.
    pub speed_per_step_mps: Option<f64>,
    /// By how many pieces the estimate missed, on average, the stretch in which a joint was passed.
    pub joint_error: Option<f64>,
}

impl Recording {
    fn of_car(&self, car: usize) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.car == car)
    }

    /// The first closed lap that any car has read.
    pub fn learn_layout(&self) -> Option<Layout> {
        (0..self.cars.len()).find_map(|car| {
            let (mut tracker, mut survey) = (Tracker::new(0.0, None), Survey::default());
            let hear =
                |it: &Record| survey.note(tracker.hear(it.time(), &it.notification()?, None)?);
            self.of_car(car).find_map(hear)
        })
    }

    /// Follows every car on `layout`, with this mean `delay` each way.
    pub fn review(&self, layout: Option<&Layout>, delay: f64) -> Vec<CarReview> {
        (0..self.cars.len()).map(|car| self.follow(car, layout, delay)).collect()
    }

    fn follow(&self, car: usize, layout: Option<&Layout>, delay: f64) -> CarReview {
        let mut review = CarReview { name: self.cars[car].clone(), ..CarReview::default() };
        let mut tracker = Tracker::new(delay, None);
        let (mut heard, mut misses, mut lap_began) = (Vec::new(), Vec::new(), None);
        let mut before = tracker.estimate(0.0, layout);
        for record in self.of_car(car) {
            let (now, command) = (record.time(), Command::decode(&record.bytes));
            if let Some(command) = command.filter(|_| record.direction == Direction::Sent) {
                review.commands += 1;
                tracker.sent(now, command, layout);
                continue;
            }
            let Some(news) = record.notification() else {
                review.malformed += 1;
                continue;
            };
            heard.push(now);
            let expected = tracker.estimate(now - delay, layout);
            let crossing = tracker.hear(now, &news, layout);
            let after = tracker.estimate(now - delay, layout);
            let was = std::mem::replace(&mut before, after);
            let Some(crossing) = crossing else { continue };
            review.pieces += usize::from(crossing.joints);
            if crossing.piece == Some(Piece::Start) {
                review.lap_times_s.extend(lap_began.replace(now).map(|began| now - began));
            }
            if after.fix == Fix::Found {
                review.found_after_s.get_or_insert(now);
                review.speed_per_step_mps = Some(tracker.speed_per_step());
            }
            if let Some(layout) = layout.filter(|_| was.fix == Fix::Found && after.fix == was.fix) {
                let joint = (layout.in_tiles(after.distance) + 0.25).floor();
                let [from, to] = [was, expected].map(|it| layout.in_tiles(it.distance));
                misses.push((from - joint).max(joint - to).max(0.0));
            }
        }
        let mut periods: Vec<_> = heard.windows(2).map(|pair| pair[1] - pair[0]).collect();
        periods.sort_by(f64::total_cmp);
        CarReview {
            notifications: heard.len(),
            period_s: periods.get(periods.len() / 2).copied(),
            joint_error: (!misses.is_empty())
                .then(|| misses.iter().sum::<f64>() / misses.len() as f64),
            ..review
        }
    }
}
