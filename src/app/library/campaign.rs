//! The packs that come with the game, from `levels/`. Those whose folders begin with a digit are its chapters.

use std::sync::Arc;

use bevy::prelude::*;

use super::level_id::LevelId;
use super::pack::{Pack, PackKind, PackPlace};
use crate::format::{Cases, Format, MANIFEST, Manifest};
use crate::level::Draft;
use crate::shipped::{self, Files, Shipped};

pub static CAMPAIGN: Shipped<Campaign> = Shipped::new(shipped::LEVELS, Campaign::read);

#[derive(Resource, Clone)]
pub struct Campaign {
    packs: Arc<[Arc<Pack>]>,
    /// Of every level, pack by pack.
    drafts: Arc<[(PackPlace, Draft)]>,
    files: Files,
}

/// The text of the shipped file at `path`.
pub fn shipped_text(path: &str) -> Option<&'static str> {
    text_among(CAMPAIGN.get().files, path)
}

fn text_among(files: Files, path: &str) -> Option<&'static str> {
    files.iter().find(|(found, _)| *found == path).map(|&(_, text)| text)
}

fn read_pack(files: Files, folder: &str, number: usize) -> Result<Pack, String> {
    let path = format!("{folder}/{MANIFEST}");
    let manifest = Manifest::read(Box::new(text_among(files, &path).unwrap_or_default().as_bytes()));
    let manifest = manifest.map_err(|error| format!("{path}: {error}"))?.ok_or(format!("{path}: it is missing"))?;
    let names = files.iter().filter_map(|(path, _)| path.strip_prefix(folder)?.strip_prefix('/'));
    let (names, fault) = manifest.arrange(names.filter(|&name| name != MANIFEST).map(Into::into).collect());
    if let Some(error) = fault {
        return Err(format!("{path}: {error}"));
    }
    let is_chapter = folder.starts_with(|first: char| first.is_ascii_digit());
    Ok(Pack {
        kind: if is_chapter { PackKind::Chapter(number) } else { PackKind::Extra },
        details: manifest.details,
        levels: names.iter().map(|name| LevelId::Shipped(format!("{folder}/{name}"))).collect(),
        folder: None,
        fault: None,
    })
}

fn read_draft(files: Files, path: &str) -> Result<Draft, String> {
    let cases = Cases::read(text_among(files, path).unwrap_or_default().as_bytes(), Some(Format::Ron));
    cases.and_then(|mut cases| cases.pick(1)).map(|case| case.draft).map_err(|error| format!("{path}: {error}"))
}

impl Campaign {
    pub fn built_in() -> Self {
        CAMPAIGN.get().clone()
    }

    fn read(files: Files) -> Result<Self, String> {
        let mut folders: Vec<&str> = files.iter().filter_map(|(path, _)| Some(path.split_once('/')?.0)).collect();
        folders.dedup();
        let (mut packs, mut drafts) = (Vec::new(), Vec::new());
        for (folder, number) in folders.into_iter().zip(1..) {
            let pack = Arc::new(read_pack(files, folder, number)?);
            for place in pack.places() {
                if let LevelId::Shipped(path) = place.id() {
                    drafts.push((place.clone(), read_draft(files, path)?));
                }
            }
            packs.push(pack);
        }
        Ok(Self { packs: packs.into(), drafts: drafts.into(), files })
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

    /// The id of the same level today, for one that was stored before it moved to another place or pack.
    pub fn follow(&self, id: LevelId) -> LevelId {
        let name = |id: &LevelId| match id {
            LevelId::Shipped(path) => Some(path.rsplit_once('/')?.1.split_once('-')?.1.to_owned()),
            _ => None,
        };
        let mut ids = self.drafts.iter().map(|(place, _)| place.id());
        name(&id).and_then(|old| ids.find(|new| name(new).as_ref() == Some(&old))).cloned().unwrap_or(id)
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
    fn every_shipped_file_is_in_a_titled_pack() {
        let campaign = Campaign::built_in();
        assert_eq!(campaign.drafts.len() + campaign.packs.len(), campaign.files.len());
        assert!(campaign.packs.iter().all(|pack| !pack.details.name.is_empty()));
    }

    #[test]
    fn a_stored_id_follows_a_level_that_has_moved() {
        let (campaign, id) = (Campaign::built_in(), |path: &str| LevelId::Shipped(path.into()));
        let moved = campaign.follow(id("06-the-fen/05-sedge-fen.ron"));
        assert_eq!(campaign.draft(&moved).unwrap().details.name, "Sedge Fen");
        assert!(campaign.drafts.iter().all(|(place, _)| campaign.follow(place.id().clone()) == *place.id()));
    }
}
