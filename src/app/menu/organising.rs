//! What the actions of the level select do to the selected level and its pack.

use std::path::PathBuf;

use bevy::prelude::*;

use super::naming::NameForm;
use super::slot::{Select, SelectedCard, Slot};
use crate::app::dialogs::ExportToFile;
use crate::app::gui::Notice;
use crate::app::input::{Action, Subject};
use crate::app::library::{
    BookmarkChange, Catalog, Change, JustDeleted, LinksChange, Organise, Organised, Outgoing, PackKind, PackPlace,
    Shelf, Sources,
};
use crate::app::platform::files;
use crate::app::states::{Dialog, Screen};
use crate::level::{Heading, InLanguage};
use crate::text::t;

pub fn plugin(app: &mut App) {
    app.add_observer(obey.run_if(in_state(Screen::Menu))).add_observer(move_pack);
}

/// Puts one of the player's packs, by its folder, where another is.
#[derive(Event)]
pub struct MovePack {
    pub folder: PathBuf,
    pub to: PathBuf,
}

/// What an action would do.
pub enum Step {
    Change(Organise),
    Send(Outgoing),
    /// The link with this id.
    Dismiss(u64),
    MovePack(MovePack),
    Name(NameForm),
    Export(ExportToFile),
}

/// What `action` would do to the card `slot`. `None` if it does not apply there.
pub fn step(action: Action, slot: &Slot, catalog: &Catalog, sources: &Sources) -> Option<Step> {
    let (pack, place) = (slot.pack(catalog)?, slot.place(catalog));
    let own_pack = pack.own_pack_folder();
    let own_file = place.as_ref().and_then(PackPlace::own_file).map(PathBuf::from);
    let name = || Some(catalog.entry(slot.level()?)?.name.clone());
    let has_levels = !pack.levels.is_empty();
    Some(match action {
        Action::NewPack => Step::Name(NameForm::new_pack()),
        Action::Rename(Subject::Level) => Step::Name(NameForm::level(own_file?, name()?)),
        Action::Rename(Subject::Pack) => Step::Name(NameForm::pack(own_pack?, pack.details.clone())),
        Action::Duplicate(Subject::Level) => {
            let place = place?;
            let beside = pack.own_folder().map(|folder| (folder.into(), place.index() + 1));
            Step::Change(Organise::CopyLevel(
                place.id().clone(),
                beside.unwrap_or((sources.own_folder.clone(), usize::MAX)),
            ))
        }
        Action::Duplicate(Subject::Pack) if pack.is_guest() => Step::Change(Organise::Keep(pack.clone())),
        Action::Duplicate(Subject::Pack) if has_levels => Step::Change(Organise::DuplicatePack(pack.clone())),
        Action::Discard(subject)
            if let PackKind::Linked { id, is_one_level } = pack.kind
                && (is_one_level || subject == Subject::Pack) =>
        {
            Step::Dismiss(id)
        }
        Action::Discard(Subject::Level) => Step::Change(Organise::Delete(own_file?, name()?)),
        Action::Discard(Subject::Pack) => Step::Change(Organise::Delete(own_pack?, pack.details.shown_name().into())),
        Action::Send(Subject::Level) => Step::Export(ExportToFile::Level(slot.level()?.clone(), name()?)),
        Action::Send(Subject::Pack) if has_levels => Step::Export(ExportToFile::Pack(pack.clone())),
        Action::Share(subject) | Action::ShareAs(subject) if has_levels => {
            let asks_how = action == Action::ShareAs(subject);
            Step::Send(match subject {
                Subject::Level => Outgoing::ShareLevel { id: slot.level()?.clone(), asks_how },
                Subject::Pack => Outgoing::SharePack { pack: pack.clone(), asks_how },
            })
        }
        Action::Copy if has_levels => Step::Send(Outgoing::PackText(pack.clone())),
        Action::Move(Subject::Level, heading) => {
            let (index, folder) = (place?.index(), pack.own_folder()?.to_owned());
            let spot = match heading {
                Heading::Left => (folder, index.checked_sub(1)?),
                Heading::Right => (folder, Some(index + 1).filter(|&next| next < pack.levels.len())?),
                Heading::Up | Heading::Down => (catalog.pack_beside(pack, heading)?.own_folder()?.into(), usize::MAX),
            };
            Step::Change(Organise::MoveLevel(own_file?, spot))
        }
        Action::Move(Subject::Pack, heading) => {
            let other = catalog.pack_beside(pack, heading).filter(|other| other.kind == PackKind::Own)?;
            Step::MovePack(MovePack { folder: own_pack?, to: other.folder.clone()? })
        }
        _ => return None,
    })
}

fn obey(
    action: On<Action>,
    selection: Res<SelectedCard>,
    catalog: Res<Catalog>,
    sources: Res<Sources>,
    (just_deleted, shelf): (Res<JustDeleted>, Res<Shelf>),
    mut commands: Commands,
) {
    match selection.slot.as_ref().and_then(|slot| step(*action, slot, &catalog, &sources)) {
        Some(Step::Change(change)) => commands.trigger(change),
        Some(Step::Send(outgoing)) => commands.trigger(outgoing),
        Some(Step::Dismiss(id)) => {
            commands.trigger(Change::Links(LinksChange::Remove(id)));
            commands.trigger(Organised(None));
            commands.trigger(Notice::lasting(t!("dismissed")));
        }
        Some(Step::MovePack(moved)) => commands.trigger(moved),
        Some(Step::Name(naming)) => {
            commands.insert_resource(naming);
            commands.set_state(Dialog::Naming);
        }
        Some(Step::Export(export)) => commands.trigger(export),
        None if *action == Action::Undo => {
            // Another copy of the game may have deleted something since, or restored this.
            let own = just_deleted.0.as_ref().filter(|deleted| shelf.deleted.contains(deleted));
            if let Some(deleted) = own.or(shelf.deleted.last()) {
                commands.trigger(Organise::Restore(deleted.clone()));
            }
        }
        None if matches!(*action, Action::Rename(_) | Action::Discard(_)) => {
            commands.trigger(Notice::news(t!("only-own")));
        }
        None => {}
    }
}

fn move_pack(moved: On<MovePack>, catalog: Res<Catalog>, selection: Res<SelectedCard>, mut commands: Commands) {
    let own = catalog.packs.iter().filter(|pack| pack.kind == PackKind::Own);
    let shown = own.filter_map(|pack| files::storable(pack.folder.as_ref()?)).collect();
    commands.trigger(Change::Bookmark(BookmarkChange::ListPacks(shown)));
    commands.trigger(Change::Bookmark(BookmarkChange::MovePack { folder: moved.folder.clone(), to: moved.to.clone() }));
    if let Some(slot) = selection.slot.clone() {
        commands.trigger(Select(slot));
    }
}
