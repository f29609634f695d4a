//! The packs that come with the game, embedded from `levels/`. Those whose folders begin with a digit are its chapters.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::level_id::LevelId;
use super::pack::{Pack, PackKind, PackPlace};
use crate::app::text::Translate;
use crate::format::{Cases, Format, MANIFEST, Manifest};
use crate::level::Draft;

/// The path and the text of each file, in order. `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

#[derive(Resource, Clone)]
pub struct Campaign {
    packs: Arc<[Arc<Pack>]>,
    /// Of every level, pack by pack.
    drafts: Arc<[(PackPlace, Draft)]>,
}

/// The text of the embedded file at `path`.
pub fn shipped_text(path: &str) -> Option<&'static str> {
    FILES.iter().find(|(found, _)| *found == path).map(|&(_, text)| text)
}

fn shipped_pack(folder: &str, number: usize) -> Pack {
    let text = shipped_text(&format!("{folder}/{MANIFEST}")).unwrap_or_default();
    let manifest =
        Manifest::read(Box::new(text.as_bytes())).ok().flatten().expect("the tests read every embedded pack");
    let names = FILES.iter().filter_map(|(path, _)| path.strip_prefix(folder)?.strip_prefix('/'));
    let (names, fault) = manifest.arrange(names.filter(|&name| name != MANIFEST).map(Into::into).collect());
    let is_chapter = folder.starts_with(|first: char| first.is_ascii_digit());
    Pack {
        kind: if is_chapter { PackKind::Chapter(number) } else { PackKind::Extra },
        details: manifest.details,
        levels: names.iter().map(|name| LevelId::Shipped(format!("{folder}/{name}"))).collect(),
        folder: None,
        fault: fault.map(|fault| fault.translated()),
    }
}

impl Campaign {
    pub fn built_in() -> Self {
        static READ: LazyLock<Campaign> = LazyLock::new(Campaign::read);
        READ.clone()
    }

    fn read() -> Self {
        let mut folders: Vec<&str> = FILES.iter().filter_map(|(path, _)| path.split('/').next()).collect();
        folders.dedup();
        let packs: Arc<[_]> =
            folders.into_iter().zip(1..).map(|(folder, number)| Arc::new(shipped_pack(folder, number))).collect();
        let read = |place: PackPlace| {
            let LevelId::Shipped(path) = place.id() else { return None };
            let case =
                Cases::read(shipped_text(path)?.as_bytes(), Some(Format::Ron)).and_then(|mut cases| cases.pick(1));
            Some((place, case.expect("the tests read every embedded level").draft))
        };
        Self { drafts: packs.iter().flat_map(Pack::places).filter_map(read).collect(), packs }
    }

    /// The chapters, and then the other packs.
    pub fn packs(&self) -> &[Arc<Pack>] {
        &self.packs
    }

    pub fn chapter_count(&self) -> usize {
        self.packs.iter().filter(|pack| pack.kind != PackKind::Extra).count()
    }

    /// Every level of the chapters, in playing order.
    pub fn levels(&self) -> impl Iterator<Item = &(PackPlace, Draft)> {
        self.drafts.iter().filter(|(place, _)| place.pack().kind != PackKind::Extra)
    }

    pub fn draft(&self, id: &LevelId) -> Option<&Draft> {
        self.drafts.iter().find(|(place, _)| place.id() == id).map(|(_, draft)| draft)
    }

    /// The level of the game's own that `draft` is, wherever it was opened from.
    pub fn find(&self, draft: &Draft) -> Option<&PackPlace> {
        self.drafts.iter().find(|(_, found)| found == draft).map(|(place, _)| place)
    }

    /// The levels that follow `place`: the rest of its pack, and after a chapter the other chapters.
    pub fn after(&self, place: &PackPlace) -> Vec<PackPlace> {
        match place.pack().kind {
            PackKind::Chapter(_) => self
                .levels()
                .map(|(found, _)| found)
                .skip_while(|found| found.id() != place.id())
                .skip(1)
                .cloned()
                .collect(),
            _ => place.pack().places().skip(place.index() + 1).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_embedded_file_is_in_a_titled_pack() {
        let campaign = Campaign::built_in();
        assert_eq!(campaign.drafts.len() + campaign.packs.len(), FILES.len());
        assert!(campaign.packs.iter().all(|pack| pack.fault.is_none() && !pack.details.name.is_empty()));
    }
}
