//! The browser asks which file to open, and decides where downloads go.

use std::path::{Path, PathBuf};

use bevy_egui::egui::Context;

use super::{fs, js};
use crate::app::platform::files::{Picked, file_name};

pub struct FilePicker(Option<PathBuf>);

impl FilePicker {
    /// The game does not wait. The file arrives as one that is dropped does.
    pub fn to_open(_title: &str, _folder: &Path) -> Self {
        js::pick_file();
        Self(None)
    }

    pub fn to_save(_title: &str, proposed: &Path) -> Self {
        Self(Some(Path::new(fs::DOWNLOADS).join(file_name(proposed))))
    }

    pub fn show(&mut self, _: &Context) -> Picked {
        self.0.take().map_or(Picked::Cancelled, Picked::File)
    }
}
