//! A draft and its locks, with unlimited undo and redo.

use std::mem::swap;

use super::locks::Locks;
use crate::level::{Cell, Details, Draft, Grid, Tile};

/// What one step changed. Swapping it into the draft undoes the step, and swapping again redoes it.
struct Undoable {
    details: Details,
    locks: Locks,
    map: MapChange,
}

/// A stroke on a large map keeps only its own cells.
enum MapChange {
    Cells(Vec<(Cell, Tile)>),
    Whole(Grid<Tile>),
}

impl Undoable {
    fn between((old, locks): (Draft, Locks), new: &Draft) -> Self {
        let size = old.map.size();
        let changed = old.map.differences(&new.map).map(|cell| (cell, old.map[cell]));
        let is_small =
            size == new.map.size() && changed.clone().count() * size_of::<(Cell, Tile)>() < size.cell_count();
        let cells = is_small.then(move || changed.collect());
        let map = cells.map_or(MapChange::Whole(old.map), MapChange::Cells);
        Self { details: old.details, locks, map }
    }

    fn swap_into(&mut self, draft: &mut Draft, locks: &mut Locks) {
        swap(&mut self.locks, locks);
        swap(&mut self.details, &mut draft.details);
        match &mut self.map {
            MapChange::Cells(cells) => cells.iter_mut().for_each(|(cell, tile)| swap(tile, &mut draft.map[*cell])),
            MapChange::Whole(map) => swap(map, &mut draft.map),
        }
    }
}

/// Edits gather into one step, such as a drag or a typed name, until [`Self::commit`] closes it.
pub struct Revisions {
    draft: Draft,
    locks: Locks,
    /// Those two as they were when the open step began.
    before_step: Option<(Draft, Locks)>,
    done: Vec<Undoable>,
    undone: Vec<Undoable>,
}

impl Revisions {
    pub fn new(draft: Draft) -> Self {
        Self { draft, locks: Locks::default(), before_step: None, done: Vec::new(), undone: Vec::new() }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The draft, to change as part of the open step.
    pub fn edit(&mut self) -> &mut Draft {
        self.before_step.get_or_insert_with(|| (self.draft.clone(), self.locks.clone()));
        &mut self.draft
    }

    pub fn locks(&self) -> &Locks {
        &self.locks
    }

    /// The locks, to change as part of the open step.
    pub fn edit_locks(&mut self) -> &mut Locks {
        self.edit();
        &mut self.locks
    }

    /// Takes back the open step, as if it had never begun.
    pub fn abandon(&mut self) {
        if let Some(before) = self.before_step.take() {
            (self.draft, self.locks) = before;
        }
    }

    /// Closes the open step. One that changed nothing is forgotten.
    pub fn commit(&mut self) {
        if let Some(before) =
            self.before_step.take().filter(|(draft, locks)| (draft, locks) != (&self.draft, &self.locks))
        {
            self.done.push(Undoable::between(before, &self.draft));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.before_step.is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        move_step(&mut self.done, &mut self.undone, &mut self.draft, &mut self.locks);
    }

    pub fn redo(&mut self) {
        self.commit();
        move_step(&mut self.undone, &mut self.done, &mut self.draft, &mut self.locks);
    }
}

fn move_step(from: &mut Vec<Undoable>, to: &mut Vec<Undoable>, draft: &mut Draft, locks: &mut Locks) {
    if let Some(mut change) = from.pop() {
        change.swap_into(draft, locks);
        to.push(change);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::edits::resized;
    use crate::level::Size;
    use crate::testing::map;

    #[test]
    fn undo_and_redo_give_exactly_the_earlier_states() {
        let mut revisions = Revisions::new(resized(&map("A...../.....B").into(), Size { rows: 22, cols: 6 }, (0, 0)));
        let edits: [fn(&mut Draft); 4] = [
            |draft| *draft = resized(draft, Size { rows: 22, cols: 4 }, (0, -2)),
            |draft| draft.map[Cell::new(0, 0)] = Tile::Water,
            |draft| draft.details.name = "Moat".into(),
            |draft| draft.details.speeds.b = 2,
        ];
        let mut states = vec![revisions.draft().clone()];
        for edit in edits {
            edit(revisions.edit());
            revisions.commit();
            states.push(revisions.draft().clone());
        }
        for state in states.iter().rev() {
            assert_eq!(revisions.draft(), state);
            revisions.undo();
        }
        for state in &states {
            assert_eq!(revisions.draft(), state);
            revisions.edit();
            revisions.redo();
        }
    }
}
