//! The dialogs that can open over any screen.

mod browser;
mod help;
mod opening;
mod random;
mod settings;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

pub use self::browser::{Browsed, Browser};
pub use self::opening::OpenLevel;
use super::keys::{Chord, Keys};
use super::store::{Settings, Store};

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_plugins((opening::plugin, random::plugin));
}

/// Which of the shared dialogs is open.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialog {
    #[default]
    None,
    Help,
    Settings,
    RandomLevel,
}

pub fn show(world: &mut World, ui: &mut Ui) -> Result {
    world.run_system_cached(answer_keys)?;
    match world.resource::<Dialog>() {
        Dialog::None => {}
        Dialog::Help => world.run_system_cached_with(help::show, &mut *ui)?,
        Dialog::Settings => world.run_system_cached_with(settings::show, &mut *ui)?,
        Dialog::RandomLevel => world.run_system_cached_with(random::show, &mut *ui)?,
    }
    Ok(world.run_system_cached_with(opening::show, ui)?)
}

fn answer_keys(keys: Res<Keys>, mut dialog: ResMut<Dialog>, mut settings: ResMut<Settings>, store: Res<Store>) {
    if keys.pressed(Chord::plain(Key::F1)) {
        *dialog = Dialog::Help;
    }
    if keys.pressed(Chord::plain(Key::F11)) {
        let fullscreen = !settings.fullscreen;
        store.update(&mut *settings, move |settings| settings.fullscreen = fullscreen);
    }
}
