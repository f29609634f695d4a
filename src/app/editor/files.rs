//! New, open, save and export, and the questions that keep any of them from losing work.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::action::Action;
use super::canvas::Easel;
use super::document::Document;
use super::export::{Export, Exports};
use super::safekeeping::Safekeeping;
use super::timeline::Scrubber;
use super::tools::Bench;
use crate::app::campaign;
use crate::app::dialogs::{Browsed, Browser, OpenLevel};
use crate::app::frame::{Pace, Stage};
use crate::app::gui::{self, Button};
use crate::app::level_file::{LevelFile, file_name};
use crate::app::notices::Notices;
use crate::app::screen::{QuitRequested, Screen, StartEditing};
use crate::app::store::{Settings, Store, cannot_write};
use crate::format::{save_atomically, to_ron};

pub fn plugin(app: &mut App) {
    app.init_resource::<Errand>();
    // Before the change of state, like the start of a game.
    app.add_systems(PreUpdate, arrive);
    app.add_systems(Update, obey.in_set(Stage::Orders));
}

/// Something that would lose the present draft.
#[derive(Clone)]
enum Intent {
    Start(Box<StartEditing>),
    Quit,
}

/// Why a file is being written.
#[derive(Clone)]
enum Purpose {
    /// With what is to happen once it is saved.
    Save(Option<Intent>),
    Export(Export),
}

impl Purpose {
    fn extension(&self) -> &'static str {
        match self {
            Self::Save(_) => "ron",
            Self::Export(kind) => kind.extension(),
        }
    }
}

/// The question that the designer is being asked.
#[derive(Resource, Default)]
enum Errand {
    #[default]
    None,
    Unsaved(Intent),
    Where(Browser, Purpose),
    Overwrite(PathBuf, Purpose),
}

#[derive(SystemParam)]
pub struct Desk<'w> {
    errand: ResMut<'w, Errand>,
    exports: ResMut<'w, Exports>,
    document: ResMut<'w, Document>,
    bench: ResMut<'w, Bench>,
    easel: ResMut<'w, Easel>,
    scrubber: ResMut<'w, Scrubber>,
    safekeeping: ResMut<'w, Safekeeping>,
    store: Res<'w, Store>,
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    pace: ResMut<'w, Pace>,
    exit: MessageWriter<'w, AppExit>,
}

impl Desk<'_> {
    /// Goes ahead with `intent`, or asks first.
    fn propose(&mut self, intent: Intent) {
        if self.document.is_unsaved() { *self.errand = Errand::Unsaved(intent) } else { self.carry_out(intent) }
    }

    fn carry_out(&mut self, intent: Intent) {
        self.safekeeping.forget_draft(&self.store);
        let Intent::Start(start) = intent else {
            self.exit.write(AppExit::Success);
            // Nothing is left to keep in the frames that remain.
            return self.document.kept = Some(self.document.draft().clone());
        };
        match *start {
            StartEditing::Resume => {}
            StartEditing::New(path) => self.document.replace(Document::blank(), path.map(LevelFile::ron), true),
            StartEditing::Open(opened) => {
                let is_kept = opened.file.is_some() || campaign::LEVELS.iter().any(|level| level.draft == opened.draft);
                opened.file.iter().for_each(|file| self.remember(&file.path));
                self.document.replace(opened.draft, opened.file, is_kept);
            }
        }
        (*self.bench, *self.easel, *self.scrubber) = default();
        self.safekeeping.watch(&self.document);
    }

    fn remember(&mut self, path: &Path) {
        let path = path.to_owned();
        self.store.update(&mut *self.settings, move |settings| settings.remember(&path));
    }

    fn save(&mut self, then: Option<Intent>) {
        match self.document.save_path() {
            Some(path) => self.write(path.to_owned(), Purpose::Save(then)),
            None => self.ask_where(Purpose::Save(then)),
        }
    }

    fn ask_where(&mut self, purpose: Purpose) {
        let words = self.document.title().to_lowercase();
        let words: Vec<&str> =
            words.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
        let proposed = match &self.document.file {
            Some(file) => file.path.clone(),
            None => self.store.levels().join(if words.is_empty() { "level".into() } else { words.join("-") }),
        };
        let title = if matches!(purpose, Purpose::Save(_)) { "Save the level" } else { "Export" };
        *self.errand = Errand::Where(Browser::to_save(title, &proposed.with_extension(purpose.extension())), purpose);
    }

    fn write(&mut self, path: PathBuf, purpose: Purpose) {
        let draft = self.document.draft().clone();
        match purpose {
            Purpose::Export(kind) => self.exports.start(kind, draft, path),
            Purpose::Save(then) => match save_atomically(&path, to_ron(&draft).as_bytes()) {
                Err(error) => self.notices.warn(cannot_write(&path, &error)),
                Ok(()) => {
                    self.notices.say(format_args!("saved {}", file_name(&path)));
                    self.remember(&path);
                    (self.document.kept, self.document.file) = (Some(draft), Some(LevelFile::ron(path)));
                    self.safekeeping.watch(&self.document);
                    then.into_iter().for_each(|intent| self.carry_out(intent));
                }
            },
        }
    }
}

