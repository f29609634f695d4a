//! The par of every case of a file, for `judge` with and without `--compare`.

use std::ops::ControlFlow;
use std::path::Path;

use super::in_order::in_order;
use super::outcome::{Failure, Outcome, shown, warn};
use super::source::Reading;
use crate::format::{Case, Cause, ReadError};
use crate::level::{Grid, Level, Tile};
use crate::rules::Round;
use crate::solver::Solver;

/// Par as the contest writes it.
pub fn in_protocol(par: Option<Round>) -> i64 {
    par.map_or(-1, i64::from)
}

/// Gives `emit` the par of each case in turn, with whatever `keep` takes from its level.
///
/// It stops at the first faulty case, since an answer is only known by its place in the output.
pub fn for_each_par<T: Send>(
    path: &Path,
    reading: Reading,
    keep: impl Fn(Level) -> T + Sync,
    mut emit: impl FnMut(T, Option<Round>) -> Outcome<()> + Send,
) -> Outcome<()> {
    let cases = reading.cases(path).map_err(|error| Failure::reading(path, &error))?;
    let solve = |case: Result<Case, ReadError>| {
        let level = case.and_then(Case::into_level).or_else(|error| made_whole(path, error))?;
        let par = Solver::new(&level).par();
        Ok((keep(level), par))
    };
    let cells = |case: &Result<Case, _>| case.as_ref().map_or(0, |case| case.draft.map.size().cell_count());
    let flow = in_order(cases, cells, solve, |solved| match solved.and_then(|(kept, par)| emit(kept, par)) {
        Ok(()) => ControlFlow::Continue(()),
        Err(failure) => ControlFlow::Break(failure),
    });
    flow.break_value().map_or(Ok(()), Err)
}

/// A widely used copy of the contest's data is cut short, so a last case is solved if its missing rows do not matter.
fn made_whole(path: &Path, error: ReadError) -> Outcome<Level> {
    let Cause::MissingRows { promised, remainder: Some(remainder), .. } = &*error.cause else {
        return Err(Failure::reading(path, &error));
    };
    let filled_with = |tile| {
        let (mut tiles, cols) = (remainder.map().values().to_vec(), remainder.size().cols);
        tiles.resize(promised * cols, tile);
        Level::new(Grid::from_rows(cols, tiles).into()).map_err(|_| Failure::reading(path, &error))
    };
    let (open, walled) = (filled_with(Tile::Floor)?, filled_with(Tile::Wall)?);
    let [if_floor, if_wall] = [&open, &walled].map(|level| in_protocol(Solver::new(level).par()));
    let path = shown(path);
    if if_floor != if_wall {
        return Err(Failure::new(format_args!(
            "{path}: {error}; the answer is {if_floor} if the missing rows are floor, and {if_wall} if they are wall"
        )));
    }
    warn(format_args!("{path}: {error}; the answer is the same whether the missing rows are floor or wall"));
    Ok(walled)
}
