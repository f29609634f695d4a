//! One round of the keeper's work: what the frames ask for goes in, and a report comes out.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use bevy::prelude::*;

use super::change::Change;
use super::keeper::Keeper;
use super::warnings::{Finding, Risk};
use crate::app::gui::Notice;
use crate::app::library::bookmark::Bookmark;
use crate::app::library::links::Links;
use crate::app::library::progress::Progress;
use crate::app::library::settings::Settings;
use crate::app::library::shelf::Shelf;
use crate::app::platform::{WorkFailed, files, transaction};
use crate::text::{Translate, t};

/// Work with files whose outcome the player waits for, such as saving. It is tried once, after all that is pending.
pub trait Errand: Send + 'static {
    /// It is triggered once the screens have what the errand has changed.
    type Answer: for<'a> Event<Trigger<'a>: Default>;

    /// Whether it may change the player's levels.
    const CHANGES_LEVELS: bool;

    fn carry_out(self, keeper: &mut Keeper) -> Self::Answer;
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;

fn reply(event: impl for<'a> Event<Trigger<'a>: Default>) -> Reply {
    Box::new(|world| world.trigger(event))
}

fn refusal(why: impl Translate) -> Reply {
    reply(Notice::problem(t!("could-not-be-done", why)))
}

pub enum Request {
    Change(Change),
    Errand {
        changes_levels: bool,
        carry_out: Box<dyn FnOnce(&mut Keeper) -> Reply + Send>,
    },
    /// To list the levels again, since a watch can miss things.
    Look,
}

impl Request {
    pub fn errand<E: Errand>(errand: E) -> Self {
        Self::Errand {
            changes_levels: E::CHANGES_LEVELS,
            carry_out: Box::new(|keeper| reply(errand.carry_out(keeper))),
        }
    }
}

/// Each value is there only if something other than this copy's changes has changed it.
#[derive(Default)]
pub struct RoundReport {
    /// How many requests it takes account of, since the last report.
    pub handled: usize,
    pub progress: Option<Progress>,
    pub settings: Option<Settings>,
    pub bookmark: Option<Bookmark>,
    pub links: Option<Links>,
    pub shelf: Option<Shelf>,
    pub findings: Vec<Finding>,
    pub risk: Option<Risk>,
    pub replies: Vec<Reply>,
    /// Whether it holds anything that the screens do not know yet.
    pub has_news: bool,
    pub must_try_again: bool,
}

pub struct Rounds {
    keeper: Keeper,
    /// As last reported, with the recent files that it was listed for.
    shelf: Option<(Shelf, Vec<PathBuf>)>,
    /// Whether a level may have changed since then.
    is_shelf_stale: bool,
    risk: Option<Risk>,
}

impl Rounds {
    pub fn new(keeper: Keeper) -> Self {
        Self { keeper, shelf: None, is_shelf_stale: false, risk: None }
    }

    pub fn run(&mut self, requests: Vec<Request>, were_levels_touched: bool) -> RoundReport {
        let mut report = RoundReport { handled: requests.len(), ..default() };
        let (mut errands, mut looks) = (Vec::new(), false);
        for request in requests {
            match request {
                Request::Change(change) => self.keeper.accept(change),
                Request::Errand { changes_levels, carry_out } => errands.push((changes_levels, carry_out)),
                Request::Look => looks = true,
            }
        }
        self.is_shelf_stale |= were_levels_touched;

        let folder = self.keeper.sources.data_folder.clone();
        let lock = files::lock(&folder);
        let unwritten = self.keeper.synchronise(lock.as_ref().map(drop), &mut report.findings);
        // A copy may have been killed halfway through a change.
        let tidy = || match &lock {
            Ok(_) => transaction::tidy(&folder).map_err(|error| error.translated()),
            Err(busy) => Err(busy.translated()),
        };
        let mut tidied = tidy();
        for (changes_levels, carry_out) in errands {
            report.replies.push(match &tidied {
                Err(why) if changes_levels => refusal(why),
                _ => catch_unwind(AssertUnwindSafe(|| carry_out(&mut self.keeper)))
                    .unwrap_or_else(|_| refusal(WorkFailed)),
            });
            if changes_levels {
                (self.is_shelf_stale, tidied) = (true, tidy());
            }
        }
        if tidied.is_ok() || self.shelf.is_none() {
            report.shelf = self.list_if_changed(looks);
        }

        let mut kinds: Vec<_> = unwritten.iter().filter_map(|unwritten| unwritten.at_risk).collect();
        kinds.dedup();
        let first = unwritten.iter().find(|unwritten| unwritten.at_risk.is_some());
        report.risk = first.map(|first| Risk { kinds, why: first.why.clone() });
        report.must_try_again = !unwritten.is_empty() || tidied.is_err();
        self.add_news(report)
    }

    fn list_if_changed(&mut self, looks: bool) -> Option<Shelf> {
        let recent = self.keeper.settings.current().recent_files;
        let is_stale = std::mem::take(&mut self.is_shelf_stale);
        if !is_stale && !looks && self.shelf.as_ref().is_some_and(|(_, listed_for)| *listed_for == recent) {
            return None;
        }
        let shelf = Shelf::read(&self.keeper.sources, &recent);
        let before = self.shelf.replace((shelf.clone(), recent));
        // A level can change, and the list stay the same.
        (is_stale || before.is_none_or(|(before, _)| before != shelf)).then_some(shelf)
    }

    fn add_news(&mut self, mut report: RoundReport) -> RoundReport {
        let Keeper { progress, settings, bookmark, links, .. } = &mut self.keeper;
        (report.progress, report.settings) = (progress.take_news(), settings.take_news());
        (report.bookmark, report.links) = (bookmark.take_news(), links.take_news());
        let has_values = [report.progress.is_some(), report.settings.is_some(), report.bookmark.is_some()];
        report.has_news = has_values.contains(&true)
            || report.links.is_some()
            || report.shelf.is_some()
            || !report.findings.is_empty()
            || report.risk != self.risk;
        self.risk.clone_from(&report.risk);
        report
    }
}
