//! The one table of actions. Keys, buttons, menus, key caps and help all come from it.
//!
//! A row's id is the key of its label. The settings store a player's own keys under it, so it never changes.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::Key;

use super::action::{Action, Export, Overlay, Subject, Tool};
use super::bindings::{Binding, Bindings, Rebindings, Scope};
use super::chord::Chord;
use super::gamepad::PadButton;
use super::shortcut::Shortcut;
use crate::app::platform::files::SAVES_IN_PLACE;
use crate::app::platform::host::OWNS_WINDOW;
use crate::design::edits::Reorientation;
use crate::level::{Heading, Tile};

const fn key(key: Key) -> Chord {
    Chord::plain(key)
}

const fn ctrl(key: Key) -> Chord {
    Chord::ctrl(key)
}

const fn shift(key: Key) -> Chord {
    Chord::plain(key).shifted()
}

/// A browser keeps Ctrl+N for itself, and Firefox Ctrl+Shift+P.
const NEW: Chord = if OWNS_WINDOW { ctrl(Key::N) } else { shift(Key::N) };
const EXPORT_GIF: Chord = if OWNS_WINDOW { ctrl(Key::P).shifted() } else { shift(Key::P) };

/// The bindings of one scope, as they are being listed.
struct Rows<'a>(Scope, &'a mut Vec<Binding>);

impl Rows<'_> {
    fn add(&mut self, action: Action, id: &'static str, chords: &[Chord]) -> &mut Binding {
        let Self(scope, bindings) = self;
        let shortcuts = chords.iter().copied().map(Shortcut::Key).collect();
        bindings.push_mut(Binding {
            scope: *scope,
            action,
            id,
            shortcuts,
            repeats: false,
            interrupts_typing: false,
            gives_way: false,
        })
    }
}

impl Binding {
    fn pad(&mut self, button: PadButton) -> &mut Self {
        self.shortcuts.push(Shortcut::Button(button));
        self
    }

    fn repeat(&mut self) -> &mut Self {
        self.repeats = true;
        self
    }

    fn give_way(&mut self) -> &mut Self {
        self.gives_way = true;
        self
    }

    fn while_typing(&mut self) -> &mut Self {
        self.interrupts_typing = true;
        self
    }
}

impl Bindings {
    /// The table, with the player's changes.
    pub fn with(rebindings: &Rebindings) -> Self {
        default_bindings().rebound(rebindings)
    }

    /// Whether `id` is that of a row, on a desktop or in a browser.
    pub fn knows(id: &str) -> bool {
        const ON_ONE_PLATFORM: [&str; 5] =
            ["window-quit", "window-toggle-fullscreen", "menu-quit", "editor-save-as", "editor-download"];
        ON_ONE_PLATFORM.contains(&id) || default_bindings().rows().any(|row| row.id == id)
    }
}

fn default_bindings() -> Bindings {
    let mut all = Vec::new();
    menu(Rows(Scope::Menu, &mut all));
    own_levels(Rows(Scope::Menu, &mut all));
    replay(Rows(Scope::Replay, &mut all));
    unwon(Rows(Scope::Unwon, &mut all));
    play(Rows(Scope::Play, &mut all));
    won(Rows(Scope::Won, &mut all));
    interlude(Rows(Scope::Interlude, &mut all));
    editor(Rows(Scope::Editor, &mut all));
    editor_tools(Rows(Scope::Editor, &mut all));
    anywhere(Rows(Scope::Anywhere, &mut all));
    dialog(Rows(Scope::Dialog, &mut all));
    Bindings(all)
}

fn anywhere(mut rows: Rows) {
    if OWNS_WINDOW {
        rows.add(Action::Quit, "window-quit", &[ctrl(Key::Q)]).while_typing();
        rows.add(Action::ToggleFullscreen, "window-toggle-fullscreen", &[key(Key::F11)]).while_typing();
    }
    rows.add(Action::ToggleMute, "window-toggle-mute", &[key(Key::F8)]).while_typing().give_way();
}

fn dialog(mut rows: Rows) {
    rows.add(Action::CloseDialog, "dialog-close-dialog", &[key(Key::Escape)]).pad(PadButton::East);
    rows.add(Action::ExportData, "dialog-export-data", &[]);
    rows.add(Action::Controls, "dialog-controls", &[]);
    rows.add(Action::Credits, "dialog-credits", &[]);
    rows.add(Action::Resume, "dialog-resume", &[key(Key::Escape)]).pad(PadButton::East);
}

