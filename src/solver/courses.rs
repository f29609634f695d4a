//! Which steps keep a walk one leg.
//!
//! A leg is a shortest walk between its ends. So all that matters of a leg so far is its course: where it has got to,
//! and the cells that it can still end on. Many beginnings give the same course, and those need be searched only once.

use std::collections::HashMap;

use super::terrain::may_admit;
use crate::level::{Grid, Heading, Level, Person, Tile, UNREACHED};

/// The number of a course.
pub type Course = usize;

/// One bit for each cell, in reading order.
type Cells = Vec<u64>;

struct Known {
    cell: usize,
    ends: Cells,
    /// The course after a step each way, once that has been asked for.
    next: Option<[Option<Course>; 4]>,
}

pub struct Courses<'a> {
    level: &'a Level,
    player: Person,
    known: Vec<Known>,
    numbers: HashMap<(usize, Cells), Course>,
    /// From each cell, once they are needed.
    distances: Vec<Option<Grid<u32>>>,
}

impl<'a> Courses<'a> {
    pub fn new(level: &'a Level, player: Person) -> Self {
        let count = level.size().cell_count();
        let words = count.div_ceil(64);
        let everywhere = |bits: u64| (0..count).map(move |cell| Known { cell, ends: vec![bits; words], next: None });
        let known = everywhere(0).chain(everywhere(u64::MAX)).collect();
        Self { level, player, known, numbers: HashMap::new(), distances: vec![None; count] }
    }

    /// The course of a leg that has ended on `cell`.
    pub fn ended(&self, cell: usize) -> Course {
        cell
    }

    /// The course of a leg that is about to begin on `cell`.
    pub fn beginning(&self, cell: usize) -> Course {
        self.distances.len() + cell
    }

    pub fn has_ended(&self, course: Course) -> bool {
        course < self.distances.len()
    }

    pub fn is_beginning(&self, course: Course) -> bool {
        course == self.beginning(self.cell(course))
    }

    #[inline]
    pub fn cell(&self, course: Course) -> usize {
        self.known[course].cell
    }

    /// The course after a step with each heading, if the leg can go on that way.
    #[inline]
    pub fn next(&mut self, course: Course) -> [Option<Course>; 4] {
        self.known[course].next.unwrap_or_else(|| {
            let next = Heading::ALL.map(|heading| self.after_step(course, heading));
            *self.known[course].next.insert(next)
        })
    }

    fn after_step(&mut self, course: Course, heading: Heading) -> Option<Course> {
        let (map, size, player) = (self.level.map(), self.level.size(), self.player);
        let here = self.cell(course);
        let there = size.step(size.cell(here), heading).filter(|&cell| may_admit(self.level, map[cell], player))?;
        let (is_water, there) = (map[there] == Tile::Water, size.index(there));
        let mut ends = self.known[course].ends.clone();
        if is_water {
            // A step onto a sunk sack is a leg by itself.
            ends.fill(0);
            return self.is_beginning(course).then(|| self.number(there, ends));
        }
        if ends[there / 64] >> (there % 64) & 1 == 0 {
            return None;
        }
        for cell in [here, there] {
            self.distances[cell].get_or_insert_with(|| map.distances([size.cell(cell)], |tile| tile.admits(player)));
        }
        let (before, after) = (self.distances[here].as_ref()?.values(), self.distances[there].as_ref()?.values());
        for (word, (before, after)) in ends.iter_mut().zip(before.chunks(64).zip(after.chunks(64))) {
            let is_nearer = before.iter().zip(after).map(|(&before, &after)| before != UNREACHED && after < before);
            *word &= is_nearer.rev().fold(0, |bits, is_nearer| bits << 1 | u64::from(is_nearer));
        }
        Some(self.number(there, ends))
    }

    fn number(&mut self, cell: usize, ends: Cells) -> Course {
        *self.numbers.entry((cell, ends)).or_insert_with_key(|(cell, ends)| {
            self.known.push(Known { cell: *cell, ends: ends.clone(), next: None });
            self.known.len() - 1
        })
    }
}
