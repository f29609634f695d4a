//! The one table of actions. Keys, buttons, menus, key caps and help all come from it.

use bevy::input::keyboard::KeyCode;
use bevy_egui::egui::Key;

use super::action::{Action, Export, Overlay, Subject, Tool};
use super::bindings::{Binding, Bindings, Scope};
use super::chord::Chord;
use crate::app::platform::files::SAVES_IN_PLACE;
use crate::app::platform::host::OWNS_WINDOW;
use crate::design::edits::Turn;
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

/// A browser keeps Ctrl+N for itself.
const NEW: Chord = if OWNS_WINDOW { ctrl(Key::N) } else { shift(Key::N) };

/// The bindings of one scope, as they are being listed.
struct Rows<'a>(Scope, &'a mut Vec<Binding>);

impl Rows<'_> {
    fn add(&mut self, action: Action, label: &'static str, chords: &[Chord]) -> &mut Binding {
        let Self(scope, bindings) = self;
        let chords = chords.into();
        bindings.push_mut(Binding { scope: *scope, action, label, chords, repeats: false, interrupts_typing: false })
    }
}

impl Binding {
    fn repeat(&mut self) -> &mut Self {
        self.repeats = true;
        self
    }

    fn while_typing(&mut self) -> &mut Self {
        self.interrupts_typing = true;
        self
    }
}

pub fn default_bindings() -> Bindings {
    let mut all = Vec::new();
    menu(Rows(Scope::Menu, &mut all));
    own_levels(Rows(Scope::Menu, &mut all));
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
        rows.add(Action::Quit, "Quit", &[ctrl(Key::Q)]).while_typing();
        rows.add(Action::ToggleFullscreen, "Fullscreen", &[key(Key::F11)]).while_typing();
    }
}

fn dialog(mut rows: Rows) {
    rows.add(Action::CloseDialog, "Cancel", &[key(Key::Escape)]);
    rows.add(Action::ExportData, "Export all…", &[]);
    rows.add(Action::Resume, "Resume", &[key(Key::Escape)]);
}

fn menu(mut rows: Rows) {
    rows.add(Action::MoveSelection(Heading::Up), "Choose", &[key(Key::ArrowUp)]).repeat();
    rows.add(Action::MoveSelection(Heading::Down), "Choose", &[key(Key::ArrowDown)]).repeat();
    rows.add(Action::MoveSelection(Heading::Left), "Choose", &[key(Key::ArrowLeft), shift(Key::Tab)]).repeat();
    rows.add(Action::MoveSelection(Heading::Right), "Choose", &[key(Key::ArrowRight), key(Key::Tab)]).repeat();
    rows.add(Action::SelectFirst, "First level", &[key(Key::Home)]);
    rows.add(Action::SelectLast, "My levels", &[key(Key::End)]);
    rows.add(Action::PlaySelected, "Play", &[key(Key::Enter), key(Key::Space)]);
    rows.add(Action::EditSelected, "Edit", &[shift(Key::E)]);
    rows.add(Action::OpenEditor, "Editor", &[key(Key::E)]);
    rows.add(Action::Continue, "Continue", &[key(Key::C)]);
    rows.add(Action::PlayDaily, "Play today's", &[key(Key::D)]);
    rows.add(Action::Calendar, "Past Dailies", &[shift(Key::D)]);
    rows.add(Action::RandomLevel, "Random level", &[key(Key::R)]);
    rows.add(Action::NextRole, "Play as", &[key(Key::P)]);
    rows.add(Action::OpenFile, "Open a file", &[ctrl(Key::O)]);
    rows.add(Action::Paste, "Paste a level", &[ctrl(Key::V)]);
    rows.add(Action::Settings, "Settings", &[key(Key::S)]);
    rows.add(Action::Help, "Help", &[key(Key::F1)]);
    if OWNS_WINDOW {
        rows.add(Action::Quit, "Quit", &[key(Key::Q)]);
    }
}

