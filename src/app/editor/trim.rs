//! Taking away, in the background and as one step, whatever changes no figure.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::editing::ReplaceMap;
use crate::app::gui::Notice;
use crate::app::input::Action;
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::{Screen, StateScopedResources};
use crate::design::Locks;
use crate::design::trim::{Trimmed, trim};
use crate::level::{Grid, Level, Tile};
use crate::solver::MAX_SIDE_FOR_LEGS;
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(begin.run_if(in_state(Screen::Editor))).remove_resource_on_exit::<Trimming>(Screen::Editor);
    app.add_systems(Update, finish.in_set(FrameSet::React).run_if(resource_exists::<Trimming>));
}

#[derive(Resource)]
pub struct Trimming {
    work: Work<Trim>,
    /// Of the document. Any edit ends the trimming.
    edition: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Trim(Level, Locks);

impl Job for Trim {
    type Report = ();
    type Output = Option<Trimmed>;

    const LENGTH: Length<Self> = Length::LONG;

    fn run(self, reporter: &Reporter<()>) -> Option<Trimmed> {
        trim(&self.0, &self.1, || reporter.is_wanted())
    }
}

fn begin(action: On<Action>, document: Res<Document>, workers: Res<Workers>, mut commands: Commands) {
    if *action != Action::Trim {
        return;
    }
    match Level::new(document.draft().clone()) {
        Err(flaw) => commands.trigger(Notice::problem(t!("cannot-trim", failure = flaw))),
        Ok(level) if level.size().longest_side() > MAX_SIDE_FOR_LEGS => {
            commands.trigger(Notice::problem(t!("trim-too-large", limit = MAX_SIDE_FOR_LEGS)));
        }
        Ok(level) => {
            let work = Work::new(&workers, Trim(level, document.locks().clone()));
            commands.insert_resource(Trimming { work, edition: document.edition() });
        }
    }
}

fn finish(mut trimming: ResMut<Trimming>, document: Res<Document>, mut commands: Commands) {
    let notice = match trimming.work.poll() {
        _ if trimming.edition != document.edition() => Notice::news(t!("trim-outdated")),
        None => return,
        Some(Err(failure)) => Notice::problem(t!("cannot-trim", failure)),
        Some(Ok(None)) => Notice::problem(t!("trim-unsolvable")),
        Some(Ok(Some(Trimmed { map, .. }))) if map == *document.map() => Notice::lasting(t!("trim-nothing")),
        Some(Ok(Some(Trimmed { map, locks }))) => {
            let tiles = |map: &Grid<Tile>| map.cells_where(|tile| tile != Tile::Floor).count();
            let (gone, size) = (tiles(document.map()) - tiles(&map), map.size());
            commands.trigger(ReplaceMap { map, locks });
            Notice::lasting(t!("trimmed", gone, size))
        }
    };
    commands.trigger(notice);
    commands.remove_resource::<Trimming>();
}
