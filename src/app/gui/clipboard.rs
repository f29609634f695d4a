//! Copying and pasting text.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

/// The system's clipboard; or, where there is none, the last thing that was copied here.
#[derive(SystemParam)]
pub struct Clipboard<'w, 's> {
    system: Option<ResMut<'w, EguiClipboard>>,
    copied: Local<'s, Option<String>>,
}

impl Clipboard<'_, '_> {
    pub fn copy(&mut self, text: String) {
        self.system.iter_mut().for_each(|system| system.set_text(&text));
        *self.copied = Some(text);
    }

    pub fn text(&mut self) -> Option<String> {
        self.system.as_mut().and_then(|system| system.get_text()).or_else(|| self.copied.clone())
    }
}
