//! The board in play: the camera, the mouse, and what is marked on it.

use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Key, Painter, Sense, Ui};

use super::counsel::{Counsel, Hint};
use super::demo::Demo;
use super::game::{Game, Session};
use super::motion::Motion;
use super::orders::{Order, Orders};
use super::status::next_walk;
use super::{cards, input};
use crate::app::board::{Depiction, Lens, Scenery, View, ink};
use crate::app::frame::{Pace, Seconds};
use crate::app::gui::theme;
use crate::app::keys::Keys;
use crate::level::{Cell, Heading, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of, emblem};
use crate::rules::Phase;
use crate::solver::companion::Outlook;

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

/// Gathers the marks of one frame.
struct Marker<'a> {
    game: &'a Game,
    view: &'a View,
    painter: Painter,
    marks: Vec<Stamp>,
    crowns: Vec<Stamp>,
}

impl Marker<'_> {
    /// The cells that `walk` passes from where `who` stands, that one first.
    fn cells(&self, who: Person, walk: &[Heading]) -> Vec<Cell> {
        let mut steps = walk.iter();
        let next = |&cell: &Cell| self.game.level().size().step(cell, *steps.next()?);
        std::iter::successors(Some(self.game.position().cell(who)), next).collect()
    }

    fn path(&mut self, who: Person, walk: &[Heading]) {
        let cells = self.cells(who, walk);
        ink::route(&self.painter, self.view, who, &cells);
        for (number, &cell) in cells.iter().enumerate().skip(1) {
            // The last number would hide a heart or a cross, which say more.
            let (puzzle, position) = (&self.game.puzzle, self.game.position());
            let is_marked =
                puzzle.meets_after_stopping(position, cell) || puzzle.haunt().covers(cell, position.round + 1);
            if number < walk.len() || !is_marked {
                ink::stop(
                    &self.painter,
                    self.view,
                    who,
                    (cell, self.game.level().map()[cell]),
                    &number.to_string(),
                    if number == walk.len() { 1.25 } else { 0.9 },
                );
            }
        }
        self.marks.extend(cells.last().map(|&end| Stamp::at(Sprite::Cursor, centre_of(end), 1.08)));
    }

    /// Where the player can stop, and the way to the stop under the mouse.
    fn reach(&mut self, who: Person, hovered: Option<Cell>) {
        let (puzzle, position) = (&self.game.puzzle, self.game.position());
        let stops = puzzle.stops(position);
        for cell in stops.iter().map(|stop| stop.cell) {
            let [x, y] = centre_of(cell);
            let is_taken = position.cells.contains(&cell);
            if puzzle.meets_after_stopping(position, cell) {
                self.marks.push(Stamp::on(Sprite::Reachable, cell));
                self.crowns.push(if is_taken {
                    Stamp::at(Sprite::Meeting, [x + 0.3, y - 0.45], 0.5)
                } else {
                    Stamp::at(Sprite::Meeting, [x, y], 0.62)
                });
            } else if puzzle.haunt().covers(cell, position.round + 1) {
                // On the walker's own cell it goes over the figure, which would hide it.
                if is_taken { &mut self.crowns } else { &mut self.marks }.push(Stamp::on(Sprite::Fatal, cell));
            } else {
                self.marks.push(Stamp::on(Sprite::Reachable, cell));
            }
        }
        if let Some(stop) = stops.iter().find(|stop| Some(stop.cell) == hovered) {
            self.path(who, &stop.walk(&stops));
        }
    }

    fn plan(&mut self, partner: Person, walk: &[Heading]) {
        let arrows = self.cells(partner, walk).into_iter().skip(1).zip(walk);
        self.marks
            .extend(arrows.map(|(cell, &facing)| {
                Stamp { facing, ..Stamp::at(Sprite::Intent, centre_of(cell), 0.8) }.faded(0.75)
            }));
    }

    fn hint(&mut self, who: Person, counsel: &Counsel) {
        let Some(Outlook::Winnable(solution)) = counsel.advice(self.game).map(|advice| &advice.outlook) else { return };
        if counsel.hint(self.game) >= Hint::Where {
            self.crowns.push(Stamp::at(Sprite::Meeting, centre_of(solution.meeting), 0.62));
            ink::ring(&self.painter, self.view, solution.meeting, theme::TEXT);
            ink::pointer(&self.painter, self.view, Sprite::Meeting, theme::TEXT, solution.meeting);
        }
        if counsel.hint(self.game) == Hint::How {
            self.path(who, &next_walk(solution));
        }
    }

    /// Rings the doors of the plate on `cell`, or the plates of the door.
    fn wiring(&self, cell: Cell) {
        let map = self.game.level().map();
        let other: Option<Tile> =
            map[cell].plate().map(|circuit| circuit.door()).or(map[cell].door().map(|circuit| circuit.plate()));
        for cell in
            other.into_iter().flat_map(|other| self.view.visible().cells().filter(move |&cell| map[cell] == other))
        {
            ink::ring(&self.painter, self.view, cell, theme::TEXT);
        }
    }

    /// The heart that pops over a meeting, or the ghost that rises on whoever is caught.
    fn ending(&mut self, motion: &Motion, now: Seconds) {
        let shown = motion.shown();
        let [x, y] = centre_of(shown.cells[0]);
        let (merged, popped) = (motion.ending(Phase::Met, now, 0.0, 0.3), motion.ending(Phase::Met, now, 0.15, 0.3));
        if merged > 0.0 {
            self.marks.push(Stamp { tint: [0xff, 0xe2, 0xb0, 150], ..Stamp::at(Sprite::Glow, [x, y], 6.0 * merged) });
            self.crowns.push(Stamp::at(
                Sprite::Meeting,
                [x, y - 0.95],
                0.75 * EaseFunction::BackOut.sample_clamped(popped),
            ));
        }
        let risen = motion.ending(Phase::Caught, now, 0.25, 0.3);
        for cell in
            shown.cells.into_iter().filter(|&cell| risen > 0.0 && self.game.puzzle.haunt().covers(cell, shown.round))
        {
            let [x, y] = centre_of(cell);
            self.crowns.push(Stamp::at(Sprite::Ghost, [x, y - 0.55 * risen], 1.3).faded(risen));
        }
        let dimmed = motion.ending(Phase::Caught, now, 0.55, 0.15);
        self.painter.rect_filled(
            self.view.rect(self.view.size.area()),
            0,
            Color32::from_black_alpha((dimmed * 110.0) as u8),
        );
    }
}
