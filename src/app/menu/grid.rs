//! The cards of the levels, pack by pack. One's own can be dragged into another order.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{
    self, DragAndDrop, Frame, Margin, Popup, Rect, Response, ScrollArea, Sense, Stroke, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::card_faces::{about_entry, pack_title, paint_entry, paint_offer, paint_tag};
use super::menus::{CardMenu, MENU_WIDTH, put};
use super::organising::MovePack;
use super::phone;
use super::selection::columns;
use super::slot::{Select, SelectedCard, Slot};
use crate::app::editor::Document;
use crate::app::gui::{self, Button, Controls, Device, RootUi, Tone, theme};
use crate::app::input::{Action, Subject};
use crate::app::library::{
    Bookmark, BookmarkChange, Catalog, Change, LevelId, Pack, PackKind, PackPlace, Shelf, Sources, Thumbnails,
    WantThumbnails, scenery_of_daily,
};
use crate::level::{InLanguage, Scenery};
use crate::picture::Sprite;
use crate::text::t;

const GAP: f32 = 10.0;
const INDENT: f32 = 12.0;
/// A selected card is scrolled this far into view, which shows the heading above it.
const HEADING_ROOM: f32 = 52.0;
/// Something that is dragged this near to the top or the bottom scrolls the list, by so much in a frame.
const EDGE: f32 = 40.0;
const EDGE_SCROLL: f32 = 14.0;
/// A longer pack has cards only where it is in view. A shorter one has them all, for a screen reader.
const MOST_LAID_OUT: usize = 200;

/// The folder of a pack whose heading is being dragged.
struct DraggedPack(PathBuf);

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    catalog: Res<'w, Catalog>,
    sources: Res<'w, Sources>,
    shelf: Res<'w, Shelf>,
    thumbnails: Res<'w, Thumbnails>,
    selection: Res<'w, SelectedCard>,
    controls: Controls<'w>,
    /// The last move of the selection that was scrolled to.
    moves_seen: Local<'s, u64>,
    columns_seen: Local<'s, Option<usize>>,
    in_view: Local<'s, Vec<(LevelId, Scenery)>>,
}

pub fn show(
    mut ui: ResMut<RootUi>,
    bookmark: Res<Bookmark>,
    document: Res<Document>,
    mut cards: Cards,
    mut was_shown: Local<bool>,
) {
    let is_phone = Device::of(&ui).is_phone;
    let (columns, width) = (columns(&ui), ui.available_width() - if is_phone { 2.0 } else { 3.0 } * INDENT);
    let card_width = ((width + GAP) / columns as f32 - GAP).clamp(40.0, 280.0).floor();
    let size = vec2(card_width, (card_width * 0.42).round() + 53.0);
    let mut area = ScrollArea::vertical().auto_shrink(false);
    if !std::mem::replace(&mut *was_shown, true) && bookmark.scroll.is_finite() {
        area = area.vertical_scroll_offset(bookmark.scroll.max(0.0));
    }
    // With another number of columns the chosen card is somewhere else, as if it had moved.
    if cards.columns_seen.replace(columns).is_some_and(|before| before != columns) {
        *cards.moves_seen = u64::MAX;
    }
    *cards.in_view = vec![(cards.catalog.daily(), scenery_of_daily(cards.catalog.today))];
    let scrolled = area.show(&mut ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.add_space(6.0);
        if is_phone {
            let draft = document.is_unsaved().then(|| document.title());
            Frame::new().inner_margin(Margin::symmetric(INDENT as i8, 2)).show(ui, |ui| {
                phone::header(ui, &cards.catalog, &cards.thumbnails, draft, &mut cards.controls);
            });
        }
        for pack in cards.catalog.packs.clone() {
            cards.section(ui, &pack, columns, size);
        }
        ui.add_space(8.0);
        cards.follow_drag(ui);
    });
    if scrolled.state.offset.y != bookmark.scroll {
        cards.controls.write(Change::Bookmark(BookmarkChange::Scroll(scrolled.state.offset.y)));
    }
    if *cards.in_view != cards.thumbnails.wanted() {
        cards.controls.write(WantThumbnails(cards.in_view.clone()));
    }
}

/// The buttons of a pack's heading, from the right.
fn offers(pack: &Pack, device: Device, has_deleted: bool) -> Vec<(Button, Action)> {
    let keep = || (Button::new(t!("keep")).tone(Tone::Bright(theme::AMBER)), Action::Duplicate(Subject::Pack));
    match pack.kind {
        PackKind::Visiting => vec![keep()],
        PackKind::Linked { .. } => vec![keep(), (Button::new(t!("dismiss")), Action::Discard(Subject::Pack))],
        PackKind::Own if !device.is_phone => {
            vec![(Button::new(t!("card-export")).enabled(!pack.levels.is_empty()), Action::Send(Subject::Pack))]
        }
        PackKind::Loose if has_deleted => vec![(Button::new(t!("menu-show-deleted")), Action::ShowDeleted)],
        PackKind::Chapter(_) | PackKind::Extra | PackKind::Own | PackKind::Loose => Vec::new(),
    }
}

