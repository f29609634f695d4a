//! One step of either person, for many positions at once.
//!
//! One person, the lone one, is on a single cell. The other is a crowd: a patch of all the cells that they may be on.

use super::ghosts::Ghosts;
use super::packing::{Bits, Packing, Patch};
use super::terrain::{Terrain, may_admit};
use super::variants::Variant;
use crate::level::{Cell, Circuit, Heading, Level, Person, Tile, Usable, Used};

/// A set of circuits, with a bit for each.
type Circuits = u8;

fn circuit_bit(circuit: Circuit) -> Circuits {
    1 << circuit as u8
}

/// What a step needs to know about one cell.
pub(super) struct CellFacts<B> {
    pub spot: Patch<B>,
    /// The circuit of the plate that is here, if one is.
    plate: Circuits,
    door: Option<Circuit>,
    /// What stepping onto it uses, and stepping off it.
    on_entering: Used,
    pub on_leaving: Used,
    /// The cells that the lone one can step to, by heading. A blocked way leads back to this one.
    exits: [u16; 4],
}

/// What a step needs to know about one variant of the map, in the present round.
#[derive(Clone, Copy)]
pub struct Conditions<'g, B> {
    /// The cells that nobody may be on.
    barred: &'g [B],
    /// The cells from which a step can use something that has not been used.
    near_unused: &'g [B],
    /// The circuits with a sack on a plate.
    held: Circuits,
}

/// Cells are given by their index in reading order. Steps that push a sack are in `pushes.rs`.
pub struct Stepper<'t, P: Packing> {
    pub(super) level: &'t Level,
    pub(super) terrain: &'t Terrain<P>,
    /// Where the crowd may go without a door being open.
    walkable: &'t [P::Bits],
    all_facts: Vec<CellFacts<P::Bits>>,
    /// The plates of all circuits.
    plates: Vec<P::Bits>,
    /// For each set of used things, the cells from which a step can use another.
    near_unused: Vec<P::Bits>,
    all_usables: Used,
    can_sacks_hold_doors: bool,
}

impl<'t, P: Packing> Stepper<'t, P> {
    pub fn new(level: &'t Level, terrain: &'t Terrain<P>, lone: Person) -> Self {
        let (map, size, packing) = (level.map(), level.size(), terrain.packing);
        let is_open = map.map(|tile| may_admit(level, tile, lone));
        let facts = |(cell, tile): (Cell, &Tile)| {
            let mut exits = [0; 4];
            for (exit, heading) in exits.iter_mut().zip(Heading::ALL) {
                *exit = size.index(size.step(cell, heading).filter(|&next| is_open[next]).unwrap_or(cell)) as u16;
            }
            let (on_entering, on_leaving) = match tile.usable() {
                Some(Usable::Lamp) => (level.usable_at(cell), Used::NONE),
                Some(Usable::Plank) => (Used::NONE, level.usable_at(cell)),
                None => (Used::NONE, Used::NONE),
            };
            CellFacts {
                spot: packing.locate(cell),
                plate: tile.plate().map_or(0, circuit_bit),
                door: tile.door(),
                on_entering,
                on_leaving,
                exits,
            }
        };
        let plates_in =
            |block: usize| terrain.wirings.iter().fold(P::Bits::NONE, |all, wiring| all | wiring.plates[block]);
        let (all_usables, blocks) = (level.all_usables(), packing.count());
        let mut near_unused = vec![P::Bits::NONE; (all_usables.index() + 1) * blocks];
        let all_facts: Vec<_> = size.cells().zip(map.values()).map(facts).collect();
        let mut mark = |spot: Patch<P::Bits>, thing: Used| {
            for used in (0..=all_usables.index()).filter(|&used| !Used::from_index(used).overlaps(thing)) {
                near_unused[used * blocks + spot.block] |= spot.bits;
            }
        };
        for (cell, facts) in size.cells().zip(&all_facts) {
            if !facts.on_entering.is_empty() {
                size.neighbours(cell).for_each(|beside| mark(packing.locate(beside), facts.on_entering));
            }
            if !facts.on_leaving.is_empty() {
                mark(facts.spot, facts.on_leaving);
            }
        }
        Self {
            level,
            terrain,
            walkable: &terrain.walkable[lone.other() as usize],
            all_facts,
            plates: (0..packing.count()).map(plates_in).collect(),
            near_unused,
            all_usables,
            can_sacks_hold_doors: level.has_sacks() && level.has_doors(),
        }
    }

    #[inline]
    pub fn conditions<'g>(&'g self, ghosts: &'g Ghosts<P>, variant: Variant) -> Conditions<'g, P::Bits> {
        let mut held = 0;
        if self.can_sacks_hold_doors {
            for sack in self.level.sacks(ghosts.variants().changes(variant)) {
                held |= self.facts(sack.cell).plate;
            }
        }
        let first = (variant.0 & self.all_usables.index()) * self.plates.len();
        Conditions { barred: ghosts.barred(variant), near_unused: &self.near_unused[first..], held }
    }

