//! New, open, save, export and quit.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, InPack, OnDisk};
use super::export::{self, WriteExport};
use super::file_questions::{FileAnswer, Intent, Overwriting, Unsaved, WhereTo, Writing};
use super::pack;
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::gui::Notice;
use crate::app::input::{Action, Export};
use crate::app::library::{LevelCopy, LevelFile, OpenedLevel, Settings, Sources};
use crate::app::navigation::StartEditing;
use crate::app::platform::files::{self, Folder};
use crate::app::platform::{FilePicker, Storage};
use crate::app::states::{Dialog, Screen};
use crate::format::{Format, to_ron, with_comments};
use crate::text::{Problem, t};

pub fn plugin(app: &mut App) {
    app.add_observer(start_editing).add_observer(obey).add_observer(follow_answer);
}

#[derive(SystemParam)]
struct DocumentFiles<'w, 's> {
    commands: Commands<'w, 's>,
    document: ResMut<'w, Document>,
    settings: ResMut<'w, Settings>,
    storage: Res<'w, Storage>,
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
        FileAnswer::Picked(path, writing) if files::has_extension(&path, &[writing.extension()]) => {
            editor.write(path, writing)
        }
        // The picker has only asked about overwriting the name as it was typed.
        FileAnswer::Picked(path, writing) => match path.with_added_extension(writing.extension()) {
            path if files::exists(&path) => {
                let warning = t!("replace-exists", name = files::file_name(&path));
                editor.ask(Dialog::Overwrite, Overwriting { path, writing, warning });
            }
            path => editor.write(path, writing),
        },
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
                self.document.replace(Document::blank(), None, true);
                self.commands.write_message(AppExit::Success);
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
            self.remember(&file.path);
            self.document.on_disk = OnDisk::Sound;
            self.document.text = if file.format == Format::Ron { files::text_of(&file.path) } else { String::new() };
        }
    }

    fn remember(&mut self, path: &Path) {
        let path = path.to_owned();
        self.storage.update(&mut *self.settings, move |settings| settings.remember(&path));
    }

    fn save(&mut self, then: Option<Intent>) {
        match (self.document.save_path(), &self.document.in_pack) {
            (Some(path), _) => self.save_over(path.to_owned(), Writing::Save(then)),
            (None, Some(InPack::Joining(pack))) if let Some(folder) = pack.own_folder() => {
                self.add_to(folder.into(), then)
            }
            (None, _) if files::SAVES_IN_PLACE => self.ask_where(Writing::Save(then)),
            (None, _) => self.add_to(self.sources.own_folder.clone(), then),
        }
    }

    /// The file is read again first, since a watch can be late or be missing altogether.
    fn save_over(&mut self, path: PathBuf, writing: Writing) {
        let name = files::file_name(&path);
        let warning = match LevelFile::ron(path.clone()).read() {
            Ok(found) if self.document.is_as_kept(&found.draft) => {
                self.document.text = files::text_of(&path);
                return self.write(path, writing);
            }
            Ok(_) => t!("replace-differs", name),
            Err(_) if files::exists(&path) => t!("replace-unreadable", name),
            Err(_) if self.document.on_disk == OnDisk::Never => return self.write(path, writing),
            Err(gone) => {
                self.commands.trigger(Notice::problem(gone));
                return self.pick_file(&t!("save-gone", name), writing);
            }
        };
        self.ask(Dialog::Overwrite, Overwriting { path, writing, warning });
    }

    /// Saves the draft as the last level of the player's pack in `folder`.
    fn add_to(&mut self, folder: PathBuf, then: Option<Intent>) {
        if self.document.draft().details.name.is_empty() {
            let number = Folder::read(&folder).map_or(0, |folder| folder.levels.len()) + 1;
            self.document.change(|draft| draft.details.name = t!("level-number", number));
        }
        let text = with_comments(&to_ron(self.document.draft()), &self.document.text);
        match LevelCopy::new(self.document.title(), text.clone()).add_to(&folder, usize::MAX) {
            Ok(path) => self.note_saved(path, text, then),
            Err(Problem(why)) => self.commands.trigger(Notice::problem(files::cannot_write(&folder, why))),
        }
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
        let draft = self.document.draft().clone();
        let then = match writing {
            Writing::Export(kind) => {
                return self.commands.trigger(WriteExport { kind, draft, scenery: self.document.scenery(), path });
            }
            Writing::Save(then) => then,
        };
        let text = with_comments(&to_ron(&draft), &self.document.text);
        match files::save(&path, text.as_bytes()) {
            // A download is only a copy, and may yet be refused.
            Ok(()) if !files::is_lasting(&path) => {
                self.commands.trigger(Notice::lasting(t!("sent-to", file = files::shown(&path))));
            }
            Ok(()) => self.note_saved(path, text, then),
            Err(error) => self.commands.trigger(Notice::problem(files::cannot_write(&path, &error))),
        }
    }

    fn note_saved(&mut self, path: PathBuf, text: String, then: Option<Intent>) {
        let file = files::file_name(&path);
        self.commands.trigger(Notice::news(if files::SAVES_IN_PLACE {
            t!("saved", file)
        } else {
            t!("saved-in-browser", file)
        }));
        self.remember(&path);
        let document = &mut *self.document;
        (document.kept, document.file) = (Some(document.draft().clone()), Some(LevelFile::ron(path)));
        (document.on_disk, document.text) = (OnDisk::Sound, text);
        self.commands.run_system_cached(pack::find_place);
        if let Some(intent) = then {
            self.carry_out(intent);
        }
    }
}
