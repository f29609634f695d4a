//! Pausing, winning and leaving.

use bevy::prelude::*;

use super::advice::SolverAdvice;
use super::animation::{CARD_DELAY, Playback};
use super::game::{Game, Session};
use super::pointing::LookCursor;
use crate::app::dialogs::{GenerateLevel, OpenFrom, OpenLevel, Purpose, known_site};
use crate::app::gui::{CopyText, Notice};
use crate::app::input::Action;
use crate::app::library::{Campaign, Generated, Progress, Settings, stars};
use crate::app::navigation::{KeepSolution, StartEditing};
use crate::app::platform::Clock;
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::{Pause, PlayMode, Screen};
use crate::design::GeneratorOptions;
use crate::level::InLanguage;
use crate::rules::{Phase, Round};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(pause.run_if(in_state(Screen::Play))).add_observer(go_on.run_if(in_state(Screen::Play)));
    let is_own_game = in_state(PlayMode::Playing).or_else(in_state(PlayMode::Won));
    app.add_systems(Resolve, notice_win.after(ResolveSet::Follow).run_if(is_own_game));
}

fn pause(action: On<Action>, cursor: Query<&LookCursor>, mut commands: Commands) {
    match *action {
        // With a cursor on the board, the same key only puts that away.
        Action::Pause if cursor.is_empty() => commands.set_state_if_neq(Pause::Paused),
        Action::Resume
        | Action::ShowMe
        | Action::Share(_)
        | Action::Keep
        | Action::CopyLine
        | Action::Paste
        | Action::ShareGame
        | Action::Replay
        | Action::PlayOut
        | Action::Look
        | Action::Describe
        | Action::TogglePlan => commands.set_state_if_neq(Pause::Running),
        _ => {}
    }
}

fn go_on(
    action: On<Action>,
    mut commands: Commands,
    game: Res<Game>,
    session: Res<Session>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    advice: Res<SolverAdvice>,
    settings: Res<Settings>,
) {
    match *action {
        Action::NextLevel if let Some(chapter) = session.finished_chapter(&campaign, &progress) => {
            commands.trigger(chapter)
        }
        Action::NextLevel | Action::AnotherLevel
            if let Some(Generated::Random(options)) = &session.start.level.generated =>
        {
            commands.trigger(GenerateLevel(GeneratorOptions { seed: String::new(), ..options.clone() }));
        }
        Action::NextLevel
            if let places = session.levels_to_come(&campaign)
                && !places.is_empty() =>
        {
            commands.trigger(OpenLevel::new(OpenFrom::FirstOf(places), Purpose::Play(None)));
        }
        Action::KeepSolution if session.start.is_playtest => {
            commands.trigger(KeepSolution(game.line_on_level(game.history.line())));
            commands.set_state(Screen::Editor);
        }
        Action::NextLevel | Action::Leave => commands.set_state(session.way_back()),
        Action::EndPlaytest if session.start.is_playtest => commands.set_state(Screen::Editor),
        Action::EditLevel => commands.trigger(StartEditing::Open(session.start.level.clone().into())),
        Action::CopyResult if let Some(par) = advice.par() => {
            let lines: Vec<_> = [result(&game, &session, par)].into_iter().chain(known_site(&settings)).collect();
            commands.trigger(CopyText::new(lines.join("\n"), Notice::news(t!("result-copied"))).for_friend(None));
        }
        _ => {}
    }
}

/// How a game was won, in words that spoil nothing.
fn result(game: &Game, session: &Session, par: Round) -> String {
    let level = match &session.start.level.generated {
        Some(Generated::Daily(date)) => t!("result-of-daily", date = date.to_string()),
        _ => t!("quoted", name = game.level().details().shown_name()),
    };
    let rounds = game.position().round;
    let earned = usize::from(stars(rounds, par, game.history.is_helped()));
    t!("result", level, stars = "★".repeat(earned) + &"☆".repeat(3 - earned), rounds, par)
}

fn notice_win(
    game: Res<Game>,
    playback: Res<Playback>,
    clock: Res<Clock>,
    mode: Res<State<PlayMode>>,
    mut next_mode: ResMut<NextState<PlayMode>>,
) {
    let is_won = game.position().phase == Phase::Met && playback.rest(clock.now) >= CARD_DELAY;
    let wanted = if is_won { PlayMode::Won } else { PlayMode::Playing };
    // A replay may be about to begin.
    if *mode != wanted && matches!(*next_mode, NextState::Unchanged) {
        next_mode.set(wanted);
    }
}
