//! A level that can be played.

use super::{Cell, Details, Draft, Grid, MAX_SIDE_WITH_DOORS, Person, Size, Speeds, Tile};

/// Why a draft cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the map has no {0}")]
    Missing(Person),
    #[error("a map with doors is at most {MAX_SIDE_WITH_DOORS} cells a side, and this one is {0}")]
    TooLargeForDoors(Size),
}

/// A level with one A and one B, which the solver can answer for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    draft: Draft,
    starts: [Cell; 2],
    has_doors: bool,
}

impl Level {
    pub fn new(draft: Draft) -> Result<Self, Flaw> {
        const RUN: usize = 64;
        let size = draft.map.size();
        let (mut starts, mut has_doors) = ([None; 2], false);
        for (run, tiles) in draft.map.values().chunks(RUN).enumerate() {
            // People and doors are the glyphs from A to F. A fold has no early exit, so it is vectorised.
            let is_notable = |tile: Tile| (b'A'..=b'F').contains(&(tile as u8));
            if tiles.iter().fold(false, |any, &tile| any | is_notable(tile)) {
                for (offset, tile) in tiles.iter().enumerate().filter(|(_, tile)| is_notable(**tile)) {
                    match tile.person() {
                        Some(who) => starts[who as usize] = Some(size.cell(run * RUN + offset)),
                        None => has_doors = true,
                    }
                }
            }
        }
        let [a, b] = Person::BOTH.map(|who| starts[who as usize].ok_or(Flaw::Missing(who)));
        let starts = [a?, b?];
        if has_doors && size.longest_side() > MAX_SIDE_WITH_DOORS {
            return Err(Flaw::TooLargeForDoors(size));
        }
        Ok(Self { draft, starts, has_doors })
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

    pub fn has_doors(&self) -> bool {
        self.has_doors
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.map().values().contains(&tile)
    }

    /// This level with plain ground, `stand_in`, in place of each tile that passes `test`. The people stay.
    pub fn replacing(&self, test: impl Fn(Tile) -> bool, stand_in: Tile) -> Self {
        let map = self.map().map(|tile| if test(tile) && tile.person().is_none() { stand_in } else { tile });
        let has_doors = self.has_doors && map.values().iter().any(|tile| tile.door().is_some());
        Self { draft: Draft { details: self.details().clone(), map }, starts: self.starts, has_doors }
    }
}
