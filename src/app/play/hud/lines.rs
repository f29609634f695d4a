//! The two lines of text that go with the board: one that lasts, and one about this moment.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Rect, Ui, vec2};

use super::pointed::{far_outcome, outcome, rescue};
use super::status::Status;
use crate::app::board::HauntLook;
use crate::app::gui::{self, Device, fonts, theme};
use crate::app::input::Egui;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::animation::Refused;
use crate::app::play::autopilot::{Autopilot, offers_to_play_out};
use crate::app::play::description::{haunting, thing_on};
use crate::app::play::explanations::Explanations;
use crate::app::play::far_walks::FarWalks;
use crate::app::play::foresight::Foresight;
use crate::app::play::game::{Game, Session};
use crate::app::play::hints::Hints;
use crate::app::play::pointing::{LookCursor, PlayersTurn, Pointing};
use crate::app::play::walks::{Reach, WalkPreview};
use crate::explain::Naming;
use crate::level::InLanguage;
use crate::picture::Sprite;
use crate::rules::Prospect;
use crate::text::{sentence, t};

#[derive(SystemParam)]
pub struct StatusLines<'w, 's> {
    game: Res<'w, Game>,
    session: Res<'w, Session>,
    advice: Res<'w, SolverAdvice>,
    hints: Res<'w, Hints>,
    explanations: Res<'w, Explanations>,
    turn: PlayersTurn<'w, 's>,
    refused: Option<Single<'w, 's, &'static Refused>>,
    autopilots: Query<'w, 's, &'static Autopilot>,
    cursor: Query<'w, 's, &'static LookCursor>,
    haunt: Single<'w, 's, &'static HauntLook>,
    pointing: Res<'w, Pointing>,
    reach: Res<'w, Reach>,
    preview: Res<'w, WalkPreview>,
    far_walks: Res<'w, FarWalks>,
    foresight: Res<'w, Foresight>,
    egui: Res<'w, Egui>,
}

impl StatusLines<'_, '_> {
    /// The upper line, which lasts: what the solver has explained, or else the level's nudge or note.
    pub fn words(&self) -> Status {
        let note = || Status::new(None, self.game.level().details().shown_note(), theme::TEXT);
        self.advice(Naming::Ringed).unwrap_or_else(note)
    }

    pub fn advice(&self, naming: Naming) -> Option<Status> {
        let nudge = self.game.level().details().shown_hint();
        let shows_nudge = self.hints.shows_nudge(&self.game) && !nudge.is_empty();
        Status::explanation(&self.game, &self.advice, &self.hints, &self.explanations, naming)
            .or_else(|| shows_nudge.then(|| Status::new(Some(Sprite::IconHint), nudge, theme::AMBER)))
    }

    /// The lower line, about this moment.
    pub fn status(&self) -> Option<Status> {
        let (game, is_touch) = (&*self.game, Device::of(&self.egui).is_touch);
        if let Some(refused) = &self.refused {
            Some(Status::new(None, sentence(refused.0), theme::DANGER))
        } else if self.advice.is_slow() && game.awaited().is_none() && !game.is_over() {
            Some(Status::new(None, t!("solver-is-slow"), theme::MUTED))
        } else if self.turn.walker().is_none() && !self.autopilots.is_empty() {
            Some(Status::new(None, if is_touch { t!("autopilot-touch") } else { t!("autopilot") }, theme::MUTED))
        } else {
            self.about_pointed()
                .or_else(|| Status::hint_of_turn(game, &self.advice, &self.hints))
                .or_else(|| self.about_turn())
        }
    }

