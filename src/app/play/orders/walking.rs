//! The moves that a step key or a click stands for.

use bevy::prelude::*;

use super::{Ordered, Walk};
use crate::app::audio::Sound;
use crate::app::board::CellClicked;
use crate::app::gui::{Announce, Notice};
use crate::app::platform::Seconds;
use crate::app::play::autopilot::Autopilot;
use crate::app::play::game::GameEvent;
use crate::app::play::walks::{PlannedWalk, refused_push, risky};
use crate::rules::{Move, Refusal};
use crate::text::{sentence, t};

/// For this long after a turn has ended by itself, one more "end turn" is taken for habit.
const HABIT: Seconds = 0.7;

impl Ordered<'_, '_> {
    pub(super) fn walk(&mut self, walk: Walk, given: Seconds) {
        let Some(who) = self.game.awaited() else {
            return self.commands.trigger(Announce(sentence(Refusal::NoTurn)));
        };
        let Some((walker, .., autopilot)) = self.walkers.iter().find(|(_, character, ..)| character.0 == who) else {
            return;
        };
        if let Some(autopilot) = autopilot {
            // The picture is behind the game, so the order was not meant for this position. It only says "stop".
            if !matches!(walk, Walk::Click(click) if Some(click.cell) == autopilot.goal()) {
                self.stop_autopilots();
            }
            return;
        }
        self.events.write(GameEvent::Hurried);
        let moves = self.moves_for(walker, walk, given);
        if let Ok((_, _, mut steps, _)) = self.walkers.get_mut(walker) {
            steps.extend(moves);
        }
    }

    fn moves_for(&mut self, walker: Entity, walk: Walk, given: Seconds) -> Vec<Move> {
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
            Walk::Click(click) => self.moves_for_click(walker, click, given),
            Walk::EndTurn if is_habit => {
                self.commands.trigger(Notice::news(t!("turn-had-ended")));
                Vec::new()
            }
            Walk::EndTurn | Walk::Wait => vec![Move::EndTurn],
        }
    }

    fn moves_for_click(&mut self, walker: Entity, click: CellClicked, given: Seconds) -> Vec<Move> {
        let (puzzle, position) = (&self.game.puzzle, self.game.position());
        let stops = puzzle.stops(position);
        let Some(walk) = PlannedWalk::new(puzzle, position, &stops, click.cell, click.is_primary) else {
            self.events.write_batch(refused_push(puzzle, position, &stops, click.cell).map(GameEvent::Refused));
            self.set_off(walker, click);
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
        if click.is_tap {
            self.pointing.let_rest(&self.pointer);
        }
        if !walk.headings.is_empty() {
            let is_last = walk.ends_turn || walk.stop.steps == position.steps_left();
            (self.orders.clicked_at, self.orders.ended_turn_at) = (Some(given), is_last.then_some(given));
        }
        walk.headings.into_iter().map(Move::Step).chain(walk.ends_turn.then_some(Move::EndTurn)).collect()
    }

    /// Whether a click can be obeyed yet. One on a cell that is out of reach needs its route.
    pub(super) fn is_ready_for(&mut self, click: CellClicked) -> bool {
        let stops = self.game.puzzle.stops(self.game.position());
        stops.is_empty()
            || stops.iter().any(|stop| stop.cell == click.cell)
            || self.far_walks.prepare(&self.game, &self.workers)
    }

    /// Begins the walk to a cell that is out of reach, if it is safe and the player has seen what it would drop.
    fn set_off(&mut self, walker: Entity, click: CellClicked) {
        let (now, walks) = (self.game.position(), &mut *self.far_walks);
        let Some(route) = walks.to(&self.game, click.cell).and_then(|walk| walk.route) else { return };
        let is_shown = walks.shown.as_ref().is_some_and(|shown| (shown.from, shown.cell) == (now, click.cell));
        let is_risky = !risky(self.game.level(), route.end().changes.used - now.changes.used).is_empty();
        let was_held = walks.held.replace((click.cell, now)) == Some((click.cell, now));
        if click.is_tap && !(was_held && is_shown) {
            return;
        }
        if route.cut.is_some() {
            self.sounds.write(Sound::Bump);
        } else if is_risky && !is_shown {
            self.commands.trigger(Notice::news(t!("walk-drops-plank")));
        } else {
            self.pointing.let_rest(&self.pointer);
            self.commands.entity(walker).insert(Autopilot::walk(route, &self.game, self.hints.has_told_of_loss));
        }
    }
}
