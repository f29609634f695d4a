//! Beginning a game.

use bevy::prelude::*;

use super::game::{Game, GameSetup, Session};
use super::hints::Hints;
use super::turning::needs_turning;
use crate::app::gui::{Controls, Notice};
use crate::app::input::Action;
use crate::app::library::{Campaign, Fingerprint, Progress};
use crate::app::navigation::StartGame;
use crate::app::states::{Dialog, Pause, PlayMode, Screen};
use crate::level::Level;
use crate::rules::History;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(enter_play)
        .add_systems(OnEnter(Screen::Play), begin_game.in_set(GameSetup).run_if(resource_exists::<NextGame>));
}

/// Waits here while the game before it is cleared away.
#[derive(Resource)]
struct NextGame(StartGame, Level);

fn enter_play(start: On<StartGame>, mut commands: Commands) {
    match Level::new(start.level.draft.clone()) {
        Err(flaw) => commands.trigger(Notice::problem(t!("cannot-be-played", flaw))),
        Ok(level) => {
            commands.insert_resource(NextGame(start.clone(), level));
            commands.set_state(Screen::Play);
            // These would otherwise carry over from one game to the next.
            commands.set_state_if_neq(Pause::Running);
            commands.set_state_if_neq(PlayMode::Playing);
            commands.set_state_if_neq(Dialog::None);
        }
    }
}

fn begin_game(
    mut commands: Commands,
    next: Res<NextGame>,
    progress: Res<Progress>,
    campaign: Res<Campaign>,
    window: Single<&Window>,
    controls: Controls,
) {
    let NextGame(start, level) = &*next;
    let fingerprint = Fingerprint::of(level.draft());
    let saved = if start.resumes { progress.game(&fingerprint, start.play_as) } else { None };
    let play_as = start.play_as.or(saved.map(|saved| saved.play_as)).unwrap_or(level.details().play_as);
    let mut game = Game::new(level.clone(), play_as);
    game.history = History::replay(&game.puzzle, play_as, &start.opening);
    if let Some(line) = saved.filter(|saved| !saved.line.is_empty()).and_then(|saved| saved.line.parse().ok()) {
        game.history = History::replay(&game.puzzle, play_as, &line);
        let restart = controls.key(Action::Restart).unwrap_or(controls.label(Action::Restart).into());
        commands.trigger(Notice::news(t!("resumed", restart)));
    }
    if progress.is_helped(&fingerprint) && !start.is_playtest {
        game.history.mark_helped();
        if !game.history.has_begun() {
            commands.trigger(Notice::lasting(t!("helped-before")));
        }
    }
    let place = start.place(&campaign).cloned();
    commands.insert_resource(Session {
        start: start.clone(),
        was_won_before: progress.has_won(level.draft()),
        fingerprint,
        place,
    });
    commands.insert_resource(if needs_turning(&game, &window) { game.turned() } else { game });
    commands.init_resource::<Hints>();
    commands.remove_resource::<NextGame>();
}
