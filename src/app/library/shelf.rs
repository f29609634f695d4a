//! The player's own packs and what they have deleted, as last listed.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::pack::Pack;
use super::sources::Sources;
use super::trash::Deleted;

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Shelf {
    /// The loose levels come last.
    pub packs: Vec<Arc<Pack>>,
    /// Latest last.
    pub deleted: Vec<Deleted>,
}

impl Shelf {
    pub fn read(sources: &Sources, recent: &[PathBuf]) -> Self {
        Self { packs: sources.own_packs(recent).into_iter().map(Arc::new).collect(), deleted: Deleted::all(sources) }
    }
}
