//! The searches for suggested edits and for starts.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, is_same_idea, is_same_puzzle};
use super::document::Document;
use super::tools::Toolbox;
use crate::app::gui::Notice;
use crate::app::input::Action;
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::design::starts::{self, Starts};
use crate::design::suggestions::{self, Suggestion};
use crate::design::{Aim, Locks};
use crate::level::{Draft, Level, Tile};
use crate::solver::MAX_SIDE_FOR_LEGS;
use crate::text::t;

/// On a map of up to this many cells, suggestions come without being asked for.
const AUTOMATIC_CELLS: usize = 24 * 14;

pub fn plugin(app: &mut App) {
    app.init_resource::<Searches>()
        .add_observer(ask.run_if(in_state(Screen::Editor)))
        .add_observer(cancel)
        .add_observer(set_aim);
    app.add_observer(|chosen: On<Tab>, mut searches: ResMut<Searches>| searches.tab = *chosen);
    app.add_observer(|filter: On<FilterByTile>, mut searches: ResMut<Searches>| searches.only_tile = filter.0);
    // A trim or a reload replaces the map in `React`, and the panels must not list what was found for the old one.
    app.add_systems(Update, search.after(FrameSet::React).before(FrameSet::Interface).run_if(in_state(Screen::Editor)));
    app.add_systems(OnExit(Screen::Editor), |mut searches: ResMut<Searches>| searches.drop_unfinished());
}

/// Trigger one to show it.
#[derive(Event, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Level,
    Idea,
    Suggestions,
    Starts,
}

#[derive(Event)]
pub struct SetAim(pub Aim);

/// Lists only the suggestions that put down or move this tile.
#[derive(Event)]
pub struct FilterByTile(pub Option<Tile>);

/// Stops the search of the tab that is shown.
#[derive(Event)]
pub struct CancelSearch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchState {
    /// Not begun, or cancelled.
    Idle,
    /// With how far it has got, from 0 to 1.
    Running(f32),
    Complete,
}

/// All that a search depends on. Its finds are thrown away when the draft no longer matches it.
struct Premise {
    draft: Draft,
    locks: Locks,
    /// What a search for starts places, and whether each is pinned.
    fittings: Vec<(Tile, bool)>,
}

impl Premise {
    fn of_suggestions(document: &Document) -> Self {
        Self { draft: document.draft().clone(), locks: document.locks().clone(), fittings: Vec::new() }
    }

    /// Trying one find must not take the others away, so it does not count where the fittings are.
    fn of_starts(document: &Document) -> Self {
        let (draft, fittings) = starts::stock(document.draft(), document.locks());
        Self { draft, locks: document.locks().clone(), fittings }
    }

    fn is_like(&self, Self { draft, locks, fittings }: &Self) -> bool {
        is_same_puzzle(&self.draft, draft)
            && is_same_idea(&self.draft, draft)
            && (&self.locks, &self.fittings) == (locks, fittings)
    }
}

/// A search that reports a known number of times, each with any number of finds.
pub struct DraftSearch<J: Job<Report = Vec<T>>, T> {
    premise: Premise,
    work: Work<J>,
    reports: usize,
    expected_reports: usize,
    pub finds: Vec<T>,
}

impl<J: Job<Report = Vec<T>>, T> DraftSearch<J, T> {
    fn new(premise: Premise, expected_reports: usize, work: Work<J>) -> Self {
        Self { premise, work, reports: 0, expected_reports, finds: Vec::new() }
    }

    pub fn state(&self) -> SearchState {
        if self.work.is_pending() {
            SearchState::Running(self.reports as f32 / self.expected_reports as f32)
        } else if self.reports == self.expected_reports {
            SearchState::Complete
        } else {
            SearchState::Idle
        }
    }

