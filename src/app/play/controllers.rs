//! The steps that the player does not supply: the partner's, and those of a demonstration.

use bevy::prelude::*;

use super::advice::SolverAdvice;
use super::animation::Playback;
use super::demo::Demo;
use super::game::Game;
use super::walker::{Controller, Steps};
use crate::app::board::Character;
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(Resolve, (assign, supply_steps).chain().in_set(ResolveSet::Steps));
}

fn assign(game: Res<Game>, demo: Option<Res<Demo>>, mut walkers: Query<(&Character, &mut Controller)>) {
    for (&Character(who), mut controller) in &mut walkers {
        let usual = Controller::of(who, game.history.play_as());
        controller.set_if_neq(if demo.is_some() { Controller::Demo } else { usual });
    }
}

fn supply_steps(
    game: Res<Game>,
    mut walkers: Query<(&Character, &Controller, &mut Steps)>,
    advice: Res<SolverAdvice>,
    demo: Option<ResMut<Demo>>,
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
        Controller::Demo => {
            if let Some(mut demo) = demo
                && playback.is_still()
            {
                steps.extend(demo.next_turn());
            }
        }
    }
}
