//! Keeping a copy of an unsaved draft, offering it after a crash, and noticing when another program changes the file.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::document::Document;
use super::tools::Bench;
use crate::app::frame::{Pace, Seconds, Stage};
use crate::app::gui::{self, Button};
use crate::app::job::Job;
use crate::app::level_file::{LevelFile, Opened};
use crate::app::notices::Notices;
use crate::app::screen::StartEditing;
use crate::app::store::{KeptDraft, Orphan, Recovery, Store};
use crate::level::Draft;

/// The longest that a change goes without a copy.
const DELAY: Seconds = 1.0;

pub fn plugin(app: &mut App) {
    let orphans = Recovery::orphans(app.world().resource::<Store>());
    app.insert_resource(Safekeeping { orphans, ..default() })
        .add_systems(Update, (keep_copy, notice_changes).in_set(Stage::React));
}

#[derive(Resource, Default)]
pub struct Safekeeping {
    recovery: Recovery,
    /// The edition of the document that was last copied, or found to need no copy.
    copied_edition: u64,
    copy_due: Option<Seconds>,
    /// The drafts from earlier runs that are still to be offered, latest last.
    orphans: Vec<Orphan>,
    watch: Option<Job<Result<Opened, String>>>,
    /// What another program has put in the file, while the designer is asked about it.
    rival: Option<Draft>,
}

impl Safekeeping {
    /// Takes the document's file, as it is now, for the one that the editor knows.
    pub fn watch(&mut self, document: &Document) {
        (self.watch, self.rival) = (document.file.as_ref().map(LevelFile::watch), None);
        self.copied_edition = document.edition().wrapping_sub(1);
    }

    pub fn forget_draft(&mut self, store: &Store) {
        self.recovery.clear(store);
    }
}

fn keep_copy(document: Res<Document>, mut safekeeping: ResMut<Safekeeping>, store: Res<Store>, mut pace: ResMut<Pace>) {
    if safekeeping.copied_edition == document.edition() {
        return;
    }
    if document.is_unsaved() {
        let due = *safekeeping.copy_due.get_or_insert(pace.now + DELAY);
        if pace.now < due {
            return pace.wake_at(due);
        }
        let kept = KeptDraft { draft: document.draft().clone(), original: document.save_path().map(Into::into) };
        safekeeping.recovery.keep(&store, kept);
    } else {
        safekeeping.forget_draft(&store);
    }
    (safekeeping.copied_edition, safekeeping.copy_due) = (document.edition(), None);
}

fn notice_changes(
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    mut safekeeping: ResMut<Safekeeping>,
    mut notices: ResMut<Notices>,
) {
    match safekeeping.watch.as_mut().and_then(Job::poll) {
        Some(Ok(opened)) if Some(&opened.draft) == document.kept.as_ref() => {}
        Some(Ok(opened)) if document.is_unsaved() => safekeeping.rival = Some(opened.draft),
        Some(Ok(opened)) => {
            reload(&mut document, &mut bench, opened.draft);
            notices.say("the file changed, and the level was reloaded");
        }
        Some(Err(problem)) => {
            // The draft in the editor may now be the only good copy.
            document.kept = None;
            safekeeping.copied_edition = document.edition().wrapping_sub(1);
            notices.warn(problem);
        }
        None => {}
    }
}

/// Reloading is a step like any other, so undo brings the old draft back.
fn reload(document: &mut Document, bench: &mut Bench, draft: Draft) {
    bench.clear();
    document.kept = Some(draft.clone());
    document.change(|old| *old = draft);
}

pub fn settle_conflict(
    InMut(ui): InMut<Ui>,
    mut document: ResMut<Document>,
    mut bench: ResMut<Bench>,
    mut safekeeping: ResMut<Safekeeping>,
) {
    let Some(rival) = safekeeping.rival.take() else { return };
    let text = "Another program has changed this level's file, and you have unsaved edits here.";
    let answers = [(Button::main("Keep my edits"), false), (Button::new("Load the file"), true)];
    match gui::question(ui.ctx(), "The file has changed", text, answers, false) {
        None => safekeeping.rival = Some(rival),
        Some(true) => reload(&mut document, &mut bench, rival),
        Some(false) => document.kept = Some(rival),
    }
}

pub fn offer_recovery(
    InMut(ui): InMut<Ui>,
    mut document: ResMut<Document>,
    mut safekeeping: ResMut<Safekeeping>,
    store: Res<Store>,
    mut starts: MessageWriter<StartEditing>,
) {
    // The editor holds one draft at a time, so the others wait for the next start.
    if document.is_unsaved() {
        safekeeping.orphans.clear();
    }
    let Some(orphan) = safekeeping.orphans.pop() else { return };
    let KeptDraft { draft, original } = &orphan.kept;
    let name = if draft.details.name.is_empty() {
        "An untitled level".into()
    } else {
        format!("“{}”", draft.details.name)
    };
    let text = format!("{name}, {}, had unsaved changes when Nightmaze last ended.", draft.map.size());
    let answers =
        [(Button::main("Recover"), Some(true)), (Button::new("Discard"), Some(false)), (Button::new("Not now"), None)];
    match gui::question(ui.ctx(), "Recover your draft?", &text, answers, None) {
        None => safekeeping.orphans.push(orphan),
        Some(None) => {}
        Some(Some(false)) => Recovery::adopt(orphan).clear(&store),
        Some(Some(true)) => {
            document.replace(draft.clone(), original.clone().map(LevelFile::ron), false);
            safekeeping.recovery = Recovery::adopt(orphan);
            safekeeping.watch(&document);
            starts.write(StartEditing::Resume);
        }
    }
}
