//! Opening a level from a file or from pasted text, to play it or, in the editor, to edit it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{DragValue, Ui};

use super::{Browsed, Browser};
use crate::app::frame::{Pace, Stage};
use crate::app::gui::{self, Button};
use crate::app::job::Job;
use crate::app::level_file::{LevelFile, Opened, file_name};
use crate::app::notices::Notices;
use crate::app::screen::{Booking, Screen, StartEditing};
use crate::app::store::{Settings, Store};
use crate::design::Reason;
use crate::format::{Case, Cases, Cause, Format, ReadError};
use crate::level::{Level, PlayAs};
use crate::solver::Solver;
use crate::words::capitalised;

/// A longer contest file is picked from by number.
const MOST_CASES_LISTED: usize = 12;

pub fn plugin(app: &mut App) {
    app.add_message::<OpenLevel>().add_message::<FileDragAndDrop>().init_resource::<Opening>();
    app.add_systems(Update, (open_dropped_files, begin).chain().in_set(Stage::Input));
}

#[derive(Message, Clone, Debug)]
pub enum OpenLevel {
    /// Ask which file.
    Browse,
    File(PathBuf, Option<PlayAs>),
    Text(String),
}

/// What is being opened, with the choices that have been made about it.
#[derive(Clone, Default)]
struct Request {
    /// Without one, the level is in `text`.
    path: Option<PathBuf>,
    text: String,
    format: Option<Format>,
    case: Option<usize>,
    play_as: Option<PlayAs>,
}

#[derive(Resource, Default)]
enum Opening {
    #[default]
    Idle,
    Browsing(Browser),
    Reading(Job<Opening>),
    Failed(String),
    WhichFormat(Request),
    /// With a few words on each case.
    WhichCase(Request, Vec<String>),
    /// With the reason why it cannot be won or played, if there is one.
    Read(Box<Booking>, Option<Doubt>),
}

struct Doubt {
    reason: String,
    can_be_played: bool,
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut open: MessageWriter<OpenLevel>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open.write(OpenLevel::File(path_buf.clone(), None));
        }
    }
}

fn begin(
    mut requests: MessageReader<OpenLevel>,
    mut opening: ResMut<Opening>,
    store: Res<Store>,
    settings: Res<Settings>,
) {
    for request in requests.read() {
        *opening = match request.clone() {
            OpenLevel::Browse => {
                Opening::Browsing(Browser::to_open("Open a level", settings.recent_folder().unwrap_or(&store.levels())))
            }
            OpenLevel::File(path, play_as) => Request { path: Some(path), play_as, ..default() }.start(),
            OpenLevel::Text(text) => Request { text, ..default() }.start(),
        };
    }
}

impl Request {
    fn start(self) -> Opening {
        Opening::Reading(Job::spawn(move |outbox| {
            outbox.send(match self.read() {
                Ok(next) => next,
                Err(error) if matches!(*error.cause, Cause::Ambiguous) => Opening::WhichFormat(self),
                Err(error) => self.failed(&error),
            });
        }))
    }

    fn failed(&self, error: &dyn std::fmt::Display) -> Opening {
        Opening::Failed(format!(
            "cannot open {}: {error}",
            self.path.as_deref().map_or("the pasted text".into(), file_name)
        ))
    }

    fn read(&self) -> Result<Opening, ReadError> {
        let mut cases = match &self.path {
            Some(path) => Cases::open(path, self.format),
            None => Cases::read(self.text.as_bytes(), self.format),
        }?;
        let first = cases.pick(self.case.unwrap_or(1));
        if self.case.is_none() {
            let summary = |case: &Result<Case, ReadError>| {
                case.as_ref().map_or("broken".into(), |case| case.draft.map.size().to_string())
            };
            let summaries: Vec<String> =
                [summary(&first)].into_iter().chain(cases.by_ref().map(|case| summary(&case))).collect();
            if summaries.len() > 1 {
                return Ok(Opening::WhichCase(self.clone(), summaries));
            }
        }
        let case = first?.named_after(self.path.as_deref().unwrap_or(Path::new("Pasted level")));
        let file = self.path.clone().map(|path| LevelFile { path, format: cases.format(), case: case.number });
        let opened = match Opened::new(case.draft, file) {
            Ok(opened) => opened,
            Err(error) => return Ok(self.failed(&error)),
        };
        let doubt = match Level::new(opened.draft.clone()) {
            Ok(level) if Solver::new(&level).par().is_some() => None,
            Ok(level) => Some(Doubt { reason: capitalised(Reason::of(&level)), can_be_played: true }),
            Err(flaw) => Some(Doubt { reason: capitalised(flaw), can_be_played: false }),
        };
        Ok(Opening::Read(Box::new(Booking { resumes: true, play_as: self.play_as, ..Booking::new(opened) }), doubt))
    }
}

