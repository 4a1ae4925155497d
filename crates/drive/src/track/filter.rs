//! Filters over evenly spaced values, which wrap round if they are `closed`.

use std::ops::{Add, Mul, Sub};

use sparring_core::math::{Vec3, square};

/// A number or a vector.
pub(super) trait Signal:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f64, Output = Self>
{
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f64, Output = T>> Signal for T {}

/// The value at any index. Open values go on as their mirror image through the end, so a straight
/// line stays straight.
#[inline]
pub(super) fn extended<T: Signal>(values: &[T], index: isize, closed: bool) -> T {
    values.get(index as usize).copied().unwrap_or_else(|| beyond(values, index, closed))
}

#[cold]
fn beyond<T: Signal>(values: &[T], index: isize, closed: bool) -> T {
    let last = values.len() as isize - 1;
    let at = |index: isize| values[index.clamp(0, last) as usize];
    match index {
        _ if closed => at(index.rem_euclid(last + 1)),
        ..0 => at(0) * 2.0 - at(-index),
        _ => at(last) * 2.0 - at(2 * last - index),
    }
}

/// Each value between its two neighbours.
pub(super) fn triples<T: Signal>(values: &[T], closed: bool) -> impl Iterator<Item = [T; 3]> {
    (0..values.len() as isize).map(move |i| [i - 1, i, i + 1].map(|j| extended(values, j, closed)))
}

/// Nearly a Gaussian blur of `sigma` steps, at a cost that does not depend on `sigma`.
pub(super) fn blur<T: Signal>(values: &[T], sigma: f64, closed: bool) -> Vec<T> {
    // Variances add, so four box filters of a quarter of the variance each come close.
    let variance = 0.25 * square(sigma.min(0.5 * values.len() as f64));
    (0..3).fold(box_blur(values, variance, closed), |values, _| box_blur(&values, variance, closed))
}

// A box over -r..=r has the variance r(r + 1)/3. A weight `rim` on the next value to each side
// makes up the rest: v (2r + 1 + 2 rim) = r(r + 1)(2r + 1)/3 + 2 rim (r + 1)^2.
fn box_blur<T: Signal>(values: &[T], variance: f64, closed: bool) -> Vec<T> {
    let r = (0.5 * ((12.0 * variance + 1.0).sqrt() - 1.0)).floor();
    let rim = (r + 0.5) * (variance - r * (r + 1.0) / 3.0) / (square(r + 1.0) - variance);
    let (radius, share) = (r as isize, 1.0 / (2.0 * (r + rim) + 1.0));
    let at = |index| extended(values, index, closed);
    let mut sum = (-radius..radius).fold(at(radius), |sum, i| sum + at(i));
    let slide = |i| {
        let entering = at(i + radius + 1);
        let mean = (sum + (entering + at(i - radius - 1)) * rim) * share;
        sum = sum + (entering - at(i - radius));
        mean
    };
    (0..values.len() as isize).map(slide).collect()
}

/// Each value replaced by what `pick` (`f64::min`, say) makes of all within `radius` steps.
pub(super) fn spread(
    values: &[f64],
    radius: isize,
    closed: bool,
    pick: impl Fn(f64, f64) -> f64,
) -> Vec<f64> {
    let last = values.len() as isize - 1;
    let at = |i: isize| extended(values, if closed { i } else { i.clamp(0, last) }, closed);
    (0..=last).map(|i| (i - radius..=i + radius).map(at).fold(at(i), &pick)).collect()
}

/// Lowers values until none is more than `step` above a neighbour.
pub(crate) fn limit_slope(values: &mut [f64], step: f64, closed: bool) {
    for _direction in 0..2 {
        let mut most = f64::INFINITY;
        for _lap in 0..=usize::from(closed) {
            for value in values.iter_mut() {
                *value = value.min(most);
                most = *value + step;
            }
        }
        values.reverse();
    }
}

/// The second derivatives at both ends of `chords` chords of a cubic spline, whose parameter is
/// their length seen from above. On a circuit, `chord` is also asked for indices beyond both ends.
//
// With chords a and b before and after a knot, a continuous first derivative needs
//     a M[i-1] + 2 (a + b) M[i] + b M[i+1] = 6 (slope after - slope before),
// which is tridiagonal, with M = 0 at the ends. A circuit is run on past both ends.
pub(crate) fn spline_moments(
    chords: isize,
    closed: bool,
    chord: impl Fn(isize) -> Vec3,
) -> Vec<Vec3> {
    /// A knot's pull on a spline at least halves at each knot, so it is gone after this many.
    const MEMORY: isize = 48;
    let overrun = MEMORY * isize::from(closed);
    let slope = |index| {
        let chord = chord(index);
        let length = chord.truncate().length().max(f64::MIN_POSITIVE);
        (length, chord / length)
    };
    let mut rows = vec![(0.0, Vec3::ZERO)];
    for index in 1 - overrun..chords + overrun {
        let ((a, before), (b, after)) = (slope(index - 1), slope(index));
        let (upper, right) = rows[rows.len() - 1];
        let pivot = 2.0 * (a + b) - a * upper;
        rows.push((b / pivot, (6.0 * (after - before) - a * right) / pivot));
    }
    let mut moments = vec![Vec3::ZERO; rows.len() + 1];
    for (index, &(upper, right)) in rows.iter().enumerate().rev() {
        moments[index] = right - upper * moments[index + 1];
    }
    moments[overrun as usize..=(overrun + chords) as usize].to_vec()
}

/// The middle value, or 0 if there is none.
pub(super) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f64::total_cmp).1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blur_spreads_an_impulse_by_sigma() {
        let impulse: Vec<f64> = (0..101).map(|i| f64::from(i == 50)).collect();
        for sigma in [0.3, 1.0, 4.7, 11.0] {
            let blurred = blur(&impulse, sigma, true);
            let variance: f64 = (-50..).zip(&blurred).map(|(i, w)| f64::from(i * i) * w).sum();
            assert!((variance.sqrt() - sigma).abs() < 1e-9);
            assert!((blurred.iter().sum::<f64>() - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn blur_leaves_an_open_ramp_as_it_is() {
        let ramp: Vec<f64> = (0..20).map(f64::from).collect();
        assert!(blur(&ramp, 5.0, false).iter().zip(&ramp).all(|(a, b)| (a - b).abs() < 1e-12));
    }

    #[test]
    fn slope_limit_reaches_round_the_join_only_when_closed() {
        for (closed, last) in [(true, 1.0), (false, 3.0)] {
            let mut values = [0.0, 9.0, 9.0, 9.0];
            limit_slope(&mut values, 1.0, closed);
            assert_eq!(values, [0.0, 1.0, 2.0, last]);
        }
    }
}
