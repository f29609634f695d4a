//! Bars, cards and dialogs.

use bevy_egui::egui::{
    self, Align, Color32, Frame, Id, Layout, Margin, Modal, Panel, Rect, ScrollArea, Stroke, Ui, UiBuilder,
};

use super::theme::*;
use super::{Button, bold};

/// Shows a `panel` of a fixed `thickness`, and gives `content` the room inside its `margin`.
pub fn bar<R>(ui: &mut Ui, panel: Panel, thickness: f32, margin: Margin, content: impl FnOnce(&mut Ui) -> R) -> R {
    panel
        .exact_size(thickness)
        .resizable(false)
        .frame(Frame::new().fill(PANEL).inner_margin(margin))
        .show(ui, content)
        .inner
}

pub fn card() -> Frame {
    Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(10).inner_margin(10)
}

/// Lays things out from the left of `rect`, without taking up room in `ui`.
pub fn row(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)))
}

pub fn row_from_right(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)))
}

pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Records that a dialog is open in this frame. egui itself only knows that of the frame before.
pub fn note_dialog(ctx: &egui::Context) {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| data.insert_temp(Id::new("dialog"), pass));
}

pub fn has_dialog(ctx: &egui::Context) -> bool {
    ctx.data(|data| data.get_temp(Id::new("dialog"))) == Some(ctx.cumulative_pass_nr())
}

/// A dialog over everything else, which scrolls if the window is small. Says whether it was dismissed.
///
/// Its first control takes the focus, so that the keyboard alone can work it.
pub fn dialog(ctx: &egui::Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    note_dialog(ctx);
    let room = ctx.content_rect().size();
    let modal =
        Modal::new(Id::new(title)).frame(card().inner_margin(16)).backdrop_color(Color32::from_black_alpha(190));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x - 48.0).max(40.0));
        let height = (room.y - 110.0).max(40.0);
        ui.set_max_height(height + 40.0);
        ui.horizontal(|ui| {
            ui.add_space(4.0);
            ui.label(bold(title, 21.0, TEXT));
        });
        let is_on_top = ctx.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()));
        let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
        if focused.as_ref().is_none_or(|focused| focused.layer_id != ui.layer_id()) && is_on_top {
            ctx.memory_mut(|memory| {
                focused.iter().for_each(|focused| memory.surrender_focus(focused.id));
                memory.move_focus(egui::FocusDirection::Next);
            });
        }

        ScrollArea::vertical().max_height(height).show(ui, |ui| Frame::new().inner_margin(4).show(ui, content));
    });
    shown.should_close()
}

/// A dialog of a few words and some buttons. Gives the answer once there is one; dismissing it means `dismissal`.
pub fn question<T>(
    ctx: &egui::Context,
    title: &str,
    text: &str,
    answers: impl IntoIterator<Item = (Button, T)>,
    dismissal: T,
) -> Option<T> {
    let mut answer = None;
    let is_dismissed = dialog(ctx, title, 440.0, |ui| {
        ui.label(super::text(text, 14.0, MUTED));
        answer = super::answers(ui, answers);
    });
    answer.or(is_dismissed.then_some(dismissal))
}
