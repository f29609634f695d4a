//! The bars of a phone: above and below the board when it is upright, and beside it when it is on its side.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Margin, Panel, Rect, Ui, vec2};

use super::bottom_bar::PlayButtons;
use super::cards::how_to_walk;
use super::lines::{StatusLines, paint_status};
use super::scrubber;
use super::status::Status;
use super::top_bar::{back_button, position_on_show, show_stars, show_title, steps_left};
use crate::app::gui::{self, Button, Controls, Device, RootUi, TARGET, theme};
use crate::app::input::Action;
use crate::app::library::Campaign;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::Playback;
use crate::app::play::game::{Game, Session};
use crate::app::play::replay::Replay;
use crate::explain::Naming;
use crate::level::Tile;
use crate::picture::Sprite;
use crate::picture::scene::emblem;
use crate::rules::Phase;
use crate::text::{Translate, t};

const GAP: f32 = 6.0;
/// Of the line that says whose turn it is.
const TURN_HEIGHT: f32 = 28.0;
/// Upright, for the level's words and the line about the game together.
const TEXT_HEIGHT: f32 = 104.0;
const SIDE_WIDTH: f32 = 304.0;
/// Of what the solver offers, which stands beside the text.
const OFFER_WIDTH: f32 = 108.0;

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    game: Res<'w, Game>,
    session: Res<'w, Session>,
    campaign: Res<'w, Campaign>,
    advice: Res<'w, SolverAdvice>,
    playback: Res<'w, Playback>,
    replay: Option<Res<'w, Replay>>,
    buttons: PlayButtons<'w, 's>,
    lines: StatusLines<'w, 's>,
    controls: Controls<'w>,
}

pub fn show(mut ui: ResMut<RootUi>, mut hud: Hud) {
    let margin = Margin::symmetric(8, GAP as i8);
    if Device::of(&ui).is_upright {
        gui::bar(&mut ui, Panel::top("phone top"), TARGET + TURN_HEIGHT + 2.0 * GAP, margin, |ui| {
            hud.heading(ui, ui.max_rect());
        });
        gui::bar(&mut ui, Panel::bottom("phone bottom"), TEXT_HEIGHT + TARGET + 3.0 * GAP, margin, |ui| {
            hud.text_and_buttons(ui, ui.max_rect());
        });
    } else {
        gui::bar(&mut ui, Panel::right("phone side"), SIDE_WIDTH, margin, |ui| {
            let room = ui.max_rect();
            let (heading, rest) = room.split_top_bottom_at_y(room.top() + TARGET + TURN_HEIGHT + GAP);
            hud.heading(ui, heading);
            hud.text_and_buttons(ui, rest);
        });
    }
}

impl Hud<'_, '_> {
    fn heading(&mut self, ui: &mut Ui, room: Rect) {
        let (game, controls) = (&*self.game, &mut self.controls);
        let (top, turn) = room.split_top_bottom_at_y(room.top() + TARGET);
        let (back, pause) = (back_button(&self.session, controls), controls.symbol(Sprite::IconPause, Action::Pause));
        controls.add(&mut gui::row(ui, top), back);
        controls.add(&mut gui::row_from_right(ui, top), pause);
        show_title(&mut gui::column(ui, top.shrink2(vec2(TARGET + 10.0, 4.0))), game, &self.session, controls);

        let (position, turn) = (position_on_show(game, &self.playback), turn.translate(vec2(0.0, 3.0)));
        let mut left = gui::row(ui, turn);
        left.spacing_mut().item_spacing.x = 5.0;
        let face = emblem(position.walker().map_or(Tile::Ghost, Tile::start_of));
        gui::icon(&mut left, if position.phase == Phase::Met { Sprite::Meeting } else { face }, 26.0);
        if let Some(who) = position.walker() {
            let name = if game.history.play_as().controls(who) { t!("you").into() } else { who.translated() };
            left.label(gui::bold(name, 14.0, theme::colour_of(who)));
            steps_left(&mut left, who, position.steps_left(), game.level().speeds().of(who), false);
        }
        let mut right = gui::row_from_right(ui, turn);
        right.spacing_mut().item_spacing.x = 4.0;
        if let Some(par) = self.advice.par() {
            show_stars(&mut right, game, position.round, par, 14.0);
            right.add_space(2.0);
            right.label(gui::text(t!("of-par", par), 13.0, theme::MUTED));
        }
        right.label(gui::bold(t!("round", round = position.round), 14.0, theme::TEXT));
    }

    fn text_and_buttons(&mut self, ui: &mut Ui, room: Rect) {
        let (mut text, buttons) = room.split_top_bottom_at_y(room.bottom() - TARGET);
        text.max.y -= GAP;
        if let Some(replay) = &self.replay {
            let (words, track) = text.split_top_bottom_at_y(text.bottom() - TARGET);
            paint_status(ui, words, &Status { icon: None, ..scrubber::status(replay, &self.game, Naming::Ringed) });
            scrubber::show(ui, track, replay, &mut self.controls);
            let offers = scrubber::buttons(replay, &self.game, &self.controls);
            return self.controls.add_all(&mut gui::row_from_right(ui, buttons), offers);
        }
        let history = self.buttons.history(&self.controls).map(Button::without_label);
        let (end_turn, offer) = self.buttons.turn(&self.controls);
        let mut row = gui::row(ui, buttons);
        row.spacing_mut().item_spacing.x = 4.0;
        self.controls.add_all(&mut row, history);
        let rest = row.available_width();
        self.controls.add(&mut row, end_turn.exact_width(rest));

        if let Some(offer) = offer {
            self.controls.add(&mut gui::row_from_right(ui, text), offer.exact_width(OFFER_WIDTH));
            text.max.x -= OFFER_WIDTH + GAP;
        }
        // What is said about the game comes first. The level's words stay only if they are the hint, or the first.
        let words = self.lines.words();
        let welcomes = self.session.welcomes(&self.campaign, &self.game);
        let welcome = || welcomes.then(|| Status::new(None, how_to_walk(ui, &self.controls), theme::AMBER));
        match self.lines.status().or_else(welcome) {
            Some(status) if words.icon.is_some() || welcomes => {
                let [above, below] = [&words, &status].map(|line| line.text.len() as f32 + 20.0);
                let (upper, lower) = text.split_top_bottom_at_fraction(above / (above + below));
                paint_status(ui, upper, &Status { icon: None, ..words });
                paint_status(ui, lower, &Status { icon: None, ..status });
            }
            Some(status) => paint_status(ui, text, &status),
            None => paint_status(ui, text, &words),
        }
    }
}
