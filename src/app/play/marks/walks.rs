//! The walk to the cell that is pointed at, and the one that is under way.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter};

use super::stamps::{cells_of, is_clear};
use crate::app::board::View;
use crate::app::board::ink::{self, RouteStyle};
use crate::app::gui;
use crate::app::input::{BoardPointer, Egui};
use crate::app::play::animation::Playback;
use crate::app::play::autopilot::Autopilot;
use crate::app::play::far_walks::FarWalks;
use crate::app::play::foresight::Foresight;
use crate::app::play::game::Game;
use crate::app::play::pointing::{LookCursor, Pointing};
use crate::app::play::walks::WalkPreview;
use crate::level::{Cell, Heading, Person, Tile};
use crate::picture::Sprite;
use crate::rules::{Cut, Prospect, Route};

pub fn paint(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    view: Single<&View>,
    (game, playback, foresight): (Res<Game>, Res<Playback>, Res<Foresight>),
    (preview, far_walks, pointing): (Res<WalkPreview>, Res<FarWalks>, Res<Pointing>),
    cursor: Query<&LookCursor>,
    autopilots: Query<&Autopilot>,
) {
    let painter = ink::painter(&egui, pointer.room);
    if let (Some(walk), Some(who)) = (&preview.shown, game.awaited()) {
        paint_steps(&painter, &view, &game, who, &walk.headings, walk.prospect == Prospect::Safe);
    }
    if let Some(route) = far_walks.shown.as_ref().and_then(|walk| walk.route.as_ref())
        && !foresight.hides(route)
    {
        paint_route(&painter, &view, &game, route);
    }
    for autopilot in &autopilots {
        if let Autopilot::Walk(chosen) = autopilot {
            let (route, here) = (&chosen.route, playback.target().cell(chosen.route.who));
            let ahead: Vec<Cell> = route.waypoints.iter().map(|at| at.cell).skip_while(|&cell| cell != here).collect();
            ink::route(&painter, &view, |cell| hidden_tile(&game, cell), route.who, &ahead, RouteStyle::Intended);
        }
    }
    let near = preview.shown.as_ref().map(|walk| walk.stop.cell);
    let is_pointing = far_walks.shown.is_some() || !cursor.is_empty();
    if let Some(cell) = if is_pointing { pointing.cell } else { near } {
        gui::paint_icon(&painter, Sprite::Cursor, view.cell_rect(cell).expand(view.side * 0.04), Color32::WHITE);
    }
}

/// What a mark in the middle of `cell` would hide; floor if nothing.
pub fn hidden_tile(game: &Game, cell: Cell) -> Tile {
    if is_clear(game, cell) {
        Tile::Floor
    } else if game.position().cells.contains(&cell) {
        Tile::StartA
    } else {
        game.tile_at(cell)
    }
}

/// A walk within this turn. Its end has no dot where that would hide a heart or a warning, which say more.
pub fn paint_steps(painter: &Painter, view: &View, game: &Game, who: Person, walk: &[Heading], marks_end: bool) {
    let cells = cells_of(game, who, walk);
    let tile_at = |cell| match hidden_tile(game, cell) {
        Tile::Floor if !marks_end && cells.last() == Some(&cell) => Tile::Lamp,
        tile => tile,
    };
    ink::route(painter, view, tile_at, who, &cells, RouteStyle::Best);
}

/// A walk of several rounds, with the number of each round where its turn ends.
fn paint_route(painter: &Painter, view: &View, game: &Game, route: &Route) {
    let (who, tile_at) = (route.who, |cell| hidden_tile(game, cell));
    let barred: Vec<Cell> = [route.end().cell].into_iter().chain(route.rest.iter().copied()).collect();
    let walked: Vec<Cell> = route.waypoints.iter().map(|at| at.cell).collect();
    let cut_at = route.cut.map(|(Cut::Haunt { cell, .. } | Cut::ShutDoor(cell))| cell);
    if cut_at.is_some() {
        ink::route(painter, view, tile_at, who, &barred, RouteStyle::Barred);
    }
    ink::route(painter, view, tile_at, who, &walked, RouteStyle::Best);
    for [stop, _] in route.waypoints.array_windows().filter(|[stop, next]| stop.round < next.round) {
        ink::stop(painter, view, who, (stop.cell, tile_at(stop.cell)), &stop.round.to_string(), 0.9);
    }
    if let Some(cell) = cut_at {
        let middle = ink::free_spot(view, cell, tile_at(cell));
        let rect = view.cell_rect(cell).expand(view.side * 0.2);
        gui::paint_icon(painter, Sprite::Fatal, rect.translate(middle - rect.center()), Color32::WHITE);
    }
}
