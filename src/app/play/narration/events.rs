//! The start of a game, each step and each round, in words.

use bevy::prelude::*;

use crate::app::gui::{Announce, Controls};
use crate::app::input::Action;
use crate::app::play::description::{ending, mechanisms, of_people, thing_on};
use crate::app::play::game::{Game, GameEvent};
use crate::app::play::hud::rescue;
use crate::app::play::replay::Replay;
use crate::explain::noun;
use crate::level::{Circuit, Heading, InLanguage, Person, PlayAs, Tile, Usable};
use crate::rules::{Phase, Position, Prospect};
use crate::text::{listed, sentence, sentences, t};

/// A spread names no more of the things that it has covered.
const MOST_COVERED: usize = 4;

/// The last position that has been spoken of. There is none until the level has been introduced.
#[derive(Resource, Default)]
pub struct Narrated(Option<Position>);

pub fn introduce(
    game: Res<Game>,
    controls: Controls,
    mut narrated: ResMut<Narrated>,
    mut has_told_keys: Local<bool>,
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
) {
    let has_events = events.read().count() > 0;
    if narrated.0.is_some() {
        return;
    }
    narrated.0 = Some(game.position());
    let (details, size) = (game.level().details(), game.level().size());
    let mut lines = vec![details.shown_name().to_owned(), details.shown_note().into()];
    if !std::mem::replace(&mut *has_told_keys, true) {
        let keys = [
            Action::EndTurn,
            Action::Describe,
            Action::ReadRowBelow,
            Action::Look,
            Action::Hint,
            Action::Pause,
            Action::Help,
        ];
        let keys = listed(keys.map(|action| controls.label_with_key(action)));
        lines.extend([t!("welcome").into(), t!("reader-play-keys", keys)]);
    }
    lines.push(t!("reader-size", rows = size.rows, columns = size.cols));
    // A new game has spread already, and that event tells the round and the turn.
    let now = game.position();
    lines.push(if has_events { of_people(&game, now) } else { where_things_stand(&game, now, true) });
    commands.trigger(Announce(sentences(lines)));
}

pub fn narrate(
    mut events: MessageReader<GameEvent>,
    game: Res<Game>,
    replay: Option<Res<Replay>>,
    mut narrated: ResMut<Narrated>,
    mut commands: Commands,
) {
    let events: Vec<GameEvent> = events.read().copied().collect();
    let is_same_turn = |one: &GameEvent, next: &GameEvent| match (one, next) {
        (GameEvent::Advanced { before: one, .. }, GameEvent::Advanced { before: next, .. }) => {
            one.walker() == next.walker()
        }
        _ => false,
    };
    let is_playing = replay.is_none();
    for together in events.chunk_by(is_same_turn) {
        let (words, now) = match (together[0], together[together.len() - 1]) {
            (GameEvent::Advanced { before, .. }, GameEvent::Advanced { after, .. }) => {
                let what = match before.walker() {
                    None => spread(&game, before, after),
                    Some(who) if is_playing && game.history.play_as().controls(who) => {
                        own_walk(&game, who, before, after)
                    }
                    Some(who) => others_walk(&game, who, before, after, &headings(who, together)),
                };
                let turn = (is_playing && before.walker() != after.walker()).then(|| turn(&game, after));
                (sentences([what, ending(&game, after)].into_iter().chain(turn)), after)
            }
            (GameEvent::Jumped(now) | GameEvent::Cut(now), _) => {
                let changes = changes(&game, narrated.0.unwrap_or(now), now);
                (sentences([changes, where_things_stand(&game, now, is_playing)]), now)
            }
            (GameEvent::Refused(refusal), _) => (sentence(refusal), game.position()),
            _ => continue,
        };
        narrated.0 = Some(now);
        commands.trigger(Announce(words));
    }
}

fn headings(who: Person, events: &[GameEvent]) -> Vec<Heading> {
    let heading = |event: &GameEvent| match event {
        GameEvent::Advanced { before, after } => before.cell(who).heading_to(after.cell(who)),
        _ => None,
    };
    events.iter().filter_map(heading).collect()
}

fn where_things_stand(game: &Game, now: Position, is_playing: bool) -> String {
    // Before a spread, that is about to give the round.
    let round = (now.phase != Phase::Ghosts).then(|| t!("round", round = now.round));
    sentences(
        round.into_iter().chain([ending(game, now), of_people(game, now)]).chain(is_playing.then(|| turn(game, now))),
    )
}

/// Nothing, unless it is the player's turn in `position`.
fn turn(game: &Game, position: Position) -> String {
    let (play_as, steps) = (game.history.play_as(), position.steps_left());
    let whose = match position.walker() {
        Some(who) if play_as == PlayAs::Both => t!("reader-turn-of", who, steps, cell = position.cell(who)),
        Some(who) if play_as.controls(who) => t!("reader-your-turn", steps),
        _ => return String::new(),
    };
    sentences([whose, if_stopping(game, position)])
}

