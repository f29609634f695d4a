//! What the game can expect of the system that it runs on.

use crate::design::GeneratorOptions;

/// Whether the game has a window of its own, which it can close or make fill the screen, and which gets every key.
pub const OWNS_WINDOW: bool = true;

/// Whether shortcuts are made with Command.
pub fn is_apple() -> bool {
    cfg!(target_os = "macos")
}

/// Whether to expect a finger, before anything has been touched.
pub fn prefers_touch() -> bool {
    false
}

/// The address that the game was loaded from.
pub fn site_address() -> Option<String> {
    None
}

pub fn random_seed() -> String {
    GeneratorOptions::random_seed()
}
