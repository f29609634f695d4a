//! Bars, cards and dialogs.

use bevy_egui::egui::{
    self, Align, Align2, Area, Color32, Frame, Id, Key, Layout, Margin, Modal, Modifiers, Panel, Rect, ScrollArea,
    Sense, Stroke, Ui, UiBuilder, style::ScrollAnimation, vec2,
};

use super::device::{Device, TARGET};
use super::theme::*;
use super::widgets::bold;

/// How much is scrolled into view around a control that takes the focus, in points.
const FOCUS_MARGIN: f32 = 30.0;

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

/// Lays things out side by side. On a phone, what does not fit goes on below.
pub fn flow<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    if Device::of(ui).is_phone { ui.horizontal_wrapped(content).inner } else { ui.horizontal(content).inner }
}

/// The lines of a menu, which scroll if the window is low.
pub fn menu(ui: &mut Ui, width: f32, lines: impl FnOnce(&mut Ui)) {
    let device = Device::of(ui);
    ui.set_min_width(width);
    let spacing = ui.spacing_mut();
    (spacing.item_spacing.y, spacing.button_padding.x) = (2.0, 8.0);
    if !device.shows_keys() {
        spacing.interact_size.y = if device.is_phone { TARGET } else { 32.0 };
    }
    let height = ui.content_rect().height() - 64.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, lines);
}

/// A line of a menu that opens another. egui's own arrow is in a font that a page does not load.
pub fn submenu(ui: &mut Ui, title: &str, lines: impl FnOnce(&mut Ui)) {
    let button = egui::containers::menu::SubMenuButton::from_button(egui::Button::new(title).right_text("›"));
    button.ui(ui, |ui| menu(ui, 0.0, lines));
}

/// Something that floats over the board, with its `pivot` at that of `room`. It takes the pointer from the board.
pub fn floating(id: impl std::hash::Hash + std::fmt::Debug, pivot: Align2, room: Rect) -> Area {
    Area::new(Id::new(id)).pivot(pivot).fixed_pos(pivot.pos_in_rect(&room)).sense(Sense::CLICK)
}

/// Scrolls within `height`, and so that no mouse is needed: to whatever takes the focus, and by the page keys.
pub fn scrolling(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().max_height(height).show(ui, |ui| {
        let whole = Frame::new().inner_margin(4).show(ui, content).response;
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let focused =
            focused.filter(|focused| focused.layer_id == ui.layer_id() && whole.rect.contains_rect(focused.rect));
        let (followed, focus) = (ui.id().with("followed"), focused.as_ref().map(|focused| focused.id));
        if ui.data(|data| data.get_temp(followed)) != Some(focus)
            && let Some(focused) = focused
        {
            ui.scroll_to_rect_animation(focused.rect.expand(FOCUS_MARGIN), None, ScrollAnimation::none());
        }
        ui.data_mut(|data| data.insert_temp(followed, focus));
        for (key, direction) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                ui.scroll_with_delta(vec2(0.0, direction * height * 0.7));
            }
        }
    });
}

/// A dialog over everything else, which scrolls if the window is small. Says whether it was dismissed.
///
/// Its first control takes the focus, so that the keyboard alone can work it.
pub fn dialog(ctx: &egui::Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    let room = ctx.content_rect().size();
    // Around the contents, and above and below them with the title.
    let (margin, taken_height) = if Device::of(ctx).is_phone { (10, 72.0) } else { (16, 110.0) };
    let modal =
        Modal::new(Id::new(title)).frame(card().inner_margin(margin)).backdrop_color(Color32::from_black_alpha(190));
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x - 2.0 * f32::from(margin) - 12.0).max(40.0));
        let height = (room.y - taken_height).max(40.0);
        ui.set_max_height(height + 40.0);
        ui.horizontal(|ui| {
            ui.add_space(4.0);
            ui.label(bold(title, 21.0, TEXT));
        });
        let is_on_top = ctx.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()));
        let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
        if focused.as_ref().is_none_or(|focused| focused.layer_id != ui.layer_id()) && is_on_top {
            ctx.memory_mut(|memory| {
                if let Some(focused) = &focused {
                    memory.surrender_focus(focused.id);
                }
                memory.move_focus(egui::FocusDirection::Next);
            });
        }

        scrolling(ui, height, content);
    });
    shown.should_close()
}
