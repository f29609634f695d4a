//! What is marked on the board in play: the cells in reach, the partner's plan, hints, and the end of a game.

use bevy::ecs::system::SystemParam;
use bevy::math::curve::{Curve, EaseFunction};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Painter};

use super::advice::{Hint, SolverAdvice, next_walk};
use super::animation::Playback;
use super::game::Game;
use super::walker::{Controller, Location};
use crate::app::board::{BoardMarks, BoardSet, Character, HauntedArea, Hovered, Layer, Piece, View, ink};
use crate::app::gui::theme;
use crate::app::input::{Action, BoardPointer, Egui};
use crate::app::platform::Clock;
use crate::app::schedule::{PanelSet, Panels};
use crate::app::states::{Screen, StateScopedResources};
use crate::level::{Cell, Heading, Person, Tile};
use crate::picture::Sprite;
use crate::picture::scene::{Stamp, centre_of, emblem};
use crate::rules::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource_in::<ShowsHauntRounds>(Screen::Play).add_observer(toggle_rounds.run_if(in_state(Screen::Play)));
    app.add_systems(Update, stamp_marks.in_set(BoardSet::Mark).run_if(in_state(Screen::Play)));
    app.add_systems(Panels, (paint_turn, paint_board).chain().in_set(PanelSet::Marks).run_if(in_state(Screen::Play)));
}

/// Whether each cell shows the round in which it becomes haunted.
#[derive(Resource, Default)]
pub struct ShowsHauntRounds(pub bool);

fn toggle_rounds(action: On<Action>, mut shows: ResMut<ShowsHauntRounds>) {
    shows.0 ^= *action == Action::ToggleHauntRounds;
}

/// What the marks of the player's turn are made from.
#[derive(SystemParam)]
struct Turn<'w, 's> {
    game: Res<'w, Game>,
    advice: Res<'w, SolverAdvice>,
    playback: Res<'w, Playback>,
    hovered: Single<'w, 's, &'static Hovered>,
    walkers: Query<'w, 's, (&'static Character, &'static Controller)>,
}

impl Turn<'_, '_> {
    /// Whom the player is to move. Marks wait for the partner and the ghosts to be seen moving, but not for that one.
    fn walker(&self) -> Option<Person> {
        let (who, shown) = (self.game.awaited()?, self.playback.shown());
        let is_ours = self.walkers.iter().any(|walker| walker == (&Character(who), &Controller::Player));
        (is_ours && shown.walker() == Some(who) && shown.round == self.game.position().round).then_some(who)
    }

    /// The cells that `walk` passes from where `who` stands, that one first.
    fn cells(&self, who: Person, walk: &[Heading]) -> Vec<Cell> {
        let mut steps = walk.iter();
        let next = |&cell: &Cell| self.game.level().size().step(cell, *steps.next()?);
        std::iter::successors(Some(self.game.position().cell(who)), next).collect()
    }

    /// The way to the stop under the mouse, and the way that a hint gives.
    fn paths(&self, who: Person) -> Vec<Vec<Cell>> {
        let stops = self.game.puzzle.stops(self.game.position());
        let hovered = stops.iter().find(|stop| Some(stop.cell) == self.hovered.0).map(|stop| stop.walk(&stops));
        let hinted =
            self.advice.solution(&self.game).filter(|_| self.advice.hint(&self.game) == Hint::How).map(next_walk);
        hovered.into_iter().chain(hinted).map(|walk| self.cells(who, &walk)).collect()
    }

    fn hinted_meeting(&self) -> Option<Cell> {
        let solution = self.advice.solution(&self.game).filter(|_| self.advice.hint(&self.game) >= Hint::Where);
        solution.map(|solution| solution.meeting)
    }
}

#[derive(Default)]
struct Marks {
    under_figures: Vec<Stamp>,
    over_figures: Vec<Stamp>,
}

fn stamp_marks(turn: Turn, clock: Res<Clock>, mut layers: BoardMarks) {
    let mut marks = Marks::default();
    if let Some(who) = turn.walker() {
        marks.add_reach(&turn.game);
        let ends = turn.paths(who).into_iter().filter_map(|path| path.last().copied());
        marks.under_figures.extend(ends.map(|end| Stamp::at(Sprite::Cursor, centre_of(end), 1.08)));
        if let Some((partner, walk)) = turn.advice.partner_plan(&turn.game) {
            let arrow =
                |(cell, &facing)| Stamp { facing, ..Stamp::at(Sprite::Intent, centre_of(cell), 0.8) }.faded(0.75);
            marks.under_figures.extend(turn.cells(partner, walk).into_iter().skip(1).zip(walk).map(arrow));
        }
        marks.over_figures.extend(turn.hinted_meeting().map(|cell| Stamp::at(Sprite::Meeting, centre_of(cell), 0.62)));
    }
    marks.add_ending(&turn.game, &turn.playback, &clock);
    layers.set(Layer::Marks, marks.under_figures);
    layers.set(Layer::MarksOverFigures, marks.over_figures);
}

