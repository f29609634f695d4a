//! What a hint shows on the board, and the reason for a loss.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter};

use super::walks::{hidden_tile, paint_steps};
use crate::app::board::View;
use crate::app::board::ink::{self, RouteStyle};
use crate::app::board::needs::{paint_missed, paint_needs};
use crate::app::gui;
use crate::app::input::{BoardPointer, Egui};
use crate::app::play::advice::{SolverAdvice, next_walk};
use crate::app::play::explanations::{ExplainedLoss, Explanations};
use crate::app::play::game::Game;
use crate::app::play::hints::{Hint, Hints};
use crate::app::play::pointing::PlayersTurn;
use crate::app::play::replay::Replay;
use crate::level::Tile;
use crate::picture::scene::emblem;

pub fn paint(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    view: Single<&View>,
    game: Res<Game>,
    turn: PlayersTurn,
    (advice, hints, explanations): (Res<SolverAdvice>, Res<Hints>, Res<Explanations>),
    replay: Option<Res<Replay>>,
) {
    let painter = ink::painter(&egui, pointer.room);
    if let Some(replay) = replay {
        if let (Some(loss), true) = (&replay.loss, replay.shows_reason) {
            paint_loss(&painter, &view, &game, loss);
        }
        return;
    }
    if let (Some(who), Some(solution), Hint::How) = (turn.walker(), advice.solution(&game), hints.stage(&game)) {
        paint_steps(&painter, &view, &game, who, &next_walk(solution), true);
    }
    if let Some(steps) = &explanations.next_steps {
        paint_needs(&painter, &view, steps.rings());
    } else if let Some(loss) = &explanations.loss {
        paint_loss(&painter, &view, &game, loss);
    }
}

fn paint_loss(painter: &Painter, view: &View, game: &Game, explained: &ExplainedLoss) {
    let ExplainedLoss { loss, walk, .. } = explained;
    ink::route(painter, view, |cell| hidden_tile(game, cell), loss.who, walk, RouteStyle::Mistake);
    if let Some(&end) = walk.last().filter(|end| !game.position().cells.contains(end)) {
        let faint = Color32::WHITE.gamma_multiply(0.5);
        gui::paint_icon(painter, emblem(Tile::start_of(loss.who)), view.cell_rect(end).shrink(view.side * 0.1), faint);
    }
    paint_missed(painter, view, loss);
}
