//! A level's story and its other ways, in words.

use crate::app::editor::trace::{Likeness, TracedWay};
use crate::design::{Approach, Spare, WayEnd};
use crate::explain::{Naming, name_of_cell, noun};
use crate::level::{Grid, MustUse, Tile, Waiver};
use crate::rules::Round;
use crate::text::{listed, sentence, t};

/// "the top lamp", or "any salt"
pub fn thing(map: &Grid<Tile>, thing: MustUse) -> String {
    match thing {
        MustUse::Kind(tile) => t!("thing-any", noun = noun(tile)),
        MustUse::Cell(cell) => name_of_cell(map, cell),
    }
}

pub fn other_need(map: &Grid<Tile>, need: MustUse) -> String {
    match need {
        MustUse::Kind(Tile::Salt) => t!("need-salt").into(),
        MustUse::Kind(tile) => t!("need-kind", noun = noun(tile)),
        MustUse::Cell(_) => t!("need-cell", thing = thing(map, need)),
    }
}

pub fn spare(map: &Grid<Tile>, spare: &Spare, par: Round) -> String {
    match *spare {
        Spare::Mechanism(unneeded, rounds) if rounds == par => t!("spare-idle", thing = thing(map, unneeded)),
        Spare::Mechanism(unneeded, rounds) => t!("spare-avoidable", thing = thing(map, unneeded), rounds),
        Spare::Ground(ref cells) => t!("spare-ground", count = cells.len(), total = map.size().cell_count()),
        Spare::NothingToDecide(ref turns) => {
            t!("spare-decisions", rounds = spans(turns.iter().map(|&(round, _)| round)))
        }
        Spare::Walking([first, last], _) => t!("spare-walking", rounds = spans(first..=last)),
    }
}

/// "1, 3 to 6"
fn spans(rounds: impl Iterator<Item = Round>) -> String {
    let rounds: Vec<Round> = rounds.collect();
    listed(rounds.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => t!("span-of-rounds", first, last),
        _ => listed(run),
    }))
}

pub fn waiver(waiver: Waiver) -> String {
    match waiver {
        Waiver::Unpaired(None) => t!("allow-unpaired").into(),
        Waiver::Unpaired(Some(circuit)) => t!("allow-unpaired-circuit", circuit),
        Waiver::Ghosts => t!("allow-ghosts").into(),
        Waiver::Needless(None) => t!("allow-needless").into(),
        Waiver::Needless(Some(tile)) => t!("allow-needless-tile", tile),
        Waiver::Idle => t!("allow-idle").into(),
    }
}

/// What sets a line apart and what comes of it, in one sentence.
pub fn way(TracedWay { puzzle, way, .. }: &TracedWay) -> String {
    let map = puzzle.level().map();
    let approach = match way.approach {
        Approach::Without(avoided) => t!("way-without", thing = thing(map, avoided)),
        Approach::Reordered(needs) => {
            let [first, second] = needs.map(|need| thing(map, MustUse::Cell(need.cell)));
            t!("way-reordered", first, second)
        }
        Approach::Instinct => t!("way-instinct").into(),
        Approach::Heedless => t!("way-heedless").into(),
        Approach::Pasted => t!("way-pasted").into(),
    };
    match &way.end {
        WayEnd::Wins(rounds) => t!("way-wins", approach, rounds),
        WayEnd::Lost(loss) => t!("way-loses", approach, round = loss.round),
        WayEnd::BreaksRule(_) => t!("way-breaks-rule", approach),
        WayEnd::Unfinished => t!("way-unfinished", approach),
        WayEnd::Hopeless => t!("way-hopeless", approach),
    }
}

/// Why a line fails, or else where it parts from the designer's solution.
pub fn account(traced: &TracedWay) -> Option<String> {
    match (&traced.way.end, traced.likeness) {
        (WayEnd::Lost(loss), _) => Some(loss.words(&traced.puzzle, Naming::Ringed)),
        (WayEnd::BreaksRule(error), _) => Some(sentence(*error)),
        (_, Likeness::Parts(round, who)) => Some(t!("way-parts", who, round)),
        (_, Likeness::Matches) => Some(t!("way-follows").into()),
        (_, Likeness::Unknown) => None,
    }
}