    fn about_pointed(&self) -> Option<Status> {
        let (game, near, far) = (&*self.game, self.preview.shown.as_ref(), self.far_walks.shown.as_ref());
        let cell = near.map(|walk| walk.stop.cell).or(self.pointing.cell)?;
        let is_own_cell = self.turn.walker().map(|who| game.position().cell(who)) == Some(cell);
        if is_own_cell && !self.cursor.is_empty() {
            return Some(Status::new(None, t!("look-around"), theme::TEXT));
        }
        let route = far.and_then(|walk| walk.route.as_ref());
        let changes = near.and_then(|walk| Status::about_walk(game.level(), walk)).or_else(|| {
            let end = route?.end();
            Status::about_changes(game.level(), end.changes.used - game.position().changes.used, cell)
        });
        let shows_cut = route.is_some_and(|route| !self.foresight.hides(route));
        let outcome = near.and_then(|walk| outcome(game, walk)).or_else(|| far_outcome(game, far?, shows_cut));
        let again = self.how_to_go_ahead();
        // A click leaves the pointer on the player, which is no wish to hear about that cell.
        if is_own_cell && changes.is_none() && outcome.is_none() && again.is_none() {
            return None;
        }
        let about_cell = || Status::about_cell(game, &self.reach, cell, &self.foresight);
        let haunting = || t!("that-cell-is", haunting = haunting(&self.haunt.haunt, game.position(), cell));
        // Keys and a gamepad are told the same of every cell: what it is, and when it is haunted.
        if !self.cursor.is_empty() {
            let name = || Status::new(None, sentence(thing_on(game, game.position(), cell)), theme::TEXT);
            return Some(changes.or_else(about_cell).unwrap_or_else(name).and(Some(haunting())).and(outcome));
        }
        let is_plain =
            near.is_none_or(|walk| walk.prospect == Prospect::Safe) && route.is_none_or(|route| route.cut.is_none());
        let status = match changes.or_else(|| if is_own_cell { None } else { about_cell() }) {
            Some(status) => status.and(outcome),
            None if game.is_over() => return None,
            None => {
                let haunting = is_plain.then(haunting);
                Status::new(None, "", if is_plain { theme::MUTED } else { theme::TEXT }).and(outcome).and(haunting)
            }
        };
        Some(status.and(again))
    }

    /// For a walk that one more tap or click would take.
    fn how_to_go_ahead(&self) -> Option<String> {
        let route = self.far_walks.shown.as_ref().and_then(|walk| walk.route.as_ref());
        let is_far_held = self.far_walks.held.is_some() && route.is_some_and(|route| route.cut.is_none());
        let words = match (&self.preview.held, Device::of(&self.egui).is_touch) {
            (None, _) if !is_far_held => return None,
            (Some(walk), true) if walk.headings.is_empty() => t!("tap-again-to-stay"),
            (_, true) => t!("tap-again-to-walk"),
            (_, false) => t!("click-again-to-walk"),
        };
        Some(words.into())
    }

    /// What is worth saying unasked.
    fn about_turn(&self) -> Option<Status> {
        let (game, now) = (&*self.game, self.game.position());
        self.turn.walker()?;
        let banked = game.puzzle.haunt(now.changes).rounds_banked(now.round);
        let (icon, text) = match self.reach.standing? {
            _ if offers_to_play_out(game, &self.session, &self.advice) => (Sprite::Meeting, t!("only-walking").into()),
            Prospect::Rescuable => (Sprite::WalkerB, rescue(game, now)?),
            _ if Device::of(&self.egui).is_touch && !game.is_turn_untouched() => {
                return Some(Status::new(None, t!("turn-goes-on", steps = now.steps_left()), theme::MUTED));
            }
            _ if banked > 0 => (Sprite::LampLit, t!("time-banked", round = now.round + banked + 1)),
            _ => return None,
        };
        Some(Status::new(Some(icon), text, theme::TEXT))
    }
}

pub fn paint_status(ui: &mut Ui, room: Rect, Status { icon, text, colour }: &Status) {
    let icon_width = icon.map_or(0.0, |_| 30.0);
    let lay_out = |size: f32| {
        let width = (room.width() - icon_width).max(20.0);
        egui::text::LayoutJob::simple(crate::text::one_line(text), fonts::regular(size), *colour, width)
    };
    // Long words get smaller type before any of them is cut.
    let sizes: &[f32] = if Device::of(ui).is_phone { &[14.0, 13.0] } else { &[15.0, 14.0, 13.0] };
    let fits = |&size: &f32| ui.painter().layout_job(lay_out(size)).size().y <= room.height();
    let size = sizes.iter().copied().find(fits).unwrap_or(12.0);
    let mut job = lay_out(size);
    job.wrap.max_rows = ((room.height() / (1.2 * size)) as usize).max(1);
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
