//! Text, icons and small controls.

use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Id, Label, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind,
    TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, WidgetType, emath::GuiRounding, pos2, vec2,
};

use super::theme::*;
use super::{Button, Tone, fonts};
use crate::level::PlayAs;
use crate::picture::Sprite;

const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn text(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(fonts::regular(size)).color(colour)
}

pub fn bold(text: impl Into<String>, size: f32, colour: Color32) -> RichText {
    RichText::new(text).font(fonts::bold(size)).color(colour)
}

/// A label that is cut short rather than wrapped, and shown whole on hovering.
pub fn truncated(ui: &mut Ui, text: RichText) {
    ui.add(Label::new(text).truncate());
}

/// Paints `text` from the left of `room`, cut short if it does not fit.
pub fn paint_line(painter: &Painter, room: Rect, text: &str, font: egui::FontId) {
    let mut job = egui::text::LayoutJob::simple_singleline(text.into(), font, TEXT);
    job.wrap = egui::text::TextWrapping::truncate_at_width(room.width());
    let galley = painter.layout_job(job);
    painter.galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, TEXT);
}

/// The capitals above a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    truncated(ui, bold(title.to_uppercase(), 11.0, MUTED).extra_letter_spacing(0.4));
}

/// Paints a sprite sharply, by drawing it once for each size that is asked for.
pub fn paint_icon(painter: &Painter, sprite: Sprite, rect: Rect, tint: Color32) {
    let ctx = painter.ctx();
    let rect = rect.round_to_pixels(ctx.pixels_per_point());
    let side = (rect.width() * ctx.pixels_per_point()).round().clamp(1.0, 512.0) as usize;
    let id = Id::new((sprite, side));
    let texture = ctx.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image = ColorImage::from_rgba_premultiplied([side; 2], sprite.rasterise(side as u32).data());
        let texture = ctx.load_texture("sprite", image, TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    painter.image(texture.id(), rect, WHOLE_TEXTURE, tint);
}

pub fn icon(ui: &mut Ui, sprite: Sprite, side: f32) -> Rect {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint_icon(ui.painter(), sprite, rect, Color32::WHITE);
    rect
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
    (ui.painter().layout_no_wrap(key.into(), fonts::bold(12.0), TEXT).size().x + 11.0).max(20.0)
}

/// `bright` is the fill of the button that the cap lies on, if that is a bright one.
pub(super) fn paint_key_cap(ui: &Ui, centre: Pos2, key: &str, bright: Option<Color32>) {
    let rect = Rect::from_center_size(centre, vec2(key_cap_width(ui, key), 20.0));
    let (fill, outline, ink) = match bright {
        Some(fill) => (fill.lerp_to_gamma(INK, 0.14), fill.lerp_to_gamma(INK, 0.35), INK),
        None => (NIGHT, LINE, TEXT),
    };
    ui.painter().rect(rect, 4, fill, Stroke::new(1.0, outline), StrokeKind::Inside);
    ui.painter().text(centre, Align2::CENTER_CENTER, key, fonts::bold(12.0), ink);
}

pub fn key_cap(ui: &mut Ui, key: &str) {
    let (rect, _) = ui.allocate_exact_size(vec2(key_cap_width(ui, key), 20.0), Sense::hover());
    paint_key_cap(ui, rect.center(), key, None);
}

/// One of a few options, side by side in `width`. Says whether the choice changed.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, width: f32, chosen: &mut T, options: &[(T, &str)]) -> bool {
    let before = *chosen;
    let (rect, _) = ui.allocate_exact_size(vec2(width, 28.0), Sense::hover());
    ui.painter().rect(rect, 6, NIGHT, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let mut ui = super::row(ui, rect.shrink(2.0));
    ui.spacing_mut().item_spacing.x = 0.0;
    for &(option, label) in options {
        let tone = if option == before { Tone::Bright(TEXT) } else { Tone::Quiet };
        if Button::new(label).tone(tone).height(24.0).width((width - 4.0) / options.len() as f32).clicked(&mut ui) {
            *chosen = option;
        }
    }
    *chosen != before
}

pub fn tick_box(ui: &mut Ui, is_ticked: &mut bool, label: &str) -> Response {
    let galley = ui.painter().layout_no_wrap(label.into(), fonts::regular(13.0), TEXT);
    let sense = if ui.layer_id().order == egui::Order::Foreground { Sense::click() } else { Sense::CLICK };
    let (rect, mut response) = ui.allocate_exact_size(vec2(26.0 + galley.size().x, 20.0), sense);
    if response.clicked() {
        *is_ticked ^= true;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_ticked, label));
    let square = Rect::from_center_size(rect.left_center() + vec2(9.0, 0.0), Vec2::splat(18.0));
    let outline = if response.has_focus() {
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
pub const ROLES: [(PlayAs, &str); 3] = [(PlayAs::A, "A"), (PlayAs::B, "B"), (PlayAs::Both, "Both")];

/// The padding inside a text field.
pub const FIELD_MARGIN: Vec2 = vec2(8.0, 5.0);

/// One row of a grid: a name, and the controls that it names.
pub fn field(ui: &mut Ui, name: &str, controls: impl FnOnce(&mut Ui)) {
    ui.label(text(name, 13.0, MUTED));
    ui.horizontal(controls);
    ui.end_row();
}

/// Shows every button, and gives the meaning of the one that was clicked.
pub fn clicked_among<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    buttons.into_iter().filter_map(|(button, meaning)| button.clicked(ui).then_some(meaning)).last()
}

/// The row of buttons that ends a dialog or a card.
pub fn answers<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button, T)>) -> Option<T> {
    ui.add_space(2.0);
    let buttons = buttons.into_iter().map(|(button, meaning)| (button.height(40.0), meaning));
    ui.horizontal(|ui| clicked_among(ui, buttons)).inner
}

/// Paints a picture as large as fits in the middle of `room`.
pub fn paint_fitted(painter: &Painter, picture: &TextureHandle, room: Rect) {
    let size = picture.size_vec2() * (room.size() / picture.size_vec2()).min_elem();
    painter.image(picture.id(), Rect::from_center_size(room.center(), size), WHOLE_TEXTURE, Color32::WHITE);
}
