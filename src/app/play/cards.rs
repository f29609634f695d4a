//! The cards beside the board: who is who, what the marks mean, and the solver's other offers.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, RichText, Stroke, Ui, vec2};

use super::field::Sight;
use super::game::Game;
use super::orders::{Order, Orders};
use crate::app::dialogs::Dialog;
use crate::app::frame::Pace;
use crate::app::gui::{self, Button, theme};
use crate::level::{Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::words::count;

const WIDTH: f32 = 168.0;

/// The room that the cards take on each side of a window that is `width` wide. A narrow window has none.
pub fn margin(width: f32) -> f32 {
    if width >= 1100.0 { WIDTH + 16.0 } else { 0.0 }
}

pub fn show(
    InMut(ui): InMut<Ui>,
    game: Res<Game>,
    mut sight: ResMut<Sight>,
    mut orders: ResMut<Orders>,
    mut dialog: ResMut<Dialog>,
    mut pace: ResMut<Pace>,
) {
    let room = ui.available_rect_before_wrap().shrink2(vec2(12.0, 8.0));
    if margin(ui.available_width()) == 0.0 {
        return;
    }
    let mut left = gui::column(ui, room.with_max_x(room.left() + WIDTH));
    cast(&mut left, &game);
    let tone = if sight.shows_rounds { gui::Tone::Bright(theme::VIOLET) } else { gui::Tone::Plain };
    sight.shows_rounds ^= Button::new("Haunt rounds").key("T").tone(tone).width(WIDTH).clicked(&mut left);
    if Button::new("Show me").key("M").width(WIDTH).enabled(!game.is_over()).clicked(&mut left) {
        orders.give(Order::ShowMe, &mut pace);
    }
    if Button::new("How to play").key("F1").width(WIDTH).clicked(&mut left) {
        *dialog = Dialog::Help;
    }
    legend(&mut gui::column(ui, room.with_min_x(room.right() - WIDTH)), game.history.play_as().partner());
}

fn cast(ui: &mut Ui, game: &Game) {
    let speeds = game.level().speeds();
    for piece in [Tile::StartA, Tile::StartB, Tile::Ghost] {
        let (name, speed) = match piece.person() {
            Some(who) if game.history.play_as().controls(who) => (format!("{who}  You"), count(speeds.of(who), "step")),
            Some(who) => (format!("{who}  Partner"), count(speeds.of(who), "step")),
            None => ("Ghosts".into(), count(speeds.ghosts, "cell")),
        };
        let colour = piece.person().map_or(theme::VIOLET, theme::colour_of);
        let is_due = piece.person().is_some() && game.awaited() == piece.person();
        let card = gui::card().inner_margin(8).show(ui, |ui| {
            entry(ui, 50.0, gui::bold(name, 15.0, colour), &format!("{speed} a round"), |ui, rect| {
                gui::paint_icon(ui.painter(), emblem(piece), rect, Color32::WHITE);
            });
        });
        if is_due {
            ui.painter().rect_stroke(card.response.rect, 10, Stroke::new(2.0, colour), egui::StrokeKind::Inside);
        }
    }
}

fn legend(ui: &mut Ui, partner: Option<Person>) {
    let plan = partner.map(|who| (Sprite::Intent, format!("{who}'s plan"), "Their next move"));
    let marks = [
        (Sprite::Haunt, "Haunted", "Keep out"),
        (Sprite::Threat, "Haunted next", "Spreads here"),
        (Sprite::Reachable, "In reach", "Safe to stop"),
        (Sprite::Fatal, "Fatal", "Ghosts get you"),
        (Sprite::Meeting, "Meeting", "Stop here to win"),
    ];
    gui::card().inner_margin(8).show(ui, |ui| {
        for (sprite, name, meaning) in
            marks.into_iter().map(|(sprite, name, meaning)| (sprite, name.to_owned(), meaning)).chain(plan)
        {
            entry(ui, 34.0, gui::bold(name, 13.0, theme::TEXT), meaning, |ui, rect| {
                let edge = (sprite == Sprite::Haunt).then_some([sprite, Sprite::HauntEdge]).into_iter().flatten();
                for sprite in [Sprite::Floor1, sprite].into_iter().chain(edge) {
                    gui::paint_icon(ui.painter(), sprite, rect, Color32::WHITE);
                }
            });
        }
    });
}

/// A picture with a name and a line of explanation beside it.
fn entry(ui: &mut Ui, side: f32, name: RichText, meaning: &str, paint: impl FnOnce(&Ui, Rect)) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), side + 4.0), egui::Sense::CLICK);
    paint(ui, Rect::from_center_size(rect.left_center() + vec2(side / 2.0, 0.0), egui::Vec2::splat(side)));
    let mut words =
        gui::column(ui, rect.with_min_x(rect.left() + side.min(44.0) + 8.0).with_min_y(rect.center().y - 17.0));
    words.spacing_mut().item_spacing.y = 2.0;
    gui::truncated(&mut words, name);
    gui::truncated(&mut words, gui::text(meaning, 12.0, theme::MUTED));
}
