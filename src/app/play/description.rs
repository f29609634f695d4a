//! The board in words, for someone who does not see it.

use super::game::Game;
use crate::explain::noun;
use crate::level::{Cell, Heading, Kind, Person, Tile};
use crate::rules::{Haunt, Move, Phase, Position};
use crate::text::{Translate, listed, sentences, t};

/// A description names only the nearest few of the mechanisms, and of each other kind of landmark.
const MOST_MECHANISMS: usize = 12;
const MOST_OF_A_KIND: usize = 3;
/// A row or a column is read this far to each side.
const FARTHEST_READ: usize = 24;

/// What is on a cell, apart from anyone who stands there.
pub fn thing_on(game: &Game, position: Position, cell: Cell) -> String {
    let (level, tile) = (game.level(), game.level().map()[cell]);
    let is_changed = game.puzzle.is_changed(cell, position);
    let ground = match tile.kind() {
        Kind::Door(_) if is_changed => t!("reader-open", noun = noun(tile)),
        Kind::Door(_) => t!("reader-shut", noun = noun(tile)),
        Kind::Lamp if is_changed => t!("reader-lit-lamp").into(),
        Kind::Plank if is_changed => t!("reader-fallen-plank").into(),
        Kind::Plate(_) => noun(tile),
        Kind::Start(_) | Kind::Sack => Tile::Floor.in_sentence(),
        Kind::Ground | Kind::Lamp | Kind::Plank | Kind::Ghost => tile.in_sentence(),
    };
    let sack = match level.sack_at(cell, position.changes) {
        None => return ground,
        Some(sack) if sack.is_sunk => return t!("reader-sunk-sack").into(),
        Some(sack) if game.puzzle.is_frozen(sack, position.changes, position.haunted_round()) => {
            t!("reader-frozen-sack").into()
        }
        Some(_) => Tile::Sack.in_sentence(),
    };
    if ground == Tile::Floor.in_sentence() { sack } else { t!("reader-on", above = sack, below = ground) }
}

/// The same with whoever stands there.
fn contents(game: &Game, cell: Cell) -> String {
    let (now, thing) = (game.position(), thing_on(game, game.position(), cell));
    let people: Vec<Person> = Person::BOTH.into_iter().filter(|&who| now.cell(who) == cell).collect();
    if people.is_empty() { thing } else { t!("reader-on", above = listed(people), below = thing) }
}

/// When `haunt` gets to a cell.
pub fn haunting(haunt: &Haunt, now: Position, cell: Cell) -> String {
    match haunt.arrival(cell) {
        Some(round) if round <= now.haunted_round() => t!("reader-haunted").into(),
        Some(round) if round == now.round + 1 => t!("reader-haunted-next").into(),
        Some(round) => t!("reader-haunted-from", round),
        None => t!("reader-never-haunted").into(),
    }
}

/// When the game's haunt gets to a cell, or freezes the sack there.
fn threat_to(game: &Game, cell: Cell) -> String {
    let (now, haunt) = (game.position(), game.puzzle.haunt(game.position().changes));
    let Some(sack) = game.level().lying_sacks(now.changes).find(|sack| sack.cell == cell) else {
        return haunting(haunt, now, cell);
    };
    let mut rounds = now.haunted_round()..=now.round.max(haunt.last_spread() + 1);
    match rounds.find(|&round| game.puzzle.is_frozen(sack, now.changes, round)) {
        Some(round) if round > now.haunted_round() => t!("reader-frozen-from", round),
        _ => t!("reader-blocks-haunt").into(),
    }
}

/// As in "2 right, 1 up".
fn offset(from: Cell, to: Cell) -> String {
    let parts = [
        (to.col.saturating_sub(from.col), Heading::Right),
        (from.col.saturating_sub(to.col), Heading::Left),
        (to.row.saturating_sub(from.row), Heading::Down),
        (from.row.saturating_sub(to.row), Heading::Up),
    ];
    let parts = parts.into_iter().filter(|&(count, _)| count > 0);
    let words = listed(parts.map(|(count, heading)| t!("reader-offset", count, heading)));
    if from == to { t!("reader-here").into() } else { words }
}

/// What a cursor says of its cell.
pub fn of_cell(game: &Game, cell: Cell) -> String {
    sentences([t!("reader-cell", thing = contents(game, cell), cell), threat_to(game, cell)])
}

