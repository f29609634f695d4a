//! The two lines of text that go with the board: the level's own words, and one about the game.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Ui, vec2};

use super::status::Status;
use crate::app::board::Hovered;
use crate::app::gui::{self, Device, fonts, theme};
use crate::app::input::Egui;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::Refused;
use crate::app::play::forecast::Forecasts;
use crate::app::play::game::Game;
use crate::app::play::walks::{Reach, WalkPreview};
use crate::app::states::PlayMode;
use crate::level::InLanguage;
use crate::picture::Sprite;
use crate::text::{sentence, t};

#[derive(SystemParam)]
pub struct StatusLines<'w, 's> {
    game: Res<'w, Game>,
    advice: Res<'w, SolverAdvice>,
    mode: Res<'w, State<PlayMode>>,
    refused: Option<Single<'w, 's, &'static Refused>>,
    hovered: Single<'w, 's, &'static Hovered>,
    reach: Res<'w, Reach>,
    preview: Res<'w, WalkPreview>,
    forecasts: Res<'w, Forecasts>,
    egui: Res<'w, Egui>,
}

impl StatusLines<'_, '_> {
    pub fn words(&self) -> Status {
        let details = self.game.level().details();
        if self.advice.shows_nudge && !details.shown_hint().is_empty() {
            Status::new(Some(Sprite::IconHint), details.shown_hint(), theme::AMBER)
        } else {
            Status::new(None, details.shown_note(), theme::TEXT)
        }
    }

    pub fn status(&self) -> Option<Status> {
        let game = &*self.game;
        if *self.mode == PlayMode::Demonstrating {
            Some(Status::new(Some(Sprite::IconPlay), t!("demo-text"), theme::VIOLET))
        } else if let Some(refused) = &self.refused {
            Some(Status::new(None, sentence(refused.0), theme::DANGER))
        } else if self.advice.is_slow() && game.awaited().is_none() && !game.is_over() {
            Some(Status::new(None, t!("solver-is-slow"), theme::MUTED))
        } else {
            (self.preview.shown.as_ref().and_then(|walk| Status::about_walk(game, walk)))
                .or_else(|| Status::from_solver(game, &self.advice))
                .or_else(|| Status::about_cell(game, &self.reach, self.hovered.0?))
                .or_else(|| {
                    self.preview
                        .held
                        .as_ref()
                        .map(|walk| Status::about_held_walk(walk, Device::of(&self.egui).is_touch))
                })
                .or_else(|| Some(Status::about_forecast(game, self.forecasts.shown?)))
        }
    }
}

pub fn paint_status(ui: &mut Ui, room: Rect, Status { icon, text, colour }: &Status) {
    let icon_width = icon.map_or(0.0, |_| 30.0);
    let (size, line) = if Device::of(ui).is_phone { (14.0, 17.0) } else { (15.0, 20.0) };
    let mut job = egui::text::LayoutJob::simple(
        crate::text::one_line(text),
        fonts::regular(size),
        *colour,
        (room.width() - icon_width).max(20.0),
    );
    job.wrap.max_rows = (room.height() / line) as usize;
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_center_size(room.center(), galley.size() + vec2(icon_width, 0.0));
    if let Some(icon) = *icon {
        gui::paint_icon(
            ui.painter(),
            icon,
            Rect::from_center_size(rect.left_center() + vec2(11.0, 0.0), vec2(22.0, 22.0)),
            Color32::WHITE,
        );
    }
    let mut words = gui::row(ui, rect.with_min_x(rect.left() + icon_width));
    words.set_clip_rect(room);
    words.label(galley);
}
