//! How hard the car can turn, and how that grows with speed.
//!
//! A car gives the turn that is asked of it, or its limit if that is less. A corner that it made
//! therefore shows only a least limit, and one in which it fell short shows the limit itself.
//! Fitting min(asked, limit) to what it gave uses both kinds: this is Powell's censored quantile
//! regression. Where the car has never fallen short, the limit is the most that it has given.

use sparring_core::math::{GRAVITY, Vec2, lerp, square};

use super::regression::{cheapest, sample};
use crate::calibration::crawl::crawling_speed;
use crate::calibration::log::{Log, Row};
use crate::car::{CarProfile, Envelope};

/// A turn must last this many rows, so that a bump or a twitch is not taken for grip.
const SPELL_ROWS: usize = 8;
/// Seconds that a car takes to give a turn, besides its delay.
const ANSWER_TIME: f64 = 0.1;
/// A limit under what the car gave is this many times as wrong as one over it: the pedals and the
/// driver's mistakes only ever take away.
const LOW_LIMIT_COST: f64 = 3.0;
/// What it costs to part from the likely downforce: as much as if this many spells spoke against
/// it. Corners of one speed alone then cannot tilt the limit.
const DOUBT: f64 = 16.0;
/// The share of those that speak for no downforce at all, as one poor stop makes it seem large.
const SCEPSIS: f64 = 0.4;
/// How many rises with speed are tried, up to a limit that is all downforce.
const RISES: u32 = 24;
/// How many limits are tried for each.
const LEVELS: usize = 24;
/// Over a crest that leaves less than this share of the load, a small error in it would count much.
const LEAST_LOAD: f64 = 0.75;

/// A short stretch of turning. Its forces are as they would be on level asphalt.
struct Spell {
    /// What downforce adds to the load, for each unit of [`Envelope::downforce`].
    pressing: f64,
    asked: f64,
    given: f64,
    duration: f64,
}

/// Refines the grip and the downforce. Returns for how many seconds the car has fallen short.
///
/// `likely` is the downforce to keep to, unless the corners show another. Before the time `since`,
/// the steering was misunderstood, so falling short was not the fault of the tyres.
pub(super) fn refine(car: &mut CarProfile, log: &Log, likely: f64, since: f64) -> f64 {
    let starts = log.faster_than(crawling_speed(car.body)).step_by(2).map(|(index, _)| index);
    let spells = sample(starts.filter_map(|index| spell(car, log, index, since)));
    let usual = spells.iter().map(|spell| spell.given).sum::<f64>() / spells.len() as f64;
    let fastest = spells.iter().map(|spell| spell.pressing).fold(0.0, f64::max);
    if spells.len() < SPELL_ROWS {
        return 0.0;
    }
    // Each spell also pulls the limit down a little, which settles ties for the lowest.
    let cost = |cornering: f64, downforce: f64| {
        let error = |spell: &Spell| {
            let limit = cornering * (1.0 + downforce * spell.pressing);
            let excess = limit.min(spell.asked) - spell.given;
            excess.max(-LOW_LIMIT_COST * excess) + 0.002 * limit
        };
        let apart = lerp((downforce - likely).abs(), downforce, SCEPSIS);
        let doubt = DOUBT * usual * apart * fastest / (1.0 + downforce * fastest).sqrt();
        ((cornering, downforce), spells.iter().map(error).sum::<f64>() + doubt)
    };
    let best_for = |downforce: f64| {
        let mut levels = sample(spells.iter().map(|it| it.given / (1.0 + downforce * it.pressing)));
        levels.sort_unstable_by(|a, b| b.total_cmp(a));
        // The limit is one of the levels that the car gave, most likely one of the highest.
        let ranks = (0..LEVELS).map(|step| levels.len() * step * step / (LEVELS * LEVELS));
        cheapest(ranks.map(|rank| cost(levels[rank], downforce)))
    };
    let shares_at_rest =
        (0..=RISES).map(|rise| lerp(1.0, 0.15, f64::from(rise) / f64::from(RISES)));
    let downforces = shares_at_rest.map(|share| (1.0 / share - 1.0) / fastest).chain([likely]);
    let Some(((cornering, downforce), _)) = cheapest(downforces.filter_map(best_for)) else {
        return 0.0;
    };
    car.envelope.cornering = cornering.clamp(0.1, 100.0);
    car.envelope.downforce = downforce.min(1.0);
    let is_short =
        |spell: &&Spell| spell.asked > 1.04 * cornering * (1.0 + downforce * spell.pressing);
    spells.iter().filter(is_short).map(|spell| spell.duration).sum()
}

/// The spell that begins at a row, if the car turned hard in it.
fn spell(car: &CarProfile, log: &Log, index: usize, since: f64) -> Option<Spell> {
    let (rows, envelope) = (log.rows().get(index..index + SPELL_ROWS)?, &car.envelope);
    let middle = &rows[SPELL_ROWS / 2];
    let share = middle.share(middle.turn, envelope);
    let is_on_lock = (middle.curvature() * envelope.turning_radius).abs() > 0.6;
    if share.abs() < 0.55 || is_on_lock || !rows.iter().all(|row| row.is_clean) {
        return None;
    }
    let mean = |of: &dyn Fn(usize, &Row) -> f64| {
        (index..).zip(rows).map(|(index, row)| of(index, row)).sum::<f64>() / SPELL_ROWS as f64
    };
    let hold = mean(&|_, row| row.hold(&Envelope { downforce: 0.0, ..*envelope }));
    let level = |force: f64| share.signum() * force / hold;
    let lag = car.handling.delay + ANSWER_TIME;
    let asked = level(mean(&|index, row| row.side_force(log.input(index, lag).turn)));
    let given = level(mean(&|_, row| row.side_force(row.turn))).min(1.3 * asked);
    if given <= 0.0 || hold < LEAST_LOAD * middle.ground.grip {
        return None;
    }
    let slowing = -mean(&|_, row| row.push(envelope)) / hold;
    let is_braking = car.handling.rear_slip > 0.0 && slowing > 0.4 * given;
    // A car that runs wide on the brakes is at its limit too, but with both forces together.
    let (asked, given) = if is_braking && asked > 1.2 * given {
        (Vec2::new(asked, slowing).length(), Vec2::new(given, slowing).length())
    } else {
        (if is_braking { given } else { asked }, given)
    };
    Some(Spell {
        pressing: square(middle.speed) * middle.ground.grip / (GRAVITY * hold),
        asked: if middle.time < since { given } else { asked.max(given) },
        given,
        duration: 2.0 * middle.duration,
    })
}
