//! The things that a level can make a player do, and that a first plan seldom has.

use crate::game::{BestGame, Step};
use crate::level::{Cell, Changes, Heading, Person, Sack, Tile};
use crate::rules::Position;
use crate::solver::bans::{Ban, CellBits};

/// A push uncorks the haunt if that gains more cells than this by the end of the game.
const FEW_CELLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// A sack goes round a corner.
    Corner,
    /// A sack is pushed one way, and later the opposite way.
    ThereAndBack,
    /// A sack is pushed in three directions.
    Winding,
    /// A sack is pushed onto a plate and off it again.
    PastPlate,
    /// A sack is pushed by somebody who stands on this.
    PushFrom(Tile),
    /// A sack keeps the haunt off somebody.
    Shelter,
    PushBy(Person),
    /// Both people push the same sack.
    SharedSack,
    /// A sack is pushed onto a cell that is drawn as this.
    SackOn(Tile),
    StepOn(Person, Tile),
    /// Somebody waits on a sunk sack, with the haunt beside them.
    Island,
    /// A sack that was frozen is pushed.
    Thaw,
    /// A push lets the haunt spread further.
    Uncork,
    /// Somebody steps onto a plank and straight back.
    DropPlank,
}

impl Twist {
    /// What takes this twist away, or the nearest thing to it. A level needs the twist if no win survives any of these.
    pub fn bans(self, game: &BestGame) -> Vec<Ban> {
        let (level, none) = (game.level(), CellBits::default());
        let drawn_as = |tile| CellBits::of(level.size(), level.map().cells_where(|found| found == tile));
        let sack_onto = |step: &Step| {
            let sacks = CellBits::of(level.size(), step.stride.pushed.map(|(_, cell)| cell));
            Ban::Cells { people: [none; 2], sacks }
        };
        match self {
            Self::Corner | Self::Winding => vec![Ban::Corners],
            Self::PastPlate => Self::SackOn(Tile::Plate1).bans(game),
            Self::ThereAndBack => opposite_pushes(game).into_iter().flatten().map(sack_onto).collect(),
            Self::Shelter => vec![Ban::Shelter],
            Self::PushBy(who) => vec![Ban::PushesBy(who)],
            Self::SharedSack => Person::BOTH.map(Ban::PushesBy).into(),
            Self::SackOn(tile) => vec![Ban::Cells { people: [none; 2], sacks: drawn_as(tile) }],
            Self::StepOn(who, tile) => {
                let people = Person::BOTH.map(|person| if person == who { drawn_as(tile) } else { none });
                vec![Ban::Cells { people, sacks: none }]
            }
            Self::PushFrom(_) | Self::Island | Self::Thaw | Self::Uncork | Self::DropPlank => Vec::new(),
        }
    }

    pub fn is_in(self, game: &BestGame) -> bool {
        let (level, map) = (game.level(), game.level().map());
        let lands_on =
            |step: &Step, test: &dyn Fn(Cell) -> bool| step.stride.pushed.is_some_and(|(_, cell)| test(cell));
        let pushes_of = |number| game.pushes().filter(move |(_, sack)| sack.number == number).map(|(step, _)| step);
        let is_shared = |number| Person::BOTH.iter().all(|&who| pushes_of(number).any(|step| step.stride.who == who));
        match self {
            Self::Corner => game.pushes().any(|(step, sack)| {
                let drawn = level.drawn_sacks()[sack.number];
                lands_on(step, &|cell| cell.row != drawn.row && cell.col != drawn.col)
            }),
            Self::ThereAndBack => opposite_pushes(game).is_some(),
            Self::Winding => (0..level.drawn_sacks().len()).any(|number| {
                Heading::ALL
                    .into_iter()
                    .filter(|&way| pushes_of(number).any(|step| step.heading() == Some(way)))
                    .count()
                    >= 3
            }),
            Self::PastPlate => game.pushes().any(|(_, sack)| map[sack.cell] == Tile::Plate1),
            Self::PushFrom(tile) => game.pushes().any(|(step, _)| map[step.before.cell(step.stride.who)] == tile),
            Self::Shelter => game.positions.iter().any(|&now| {
                let unmoved = Position { changes: Changes::NONE.with_used(now.changes.used), ..now };
                now.cells.iter().any(|&cell| game.is_haunted(cell, unmoved))
            }),
            Self::PushBy(who) => game.pushes().any(|(step, _)| step.stride.who == who),
            Self::SharedSack => (0..level.drawn_sacks().len()).any(is_shared),
            Self::SackOn(tile) => game.steps.iter().any(|step| lands_on(step, &|cell| map[cell] == tile)),
            Self::StepOn(who, tile) => {
                game.steps.iter().any(|step| step.stride.who == who && map[step.stride.onto] == tile)
            }
            Self::Island => game.positions.array_windows().any(|&[last, now]| {
                now.round > last.round && now.cells.iter().any(|&cell| is_besieged_island(game, cell, now))
            }),
            Self::Thaw => game.pushes().any(|(step, sack)| was_frozen(game, sack, step)),
            Self::Uncork => game.pushes().any(|(step, _)| {
                let at_end = |position| Position { round: game.par, ..position };
                haunted_cells(game, at_end(step.after)) > haunted_cells(game, at_end(step.before)) + FEW_CELLS
            }),
            Self::DropPlank => game.steps.array_windows().any(|[on, off]| {
                let who = on.stride.who;
                map[on.stride.onto] == Tile::Plank && off.stride.who == who && off.stride.onto == on.before.cell(who)
            }),
        }
    }
}

fn opposite_pushes(game: &BestGame) -> Option<[&Step; 2]> {
    game.pushes().find_map(|(there, sack)| {
        let opposite = there.heading().map(|heading| heading.reversed());
        let (back, _) =
            game.pushes().find(|(step, other)| other.number == sack.number && step.heading() == opposite)?;
        Some([there, back])
    })
}

fn is_besieged_island(game: &BestGame, cell: Cell, now: Position) -> bool {
    let level = game.level();
    level.sack_at(cell, now.changes).is_some() && level.size().neighbours(cell).any(|next| game.is_haunted(next, now))
}

fn was_frozen(game: &BestGame, sack: Sack, push: &Step) -> bool {
    let mut earlier = game.positions.iter().take_while(|&&position| position != push.after);
    earlier.any(|position| {
        game.level().sack_at(sack.cell, position.changes) == Some(sack)
            && game.puzzle.is_frozen(sack, position.changes, position.round)
    })
}

fn haunted_cells(game: &BestGame, position: Position) -> usize {
    game.level().size().cells().filter(|&cell| game.is_haunted(cell, position)).count()
}