fn menu(mut rows: Rows) {
    rows.add(Action::MoveSelection(Heading::Up), "menu-move-selection-up", &[key(Key::ArrowUp)])
        .repeat()
        .pad(PadButton::Up);
    rows.add(Action::MoveSelection(Heading::Down), "menu-move-selection-down", &[key(Key::ArrowDown)])
        .repeat()
        .pad(PadButton::Down);
    rows.add(Action::MoveSelection(Heading::Left), "menu-move-selection-left", &[key(Key::ArrowLeft), shift(Key::Tab)])
        .repeat()
        .pad(PadButton::Left);
    rows.add(
        Action::MoveSelection(Heading::Right),
        "menu-move-selection-right",
        &[key(Key::ArrowRight), key(Key::Tab)],
    )
    .repeat()
    .pad(PadButton::Right);
    rows.add(Action::SelectFirst, "menu-select-first", &[key(Key::Home)]);
    rows.add(Action::SelectLast, "menu-select-last", &[key(Key::End)]);
    rows.add(Action::PreviousPack, "menu-previous-pack", &[key(Key::PageUp)]).repeat().pad(PadButton::LeftBumper);
    rows.add(Action::NextPack, "menu-next-pack", &[key(Key::PageDown)]).repeat().pad(PadButton::RightBumper);
    rows.add(Action::More, "menu-more", &[key(Key::M)]).pad(PadButton::Start);
    rows.add(Action::PlaySelected, "menu-play-selected", &[key(Key::Enter), key(Key::Space)]).pad(PadButton::South);
    rows.add(Action::EditSelected, "menu-edit-selected", &[shift(Key::E)]);
    rows.add(Action::OpenEditor, "menu-open-editor", &[key(Key::E)]);
    rows.add(Action::Continue, "menu-continue", &[key(Key::C)]).pad(PadButton::North);
    rows.add(Action::PlayDaily, "menu-play-daily", &[key(Key::D)]).pad(PadButton::West);
    rows.add(Action::Calendar, "menu-calendar", &[shift(Key::D)]);
    rows.add(Action::RandomLevel, "menu-random-level", &[key(Key::R)]);
    rows.add(Action::NextRole, "menu-next-role", &[key(Key::P)]).pad(PadButton::Select);
    rows.add(Action::OpenFile, "menu-open-file", &[ctrl(Key::O)]);
    rows.add(Action::Paste, "menu-paste", &[ctrl(Key::V)]);
    rows.add(Action::Settings, "menu-settings", &[key(Key::S)]);
    rows.add(Action::Help, "menu-help", &[key(Key::F1)]);
    if OWNS_WINDOW {
        rows.add(Action::Quit, "menu-quit", &[key(Key::Q)]);
    }
}

fn own_levels(mut rows: Rows) {
    use Subject::{Level, Pack};
    rows.add(Action::NewPack, "menu-new-pack", &[NEW]);
    rows.add(Action::Rename(Level), "menu-rename-level", &[key(Key::F2)]);
    rows.add(Action::Duplicate(Level), "menu-duplicate-level", &[ctrl(Key::D)]);
    rows.add(Action::Move(Level, Heading::Left), "menu-move-level-left", &[ctrl(Key::ArrowLeft)]).repeat();
    rows.add(Action::Move(Level, Heading::Right), "menu-move-level-right", &[ctrl(Key::ArrowRight)]).repeat();
    rows.add(Action::Move(Level, Heading::Up), "menu-move-level-up", &[ctrl(Key::ArrowUp)]);
    rows.add(Action::Move(Level, Heading::Down), "menu-move-level-down", &[ctrl(Key::ArrowDown)]);
    rows.add(Action::Send(Level), "menu-send-level", &[ctrl(Key::E)]);
    rows.add(Action::Share(Level), "menu-share-level", &[key(Key::L)]);
    rows.add(Action::ShareAs(Level), "menu-share-level-as", &[]);
    rows.add(Action::Discard(Level), "menu-discard-level", &[key(Key::Delete)]);
    rows.add(Action::Rename(Pack), "menu-rename-pack", &[shift(Key::F2)]);
    rows.add(Action::Duplicate(Pack), "menu-duplicate-pack", &[ctrl(Key::D).shifted()]);
    rows.add(Action::Move(Pack, Heading::Up), "menu-move-pack-up", &[ctrl(Key::ArrowUp).shifted()]);
    rows.add(Action::Move(Pack, Heading::Down), "menu-move-pack-down", &[ctrl(Key::ArrowDown).shifted()]);
    rows.add(Action::Send(Pack), "menu-send-pack", &[ctrl(Key::E).shifted()]);
    rows.add(Action::Share(Pack), "menu-share-pack", &[shift(Key::L)]);
    rows.add(Action::ShareAs(Pack), "menu-share-pack-as", &[]);
    rows.add(Action::Copy, "menu-copy", &[ctrl(Key::C)]);
    rows.add(Action::Discard(Pack), "menu-discard-pack", &[shift(Key::Delete)]);
    rows.add(Action::Undo, "menu-undo", &[ctrl(Key::Z)]);
    rows.add(Action::ShowDeleted, "menu-show-deleted", &[ctrl(Key::Z).shifted()]);
}

