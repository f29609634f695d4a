//! What is picked out on the level select, and what the actions there do with it.

use bevy::prelude::*;
use bevy_egui::egui::Context;

use super::slot::{Select, SelectedCard, Slot};
use crate::app::dialogs::{OpenFrom, OpenLevel, Purpose};
use crate::app::gui::{self, Announce, Device};
use crate::app::input::{Action, Egui, Handover};
use crate::app::library::{
    Bookmark, BookmarkChange, Campaign, Catalog, Change, JustDeleted, LevelId, Organise, Organised, PackKind, Progress,
};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::is_listened_to;
use crate::app::schedule::{FrameSet, Pending};
use crate::app::states::Screen;
use crate::level::{Draft, Heading, PlayAs};
use crate::text::t;

/// The width of a window, in points, from which the sidebar and the bar have more room.
pub const WIDE: f32 = 1100.0;
/// The width from which six cards fit side by side.
const WIDE_FOR_SIX: f32 = 1186.0;
const PHONE_WIDE_FOR_SIX: f32 = 780.0;

pub fn plugin(app: &mut App) {
    let stored = app.world().resource::<Bookmark>().selected.clone();
    let slot = stored.map(|id| Slot::Level(Campaign::built_in().follow(id)));
    app.insert_resource(SelectedCard { slot, play_as: None, moves: 0 });
    app.add_observer(obey.run_if(in_state(Screen::Menu))).add_observer(select).add_observer(select_what_is_played);
    app.add_observer(|chosen: On<ChooseRole>, mut selection: ResMut<SelectedCard>| selection.play_as = chosen.0);
    app.add_observer(select_what_is_kept).add_observer(select_what_was_made).init_resource::<Played>();
    app.add_systems(OnExit(Screen::Menu), |mut just_deleted: ResMut<JustDeleted>| just_deleted.0 = None);
    app.add_systems(OnTransition { exited: Screen::Play, entered: Screen::Menu }, move_on_from_win);
    app.add_systems(OnEnter(Screen::Menu), select_something.after(Catalog::refresh));
    let tell_keys = |mut commands: Commands| commands.trigger(Announce(t!("reader-menu-keys").into()));
    // A link passes through the level select while it opens.
    let is_idle =
        |handover: Res<Handover>, pending: Res<Pending>| !handover.is_waiting() && *pending == Pending::Nothing;
    let is_first_visit = in_state(Screen::Menu).and_then(is_idle).and_then(is_listened_to).and_then(run_once);
    app.add_systems(Update, tell_keys.in_set(FrameSet::React).run_if(is_first_visit));
}

#[derive(Event)]
pub struct ChooseRole(pub Option<PlayAs>);

