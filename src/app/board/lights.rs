//! The light around each figure and lit lamp, and the idle motion: ghosts bob, and flames waver.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::layers::{BoardMarks, Layer};
use super::pieces::{Ghost, Lamp, Mechanism, Piece, Pose, Sway};
use super::root::BoardSet;
use super::view::View;
use crate::app::library::Settings;
use crate::app::platform::{Animation, Clock, Seconds};
use crate::picture::scene;

/// More lights than this would only wash the board out.
const MOST_LIGHTS: usize = 48;
/// The idle motion goes on for this long after the last input, so that a game left alone costs nothing.
const WATCHED_FOR: Seconds = 8.0;
const IDLE_FRAMES_A_SECOND: f64 = 20.0;
const FLICKER: Seconds = 0.9;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (sway.in_set(BoardSet::Mark), light_figures.after(BoardSet::Lay).before(BoardSet::Render)));
}

fn sway(
    mut commands: Commands,
    board: Single<(Entity, &View, &mut Sway, Option<&Animation>)>,
    window: Single<&Window>,
    mut input: MessageReader<WindowEvent>,
    settings: Res<Settings>,
    clock: Res<Clock>,
    mut last_frame: Local<Seconds>,
) {
    let (board, view, mut sway, animation) = board.into_inner();
    let passed = clock.now - std::mem::replace(&mut *last_frame, clock.now);
    if animation.is_some_and(|animation| !animation.is_finished(clock.now)) {
        sway.0 += passed;
    }
    let had_input = input.read().count() > 0;
    if !window.focused || settings.reduced_motion || view.sprite_side().is_none() {
        commands.entity(board).remove::<Animation>();
    } else if had_input || animation.is_none() {
        commands.entity(board).insert(Animation::new(clock.now, WATCHED_FOR).at_rate(IDLE_FRAMES_A_SECOND));
    }
}

fn light_figures(
    board: Single<(&View, &Sway)>,
    people: Query<(&Piece, &Pose), Without<Ghost>>,
    ghosts: Query<(&Piece, &Pose), With<Ghost>>,
    lamps: Query<(&Piece, &Mechanism), With<Lamp>>,
    mut marks: BoardMarks,
) {
    let (view, sway) = *board;
    let in_view = view.size.around(view.visible(), 2);
    let figures = people.iter().chain(ghosts.iter().filter(|(ghost, _)| in_view.contains(ghost.cell)));
    let light = |(piece, pose): (&Piece, &Pose)| {
        let [glow, _] = scene::figure(piece.tile, pose.centre);
        glow.faded(pose.light * (0.95 + 0.05 * sway.wave(FLICKER, f32::from(piece.tile as u8) / 3.0)))
    };
    let lit = lamps.iter().filter(|(_, lamp)| lamp.change > 0.0);
    let lamplight = lit
        .map(|(piece, lamp)| scene::lamplight(piece.cell).faded(lamp.change * (0.95 + 0.05 * sway.wave(FLICKER, 0.5))));
    marks.set(Layer::Lights, lamplight.chain(figures.map(light)).take(MOST_LIGHTS).collect());
}
