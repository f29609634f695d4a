//! The words in a level file's `must_use` and `allow`. They are read in either letter case.

use super::cause::Cause;
use crate::level::{Cell, MustUse, Size, Tile, Waiver};

/// As much of a wrong word as an error repeats.
const MOST_LETTERS: usize = 40;

pub fn must_use_word(thing: MustUse) -> String {
    match thing {
        MustUse::Kind(tile) => tile.glyph().into(),
        MustUse::Cell(cell) => format!("r{}c{}", cell.row + 1, cell.col + 1),
    }
}

pub fn waiver_word(waiver: Waiver) -> String {
    match waiver {
        Waiver::Unpaired(None) => "unpaired".into(),
        Waiver::Unpaired(Some(circuit)) => format!("unpaired-{circuit}"),
        Waiver::Ghosts => "ghosts".into(),
        Waiver::Needless(None) => "needless".into(),
        Waiver::Needless(Some(tile)) => tile.name_key().replace("tile", "needless"),
        Waiver::Idle => "idle".into(),
    }
}

/// What `word` stands for on a map of `size`.
pub fn read_must_use(word: &str, size: Size) -> Result<MustUse, Cause> {
    let found = word.chars().take(MOST_LETTERS).collect();
    let kinds = || Tile::ALL.into_iter().filter(|tile| tile.closed().is_some()).map(MustUse::Kind);
    match row_and_column(word) {
        Some((row, col)) if (1..=size.rows).contains(&row) && (1..=size.cols).contains(&col) => {
            Ok(MustUse::Cell(Cell::new(row - 1, col - 1)))
        }
        Some(_) => Err(Cause::CellOffMap { found, size }),
        None => kinds()
            .find(|&kind| must_use_word(kind).eq_ignore_ascii_case(word))
            .ok_or_else(|| Cause::UnknownMustUse { found, glyphs: kinds().map(must_use_word).collect() }),
    }
}

/// The editor shows a cell with a space, as `r4 c9`, so people write it so too.
fn row_and_column(word: &str) -> Option<(usize, usize)> {
    let (row, col) = word.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    Some((row.trim().parse().ok()?, col.parse().ok()?))
}

pub fn read_waiver(word: &str) -> Result<Waiver, Cause> {
    Waiver::all().into_iter().find(|&waiver| waiver_word(waiver).eq_ignore_ascii_case(word)).ok_or_else(|| {
        let expected = Waiver::all().into_iter().map(waiver_word).collect();
        Cause::UnknownWaiver { found: word.chars().take(MOST_LETTERS).collect(), expected }
    })
}
