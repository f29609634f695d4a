//! The game's look in egui: colours, type, and the controls that every screen shares.

mod button;
mod clipboard;
pub mod fonts;
mod inbox;
mod layout;
pub mod theme;
mod widgets;

pub use button::{Button, Tone};
pub use clipboard::Clipboard;
pub use inbox::Inbox;
pub use layout::{bar, card, column, dialog, has_dialog, note_dialog, question, row, row_from_right};
pub use widgets::{
    FIELD_MARGIN, ROLES, answers, bold, choice, clicked_among, field, icon, key_cap, paint_fitted, paint_icon,
    paint_line, paint_stars, section, text, tick_box, truncated,
};

/// A test harness with the game's fonts and theme, which only take effect from its second frame.
#[cfg(test)]
pub fn harness<S: 'static>(
    state: S,
    mut show: impl FnMut(&mut bevy_egui::egui::Ui, &mut S) + 'static,
) -> egui_kittest::Harness<'static, S> {
    let mut is_dressed = false;
    let frame = move |ui: &mut bevy_egui::egui::Ui, state: &mut S| {
        if std::mem::replace(&mut is_dressed, true) {
            return show(ui, state);
        }
        theme::apply(ui.ctx());
        fonts::install(ui.ctx());
        ui.ctx().request_repaint();
    };
    egui_kittest::Harness::builder()
        .with_size([1280.0, 720.0])
        .with_step_dt(0.02)
        .with_max_steps(100)
        .build_ui_state(frame, state)
}
