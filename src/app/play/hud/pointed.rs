//! The words about the cell that is pointed at, and the walk there.

use super::status::Status;
use crate::app::gui::theme;
use crate::app::play::far_walks::FarWalk;
use crate::app::play::foresight::Foresight;
use crate::app::play::game::Game;
use crate::app::play::walks::{PlannedWalk, Reach, refused_push};
use crate::level::{Cell, Level, Person, Sack, Tile, Usable, Used};
use crate::picture::Sprite;
use crate::picture::scene::{self, emblem};
use crate::rules::{Cut, Position, Prospect};
use crate::text::{sentence, t};

/// How many lamps and how many planks.
fn counts(level: &Level, used: Used) -> [u32; 2] {
    Usable::ALL.map(|kind| (used & level.usables_of(kind)).count())
}

/// What comes of a walk within this turn, unless it is only that the turn ends safely.
pub fn outcome(game: &Game, walk: &PlannedWalk) -> Option<String> {
    let end = walk.stop.position(walk.from);
    let (steps, who) = (end.steps_left(), game.puzzle.caught_next(end).unwrap_or(Person::A));
    Some(match walk.prospect {
        Prospect::Meeting => t!("walk-meets").into(),
        Prospect::Rescuable => rescue(game, end)?,
        Prospect::Passable if walk.from.walker() != Some(who) => t!("walk-must-save", who),
        Prospect::Passable if walk.headings.is_empty() => t!("walk-must-leave").into(),
        Prospect::Passable => t!("walk-must-go-on").into(),
        Prospect::Fatal => t!("walk-is-fatal", who),
        Prospect::Safe if walk.can_push_next(&game.puzzle) => t!("walk-to-sack").into(),
        Prospect::Safe if walk.leaves_turn_open() => t!("walk-leaves-steps", steps),
        Prospect::Safe if walk.headings.is_empty() && !game.is_turn_untouched() => t!("turn-goes-on", steps),
        Prospect::Safe => return None,
    })
}

/// How B can save an A who stops as in `position`.
pub fn rescue(game: &Game, position: Position) -> Option<String> {
    let saved = game.puzzle.rescue(position)?;
    Some(t!("walk-needs-rescue", means = game.word_for_change(position.changes, saved)))
}

/// What comes of setting off for a cell that is out of reach, if anyone could stand there.
pub fn far_outcome(game: &Game, walk: &FarWalk, shows_cut: bool) -> Option<String> {
    let (who, tile) = (walk.from.walker()?, game.tile_at(walk.cell));
    let Some(route) = &walk.route else {
        let can_push = game.level().lying_sacks(walk.from.changes).next().is_some();
        let words = if can_push { t!("far-no-way-without-push", who) } else { t!("far-no-way", who) };
        return (tile.admits(who) && tile != Tile::Sack).then_some(words);
    };
    Some(match (route.cut, route.arrival()) {
        (Some(Cut::ShutDoor(_)), _) if !shows_cut => t!("far-behind-door", who),
        (Some(_), _) if !shows_cut => t!("far-no-safe-way", who),
        (Some(Cut::Haunt { round, .. }), _) if round <= walk.from.round => t!("far-barred").into(),
        (Some(Cut::Haunt { round, .. }), _) => t!("far-cut-off", round),
        (Some(Cut::ShutDoor(_)), _) => t!("far-door-shut").into(),
        (None, Some(round)) if !walk.from.cells.contains(&walk.cell) => {
            let is_haunted_next = game.puzzle.haunt(route.end().changes).covers(walk.cell, round + 1);
            if is_haunted_next { t!("far-cannot-stay", who, round) } else { t!("far-arrives", who, round) }
        }
        (None, _) => t!("far-meets", who = who.other(), round = route.end().round),
    })
}

