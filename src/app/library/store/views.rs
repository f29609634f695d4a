//! Keeps the resources that the screens read equal to what is stored plus what is pending.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::change::Change;
use super::handle::{Store, Unanswered};
use super::rounds::RoundReport;
use super::stored_file::Stored;
use super::warnings::Risk;
use crate::app::gui::{Notice, Withdraw};
use crate::app::library::bookmark::Bookmark;
use crate::app::library::links::Links;
use crate::app::library::progress::{Progress, ProgressChange};
use crate::app::library::settings::Settings;
use crate::app::library::shelf::Shelf;
use crate::app::platform::host;
use crate::app::schedule::Pending;
use crate::text::t;

/// The levels on offer, or their order, are not what they were.
#[derive(Event)]
pub struct LevelsChanged;

/// Another copy of the game has played.
#[derive(Event)]
pub struct PlayedElsewhere;

#[derive(SystemParam)]
pub struct Views<'w> {
    progress: ResMut<'w, Progress>,
    settings: ResMut<'w, Settings>,
    bookmark: ResMut<'w, Bookmark>,
    links: ResMut<'w, Links>,
    shelf: ResMut<'w, Shelf>,
}

pub fn accept(change: On<Change>, mut views: Views, mut store: ResMut<Store>, mut commands: Commands) {
    match &*change {
        Change::Progress(change) => views.progress.apply(change),
        Change::Setting(change) => views.settings.apply(change),
        Change::Bookmark(change) => views.bookmark.apply(change),
        Change::Links(change) => views.links.apply(change),
        Change::LastLevel(_) | Change::Draft(_) | Change::Recording(..) => {}
    }
    if matches!(*change, Change::Bookmark(_) | Change::Links(_)) && !change.is_frequent() {
        commands.trigger(LevelsChanged);
    }
    store.change(change.clone());
}

pub fn receive(mut store: ResMut<Store>, mut views: Views, mut pending: ResMut<Pending>, mut commands: Commands) {
    while let Ok(mut report) = store.reports.get().try_recv() {
        let is_win =
            |request: &Unanswered| matches!(request, Unanswered::Change(Change::Progress(ProgressChange::Win(..))));
        let had_win = store.unanswered.drain(..report.handled).filter(is_win).count() > 0;
        for request in &store.unanswered {
            if let Unanswered::Change(change) = request {
                catch_up(&mut report, change);
            }
        }
        views.take_in(&mut report, &mut commands);
        for finding in report.findings {
            commands.trigger(Notice::problem(finding));
        }
        let before = std::mem::replace(&mut store.risk, report.risk);
        if before != store.risk || (had_win && before.is_some()) {
            tell_of_risk(before.as_ref(), store.risk(), &mut commands);
        }
        // A reply may give another errand.
        if !report.replies.is_empty() {
            pending.add(Pending::AnotherRun);
        }
        report.replies.into_iter().for_each(|reply| commands.queue(reply));
    }
}

pub fn wait_for_errands(store: Res<Store>, mut pending: ResMut<Pending>) {
    if store.unanswered.iter().any(|request| matches!(request, Unanswered::Errand)) {
        pending.add(Pending::Storage);
    }
}

/// Makes a change that came too late for the report.
fn catch_up(report: &mut RoundReport, change: &Change) {
    match change {
        Change::Progress(change) if let Some(progress) = &mut report.progress => progress.apply(change),
        Change::Setting(change) if let Some(settings) = &mut report.settings => settings.apply(change),
        Change::Bookmark(change) if let Some(bookmark) = &mut report.bookmark => bookmark.apply(change),
        Change::Links(change) if let Some(links) = &mut report.links => links.apply(change),
        _ => {}
    }
}

impl Views<'_> {
    /// Another copy's window and place in the list are its own, and do not move this one's.
    fn take_in(&mut self, report: &mut RoundReport, commands: &mut Commands) {
        if let Some(progress) = report.progress.take() {
            *self.progress = progress;
            commands.trigger(PlayedElsewhere);
        }
        if let Some(mut settings) = report.settings.take() {
            settings.fullscreen = self.settings.fullscreen;
            self.settings.set_if_neq(settings);
        }
        let mut have_levels_changed = report.links.take().is_some_and(|links| self.links.set_if_neq(links));
        if let Some(bookmark) = report.bookmark.take() {
            have_levels_changed |= bookmark.pack_order != self.bookmark.pack_order;
            self.bookmark.pack_order = bookmark.pack_order;
        }
        if let Some(shelf) = report.shelf.take() {
            (*self.shelf, have_levels_changed) = (shelf, true);
        }
        if have_levels_changed {
            commands.trigger(LevelsChanged);
        }
    }
}

fn tell_of_risk(before: Option<&Risk>, now: Option<&Risk>, commands: &mut Commands) {
    let warning = |risk| Notice::problem(t!("not-stored-yet", risk));
    if let Some(risk) = before {
        commands.trigger(Withdraw(warning(risk)));
    }
    commands.trigger(now.map_or_else(|| Notice::news(t!("stored-now")), warning));
    host::warn_before_closing("something is not stored", now.is_some());
}
