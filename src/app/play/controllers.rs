//! The steps that the player does not supply one by one: the partner's, an autopilot's, and those of a replay.

use bevy::prelude::*;

use super::advice::SolverAdvice;
use super::animation::Playback;
use super::autopilot::Autopilot;
use super::game::Game;
use super::hints::Hints;
use super::replay::Replay;
use super::walker::{Controller, Steps};
use crate::app::board::Character;
use crate::app::gui::Notice;
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(Resolve, (assign, supply_steps, run_autopilots).chain().in_set(ResolveSet::Steps));
}

fn assign(game: Res<Game>, replay: Option<Res<Replay>>, mut walkers: Query<(&Character, &mut Controller)>) {
    for (&Character(who), mut controller) in &mut walkers {
        let usual = Controller::of(who, game.history.play_as());
        controller.set_if_neq(if replay.is_some() { Controller::Replay } else { usual });
    }
}

fn supply_steps(
    game: Res<Game>,
    mut walkers: Query<(&Character, &Controller, &mut Steps)>,
    advice: Res<SolverAdvice>,
    replay: Option<ResMut<Replay>>,
    playback: Res<Playback>,
    mut pending: ResMut<Pending>,
) {
    let due = walkers.iter_mut().find(|(character, ..)| game.position().walker() == Some(character.0));
    let Some((_, controller, mut steps)) = due else { return };
    match controller {
        Controller::Player if game.turn_ends_by_itself() => steps.push_back(Move::EndTurn),
        Controller::Player => {}
        Controller::Solver if advice.is_thinking(&game) => pending.add(advice.wait()),
        // If the solver has failed, the partner stands still.
        Controller::Solver => {
            let walk = advice.current(&game).into_iter().flat_map(|advice| &advice.partner_walk);
            steps.extend(walk.copied().map(Move::Step).chain([Move::EndTurn]));
        }
        Controller::Replay => {
            if let Some(mut replay) = replay
                && playback.is_still()
            {
                steps.extend(replay.next_turn());
            }
        }
    }
}

/// Each turn waits until the last has been seen, so that the player can stop it in time.
fn run_autopilots(
    mut commands: Commands,
    game: Res<Game>,
    mut walkers: Query<(Entity, &Character, &Controller, &Autopilot, &mut Steps)>,
    advice: Res<SolverAdvice>,
    hints: Res<Hints>,
    playback: Res<Playback>,
) {
    for (entity, &Character(who), &controller, autopilot, mut steps) in &mut walkers {
        let is_due = game.awaited() == Some(who) && playback.is_still() && !advice.is_thinking(&game);
        let is_finished = if game.is_over() || controller != Controller::Player {
            true
        } else if is_due {
            let turn = autopilot.next_turn(&game, &advice, hints.has_told_of_loss);
            let moves = turn.inspect_err(|&surprise| commands.trigger(Notice::news(surprise)));
            steps.extend(moves.iter().flatten());
            moves.is_err() || autopilot.ends_in_this_turn(&game)
        } else {
            false
        };
        if is_finished {
            commands.entity(entity).remove::<Autopilot>();
        }
    }
}
