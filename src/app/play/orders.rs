//! What the player asks of the game. One order is obeyed, with all that follows from it, before the next is read.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::advice::{Hint, SolverAdvice};
use super::demo::Demo;
use super::game::{Game, GameEvent, Session};
use super::walker::Steps;
use super::walks::{PlannedWalk, WalkPreview, refused_push};
use crate::app::audio::Sound;
use crate::app::board::{CellClicked, Character};
use crate::app::gui::Notice;
use crate::app::input::{Action, ActionQueue};
use crate::app::platform::Seconds;
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, PlayMode, Screen, StateScopedResources};
use crate::level::Heading;
use crate::rules::{History, Move, Phase};
use crate::solver::companion::Outlook;
use crate::text::t;

/// For this long after a turn has ended by itself, one more "end turn" is taken for habit.
const HABIT: Seconds = 0.7;
const DOUBLE_PRESS: Seconds = 0.4;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Orders>(Screen::Play);
    app.add_observer(order_by_action.run_if(in_state(Screen::Play)));
    app.add_observer(order_by_click.run_if(in_state(Screen::Play)));
    app.add_systems(Resolve, obey.in_set(ResolveSet::Orders));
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
    ShowMe {
        knows_cost: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Walk {
    Step(Heading),
    /// By a key that may have been pressed out of habit.
    EndTurn,
    /// Ends the turn on purpose.
    Wait,
    Click(CellClicked),
}

#[derive(Resource, Default)]
struct Orders {
    /// Each with the time at which it was given. There are several only if the solver has been slow.
    waiting: VecDeque<(Order, Seconds)>,
    /// When the last order was given, if that one ended the turn without saying so.
    ended_turn_at: Option<Seconds>,
    /// When the last order was given, if that one was a click that walked.
    clicked_at: Option<Seconds>,
    /// When the last hint was asked for.
    hinted_at: Option<Seconds>,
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
        Action::ShowMe => Order::ShowMe { knows_cost: false },
        Action::ShowMeAnyway => Order::ShowMe { knows_cost: true },
        _ => return,
    };
    orders.waiting.push_back((order, queue.made_at));
}

fn order_by_click(click: On<CellClicked>, mut orders: ResMut<Orders>, queue: Res<ActionQueue>) {
    orders.waiting.push_back((Order::Walk(Walk::Click(*click)), queue.made_at));
}

/// All that an order can change.
#[derive(SystemParam)]
struct Ordered<'w, 's> {
    commands: Commands<'w, 's>,
    orders: ResMut<'w, Orders>,
    game: ResMut<'w, Game>,
    session: Res<'w, Session>,
    advice: ResMut<'w, SolverAdvice>,
    preview: ResMut<'w, WalkPreview>,
    walkers: Query<'w, 's, (&'static Character, &'static mut Steps)>,
    events: MessageWriter<'w, GameEvent>,
    sounds: MessageWriter<'w, Sound>,
}

/// Obeys the order, once the game has come to rest.
fn obey(mut ordered: Ordered, mode: Res<State<PlayMode>>, mut pending: ResMut<Pending>) {
    let Some(&(order, given)) = ordered.orders.waiting.front() else { return };
    if *mode == PlayMode::Demonstrating {
        ordered.orders.waiting.clear();
        return ordered.commands.set_state(PlayMode::Playing);
    }
    let game = &ordered.game;
    let needs_solver =
        matches!(order, Order::Hint | Order::Rewind | Order::ShowMe { .. }) && ordered.advice.is_thinking(game);
    // These would take back the partner's move anyway.
    let skips_partner = matches!(order, Order::Undo | Order::Restart) && ordered.advice.is_slow();
    if needs_solver || !(game.awaited().is_some() || game.is_over() || skips_partner) {
        return pending.add(ordered.advice.wait());
    }
    ordered.orders.waiting.pop_front();
    pending.add(Pending::AnotherRun);
    let is_won = game.position().phase == Phase::Met;
    match order {
        Order::Walk(walk) => ordered.walk(walk, given),
        Order::Undo => ordered.jump(History::undo),
        Order::Redo => ordered.jump(History::redo),
        Order::Restart => ordered.jump(History::restart),
        Order::Rewind => ordered.rewind(),
        Order::Hint if !is_won => ordered.ask_for_hint(given),
        Order::ShowMe { knows_cost } if !is_won => ordered.show_me(knows_cost),
        Order::Replay | Order::ShowMe { .. } if is_won => ordered.replay(),
        Order::Hint | Order::ShowMe { .. } | Order::Replay => {}
    }
}

impl Ordered<'_, '_> {
    fn walk(&mut self, walk: Walk, given: Seconds) {
        let Some(who) = self.game.awaited() else { return };
        self.events.write(GameEvent::Hurried);
        let moves = self.moves_for(walk, given);
        if let Some((_, mut steps)) = self.walkers.iter_mut().find(|(character, _)| character.0 == who) {
            steps.extend(moves);
        }
    }

