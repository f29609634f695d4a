//! The title, the game to go on with, the Daily and the random level.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Frame, Margin, Panel, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::selection::WIDE;
use crate::app::editor::Document;
use crate::app::gui::{self, Controls, RootUi, Tone, theme};
use crate::app::input::Action;
use crate::app::library::{Catalog, Thumbnails};
use crate::picture::Sprite;
use crate::text::{Translate, t};

/// The height of everything here but the picture and the buttons to go on.
const FIXED_HEIGHT: f32 = 420.0;
const BUTTON_HEIGHT: f32 = 36.0;
const BUTTON_ROOM: f32 = BUTTON_HEIGHT + 12.0;

pub fn show(
    mut ui: ResMut<RootUi>,
    catalog: Res<Catalog>,
    thumbnails: Res<Thumbnails>,
    document: Res<Document>,
    mut controls: Controls,
) {
    let width = if ui.available_width() >= WIDE { 308.0 } else { 264.0 };
    let draft = document.is_unsaved().then(|| document.title());
    let panel = Panel::left("sidebar").exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(Frame::new().inner_margin(Margin::symmetric(20, 16))).show(&mut ui, |ui| {
        contents(&mut gui::column(ui, ui.max_rect()), &catalog, &thumbnails, draft, &mut controls);
    });
}

/// `draft` is the title of the editor's, if that is unsaved.
fn contents(ui: &mut Ui, catalog: &Catalog, thumbnails: &Thumbnails, draft: Option<&str>, controls: &mut Controls) {
    let (width, spare) = (ui.available_width(), ui.available_height() - FIXED_HEIGHT);
    ui.horizontal(|ui| {
        ui.label(gui::bold(t!("title"), if width > 250.0 { 38.0 } else { 32.0 }, theme::TEXT));
        gui::icon(ui, Sprite::Moon, 36.0);
    });
    gui::truncated(ui, gui::text(t!("page-motto"), if width > 250.0 { 14.0 } else { 12.0 }, theme::MUTED));
    ui.add_space(6.0);
    let unfinished = catalog.unfinished();
    if spare - unfinished.map_or(0.0, |_| BUTTON_ROOM) - draft.map_or(0.0, |_| BUTTON_ROOM) > width * 0.6 {
        paint_scene(ui, width);
        ui.add_space(4.0);
    }
    ways_back(ui, catalog, draft, controls);
    let card = gui::card().inner_margin(14).stroke(Stroke::new(1.0, theme::VIOLET.gamma_multiply(0.6)));
    card.show(ui, |ui| daily(ui, catalog, thumbnails, controls));
    controls.add(ui, controls.button(Action::RandomLevel).width(width));
    if ui.available_height() >= BUTTON_HEIGHT {
        controls.add(ui, controls.button(Action::SelectLast).width(width));
    }
}

/// To the unfinished game, and to the unsaved draft.
pub fn ways_back(ui: &mut Ui, catalog: &Catalog, draft: Option<&str>, controls: &mut Controls) {
    let width = ui.available_width();
    if let Some(entry) = catalog.unfinished() {
        let button = controls.button(Action::Continue).label(t!("continue-level", name = entry.name));
        controls.add(ui, button.tone(Tone::Bright(theme::TEAL)).exact_width(width));
    }
    if let Some(title) = draft {
        let button = controls.button(Action::OpenEditor).label(t!("unsaved-draft", title));
        controls.add(ui, button.tone(Tone::Bright(theme::AMBER)).exact_width(width));
    }
}

fn daily(ui: &mut Ui, catalog: &Catalog, thumbnails: &Thumbnails, controls: &mut Controls) {
    let (entry, width) = (catalog.entry(&catalog.daily()), ui.available_width());
    let (heading, _) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    gui::row(ui, heading).label(gui::bold(t!("daily"), 21.0, theme::TEXT));
    gui::row_from_right(ui, heading).label(gui::text(catalog.today.translated(), 12.5, theme::VIOLET));
    let (well, _) = ui.allocate_exact_size(vec2(width, width * 0.6), Sense::hover());
    ui.painter().rect_filled(well, 6, theme::NIGHT);
    let (score, _) = ui.allocate_exact_size(vec2(width, 18.0), Sense::hover());
    if let Some(picture) = thumbnails.get(&catalog.daily()) {
        gui::paint_fitted(ui.painter(), picture, well.shrink(2.0));
    }
    if let Some(entry) = entry {
        gui::paint_stars(ui.painter(), score.left_center(), 16.0, entry.stars);
        gui::row_from_right(ui, score).label(gui::text(
            entry.par.map_or(String::new(), |par| t!("par", par)),
            13.0,
            theme::MUTED,
        ));
    }
    let play = controls.button(Action::PlayDaily).tone(Tone::Bright(theme::VIOLET)).exact_width(width - 44.0);
    ui.horizontal(|ui| controls.add_all(ui, [play, controls.symbol(Sprite::IconCalendar, Action::Calendar)]));
}

/// A corner of the garden, five cells by three.
fn paint_scene(ui: &mut Ui, width: f32) {
    use Sprite::*;
    let side = ((width - 12.0) / 5.0).floor();
    let (rect, _) = ui.allocate_exact_size(vec2(width, 3.0 * side + 12.0), Sense::hover());
    let origin = rect.center() - vec2(2.5, 1.5) * side;
    ui.painter().rect(rect, 10, theme::NIGHT, Stroke::new(4.0, theme::LINE), StrokeKind::Inside);
    let put = |sprite, [x, y]: [f32; 2], span: f32, tint| {
        gui::paint_icon(
            ui.painter(),
            sprite,
            Rect::from_center_size(origin + vec2(x + 0.5, y + 0.5) * side, Vec2::splat(span * side)),
            tint,
        );
    };
    for index in 0..15 {
        put(
            if index % 2 == 0 { Floor1 } else { Floor2 },
            [(index % 5) as f32, (index / 5) as f32],
            1.0,
            Color32::WHITE,
        );
    }
    let ground = [
        (Wall, 0.0, 0.0),
        (Wall, 2.0, 0.0),
        (Bloom, 2.0, 0.0),
        (Wall, 3.0, 0.0),
        (Haunt, 4.0, 0.0),
        (Water, 0.0, 2.0),
        (Grass, 2.0, 2.0),
        (Salt, 3.0, 2.0),
        (Wall, 4.0, 2.0),
    ];
    for (sprite, x, y) in ground {
        put(sprite, [x, y], 1.0, Color32::WHITE);
    }
    put(Glow, [1.2, 1.0], 2.9, theme::AMBER.gamma_multiply(0.3));
    for (sprite, place, span) in [
        (Ghost, [4.0, -0.2], 1.2),
        (RunnerA, [1.0, 0.65], 1.6),
        (WalkerB, [3.0, 0.7], 1.5),
        (Meeting, [2.05, 0.7], 0.6),
    ] {
        put(sprite, place, span, Color32::WHITE);
    }
}
