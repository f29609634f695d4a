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

    /// `Arrival::Copied` follows if the browser allows it.
    pub fn copy(&mut self, text: String) {
        js::copy_text(&text);
    }

    /// Opens a phone's share sheet, and copies anywhere else.
    pub fn share(&mut self, text: String) {
        js::share_text(&text);
    }

    /// What has just been pasted into the page. Otherwise the page has to ask, and `Arrival::Pasted` may follow.
    pub fn text(&mut self) -> Option<String> {
        let text = js::pasted_text();
        if text.is_none() {
            js::ask_for_paste();
        }
        text
    }
}

fn copy_from_text_field(output: Single<&EguiFullOutput>) {
    for command in output.0.iter().flat_map(|output| &output.platform_output.commands) {
        if let OutputCommand::CopyText(text) = command {
            js::copy_text(text);
        }
    }
}
