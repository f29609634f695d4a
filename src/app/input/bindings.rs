//! Looking things up in the table of actions, and changing its shortcuts.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::action::Action;
use super::chord::Chord;
use super::gamepad::PadButton;
use super::shortcut::Shortcut;
use crate::app::states::Screen;
use crate::text::Language;

/// The shortcuts of each row that the player has changed, by its id.
pub type Rebindings = BTreeMap<String, Vec<Shortcut>>;

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Menu,
    Play,
    /// In the player's own game, until the card of a win is up.
    Unwon,
    /// In play, while that card is up.
    Won,
    /// In a replay. Its shortcuts are fixed, and go before those of play.
    Replay,
    Interlude,
    Editor,
    /// On every screen, under a dialog too.
    Anywhere,
    /// egui works a dialog's keys itself, so these only give key caps.
    Dialog,
}

impl Scope {
    fn is_on(self, screen: Screen) -> bool {
        match self {
            Self::Menu => screen == Screen::Menu,
            Self::Play | Self::Unwon | Self::Won | Self::Replay => screen == Screen::Play,
            Self::Interlude => screen == Screen::Interlude,
            Self::Editor => screen == Screen::Editor,
            Self::Anywhere | Self::Dialog => true,
        }
    }

    /// Whether the two can hold at once.
    fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Dialog, _) | (_, Self::Dialog) => false,
            (Self::Anywhere, _) | (_, Self::Anywhere) => true,
            (Self::Play, Self::Unwon | Self::Won) | (Self::Unwon | Self::Won, Self::Play) => true,
            _ => self == other,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub scope: Scope,
    pub action: Action,
    pub id: &'static str,
    /// The first key, or the first button, is the one on a key cap.
    pub shortcuts: Vec<Shortcut>,
    /// Whether holding the key repeats the action.
    pub repeats: bool,
    /// Whether it works even in a text field, if its key does nothing there.
    pub interrupts_typing: bool,
    /// Whether the player's own shortcuts go before its defaults, which were free when older settings were stored.
    pub gives_way: bool,
}

impl Binding {
    pub fn label(&self) -> &'static str {
        Language::current().message(self.id)
    }

    /// The level select and the dialogs keep their shortcuts, so that the settings can always be reached.
    fn can_change(&self) -> bool {
        matches!(self.scope, Scope::Play | Scope::Unwon | Scope::Won | Scope::Editor)
            || self.action == Action::ToggleMute
    }

    pub fn can_change_on(&self, screen: Screen) -> bool {
        self.can_change() && self.scope.is_on(screen)
    }

    /// Whether a shortcut must stay with it. The ways out of play and of the editor do, so that nobody is locked in.
    pub fn keeps(&self, shortcut: Shortcut) -> bool {
        match (self.action, shortcut) {
            (Action::Pause | Action::Escape, Shortcut::Key(chord)) => chord == Chord::plain(Key::Escape),
            (Action::Pause, Shortcut::Button(button)) => button == PadButton::Start,
            _ => !self.can_change() || (shortcut.is_on_gamepad() && self.scope == Scope::Editor),
        }
    }

    /// Its keys, or its buttons.
    pub fn shortcuts_on(&self, gamepad: bool) -> impl Iterator<Item = Shortcut> {
        self.shortcuts.iter().copied().filter(move |shortcut| shortcut.is_on_gamepad() == gamepad)
    }
}

#[derive(Resource, Clone)]
pub struct Bindings(pub(super) Vec<Binding>);

impl Bindings {
    pub fn rows(&self) -> impl Iterator<Item = &Binding> {
        self.0.iter()
    }

    /// The row of the first of `shortcuts` that means something in one of `scopes`.
    pub(super) fn find(&self, shortcuts: &[Shortcut], scopes: &[Scope]) -> Option<&Binding> {
        let find = |shortcut| self.rows().find(|row| scopes.contains(&row.scope) && row.shortcuts.contains(shortcut));
        shortcuts.iter().find_map(find)
    }

    fn of(&self, action: Action, screen: Screen) -> Option<&Binding> {
        self.rows().find(|binding| binding.action == action && binding.scope.is_on(screen))
    }

    pub fn has(&self, action: Action, screen: Screen) -> bool {
        self.of(action, screen).is_some()
    }

    pub fn label(&self, action: Action, screen: Screen) -> &'static str {
        let binding = self.of(action, screen);
        debug_assert!(binding.is_some(), "the table has no {action:?} on {screen:?}");
        binding.map_or("", Binding::label)
    }

    /// An action's keys or its buttons, the main one first.
    pub fn shortcuts(&self, action: Action, screen: Screen, gamepad: bool) -> impl Iterator<Item = Shortcut> {
        self.of(action, screen).into_iter().flat_map(move |binding| binding.shortcuts_on(gamepad))
    }

    /// The other rows that have one of `shortcuts` where `row` holds, each with that shortcut.
    pub fn clashes(&self, row: &Binding, shortcuts: &[Shortcut]) -> Vec<(&Binding, Shortcut)> {
        let rivals = self.rows().filter(|other| other.action != row.action && other.scope.overlaps(row.scope));
        let all = rivals.flat_map(|other| other.shortcuts.iter().map(move |&shortcut| (other, shortcut)));
        all.filter(|(_, shortcut)| shortcuts.contains(shortcut)).collect()
    }

    /// Only a file that was edited, or written for other defaults, can bring one about.
    pub fn first_clash(&self) -> Option<(&Binding, &Binding)> {
        self.rows().find_map(|row| Some((row, self.clashes(row, &row.shortcuts).first()?.0)))
    }

    /// Ids that this program has no row for are passed over, since a browser and a desktop differ in a few.
    pub(super) fn rebound(&self, rebindings: &Rebindings) -> Self {
        let rebound = |row: &Binding| {
            let stored = match rebindings.get(row.id) {
                Some(stored) if row.can_change() => stored,
                _ if row.gives_way => return self.giving_way(row, rebindings),
                _ => return row.clone(),
            };
            let (lost, mut wanted): (Vec<Shortcut>, Vec<Shortcut>) =
                stored.iter().partition(|shortcut| shortcut.is_out_of_reach());
            // An action whose keys from a desktop are all of no use here has its defaults, where those are free.
            if !lost.is_empty() && wanted.iter().all(|shortcut| shortcut.is_on_gamepad()) {
                wanted.extend(self.giving_way(row, rebindings).shortcuts_on(false));
            }
            let is_free =
                |&shortcut: &Shortcut| !self.clashes(row, &[shortcut]).iter().any(|(other, _)| other.keeps(shortcut));
            let kept =
                row.shortcuts.iter().copied().filter(|&shortcut| row.keeps(shortcut) && !wanted.contains(&shortcut));
            Binding { shortcuts: wanted.iter().copied().filter(is_free).chain(kept).collect(), ..row.clone() }
        };
        Self(self.rows().map(rebound).collect())
    }

    /// `row`, without the shortcuts that the player has put to another use.
    fn giving_way(&self, row: &Binding, rebindings: &Rebindings) -> Binding {
        let rivals = self.rows().filter(|other| other.scope.overlaps(row.scope));
        let taken: Vec<Shortcut> = rivals.filter_map(|other| rebindings.get(other.id)).flatten().copied().collect();
        let mut row = row.clone();
        row.shortcuts.retain(|shortcut| !taken.contains(shortcut));
        row
    }
}
