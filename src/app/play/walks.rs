//! Which walk a click on a cell stands for, and the preview of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;

use super::game::Game;
use super::pointing::{PlayersTurn, Pointing};
use crate::app::input::LastUsed;
use crate::app::states::{Screen, StateScopedResources};
use crate::level::{Cell, Heading, Level, Sack, Tile, Usable, Used};
use crate::picture::Sprite;
use crate::rules::{Move, Position, Prospect, Puzzle, Refusal, Stop};

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Reach>(Screen::Play).init_resource_in::<WalkPreview>(Screen::Play);
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlannedWalk {
    pub from: Position,
    pub stop: Stop,
    pub headings: Vec<Heading>,
    pub prospect: Prospect,
    pub ends_turn: bool,
}

impl PlannedWalk {
    /// The walk to `cell`, if that is among the `stops` of `from`.
    ///
    /// One that `may_end_turn` takes the way that turns out best. But a walk to a lamp, a plank or a sack, or up to a
    /// sack, changes nothing else if it can, and the turn goes on after it. So those can be taken in any order, and a
    /// sack can be pushed from any side. The turn also goes on from a cell that can only be passed.
    pub fn new(puzzle: &Puzzle, from: Position, stops: &[Stop], cell: Cell, may_end_turn: bool) -> Option<Self> {
        let level = puzzle.level();
        let ways: Vec<(Stop, Prospect)> =
            stops.iter().filter(|stop| stop.cell == cell).map(|stop| (*stop, puzzle.prospect(from, stop))).collect();
        let harm = |stop: &Stop| {
            (risky(level, stop.changes.used).count() + u32::from(stop.pushes), stop.changes.used.count(), stop.steps)
        };
        let plainest = *ways.iter().min_by_key(|(stop, prospect)| (*prospect == Prospect::Fatal, harm(stop)))?;
        let best = *ways.iter().min_by_key(|(stop, prospect)| (*prospect, harm(stop)))?;
        let is_own_cell = from.walker().map(|who| from.cell(who)) == Some(cell);
        let is_errand = !(level.usable_at(cell) - from.changes.used).is_empty()
            || level.tile_after(cell, from.changes) == Tile::Sack;
        let ((stop, prospect), ends_turn) = if !may_end_turn || (is_errand && !is_own_cell) {
            (plainest, false)
        } else if is_own_cell || best.1 == Prospect::Meeting {
            (best, true)
        } else if can_push(puzzle, plainest.0.position(from)) {
            (plainest, false)
        } else {
            (best, best.0.pushes == 0 && best.1 != Prospect::Passable)
        };
        Some(Self { from, stop, headings: stop.walk(stops), prospect, ends_turn })
    }

    /// The lamps that it lights and the planks that it drops.
    pub fn newly_used(&self) -> Used {
        self.stop.changes.used - self.from.changes.used
    }

    /// The sacks that it leaves somewhere else, as they are afterwards.
    pub fn moved_sacks(&self, level: &Level) -> impl Iterator<Item = Sack> {
        level.moved_sacks(self.from.changes, self.stop.changes)
    }

    /// Whether its cell is due to be haunted next round, and is not once the walk has changed what it changes.
    ///
    /// One's own cell does not count, since ending the turn there changes nothing.
    pub fn outruns_hatching(&self, puzzle: &Puzzle) -> bool {
        let is_next = |changes| puzzle.haunt(changes).covers(self.stop.cell, self.from.round + 1);
        is_next(self.from.changes) && !is_next(self.stop.changes) && !self.from.cells.contains(&self.stop.cell)
    }

    /// A picture of what it changes.
    pub fn emblem(&self, level: &Level) -> Sprite {
        match level.used_things(self.newly_used()).next() {
            Some((_, Usable::Lamp)) => Sprite::LampLit,
            Some((_, Usable::Plank)) => Sprite::Plank,
            None => Sprite::Sack,
        }
    }

    pub fn can_push_next(&self, puzzle: &Puzzle) -> bool {
        !self.ends_turn && can_push(puzzle, self.stop.position(self.from))
    }

    /// Whether the player could still step afterwards.
    pub fn leaves_turn_open(&self) -> bool {
        !self.ends_turn && self.stop.position(self.from).steps_left() > 0
    }
}

