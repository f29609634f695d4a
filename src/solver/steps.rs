//! One step of either person, for many positions at once.
//!
//! One person, the lone one, is on a single cell. The other is a crowd: a patch of all the cells that they may be on.

use super::blocks::{Bits, Patch};
use super::terrain::Terrain;
use crate::level::{Cell, Changeable, Changes, Circuit, Heading, Level, Person, Size, Tile};

/// What a step needs to know about one cell.
struct CellFacts {
    spot: Patch,
    plate: Option<Circuit>,
    door: Option<Circuit>,
    /// What stepping onto it changes, and stepping off it.
    on_entering: Changes,
    on_leaving: Changes,
    /// The cells that the lone one can step to, by heading. A blocked way leads back to this one.
    exits: [u16; 4],
}

/// Cells are given by their index in reading order.
pub struct Stepper<'a> {
    terrain: &'a Terrain,
    size: Size,
    /// Where the crowd may go without a door being open.
    walkable: &'a [Bits],
    all_facts: Vec<CellFacts>,
    /// The plates of all circuits.
    plates: Vec<Bits>,
    /// The cells from which a step can change something.
    near_changeables: Vec<Bits>,
}

impl<'a> Stepper<'a> {
    pub fn new(level: &Level, terrain: &'a Terrain, lone: Person) -> Self {
        let (map, size, blocks) = (level.map(), level.size(), terrain.blocks);
        let is_open = map.map(|tile| tile.admits(lone));
        let facts = |(cell, tile): (Cell, &Tile)| {
            let exit = |heading| size.step(cell, heading).filter(|&next| is_open[next]).unwrap_or(cell);
            let (on_entering, on_leaving) = match tile.changeable() {
                Some(Changeable::Lamp) => (level.change_at(cell), Changes::NONE),
                Some(Changeable::Plank) => (Changes::NONE, level.change_at(cell)),
                None => (Changes::NONE, Changes::NONE),
            };
            CellFacts {
                spot: blocks.locate(cell),
                plate: tile.plate(),
                door: tile.door(),
                on_entering,
                on_leaving,
                exits: Heading::ALL.map(|heading| size.index(exit(heading)) as u16),
            }
        };
        let plates_in = |block: usize| terrain.wirings.iter().fold(0, |all, wiring| all | wiring.plates[block]);
        let mut near_changeables = vec![0; blocks.count()];
        let all_facts: Vec<CellFacts> = size.cells().zip(map.values()).map(facts).collect();
        let mut mark = |spot: Patch| near_changeables[spot.block] |= spot.bits;
        for (cell, facts) in size.cells().zip(&all_facts) {
            if !facts.on_entering.is_empty() {
                size.neighbours(cell).for_each(|beside| mark(blocks.locate(beside)));
            }
            if !facts.on_leaving.is_empty() {
                mark(facts.spot);
            }
        }
        Self {
            terrain,
            size,
            walkable: &terrain.walkable[lone.other() as usize],
            all_facts,
            plates: (0..blocks.count()).map(plates_in).collect(),
            near_changeables,
        }
    }

    #[inline]
    pub fn exits(&self, lone: usize) -> [usize; 4] {
        self.all_facts[lone].exits.map(usize::from)
    }

    /// Whether some of `crowd` is on the lone one's cell.
    #[inline]
    pub fn meet(&self, lone: usize, crowd: Patch) -> bool {
        crowd.bits & self.all_facts[lone].spot.within(crowd.block) != 0
    }

    /// The part of `crowd` with which nobody is caught.
    #[inline]
    pub fn survivors(&self, lone: usize, crowd: Patch, barred: &[Bits]) -> Option<Patch> {
        let (spot, bits) = (self.all_facts[lone].spot, crowd.bits & !barred[crowd.block]);
        (barred[spot.block] & spot.bits == 0 && bits != 0).then_some(Patch { bits, ..crowd })
    }

    /// The lone one steps to `exit`. Gives the part of `crowd` that allows it, and what that step changes.
    #[inline]
    pub fn of_lone(&self, lone: usize, exit: usize, crowd: Patch, barred: &[Bits]) -> (Patch, Changes) {
        let (here, there) = (&self.all_facts[lone], &self.all_facts[exit]);
        let allowing = match there.door {
            _ if exit == lone || barred[there.spot.block] & there.spot.bits != 0 => 0,
            Some(circuit) if here.plate != Some(circuit) => {
                self.terrain.wirings[circuit as usize].plates[crowd.block] | there.spot.within(crowd.block)
            }
            _ => Bits::MAX,
        };
        (Patch { bits: crowd.bits & allowing, ..crowd }, here.on_leaving | there.on_entering)
    }

    /// The crowd steps every way. Reports where it gets to, in patches that may be empty, with what it changes.
    #[inline(always)]
    pub fn of_crowd(&self, lone: usize, crowd: Patch, barred: &[Bits], mut report: impl FnMut([Patch; 5], Changes)) {
        let (facts, near) = (&self.all_facts[lone], crowd.bits & self.near_changeables[crowd.block]);
        report(self.spread(facts, Patch { bits: crowd.bits & !near, ..crowd }, barred), Changes::NONE);
        if near != 0 {
            self.of_each(facts, Patch { bits: near, ..crowd }, barred, &mut report);
        }
    }

    /// The same cell by cell, for the few from which a step can change something.
    #[inline(never)]
    fn of_each(&self, lone: &CellFacts, crowd: Patch, barred: &[Bits], report: &mut impl FnMut([Patch; 5], Changes)) {
        let (blocks, facts) = (self.terrain.blocks, |cell| &self.all_facts[self.size.index(cell)]);
        for here in blocks.cells(crowd).map(facts) {
            let reached = self.spread(lone, here.spot, barred).into_iter().filter(|to| to.bits != 0);
            for there in reached.flat_map(|to| blocks.cells(to)).map(facts) {
                report([there.spot; 5], here.on_leaving | there.on_entering);
            }
        }
    }

    /// The cells that one step from those of `from` can enter.
    #[inline(always)]
    fn spread(&self, lone: &CellFacts, from: Patch, barred: &[Bits]) -> [Patch; 5] {
        let (blocks, wirings) = (self.terrain.blocks, &self.terrain.wirings);
        let around = blocks.around(from);
        let mut reached = around;
        for to in &mut reached {
            to.bits &= self.walkable[to.block] & !barred[to.block];
        }
        if lone.plate.is_some() || lone.door.is_some() || from.bits & self.plates[from.block] != 0 {
            for (circuit, wiring) in Circuit::ALL.into_iter().zip(wirings) {
                let holders = if lone.plate == Some(circuit) { Bits::MAX } else { wiring.plates[from.block] };
                for (to, way) in reached.iter_mut().zip(blocks.around(Patch { bits: from.bits & holders, ..from })) {
                    to.bits |= way.bits & wiring.doors[to.block] & !barred[to.block];
                }
            }
            // A door is open while someone stands in it.
            if lone.door.is_some() {
                for (to, way) in reached.iter_mut().zip(around) {
                    to.bits |= way.bits & lone.spot.within(to.block);
                }
            }
        }
        reached
    }
}
