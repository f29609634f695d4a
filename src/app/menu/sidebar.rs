//! The title, the game to go on with, and the generated levels.

use bevy_egui::egui::{Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Action;
use super::catalogue::{Catalogue, Slot};
use crate::app::dialogs::Dialog;
use crate::app::gui::{self, Button, Tone, theme};
use crate::picture::Sprite;

/// The height of everything here but the picture and the button to go on.
const FIXED_HEIGHT: f32 = 420.0;

pub fn show(ui: &mut Ui, catalogue: &Catalogue) -> Option<Action> {
    let (width, spare) = (ui.available_width(), ui.available_height() - FIXED_HEIGHT);
    ui.horizontal(|ui| {
        ui.label(gui::bold("Nightmaze", if width > 250.0 { 38.0 } else { 32.0 }, theme::TEXT));
        gui::icon(ui, Sprite::Moon, 36.0);
    });
    gui::truncated(
        ui,
        gui::text("Find each other before they find you.", if width > 250.0 { 14.0 } else { 12.0 }, theme::MUTED),
    );
    ui.add_space(6.0);
    let unfinished = catalogue.entry(&Slot::Unfinished);
    if spare - unfinished.map_or(0.0, |_| 48.0) > width * 0.6 {
        paint_scene(ui, width);
        ui.add_space(4.0);
    }
    let mut action = None;
    if let Some(entry) = unfinished {
        let most = (width as usize - 130) / 9;
        let name = if entry.name.chars().count() > most {
            entry.name.chars().take(most - 1).chain(['…']).collect()
        } else {
            entry.name.clone()
        };
        let button = Button::new(format!("Continue {name}")).key("C").tone(Tone::Bright(theme::TEAL)).width(width);
        action = button.clicked(ui).then_some(Action::Open(Slot::Unfinished));
    }
    let plays_daily = gui::card()
        .inner_margin(14)
        .stroke(Stroke::new(1.0, theme::VIOLET.gamma_multiply(0.6)))
        .show(ui, |ui| daily(ui, catalogue))
        .inner;
    let asks_random = Button::new("Random level").key("R").width(width).clicked(ui);
    action
        .or(plays_daily.then_some(Action::Open(Slot::Daily)))
        .or(asks_random.then_some(Action::Show(Dialog::RandomLevel)))
}

/// Says whether it is to be played.
fn daily(ui: &mut Ui, catalogue: &Catalogue) -> bool {
    let (entry, width) = (catalogue.entry(&Slot::Daily), ui.available_width());
    let (heading, _) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    gui::row(ui, heading).label(gui::bold("Daily", 21.0, theme::TEXT));
    gui::row_from_right(ui, heading).label(gui::text(
        catalogue.today.format("%A %-d %B").to_string(),
        12.5,
        theme::VIOLET,
    ));
    let (well, _) = ui.allocate_exact_size(vec2(width, width * 0.6), Sense::hover());
    ui.painter().rect_filled(well, 6, theme::NIGHT);
    let (score, _) = ui.allocate_exact_size(vec2(width, 18.0), Sense::hover());
    if let Some(entry) = entry {
        entry.picture.iter().for_each(|picture| gui::paint_fitted(ui.painter(), picture, well.shrink(2.0)));
        gui::paint_stars(ui.painter(), score.left_center(), 16.0, entry.stars);
        gui::row_from_right(ui, score).label(gui::text(
            entry.par.map_or(String::new(), |par| format!("par {par}")),
            13.0,
            theme::MUTED,
        ));
    }
    Button::new("Play today's maze")
        .key("D")
        .tone(Tone::Bright(theme::VIOLET))
        .width(width)
        .enabled(entry.is_some())
        .clicked(ui)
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
    (0..15).for_each(|index| {
        put([Floor1, Floor2][index % 2], [(index % 5) as f32, (index / 5) as f32], 1.0, Color32::WHITE)
    });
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
    ground.into_iter().for_each(|(sprite, x, y)| put(sprite, [x, y], 1.0, Color32::WHITE));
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
