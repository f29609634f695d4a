//! The searches for suggested edits and for castings.

use std::collections::HashSet;

use bevy::prelude::*;

use super::action::Action;
use super::document::Document;
use super::insight::{self, Insight, is_same_puzzle};
use super::tools::Bench;
use crate::app::frame::{Pace, Stage};
use crate::app::job::Job;
use crate::app::screen::Screen;
use crate::design::casting::{self, Casting};
use crate::design::suggestions::{self, Suggestion};
use crate::level::{Draft, Level};

/// On a map of up to this many cells, suggestions come without being asked for.
const AUTOMATIC_CELLS: usize = 24 * 14;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ideas>()
        .add_systems(Update, search.after(insight::study).in_set(Stage::React).run_if(in_state(Screen::Editor)));
    app.add_systems(OnExit(Screen::Editor), |mut ideas: ResMut<Ideas>| ideas.drop_unfinished());
}

/// A search that reports a known number of times, each with any number of finds.
pub struct Search<T> {
    /// What was searched. The finds are thrown away when the draft no longer matches it.
    subject: Draft,
    job: Option<Job<Vec<T>>>,
    reports: usize,
    expected_reports: usize,
    pub finds: Vec<T>,
}

impl<T: Send + 'static> Search<T> {
    fn new(subject: Draft, expected_reports: usize, job: Job<Vec<T>>) -> Self {
        Self { subject, job: Some(job), reports: 0, expected_reports, finds: Vec::new() }
    }

    /// How far it has got, from 0 to 1, while it is running.
    pub fn progress(&self) -> Option<f32> {
        self.job.as_ref().map(|_| self.reports as f32 / self.expected_reports as f32)
    }

    pub fn is_complete(&self) -> bool {
        self.reports == self.expected_reports
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    /// Takes in what has been found, and says whether there was any news.
    fn gather(&mut self) -> bool {
        let before = self.reports;
        while let Some(more) = self.job.as_mut().and_then(Job::poll) {
            self.finds.extend(more);
            self.reports += 1;
        }
        self.job.take_if(|job| job.is_finished());
        self.reports > before
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Suggestions,
    Castings,
}

#[derive(Resource, Default)]
pub struct Ideas {
    pub tab: Tab,
    pub suggestions: Option<Search<Suggestion>>,
    pub castings: Option<Search<Casting>>,
    /// Each search for castings takes the next seed, so that asking again finds others.
    seed: u64,
}

impl Ideas {
    pub fn is_too_large(draft: &Draft) -> bool {
        draft.map.size().longest_side() > suggestions::MAX_SEARCHED_SIDE
    }

    /// The best suggestion for each cell, best first.
    pub fn best_suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        let mut seen = HashSet::new();
        self.suggestions.iter().flat_map(|search| &search.finds).filter(move |suggestion| seen.insert(suggestion.cell))
    }

    /// A playtest should have the machine to itself.
    fn drop_unfinished(&mut self) {
        self.suggestions.take_if(|search| search.progress().is_some());
        self.castings.iter_mut().for_each(Search::cancel);
    }

    fn suggest(&mut self, draft: &Draft) {
        self.suggestions = Level::new(draft.clone()).ok().map(|level| {
            let job = Job::spawn(move |outbox| {
                suggestions::search(&level, || outbox.is_wanted(), |found| _ = outbox.send(found))
            });
            Search::new(draft.clone(), draft.map.size().cell_count(), job)
        });
    }

    fn cast(&mut self, draft: &Draft) {
        self.seed += 1;
        let (searched, seed) = (draft.clone(), self.seed);
        let job = Job::spawn(move |outbox| {
            casting::search(&searched, seed, || outbox.is_wanted(), |found| _ = outbox.send(Vec::from_iter(found)))
        });
        self.castings = Some(Search::new(casting::ground(draft), casting::ATTEMPTS, job));
    }
}

fn search(
    mut actions: MessageReader<Action>,
    document: Res<Document>,
    insight: Res<Insight>,
    bench: Res<Bench>,
    mut ideas: ResMut<Ideas>,
    mut pace: ResMut<Pace>,
) {
    let draft = document.draft();
    ideas.suggestions.take_if(|search| !is_same_puzzle(&search.subject, draft));
    // Trying one casting must not take the others away, so only the ground counts.
    ideas.castings.take_if(|search| !is_same_puzzle(&search.subject, &casting::ground(draft)));
    for action in actions.read() {
        match action {
            Action::Suggest => ideas.tab = Tab::Suggestions,
            Action::Cast => ideas.tab = Tab::Castings,
            _ => continue,
        }
        match ideas.tab {
            _ if Ideas::is_too_large(draft) => {}
            Tab::Suggestions => ideas.suggest(draft),
            Tab::Castings => {
                ideas.drop_unfinished();
                ideas.cast(draft);
            }
        }
    }
    let is_at_rest = insight.figures.is_some() && !bench.is_dragging();
    let is_small = draft.map.size().cell_count() <= AUTOMATIC_CELLS && !Ideas::is_too_large(draft);
    if ideas.tab == Tab::Suggestions && ideas.suggestions.is_none() && is_at_rest && is_small {
        ideas.suggest(draft);
    }
    if let Some(search) = ideas.suggestions.as_mut()
        && search.gather()
    {
        search.finds.sort_by_key(Suggestion::rank);
        pace.keep_going();
    }
    if let Some(search) = ideas.castings.as_mut()
        && search.gather()
    {
        search.finds.sort_by_key(|casting| (std::cmp::Reverse(casting.par), casting.slack.unwrap_or(u32::MAX)));
        search.finds.dedup();
        pace.keep_going();
    }
}
