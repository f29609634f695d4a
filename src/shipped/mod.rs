//! The words, sprites and levels that come with the program.
//!
//! `build.rs` embeds them. A development build reads them from the checkout instead, and again when they change.

use std::sync::{PoisonError, RwLock};

#[cfg(any(feature = "dev", test))]
mod listing;

/// The path within their folder and the text of some files, in order.
pub type Files = &'static [(&'static str, &'static str)];

pub struct ShippedFolder {
    /// From the root of the project.
    pub path: &'static str,
    #[cfg(feature = "dev")]
    extension: &'static str,
    #[cfg(not(feature = "dev"))]
    embedded: Files,
}

macro_rules! folder {
    ($path:literal, $extension:literal) => {
        ShippedFolder {
            path: $path,
            #[cfg(feature = "dev")]
            extension: $extension,
            #[cfg(not(feature = "dev"))]
            embedded: include!(concat!(env!("OUT_DIR"), "/", $extension, ".rs")),
        }
    };
}

pub const LOCALES: ShippedFolder = folder!("assets/locales", "ftl");
pub const SPRITES: ShippedFolder = folder!("assets/sprites", "svg");
pub const LEVELS: ShippedFolder = folder!("levels", "ron");

impl ShippedFolder {
    #[cfg(not(feature = "dev"))]
    fn files(&self) -> Result<Files, String> {
        Ok(self.embedded)
    }

    /// They are leaked, so that the rest of the program can borrow them for ever, as it does embedded files.
    #[cfg(feature = "dev")]
    fn files(&self) -> Result<Files, String> {
        let folder = self.on_disk();
        let mut files = Vec::new();
        for name in listing::file_names(&folder, self.extension).map_err(|error| format!(": {error}"))? {
            let text = std::fs::read_to_string(folder.join(&name)).map_err(|error| format!("{name}: {error}"))?;
            files.push((&*name.leak(), &*text.leak()));
        }
        Ok(files.leak())
    }

    /// `cargo run` says where the checkout is. Without it, that is the current folder.
    #[cfg(feature = "dev")]
    pub fn on_disk(&self) -> std::path::PathBuf {
        std::path::PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(self.path)
    }
}

/// What is made of the files of one folder, when it is first asked for.
pub struct Shipped<T: 'static> {
    pub folder: ShippedFolder,
    /// Its error begins with the path of the file at fault.
    read: fn(Files) -> Result<T, String>,
    made: RwLock<Option<&'static T>>,
}

impl<T> Shipped<T> {
    pub const fn new(folder: ShippedFolder, read: fn(Files) -> Result<T, String>) -> Self {
        Self { folder, read, made: RwLock::new(None) }
    }

    pub fn get(&self) -> &'static T {
        let made = *self.made.read().unwrap_or_else(PoisonError::into_inner);
        // The tests read every shipped file.
        made.unwrap_or_else(|| self.load().unwrap_or_else(|fault| panic!("{fault}")))
    }

    /// Reads the files anew. If one is at fault, what was made before stays.
    pub fn load(&self) -> Result<&'static T, String> {
        let made = self.folder.files().and_then(self.read).map_err(|fault| format!("{}/{fault}", self.folder.path))?;
        let made = &*Box::leak(Box::new(made));
        *self.made.write().unwrap_or_else(PoisonError::into_inner) = Some(made);
        Ok(made)
    }
}
