//! The cards of the levels, chapter by chapter.

use bevy_egui::egui::{
    self, Align2, Color32, Key, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};

use super::Action;
use super::catalogue::{Catalogue, Entry, NoPar, Slot};
use crate::app::campaign::{self, CHAPTERS};
use crate::app::gui::{self, fonts, theme};
use crate::app::keys::Keys;
use crate::level::PlayAs;
use crate::picture::Sprite;

const GAP: f32 = 10.0;
const LEAST_CARD_WIDTH: f32 = 132.0;

pub fn show(ui: &mut Ui, catalogue: &mut Catalogue, keys: &Keys) -> Option<Action> {
    let width = ui.available_width() - 36.0;
    let columns = if width >= 6.0 * LEAST_CARD_WIDTH + 5.0 * GAP { 6 } else { 3 };
    let card_width = ((width + GAP) / columns as f32 - GAP).clamp(40.0, 260.0).floor();
    let size = vec2(card_width, (card_width * 0.42).round() + 53.0);
    let slots = catalogue.slots();
    move_selection(catalogue, &slots, columns as isize, keys);

    let mut action = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.add_space(6.0);
        let chapter_of =
            |slot: &Slot| if let Slot::Campaign(index) = slot { Some(campaign::LEVELS[*index].chapter) } else { None };
        for section in slots.chunk_by(|one, next| chapter_of(one) == chapter_of(next)) {
            let stars =
                section.iter().filter_map(|slot| catalogue.entry(slot)).map(|entry| usize::from(entry.stars)).sum();
            heading(ui, columns as f32 * (size.x + GAP) - GAP, chapter_of(&section[0]), stars, 3 * section.len());
            for row in section.chunks(columns) {
                ui.horizontal(|ui| {
                    ui.add_space(12.0);
                    for slot in row {
                        let response = card(ui, size, slot, catalogue);
                        if *slot == catalogue.selected && std::mem::take(&mut catalogue.is_selection_new) {
                            ui.scroll_to_rect(response.rect.expand2(vec2(0.0, 52.0)), None);
                        }
                        if response.clicked() || response.secondary_clicked() {
                            catalogue.selected = slot.clone();
                            action = response.clicked().then(|| Action::Open(slot.clone()));
                        }
                    }
                });
            }
        }
        ui.add_space(8.0);
    });
    action
}

fn move_selection(catalogue: &mut Catalogue, slots: &[Slot], columns: isize, keys: &Keys) {
    for press in keys.presses() {
        let change = match press.chord.key {
            Key::ArrowLeft => -1,
            Key::ArrowRight => 1,
            Key::Tab => [1, -1][usize::from(press.chord.shift)],
            Key::ArrowUp => -columns,
            Key::ArrowDown => columns,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => continue,
        };
        let index = slots.iter().position(|slot| *slot == catalogue.selected).unwrap_or(0);
        catalogue.selected = slots[index.saturating_add_signed(change).min(slots.len() - 1)].clone();
        catalogue.is_selection_new = true;
    }
}

fn heading(ui: &mut Ui, width: f32, chapter: Option<usize>, stars: usize, most_stars: usize) {
    let (rect, _) = ui.allocate_exact_size(vec2(width + 12.0, 26.0), Sense::hover());
    let rect = rect.with_min_x(rect.left() + 12.0).translate(vec2(0.0, 3.0));
    let mut row = gui::row(ui, rect.with_max_x(rect.right() - 76.0));
    if let Some(chapter) = chapter {
        let badge = row.allocate_exact_size(Vec2::splat(22.0), Sense::hover()).0;
        row.painter().rect_filled(badge, 6, theme::RAISED);
        row.painter().text(badge.center(), Align2::CENTER_CENTER, chapter + 1, fonts::bold(13.0), theme::TEXT);
        let mut right = gui::row_from_right(ui, rect);
        right.spacing_mut().item_spacing.x = 5.0;
        right.label(gui::bold(format!("{stars} / {most_stars}"), 13.0, theme::TEXT));
        gui::icon(&mut right, Sprite::Star, 16.0);
    }
    let (title, subject) =
        chapter.map_or(("My levels", "Drop a file on the window, or paste one"), |chapter| CHAPTERS[chapter]);
    row.label(gui::bold(title, 18.0, theme::TEXT));
    gui::truncated(&mut row, gui::text(subject, 13.0, theme::MUTED));
}