fn arrive(
    mut starts: MessageReader<StartEditing>,
    mut quits: MessageReader<QuitRequested>,
    mut desk: Desk,
    mut screen: ResMut<NextState<Screen>>,
) {
    for start in starts.read() {
        if !matches!(start, StartEditing::Resume) {
            desk.propose(Intent::Start(Box::new(start.clone())));
        }
        NextState::set_if_neq(&mut screen, Screen::Editor);
    }
    if quits.read().count() > 0 {
        if desk.document.is_unsaved() {
            NextState::set_if_neq(&mut screen, Screen::Editor);
        }
        desk.propose(Intent::Quit);
    }
}

fn obey(mut actions: MessageReader<Action>, mut desk: Desk, mut open: MessageWriter<OpenLevel>) {
    for &action in actions.read() {
        match action {
            Action::New => desk.propose(Intent::Start(Box::new(StartEditing::New(None)))),
            Action::Quit => desk.propose(Intent::Quit),
            Action::Open => _ = open.write(OpenLevel::Browse),
            Action::OpenRecent(index) => {
                _ = open
                    .write_batch(desk.settings.recent_files.get(index).map(|path| OpenLevel::File(path.clone(), None)))
            }
            Action::Save => desk.save(None),
            Action::SaveAs => desk.ask_where(Purpose::Save(None)),
            // There is no point in asking for a name if the level does not fit the format.
            Action::Export(Export::Contest)
                if let Err(unfit) = Export::Contest.encode(desk.document.draft().clone()) =>
            {
                desk.notices.warn(format_args!("cannot export: {unfit}"));
            }
            Action::Export(kind) => desk.ask_where(Purpose::Export(kind)),
            _ => {}
        }
    }
}

#[derive(Clone, Copy)]
enum Answer {
    Yes,
    No,
    Cancel,
}

pub fn show(InMut(ui): InMut<Ui>, mut desk: Desk) {
    let cancel = || (Button::new("Cancel"), Answer::Cancel);
    match std::mem::take(&mut *desk.errand) {
        Errand::None => return,
        Errand::Unsaved(intent) => {
            let text = format!("“{}” has changes that are not saved.", desk.document.title());
            match ask(
                ui,
                "Save your changes?",
                &text,
                [(Button::main("Save"), Answer::Yes), (Button::new("Discard"), Answer::No), cancel()].into(),
            ) {
                None => return *desk.errand = Errand::Unsaved(intent),
                Some(Answer::Yes) => desk.save(Some(intent)),
                Some(Answer::No) => desk.carry_out(intent),
                Some(Answer::Cancel) => {}
            }
        }
        Errand::Where(mut browser, purpose) => match browser.show(ui.ctx()) {
            Browsed::NotYet => return *desk.errand = Errand::Where(browser, purpose),
            Browsed::Cancelled => {}
            Browsed::Picked(path)
                if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(purpose.extension())) =>
            {
                desk.write(path, purpose)
            }
            // The browser has only asked about overwriting the name as it was typed.
            Browsed::Picked(path) => match path.with_added_extension(purpose.extension()) {
                path if path.exists() => *desk.errand = Errand::Overwrite(path, purpose),
                path => desk.write(path, purpose),
            },
        },
        Errand::Overwrite(path, purpose) => {
            match ask(
                ui,
                "Replace the file?",
                &format!("{} already exists.", file_name(&path)),
                vec![cancel(), (Button::new("Replace"), Answer::Yes)],
            ) {
                None => return *desk.errand = Errand::Overwrite(path, purpose),
                Some(Answer::Yes) => desk.write(path, purpose),
                Some(_) => {}
            }
        }
    }
    desk.pace.keep_going();
}

fn ask(ui: &Ui, title: &str, text: &str, answers: Vec<(Button, Answer)>) -> Option<Answer> {
    gui::question(ui.ctx(), title, text, answers, Answer::Cancel)
}
