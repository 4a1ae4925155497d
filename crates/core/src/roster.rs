//! Call signs and colours for a field of bots, and the names that people give.

use unicode_normalization::UnicodeNormalization;

const CALL_SIGNS: [&str; 24] = [
    "Kestrel", "Merlin", "Swift", "Harrier", "Osprey", "Shrike", "Petrel", "Raven", "Saker",
    "Condor", "Tern", "Goshawk", "Magpie", "Heron", "Plover", "Skua", "Kite", "Jackdaw", "Gannet",
    "Curlew", "Wren", "Fulmar", "Avocet", "Nightjar",
];

/// Neighbours in the list differ in hue, and all stand out on dark asphalt.
const COLOURS: [u32; 20] = [
    0xff4d4d, 0x38bdf8, 0xffd23f, 0x4ade80, 0xc084fc, 0xff8c32, 0xf1f5f9, 0x2dd4bf, 0xff7ac6,
    0x6b8cff, 0xbef264, 0xd99a6c, 0xa5f3fc, 0xe11d74, 0x22a559, 0xfed7aa, 0x8b5cf6, 0xc9a600,
    0x94a3b8, 0xfda4af,
];

/// The name of the bot with this number, counted from 0. No two numbers share one.
pub fn call_sign(number: usize) -> String {
    let name = CALL_SIGNS[number % CALL_SIGNS.len()];
    match number / CALL_SIGNS.len() {
        0 => name.to_owned(),
        round => format!("{name} {}", round + 1),
    }
}

/// The colour of the bot with this number, as `0xRRGGBB`.
pub fn colour(number: usize) -> u32 {
    COLOURS[number % COLOURS.len()]
}

/// Whether two names differ in nothing but letter case and the way that accents are stored.
///
/// macOS keeps the `é` in a file's name as two characters, and a keyboard types it as one.
pub fn same_name(a: &str, b: &str) -> bool {
    // The tables would be a tenth of the JavaScript package's module, and JavaScript has its own.
    if cfg!(feature = "composed-names") {
        let [a, b] = [a, b].map(|name| name.chars().flat_map(char::to_lowercase));
        return a.eq(b);
    }
    a.nfd().flat_map(char::to_lowercase).eq(b.nfd().flat_map(char::to_lowercase))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_is_the_same_however_its_accents_are_stored() {
        assert!(super::same_name("ZO\u{c9}", "Zoe\u{301}") && !super::same_name("Zoé", "Zoe"));
    }

    #[test]
    fn a_large_field_repeats_no_name() {
        let names: std::collections::BTreeSet<_> = (0..200).map(super::call_sign).collect();
        assert_eq!(names.len(), 200);
    }
}
