//! Layouts as one line of text, such as `SR3GLR2GR2G2@90`. Blanks may stand anywhere but within a number.

use std::fmt;
use std::str::FromStr;

use super::{Layout, MOST_PIECES, Piece};

/// Why a text is no layout. Places count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// It names no piece.
    #[error("there is no piece in it; write one letter for each, such as `SR3GR3`")]
    Empty,
    /// A character has no meaning.
    #[error(
        "{found:?} at character {at} is no piece; use S G R L H J W Q K M B E, each with an \
         optional count"
    )]
    Character {
        /// Where it is.
        at: usize,
        /// What it is.
        found: char,
    },
    /// A count is out of range.
    #[error("the count after character {0} is out of range; give 1 to 99")]
    Count(usize),
    /// What follows `@` is no angle.
    #[error("`@` is not followed by an angle; give one to three digits, such as `@90`")]
    Angle,
    /// It is longer than any floor.
    #[error("it has more than {MOST_PIECES} pieces; check the counts")]
    TooLong,
}

impl FromStr for Layout {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (body, angle) = text.split_once('@').unwrap_or((text, "0"));
        let (body, angle) = (body.trim(), angle.trim());
        let mut pieces = Vec::new();
        // OmegaSim ignores digits before the first letter, so codes with them are about.
        let mut rest = (1..).zip(body.chars()).skip_while(|(_, it)| it.is_ascii_digit()).peekable();
        while let Some((at, found)) = rest.find(|(_, it)| !it.is_whitespace()) {
            let piece = Piece::from_letter(found).ok_or(CodeError::Character { at, found })?;
            while rest.next_if(|(_, it)| it.is_whitespace()).is_some() {}
            let digits = std::iter::from_fn(|| rest.next_if(|(_, it)| it.is_ascii_digit()));
            let count = match digits.map(|(_, digit)| digit).collect::<String>().as_str() {
                "" => Some(1),
                digits => digits.parse().ok().filter(|count| (1..=99).contains(count)),
            };
            pieces.extend(std::iter::repeat_n(piece, count.ok_or(CodeError::Count(at))?));
            // A start piece is added to a code that lacks one.
            if pieces.len() + usize::from(pieces[0] != Piece::Start) > MOST_PIECES {
                return Err(CodeError::TooLong);
            }
        }
        let is_angle = angle.len() <= 3 && angle.bytes().all(|it| it.is_ascii_digit());
        let angle = angle.parse().ok().filter(|_| is_angle).ok_or(CodeError::Angle)?;
        if pieces.is_empty() { Err(CodeError::Empty) } else { Ok(Self::new(&pieces, angle)) }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.tiles.chunk_by(|a, b| a.piece == b.piece);
        for run in runs.flat_map(|run| run.chunks(99)) {
            write!(out, "{}", run[0].piece.letter())?;
            if run.len() > 1 {
                write!(out, "{}", run.len())?;
            }
        }
        if self.angle == 0 { Ok(()) } else { write!(out, "@{}", self.angle) }
    }
}
