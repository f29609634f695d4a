//! New, open, save, export and quit.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, InPack, OnDisk};
use super::export::{self, WriteExport};
use super::file_questions::{FileAnswer, Intent, Overwriting, Unsaved, WhereTo, Writing};
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::gui::Notice;
use crate::app::input::{Action, Export};
use crate::app::library::{
    Change, LevelFile, OpenedLevel, SaveDraft, SaveOutcome, SaveTarget, Saved, Saving, Setting, Settings, Sources,
    Store,
};
use crate::app::navigation::{Quit, StartEditing};
use crate::app::platform::{FilePicker, files};
use crate::app::states::{Dialog, Screen};
use crate::level::InLanguage;
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.add_observer(start_editing).add_observer(obey).add_observer(follow_answer);
    app.init_resource::<AfterSaving>().add_observer(follow_save);
}

/// What is to happen once the save that is under way has worked.
#[derive(Resource, Default)]
struct AfterSaving(Option<Intent>);

#[derive(SystemParam)]
struct DocumentFiles<'w, 's> {
    commands: Commands<'w, 's>,
    document: ResMut<'w, Document>,
    settings: Res<'w, Settings>,
    store: ResMut<'w, Store>,
    after_saving: ResMut<'w, AfterSaving>,
    sources: Res<'w, Sources>,
}

fn start_editing(start: On<StartEditing>, mut editor: DocumentFiles) {
    editor.commands.set_state_if_neq(Screen::Editor);
    match &*start {
        StartEditing::Resume => {}
        // Its card leads back to the draft, edits and all.
        StartEditing::Open(level) if editor.is_being_edited(level) => {}
        start => editor.propose(Intent::Start(start.clone())),
    }
}

fn obey(action: On<Action>, mut editor: DocumentFiles) {
    match *action {
        Action::Quit => editor.propose(Intent::Quit),
        Action::New => editor.propose(Intent::Start(StartEditing::New(None))),
        Action::OpenRecent(index) if let Some(path) = editor.settings.recent_files.get(index) => {
            editor.commands.trigger(OpenLevel::new(OpenFrom::File(path.clone()), Purpose::Edit));
        }
        Action::Save => editor.save(None),
        Action::SaveAs => editor.ask_where(Writing::Save(None)),
        // There is no point in asking for a name if the level does not fit the format.
        Action::Export(Export::Contest)
            if let Err(Problem(failure)) =
                export::encode(Export::Contest, editor.document.draft().clone(), default()) =>
        {
            editor.commands.trigger(Notice::problem(t!("cannot-export", failure)));
        }
        Action::Export(kind) => editor.ask_where(Writing::Export(kind)),
        _ => {}
    }
}

fn follow_answer(answer: On<FileAnswer>, mut editor: DocumentFiles) {
    editor.commands.set_state(Dialog::None);
    match answer.clone() {
        FileAnswer::Cancel => {}
        FileAnswer::Save(intent) => editor.save(Some(intent)),
        FileAnswer::Discard(intent) => editor.carry_out(intent),
        FileAnswer::Elsewhere(writing) => editor.ask_where(writing),
        FileAnswer::Overwrite(path, writing) => editor.write(path, writing),
        FileAnswer::KeepBoth(path, then) => editor.start_save(SaveTarget::Beside(path), then),
        FileAnswer::Picked(path, writing) if files::has_extension(&path, &[writing.extension()]) => {
            editor.write(path, writing)
        }
        // The picker has only asked about overwriting the name as it was typed.
        FileAnswer::Picked(path, writing) => match path.with_added_extension(writing.extension()) {
            path if files::exists(&path) => {
                let warning = t!("replace-exists", name = files::file_name(&path));
                editor.ask(Dialog::Overwrite, Overwriting { path, writing, warning, is_conflict: false });
            }
            path => editor.write(path, writing),
        },
    }
}

fn follow_save(outcome: On<SaveOutcome>, mut editor: DocumentFiles) {
    let then = editor.after_saving.0.take();
    match &outcome.0 {
        Err(Problem(why)) => editor.commands.trigger(Notice::problem(t!("not-saved", why))),
        Ok(Saving::Saved(saved)) => editor.note_saved(saved, then),
        Ok(Saving::Conflict { path, is_readable }) => {
            let name = editor.document.title();
            let warning = if *is_readable {
                t!("replace-differs", name)
            } else {
                t!("replace-unreadable", name = files::file_name(path))
            };
            let writing = Writing::Save(then);
            editor.ask(Dialog::Overwrite, Overwriting { path: path.clone(), writing, warning, is_conflict: true });
        }
        Ok(Saving::Gone(path)) => {
            let name = files::file_name(path);
            editor.commands.trigger(Notice::problem(t!("file-gone", file = name)));
            editor.pick_file(&t!("save-gone", name), Writing::Save(then));
        }
    }
}

