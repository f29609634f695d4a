//! Copying and pasting text.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiFullOutput;
use bevy_egui::egui::OutputCommand;

use super::js;
use crate::app::schedule::FrameSet;

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    _lifetime: std::marker::PhantomData<&'w ()>,
}

impl Clipboard<'_> {
    pub fn plugin(app: &mut App) {
        app.add_systems(Update, copy_from_text_field.in_set(FrameSet::Draw));
    }

    pub fn copy(&mut self, text: String) {
        js::copy_text(&text);
    }

    /// What was last pasted into the page or copied from it. A page cannot look at the clipboard unasked.
    pub fn text(&mut self) -> String {
        js::clipboard_text()
    }
}

fn copy_from_text_field(output: Single<&EguiFullOutput>) {
    for command in output.0.iter().flat_map(|output| &output.platform_output.commands) {
        if let OutputCommand::CopyText(text) = command {
            js::copy_text(text);
        }
    }
}
