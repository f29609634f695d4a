//! What the solver makes of the draft. It is worked out in the background after every change, verdict first.

use std::time::Duration;

use bevy::prelude::*;

use super::document::Document;
use crate::app::frame::{Pace, Stage};
use crate::app::job::{Job, Outbox};
use crate::app::screen::Screen;
use crate::design::{Figures, Reason, Warning, warnings};
use crate::level::{Cell, Draft, Flaw, Grid, Level, Person, Size, Tile};
use crate::rules::{Haunt, Puzzle, Round};
use crate::solver::{Exploration, Solver};

/// On a map of more cells than this, all but the verdict waits for a pause in the painting.
const QUICK_CELLS: usize = 32 * 32;
const PAUSE: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.init_resource::<Insight>().add_systems(Update, study.in_set(Stage::React).run_if(in_state(Screen::Editor)));
}

/// Par, or why there is none.
pub type Verdict = Result<Option<Round>, Flaw>;

/// One person's part in a best line.
pub struct Route {
    pub cells: Vec<Cell>,
    /// The cell on which each round ends, if they move in it.
    pub stops: Vec<(Round, Cell)>,
}

/// What the overlays show. The lists for A and B are empty if there is nothing to put in them.
pub struct Survey {
    pub size: Size,
    pub haunt: Haunt,
    pub arrivals: Vec<Grid<Option<Round>>>,
    pub routes: Vec<Route>,
    pub meetings: Vec<Cell>,
    pub reason: Option<Reason>,
    /// The last round that is worth looking at.
    pub last_round: Round,
}

enum Finding {
    Verdict(Verdict),
    Survey(Box<Survey>),
    Figures(Figures, Vec<Warning>),
}

#[derive(Resource, Default)]
pub struct Insight {
    /// The map of the idea under the mouse, which is studied in place of the draft's.
    pub preview: Option<Grid<Tile>>,
    /// The draft that all this is about.
    subject: Option<Draft>,
    job: Option<Job<Finding>>,
    /// `None` from the moment that the puzzle changes until the solver has answered.
    pub verdict: Option<Verdict>,
    pub reason: Option<Reason>,
    pub figures: Option<(Figures, Vec<Warning>)>,
    /// It stays until the next is ready, so that the overlays do not blink at every stroke.
    pub survey: Option<Survey>,
    /// Goes up when the survey is replaced.
    pub edition: u64,
}

/// Whether two drafts differ at most in their words.
pub fn is_same_puzzle(one: &Draft, other: &Draft) -> bool {
    (one.details.speeds, one.details.play_as, &one.map) == (other.details.speeds, other.details.play_as, &other.map)
}

pub fn study(document: Res<Document>, mut insight: ResMut<Insight>, mut pace: ResMut<Pace>) {
    let insight = &mut *insight;
    let previewed = insight.preview.clone().map(|map| Draft { map, details: document.draft().details.clone() });
    let draft = previewed.as_ref().unwrap_or(document.draft());
    let is_current = insight.subject.as_ref().is_some_and(|subject| is_same_puzzle(subject, draft));
    if !is_current {
        let draft = insight.subject.insert(draft.clone()).clone();
        (insight.verdict, insight.reason, insight.figures) = (None, None, None);
        insight.job = Some(Job::spawn(move |outbox| _ = examine(&draft, outbox)));
    }
    while let Some(finding) =
        insight.job.as_mut().and_then(|job| if is_current { job.poll() } else { job.poll_patiently() })
    {
        match finding {
            Finding::Verdict(verdict) => insight.verdict = Some(verdict),
            Finding::Survey(survey) => {
                (insight.reason, insight.survey, insight.edition) = (survey.reason, Some(*survey), insight.edition + 1)
            }
            Finding::Figures(figures, warnings) => insight.figures = Some((figures, warnings)),
        }
        pace.keep_going();
    }
}

/// Stops as soon as its findings are no longer wanted.
fn examine(draft: &Draft, outbox: &Outbox<Finding>) -> Option<()> {
    let report = |finding| outbox.send(finding).then_some(());
    let level = Level::new(draft.clone());
    let verdict = level.as_ref().map(|level| Solver::new(level).par()).map_err(|&flaw| flaw);
    report(Finding::Verdict(verdict))?;
    if draft.map.size().cell_count() > QUICK_CELLS {
        std::thread::sleep(PAUSE);
        outbox.is_wanted().then_some(())?;
    }
    let (Ok(level), Ok(par)) = (level, verdict) else {
        return report(Finding::Survey(Box::new(Survey::of_haunt(draft, Haunt::new(draft)))));
    };
    let puzzle = Puzzle::new(level);
    report(Finding::Survey(Box::new(Survey::of(&puzzle))))?;
    let solver = Solver::new(puzzle.level());
    let warnings = warnings(&solver, par);
    outbox.is_wanted().then_some(())?;
    report(Finding::Figures(Figures::of(&solver, par), warnings))
}

impl Survey {
    fn of_haunt(draft: &Draft, haunt: Haunt) -> Self {
        let (size, last_round) = (draft.map.size(), haunt.last_spread());
        Self { size, haunt, arrivals: Vec::new(), routes: Vec::new(), meetings: Vec::new(), reason: None, last_round }
    }

    fn of(puzzle: &Puzzle) -> Self {
        let exploration = Exploration::new(puzzle, puzzle.start());
        let arrivals = exploration.arrivals();
        let mut survey = Self::of_haunt(puzzle.level().draft(), puzzle.haunt().clone());
        if let Some(solution) = exploration.solution() {
            let route = |who: Person| {
                let mut steps: Vec<(Round, Cell)> =
                    puzzle.positions(puzzle.start(), &solution.moves).map(|at| (at.round, at.cell(who))).collect();
                steps.dedup_by_key(|&mut (_, cell)| cell);
                let stops = steps[1..].chunk_by(|one, next| one.0 == next.0).filter_map(<[_]>::last).copied().collect();
                Route { cells: steps.into_iter().map(|(_, cell)| cell).collect(), stops }
            };
            (survey.routes, survey.last_round) = (Person::BOTH.map(route).into(), solution.round);
            survey.meetings = exploration.meeting_cells(&arrivals);
        } else {
            let last_arrival = arrivals.iter().flat_map(|arrivals| arrivals.values()).flatten().max();
            survey.last_round = last_arrival.map_or(0, |round| round + 1);
            survey.reason = Some(Reason::of(puzzle.level()));
        }
        Self { arrivals: arrivals.into(), ..survey }
    }
}