/// Where the player is, and where the other is from there.
pub fn of_people(game: &Game, position: Position) -> String {
    let who = game.player();
    let (own, other) = (position.cell(who), position.cell(who.other()));
    sentences([
        t!("reader-you-are", who, cell = own),
        t!("reader-other-is", who = who.other(), offset = offset(own, other), cell = other),
    ])
}

/// How the game has ended, or nothing.
pub fn ending(game: &Game, position: Position) -> String {
    match (position.phase, &game.caught(position)[..]) {
        (Phase::Met, _) => t!("reader-met").into(),
        (Phase::Caught, &[who]) => t!("reader-caught", who),
        (Phase::Caught, _) => t!("reader-caught-both").into(),
        _ => String::new(),
    }
}

/// The cells of the doors, plates, crawlspaces, lamps, planks and sacks, as they are in `position`.
pub fn mechanisms(game: &Game, position: Position) -> Vec<Cell> {
    let fixed = game.level().map().cells_where(|tile| tile.is_worked() && tile != Tile::Sack);
    let mut cells: Vec<Cell> = fixed.chain(game.level().sacks(position.changes).map(|sack| sack.cell)).collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

/// The people, the ways that the player can step, and where the landmarks lie from them.
pub fn of_position(game: &Game) -> String {
    let (now, who, level) = (game.position(), game.player(), game.level());
    let here = now.cell(who);
    let mut lines = vec![t!("round", round = now.round), ending(game, now), of_people(game, now)];
    for who in [who, who.other()] {
        let (thing, haunting) = (thing_on(game, now, now.cell(who)), threat_to(game, now.cell(who)));
        lines.push(t!("reader-stands", who, thing, haunting));
    }
    if game.awaited().is_some() {
        let ways = listed(Heading::ALL.into_iter().filter(|&way| game.puzzle.apply(now, Move::Step(way)).is_ok()));
        lines.push(t!("reader-steps-left", steps = now.steps_left()));
        lines.push(if ways.is_empty() { t!("reader-no-ways").into() } else { t!("reader-ways", ways) });
    }
    let others = [Tile::Salt, Tile::Ghost].map(|kind| level.map().cells_where(move |tile| tile == kind));
    let others = others.map(|cells| (cells.collect(), MOST_OF_A_KIND));
    for (mut cells, most) in [(mechanisms(game, now), MOST_MECHANISMS)].into_iter().chain(others) {
        cells.sort_by_key(|&cell| here.distance(cell));
        for &cell in cells.iter().take(most) {
            let landmark = t!("reader-landmark", thing = thing_on(game, now, cell), offset = offset(here, cell));
            let goes_without_saying = matches!(level.map()[cell], Tile::Salt | Tile::Ghost);
            lines.push(if goes_without_saying { landmark } else { listed([landmark, threat_to(game, cell)]) });
        }
        lines.extend((cells.len() > most).then(|| t!("reader-more", count = cells.len() - most)));
    }
    sentences(lines)
}

pub fn of_row(game: &Game, through: Cell) -> String {
    let cells = near(through.col, game.level().size().cols).map(|col| (col, Cell::new(through.row, col)));
    sentences([t!("reader-row", row = through.row + 1, rows = game.level().size().rows), runs(game, cells)])
}

pub fn of_column(game: &Game, through: Cell) -> String {
    let cells = near(through.row, game.level().size().rows).map(|row| (row, Cell::new(row, through.col)));
    sentences([t!("reader-column", column = through.col + 1), runs(game, cells)])
}

fn near(index: usize, length: usize) -> std::ops::Range<usize> {
    index.saturating_sub(FARTHEST_READ)..length.min(index + FARTHEST_READ + 1)
}

/// Numbered cells, with neighbours that are alike taken together.
fn runs(game: &Game, cells: impl Iterator<Item = (usize, Cell)>) -> String {
    let (now, haunt) = (game.position(), game.puzzle.haunt(game.position().changes));
    let words = |cell| {
        let is_haunted = haunt.covers(cell, now.haunted_round());
        listed([contents(game, cell)].into_iter().chain(is_haunted.then(|| t!("reader-haunted").translated())))
    };
    let cells: Vec<(usize, String)> = cells.map(|(index, cell)| (index + 1, words(cell))).collect();
    sentences(cells.chunk_by(|one, next| one.1 == next.1).map(|run| match run {
        [(first, thing), .., (last, _)] => t!("reader-run", first, last, thing),
        _ => t!("reader-single", number = run[0].0, thing = run[0].1),
    }))
}
