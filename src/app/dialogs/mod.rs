//! The dialogs that can open over any screen.

mod case_picker;
mod controls;
mod credits;
mod exporting;
mod help;
mod opening;
mod opening_questions;
mod quitting;
mod random;
mod reading;
mod rebinding;
mod settings;
mod share;

use bevy::prelude::*;

pub use self::credits::list_credits;
pub use self::exporting::ExportToFile;
pub use self::random::GenerateLevel;
pub use self::reading::{OpenFrom, OpenLevel, Purpose};
pub use self::share::known_site;
use super::input::Action;
use super::states::Dialog;

pub fn plugin(app: &mut App) {
    app.add_observer(open_or_close);
    app.add_plugins((help::plugin, settings::plugin, random::plugin, opening::plugin, opening_questions::plugin));
    app.add_plugins((share::plugin, exporting::plugin, rebinding::plugin, controls::plugin, credits::plugin));
    app.add_plugins(quitting::plugin);
}

fn open_or_close(action: On<Action>, mut commands: Commands) {
    commands.set_state_if_neq(match *action {
        Action::Help => Dialog::Help,
        Action::Legend => Dialog::Legend,
        Action::Settings => Dialog::Settings,
        Action::Controls => Dialog::Controls,
        Action::Credits => Dialog::Credits,
        Action::More => Dialog::More,
        Action::ShowDeleted => Dialog::Deleted,
        Action::RandomLevel => Dialog::RandomLevel,
        Action::OpenFile => Dialog::OpenFile,
        Action::CloseDialog => Dialog::None,
        _ => return,
    });
}
