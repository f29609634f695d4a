//! The haunt to come, and the way by which it comes. All of it goes by the haunt on show, which may be a preview.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use crate::app::board::ink::{self, LEAST_NUMBERED_SIDE};
use crate::app::board::{BoardMarks, HauntLook, Layer, Piece, View};
use crate::app::gui::{fonts, theme};
use crate::app::input::{BoardPointer, Egui};
use crate::app::platform::Clock;
use crate::app::play::animation::Playback;
use crate::app::play::far_walks::FarWalks;
use crate::app::play::game::Game;
use crate::app::play::pointing::Pointing;
use crate::level::{Cell, Person, Tile};
use crate::picture::scene::emblem;
use crate::picture::{Sprite, contours};
use crate::rules::{Phase, Round};
use crate::text::t;

/// The first round that is still to be haunted, if the board is to show those.
fn next_round(playback: &Playback, view: &View) -> Option<Round> {
    let is_over = matches!(playback.shown().phase, Phase::Met | Phase::Caught);
    (!is_over && view.side >= LEAST_NUMBERED_SIDE).then(|| playback.shown().haunted_round() + 1)
}

pub fn stamp_contours(
    (view, look): (Single<Ref<View>>, Single<Ref<HauntLook>>),
    playback: Res<Playback>,
    mut stamped_for: Local<Option<Round>>,
    mut layers: BoardMarks,
) {
    let next = next_round(&playback, &view);
    if std::mem::replace(&mut *stamped_for, next) != next || view.is_changed() || look.is_changed() {
        // The hatching shows where the next round ends.
        let lines = next.map(|next| contours::lines(&look.haunt, view.visible(), next + 1));
        layers.set(Layer::Tints, lines.unwrap_or_default());
    }
}

/// The number of each round, and on each ghost the rounds that early lamps have banked.
pub fn paint_rounds(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    (view, look): (Single<&View>, Single<&HauntLook>),
    pieces: Query<&Piece>,
    game: Res<Game>,
    playback: Res<Playback>,
) {
    let (Some(next), painter) = (next_round(&playback, &view), ink::painter(&egui, pointer.room)) else { return };
    // Near the way between the two, where they are of use; and by the starts, so that they keep their places.
    let (level, [a, b]) = (game.level(), game.level().starts());
    let is_taken = |cell: Cell| {
        playback.shown().cells.iter().any(|&at| at.col == cell.col && (cell.row..=cell.row + 1).contains(&at.row))
    };
    let cost = |cell: Cell| {
        let (tile, [to_a, to_b]) = (level.map()[cell], [a, b].map(|start| start.distance(cell)));
        let is_free = (ink::is_plain(tile) || tile.person().is_some()) && !is_taken(cell);
        is_free.then(|| (!view.viewport.contains_rect(view.cell_rect(cell)), to_a * to_a + to_b * to_b))
    };
    let font = fonts::bold((view.side * 0.22).clamp(10.0, 17.0).round());
    for (cell, round) in contours::numbered_cells(&look.haunt, view.visible(), next, cost) {
        let colour = theme::VIOLET.gamma_multiply(contours::opacity(round, next + 1).max(0.75));
        let galley = painter.layout_no_wrap(round.to_string(), font.clone(), colour);
        let middle = view.cell_rect(cell).center() - vec2(0.0, view.side * 0.27);
        let rect = Rect::from_center_size(middle, galley.size());
        painter.rect_filled(rect.expand2(vec2(4.0, 0.0)), 6, theme::INK.gamma_multiply(0.6));
        painter.galley(rect.min, galley, colour);
    }

    let banked = look.haunt.rounds_banked(next - 1);
    for ghost in pieces.iter().filter(|piece| piece.tile == Tile::Ghost && banked > 0) {
        let foot = view.cell_rect(ghost.cell).center_bottom();
        if painter.clip_rect().contains(foot) {
            ink::label(&painter, &view, (Align2::CENTER_BOTTOM, foot), t!("ghost-waits", banked), theme::STRAW);
        }
    }
}

/// The ghosts' way to the cell that is pointed at, or to whoever they have caught.
pub fn paint_ways(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    (view, look): (Single<&View>, Single<&HauntLook>),
    pointing: Res<Pointing>,
    (playback, clock): (Res<Playback>, Res<Clock>),
) {
    let (painter, shown) = (ink::painter(&egui, pointer.room), playback.shown());
    let dimmed = playback.ending(Phase::Caught, clock.now, 0.55, 0.15);
    painter.rect_filled(view.rect(view.size.area()), 0, Color32::from_black_alpha((dimmed * 90.0) as u8));
    if dimmed > 0.0 {
        for cell in shown.cells.into_iter().filter(|&cell| look.haunt.covers(cell, shown.round)) {
            ink::ghosts_way(&painter, &view, &look.haunt.way_to(cell), 1.5);
        }
    } else if let Some(cell) = pointing.cell.filter(|&cell| look.haunt.distance(cell) > look.radius)
        && shown.phase != Phase::Met
    {
        ink::ghosts_way(&painter, &view, &look.haunt.way_to(cell), 1.0);
    }
}

/// Over a cell that is out of reach: the round in which each could be there, beside that in which it is haunted.
pub fn paint_tag(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    view: Single<&View>,
    game: Res<Game>,
    far_walks: Res<FarWalks>,
) {
    let Some(walk) = &far_walks.shown else { return };
    let of_person =
        |who: Person| Some((emblem(Tile::start_of(who)), theme::colour_of(who), walk.arrivals[who as usize]?));
    // Whoever is to use a lamp or a plank must get there before the haunt as it is without that.
    let walked = walk.route.as_ref().map_or(walk.from.changes, |route| route.end().changes);
    let on_the_way = walked.with_used(walk.from.changes.used | (walked.used - game.level().usable_at(walk.cell)));
    let haunted = game.puzzle.haunt(on_the_way).arrival(walk.cell).filter(|&round| round > walk.from.round);
    let of_ghosts = haunted.map(|round| (Sprite::Ghost, theme::VIOLET, round));
    let parts: Vec<_> = Person::BOTH.into_iter().filter_map(of_person).chain(of_ghosts).collect();
    if !parts.is_empty() {
        ink::tag(&ink::painter(&egui, pointer.room), &view, walk.cell, &parts);
    }
}