impl Status {
    /// What a walk would light or drop, besides what is on the cell that it leads to.
    pub fn about_changes(level: &Level, used: Used, end: Cell) -> Option<Self> {
        let (icon, text) = match counts(level, used - level.usable_at(end)) {
            [0, 0] => return None,
            [lamps, 0] => (Sprite::LampLit, t!("walk-lights", lamps)),
            [0, planks] => (Sprite::Plank, t!("walk-drops", planks)),
            [lamps, planks] => (Sprite::Plank, t!("walk-lights-and-drops", lamps, planks)),
        };
        Some(Self::new(Some(icon), text, theme::AMBER))
    }

    /// What a walk within this turn would change on its way.
    pub fn about_walk(level: &Level, walk: &PlannedWalk) -> Option<Self> {
        if walk.stop.pushes == 0 {
            return Self::about_changes(level, walk.newly_used(), walk.stop.cell);
        }
        let sinks = walk.moved_sacks(level).any(|sack| sack.is_sunk);
        let push = if sinks { t!("walk-sinks") } else { t!("walk-pushes") };
        let text = match counts(level, walk.newly_used() - level.usable_at(walk.stop.cell)) {
            [0, 0] => t!("walk-push", push),
            [lamps, 0] => t!("walk-push-and-light", push, lamps),
            [0, planks] => t!("walk-push-and-drop", push, planks),
            [lamps, planks] => t!("walk-push-light-and-drop", push, lamps, planks),
        };
        Some(Self::new(Some(if sinks { Sprite::SackSunk } else { Sprite::Sack }), text, theme::AMBER))
    }

    /// What the tile that is pointed at does, unless that is obvious.
    pub fn about_cell(game: &Game, reach: &Reach, cell: Cell, foresight: &Foresight) -> Option<Self> {
        if let Some(sack) = game.level().sack_at(cell, game.position().changes) {
            return Some(Self::about_sack(game, reach, sack));
        }
        let tile = game.level().map()[cell];
        let is_changed = game.puzzle.is_changed(cell, game.position());
        let is_foreseen = foresight.0.is_some();
        let banks_time = |changes| game.puzzle.haunt(changes).rounds_banked(game.position().round) > 0;
        let text = match tile {
            _ if tile.counterpart().is_some_and(|other| !game.level().has(other)) => {
                if tile.plate().is_some() {
                    t!("about-lone-plate")
                } else {
                    t!("about-lone-door")
                }
            }
            Tile::Plate1 | Tile::Plate2 | Tile::Plate3 => t!("about-plate"),
            Tile::Door1 | Tile::Door2 | Tile::Door3 => t!("about-door"),
            Tile::Lamp if is_changed => t!("about-lit-lamp"),
            Tile::Lamp if foresight.0.is_some_and(banks_time) => t!("about-early-lamp"),
            Tile::Lamp if is_foreseen => t!("about-foreseen-lamp"),
            Tile::Lamp => t!("about-lamp"),
            Tile::Plank if is_changed => t!("about-fallen-plank"),
            Tile::Plank if is_foreseen => t!("about-foreseen-plank"),
            Tile::Plank => t!("about-plank"),
            Tile::Salt => t!("about-salt"),
            Tile::Water => t!("about-water"),
            Tile::Crawlspace => t!("about-crawlspace"),
            Tile::Floor | Tile::Wall | Tile::Sack | Tile::StartA | Tile::StartB | Tile::Ghost => return None,
        };
        Some(Self::new(Some(emblem(tile)), text, theme::TEXT))
    }

    fn about_sack(game: &Game, reach: &Reach, sack: Sack) -> Self {
        let now = game.position();
        let plate = game.level().map()[sack.cell].plate();
        let text = if sack.is_sunk {
            t!("about-sunk-sack").into()
        } else if game.puzzle.is_frozen(sack, now.changes, now.haunted_round()) {
            t!("about-frozen-sack").into()
        } else if let Some(refusal) = refused_push(&game.puzzle, now, &reach.stops, sack.cell) {
            sentence(refusal)
        } else if plate.is_some_and(|circuit| game.level().has(circuit.door())) {
            t!("about-sack-on-plate").into()
        } else {
            t!("about-sack").into()
        };
        Self::new(Some(scene::sack(sack).sprite), text, theme::TEXT)
    }
}