    #[inline]
    pub(super) fn facts(&self, cell: Cell) -> &CellFacts<P::Bits> {
        &self.all_facts[self.level.size().index(cell)]
    }

    #[inline]
    pub fn spot(&self, cell: usize) -> Patch<P::Bits> {
        self.all_facts[cell].spot
    }

    #[inline]
    pub fn exits(&self, lone: usize) -> [usize; 4] {
        let [up, right, down, left] = self.all_facts[lone].exits;
        [up.into(), right.into(), down.into(), left.into()]
    }

    /// The part of `crowd` that is on the lone one's cell.
    #[inline]
    pub fn met(&self, lone: usize, crowd: Patch<P::Bits>) -> P::Bits {
        crowd.bits & self.all_facts[lone].spot.within(crowd.block)
    }

    /// The part of `crowd` with which nobody is caught.
    #[inline]
    pub fn survivors(&self, lone: usize, crowd: Patch<P::Bits>, now: Conditions<P::Bits>) -> Option<Patch<P::Bits>> {
        let crowd = crowd.only(!now.barred[crowd.block]);
        (!self.all_facts[lone].spot.touches(now.barred) && crowd.bits.any()).then_some(crowd)
    }

    /// The lone one steps to `exit`. Gives the part of `crowd` that allows it, and what that step uses.
    #[inline]
    pub fn of_lone(
        &self,
        lone: usize,
        exit: usize,
        crowd: Patch<P::Bits>,
        now: Conditions<P::Bits>,
    ) -> (Patch<P::Bits>, Used) {
        let (here, there) = (&self.all_facts[lone], &self.all_facts[exit]);
        let allowing = match there.door {
            _ if exit == lone || there.spot.touches(now.barred) => P::Bits::NONE,
            Some(circuit) if (here.plate | now.held) & circuit_bit(circuit) == 0 => {
                self.terrain.wirings[circuit as usize].plates[crowd.block] | there.spot.within(crowd.block)
            }
            _ => P::Bits::ALL,
        };
        (crowd.only(allowing), here.on_leaving | there.on_entering)
    }

    /// The crowd steps every way. Reports where it gets to, in patches that may be empty, with what it uses.
    #[inline(always)]
    pub fn of_crowd(
        &self,
        lone: usize,
        crowd: Patch<P::Bits>,
        now: Conditions<P::Bits>,
        mut report: impl FnMut(&mut [Patch<P::Bits>], Used),
    ) {
        let (facts, near) = (&self.all_facts[lone], crowd.only(now.near_unused[crowd.block]));
        report(self.spread(facts, crowd.only(!near.bits), now).as_mut(), Used::NONE);
        if near.bits.any() {
            self.of_each(facts, near, now, &mut report);
        }
    }

    /// The same cell by cell, for the few from which a step can use something.
    #[inline(never)]
    fn of_each(
        &self,
        lone: &CellFacts<P::Bits>,
        crowd: Patch<P::Bits>,
        now: Conditions<P::Bits>,
        report: &mut impl FnMut(&mut [Patch<P::Bits>], Used),
    ) {
        let (packing, facts) = (self.terrain.packing, |cell| self.facts(cell));
        for here in packing.cells(crowd).map(facts) {
            let reached = self.spread(lone, here.spot, now).into_iter().filter(|to| to.bits.any());
            for there in reached.flat_map(|to| packing.cells(to)).map(facts) {
                report(&mut [there.spot], here.on_leaving | there.on_entering);
            }
        }
    }

    /// The cells that one step from those of `from` can enter.
    #[inline(always)]
    fn spread(&self, lone: &CellFacts<P::Bits>, from: Patch<P::Bits>, now: Conditions<P::Bits>) -> P::Around {
        let (packing, wirings, barred) = (self.terrain.packing, &self.terrain.wirings, now.barred);
        let around = packing.around(from);
        let mut reached = around;
        for to in reached.as_mut() {
            to.bits &= self.walkable[to.block] & !barred[to.block];
        }
        let held = lone.plate | now.held;
        if held != 0 || lone.door.is_some() || from.touches(&self.plates) {
            for (circuit, wiring) in Circuit::ALL.into_iter().zip(wirings) {
                let holders = if held & circuit_bit(circuit) != 0 { P::Bits::ALL } else { wiring.plates[from.block] };
                for (to, way) in reached.as_mut().iter_mut().zip(packing.around(from.only(holders))) {
                    to.bits |= way.bits & wiring.doors[to.block] & !barred[to.block];
                }
            }
            // A door is open while someone stands in it.
            if lone.door.is_some() {
                for (to, way) in reached.as_mut().iter_mut().zip(around) {
                    to.bits |= way.bits & lone.spot.within(to.block);
                }
            }
        }
        reached
    }
}
