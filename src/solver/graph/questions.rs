//! What all wins have in common, and what can still be done once none is left.
//!
//! Each question is a flood in which a vertex holds a bit for each deed, so that one flood asks about many.

use rustc_hash::FxHashMap;

use super::frontier::Frontier;
use super::{ENDLESS, Graph, Link, MEETING, Placing};
use crate::level::ones;
use crate::rules::{Position, Round};
use crate::solver::deeds::Deed;
use crate::solver::legs::TooMuchWork;
use crate::solver::timetable::Tick;

/// A bit for each deed of a question.
type DeedSet = u64;
const DEEDS_A_FLOOD: usize = DeedSet::BITS as usize;

impl Graph {
    /// Those of `deeds` that every win does, each with the latest round in which a win can first do it, if any.
    pub fn deadlines(&mut self, deeds: &[Deed]) -> Result<Vec<(Deed, Option<Round>)>, TooMuchWork> {
        let mut deadlines = Vec::new();
        for deeds in deeds.chunks(DEEDS_A_FLOOD) {
            let doing = self.sets_by_stride(deeds.iter().copied());
            let (mut avoidable, mut latest) = (0, vec![0; deeds.len()]);
            // A bit is set while the deed has not been done.
            self.flood(self.from, first_bits(deeds.len()), |link, tick, undone| {
                if tick > link.last_winning {
                    return 0;
                }
                for deed in ones(undone & doing[link.stride as usize]) {
                    latest[deed] = link.last_winning.max(latest[deed]);
                }
                let undone = undone & !doing[link.stride as usize];
                if link.to == MEETING {
                    avoidable |= undone;
                }
                undone & !avoidable
            })?;
            let round = |tick| (tick != ENDLESS).then(|| self.timetable.round(tick));
            deadlines.extend(ones(first_bits(deeds.len()) & !avoidable).map(|deed| (deeds[deed], round(latest[deed]))));
        }
        Ok(deadlines)
    }

    /// For each pair, whether no win does the second until it has done the first.
    pub fn are_in_order(&mut self, pairs: &[[Deed; 2]]) -> Result<Vec<bool>, TooMuchWork> {
        let mut answers = Vec::new();
        for pairs in pairs.chunks(DEEDS_A_FLOOD) {
            let [firsts, seconds] = [0, 1].map(|index| self.sets_by_stride(pairs.iter().map(|pair| pair[index])));
            let mut out_of_order = 0;
            // A bit is set while the first has not been done.
            self.flood(self.from, first_bits(pairs.len()), |link, tick, undone| {
                if tick > link.last_winning {
                    return 0;
                }
                out_of_order |= undone & seconds[link.stride as usize];
                undone & !firsts[link.stride as usize] & !out_of_order
            })?;
            answers.extend((0..pairs.len()).map(|pair| out_of_order >> pair & 1 == 0));
        }
        Ok(answers)
    }

    /// Whether any win does `deed`.
    pub fn is_part_of_a_win(&mut self, deed: Deed) -> Result<bool, TooMuchWork> {
        Ok(self.first_rounds(self.from, |link| link.last_winning)?.contains_key(&deed))
    }

    /// The first round in which each deed can be done, win or lose, from a `later` position of the graph.
    pub fn earliest(&mut self, later: Position) -> Result<FxHashMap<Deed, Round>, TooMuchWork> {
        self.first_rounds(later, |link| link.last_allowed)
    }

