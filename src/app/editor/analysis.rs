//! What the solver makes of the draft. It is worked out in the background after every change, verdict first.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::survey::{Findings, Survey};
use super::tools::Toolbox;
use crate::app::gui::Notice;
use crate::app::input::Action;
use crate::app::platform::{Job, Length, Reporter, Work, WorkFailed, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::{Screen, StateScopedResources};
use crate::design::Reason;
use crate::level::{Draft, Flaw, Grid, Level, Tile};
use crate::rules::{Haunt, Round};
use crate::solver::Solver;
use crate::text::t;

/// On a map of more cells than this, all but the verdict waits for the end of a stroke.
const QUICK_CELLS: usize = 32 * 32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().init_resource_in::<Preview>(Screen::Editor);
    app.add_observer(preview.run_if(in_state(Screen::Editor)))
        .add_observer(end_preview.run_if(in_state(Screen::Editor)));
    app.add_systems(Update, analyse.in_set(FrameSet::React).run_if(in_state(Screen::Editor)));
}

/// Par, or why there is none.
pub type Verdict = Result<Option<Round>, Flaw>;

/// The map of the find under the mouse, which is shown and analysed in place of the draft's.
#[derive(Resource, Default)]
pub struct Preview(pub Option<Grid<Tile>>);

#[derive(Event)]
pub struct SetPreview(pub Option<Grid<Tile>>);

impl Preview {
    pub fn map<'a>(&'a self, document: &'a Document) -> &'a Grid<Tile> {
        self.0.as_ref().filter(|map| map.size() == document.map().size()).unwrap_or(document.map())
    }
}

fn preview(set: On<SetPreview>, mut preview: ResMut<Preview>) {
    preview.0.clone_from(&set.0);
}

fn end_preview(_: On<Action>, mut preview: ResMut<Preview>) {
    preview.0 = None;
}

#[derive(Resource, Default)]
pub struct Analysis {
    /// The draft that all this is about.
    subject: Option<Draft>,
    judging: Stage<FindVerdict>,
    surveying: Stage<MakeSurvey>,
    /// `None` from the moment that the puzzle changes until the solver has answered.
    pub verdict: Option<Verdict>,
    pub has_failed: bool,
    pub reason: Option<Reason>,
    pub findings: Option<Findings>,
    /// It stays until the next is ready, so that the overlays do not blink at every stroke.
    pub survey: Option<Survey>,
}

/// One job for the draft, and at most one more that has been told to stop, however fast the draft changes.
struct Stage<J: Job> {
    work: Work<J>,
    /// A search cannot stop halfway, and on a hard level it takes seconds. The next draft does not wait for it.
    abandoned: Work<J>,
    /// Whether the job that is running, or ran last, is about the present subject.
    is_current: bool,
}

impl<J: Job> Default for Stage<J> {
    fn default() -> Self {
        Self { work: default(), abandoned: default(), is_current: false }
    }
}

impl<J: Job> Stage<J> {
    fn outdate(&mut self) {
        self.work.ask_to_stop();
        self.is_current = false;
    }

    /// Starts `job` if one is needed and there is room for it, and says whether it did.
    fn start(&mut self, workers: &Workers, job: impl FnOnce() -> J) -> bool {
        let is_running = |work: &mut Work<J>| work.is_pending() && work.poll().is_none();
        if self.is_current {
            return false;
        } else if is_running(&mut self.work) {
            if is_running(&mut self.abandoned) {
                return false;
            }
            self.abandoned = std::mem::take(&mut self.work);
        }
        (self.work, self.is_current) = (Work::new(workers, job()), true);
        true
    }

    fn poll(&mut self, on_report: impl FnMut(J::Report)) -> Option<Result<J::Output, WorkFailed>> {
        if self.is_current { self.work.poll_with(on_report) } else { None }
    }
}

/// Whether `one` is the puzzle that `other` would be on `map`. Their words may differ.
pub fn is_same_puzzle(one: &Draft, other: &Draft, map: &Grid<Tile>) -> bool {
    (one.details.speeds, one.details.play_as, &one.map) == (other.details.speeds, other.details.play_as, map)
}

/// Whether two drafts have the same solution, `must_use` and `allow`.
pub fn is_same_idea(Draft { details: one, .. }: &Draft, Draft { details: other, .. }: &Draft) -> bool {
    (&one.solution, &one.must_use, &one.allow) == (&other.solution, &other.must_use, &other.allow)
}

pub fn analyse(
    document: Res<Document>,
    preview: Res<Preview>,
    toolbox: Res<Toolbox>,
    mut analysis: ResMut<Analysis>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let (analysis, map) = (&mut *analysis, preview.map(&document));
    if analysis.subject.take_if(|subject| !is_same_puzzle(subject, document.draft(), map)).is_some() {
        (analysis.verdict, analysis.reason, analysis.findings, analysis.has_failed) = (None, None, None, false);
        analysis.judging.outdate();
        analysis.surveying.outdate();
    }
    // The verdict stands, and the old findings stay until the new are ready, so that the lists do not blink.
    if analysis.subject.take_if(|subject| !is_same_idea(subject, document.draft())).is_some() {
        analysis.surveying.outdate();
    }
    let subject =
        analysis.subject.get_or_insert_with(|| Draft { map: map.clone(), details: document.draft().details.clone() });
    let is_quick = map.size().cell_count() <= QUICK_CELLS;
    if analysis.judging.start(&workers, || FindVerdict(subject.clone())) && is_quick {
        analysis.judging.work.wait_briefly();
    }
    let judged = analysis.judging.poll(drop).map(|outcome| outcome.map(|verdict| analysis.verdict = Some(verdict)));
    if let Some(verdict) = analysis.verdict
        && (is_quick || !toolbox.is_dragging())
    {
        analysis.surveying.start(&workers, || MakeSurvey(subject.clone(), verdict));
    }
    let surveyed = analysis.surveying.poll(|survey| (analysis.reason, analysis.survey) = (survey.reason, Some(survey)));
    let surveyed = surveyed.map(|outcome| outcome.map(|findings| analysis.findings = findings));
    if let Some(Err(failure)) = judged.filter(Result::is_err).or(surveyed) {
        analysis.has_failed = true;
        commands.trigger(Notice::problem(t!("cannot-check", failure)));
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindVerdict(Draft);

impl Job for FindVerdict {
    type Report = ();
    type Output = Verdict;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, _: &Reporter<()>) -> Verdict {
        Level::new(self.0).map(|level| Solver::new(&level).par())
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeSurvey(Draft, Verdict);

impl Job for MakeSurvey {
    type Report = Survey;
    /// `None` if the draft is no level, or they are no longer wanted.
    type Output = Option<Findings>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<Survey>) -> Self::Output {
        let Self(draft, verdict) = self;
        let (Ok(level), Ok(par)) = (Level::new(draft.clone()), verdict) else {
            reporter.report(Survey::of_haunt(Haunt::new(&draft)));
            return None;
        };
        reporter.report(Survey::of(level.clone()));
        Findings::of(&level, par, || reporter.is_wanted())
    }
}