fn own_levels(mut rows: Rows) {
    use Subject::{Level, Pack};
    rows.add(Action::NewPack, "New pack…", &[NEW]);
    rows.add(Action::Rename(Level), "Rename…", &[key(Key::F2)]);
    rows.add(Action::Duplicate(Level), "Duplicate", &[ctrl(Key::D)]);
    rows.add(Action::Move(Level, Heading::Left), "Move earlier", &[ctrl(Key::ArrowLeft)]).repeat();
    rows.add(Action::Move(Level, Heading::Right), "Move later", &[ctrl(Key::ArrowRight)]).repeat();
    rows.add(Action::Move(Level, Heading::Up), "Move to the pack above", &[ctrl(Key::ArrowUp)]);
    rows.add(Action::Move(Level, Heading::Down), "Move to the pack below", &[ctrl(Key::ArrowDown)]);
    rows.add(Action::Send(Level), "Export the level…", &[ctrl(Key::E)]);
    rows.add(Action::Share(Level), "Share a link", &[key(Key::L)]);
    rows.add(Action::Discard(Level), "Delete", &[key(Key::Delete)]);
    rows.add(Action::Rename(Pack), "Rename the pack…", &[shift(Key::F2)]);
    rows.add(Action::Duplicate(Pack), "Duplicate the pack", &[ctrl(Key::D).shifted()]);
    rows.add(Action::Move(Pack, Heading::Up), "Move the pack up", &[ctrl(Key::ArrowUp).shifted()]);
    rows.add(Action::Move(Pack, Heading::Down), "Move the pack down", &[ctrl(Key::ArrowDown).shifted()]);
    rows.add(Action::Send(Pack), "Export as one file…", &[ctrl(Key::E).shifted()]);
    rows.add(Action::Share(Pack), "Share a link to the pack", &[shift(Key::L)]);
    rows.add(Action::Copy, "Copy the pack as text", &[ctrl(Key::C)]);
    rows.add(Action::Discard(Pack), "Delete the pack", &[shift(Key::Delete)]);
    rows.add(Action::Undo, "Undo", &[ctrl(Key::Z)]);
}

fn play(mut rows: Rows) {
    for (heading, arrow, letter, keypad) in [
        (Heading::Up, Key::ArrowUp, KeyCode::KeyW, KeyCode::Numpad8),
        (Heading::Left, Key::ArrowLeft, KeyCode::KeyA, KeyCode::Numpad4),
        (Heading::Down, Key::ArrowDown, KeyCode::KeyS, KeyCode::Numpad2),
        (Heading::Right, Key::ArrowRight, KeyCode::KeyD, KeyCode::Numpad6),
    ] {
        let chords = [key(arrow), Chord::at(letter), Chord::at(keypad)];
        rows.add(Action::Step(heading), "Step", &chords).repeat();
        rows.add(Action::Pan(heading), "Pan", &chords.map(Chord::shifted)).repeat();
    }
    rows.add(Action::EndTurn, "End turn", &[key(Key::Space), key(Key::Enter)]);
    rows.add(Action::Wait, "Wait", &[key(Key::Period)]);
    rows.add(Action::Undo, "Undo", &[key(Key::Z), key(Key::Backspace), ctrl(Key::Z)]).repeat();
    rows.add(Action::Redo, "Redo", &[key(Key::Y), shift(Key::Z), ctrl(Key::Y), ctrl(Key::Z).shifted()]).repeat();
    rows.add(Action::Restart, "Restart", &[key(Key::R)]);
    rows.add(Action::Hint, "Hint", &[key(Key::H)]);
    rows.add(Action::ShowMe, "Show me", &[key(Key::M)]);
    rows.add(Action::Rewind, "Rewind", &[key(Key::B)]);
    rows.add(Action::TogglePlan, "Partner's plan", &[key(Key::V)]);
    rows.add(Action::AnotherLevel, "Another level", &[key(Key::N)]);
    rows.add(Action::ToggleHauntRounds, "Haunt rounds", &[key(Key::T)]);
    rows.add(Action::ZoomIn, "Zoom in", &[key(Key::Plus), ctrl(Key::Plus)]).repeat();
    rows.add(Action::ZoomOut, "Zoom out", &[key(Key::Minus), ctrl(Key::Minus)]).repeat();
    rows.add(Action::ZoomToFit, "Fit", &[key(Key::Num0), ctrl(Key::Num0)]);
    rows.add(Action::Pause, "Pause", &[key(Key::Escape)]);
    rows.add(Action::Leave, "Back to the levels", &[]);
    rows.add(Action::EndPlaytest, "Back to the editor", &[key(Key::F5)]);
    rows.add(Action::EditLevel, "Open in the editor", &[]);
    rows.add(Action::Share(Subject::Level), "Share a link", &[key(Key::L)]);
    rows.add(Action::Keep, "Keep", &[ctrl(Key::S)]);
    rows.add(Action::Paste, "Paste a level", &[ctrl(Key::V)]);
    rows.add(Action::Settings, "Settings", &[]);
    rows.add(Action::Help, "How to play", &[key(Key::F1)]);
}

