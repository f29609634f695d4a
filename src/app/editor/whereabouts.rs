//! Keeping track of the draft's file and its pack, whoever moves or changes them.

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, InPack};
use crate::app::library::{
    Deleted, DraftOrigin, Errand, Keeper, LevelFile, LevelFileChanged, LevelWatch, LevelsChanged, Moves, Sources, Store,
};
use crate::app::platform::{Waker, files};
use crate::app::schedule::{Resolve, ResolveSet};
use crate::app::states::Screen;
use crate::format::Format;
use crate::level::Draft;

pub fn plugin(app: &mut App) {
    let look_again = |mut commands: Commands| commands.run_system_cached_with(look, false);
    app.add_observer(move |_: On<DocumentReplaced>, commands: Commands| look_again(commands));
    app.add_observer(move |_: On<LevelsChanged>, commands: Commands| look_again(commands));
    app.add_systems(OnEnter(Screen::Editor), look_again).add_systems(Resolve, watch_file.in_set(ResolveSet::Follow));
}

#[derive(Component)]
struct WatchedFile(LevelFile);

fn watch_file(
    document: Res<Document>,
    watched: Option<Single<(Entity, &WatchedFile)>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if watched.as_ref().map(|watched| &watched.1.0) == document.file.as_ref() {
        return;
    }
    if let Some(old) = watched {
        commands.entity(old.0).despawn();
    }
    if let Some(file) = &document.file {
        commands
            .spawn((Name::new("Draft's file"), WatchedFile(file.clone()), LevelWatch::new(file, &waker)))
            .observe(|_: On<LevelFileChanged>, mut commands: Commands| commands.run_system_cached_with(look, true));
    }
}

fn look(In(was_touched): In<bool>, document: Res<Document>, mut store: ResMut<Store>) {
    if document.file.is_some() || document.pack_to_join().is_some() {
        store.run(FindDraft { origin: document.origin(), was_touched });
    }
}

struct FindDraft {
    origin: DraftOrigin,
    /// Whether its file is known to have been written.
    was_touched: bool,
}

#[derive(Event)]
pub struct Whereabouts {
    /// What was looked for. If the document has another origin by now, all this is out of date.
    pub origin: DraftOrigin,
    pub file: Option<LevelFile>,
    pub in_pack: Option<InPack>,
    /// `None` if there was no reason to read the file.
    pub found: Option<Found>,
}

pub enum Found {
    /// The text is that of the file, if saving is to keep its comments.
    Level { draft: Box<Draft>, text: String, moves_seen: usize },
    /// It is in the trash.
    Deleted,
    /// With why it cannot be read.
    Lost(String),
}

impl Errand for FindDraft {
    type Answer = Whereabouts;

    const CHANGES_LEVELS: bool = false;

    fn carry_out(self, keeper: &mut Keeper) -> Whereabouts {
        let (Self { origin, was_touched }, sources) = (self, &keeper.sources);
        let Some(mut file) = origin.file.clone() else {
            return Whereabouts { in_pack: joining(&origin, sources), origin, file: None, found: None };
        };
        let (is_ron, mut found) = (file.format == Format::Ron, None);
        // A contest file may be very long.
        if is_ron || was_touched || !files::exists(&file.path) {
            let level;
            (file, level) = origin.find(&file, sources);
            let path = files::absolute(&file.path);
            let is_deleted = || !files::exists(&path) && Deleted::all(sources).iter().any(|it| it.had(sources, &path));
            found = Some(match level {
                Ok(draft) => Found::Level {
                    draft: draft.into(),
                    text: if is_ron { files::text_of(&path) } else { String::new() },
                    moves_seen: Moves::read(sources).count,
                },
                Err(_) if is_deleted() => Found::Deleted,
                Err(why) => Found::Lost(why),
            });
        }
        Whereabouts { in_pack: sources.place_of(&file.path).map(InPack::At), origin, file: Some(file), found }
    }
}

/// The pack that a draft without a file is to join, if that is still there.
pub fn joining(origin: &DraftOrigin, sources: &Sources) -> Option<InPack> {
    Some(InPack::Joining(sources.pack_in(origin.pack.as_ref()?).ok()?.into()))
}