impl Cards<'_, '_> {
    fn section(&mut self, ui: &mut Ui, pack: &Arc<Pack>, columns: usize, size: Vec2) {
        let (slots, top) = (Slot::all_of(pack), ui.cursor().top());
        self.heading(ui, columns as f32 * (size.x + GAP) - GAP, pack, &slots);
        ui.scope(|ui| self.rows(ui, pack, &slots, columns, size));
        let whole = Rect::from_x_y_ranges(ui.min_rect().x_range(), top - GAP / 2.0..=ui.cursor().top() - GAP / 2.0);
        if let Some(dragged) = DragAndDrop::payload::<DraggedPack>(ui.ctx())
            && let Some(to) = pack.own_pack_folder()
            && ui.rect_contains_pointer(whole)
        {
            ui.painter().rect_stroke(whole, 10, Stroke::new(2.0, theme::AMBER), egui::StrokeKind::Inside);
            if ui.input(|input| input.pointer.any_released()) {
                self.controls.write(MovePack { folder: dragged.0.clone(), to });
            }
        }
    }

    fn rows(&mut self, ui: &mut Ui, pack: &Arc<Pack>, slots: &[Slot], columns: usize, size: Vec2) {
        ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::ListBox);
            node.set_label(pack.details.shown_name());
        });
        for row in slots.chunks(columns) {
            let is_in_view = ui.is_rect_visible(Rect::from_min_size(ui.cursor().min, size));
            let is_selected = self.selection.slot.as_ref().is_some_and(|slot| row.contains(slot));
            if slots.len() > MOST_LAID_OUT && !is_in_view && !is_selected {
                ui.allocate_space(size);
                continue;
            }
            ui.horizontal(|ui| {
                ui.add_space(INDENT);
                for slot in row {
                    self.card(ui, size, pack, slot);
                }
            });
        }
    }

    fn heading(&mut self, ui: &mut Ui, width: f32, pack: &Arc<Pack>, slots: &[Slot]) {
        let device = Device::of(ui);
        let own_folder = pack.own_pack_folder();
        let (rect, grip) = ui.allocate_exact_size(
            vec2(width + INDENT, device.target(26.0)),
            if own_folder.is_some() && !device.is_touch { Sense::DRAG } else { Sense::hover() },
        );
        if let Some(folder) = own_folder {
            grip.on_hover_cursor(egui::CursorIcon::Grab).dnd_set_drag_payload(DraggedPack(folder));
        }
        let rect = rect.with_min_x(rect.left() + INDENT).translate(vec2(0.0, 3.0));
        let slot = self.selection.slot.as_ref().filter(|selected| slots.contains(selected)).unwrap_or(&slots[0]);
        let menu = CardMenu { slot, catalog: &self.catalog, sources: &self.sources };
        let mut right = gui::row_from_right(ui, rect);
        right.spacing_mut().item_spacing.x = 5.0;
        let more = right.add(
            Button::symbol(Sprite::IconMore, t!("more-for", name = pack.details.shown_name()))
                .tone(Tone::Quiet)
                .height(26.0),
        );
        Popup::menu(&more).show(|ui| gui::menu(ui, MENU_WIDTH, |ui| menu.of_pack(ui, &mut self.controls)));
        for (button, action) in offers(pack, device, !self.shelf.deleted.is_empty()) {
            if button.height(26.0).clicked(&mut right) {
                menu.write(action, &mut self.controls);
            }
        }
        if !pack.levels.is_empty() {
            let stars: usize =
                pack.levels.iter().filter_map(|id| self.catalog.entry(id)).map(|entry| usize::from(entry.stars)).sum();
            right.add_space(4.0);
            right.label(gui::bold(format!("{stars} / {}", 3 * pack.levels.len()), 13.0, theme::TEXT));
            gui::icon(&mut right, Sprite::Star, 16.0);
        }
        pack_title(&mut gui::row(ui, rect.with_max_x(right.min_rect().left() - 8.0)), pack);
    }

    fn card(&mut self, ui: &mut Ui, size: Vec2, pack: &Arc<Pack>, slot: &Slot) {
        let is_own = pack.own_folder().is_some() && slot.level().is_some();
        let rect = ui.allocate_space(size).1;
        // A finger that drags is scrolling. The card's menu moves it.
        let can_be_dragged = is_own && !Device::of(ui).is_touch;
        let response = ui.interact(
            rect,
            egui::Id::new(slot),
            if can_be_dragged { Sense::CLICK | Sense::DRAG } else { Sense::CLICK },
        );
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
        match slot {
            Slot::NewLevel(_) if pack.kind == PackKind::Own => {
                paint_offer(ui, &response, is_selected, Sprite::IconPlus, t!("card-add-level"));
            }
            Slot::NewLevel(_) => paint_offer(ui, &response, is_selected, Sprite::IconPlus, t!("card-new-level")),
            Slot::NewPack => paint_offer(ui, &response, is_selected, Sprite::IconPack, t!("new-pack")),
            Slot::Import => paint_offer(ui, &response, is_selected, Sprite::IconImport, t!("card-open-file")),
            Slot::Level(id) => self.level_card(ui, &response, pack, slot, id),
        }
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(Role::ListBoxOption);
            node.set_selected(is_selected);
        });
        if is_selected {
            gui::hold_focus(&response);
        }
        if response.drag_started()
            && let Some(place) = slot.place(&self.catalog)
        {
            DragAndDrop::set_payload(ui.ctx(), place);
        }
        self.take_drop(ui, &response, pack, slot);
    }

    fn level_card(&mut self, ui: &mut Ui, card: &Response, pack: &Arc<Pack>, slot: &Slot, id: &LevelId) {
        let (entry, is_selected) = (self.catalog.entry(id), self.selection.slot.as_ref() == Some(slot));
        let label = || entry.map(|entry| t!("with-stars", name = entry.name, stars = entry.stars)).unwrap_or_default();
        card.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label()));
        if is_selected && let (Some(entry), Some(place)) = (entry, pack.place_of(id)) {
            let words = about_entry(entry, &place, self.catalog.next.as_ref() == Some(id));
            ui.ctx().accesskit_node_builder(card.id, |node| node.set_description(words));
        }
        if !ui.is_rect_visible(card.rect) {
            return;
        }
        self.in_view.push((id.clone(), pack.details.scenery));
        gui::paint_card(ui, card, is_selected, theme::RAISED);
        let Some(entry) = entry else { return };
        paint_entry(ui, card.rect, entry, self.thumbnails.get(id));
        paint_tag(ui, card.rect, entry.is_in_hand, self.catalog.next.as_ref() == Some(id));
        let menu = CardMenu { slot, catalog: &self.catalog, sources: &self.sources };
        Popup::context_menu(card).show(|ui| gui::menu(ui, MENU_WIDTH, |ui| menu.of_level(ui, &mut self.controls)));
        if pack.own_folder().is_some() {
            let corner =
                Rect::from_min_size(card.rect.min + Vec2::splat(4.0), Vec2::splat(Device::of(ui).target(26.0)));
            let more = gui::row(ui, corner)
                .add(Button::symbol(Sprite::IconMore, t!("more-for", name = entry.name)).height(26.0));
            Popup::menu(&more).show(|ui| gui::menu(ui, MENU_WIDTH, |ui| menu.of_level(ui, &mut self.controls)));
        }
    }

    /// A level that is let go over this card takes its place.
    fn take_drop(&mut self, ui: &Ui, card: &Response, pack: &Arc<Pack>, slot: &Slot) {
        let (Some(dragged), Some(folder)) = (card.dnd_hover_payload::<PackPlace>(), pack.own_folder()) else { return };
        let index = match slot.level().and_then(|id| pack.place_of(id)) {
            Some(place) if place.id() == dragged.id() => return,
            Some(place) => place.index(),
            None if pack.kind == PackKind::Loose => 0,
            None => usize::MAX,
        };
        let comes_after = slot.level().is_some() && dragged.pack().folder == pack.folder && dragged.index() < index;
        let x = if comes_after { card.rect.right() + GAP / 2.0 } else { card.rect.left() - GAP / 2.0 };
        ui.painter().vline(x, card.rect.y_range(), Stroke::new(4.0, theme::AMBER));
        if card.dnd_release_payload::<PackPlace>().is_some() {
            self.controls.write(put(&dragged, (folder.into(), index)));
        }
    }

    /// Shows what is being dragged beside the pointer, and scrolls when that is near an edge.
    fn follow_drag(&self, ui: &Ui) {
        if !DragAndDrop::has_any_payload(ui.ctx()) {
            return;
        }
        let Some(pointer) = ui.ctx().pointer_latest_pos() else { return };
        let level = DragAndDrop::payload::<PackPlace>(ui.ctx());
        if let Some(picture) = level.and_then(|place| self.thumbnails.get(place.id())) {
            let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, "dragged".into()));
            gui::paint_well(
                &painter,
                Rect::from_min_size(pointer + Vec2::splat(8.0), vec2(110.0, 56.0)),
                Some(picture),
            );
        }
        let middle = ui.clip_rect().shrink(EDGE).y_range();
        if !middle.contains(pointer.y) {
            let delta = vec2(0.0, if pointer.y < middle.min { EDGE_SCROLL } else { -EDGE_SCROLL });
            ui.scroll_with_delta_animation(delta, egui::style::ScrollAnimation::none());
            ui.ctx().request_repaint();
        }
    }
}
