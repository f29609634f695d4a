//! A level that can be played.

use serde::{Deserialize, Serialize};

use super::{
    Cell, Details, Draft, Grid, Kind, MAX_SIDE_WITH_DOORS, MAX_SIDE_WITH_USABLES, MAX_USABLES, Person, Size, Speeds,
    Tile, Used,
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
}

impl Translate for Flaw {
    fn translated(&self) -> String {
        match *self {
            Self::Missing(who) => t!("flaw-missing", who),
            Self::TooLargeForDoors(size) => t!("flaw-too-large-for-doors", size, limit = MAX_SIDE_WITH_DOORS),
            Self::TooLargeForUsables(size) => t!("flaw-too-large-for-usables", size, limit = MAX_SIDE_WITH_USABLES),
            Self::TooManyUsables(count) => t!("flaw-too-many-usables", count, limit = MAX_USABLES),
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
    usables: Vec<Cell>,
    lamps: Used,
}

impl Level {
    pub fn new(draft: Draft) -> Result<Self, Flaw> {
        let size = draft.map.size();
        let (mut starts, mut has_doors, mut usables) = ([None; 2], false, Vec::new());
        let (mut first_ghosts, mut has_only_floor_and_walls) = (Vec::new(), true);
        draft.map.for_each_other(|cell, tile| {
            has_only_floor_and_walls &= tile.is_piece();
            match tile.kind() {
                Kind::Start(who) => starts[who as usize] = Some(cell),
                Kind::Ghost if first_ghosts.len() <= FEW_GHOSTS => first_ghosts.push(cell),
                Kind::Door(_) => has_doors = true,
                Kind::Lamp | Kind::Plank => usables.push(cell),
                Kind::Ground | Kind::Plate(_) | Kind::Ghost => {}
            }
        });
        let [a, b] = Person::BOTH.map(|who| starts[who as usize].ok_or(Flaw::Missing(who)));
        let starts = [a?, b?];
        if !usables.is_empty() && size.longest_side() > MAX_SIDE_WITH_USABLES {
            return Err(Flaw::TooLargeForUsables(size));
        } else if has_doors && size.longest_side() > MAX_SIDE_WITH_DOORS {
            return Err(Flaw::TooLargeForDoors(size));
        } else if usables.len() > MAX_USABLES {
            return Err(Flaw::TooManyUsables(usables.len()));
        }
        let lamps = (0..usables.len()).filter(|&number| draft.map[usables[number]] == Tile::Lamp);
        let lamps = lamps.map(Used::only).fold(Used::NONE, |all, lamp| all | lamp);
        Ok(Self { draft, starts, first_ghosts, has_only_floor_and_walls, has_doors, usables, lamps })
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
        self.has_doors || !self.usables.is_empty()
    }

    /// All the lamps and planks.
    pub fn usables(&self) -> Used {
        Used::from_index((1 << self.usables.len()) - 1)
    }

    #[inline]
    pub fn lamps(&self) -> Used {
        self.lamps
    }

    #[inline]
    pub fn planks(&self) -> Used {
        self.usables() - self.lamps
    }

    /// Every set of lamps and planks, by index.
    pub fn used_sets(&self) -> impl Iterator<Item = Used> + Clone + use<> {
        (0..=self.usables().index()).map(Used::from_index)
    }

    /// The lamp or plank on `cell`, or the empty set.
    #[inline]
    pub fn usable_at(&self, cell: Cell) -> Used {
        self.usables.iter().position(|&usable| usable == cell).map_or(Used::NONE, Used::only)
    }

    pub fn cells_of(&self, set: Used) -> impl Iterator<Item = Cell> {
        self.usables.iter().copied().filter(move |&cell| set.overlaps(self.usable_at(cell)))
    }

    /// The map with water in place of each plank that has fallen.
    pub fn map_after(&self, used: Used) -> Grid<Tile> {
        let mut map = self.map().clone();
        for fallen in self.cells_of(used & self.planks()) {
            map[fallen] = Tile::Water;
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
