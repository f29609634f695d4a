//! A line of play that was pasted into the editor. It is played on the draft afresh after every change.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::analysis::is_same_puzzle;
use super::document::{Document, DocumentReplaced};
use super::stage::Stage;
use super::trace::TracedWay;
use crate::app::gui::Notice;
use crate::app::platform::{Job, Length, Reporter, Workers};
use crate::app::schedule::{FrameSet, Resolve, ResolveSet};
use crate::app::states::Screen;
use crate::design::edits::Reorientation;
use crate::design::{Approach, Way};
use crate::level::{Draft, Grid, Level, Tile};
use crate::rules::{Line, Puzzle};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource::<PastedLine>();
    app.add_observer(|set: On<SetPastedLine>, mut pasted: ResMut<PastedLine>| {
        *pasted = PastedLine { line: set.0.clone(), ..default() };
    });
    app.add_observer(|_: On<DocumentReplaced>, mut commands: Commands| commands.trigger(SetPastedLine(None)));
    // After each action too, since two turns in one frame may look like none.
    app.add_systems(Resolve, follow_draft.in_set(ResolveSet::Follow).run_if(in_state(Screen::Editor)));
    app.add_systems(Update, (follow_draft, review).chain().in_set(FrameSet::React).run_if(in_state(Screen::Editor)));
}

#[derive(Event)]
pub struct SetPastedLine(pub Option<Line>);

#[derive(Resource, Default)]
pub struct PastedLine {
    line: Option<Line>,
    /// The draft that the review is about.
    subject: Option<Draft>,
    reviewing: Stage<ReviewLine>,
    /// `None` until it is ready, and while the draft is no level.
    pub review: Option<TracedWay>,
}

/// The turn that makes `old` into `new`. Finding it from the maps lets the line follow undo and redo as well.
fn turn_between(old: &Grid<Tile>, new: &Grid<Tile>) -> Option<Reorientation> {
    use Reorientation::*;
    let size = old.size();
    let gives_new = |turn: &Reorientation| {
        turn.size(size) == new.size() && size.cells().all(|cell| old[cell] == new[turn.cell(cell, size)])
    };
    if old == new { None } else { [Clockwise, Anticlockwise, LeftToRight, TopToBottom].into_iter().find(gives_new) }
}

fn follow_draft(document: Res<Document>, mut pasted: ResMut<PastedLine>) {
    let (PastedLine { line: Some(line), subject, reviewing, review }, draft) = (&mut *pasted, document.draft()) else {
        return;
    };
    let is_current = |old: &Draft| is_same_puzzle(old, draft) && old.details.solution == draft.details.solution;
    if !subject.as_ref().is_some_and(is_current) {
        if let Some(turn) = subject.as_ref().and_then(|old| turn_between(&old.map, &draft.map)) {
            *line = line.turned(|heading| turn.heading(heading));
        }
        (*subject, *review) = (Some(draft.clone()), None);
        reviewing.outdate();
    }
}

pub fn review(mut pasted: ResMut<PastedLine>, workers: Res<Workers>, mut commands: Commands) {
    let PastedLine { line: Some(line), subject: Some(draft), reviewing, review } = &mut *pasted else { return };
    reviewing.start(&workers, || ReviewLine(draft.clone(), line.clone()));
    match reviewing.poll(drop) {
        Some(Ok(found)) => *review = found,
        Some(Err(failure)) => commands.trigger(Notice::problem(t!("solver-failed", failure))),
        None => {}
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewLine(Draft, Line);

impl Job for ReviewLine {
    type Report = ();
    type Output = Option<TracedWay>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        let puzzle = Puzzle::new(Level::new(self.0).ok()?);
        Some(TracedWay::new(&puzzle, Way::new(&puzzle, Approach::Pasted, &self.1)))
    }
}
