//! A map packed into sets of cells.

use super::packing::{Bits, Packing, Patch};
use crate::level::{Kind, Level, Person, Tile};

/// The plates and doors of one circuit.
#[derive(Clone, Debug)]
pub struct Wiring<B> {
    pub plates: Vec<B>,
    pub doors: Vec<B>,
}

/// Who may ever enter which cells. What play changes of that is in `ghosts.rs`, and what a step does in `steps.rs`.
pub struct Terrain<P: Packing> {
    pub packing: P,
    /// The cells that A, and B, may enter without a door being open. With sacks, that includes the water.
    pub walkable: [Vec<P::Bits>; 2],
    /// The water in which a sack could sink, and which is barred until one has.
    pub fordable: Vec<P::Bits>,
    pub hauntable: Vec<P::Bits>,
    pub ghosts: Vec<Patch<P::Bits>>,
    /// One for each circuit, or none in a level without doors.
    pub wirings: Vec<Wiring<P::Bits>>,
}

/// Whether `who` can stand on a cell that is drawn as `tile`, at some time.
#[inline]
pub fn may_admit(level: &Level, tile: Tile, who: Person) -> bool {
    tile.admits(who) || (tile == Tile::Water && level.has_sacks())
}

impl<P: Packing> Terrain<P> {
    pub fn new(level: &Level) -> Self {
        let packing = P::new(level.size());
        let floor = packing.floor(level.map());
        let no_cells = || vec![P::Bits::NONE; packing.count()];
        let circuits = if level.has_doors() { 3 } else { 0 };
        let mut terrain = Self {
            packing,
            walkable: [floor.clone(), floor],
            fordable: no_cells(),
            hauntable: packing.everywhere(),
            ghosts: Vec::new(),
            wirings: (0..circuits).map(|_| Wiring { plates: no_cells(), doors: no_cells() }).collect(),
        };
        level.map().for_each_other(|cell, tile| terrain.add(level, tile, packing.locate(cell)));
        terrain
    }

    fn add(&mut self, level: &Level, tile: Tile, spot @ Patch { block, bits }: Patch<P::Bits>) {
        match tile.kind() {
            Kind::Door(circuit) => return self.wirings[circuit as usize].doors[block] |= bits,
            Kind::Plate(circuit) if let Some(wiring) = self.wirings.get_mut(circuit as usize) => {
                wiring.plates[block] |= bits
            }
            Kind::Ghost => self.ghosts.push(spot),
            Kind::Ground if tile == Tile::Water && level.has_sacks() => self.fordable[block] |= bits,
            Kind::Ground | Kind::Plate(_) | Kind::Lamp | Kind::Plank | Kind::Sack | Kind::Start(_) => {}
        }
        for who in Person::BOTH.into_iter().filter(|&who| may_admit(level, tile, who)) {
            self.walkable[who as usize][block] |= bits;
        }
        // A sack leaves floor behind.
        if !tile.admits_ghosts() && tile != Tile::Sack {
            self.hauntable[block] &= !bits;
        }
    }
}
