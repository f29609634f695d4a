//! What the player asks of the game. One order is obeyed, with all that follows from it, before the next is read.

mod walking;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::advice::SolverAdvice;
use super::autopilot::{Autopilot, offers_to_play_out};
use super::far_walks::FarWalks;
use super::game::{Game, GameEvent, Session};
use super::hints::{Hint, Hints};
use super::pointing::{LookCursor, Pointing};
use super::replay::{Author, BeginReplay, Replay};
use super::walker::Steps;
use super::walks::WalkPreview;
use crate::app::audio::Sound;
use crate::app::board::{CellClicked, Character};
use crate::app::gui::{Announce, Notice};
use crate::app::input::{Action, ActionQueue, BoardPointer};
use crate::app::platform::{Seconds, Workers};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen, StateScopedResources};
use crate::level::Heading;
use crate::rules::{History, Phase};
use crate::solver::companion::Outlook;
use crate::text::t;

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
    PlayOut,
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

fn order_by_action(
    action: On<Action>,
    mut orders: ResMut<Orders>,
    queue: Res<ActionQueue>,
    cursor: Query<&LookCursor>,
) {
    let order = match *action {
        Action::Step(_) | Action::EndTurn | Action::Undo if !cursor.is_empty() => return,
        Action::Step(heading) => Order::Walk(Walk::Step(heading)),
        Action::EndTurn => Order::Walk(Walk::EndTurn),
        Action::Wait => Order::Walk(Walk::Wait),
        Action::Undo => Order::Undo,
        Action::Redo => Order::Redo,
        Action::Restart => Order::Restart,
        Action::Replay => Order::Replay,
        Action::Hint => Order::Hint,
        Action::Rewind => Order::Rewind,
        Action::PlayOut => Order::PlayOut,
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
    advice: Res<'w, SolverAdvice>,
    hints: ResMut<'w, Hints>,
    preview: ResMut<'w, WalkPreview>,
    far_walks: ResMut<'w, FarWalks>,
    workers: Res<'w, Workers>,
    pointer: Res<'w, BoardPointer>,
    pointing: ResMut<'w, Pointing>,
    walkers: Query<'w, 's, (Entity, &'static Character, &'static mut Steps, Option<&'static Autopilot>)>,
    events: MessageWriter<'w, GameEvent>,
    sounds: MessageWriter<'w, Sound>,
}

/// Obeys the order, once the game has come to rest.
fn obey(mut ordered: Ordered, replay: Option<Res<Replay>>, mut pending: ResMut<Pending>) {
    let Some(&(order, given)) = ordered.orders.waiting.front() else { return };
    if replay.is_some() {
        return ordered.orders.waiting.clear();
    }
    let game = &ordered.game;
    let needs_solver = matches!(order, Order::Hint | Order::Rewind | Order::PlayOut | Order::ShowMe { .. })
        && ordered.advice.is_thinking(game);
    // These would take back the partner's move anyway.
    let skips_partner = matches!(order, Order::Undo | Order::Restart) && ordered.advice.is_slow();
    if needs_solver || !(game.awaited().is_some() || game.is_over() || skips_partner) {
        return pending.add(ordered.advice.wait());
    }
    let is_won = game.position().phase == Phase::Met;
    if let Order::Walk(Walk::Click(click)) = order
        && !ordered.is_ready_for(click)
    {
        return pending.add(Pending::Work);
    }
    ordered.orders.waiting.pop_front();
    pending.add(Pending::AnotherRun);
    if !matches!(order, Order::Walk(_) | Order::PlayOut) {
        ordered.stop_autopilots();
    }
    match order {
        Order::Walk(walk) => ordered.walk(walk, given),
        Order::Undo => ordered.jump(History::undo, t!("reader-undone"), t!("reader-nothing-to-undo")),
        Order::Redo => ordered.jump(History::redo, t!("reader-redone"), t!("reader-nothing-to-redo")),
        Order::Restart => ordered.jump(History::restart, t!("reader-restarted"), t!("reader-at-start")),
        Order::Rewind => ordered.rewind(),
        Order::PlayOut => ordered.play_out(),
        Order::Hint if !is_won => ordered.ask_for_hint(given),
        Order::ShowMe { knows_cost } if !is_won => ordered.show_me(knows_cost),
        Order::Replay | Order::ShowMe { .. } => {
            ordered.commands.trigger(BeginReplay(Author::Player, ordered.game.history.moves()));
        }
        Order::Hint => {}
    }
}

impl Ordered<'_, '_> {
    fn stop_autopilots(&mut self) {
        for (walker, ..) in &self.walkers {
            self.commands.entity(walker).remove::<Autopilot>();
        }
    }

    /// Goes to another place in the history. A screen reader says `done`, or `in_vain` if that is the same place.
    fn jump(&mut self, go: impl FnOnce(&mut History), done: &str, in_vain: &str) {
        let before = self.game.position();
        go(&mut self.game.history);
        let has_moved = self.game.position() != before;
        self.commands.trigger(Announce(if has_moved { done } else { in_vain }.into()));
        if has_moved {
            (self.orders.ended_turn_at, self.orders.clicked_at) = (None, None);
            self.hints.follow_jump(&self.game);
            self.events.write(GameEvent::Jumped(self.game.position()));
        }
    }

    fn outlook(&self) -> Option<Outlook> {
        self.advice.current(&self.game).map(|advice| advice.outlook.clone())
    }

    fn rewind(&mut self) {
        if let Some(Outlook::Lost { blunder, .. }) = self.outlook()
            && self.hints.has_told_of_loss
        {
            self.jump(|history| history.rewind(blunder), t!("reader-rewound"), "");
        }
    }

    fn play_out(&mut self) {
        if !offers_to_play_out(&self.game, &self.session, &self.advice) {
            return;
        }
        for (walker, &Character(who), ..) in &self.walkers {
            if self.game.history.play_as().controls(who) {
                self.commands.entity(walker).insert(Autopilot::PlayOut);
            }
        }
    }

    fn ask_for_hint(&mut self, given: Seconds) {
        let is_hasty = self.orders.hinted_at.replace(given).is_some_and(|last| given - last < DOUBLE_PRESS);
        let (stage, asks_why) = match self.outlook() {
            Some(Outlook::Winnable(_)) => (self.hints.next_stage(&self.game), false),
            Some(Outlook::Lost { .. }) => (Hint::Whether, self.hints.has_told_of_loss),
            Some(Outlook::Hopeless) | None => (Hint::Whether, false),
        };
        if stage > Hint::Whether || asks_why {
            // A double click or a double tap must not spend stars before the warning has been read.
            if is_hasty && !self.game.history.is_helped() {
                return;
            }
            self.game.history.mark_helped();
        }
        if asks_why {
            self.hints.has_asked_why = true;
        } else {
            self.hints.give(&self.game, stage);
        }
        self.hints.times_asked += 1;
        self.sounds.write(Sound::Hint);
    }

    fn show_me(&mut self, knows_cost: bool) {
        let must_ask = !(knows_cost || self.game.history.is_helped() || self.session.start.is_playtest);
        let why_not = match self.outlook() {
            None => return,
            Some(Outlook::Winnable(_)) if must_ask => return self.commands.set_state(Dialog::ShowMeCost),
            Some(Outlook::Winnable(solution)) => {
                self.game.history.mark_helped();
                let moves = [self.game.history.moves(), solution.moves].concat();
                return self.commands.trigger(BeginReplay(Author::Solver, moves));
            }
            Some(Outlook::Lost { round, .. }) => t!("no-win-lost", round),
            Some(Outlook::Hopeless) => t!("no-win-hopeless").into(),
        };
        self.hints.give(&self.game, Hint::Whether);
        self.commands.trigger(Notice::news(why_not));
    }
}
