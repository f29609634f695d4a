//! What the game can expect of the system that it runs on.

use std::path::PathBuf;

use crate::app::platform::folders::Folders;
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

/// Whether what is stored outlasts this run.
pub fn keeps_files() -> bool {
    true
}

/// Whether the browser stores things, but only until it is closed.
pub fn forgets_on_closing() -> bool {
    false
}

/// Whether the game is a page that has been added to an iPhone's home screen.
pub fn is_on_home_screen() -> bool {
    false
}

/// Whether sharing opens a phone's list of apps, and does not copy.
pub fn has_share_sheet() -> bool {
    false
}

/// A window is asked before it is closed, so the game can warn by itself.
pub fn warn_before_closing(_reason: &str, _holds: bool) {}

/// A window has no history to keep in step.
pub fn rest(_depth: usize) {}

/// The address that links lead to, where that is not a setting.
pub fn site_address() -> Option<String> {
    None
}

pub fn random_seed() -> String {
    GeneratorOptions::random_seed()
}

/// The tags of the languages that the player reads, best first.
pub fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// The system's folders for such things, or `NIGHTMAZE_HOME`.
pub fn folders() -> Folders {
    let home = std::env::var_os("NIGHTMAZE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    match (home, directories::ProjectDirs::from("", "", "Nightmaze")) {
        (None, Some(folders)) => {
            let user = directories::UserDirs::new();
            let documents = user.map_or(".".into(), |user| user.document_dir().unwrap_or(user.home_dir()).into());
            Folders { data: folders.data_dir().into(), config: folders.config_dir().into(), documents }
        }
        (home, _) => Folders::under(&home.unwrap_or(".nightmaze".into())),
    }
}
