//! Text, icons and small controls.

use std::sync::Arc;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    self, Align2, Color32, Galley, Label, Painter, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, TextureHandle, Ui,
    Vec2, WidgetInfo, WidgetType, emath::GuiRounding, pos2, vec2,
};

use super::device::Device;
use super::fonts;
use super::picture::texture_of;
use super::theme::*;
use crate::app::input::PadButton;
use crate::picture::Sprite;
use crate::text::{one_line, t};

const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn text(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(one_line(&text.into())).font(fonts::regular(size)).color(colour)
}

pub fn bold(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(one_line(&text.into())).font(fonts::bold(size)).color(colour)
}

/// A label that is cut short rather than wrapped, and shown whole on hovering.
pub fn truncated(ui: &mut Ui, text: RichText) {
    add_truncated(ui, text);
}

/// The same, as a place that a screen reader can jump to.
pub fn heading(ui: &mut Ui, text: RichText) {
    let (words, id) = (text.text().to_owned(), add_truncated(ui, text));
    ui.ctx().accesskit_node_builder(id, |node| {
        node.set_role(Role::Heading);
        node.set_level(2);
        node.set_label(words);
        node.clear_value();
    });
}

fn add_truncated(ui: &mut Ui, text: RichText) -> egui::Id {
    let (corner, galley, response) = Label::new(text).truncate().layout_in_ui(ui);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, galley.text()));
    paint_within(ui.painter(), response.rect, corner, galley.clone());
    let id = response.id;
    if galley.elided {
        explain(ui, response, galley.text());
    }
    id
}

/// Tells a screen reader what something shows that is only painted.
pub fn name_picture(picture: &egui::Response, name: &str) {
    picture.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, name));
}

/// Shows `words` beside something that does nothing when it is clicked, once that is hovered or tapped.
pub fn explain(ui: &Ui, response: egui::Response, words: &str) {
    if !Device::of(ui).is_touch {
        response.on_hover_text(words);
    } else if ui.rect_contains_pointer(response.rect) && !ui.input(|input| input.pointer.any_down()) {
        response.show_tooltip_text(words);
    }
}

/// Paints text, but none of it above or below `room`. Stacked accents can reach any distance.
pub fn paint_within(painter: &Painter, room: Rect, corner: Pos2, galley: Arc<Galley>) {
    painter.with_clip_rect(room.expand(1.0)).galley(corner, galley, TEXT);
}

/// Paints `text` from the left of `room`, cut short if it does not fit.
pub fn paint_line(painter: &Painter, room: Rect, text: &str, font: egui::FontId) {
    paint_coloured_line(painter, room, text, font, TEXT);
}

fn paint_coloured_line(painter: &Painter, room: Rect, text: &str, font: egui::FontId, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(one_line(text), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room.width());
    let galley = painter.layout_job(job);
    paint_within(painter, room, room.left_center() - vec2(0.0, galley.size().y / 2.0), galley);
}

/// Paints a title, and a small remark under it.
pub fn paint_two_lines(ui: &Ui, room: Rect, title: &str, (remark, colour): (&str, Color32)) {
    let (upper, lower) = room.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.55);
    paint_line(ui.painter(), upper, title, fitting(ui, title, upper.width(), [15.0, 13.0].map(fonts::bold)));
    paint_coloured_line(ui.painter(), lower, remark, fonts::regular(11.0), colour);
}

/// The larger of two fonts if `text` fits `width` in that, or else the smaller.
pub fn fitting(ui: &Ui, text: &str, width: f32, [larger, smaller]: [egui::FontId; 2]) -> egui::FontId {
    if width_of(ui, text, larger.clone()) <= width { larger } else { smaller }
}

pub fn width_of(ui: &Ui, text: &str, font: egui::FontId) -> f32 {
    ui.painter().layout_no_wrap(one_line(text), font, TEXT).size().x
}

/// The capitals above a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    truncated(ui, bold(title.to_uppercase(), 11.0, MUTED).extra_letter_spacing(0.4));
}

