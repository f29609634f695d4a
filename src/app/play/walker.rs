//! The board of a game, and what its two people have besides their looks.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::game::{Game, GameEvent, GameSetup, Session};
use crate::app::board::{self, Character, DragMode, HauntedArea, Hour, Lens, Piece};
use crate::app::library::Campaign;
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::Screen;
use crate::level::{Cell, Person, PlayAs, Tile};
use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn_level.after(GameSetup));
    app.add_systems(Resolve, follow_game.in_set(ResolveSet::Follow).run_if(on_message::<GameEvent>));
}

/// Where a walker stands in the game. Its picture may still be on the way there.
#[derive(Component, Debug, PartialEq)]
pub struct Location(pub Cell);

/// The moves that a walker is about to make.
#[derive(Component, Debug, Default, Deref, DerefMut)]
pub struct Steps(pub VecDeque<Move>);

/// Who supplies a walker's steps.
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

fn spawn_level(mut commands: Commands, game: Res<Game>, session: Res<Session>, campaign: Res<Campaign>) {
    let hour = session.chapter().map(|number| Hour::after_chapters(number - 1, campaign.chapter_count()));
    commands.insert_resource(hour.unwrap_or_default());
    let (level, position) = (game.level(), game.position());
    let board = board::board(level.map().clone(), session.scenery(), Lens::default());
    let board = commands.spawn((board, DragMode::Pan, DespawnOnExit(Screen::Play))).id();

    commands.spawn((board::haunt(game.haunted_area()), ChildOf(board)));
    for (who, cell) in Person::BOTH.into_iter().zip(level.starts()) {
        let walker = (Location(position.cell(who)), Steps::default(), Controller::of(who, game.history.play_as()));
        board::spawn_piece(&mut commands, board, Piece { tile: Tile::start_of(who), cell }).insert(walker);
    }
}

/// Moves the entities to where the game now is, whether a round took it there or an undo.
fn follow_game(
    game: If<Res<Game>>,
    mut walkers: Query<(&Character, &mut Location)>,
    mut haunt: Single<&mut HauntedArea>,
) {
    haunt.set_if_neq(game.haunted_area());
    for (&Character(who), mut location) in &mut walkers {
        location.set_if_neq(Location(game.position().cell(who)));
    }
}
