//! Writing the draft as a contest file or a picture, in the background.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::app::frame::Stage;
use crate::app::job::Job;
use crate::app::level_file::file_name;
use crate::app::notices::Notices;
use crate::app::store::cannot_write;
use crate::format::{save_atomically, to_contest};
use crate::level::{Draft, Level};
use crate::picture;
use crate::rules::Puzzle;
use crate::solver::Solution;

pub fn plugin(app: &mut App) {
    app.init_resource::<Exports>().add_systems(Update, report.in_set(Stage::Orders));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Contest,
    Png,
    Gif,
}

impl Export {
    pub fn extension(self) -> &'static str {
        ["in", "png", "gif"][self as usize]
    }

    pub fn encode(self, draft: Draft) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
        Ok(match self {
            Self::Contest => to_contest(&Level::new(draft)?)?.into_bytes(),
            Self::Png => picture::png(&draft)?,
            Self::Gif => {
                let puzzle = Puzzle::new(Level::new(draft)?);
                let solution = Solution::find(&puzzle, puzzle.start());
                picture::gif(&puzzle, &solution.ok_or("the level has no best line, since it cannot be won")?)?
            }
        })
    }
}

/// The files that are being written. Each ends with a message for the designer.
#[derive(Resource, Default)]
pub struct Exports(Vec<Job<Result<String, String>>>);

impl Exports {
    pub fn start(&mut self, kind: Export, draft: Draft, path: PathBuf) {
        self.0.push(Job::spawn(move |outbox| {
            outbox.send(match kind.encode(draft).and_then(|bytes| Ok(save_atomically(&path, &bytes)?)) {
                Ok(()) => Ok(format!("exported {}", file_name(&path))),
                Err(error) => Err(cannot_write(&path, &error)),
            });
        }));
    }
}

fn report(mut exports: ResMut<Exports>, mut notices: ResMut<Notices>) {
    exports.0.retain_mut(|job| {
        match job.poll() {
            Some(Ok(done)) => notices.say(done),
            Some(Err(problem)) => notices.warn(problem),
            None => return true,
        }
        false
    });
}