/// Up, left, down and right, each on the arrows, on WASD and on the keypad.
fn direction_keys() -> [[Chord; 3]; 4] {
    let keys = [
        (Key::ArrowUp, KeyCode::KeyW, KeyCode::Numpad8),
        (Key::ArrowLeft, KeyCode::KeyA, KeyCode::Numpad4),
        (Key::ArrowDown, KeyCode::KeyS, KeyCode::Numpad2),
        (Key::ArrowRight, KeyCode::KeyD, KeyCode::Numpad6),
    ];
    keys.map(|(arrow, letter, keypad)| [key(arrow), Chord::at(letter), Chord::at(keypad)])
}

fn replay(mut rows: Rows) {
    let [_, left, _, right] = direction_keys();
    rows.add(Action::EarlierTurn, "replay-earlier-turn", &left).repeat().pad(PadButton::Left);
    rows.add(Action::LaterTurn, "replay-later-turn", &right).repeat().pad(PadButton::Right);
    rows.add(Action::PlayTurns, "replay-play-turns", &[key(Key::Space), key(Key::P)]).pad(PadButton::South);
    rows.add(Action::AskWhy, "replay-ask-why", &[key(Key::H)]).pad(PadButton::West);
    rows.add(Action::TakeOver, "replay-take-over", &[key(Key::Enter)]).pad(PadButton::North);
    rows.add(Action::CopyLine, "replay-copy-line", &[ctrl(Key::C)]);
    rows.add(Action::CloseReplay, "replay-close-replay", &[key(Key::Escape)]).pad(PadButton::East);
}

fn unwon(mut rows: Rows) {
    let [up, left, down, right] = direction_keys();
    rows.add(Action::Step(Heading::Up), "play-step-up", &up).repeat().pad(PadButton::Up);
    rows.add(Action::Step(Heading::Left), "play-step-left", &left).repeat().pad(PadButton::Left);
    rows.add(Action::Step(Heading::Down), "play-step-down", &down).repeat().pad(PadButton::Down);
    rows.add(Action::Step(Heading::Right), "play-step-right", &right).repeat().pad(PadButton::Right);
    rows.add(Action::EndTurn, "play-end-turn", &[key(Key::Space), key(Key::Enter)]).pad(PadButton::South);
    rows.add(Action::Wait, "play-wait", &[key(Key::Period)]);
    rows.add(Action::Hint, "play-hint", &[key(Key::H)]).pad(PadButton::West);
    rows.add(Action::Rewind, "play-rewind", &[key(Key::B)]).pad(PadButton::LeftBumper);
    rows.add(Action::PlayOut, "play-play-out", &[key(Key::P)]).pad(PadButton::RightStick).give_way();
    rows.add(Action::CopyLine, "play-copy-line", &[ctrl(Key::C)]).give_way();
}

