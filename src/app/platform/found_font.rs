//! A font that the program does not hold.

use bevy::prelude::*;
use bevy_egui::egui::FontData;

/// Triggered for each, once it can be used.
#[derive(Event)]
pub struct FoundFont {
    pub name: String,
    pub font: FontData,
}
