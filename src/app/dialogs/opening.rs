//! Opening a level from a file, from pasted text or from the library, to play it or to edit it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::app::gui::Notice;
use crate::app::input::{Action, FileDropped};
use crate::app::library::{LevelFile, LevelId, OpenedLevel, Sources};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::{Clipboard, Job, Reporter, Work, Workers, files};
use crate::app::schedule::{Pending, Resolve, ResolveSet};
use crate::app::states::{Dialog, Screen};
use crate::design::Reason;
use crate::format::{Case, Cases, Cause, Format, ReadError};
use crate::level::{Level, PlayAs};
use crate::solver::Solver;
use crate::words::capitalised;

pub fn plugin(app: &mut App) {
    app.init_resource::<Opening>().add_observer(begin).add_observer(open_dropped_file);
    app.add_observer(paste.run_if(not(in_state(Screen::Editor))));
    app.add_systems(Resolve, receive.in_set(ResolveSet::Receive));
}

#[derive(Clone, Debug)]
pub enum Source {
    File(PathBuf),
    Text(String),
    Library(LevelId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// With a role in place of the level's own.
    Play(Option<PlayAs>),
    Edit,
}

impl Purpose {
    pub fn on(screen: Screen) -> Self {
        if screen == Screen::Editor { Self::Edit } else { Self::Play(None) }
    }
}

/// What is to be opened, with the choices that have been made about it.
#[derive(Event, Clone, Debug)]
pub struct OpenLevel {
    pub(super) source: Source,
    pub(super) purpose: Purpose,
    pub(super) format: Option<Format>,
    pub(super) case: Option<usize>,
}

/// What the player has to settle before a level can open.
#[derive(Resource)]
pub(super) enum Question {
    Format(OpenLevel),
    /// With a few words on each case.
    Case(OpenLevel, Vec<String>),
    WhetherToPlay {
        start: Box<StartGame>,
        reason: String,
        can_be_played: bool,
    },
}

enum Outcome {
    Play(StartGame),
    Edit(OpenedLevel),
    Ask(Question),
    Failed(String),
}

#[derive(Resource, Default)]
struct Opening(Work<ReadLevel>);

fn begin(open: On<OpenLevel>, mut commands: Commands, sources: Res<Sources>, workers: Res<Workers>) {
    commands.insert_resource(Opening(Work::new(&workers, ReadLevel(open.clone(), sources.clone()))));
    commands.set_state_if_neq(Dialog::None);
}

fn open_dropped_file(dropped: On<FileDropped>, screen: Res<State<Screen>>, mut commands: Commands) {
    commands.trigger(OpenLevel::new(Source::File(dropped.0.clone()), Purpose::on(*screen.get())));
}

fn paste(action: On<Action>, mut clipboard: Clipboard, mut commands: Commands) {
    if *action == Action::Paste {
        commands.trigger(OpenLevel::new(Source::Text(clipboard.text()), Purpose::Play(None)));
    }
}

fn receive(mut opening: ResMut<Opening>, mut pending: ResMut<Pending>, mut commands: Commands) {
    match opening.0.poll() {
        // Keys that follow are meant for the level.
        None if opening.0.is_pending() => pending.add(Pending::Work),
        None => {}
        Some(Ok(Outcome::Play(start))) => commands.trigger(start),
        Some(Ok(Outcome::Edit(level))) => commands.trigger(StartEditing::Open(level)),
        Some(Ok(Outcome::Ask(question))) => {
            commands.insert_resource(question);
            commands.set_state_if_neq(Dialog::OpeningQuestion);
        }
        Some(Ok(Outcome::Failed(problem))) => commands.trigger(Notice::problem(problem)),
        Some(Err(failure)) => commands.trigger(Notice::problem(format_args!("cannot open the level: {failure}"))),
    }
}

struct ReadLevel(OpenLevel, Sources);

impl Job for ReadLevel {
    type Report = ();
    type Output = Outcome;

    fn run(self, _: &Reporter<()>) -> Outcome {
        let Self(open, sources) = self;
        let read = match &open.source {
            Source::Library(id) => {
                Ok(sources.load(id).map_or_else(|why| open.failed(&why), |level| open.finish(level)))
            }
            Source::File(path) => LevelFile::cases(path, open.format).and_then(|cases| open.pick(cases, Some(path))),
            Source::Text(text) => Cases::read(text.as_bytes(), open.format).and_then(|cases| open.pick(cases, None)),
        };
        read.unwrap_or_else(|error| match *error.cause {
            Cause::Ambiguous => Outcome::Ask(Question::Format(open)),
            _ => open.failed(&error),
        })
    }
}

impl OpenLevel {
    pub fn new(source: Source, purpose: Purpose) -> Self {
        Self { source, purpose, format: None, case: None }
    }

    fn failed(&self, error: &dyn Display) -> Outcome {
        let what = match &self.source {
            Source::File(path) => files::file_name(path),
            Source::Text(_) => "the pasted text".into(),
            Source::Library(_) => "the level".into(),
        };
        Outcome::Failed(format!("cannot open {what}: {error}"))
    }

    fn pick(&self, mut cases: Cases, path: Option<&Path>) -> Result<Outcome, ReadError> {
        let first = cases.pick(self.case.unwrap_or(1));
        if self.case.is_none() {
            let summary = |case: &Result<Case, ReadError>| {
                case.as_ref().map_or("broken".into(), |case| case.draft.map.size().to_string())
            };
            let summaries: Vec<String> =
                [summary(&first)].into_iter().chain(cases.by_ref().map(|case| summary(&case))).collect();
            if summaries.len() > 1 {
                return Ok(Outcome::Ask(Question::Case(self.clone(), summaries)));
            }
        }
        let case = first?.named_after(path.unwrap_or(Path::new("Pasted level")));
        let file = path.map(|path| LevelFile { path: path.into(), format: cases.format(), case: case.number });
        Ok(OpenedLevel::new(case.draft, file).map_or_else(|error| self.failed(&error), |level| self.finish(level)))
    }

    fn finish(&self, level: OpenedLevel) -> Outcome {
        let Purpose::Play(play_as) = self.purpose else { return Outcome::Edit(level) };
        let doubt = match Level::new(level.draft.clone()) {
            // The library's levels can be won, but for a game that the player chose to begin all the same.
            Ok(_) if matches!(self.source, Source::Library(_)) => None,
            Ok(level) => Solver::new(&level).par().is_none().then(|| (capitalised(Reason::of(&level)), true)),
            Err(flaw) => Some((capitalised(flaw), false)),
        };
        let start = StartGame { resumes: true, play_as, ..StartGame::new(level) };
        match doubt {
            None => Outcome::Play(start),
            Some((reason, can_be_played)) => {
                Outcome::Ask(Question::WhetherToPlay { start: start.into(), reason, can_be_played })
            }
        }
    }
}
