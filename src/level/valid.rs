//! A level that can be played.

use serde::{Deserialize, Serialize};

use super::{
    Cell, Changes, Details, Draft, Grid, Kind, MAX_CELLS_WITH_SACKS, MAX_SACKS, MAX_SIDE_WITH_DOORS,
    MAX_SIDE_WITH_USABLES, MAX_USABLES, MAX_USABLES_WITH_SACKS, Person, Size, Speeds, Tile, Usable, Used,
};
use crate::text::{Translate, t};

/// The most ghosts that a level keeps a list of.
const FEW_GHOSTS: usize = 8;

/// Why a draft cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{}", self.translated())]
pub enum Flaw {
    Missing(Person),
    TooLargeForDoors(Size),
    TooLargeForUsables(Size),
    TooManyUsables(usize),
    TooLargeForSacks(Size),
    TooManySacks(usize),
    TooManyUsablesForSacks(usize),
}

impl Translate for Flaw {
    fn translated(&self) -> String {
        match *self {
            Self::Missing(who) => t!("flaw-missing", who),
            Self::TooLargeForDoors(size) => t!("flaw-too-large-for-doors", size, limit = MAX_SIDE_WITH_DOORS),
            Self::TooLargeForUsables(size) => {
                t!("flaw-too-large-for-usables", size, limit = MAX_SIDE_WITH_USABLES)
            }
            Self::TooManyUsables(count) => t!("flaw-too-many-usables", count, limit = MAX_USABLES),
            Self::TooLargeForSacks(size) => {
                t!("flaw-too-large-for-sacks", size, cells = size.cell_count(), limit = MAX_CELLS_WITH_SACKS)
            }
            Self::TooManySacks(count) => t!("flaw-too-many-sacks", count, limit = MAX_SACKS),
            Self::TooManyUsablesForSacks(count) => {
                t!("flaw-too-many-usables-for-sacks", count, limit = MAX_USABLES_WITH_SACKS)
            }
        }
    }
}

/// A level with one A and one B, which the solver can answer for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    draft: Draft,
    starts: [Cell; 2],
    /// In reading order, up to one more than [`FEW_GHOSTS`].
    first_ghosts: Vec<Cell>,
    /// A bit for the glyph of each tile that it has, besides floor and wall.
    other_tiles: u128,
    has_only_floor_and_walls: bool,
    has_doors: bool,
    /// The cells of the lamps and planks, in reading order.
    usables: Vec<Cell>,
    /// For each kind of [`Usable`], all that are of it.
    usables_by_kind: [Used; Usable::ALL.len()],
    /// Where the sacks are drawn, in reading order.
    sacks: Vec<Cell>,
}

