//! The game and the editor, in Bevy.

// Each module may use those listed before it, and none after.
mod frame;

mod job;

mod keys;

mod gui;

mod notices;

mod store;

mod level_file;

mod campaign;

mod screen;

mod audio;

mod board;

mod dialogs;

mod play;

mod editor;

mod menu;

mod interface;

mod window;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::prelude::*;

pub use self::level_file::{LevelFile, Opened};
use self::screen::{Booking, Screen, StartEditing};
use self::store::Store;
use crate::level::PlayAs;

/// What the window opens on.
pub enum Launch {
    Menu,
    Play {
        opened: Opened,
        play_as: Option<PlayAs>,
        record: Option<PathBuf>,
    },
    Edit(Option<Opened>),
    /// The editor, on a blank level that is to be saved at this path.
    EditNew(PathBuf),
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), &'static str> {
    let mut app = App::new();
    app.add_plugins(window::plugin);
    add_game(&mut app, Store::of_this_user(), launch);
    app.add_plugins((board::render::plugin, audio::plugin));
    app.run().is_success().then_some(()).ok_or("the window closed after a fault in the graphics driver")
}

/// Everything that needs no window, graphics card or loudspeaker.
fn add_game(app: &mut App, store: Store, launch: Launch) {
    app.insert_resource(store).add_message::<audio::Sound>().init_resource::<board::Scenery>();
    app.add_plugins((frame::plugin, keys::plugin, notices::plugin, store::plugin, screen::plugin, dialogs::plugin));
    app.add_plugins((play::plugin, editor::plugin, menu::plugin, interface::plugin));
    let world = app.world_mut();
    match launch {
        Launch::Menu => world.resource_mut::<NextState<Screen>>().set(Screen::Menu),
        Launch::Play { opened, play_as, record } => {
            _ = world.write_message(Booking { play_as, record, ..Booking::new(opened) })
        }
        Launch::Edit(opened) => _ = world.write_message(opened.map_or(StartEditing::Resume, StartEditing::Open)),
        Launch::EditNew(path) => _ = world.write_message(StartEditing::New(Some(path))),
    }
}
