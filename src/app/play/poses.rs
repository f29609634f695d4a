//! Puts the board's entities where the playback has got to, or as a previewed walk would leave them.

use bevy::prelude::*;

use super::animation::{self, Playback};
use super::far_walks::update_far_walk;
use super::foresight::{Foresight, update_foresight};
use super::game::Game;
use super::pointing::{LookCursor, PlayersTurn, update_pointing};
use super::walks::{Reach, WalkPreview, update_preview, update_reach};
use crate::app::board::{Character, Followed, HauntLook, Mechanism, Piece, Pose, SackPose};
use crate::app::platform::Clock;
use crate::app::schedule::FrameSet;
use crate::app::states::Screen;
use crate::level::{Person, Tile};
use crate::rules::{Phase, Position, Prospect};

/// How far someone sinks with a plank, in cells.
const SAG: f32 = 0.07;
/// How far a mechanism looks changed, or a sack gone, under the preview of a walk that would change or push it.
const PREVIEWED: f32 = 0.7;

pub fn plugin(app: &mut App) {
    let previews = (update_pointing, update_reach, update_preview, update_far_walk, update_foresight).chain();
    let systems = (previews, pose_walkers, pose_sacks, work_mechanisms, roll_haunt).chain();
    app.add_systems(Update, systems.after(animation::advance).in_set(FrameSet::React).run_if(in_state(Screen::Play)));
}

fn pose_walkers(
    mut commands: Commands,
    game: Res<Game>,
    playback: Res<Playback>,
    clock: Res<Clock>,
    cursor: Query<&LookCursor>,
    mut walkers: Query<(Entity, &Character, &mut Pose, Has<Followed>)>,
) {
    let shown = playback.shown();
    let followed = game.history.play_as().partner().map(Person::other).or(shown.walker()).unwrap_or(Person::A);
    for (entity, &Character(who), mut pose, is_followed) in &mut walkers {
        let is_caught = game.puzzle.haunt(shown.changes).covers(shown.cell(who), shown.round);
        let guttered = if is_caught { playback.ending(Phase::Caught, clock.now, 0.0, 0.25) } else { 0.0 };
        let [x, y] = playback.place(who);
        let tile_under = |position: Position| game.level().tile_after(position.cell(who), position.changes);
        let sunk = SAG * playback.blend(|position| f32::from(tile_under(position) == Tile::Plank));
        pose.set_if_neq(Pose { centre: [x, y + sunk], light: 1.0 - guttered, opacity: 1.0 - 0.6 * guttered });
        let is_to_be_followed = who == followed && cursor.is_empty();
        if is_to_be_followed && !is_followed {
            commands.entity(entity).insert(Followed);
        } else if !is_to_be_followed && is_followed {
            commands.entity(entity).remove::<Followed>();
        }
    }
}

fn pose_sacks(
    game: Res<Game>,
    playback: Res<Playback>,
    preview: Res<WalkPreview>,
    mut sacks: Query<(&Piece, &mut SackPose)>,
) {
    for (&Piece { cell, .. }, mut pose) in &mut sacks {
        let at = |changes, position: Position| SackPose::of(&game.puzzle, cell, changes, position.haunted_round());
        let [Some(from), Some(to)] =
            [playback.shown(), playback.target()].map(|position| at(position.changes, position))
        else {
            continue;
        };
        let now = from.towards(to, playback.eased_progress());
        // A sack that the walk would push fades, and the marks show it where it would end up.
        let previewed = preview
            .shown
            .as_ref()
            .map(|walk| [walk.from.changes, walk.stop.changes].map(|changes| at(changes, walk.from)));
        pose.set_if_neq(match previewed {
            Some([Some(before), Some(after)]) if before.centre != after.centre => {
                SackPose { opacity: 1.0 - PREVIEWED, ..now }
            }
            Some([_, Some(after)]) => SackPose { frost: after.frost, ..now },
            _ => now,
        });
    }
}

fn work_mechanisms(
    game: Res<Game>,
    playback: Res<Playback>,
    foresight: Res<Foresight>,
    mut pieces: Query<(&Piece, &mut Mechanism)>,
) {
    for (&Piece { cell, .. }, mut mechanism) in &mut pieces {
        let change = playback.blend(|position| f32::from(game.puzzle.is_changed(cell, position)));
        let load = playback.blend(|position| f32::from(position.cells.contains(&cell)));
        let previewed = foresight.0.map(|foreseen| {
            let now = game.position();
            [now.changes, foreseen].map(|changes| game.puzzle.is_changed(cell, Position { changes, ..now }))
        });
        let change = match previewed {
            Some([false, true]) => PREVIEWED,
            Some([true, false]) => 1.0 - PREVIEWED,
            _ => change,
        };
        mechanism.set_if_neq(Mechanism { change, load });
    }
}

/// The haunt rolls out ring by ring into the cells that were hatched, and back again when a lamp is lit.
fn roll_haunt(
    game: Res<Game>,
    playback: Res<Playback>,
    foresight: Res<Foresight>,
    turn: PlayersTurn,
    reach: Res<Reach>,
    clock: Res<Clock>,
    mut look: Single<&mut HauntLook>,
) {
    let haunt = |position: Position| game.puzzle.haunt(foresight.0.unwrap_or(position.changes));
    let hatched_round = playback.shown().haunted_round() + 1;
    let walks = if turn.walker().is_some() && foresight.0.is_none() { &reach.walks[..] } else { &[] };
    let spared = walks.iter().filter(|walk| walk.prospect == Prospect::Safe && walk.outruns_hatching(&game.puzzle));
    look.set_if_neq(HauntLook {
        spared: spared.map(|walk| walk.stop.cell).collect(),
        haunt: haunt(playback.target()).clone(),
        radius: playback.blend(|position| haunt(position).radius(position.haunted_round()) as f32).ceil() as u32,
        next_radius: playback.blend(|position| haunt(position).radius(hatched_round) as f32).ceil() as u32,
        hatching_opacity: playback.hatching_opacity(clock.now),
    });
}
