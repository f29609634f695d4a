//! Where levels and packs were last moved to, so that a draft in any copy of the game can follow its file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::sources::Sources;
use crate::app::platform::{Transaction, Version, Versioned, files, versioned};

const VERSION: u32 = 1;
const MOST_KEPT: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub struct Moves {
    version: Version<VERSION>,
    /// How many there have ever been.
    pub count: usize,
    /// From where, and to where. Latest last.
    moves: Vec<(PathBuf, PathBuf)>,
}

impl Versioned for Moves {
    const VERSION: u32 = VERSION;
}

fn path(sources: &Sources) -> PathBuf {
    sources.data_folder.join("moves.ron")
}

impl Moves {
    /// Without them a draft is only saved as a new level, so damage is not told.
    pub fn read(sources: &Sources) -> Self {
        versioned::read(&path(sources)).ok().flatten().unwrap_or_default()
    }

    pub fn record(sources: &Sources, change: &mut Transaction, from: &Path, to: &Path) {
        let mut known = Self::read(sources);
        let Some(paths) = files::storable(from).zip(files::storable(to)) else { return };
        known.moves.push(paths);
        known.count += 1;
        known.moves.drain(..known.moves.len().saturating_sub(MOST_KEPT));
        change.write(&path(sources), versioned::to_text(&known));
    }

    /// Every other path to which something at `start` has gone, by itself or with its folder, since the first
    /// `seen` moves.
    pub fn trail(&self, start: &Path, seen: usize) -> Vec<PathBuf> {
        let mut trail = vec![start.to_owned()];
        for (from, to) in &self.moves[self.moves.len().saturating_sub(self.count.saturating_sub(seen))..] {
            let moved = |path: &PathBuf| Some(to.iter().chain(path.strip_prefix(from).ok()?).collect());
            let new: Vec<PathBuf> = trail.iter().filter_map(moved).filter(|path| !trail.contains(path)).collect();
            trail.extend(new);
        }
        trail.split_off(1)
    }
}