fn play(mut rows: Rows) {
    rows.add(Action::Undo, "play-undo", &[key(Key::Z), key(Key::Backspace), ctrl(Key::Z)])
        .repeat()
        .pad(PadButton::East);
    rows.add(Action::Redo, "play-redo", &[key(Key::Y), shift(Key::Z), ctrl(Key::Y), ctrl(Key::Z).shifted()])
        .repeat()
        .pad(PadButton::RightBumper);
    rows.add(Action::Restart, "play-restart", &[key(Key::R)]).pad(PadButton::North);
    rows.add(Action::ShowMe, "play-show-me", &[key(Key::M)]);
    rows.add(Action::TogglePlan, "play-toggle-plan", &[key(Key::V)]).pad(PadButton::LeftStick);
    rows.add(Action::AnotherLevel, "play-another-level", &[key(Key::N)]);
    // Settings store this id.
    rows.add(Action::Look, "play-toggle-haunt-rounds", &[key(Key::T)]).pad(PadButton::Select);
    rows.add(Action::Describe, "play-describe", &[key(Key::I)]).give_way();
    rows.add(Action::ReadRow, "play-read-row", &[key(Key::O)]).give_way();
    rows.add(Action::ReadColumn, "play-read-column", &[shift(Key::O)]).give_way();
    rows.add(Action::ReadRowAbove, "play-read-row-above", &[key(Key::PageUp)]).give_way();
    rows.add(Action::ReadRowBelow, "play-read-row-below", &[key(Key::PageDown)]).give_way();
    rows.add(Action::Legend, "play-legend", &[key(Key::G)]).give_way();
    let [up, left, down, right] = direction_keys().map(|chords| chords.map(Chord::shifted));
    rows.add(Action::Pan(Heading::Up), "play-pan-up", &up).repeat().pad(PadButton::LookUp);
    rows.add(Action::Pan(Heading::Left), "play-pan-left", &left).repeat().pad(PadButton::LookLeft);
    rows.add(Action::Pan(Heading::Down), "play-pan-down", &down).repeat().pad(PadButton::LookDown);
    rows.add(Action::Pan(Heading::Right), "play-pan-right", &right).repeat().pad(PadButton::LookRight);
    rows.add(Action::ZoomIn, "play-zoom-in", &[key(Key::Plus), ctrl(Key::Plus)]).repeat().pad(PadButton::RightTrigger);
    rows.add(Action::ZoomOut, "play-zoom-out", &[key(Key::Minus), ctrl(Key::Minus)])
        .repeat()
        .pad(PadButton::LeftTrigger);
    rows.add(Action::ZoomToFit, "play-zoom-to-fit", &[key(Key::Num0), ctrl(Key::Num0)]);
    rows.add(Action::Pause, "play-pause", &[key(Key::Escape)]).pad(PadButton::Start);
    rows.add(Action::Leave, "play-leave", &[]);
    rows.add(Action::EndPlaytest, "play-end-playtest", &[key(Key::F5)]);
    rows.add(Action::EditLevel, "play-edit-level", &[]);
    rows.add(Action::Share(Subject::Level), "play-share-level", &[key(Key::L)]);
    rows.add(Action::ShareGame, "play-share-game", &[shift(Key::L)]).give_way();
    rows.add(Action::Keep, "play-keep", &[ctrl(Key::S)]);
    rows.add(Action::Paste, "play-paste", &[ctrl(Key::V)]);
    rows.add(Action::Settings, "play-settings", &[]);
    rows.add(Action::Help, "play-help", &[key(Key::F1)]);
}

fn won(mut rows: Rows) {
    rows.add(Action::NextLevel, "won-next-level", &[key(Key::Enter)]).pad(PadButton::South);
    rows.add(Action::Replay, "won-replay", &[key(Key::P)]).pad(PadButton::West);
    rows.add(Action::CopyResult, "won-copy-result", &[key(Key::C)]).pad(PadButton::LeftBumper);
    rows.add(Action::CopyLine, "won-copy-line", &[ctrl(Key::C)]);
    rows.add(Action::KeepSolution, "won-keep-solution", &[key(Key::K)]);
}

fn interlude(mut rows: Rows) {
    rows.add(Action::NextLevel, "interlude-next-level", &[key(Key::Enter), key(Key::Space)]).pad(PadButton::South);
    rows.add(Action::Leave, "interlude-leave", &[key(Key::Escape)]).pad(PadButton::East);
}

