//! On a phone, a level that fits better turned a quarter is played as a turned copy, so that all its art stays upright.

use bevy::prelude::*;

use super::game::{Game, GameSetup, Session};
use super::hints::Hints;
use crate::app::gui::Device;
use crate::app::schedule::FrameSet;
use crate::app::states::{Dialog, Pause, Screen};

/// How much larger the cells have to become.
const WORTHWHILE: f32 = 1.1;

pub fn plugin(app: &mut App) {
    let is_at_rest = in_state(Pause::Running).and_then(in_state(Dialog::None));
    app.add_systems(Update, follow_window.in_set(FrameSet::React).run_if(is_at_rest));
    app.add_systems(OnEnter(Screen::Play), take_over.in_set(GameSetup).run_if(resource_exists::<TurnedGame>));
}

/// Waits here while the board is cleared away, to be laid out again.
#[derive(Resource)]
struct TurnedGame(Game, Session, Hints);

/// Whether `game` would fit `window` better the other way round. Off a phone that is the level's own way.
pub fn needs_turning(game: &Game, window: &Window) -> bool {
    let size = game.level().size();
    let shown = Vec2::new(size.cols as f32, size.rows as f32);
    let own = if game.is_turned { shown.yx() } else { shown };
    let side = |cells: Vec2| (window.size() / cells).min_element();
    let fits_turned = Device::for_window(window.size(), default()).is_phone && side(own.yx()) > WORTHWHILE * side(own);
    fits_turned != game.is_turned
}

fn follow_window(
    game: Res<Game>,
    session: Res<Session>,
    hints: Res<Hints>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    if needs_turning(&game, &window) {
        commands.insert_resource(TurnedGame(game.turned(), session.clone(), hints.clone()));
        commands.set_state(Screen::Play);
    }
}

fn take_over(world: &mut World) {
    if let Some(TurnedGame(game, session, hints)) = world.remove_resource() {
        world.insert_resource(game);
        world.insert_resource(session);
        world.insert_resource(hints);
    }
}
