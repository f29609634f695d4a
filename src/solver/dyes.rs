//! The search for levels without interplay: A and B spread like dyes until they share a safe cell.

use super::arrivals::Arrivals;
use super::blocks::Blocks;
use super::dye::Dye;
use super::ghosts::Ghosts;
use super::packing::{Packing, Patch};
use super::search::{Meeting, Record, Search};
use super::terms::Terms;
use super::terrain::Terrain;
use super::timetable::Tick;
use super::variants::Variant;
use crate::level::{Cell, Changes, Level, Person, Speeds};
use crate::rules::{Move, Phase, Position, Puzzle, Round};

/// The dyes of A and B.
pub struct Dyes<'a, 't> {
    dyes: [Dye<Blocks>; 2],
    ghosts: Ghosts<'a, 't, Blocks>,
    /// The only one, since nothing changes.
    variant: Variant,
    arrivals: Option<[Arrivals; 2]>,
    speeds: Speeds,
    /// Whether each can walk wherever the other can. If so, nobody can get to a dye that has nowhere left to go.
    are_alike: bool,
}

impl<'a, 't> Dyes<'a, 't> {
    pub fn new(level: &'a Level, terrain: &'t Terrain<Blocks>, terms: Terms, keep_record: bool) -> Self {
        let (starts, speeds) = (terms.from.cells, terms.speeds);
        let mut ghosts = Ghosts::new(level, terrain, speeds.ghosts, terms.head_start);
        let variant = ghosts.variant_of(Changes::NONE);
        let dyes = [0, 1].map(|who| {
            let mut dye = Dye::new(terrain.packing, &terrain.walkable[who]);
            dye.drop_on(&[terrain.packing.locate(starts[who])]);
            dye
        });
        let arrivals = keep_record.then(|| {
            dyes.each_ref().map(|dye| {
                let mut arrivals = Arrivals::new(terrain.packing);
                arrivals.note_reached(&dye.front, 0);
                arrivals
            })
        });
        let are_alike = speeds.a > 0 && speeds.b > 0 && terrain.walkable[0] == terrain.walkable[1];
        Self { dyes, ghosts, variant, arrivals, speeds, are_alike }
    }
}

impl<'a> Search<'a> for Dyes<'a, '_> {
    fn spread_ghosts(&mut self, round: Round) {
        self.ghosts.spread_to(round);
    }

    fn step(&mut self, who: Person, tick: Tick, meetings: &mut Vec<Meeting>) {
        let haunted = self.ghosts.barred(self.variant);
        let [a, b] = &mut self.dyes;
        let (dye, other) = if who == Person::A { (a, b) } else { (b, a) };
        let mut arrivals = self.arrivals.as_mut().map(|arrivals| &mut arrivals[who as usize]);
        if let Some(arrivals) = &mut arrivals {
            arrivals.note_dead_ends(&dye.front, haunted);
        }
        dye.spread(|block| !haunted[block]);
        for &Patch { block, bits } in &dye.front {
            let shared = bits & other.painted[block];
            if shared != 0 {
                meetings.extend(
                    dye.packing
                        .cells(Patch { block, bits: shared })
                        .map(|cell| Meeting { cell, changes: Changes::NONE }),
                );
            }
        }
        if let Some(arrivals) = arrivals {
            arrivals.note_reached(&dye.front, tick);
        }
    }

    fn is_spent(&self) -> bool {
        let [a, b] = Person::BOTH.map(|who| self.speeds.of(who) == 0 || self.dyes[who as usize].is_dry());
        // A record shows a designer how far each could get, so it goes on until both are dry.
        if self.are_alike && self.arrivals.is_none() { a || b } else { a && b }
    }

    fn into_record(self) -> Option<Box<dyn Record + 'a>> {
        Some(Box::new(DyeRecord(self.arrivals?)))
    }
}

/// The arrivals of A and of B.
struct DyeRecord([Arrivals; 2]);

impl Record for DyeRecord {
    fn first_tick(&self, [a, b]: [Cell; 2], _: Changes) -> Option<Tick> {
        Some(self.0[0].tick(a)?.max(self.0[1].tick(b)?))
    }

    /// Neither affects the other, so each walks their own route at full speed. That needs no look at the rules.
    fn moves_to(&self, puzzle: &Puzzle, from: Position, meeting: Meeting) -> Vec<Move> {
        let speeds = puzzle.level().speeds();
        let mut routes = self.0.each_ref().map(|arrivals| arrivals.route_back_from(meeting.cell));
        let (mut who, mut steps_left) = match from.phase {
            Phase::Walk { who, steps_left } => (who, steps_left),
            Phase::Ghosts | Phase::Met | Phase::Caught => (Person::A, speeds.a),
        };
        let mut moves = Vec::new();
        while routes.iter().any(|route| !route.is_empty()) {
            if steps_left > 0
                && let Some(heading) = routes[who as usize].pop()
            {
                moves.push(Move::Step(heading));
                steps_left -= 1;
            } else {
                moves.push(Move::EndTurn);
                who = who.other();
                steps_left = speeds.of(who);
            }
        }
        moves
    }

    fn for_each_visit(&self, visit: &mut dyn FnMut(Person, Cell, Tick)) {
        for who in Person::BOTH {
            self.0[who as usize].all().for_each(|(cell, tick)| visit(who, cell, tick));
        }
    }
}
