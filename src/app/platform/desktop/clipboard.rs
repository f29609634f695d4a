//! Copying and pasting text.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

#[derive(Resource, Default)]
struct LastCopied(String);

/// The system's clipboard; or, where there is none, the last thing that was copied here.
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: Option<ResMut<'w, EguiClipboard>>,
    last_copied: ResMut<'w, LastCopied>,
}

impl Clipboard<'_> {
    pub fn plugin(app: &mut App) {
        app.init_resource::<LastCopied>();
    }

    pub fn copy(&mut self, text: String) {
        if let Some(system) = &mut self.system {
            system.set_text(&text);
        }
        self.last_copied.0 = text;
    }

    pub fn text(&mut self) -> String {
        self.system.as_mut().and_then(|system| system.get_text()).unwrap_or_else(|| self.last_copied.0.clone())
    }
}