    /// Takes in what has been found, and says whether there was any news.
    fn gather(&mut self, commands: &mut Commands) -> bool {
        let before = self.reports;
        let outcome = self.work.poll_with(|more| {
            self.finds.extend(more);
            self.reports += 1;
        });
        if let Some(Err(failure)) = outcome {
            commands.trigger(Notice::problem(t!("search-stopped", failure)));
        }
        self.reports > before
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindSuggestions(Level, Locks, Aim);

impl Job for FindSuggestions {
    type Report = Vec<Suggestion>;
    type Output = ();

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<Self::Report>) {
        suggestions::search(&self.0, &self.1, self.2, || reporter.is_wanted(), |found| reporter.report(found));
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindStarts {
    draft: Draft,
    locks: Locks,
    aim: Aim,
    seed: u64,
}

impl Job for FindStarts {
    type Report = Vec<Starts>;
    type Output = ();

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<Self::Report>) {
        starts::search(
            &self.draft,
            &self.locks,
            self.aim,
            self.seed,
            || reporter.is_wanted(),
            |found| reporter.report(Vec::from_iter(found)),
        );
    }
}

#[derive(Resource, Default)]
pub struct Searches {
    pub tab: Tab,
    pub aim: Aim,
    pub only_tile: Option<Tile>,
    pub suggestions: Option<DraftSearch<FindSuggestions, Suggestion>>,
    pub starts: Option<DraftSearch<FindStarts, Starts>>,
    /// Each search for starts takes the next seed, so that asking again finds others.
    seed: u64,
}

impl Searches {
    /// The longest side of a map that can be searched.
    pub fn max_side(&self) -> usize {
        if self.aim == Aim::MoreLegs { MAX_SIDE_FOR_LEGS } else { suggestions::MAX_SEARCHED_SIDE }
    }

    pub fn is_too_large(&self, draft: &Draft) -> bool {
        draft.map.size().longest_side() > self.max_side()
    }

    /// The best suggestion for each cell, of those that pass the filter, best first.
    pub fn best_suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        let mut seen = HashSet::new();
        let all = self.suggestions.iter().flat_map(|search| &search.finds);
        all.filter(move |found| {
            self.only_tile.is_none_or(|tile| tile == found.repaint.tile) && seen.insert(found.repaint.cell)
        })
    }

    /// A playtest should have the machine to itself.
    fn drop_unfinished(&mut self) {
        self.suggestions.take_if(|search| search.work.is_pending());
        if let Some(search) = &mut self.starts {
            search.work.cancel();
        }
    }

    /// Begins the search of the tab that is shown.
    fn search(&mut self, document: &Document, workers: &Workers) {
        match self.tab {
            _ if self.is_too_large(document.draft()) => {}
            Tab::Suggestions => self.suggest(document, workers),
            Tab::Starts => self.find_starts(document, workers),
            Tab::Level | Tab::Idea => {}
        }
    }

    fn suggest(&mut self, document: &Document, workers: &Workers) {
        let (draft, locks) = (document.draft(), document.locks());
        let job = Level::new(draft.clone()).ok().map(|level| FindSuggestions(level, locks.clone(), self.aim));
        let reports = draft.map.size().cell_count();
        self.suggestions =
            job.map(|job| DraftSearch::new(Premise::of_suggestions(document), reports, Work::new(workers, job)));
    }

    fn find_starts(&mut self, document: &Document, workers: &Workers) {
        self.drop_unfinished();
        self.seed += 1;
        let (draft, locks) = (document.draft(), document.locks());
        let job = FindStarts { draft: draft.clone(), locks: locks.clone(), aim: self.aim, seed: self.seed };
        self.starts = Some(DraftSearch::new(Premise::of_starts(document), starts::ATTEMPTS, Work::new(workers, job)));
    }
}

fn ask(action: On<Action>, document: Res<Document>, mut searches: ResMut<Searches>, workers: Res<Workers>) {
    searches.tab = match *action {
        Action::Suggest => Tab::Suggestions,
        Action::FindStarts => Tab::Starts,
        _ => return,
    };
    searches.search(&document, &workers);
}

fn set_aim(aim: On<SetAim>, document: Res<Document>, mut searches: ResMut<Searches>, workers: Res<Workers>) {
    (searches.aim, searches.suggestions, searches.starts) = (aim.0, None, None);
    searches.search(&document, &workers);
}

fn cancel(_: On<CancelSearch>, mut searches: ResMut<Searches>) {
    match &mut *searches {
        Searches { tab: Tab::Suggestions, suggestions: Some(search), .. } => search.work.cancel(),
        Searches { tab: Tab::Starts, starts: Some(search), .. } => search.work.cancel(),
        _ => {}
    }
}

fn search(
    document: Res<Document>,
    analysis: Res<Analysis>,
    toolbox: Res<Toolbox>,
    mut searches: ResMut<Searches>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let draft = document.draft();
    searches.suggestions.take_if(|search| !search.premise.is_like(&Premise::of_suggestions(&document)));
    searches.starts.take_if(|search| !search.premise.is_like(&Premise::of_starts(&document)));
    let is_at_rest = analysis.findings.is_some() && !toolbox.is_dragging();
    let is_small = draft.map.size().cell_count() <= AUTOMATIC_CELLS && !searches.is_too_large(draft);
    if searches.tab != Tab::Starts && searches.suggestions.is_none() && is_at_rest && is_small {
        searches.suggest(&document, &workers);
    }
    if let Some(search) = searches.suggestions.as_mut()
        && search.gather(&mut commands)
    {
        search.finds.sort_by_key(Suggestion::rank);
    }
    if let Some(search) = searches.starts.as_mut()
        && search.gather(&mut commands)
    {
        starts::rank(&mut search.finds);
    }
}
