//! Picking a file to open or to save.

use std::path::Path;

use bevy_egui::egui::{Align2, Context, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, Filter, OpeningMode};

use crate::app::platform::files::{Picked, file_name, has_extension};

const LEVEL_EXTENSIONS: [&str; 5] = ["ron", "in", "txt", "csv", "tsv"];

pub struct FilePicker(Box<FileDialog>);

impl FilePicker {
    pub fn to_open(title: &str, folder: &Path) -> Self {
        let levels = Filter::new(is_listed);
        let mut dialog = dialog(title, folder).add_file_filter("Levels", levels).default_file_filter("Levels");
        dialog.pick_file();
        Self(Box::new(dialog))
    }

    /// Starts in the folder of `proposed`, with its name filled in.
    pub fn to_save(title: &str, proposed: &Path) -> Self {
        let folder = proposed.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut dialog = dialog(title, folder).default_file_name(&file_name(proposed));
        dialog.save_file();
        Self(Box::new(dialog))
    }

    pub fn show(&mut self, ctx: &Context) -> Picked {
        match self.0.update(ctx).state() {
            DialogState::Open => Picked::NotYet,
            DialogState::Picked(path) => Picked::File(path.clone()),
            _ => Picked::Cancelled,
        }
    }
}

fn is_listed(path: &Path) -> bool {
    has_extension(path, &LEVEL_EXTENSIONS)
}

fn dialog(title: &str, folder: &Path) -> FileDialog {
    // If the folder cannot be made, the dialog says so itself.
    let _ = std::fs::create_dir_all(folder);
    FileDialog::new()
        .title(title)
        .initial_directory(folder.into())
        .opening_mode(OpeningMode::AlwaysInitialDir)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(vec2(720.0, 420.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_level_is_listed_in_either_letter_case() {
        assert_eq!(["MAZE.IN", "a.ron", "a.png"].map(|name| super::is_listed(name.as_ref())), [true, true, false]);
    }
}
