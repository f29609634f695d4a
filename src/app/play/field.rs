//! The board in play: the camera and the mouse.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Sense, Ui};

use super::counsel::Counsel;
use super::demo::Demo;
use super::game::{Game, Session};
use super::marks::Marker;
use super::motion::Motion;
use super::orders::{Order, Orders};
use super::{cards, input};
use crate::app::board::{Depiction, Lens, Scenery, View, ink};
use crate::app::frame::Pace;
use crate::app::gui::theme;
use crate::app::keys::Keys;
use crate::level::{Cell, Person, Tile};
use crate::picture::scene::emblem;

/// A map that would fit with smaller cells than the first opens zoomed in to the second. Both are in points.
const LEAST_FIT: f32 = 18.0;
const OPENING_ZOOM: f32 = 36.0;

/// How the player is looking at the board.
#[derive(Resource, Default)]
pub struct Sight {
    lens: Lens,
    /// The spot that the camera last followed. It moves again only when that does, so the player can look around.
    followed: Option<[f32; 2]>,
    pub hovered: Option<Cell>,
    pub shows_rounds: bool,
}

pub fn show(
    InMut(ui): InMut<Ui>,
    game: Res<Game>,
    session: Res<Session>,
    counsel: Res<Counsel>,
    motion: Res<Motion>,
    demo: Option<Res<Demo>>,
    keys: Res<Keys>,
    mut sight: ResMut<Sight>,
    mut orders: ResMut<Orders>,
    mut scenery: ResMut<Scenery>,
    mut pace: ResMut<Pace>,
) {
    let room = ui.available_rect_before_wrap();
    let response = ui.interact(room, "board".into(), Sense::CLICK | Sense::DRAG);
    let viewport = room.shrink2(egui::vec2(cards::margin(room.width()) + 14.0, 16.0));
    // The figures of the top row stand above the board.
    let viewport = viewport.with_min_y(viewport.top() + 8.0);
    let view = sight.aim(ui, &response, viewport, &game, &motion, &keys);
    sight.shows_rounds ^= input::is_pressed(&keys, Key::T);
    sight.hovered = response.hover_pos().and_then(|pointer| view.cell_at(pointer));
    if let Some(cell) =
        response.interact_pointer_pos().and_then(|pointer| view.cell_at(pointer)).filter(|_| response.clicked())
    {
        orders.give(Order::WalkTo(cell), &mut pace);
    }

    let (puzzle, shown) = (&game.puzzle, motion.shown());
    let mut marker =
        Marker { game: &game, view: &view, painter: ui.painter_at(room), marks: Vec::new(), crowns: Vec::new() };
    // Marks wait for the partner and the ghosts to be seen moving, but not for the player's own step.
    let is_own_turn =
        |&who: &Person| demo.is_none() && shown.walker() == Some(who) && shown.round == game.position().round;
    if let Some(who) = game.awaited().filter(is_own_turn) {
        marker.reach(who, sight.hovered);
        counsel.partner_plan(&game).into_iter().for_each(|(partner, walk)| marker.plan(partner, walk));
        marker.hint(who, &counsel);
    }
    sight.hovered.into_iter().for_each(|cell| marker.wiring(cell));
    marker.ending(&motion, pace.now);
    if sight.shows_rounds {
        let is_numbered =
            |cell| game.level().map()[cell].admits(Person::B) && !puzzle.haunt().covers(cell, shown.haunted_round());
        ink::haunt_rounds(&marker.painter, &view, puzzle.haunt(), is_numbered);
    }
    for who in Person::BOTH {
        ink::pointer(&marker.painter, &view, emblem(Tile::start_of(who)), theme::colour_of(who), shown.cell(who));
    }

    let openness = |door| motion.openness(puzzle, door);
    let (spread, Marker { marks, crowns, .. }) = (Some(motion.spread(puzzle, pace.now)), marker);
    let edition = egui::Id::new(&session.fingerprint).value();
    scenery.compose(
        view,
        Depiction {
            map: game.level().map(),
            edition,
            spread,
            openness: &openness,
            shows_starts: false,
            washes: Vec::new(),
            marks,
            crowns,
        },
    );
}

impl Sight {
    /// Zooms and pans as the player asks, and follows their character.
    fn aim(
        &mut self,
        ui: &Ui,
        board: &egui::Response,
        viewport: egui::Rect,
        game: &Game,
        motion: &Motion,
        keys: &Keys,
    ) -> View {
        let size = game.level().size();
        let view = self.lens.view(ui, viewport, size);
        let star = game.history.play_as().partner().map(Person::other).or(motion.shown().walker()).unwrap_or(Person::A);
        let spot = motion.place(star);
        match self.followed.replace(spot) {
            None if view.side < LEAST_FIT => self.lens = Lens { zoom: Some(OPENING_ZOOM), centre: spot.into() },
            Some(before) if before != spot => self.lens.follow(&view, spot),
            _ => {}
        }
        self.lens.steer(ui, board, &view, board.drag_delta());
        for press in keys.presses() {
            match (input::heading(press), press.chord.key) {
                (Some(heading), _) if press.chord.shift => self.lens.pan(&view, heading),
                (None, Key::Plus | Key::Minus) => {
                    self.lens.step_zoom(&view, if press.chord.key == Key::Plus { 1 } else { -1 });
                    self.lens.centre = spot.into();
                }
                (None, Key::Num0) => self.lens.zoom = None,
                _ => {}
            }
        }
        self.lens.view(ui, viewport, size)
    }
}
