//! What the board shows as if it had happened already, because the player points at it.

use bevy::prelude::*;

use super::far_walks::FarWalks;
use super::game::Game;
use super::pointing::{PlayersTurn, Pointing};
use super::walks::WalkPreview;
use crate::app::states::{Screen, StateScopedResources};
use crate::level::{Changes, Used};
use crate::rules::Route;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<Foresight>(Screen::Play);
}

/// The changes after the walk on show, and once the lamp or plank that is pointed at has been used. `None` if those are
/// the present ones.
#[derive(Resource, Default)]
pub struct Foresight(pub Option<Changes>);

impl Foresight {
    /// Whether the haunt on show is other than the one that cuts `route` off, so that the two would disagree.
    pub fn hides(&self, route: &Route) -> bool {
        route.cut.is_some() && self.0.is_some_and(|changes| changes != route.end().changes)
    }
}

pub fn update_foresight(
    game: Res<Game>,
    turn: PlayersTurn,
    pointing: Res<Pointing>,
    preview: Res<WalkPreview>,
    far_walks: Res<FarWalks>,
    mut foresight: ResMut<Foresight>,
) {
    let (now, Some(who)) = (game.position(), turn.walker()) else { return foresight.0 = None };
    let near = preview.shown.as_ref().map(|walk| walk.stop.changes);
    let far = || Some(far_walks.shown.as_ref()?.route.as_ref()?.end().changes);
    let walked = near.or_else(far).unwrap_or(now.changes);
    // The pointer is left on a plank by the click that walks there, and one may well stay on it.
    let pointed = pointing.cell.filter(|&cell| cell != now.cell(who));
    let changes = walked.with_used(walked.used | pointed.map_or(Used::NONE, |cell| game.level().usable_at(cell)));
    foresight.0 = (changes != now.changes).then_some(changes);
}