impl Level {
    pub fn new(draft: Draft) -> Result<Self, Flaw> {
        let size = draft.map.size();
        let (mut starts, mut has_doors, mut usables, mut sacks) = ([None; 2], false, Vec::new(), Vec::new());
        let (mut first_ghosts, mut other_tiles, mut has_only_floor_and_walls) = (Vec::new(), 0, true);
        draft.map.for_each_other(|cell, tile| {
            other_tiles |= 1 << tile as u8;
            has_only_floor_and_walls &= tile.is_piece();
            match tile.kind() {
                Kind::Start(who) => starts[who as usize] = Some(cell),
                Kind::Ghost if first_ghosts.len() <= FEW_GHOSTS => first_ghosts.push(cell),
                Kind::Door(_) => has_doors = true,
                Kind::Lamp | Kind::Plank => usables.push(cell),
                Kind::Sack => sacks.push(cell),
                Kind::Ground | Kind::Plate(_) | Kind::Ghost => {}
            }
        });
        let [a, b] = Person::BOTH.map(|who| starts[who as usize].ok_or(Flaw::Missing(who)));
        let starts = [a?, b?];
        if !sacks.is_empty() && size.cell_count() > MAX_CELLS_WITH_SACKS {
            return Err(Flaw::TooLargeForSacks(size));
        } else if sacks.len() > MAX_SACKS {
            return Err(Flaw::TooManySacks(sacks.len()));
        } else if !sacks.is_empty() && usables.len() > MAX_USABLES_WITH_SACKS {
            return Err(Flaw::TooManyUsablesForSacks(usables.len()));
        } else if !usables.is_empty() && size.longest_side() > MAX_SIDE_WITH_USABLES {
            return Err(Flaw::TooLargeForUsables(size));
        } else if has_doors && size.longest_side() > MAX_SIDE_WITH_DOORS {
            return Err(Flaw::TooLargeForDoors(size));
        } else if usables.len() > MAX_USABLES {
            return Err(Flaw::TooManyUsables(usables.len()));
        }
        let usables_by_kind = Usable::ALL.map(|kind| {
            let is_of_kind = |&number: &usize| draft.map[usables[number]].usable() == Some(kind);
            (0..usables.len()).filter(is_of_kind).map(Used::only).collect()
        });
        Ok(Self {
            draft,
            starts,
            first_ghosts,
            other_tiles,
            has_only_floor_and_walls,
            has_doors,
            usables,
            usables_by_kind,
            sacks,
        })
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn details(&self) -> &Details {
        &self.draft.details
    }

    pub fn speeds(&self) -> Speeds {
        self.draft.details.speeds
    }

    pub fn map(&self) -> &Grid<Tile> {
        &self.draft.map
    }

    pub fn size(&self) -> Size {
        self.draft.map.size()
    }

    /// Where A and B start.
    pub fn starts(&self) -> [Cell; 2] {
        self.starts
    }

    /// Where the ghosts start, unless there are many.
    pub fn few_ghosts(&self) -> Option<&[Cell]> {
        (self.first_ghosts.len() <= FEW_GHOSTS).then_some(&self.first_ghosts)
    }

    /// The three pieces count as floor.
    pub fn has_only_floor_and_walls(&self) -> bool {
        self.has_only_floor_and_walls
    }

    pub fn has_doors(&self) -> bool {
        self.has_doors
    }

    /// Whether what one person does can help or hinder the other.
    pub fn has_interplay(&self) -> bool {
        self.has_doors || !self.usables.is_empty() || self.has_sacks()
    }

    /// Where the sacks are drawn, in reading order.
    #[inline]
    pub fn drawn_sacks(&self) -> &[Cell] {
        &self.sacks
    }

    /// Every lamp and every plank.
    pub fn all_usables(&self) -> Used {
        self.usables_by_kind.into_iter().collect()
    }

    /// Every usable thing of one kind.
    #[inline]
    pub fn usables_of(&self, kind: Usable) -> Used {
        self.usables_by_kind[kind as usize]
    }

    /// The usable thing on `cell`, if one is there.
    #[inline]
    pub fn usable_at(&self, cell: Cell) -> Used {
        self.usables.iter().position(|&found| found == cell).map_or(Used::NONE, Used::only)
    }

    /// The cell and the kind of each thing that is among `used`.
    pub fn used_things(&self, used: Used) -> impl Iterator<Item = (Cell, Usable)> {
        let cells = self.usables.iter().copied().filter(move |&cell| used.overlaps(self.usable_at(cell)));
        cells.filter_map(|cell| Some((cell, self.map()[cell].usable()?)))
    }

    /// A number for `changes`, which is below [`Self::changes_count`]. Changes that play alike have the same.
    #[inline]
    pub fn changes_index(&self, changes: Changes) -> usize {
        self.arrangement(changes) << self.usables.len() | changes.used.index()
    }

    pub fn changes_count(&self) -> usize {
        self.arrangement_count() << self.usables.len()
    }

    /// Those of `changes` that make a difference to who can go where.
    #[inline]
    pub fn terrain_changes(&self, changes: Changes) -> Changes {
        let of_kind = |kind| match kind {
            Usable::Lamp => Used::NONE,
            Usable::Plank => changes.used & self.usables_of(kind),
        };
        changes.with_used(Usable::ALL.into_iter().map(of_kind).collect())
    }

    /// What is on `cell` after `changes`. A lying sack hides what is under it, and a lamp is a lamp, lit or not.
    #[inline]
    pub fn tile_after(&self, cell: Cell, changes: Changes) -> Tile {
        match self.sack_at(cell, changes) {
            Some(sack) if sack.is_sunk => Tile::Salt,
            Some(_) => Tile::Sack,
            None => match self.map()[cell] {
                Tile::Sack => Tile::Floor,
                Tile::Plank if changes.used.overlaps(self.usable_at(cell)) => Tile::Water,
                drawn => drawn,
            },
        }
    }

    /// The whole terrain as `changes` leave it.
    pub fn map_after(&self, changes: Changes) -> Grid<Tile> {
        let mut map = self.map().clone();
        let sacks_now = self.sacks(changes).map(|sack| sack.cell);
        for cell in self.usables.iter().chain(&self.sacks).copied().chain(sacks_now) {
            map[cell] = self.tile_after(cell, changes);
        }
        map
    }

    pub fn has(&self, tile: Tile) -> bool {
        match tile {
            Tile::Floor | Tile::Wall => memchr::memchr(tile as u8, bytemuck::cast_slice(self.map().values())).is_some(),
            _ => self.other_tiles >> tile as u8 & 1 == 1,
        }
    }

    /// This level with plain ground, `stand_in`, on one cell, unless that takes a person away.
    pub fn with_ground(&self, cell: Cell, stand_in: Tile) -> Option<Self> {
        let mut draft = self.draft.clone();
        draft.map[cell] = stand_in;
        Self::new(draft).ok()
    }

    /// This level with plain ground, `stand_in`, in place of each tile that passes `test`. The people stay.
    pub fn replacing(&self, test: impl Fn(Tile) -> bool, stand_in: Tile) -> Self {
        let map = self.map().map(|tile| if test(tile) && tile.person().is_none() { stand_in } else { tile });
        Self::new(Draft { details: self.details().clone(), map }).expect("plain ground breaks no limit")
    }

    pub fn without_ghosts(&self) -> Self {
        self.replacing(|tile| tile == Tile::Ghost, Tile::Floor)
    }
}
