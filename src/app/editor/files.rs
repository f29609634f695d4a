//! New, open, save, export and quit, and the questions that keep any of them from losing work.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::document::{Document, DocumentReplaced};
use super::export::{self, WriteExport};
use crate::app::dialogs::{OpenLevel, Purpose, Source};
use crate::app::gui::{self, Button, Controls, Notice};
use crate::app::input::{Action, Egui, Export};
use crate::app::library::{Campaign, LevelFile, Settings, Sources};
use crate::app::navigation::StartEditing;
use crate::app::platform::{FilePicker, Picked, Storage, files};
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Dialog, Screen, StateScopedResources};
use crate::format::to_ron;

/// Of a level's name, in the name that is proposed for its file.
const MOST_WORDS: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_observer(start_editing).add_observer(obey).add_observer(follow_answer);
    app.remove_resource_on_exit::<Unsaved>(Dialog::UnsavedChanges).remove_resource_on_exit::<WhereTo>(Dialog::SaveFile);
    app.remove_resource_on_exit::<Overwriting>(Dialog::Overwrite).add_systems(
        Panels,
        (
            ask_to_save.run_if(in_state(Dialog::UnsavedChanges)),
            ask_where.run_if(in_state(Dialog::SaveFile)),
            ask_to_overwrite.run_if(in_state(Dialog::Overwrite)),
        )
            .in_set(PanelSet::Dialogs),
    );
}

/// Something that would lose the present draft.
#[derive(Clone)]
enum Intent {
    Start(Box<StartEditing>),
    Quit,
}

/// Why a file is being written.
#[derive(Clone)]
enum Writing {
    /// With what is to happen once it is saved.
    Save(Option<Intent>),
    Export(Export),
}

impl Writing {
    fn extension(&self) -> &'static str {
        match self {
            Self::Save(_) => "ron",
            Self::Export(kind) => export::extension(*kind),
        }
    }
}

#[derive(Resource)]
struct Unsaved(Intent);

#[derive(Resource)]
struct WhereTo(FilePicker, Writing);

#[derive(Resource)]
struct Overwriting(PathBuf, Writing);

/// What the designer has said in one of those dialogs.
#[derive(Event, Clone)]
enum Answer {
    Save(Intent),
    Discard(Intent),
    Picked(PathBuf, Writing),
    Overwrite(PathBuf, Writing),
    Cancel,
}

#[derive(SystemParam)]
struct DocumentFiles<'w, 's> {
    commands: Commands<'w, 's>,
    document: ResMut<'w, Document>,
    settings: ResMut<'w, Settings>,
    storage: Res<'w, Storage>,
    sources: Res<'w, Sources>,
    campaign: Res<'w, Campaign>,
}

fn start_editing(start: On<StartEditing>, mut files: DocumentFiles) {
    files.commands.set_state_if_neq(Screen::Editor);
    if !matches!(*start, StartEditing::Resume) {
        files.propose(Intent::Start(Box::new(start.clone())));
    }
}

fn obey(action: On<Action>, mut files: DocumentFiles) {
    match *action {
        Action::Quit => files.propose(Intent::Quit),
        Action::New => files.propose(Intent::Start(Box::new(StartEditing::New(None)))),
        Action::OpenRecent(index) if let Some(path) = files.settings.recent_files.get(index) => {
            files.commands.trigger(OpenLevel::new(Source::File(path.clone()), Purpose::Edit));
        }
        Action::Save => files.save(None),
        Action::SaveAs => files.ask_where(Writing::Save(None)),
        // There is no point in asking for a name if the level does not fit the format.
        Action::Export(Export::Contest)
            if let Err(unfit) = export::encode(Export::Contest, files.document.draft().clone()) =>
        {
            files.commands.trigger(Notice::problem(format_args!("cannot export: {unfit}")));
        }
        Action::Export(kind) => files.ask_where(Writing::Export(kind)),
        _ => {}
    }
}

fn follow_answer(answer: On<Answer>, mut editor: DocumentFiles) {
    editor.commands.set_state(Dialog::None);
    match answer.clone() {
        Answer::Cancel => {}
        Answer::Save(intent) => editor.save(Some(intent)),
        Answer::Discard(intent) => editor.carry_out(intent),
        Answer::Overwrite(path, writing) => editor.write(path, writing),
        Answer::Picked(path, writing) if files::has_extension(&path, &[writing.extension()]) => {
            editor.write(path, writing)
        }
        // The picker has only asked about overwriting the name as it was typed.
        Answer::Picked(path, writing) => match path.with_added_extension(writing.extension()) {
            path if files::exists(&path) => editor.ask(Dialog::Overwrite, Overwriting(path, writing)),
            path => editor.write(path, writing),
        },
    }
}