    fn moves_for(&mut self, walk: Walk, given: Seconds) -> Vec<Move> {
        let (puzzle, position) = (&self.game.puzzle, self.game.position());
        let is_recent = |time: Option<Seconds>| time.is_some_and(|time| given - time < HABIT);
        let (is_habit, has_just_clicked) =
            (is_recent(self.orders.ended_turn_at.take()), is_recent(self.orders.clicked_at.take()));
        match walk {
            Walk::Step(heading) => {
                let is_last = position.steps_left() == 1 && puzzle.apply(position, Move::Step(heading)).is_ok();
                self.orders.ended_turn_at = is_last.then_some(given);
                vec![Move::Step(heading)]
            }
            // The second half of a double click lands on the walker's own cell.
            Walk::Click(click)
                if has_just_clicked
                    && !click.is_tap
                    && self.game.awaited().map(|who| position.cell(who)) == Some(click.cell) =>
            {
                Vec::new()
            }
            Walk::Click(click) => self.moves_for_click(click, given),
            Walk::EndTurn if is_habit => {
                self.commands.trigger(Notice::news(t!("turn-had-ended")));
                Vec::new()
            }
            Walk::EndTurn | Walk::Wait => vec![Move::EndTurn],
        }
    }

    fn moves_for_click(&mut self, click: CellClicked, given: Seconds) -> Vec<Move> {
        let (puzzle, position) = (&self.game.puzzle, self.game.position());
        let stops = puzzle.stops(position);
        let Some(walk) = PlannedWalk::new(puzzle, position, &stops, click.cell, click.is_primary) else {
            self.events.write_batch(refused_push(puzzle, position, &stops, click.cell).map(GameEvent::Refused));
            return Vec::new();
        };
        let has_shown = self.preview.has_shown(&walk, puzzle.level());
        if click.is_tap && !(has_shown && self.preview.held.as_ref() == Some(&walk)) {
            self.preview.held = Some(walk);
            return Vec::new();
        }
        if !has_shown {
            let why = if walk.stop.pushes > 0 { t!("walk-pushes-sack") } else { t!("walk-drops-plank") };
            self.preview.held = Some(walk);
            self.commands.trigger(Notice::news(why));
            return Vec::new();
        }
        self.preview.held = None;
        if !walk.headings.is_empty() {
            let is_last = walk.ends_turn || walk.stop.steps == position.steps_left();
            (self.orders.clicked_at, self.orders.ended_turn_at) = (Some(given), is_last.then_some(given));
        }
        walk.headings.into_iter().map(Move::Step).chain(walk.ends_turn.then_some(Move::EndTurn)).collect()
    }

    /// Goes to another place in the history.
    fn jump(&mut self, go: impl FnOnce(&mut History)) {
        let before = self.game.position();
        go(&mut self.game.history);
        if self.game.position() != before {
            (self.orders.ended_turn_at, self.orders.clicked_at) = (None, None);
            self.advice.forget_hints();
            self.events.write(GameEvent::Jumped(self.game.position()));
        }
    }

    fn outlook(&self) -> Option<Outlook> {
        self.advice.current(&self.game).map(|advice| advice.outlook.clone())
    }

    fn rewind(&mut self) {
        if let Some(Outlook::Lost { blunder, .. }) = self.outlook()
            && self.advice.has_told_of_loss
        {
            self.jump(|history| history.rewind(blunder));
        }
    }

    /// A double click or a double tap must not spend stars before the warning has been read.
    fn ask_for_hint(&mut self, given: Seconds) {
        let is_hasty = self.orders.hinted_at.replace(given).is_some_and(|last| given - last < DOUBLE_PRESS);
        if !(is_hasty && self.advice.next_hint_costs(&self.game)) {
            self.hint();
        }
    }

    fn hint(&mut self) {
        self.advice.hint_further(&self.game);
        if self.advice.hint(&self.game) > Hint::Whether && self.advice.solution(&self.game).is_some() {
            self.game.history.mark_helped();
        }
        self.sounds.write(Sound::Hint);
    }

    fn show_me(&mut self, knows_cost: bool) {
        let must_ask = !(knows_cost || self.game.history.is_helped() || self.session.start.is_playtest);
        let why_not = match self.outlook() {
            None => return,
            Some(Outlook::Winnable(_)) if must_ask => return self.commands.set_state(Dialog::ShowMeCost),
            Some(Outlook::Winnable(solution)) => {
                self.game.history.mark_helped();
                self.events.write(GameEvent::Hurried);
                return Demo::begin(&mut self.commands, self.game.history.clone(), &solution.moves);
            }
            Some(Outlook::Lost { round, .. }) => t!("no-win-lost", round),
            Some(Outlook::Hopeless) => t!("no-win-hopeless").into(),
        };
        self.hint();
        self.commands.trigger(Notice::news(why_not));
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
