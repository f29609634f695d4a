//! What the game can expect of the browser that it runs in.

use std::sync::LazyLock;

use super::fs::DOWNLOADS;
use super::js;
use crate::app::platform::folders::Folders;

/// Whether the game has a window of its own, which it can close or make fill the screen, and which gets every key.
pub const OWNS_WINDOW: bool = false;

/// Whether shortcuts are made with Command.
pub fn is_apple() -> bool {
    static IS_APPLE: LazyLock<bool> = LazyLock::new(js::is_apple);
    *IS_APPLE
}

/// Whether to expect a finger, before anything has been touched.
pub fn prefers_touch() -> bool {
    static PREFERS_TOUCH: LazyLock<bool> = LazyLock::new(js::prefers_touch);
    *PREFERS_TOUCH
}

/// Whether what is stored outlasts this run.
pub fn keeps_files() -> bool {
    js::keeps_files()
}

/// Has the browser ask the player before the page is left.
pub fn warn_before_closing(warns: bool) {
    js::warn_before_closing(warns);
}

/// The address that the game was loaded from.
pub fn site_address() -> Option<String> {
    Some(js::site_address())
}

/// The standard library has no randomness here, and would give every tab the same.
pub fn random_seed() -> String {
    format!("{:08x}", (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

/// The tags of the languages that the player reads, best first.
pub fn languages() -> Vec<String> {
    js::languages()
}

pub fn folders() -> Folders {
    Folders { documents: DOWNLOADS.into(), ..Folders::under("/".as_ref()) }
}
