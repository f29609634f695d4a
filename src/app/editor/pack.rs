//! The draft's place in its pack, and stepping to the levels beside it.

use std::sync::Arc;

use bevy::prelude::*;

use super::document::{Document, DocumentReplaced, InPack, OnDisk};
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::input::Action;
use crate::app::library::{FileMoved, Organise, Pack, PackKind, PackPlace, Sources};
use crate::app::navigation::StartEditing;
use crate::app::platform::files::{self, Folder};
use crate::app::states::Screen;

pub fn plugin(app: &mut App) {
    app.add_observer(step.run_if(in_state(Screen::Editor))).add_observer(follow_move).add_observer(follow_deletion);
    app.add_observer(|_: On<DocumentReplaced>, mut commands: Commands| commands.run_system_cached(find_place));
    app.add_systems(OnEnter(Screen::Editor), find_place);
}

/// Where stepping through the pack leads.
pub enum Neighbour {
    /// The first of these that is not broken.
    Level(Vec<PackPlace>),
    NewLevel(Arc<Pack>),
}

/// What `action` leads to, if it is a step that can be taken.
pub fn neighbour(document: &Document, action: Action) -> Option<Neighbour> {
    let in_pack = document.in_pack.as_ref()?;
    let (pack, index) = (in_pack.pack(), in_pack.index());
    let is_blank = index == pack.levels.len() && !document.has_edits();
    let places: Vec<PackPlace> = match action {
        Action::PreviousLevel => pack.places().take(index).collect::<Vec<_>>().into_iter().rev().collect(),
        Action::NextLevel => pack.places().skip(index + 1).collect(),
        _ => return None,
    };
    if places.is_empty() {
        let can_add = action == Action::NextLevel && pack.kind == PackKind::Own && !is_blank;
        can_add.then(|| Neighbour::NewLevel(pack.clone()))
    } else {
        Some(Neighbour::Level(places))
    }
}

fn step(action: On<Action>, document: Res<Document>, mut commands: Commands) {
    match neighbour(&document, *action) {
        Some(Neighbour::Level(places)) => commands.trigger(OpenLevel::new(OpenFrom::FirstOf(places), Purpose::Edit)),
        Some(Neighbour::NewLevel(pack)) => commands.trigger(StartEditing::NewIn(pack)),
        None => {}
    }
}

/// The pack may have gained, lost or reordered its levels.
pub fn find_place(mut document: ResMut<Document>, sources: Res<Sources>) {
    match (&document.file, &document.in_pack) {
        (Some(file), _) => document.in_pack = sources.place_of(&file.path).map(InPack::At),
        (None, Some(InPack::Joining(pack))) => {
            let folder = pack.own_folder().and_then(|folder| Folder::read(folder).ok());
            document.in_pack = folder.map(|folder| InPack::Joining(sources.pack_of(&folder).into()));
        }
        (None, _) => {}
    }
}

fn follow_move(moved: On<FileMoved>, mut document: ResMut<Document>) {
    if let Some(file) = document.file.as_mut().filter(|file| files::absolute(&file.path) == moved.from) {
        file.path.clone_from(&moved.to);
    }
}

/// A level that is deleted on purpose leaves the editor too, unless it has edits that the trash lacks.
fn follow_deletion(order: On<Organise>, mut document: ResMut<Document>, mut commands: Commands) {
    let Organise::Delete(path, _) = &*order else { return };
    if !document.file.as_ref().is_some_and(|file| files::absolute(&file.path).starts_with(path)) {
        return;
    }
    if document.has_edits() {
        (document.file, document.kept, document.in_pack, document.on_disk) = (None, None, None, OnDisk::Never);
    } else {
        document.replace(Document::blank(), None, true);
        commands.trigger(DocumentReplaced);
    }
}