    /// The places of two `deeds` that cannot both be done by their rounds, from a `later` position of the graph.
    ///
    /// It looks only at as many as one flood can hold.
    pub fn clash(
        &mut self,
        later: Position,
        deeds: &[(Deed, Option<Round>)],
    ) -> Result<Option<[usize; 2]>, TooMuchWork> {
        let deeds = &deeds[..deeds.len().min(DEEDS_A_FLOOD - 1)];
        let doing = self.sets_by_stride(deeds.iter().map(|&(deed, _)| deed));
        let limits: Vec<_> = deeds.iter().map(|(_, by)| by.map_or(ENDLESS, |by| self.timetable.end_of(by))).collect();
        let mut can_follow = vec![0; deeds.len()];
        // A bit is set once the deed has been done in time. One more only marks where the flood has been.
        self.flood(later, 1 << deeds.len(), |link, tick, done| {
            if tick > link.last_allowed {
                return 0;
            }
            let in_time = ones(doing[link.stride as usize]).filter(|&deed| tick <= limits[deed]);
            let done_now = in_time.fold(0, |set, deed| set | 1 << deed);
            for deed in ones(done_now) {
                can_follow[deed] |= done | done_now;
            }
            done | done_now
        })?;
        let mut pairs = (0..deeds.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        Ok(pairs.find(|&[first, second]| (can_follow[first] >> second | can_follow[second] >> first) & 1 == 0))
    }

    fn first_rounds(
        &mut self,
        from: Position,
        last_tick: impl Fn(Link) -> Tick,
    ) -> Result<FxHashMap<Deed, Round>, TooMuchWork> {
        let mut first_ticks = vec![None; self.strides.len()];
        self.flood(from, 1, |link, tick, reached| {
            if tick > last_tick(link) {
                return 0;
            }
            first_ticks[link.stride as usize].get_or_insert(tick);
            reached
        })?;
        let mut rounds = FxHashMap::default();
        for (stride, tick) in self.strides.iter().zip(first_ticks) {
            let Some(round) = tick.map(|tick| self.timetable.round(tick)) else { continue };
            for deed in stride.deeds() {
                rounds.entry(deed).and_modify(|first| *first = round.min(*first)).or_insert(round);
            }
        }
        Ok(rounds)
    }

    /// For each stride, which of `deeds` it does.
    fn sets_by_stride(&self, deeds: impl Iterator<Item = Deed>) -> Vec<DeedSet> {
        let mut bits = FxHashMap::<Deed, DeedSet>::default();
        for (index, deed) in deeds.enumerate() {
            *bits.entry(deed).or_default() |= 1 << index;
        }
        let set_of = |deeds: Vec<Deed>| deeds.iter().filter_map(|deed| bits.get(deed)).fold(0, |set, bit| set | bit);
        self.strides.iter().map(|stride| set_of(stride.deeds())).collect()
    }

    /// Spreads `bits` from a position, each to every vertex as early as it can get there.
    ///
    /// `pass` is given a link, the tick at which it would be taken and the bits at its source, and says which get through.
    fn flood(
        &mut self,
        from: Position,
        bits: DeedSet,
        mut pass: impl FnMut(Link, Tick, DeedSet) -> DeedSet,
    ) -> Result<(), TooMuchWork> {
        let start = self.vertices[&Placing::of(from)];
        let mut sets = vec![0; self.exits.len()];
        sets[start as usize] = bits;
        let mut frontier = Frontier::new(self.timetable, from, start);
        while let Some((tick, who, front)) = frontier.next_tick() {
            // What arrives during this tick must not go on in it.
            let front: Vec<_> = front.into_iter().map(|vertex| (vertex as usize, sets[vertex as usize])).collect();
            for (vertex, bits) in front {
                let exits = &self.exits[vertex][who as usize];
                self.links_left_to_follow = self.links_left_to_follow.checked_sub(exits.len()).ok_or(TooMuchWork)?;
                for &link in &self.links[exits.start as usize..exits.end as usize] {
                    let passing = pass(link, tick, bits);
                    if passing != 0 && passing & !sets[link.to as usize] != 0 {
                        sets[link.to as usize] |= passing;
                        frontier.add(link.to);
                    }
                }
            }
        }
        Ok(())
    }
}

/// The set of the first so many deeds, of which there is at least one.
fn first_bits(count: usize) -> DeedSet {
    DeedSet::MAX >> (DEEDS_A_FLOOD - count)
}
