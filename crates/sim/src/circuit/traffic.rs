//! Cars against each other: finding neighbours, their slipstream and their collisions.
//!
//! Cars are kept in order along the track, and each looks only a few lengths ahead. The work is
//! linear in the size of the field, and cars on a bridge never meet those below it.

use serde::{Deserialize, Serialize};
use sparring_core::math::{ramp, square};
use sparring_drive::track::Ribbon;

use super::car::Car;
use super::{Contact, Touched, overlap};

/// A wake reaches this many lengths of the car that makes it.
const WAKE_LENGTH: f64 = 10.0;

/// A wake fades out this many of the car's widths to each side.
const WAKE_WIDTH: f64 = 1.25;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Traffic {
    /// Each car's distance along the main ribbon and its index, by distance.
    order: Vec<(f64, usize)>,
    /// How far along the track one car can affect another.
    range: f64,
}

impl Traffic {
    pub(super) fn add(&mut self, car: &Car) {
        self.order.push((0.0, self.order.len()));
        self.range = self.range.max(WAKE_LENGTH * car.spec.body.length);
    }

    /// Shelters and separates the cars, and reports each touch.
    pub(super) fn step(
        &mut self,
        cars: &mut [Car],
        main: &Ribbon,
        dt: f64,
        mut report: impl FnMut(Contact),
    ) {
        self.sort(cars);
        let lap = main.length();
        let range = if main.is_closed() { self.range.min(0.5 * lap) } else { self.range };
        for (rank, &(distance, behind)) in self.order.iter().enumerate() {
            let round = if main.is_closed() { &self.order[..rank] } else { &[] };
            let past_line = round.iter().map(|&(at, index)| (at + lap, index));
            let ahead = self.order[rank + 1..].iter().copied().chain(past_line);
            for (at, ahead) in ahead.take_while(|(at, _)| at - distance < range) {
                let shelter = shelter(&cars[behind], &cars[ahead], at - distance);
                cars[behind].shelter = cars[behind].shelter.max(shelter);
                if let Some(contact) = collide(cars, [behind.min(ahead), behind.max(ahead)], dt) {
                    report(contact);
                }
            }
        }
    }

    /// By insertion, since the order hardly changes from one step to the next.
    fn sort(&mut self, cars: &[Car]) {
        for next in 0..self.order.len() {
            let (distance, index) = &mut self.order[next];
            *distance = cars[*index].road().map_or(0.0, |road| road.main_distance);
            let mut rank = next;
            while rank > 0 && self.order[rank - 1].0 > self.order[rank].0 {
                self.order.swap(rank - 1, rank);
                rank -= 1;
            }
        }
    }
}

/// How deep `follower` is in the wake of `leader`, whose centre is `gap` ahead: from 0 to 1.
fn shelter(follower: &Car, leader: &Car, gap: f64) -> f64 {
    let (Some(behind), Some(ahead)) = (follower.road(), leader.road()) else { return 0.0 };
    let (size, aside) = (leader.spec.body, (behind.place.offset - ahead.place.offset).abs());
    if aside >= WAKE_WIDTH * size.width || behind.place.ribbon != ahead.place.ribbon {
        return 0.0;
    }
    // A slower car drags less air along with it, and a standing one none.
    let speed = follower.body.velocity.dot(behind.tangent).max(f64::EPSILON);
    ramp(leader.body.velocity.dot(ahead.tangent), 0.0, speed)
        * ramp(gap, WAKE_LENGTH * size.length, size.length)
        * ramp(aside, WAKE_WIDTH * size.width, 0.0)
}

fn collide(cars: &mut [Car], pair: [usize; 2], dt: f64) -> Option<Contact> {
    let [a, b] = cars.get_disjoint_mut(pair).ok()?;
    let reach = (a.body.half + b.body.half).element_sum();
    // The height keeps a branch that passes over the main road apart from it.
    if a.position().distance_squared(b.position()) > square(reach) {
        return None;
    }
    let overlap = overlap::of_boxes(&a.body, &b.body, dt)?;
    let closing_speed = a.body.collide(&mut b.body, overlap);
    Some(Contact::new(pair[0], a.road()?, Touched::Car(pair[1]), overlap.point, closing_speed))
}
