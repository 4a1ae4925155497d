//! beaterCore's route planner, as its author describes it: A* over rows of ten vertices.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use sparring_core::math::{GRAVITY, Vec2, Vec3, curvature_through, lerp, square};
use sparring_core::terrain::Terrain;
use sparring_drive::car::CarProfile;
use sparring_drive::track::Track;

const LANES: usize = 10;
/// A vertex goes if the ground to a neighbour is steeper than this. It is our planner's limit too.
const STEEPEST: f64 = 0.65;
/// The article's own example, in m/s². The buggy does between 3 and 6.
const ACCELERATION: f64 = 5.0;
/// A side tilt of 1 and a roughness of 1 m each add this to what the speed is divided by.
const TILT_COST: f64 = 1.0;
const ROUGHNESS_COST: f64 = 2.0;
/// From the car's side to a rock. It is more than ours, as this follower cuts corners.
const MARGIN: f64 = 1.2;

/// A vertex of a route, and the most that its corner and the ground before it allow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waypoint {
    /// It runs on into later laps.
    pub row: usize,
    /// From the right.
    pub lane: usize,
    /// Seen from above.
    pub position: Vec2,
    /// In m/s.
    pub limit: f64,
}

/// The lattice, with what the ground does to each edge. That is found once, to be fair on time.
pub(super) struct Planner {
    vertices: Vec<[Vec3; LANES]>,
    /// By row, and the lanes at both ends: the share of its speed that an edge leaves, or 0.
    factors: Vec<[[f64; LANES]; LANES]>,
    /// Likewise, the grip.
    grips: Vec<[[f64; LANES]; LANES]>,
    /// From one row to the next, along the sketch.
    pub spacing: f64,
    is_closed: bool,
    top_speed: f64,
    friction: f64,
}

#[derive(Clone, Copy)]
struct State {
    row: usize,
    lanes: [usize; 2],
    speed: f64,
    time: f64,
    estimate: f64,
    parent: usize,
}

impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for State {}

impl PartialOrd for State {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for State {
    fn cmp(&self, other: &Self) -> Ordering {
        other.estimate.total_cmp(&self.estimate)
    }
}

impl Planner {
    /// Lays rows about `spacing` apart across `track`. `grip` tells the surface at a point.
    pub(super) fn new(
        track: &Track,
        terrain: &dyn Terrain,
        grip: impl Fn(Vec3) -> f64,
        car: &CarProfile,
        spacing: f64,
    ) -> Self {
        let (ribbon, width) = (track.main(), car.body.width);
        let steps = (ribbon.length() / spacing).round() as usize;
        let spacing = ribbon.length() / steps as f64;
        let height = |at: Vec2| terrain.height(at.to_array(), f64::INFINITY).unwrap_or(f64::NAN);
        let row = |row: usize| {
            let cut = ribbon.at(row as f64 * spacing);
            let room = cut.edges.inset(0.5 * width);
            std::array::from_fn(|lane| {
                let at = cut.point(lerp(room.right, room.left, lane as f64 / (LANES - 1) as f64));
                at.extend(height(at))
            })
        };
        // Two rows beyond a stage's finish keep the follower's eyes ahead.
        let count = if ribbon.is_closed() { steps } else { steps + 3 };
        let vertices: Vec<[Vec3; LANES]> = (0..count).map(row).collect();
        let is_passable = |row: usize, lane: usize| {
            let beside =
                [lane.saturating_sub(1), (lane + 1).min(LANES - 1)].map(|it| vertices[row][it]);
            let along =
                [row.saturating_sub(1), (row + 1).min(count - 1)].map(|it| vertices[it][lane]);
            let ways = beside.into_iter().chain(along).map(|it| it - vertices[row][lane]);
            row > steps
                || ways.into_iter().all(|way| way.z.abs() <= STEEPEST * way.truncate().length())
        };
        let factor = |row: usize, from: usize, to: usize| {
            let next = (row + 1) % count;
            let (start, end) = (vertices[row][from], vertices[next][to]);
            let is_clear = track.obstacles().iter().all(|rock| {
                distance_to(rock.position, start.truncate(), end.truncate())
                    > rock.radius + 0.5 * width + MARGIN
            });
            match is_clear && is_passable(row, from) && is_passable(next, to) {
                true if row >= steps => 1.0,
                true => terrain_factor(start, end, 0.5 * width, height),
                false => 0.0,
            }
        };
        let table = |entry: &dyn Fn(usize, usize, usize) -> f64| {
            let row =
                |row| std::array::from_fn(|from| std::array::from_fn(|to| entry(row, from, to)));
            (0..count).map(row).collect()
        };
        let lane_grips: Vec<_> = vertices.iter().map(|row| row.map(&grip)).collect();
        Self {
            factors: table(&factor),
            grips: table(&|row, from, to| {
                lane_grips[row][from].min(lane_grips[(row + 1) % count][to])
            }),
            vertices,
            spacing,
            is_closed: ribbon.is_closed(),
            top_speed: car.envelope.top_speed,
            friction: car.envelope.cornering / GRAVITY,
        }
    }

    /// The last row that a route can reach.
    pub(super) fn last_row(&self) -> usize {
        if self.is_closed { usize::MAX } else { self.vertices.len() - 1 }
    }