impl Marks {
    /// Where the player can stop.
    fn add_reach(&mut self, game: &Game) {
        let (puzzle, position) = (&game.puzzle, game.position());
        for cell in puzzle.stops(position).iter().map(|stop| stop.cell) {
            let [x, y] = centre_of(cell);
            let is_taken = position.cells.contains(&cell);
            if puzzle.meets_after_stopping(position, cell) {
                let (centre, span) = if is_taken { ([x + 0.3, y - 0.45], 0.5) } else { ([x, y], 0.62) };
                self.under_figures.push(Stamp::on(Sprite::Reachable, cell));
                self.over_figures.push(Stamp::at(Sprite::Meeting, centre, span));
            } else if !puzzle.haunt().covers(cell, position.round + 1) {
                self.under_figures.push(Stamp::on(Sprite::Reachable, cell));
            } else if is_taken {
                self.over_figures.push(Stamp::on(Sprite::Fatal, cell));
            } else {
                self.under_figures.push(Stamp::on(Sprite::Fatal, cell));
            }
        }
    }

    /// The heart that pops over a meeting, or the ghost that rises on whoever is caught.
    fn add_ending(&mut self, game: &Game, playback: &Playback, clock: &Clock) {
        let (shown, part) = (playback.shown(), |phase, start| playback.ending(phase, clock.now, start, 0.3));
        let [x, y] = centre_of(shown.cell(Person::A));
        let (merged, popped) = (part(Phase::Met, 0.0), EaseFunction::BackOut.sample_clamped(part(Phase::Met, 0.15)));
        if merged > 0.0 {
            let glow = Stamp::at(Sprite::Glow, [x, y], 6.0 * merged);
            self.under_figures.push(Stamp { tint: [0xff, 0xe2, 0xb0, 150], ..glow });
            self.over_figures.push(Stamp::at(Sprite::Meeting, [x, y - 0.95], 0.75 * popped));
        }
        let risen = part(Phase::Caught, 0.25);
        for cell in shown.cells.into_iter().filter(|&cell| risen > 0.0 && game.puzzle.haunt().covers(cell, shown.round))
        {
            let [x, y] = centre_of(cell);
            self.over_figures.push(Stamp::at(Sprite::Ghost, [x, y - 0.55 * risen], 1.3).faded(risen));
        }
    }
}

fn paint_turn(turn: Turn, egui: Res<Egui>, pointer: Res<BoardPointer>, view: Single<&View>) {
    let (Some(who), painter) = (turn.walker(), ink::painter(&egui, pointer.room)) else { return };
    for path in turn.paths(who) {
        paint_path(&painter, &view, &turn.game, who, &path);
    }
    if let Some(meeting) = turn.hinted_meeting() {
        ink::ring(&painter, &view, meeting, theme::TEXT);
        ink::pointer(&painter, &view, Sprite::Meeting, theme::TEXT, meeting);
    }
}

fn paint_path(painter: &Painter, view: &View, game: &Game, who: Person, cells: &[Cell]) {
    let (puzzle, position) = (&game.puzzle, game.position());
    ink::route(painter, view, who, cells);
    for (number, &cell) in cells.iter().enumerate().skip(1) {
        // The last number would hide a heart or a cross, which say more.
        let is_last = number + 1 == cells.len();
        if !(is_last
            && (puzzle.meets_after_stopping(position, cell) || puzzle.haunt().covers(cell, position.round + 1)))
        {
            let emphasis = if is_last { 1.25 } else { 0.9 };
            ink::stop(painter, view, who, (cell, game.level().map()[cell]), &number.to_string(), emphasis);
        }
    }
}

/// What is painted whoever's turn it is.
fn paint_board(
    egui: Res<Egui>,
    pointer: Res<BoardPointer>,
    board: Single<(&View, &Hovered)>,
    haunt: Single<&HauntedArea>,
    pieces: Query<&Piece>,
    walkers: Query<(&Character, &Location)>,
    game: Res<Game>,
    (playback, clock): (Res<Playback>, Res<Clock>),
    shows_rounds: Res<ShowsHauntRounds>,
) {
    let ((view, hovered), map, painter) = (*board, game.level().map(), ink::painter(&egui, pointer.room));
    // The doors of the plate under the mouse, or the plates of the door.
    let counterpart = hovered.0.and_then(|cell| map[cell].counterpart());
    for piece in pieces.iter().filter(|piece| Some(piece.tile) == counterpart) {
        ink::ring(&painter, view, piece.cell, theme::TEXT);
    }
    let dimmed = playback.ending(Phase::Caught, clock.now, 0.55, 0.15);
    painter.rect_filled(view.rect(view.size.area()), 0, Color32::from_black_alpha((dimmed * 110.0) as u8));
    if shows_rounds.0 {
        ink::haunt_rounds(&painter, view, &haunt.haunt, |cell| map[cell].admits(Person::B) && !haunt.covers(cell));
    }
    for (&Character(who), &Location(cell)) in &walkers {
        ink::pointer(&painter, view, emblem(Tile::start_of(who)), theme::colour_of(who), cell);
    }
}
