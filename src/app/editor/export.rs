//! Writing the draft as a contest file or a picture, in the background.

use std::error::Error;
use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::gui::Notice;
use crate::app::input::Export;
use crate::app::platform::{Job, Reporter, Work, Workers, files};
use crate::app::schedule::FrameSet;
use crate::format::to_contest;
use crate::level::{Draft, Level, Scenery};
use crate::picture;
use crate::rules::Puzzle;
use crate::solver::Solution;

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

pub fn encode(kind: Export, draft: Draft, scenery: Scenery) -> Result<Vec<u8>, Box<dyn Error>> {
    Ok(match kind {
        Export::Contest => to_contest(&Level::new(draft)?)?.into_bytes(),
        Export::Png => picture::png(&draft, scenery)?,
        Export::Gif => {
            let puzzle = Puzzle::new(Level::new(draft)?);
            let solution = Solution::find(&puzzle, puzzle.start());
            picture::gif(&puzzle, &solution.ok_or("the level has no best line, since it cannot be won")?, scenery)?
        }
    })
}

#[derive(Event, Clone)]
pub struct WriteExport {
    pub kind: Export,
    pub draft: Draft,
    pub scenery: Scenery,
    pub path: PathBuf,
}

impl Job for WriteExport {
    type Report = ();
    type Output = Notice;

    fn run(self, _: &Reporter<()>) -> Notice {
        match encode(self.kind, self.draft, self.scenery).and_then(|bytes| Ok(files::save(&self.path, &bytes)?)) {
            Ok(()) => Notice::news(format_args!("exported {}", files::file_name(&self.path))),
            Err(error) => Notice::problem(files::cannot_write(&self.path, &error)),
        }
    }
}

/// It goes on if the editor is left.
#[derive(Component)]
struct Exporting(Work<WriteExport>);

fn begin(export: On<WriteExport>, workers: Res<Workers>, mut commands: Commands) {
    commands.spawn((Name::new("Export"), Exporting(Work::new(&workers, export.clone()))));
}

fn report(mut exports: Query<(Entity, &mut Exporting)>, mut commands: Commands) {
    for (entity, mut export) in &mut exports {
        if let Some(outcome) = export.0.poll() {
            commands
                .trigger(outcome.unwrap_or_else(|failure| Notice::problem(format_args!("cannot export: {failure}"))));
            commands.entity(entity).despawn();
        }
    }
}
