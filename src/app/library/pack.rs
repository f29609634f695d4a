//! Levels in an order, under a name.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::level_id::LevelId;
use crate::app::platform::files::{self, Folder};
use crate::format::{MANIFEST, PackText};
use crate::level::{InLanguage, PackDetails};
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PackKind {
    /// Of the campaign, with its number.
    Chapter(usize),
    /// It comes with the game, but is no chapter.
    Extra,
    /// It was opened, and has not been kept.
    Visiting,
    /// It came as the link with this id.
    Linked { id: u64, is_one_level: bool },
    /// A folder among the player's own levels.
    Own,
    /// Those of the player's own levels that are in no such folder.
    Loose,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pack {
    pub kind: PackKind,
    pub details: PackDetails,
    pub levels: Vec<LevelId>,
    pub folder: Option<PathBuf>,
    /// What is wrong with its `pack.ron`.
    pub fault: Option<String>,
}

impl Pack {
    pub fn of_folder(folder: &Folder, kind: PackKind) -> Self {
        Self {
            kind,
            details: folder.named_details(),
            levels: folder.levels.iter().map(|path| LevelId::File(files::absolute(path))).collect(),
            folder: Some(files::absolute(&folder.path)),
            fault: folder.fault.as_ref().map(|fault| t!("fault-in-file", file = MANIFEST, fault)),
        }
    }

    /// A pack without a name takes that of the file at `path`.
    pub fn of_text(text: &PackText, path: &Path) -> Self {
        let mut details = text.details.clone();
        if details.name.is_empty() {
            details.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        Self::of_texts(PackKind::Visiting, details, text.levels().map(Into::into))
    }

    pub fn of_texts(kind: PackKind, details: PackDetails, levels: impl Iterator<Item = Arc<str>>) -> Self {
        let link = if let PackKind::Linked { id, .. } = kind { Some(id) } else { None };
        let levels = levels.zip(1..).map(|(text, number)| LevelId::Text(text, number, link)).collect();
        Self { kind, details, levels, folder: None, fault: None }
    }

    /// Whether it is someone else's, and can be kept.
    pub fn is_guest(&self) -> bool {
        matches!(self.kind, PackKind::Visiting | PackKind::Linked { .. })
    }

    /// Whether it only stands for one level that came as a link.
    pub fn is_one_level(&self) -> bool {
        matches!(self.kind, PackKind::Linked { is_one_level: true, .. })
    }

    pub fn chapter(&self) -> Option<usize> {
        if let PackKind::Chapter(number) = self.kind { Some(number) } else { None }
    }

    /// Its folder, if the player may change what is in it.
    pub fn own_folder(&self) -> Option<&Path> {
        if matches!(self.kind, PackKind::Own | PackKind::Loose) { self.folder.as_deref() } else { None }
    }

    /// Its folder, if it is a pack of the player's own, which can be moved, renamed and deleted.
    pub fn own_pack_folder(&self) -> Option<PathBuf> {
        if self.kind == PackKind::Own { self.folder.clone() } else { None }
    }

    pub fn place_of(self: &Arc<Self>, id: &LevelId) -> Option<PackPlace> {
        Some(PackPlace { pack: self.clone(), index: self.levels.iter().position(|level| level == id)? })
    }

    pub fn places(self: &Arc<Self>) -> impl Iterator<Item = PackPlace> + use<> {
        let pack = self.clone();
        (0..pack.levels.len()).map(move |index| PackPlace { pack: pack.clone(), index })
    }
}

/// One level of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackPlace {
    pack: Arc<Pack>,
    index: usize,
}

impl PackPlace {
    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    /// Counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn id(&self) -> &LevelId {
        &self.pack.levels[self.index]
    }

    /// Its file, if the player may move, rename and delete that. A recent file that lies elsewhere is not theirs to.
    pub fn own_file(&self) -> Option<&Path> {
        self.id().path().filter(|path| path.parent() == self.pack.own_folder())
    }

    /// Its pack and its number there, in words.
    pub fn caption(&self) -> String {
        match self.pack.kind {
            PackKind::Chapter(number) => t!("place-in-chapter", chapter = number, number = self.index + 1),
            _ if self.pack.is_one_level() => self.pack.details.name.clone(),
            _ => t!("place-in-pack", pack = self.pack.details.shown_name(), number = self.index + 1),
        }
    }
}

/// Writes a list of places with each pack once, and not once for each of its levels.
pub mod by_pack {
    use super::*;

    pub fn serialize<S: serde::Serializer>(places: &[PackPlace], serializer: S) -> Result<S::Ok, S::Error> {
        let runs = places.chunk_by(|one, next| Arc::ptr_eq(&one.pack, &next.pack));
        let runs: Vec<(_, Vec<_>)> =
            runs.map(|run| (&run[0].pack, run.iter().map(PackPlace::index).collect())).collect();
        runs.serialize(serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<PackPlace>, D::Error> {
        let places = |(pack, indices): (Arc<Pack>, Vec<usize>)| {
            indices.into_iter().map(move |index| PackPlace { pack: pack.clone(), index })
        };
        Ok(Vec::deserialize(deserializer)?.into_iter().flat_map(places).collect())
    }
}
