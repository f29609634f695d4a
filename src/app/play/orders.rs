//! What the player asks of the game. One order is obeyed, with all that follows from it, before the next is read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::advice::SolverAdvice;
use super::demo::Demo;
use super::game::{Game, GameEvent};
use super::walker::{Location, Steps};
use crate::app::audio::Sound;
use crate::app::board::{CellClicked, Character, HauntedArea};
use crate::app::gui::Notice;
use crate::app::input::{Action, ActionQueue};
use crate::app::platform::Seconds;
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Cell, Heading};
use crate::rules::{History, Move, Phase};
use crate::solver::companion::Outlook;

/// For this long after a turn has ended by itself, one more "end turn" is taken for habit.
const HABIT: Seconds = 0.7;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Orders>(Screen::Play);
    app.add_observer(order_by_action.run_if(in_state(Screen::Play)));
    app.add_observer(order_by_click.run_if(in_state(Screen::Play)));
    app.add_systems(Resolve, (obey, follow_jumps).chain().in_set(ResolveSet::Orders));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    Walk(Walk),
    Undo,
    Redo,
    Restart,
    Replay,
    /// These wait for the solver.
    Hint,
    Rewind,
    ShowMe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Walk {
    Step(Heading),
    /// By a key that may have been pressed out of habit.
    EndTurn,
    /// Ends the turn on purpose.
    Wait,
    /// Walks there and ends the turn.
    To(Cell),
}

#[derive(Resource, Default)]
struct Orders {
    /// With the time at which it was given.
    next: Option<(Order, Seconds)>,
    /// When the last order was given, if that one ended the turn without saying so.
    ended_turn_at: Option<Seconds>,
}

fn order_by_action(action: On<Action>, mut orders: ResMut<Orders>, queue: Res<ActionQueue>) {
    let order = match *action {
        Action::Step(heading) => Order::Walk(Walk::Step(heading)),
        Action::EndTurn => Order::Walk(Walk::EndTurn),
        Action::Wait => Order::Walk(Walk::Wait),
        Action::Undo => Order::Undo,
        Action::Redo => Order::Redo,
        Action::Restart => Order::Restart,
        Action::Replay => Order::Replay,
        Action::Hint => Order::Hint,
        Action::Rewind => Order::Rewind,
        Action::ShowMe => Order::ShowMe,
        _ => return,
    };
    orders.next = Some((order, queue.made_at));
}

fn order_by_click(click: On<CellClicked>, mut orders: ResMut<Orders>, queue: Res<ActionQueue>) {
    orders.next = Some((Order::Walk(Walk::To(click.0)), queue.made_at));
}

/// All that an order can change.
#[derive(SystemParam)]
struct Ordered<'w, 's> {
    commands: Commands<'w, 's>,
    orders: ResMut<'w, Orders>,
    game: ResMut<'w, Game>,
    advice: ResMut<'w, SolverAdvice>,
    walkers: Query<'w, 's, (&'static Character, &'static mut Steps)>,
    events: MessageWriter<'w, GameEvent>,
    sounds: MessageWriter<'w, Sound>,
}

/// Obeys the order, once the game has come to rest.
fn obey(mut ordered: Ordered, mode: Res<State<PlayMode>>, mut pending: ResMut<Pending>) {
    let Some((order, given)) = ordered.orders.next else { return };
    if *mode == PlayMode::Demonstrating {
        ordered.orders.next = None;
        return ordered.commands.set_state(PlayMode::Playing);
    }
    let game = &ordered.game;
    let needs_solver = matches!(order, Order::Hint | Order::Rewind | Order::ShowMe) && ordered.advice.is_thinking(game);
    if needs_solver || !(game.awaited().is_some() || game.is_over()) {
        return pending.add(Pending::Work);
    }
    ordered.orders.next = None;
    pending.add(Pending::AnotherRun);
    let is_won = game.position().phase == Phase::Met;
    match order {
        Order::Walk(walk) => ordered.walk(walk, given),
        Order::Undo => ordered.jump(History::undo),
        Order::Redo => ordered.jump(History::redo),
        Order::Restart => ordered.jump(History::restart),
        Order::Rewind => ordered.rewind(),
        Order::Hint if !is_won => ordered.hint(),
        Order::ShowMe if !is_won => ordered.show_me(),
        Order::Replay | Order::ShowMe if is_won => ordered.replay(),
        Order::Hint | Order::ShowMe | Order::Replay => {}
    }
}

