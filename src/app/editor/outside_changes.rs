//! What happens to the draft when something else changes its file.

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, OnDisk};
use super::file_questions::FileAnswer;
use super::tools::Toolbox;
use super::whereabouts::{Found, Whereabouts};
use crate::app::gui::{self, Button, Controls, Notice};
use crate::app::input::Egui;
use crate::app::schedule::{PanelSet, Panels, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::level::Draft;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource::<Told>().add_observer(follow_file).add_observer(settle);
    app.add_observer(|_: On<DocumentReplaced>, mut commands: Commands| {
        commands.remove_resource::<Conflict>();
        commands.insert_resource(Told::default());
    });
    let is_free_to_ask =
        resource_exists::<Conflict>.and_then(in_state(Screen::Editor)).and_then(in_state(Dialog::None));
    let open_dialog = |mut commands: Commands| commands.set_state(Dialog::FileConflict);
    app.add_systems(Resolve, open_dialog.run_if(is_free_to_ask).in_set(ResolveSet::Follow));
    app.add_systems(
        Panels,
        ask.in_set(PanelSet::Dialogs).run_if(in_state(Dialog::FileConflict).and_then(resource_exists::<Conflict>)),
    );
}

/// What someone else has put in the file, until the designer has been asked about it.
#[derive(Resource)]
struct Conflict(Draft);

/// What the designer has last been told of the file, so that looking at it again says nothing twice.
#[derive(Resource, Default)]
struct Told(Option<Result<Draft, String>>);

impl Told {
    fn is_news(&mut self, found: Result<Draft, String>) -> bool {
        self.0.replace(found.clone()) != Some(found)
    }
}

#[derive(Event, Clone, Copy)]
enum Settlement {
    KeepBoth,
    KeepEdits,
    LoadFile,
    /// Saving asks again.
    Later,
}

fn follow_file(
    whereabouts: On<Whereabouts>,
    mut document: ResMut<Document>,
    mut toolbox: ResMut<Toolbox>,
    mut told: ResMut<Told>,
    (screen, dialog): (Res<State<Screen>>, Res<State<Dialog>>),
    mut commands: Commands,
) {
    let Whereabouts { origin, file, in_pack, found } = &*whereabouts;
    if *origin != document.origin() {
        return;
    }
    document.file.clone_from(file);
    // A pack that has been deleted may be restored.
    if file.is_some() || in_pack.is_some() {
        document.in_pack.clone_from(in_pack);
    }
    let is_shown = *screen == Screen::Editor;
    let (theirs, text) = match found {
        Some(Found::Level { draft, text, moves_seen }) => {
            document.moves_seen = Some(*moves_seen);
            (&**draft, text)
        }
        None => return,
        Some(_) if document.on_disk == OnDisk::Never => return,
        // A level that is deleted on purpose leaves the editor too, unless it has edits that the trash lacks.
        Some(Found::Deleted) if !is_shown && !document.has_edits() => {
            document.replace(Document::blank(), None, true);
            return commands.trigger(DocumentReplaced);
        }
        Some(lost) => {
            let why = if let Found::Lost(why) = lost { why.clone() } else { t!("deleted-while-open").into() };
            if is_shown && told.is_news(Err(why.clone())) {
                commands.trigger(Notice::problem(why));
            }
            return document.on_disk = OnDisk::Lost;
        }
    };
    let (is_news, is_known) = (told.is_news(Ok(theirs.clone())), origin.is_base(theirs) || theirs == document.draft());
    (document.on_disk, document.text) = (OnDisk::Sound, text.clone());
    if document.has_edits() && !is_known {
        // Without a base, nobody knows whether the file has changed. Saving asks.
        if is_news && document.kept.is_some() {
            commands.insert_resource(Conflict(theirs.clone()));
        }
        return;
    }
    commands.remove_resource::<Conflict>();
    if *dialog == Dialog::FileConflict {
        commands.set_state(Dialog::None);
    }
    if is_known {
        let renamed = origin.follow_name(document.draft(), theirs);
        if renamed != *document.draft() {
            document.change(|draft| *draft = renamed);
        }
        document.kept = Some(theirs.clone());
    } else {
        reload(&mut document, &mut toolbox, theirs.clone());
        if is_shown {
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
        Settlement::KeepBoth if let Some(file) = &document.file => {
            commands.trigger(FileAnswer::KeepBoth(file.path.with_extension("ron"), None));
        }
        Settlement::KeepEdits => document.kept = Some(theirs.clone()),
        Settlement::LoadFile => reload(&mut document, &mut toolbox, theirs.clone()),
        Settlement::KeepBoth | Settlement::Later => {}
    }
    commands.remove_resource::<Conflict>();
    commands.set_state(Dialog::None);
}

fn ask(egui: Res<Egui>, mut controls: Controls) {
    let answers = [
        (Button::new(t!("keep-both")).main(), Settlement::KeepBoth),
        (Button::new(t!("conflict-keep")), Settlement::KeepEdits),
        (Button::new(t!("conflict-load")), Settlement::LoadFile),
    ];
    if let Some(answer) = gui::question(&egui, t!("conflict-title"), t!("conflict-text"), answers, Settlement::Later) {
        controls.write(answer);
    }
}
