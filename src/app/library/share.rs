//! A level or a pack on its way to a friend.

use bevy::prelude::*;

use super::catalog::{Catalog, NoPar};
use super::progress::Fingerprint;
use crate::format::{to_pack, to_ron};
use crate::level::{Draft, InLanguage, Level, PackDetails};
use crate::rules::Line;
use crate::text::{Translate, listed, t};

/// Of the levels in a warning.
const MOST_NAMED: usize = 3;

/// Trigger it to copy a link, or to ask how it is to be sent.
#[derive(Event, Clone)]
pub struct Share {
    /// One, unless there is a pack.
    pub levels: Vec<Draft>,
    pub pack: Option<PackDetails>,
    /// The line on whose replay a level's link opens.
    pub line: Option<Line>,
    /// Whether to ask even if a link could be copied at once.
    pub asks_how: bool,
    /// The places of the levels that are known to have no win. Sharing does not wait for the solver.
    pub unsolvable: Vec<usize>,
}

impl Share {
    pub fn level(draft: Draft) -> Self {
        Self { levels: vec![draft], pack: None, line: None, asks_how: false, unsolvable: Vec::new() }
    }

    pub fn pack(details: PackDetails, levels: Vec<Draft>) -> Self {
        Self { levels, pack: Some(details), line: None, asks_how: false, unsolvable: Vec::new() }
    }

    /// The same, with what the level select knows of its levels.
    pub fn checked_against(&self, catalog: &Catalog) -> Self {
        let has_no_win = |&index: &usize| {
            let place = catalog.find(&Fingerprint::of(&self.levels[index]));
            place.and_then(|place| catalog.entry(place.id())).is_some_and(|entry| entry.par == Err(NoPar::Unsolvable))
        };
        Self { unsolvable: (0..self.levels.len()).filter(has_no_win).collect(), ..self.clone() }
    }

    pub fn to_ron(&self) -> String {
        match &self.pack {
            Some(details) => to_pack(details, &self.levels),
            None => self.levels.iter().map(to_ron).collect(),
        }
    }

    /// Names the levels that a friend could not play to a win, and says why.
    pub fn warning(&self) -> Option<String> {
        let fault = |(index, draft): (usize, &Draft)| {
            let why = match Level::new(draft.clone()) {
                Err(flaw) => flaw.translated(),
                Ok(_) if self.unsolvable.contains(&index) => t!("share-no-win").into(),
                Ok(_) => return None,
            };
            let name = Some(draft.details.shown_name()).filter(|name| !name.is_empty()).unwrap_or(t!("untitled"));
            Some(t!("share-fault", name, why))
        };
        let faults: Vec<String> = self.levels.iter().enumerate().filter_map(fault).collect();
        let named = listed(faults.iter().take(MOST_NAMED));
        match faults.len() {
            0 => None,
            1..=MOST_NAMED => Some(t!("share-unplayable", levels = named)),
            count => Some(t!("share-unplayable", levels = t!("and-more", named, more = count - MOST_NAMED))),
        }
    }
}