impl Ordered<'_, '_> {
    fn walk(&mut self, walk: Walk, given: Seconds) {
        let Some(who) = self.game.awaited() else { return };
        self.events.write(GameEvent::Hurried);
        let Some(moves) = self.moves_for(walk, given) else {
            return self.commands.trigger(Notice::news("that turn had already ended; once more to wait"));
        };
        if let Some((_, mut steps)) = self.walkers.iter_mut().find(|(character, _)| character.0 == who) {
            steps.extend(moves);
        }
    }

    /// The moves that a walk stands for, or `None` if it was only habit.
    fn moves_for(&mut self, walk: Walk, given: Seconds) -> Option<Vec<Move>> {
        let (puzzle, position) = (&self.game.puzzle, self.game.position());
        let is_habit = self.orders.ended_turn_at.take().is_some_and(|ended| given - ended < HABIT);
        match walk {
            Walk::Step(heading) => {
                let is_last = position.steps_left() == 1 && puzzle.apply(position, Move::Step(heading)).is_ok();
                self.orders.ended_turn_at = is_last.then_some(given);
                Some(vec![Move::Step(heading)])
            }
            Walk::To(cell) => {
                let stops = puzzle.stops(position);
                let Some(stop) = stops.iter().find(|stop| stop.cell == cell) else { return Some(Vec::new()) };
                // The second half of a double click lands on the walker's own cell.
                let headings = Some(stop.walk(&stops)).filter(|headings| !(headings.is_empty() && is_habit))?;
                self.orders.ended_turn_at = (!headings.is_empty()).then_some(given);
                Some(headings.into_iter().map(Move::Step).chain([Move::EndTurn]).collect())
            }
            Walk::EndTurn if is_habit => None,
            Walk::EndTurn | Walk::Wait => Some(vec![Move::EndTurn]),
        }
    }

    /// Goes to another place in the history.
    fn jump(&mut self, go: impl FnOnce(&mut History)) {
        let before = self.game.position();
        go(&mut self.game.history);
        if self.game.position() != before {
            self.orders.ended_turn_at = None;
            self.advice.forget_hints();
            self.events.write(GameEvent::Jumped(self.game.position()));
        }
    }

    fn outlook(&self) -> Option<Outlook> {
        self.advice.current(&self.game).map(|advice| advice.outlook.clone())
    }

    fn rewind(&mut self) {
        if let Some(Outlook::Lost { blunder, .. }) = self.outlook().filter(|_| self.advice.has_told_of_loss) {
            self.jump(|history| history.rewind(blunder));
        }
    }

    fn hint(&mut self) {
        if self.outlook().is_some() && !self.advice.has_told_of_loss {
            self.game.history.mark_helped();
        }
        self.advice.hint_further(&self.game);
        self.sounds.write(Sound::Hint);
    }

    fn show_me(&mut self) {
        let reason = match self.outlook() {
            None => return,
            Some(Outlook::Winnable(solution)) => {
                self.game.history.mark_helped();
                self.events.write(GameEvent::Hurried);
                return Demo::begin(&mut self.commands, self.game.history.clone(), &solution.moves);
            }
            Some(Outlook::Lost { round, .. }) => {
                format!("the game was lost in round {round}")
            }
            Some(Outlook::Hopeless) => "this level cannot be won".into(),
        };
        self.hint();
        self.commands.trigger(Notice::news(format_args!("there is no win to show: {reason}")));
    }

    fn replay(&mut self) {
        let own = self.game.history.clone();
        self.game.history = History::new(&self.game.puzzle, own.play_as());
        if own.is_helped() {
            self.game.history.mark_helped();
        }
        self.events.write(GameEvent::Cut(self.game.position()));
        let moves = own.moves();
        Demo::begin(&mut self.commands, own, &moves);
    }
}

/// Undo and its kin go past the round's systems, so here the entities are put where the game now is.
fn follow_jumps(
    mut events: MessageReader<GameEvent>,
    mut walkers: Query<(&Character, &mut Location)>,
    mut haunt: Single<&mut HauntedArea>,
) {
    for event in events.read() {
        if let GameEvent::Jumped(position) | GameEvent::Cut(position) = event {
            haunt.round = position.haunted_round();
            for (&Character(who), mut location) in &mut walkers {
                location.0 = position.cell(who);
            }
        }
    }
}
