//! Counts an OBJ file's vertices and triangles about as fast as it comes from the disk.
//!
//! It looks at eight bytes at a time. In each mask, a byte's top bit answers a question about it.

const ONES: u64 = u64::MAX / 0xff;
const TOPS: u64 = 0x80 * ONES;

/// It may count too few, since it passes over indented and continued lines, but never too many.
pub(super) struct Count {
    vertices: usize,
    faces: usize,
    corners: usize,
    /// The eight bytes before the next.
    last: u64,
    is_in_face: bool,
}

impl Default for Count {
    fn default() -> Self {
        let last = u64::from_le_bytes([b'\n'; 8]);
        Self { vertices: 0, faces: 0, corners: 0, last, is_in_face: false }
    }
}

impl Count {
    /// Counts the next part of the file. What is over from a multiple of eight bytes is left out.
    pub(super) fn add(&mut self, bytes: &[u8]) {
        for &word in bytes.as_chunks().0 {
            let here = u64::from_le_bytes(word);
            let (one_back, two_back) = (here << 8 | self.last >> 56, here << 16 | self.last >> 48);
            let after_keyword = line_ends(two_back) & blanks(here);
            let faces = after_keyword & equal(one_back, b'f');

            // A face runs to a line's end or a comment. With every other byte all ones, adding one
            // where it begins carries along to there, and clears just the bytes that are in it.
            let open = !(((line_ends(here) | equal(here, b'#')) >> 7) * 0xff);
            let begins = (faces >> 7 | u64::from(self.is_in_face)) & open;
            let (sum, runs_on) = open.overflowing_add(begins);
            let corners = open & !sum & blanks(one_back) & !blanks(here) & !equal(here, b'\\');

            self.vertices += tally(after_keyword & equal(one_back, b'v'));
            self.faces += tally(faces);
            self.corners += tally(corners);
            (self.last, self.is_in_face) = (here, runs_on);
        }
    }

    /// Of the vertices or of the triangles, whichever are more.
    pub(super) fn most(&self) -> usize {
        self.vertices.max(self.corners.saturating_sub(2 * self.faces))
    }
}

/// The bytes below `bound`, which is at most 128: the others carry into their top bit, or have it.
#[inline]
fn below(bytes: u64, bound: u8) -> u64 {
    !(((bytes & !TOPS) + u64::from(0x80 - bound) * ONES) | bytes) & TOPS
}

#[inline]
fn equal(bytes: u64, wanted: u8) -> u64 {
    below(bytes ^ (u64::from(wanted) * ONES), 1)
}

#[inline]
fn blanks(bytes: u64) -> u64 {
    below(bytes, b' ' + 1)
}

#[inline]
fn line_ends(bytes: u64) -> u64 {
    equal(bytes, b'\n') | equal(bytes, b'\r')
}

/// The multiplication sums the bytes into the highest.
#[inline]
fn tally(mask: u64) -> usize {
    ((mask >> 7).wrapping_mul(ONES) >> 56) as usize
}

#[cfg(test)]
mod tests {
    use sparring_core::random::Stream;

    use super::Count;

    #[test]
    fn statements_are_counted_wherever_they_fall_among_the_words() {
        let lines = [
            ("v 1 2 3", 1, 0),
            ("v\t1.5\t2\t3 # f 1 2 3", 1, 0),
            ("vn 0 1 0", 0, 0),
            ("f 1 2 3", 0, 1),
            ("f  1/1/1\t22/2/2  333/3/3 4444/4/4 ", 0, 2),
            ("f 1 2 3 4 5# 6 7", 0, 3),
            ("g café f 1 2 3", 0, 0),
            ("", 0, 0),
        ];
        let mut chance = Stream::new(1, 0, "obj");
        for _ in 0..200 {
            let (mut text, mut expected, mut count) = (String::new(), (0, 0), Count::default());
            for _ in 0..20 {
                let (line, vertices, triangles) = lines[chance.index(lines.len())];
                text.extend([line, ["\n", "\r\n", "\r"][chance.index(3)]]);
                expected = (expected.0 + vertices, expected.1 + triangles);
            }
            (text.clone() + "       ").as_bytes().chunks(24).for_each(|part| count.add(part));
            assert_eq!((count.vertices, count.corners - 2 * count.faces), expected, "{text:?}");
        }
    }
}
