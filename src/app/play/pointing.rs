//! The cell that the player points at: with the mouse, with a finger, or with a cursor that keys and gamepads move.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::animation::Playback;
use super::autopilot::Autopilot;
use super::game::Game;
use crate::app::board::{CellClicked, Character, Followed, Hovered, Pose};
use crate::app::input::{Action, BoardPointer};
use crate::app::states::{PlayMode, Screen, StateScopedResources};
use crate::level::{Cell, Person};
use crate::picture::scene::centre_of;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Pointing>(Screen::Play);
    app.add_observer(follow_action.run_if(in_state(Screen::Play)));
    app.add_systems(OnExit(PlayMode::Playing), put_cursor_away);
    app.add_observer(follow_click.run_if(in_state(Screen::Play)));
}

/// While there is one, the step keys move it and not the player.
#[derive(Component)]
pub struct LookCursor(pub Cell);

#[derive(Resource, Default)]
pub struct Pointing {
    pub cell: Option<Cell>,
    /// Where the pointer was left when the player turned to something else. It points at nothing until it moves.
    resting_at: Option<Pos2>,
}

impl Pointing {
    pub fn let_rest(&mut self, pointer: &BoardPointer) {
        self.resting_at = pointer.hover;
    }
}

fn cursor_on(cell: Cell) -> (LookCursor, Pose) {
    (LookCursor(cell), Pose { centre: centre_of(cell), opacity: 1.0, light: 0.0 })
}

fn follow_action(
    action: On<Action>,
    mut commands: Commands,
    game: Res<Game>,
    mode: Res<State<PlayMode>>,
    cursor: Option<Single<(Entity, &LookCursor)>>,
    pointer: Res<BoardPointer>,
    mut pointing: ResMut<Pointing>,
) {
    if matches!(*action, Action::Step(_) | Action::EndTurn | Action::Wait | Action::Hint | Action::Look) {
        pointing.let_rest(&pointer);
    }
    match (*action, cursor.as_deref()) {
        (Action::Look, None) if *mode == PlayMode::Playing => {
            let cursor = cursor_on(game.position().cell(game.player()));
            commands.spawn((Name::new("Cursor"), cursor, Followed, DespawnOnExit(Screen::Play)));
        }
        (Action::Step(heading), Some(&(entity, &LookCursor(cell)))) => {
            commands.entity(entity).insert(cursor_on(game.level().size().step(cell, heading).unwrap_or(cell)));
        }
        (Action::EndTurn, Some(&(_, &LookCursor(cell)))) => {
            commands.trigger(CellClicked { cell, is_primary: true, is_tap: false });
        }
        (Action::Look | Action::Pause | Action::Undo | Action::Restart | Action::Wait, Some(&(entity, _))) => {
            commands.entity(entity).despawn();
        }
        _ => {}
    }
}

fn put_cursor_away(cursor: Single<Entity, With<LookCursor>>, mut commands: Commands) {
    commands.entity(*cursor).try_despawn();
}

fn follow_click(
    _: On<CellClicked>,
    mut commands: Commands,
    cursor: Option<Single<Entity, With<LookCursor>>>,
    mut pointing: ResMut<Pointing>,
) {
    match cursor {
        Some(cursor) => commands.entity(*cursor).despawn(),
        None => pointing.resting_at = None,
    }
}

pub fn update_pointing(
    hovered: Single<&Hovered>,
    cursor: Option<Single<&LookCursor>>,
    pointer: Res<BoardPointer>,
    mut pointing: ResMut<Pointing>,
) {
    pointing.resting_at.take_if(|&mut at| pointer.hover.is_some_and(|now| now != at));
    let hovered = if pointing.resting_at.is_some() { None } else { hovered.0 };
    pointing.cell = cursor.map(|cursor| cursor.0).or(hovered);
}

/// Whether the board is waiting for the player, and so has marks and previews.
#[derive(SystemParam)]
pub struct PlayersTurn<'w, 's> {
    game: Res<'w, Game>,
    playback: Res<'w, Playback>,
    mode: Res<'w, State<PlayMode>>,
    piloted: Query<'w, 's, &'static Character, With<Autopilot>>,
}

impl PlayersTurn<'_, '_> {
    /// Whom the player is to move, once that is on show.
    pub fn walker(&self) -> Option<Person> {
        let who = self.game.awaited()?;
        let is_on_show = *self.mode == PlayMode::Playing && self.playback.shows_turn_of_player(&self.game);
        (is_on_show && !self.piloted.iter().any(|character| character.0 == who)).then_some(who)
    }
}
