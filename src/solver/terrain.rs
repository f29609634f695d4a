//! A map packed into sets of cells.

use wide::u8x32;

use super::blocks::{Bits, Blocks, Patch, ones};
use crate::level::{Cell, Kind, Level, Person, Tile};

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
        let (floor, others) = find_floor(level, blocks);
        let no_cells = || vec![0; blocks.count()];
        let circuits = if level.has_doors() { 3 } else { 0 };
        let mut terrain = Self {
            blocks,
            walkable: [floor.clone(), floor],
            hauntable: blocks.everywhere(),
            ghosts: Vec::new(),
            wirings: (0..circuits).map(|_| Wiring { plates: no_cells(), doors: no_cells() }).collect(),
        };
        for patch in others {
            blocks.cells(patch).for_each(|cell| terrain.add(level.map()[cell], blocks.locate(cell)));
        }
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

/// The set of floor cells, and the cells that are neither floor nor wall. It compares 32 tiles at a time.
fn find_floor(level: &Level, blocks: Blocks) -> (Vec<Bits>, Vec<Patch>) {
    let (size, tiles) = (level.size(), level.map().values());
    // Three spare blocks take the empty writes past the end of the last row.
    let mut floor = vec![0; blocks.count() + 3];
    let mut others = Vec::new();
    for row in 0..size.rows {
        for col in (0..size.cols).step_by(32) {
            let run = load(&tiles[row * size.cols + col..]);
            let on_row = u32::MAX >> (32 - (size.cols - col).min(32));
            let matching = |tile: Tile| run.simd_eq(u8x32::splat(tile as u8)).to_bitmask();
            let floors = matching(Tile::Floor) & on_row;
            let first = blocks.locate(Cell::new(row, col)).block;
            for (block, byte) in floor[first..first + 4].iter_mut().zip(floors.to_le_bytes()) {
                *block |= Bits::from(byte) << (row % 8 * 8);
            }
            let rest = on_row & !floors & !matching(Tile::Wall);
            others.extend(ones(rest.into()).map(|offset| blocks.locate(Cell::new(row, col + offset))));
        }
    }
    floor.truncate(blocks.count());
    (floor, others)
}

/// The first 32 tiles, padded if there are fewer.
#[inline]
fn load(tiles: &[Tile]) -> u8x32 {
    let run = tiles.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [Tile::Wall; 32];
        padded[..tiles.len()].copy_from_slice(tiles);
        padded
    });
    u8x32::from_array(run.map(|tile| tile as u8))
}
