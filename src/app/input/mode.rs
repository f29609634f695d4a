//! Which bindings hold, by the states that the window is in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::bindings::Scope;
use crate::app::states::{Dialog, Pause, PlayMode, Screen};

#[derive(SystemParam)]
pub struct Mode<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: Res<'w, State<Dialog>>,
    pause: Option<Res<'w, State<Pause>>>,
    play_mode: Option<Res<'w, State<PlayMode>>>,
}

impl Mode<'_> {
    pub fn has_dialog(&self) -> bool {
        *self.dialog != Dialog::None || self.pause.as_ref().is_some_and(|pause| **pause == Pause::Paused)
    }

    pub fn scopes(&self) -> &'static [Scope] {
        match self.screen.get() {
            Screen::Starting => &[Scope::Anywhere],
            Screen::Menu => &[Scope::Menu, Scope::Anywhere],
            Screen::Play => match self.play_mode.as_ref().map(|mode| *mode.get()) {
                Some(PlayMode::Won) => &[Scope::Won, Scope::Play, Scope::Anywhere],
                Some(PlayMode::Replaying) => &[Scope::Replay, Scope::Play, Scope::Anywhere],
                Some(PlayMode::Playing) | None => &[Scope::Unwon, Scope::Play, Scope::Anywhere],
            },
            Screen::Interlude => &[Scope::Interlude, Scope::Anywhere],
            Screen::Editor => &[Scope::Editor, Scope::Anywhere],
        }
    }
}