fn won(mut rows: Rows) {
    rows.add(Action::NextLevel, "Next level", &[key(Key::Enter)]);
    rows.add(Action::Replay, "Watch", &[key(Key::P)]);
    rows.add(Action::CopyResult, "Copy result", &[key(Key::C)]);
    rows.add(Action::CopyLine, "Copy line", &[ctrl(Key::C)]);
    rows.add(Action::KeepSolution, "Keep as the solution", &[key(Key::K)]);
}

fn interlude(mut rows: Rows) {
    rows.add(Action::NextLevel, "Go on", &[key(Key::Enter), key(Key::Space)]);
    rows.add(Action::Leave, "All levels", &[key(Key::Escape)]);
}

fn editor(mut rows: Rows) {
    rows.add(Action::New, "New", &[NEW]).interrupts_typing = OWNS_WINDOW;
    rows.add(Action::RandomLevel, "New from the generator…", &[ctrl(Key::G)]).while_typing();
    rows.add(Action::OpenFile, "Open or import…", &[ctrl(Key::O)]).while_typing();
    let digits = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
    for (index, digit) in digits.into_iter().enumerate() {
        rows.add(Action::OpenRecent(index), "Open recent", &[ctrl(digit)]);
    }
    rows.add(Action::Save, "Save", &[ctrl(Key::S)]).while_typing();
    rows.add(Action::SaveAs, if SAVES_IN_PLACE { "Save as…" } else { "Download" }, &[ctrl(Key::S).shifted()])
        .while_typing();
    rows.add(Action::Export(Export::Contest), "Export a contest file…", &[ctrl(Key::E)]).while_typing();
    rows.add(Action::Export(Export::Png), "Export a PNG…", &[ctrl(Key::P)]).while_typing();
    rows.add(Action::Export(Export::Gif), "Export a GIF of a best line…", &[ctrl(Key::P).shifted()]).while_typing();
    rows.add(Action::Share(Subject::Level), "Share a link", &[shift(Key::L)]);
    rows.add(Action::Escape, "Back to levels", &[key(Key::Escape)]);
    rows.add(Action::Leave, "Back to levels", &[]);

    rows.add(Action::Undo, "Undo", &[ctrl(Key::Z)]).repeat().while_typing();
    rows.add(Action::Redo, "Redo", &[ctrl(Key::Z).shifted(), ctrl(Key::Y)]).repeat().while_typing();
    rows.add(Action::Cut, "Cut", &[ctrl(Key::X)]);
    rows.add(Action::Copy, "Copy", &[ctrl(Key::C)]);
    rows.add(Action::Paste, "Paste", &[ctrl(Key::V)]);
    rows.add(Action::Delete, "Clear the selection", &[key(Key::Delete), key(Key::Backspace)]);
    rows.add(Action::SelectAll, "Select all", &[ctrl(Key::A)]);
    rows.add(Action::CopyLevel, "Copy the level as text", &[ctrl(Key::C).shifted()]);

    rows.add(Action::Toggle(Overlay::ReachA), "A's reach", &[shift(Key::A)]);
    rows.add(Action::Toggle(Overlay::ReachB), "B's reach", &[shift(Key::B)]);
    rows.add(Action::Toggle(Overlay::Routes), "Best routes", &[shift(Key::R)]);
    rows.add(Action::Toggle(Overlay::Solution), "Your solution", &[shift(Key::I)]);
    rows.add(Action::Toggle(Overlay::Haunt), "Haunt", &[shift(Key::H)]);
    rows.add(Action::Toggle(Overlay::Meetings), "Meeting cells", &[shift(Key::M)]);
    rows.add(Action::Toggle(Overlay::HauntRounds), "Haunt rounds", &[shift(Key::T)]);
    rows.add(Action::Toggle(Overlay::Suggestions), "Suggestions", &[shift(Key::S)]);
    rows.add(Action::Toggle(Overlay::Rulers), "Rulers", &[shift(Key::U)]);
    rows.add(Action::ZoomIn, "Zoom in", &[ctrl(Key::Plus)]).repeat();
    rows.add(Action::ZoomOut, "Zoom out", &[ctrl(Key::Minus)]).repeat();
    rows.add(Action::ZoomToFit, "Zoom to fit", &[ctrl(Key::Num0)]);
    rows.add(Action::EarlierRound, "Earlier round", &[key(Key::ArrowLeft)]).repeat();
    rows.add(Action::LaterRound, "Later round", &[key(Key::ArrowRight)]).repeat();
    rows.add(Action::PlayRounds, "Play the rounds", &[key(Key::P)]);

    rows.add(Action::Playtest, "Playtest", &[key(Key::F5)]).while_typing();
    rows.add(Action::PlaytestFromHere, "Playtest from here", &[shift(Key::F5)]).while_typing();
    rows.add(Action::PreviousLevel, "Previous level of the pack", &[key(Key::PageUp)]).while_typing();
    rows.add(Action::NextLevel, "Next level of the pack", &[key(Key::PageDown)]).while_typing();
    rows.add(Action::Trim, "Trim needless tiles", &[key(Key::T)]);
    rows.add(Action::UnlockAll, "Unlock everything", &[]);
    rows.add(Action::Resize, "Resize…", &[ctrl(Key::R)]);
    rows.add(Action::Turn(Turn::Clockwise), "Rotate right", &[ctrl(Key::ArrowRight)]);
    rows.add(Action::Turn(Turn::Anticlockwise), "Rotate left", &[ctrl(Key::ArrowLeft)]);
    rows.add(Action::Turn(Turn::LeftToRight), "Mirror left to right", &[key(Key::X)]);
    rows.add(Action::Turn(Turn::TopToBottom), "Mirror top to bottom", &[key(Key::Y)]);
    rows.add(Action::Suggest, "Suggest edits", &[key(Key::S)]);
    rows.add(Action::Cast, "Find castings", &[key(Key::C)]);
    rows.add(Action::Help, "Rules and tiles", &[key(Key::F1)]);
    rows.add(Action::Settings, "Settings", &[ctrl(Key::Comma)]);
}

