//! Everything that a menu or a key can ask of the editor, with its name and its shortcut.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::export::Export;
use super::overlays::Overlay;
use super::tools::Tool;
use crate::app::frame::Stage;
use crate::app::keys::{Chord, Keys};
use crate::app::screen::Screen;
use crate::design::edits::Turn;
use crate::level::Tile;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .add_systems(Update, read_shortcuts.in_set(Stage::Input).run_if(in_state(Screen::Editor)));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    New,
    Generate,
    Open,
    /// With an index into the recent files.
    OpenRecent(usize),
    Save,
    SaveAs,
    Export(Export),
    Leave,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    CopyLevel,
    Use(Tool),
    Paint(Tile),
    Toggle(Overlay),
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    EarlierRound,
    LaterRound,
    PlayRounds,
    Playtest,
    Resize,
    Turn(Turn),
    Suggest,
    Cast,
    Help,
    Settings,
}

const DIGITS: [Key; 10] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9, Key::Num0];

/// Each menu's title, and its actions in groups.
pub fn menus() -> [(&'static str, Vec<Vec<Action>>); 6] {
    use Action::*;
    let exports = [self::Export::Contest, self::Export::Png, self::Export::Gif].map(Export);
    let turns =
        [self::Turn::Clockwise, self::Turn::Anticlockwise, self::Turn::LeftToRight, self::Turn::TopToBottom].map(Turn);
    [
        (
            "File",
            vec![
                vec![New, Generate, Open],
                (0..8).map(OpenRecent).collect(),
                vec![Save, SaveAs],
                exports.into(),
                vec![Leave, Quit],
            ],
        ),
        ("Edit", vec![vec![Undo, Redo], vec![Cut, Copy, Paste, Delete, SelectAll], vec![CopyLevel]]),
        ("Tools", vec![Tool::ALL.map(Use).into()]),
        (
            "View",
            vec![
                Overlay::ALL.map(Toggle).into(),
                vec![ZoomIn, ZoomOut, ZoomToFit],
                vec![EarlierRound, LaterRound, PlayRounds],
            ],
        ),
        ("Level", vec![vec![Playtest], vec![Resize], turns.into(), vec![Suggest, Cast]]),
        ("Help", vec![vec![Help, Settings]]),
    ]
}

impl Action {
    fn all() -> impl Iterator<Item = Self> {
        menus().into_iter().flat_map(|(_, groups)| groups).flatten().chain(Tile::ALL.map(Self::Paint))
    }

    pub fn label(self) -> &'static str {
        self.describe().0
    }

    pub fn chord(self) -> Chord {
        self.describe().1
    }

    fn describe(self) -> (&'static str, Chord) {
        let (plain, ctrl) = (Chord::plain, Chord::ctrl);
        match self {
            Self::New => ("New", ctrl(Key::N)),
            Self::Generate => ("New from the generator…", ctrl(Key::G)),
            Self::Open => ("Open or import…", ctrl(Key::O)),
            Self::OpenRecent(index) => ("Open recent", ctrl(DIGITS[index])),
            Self::Save => ("Save", ctrl(Key::S)),
            Self::SaveAs => ("Save as…", ctrl(Key::S).shifted()),
            Self::Export(Export::Contest) => ("Export a contest file…", ctrl(Key::E)),
            Self::Export(Export::Png) => ("Export a PNG…", ctrl(Key::P)),
            Self::Export(Export::Gif) => ("Export a GIF of a best line…", ctrl(Key::P).shifted()),
            Self::Leave => ("Back to levels", plain(Key::Escape)),
            Self::Quit => ("Quit", ctrl(Key::Q)),
            Self::Undo => ("Undo", ctrl(Key::Z)),
            Self::Redo => ("Redo", ctrl(Key::Z).shifted()),
            Self::Cut => ("Cut", ctrl(Key::X)),
            Self::Copy => ("Copy", ctrl(Key::C)),
            Self::Paste => ("Paste", ctrl(Key::V)),
            Self::Delete => ("Clear the selection", plain(Key::Delete)),
            Self::SelectAll => ("Select all", ctrl(Key::A)),
            Self::CopyLevel => ("Copy the level as text", ctrl(Key::C).shifted()),
            Self::Use(tool) => (tool.name(), plain([Key::B, Key::L, Key::R, Key::F, Key::M, Key::I][tool as usize])),
            Self::Paint(tile) => {
                let keys = DIGITS.into_iter().chain([Key::Minus, Key::Q, Key::W, Key::E]);
                (
                    tile.name(),
                    plain(
                        Tile::ALL
                            .into_iter()
                            .zip(keys)
                            .find(|&(other, _)| other == tile)
                            .map_or(Key::Num1, |(_, key)| key),
                    ),
                )
            }
            Self::Toggle(overlay) => (overlay.name(), plain(overlay.key()).shifted()),
            Self::ZoomIn => ("Zoom in", ctrl(Key::Plus)),
            Self::ZoomOut => ("Zoom out", ctrl(Key::Minus)),
            Self::ZoomToFit => ("Zoom to fit", ctrl(Key::Num0)),
            Self::EarlierRound => ("Earlier round", plain(Key::ArrowLeft)),
            Self::LaterRound => ("Later round", plain(Key::ArrowRight)),
            Self::PlayRounds => ("Play the rounds", plain(Key::P)),
            Self::Playtest => ("Playtest", plain(Key::F5)),
            Self::Resize => ("Resize…", ctrl(Key::R)),
            Self::Turn(Turn::Clockwise) => ("Rotate right", ctrl(Key::ArrowRight)),
            Self::Turn(Turn::Anticlockwise) => ("Rotate left", ctrl(Key::ArrowLeft)),
            Self::Turn(Turn::LeftToRight) => ("Mirror left to right", plain(Key::X)),
            Self::Turn(Turn::TopToBottom) => ("Mirror top to bottom", plain(Key::Y)),
            Self::Suggest => ("Suggest edits", plain(Key::S)),
            Self::Cast => ("Find castings", plain(Key::C)),
            Self::Help => ("Rules and tiles", plain(Key::F1)),
            Self::Settings => ("Settings", ctrl(Key::Comma)),
        }
    }

    fn for_chord(chord: Chord) -> Option<Self> {
        let aliases = [(Chord::ctrl(Key::Y), Self::Redo), (Chord::plain(Key::Backspace), Self::Delete)];
        Self::all()
            .map(|action| (action.chord(), action))
            .chain(aliases)
            .find(|&(known, _)| known == chord)
            .map(|(_, action)| action)
    }

    /// Whether its shortcut works even in a text field.
    fn interrupts_typing(self) -> bool {
        use Action::*;
        matches!(self, New | Generate | Open | Save | SaveAs | Export(_) | Quit | Undo | Redo | Playtest)
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ZoomIn | Self::ZoomOut | Self::EarlierRound | Self::LaterRound)
    }
}

fn read_shortcuts(keys: Res<Keys>, mut actions: MessageWriter<Action>) {
    for press in keys.presses() {
        let applies =
            |action: &Action| (!keys.is_typing || action.interrupts_typing()) && (!press.is_repeat || action.repeats());
        actions.write_batch(Action::for_chord(press.chord).filter(applies));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_does_two_things() {
        for action in Action::all() {
            assert_eq!(Action::for_chord(action.chord()), Some(action));
        }
    }
}
