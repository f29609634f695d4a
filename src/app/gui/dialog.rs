//! Dialogs, and the scrolling that lets them fit any window.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{self, Color32, Event, Frame, Id, Key, Modal, Modifiers, ScrollArea, Sense, Ui, vec2};

use super::button::{Button, Tone};
use super::device::{Device, TARGET};
use super::fonts;
use super::layout::{card, row, row_from_right};
use super::theme::TEXT;
use super::widgets::{bold, fitting, truncated};
use crate::text::t;

/// How much is scrolled into view around a control that takes the focus, in points.
const FOCUS_MARGIN: f32 = 30.0;

/// What [`scrolling`] remembers from one pass to the next.
#[derive(Clone, Copy, Default)]
struct Showing {
    pass: u64,
    focus: Option<Id>,
    has_had_key: bool,
}

/// Scrolls within `height`, from the top. No mouse is needed: it follows the focus as keys move that, and the page keys.
///
/// Gives the height of all that there is.
pub fn scrolling(ui: &mut Ui, height: f32, content: impl FnOnce(&mut Ui)) -> f32 {
    let (id, pass) = (ui.id().with("showing"), ui.ctx().cumulative_pass_nr());
    let before = ui.data(|data| data.get_temp::<Showing>(id)).filter(|before| before.pass + 1 == pass);
    let area = ScrollArea::vertical().max_height(height).auto_shrink([false, true]);
    let area = if before.is_none() { area.vertical_scroll_offset(0.0) } else { area };
    let shown = area.show(ui, |ui| {
        let whole = Frame::new().inner_margin(4).show(ui, content).response;
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
        let focused =
            focused.filter(|focused| focused.layer_id == ui.layer_id() && whole.rect.contains_rect(focused.rect));
        let before = before.unwrap_or_default();
        let has_key = ui.input(|input| input.raw.events.iter().any(|event| matches!(event, Event::Key { .. })));
        let focus = focused.as_ref().map(|focused| focused.id);
        let now = Showing { pass, focus, has_had_key: before.has_had_key || has_key };
        if now.has_had_key
            && focus != before.focus
            && let Some(focused) = focused
        {
            ui.scroll_to_rect_animation(focused.rect.expand(FOCUS_MARGIN), None, ScrollAnimation::none());
        }
        ui.data_mut(|data| data.insert_temp(id, now));
        for (key, direction) in [(Key::PageUp, 1.0), (Key::PageDown, -1.0)] {
            if ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)) {
                ui.scroll_with_delta(vec2(0.0, direction * height * 0.7));
            }
        }
    });
    shown.content_size.y
}

/// A dialog over everything else, which scrolls if the window is small. Says whether it was dismissed.
///
/// Its first control takes the focus, so that the keyboard alone can work it.
pub fn dialog(ctx: &egui::Context, title: &str, width: f32, content: impl FnOnce(&mut Ui)) -> bool {
    let (room, is_phone) = (ctx.content_rect().size(), Device::of(ctx).is_phone);
    // Around the contents, and above and below them with the title.
    let (margin, taken_height) = if is_phone { (8, 76.0) } else { (16, 110.0) };
    let modal =
        Modal::new(Id::new(title)).frame(card().inner_margin(margin)).backdrop_color(Color32::from_black_alpha(190));
    let shown = modal.show(ctx, |ui| {
        ctx.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_label(title);
            node.set_modal();
        });
        ui.set_width(width.min(room.x - 2.0 * f32::from(margin) - 12.0).max(40.0));
        let height = (room.y - taken_height).max(40.0);
        ui.set_max_height(height + 48.0);
        let heading =
            ui.allocate_exact_size(vec2(ui.available_width(), if is_phone { 34.0 } else { 26.0 }), Sense::hover()).0;
        let is_on_top = ctx.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()));
        let focused = ctx.memory(|memory| memory.focused()).and_then(|id| ctx.read_response(id));
        // Escape takes the focus away. A screen reader would begin on the first control as the dialog closed.
        let is_closing = ui.input(|input| input.key_pressed(Key::Escape));
        if focused.as_ref().is_none_or(|focused| focused.layer_id != ui.layer_id()) && is_on_top && !is_closing {
            ctx.memory_mut(|memory| {
                if let Some(focused) = &focused {
                    memory.surrender_focus(focused.id);
                }
                memory.move_focus(egui::FocusDirection::Next);
            });
        }

        // On a phone a long dialog leaves nothing beside it to tap, and its last buttons may be out of sight.
        let has_cross = scrolling(ui, height, content) > height - 2.0 * TARGET && is_phone;
        let words = heading.with_min_x(heading.left() + 4.0);
        let words = if has_cross { words.with_max_x(words.right() - TARGET) } else { words };
        let size = fitting(ui, title, words.width(), [21.0, 16.0].map(fonts::bold)).size;
        truncated(&mut row(ui, words), bold(title, size, TEXT));
        let cross = Button::new("×").described(t!("close").into()).tone(Tone::Quiet).height(TARGET).exact_width(TARGET);
        has_cross && cross.clicked(&mut row_from_right(ui, heading.expand(5.0)))
    });
    shown.inner || shown.should_close()
}
