//! A level that can be played.

use serde::{Deserialize, Serialize};

use super::{
    Cell, Changeable, Changes, Details, Draft, Grid, Kind, MAX_CHANGEABLES, MAX_SIDE_WITH_CHANGEABLES,
    MAX_SIDE_WITH_DOORS, Person, Size, Speeds, Tile,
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
    TooLargeForChangeables(Size),
    TooManyChangeables(usize),
}

impl Translate for Flaw {
    fn translated(&self) -> String {
        match *self {
            Self::Missing(who) => t!("flaw-missing", who),
            Self::TooLargeForDoors(size) => t!("flaw-too-large-for-doors", size, limit = MAX_SIDE_WITH_DOORS),
            Self::TooLargeForChangeables(size) => {
                t!("flaw-too-large-for-changeables", size, limit = MAX_SIDE_WITH_CHANGEABLES)
            }
            Self::TooManyChangeables(count) => t!("flaw-too-many-changeables", count, limit = MAX_CHANGEABLES),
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
    has_only_floor_and_walls: bool,
    has_doors: bool,
    /// The cells of the lamps and planks, in reading order.
    changeables: Vec<Cell>,
    /// For each kind of [`Changeable`], all that are of it.
    changes_by_kind: [Changes; Changeable::ALL.len()],
}

impl Level {
    pub fn new(draft: Draft) -> Result<Self, Flaw> {
        let size = draft.map.size();
        let (mut starts, mut has_doors, mut changeables) = ([None; 2], false, Vec::new());
        let (mut first_ghosts, mut has_only_floor_and_walls) = (Vec::new(), true);
        draft.map.for_each_other(|cell, tile| {
            has_only_floor_and_walls &= tile.is_piece();
            match tile.kind() {
                Kind::Start(who) => starts[who as usize] = Some(cell),
                Kind::Ghost if first_ghosts.len() <= FEW_GHOSTS => first_ghosts.push(cell),
                Kind::Door(_) => has_doors = true,
                Kind::Lamp | Kind::Plank => changeables.push(cell),
                Kind::Ground | Kind::Plate(_) | Kind::Ghost => {}
            }
        });
        let [a, b] = Person::BOTH.map(|who| starts[who as usize].ok_or(Flaw::Missing(who)));
        let starts = [a?, b?];
        if !changeables.is_empty() && size.longest_side() > MAX_SIDE_WITH_CHANGEABLES {
            return Err(Flaw::TooLargeForChangeables(size));
        } else if has_doors && size.longest_side() > MAX_SIDE_WITH_DOORS {
            return Err(Flaw::TooLargeForDoors(size));
        } else if changeables.len() > MAX_CHANGEABLES {
            return Err(Flaw::TooManyChangeables(changeables.len()));
        }
        let changes_by_kind = Changeable::ALL.map(|kind| {
            let is_of_kind = |&number: &usize| draft.map[changeables[number]].changeable() == Some(kind);
            (0..changeables.len()).filter(is_of_kind).map(Changes::only).collect()
        });
        Ok(Self { draft, starts, first_ghosts, has_only_floor_and_walls, has_doors, changeables, changes_by_kind })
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
        self.has_doors || !self.changeables.is_empty()
    }

    /// Every lamp lit and every plank fallen.
    pub fn all_changes(&self) -> Changes {
        self.changes_by_kind.into_iter().collect()
    }

    /// Every thing of one kind changed.
    #[inline]
    pub fn changes_of(&self, kind: Changeable) -> Changes {
        self.changes_by_kind[kind as usize]
    }

    /// In the order of their indices.
    pub fn possible_changes(&self) -> impl Iterator<Item = Changes> + Clone + use<> {
        (0..=self.all_changes().index()).map(Changes::from_index)
    }

    /// The change of the thing on `cell`, if one is there.
    #[inline]
    pub fn change_at(&self, cell: Cell) -> Changes {
        self.changeables.iter().position(|&found| found == cell).map_or(Changes::NONE, Changes::only)
    }

    /// The cell and the kind of each thing that is among `changes`.
    pub fn changed_things(&self, changes: Changes) -> impl Iterator<Item = (Cell, Changeable)> {
        let cells = self.changeables.iter().copied().filter(move |&cell| changes.overlaps(self.change_at(cell)));
        cells.filter_map(|cell| Some((cell, self.map()[cell].changeable()?)))
    }

    /// Those of `changes` that make a difference to who can go where.
    #[inline]
    pub fn terrain_changes(&self, changes: Changes) -> Changes {
        let of_kind = |kind| match kind {
            Changeable::Lamp => Changes::NONE,
            Changeable::Plank => changes & self.changes_of(kind),
        };
        Changeable::ALL.into_iter().map(of_kind).collect()
    }

    /// The terrain as `changes` leave it.
    pub fn map_after(&self, changes: Changes) -> Grid<Tile> {
        let mut map = self.map().clone();
        for (cell, kind) in self.changed_things(changes) {
            match kind {
                Changeable::Lamp => {}
                Changeable::Plank => map[cell] = Tile::Water,
            }
        }
        map
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.map().values().contains(&tile)
    }

    /// This level with plain ground, `stand_in`, in place of each tile that passes `test`. The people stay.
    pub fn replacing(&self, test: impl Fn(Tile) -> bool, stand_in: Tile) -> Self {
        let map = self.map().map(|tile| if test(tile) && tile.person().is_none() { stand_in } else { tile });
        Self::new(Draft { details: self.details().clone(), map }).expect("plain ground breaks no limit")
    }
}
