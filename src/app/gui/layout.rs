//! Bars, cards and menus.

use bevy_egui::egui::accesskit::TextDirection;
use bevy_egui::egui::{
    self, Align, Align2, Area, Frame, Id, Layout, Margin, Panel, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder,
};

use super::device::{Device, TARGET};
use super::theme::*;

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
    let row = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    row.ctx().accesskit_node_builder(row.unique_id(), |node| node.set_text_direction(TextDirection::RightToLeft));
    row
}

pub fn column(ui: &mut Ui, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min)))
}

/// Lays things out side by side. On a phone, what does not fit goes on below.
pub fn flow<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    if Device::of(ui).is_phone { ui.horizontal_wrapped(content).inner } else { ui.horizontal(content).inner }
}

/// Of each of as many even columns of at least `least_width` as fit, and no fewer than `fewest`.
pub fn column_width(ui: &Ui, least_width: f32, fewest: u8) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    let room = ui.available_width() + gap;
    (room / (room / least_width).floor().max(fewest.into()) - gap).floor()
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
