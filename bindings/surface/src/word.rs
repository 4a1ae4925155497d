//! Enums as numbers and as words.

/// An enum without fields.
pub trait Word: Copy + PartialEq + 'static {
    /// Each variant with its word. Its place in this list is its number.
    const ALL: &[(Self, &str)];

    /// What C calls it.
    fn number(self) -> u32 {
        Self::ALL.iter().take_while(|(variant, _)| *variant != self).count() as u32
    }

    /// What JSON calls it.
    fn word(self) -> &'static str {
        Self::ALL.get(self.number() as usize).map_or("", |(_, word)| word)
    }
}
