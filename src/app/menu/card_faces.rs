//! What is painted on the cards of the level select.

use bevy_egui::egui::{self, Align2, Rect, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::app::gui::{self, fonts, theme};
use crate::app::library::Entry;
use crate::level::PlayAs;
use crate::picture::Sprite;

pub fn paint_offer(ui: &Ui, card: &egui::Response, is_selected: bool, icon: Sprite, label: &str) {
    card.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    ui.painter().rect_stroke(card.rect, 10, Stroke::new(1.0, theme::LINE), StrokeKind::Outside);
    gui::paint_card(ui, card, is_selected, theme::PANEL);
    let centre = card.rect.center() - vec2(0.0, 12.0);
    ui.painter().circle_filled(centre, 20.0, theme::RAISED);
    gui::paint_icon(ui.painter(), icon, Rect::from_center_size(centre, Vec2::splat(24.0)), theme::TEXT);
    ui.painter().text(centre + vec2(0.0, 40.0), Align2::CENTER_CENTER, label, fonts::bold(13.0), theme::TEXT);
}

pub fn paint_tag(ui: &Ui, card: Rect, is_in_hand: bool, is_next: bool) {
    let (word, colour) = match (is_in_hand, is_next) {
        (true, _) => ("Playing", theme::TEAL),
        (false, true) => ("Next", theme::AMBER),
        (false, false) => return,
    };
    let tag = ui.painter().layout_no_wrap(word.into(), fonts::bold(11.0), theme::INK);
    let pill = Align2::RIGHT_CENTER.anchor_size(card.right_top() + vec2(-8.0, 1.0), tag.size() + vec2(16.0, 4.0));
    ui.painter().rect_filled(pill, 9, colour);
    ui.painter().galley(pill.center() - tag.size() / 2.0, tag, theme::INK);
}

pub fn paint_entry(ui: &Ui, rect: Rect, entry: &Entry, picture: Option<&TextureHandle>) {
    let (well, words) = rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - 42.0);
    gui::paint_well(ui.painter(), well, picture);
    let (name, score) = words.shrink2(vec2(4.0, 0.0)).split_top_bottom_at_fraction(0.55);
    let font = fonts::bold(if entry.name.len() > 16 { 11.5 } else { 13.0 });
    gui::paint_line(ui.painter(), name.translate(Vec2::Y), &entry.name, font);
    match entry.par {
        Ok(par) => {
            let role = if entry.play_as == PlayAs::A { String::new() } else { format!("{} · ", entry.play_as) };
            gui::paint_stars(ui.painter(), score.left_center(), 14.0, entry.stars);
            ui.painter().text(
                score.right_center(),
                Align2::RIGHT_CENTER,
                format!("{role}par {par}"),
                fonts::regular(12.0),
                theme::MUTED,
            );
        }
        Err(why) => {
            let colour = if why.is_fault() { theme::DANGER } else { theme::MUTED };
            ui.painter().text(score.left_center(), Align2::LEFT_CENTER, why, fonts::regular(12.0), colour);
        }
    }
}
