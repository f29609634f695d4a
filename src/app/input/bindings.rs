//! Looking things up in the table of actions.

use bevy::prelude::*;

use super::action::Action;
use super::chord::{Chord, KeyPress};
use crate::app::states::Screen;

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Menu,
    Play,
    /// While the card of a win is up. These come before those of play.
    Won,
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
            Self::Play | Self::Won => screen == Screen::Play,
            Self::Interlude => screen == Screen::Interlude,
            Self::Editor => screen == Screen::Editor,
            Self::Anywhere | Self::Dialog => true,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub scope: Scope,
    pub action: Action,
    pub label: &'static str,
    /// The first is the one on a button's key cap.
    pub chords: Vec<Chord>,
    /// Whether holding the key repeats the action.
    pub repeats: bool,
    /// Whether it works even in a text field.
    pub interrupts_typing: bool,
}

#[derive(Resource)]
pub struct Bindings(pub(super) Vec<Binding>);

impl Bindings {
    /// What `press` asks for, in the first of `scopes` that has a meaning for it.
    pub(super) fn for_press(&self, press: &KeyPress, scopes: &[Scope]) -> Option<&Binding> {
        let find = |chord: Chord| {
            let in_scope = |&scope| self.0.iter().find(|known| known.scope == scope && known.chords.contains(&chord));
            scopes.iter().find_map(in_scope)
        };
        press.chords().into_iter().find_map(find)
    }

    fn of(&self, action: Action, screen: Screen) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.action == action && binding.scope.is_on(screen))
    }

    pub fn has(&self, action: Action, screen: Screen) -> bool {
        self.of(action, screen).is_some()
    }

    pub fn label(&self, action: Action, screen: Screen) -> &'static str {
        let binding = self.of(action, screen);
        debug_assert!(binding.is_some(), "the table has no {action:?} on {screen:?}");
        binding.map_or("", |binding| binding.label)
    }

    /// The names of an action's keys, the main one first.
    pub fn keys(&self, action: Action, screen: Screen) -> impl Iterator<Item = String> {
        self.of(action, screen).into_iter().flat_map(|binding| &binding.chords).map(Chord::to_string)
    }
}
