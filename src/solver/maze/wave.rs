//! A flood from one cell, over sectors.

use super::awake::Awake;
use super::ground::SafeFloor;
use super::half::{Colour, Half, MARGIN, Strips, colour_of};
use super::sectors::Sectors;
use crate::level::Cell;

/// What comes of a wave's step.
pub enum StepOutcome {
    Spreading,
    /// It got to a cell that the other wave has reached.
    Met,
    /// It reaches nothing new any more. That may be told a few steps late.
    Dry,
}

#[derive(Clone)]
struct WaveSector {
    /// For each colour.
    reached: [Half; 2],
    /// Where the last step before a waking reached something new.
    front: Strips,
}

/// Everywhere that one person can have got to.
pub struct Wave {
    layout: Sectors,
    sectors: Vec<WaveSector>,
    awake: Awake,
    start: Cell,
    steps: usize,
    /// The least radius at which the haunt may have something new to take from the sectors that are awake.
    next_radius: i64,
    /// The colour of the cells that the last step reached.
    colour: Colour,
}

impl Wave {
    pub fn new(layout: Sectors, start: Cell) -> Self {
        let (colour, first) = (colour_of(start), layout.locate(start));
        let mut sectors = vec![WaveSector { reached: [Half::EMPTY; 2], front: Half::EMPTY.strips() }; layout.count()];
        let home = &mut sectors[first];
        home.reached[colour].insert(start);
        home.front = home.reached[colour].strips();
        Self { layout, sectors, awake: Awake::new(layout, first), start, steps: 0, next_radius: 0, colour }
    }

    /// Spreads one step, from and to the cells that a haunt of this `radius` leaves safe.
    #[inline]
    pub fn step(&mut self, ground: &mut SafeFloor, radius: i64, other: &Self) -> StepOutcome {
        // Choosing the sectors costs as much as a step, so it is done for several steps at a time.
        if self.steps.is_multiple_of(MARGIN) {
            self.wake_around_the_front(ground);
        }
        if self.next_radius <= radius {
            self.drop_haunted(ground, radius);
        }
        (self.colour, self.steps) = (1 - self.colour, self.steps + 1);
        // Only the last step before a waking needs to note its front.
        match (self.colour, self.steps % MARGIN) {
            (0, 0) => self.spread::<0, true>(ground),
            (0, _) => self.spread::<0, false>(ground),
            (_, 0) => self.spread::<1, true>(ground),
            (_, _) => self.spread::<1, false>(ground),
        }
        if self.awake.list().is_empty() {
            StepOutcome::Dry
        } else if self.meets(other) {
            StepOutcome::Met
        } else {
            StepOutcome::Spreading
        }
    }

    fn wake_around_the_front(&mut self, ground: &SafeFloor) {
        self.awake.choose(|sector| self.sectors[sector].front.sectors_near());
        let radii = self.awake.list().iter().map(|&sector| ground.sectors()[sector].first_radius);
        self.next_radius = radii.min().unwrap_or(i64::MAX);
    }

    /// A haunted cell that is left can do no harm: either its sector is asleep or it has the other colour, and so the
    /// wave has spread from it already.
    fn drop_haunted(&mut self, ground: &mut SafeFloor, radius: i64) {
        for &sector in self.awake.list() {
            if ground.sectors()[sector].first_radius <= radius {
                ground.haunt(sector, radius);
                let reached = &mut self.sectors[sector].reached[self.colour];
                *reached = *reached & ground.sectors()[sector].safe[self.colour];
            }
        }
        self.next_radius = radius + 1;
    }

    /// The colour that it reaches is a constant, so that each vector's shifts are known. On its own the loop has
    /// registers enough.
    #[inline(never)]
    fn spread<const COLOUR: Colour, const NOTES_FRONT: bool>(&mut self, ground: &SafeFloor) {
        // Cut to one length, the two need one check of bounds.
        let sectors = &mut self.sectors[..];
        let floor = &ground.sectors()[..sectors.len()];
        for &sector in self.awake.list() {
            let reached = |sector: usize| &sectors[sector].reached[1 - COLOUR];
            let [up, down, left, right] = self.layout.around(sector);
            let beside = reached(sector).beside([reached(up), reached(down), reached(left), reached(right)], COLOUR);
            let (here, stepped) = (&mut sectors[sector], beside & floor[sector].safe[COLOUR]);
            if NOTES_FRONT {
                here.front = (stepped - here.reached[COLOUR]).strips();
            }
            here.reached[COLOUR] = here.reached[COLOUR] | stepped;
        }
    }

    /// A cell that both have reached is new, since it would have been a meeting before.
    fn meets(&self, other: &Self) -> bool {
        let is_shared = |sector: usize| {
            !(self.sectors[sector].reached[self.colour] & other.sectors[sector].reached[self.colour]).is_empty()
        };
        self.steps + other.steps >= self.start.distance(other.start)
            && self.awake.list().iter().any(|&sector| other.awake.has_woken(sector) && is_shared(sector))
    }
}
