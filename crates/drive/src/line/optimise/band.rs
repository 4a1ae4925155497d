//! A symmetric positive definite band matrix whose last rows wrap round to meet its first.
//!
//! The first `REACH` unknowns, the head, are stored a second time after the last, as the tail.
//! That opens the ring into a chain, which is filled without wrapping an index. `L D Lᵀ`
//! elimination removes everything between head and tail, and what remains of the two is added up
//! and solved as one small dense system.

use std::array::from_fn;

/// How far from the diagonal the entries reach.
pub(super) const REACH: usize = 6;

/// The coupling to the head dies away along the chain. Once it is this small it is dropped.
const NEGLIGIBLE: f64 = 1e-14;

type Block = [[f64; REACH]; REACH];

#[derive(Clone, Debug, Default)]
pub(super) struct Band {
    /// `rows[r][d]` is the entry at row `r` and column `r + d`.
    pub(super) rows: Vec<[f64; REACH + 1]>,
    /// The coupling of each unknown to the head, as far along the chain as it matters.
    spike: Vec<[f64; REACH]>,
    /// The factors of the head, in the form of `rows`.
    head: Block,
}

impl Band {
    /// Makes it a matrix of zeros with `size` unknowns, which is at least `REACH`.
    pub(super) fn clear(&mut self, size: usize) {
        self.rows.clear();
        self.rows.resize(size + REACH, [0.0; REACH + 1]);
    }

    fn size(&self) -> usize {
        self.rows.len() - REACH
    }

    /// Replaces the matrix by its factors. Returns false if it is not positive definite.
    pub(super) fn factor(&mut self) -> bool {
        for row in REACH..self.size() {
            let Some([top, below @ ..]) = self.rows[row..].first_chunk_mut::<{ REACH + 1 }>()
            else {
                return false;
            };
            let entries = *top;
            if entries[0].is_nan() || entries[0] <= 0.0 {
                return false;
            }
            top[0] = 1.0 / entries[0];
            for a in 1..=REACH {
                top[a] = entries[a] * top[0];
                for b in a..=REACH {
                    below[a - 1][b - a] -= top[a] * entries[b];
                }
            }
        }
        self.head = self.reduce_to_head();
        factor_dense(&mut self.head)
    }

    /// The matrix that is left for the head when all else is eliminated.
    fn reduce_to_head(&mut self) -> Block {
        let (size, rows, spike) = (self.size(), &self.rows, &mut self.spike);
        let mut head = [[0.0; REACH]; REACH];
        spike.clear();
        spike.resize(2 * REACH, [0.0; REACH]);
        for a in 0..REACH {
            for b in a..REACH {
                head[a][b] = rows[a][b - a] + rows[size + a][b - a];
            }
            for column in REACH..=a + REACH {
                spike[column][a] = rows[a][column - a];
            }
        }
        let scale = (0..REACH).map(|a| rows[a][0].abs()).fold(f64::INFINITY, f64::min);
        let mut quiet_rows = 0;
        for row in REACH..size {
            let (coupling, factors) = (spike[row], rows[row]);
            let strength = factors[0] * coupling.iter().map(|x| x * x).sum::<f64>();
            quiet_rows = if strength < NEGLIGIBLE * scale { quiet_rows + 1 } else { 0 };
            if quiet_rows > REACH {
                spike.truncate(row);
                return head;
            }
            spike.push([0.0; REACH]);
            for a in 0..REACH {
                for b in 0..REACH {
                    spike[row + 1 + a][b] -= factors[1 + a] * coupling[b];
                    head[a][b] -= factors[0] * coupling[a] * coupling[b];
                }
            }
        }
        for a in 0..REACH {
            for b in a..REACH {
                head[a][b] += spike[size + a][b] + spike[size + b][a];
            }
        }
        spike.truncate(size);
        head
    }

    /// Solves in place, after [`factor`](Self::factor). `x` has a tail: on the way in it is added
    /// to the head, and on the way out it repeats it.
    pub(super) fn solve(&self, x: &mut [f64]) {
        let size = self.size();
        let inner = &self.rows[REACH..size];
        // Each row needs the last few results at once, so they slide through registers.
        let mut owed = [0.0; REACH];
        for (x, factors) in x[REACH..].iter_mut().zip(inner) {
            let value = *x + owed[0];
            owed = from_fn(|a| owed.get(a + 1).unwrap_or(&0.0) - factors[a + 1] * value);
            *x = value * factors[0];
        }
        let mut head: [f64; REACH] = from_fn(|a| x[a] + x[size + a] + owed[a]);
        for (coupling, value) in self.spike.iter().zip(&*x).skip(REACH) {
            for (sum, coupling) in head.iter_mut().zip(coupling) {
                *sum -= coupling * value;
            }
        }
        solve_dense(&self.head, &mut head);
        x[..REACH].copy_from_slice(&head);
        x[size..].copy_from_slice(&head);
        for ((x, factors), coupling) in x.iter_mut().zip(&self.rows).zip(&self.spike).skip(REACH) {
            *x -= factors[0] * dot(coupling, &head);
        }
        let mut later = head;
        for (x, factors) in x[REACH..size].iter_mut().zip(inner).rev() {
            // The nearest unknown was found last, so it goes in last.
            *x = (0..REACH).rev().fold(*x, |sum, a| sum - factors[a + 1] * later[a]);
            later = from_fn(|a| if a == 0 { *x } else { later[a - 1] });
        }
    }
}

#[inline]
pub(super) fn dot<const N: usize>(a: &[f64; N], b: &[f64; N]) -> f64 {
    (1..N).fold(a[0] * b[0], |sum, index| sum + a[index] * b[index])
}

/// Gaussian elimination on the upper triangle. Returns false at a pivot that is not positive.
fn factor_dense(matrix: &mut Block) -> bool {
    for pivot in 0..REACH {
        let top = matrix[pivot];
        for a in pivot + 1..REACH {
            for b in a..REACH {
                matrix[a][b] -= top[a] * top[b] / top[pivot];
            }
        }
    }
    (0..REACH).all(|a| matrix[a][a] > 0.0)
}

fn solve_dense(factors: &Block, x: &mut [f64; REACH]) {
    for a in 0..REACH {
        for b in a + 1..REACH {
            x[b] -= factors[a][b] * x[a] / factors[a][a];
        }
    }
    for a in (0..REACH).rev() {
        x[a] = (a + 1..REACH).fold(x[a], |sum, b| sum - factors[a][b] * x[b]) / factors[a][a];
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sparring_core::math::sin;

    #[test]
    fn rings_of_any_size_are_solved() {
        for size in [6, 8, 12, 14, 40, 600] {
            let expected: Vec<f64> = (0..size).map(|row| sin(row as f64)).collect();
            let (mut band, mut x) = (Band::default(), vec![0.0; size + REACH]);
            band.clear(size);
            for row in 0..size {
                band.rows[row][0] = 13.0;
                x[row] += 13.0 * expected[row];
                for reach in 1..=REACH {
                    let entry = sin((7 * row + reach) as f64);
                    band.rows[row][reach] = entry;
                    x[row] += entry * expected[(row + reach) % size];
                    x[row + reach] += entry * expected[row];
                }
            }
            assert!(band.factor());
            band.solve(&mut x);
            assert!(x.iter().zip(&expected).all(|(x, y)| (x - y).abs() < 1e-6), "size {size}");
        }
    }

    #[test]
    fn an_indefinite_matrix_is_refused() {
        let mut band = Band::default();
        band.clear(20);
        band.rows[..20].fill([1.0, 2.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
        assert!(!band.factor());
    }
}
