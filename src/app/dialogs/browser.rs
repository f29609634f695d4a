//! Picking a file to open or to save.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{Align2, Context, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, OpeningMode};

use crate::app::gui;
use crate::app::level_file::file_name;

pub struct Browser(Box<FileDialog>);

pub enum Browsed {
    NotYet,
    Cancelled,
    Picked(PathBuf),
}

impl Browser {
    pub fn to_open(title: &str, folder: &Path) -> Self {
        let mut browser = Self::new(title, folder);
        let config = browser.0.config_mut();
        *config = config.clone().add_file_filter_extensions("Levels", vec!["ron", "in", "txt", "csv", "tsv"]);
        config.default_file_filter = Some("Levels".into());
        browser.0.pick_file();
        browser
    }

    /// Starts in the folder of `proposed`, with its name filled in.
    pub fn to_save(title: &str, proposed: &Path) -> Self {
        let folder = proposed.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut browser = Self::new(title, folder);
        browser.0.config_mut().default_file_name = file_name(proposed);
        browser.0.save_file();
        browser
    }

    fn new(title: &str, folder: &Path) -> Self {
        // If the folder cannot be made, the dialog says so itself.
        let _ = std::fs::create_dir_all(folder);
        let dialog =
            FileDialog::new().title(title).initial_directory(folder.into()).opening_mode(OpeningMode::AlwaysInitialDir);
        Self(Box::new(dialog.anchor(Align2::CENTER_CENTER, Vec2::ZERO).default_size(vec2(720.0, 420.0))))
    }

    pub fn show(&mut self, ctx: &Context) -> Browsed {
        gui::note_dialog(ctx);
        match self.0.update(ctx).state() {
            DialogState::Open => Browsed::NotYet,
            DialogState::Picked(path) => Browsed::Picked(path.clone()),
            _ => Browsed::Cancelled,
        }
    }
}