fn card(ui: &mut Ui, size: Vec2, slot: &Slot, catalogue: &Catalogue) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let entry = catalogue.entry(slot);
    let offer = [(Slot::New, Sprite::IconPlus, "New level"), (Slot::Import, Sprite::IconImport, "Open a file")]
        .into_iter()
        .find(|(which, ..)| which == slot);
    let label = || {
        offer
            .as_ref()
            .map(|(.., label)| label.to_string())
            .or(entry.map(|entry| format!("{}, {} stars", entry.name, entry.stars)))
    };
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label().unwrap_or_default()));
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let fill = if response.hovered() {
        theme::HOVERED
    } else if offer.is_some() {
        theme::PANEL
    } else {
        theme::RAISED
    };
    let outline = if *slot == catalogue.selected {
        Stroke::new(2.0, theme::AMBER)
    } else if offer.is_some() {
        Stroke::new(1.0, theme::LINE)
    } else {
        Stroke::NONE
    };
    ui.painter().rect(rect, 10, fill, outline, StrokeKind::Inside);
    if let Some((_, icon, label)) = offer {
        let centre = rect.center() - vec2(0.0, 12.0);
        ui.painter().circle_filled(centre, 20.0, theme::RAISED);
        gui::paint_icon(ui.painter(), icon, Rect::from_center_size(centre, Vec2::splat(24.0)), theme::TEXT);
        ui.painter().text(centre + vec2(0.0, 40.0), Align2::CENTER_CENTER, label, fonts::bold(13.0), theme::TEXT);
    } else if let Some(entry) = entry {
        paint_entry(ui, rect, entry);
        let is_next = catalogue.next.map(Slot::Campaign).as_ref() == Some(slot);
        if let Some(tag) = entry.is_in_hand.then_some("Playing").or(is_next.then_some("Next")) {
            let tag = ui.painter().layout_no_wrap(tag.into(), fonts::bold(11.0), theme::INK);
            let pill =
                Align2::RIGHT_CENTER.anchor_size(rect.right_top() + vec2(-8.0, 1.0), tag.size() + vec2(16.0, 4.0));
            ui.painter().rect_filled(pill, 9, if entry.is_in_hand { theme::TEAL } else { theme::AMBER });
            ui.painter().galley(pill.center() - tag.size() / 2.0, tag, theme::INK);
        }
    }
    response
}

fn paint_entry(ui: &mut Ui, rect: Rect, entry: &Entry) {
    let (well, words) = rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - 42.0);
    ui.painter().rect_filled(well, 6, Color32::from_rgb(0x1d, 0x22, 0x39));
    if let Some(picture) = &entry.picture {
        gui::paint_fitted(ui.painter(), picture, well.shrink(3.0));
    }
    let (name, score) = words.shrink2(vec2(4.0, 0.0)).split_top_bottom_at_fraction(0.55);
    let font = fonts::bold(if entry.name.len() > 16 { 11.5 } else { 13.0 });
    gui::paint_line(ui.painter(), name.translate(Vec2::Y), &entry.name, font);
    match entry.par {
        Ok(par) => {
            let play_as = entry
                .opened
                .as_ref()
                .map(|opened| opened.draft.details.play_as)
                .filter(|&play_as| play_as != PlayAs::A);
            let role = play_as.map_or(String::new(), |play_as| format!("{play_as} · "));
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
            let colour = if why == NoPar::SeveralCases { theme::MUTED } else { theme::DANGER };
            ui.painter().text(score.left_center(), Align2::LEFT_CENTER, why, fonts::regular(12.0), colour);
        }
    }
}
