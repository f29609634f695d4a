//! Everything that a key, a button or a menu can ask for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::design::edits::Reorientation;
use crate::level::{Heading, Tile};

/// Each plugin observes these, and answers those that are its own.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // On several screens.
    Quit,
    ToggleFullscreen,
    ToggleMute,
    Help,
    Settings,
    Controls,
    Credits,
    RandomLevel,
    OpenFile,
    Paste,
    CloseDialog,
    ExportData,
    /// Back to where this screen was reached from.
    Leave,
    Undo,
    Redo,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Pan(Heading),
    /// Copies a link.
    Share(Subject),
    /// Asks how, and with what left out.
    ShareAs(Subject),

    // On the level select.
    MoveSelection(Heading),
    SelectFirst,
    SelectLast,
    PreviousPack,
    NextPack,
    More,
    PlaySelected,
    EditSelected,
    OpenEditor,
    Continue,
    PlayDaily,
    Calendar,
    NextRole,
    NewPack,
    Rename(Subject),
    Duplicate(Subject),
    /// A level goes left or right in its pack, and up or down to another.
    Move(Subject, Heading),
    Discard(Subject),
    ShowDeleted,
    /// Exports it as one file.
    Send(Subject),

    // In play.
    Step(Heading),
    /// By a key that may have been pressed out of habit.
    EndTurn,
    /// Ends the turn on purpose.
    Wait,
    Restart,
    Hint,
    ShowMe,
    /// Once the player has been told what it costs.
    ShowMeAnyway,
    Rewind,
    /// Plays the rest of the game, once only walking is left.
    PlayOut,
    /// Puts a cursor on the board, or takes it away.
    Look,
    /// Says where everyone and everything is.
    Describe,
    /// Says what is in the cursor's row or column, or else the player's.
    ReadRow,
    ReadColumn,
    /// Of the row that was read last.
    ReadRowAbove,
    ReadRowBelow,
    Legend,
    TogglePlan,
    AnotherLevel,
    Pause,
    Resume,
    EndPlaytest,
    EditLevel,
    /// Adds a level or a pack that came as a link to the player's own.
    Keep,
    NextLevel,
    Replay,
    CopyLine,
    /// Copies a link that opens on the replay of this game.
    ShareGame,
    CopyResult,
    KeepSolution,

    // In a replay.
    EarlierTurn,
    LaterTurn,
    PlayTurns,
    AskWhy,
    TakeOver,
    CloseReplay,

    // In the editor.
    New,
    /// With an index into the recent files.
    OpenRecent(usize),
    Save,
    SaveAs,
    Export(Export),
    /// Cancels the drag; or drops the selection; or, if there is neither, leaves.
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
    PlaytestFromHere,
    PreviousLevel,
    Resize,
    Reorient(Reorientation),
    Suggest,
    FindStarts,
    Trim,
    UnlockAll,
}

impl Action {
    /// In the order of WASD.
    pub const STEPS: [Self; 4] =
        [Self::Step(Heading::Up), Self::Step(Heading::Left), Self::Step(Heading::Down), Self::Step(Heading::Right)];
}

/// The selected level, or the pack that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Level,
    Pack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Select,
    Eyedropper,
    Lock,
    Pin,
}

/// A part of the solver's view of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Overlay {
    ReachA,
    ReachB,
    Routes,
    Solution,
    Haunt,
    Meetings,
    HauntRounds,
    Suggestions,
    Rulers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, Serialize, Deserialize)]
pub enum Export {
    Contest,
    Png,
    Gif,
}
