//! Sharing the level that is being played, and keeping one that was shared.

use bevy::prelude::*;

use super::game::Session;
use crate::app::input::Action;
use crate::app::library::{Organise, Share};
use crate::app::states::Screen;
use crate::format::to_ron;

pub fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(in_state(Screen::Play)));
}

fn obey(action: On<Action>, mut session: ResMut<Session>, mut commands: Commands) {
    let start = &mut session.start;
    match *action {
        Action::Share(_) => commands.trigger(Share(to_ron(&start.level.draft))),
        Action::Keep if std::mem::take(&mut start.is_shared) => match &start.level.place {
            None => commands.trigger(Organise::KeepLevel(start.level.draft.clone().into())),
            // The game goes on in the copy, which is on the level select.
            Some(place) => {
                commands.set_state(Screen::Menu);
                commands.trigger(Organise::CopyPack(place.pack().clone()));
            }
        },
        _ => {}
    }
}
