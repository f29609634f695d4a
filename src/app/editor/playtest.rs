//! Playing the draft, and keeping the line that won as its solution.

use bevy::prelude::*;

use super::document::Document;
use super::scrubber::{Lines, Scrubber};
use super::searches::Tab;
use crate::app::gui::Notice;
use crate::app::input::Action;
use crate::app::library::OpenedLevel;
use crate::app::navigation::{KeepSolution, StartGame};
use crate::app::states::Screen;
use crate::level::Level;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(playtest.run_if(in_state(Screen::Editor))).add_observer(keep_solution);
}

fn playtest(
    action: On<Action>,
    document: Res<Document>,
    scrubber: Res<Scrubber>,
    lines: Lines,
    mut commands: Commands,
) {
    let opening = match *action {
        Action::Playtest => default(),
        Action::PlaytestFromHere => scrubber.opening(&lines),
        _ => return,
    };
    let mut draft = document.draft().clone();
    draft.details.name = document.title().into();
    match Level::new(draft.clone()) {
        Ok(_) => {
            commands.trigger(StartGame {
                is_playtest: true,
                opening,
                scenery: Some(document.scenery()),
                ..StartGame::new(OpenedLevel::without_file(draft))
            });
        }
        Err(flaw) => commands.trigger(Notice::problem(t!("cannot-playtest", flaw))),
    }
}

fn keep_solution(kept: On<KeepSolution>, mut document: ResMut<Document>, mut commands: Commands) {
    document.change(|draft| draft.details.solution = kept.0.to_string());
    commands.trigger(Tab::Idea);
}
