//! The player's preferences.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowMode;
use serde::{Deserialize, Serialize};

use crate::app::gui::InterfaceScale;
use crate::app::input::{Action, Bindings, Rebindings};
use crate::app::platform::{Storage, Version, Versioned, files};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::text::{Language, t};

const VERSION: u32 = 3;
const MOST_RECENT_FILES: usize = 8;
/// In percent.
const SCALES: RangeInclusive<u16> = 75..=200;

pub fn plugin(app: &mut App) {
    // What is wrong with the settings themselves is told in the system's language.
    let system = *app.world().resource::<SystemLanguage>();
    system.0.make_current();
    let settings = app.world().resource::<Storage>().load::<Settings>();
    settings.language(system).make_current();
    app.insert_resource(settings).add_observer(toggle_fullscreen);
    app.add_systems(Resolve, apply.in_set(ResolveSet::Receive).run_if(resource_changed::<Settings>));
}

/// The one that suits the system or the browser best.
#[derive(Resource, Clone, Copy)]
pub struct SystemLanguage(pub Language);

#[derive(Event)]
pub struct LanguageChanged;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version<VERSION>,
    /// In percent.
    pub volume: u8,
    /// The size of the interface, in percent.
    pub scale: u16,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    /// Whether to say so as soon as a move loses the game.
    pub warn_when_lost: bool,
    /// The address of the browser version, for links.
    pub site: String,
    /// A tag such as `zh-CN`, or nothing to follow the system.
    pub language: String,
    pub shortcuts: Rebindings,
    /// The files that were last in the editor, latest first.
    pub recent_files: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            volume: 60,
            scale: 100,
            fullscreen: false,
            reduced_motion: false,
            warn_when_lost: false,
            site: String::new(),
            language: String::new(),
            shortcuts: Rebindings::new(),
            recent_files: Vec::new(),
        }
    }
}

impl Versioned for Settings {
    const VERSION: u32 = VERSION;
    const NAME: &str = "settings.ron";
    const IS_CONFIGURATION: bool = true;
}

impl Settings {
    fn language(&self, system: SystemLanguage) -> Language {
        Language::best_for([self.language.as_str(), system.0.tag()])
    }

    /// Where the designer last worked, of the folders that are still there.
    pub fn recent_folder(&self) -> Option<&Path> {
        self.recent_files.iter().filter_map(|file| file.parent()).find(|folder| files::is_folder(folder))
    }

    /// Takes the preferences of `other`, but not what belongs to its machine.
    pub fn adopt(&mut self, other: &Self) {
        let site = if other.site.is_empty() { &self.site } else { &other.site }.clone();
        *self = Self { site, fullscreen: self.fullscreen, recent_files: self.recent_files.clone(), ..other.clone() };
    }

    pub fn remember(&mut self, file: &Path) {
        if let Some(file) = files::storable(file) {
            self.recent_files.retain(|known| *known != file);
            self.recent_files.insert(0, file);
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}

fn toggle_fullscreen(action: On<Action>, mut settings: ResMut<Settings>, storage: Res<Storage>) {
    if *action == Action::ToggleFullscreen {
        let fullscreen = !settings.fullscreen;
        storage.update(&mut *settings, move |settings| settings.fullscreen = fullscreen);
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
    scale.0 = f32::from(settings.scale.clamp(*SCALES.start(), *SCALES.end())) / 100.0;
    window.mode = if settings.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}
