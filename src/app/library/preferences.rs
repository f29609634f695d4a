//! Makes the window follow the settings, and remembers its size.

use bevy::prelude::*;
use bevy::window::{WindowMode, WindowResized};

use super::bookmark::BookmarkChange;
use super::settings::{Setting, Settings, SystemLanguage};
use super::store::Change;
use crate::app::gui::InterfaceScale;
use crate::app::input::{Action, Bindings, Rebindings};
use crate::app::schedule::{FrameSet, Resolve, ResolveSet};
use crate::text::{Language, t};

pub fn plugin(app: &mut App) {
    app.add_observer(toggle_fullscreen).add_message::<WindowResized>();
    app.add_systems(Resolve, apply.in_set(ResolveSet::Receive).run_if(resource_changed::<Settings>));
    app.add_systems(Update, follow_window.run_if(on_message::<WindowResized>).in_set(FrameSet::React));
}

#[derive(Event)]
pub struct LanguageChanged;

fn toggle_fullscreen(action: On<Action>, settings: Res<Settings>, mut commands: Commands) {
    if *action == Action::ToggleFullscreen {
        commands.trigger(Change::Setting(Setting::Fullscreen(!settings.fullscreen)));
    }
}

fn apply(
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut window: Single<&mut Window>,
    mut scale: ResMut<InterfaceScale>,
    mut bindings: ResMut<Bindings>,
    mut rebound: Local<Rebindings>,
    mut commands: Commands,
) {
    if settings.language(*system) != Language::current() {
        settings.language(*system).make_current();
        commands.trigger(LanguageChanged);
    }
    window.title = t!("title").into();
    if *rebound != settings.shortcuts {
        rebound.clone_from(&settings.shortcuts);
        *bindings = Bindings::with(&settings.shortcuts);
    }
    scale.0 = settings.scale_factor();
    window.mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

fn follow_window(window: Single<&Window>, mut commands: Commands) {
    if window.mode == WindowMode::Windowed {
        commands.trigger(Change::Bookmark(BookmarkChange::Window(window.size().round().as_uvec2())));
    }
}
