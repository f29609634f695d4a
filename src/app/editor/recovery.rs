//! Keeping a copy of an unsaved draft, and offering it after a crash.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, InPack, OnDisk};
use super::tools::Toolbox;
use super::whereabouts::joining;
use crate::app::gui::{self, Button, Controls, Notice};
use crate::app::input::Egui;
use crate::app::library::{Change, DraftOrigin, Errand, Keeper, KeptDraft, Store};
use crate::app::navigation::StartEditing;
use crate::app::platform::Claim;
use crate::app::platform::versioned::Unreadable;
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::level::InLanguage;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource::<DraftRecovery>().add_systems(Startup, |mut store: ResMut<Store>| store.run(FindOrphans));
    app.add_observer(note_orphans).add_observer(follow_answer).add_observer(open_recovered);
    // Quitting has dropped the copy, and may now be called off.
    app.add_systems(OnEnter(Dialog::NotStored), |mut recovery: ResMut<DraftRecovery>| recovery.copied = None);
    let is_free_to_ask = in_state(Screen::Menu).or_else(in_state(Screen::Editor)).and_then(in_state(Dialog::None));
    // A stroke is copied once, at its end: on a large map each copy is slow to make and to write.
    let keep_copy = keep_copy.run_if(|toolbox: Res<Toolbox>| !toolbox.is_dragging());
    app.add_systems(Resolve, (keep_copy, offer.run_if(is_free_to_ask)).in_set(ResolveSet::Follow));
    app.add_systems(Panels, ask.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::RecoverDraft)));
}

#[derive(Resource, Default)]
struct DraftRecovery {
    /// The edition of the document that has been copied, with where it belonged.
    copied: Option<(u64, DraftOrigin)>,
    /// The drafts from earlier runs that are still to be offered, latest last.
    orphans: Vec<Orphan>,
    /// Whether one is being recovered, so that the next is not offered meanwhile.
    is_recovering: bool,
}

/// A draft whose editor ended without saving or discarding it.
#[derive(Clone)]
struct Orphan {
    path: PathBuf,
    kept: KeptDraft,
}

#[derive(Event, Clone, Copy)]
enum RecoveryAnswer {
    Recover,
    Discard,
    NotNow,
}

fn keep_copy(document: Res<Document>, mut recovery: ResMut<DraftRecovery>, mut commands: Commands) {
    if !document.is_unsaved() {
        if recovery.copied.take().is_some() {
            commands.trigger(Change::Draft(None));
        }
        return;
    }
    let is_copied =
        |copied: &(u64, DraftOrigin)| !document.is_changed() || *copied == (document.edition(), document.origin());
    if !recovery.copied.as_ref().is_some_and(is_copied) {
        recovery.copied = Some((document.edition(), document.origin()));
        let kept = KeptDraft { draft: document.draft().clone(), origin: document.origin() };
        commands.trigger(Change::Draft(Some(Arc::new(kept))));
    }
}

struct FindOrphans;

/// Those that cannot be read are left as they are.
#[derive(Event)]
struct FoundOrphans(Vec<Result<Orphan, Unreadable>>);

impl Errand for FindOrphans {
    type Answer = FoundOrphans;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, keeper: &mut Keeper) -> FoundOrphans {
        let read = |path: PathBuf| Some(KeptDraft::read(&path).transpose()?.map(|kept| Orphan { path, kept }));
        FoundOrphans(keeper.draft.abandoned().filter_map(read).collect())
    }
}

fn note_orphans(found: On<FoundOrphans>, mut recovery: ResMut<DraftRecovery>, mut commands: Commands) {
    for found in &found.0 {
        match found {
            Ok(orphan) => recovery.orphans.push(orphan.clone()),
            Err(why) => commands.trigger(cannot_recover(why)),
        }
    }
}

fn cannot_recover(why: &Unreadable) -> Notice {
    Notice::problem(match why {
        Unreadable::Damaged(_) => t!("cannot-recover-damaged").into(),
        why => t!("cannot-recover", why),
    })
}

fn offer(mut recovery: ResMut<DraftRecovery>, document: Res<Document>, mut commands: Commands) {
    if recovery.orphans.is_empty() || recovery.is_recovering {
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
    mut store: ResMut<Store>,
    mut commands: Commands,
) {
    commands.set_state(Dialog::None);
    let Some(Orphan { path, .. }) = recovery.orphans.pop() else { return };
    match *answer {
        RecoveryAnswer::NotNow => {}
        RecoveryAnswer::Discard => store.run(DiscardOrphan(path)),
        RecoveryAnswer::Recover => {
            recovery.is_recovering = true;
            store.run(RecoverOrphan(path));
        }
    }
}

/// If another editor has recovered it meanwhile, its file is no longer there.
struct DiscardOrphan(PathBuf);

impl Errand for DiscardOrphan {
    type Answer = FoundOrphans;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, _: &mut Keeper) -> FoundOrphans {
        // A file that stays behind is only offered once more.
        let _ = Claim::remove_abandoned(&self.0);
        FoundOrphans(Vec::new())
    }
}

struct RecoverOrphan(PathBuf);

#[derive(Event)]
struct Recovered(Result<Option<(KeptDraft, Option<InPack>)>, Unreadable>);

impl Errand for RecoverOrphan {
    type Answer = Recovered;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, keeper: &mut Keeper) -> Recovered {
        let with_pack = |kept: KeptDraft| {
            let in_pack = joining(&kept.origin, &keeper.sources);
            (kept, in_pack)
        };
        Recovered(keeper.draft.adopt(&self.0).map(|kept| kept.map(with_pack)))
    }
}

fn open_recovered(
    recovered: On<Recovered>,
    mut recovery: ResMut<DraftRecovery>,
    mut document: ResMut<Document>,
    mut commands: Commands,
) {
    recovery.is_recovering = false;
    match &recovered.0 {
        Err(why) => commands.trigger(cannot_recover(why)),
        Ok(None) => commands.trigger(Notice::lasting(t!("recovered-elsewhere"))),
        Ok(Some((KeptDraft { draft, origin }, in_pack))) => {
            document.replace(draft.clone(), origin.file.clone(), false);
            (document.kept, document.in_pack) = (origin.base.clone(), in_pack.clone());
            document.moves_seen = origin.moves_seen;
            if origin.base.is_some() {
                // Until its file has been found again.
                document.on_disk = OnDisk::Lost;
            }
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
