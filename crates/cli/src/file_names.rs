//! Names of files that mean the same on every system.

use std::path::{Path, PathBuf};

/// A path's extension, in lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A file in the user's settings folder, if there is such a folder.
pub(crate) fn in_settings_folder(name: &str) -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("sparring").join(name))
}

/// A user's text as the stem of a file's name: short, and with no way out of its folder.
pub(crate) fn stem_for(text: &str) -> String {
    // At four bytes each, this leaves room for more within the usual 255.
    const LONGEST: usize = 50;
    let text: String = text.to_lowercase().chars().take(LONGEST).collect();
    let words = text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>().join("-") {
        stem if stem.is_empty() => "unnamed".to_owned(),
        stem if is_device_on_windows(&stem) => stem + "-1",
        stem => stem,
    }
}

/// Why Windows cannot have an ordinary file of this name, if it cannot.
pub(crate) fn unfit_on_windows(name: &str) -> Option<&'static str> {
    if is_device_on_windows(name) {
        Some("Windows keeps that name for a device")
    } else if name.contains(['<', '>', ':', '"', '|', '?', '*']) {
        Some("a name on Windows has none of < > : \" | ? *")
    } else {
        name.ends_with(['.', ' ']).then_some("a name on Windows does not end in a point or a blank")
    }
}

/// An extension makes no difference: `aux.csv` is a device too.
fn is_device_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|digit| digit.parse().is_ok_and(char::is_numeric))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_lead_out_of_the_folder_or_to_a_device() {
        let stems = ["../../up", "C:\\x", "Мой круг", "..", "CON", "com1"].map(stem_for);
        assert_eq!(stems, ["up", "c-x", "мой-круг", "unnamed", "con-1", "com1-1"]);
        assert!(stem_for(&"𠮷".repeat(99)).len() <= 200);
    }

    #[test]
    fn names_that_windows_reserves_are_known() {
        for name in ["NUL", "aux.csv", "Lpt9.tar.gz", "com²", "12:30.html", "why?", "lap."] {
            assert!(unfit_on_windows(name).is_some(), "{name}");
        }
        for name in ["console.csv", "com10", "com.html", ".hidden", "a.nul"] {
            assert_eq!(unfit_on_windows(name), None, "{name}");
        }
    }
}
