//! A panel's way to the table of actions, and to the queue that keys write to as well.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::button::Button;
use super::device::Device;
use crate::app::input::{Action, ActionQueue, Bindings, Egui};
use crate::app::states::Screen;
use crate::picture::Sprite as Art;
use crate::text::{Translate, t};

#[derive(SystemParam)]
pub struct Controls<'w> {
    bindings: Res<'w, Bindings>,
    egui: Res<'w, Egui>,
    screen: Res<'w, State<Screen>>,
    actions: ResMut<'w, ActionQueue>,
}

impl Controls<'_> {
    /// Whether the game has this action here. In a browser there is no quitting, for one.
    pub fn has(&self, action: Action) -> bool {
        self.bindings.has(action, *self.screen.get())
    }

    pub fn label(&self, action: Action) -> &'static str {
        self.bindings.label(action, *self.screen.get())
    }

    /// The name of the action's main key or button, whichever the player is using, if it has one and they are shown.
    pub fn key(&self, action: Action) -> Option<String> {
        let device = Device::of(&self.egui);
        if !device.shows_keys() {
            return None;
        }
        self.bindings
            .shortcuts(action, *self.screen.get(), device.is_gamepad)
            .next()
            .map(|shortcut| shortcut.translated())
    }

    /// Words about an action, with its key in brackets.
    pub fn with_key(&self, words: &str, action: Action) -> String {
        self.key(action).map_or(words.into(), |key| t!("with-key", words, key))
    }

    /// The action's label, with its key in brackets.
    pub fn label_with_key(&self, action: Action) -> String {
        self.with_key(self.label(action), action)
    }

    /// A button with the action's label and key cap, for [`Self::add`].
    pub fn button(&self, action: Action) -> Button {
        Button::new(self.label(action)).key(self.key(action)).action(action)
    }

    /// A button with only an icon, which has the action's label and key as its tooltip.
    pub fn symbol(&self, icon: Art, action: Action) -> Button {
        Button::symbol(icon, self.label_with_key(action)).action(action)
    }

    /// Shows a button, and writes its action if it is clicked.
    pub fn add(&mut self, ui: &mut Ui, button: Button) {
        let action = button.action;
        if button.clicked(ui)
            && let Some(action) = action
        {
            self.write(action);
        }
    }

    pub fn add_all(&mut self, ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) {
        for button in buttons {
            self.add(ui, button);
        }
    }

    /// A line of a menu, with the action's key. Says whether it was clicked.
    pub fn menu_item(&self, ui: &mut Ui, label: &str, action: Action, is_possible: bool) -> bool {
        let button = egui::Button::new(label).shortcut_text(self.key(action).unwrap_or_default());
        ui.add_enabled(is_possible, button).clicked()
    }

    /// Writes an [`Action`], or any other event, to be handled in its turn.
    pub fn write<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, action: E) {
        self.actions.push(action);
    }
}
