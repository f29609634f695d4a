//! The cards of the levels, chapter by chapter.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, Rect, ScrollArea, Sense, Stroke, StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::selection::{ScrollTo, Select, Selection, Slot, columns, own_slots};
use crate::app::gui::{self, Controls, RootUi, fonts, theme};
use crate::app::input::Action;
use crate::app::library::{Campaign, Catalog, Chapter, Entry, LevelId, Place, Thumbnails, WantThumbnails};
use crate::level::PlayAs;
use crate::picture::Sprite;

const GAP: f32 = 10.0;
/// A selected card is scrolled this far into view, which shows the heading above it.
const HEADING_ROOM: f32 = 52.0;

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    catalog: Res<'w, Catalog>,
    thumbnails: Res<'w, Thumbnails>,
    selection: Res<'w, Selection>,
    controls: Controls<'w>,
    /// The last move of the selection that was scrolled to.
    moves_seen: Local<'s, u64>,
    in_view: Local<'s, Vec<LevelId>>,
}

pub fn show(
    mut ui: ResMut<RootUi>,
    campaign: Res<Campaign>,
    place: Res<Place>,
    mut cards: Cards,
    mut was_shown: Local<bool>,
) {
    let (columns, width) = (columns(ui.content_rect().width()), ui.available_width() - 36.0);
    let card_width = ((width + GAP) / columns as f32 - GAP).clamp(40.0, 260.0).floor();
    let size = vec2(card_width, (card_width * 0.42).round() + 53.0);
    let mut area = ScrollArea::vertical().auto_shrink(false);
    if !std::mem::replace(&mut *was_shown, true) && place.scroll.is_finite() {
        area = area.vertical_scroll_offset(place.scroll.max(0.0));
    }
    *cards.in_view = vec![cards.catalog.daily()];
    let scrolled = area.show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.add_space(6.0);
        for chapter in campaign.chapters() {
            let slots: Vec<Slot> = chapter.levels.iter().map(|level| Slot::Level(level.id.clone())).collect();
            cards.section(ui, Some(chapter), &slots, columns, size);
        }
        cards.section(ui, None, &own_slots(&cards.catalog), columns, size);
        ui.add_space(8.0);
    });
    if scrolled.state.offset.y != place.scroll {
        cards.controls.write(ScrollTo(scrolled.state.offset.y));
    }
    if *cards.in_view != cards.thumbnails.wanted() {
        cards.controls.write(WantThumbnails(cards.in_view.clone()));
    }
}

impl Cards<'_, '_> {
    fn section(&mut self, ui: &mut Ui, chapter: Option<&Chapter>, slots: &[Slot], columns: usize, size: Vec2) {
        let entries = slots.iter().filter_map(|slot| self.catalog.entry(slot.level()?));
        let stars = entries.map(|entry| usize::from(entry.stars)).sum();
        heading(ui, columns as f32 * (size.x + GAP) - GAP, chapter, stars, 3 * slots.len());
        for row in slots.chunks(columns) {
            ui.horizontal(|ui| {
                ui.add_space(12.0);
                for slot in row {
                    self.card(ui, size, slot);
                }
            });
        }
    }

    fn card(&mut self, ui: &mut Ui, size: Vec2, slot: &Slot) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let is_selected = self.selection.slot.as_ref() == Some(slot);
        if is_selected && std::mem::replace(&mut *self.moves_seen, self.selection.moves) != self.selection.moves {
            ui.scroll_to_rect(rect.expand2(vec2(0.0, HEADING_ROOM)), None);
        }
        if response.clicked() || response.secondary_clicked() {
            self.controls.write(Select(slot.clone()));
        }
        if response.clicked() {
            self.controls.write(Action::PlaySelected);
        }
        let id = match slot {
            Slot::New => return paint_offer(ui, &response, is_selected, Sprite::IconPlus, "New level"),
            Slot::Import => return paint_offer(ui, &response, is_selected, Sprite::IconImport, "Open a file"),
            Slot::Level(id) => id,
        };
        let entry = self.catalog.entry(id);
        let label = || entry.map(|entry| format!("{}, {} stars", entry.name, entry.stars)).unwrap_or_default();
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        if ui.is_rect_visible(rect) {
            self.in_view.push(id.clone());
            paint_card(ui, &response, is_selected, theme::RAISED, Stroke::NONE);
            if let Some(entry) = entry {
                paint_entry(ui, rect, entry, self.thumbnails.get(id));
                paint_tag(ui, rect, entry.is_in_hand, self.catalog.next.as_ref() == Some(id));
            }
        }
    }
}

fn heading(ui: &mut Ui, width: f32, chapter: Option<&Chapter>, stars: usize, most_stars: usize) {
    let (rect, _) = ui.allocate_exact_size(vec2(width + 12.0, 26.0), Sense::hover());
    let rect = rect.with_min_x(rect.left() + 12.0).translate(vec2(0.0, 3.0));
    let mut row = gui::row(ui, rect.with_max_x(rect.right() - 76.0));
    if let Some(chapter) = chapter {
        let badge = row.allocate_exact_size(Vec2::splat(22.0), Sense::hover()).0;
        row.painter().rect_filled(badge, 6, theme::RAISED);
        row.painter().text(badge.center(), Align2::CENTER_CENTER, chapter.number, fonts::bold(13.0), theme::TEXT);
        let mut right = gui::row_from_right(ui, rect);
        right.spacing_mut().item_spacing.x = 5.0;
        right.label(gui::bold(format!("{stars} / {most_stars}"), 13.0, theme::TEXT));
        gui::icon(&mut right, Sprite::Star, 16.0);
    }
    let (title, subject) = chapter
        .map_or(("My levels", "Drop a file on the window, or paste one"), |chapter| (chapter.title, chapter.theme));
    row.label(gui::bold(title, 18.0, theme::TEXT));
    gui::truncated(&mut row, gui::text(subject, 13.0, theme::MUTED));
}

fn paint_card(ui: &Ui, card: &egui::Response, is_selected: bool, fill: Color32, outline: Stroke) {
    let fill = if card.hovered() { theme::HOVERED } else { fill };
    let outline = if is_selected { Stroke::new(2.0, theme::AMBER) } else { outline };
    ui.painter().rect(card.rect, 10, fill, outline, StrokeKind::Inside);
}

fn paint_offer(ui: &Ui, card: &egui::Response, is_selected: bool, icon: Sprite, label: &str) {
    card.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    paint_card(ui, card, is_selected, theme::PANEL, Stroke::new(1.0, theme::LINE));
    let centre = card.rect.center() - vec2(0.0, 12.0);
    ui.painter().circle_filled(centre, 20.0, theme::RAISED);
    gui::paint_icon(ui.painter(), icon, Rect::from_center_size(centre, Vec2::splat(24.0)), theme::TEXT);
    ui.painter().text(centre + vec2(0.0, 40.0), Align2::CENTER_CENTER, label, fonts::bold(13.0), theme::TEXT);
}

fn paint_tag(ui: &Ui, card: Rect, is_in_hand: bool, is_next: bool) {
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

fn paint_entry(ui: &Ui, rect: Rect, entry: &Entry, picture: Option<&TextureHandle>) {
    let (well, words) = rect.shrink(6.0).split_top_bottom_at_y(rect.bottom() - 42.0);
    ui.painter().rect_filled(well, 6, Color32::from_rgb(0x1d, 0x22, 0x39));
    if let Some(picture) = picture {
        gui::paint_fitted(ui.painter(), picture, well.shrink(3.0));
    }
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
