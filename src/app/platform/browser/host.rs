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

/// Whether the browser stores things, but only until it is closed.
pub fn forgets_on_closing() -> bool {
    js::forgets_on_closing()
}

/// Whether the page has been added to an iPhone's home screen, where it starts without what Safari stored.
pub fn is_on_home_screen() -> bool {
    js::is_on_home_screen()
}

/// Whether sharing opens a phone's list of apps, and does not copy.
pub fn has_share_sheet() -> bool {
    js::has_share_sheet()
}

/// Has the browser ask the player before the page is left, while any reason holds.
pub fn warn_before_closing(reason: &str, holds: bool) {
    js::warn_before_closing(reason, holds);
}

/// Says that all input has been dealt with, and how many steps the browser's Back can now take within the game.
pub fn rest(depth: usize) {
    js::rest(depth);
}

/// The address that links lead to.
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