fn editor(mut rows: Rows) {
    rows.add(Action::New, "editor-new", &[NEW]).interrupts_typing = OWNS_WINDOW;
    rows.add(Action::RandomLevel, "editor-random-level", &[ctrl(Key::G)]).while_typing();
    rows.add(Action::OpenFile, "editor-open-file", &[ctrl(Key::O)]).while_typing();
    let recent = [
        ("editor-recent-1", Key::Num1),
        ("editor-recent-2", Key::Num2),
        ("editor-recent-3", Key::Num3),
        ("editor-recent-4", Key::Num4),
        ("editor-recent-5", Key::Num5),
        ("editor-recent-6", Key::Num6),
        ("editor-recent-7", Key::Num7),
        ("editor-recent-8", Key::Num8),
    ];
    for (index, (id, digit)) in recent.into_iter().enumerate() {
        rows.add(Action::OpenRecent(index), id, &[ctrl(digit)]);
    }
    rows.add(Action::Save, "editor-save", &[ctrl(Key::S)]).while_typing();
    let save_as = if SAVES_IN_PLACE { "editor-save-as" } else { "editor-download" };
    rows.add(Action::SaveAs, save_as, &[ctrl(Key::S).shifted()]).while_typing();
    rows.add(Action::Export(Export::Contest), "editor-export-contest", &[ctrl(Key::E)]).while_typing();
    rows.add(Action::Export(Export::Png), "editor-export-png", &[ctrl(Key::P)]).while_typing();
    let gif = rows.add(Action::Export(Export::Gif), "editor-export-gif", &[EXPORT_GIF]);
    (gif.interrupts_typing, gif.gives_way) = (OWNS_WINDOW, !OWNS_WINDOW);
    rows.add(Action::Share(Subject::Level), "editor-share-level", &[shift(Key::L)]);
    rows.add(Action::ShareAs(Subject::Level), "editor-share-level-as", &[]);
    rows.add(Action::Escape, "editor-escape", &[key(Key::Escape)]).pad(PadButton::East);
    rows.add(Action::Leave, "editor-leave", &[]);

    rows.add(Action::Undo, "editor-undo", &[ctrl(Key::Z)]).repeat().while_typing();
    rows.add(Action::Redo, "editor-redo", &[ctrl(Key::Z).shifted(), ctrl(Key::Y)]).repeat().while_typing();
    rows.add(Action::Cut, "editor-cut", &[ctrl(Key::X)]);
    rows.add(Action::Copy, "editor-copy", &[ctrl(Key::C)]);
    rows.add(Action::Paste, "editor-paste", &[ctrl(Key::V)]);
    rows.add(Action::Delete, "editor-delete", &[key(Key::Delete), key(Key::Backspace)]);
    rows.add(Action::SelectAll, "editor-select-all", &[ctrl(Key::A)]);
    rows.add(Action::CopyLevel, "editor-copy-level", &[ctrl(Key::C).shifted()]);

    rows.add(Action::Toggle(Overlay::ReachA), "editor-toggle-reach-a", &[shift(Key::A)]);
    rows.add(Action::Toggle(Overlay::ReachB), "editor-toggle-reach-b", &[shift(Key::B)]);
    rows.add(Action::Toggle(Overlay::Routes), "editor-toggle-routes", &[shift(Key::R)]);
    rows.add(Action::Toggle(Overlay::Solution), "editor-toggle-solution", &[shift(Key::I)]);
    rows.add(Action::Toggle(Overlay::Haunt), "editor-toggle-haunt", &[shift(Key::H)]);
    rows.add(Action::Toggle(Overlay::Meetings), "editor-toggle-meetings", &[shift(Key::M)]);
    rows.add(Action::Toggle(Overlay::HauntRounds), "editor-toggle-haunt-rounds", &[shift(Key::T)]);
    rows.add(Action::Toggle(Overlay::Suggestions), "editor-toggle-suggestions", &[shift(Key::S)]);
    rows.add(Action::Toggle(Overlay::Rulers), "editor-toggle-rulers", &[shift(Key::U)]);
    rows.add(Action::ZoomIn, "editor-zoom-in", &[ctrl(Key::Plus)]).repeat();
    rows.add(Action::ZoomOut, "editor-zoom-out", &[ctrl(Key::Minus)]).repeat();
    rows.add(Action::ZoomToFit, "editor-zoom-to-fit", &[ctrl(Key::Num0)]);
    rows.add(Action::EarlierRound, "editor-earlier-round", &[key(Key::ArrowLeft)]).repeat();
    rows.add(Action::LaterRound, "editor-later-round", &[key(Key::ArrowRight)]).repeat();
    rows.add(Action::PlayRounds, "editor-play-rounds", &[key(Key::P)]);

    rows.add(Action::Playtest, "editor-playtest", &[key(Key::F5)]).while_typing().pad(PadButton::Start);
    rows.add(Action::PlaytestFromHere, "editor-playtest-from-here", &[shift(Key::F5)]).while_typing();
    rows.add(Action::PreviousLevel, "editor-previous-level", &[key(Key::PageUp)]).while_typing();
    rows.add(Action::NextLevel, "editor-next-level", &[key(Key::PageDown)]).while_typing();
    rows.add(Action::Trim, "editor-trim", &[key(Key::T)]);
    rows.add(Action::UnlockAll, "editor-unlock-all", &[]);
    rows.add(Action::Resize, "editor-resize", &[ctrl(Key::R)]);
    rows.add(Action::Reorient(Reorientation::Clockwise), "editor-turn-clockwise", &[ctrl(Key::ArrowRight)]);
    rows.add(Action::Reorient(Reorientation::Anticlockwise), "editor-turn-anticlockwise", &[ctrl(Key::ArrowLeft)]);
    rows.add(Action::Reorient(Reorientation::LeftToRight), "editor-turn-left-to-right", &[key(Key::X)]);
    rows.add(Action::Reorient(Reorientation::TopToBottom), "editor-turn-top-to-bottom", &[key(Key::Y)]);
    rows.add(Action::Suggest, "editor-suggest", &[key(Key::S)]);
    // Settings store this id.
    rows.add(Action::FindStarts, "editor-cast", &[key(Key::C)]);
    rows.add(Action::Help, "editor-help", &[key(Key::F1)]);
    rows.add(Action::Settings, "editor-settings", &[ctrl(Key::Comma)]);
}

