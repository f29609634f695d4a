//! What the solver makes of the draft. It is worked out in the background after every change, verdict first.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::stage::Stage;
use super::survey::{Findings, Survey};
use super::tools::Toolbox;
use super::trace::TracedWay;
use crate::app::gui::Notice;
use crate::app::input::Action;
use crate::app::platform::{Job, Length, Reporter, WorkFailed, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::{Screen, StateScopedResources};
use crate::design::{Reason, Story, Study};
use crate::level::{Draft, Flaw, Level};
use crate::rules::{Haunt, Round};
use crate::solver::Solver;
use crate::text::t;

/// On a map of more cells than this, all but the verdict waits for the end of a stroke.
const QUICK_CELLS: usize = 32 * 32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>().init_resource::<SetAside>().init_resource_in::<Preview>(Screen::Editor);
    app.add_observer(preview.run_if(in_state(Screen::Editor)))
        .add_observer(end_preview.run_if(in_state(Screen::Editor)));
    app.add_systems(Update, analyse.in_set(FrameSet::React).run_if(in_state(Screen::Editor)));
}

/// Par, or why there is none.
pub type Verdict = Result<Option<Round>, Flaw>;

/// The find under the mouse, which is shown and analysed in place of the draft.
#[derive(Resource, Default)]
pub struct Preview(pub Option<Draft>);

#[derive(Event)]
pub struct SetPreview(pub Option<Draft>);

impl Preview {
    fn find(&self, document: &Document) -> Option<&Draft> {
        self.0.as_ref().filter(|find| find.map.size() == document.map().size())
    }

    pub fn draft<'a>(&'a self, document: &'a Document) -> &'a Draft {
        self.find(document).unwrap_or(document.draft())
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
    is_of_preview: bool,
    judging: Stage<FindVerdict>,
    surveying: Stage<MakeSurvey>,
    telling: Stage<TellStory>,
    /// `None` from the moment that the puzzle changes until the solver has answered.
    pub verdict: Option<Verdict>,
    pub has_failed: bool,
    pub reason: Option<Reason>,
    pub findings: Option<Findings>,
    /// It stays until the next is ready, so that the overlays do not blink at every stroke.
    pub survey: Option<Survey>,
    /// Only of the draft itself, and only if that can be won.
    pub story: Option<Story>,
    pub ways: Vec<TracedWay>,
}

/// The draft's analysis while a preview has its place, and the other way round. So the draft's is back at once.
#[derive(Resource, Default)]
pub struct SetAside(Analysis);

impl SetAside {
    /// The verdict on the draft itself, whichever analysis is `shown`.
    pub fn own_verdict(&self, shown: &Analysis) -> Option<Verdict> {
        if shown.is_of_preview { self.0.verdict } else { shown.verdict }
    }
}

/// Whether two drafts are the same puzzle. Their words may differ.
pub fn is_same_puzzle(one: &Draft, other: &Draft) -> bool {
    (one.details.speeds, one.details.play_as, &one.map) == (other.details.speeds, other.details.play_as, &other.map)
}

/// Whether two drafts have the same solution, `must_use` and `allow`.
pub fn is_same_idea(Draft { details: one, .. }: &Draft, Draft { details: other, .. }: &Draft) -> bool {
    (&one.solution, &one.must_use, &one.allow) == (&other.solution, &other.must_use, &other.allow)
}

impl Analysis {
    /// Lets go of whatever is not true of `draft`.
    fn turn_to(&mut self, draft: &Draft) {
        let is_new_puzzle = self.subject.as_ref().is_some_and(|subject| !is_same_puzzle(subject, draft));
        if is_new_puzzle {
            (self.verdict, self.reason, self.findings, self.story, self.ways, self.has_failed) = default();
            self.judging.outdate();
            // One find's routes say nothing about the next.
            if self.is_of_preview {
                self.survey = None;
            }
        }
        // For a new idea the verdict stands, and the old lists stay until the new are ready, so that they do not blink.
        if self.subject.take_if(|subject| is_new_puzzle || !is_same_idea(subject, draft)).is_some() {
            self.surveying.outdate();
            self.telling.outdate();
        }
        self.subject.get_or_insert_with(|| draft.clone());
    }

    /// Starts the jobs that are due, and takes in what they have found.
    fn work(&mut self, workers: &Workers, is_dragging: bool) -> Result<(), WorkFailed> {
        let Some(subject) = &self.subject else { return Ok(()) };
        let is_quick = subject.map.size().cell_count() <= QUICK_CELLS;
        if self.judging.start(workers, || FindVerdict(subject.clone())) && is_quick {
            self.judging.work.wait_briefly();
        }
        self.verdict = self.judging.poll(drop).transpose()?.or(self.verdict);
        if let Some(verdict) = self.verdict
            && (is_quick || !is_dragging)
        {
            self.surveying.start(workers, || MakeSurvey(subject.clone(), verdict));
            if matches!(verdict, Ok(Some(_))) && !self.is_of_preview {
                self.telling.start(workers, || TellStory(subject.clone()));
            }
        }
        let told = self.telling.poll(|story| self.story = Some(story));
        let surveyed = self.surveying.poll(|survey| (self.reason, self.survey) = (survey.reason, Some(survey)));
        if let Some(findings) = surveyed.transpose()? {
            self.findings = findings;
        }
        if let Some(ways) = told.transpose()? {
            self.ways = ways;
        }
        Ok(())
    }

    /// Whether the story of the draft is still to come.
    pub fn awaits_story(&self) -> bool {
        self.story.is_none() && !self.has_failed && matches!(self.verdict, None | Some(Ok(Some(_))))
    }
}

pub fn analyse(
    document: Res<Document>,
    preview: Res<Preview>,
    toolbox: Res<Toolbox>,
    (mut analysis, mut set_aside): (ResMut<Analysis>, ResMut<SetAside>),
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let is_previewing = preview.find(&document).is_some();
    if analysis.is_of_preview != is_previewing {
        std::mem::swap(&mut *analysis, &mut set_aside.0);
        analysis.is_of_preview = is_previewing;
    }
    analysis.turn_to(preview.draft(&document));
    if let Err(failure) = analysis.work(&workers, toolbox.is_dragging()) {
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

#[derive(Serialize, Deserialize)]
pub struct TellStory(Draft);

impl Job for TellStory {
    /// What is quick to tell, and then the whole story if that is more.
    type Report = Story;
    type Output = Vec<TracedWay>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<Story>) -> Self::Output {
        let Some(mut study) = Level::new(self.0).ok().and_then(Study::new) else { return Vec::new() };
        let mut story = study.story();
        reporter.report(story.clone());
        if reporter.is_wanted() && study.look_further() {
            story = study.story();
            reporter.report(story.clone());
        }
        study.ways(&story, || reporter.is_wanted()).into_iter().map(|way| TracedWay::new(&study.puzzle, way)).collect()
    }
}