pub fn roles() -> [(Option<PlayAs>, &'static str); 4] {
    let [a, b, both] = gui::roles().map(|(role, name)| (Some(role), name));
    [(None, t!("role-auto")), a, b, both]
}

pub fn columns(ctx: &Context) -> usize {
    let width = ctx.content_rect().width();
    match Device::of(ctx) {
        Device { is_phone: true, is_upright: true, .. } => 2,
        Device { is_phone: true, .. } if width >= PHONE_WIDE_FOR_SIX => 6,
        _ if width >= WIDE_FOR_SIX => 6,
        _ => 3,
    }
}

/// The level that was selected by being played.
#[derive(Resource, Default)]
struct Played(Option<Draft>);

/// The cards, as they are laid out.
fn rows(catalog: &Catalog, columns: usize) -> Vec<Vec<Slot>> {
    let rows_of = |pack: &_| Slot::all_of(pack).chunks(columns).map(<[_]>::to_vec).collect::<Vec<_>>();
    catalog.packs.iter().flat_map(|pack| rows_of(pack)).collect()
}

/// The card beside `slot`. Left and right go on into the next row.
fn beside(rows: &[Vec<Slot>], slot: Option<&Slot>, heading: Heading) -> Slot {
    let find = |cards: &[Slot]| cards.iter().position(|card| Some(card) == slot);
    let (down, right) = heading.offset();
    let at = |length: usize, index: usize, by: isize| index.saturating_add_signed(by).min(length - 1);
    if down == 0 {
        let all = rows.concat();
        return all[at(all.len(), find(&all).unwrap_or(0), right)].clone();
    }
    let (row, col) = (0..rows.len()).find_map(|row| Some((row, find(&rows[row])?))).unwrap_or_default();
    let row = &rows[at(rows.len(), row, down)];
    row[at(row.len(), col, 0)].clone()
}

fn select(select: On<Select>, mut selection: ResMut<SelectedCard>, mut commands: Commands) {
    selection.slot = Some(select.0.clone());
    selection.moves += 1;
    let level = select.0.level().filter(|id| id.can_be_stored());
    commands.trigger(Change::Bookmark(BookmarkChange::Select(level.cloned())));
}

fn select_what_is_played(
    start: On<StartGame>,
    campaign: Res<Campaign>,
    mut catalog: ResMut<Catalog>,
    mut played: ResMut<Played>,
    mut commands: Commands,
) {
    let level = &start.level;
    let place = start.place(&campaign);
    played.0 = place.map(|_| level.draft.clone());
    if let Some(place) = place {
        if place.pack().kind == PackKind::Visiting {
            catalog.visiting = Some(place.pack().clone());
        }
        commands.trigger(Select(Slot::Level(place.id().clone())));
    }
}

/// From a level that is won to the one after it, unless that is known to be won too.
fn move_on_from_win(
    selection: Res<SelectedCard>,
    played: Res<Played>,
    campaign: Res<Campaign>,
    catalog: Res<Catalog>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let place = selection.slot.as_ref().and_then(|slot| slot.place(&catalog));
    let next = place.and_then(|place| campaign.after(&place).into_iter().next());
    if let (Some(played), Some(next)) = (&played.0, next)
        && progress.has_won(played)
        && !campaign.draft(next.id()).is_some_and(|next| progress.has_won(next))
        && catalog.entry(next.id()).is_none_or(|entry| entry.stars == 0)
    {
        commands.trigger(Select(Slot::Level(next.id().clone())));
    }
}

fn select_something(selection: Res<SelectedCard>, catalog: Res<Catalog>, mut commands: Commands) {
    if selection.slot.as_ref().is_none_or(|slot| slot.pack(&catalog).is_none()) {
        let first = || Slot::all_of(&catalog.packs[0]).swap_remove(0);
        commands.trigger(Select(catalog.next.clone().map_or_else(first, Slot::Level)));
    }
}

/// So that its Keep is in view, should keeping it fail.
fn select_what_is_kept(errand: On<Organise>, mut commands: Commands) {
    if let Organise::Keep(pack) = &*errand
        && let Some(first) = pack.levels.first()
    {
        commands.trigger(Select(Slot::Level(first.clone())));
    }
}

/// If the selected card has gone, the card for a new level in its pack takes over, so that the view stays near.
fn select_what_was_made(
    organised: On<Organised>,
    selection: Res<SelectedCard>,
    catalog: Res<Catalog>,
    mut commands: Commands,
) {
    let has_card = |slot: &Slot| slot.pack(&catalog).is_some();
    let made =
        organised.0.as_ref().map(|path| match catalog.packs.iter().find(|pack| pack.own_folder() == Some(path)) {
            Some(pack) => Slot::all_of(pack).swap_remove(0),
            None => Slot::Level(LevelId::File(path.clone())),
        });
    if made.is_some() || !selection.slot.as_ref().is_some_and(has_card) {
        let old_folder = selection.slot.as_ref().and_then(|slot| slot.level()?.path()?.parent());
        let near = old_folder.map(|folder| Slot::NewLevel(folder.into()));
        commands.trigger(Select(made.into_iter().chain(near).find(has_card).unwrap_or(Slot::NewPack)));
    }
}

fn obey(
    action: On<Action>,
    selection: Res<SelectedCard>,
    catalog: Res<Catalog>,
    egui: Res<Egui>,
    mut commands: Commands,
) {
    let slot = selection.slot.as_ref();
    let rows = || rows(&catalog, columns(&egui));
    let play = Purpose::Play(selection.play_as);
    match (*action, slot) {
        (Action::MoveSelection(heading), _) => commands.trigger(Select(beside(&rows(), slot, heading))),
        (Action::SelectFirst, _) if let Some(first) = rows().concat().first() => {
            commands.trigger(Select(first.clone()))
        }
        (Action::PreviousPack | Action::NextPack, Some(slot)) if let Some(pack) = slot.pack(&catalog) => {
            let heading = if *action == Action::NextPack { Heading::Down } else { Heading::Up };
            let pack = catalog.pack_beside(pack, heading).unwrap_or(pack);
            commands.trigger(Select(Slot::all_of(pack).swap_remove(0)));
        }
        (Action::SelectLast, _) if let Some(last) = rows().concat().pop() => commands.trigger(Select(last)),
        (Action::PlaySelected | Action::EditSelected, Some(slot @ Slot::NewLevel(_))) => {
            let pack = slot.pack(&catalog).filter(|pack| pack.kind == PackKind::Own);
            commands.trigger(pack.cloned().map_or(StartEditing::New(None), StartEditing::NewIn));
        }
        (Action::PlaySelected | Action::EditSelected, Some(Slot::NewPack)) => commands.trigger(Action::NewPack),
        (Action::PlaySelected | Action::EditSelected, Some(Slot::Import)) => commands.trigger(Action::OpenFile),
        (Action::PlaySelected | Action::EditSelected, Some(slot)) if let Some(place) = slot.place(&catalog) => {
            commands
                .trigger(OpenLevel::in_pack(place, if *action == Action::EditSelected { Purpose::Edit } else { play }));
        }
        (Action::PlayDaily, _) => commands.trigger(OpenLevel::new(OpenFrom::Library(catalog.daily()), play)),
        (Action::Continue, _) if let Some(entry) = catalog.unfinished() => {
            // In its pack, it has a next level.
            let place = match &entry.fingerprint {
                Some(puzzle) if entry.par.is_ok() => catalog.find(puzzle),
                _ => None,
            };
            let copy = || OpenLevel::new(OpenFrom::Library(LevelId::LastPlayed), Purpose::Play(None));
            commands.trigger(place.map_or_else(copy, |place| OpenLevel::in_pack(place, Purpose::Play(None))));
        }
        (Action::OpenEditor, _) => commands.trigger(StartEditing::Resume),
        (Action::NextRole, _) => {
            let roles = roles();
            let index = roles.iter().position(|&(role, _)| role == selection.play_as).unwrap_or(0);
            let (role, name) = roles[(index + 1) % roles.len()];
            commands.trigger(ChooseRole(role));
            commands.trigger(Announce(t!("caption-role", role = name)));
        }
        _ => {}
    }
}