fn editor_tools(mut rows: Rows) {
    rows.add(Action::Use(Tool::Brush), "editor-use-brush", &[key(Key::B)]);
    rows.add(Action::Use(Tool::Line), "editor-use-line", &[key(Key::L)]);
    rows.add(Action::Use(Tool::Rectangle), "editor-use-rectangle", &[key(Key::R)]);
    rows.add(Action::Use(Tool::Fill), "editor-use-fill", &[key(Key::F)]);
    rows.add(Action::Use(Tool::Select), "editor-use-select", &[key(Key::M)]);
    rows.add(Action::Use(Tool::Eyedropper), "editor-use-eyedropper", &[key(Key::I)]);
    rows.add(Action::Use(Tool::Lock), "editor-use-lock", &[key(Key::U)]);
    rows.add(Action::Use(Tool::Pin), "editor-use-pin", &[key(Key::N)]).give_way();
    for tile in Tile::ALL {
        let label = match tile {
            Tile::Floor => Key::Num1,
            Tile::Wall => Key::Num2,
            Tile::Water => Key::Num3,
            Tile::Salt => Key::Num4,
            Tile::Crawlspace => Key::Num5,
            Tile::Plate1 => Key::Num6,
            Tile::Door1 => Key::Num7,
            Tile::Plate2 => Key::Num8,
            Tile::Door2 => Key::Num9,
            Tile::Plate3 => Key::Num0,
            Tile::Door3 => Key::Minus,
            Tile::Lamp => Key::O,
            Tile::Plank => Key::K,
            Tile::Sack => Key::G,
            Tile::StartA => Key::Q,
            Tile::StartB => Key::W,
            Tile::Ghost => Key::E,
        };
        rows.add(Action::Paint(tile), tile.name_key(), &[key(label)]).gives_way = tile == Tile::Sack;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_does_two_things() {
        let bindings = default_bindings();
        assert_eq!(bindings.first_clash().map(|(one, other)| (one.id, other.id)), None);
    }

    #[test]
    fn a_page_has_another_key_for_each_that_a_browser_keeps() {
        let is_kept = |shortcut: &Shortcut| matches!(shortcut, Shortcut::Key(chord) if chord.is_kept_by_browsers());
        let bindings = default_bindings();
        let ids: Vec<_> = bindings.rows().filter(|row| row.shortcuts.iter().any(is_kept)).map(|row| row.id).collect();
        assert_eq!(
            ids,
            ["menu-new-pack", "editor-new", "editor-export-gif", "window-quit", "window-toggle-fullscreen"]
        );
    }
}
