//! Everything that a key, a button or a menu can ask for.

use bevy::prelude::*;

use crate::design::edits::Turn;
use crate::level::{Heading, Tile};

/// Each plugin observes these, and answers those that are its own.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // On several screens.
    Quit,
    ToggleFullscreen,
    Help,
    Settings,
    RandomLevel,
    OpenFile,
    Paste,
    CloseDialog,
    /// Back to where this screen was reached from.
    Leave,
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Pan(Heading),

    // On the level select.
    MoveSelection(Heading),
    SelectFirst,
    SelectLast,
    PlaySelected,
    EditSelected,
    OpenEditor,
    Continue,
    PlayDaily,
    NextRole,

    // In play.
    Step(Heading),
    /// By a key that may have been pressed out of habit.
    EndTurn,
    /// Ends the turn on purpose.
    Wait,
    Restart,
    Hint,
    ShowMe,
    Rewind,
    ToggleHauntRounds,
    Pause,
    Resume,
    EndPlaytest,
    EditLevel,
    NextLevel,
    Replay,
    CopyLine,

    // In the editor.
    New,
    /// With an index into the recent files.
    OpenRecent(usize),
    Save,
    SaveAs,
    Export(Export),
    /// Drops the selection; or, if there is none, leaves.
    Escape,
    Cut,
    Copy,
    Delete,
    SelectAll,
    CopyLevel,
    Use(Tool),
    Paint(Tile),
    Toggle(Overlay),
    EarlierRound,
    LaterRound,
    PlayRounds,
    Playtest,
    Resize,
    Turn(Turn),
    Suggest,
    Cast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Select,
    Eyedropper,
}

/// A part of the solver's view of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Overlay {
    ReachA,
    ReachB,
    Routes,
    Haunt,
    Meetings,
    HauntRounds,
    Suggestions,
    Rulers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Export {
    Contest,
    Png,
    Gif,
}
