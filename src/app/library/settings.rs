//! The player's preferences.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::settings_text::SettingEntries;
use super::store::{Stored, StoredKind};
use crate::app::input::{Rebindings, Shortcut};
use crate::app::platform::versioned::{self, Unreadable};
use crate::app::platform::{Version, Versioned, files};
use crate::text::Language;

const VERSION: u32 = 4;
const MOST_RECENT_FILES: usize = 8;
/// In percent.
const SCALES: RangeInclusive<u16> = 75..=200;

/// The one that suits the system or the browser best.
#[derive(Resource, Clone, Copy)]
pub struct SystemLanguage(pub Language);

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Version<VERSION>,
    /// That of the effects, in percent.
    pub volume: u8,
    /// The music's volume, in percent.
    pub music: u8,
    pub muted: bool,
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
            music: 60,
            muted: false,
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

/// A change to one setting, which leaves alone whatever another copy of the game has changed.
#[derive(Clone, PartialEq)]
pub enum Setting {
    Volume(u8),
    Music(u8),
    Muted(bool),
    Scale(u16),
    Fullscreen(bool),
    ReducedMotion(bool),
    WarnWhenLost(bool),
    Site(String),
    Language(String),
    /// Those of the action with this id.
    Shortcuts(String, Vec<Shortcut>),
    UsualShortcuts,
    RecentFile(PathBuf),
    RecentFileMoved {
        from: PathBuf,
        to: PathBuf,
    },
    /// Takes these preferences, but not what belongs to their machine.
    Import(Box<Settings>),
}

impl Versioned for Settings {
    const VERSION: u32 = VERSION;
}

impl Stored for Settings {
    type Change = Setting;

    const KIND: StoredKind = StoredKind::Settings;

    fn apply(&mut self, change: &Setting) {
        match change.clone() {
            Setting::Volume(volume) => self.volume = volume,
            Setting::Music(volume) => self.music = volume,
            Setting::Muted(is_on) => self.muted = is_on,
            Setting::Scale(scale) => self.scale = scale,
            Setting::Fullscreen(is_on) => self.fullscreen = is_on,
            Setting::ReducedMotion(is_on) => self.reduced_motion = is_on,
            Setting::WarnWhenLost(is_on) => self.warn_when_lost = is_on,
            Setting::Site(site) => self.site = site,
            Setting::Language(tag) => self.language = tag,
            Setting::Shortcuts(id, shortcuts) => drop(self.shortcuts.insert(id, shortcuts)),
            Setting::UsualShortcuts => self.shortcuts.clear(),
            Setting::RecentFile(file) => self.remember(&file),
            Setting::RecentFileMoved { from, to } => {
                let known = self.recent_files.iter_mut().find(|file| **file == from);
                if let (Some(known), Some(to)) = (known, files::storable(&to)) {
                    *known = to;
                }
            }
            Setting::Import(other) => {
                let site = if other.site.is_empty() { &self.site } else { &other.site }.clone();
                *self = Self { site, fullscreen: self.fullscreen, recent_files: self.recent_files.clone(), ..*other };
            }
        }
    }

    fn is_precious(change: &Setting) -> bool {
        !matches!(change, Setting::RecentFile(_) | Setting::RecentFileMoved { .. })
    }

    fn read(text: &str) -> Result<(Self, Vec<String>), Unreadable> {
        versioned::check_version::<Self>(text)?;
        Self::of_entries(text)
    }

    fn salvage(text: &str) -> Self {
        Self::sorted_from(SettingEntries::read(text).unwrap_or_else(|_| SettingEntries::of_lines(text))).0
    }
}

impl Settings {
    /// Also names the entries that cannot be read.
    pub fn of_entries(text: &str) -> Result<(Self, Vec<String>), Unreadable> {
        SettingEntries::read(text).map(Self::sorted_from).map_err(versioned::damaged)
    }

    fn sorted_from(entries: SettingEntries) -> (Self, Vec<String>) {
        let has_music = entries.has("music");
        let (settings, shortcuts, passed_over) = entries.sort::<Self>();
        // Before version 4 one volume was for all sound. Whoever turned that off must not be given music.
        let music = if has_music { settings.music } else { settings.volume };
        (Self { shortcuts, music, ..settings }, passed_over)
    }

    /// The changes that make these into `wanted`, as far as the dialog of settings can.
    pub fn changes_to(&self, wanted: &Self) -> impl Iterator<Item = Setting> + use<> {
        let each = |settings: &Self| {
            [
                Setting::Volume(settings.volume),
                Setting::Music(settings.music),
                Setting::Muted(settings.muted),
                Setting::Scale(settings.scale),
                Setting::Fullscreen(settings.fullscreen),
                Setting::ReducedMotion(settings.reduced_motion),
                Setting::WarnWhenLost(settings.warn_when_lost),
                Setting::Site(settings.site.clone()),
                Setting::Language(settings.language.clone()),
            ]
        };
        let own = each(self);
        each(wanted).into_iter().filter(move |setting| !own.contains(setting))
    }

    pub fn language(&self, system: SystemLanguage) -> Language {
        Language::best_for([self.language.as_str(), system.0.tag()])
    }

    pub fn scale_factor(&self) -> f32 {
        f32::from(self.scale.clamp(*SCALES.start(), *SCALES.end())) / 100.0
    }

    /// Where the designer last worked, of the folders that are still there.
    pub fn recent_folder(&self) -> Option<&Path> {
        self.recent_files.iter().filter_map(|file| file.parent()).find(|folder| files::is_folder(folder))
    }

    fn remember(&mut self, file: &Path) {
        if let Some(file) = files::storable(file) {
            self.recent_files.retain(|known| *known != file);
            self.recent_files.insert(0, file);
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}
