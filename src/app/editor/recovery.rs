//! Keeping a copy of an unsaved draft, and offering it after a crash.

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced};
use crate::app::gui::{self, Button, Controls, Notice};
use crate::app::input::Egui;
use crate::app::library::{KeptDraft, LevelFile, Orphan};
use crate::app::navigation::StartEditing;
use crate::app::platform::{Claim, Storage, files};
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::level::InLanguage;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource::<DraftRecovery>().add_systems(Startup, find_orphans).add_observer(follow_answer);
    // At once, since the program may be about to end.
    app.add_observer(|_: On<DocumentReplaced>, mut commands: Commands| commands.run_system_cached(keep_copy));
    let is_free_to_ask = in_state(Screen::Menu).or_else(in_state(Screen::Editor)).and_then(in_state(Dialog::None));
    app.add_systems(Resolve, (keep_copy, offer.run_if(is_free_to_ask)).in_set(ResolveSet::Follow));
    app.add_systems(Panels, ask.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::RecoverDraft)));
}

#[derive(Resource, Default)]
struct DraftRecovery {
    /// Where the copy is, while there is one.
    place: Option<Claim>,
    /// The edition of the document that is in it.
    copied_edition: Option<u64>,
    /// The drafts from earlier runs that are still to be offered, latest last.
    orphans: Vec<Orphan>,
}

#[derive(Event, Clone, Copy)]
enum RecoveryAnswer {
    Recover,
    Discard,
    NotNow,
}

fn keep_copy(document: Res<Document>, mut recovery: ResMut<DraftRecovery>, storage: Res<Storage>) {
    if !document.is_unsaved() {
        recovery.copied_edition = None;
        if let Some(place) = recovery.place.take() {
            storage.remove(place);
        }
    } else if recovery.copied_edition.replace(document.edition()) != Some(document.edition()) {
        let kept = KeptDraft { draft: document.draft().clone(), original: document.save_path().map(Into::into) };
        kept.keep(&storage, &mut recovery.place);
    }
}

fn find_orphans(mut recovery: ResMut<DraftRecovery>, storage: Res<Storage>, mut commands: Commands) {
    for found in Orphan::all(&storage) {
        match found {
            Ok(orphan) => recovery.orphans.push(orphan),
            Err(problem) => commands.trigger(Notice::problem(problem)),
        }
    }
}

fn offer(mut recovery: ResMut<DraftRecovery>, document: Res<Document>, mut commands: Commands) {
    if recovery.orphans.is_empty() {
        return;
    }
    // The editor holds one draft at a time, so the others wait for the next start.
    if document.is_unsaved() {
        recovery.orphans.clear();
    } else {
        commands.set_state(Dialog::RecoverDraft);
    }
}

fn follow_answer(
    answer: On<RecoveryAnswer>,
    mut recovery: ResMut<DraftRecovery>,
    mut document: ResMut<Document>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    commands.set_state(Dialog::None);
    let Some(orphan) = recovery.orphans.pop() else { return };
    match *answer {
        RecoveryAnswer::NotNow => {}
        RecoveryAnswer::Discard => storage.remove(orphan.claim()),
        RecoveryAnswer::Recover => {
            recovery.place = Some(orphan.claim());
            document.replace(orphan.kept.draft, orphan.kept.original.map(LevelFile::ron), false);
            document.text = document.save_path().map(files::text_of).unwrap_or_default();
            commands.trigger(DocumentReplaced);
            commands.trigger(StartEditing::Resume);
        }
    }
}

fn ask(egui: Res<Egui>, recovery: Res<DraftRecovery>, mut controls: Controls) {
    let Some(Orphan { kept: KeptDraft { draft, .. }, .. }) = recovery.orphans.last() else { return };
    let name = if draft.details.name.is_empty() {
        t!("recover-untitled").into()
    } else {
        t!("quoted", name = draft.details.shown_name())
    };
    let text = t!("recover-text", name, size = draft.map.size());
    let answers = [
        (Button::new(t!("recover")).main(), RecoveryAnswer::Recover),
        (Button::new(t!("discard")), RecoveryAnswer::Discard),
        (Button::new(t!("not-now")), RecoveryAnswer::NotNow),
    ];
    if let Some(answer) = gui::question(&egui, t!("recover-title"), &text, answers, RecoveryAnswer::NotNow) {
        controls.write(answer);
    }
}
