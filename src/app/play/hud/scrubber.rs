//! The controls of a replay, which take the place of those of play.

use bevy_egui::egui::{Rect, Ui};

use super::status::Status;
use crate::app::gui::{self, Button, Controls, Track, theme};
use crate::app::input::Action;
use crate::app::play::game::Game;
use crate::app::play::replay::{Author, GoToMoment, Replay};
use crate::explain::Naming;
use crate::level::Person;
use crate::picture::Sprite;
use crate::rules::Phase;
use crate::text::t;

pub fn status(replay: &Replay, game: &Game, naming: Naming) -> Status {
    let (is_win, round) = (replay.ending().phase == Phase::Met, replay.ending().round);
    let (icon, text) = match &replay.loss {
        Some(explained) if replay.shows_reason => {
            return Status::new(Some(Sprite::IconHint), explained.loss.words(&game.puzzle, naming), theme::AMBER);
        }
        Some(explained) if replay.own().is_helped() => {
            (Sprite::Ghost, t!("replay-of-loss", who = explained.loss.who, round = explained.loss.round))
        }
        Some(explained) => {
            (Sprite::Ghost, t!("replay-of-loss-cost", who = explained.loss.who, round = explained.loss.round))
        }
        None if replay.would_cost_stars() => (Sprite::IconHint, t!("replay-cost", round)),
        None if replay.author == Author::Solver => (Sprite::IconPlay, t!("replay-of-solver").into()),
        None if is_win => (Sprite::IconPlay, t!("replay-of-win", round)),
        None => (Sprite::IconPlay, t!("replay-of-game").into()),
    };
    Status::new(Some(icon), text, theme::VIOLET)
}

/// From the right: the way back, taking over, and asking why.
pub fn buttons(replay: &Replay, game: &Game, controls: &Controls) -> Vec<Button> {
    let back = controls.button(Action::CloseReplay);
    let take_over = controls.button(Action::TakeOver).enabled(!game.is_over());
    let why = controls.button(Action::AskWhy).enabled(!replay.shows_reason);
    // Its room is taken from the track, which must not move under the pointer when the solver answers.
    let can_be_lost = replay.ending().phase != Phase::Met;
    let why = can_be_lost.then(|| if replay.loss.is_some() { why } else { why.enabled(false) });
    [back.main(), take_over.height(40.0)].into_iter().chain(why.map(|why| why.height(40.0))).collect()
}

/// The button that plays or pauses, and the track.
pub fn show(ui: &mut Ui, room: Rect, replay: &Replay, controls: &mut Controls) {
    let icon = if replay.is_playing() { Sprite::IconPause } else { Sprite::IconPlay };
    let mut left = gui::row(ui, room);
    controls.add(&mut left, controls.symbol(icon, Action::PlayTurns).height(40.0).enabled(replay.last() > 0));

    let label = |index: usize| {
        let position = replay.moments[index].position;
        let begins_round = index == 0 || replay.moments[index - 1].position.round < position.round;
        (begins_round && position.walker() != Some(Person::B)).then(|| position.round.to_string())
    };
    let ending = match replay.ending().phase {
        Phase::Met => Some((replay.last(), Sprite::Meeting)),
        Phase::Caught => Some((replay.last(), Sprite::Ghost)),
        Phase::Ghosts | Phase::Walk { .. } => None,
    };
    let signs = replay.lost_at().map(|index| (index, Sprite::Fatal)).into_iter().chain(ending).collect();
    let track = Track { now: replay.now, last: replay.last(), label: &label, signs };
    let dragged = track.show(ui, room.with_min_x(left.min_rect().right() + 8.0));
    if let Some(dragged) = dragged.filter(|&dragged| dragged != replay.now || replay.is_playing()) {
        controls.write(GoToMoment(dragged));
    }
}
