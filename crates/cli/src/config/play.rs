//! The settings of the page that `sparring play` serves.
#![allow(unreachable_pub, reason = "`settings!` declares its types as public")]

use serde::{Deserialize, Serialize};

/// The language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    /// The browser's, or English.
    Auto,
    /// English.
    En,
    /// Russian.
    Ru,
    /// German.
    De,
}

impl sparring_core::settings::Value for Language {}

sparring_core::settings! {
    /// What the person who plays sees, hears and feels.
    pub struct PlaySettings {
        /// The language of the page and of the pilots' names. With "auto" it is the browser's.
        language: Language = Language::Auto, choice(&["auto", "en", "ru", "de"]);
        /// Whether name tags are shown.
        name_tags: bool = true, switch();
        /// Whether engines and the variometer are heard.
        sound: bool = true, switch();
        /// How loud they are.
        volume: f64 = 0.6, number("", 0.0..=1.0);
        /// How loud an exhaust pops when the brakes go on.
        pop_volume: f64 = 1.0, number("", 0.0..=2.0);
        /// Whether your steering is kept to what the tyres can use, and slides are caught for you.
        /// It only works your controls. Turn it off if you drive with a wheel.
        steering_aid: bool = true, switch();
    }
}
