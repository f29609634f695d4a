//! Sharing the level that is being played, and keeping one that was shared.

use bevy::prelude::*;

use super::game::Session;
use crate::app::input::Action;
use crate::app::library::{Catalog, Organise, Share};
use crate::app::states::Screen;
use crate::format::to_ron;

pub fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(in_state(Screen::Play)));
}

fn obey(action: On<Action>, session: Res<Session>, catalog: Res<Catalog>, mut commands: Commands) {
    match *action {
        Action::Share(_) => commands.trigger(Share { ron: to_ron(&session.start.level.draft), line: None }),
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
