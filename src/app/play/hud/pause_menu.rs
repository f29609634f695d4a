//! The pause menu, which reaches everything that the window may be too narrow to show.

use bevy::prelude::*;

use super::offer::keep_label;
use crate::app::gui::{self, Controls, Device, theme};
use crate::app::input::{Action, Egui, Subject};
use crate::app::library::{Catalog, Generated};
use crate::app::navigation::StartGame;
use crate::app::play::advice::SolverAdvice;
use crate::app::play::autopilot::offers_to_play_out;
use crate::app::play::game::{Game, Session};
use crate::app::play::marks::ShowsPlan;
use crate::app::states::PlayMode;
use crate::rules::Phase;
use crate::text::t;

/// Of a column of buttons.
const WIDTH: f32 = 220.0;

pub fn show(
    egui: Res<Egui>,
    game: Res<Game>,
    session: Res<Session>,
    catalog: Res<Catalog>,
    advice: Res<SolverAdvice>,
    mode: Res<State<PlayMode>>,
    shows_plan: Res<ShowsPlan>,
    mut controls: Controls,
) {
    let is_playtest = session.start.is_playtest;
    let device = Device::of(&egui);
    let columns = if device.is_phone && !device.is_upright { 3 } else { 2 };
    let is_dismissed = gui::dialog(&egui, t!("paused"), (WIDTH + 8.0) * columns as f32, |ui| {
        // Their keys do nothing while this menu is up.
        let plain = |action| controls.button(action).key(None);
        let switch = |action, is_on| plain(action).switch(is_on, theme::VIOLET);
        let mut buttons = vec![
            controls.button(Action::Resume).main(),
            if is_playtest { plain(Action::EndPlaytest) } else { plain(Action::Leave).label(t!("all-levels")) },
        ];
        let (is_won, is_own_game) = (game.position().phase == Phase::Met, *mode != PlayMode::Replaying);
        let has_moves = !(is_own_game && game.history.moves().is_empty());
        let is_random = matches!(session.start.level.generated, Some(Generated::Random(_)));
        let offers = [
            (is_own_game && !is_won).then(|| plain(Action::ShowMe)),
            (is_own_game && offers_to_play_out(&game, &session, &advice)).then(|| plain(Action::PlayOut)),
            (is_own_game && !is_won && game.history.play_as().partner().is_some())
                .then(|| switch(Action::TogglePlan, shows_plan.is_on(&session))),
            // A tap does what Look does, and a finger has no Ctrl+V.
            (is_own_game && !is_won).then(|| plain(if device.is_touch { Action::Paste } else { Action::Look })),
            // A gamepad has no button left for it.
            device.is_gamepad.then(|| plain(Action::Describe)),
            Some(plain(Action::Legend)),
            is_random.then(|| plain(Action::AnotherLevel)),
            session.waiting_link(&catalog).map(|pack| plain(Action::Keep).label(keep_label(pack))),
            (is_own_game && has_moves).then(|| plain(Action::Replay)),
            has_moves.then(|| plain(Action::CopyLine)),
            has_moves.then(|| plain(Action::ShareGame)),
            // The card of a win has this, but a gamepad may have no button for it.
            (is_own_game && is_won && is_playtest && device.is_gamepad).then(|| plain(Action::KeepSolution)),
            Some(plain(Action::Share(Subject::Level))),
        ];
        buttons.extend(offers.into_iter().flatten());
        buttons.extend((!is_playtest).then(|| plain(Action::EditLevel)));
        buttons.extend(
            [Action::Help, Action::Settings, Action::Quit]
                .into_iter()
                .filter(|&action| controls.has(action))
                .map(plain),
        );
        let width = ((ui.available_width() + 8.0) / columns as f32 - 8.0).floor();
        ui.horizontal_wrapped(|ui| {
            controls.add_all(ui, buttons.into_iter().map(|button| button.exact_width(width).height(32.0)))
        });

        ui.label(gui::text(t!("play-this-as"), 13.0, theme::MUTED));
        let mut role = game.history.play_as();
        if gui::choice(ui, ui.available_width().min(280.0), &mut role, &gui::roles()) {
            controls.write(StartGame { play_as: Some(role), resumes: !is_playtest, ..session.start.clone() });
        }
    });
    if is_dismissed {
        controls.write(Action::Resume);
    }
}
