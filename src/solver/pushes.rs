//! The steps that push a sack, for many positions at once. Each leads to another variant of the map.

use super::ghosts::Ghosts;
use super::packing::{Bits, Packing, Patch};
use super::steps::Stepper;
use super::variants::Variant;
use crate::level::{Cell, Heading, Sack, Tile};

impl<P: Packing> Stepper<'_, P> {
    /// Each of the crowd who stands beside a sack pushes it. Reports where they get to, and in which variant.
    #[inline]
    pub fn pushes_of_crowd(
        &self,
        lone: usize,
        crowd: Patch<P::Bits>,
        variant: Variant,
        ghosts: &mut Ghosts<P>,
        mut report: impl FnMut(Patch<P::Bits>, Variant),
    ) {
        let size = self.level.size();
        for sack in self.level.lying_sacks(ghosts.variants().changes(variant)) {
            let beside = self.terrain.packing.around(self.facts(sack.cell).spot);
            if !beside.into_iter().any(|beside| (beside.within(crowd.block) & crowd.bits).any()) {
                continue;
            }
            for heading in Heading::ALL {
                if let Some(from) = size.step(sack.cell, heading.reversed())
                    && (self.facts(from).spot.within(crowd.block) & crowd.bits).any()
                    && let Some(beyond) = size.step(sack.cell, heading)
                    && size.index(beyond) != lone
                    && let Some(after) = self.push(sack, from, beyond, variant, ghosts)
                {
                    report(self.facts(sack.cell).spot, after);
                }
            }
        }
    }

    /// The lone one pushes each sack beside them. Reports the heading, the part of `crowd` that is not in the way,
    /// and the variant.
    #[inline]
    pub fn pushes_of_lone(
        &self,
        lone: usize,
        crowd: Patch<P::Bits>,
        variant: Variant,
        ghosts: &mut Ghosts<P>,
        mut report: impl FnMut(Heading, Patch<P::Bits>, Variant),
    ) {
        let (size, exits) = (self.level.size(), self.exits(lone));
        for sack in self.level.lying_sacks(ghosts.variants().changes(variant)) {
            if let Some(way) = exits.iter().position(|&exit| exit == size.index(sack.cell))
                && let Some(beyond) = size.step(sack.cell, Heading::ALL[way])
                && let Some(after) = self.push(sack, size.cell(lone), beyond, variant, ghosts)
            {
                report(Heading::ALL[way], crowd.only(!self.facts(beyond).spot.within(crowd.block)), after);
            }
        }
    }

    /// The variant once someone has stepped `from` beside `sack` and pushed it to `beyond`, if nothing forbids that.
    fn push(&self, sack: Sack, from: Cell, beyond: Cell, variant: Variant, ghosts: &mut Ghosts<P>) -> Option<Variant> {
        let changes = ghosts.variants().changes(variant);
        let tile = self.level.tile_after(beyond, changes);
        let is_sunk = tile == Tile::Water;
        if !tile.admits_sack() || (!is_sunk && self.facts(beyond).spot.touches(ghosts.barred(variant))) {
            return None;
        }
        let after = ghosts.variant_of(self.level.with_sack(changes, Sack { cell: beyond, is_sunk, ..sack }));
        let is_frozen = self.facts(sack.cell).spot.touches(ghosts.barred(after));
        (!is_frozen).then_some(after.using(self.facts(from).on_leaving))
    }
}
