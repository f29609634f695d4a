//! Which walk a click on a cell stands for, and the preview of it.

use bevy::prelude::*;

use super::animation::Playback;
use super::game::Game;
use crate::app::board::Hovered;
use crate::app::input::LastUsed;
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Cell, Changeable, Changes, Heading, Level};
use crate::rules::{Position, Prospect, Puzzle, Stop};

pub fn plugin(app: &mut App) {
    app.init_resource_in::<WalkPreview>(Screen::Play);
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedWalk {
    pub from: Position,
    pub stop: Stop,
    pub headings: Vec<Heading>,
    pub ends_turn: bool,
}

impl PlannedWalk {
    /// The walk to `cell`, if that is among the `stops` of `from`.
    ///
    /// One that `may_end_turn` takes the way that turns out best. But the turn goes on after a walk to a lamp or a
    /// plank, which changes nothing else if it can, so that those can be taken in any order.
    pub fn new(puzzle: &Puzzle, from: Position, stops: &[Stop], cell: Cell, may_end_turn: bool) -> Option<Self> {
        let level = puzzle.level();
        let is_own_cell = from.walker().map(|who| from.cell(who)) == Some(cell);
        let ends_turn = may_end_turn && (is_own_cell || (level.change_at(cell) - from.changes).is_empty());
        let rank = |stop: &&Stop| {
            let prospect = if ends_turn { puzzle.prospect(from, stop) } else { Prospect::Safe };
            (prospect, risky(level, stop.changes).count(), stop.changes.count(), stop.steps)
        };
        let stop = *stops.iter().filter(|stop| stop.cell == cell).min_by_key(rank)?;
        Some(Self { from, stop, headings: stop.walk(stops), ends_turn })
    }

    /// The lamps that it lights and the planks that it drops.
    pub fn new_changes(&self) -> Changes {
        self.stop.changes - self.from.changes
    }
}

/// Those of `changes` that can cost the game, and so are not made by the way if that can be helped.
fn risky(level: &Level, changes: Changes) -> Changes {
    let of_kind = |kind| match kind {
        Changeable::Lamp => Changes::NONE,
        Changeable::Plank => changes & level.changes_of(kind),
    };
    Changeable::ALL.into_iter().map(of_kind).collect()
}

#[derive(Resource, Default)]
pub struct WalkPreview {
    /// What the board showed in the last frame.
    pub shown: Option<PlannedWalk>,
    /// A walk that was tapped, or clicked before it had been shown. It is shown until the pointer goes to another cell.
    pub held: Option<PlannedWalk>,
}

impl WalkPreview {
    /// Whether the player has been shown every risky change that `walk` makes.
    pub fn has_shown(&self, walk: &PlannedWalk, level: &Level) -> bool {
        let shown =
            self.shown.as_ref().filter(|shown| shown.from == walk.from).map_or(Changes::NONE, PlannedWalk::new_changes);
        risky(level, walk.new_changes() - shown).is_empty()
    }
}

pub fn update_preview(
    game: Res<Game>,
    playback: Res<Playback>,
    mode: Res<State<PlayMode>>,
    hovered: Single<&Hovered>,
    last_used: Res<LastUsed>,
    mut preview: ResMut<WalkPreview>,
) {
    let (puzzle, from) = (&game.puzzle, game.position());
    preview.held.take_if(|held| held.from != from || hovered.0.is_some_and(|cell| cell != held.stop.cell));
    // Under a finger a walk is shown only when one more tap would take it.
    let pointed_at = if *last_used == LastUsed::Touch { None } else { hovered.0 };
    let hovered = || PlannedWalk::new(puzzle, from, &puzzle.stops(from), pointed_at?, true);
    let is_ready = *mode == PlayMode::Playing && playback.shows_turn_of_player(&game);
    preview.shown = if is_ready { preview.held.clone().or_else(hovered) } else { None };
}