/// What the mark on the walker's own cell would show, unless that is safe.
fn if_stopping(game: &Game, position: Position) -> String {
    let who = game.puzzle.caught_next(position).unwrap_or(Person::A);
    match game.puzzle.stops(position).first().map(|stop| game.puzzle.prospect(position, stop)) {
        Some(Prospect::Meeting) => t!("legend-meeting-text").into(),
        Some(Prospect::Rescuable) => rescue(game, position).unwrap_or_default(),
        Some(Prospect::Passable) if position.walker() == Some(who) => t!("reader-unsafe").into(),
        Some(Prospect::Passable) => t!("reader-must-save", who),
        Some(Prospect::Fatal) => t!("reader-doomed", who),
        Some(Prospect::Safe) | None => String::new(),
    }
}

fn own_walk(game: &Game, who: Person, before: Position, after: Position) -> String {
    let cell = after.cell(who);
    if before.cells == after.cells && after.walker() != Some(who) {
        return sentences([changes(game, before, after), t!("reader-turn-ended").into()]);
    }
    let mut lines = vec![t!("reader-step", cell, thing = thing_on(game, after, cell)), changes(game, before, after)];
    if after.walker() == Some(who) {
        lines.extend([t!("reader-steps-left", steps = after.steps_left()), if_stopping(game, after)]);
    }
    sentences(lines)
}

fn others_walk(game: &Game, who: Person, before: Position, after: Position, headings: &[Heading]) -> String {
    if headings.is_empty() {
        return t!("reader-stays", who);
    }
    let (cell, thing) = (after.cell(who), thing_on(game, after, after.cell(who)));
    let place = if thing == Tile::Floor.in_sentence() { listed([cell]) } else { t!("reader-step", cell, thing) };
    sentences([t!("reader-goes", who, headings = listed(headings), place), changes(game, before, after)])
}

/// What has become of the sacks, lamps, planks and doors.
pub fn changes(game: &Game, before: Position, after: Position) -> String {
    let (level, mut lines) = (game.level(), Vec::new());
    for sack in level.moved_sacks(before.changes, after.changes) {
        lines.push(match (sack.cell, level.map()[sack.cell]) {
            (cell, _) if sack.is_sunk => t!("reader-sack-sinks", cell),
            (cell, under) if under.is_worked() && under != Tile::Sack => {
                t!("reader-sack-lands", cell, noun = noun(under))
            }
            (cell, _) => t!("reader-sack-moves", cell),
        });
    }
    for (cell, used) in level.used_things(after.changes.used - before.changes.used) {
        lines.push(match used {
            Usable::Lamp => t!("reader-lamp-lights", cell),
            Usable::Plank => t!("reader-plank-falls", cell),
        });
    }
    let doors = if level.has_doors() { &Circuit::ALL.map(Circuit::door)[..] } else { &[] };
    for &door in doors {
        let open_in = |position| {
            let cells = level.map().cells_where(|tile| tile == door);
            cells.filter(|&cell| game.puzzle.is_changed(cell, position)).count()
        };
        let (was, is, noun) = (open_in(before), open_in(after), noun(door));
        lines.extend((is > was).then(|| t!("reader-door-opens", noun, count = is - was)));
        lines.extend((is < was).then(|| t!("reader-door-shuts", noun, count = was - is)));
    }
    sentences(lines)
}

fn spread(game: &Game, before: Position, after: Position) -> String {
    let (level, haunt, round) = (game.level(), game.puzzle.haunt(after.changes), after.round);
    let mut lines = vec![t!("round", round)];
    if haunt.last_spread() == 0 {
        return sentences(lines);
    }
    lines.push(match haunt.radius(round) - haunt.radius(before.haunted_round()) {
        0 if round <= haunt.last_spread() => t!("reader-haunt-waits").into(),
        0 => t!("reader-haunt-stopped").into(),
        cells => t!("reader-haunt-spreads", cells),
    });
    let covered = mechanisms(game, after).into_iter().filter(|&cell| haunt.arrival(cell) == Some(round));
    lines
        .extend(covered.take(MOST_COVERED).map(|cell| t!("reader-haunt-covers", noun = noun(level.map()[cell]), cell)));
    let is_frozen = |sack, position: Position| game.puzzle.is_frozen(sack, position.changes, position.haunted_round());
    let frozen = level.lying_sacks(after.changes).filter(|&sack| is_frozen(sack, after) && !is_frozen(sack, before));
    lines.extend(frozen.map(|sack| t!("reader-haunt-freezes", cell = sack.cell)));
    if after.phase == Phase::Caught {
        return sentences(lines);
    }
    for who in Person::BOTH {
        let arrival = haunt.arrival(after.cell(who)).filter(|&arrival| arrival > round);
        lines.extend(arrival.map(|round| t!("reader-haunt-nears", who, round)));
    }
    sentences(lines)
}