    fn vertex(&self, row: usize, lane: usize) -> Vec3 {
        self.vertices[row % self.vertices.len()][lane]
    }

    /// The lane of a row that is nearest to a point and that some edge leaves.
    pub(super) fn nearest_lane(&self, row: usize, point: Vec2) -> usize {
        let leads_on =
            |lane: &usize| self.factors[row % self.factors.len()][*lane].iter().any(|&it| it > 0.0);
        let away = |lane: &usize| self.vertex(row, *lane).truncate().distance(point);
        (0..LANES).filter(leads_on).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0)
    }

    /// The route to the row `goal` for a car that comes by two `lanes` to `row`, from the first of
    /// those on. `boost` multiplies the speeds on the way to a row.
    pub(super) fn plan(
        &self,
        (row, lanes): (usize, [usize; 2]),
        speed: f64,
        goal: usize,
        boost: impl Fn(usize) -> f64,
    ) -> Option<Vec<Waypoint>> {
        let middle = self.vertex(goal, LANES / 2);
        let half_row = middle.distance(self.vertex(goal, 0));
        let to_go = |at: Vec3| ((at.distance(middle) - half_row) / self.top_speed).max(0.0);
        let mut best = vec![[[f64::MAX; LANES]; LANES]; goal + 1 - row];
        let (mut open, mut closed) = (BinaryHeap::new(), Vec::<State>::new());
        open.push(State { row, lanes, speed, time: 0.0, estimate: 0.0, parent: usize::MAX });
        while let Some(state) = open.pop() {
            if state.time > best[state.row - row][state.lanes[0]][state.lanes[1]] {
                continue;
            }
            closed.push(state);
            if state.row == goal {
                return Some(self.route(&closed, &boost));
            }
            for lane in 0..LANES {
                let Some(limit) = self.limit(state.row, state.lanes, lane, boost(state.row)) else {
                    continue;
                };
                let end = self.vertex(state.row + 1, lane);
                let length = self.vertex(state.row, state.lanes[1]).distance(end);
                let speed = limit.min((square(state.speed) + 2.0 * ACCELERATION * length).sqrt());
                let time = state.time + length / speed;
                let best = &mut best[state.row + 1 - row][state.lanes[1]][lane];
                if time < *best {
                    *best = time;
                    let (row, lanes, parent) =
                        (state.row + 1, [state.lanes[1], lane], closed.len() - 1);
                    open.push(State {
                        row,
                        lanes,
                        speed,
                        time,
                        estimate: time + to_go(end),
                        parent,
                    });
                }
            }
        }
        None
    }

    /// The most speed at a vertex that is reached by two `lanes` and left for the lane `next`.
    fn limit(&self, row: usize, lanes: [usize; 2], next: usize, boost: f64) -> Option<f64> {
        let within = row % self.vertices.len();
        let factor = Some(self.factors[within][lanes[1]][next]).filter(|&it| it > 0.0)?;
        let [a, b, c] = [(row - 1, lanes[0]), (row, lanes[1]), (row + 1, next)]
            .map(|(row, lane)| self.vertex(row, lane).truncate());
        let hold = self.friction * self.grips[within][lanes[1]][next] * GRAVITY;
        let corner = (hold / curvature_through(a, b, c).abs().max(1e-9)).sqrt();
        Some((boost * factor * corner.min(self.top_speed)).min(self.top_speed))
    }

    fn route(&self, closed: &[State], boost: impl Fn(usize) -> f64) -> Vec<Waypoint> {
        let mut states: Vec<_> =
            std::iter::successors(closed.last(), |it| closed.get(it.parent)).collect();
        states.reverse();
        let waypoint = |row, lane, limit| Waypoint {
            row,
            lane,
            position: self.vertex(row, lane).truncate(),
            limit,
        };
        let behind = waypoint(states[0].row - 1, states[0].lanes[0], self.top_speed);
        let onward = states.iter().enumerate().map(|(at, state)| {
            let limit =
                |next: &&State| self.limit(state.row, state.lanes, next.lanes[1], boost(state.row));
            waypoint(
                state.row,
                state.lanes[1],
                states.get(at + 1).and_then(limit).unwrap_or(self.top_speed),
            )
        });
        std::iter::once(behind).chain(onward).collect()
    }
}

/// Left minus right gives the side tilt, and the largest deviation from the edge the roughness.
fn terrain_factor(start: Vec3, end: Vec3, half_width: f64, height: impl Fn(Vec2) -> f64) -> f64 {
    let left = (end - start).truncate().normalize().perp() * half_width;
    let (mut tilt, mut roughness) = (0.0_f64, 0.0_f64);
    for step in 0..=8 {
        let at = start.lerp(end, f64::from(step) / 8.0);
        let [on_left, middle, on_right] =
            [left, Vec2::ZERO, -left].map(|aside| height(at.truncate() + aside));
        tilt = tilt.max((on_left - on_right).abs() / (2.0 * half_width));
        roughness = roughness.max((middle - at.z).abs());
    }
    1.0 / (1.0 + TILT_COST * tilt + ROUGHNESS_COST * roughness)
}

fn distance_to(point: Vec2, from: Vec2, to: Vec2) -> f64 {
    let way = to - from;
    point.distance(from + way * ((point - from).dot(way) / way.length_squared()).clamp(0.0, 1.0))
}