/// Paints a sprite sharply, at any size.
pub fn paint_icon(painter: &Painter, sprite: Sprite, rect: Rect, tint: Color32) {
    let ctx = painter.ctx();
    let rect = rect.round_to_pixels(ctx.pixels_per_point());
    let side = (rect.width() * ctx.pixels_per_point()).round().clamp(1.0, 512.0) as u32;
    painter.image(texture_of(ctx, sprite, side).id(), rect, WHOLE_TEXTURE, tint);
}

pub fn icon(ui: &mut Ui, sprite: Sprite, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_icon(ui.painter(), sprite, rect, Color32::WHITE);
}

/// Three stars in a row from `left_centre`, of which `earned` are filled.
pub fn paint_stars(painter: &Painter, left_centre: Pos2, side: f32, earned: u8) {
    for index in 0..3 {
        let centre = left_centre + vec2(side * (0.5 + 1.1 * f32::from(index)), 0.0);
        let sprite = if index < earned { Sprite::Star } else { Sprite::StarEmpty };
        paint_icon(painter, sprite, Rect::from_center_size(centre, Vec2::splat(side)), Color32::WHITE);
    }
}

pub(super) fn key_cap_width(ui: &Ui, key: &str) -> f32 {
    (width_of(ui, key, fonts::bold(12.0)) + 11.0).max(20.0)
}

/// `bright` is the fill of the button that the cap lies on, if that is a bright one.
pub(super) fn paint_key_cap(ui: &Ui, centre: Pos2, key: &str, bright: Option<Color32>) {
    if let Some((letter, fill)) = face_button(key) {
        ui.painter().circle(centre, 10.0, fill, Stroke::new(1.0, INK));
        ui.painter().text(centre, Align2::CENTER_CENTER, letter, fonts::bold(12.0), INK);
        return;
    }
    let rect = Rect::from_center_size(centre, vec2(key_cap_width(ui, key), 20.0));
    let (fill, outline, ink) = match bright {
        Some(fill) => (fill.lerp_to_gamma(INK, 0.14), fill.lerp_to_gamma(INK, 0.35), INK),
        None => (NIGHT, LINE, TEXT),
    };
    ui.painter().rect(rect, 4, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
    ui.painter().text(centre, Align2::CENTER_CENTER, key, fonts::bold(12.0), ink);
}

/// The letter and the colour of one of a gamepad's four round buttons, by its symbol.
fn face_button(symbol: &str) -> Option<(char, Color32)> {
    let faces = [
        (PadButton::South, 'A', SOLVED),
        (PadButton::East, 'B', DANGER),
        (PadButton::West, 'X', SKY),
        (PadButton::North, 'Y', STRAW),
    ];
    faces.into_iter().find(|(button, ..)| button.symbol() == symbol).map(|(_, letter, colour)| (letter, colour))
}

pub fn key_cap(ui: &mut Ui, key: &str) {
    let (rect, cap) = ui.allocate_exact_size(vec2(key_cap_width(ui, key), 20.0), Sense::hover());
    name_picture(&cap, &t!("its-key", key));
    paint_key_cap(ui, rect.center(), key, None);
}

/// The face of something that can be picked from a grid.
pub fn paint_card(ui: &Ui, card: &egui::Response, is_selected: bool, fill: Color32) {
    let fill = if card.hovered() { HOVERED } else { fill };
    let outline = if is_selected { Stroke::new(2.0, AMBER) } else { Stroke::NONE };
    ui.painter().rect(card.rect, 10, fill, outline, StrokeKind::Inside);
}

/// The hollow in a card that holds a level's picture.
pub fn paint_well(painter: &Painter, well: Rect, picture: Option<&TextureHandle>) {
    painter.rect_filled(well, 6, WELL);
    if let Some(picture) = picture {
        paint_fitted(painter, picture, well.shrink(3.0));
    }
}

/// Paints a picture as large as fits in the middle of `room`.
pub fn paint_fitted(painter: &Painter, picture: &TextureHandle, room: Rect) {
    let size = picture.size_vec2() * (room.size() / picture.size_vec2()).min_elem();
    painter.image(picture.id(), Rect::from_center_size(room.center(), size), WHOLE_TEXTURE, Color32::WHITE);
}
