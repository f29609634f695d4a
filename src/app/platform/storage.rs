//! What the game keeps between runs.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
use super::browser::{claim::Claim, writer::Writer};
#[cfg(not(target_family = "wasm"))]
use super::desktop::{claim::Claim, writer::Writer};
use super::files::{self, cannot_write, make_folder_for};
use super::folders::Folders;
use super::versioned::{self, Versioned};
use super::waker::Waker;
use crate::text::{Language, Translate};

pub fn plugin(app: &mut App) {
    let (folders, waker) = (app.world().resource::<Folders>().clone(), app.world().resource::<Waker>().clone());
    let problems = Arc::new(Problems { untold: default(), has_failed_to_write: default(), waker });
    app.insert_resource(Storage { folders, writer: Writer::new(), problems }).add_message::<StorageProblem>();
    app.add_systems(PreUpdate, tell_problems);
}

/// Something that the player should know about a stored file. Each is told once, not again at every step.
#[derive(Message)]
pub struct StorageProblem(pub String);

struct Problems {
    untold: Mutex<Vec<String>>,
    has_failed_to_write: AtomicBool,
    waker: Waker,
}

impl Problems {
    fn report(&self, problem: String) {
        self.untold.lock().unwrap_or_else(PoisonError::into_inner).push(problem);
        self.waker.wake();
    }
}

#[derive(Resource)]
pub struct Storage {
    folders: Folders,
    writer: Writer,
    problems: Arc<Problems>,
}

impl Storage {
    /// The path of a file or a folder among the player's data.
    pub fn data_path(&self, name: &str) -> PathBuf {
        self.folders.data.join(name)
    }

    pub fn documents(&self) -> &Path {
        &self.folders.documents
    }

    fn path<T: Versioned>(&self) -> PathBuf {
        if T::IS_CONFIGURATION { self.folders.config.join(T::NAME) } else { self.data_path(T::NAME) }
    }

    pub fn load<T: Versioned + Default>(&self) -> T {
        versioned::load(&self.path::<T>(), |problem| self.problems.report(problem))
    }

    /// Takes in what other copies of the game have written. If the file cannot be kept up, `value` stays as it is.
    pub fn reload<T: Versioned + Default>(&self, value: &mut T) {
        self.flush();
        let mut is_sound = !self.problems.has_failed_to_write.load(Ordering::Relaxed);
        let loaded = versioned::load(&self.path::<T>(), |problem| {
            is_sound = false;
            self.problems.report(problem);
        });
        if is_sound {
            *value = loaded;
        }
    }

    /// Makes `change` to `value`, and to its file as that is by then, so that what another copy wrote is kept.
    pub fn update<T: Versioned + Default>(&self, value: &mut T, change: impl Fn(&mut T) + Send + 'static) {
        change(value);
        let (path, problems) = (self.path::<T>(), self.problems.clone());
        let update = move |path: &Path| versioned::update(path, change, |problem| problems.report(problem));
        self.writer.write(path.clone(), self.checked(path, update));
    }

    /// Stores a value that changes many times a second.
    pub fn replace_soon<T: Versioned + Default + Send>(&self, value: T) {
        let path = self.path::<T>();
        // All of the file is replaced, so damage to it costs nothing and is not told.
        let replace = move |path: &Path| versioned::update(path, |stored| *stored = value, drop);
        self.writer.write_soon(path.clone(), self.checked(path, replace));
    }

    /// Replaces the file at `path` with `text()`.
    pub fn write(&self, path: PathBuf, text: impl FnOnce() -> String + Send + 'static) {
        self.writer.write(path.clone(), self.checked(path, |path| save(path, &text())));
    }

    /// A place of its own, among the files in the folder of `T`.
    pub fn claim<T: Versioned>(&self) -> Claim {
        Claim::new_in(&self.path::<T>())
    }

    /// Stores `value()`, which may change many times a second, in a claimed place.
    pub fn keep_soon<T: Versioned>(&self, claim: &Claim, value: impl FnOnce() -> T + Send + 'static) {
        let write = |path: &Path| save(path, &versioned::to_text(&value()));
        self.writer.write_soon(claim.path().into(), self.checked(claim.path().into(), write));
    }

    pub fn remove(&self, claim: Claim) {
        self.writer.write(claim.path().into(), || claim.remove());
    }

    /// The files in the folder of `T` that no running copy of the game has claimed, latest last.
    pub fn unclaimed<T: Versioned>(&self) -> Vec<(PathBuf, Result<T, String>)> {
        let read = |path: PathBuf| {
            let value = versioned::read(&path).map_err(|error| error.translated()).transpose()?;
            Some((path, value))
        };
        Claim::unclaimed_in(&self.path::<T>()).into_iter().filter_map(read).collect()
    }

    /// All in the folder of `T` that can be read, whoever has claimed it.
    pub fn all<T: Versioned>(&self) -> Vec<T> {
        self.flush();
        files::files_in(&self.path::<T>(), &["ron"]).iter().filter_map(|path| versioned::read(path).ok()?).collect()
    }

    /// Waits until everything that was asked for has been written.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// The same write, reporting its failure.
    fn checked<W>(&self, path: PathBuf, write: W) -> impl FnOnce() + Send + use<W>
    where
        W: FnOnce(&Path) -> io::Result<()> + Send,
    {
        let (problems, language) = (self.problems.clone(), Language::current());
        move || {
            language.make_current();
            if let Err(error) = write(&path) {
                problems.has_failed_to_write.store(true, Ordering::Relaxed);
                problems.report(cannot_write(&path, &error));
            }
        }
    }
}

fn save(path: &Path, text: &str) -> io::Result<()> {
    make_folder_for(path)?;
    files::save(path, text.as_bytes())
}

fn tell_problems(storage: Res<Storage>, mut messages: MessageWriter<StorageProblem>, mut told: Local<Vec<String>>) {
    let untold = std::mem::take(&mut *storage.problems.untold.lock().unwrap_or_else(PoisonError::into_inner));
    for problem in untold {
        if !told.contains(&problem) {
            told.push(problem.clone());
            messages.write(StorageProblem(problem));
        }
    }
}
