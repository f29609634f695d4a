//! Copying and pasting text.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::app::platform::arrival::Arrival;

#[derive(Resource, Default)]
struct LastCopied(String);

/// The system's clipboard; or, where there is none, the last thing that was copied here.
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: Option<ResMut<'w, EguiClipboard>>,
    last_copied: ResMut<'w, LastCopied>,
    arrivals: MessageWriter<'w, Arrival>,
}

impl Clipboard<'_> {
    pub fn plugin(app: &mut App) {
        app.init_resource::<LastCopied>();
    }

    pub fn copy(&mut self, text: String) {
        if let Some(system) = &mut self.system {
            system.set_text(&text);
        }
        self.last_copied.0.clone_from(&text);
        self.arrivals.write(Arrival::Copied(text));
    }

    /// A desktop has no share sheet.
    pub fn share(&mut self, text: String) {
        self.copy(text);
    }

    pub fn text(&mut self) -> Option<String> {
        self.system.as_mut().and_then(|system| system.get_text()).or_else(|| Some(self.last_copied.0.clone()))
    }
}