pub(super) fn show(InMut(ui): InMut<Ui>, world: &mut World) {
    let mut opening = std::mem::take(&mut *world.resource_mut::<Opening>());
    let is_editing = *world.resource::<State<Screen>>() == Screen::Editor;
    let next = match &mut opening {
        Opening::Idle => None,
        Opening::Browsing(browser) => match browser.show(ui.ctx()) {
            Browsed::NotYet => None,
            Browsed::Cancelled => Some(Opening::Idle),
            Browsed::Picked(path) => Some(Request { path: Some(path), ..default() }.start()),
        },
        Opening::Reading(job) => job.poll_patiently(),
        Opening::Failed(problem) => {
            world.resource_mut::<Notices>().warn(problem);
            Some(Opening::Idle)
        }
        Opening::WhichFormat(request) => ask_format(ui, request),
        Opening::WhichCase(request, summaries) => ask_case(ui, request, summaries),
        Opening::Read(booking, doubt) => {
            let verdict = match doubt {
                _ if is_editing => Some(Verdict::Edit),
                None => Some(Verdict::Play),
                Some(doubt) => ask_whether_to_play(ui, doubt),
            };
            match verdict {
                Some(Verdict::Play) => _ = world.write_message((**booking).clone()),
                Some(Verdict::Edit) => _ = world.write_message(StartEditing::Open(booking.opened.clone())),
                _ => {}
            }
            verdict.map(|_| Opening::Idle)
        }
    };
    if next.is_some() {
        world.resource_mut::<Pace>().keep_going();
    }
    world.insert_resource(next.unwrap_or(opening));
}

fn ask_format(ui: &Ui, request: &Request) -> Option<Opening> {
    let text = "Its first numbers could be the size of a contest maze, or a row of plates.";
    let answers =
        [(Button::new("A contest file"), Some(Format::Contest)), (Button::new("A bare map"), Some(Format::Map))];
    let format = gui::question(ui.ctx(), "Which kind of file is this?", text, answers, None)?;
    Some(if format.is_some() { Request { format, ..request.clone() }.start() } else { Opening::Idle })
}

fn ask_case(ui: &Ui, request: &mut Request, summaries: &[String]) -> Option<Opening> {
    let (mut picked, mut cancels) = (None, false);
    let dismissed = gui::dialog(ui.ctx(), "Which case?", 508.0, |ui| {
        ui.horizontal_wrapped(|ui| {
            for (number, summary) in (1..=MOST_CASES_LISTED).zip(summaries) {
                if Button::new(format!("Case {number}: {summary}")).width(160.0).clicked(ui) {
                    picked = Some(number);
                }
            }
        });
        if summaries.len() > MOST_CASES_LISTED {
            ui.horizontal(|ui| {
                ui.label(format!("Or any of {}:", summaries.len()));
                ui.add(DragValue::new(request.case.get_or_insert(1)).range(1..=summaries.len()));
                picked = picked.or(request.case.filter(|_| Button::new("Open").height(28.0).clicked(ui)));
            });
        }
        cancels = Button::new("Cancel").key("Esc").clicked(ui);
    });
    picked
        .map(|case| Request { case: Some(case), ..request.clone() }.start())
        .or((dismissed || cancels).then_some(Opening::Idle))
}

#[derive(Clone, Copy)]
enum Verdict {
    Play,
    Edit,
    Leave,
}

fn ask_whether_to_play(ui: &Ui, doubt: &Doubt) -> Option<Verdict> {
    let title = if doubt.can_be_played { "This level cannot be won" } else { "This level cannot be played" };
    let options = [
        (Button::main("Open in the editor"), Verdict::Edit),
        (Button::new("Play anyway").enabled(doubt.can_be_played), Verdict::Play),
        (Button::new("Back"), Verdict::Leave),
    ];
    gui::question(ui.ctx(), title, &format!("{}.", doubt.reason), options, Verdict::Leave)
}
