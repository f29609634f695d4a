//! What is picked out on the level select, and what the actions there do with it.

use bevy::prelude::*;

use crate::app::dialogs::{OpenLevel, Purpose, Source};
use crate::app::input::{Action, Egui};
use crate::app::library::{Campaign, Catalog, Fingerprint, LevelId, Place, Progress};
use crate::app::navigation::{StartEditing, StartGame};
use crate::app::platform::files;
use crate::app::states::Screen;
use crate::level::{Heading, PlayAs};

pub const ROLES: [(Option<PlayAs>, &str); 4] =
    [(None, "Auto"), (Some(PlayAs::A), "A"), (Some(PlayAs::B), "B"), (Some(PlayAs::Both), "Both")];
/// The width of a window, in points, from which the sidebar and the bar have more room.
pub const WIDE: f32 = 1100.0;
/// The width from which six cards fit side by side.
const WIDE_FOR_SIX: f32 = 1186.0;

pub fn plugin(app: &mut App) {
    let stored = app.world().resource::<Place>().selected.clone();
    app.insert_resource(Selection { slot: stored.map(Slot::Level), play_as: None, moves: 0 });
    app.add_observer(obey.run_if(in_state(Screen::Menu))).add_observer(select).add_observer(select_what_is_played);
    app.add_observer(|chosen: On<ChooseRole>, mut selection: ResMut<Selection>| selection.play_as = chosen.0);
    app.add_observer(|scrolled: On<ScrollTo>, mut place: ResMut<Place>| place.scroll = scrolled.0);
    app.add_systems(OnTransition { exited: Screen::Play, entered: Screen::Menu }, move_on_from_win);
    app.add_systems(OnEnter(Screen::Menu), select_something.after(Catalog::refresh));
}

/// A card of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Level(LevelId),
    New,
    Import,
}

impl Slot {
    pub fn level(&self) -> Option<&LevelId> {
        match self {
            Self::Level(id) => Some(id),
            Self::New | Self::Import => None,
        }
    }
}

#[derive(Resource)]
pub struct Selection {
    pub slot: Option<Slot>,
    /// In place of each level's own role.
    pub play_as: Option<PlayAs>,
    /// Goes up whenever the selected card should be scrolled into view.
    pub moves: u64,
}

#[derive(Event)]
pub struct Select(pub Slot);

#[derive(Event)]
pub struct ChooseRole(pub Option<PlayAs>);

#[derive(Event)]
pub struct ScrollTo(pub f32);

pub fn columns(window_width: f32) -> usize {
    if window_width >= WIDE_FOR_SIX { 6 } else { 3 }
}

/// The cards that follow the campaign's.
pub fn own_slots(catalog: &Catalog) -> Vec<Slot> {
    [Slot::New, Slot::Import].into_iter().chain(catalog.own.iter().cloned().map(Slot::Level)).collect()
}

fn all_slots(campaign: &Campaign, catalog: &Catalog) -> Vec<Slot> {
    campaign.levels().map(|level| Slot::Level(level.id.clone())).chain(own_slots(catalog)).collect()
}

fn select(select: On<Select>, mut selection: ResMut<Selection>, place: ResMut<Place>) {
    selection.slot = Some(select.0.clone());
    selection.moves += 1;
    let can_be_stored = |id: &&LevelId| !matches!(id, LevelId::File(path) if files::storable(path).is_none());
    place.map_unchanged(|place| &mut place.selected).set_if_neq(select.0.level().filter(can_be_stored).cloned());
}

fn select_what_is_played(start: On<StartGame>, campaign: Res<Campaign>, mut commands: Commands) {
    if let Some(level) = campaign.find(&start.level.draft).filter(|_| !start.is_playtest && start.level.file.is_none())
    {
        commands.trigger(Select(Slot::Level(level.id.clone())));
    }
}

/// From a level that is won to the one after it, if that is not.
fn move_on_from_win(
    selection: Res<Selection>,
    campaign: Res<Campaign>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let Some(id) = selection.slot.as_ref().and_then(Slot::level) else { return };
    if let (Some(level), Some(next)) = (campaign.get(id), campaign.after(id))
        && progress.has_won(&Fingerprint::of(&level.draft))
        && !progress.has_won(&Fingerprint::of(&next.draft))
    {
        commands.trigger(Select(Slot::Level(next.id.clone())));
    }
}

fn select_something(selection: Res<Selection>, campaign: Res<Campaign>, catalog: Res<Catalog>, mut commands: Commands) {
    let slots = all_slots(&campaign, &catalog);
    if selection.slot.as_ref().is_none_or(|slot| !slots.contains(slot)) {
        commands.trigger(Select(catalog.next.clone().map_or(slots[0].clone(), Slot::Level)));
    }
}

fn obey(
    action: On<Action>,
    selection: Res<Selection>,
    campaign: Res<Campaign>,
    catalog: Res<Catalog>,
    egui: Res<Egui>,
    mut commands: Commands,
) {
    let moved_by = |change: isize| {
        let slots = all_slots(&campaign, &catalog);
        let index = slots.iter().position(|slot| Some(slot) == selection.slot.as_ref()).unwrap_or(0);
        Select(slots[index.saturating_add_signed(change).min(slots.len() - 1)].clone())
    };
    let open = |id: &LevelId, purpose| {
        // A file is read as any other is, which is also what says why it is broken or cannot be won.
        let source =
            if let LevelId::File(path) = id { Source::File(path.clone()) } else { Source::Library(id.clone()) };
        OpenLevel::new(source, purpose)
    };
    let row = columns(egui.content_rect().width()) as isize;
    match (*action, &selection.slot) {
        (Action::MoveSelection(Heading::Left), _) => commands.trigger(moved_by(-1)),
        (Action::MoveSelection(Heading::Right), _) => commands.trigger(moved_by(1)),
        (Action::MoveSelection(Heading::Up), _) => commands.trigger(moved_by(-row)),
        (Action::MoveSelection(Heading::Down), _) => commands.trigger(moved_by(row)),
        (Action::SelectFirst, _) => commands.trigger(moved_by(isize::MIN)),
        (Action::SelectLast, _) => commands.trigger(moved_by(isize::MAX)),
        (Action::PlaySelected | Action::EditSelected, Some(Slot::New)) => commands.trigger(StartEditing::New(None)),
        (Action::PlaySelected | Action::EditSelected, Some(Slot::Import)) => commands.trigger(Action::OpenFile),
        (Action::PlaySelected, Some(Slot::Level(id))) => commands.trigger(open(id, Purpose::Play(selection.play_as))),
        (Action::EditSelected, Some(Slot::Level(id))) => commands.trigger(open(id, Purpose::Edit)),
        (Action::PlayDaily, _) => commands.trigger(open(&catalog.daily(), Purpose::Play(selection.play_as))),
        (Action::Continue, _) if catalog.unfinished().is_some() => {
            commands.trigger(open(&LevelId::LastPlayed, Purpose::Play(None)))
        }
        (Action::OpenEditor, _) => commands.trigger(StartEditing::Resume),
        (Action::NextRole, _) => {
            let index = ROLES.iter().position(|&(role, _)| role == selection.play_as).unwrap_or(0);
            commands.trigger(ChooseRole(ROLES[(index + 1) % ROLES.len()].0));
        }
        _ => {}
    }
}
