//! Sharing the level or the game that is being played, and keeping a level that was shared.

use bevy::prelude::*;

use super::game::{Game, Session};
use super::replay::Replay;
use crate::app::gui::{CopyText, Notice};
use crate::app::input::Action;
use crate::app::library::{Catalog, Organise, Share};
use crate::app::states::Screen;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(in_state(Screen::Play)));
}

fn obey(
    action: On<Action>,
    (game, replay): (Res<Game>, Option<Res<Replay>>),
    session: Res<Session>,
    catalog: Res<Catalog>,
    mut commands: Commands,
) {
    let level = || Share::level(session.start.level.draft.clone());
    let line = || game.line_on_level(replay.as_ref().map_or_else(|| game.history.line(), |replay| replay.line()));
    match *action {
        Action::Share(_) => commands.trigger(level()),
        Action::ShareGame | Action::CopyLine if line().moves().is_empty() => {
            commands.trigger(Notice::news(t!("no-moves-yet")));
        }
        Action::ShareGame => commands.trigger(Share { line: Some(line()), ..level() }),
        Action::CopyLine => commands.trigger(CopyText::new(line().to_string(), Notice::news(t!("line-copied")))),
        Action::Keep if let Some(pack) = session.waiting_link(&catalog) => {
            // The game goes on in the copy, which is on the level select.
            if !pack.is_one_level() {
                commands.set_state(Screen::Menu);
            }
            commands.trigger(Organise::Keep(pack.clone()));
        }
        _ => {}
    }
}