/// Those of `used` that can cost the game, and so are not used by the way if that can be helped.
pub fn risky(level: &Level, used: Used) -> Used {
    let of_kind = |kind| match kind {
        Usable::Lamp => Used::NONE,
        Usable::Plank => used & level.usables_of(kind),
    };
    Usable::ALL.into_iter().map(of_kind).collect()
}

/// Whether the walker's next step could push a sack.
fn can_push(puzzle: &Puzzle, position: Position) -> bool {
    let mut next = Heading::ALL.into_iter().filter_map(|heading| puzzle.apply(position, Move::Step(heading)).ok());
    next.any(|next| !next.changes.has_same_sacks(position.changes))
}

/// Why the sack on `cell` would not move, if the walker can get to it in this turn but cannot push it from any side.
pub fn refused_push(puzzle: &Puzzle, from: Position, stops: &[Stop], cell: Cell) -> Option<Refusal> {
    let level = puzzle.level();
    if level.tile_after(cell, from.changes) != Tile::Sack || stops.iter().any(|stop| stop.cell == cell) {
        return None;
    }
    stops.iter().filter(|stop| stop.steps < from.steps_left()).find_map(|stop| {
        let towards = Heading::ALL.into_iter().find(|&heading| level.size().step(stop.cell, heading) == Some(cell))?;
        puzzle.apply(stop.position(from), Move::Step(towards)).err()
    })
}

/// Where the present turn can end. With sacks that is too slow to work out in every frame.
#[derive(Resource, Default)]
pub struct Reach {
    subject: Option<(Arc<Puzzle>, Position)>,
    pub stops: Vec<Stop>,
    /// For each cell in reach, the walk that a click there makes.
    pub walks: Vec<PlannedWalk>,
    /// What comes of stopping without another step, if it is anyone's turn.
    pub standing: Option<Prospect>,
}

impl Reach {
    pub fn walk_to(&self, cell: Cell) -> Option<&PlannedWalk> {
        self.walks.iter().find(|walk| walk.stop.cell == cell)
    }
}

pub fn update_reach(game: Res<Game>, mut reach: ResMut<Reach>) {
    let (puzzle, from) = (&game.puzzle, game.position());
    if reach.subject.as_ref().is_some_and(|(known, position)| Arc::ptr_eq(known, puzzle) && *position == from) {
        return;
    }
    let stops = puzzle.stops(from);
    let cells: BTreeSet<Cell> = stops.iter().map(|stop| stop.cell).collect();
    let walks = cells.into_iter().filter_map(|cell| PlannedWalk::new(puzzle, from, &stops, cell, true)).collect();
    let standing = stops.first().map(|stop| puzzle.prospect(from, stop));
    *reach = Reach { subject: Some((puzzle.clone(), from)), stops, walks, standing };
}

#[derive(Resource, Default)]
pub struct WalkPreview {
    /// What the board showed in the last frame.
    pub shown: Option<PlannedWalk>,
    /// A walk that was tapped, or clicked before it had been shown. It is shown until the pointer goes to another cell.
    pub held: Option<PlannedWalk>,
}

impl WalkPreview {
    /// Whether the player has been shown every push of `walk`, and every risky thing that it uses.
    pub fn has_shown(&self, walk: &PlannedWalk, level: &Level) -> bool {
        let shown = self.shown.as_ref().filter(|shown| shown.from == walk.from);
        let shows_pushes = walk.stop.pushes == 0 || shown.is_some_and(|shown| shown.headings == walk.headings);
        shows_pushes && risky(level, walk.newly_used() - shown.map_or(Used::NONE, PlannedWalk::newly_used)).is_empty()
    }
}

pub fn update_preview(
    game: Res<Game>,
    reach: Res<Reach>,
    turn: PlayersTurn,
    pointing: Res<Pointing>,
    last_used: Res<LastUsed>,
    mut preview: ResMut<WalkPreview>,
) {
    let from = game.position();
    preview.held.take_if(|held| held.from != from || pointing.cell.is_some_and(|cell| cell != held.stop.cell));
    // Under a finger a walk is shown only when one more tap would take it.
    let pointed_at = if *last_used == LastUsed::Touch { None } else { pointing.cell };
    let pointed = || reach.walk_to(pointed_at?).cloned();
    preview.shown = turn.walker().and_then(|_| preview.held.clone().or_else(pointed));
}