impl DocumentFiles<'_, '_> {
    fn ask(&mut self, dialog: Dialog, question: impl Resource) {
        self.commands.insert_resource(question);
        self.commands.set_state_if_neq(dialog);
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
            Intent::Start(start) => match *start {
                StartEditing::Resume => return,
                StartEditing::New(path) => self.document.replace(Document::blank(), path.map(LevelFile::ron), true),
                StartEditing::Open(level) => {
                    let is_kept = level.file.is_some() || self.campaign.find(&level.draft).is_some();
                    if let Some(file) = &level.file {
                        self.remember(&file.path);
                    }
                    self.document.replace(level.draft, level.file, is_kept);
                }
            },
        }
        self.commands.trigger(DocumentReplaced);
    }

    fn remember(&mut self, path: &Path) {
        let path = path.to_owned();
        self.storage.update(&mut *self.settings, move |settings| settings.remember(&path));
    }

    fn save(&mut self, then: Option<Intent>) {
        match self.document.save_path() {
            Some(path) => self.write(path.to_owned(), Writing::Save(then)),
            None => self.ask_where(Writing::Save(then)),
        }
    }

    fn ask_where(&mut self, writing: Writing) {
        let title = self.document.title().to_lowercase();
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let name = words.take(MOST_WORDS).collect::<Vec<_>>().join("-");
        let proposed = match &self.document.file {
            Some(file) => file.path.clone(),
            None => self.sources.own_folder.join(if name.is_empty() { "level" } else { &name }),
        };
        let title = if matches!(writing, Writing::Save(_)) { "Save the level" } else { "Export" };
        let picker = FilePicker::to_save(title, &proposed.with_extension(writing.extension()));
        self.ask(Dialog::SaveFile, WhereTo(picker, writing));
    }

    fn write(&mut self, path: PathBuf, writing: Writing) {
        let draft = self.document.draft().clone();
        let then = match writing {
            Writing::Export(kind) => return self.commands.trigger(WriteExport { kind, draft, path }),
            Writing::Save(then) => then,
        };
        if let Err(error) = files::save(&path, to_ron(&draft).as_bytes()) {
            return self.commands.trigger(Notice::problem(files::cannot_write(&path, &error)));
        }
        self.commands.trigger(Notice::news(format_args!("saved {}", files::file_name(&path))));
        self.remember(&path);
        (self.document.kept, self.document.file) = (Some(draft), Some(LevelFile::ron(path)));
        if let Some(intent) = then {
            self.carry_out(intent);
        }
    }
}

fn ask_to_save(egui: Res<Egui>, unsaved: Res<Unsaved>, document: Res<Document>, mut controls: Controls) {
    let text = format!("“{}” has changes that are not saved.", document.title());
    let answers = [
        (Button::new("Save").main(), Answer::Save(unsaved.0.clone())),
        (Button::new("Discard"), Answer::Discard(unsaved.0.clone())),
        (Button::new("Cancel"), Answer::Cancel),
    ];
    if let Some(answer) = gui::question(&egui, "Save your changes?", &text, answers, Answer::Cancel) {
        controls.write(answer);
    }
}

fn ask_where(egui: Res<Egui>, mut where_to: ResMut<WhereTo>, mut controls: Controls) {
    match where_to.0.show(&egui) {
        Picked::NotYet => {}
        Picked::Cancelled => controls.write(Answer::Cancel),
        Picked::File(path) => controls.write(Answer::Picked(path, where_to.1.clone())),
    }
}

fn ask_to_overwrite(egui: Res<Egui>, overwriting: Res<Overwriting>, mut controls: Controls) {
    let Overwriting(path, writing) = &*overwriting;
    let text = format!("{} already exists.", files::file_name(path));
    let answers = [
        (Button::new("Cancel"), Answer::Cancel),
        (Button::new("Replace"), Answer::Overwrite(path.clone(), writing.clone())),
    ];
    if let Some(answer) = gui::question(&egui, "Replace the file?", &text, answers, Answer::Cancel) {
        controls.write(answer);
    }
}
