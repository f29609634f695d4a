//! The pause menu, which reaches everything that the window may be too narrow to show.

use bevy::prelude::*;

use super::offer::keep_label;
use crate::app::gui::{self, Controls, Device, Tone, theme};
use crate::app::input::{Action, Egui, Subject};
use crate::app::library::{Catalog, Generated};
use crate::app::navigation::StartGame;
use crate::app::play::game::{Game, Session};
use crate::app::play::marks::{ShowsHauntRounds, ShowsPlan};
use crate::rules::Phase;
use crate::text::t;

const WIDTH: f32 = 280.0;

pub fn show(
    egui: Res<Egui>,
    game: Res<Game>,
    session: Res<Session>,
    catalog: Res<Catalog>,
    shows_rounds: Res<ShowsHauntRounds>,
    shows_plan: Res<ShowsPlan>,
    mut controls: Controls,
) {
    let is_playtest = session.start.is_playtest;
    let device = Device::of(&egui);
    let columns = if device.is_phone && !device.is_upright { 3 } else { 1 };
    let is_dismissed = gui::dialog(&egui, t!("paused"), (WIDTH + 8.0) * columns as f32, |ui| {
        // Their keys do nothing while this menu is up.
        let plain = |action| controls.button(action).key(None);
        let switch = |action, is_on| plain(action).tone(if is_on { Tone::Bright(theme::VIOLET) } else { Tone::Plain });
        let mut buttons = vec![
            controls.button(Action::Resume).main(),
            if is_playtest { plain(Action::EndPlaytest) } else { plain(Action::Leave).label(t!("all-levels")) },
            plain(Action::ShowMe),
            switch(Action::ToggleHauntRounds, shows_rounds.0),
        ];
        // After a win there is no plan to show, and its row makes room for copying the moves.
        if game.history.play_as().partner().is_some() && game.position().phase != Phase::Met {
            buttons.push(switch(Action::TogglePlan, shows_plan.is_on(&session)));
        }
        buttons.extend(
            matches!(session.start.level.generated, Some(Generated::Random(_))).then(|| plain(Action::AnotherLevel)),
        );
        buttons.extend(session.waiting_link(&catalog).map(|pack| plain(Action::Keep).label(keep_label(pack))));
        if game.position().phase == Phase::Met {
            buttons.push(plain(Action::CopyLine));
            // The card of a win has this, but a gamepad may have no button for it.
            buttons.extend((is_playtest && device.is_gamepad).then(|| plain(Action::KeepSolution)));
        }
        buttons.push(plain(Action::Share(Subject::Level)));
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
        if gui::choice(ui, WIDTH, &mut role, &gui::roles()) {
            controls.write(StartGame { play_as: Some(role), resumes: !is_playtest, ..session.start.clone() });
        }
    });
    if is_dismissed {
        controls.write(Action::Resume);
    }
}
