//! Says what the solver has to say, whenever that is new or has been asked for again.

use bevy::prelude::*;

use crate::app::gui::{Announce, Controls};
use crate::app::input::Action;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::autopilot::offers_to_play_out;
use crate::app::play::game::{Game, Session};
use crate::app::play::hints::Hints;
use crate::app::play::hud::{Status, StatusLines, replay_status};
use crate::app::play::marks::ShowsPlan;
use crate::app::play::replay::Replay;
use crate::explain::Naming;
use crate::level::InLanguage;
use crate::text::{listed, sentences, t};

#[derive(Resource, Default)]
pub struct Advised {
    /// What held when it was last looked at, and has been said.
    lines: Vec<String>,
    times_asked: u32,
    was_slow: bool,
    /// What was last said of the replay, while there is one.
    replay: Option<String>,
}

pub fn tell_of_replay(
    game: Res<Game>,
    replay: Option<Res<Replay>>,
    controls: Controls,
    mut advised: ResMut<Advised>,
    mut commands: Commands,
) {
    let now = replay.map(|replay| replay_status(&replay, &game, Naming::WithCoordinates).text);
    let words = match (std::mem::replace(&mut advised.replay, now.clone()), now) {
        (None, Some(status)) => {
            let keys =
                [Action::EarlierTurn, Action::LaterTurn, Action::PlayTurns, Action::TakeOver, Action::CloseReplay];
            sentences([status, listed(keys.map(|action| controls.label_with_key(action)))])
        }
        (Some(before), Some(status)) if before != status => status,
        (Some(_), None) => t!("reader-replay-closed").into(),
        _ => return,
    };
    commands.trigger(Announce(words));
}

pub fn pass_on(
    (game, session): (Res<Game>, Res<Session>),
    (advice, hints, shows_plan): (Res<SolverAdvice>, Res<Hints>, Res<ShowsPlan>),
    (status, replay): (StatusLines, Option<Res<Replay>>),
    controls: Controls,
    mut advised: ResMut<Advised>,
    mut commands: Commands,
) {
    if advice.is_slow() && !advised.was_slow && game.awaited().is_none() && !game.is_over() {
        commands.trigger(Announce(t!("solver-is-slow").into()));
    }
    advised.was_slow = advice.is_slow();
    if replay.is_some() || advice.is_thinking(&game) {
        return;
    }
    let mut lines = Vec::new();
    match status.advice(Naming::WithCoordinates).map(|status| status.text) {
        Some(nudge) if nudge == game.level().details().shown_hint() => lines.push(t!("reader-nudge", nudge)),
        Some(words) if words != t!("hint-thinking") => lines.push(words),
        _ => {}
    }
    lines.extend(Status::hint_of_turn(&game, &advice, &hints).map(|status| status.text));
    // A hint that is asked for again is said again.
    if std::mem::replace(&mut advised.times_asked, hints.times_asked) != hints.times_asked {
        advised.lines.retain(|said| Some(said) != lines.last());
    }
    if hints.has_told_of_loss && advice.par().is_some() && !game.is_over() {
        lines.push(listed([
            controls.label_with_key(Action::Rewind),
            controls.with_key(t!("hint-why-button"), Action::Hint),
        ]));
    } else if offers_to_play_out(&game, &session, &advice) {
        lines.push(sentences([t!("only-walking").into(), controls.label_with_key(Action::PlayOut)]));
    }
    if shows_plan.is_on(&session) && game.awaited().is_some() {
        lines.extend(advice.partner_plan(&game).map(|(who, walk)| match walk[..] {
            [] => t!("reader-plans-to-stay", who, round = game.position().round),
            _ => t!("reader-plans", who, round = game.position().round, headings = listed(walk)),
        }));
    }
    for line in lines.iter().filter(|&line| !advised.lines.contains(line)) {
        commands.trigger(Announce(line.clone()));
    }
    advised.lines = lines;
}
