//! Keeping files in step with the game: progress, the recorded line, and the level itself.

use std::sync::Arc;

use bevy::prelude::*;

use super::game::{Game, GameEvent, GameSetup, Session};
use super::replay::Replay;
use crate::app::gui::Notice;
use crate::app::library::{Attempt, Change, LevelFileChanged, LevelWatch, OpenedLevel, ProgressChange};
use crate::app::navigation::StartGame;
use crate::app::platform::Waker;
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::{Screen, StateScopedResources};
use crate::level::Level;
use crate::rules::{Line, Phase, Puzzle};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Autosave>(Screen::Play).add_systems(OnEnter(Screen::Play), watch_file.after(GameSetup));
    app.add_systems(Resolve, save.in_set(ResolveSet::Follow).run_if(resource_exists_and_changed::<Game>));
}

#[derive(Resource, Default)]
struct Autosave {
    /// The line that was last written, and whether it was helped.
    written: Option<(Line, bool)>,
    has_kept_level: bool,
}

fn save(
    game: Res<Game>,
    session: Res<Session>,
    replay: Option<Res<Replay>>,
    mut events: MessageReader<GameEvent>,
    mut autosave: ResMut<Autosave>,
    mut commands: Commands,
) {
    // Only a meeting that has just been walked into is a win to record, not one that undo or redo came back to.
    let is_win = |event: &&GameEvent| matches!(event, GameEvent::Advanced { after, .. } if after.phase == Phase::Met);
    let has_won = events.read().filter(is_win).count() > 0 && replay.is_none();
    let (history, start) = (replay.as_ref().map_or(&game.history, |replay| replay.own()), &session.start);
    let now = (game.line_on_level(history.line()), history.is_helped());
    if autosave.written.as_ref() == Some(&now) {
        return;
    }
    let line = now.0.to_string();
    let is_first = autosave.written.replace(now).is_none();
    if let Some(record) = &start.record {
        let text = if line.is_empty() { String::new() } else { format!("{line}\n") };
        commands.trigger(Change::Recording(record.clone(), text));
    }
    // Merely opening a level leaves its saved game alone.
    let is_untouched = !(history.can_undo() || history.is_helped()) || (is_first && start.resumes);
    if start.is_playtest || (is_untouched && !autosave.has_kept_level) {
        return;
    }
    if !std::mem::replace(&mut autosave.has_kept_level, true) {
        commands.trigger(Change::LastLevel(Arc::new(start.level.draft.clone())));
    }
    let counts = has_won || history.position().phase != Phase::Met;
    let attempt = Attempt {
        level: session.fingerprint.clone(),
        play_as: history.play_as(),
        hinted: counts && history.is_helped(),
        line: if has_won || (counts && history.has_begun()) { line } else { String::new() },
    };
    // The game's own puzzle may be a turned copy.
    commands.trigger(Change::Progress(if has_won && let Ok(level) = Level::new(start.level.draft.clone()) {
        ProgressChange::Win(attempt, Arc::new(Puzzle::new(level)))
    } else {
        ProgressChange::Game(attempt)
    }));
}

fn watch_file(mut commands: Commands, session: Res<Session>, waker: Res<Waker>) {
    if let Some(file) = &session.start.level.file {
        commands
            .spawn((Name::new("Level file"), LevelWatch::new(file, &waker), DespawnOnExit(Screen::Play)))
            .observe(reload);
    }
}

fn reload(changed: On<LevelFileChanged>, session: Res<Session>, mut commands: Commands) {
    match &changed.level {
        Ok(level) if level.draft == session.start.level.draft => {}
        Ok(level) => {
            commands.trigger(Notice::news(t!("reloaded")));
            let level = OpenedLevel { place: session.place.clone(), ..level.clone() };
            commands.trigger(StartGame { level, resumes: false, ..session.start.clone() });
        }
        Err(problem) => commands.trigger(Notice::problem(problem)),
    }
}
