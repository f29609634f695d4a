//! The controls of dialogs and forms.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    self, Grid, Label, Rect, Response, Sense, Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    vec2,
};

use super::button::Button;
use super::device::Device;
use super::dialog::dialog;
use super::fonts;
use super::layout::{flow, row};
use super::reader::announce_contents;
use super::theme::*;
use super::widgets::{paint_icon, text};
use crate::app::input::InterfaceInput;
use crate::level::{PlayAs, Scenery};
use crate::picture::Sprite;
use crate::text::t;

/// One of a few options, side by side in `width`, or on a phone in all that there is. Says whether the choice changed.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, width: f32, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    let device = Device::of(ui);
    let width = if device.is_phone { ui.available_width() } else { width };
    let (rect, _) = ui.allocate_exact_size(vec2(width, device.target(24.0) + 4.0), Sense::hover());
    ui.painter().rect(rect, 6, NIGHT, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let mut ui = row(ui, rect.shrink(2.0));
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_role(Role::RadioGroup));
    ui.spacing_mut().item_spacing.x = 0.0;
    for &(option, label) in options {
        let (button, share) =
            (Button::new(label).option(option == before).height(24.0), (width - 4.0) / options.len() as f32);
        if (if device.is_phone { button.exact_width(share) } else { button.width(share) }).clicked(&mut ui) {
            *chosen = option;
        }
    }
    *chosen != before
}

pub fn tick_box(ui: &mut Ui, is_ticked: &mut bool, label: &str) -> Response {
    let galley = ui.painter().layout_no_wrap(label.into(), fonts::regular(13.0), TEXT);
    let sense = if ui.layer_id().order == egui::Order::Foreground { Sense::click() } else { Sense::CLICK };
    let (rect, mut response) = ui.allocate_exact_size(vec2(26.0 + galley.size().x, Device::of(ui).target(20.0)), sense);
    if response.clicked() {
        *is_ticked = !*is_ticked;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_ticked, label));
    let square = Rect::from_center_size(rect.left_center() + vec2(9.0, 0.0), Vec2::splat(18.0));
    let outline = if response.has_focus() && !Device::of(ui).is_touch {
        Stroke::new(2.0, AMBER)
    } else {
        Stroke::new(1.0, if response.hovered() { TEXT } else { DISABLED })
    };
    ui.painter().rect(square, 4, if *is_ticked { TEXT } else { NIGHT }, outline, StrokeKind::Middle);
    if *is_ticked {
        paint_icon(ui.painter(), Sprite::IconCheck, square.shrink(3.0), INK);
    }
    ui.painter().galley(pos2(rect.left() + 26.0, rect.center().y - galley.size().y / 2.0), galley, TEXT);
    response
}

/// The options of a [`choice`] of whom to play as.
pub fn roles() -> [(PlayAs, &'static str); 3] {
    [(PlayAs::A, "A"), (PlayAs::B, "B"), (PlayAs::Both, t!("role-both"))]
}

pub fn sceneries() -> [(Scenery, &'static str); 3] {
    [
        (Scenery::Hedge, t!("scenery-hedge")),
        (Scenery::Stone, t!("scenery-stone")),
        (Scenery::Reeds, t!("scenery-reeds")),
    ]
}

/// A field for one line of text, as wide as a [`choice`] would be.
pub fn text_edit<'a>(ui: &Ui, text: &'a mut String, width: f32) -> TextEdit<'a> {
    sized(ui, TextEdit::singleline(text), width)
}

/// The same for a long line, which wraps so that all of it shows.
pub fn wrapping_text_edit<'a>(ui: &Ui, text: &'a mut String, width: f32) -> TextEdit<'a> {
    sized(ui, TextEdit::multiline(text).desired_rows(1).return_key(None), width)
}

fn sized<'a>(ui: &Ui, field: TextEdit<'a>, width: f32) -> TextEdit<'a> {
    let (width, padding) = if Device::of(ui).is_phone { (ui.available_width(), 15.0) } else { (width, 5.0) };
    field.desired_width(width).margin(vec2(8.0, padding))
}

/// A grid of [`field`]s. On a phone each name stands above its controls.
pub fn form(ui: &mut Ui, id: &str, fields: impl FnOnce(&mut Ui)) {
    let device = Device::of(ui);
    if device.is_phone {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.spacing_mut().interact_size = Vec2::splat(device.target(0.0));
            fields(ui);
        });
    } else {
        Grid::new(id).num_columns(2).spacing([12.0, 10.0]).show(ui, fields);
    }
}

/// One row of a grid: a name, and the controls that it names.
pub fn field(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    if !(name.is_empty() && Device::of(ui).is_phone) {
        ui.label(text(name, 13.0, MUTED));
    }
    flow(ui, controls);
    ui.end_row();
}

/// Says what has gone wrong in a dialog, to a screen reader too.
pub fn complaint(ui: &mut Ui, words: &str) {
    ui.scope(|ui| {
        announce_contents(ui);
        ui.add(Label::new(text(words, 14.0, DANGER)).wrap());
    });
}

/// Shows every button, and gives the meaning of the one that was clicked.
pub fn clicked_among<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    buttons.into_iter().filter_map(|(button, meaning)| button.clicked(ui).then_some(meaning)).last()
}

/// The row of buttons that ends a dialog or a card.
pub fn answers<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    ui.add_space(2.0);
    let buttons = buttons.into_iter().map(|(button, meaning)| (button.height(40.0), meaning));
    flow(ui, |ui| clicked_among(ui, buttons))
}

/// Whether Enter was pressed in a dialog's field. That means "go ahead", and not only "I have stopped typing".
pub fn is_confirmed(ctx: &egui::Context, interface: &InterfaceInput) -> bool {
    interface.is_typing && ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A dialog of a few words and some buttons. Gives the answer once there is one; dismissing it means `dismissal`.
pub fn question<T>(
    ctx: &egui::Context,
    title: &str,
    words: &str,
    buttons: impl IntoIterator<Item = (Button, T)>,
    dismissal: T,
) -> Option<T> {
    let mut answer = None;
    let is_dismissed = dialog(ctx, title, 440.0, |ui| {
        ui.label(text(words, 14.0, MUTED));
        answer = answers(ui, buttons);
    });
    answer.or(is_dismissed.then_some(dismissal))
}
