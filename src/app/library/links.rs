//! What has come as a link. It stays on the level select until it is kept or dismissed.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::pack::{Pack, PackKind};
use super::store::{Stored, StoredKind, whole_lines};
use crate::app::platform::{Version, Versioned};
use crate::format::{Manifest, PackText, to_manifest, to_ron};
use crate::level::{Draft, PackDetails};
use crate::text::t;

const VERSION: u32 = 1;

/// The level or the pack in one link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Linked {
    /// The text of a `pack.ron`, or nothing for a level by itself.
    pack: Option<String>,
    /// The text of each level.
    levels: Vec<Arc<str>>,
}

impl Linked {
    pub fn level(draft: &Draft) -> Self {
        Self { pack: None, levels: vec![to_ron(draft).into()] }
    }

    pub fn pack(text: &PackText) -> Self {
        Self { pack: Some(to_manifest(&text.details, &[])), levels: text.levels().map(Into::into).collect() }
    }

    /// It leaves out the version, so that a link is known again after an update has rewritten it in a newer one.
    fn id(&self) -> u64 {
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        let texts = self.pack.as_deref().into_iter().chain(self.levels.iter().map(AsRef::as_ref));
        let lines = texts.flat_map(str::lines).filter(|line| !is_version(line));
        lines.for_each(|line| hasher.update(format!("{line}\n").as_bytes()));
        hasher.digest()
    }

    /// A level by itself is a pack of one.
    pub fn to_pack(&self) -> Pack {
        let manifest = self.pack.as_ref().and_then(|text| Manifest::read(Box::new(text.as_bytes())).ok()?);
        let mut details: PackDetails = manifest.unwrap_or_default().details;
        let is_one_level = self.pack.is_none();
        if details.name.is_empty() {
            details.name = if is_one_level { t!("shared-level") } else { t!("shared-pack") }.into();
        }
        Pack::of_texts(PackKind::Linked { id: self.id(), is_one_level }, details, self.levels.iter().cloned())
    }
}

fn is_version(line: &str) -> bool {
    let value = line.trim().strip_prefix("version:").and_then(|rest| rest.strip_suffix(','));
    value.is_some_and(|value| value.trim().parse::<u32>().is_ok())
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Links {
    version: Version<VERSION>,
    /// Latest last.
    pub waiting: Vec<Linked>,
}

#[derive(Clone)]
pub enum LinksChange {
    Add(Linked),
    /// By its id.
    Remove(u64),
}

impl Versioned for Links {
    const VERSION: u32 = VERSION;
}

impl Stored for Links {
    type Change = LinksChange;

    const KIND: StoredKind = StoredKind::Links;

    fn apply(&mut self, change: &LinksChange) {
        match change {
            LinksChange::Add(linked) if self.waiting.iter().any(|waiting| waiting.id() == linked.id()) => {}
            LinksChange::Add(linked) => self.waiting.push(linked.clone()),
            LinksChange::Remove(id) => self.waiting.retain(|linked| linked.id() != *id),
        }
    }

    fn is_precious(change: &LinksChange) -> bool {
        matches!(change, LinksChange::Add(_))
    }

    fn salvage(text: &str) -> Self {
        Self { version: Version, waiting: whole_lines(text) }
    }
}
