//! Who supplies each character's steps.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::counsel::Counsel;
use super::demo::Demo;
use super::game::Game;
use super::motion::Motion;
use super::orders::{Orders, obey};
use crate::app::frame::Stage;
use crate::app::screen::Screen;
use crate::level::{Person, PlayAs};
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (assign, supply_steps).chain().after(obey).in_set(Stage::Orders).run_if(in_state(Screen::Play)),
    );
}

#[derive(Component)]
pub struct Walker(pub Person);

/// The moves that a walker is about to make.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Steps(pub VecDeque<Move>);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Player,
    Solver,
    Replay,
}

impl Controller {
    pub fn of(who: Person, play_as: PlayAs) -> Self {
        if play_as.controls(who) { Self::Player } else { Self::Solver }
    }
}

fn assign(game: Res<Game>, demo: Option<Res<Demo>>, mut walkers: Query<(&Walker, &mut Controller)>) {
    for (&Walker(who), mut controller) in &mut walkers {
        controller.set_if_neq(if demo.is_some() {
            Controller::Replay
        } else {
            Controller::of(who, game.history.play_as())
        });
    }
}

fn supply_steps(
    game: Res<Game>,
    mut walkers: Query<(&Walker, &Controller, &mut Steps)>,
    mut orders: ResMut<Orders>,
    counsel: Res<Counsel>,
    mut demo: Option<ResMut<Demo>>,
    motion: Res<Motion>,
) {
    let due = walkers.iter_mut().find(|(walker, ..)| game.position().walker() == Some(walker.0));
    let Some((_, controller, mut steps)) = due else { return };
    match controller {
        Controller::Player if game.turn_ends_by_itself() => steps.push_back(Move::EndTurn),
        Controller::Player => steps.extend(orders.moves.drain(..)),
        Controller::Solver => {
            let walk = counsel.advice(&game).map(|advice| advice.partner_walk.iter().copied().map(Move::Step));
            steps.extend(walk.into_iter().flat_map(|walk| walk.chain([Move::EndTurn])));
        }
        Controller::Replay => {
            steps.extend(demo.iter_mut().filter(|_| motion.is_still()).flat_map(|demo| demo.next_turn()))
        }
    }
}
