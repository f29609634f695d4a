//! The library's public face. Everything here is kept in every later release, so it wraps the types within.

use std::io::Read;

use crate::format::{Cases, to_ron};
use crate::rules::Puzzle;
use crate::solver::{Solution, Solver};

/// A valid level: a map with one A and one B, and the speeds that it is played at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(crate::level::Level);

/// Why a level cannot be read, or why a line does not win. Its message names the cause and the place.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Box<dyn std::error::Error + Send + Sync>);

fn opaque(error: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error(Box::new(error))
}

impl Level {
    /// Reads every level in a RON file, a pack, a link, a contest file or a bare map, which are told apart by content.
    pub fn read_all(input: impl Read + Send) -> Result<Vec<Self>, Error> {
        let cases = Cases::read(input, None).map_err(opaque)?;
        cases.map(|case| case?.into_level().map(Self)).collect::<Result<_, _>>().map_err(opaque)
    }

    /// The level's name, which is empty if it has none.
    pub fn name(&self) -> &str {
        &self.0.details().name
    }

    /// The fewest rounds in which A and B can meet, or `None` if they cannot.
    pub fn par(&self) -> Option<u32> {
        Solver::new(&self.0).par()
    }

    /// A line of play that wins at par, such as `RRD/L R/-`. Which one may change between releases.
    pub fn best_line(&self) -> Option<String> {
        let puzzle = Puzzle::new(self.0.clone());
        Solution::find(&puzzle, puzzle.start()).map(|solution| solution.line().to_string())
    }

    /// The round in which `line` wins.
    pub fn verify(&self, line: &str) -> Result<u32, Error> {
        Puzzle::new(self.0.clone()).verify(&line.parse().map_err(opaque)?).map_err(opaque)
    }

    /// The level as the text of a level file.
    pub fn to_ron(&self) -> String {
        to_ron(self.0.draft())
    }
}
