//! What happens when another program changes the draft's file.

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, OnDisk};
use super::tools::Toolbox;
use crate::app::gui::{self, Button, Controls, Notice};
use crate::app::input::Egui;
use crate::app::library::{LevelFile, LevelFileChanged, LevelWatch};
use crate::app::platform::{Waker, files};
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::level::Draft;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(settle)
        .add_observer(|_: On<DocumentReplaced>, mut commands: Commands| commands.remove_resource::<Conflict>());
    let is_free_to_ask =
        resource_exists::<Conflict>.and_then(in_state(Screen::Editor)).and_then(in_state(Dialog::None));
    let open_dialog = |mut commands: Commands| commands.set_state(Dialog::FileConflict);
    app.add_systems(Resolve, (watch_file, open_dialog.run_if(is_free_to_ask)).in_set(ResolveSet::Follow));
    app.add_systems(
        Panels,
        ask.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::FileConflict).and_then(resource_exists::<Conflict>)),
    );
}

#[derive(Component)]
struct WatchedFile(LevelFile);

/// What another program has put in the file, until the designer has been asked about it.
#[derive(Resource)]
struct Conflict(Draft);

#[derive(Event, Clone, Copy)]
enum Settlement {
    KeepEdits,
    LoadFile,
}

fn watch_file(
    document: Res<Document>,
    watched: Option<Single<(Entity, &WatchedFile)>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if watched.as_ref().map(|watched| &watched.1.0) == document.file.as_ref() {
        return;
    }
    if let Some(old) = watched {
        commands.entity(old.0).despawn();
    }
    if let Some(file) = &document.file {
        commands
            .spawn((Name::new("Draft's file"), WatchedFile(file.clone()), LevelWatch::new(file, &waker)))
            .observe(notice_change);
    }
}

fn notice_change(
    changed: On<LevelFileChanged>,
    mut document: ResMut<Document>,
    mut toolbox: ResMut<Toolbox>,
    conflict: Option<Res<Conflict>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let level = match &changed.level {
        Ok(level) => level,
        Err(problem) => {
            document.on_disk = OnDisk::Lost;
            return commands.trigger(Notice::problem(problem));
        }
    };
    document.on_disk = OnDisk::Sound;
    document.text = document.save_path().map(files::text_of).unwrap_or_default();
    // A question that is still open must be about the file as it is now.
    if document.is_as_kept(&level.draft) && conflict.is_none() {
        return;
    }
    if document.has_edits() {
        commands.insert_resource(Conflict(level.draft.clone()));
    } else {
        reload(&mut document, &mut toolbox, level.draft.clone());
        if *screen == Screen::Editor {
            commands.trigger(Notice::news(t!("reloaded")));
        }
    }
}

/// Reloading is a step like any other, so undo brings the old draft back.
fn reload(document: &mut Document, toolbox: &mut Toolbox, draft: Draft) {
    toolbox.clear();
    document.kept = Some(draft.clone());
    document.change(|old| *old = draft);
}

fn settle(
    settlement: On<Settlement>,
    conflict: If<Res<Conflict>>,
    mut document: ResMut<Document>,
    mut toolbox: ResMut<Toolbox>,
    mut commands: Commands,
) {
    let Conflict(theirs) = &**conflict;
    match *settlement {
        Settlement::KeepEdits => document.kept = Some(theirs.clone()),
        Settlement::LoadFile => reload(&mut document, &mut toolbox, theirs.clone()),
    }
    commands.remove_resource::<Conflict>();
    commands.set_state(Dialog::None);
}

fn ask(egui: Res<Egui>, mut controls: Controls) {
    let text = t!("conflict-text");
    let answers = [
        (Button::new(t!("conflict-keep")).main(), Settlement::KeepEdits),
        (Button::new(t!("conflict-load")), Settlement::LoadFile),
    ];
    if let Some(answer) = gui::question(&egui, t!("conflict-title"), text, answers, Settlement::KeepEdits) {
        controls.write(answer);
    }
}
