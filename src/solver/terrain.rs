//! A map packed into sets of cells.

use super::blocks::{Bits, Blocks, Patch};
use crate::level::{Kind, Level, Person, Tile};

/// The plates and doors of one circuit.
#[derive(Clone, Debug, Default)]
pub struct Wiring {
    pub plates: Vec<Bits>,
    pub doors: Vec<Bits>,
}

/// Who may enter which cells.
pub struct Terrain {
    pub blocks: Blocks,
    /// The cells that A, and B, may enter without a door being open.
    pub walkable: [Vec<Bits>; 2],
    pub hauntable: Vec<Bits>,
    pub ghosts: Vec<Patch>,
    /// One for each circuit, or none in a level without doors.
    pub wirings: Vec<Wiring>,
}

impl Terrain {
    pub fn new(level: &Level) -> Self {
        let blocks = Blocks::new(level.size());
        let floor = find_floor(level, blocks);
        let no_cells = || vec![0; blocks.count()];
        let circuits = if level.has_doors() { 3 } else { 0 };
        let mut terrain = Self {
            blocks,
            walkable: [floor.clone(), floor],
            hauntable: blocks.everywhere(),
            ghosts: Vec::new(),
            wirings: (0..circuits).map(|_| Wiring { plates: no_cells(), doors: no_cells() }).collect(),
        };
        level.map().for_each_other(|cell, tile| terrain.add(tile, blocks.locate(cell)));
        terrain
    }

    fn add(&mut self, tile: Tile, spot @ Patch { block, bits }: Patch) {
        match tile.kind() {
            Kind::Door(circuit) => return self.wirings[circuit as usize].doors[block] |= bits,
            Kind::Plate(circuit) if let Some(wiring) = self.wirings.get_mut(circuit as usize) => {
                wiring.plates[block] |= bits
            }
            Kind::Ghost => self.ghosts.push(spot),
            // What lamps and planks do is in `steps.rs` and `ghosts.rs`.
            Kind::Ground | Kind::Plate(_) | Kind::Lamp | Kind::Plank | Kind::Start(_) => {}
        }
        for who in Person::BOTH.into_iter().filter(|&who| tile.admits(who)) {
            self.walkable[who as usize][block] |= bits;
        }
        if !tile.admits_ghosts() {
            self.hauntable[block] &= !bits;
        }
    }
}

fn find_floor(level: &Level, blocks: Blocks) -> Vec<Bits> {
    // Three spare blocks take the empty writes past the end of the last row.
    let mut floor = vec![0; blocks.count() + 3];
    level.map().for_each_run(|run| {
        let first = blocks.locate(run.first).block;
        for (block, byte) in floor[first..first + 4].iter_mut().zip(run.floor.to_le_bytes()) {
            *block |= Bits::from(byte) << (run.first.row % 8 * 8);
        }
    });
    floor.truncate(blocks.count());
    floor
}
