//! What the player asks for. Orders queue while the partner thinks, so that none is dropped.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::counsel::Counsel;
use super::demo::Demo;
use super::game::{Game, Session};
use super::motion::Motion;
use crate::app::audio::Sound;
use crate::app::frame::{Pace, Seconds, Stage};
use crate::app::notices::Notices;
use crate::app::screen::Screen;
use crate::level::{Cell, Heading};
use crate::rules::{History, Move, Phase};
use crate::solver::companion::Outlook;

/// For this long after a turn has ended by itself, one more "end turn" is taken for habit.
const HABIT: Seconds = 0.7;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Stage::Orders).run_if(in_state(Screen::Play)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Step(Heading),
    /// By a key that may have been pressed out of habit.
    EndTurn,
    /// Ends the turn on purpose.
    Wait,
    /// Walks there and ends the turn.
    WalkTo(Cell),
    Undo,
    Redo,
    Restart,
    Hint,
    /// Goes back to just before the game was lost.
    Rewind,
    ShowMe,
    Replay,
}

#[derive(Resource, Default)]
pub struct Orders {
    /// Each with the time at which it was given.
    queue: VecDeque<(Order, Seconds)>,
    pub last_given: Option<Order>,
    /// The moves of the order that is being obeyed, for the player's character to take.
    pub moves: Vec<Move>,
    /// When the last order was given, if that one ended the turn without saying so.
    ended_turn_at: Option<Seconds>,
}

impl Orders {
    pub fn give(&mut self, order: Order, pace: &mut Pace) {
        self.queue.push_back((order, pace.now));
        self.last_given = Some(order);
        pace.keep_going();
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// The moves that a walking order stands for, or `None` if it was only habit.
    fn moves_for(&mut self, order: Order, given: Seconds, game: &Game) -> Option<Vec<Move>> {
        let position = game.position();
        let is_habit = self.ended_turn_at.take().is_some_and(|ended| given - ended < HABIT);
        match order {
            Order::Step(heading) => {
                let is_last = position.steps_left() == 1 && game.puzzle.apply(position, Move::Step(heading)).is_ok();
                self.ended_turn_at = is_last.then_some(given);
                Some(vec![Move::Step(heading)])
            }
            Order::WalkTo(cell) => {
                let stops = game.puzzle.stops(position);
                let Some(stop) = stops.iter().find(|stop| stop.cell == cell) else { return Some(Vec::new()) };
                // The second half of a double click lands on the walker's own cell.
                let walk = Some(stop.walk(&stops)).filter(|walk| !(walk.is_empty() && is_habit))?;
                self.ended_turn_at = (!walk.is_empty()).then_some(given);
                Some(walk.into_iter().map(Move::Step).chain([Move::EndTurn]).collect())
            }
            Order::EndTurn if is_habit => None,
            _ => Some(vec![Move::EndTurn]),
        }
    }
}

/// Obeys the next order, once the game has come to rest.
pub fn obey(
    mut commands: Commands,
    mut orders: ResMut<Orders>,
    mut game: ResMut<Game>,
    mut session: ResMut<Session>,
    mut counsel: ResMut<Counsel>,
    mut motion: ResMut<Motion>,
    demo: Option<Res<Demo>>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(&(order, given)) = orders.queue.front() else { return };
    let outlook = counsel.advice(&game).map(|advice| advice.outlook.clone());
    let needs_solver = matches!(order, Order::Hint | Order::Rewind | Order::ShowMe) && outlook.is_none();
    if demo.is_none() && (needs_solver || !(game.awaited().is_some() || game.is_over())) {
        return;
    }
    orders.queue.pop_front();
    pace.keep_going();
    if let Some(demo) = demo {
        return demo.stop(&mut commands, &mut game, &mut motion);
    }
    if order != Order::Hint {
        motion.finish();
    }
    let (before, is_won) = (game.position(), game.position().phase == Phase::Met);
    match (order, outlook) {
        (Order::Step(_) | Order::EndTurn | Order::Wait | Order::WalkTo(_), _) if game.is_over() => {}
        (Order::Step(_) | Order::EndTurn | Order::Wait | Order::WalkTo(_), _) => {
            match orders.moves_for(order, given, &game) {
                Some(moves) => orders.moves = moves,
                None => notices.say("that turn had already ended; once more to wait"),
            }
        }
        (Order::Undo, _) => game.history.undo(),
        (Order::Redo, _) => game.history.redo(),
        (Order::Restart, _) => {
            // Playing again after a win is a fresh try for the stars.
            session.is_hinted &= !is_won;
            game.history.restart();
        }
        (Order::Rewind, Some(Outlook::Lost { blunder, .. })) if counsel.has_told_of_loss => {
            game.history.rewind(blunder)
        }
        (Order::ShowMe, Some(Outlook::Winnable(solution))) if !is_won => {
            session.is_hinted = true;
            commands.insert_resource(Demo::new(game.history.clone(), solution.moves));
        }
        (Order::Hint | Order::ShowMe, _) if !is_won => {
            session.is_hinted |= !counsel.has_told_of_loss;
            counsel.hint_further(&game);
            sounds.write(Sound::Hint);
        }
        (Order::Replay, _) if is_won => {
            let fresh = History::new(&game.puzzle, game.history.play_as());
            let own = std::mem::replace(&mut game.history, fresh);
            *motion = Motion::new(game.position());
            commands.insert_resource(Demo::new(own.clone(), own.moves()));
        }
        _ => {}
    }
    if game.position() != before {
        orders.ended_turn_at = None;
        counsel.forget_hints();
        sounds.write(Sound::Undo);
    }
}
