//! What the cursor finds, and the keys that ask for a description.

use bevy::prelude::*;

use super::events::changes;
use crate::app::gui::{Announce, Controls, Notice};
use crate::app::input::Action;
use crate::app::play::description::{of_cell, of_column, of_position, of_row};
use crate::app::play::far_walks::FarWalks;
use crate::app::play::game::Game;
use crate::app::play::hud::{far_outcome, outcome};
use crate::app::play::pointing::LookCursor;
use crate::app::play::walks::WalkPreview;
use crate::level::Cell;
use crate::text::{listed, sentences, t};

#[derive(Resource, Default)]
pub struct Explored {
    /// Where the cursor was last said to be.
    cell: Option<Cell>,
    /// Whether the walk there is still to be spoken of. A long one takes a moment to work out.
    owes_walk: bool,
    /// The row that was read last.
    row: Option<usize>,
}

/// These are shown too, so that the keys do something for everyone.
pub fn describe(
    action: On<Action>,
    game: Res<Game>,
    cursor: Option<Single<&LookCursor>>,
    mut explored: ResMut<Explored>,
    mut commands: Commands,
) {
    let cell = cursor.map_or(game.position().cell(game.player()), |cursor| cursor.0);
    let (rows, last_read) = (game.level().size().rows, explored.row);
    let mut read_row = |row| of_row(&game, Cell::new(*explored.row.insert(row), cell.col));
    commands.trigger(Notice::lasting(match *action {
        Action::Describe => of_position(&game),
        Action::ReadColumn => of_column(&game, cell),
        Action::ReadRow => read_row(cell.row),
        Action::ReadRowAbove => read_row((last_read.unwrap_or(0) + rows - 1) % rows),
        Action::ReadRowBelow => read_row(last_read.map_or(0, |row| (row + 1) % rows)),
        _ => return,
    }));
}

pub fn follow_cursor(
    game: Res<Game>,
    cursor: Option<Single<Ref<LookCursor>>>,
    controls: Controls,
    mut explored: ResMut<Explored>,
    mut commands: Commands,
) {
    let cell = cursor.as_ref().map(|cursor| cursor.0);
    let words = match (explored.cell, cell) {
        (None, Some(cell)) => {
            let [walk, stop] = [Action::EndTurn, Action::Look].map(|action| controls.key(action).unwrap_or_default());
            sentences([t!("reader-cursor-on", walk, stop), of_cell(&game, cell)])
        }
        (Some(_), None) => t!("reader-cursor-off").into(),
        (Some(before), Some(cell)) if before != cell => of_cell(&game, cell),
        // It has been put where it was.
        (Some(_), Some(_)) if cursor.is_some_and(|cursor| cursor.is_changed()) => t!("reader-edge").into(),
        _ => return,
    };
    (explored.owes_walk, explored.cell) = (cell != explored.cell, cell);
    commands.trigger(Announce(words));
}

pub fn tell_of_walk(
    game: Res<Game>,
    preview: Res<WalkPreview>,
    far_walks: Res<FarWalks>,
    mut explored: ResMut<Explored>,
    mut commands: Commands,
) {
    let (true, Some(cell)) = (explored.owes_walk, explored.cell) else { return };
    let words = match (&preview.shown, &far_walks.shown) {
        (Some(walk), _) if walk.stop.cell == cell && walk.headings.is_empty() => String::new(),
        (Some(walk), _) if walk.stop.cell == cell => {
            let changes = changes(&game, walk.from, walk.stop.position(walk.from));
            let changes = (!changes.is_empty()).then(|| t!("reader-would-change", changes));
            let way = t!("reader-in-reach", headings = listed(&walk.headings));
            sentences([way].into_iter().chain(outcome(&game, walk)).chain(changes))
        }
        (_, Some(walk)) if walk.cell == cell => far_outcome(&game, walk, false).unwrap_or_default(),
        _ => return,
    };
    explored.owes_walk = false;
    commands.trigger(Announce(words));
}
