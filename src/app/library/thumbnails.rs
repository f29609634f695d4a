//! Pictures of the levels that are in view, drawn in the background. Those out of view are let go.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::TextureHandle;
use serde::{Deserialize, Serialize};

use super::catalog::Catalog;
use super::level_id::LevelId;
use super::progress::{Fingerprint, Progress};
use super::sources::Sources;
use crate::app::gui::{Picture, SpritesChanged};
use crate::app::input::Egui;
use crate::app::platform::{Job, Length, Reporter, Work, Workers};
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::level::Scenery;
use crate::picture;

/// Up to this many stay after they have left the view, so that scrolling back shows them at once.
const MOST_KEPT: usize = 72;
/// Of a cell in the Daily's picture, in pixels.
const DAILY_SIDE: u32 = 24;

pub fn plugin(app: &mut App) {
    app.init_resource::<Thumbnails>();
    app.add_observer(|want: On<WantThumbnails>, mut thumbnails: ResMut<Thumbnails>| {
        thumbnails.wanted.clone_from(&want.0);
    });
    app.add_observer(|_: On<SpritesChanged>, mut thumbnails: ResMut<Thumbnails>| thumbnails.known.clear());
    app.add_systems(Update, draw_thumbnails.in_set(FrameSet::React).run_if(in_state(Screen::Menu)));
}

/// Says which levels are in view, each with the look of its pack.
#[derive(Event)]
pub struct WantThumbnails(pub Vec<(LevelId, Scenery)>);

struct Thumbnail {
    /// Of the level that it was asked for, so that an edited level is drawn again.
    fingerprint: Fingerprint,
    scenery: Scenery,
    /// `None` until it is drawn, and if that fails.
    texture: Option<TextureHandle>,
}

#[derive(Resource, Default)]
pub struct Thumbnails {
    wanted: Vec<(LevelId, Scenery)>,
    known: HashMap<LevelId, Thumbnail>,
    drawing: Work<DrawThumbnails>,
}

impl Thumbnails {
    pub fn get(&self, id: &LevelId) -> Option<&TextureHandle> {
        self.known.get(id)?.texture.as_ref()
    }

    pub fn wanted(&self) -> &[(LevelId, Scenery)] {
        &self.wanted
    }
}

fn draw_thumbnails(
    mut thumbnails: ResMut<Thumbnails>,
    catalog: Res<Catalog>,
    (sources, progress): (Res<Sources>, Res<Progress>),
    workers: Res<Workers>,
    egui: Res<Egui>,
) {
    let Thumbnails { wanted, known, drawing } = &mut *thumbnails;
    // A card does without a picture that cannot be drawn.
    let _ = drawing.poll_with(|(id, picture)| {
        if let Some(thumbnail) = known.get_mut(&id) {
            thumbnail.texture = Some(picture.load(&egui));
        }
    });
    if drawing.is_pending() {
        return;
    }
    let mut ids = Vec::new();
    for &(ref id, scenery) in wanted.iter() {
        match catalog.entry(id).and_then(|entry| entry.fingerprint.clone()) {
            None => drop(known.remove(id)),
            Some(fingerprint)
                if known.get(id).is_some_and(|old| old.fingerprint == fingerprint && old.scenery == scenery) => {}
            Some(fingerprint) => {
                known.insert(id.clone(), Thumbnail { fingerprint, scenery, texture: None });
                ids.push((id.clone(), scenery));
            }
        }
    }
    if known.len() > MOST_KEPT {
        known.retain(|id, _| wanted.iter().any(|(wanted, _)| wanted == id));
    }
    if !ids.is_empty() {
        *drawing = Work::new(&workers, DrawThumbnails { ids, sources: sources.clone(), progress: progress.clone() });
    }
}

#[derive(Serialize, Deserialize)]
pub struct DrawThumbnails {
    ids: Vec<(LevelId, Scenery)>,
    sources: Sources,
    progress: Progress,
}

impl Job for DrawThumbnails {
    type Report = (LevelId, Picture);
    type Output = ();

    const LENGTH: Length<Self> = Length::LONG_WITH_FILES;

    fn run(self, reporter: &Reporter<Self::Report>) {
        for (id, scenery) in self.ids {
            let Ok(level) = self.sources.load_for(&id, &self.progress) else { continue };
            let pixmap = match id {
                LevelId::Daily(_) => picture::illustration(&level.draft, scenery, DAILY_SIDE),
                _ => picture::thumbnail(&level.draft, scenery),
            };
            reporter.report((id, pixmap.into()));
        }
    }
}
