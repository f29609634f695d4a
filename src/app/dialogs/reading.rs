//! The job that reads what is to be opened, and finds what the player still has to settle.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::app::gui::Picture;
use crate::app::library::{
    Backup, LevelFile, LevelId, Linked, OpenedLevel, Pack, PackKind, PackPlace, Progress, Sources, by_pack, find_kept,
};
use crate::app::navigation::StartGame;
use crate::app::platform::files::{self, Folder};
use crate::app::platform::{Job, Length, Reporter};
use crate::app::states::Screen;
use crate::design::Reason;
use crate::format::{Case, Cases, Cause, Format, ReadError};
use crate::level::{Level, PlayAs};
use crate::picture::thumbnail;
use crate::rules::{Line, Round};
use crate::solver::Solver;
use crate::text::{Translate, t};

pub(super) const CASES_A_PAGE: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum OpenFrom {
    /// A level, a pack or a pack's folder.
    File(PathBuf),
    Text(String),
    Link(String),
    Library(LevelId),
    /// The first of these that can be played.
    FirstOf(#[serde(with = "by_pack")] Vec<PackPlace>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
#[derive(Event, Clone, Debug, Serialize, Deserialize)]
pub struct OpenLevel {
    pub(super) source: OpenFrom,
    pub(super) purpose: Purpose,
    pub(super) place: Option<PackPlace>,
    pub(super) format: Option<Format>,
    pub(super) case: Option<usize>,
    /// Of the cases to choose from, once the player has turned one.
    pub(super) page: Option<usize>,
    /// The line in its link, once that has been read.
    pub(super) replay: Option<Line>,
}

/// What the player has to settle before a level can open.
#[derive(Resource, Serialize, Deserialize)]
pub(super) enum Question {
    Format(OpenLevel),
    Case { open: OpenLevel, total: usize, shown: Vec<CaseSummary> },
    WhetherToImport(PathBuf),
    WhetherToKeep(Arc<Pack>, Purpose),
    WhetherToPlay { start: Box<StartGame>, reason: String, can_be_played: bool },
}

#[derive(Serialize, Deserialize)]
pub(super) struct CaseSummary {
    pub number: usize,
    pub picture: Option<Picture>,
    pub size: String,
    /// Par, or why there is none.
    pub verdict: Result<Round, String>,
}

impl CaseSummary {
    fn new(number: usize, case: Result<Case, ReadError>) -> Self {
        let Ok(Case { draft, .. }) = case else {
            return Self { number, picture: None, size: String::new(), verdict: Err(t!("case-broken").into()) };
        };
        let (picture, size) = (Some(thumbnail(&draft, default()).into()), draft.map.size().translated());
        let verdict = Level::new(draft)
            .map_err(|_| t!("case-not-playable"))
            .and_then(|level| Solver::new(&level).par().ok_or(t!("no-solution")))
            .map_err(String::from);
        Self { number, picture, size, verdict }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum ReadResult {
    Play(StartGame),
    Edit(OpenedLevel),
    Ask(Question),
    /// The rest of the pack is broken.
    NoMore,
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReadLevel {
    pub open: OpenLevel,
    pub sources: Sources,
    /// These two tell which Daily is meant.
    pub progress: Progress,
    pub today: NaiveDate,
}

/// What is known of a link that has been read.
#[derive(Serialize, Deserialize)]
pub(super) enum LinkNews {
    New(Linked),
    /// The player has its levels already, and it is those that open.
    Kept,
    /// Why its line cannot be watched.
    BadLine(String),
}

impl Job for ReadLevel {
    type Report = LinkNews;
    type Output = ReadResult;

    const LENGTH: Length<Self> = Length::LONG_WITH_FILES;

    fn run(self, reporter: &Reporter<LinkNews>) -> ReadResult {
        let Self { mut open, sources, progress, today } = self;
        let read = match open.source.clone() {
            OpenFrom::FirstOf(places) => Ok(open.first_of(places, &sources)),
            // Reading it again is what says why it is broken.
            OpenFrom::Library(ref id @ LevelId::Text(ref text, ..)) if sources.load(id).is_err() => {
                Cases::read(text.as_bytes(), Some(Format::Ron)).and_then(|cases| open.pick(cases, None))
            }
            OpenFrom::Library(id) => {
                let level = sources.open(&id, &progress, today);
                Ok(level.map_or_else(|why| open.failed(&why), |level| open.finish(level)))
            }
            OpenFrom::File(ref path) if let Some(folder) = Folder::meant_by(path) => {
                Folder::read(folder).map(|folder| open.offer(sources.pack_of(&folder), &sources)).map_err(Into::into)
            }
            OpenFrom::File(path) if Backup::is_in(&path) => Ok(ReadResult::Ask(Question::WhetherToImport(path))),
            OpenFrom::File(path) => {
                open.place = open.place.take().or_else(|| sources.place_of(&path));
                LevelFile::cases(&path, open.format).and_then(|cases| {
                    open.take_line(&cases, reporter);
                    open.pick(cases, Some(&path))
                })
            }
            OpenFrom::Text(text) | OpenFrom::Link(text) => {
                Cases::read(text.as_bytes(), open.format).and_then(|cases| {
                    open.take_line(&cases, reporter);
                    if cases.is_link() { open.follow_link(cases, &sources, reporter) } else { open.pick(cases, None) }
                })
            }
        };
        read.unwrap_or_else(|error| match *error.cause {
            Cause::Ambiguous => ReadResult::Ask(Question::Format(open)),
            _ => open.failed(&error),
        })
    }
}

impl OpenLevel {
    pub fn new(source: OpenFrom, purpose: Purpose) -> Self {
        Self { source, purpose, place: None, format: None, case: None, page: None, replay: None }
    }

    pub fn in_pack(place: PackPlace, purpose: Purpose) -> Self {
        // A file is read as any other is, which is also what says why it is broken or cannot be won.
        let source =
            place.id().path().map_or_else(|| OpenFrom::Library(place.id().clone()), |path| OpenFrom::File(path.into()));
        Self { place: Some(place), ..Self::new(source, purpose) }
    }

    fn take_line(&mut self, cases: &Cases, news: &Reporter<LinkNews>) {
        match cases.linked_line() {
            Some(Ok(line)) => self.replay = Some(line),
            Some(Err(fault)) if self.purpose != Purpose::Edit => news.report(LinkNews::BadLine(fault.translated())),
            _ => {}
        }
    }

    fn failed(&self, why: &dyn Translate) -> ReadResult {
        let what = match &self.source {
            OpenFrom::File(path) => files::file_name(path),
            OpenFrom::Text(_) => t!("the-pasted-text").into(),
            OpenFrom::Link(_) => t!("the-link").into(),
            OpenFrom::Library(id) => id.fallback_name(),
            OpenFrom::FirstOf(_) => t!("the-pack").into(),
        };
        ReadResult::Failed(t!("cannot-open", what, why))
    }

    fn first_of(&self, places: Vec<PackPlace>, sources: &Sources) -> ReadResult {
        let open = |place: PackPlace| {
            let will_do =
                |level: &OpenedLevel| self.purpose == Purpose::Edit || Level::new(level.draft.clone()).is_ok();
            let level = sources.load(place.id()).ok().filter(will_do)?;
            Some(Self::in_pack(place, self.purpose).finish(level))
        };
        let none = if self.purpose == Purpose::Edit { self.failed(&t!("rest-is-broken")) } else { ReadResult::NoMore };
        places.into_iter().find_map(open).unwrap_or(none)
    }

    fn offer(&self, pack: Pack, sources: &Sources) -> ReadResult {
        let pack = Arc::new(pack);
        match pack.kind {
            _ if pack.levels.is_empty() => self.failed(&Cause::NoLevelFiles),
            PackKind::Visiting => ReadResult::Ask(Question::WhetherToKeep(pack, self.purpose)),
            _ => self.first_of(pack.places().collect(), sources),
        }
    }

    /// It is played at once, and the game offers to keep it.
    fn follow_link(
        &self,
        mut cases: Cases,
        sources: &Sources,
        news: &Reporter<LinkNews>,
    ) -> Result<ReadResult, ReadError> {
        let linked = match cases.pack() {
            Some(text) => Linked::pack(text),
            None => match OpenedLevel::new(cases.pick(1)?.named_after(t!("shared-level").as_ref()).draft, None) {
                Ok(level) if sources.campaign.find(&level.draft).is_some() => return Ok(self.finish(level)),
                Ok(level) => Linked::level(&level.draft),
                Err(too_large) => return Ok(self.failed(&too_large)),
            },
        };
        let pack = Arc::new(linked.to_pack());
        let kept = find_kept(sources, &pack);
        let outcome = match kept.clone().or_else(|| pack.places().next()) {
            None => ReadResult::NoMore,
            Some(first) if pack.is_one_level() => match sources.load(first.id()) {
                Ok(level) => Self { replay: self.replay.clone(), ..Self::in_pack(first, self.purpose) }.finish(level),
                Err(why) => return Ok(self.failed(&why)),
            },
            Some(first) => self.first_of(first.pack().places().collect(), sources),
        };
        if matches!(outcome, ReadResult::NoMore) {
            return Ok(self.failed(&t!("none-playable")));
        }
        news.report(if kept.is_some() { LinkNews::Kept } else { LinkNews::New(linked) });
        Ok(outcome)
    }

    fn pick(&self, mut cases: Cases, path: Option<&Path>) -> Result<ReadResult, ReadError> {
        if let Some(text) = cases.pack() {
            let pack = Pack::of_text(text, path.unwrap_or(Path::new(t!("pasted-pack"))));
            return Ok(ReadResult::Ask(Question::WhetherToKeep(pack.into(), self.purpose)));
        }
        let (format, first) = (cases.format(), cases.pick(self.case.unwrap_or(1)));
        if self.case.is_none()
            && let Some(second) = cases.next()
        {
            let (mut total, mut shown) = (0, Vec::new());
            for case in [first, second].into_iter().chain(cases) {
                let is_shown = total / CASES_A_PAGE == self.page.unwrap_or(0);
                total += 1;
                shown.extend(is_shown.then(|| CaseSummary::new(total, case)));
            }
            return Ok(ReadResult::Ask(Question::Case { open: self.clone(), total, shown }));
        }
        let case = first?.named_after(path.unwrap_or(Path::new(t!("pasted-level"))));
        let file = path.map(|path| LevelFile { path: path.into(), format, case: case.number });
        Ok(self.finish_case(case, file))
    }

    fn finish_case(&self, case: Case, file: Option<LevelFile>) -> ReadResult {
        OpenedLevel::new(case.draft, file).map_or_else(|error| self.failed(&error), |level| self.finish(level))
    }

    fn finish(&self, level: OpenedLevel) -> ReadResult {
        let level = OpenedLevel { place: self.place.clone(), ..level };
        let Purpose::Play(play_as) = self.purpose else { return ReadResult::Edit(level) };
        let doubt = match Level::new(level.draft.clone()) {
            // The player chose to begin that game all the same.
            Ok(_) if matches!(self.source, OpenFrom::Library(LevelId::LastPlayed)) => None,
            // A line can be watched whether or not any wins.
            Ok(_) if self.replay.is_some() => None,
            Ok(level) => Solver::new(&level).par().is_none().then(|| (Reason::of(&level).translated(), true)),
            Err(flaw) => Some((flaw.translated(), false)),
        };
        let start = StartGame { resumes: true, play_as, replay: self.replay.clone(), ..StartGame::new(level) };
        match doubt {
            None => ReadResult::Play(start),
            Some((reason, can_be_played)) => {
                ReadResult::Ask(Question::WhetherToPlay { start: start.into(), reason, can_be_played })
            }
        }
    }
}
