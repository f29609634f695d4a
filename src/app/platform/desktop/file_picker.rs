//! Picking a file to open or to save.

use std::path::Path;

use bevy_egui::egui::{Align2, Context, Vec2, vec2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, Filter, OpeningMode};

use crate::app::platform::files::{Picked, file_name, has_extension};
use crate::text::t;

const LEVEL_EXTENSIONS: [&str; 5] = ["ron", "in", "txt", "csv", "tsv"];

pub struct FilePicker(Box<FileDialog>);

impl FilePicker {
    pub fn to_open(title: &str, folder: &Path) -> Self {
        let levels = Filter::new(is_listed);
        let mut dialog =
            dialog(title, folder).add_file_filter(t!("picker-levels"), levels).default_file_filter(t!("picker-levels"));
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
        .labels(labels())
        .title(title)
        .initial_directory(folder.into())
        .opening_mode(OpeningMode::AlwaysInitialDir)
        .anchor(Align2::CENTER_CENTER, Vec2::ZERO)
        .default_size(vec2(720.0, 420.0))
}

/// The symbols are those of the dialog's own English.
fn labels() -> FileDialogLabels {
    let marked = |symbol, words| format!("{symbol}  {words}");
    FileDialogLabels {
        cancel: t!("cancel").into(),
        overwrite: t!("picker-overwrite").into(),
        reload: marked('⟲', t!("picker-reload")),
        working_directory: marked('↗', t!("picker-working-folder")),
        show_hidden: t!("picker-show-hidden").into(),
        show_system_files: t!("picker-show-system-files").into(),
        heading_pinned: t!("picker-pinned").into(),
        heading_places: t!("picker-places").into(),
        heading_devices: t!("picker-devices").into(),
        heading_removable_devices: t!("picker-removable-devices").into(),
        home_dir: marked('🏠', t!("picker-home")),
        desktop_dir: marked('🖵', t!("picker-desktop")),
        documents_dir: marked('🗐', t!("picker-documents")),
        downloads_dir: marked('📥', t!("picker-downloads")),
        audio_dir: marked('🎵', t!("picker-audio")),
        pictures_dir: marked('🖼', t!("picker-pictures")),
        videos_dir: marked('🎞', t!("picker-videos")),
        pin_folder: marked('📌', t!("picker-pin")),
        unpin_folder: marked('✖', t!("picker-unpin")),
        rename_pinned_folder: marked('✏', t!("picker-rename")),
        selected_file: t!("picker-selected-file").into(),
        file_name: t!("picker-file-name").into(),
        file_filter_all_files: t!("picker-all-files").into(),
        open_button: marked('🗀', t!("open")),
        save_button: marked('📥', t!("picker-save")),
        cancel_button: marked('🚫', t!("cancel")),
        overwrite_file_modal_text: t!("picker-exists").into(),
        err_empty_folder_name: t!("picker-no-name").into(),
        err_empty_file_name: t!("picker-no-name").into(),
        err_directory_exists: t!("picker-name-taken").into(),
        err_file_exists: t!("picker-name-taken").into(),
        // The rest belong to modes that the game does not use.
        ..FileDialogLabels::default()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_level_is_listed_in_either_letter_case() {
        assert_eq!(["MAZE.IN", "a.ron", "a.png"].map(|name| super::is_listed(name.as_ref())), [true, true, false]);
    }
}
