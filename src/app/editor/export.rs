//! Writing the draft as a contest file or a picture, in the background.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::gui::Notice;
use crate::app::input::Export;
use crate::app::library::{Errand, Keeper, Store};
use crate::app::platform::{Job, Length, Reporter, Work, Workers, files};
use crate::app::schedule::FrameSet;
use crate::format::{keeps_contest_promise, to_contest};
use crate::level::{Draft, Level, Scenery};
use crate::picture;
use crate::rules::Puzzle;
use crate::solver::Solution;
use crate::text::{Problem, Translate, t};

pub fn plugin(app: &mut App) {
    app.add_observer(begin).add_systems(Update, report.in_set(FrameSet::React));
}

pub fn extension(kind: Export) -> &'static str {
    match kind {
        Export::Contest => "in",
        Export::Png => "png",
        Export::Gif => "gif",
    }
}

pub fn encode(kind: Export, draft: Draft, scenery: Scenery) -> Result<Vec<u8>, Problem> {
    Ok(match kind {
        Export::Contest => to_contest(&Level::new(draft)?)?.into_bytes(),
        Export::Png => picture::png(&draft, scenery)?,
        Export::Gif => {
            let puzzle = Puzzle::new(Level::new(draft)?);
            let solution = Solution::find(&puzzle, puzzle.start());
            picture::gif(&puzzle, &solution.ok_or(t!("export-unsolvable"))?, scenery)?
        }
    })
}

#[derive(Event, Clone, Serialize, Deserialize)]
pub struct WriteExport {
    pub kind: Export,
    pub draft: Draft,
    pub scenery: Scenery,
    pub path: PathBuf,
}

impl Job for WriteExport {
    type Report = ();
    type Output = (PathBuf, Result<Vec<u8>, String>);

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, _: &Reporter<()>) -> Self::Output {
        (self.path, encode(self.kind, self.draft, self.scenery).map_err(|Problem(why)| why))
    }
}

struct SaveExport {
    path: PathBuf,
    encoded: Result<Vec<u8>, String>,
    is_unusual_maze: bool,
}

impl Errand for SaveExport {
    type Answer = Notice;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, _: &mut Keeper) -> Notice {
        let (path, file) = (&self.path, files::file_name(&self.path));
        match self.encoded.and_then(|bytes| files::save(path, &bytes).map_err(|error| error.translated())) {
            Ok(()) if self.is_unusual_maze => Notice::lasting(t!("exported-unusual-maze", file)),
            Ok(()) => Notice::news(t!("exported", file)),
            Err(error) => Notice::problem(files::cannot_write(path, &error)),
        }
    }
}

/// It goes on if the editor is left.
#[derive(Component)]
struct ExportingPicture {
    work: Work<WriteExport>,
    is_unusual_maze: bool,
}

fn begin(export: On<WriteExport>, workers: Res<Workers>, mut commands: Commands) {
    let is_unusual_maze = export.kind == Export::Contest
        && Level::new(export.draft.clone()).is_ok_and(|level| !keeps_contest_promise(&level));
    commands
        .spawn((Name::new("Export"), ExportingPicture { work: Work::new(&workers, export.clone()), is_unusual_maze }));
}

fn report(mut exports: Query<(Entity, &mut ExportingPicture)>, mut store: ResMut<Store>, mut commands: Commands) {
    for (entity, mut export) in &mut exports {
        if let Some(outcome) = export.work.poll() {
            match outcome {
                Ok((path, encoded)) => store.run(SaveExport { path, encoded, is_unusual_maze: export.is_unusual_maze }),
                Err(failure) => commands.trigger(Notice::problem(t!("cannot-export", failure))),
            }
            commands.entity(entity).despawn();
        }
    }
}