impl DocumentFiles<'_, '_> {
    fn ask(&mut self, dialog: Dialog, question: impl Resource) {
        self.commands.insert_resource(question);
        self.commands.set_state_if_neq(dialog);
    }

    fn is_being_edited(&self, level: &OpenedLevel) -> bool {
        level.place.is_some() && level.file == self.document.file && self.document.is_as_kept(&level.draft)
    }

    /// Goes ahead with `intent`, or asks first.
    fn propose(&mut self, intent: Intent) {
        if self.document.is_unsaved() {
            self.commands.set_state_if_neq(Screen::Editor);
            self.ask(Dialog::UnsavedChanges, Unsaved(intent));
        } else {
            self.carry_out(intent);
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Quit => {
                // The draft itself stays, in case the player does.
                self.commands.trigger(Change::Draft(None));
                return self.commands.trigger(Quit);
            }
            Intent::Start(start) => match start {
                StartEditing::Resume => return,
                StartEditing::New(path) => self.document.replace(Document::blank(), path.map(LevelFile::ron), true),
                StartEditing::NewIn(pack) => {
                    let mut draft = Document::blank();
                    draft.details.author.clone_from(&pack.details.author);
                    self.document.replace(draft, None, true);
                    self.document.in_pack = Some(InPack::Joining(pack));
                }
                StartEditing::Open(level) => self.open(*level),
            },
        }
        self.commands.trigger(DocumentReplaced);
    }

    fn open(&mut self, OpenedLevel { draft, file, place, .. }: OpenedLevel) {
        let place = place.or_else(|| self.sources.campaign.find(&draft).cloned());
        // A level from the generator takes the place of a pack's new one.
        let joining = self.document.in_pack.take().filter(|at| file.is_none() && matches!(at, InPack::Joining(_)));
        self.document.replace(draft, file.clone(), file.is_some() || place.is_some());
        self.document.in_pack = place.map(InPack::At).or(joining);
        if let Some(file) = file {
            self.commands.trigger(Change::Setting(Setting::RecentFile(file.path)));
            self.document.on_disk = OnDisk::Sound;
        }
    }

    fn save(&mut self, then: Option<Intent>) {
        let origin = self.document.origin();
        if origin.save_path().is_none() && origin.pack.is_none() && files::SAVES_IN_PLACE {
            self.ask_where(Writing::Save(then));
        } else {
            self.start_save(SaveTarget::Usual, then);
        }
    }

    fn start_save(&mut self, target: SaveTarget, then: Option<Intent>) {
        let (draft, text) = (self.document.draft().clone(), self.document.text.clone());
        self.store.run(SaveDraft { draft, origin: self.document.origin(), text, target });
        self.after_saving.0 = then;
    }

    fn ask_where(&mut self, writing: Writing) {
        self.pick_file(
            if matches!(writing, Writing::Save(_)) { t!("save-title") } else { t!("export-title") },
            writing,
        );
    }

    fn pick_file(&mut self, title: &str, writing: Writing) {
        let proposed = match &self.document.file {
            Some(file) => file.path.clone(),
            None => self.sources.own_folder.join(files::stem_for(self.document.title())),
        };
        let picker = FilePicker::to_save(title, &proposed.with_extension(writing.extension()));
        self.ask(Dialog::SaveFile, WhereTo(picker, writing));
    }

    fn write(&mut self, path: PathBuf, writing: Writing) {
        match writing {
            Writing::Save(then) => self.start_save(SaveTarget::Replace(path), then),
            Writing::Export(kind) => {
                let (draft, scenery) = (self.document.draft().clone(), self.document.scenery());
                self.commands.trigger(WriteExport { kind, draft, scenery, path });
            }
        }
    }

    fn note_saved(&mut self, saved: &Saved, then: Option<Intent>) {
        let Saved { path, text, draft, place, moves_seen, has_new_home } = saved;
        // A download is only a copy, and may yet be refused.
        if !files::is_lasting(path) {
            return self.commands.trigger(Notice::lasting(t!("sent-to", file = files::shown(path))));
        }
        self.commands.trigger(match place {
            Some(place) if *has_new_home => Notice::lasting(t!("saved-anew", pack = place.pack().details.shown_name())),
            _ if files::SAVES_IN_PLACE => Notice::news(t!("saved", file = files::file_name(path))),
            _ => Notice::news(t!("saved-in-browser", name = draft.details.shown_name())),
        });
        self.commands.trigger(Change::Setting(Setting::RecentFile(path.clone())));
        let document = &mut *self.document;
        if document.draft() != draft {
            document.change(|old| old.clone_from(draft));
        }
        (document.kept, document.file) = (Some(draft.clone()), Some(LevelFile::ron(path.clone())));
        (document.on_disk, document.text) = (OnDisk::Sound, text.clone());
        (document.in_pack, document.moves_seen) = (place.clone().map(InPack::At), Some(*moves_seen));
        if let Some(intent) = then {
            self.carry_out(intent);
        }
    }
}
