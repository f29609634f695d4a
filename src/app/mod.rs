//! The game and the editor, in Bevy.
//!
//! Data goes one way: device → action → order → round systems → messages → entities, sound and saving. Panels read
//! state and write actions, as a key does.

// Each module may use those listed before it, and none after.
mod schedule;

mod states;

mod platform;

mod input;

mod gui;

mod library;

mod navigation;

mod board;

mod audio;

mod dialogs;

mod play;

mod editor;
mod interlude;

mod menu;

mod back;
mod waking;

#[cfg(feature = "dev")]
mod dev;

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use bevy::prelude::*;

use self::input::ActionQueue;
use self::library::{Bookmark, SystemLanguage};
pub use self::library::{LevelFile, OpenedLevel, Pack, PackKind, first_playable};
use self::navigation::{StartEditing, StartGame};
use self::platform::host;
use self::platform::window::{self, WindowError};
use self::states::Screen;
use crate::level::PlayAs;
use crate::rules::Line;
use crate::text::Language;

/// What the window opens on.
pub enum Launch {
    Menu,
    Play {
        level: OpenedLevel,
        play_as: Option<PlayAs>,
        record: Option<PathBuf>,
        replay: Option<Line>,
    },
    Edit(Option<OpenedLevel>),
    /// The editor, on a blank level that is to be saved at this path.
    EditNew(PathBuf),
}

/// A page and each of its workers all begin here.
#[cfg(target_family = "wasm")]
pub fn main() -> std::process::ExitCode {
    if !platform::serve_if_worker() {
        let Ok(()) = run(Launch::Menu);
    }
    std::process::ExitCode::SUCCESS
}

/// Opens the window, and returns when it is closed.
pub fn run(launch: Launch) -> Result<(), WindowError> {
    let mut app = App::new();
    app.insert_resource(host::folders()).insert_resource(SystemLanguage(Language::best_for(host::languages())));
    app.add_plugins((platform::plugin, library::store::plugin));
    let size = app.world().resource::<Bookmark>().window_size();
    window::open(&mut app, size)?;
    add_game(&mut app, launch);
    app.add_plugins((board::render::plugin, audio::plugin));
    #[cfg(feature = "dev")]
    app.add_plugins(dev::plugin);
    window::run(app)
}

/// Everything that needs no window, graphics card or loudspeaker.
fn add_game(app: &mut App, launch: Launch) {
    app.add_message::<audio::Sound>();
    app.add_plugins((schedule::plugin, states::plugin, input::plugin, gui::plugin, library::plugin, board::plugin));
    app.add_plugins((dialogs::plugin, play::plugin, editor::plugin, interlude::plugin, menu::plugin));
    app.add_plugins((back::plugin, waking::plugin));
    schedule::run_on_one_thread(app);
    let mut actions = app.world_mut().resource_mut::<ActionQueue>();
    match launch {
        Launch::Menu => app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Menu),
        Launch::Play { level, play_as, record, replay } => {
            actions.push(StartGame { play_as, record, replay, ..StartGame::new(level) })
        }
        Launch::Edit(level) => {
            actions.push(level.map_or(StartEditing::Resume, |level| StartEditing::Open(level.into())))
        }
        Launch::EditNew(path) => actions.push(StartEditing::New(Some(path))),
    }
}
