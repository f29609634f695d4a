//! What stands in for the sidebar and the bar on a phone.

use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel, Sense, Stroke, Ui, vec2};

use crate::app::gui::{self, Button, Controls, RootUi, TARGET, Tone, theme};
use crate::app::input::Action;
use crate::app::library::{Catalog, Thumbnails};
use crate::picture::Sprite;
use crate::text::{Translate, t};

const WELL: [f32; 2] = [110.0, 70.0];
/// What the Daily's stars and buttons need.
const BESIDE_WELL: f32 = 194.0;

pub fn show_bar(mut ui: ResMut<RootUi>, mut controls: Controls) {
    gui::bar(&mut ui, Panel::top("phone bar"), TARGET + 8.0, Margin::symmetric(12, 0), |ui| {
        let room = ui.max_rect();
        let mut left = gui::row(ui, room);
        left.label(gui::bold(t!("title"), 24.0, theme::TEXT));
        gui::icon(&mut left, Sprite::Moon, 26.0);
        let mut right = gui::row_from_right(ui, room);
        controls.add(&mut right, Button::symbol(Sprite::IconMore, t!("menu")).action(Action::More));
        controls.add(&mut right, controls.button(Action::RandomLevel).label(t!("random-short")));
    });
}

/// Above the chapters: the game to go on with, and the Daily. `draft` is the title of the editor's, if that is unsaved.
pub fn header(ui: &mut Ui, catalog: &Catalog, thumbnails: &Thumbnails, draft: Option<&str>, controls: &mut Controls) {
    super::sidebar::ways_back(ui, catalog, draft, controls);
    gui::card().stroke(Stroke::new(1.0, theme::VIOLET.gamma_multiply(0.6))).show(ui, |ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), WELL[1]), Sense::hover());
        let well = rect.with_max_x(rect.left() + WELL[0].min(rect.width() - BESIDE_WELL));
        gui::paint_well(ui.painter(), well, thumbnails.get(&catalog.daily()));
        let (words, buttons) = rect.with_min_x(well.right() + 10.0).split_top_bottom_at_y(rect.bottom() - TARGET);
        let mut words = gui::row(ui, words.translate(vec2(0.0, -3.0)));
        words.label(gui::bold(t!("daily"), 17.0, theme::TEXT));
        gui::truncated(&mut words, gui::text(catalog.today.translated(), 13.0, theme::VIOLET));
        let stars = catalog.entry(&catalog.daily()).map_or(0, |entry| entry.stars);
        gui::paint_stars(ui.painter(), buttons.left_center(), 16.0, stars);
        let play = controls
            .button(Action::PlayDaily)
            .label(t!("daily-play-short"))
            .tone(Tone::Bright(theme::VIOLET))
            .width(72.0);
        let buttons = &mut gui::row_from_right(ui, buttons);
        controls.add_all(buttons, [controls.symbol(Sprite::IconCalendar, Action::Calendar), play]);
    });
}
