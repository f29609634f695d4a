//! The levels that come with the game, embedded from `levels/`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::format::{Cases, Format};
use crate::level::Draft;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The title and the theme of each chapter, in the order of the folders.
pub const CHAPTERS: [(&str, &str); 6] = [
    ("First Light", "Walls stop you, not them"),
    ("Small Steps", "Play as B, one step a round"),
    ("Salt and Water", "Where ghosts cannot go"),
    ("Hidden Ways", "Crawlspaces that only B fits"),
    ("Hold the Door", "Plates and doors"),
    ("The Long Night", "Everything at once"),
];

pub struct CampaignLevel {
    /// An index into [`CHAPTERS`].
    pub chapter: usize,
    /// Its place in the chapter, counted from 1.
    pub number: usize,
    pub draft: Draft,
}

impl CampaignLevel {
    pub fn caption(&self) -> String {
        format!("Chapter {} · Level {}", self.chapter + 1, self.number)
    }
}

/// Every level, in playing order.
pub static LEVELS: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
    let mut levels = Vec::new();
    for (chapter, folder) in FOLDER.dirs().enumerate() {
        for (index, file) in folder.files().enumerate() {
            let case = Cases::read(file.contents(), Some(Format::Ron)).and_then(|mut cases| cases.pick(1));
            let draft = case.expect("the tests read every embedded level").draft;
            levels.push(CampaignLevel { chapter, number: index + 1, draft });
        }
    }
    levels
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Figures, warnings};
    use crate::level::{Level, PlayAs, Tile};
    use crate::solver::Solver;

    #[test]
    fn there_are_six_chapters_of_six_in_order() {
        let places: Vec<_> = LEVELS.iter().map(|level| (level.chapter, level.number)).collect();
        assert_eq!(places, (0..36).map(|index| (index / 6, index % 6 + 1)).collect::<Vec<_>>());
        assert!(FOLDER.dirs().flat_map(Dir::files).map(|file| file.path()).is_sorted());
    }

    #[test]
    fn each_chapter_keeps_to_its_subject() {
        for CampaignLevel { chapter, draft, .. } in LEVELS.iter() {
            let has = |tiles: &[Tile]| draft.map.values().iter().any(|tile| tiles.contains(tile));
            let is_plain =
                draft.map.values().iter().all(|&tile| tile.is_piece() || tile == Tile::Floor || tile == Tile::Wall);
            let fits = match chapter {
                0 => is_plain && draft.details.play_as == PlayAs::A,
                1 => is_plain && draft.details.play_as == PlayAs::B,
                2 => has(&[Tile::Water, Tile::Salt]),
                3 => has(&[Tile::Crawlspace]),
                4 => has(&[Tile::Door1, Tile::Door2, Tile::Door3]),
                _ => true,
            };
            assert!(fits, "{}", draft.details.name);
        }
    }

    #[test]
    fn every_level_is_a_puzzle() {
        let (mut against_instinct, mut long) = (0, 0);
        for CampaignLevel { draft, .. } in LEVELS.iter() {
            let (level, name) = (Level::new(draft.clone()).unwrap(), &draft.details.name);
            let solver = Solver::new(&level);
            let par = solver.par();
            assert!(
                par.is_some() && level.has(Tile::Ghost) && level.size().cols <= 24 && level.size().rows <= 14,
                "{name}"
            );
            assert_eq!(warnings(&solver, par), [], "{name}");
            against_instinct += usize::from(Figures::of(&solver, par).instinct_wins == Some(false));
            long += usize::from(par >= Some(10));
        }
        let played_as = |role| LEVELS.iter().filter(|level| level.draft.details.play_as == role).count();
        assert!(against_instinct >= 24 && long >= 8 && played_as(PlayAs::B) >= 8 && played_as(PlayAs::Both) >= 2);
    }
}
