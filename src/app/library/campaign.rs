//! The levels that come with the game, embedded from `levels/`.

use std::sync::Arc;

use bevy::prelude::*;

use super::level_id::LevelId;
use crate::format::{Cases, Format};
use crate::level::Draft;

/// The path and the text of each level, in playing order. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The title and the theme of each chapter, in the order of the folders.
const HEADINGS: [(&str, &str); 6] = [
    ("First Light", "Walls stop you, not them"),
    ("Small Steps", "Play as B, one step a round"),
    ("Salt and Water", "Where ghosts cannot go"),
    ("Hidden Ways", "Crawlspaces that only B fits"),
    ("Hold the Door", "Plates and doors"),
    ("The Long Night", "Everything at once"),
];

#[derive(Resource, Clone)]
pub struct Campaign(Arc<[Chapter]>);

pub struct Chapter {
    /// Counted from 1.
    pub number: usize,
    pub title: &'static str,
    pub theme: &'static str,
    pub levels: Vec<CampaignLevel>,
}

pub struct CampaignLevel {
    pub id: LevelId,
    /// Its chapter and its place there, in words.
    pub caption: String,
    pub draft: Draft,
}

impl Campaign {
    pub fn built_in() -> Self {
        let folders = FILES.chunk_by(|(one, _), (next, _)| one.split('/').next() == next.split('/').next());
        let chapter = |((number, files), (title, theme)): ((usize, &[(&str, &str)]), _)| {
            let level = |(place, &(path, text)): (usize, &(&str, &str))| {
                let case = Cases::read(text.as_bytes(), Some(Format::Ron)).and_then(|mut cases| cases.pick(1));
                CampaignLevel {
                    id: LevelId::Campaign(path.into()),
                    caption: format!("Chapter {number} · Level {place}"),
                    draft: case.expect("the tests read every embedded level").draft,
                }
            };
            Chapter { number, title, theme, levels: (1..).zip(files).map(level).collect() }
        };
        Self((1..).zip(folders).zip(HEADINGS).map(chapter).collect())
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.0
    }

    /// Every level, in playing order.
    pub fn levels(&self) -> impl Iterator<Item = &CampaignLevel> {
        self.0.iter().flat_map(|chapter| &chapter.levels)
    }

    pub fn get(&self, id: &LevelId) -> Option<&CampaignLevel> {
        self.levels().find(|level| level.id == *id)
    }

    /// The level of the campaign that `draft` is, wherever it was opened from.
    pub fn find(&self, draft: &Draft) -> Option<&CampaignLevel> {
        self.levels().find(|level| level.draft == *draft)
    }

    pub fn after(&self, id: &LevelId) -> Option<&CampaignLevel> {
        self.levels().skip_while(|level| level.id != *id).nth(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::design::{Figures, warnings};
    use crate::level::{Level, PlayAs, Tile};
    use crate::solver::Solver;

    #[test]
    fn there_are_six_chapters_of_six_in_order() {
        let lengths: Vec<_> = Campaign::built_in().chapters().iter().map(|chapter| chapter.levels.len()).collect();
        assert_eq!((lengths, FILES.len()), (vec![6; 6], 36));
        assert!(FILES.is_sorted());
    }

    #[test]
    fn each_chapter_keeps_to_its_subject() {
        for chapter in Campaign::built_in().chapters() {
            for CampaignLevel { draft, .. } in &chapter.levels {
                let has = |tiles: &[Tile]| draft.map.values().iter().any(|tile| tiles.contains(tile));
                let is_plain =
                    draft.map.values().iter().all(|&tile| tile.is_piece() || tile == Tile::Floor || tile == Tile::Wall);
                let fits = match chapter.number {
                    1 => is_plain && draft.details.play_as == PlayAs::A,
                    2 => is_plain && draft.details.play_as == PlayAs::B,
                    3 => has(&[Tile::Water, Tile::Salt]),
                    4 => has(&[Tile::Crawlspace]),
                    5 => has(&[Tile::Door1, Tile::Door2, Tile::Door3]),
                    _ => true,
                };
                assert!(fits, "{}", draft.details.name);
            }
        }
    }

    #[test]
    fn every_level_is_a_puzzle() {
        let campaign = Campaign::built_in();
        let (mut against_instinct, mut long) = (0, 0);
        for CampaignLevel { draft, .. } in campaign.levels() {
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
        let played_as = |role| campaign.levels().filter(|level| level.draft.details.play_as == role).count();
        assert!(against_instinct >= 24 && long >= 8 && played_as(PlayAs::B) >= 8 && played_as(PlayAs::Both) >= 2);
    }
}
