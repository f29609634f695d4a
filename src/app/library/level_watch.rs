//! Reads a level's file again whenever another program changes it.

use bevy::prelude::*;

use super::level_file::{LevelFile, OpenedLevel};
use crate::app::platform::{Clock, Countdown, FileWatch, Job, Length, Reporter, Seconds, Waker, Work, Workers};
use crate::app::schedule::FrameSet;
use crate::text::t;

/// A file is read only once it has stopped changing for this long, since not every program saves atomically.
const QUIET: Seconds = 0.25;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_files.in_set(FrameSet::React));
}

/// Its entity is told of each change with [`LevelFileChanged`].
#[derive(Component)]
pub struct LevelWatch {
    file: LevelFile,
    watch: FileWatch,
    reading: Work<LevelFile>,
}

impl LevelWatch {
    /// Takes the file, as it is now, for known.
    pub fn new(file: &LevelFile, waker: &Waker) -> Self {
        Self { file: file.clone(), watch: FileWatch::new(&file.path, waker), reading: default() }
    }
}

#[derive(EntityEvent)]
pub struct LevelFileChanged {
    entity: Entity,
    /// What the file has now, or why it cannot be read.
    pub level: Result<OpenedLevel, String>,
}

impl Job for LevelFile {
    type Report = ();
    type Output = Result<OpenedLevel, String>;

    const LENGTH: Length<Self> = Length::SHORT;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        self.read()
    }
}

fn watch_files(
    mut commands: Commands,
    mut watches: Query<(Entity, &mut LevelWatch, Option<&Countdown>)>,
    clock: Res<Clock>,
    workers: Res<Workers>,
) {
    for (entity, mut watch, countdown) in &mut watches {
        if watch.watch.was_touched() {
            watch.reading.cancel();
            commands.entity(entity).try_insert(Countdown::new(clock.now, QUIET));
        } else if countdown.is_some_and(|countdown| countdown.is_finished(clock.now)) {
            watch.reading = Work::new(&workers, watch.file.clone());
            commands.entity(entity).try_remove::<Countdown>();
        }
        if let Some(outcome) = watch.reading.poll() {
            let level = outcome.unwrap_or_else(|failure| Err(t!("cannot-read-again", failure)));
            commands.trigger(LevelFileChanged { entity, level });
        }
    }
}
