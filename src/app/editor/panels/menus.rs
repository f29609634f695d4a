//! What the editor's menus hold, in whichever layout.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use strum::VariantArray;

use crate::app::editor::document::Document;
use crate::app::editor::pack::neighbour;
use crate::app::editor::poses::Overlays;
use crate::app::editor::tools::Toolbox;
use crate::app::input::{Action, Export, Overlay, Subject, Tool};
use crate::app::platform::files::file_name;
use crate::design::edits::Reorientation;
use crate::format::Format;
use crate::level::InLanguage;
use crate::text::t;

/// Each menu's title, and its actions in groups.
pub fn menus() -> [(&'static str, Vec<Vec<Action>>); 6] {
    let exports = Export::VARIANTS.iter().copied().map(Action::Export).collect();
    let tools = Tool::VARIANTS.iter().copied().map(Action::Use).collect();
    let overlays = Overlay::VARIANTS.iter().copied().map(Action::Toggle).collect();
    let turns = [
        Reorientation::Clockwise,
        Reorientation::Anticlockwise,
        Reorientation::LeftToRight,
        Reorientation::TopToBottom,
    ]
    .map(Action::Reorient)
    .into();
    let (new, saving) = (
        vec![Action::New, Action::RandomLevel, Action::OpenFile, Action::OpenRecent(0)],
        vec![Action::Save, Action::SaveAs],
    );
    let clipboard = vec![Action::Cut, Action::Copy, Action::Paste, Action::Delete, Action::SelectAll];
    let zooms = vec![Action::ZoomIn, Action::ZoomOut, Action::ZoomToFit];
    [
        (
            t!("menu-bar-file"),
            vec![
                new,
                saving,
                vec![Action::PreviousLevel, Action::NextLevel],
                vec![Action::Share(Subject::Level), Action::ShareAs(Subject::Level)],
                exports,
                vec![Action::Leave, Action::Quit],
            ],
        ),
        (t!("menu-bar-edit"), vec![vec![Action::Undo, Action::Redo], clipboard, vec![Action::CopyLevel]]),
        (t!("menu-bar-tools"), vec![tools, vec![Action::UnlockAll]]),
        (
            t!("menu-bar-view"),
            vec![overlays, zooms, vec![Action::EarlierRound, Action::LaterRound, Action::PlayRounds]],
        ),
        (
            t!("menu-bar-level"),
            vec![
                vec![Action::Playtest, Action::PlaytestFromHere],
                vec![Action::Resize],
                turns,
                vec![Action::Suggest, Action::FindStarts, Action::Trim],
            ],
        ),
        (t!("menu-bar-help"), vec![vec![Action::Help, Action::Settings]]),
    ]
}

#[derive(SystemParam)]
pub struct MenuState<'w> {
    pub document: Res<'w, Document>,
    toolbox: Res<'w, Toolbox>,
    overlays: Res<'w, Overlays>,
}

impl MenuState<'_> {
    pub fn is_possible(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.document.revisions().can_undo(),
            Action::Redo => self.document.revisions().can_redo(),
            Action::Cut | Action::Delete => self.toolbox.selection.is_some(),
            Action::PreviousLevel | Action::NextLevel => neighbour(&self.document, action).is_some(),
            Action::UnlockAll => !self.document.locks().is_empty(),
            _ => true,
        }
    }

    /// With a tick, if the action's tool or overlay is in use.
    pub fn ticked(&self, action: Action, label: &str) -> String {
        let is_on = match action {
            Action::Toggle(overlay) => self.overlays.shows(overlay),
            Action::Use(tool) => tool == self.toolbox.tool,
            _ => false,
        };
        if is_on { format!("{label}  ✓") } else { label.into() }
    }
}

/// What stands beside the level's title.
pub fn saving_state(document: &Document) -> String {
    match &document.file {
        _ if document.is_unsaved() => t!("edited").into(),
        Some(file) if file.format == Format::Contest => {
            t!("file-and-case", file = file_name(&file.path), case = file.case)
        }
        Some(file) => file_name(&file.path),
        None => document.in_pack.as_ref().map_or(String::new(), |at| at.pack().details.shown_name().into()),
    }
}