fn editor_tools(mut rows: Rows) {
    rows.add(Action::Use(Tool::Brush), "Brush", &[key(Key::B)]);
    rows.add(Action::Use(Tool::Line), "Line", &[key(Key::L)]);
    rows.add(Action::Use(Tool::Rectangle), "Rectangle", &[key(Key::R)]);
    rows.add(Action::Use(Tool::Fill), "Fill", &[key(Key::F)]);
    rows.add(Action::Use(Tool::Select), "Select", &[key(Key::M)]);
    rows.add(Action::Use(Tool::Eyedropper), "Eyedropper", &[key(Key::I)]);
    rows.add(Action::Use(Tool::Lock), "Lock", &[key(Key::U)]);
    for tile in Tile::ALL {
        let tile_key = match tile {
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
            Tile::StartA => Key::Q,
            Tile::StartB => Key::W,
            Tile::Ghost => Key::E,
        };
        rows.add(Action::Paint(tile), tile.name(), &[key(tile_key)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_does_two_things() {
        let Bindings(all) = default_bindings();
        let shortcuts = all.iter().filter(|binding| binding.scope != Scope::Dialog);
        for (one, other) in shortcuts.clone().flat_map(|one| shortcuts.clone().map(move |other| (one, other))) {
            let share_a_scope = one.scope == other.scope || one.scope == Scope::Anywhere;
            let share_a_chord = one.chords.iter().any(|chord| other.chords.contains(chord));
            assert!(one.action == other.action || !(share_a_scope && share_a_chord), "{one:?} and {other:?}");
        }
    }
}
