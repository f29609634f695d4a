//! What is painted on the cards and headings of the level select.

use bevy_egui::egui::{
    self, Align2, Rect, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use crate::app::gui::{self, Device, fonts, theme};
use crate::app::library::{Entry, Pack, PackKind, PackPlace};
use crate::app::platform::files;
use crate::level::{InLanguage, PlayAs};
use crate::picture::Sprite;
use crate::text::{Translate, sentences, t};

/// With a gap after them.
const STARS_WIDTH: f32 = 50.0;

pub fn paint_offer(ui: &Ui, card: &egui::Response, is_selected: bool, icon: Sprite, label: &str) {
    card.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    ui.painter().rect_stroke(card.rect, 10, Stroke::new(1.0, theme::LINE), StrokeKind::Outside);
    gui::paint_card(ui, card, is_selected, theme::PANEL);
    let centre = card.rect.center() - vec2(0.0, 12.0);
    ui.painter().circle_filled(centre, 20.0, theme::RAISED);
    gui::paint_icon(ui.painter(), icon, Rect::from_center_size(centre, Vec2::splat(24.0)), theme::TEXT);
    ui.painter().text(centre + vec2(0.0, 40.0), Align2::CENTER_CENTER, label, fonts::bold(13.0), theme::TEXT);
}

/// What a screen reader adds to the name and the stars of the chosen level.
pub fn about_entry(entry: &Entry, place: &PackPlace, is_next: bool) -> String {
    let place = t!("reader-card", number = place.index() + 1, count = place.pack().levels.len());
    let par = entry.par.map_or_else(|why| why.translated(), |par| t!("par", par));
    let tag = match (entry.is_in_hand, is_next) {
        (true, _) => t!("reader-unfinished"),
        (false, true) => t!("reader-next-level"),
        (false, false) => "",
    };
    sentences([place, par, t!("caption-role", role = entry.play_as), tag.into()])
}

pub fn paint_tag(ui: &Ui, card: Rect, is_in_hand: bool, is_next: bool) {
    let (word, colour) = match (is_in_hand, is_next) {
        (true, _) => (t!("tag-playing"), theme::TEAL),
        (false, true) => (t!("tag-next"), theme::AMBER),
        (false, false) => return,
    };
    paint_pill(ui, card.right_top() + vec2(-8.0, 1.0), word, colour);
}

fn paint_pill(ui: &Ui, right_centre: egui::Pos2, word: &str, colour: egui::Color32) {
    let tag = ui.painter().layout_no_wrap(word.into(), fonts::bold(11.0), theme::INK);
    let pill = Align2::RIGHT_CENTER.anchor_size(right_centre, tag.size() + vec2(16.0, 4.0));
    ui.painter().rect_filled(pill, 9, colour);
    ui.painter().galley(pill.center() - tag.size() / 2.0, tag, theme::INK);
}

pub fn paint_entry(ui: &Ui, rect: Rect, entry: &Entry, picture: Option<&TextureHandle>) {
    let (well, words) = rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - 42.0);
    gui::paint_well(ui.painter(), well, picture);
    let (name, score) = words.shrink2(vec2(4.0, 0.0)).split_top_bottom_at_fraction(0.55);
    let font = gui::fitting(ui, &entry.name, name.width(), [13.0, 11.5].map(fonts::bold));
    gui::paint_line(ui.painter(), name.translate(Vec2::Y), &entry.name, font);
    match entry.par {
        Ok(par) => {
            let role = entry.play_as;
            let mut words = if role == PlayAs::A { t!("par", par) } else { t!("role-and-par", role, par) };
            if role != PlayAs::A && gui::width_of(ui, &words, fonts::regular(12.0)) > score.width() - STARS_WIDTH {
                paint_pill(ui, well.right_bottom() - vec2(2.0, 10.0), &role.translated(), theme::MUTED);
                words = t!("par", par);
            }
            gui::paint_stars(ui.painter(), score.left_center(), 14.0, entry.stars);
            ui.painter().text(score.right_center(), Align2::RIGHT_CENTER, words, fonts::regular(12.0), theme::MUTED);
        }
        Err(why) => {
            let colour = if why.is_fault() { theme::DANGER } else { theme::MUTED };
            ui.painter().text(score.left_center(), Align2::LEFT_CENTER, why.translated(), fonts::regular(12.0), colour);
        }
    }
}

/// The words of a pack's heading. A narrow window has room only for its name, or for what is wrong with it.
pub fn pack_title(ui: &mut Ui, pack: &Pack) {
    let details = &pack.details;
    if let PackKind::Chapter(number) = pack.kind {
        let badge = ui.allocate_exact_size(Vec2::splat(22.0), Sense::hover()).0;
        ui.painter().rect_filled(badge, 6, theme::RAISED);
        ui.painter().text(badge.center(), Align2::CENTER_CENTER, number, fonts::bold(13.0), theme::TEXT);
    }
    let font = gui::fitting(ui, details.shown_name(), ui.available_width(), [18.0, 14.0].map(fonts::bold));
    gui::heading(ui, gui::bold(details.shown_name(), font.size, theme::TEXT));
    let (remark, colour) = match (&pack.fault, pack.kind) {
        (Some(fault), _) => (fault.clone(), theme::DANGER),
        (None, _) if Device::of(ui).is_phone && Device::of(ui).is_upright => return,
        (None, PackKind::Loose) if files::can_be_dropped() => (t!("drop-or-paste").into(), theme::MUTED),
        (None, PackKind::Loose) => (t!("open-or-paste").into(), theme::MUTED),
        (None, _) if details.author.is_empty() => (details.shown_note().into(), theme::MUTED),
        (None, _) => (t!("pack-by", author = details.author, note = details.shown_note()), theme::MUTED),
    };
    gui::truncated(ui, gui::text(remark, 13.0, colour));
}
