//! Fitting that a few wild rows cannot spoil.

use arrayvec::ArrayVec;
use sparring_core::math::Vec2;

/// A fit looks at no more rows than this, so that it costs the same however long the log is.
pub(super) const MOST_ROWS: usize = 512;
const ITERATIONS: usize = 5;

pub(super) type Sample<T> = ArrayVec<T, MOST_ROWS>;

/// As many of `items` as a fit looks at, evenly spread.
pub(super) fn sample<T>(items: impl Iterator<Item = T> + Clone) -> Sample<T> {
    spread(items, MOST_ROWS).collect()
}

/// At most `count` of `items`, evenly spread.
pub(super) fn spread<T>(
    items: impl Iterator<Item = T> + Clone,
    count: usize,
) -> impl Iterator<Item = T> {
    let stride = items.clone().count().div_ceil(count).max(1);
    items.step_by(stride)
}

/// The middle one of some values, or the lower of the middle two.
pub(super) fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Sample<f64> = values.take(MOST_ROWS).collect();
    let middle = values.len().checked_sub(1)? / 2;
    Some(*values.select_nth_unstable_by(middle, f64::total_cmp).1)
}

/// The candidate of least cost, or the first of several such, with that cost.
pub(super) fn cheapest<T>(candidates: impl Iterator<Item = (T, f64)>) -> Option<(T, f64)> {
    candidates.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The factors `f` for which `f · x` comes nearest to `y`, and the mean distance that is left.
///
/// What the rows leave open is settled by `prior`, which counts as one row of size `weight` for
/// each factor.
//
// Least absolute deviations, by least squares with each row weighted by 1 / |its last error|.
pub(super) fn fit(rows: &[(Vec2, f64)], prior: Vec2, weight: Vec2) -> (Vec2, f64) {
    let mean_error = |factors: Vec2| {
        rows.iter().map(|(x, y)| (y - factors.dot(*x)).abs()).sum::<f64>()
            / rows.len().max(1) as f64
    };
    let mut factors = prior;
    for _ in 0..ITERATIONS {
        let small = 0.5 * mean_error(factors) + 1e-12;
        let mut diagonal = weight * weight + 1e-18;
        let (mut cross, mut target) = (0.0, diagonal * prior);
        for &(x, y) in rows {
            let trusted = x * (small / (y - factors.dot(x)).abs().max(small));
            diagonal += trusted * x;
            cross += trusted.x * x.y;
            target += trusted * y;
        }
        let determinant = diagonal.x * diagonal.y - cross * cross;
        if determinant > 1e-12 * diagonal.x * diagonal.y {
            let swapped = |pair: Vec2| Vec2::new(pair.y, pair.x);
            factors = (target * swapped(diagonal) - cross * swapped(target)) / determinant;
        }
    }
    (factors, mean_error(factors))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_found_although_a_tenth_of_its_rows_are_wild() {
        let row = |i: u32| {
            let (x, wild) = (f64::from(i), if i.is_multiple_of(10) { 100.0 } else { 0.0 });
            (Vec2::new(x, 1.0), 2.0 * x + 5.0 + wild)
        };
        let (factors, _) = fit(&sample((0..100).map(row)), Vec2::ZERO, Vec2::ZERO);
        assert!((factors.x - 2.0).abs() < 0.02 && (factors.y - 5.0).abs() < 1.5, "{factors}");
    }

    #[test]
    fn the_prior_settles_what_the_rows_leave_open() {
        let (factors, _) = fit(&[(Vec2::X, 3.0); 20], Vec2::new(1.0, 7.0), Vec2::splat(0.01));
        assert!(factors.abs_diff_eq(Vec2::new(3.0, 7.0), 1e-3), "{factors}");
    }
}
