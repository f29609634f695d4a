//! The line to a screen reader.

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Role, TreeUpdate};

#[derive(Resource, Default)]
pub struct ScreenReader {
    /// A page cannot tell, and so always says yes.
    pub is_listening: bool,
    /// All that there is to read in this frame, until the platform takes it.
    pub tree: Option<TreeUpdate>,
}

pub fn is_listened_to(reader: Res<ScreenReader>) -> bool {
    reader.is_listening
}

/// Whether text is typed into a control of this role.
pub fn is_field(role: Role) -> bool {
    matches!(role, Role::TextInput | Role::MultilineTextInput | Role::SpinButton)
}
