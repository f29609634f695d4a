//! What the game keeps between runs: progress, settings, recovered drafts and the player's own levels.

mod progress;
mod recovery;
mod settings;
mod versioned;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;

pub use self::progress::{Attempt, Fingerprint, Progress, stars};
pub use self::recovery::{KeptDraft, Orphan, Recovery};
pub use self::settings::Settings;
use self::versioned::Versioned;
use super::job;
use super::notices::Notices;
use crate::format::save_atomically;

pub fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>();
    let (progress, settings) = (store.load::<Progress>(), store.load::<Settings>());
    app.insert_resource(progress).insert_resource(settings);
    app.add_systems(Last, (report_problems, finish_writing.run_if(on_message::<AppExit>)));
}

type Chore = Box<dyn FnOnce() -> Result<(), String> + Send>;

/// The game's folders, and a thread that writes files in order, so that no frame waits for the disk.
#[derive(Resource)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
    chores: Sender<Chore>,
    has_failed: Arc<AtomicBool>,
    report: Sender<String>,
    problems: SyncCell<Receiver<String>>,
}

impl Store {
    /// In the platform's folders for such things, or all under `NIGHTMAZE_HOME`.
    pub fn of_this_user() -> Self {
        let home = std::env::var_os("NIGHTMAZE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        match (home, directories::ProjectDirs::from("", "", "Nightmaze")) {
            (None, Some(folders)) => Self::new(folders.data_dir(), folders.config_dir()),
            (home, _) => Self::under(&home.unwrap_or(".nightmaze".into())),
        }
    }

    pub fn under(home: &Path) -> Self {
        Self::new(home, home)
    }

    fn new(data: &Path, config: &Path) -> Self {
        let ((chores, queue), (report, problems)) = (channel::<Chore>(), channel());
        let has_failed = Arc::<AtomicBool>::default();
        let (reporter, failure) = (report.clone(), has_failed.clone());
        std::thread::spawn(move || {
            for problem in queue.into_iter().filter_map(|chore| chore().err()) {
                failure.store(true, Ordering::Relaxed);
                let _ = reporter.send(problem);
                job::wake();
            }
        });
        Self { data: data.into(), config: config.into(), chores, has_failed, report, problems: SyncCell::new(problems) }
    }

    /// The folder of the player's own levels.
    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// A copy of the level that was played last, so that its game can go on even if it came from nowhere.
    pub fn last_level(&self) -> PathBuf {
        self.data.join("last-level.ron")
    }

    fn path<T: Versioned>(&self) -> PathBuf {
        if T::IS_CONFIGURATION { &self.config } else { &self.data }.join(T::FILE)
    }

    fn load<T: Versioned>(&self) -> T {
        versioned::load(&self.path::<T>(), |problem| _ = self.report.send(problem))
    }

    /// Takes in what other copies of the game have written. If the file cannot be kept up, `value` stays as it is.
    pub fn reload<T: Versioned>(&self, value: &mut T) {
        self.flush();
        let mut is_sound = !self.has_failed.load(Ordering::Relaxed);
        let loaded = versioned::load(&self.path::<T>(), |problem| is_sound &= self.report.send(problem).is_err());
        if is_sound {
            *value = loaded;
        }
    }

    /// Makes `change` to `value`, and to its file as that is by then, so that what another copy wrote is kept.
    pub fn update<T: Versioned>(&self, value: &mut T, change: impl Fn(&mut T) + Send + 'static) {
        change(value);
        let path = self.path::<T>();
        self.later(move || versioned::update(&path, change).map_err(|error| cannot_write(&path, &error)));
    }

    /// Replaces the file at `path` with `text()`.
    pub fn write(&self, path: PathBuf, text: impl FnOnce() -> String + Send + 'static) {
        self.later(move || {
            let written = make_folder_for(&path).and_then(|()| save_atomically(&path, text().as_bytes()));
            written.map_err(|error| cannot_write(&path, &error))
        });
    }

    fn later(&self, chore: impl FnOnce() -> Result<(), String> + Send + 'static) {
        let _ = self.chores.send(Box::new(chore));
    }

    /// Waits until everything that was asked for has been written.
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.later(move || done.send(()).or(Ok(())));
        let _ = wait.recv();
    }
}

fn make_folder_for(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)
}

pub fn cannot_write(path: &Path, error: &dyn std::fmt::Display) -> String {
    format!("cannot write {}: {error}", path.display())
}

/// Each problem is told once, not again at every step.
fn report_problems(mut store: ResMut<Store>, mut notices: ResMut<Notices>, mut told: Local<Vec<String>>) {
    for problem in store.problems.get().try_iter() {
        if !told.contains(&problem) {
            notices.warn(&problem);
            told.push(problem);
            job::wake();
        }
    }
}

fn finish_writing(store: Res<Store>) {
    store.flush();
}
